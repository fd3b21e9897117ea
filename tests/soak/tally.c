#include "tally.h"

#include <stdio.h>
#include <string.h>

#include "audit.h"
#include "hosting.h"

static int place_in(struct name_list *list, const char *name, int most) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->names[i].text, name) == 0) {
            return i;
        }
    }
    if (list->count == most) {
        audit_fail("there is no room in the table for %s", name);
    }
    list->names[list->count] = line_of("%s", name);
    return list->count++;
}

int tally_mode(struct tally *tally, const char *name) {
    return place_in(&tally->modes, name, MOST_MODES);
}

const char *tally_arena_name(const struct tally *tally, int arena) {
    return arena == OWN_ROOMS ? "its own" : tally->arenas->names.items[arena].text;
}

static void count_shot(struct tally *tally, rkt_name name, const struct player_record *by) {
    const rkt_world *world = tally->scene->world;
    const int weapon = place_in(&tally->weapons, rkt_name_text(world, name), MOST_NAMES);
    tally->shots[weapon]++;
    for (int i = 0; i < by->rune_count; i++) {
        const char *rune = rkt_name_text(world, by->runes[i].name);
        tally->shots_with[weapon][place_in(&tally->runes, rune, MOST_NAMES)]++;
    }
}

static void count_cue(const struct cue *cue, void *user) {
    struct tally *tally = user;
    const struct match_record *match = &tally->scene->match;
    if (cue->type == CUE_DAMAGE) {
        tally->blows[tally->arena][tally->mode]++;
    } else if (cue->type == CUE_FIRE && cue->player != NO_PLAYER) {
        count_shot(tally, cue->name, &match->players[cue->player]);
    }
}

void tally_watch(struct tally *tally, struct game *game, int mode, int arena) {
    struct item item;
    for (int i = 0; game_item(game, ITEM_WEAPON, i, &item); i++) {
        place_in(&tally->weapons, item.name, MOST_NAMES);
    }
    for (int i = 0; game_item(game, ITEM_RUNE, i, &item); i++) {
        place_in(&tally->runes, item.name, MOST_NAMES);
    }
    tally->scene = game_scene(game);
    tally->mode = mode;
    tally->arena = arena;
    scene_on_cue(game_scene(game), count_cue, tally);
}

/* Gives the number of them that are zero. */
static int print_counts(const uint64_t *counts, int how_many, int width) {
    int gaps = 0;
    for (int i = 0; i < how_many; i++) {
        printf(" %*llu", width, (unsigned long long)counts[i]);
        gaps += counts[i] == 0;
    }
    return gaps;
}

static int print_arenas(const struct tally *tally) {
    printf("\n%-11s", "Blows dealt");
    for (int mode = 0; mode < tally->modes.count; mode++) {
        printf(" %10.10s", tally->modes.names[mode].text);
    }
    int gaps = 0;
    for (size_t arena = 0; arena < tally->arenas->names.count; arena++) {
        printf("\n%-11s", tally->arenas->names.items[arena].text);
        gaps += print_counts(tally->blows[arena], tally->modes.count, 10);
    }
    putchar('\n');
    return gaps;
}

static int print_weapons(const struct tally *tally) {
    printf("\n%-11s %8s", "Times fired", "in all");
    for (int rune = 0; rune < tally->runes.count; rune++) {
        printf(" %8s", tally->runes.names[rune].text);
    }
    int gaps = 0;
    for (int weapon = 0; weapon < tally->weapons.count; weapon++) {
        printf("\n%-11s", tally->weapons.names[weapon].text);
        gaps += print_counts(&tally->shots[weapon], 1, 8);
        gaps += print_counts(tally->shots_with[weapon], tally->runes.count, 8);
    }
    putchar('\n');
    return gaps;
}

int tally_print(const struct tally *tally) {
    const int gaps = print_arenas(tally);
    return gaps + print_weapons(tally);
}
