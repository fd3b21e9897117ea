#include "vitals.h"

#include "line.h"
#include "widgets.h"

enum {
    MARGIN = 5,
    LINE = 14,
    WEAPONS_SHOWN = 18,
    WEAPONS_IN_THE_CORNER = 5,
    PLATE_WIDTH = 132,
    PLATE_HEIGHT = 34,
    PLATE_TOP = CANVAS_HEIGHT - MARGIN - PLATE_HEIGHT,
    NAME_TOP = PLATE_TOP - 13,
    AMMO_WIDTH = 24,
    RUNES_IN_A_ROW = 9
};

int vitals_top(const struct stage *stage) {
    return stage->viewers->count > 1 ? NAME_TOP : PLATE_TOP;
}

bool vitals_reach_the_middle(const struct stage *stage) {
    const int sole = viewers_sole(stage->viewers);
    return sole != NO_PLAYER &&
           stage->scene->match.players[sole].weapon_count > WEAPONS_IN_THE_CORNER;
}

float vitals_charge(const struct stage *stage, struct recharge timer) {
    return stage->tick >= timer.until
               ? 1
               : stage_age(stage, timer.from) / (float)(timer.until - timer.from);
}

static void paint_charge(const struct stage *stage, struct point at, const struct sheet *icon,
                         struct recharge timer, uint32_t colour) {
    const float charge = vitals_charge(stage, timer);
    if (icon) {
        sheet_paint(stage->canvas, icon, 0, at, NULL);
    }
    widget_bar(stage, (struct rect){at.x + 10, at.y - 2, 40, 4}, charge,
               charge < 1 ? GREY : colour);
}

static struct line fate_of(const struct stage *stage, const struct player_record *player) {
    if (player->grave) {
        return line_of("%s", player->revival > 0 ? "Being revived" : "Needs reviving");
    }
    if (player->respawn_at >= stage->tick) {
        return line_of("Back in %u", (player->respawn_at - stage->tick) / TICKS_PER_SECOND + 1);
    }
    return line_of("Out for now");
}

static void paint_health(const struct stage *stage, const struct player_record *player, int left) {
    const struct look *look = look_of(stage->scene->world, player->wizard);
    const struct rect plate = {left, PLATE_TOP, PLATE_WIDTH, PLATE_HEIGHT};
    const struct point heart = {plate.x + 11, plate.y + 10};
    widget_plate(stage, plate);
    if (!look) {
        stage_icon(stage, ART_SKULL, (struct point){heart.x + 2, plate.y + PLATE_HEIGHT / 2});
        stage_write(stage, (struct point){heart.x + 14, plate.y + 10},
                    (struct pen){.colour = SILVER}, fate_of(stage, player).text);
        return;
    }
    const float health = (float)look->health / (float)look->max_health;
    stage_icon(stage, ART_HEART, heart);
    widget_bar(stage, (struct rect){heart.x + 10, heart.y - 4, 84, 8}, health,
               health_colour(health));
    widget_number(stage, (struct point){plate.x + plate.width - 6, heart.y - 7},
                  (struct pen){.colour = WHITE, .align = ALIGN_RIGHT}, look->health);
    paint_charge(stage, (struct point){heart.x, heart.y + LINE},
                 stage->art->named[player->weapons[player->held].icon], player->reload, GOLD);
    paint_charge(stage, (struct point){heart.x + 64, heart.y + LINE}, &stage->art->own[ART_DASH],
                 player->dash, BLUE);
}

static void paint_weapon(const struct stage *stage, const struct weapon_slot *slot, int left,
                         bool lit) {
    const struct rect plate = {left, PLATE_TOP, AMMO_WIDTH, PLATE_HEIGHT};
    const struct pen pen = {.colour = lit ? WHITE : GREY, .align = ALIGN_CENTRE};
    widget_plate(stage, plate);
    if (lit) {
        image_fill(stage->canvas,
                   (struct rect){plate.x + 1, plate.y + 1, plate.width - 2, plate.height - 2},
                   with_alpha(GOLD, 80));
        image_fill(stage->canvas,
                   (struct rect){plate.x + 2, plate.y + plate.height - 2, plate.width - 4, 2},
                   GOLD);
    }
    widget_icon(stage, slot->icon, (struct point){plate.x + 12, plate.y + 10});
    if (slot->ammo == ENDLESS) {
        stage_write(stage, (struct point){plate.x + 12, plate.y + 18}, pen, "--");
    } else {
        widget_number(stage, (struct point){plate.x + 12, plate.y + 18}, pen, slot->ammo);
    }
}

/* The key that picks it, on the top left corner of its plate. An arrow after it is Shift. */
static void paint_weapon_key(const struct stage *stage, int place, int left) {
    const struct point at = {left + 1, PLATE_TOP - 6};
    widget_number(stage, at, (struct pen){.colour = YELLOW}, (place + 1) % NUMBER_KEYS);
    for (int row = 0; place >= NUMBER_KEYS && row < 6; row++) {
        const int half = row < 3 ? row : 0;
        image_fill(stage->canvas, (struct rect){at.x + 10 - half, at.y + 3 + row, 2 * half + 1, 1},
                   YELLOW);
    }
}

/* In rows that go up from `first`. */
static void paint_runes(const struct stage *stage, const struct player_record *player,
                        struct point first) {
    int shown = 0;
    for (int i = 0; i < MAX_RUNES; i++) {
        const struct point at = {first.x + shown % RUNES_IN_A_ROW * 16,
                                 first.y - shown / RUNES_IN_A_ROW * 20};
        for (int pip = 0; pip < player->runes[i].level; pip++) {
            image_fill(stage->canvas, (struct rect){at.x - 6 + 4 * pip, at.y + 7, 4, 4}, INK);
            image_fill(stage->canvas, (struct rect){at.x - 5 + 4 * pip, at.y + 8, 2, 2}, YELLOW);
        }
        if (player->runes[i].level > 0) {
            widget_icon(stage, player->runes[i].icon, at);
            shown++;
        }
    }
}

/* Somebody who is alone has room for a row of weapons, in the other corner. */
static void paint_alone(const struct stage *stage, const struct player_record *player) {
    const int shown = min_int(player->weapon_count, WEAPONS_SHOWN);
    const int first = clamp_int(player->held - shown / 2, 0, player->weapon_count - shown);
    paint_health(stage, player, MARGIN);
    paint_runes(stage, player, (struct point){MARGIN + 8, PLATE_TOP - 13});
    for (int i = 0; i < shown; i++) {
        const int left = CANVAS_WIDTH - MARGIN + 2 - (shown - i) * (AMMO_WIDTH + 2);
        paint_weapon(stage, &player->weapons[first + i], left, first + i == player->held);
        if (stage->has_number_keys && player->weapon_count > 1 && first + i < 2 * NUMBER_KEYS) {
            paint_weapon_key(stage, first + i, left);
        }
    }
}

static void paint_among_others(const struct stage *stage, int viewer) {
    const struct match_record *match = &stage->scene->match;
    const int index = stage->viewers->players[viewer];
    const struct player_record *player = &match->players[index];
    const int width = PLATE_WIDTH + AMMO_WIDTH;
    const int left = 2 + viewer * (CANVAS_WIDTH - 4 - width) / (stage->viewers->count - 1);
    paint_health(stage, player, left);
    paint_weapon(stage, &player->weapons[player->held], left + PLATE_WIDTH, true);
    image_fill(stage->canvas, (struct rect){left + 1, PLATE_TOP, width - 2, 2},
               robe_of(match, index).shades[2]);
    stage_write(stage, (struct point){left + 3, NAME_TOP},
                (struct pen){.colour = player_text_colour(match, index)}, player->name);
    paint_runes(stage, player, (struct point){left + 8, NAME_TOP - 11});
}

void vitals_paint(const struct stage *stage) {
    for (int i = 0; i < stage->viewers->count; i++) {
        if (stage->viewers->count == 1) {
            paint_alone(stage, &stage->scene->match.players[stage->viewers->players[i]]);
        } else {
            paint_among_others(stage, i);
        }
    }
}
