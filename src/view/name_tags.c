#include "name_tags.h"

enum {
    NAME_RISE = 31, /* pixels above the middle of a wizard */
    POINTER_RISE = 25,
    OWN_NAME_RISE = 43,
    POINTER_SIDE = 12,
    PLATE_ALPHA = 215,
    BODY_REACH = 7 /* from its middle to where a name would begin to hide a figure */
};

/* Where the name goes, with room for a plate round it. For a viewer it has their pointer too. */
static struct rect tag_area(const struct stage *stage, int player, struct point middle) {
    if (player == viewers_sole(stage->viewers)) {
        return (struct rect){middle.x - POINTER_SIDE / 2, middle.y - NAME_RISE - 2, POINTER_SIDE,
                             FONT_HEIGHT + 2};
    }
    const int width = font_width(&stage->art->font, stage->scene->match.players[player].name) + 8;
    const int rise = viewers_include(stage->viewers, player) ? OWN_NAME_RISE : NAME_RISE;
    return (struct rect){middle.x - width / 2, middle.y - rise - 2, width,
                         FONT_HEIGHT + 2 + rise - NAME_RISE};
}

/* The tags that have been painted so far. */
struct taken {
    struct rect areas[MAX_PLAYERS];
    int count;
};

/* False if it overlaps one of them. */
static bool take(struct taken *taken, struct rect area) {
    for (int i = 0; i < taken->count; i++) {
        if (rect_overlaps(area, taken->areas[i])) {
            return false;
        }
    }
    if (taken->count < MAX_PLAYERS) {
        taken->areas[taken->count++] = area;
    }
    return true;
}

static bool hides_action(const struct figures *figures, const struct stage *stage,
                         struct rect area) {
    for (enum depth depth = DEPTH_STANDING; depth < DEPTH_COUNT; depth++) {
        if (depth == DEPTH_ENEMY_SHOT) {
            continue; /* which go over the names */
        }
        for (size_t i = 0; i < figures->at[depth].count; i++) {
            const struct placed *each = &figures->at[depth].items[i];
            if (!rect_holds(rect_grown(area, BODY_REACH), each->at)) {
                continue;
            }
            /* Names have to be read in a deathmatch, where every wizard is an enemy. */
            const bool is_rival = depth == DEPTH_STANDING && each->look->figure == FIGURE_WIZARD;
            if (!is_rival && figure_matters(stage, each, depth)) {
                return true;
            }
        }
    }
    return false;
}

void name_tags_paint_others(const struct figures *figures, const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    struct taken taken = {.count = 0};
    for (size_t i = 0; i < figures->at[DEPTH_OWN].count; i++) {
        const struct placed *own = &figures->at[DEPTH_OWN].items[i];
        take(&taken, tag_area(stage, own->look->player, own->at));
    }
    for (size_t i = 0; i < figures->at[DEPTH_STANDING].count; i++) {
        const struct placed *each = &figures->at[DEPTH_STANDING].items[i];
        const int player = each->look->player;
        if (each->look->figure != FIGURE_WIZARD || player == NO_PLAYER ||
            match->players[player].wizard != each->sprite->id) {
            continue;
        }
        const struct rect area = tag_area(stage, player, each->at);
        if (!hides_action(figures, stage, area) && take(&taken, area)) {
            stage_write(
                stage, (struct point){each->at.x, each->at.y - NAME_RISE},
                (struct pen){.colour = player_text_colour(match, player), .align = ALIGN_CENTRE},
                match->players[player].name);
        }
    }
}

/* People who share a screen can't count on being in the middle of it, so each has a plate of their
 * own colour to find themselves by. */
static void paint_plate(const struct stage *stage, int player, struct rect plate) {
    const struct robe robe = robe_of(&stage->scene->match, player);
    image_fill(stage->canvas, plate, with_alpha(robe.shades[1], PLATE_ALPHA));
    image_outline(stage->canvas, plate, robe.shades[3]);
    stage_write(stage, (struct point){plate.x + plate.width / 2, plate.y + 1},
                (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                stage->scene->match.players[player].name);
}

void name_tags_paint_own(const struct figures *figures, const struct stage *stage) {
    const struct placed *wizards = figures->at[DEPTH_OWN].items;
    struct taken taken = {.count = 0};
    for (size_t i = 0; stage->viewers->count > 1 && i < figures->at[DEPTH_OWN].count; i++) {
        struct rect plate = tag_area(stage, wizards[i].look->player, wizards[i].at);
        plate.height = FONT_HEIGHT + 2;
        if (!hides_action(figures, stage, plate) && take(&taken, plate)) {
            paint_plate(stage, wizards[i].look->player, plate);
        }
    }
    for (size_t i = 0; i < figures->at[DEPTH_OWN].count; i++) {
        const struct robe robe = robe_of(&stage->scene->match, wizards[i].look->player);
        sheet_paint(stage->canvas, &stage->art->own[ART_OWN_POINTER], 0,
                    (struct point){wizards[i].at.x, wizards[i].at.y - POINTER_RISE},
                    &(struct brush){.robe = &robe});
    }
}

struct rect name_tags_lift_off(const struct sprite_manager *manager, const struct stage *stage,
                               struct rect area) {
    const struct match_record *match = &stage->scene->match;
    /* Getting off one name may put it on another, so we go round until it stays put. */
    for (bool lifted = true; lifted;) {
        lifted = false;
        for (int i = 0; i < match->player_count; i++) {
            const struct sprite *sprite = sprite_manager_find(manager, match->players[i].wizard);
            struct placed wizard;
            if (!sprite || !figure_place(stage, sprite, &wizard)) {
                continue;
            }
            const struct rect name = tag_area(stage, i, wizard.at);
            if (rect_overlaps(area, name)) {
                area.y = name.y - area.height;
                lifted = true;
            }
        }
    }
    return area;
}
