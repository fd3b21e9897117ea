#include "badges.h"

#include "widgets.h"

enum {
    NAME_RISE = 31,
    BAR_GAP = 4, /* from the top of a head to the top of its bar */
    BAR_HEIGHT = 2,
    NARROWEST_BAR = 12,
    SHADOW_ALPHA = 100,
    NAME_PLATE_ALPHA = 215
};

/* Sprites are bigger than boxes, and some by far more than others, so badges go by the sprite. */
static struct rect outline_of(const struct stage *stage, const struct look *look) {
    const struct sheet *sheet = stage->art->named[look->sprite];
    return sheet ? sheet->ink : stage->art->own[ART_WIZARD_IDLE].ink;
}

struct rect badge_name_area(const struct stage *stage, int player, struct point middle) {
    const int width = font_width(&stage->art->font, stage->scene->match.players[player].name) + 8;
    return (struct rect){middle.x - width / 2, middle.y - NAME_RISE - 2, width, FONT_HEIGHT + 2};
}

/* People who share a screen can't count on being in the middle of it, so each has a plate of their
 * own colour to find themselves by. */
void badge_paint_name(const struct stage *stage, int player, struct point middle) {
    const struct match_record *match = &stage->scene->match;
    const char *name = match->players[player].name;
    const bool is_viewer = viewers_include(stage->viewers, player);
    const struct point at = {middle.x, middle.y - NAME_RISE};
    if (is_viewer && stage->viewers->count > 1) {
        const struct rect plate = badge_name_area(stage, player, middle);
        const struct robe robe = robe_of(match, player);
        image_fill(stage->canvas, plate, with_alpha(robe.shades[1], NAME_PLATE_ALPHA));
        image_outline(stage->canvas, plate, robe.shades[3]);
    }
    stage_write(stage, at,
                (struct pen){.colour = is_viewer ? WHITE : player_text_colour(match, player),
                             .align = ALIGN_CENTRE},
                name);
}

void badge_paint_health(const struct stage *stage, const struct look *look, struct point middle) {
    if (look->health >= look->max_health) {
        return;
    }
    const float health = (float)look->health / (float)look->max_health;
    const struct rect outline = outline_of(stage, look);
    const int width = max_int(NARROWEST_BAR, outline.width * 3 / 4);
    const struct rect bar = {middle.x - width / 2, middle.y + outline.y - BAR_GAP, width,
                             BAR_HEIGHT};
    widget_bar(stage, bar, health, health_colour(health));
}

static void fill_ellipse(struct image canvas, struct point middle, struct point radii,
                         uint32_t colour) {
    for (int y = -radii.y; y < radii.y; y++) {
        const float height = ((float)y + 0.5F) / (float)radii.y;
        const int half = round_int((float)radii.x * sqrtf(1 - height * height));
        image_fill(canvas, (struct rect){middle.x - half, middle.y + y, 2 * half, 1}, colour);
    }
}

void badge_paint_shadow(const struct stage *stage, const struct look *look, struct point middle) {
    if (look->figure != FIGURE_CREATURE) {
        stage_icon(stage, ART_SHADOW, (struct point){middle.x, middle.y + FEET_DROP});
        return;
    }
    const struct rect outline = outline_of(stage, look);
    const struct point feet = {middle.x, middle.y + outline.y + outline.height - 1};
    fill_ellipse(stage->canvas, feet, (struct point){outline.width * 2 / 5, outline.width / 6},
                 with_alpha(INK, SHADOW_ALPHA));
}
