#include "catalogue.h"

#include <SDL.h>
#include <string.h>

#define RECIPE_TAG "fuses:"

const char *const RARITY_NAMES[RARITY_COUNT] = {"common", "rare", "cursed"};

/* The tag at `*next`, which moves on past it. It is "" after the last. */
static struct line next_tag(const char **next) {
    const char *start = *next ? *next + strspn(*next, TAG_GAPS) : "";
    const size_t length = strcspn(start, TAG_GAPS);
    *next = start + length;
    return line_of("%.*s", (int)length, start);
}

enum rarity catalogue_rarity(const struct item *rune) {
    enum rarity rarity = RARITY_COMMON;
    const char *next = rune->def->tags;
    for (struct line tag = next_tag(&next); tag.text[0]; tag = next_tag(&next)) {
        for (enum rarity each = rarity; each < RARITY_COUNT; each++) {
            rarity = text_is(tag.text, RARITY_NAMES[each]) ? each : rarity;
        }
    }
    return rarity;
}

struct line catalogue_recipe(const struct item *weapon) {
    const char *next = weapon->def->tags;
    for (struct line tag = next_tag(&next); tag.text[0]; tag = next_tag(&next)) {
        char *plus = strchr(tag.text, '+');
        if (plus && SDL_strncasecmp(tag.text, RECIPE_TAG, strlen(RECIPE_TAG)) == 0) {
            *plus = '\0';
            return line_of("%s + %s", tag.text + strlen(RECIPE_TAG), plus + 1);
        }
    }
    return line_of("%s", "");
}

/* What comes before any colon, as in "threat:2". */
static struct line stem_of(struct line tag) {
    tag.text[strcspn(tag.text, ":")] = '\0';
    text_lower(tag.text);
    return tag;
}

/* A slip seldom changes the first letter, and without that rule "fire" would be taken for "rare".
 */
static void offer_others_tags(const struct game *game, enum item_type type, const rkt_mod *own,
                              struct suggestion *suggestion) {
    struct item other;
    for (int i = 0; game_item(game, type, i, &other); i++) {
        const char *next = other.mod == own ? NULL : other.def->tags;
        for (struct line tag = next_tag(&next); tag.text[0]; tag = next_tag(&next)) {
            const struct line stem = stem_of(tag);
            if (stem.text[0] == suggestion->typed[0]) {
                suggest_offer(suggestion, stem.text);
            }
        }
    }
}

bool catalogue_check_tags(const struct game *game, enum item_type type, const struct item *item,
                          struct problem *problem) {
    const char *next = item->def->tags;
    for (struct line tag = next_tag(&next); tag.text[0]; tag = next_tag(&next)) {
        const struct line stem = stem_of(tag);
        struct suggestion suggestion = suggest_for(stem.text);
        offer_others_tags(game, type, item->mod, &suggestion);
        if (suggestion.nearest[0] && suggestion.distance > 0) {
            problem_set(problem, "%s has the tag \"%s\", which nothing like it has", item->name,
                        stem.text);
            return suggest_append(&suggestion, problem);
        }
    }
    return true;
}

bool catalogue_is_monster(const struct item *kind) {
    const rkt_kind_def *def = kind->def;
    return def->wave || (def->layer == RKT_MONSTER && def->tags && *def->tags);
}

bool catalogue_is_for_practice(const struct game *game, const char *arena) {
    bool is_for_it = false;
    for (int i = 0; game_mode_at(game, i); i++) {
        const rkt_mode_def *mode = game_mode_at(game, i);
        is_for_it |= mode->is_practice && mode->arena && text_is(mode->arena, arena);
    }
    return is_for_it;
}

bool catalogue_has_rooms(const struct game *game, const rkt_mode_def *mode) {
    struct item room;
    for (int i = 0; mode->arena && game_item(game, ITEM_ARENA, i, &room); i++) {
        if (text_is(mode->arena, room.def->name)) {
            return true;
        }
    }
    return false;
}

bool catalogue_is_run(const struct game *game, const rkt_mode_def *mode) {
    return mode->sides == RKT_COOPERATIVE && catalogue_has_rooms(game, mode);
}
