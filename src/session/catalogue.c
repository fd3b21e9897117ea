#include "catalogue.h"

#include <SDL.h>
#include <string.h>

#define TAG_GAPS " ,;\t\r\n" /* as rkt_has_tag reads them */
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
