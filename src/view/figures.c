#include "figures.h"

#include "items.h"
#include "widgets.h"

enum {
    FEET_DROP = 6, /* pixels below the middle of a wizard */
    NAME_RISE = 31,
    BAR_GAP = 4, /* from the top of a head to the top of its bar */
    BAR_HEIGHT = 2,
    NARROWEST_BAR = 12,
    SHADOW_ALPHA = 100,
    NAME_PLATE_ALPHA = 215,

    MAX_STANDING = 2048, /* on screen at once */
    MAX_GLOWS = 64,
    OFF_SCREEN_PIXELS = 48,
    FLASH_TICKS = 5,
    RECOIL_TICKS = 8,
    TRAIL_DELAY_TICKS = 5, /* or it would stick out behind whoever fired */
    HAND_DROP = 3          /* pixels below the middle of a wizard */
};

/* Ticks to a frame, for a sprite that has no durations of its own. */
enum {
    DASH_PACE = 3,
    WALK_PACE = 5,
    IDLE_PACE = 10,
    OBJECT_PACE = 6
};

static const float WALKING_SPEED = 20;
static const float GLOW_RADIUS = 44;
static const float WIZARD_GLOW_RADIUS = 52;
static const float BARREL_LENGTH = 12;
static const rkt_vec LABEL_REACH = {48, 64};

/* ---- Names, health bars and shadows. `middle` is the figure's, on the canvas ---- */

/* Sprites are bigger than boxes, and some by far more than others, so bars and shadows go by the
 * sprite. */
static struct rect outline_of(const struct stage *stage, const struct look *look) {
    const struct sheet *sheet = stage->art->named[look->sprite];
    return sheet ? sheet->ink : stage->art->own[ART_WIZARD_IDLE].ink;
}

/* Where the name goes, with room for a plate round it. */
static struct rect name_area(const struct stage *stage, int player, struct point middle) {
    const int width = font_width(&stage->art->font, stage->scene->match.players[player].name) + 8;
    return (struct rect){middle.x - width / 2, middle.y - NAME_RISE - 2, width, FONT_HEIGHT + 2};
}

/* People who share a screen can't count on being in the middle of it, so each has a plate of their
 * own colour to find themselves by. */
static void paint_name(const struct stage *stage, int player, struct point middle) {
    const struct match_record *match = &stage->scene->match;
    const char *name = match->players[player].name;
    const bool is_viewer = viewers_include(stage->viewers, player);
    const struct point at = {middle.x, middle.y - NAME_RISE};
    if (is_viewer && stage->viewers->count > 1) {
        const struct rect plate = name_area(stage, player, middle);
        const struct robe robe = robe_of(match, player);
        image_fill(stage->canvas, plate, with_alpha(robe.shades[1], NAME_PLATE_ALPHA));
        image_outline(stage->canvas, plate, robe.shades[3]);
    }
    stage_write(stage, at,
                (struct pen){.colour = is_viewer ? WHITE : player_text_colour(match, player),
                             .align = ALIGN_CENTRE},
                name);
}

/* Just over its head, and only once it has been hurt. */
static void paint_health(const struct stage *stage, const struct look *look, struct point middle) {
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

static void paint_shadow(const struct stage *stage, const struct look *look, struct point middle) {
    if (look->figure != FIGURE_CREATURE) {
        stage_icon(stage, ART_SHADOW, (struct point){middle.x, middle.y + FEET_DROP});
        return;
    }
    const struct rect outline = outline_of(stage, look);
    const struct point feet = {middle.x, middle.y + outline.y + outline.height - 1};
    image_ellipse(stage->canvas, feet, (struct point){outline.width * 2 / 5, outline.width / 6},
                 with_alpha(INK, SHADOW_ALPHA));
}

/* ---- The figures themselves ---- */

/* A sprite that is on screen. */
struct placed {
    const struct sprite *sprite;
    const struct look *look;
    struct point at;
};

static bool place(const struct stage *stage, const struct sprite *sprite, struct placed *placed) {
    *placed = (struct placed){sprite, look_of(stage->scene->world, sprite->id),
                              stage_point(stage, sprite_position(sprite, stage->between))};
    placed->at.y -= placed->look ? placed->look->height : 0;
    return placed->look && placed->look->figure != FIGURE_UNSEEN &&
           stage_shows(stage, placed->at, OFF_SCREEN_PIXELS);
}

static struct point moved(struct point point, rkt_vec by) {
    return (struct point){point.x + round_int(by.x), point.y + round_int(by.y)};
}

static bool is_viewer(const struct stage *stage, const struct look *look) {
    return look->figure == FIGURE_WIZARD && viewers_include(stage->viewers, look->player);
}

static bool within(const struct stage *stage, uint32_t since, uint32_t ticks) {
    return since && stage->tick - since < ticks;
}

static bool is_flashing(const struct stage *stage, uint32_t since) {
    return within(stage, since, (uint32_t)round_int(FLASH_TICKS * stage->flashes));
}

void figures_paint_ground(const struct sprite_manager *manager, const struct stage *stage,
                          struct lights *lights) {
    int glows = 0;
    for (size_t i = 0; i < manager->sprites.count; i++) {
        struct placed each;
        if (!place(stage, &manager->sprites.items[i], &each)) {
            continue;
        }
        if (each.look->figure != FIGURE_FLYING && each.look->figure != FIGURE_FLAT &&
            (each.look->sprite || each.look->figure == FIGURE_WIZARD)) {
            paint_shadow(stage, each.look,
                         (struct point){each.at.x, each.at.y + each.look->height});
        }
        if (each.look->figure == FIGURE_WIZARD) {
            const float strength = is_viewer(stage, each.look) ? 0.9F : 0.4F;
            lights_add(lights, each.at, WIZARD_GLOW_RADIUS,
                       player_text_colour(&stage->scene->match, each.look->player), strength);
        } else if (each.look->glow && glows++ < MAX_GLOWS) {
            lights_add(lights, each.at, GLOW_RADIUS, each.look->glow, 1.2F);
        }
    }
}

static void paint_shot(const struct stage *stage, const struct placed *shot) {
    const float facing = shot->sprite->heading;
    const uint32_t born = shot->sprite->born;
    const struct sheet *trail = stage->art->named[shot->look->trail];
    const struct sheet *body = stage->art->named[shot->look->sprite];
    const struct brush *brush = shot->look->tint ? &(struct brush){.tint = shot->look->tint} : NULL;
    if (trail && stage->tick - born >= TRAIL_DELAY_TICKS) {
        sheet_paint_turned(stage->canvas, trail, stage_frame(stage, trail, born), facing, shot->at,
                           brush);
    }
    if (body) {
        sheet_paint_turned(stage->canvas, body, stage_frame(stage, body, born), facing, shot->at,
                           brush);
    }
}

static void paint_weapon(const struct stage *stage, const struct placed *wizard, float aim) {
    const struct sheet *sheets = stage->art->own;
    const uint32_t fired_at = wizard->sprite->fired_at;
    const float recoil =
        within(stage, fired_at, RECOIL_TICKS) ? (RECOIL_TICKS - stage_age(stage, fired_at)) / 2 : 0;
    const struct point hand = {wizard->at.x, wizard->at.y + HAND_DROP};
    const struct sheet *held = stage->art->named[wizard->look->held];
    if (held) {
        sheet_paint_turned(stage->canvas, held, 0, aim, moved(hand, rkt_polar(aim, -recoil)), NULL);
    }

    const int flash = (int)(stage->tick - fired_at) / 2;
    if (fired_at && stage->flashes > 0 && flash < sheets[ART_MUZZLE_FLASH].frame_count) {
        sheet_paint_turned(stage->canvas, &sheets[ART_MUZZLE_FLASH], flash, aim,
                           moved(hand, rkt_polar(aim, BARREL_LENGTH)), NULL);
    }
}

/* A wizard that has a sprite of its own has only the one pose. */
static const struct sheet *pose_of(const struct stage *stage, const struct look *look,
                                   enum art_id usual, enum art_id horned) {
    if (stage->art->named[look->sprite]) {
        return stage->art->named[look->sprite];
    }
    return &stage->art->own[wears_horns(&stage->scene->match, look->player) ? horned : usual];
}

static void paint_wizard_body(const struct stage *stage, const struct placed *wizard, float aim) {
    const struct sheet *idle = pose_of(stage, wizard->look, ART_WIZARD_IDLE, ART_HORNED_IDLE);
    const struct sheet *walk = pose_of(stage, wizard->look, ART_WIZARD_WALK, ART_HORNED_WALK);
    const struct sheet *dash = pose_of(stage, wizard->look, ART_WIZARD_DASH, ART_HORNED_DASH);
    const rkt_vec velocity = rkt_velocity(stage->scene->world, wizard->sprite->id);
    const struct robe robe = robe_of(&stage->scene->match, wizard->look->player);
    const uint32_t age = stage->tick - wizard->sprite->born;
    struct brush brush = {.mirrored = cosf(aim) < 0,
                          .robe = &robe,
                          .tint = wizard->look->tint,
                          .silhouette = is_flashing(stage, wizard->sprite->hurt_at) ? WHITE : 0};

    if (wizard->look->statuses & STATUS_DASHING) {
        brush.mirrored = fabsf(velocity.x) > WALKING_SPEED ? velocity.x < 0 : brush.mirrored;
        for (uint32_t echo = 3; echo > 0; echo--) {
            const struct brush ghost = {
                .mirrored = brush.mirrored, .silhouette = robe.shades[3], .fade = 110 + 36 * echo};
            const rkt_vec behind = rkt_scale(velocity, -1.4F * SECONDS_PER_TICK * (float)echo);
            sheet_paint(stage->canvas, dash, sheet_frame_at(dash, age, DASH_PACE),
                        moved(wizard->at, behind), &ghost);
        }
        sheet_paint(stage->canvas, dash, sheet_frame_at(dash, age, DASH_PACE), wizard->at, &brush);
    } else if (rkt_length(velocity) > WALKING_SPEED) {
        sheet_paint(stage->canvas, walk, sheet_frame_at(walk, age, WALK_PACE), wizard->at, &brush);
    } else {
        sheet_paint(stage->canvas, idle, sheet_frame_at(idle, age, IDLE_PACE), wizard->at, &brush);
    }
}

static void paint_statuses(const struct stage *stage, const struct placed *sufferer) {
    for (int i = 0; i < MAX_STATUSES; i++) {
        const struct sheet *overlay = stage->art->named[sufferer->look->overlays[i]];
        if (overlay) {
            sheet_paint(stage->canvas, overlay, stage_frame(stage, overlay, sufferer->sprite->born),
                        sufferer->at, NULL);
        }
    }
}

static void paint_wizard(const struct stage *stage, const struct placed *wizard) {
    const float aim = rkt_facing(stage->scene->world, wizard->sprite->id);
    const bool aiming_away = sinf(aim) < -0.45F;
    if (aiming_away) {
        paint_weapon(stage, wizard, aim);
    }
    paint_wizard_body(stage, wizard, aim);
    if (!aiming_away) {
        paint_weapon(stage, wizard, aim);
    }

    paint_statuses(stage, wizard);
    if (wizard->look->statuses & STATUS_SHIELDED) {
        const struct sheet *shield = &stage->art->own[ART_SHIELD];
        sheet_paint(stage->canvas, shield, stage_frame(stage, shield, wizard->sprite->born),
                    wizard->at, NULL);
    }
}

static bool is_near_viewer(const struct stage *stage, rkt_vec position) {
    /* For practice they stand in a close row, and only one label at a time will fit. */
    const float across = stage->scene->match.mode.is_practice ? LABEL_REACH.x / 3 : LABEL_REACH.x;
    for (int i = 0; i < stage->viewers->count; i++) {
        const rkt_id own = stage->scene->match.players[stage->viewers->players[i]].wizard;
        const rkt_vec away = rkt_sub(rkt_position(stage->scene->world, own), position);
        if (own && fabsf(away.x) < across && fabsf(away.y) < LABEL_REACH.y) {
            return true;
        }
    }
    return false;
}

static void paint_object(const struct stage *stage, const struct placed *object) {
    const struct robe robe = robe_of(&stage->scene->match, object->look->player);
    const struct look *look = object->look;
    const bool damaged = look->damaged_sprite && look->health < look->max_health;
    const struct sheet *sheet = stage->art->named[damaged ? look->damaged_sprite : look->sprite];
    const bool creature = look->figure == FIGURE_CREATURE;
    const float age = stage_age(stage, object->sprite->posed_at);
    const float lift = look->figure == FIGURE_HOVERING ? 4 + 1.6F * sinf(age / 12) : 0;
    const bool flashing =
        is_flashing(stage, object->sprite->hurt_at) ||
        (object->sprite->born != stage->cut_at && is_flashing(stage, object->sprite->born));
    if (sheet) {
        sheet_paint(stage->canvas, sheet, sheet_frame_at(sheet, (uint32_t)age, OBJECT_PACE),
                    moved(object->at, rkt_xy(0, -lift)),
                    &(struct brush){
                        .mirrored = creature &&
                                    cosf(rkt_facing(stage->scene->world, object->sprite->id)) < 0,
                        .silhouette = flashing ? WHITE : 0,
                        .robe = &robe,
                        .tint = look->tint});
    }
    if (stage->art->named[look->held]) {
        sheet_paint(stage->canvas, stage->art->named[look->held], 0,
                    moved(object->at, rkt_xy(0, -lift)), NULL);
    }
    paint_statuses(stage, object);
    if (look->label && is_near_viewer(stage, object->sprite->to)) {
        stage_write(stage, (struct point){object->at.x, object->at.y + FEET_DROP},
                    (struct pen){.colour = SILVER, .align = ALIGN_CENTRE},
                    rkt_name_text(stage->scene->world, look->label));
    }
    if (!look->damaged_sprite && look->health < look->max_health &&
        !items_bill_as_boss(&stage->scene->match, stage->viewers, object->sprite->id)) {
        paint_health(stage, look, object->at);
    }
}

void figures_paint_flat(const struct sprite_manager *manager, const struct stage *stage) {
    for (size_t i = 0; i < manager->sprites.count; i++) {
        const struct look *look = look_of(stage->scene->world, manager->sprites.items[i].id);
        struct placed each;
        if (look && look->figure == FIGURE_FLAT && stage->art->named[look->sprite]) {
            /* It may be too big to leave out just because its middle is off the screen. */
            place(stage, &manager->sprites.items[i], &each);
            const struct sheet *sheet = stage->art->named[look->sprite];
            sheet_paint(stage->canvas, sheet, stage_frame(stage, sheet, each.sprite->born), each.at,
                        look->tint ? &(struct brush){.tint = look->tint} : NULL);
        }
    }
}

void figures_paint(const struct sprite_manager *manager, const struct stage *stage) {
    struct placed standing[MAX_STANDING];
    int count = 0;
    for (size_t i = 0; i < manager->sprites.count; i++) {
        struct placed each;
        if (!place(stage, &manager->sprites.items[i], &each)) {
            continue;
        }
        if (each.look->figure == FIGURE_FLYING) {
            paint_shot(stage, &each);
        } else if (each.look->figure != FIGURE_FLAT && count < MAX_STANDING &&
                   !is_viewer(stage, each.look)) {
            int at = count++;
            for (; at > 0 && standing[at - 1].at.y > each.at.y; at--) {
                standing[at] = standing[at - 1];
            }
            standing[at] = each;
        }
    }
    for (int i = 0; i < count; i++) {
        if (standing[i].look->figure == FIGURE_WIZARD) {
            paint_wizard(stage, &standing[i]);
        } else {
            paint_object(stage, &standing[i]);
        }
    }
}

static bool place_wizard(const struct sprite_manager *manager, const struct stage *stage,
                         int player, struct placed *wizard) {
    const struct sprite *sprite =
        sprite_manager_find(manager, stage->scene->match.players[player].wizard);
    return sprite && place(stage, sprite, wizard);
}

struct rect figures_lift_off_names(const struct sprite_manager *manager, const struct stage *stage,
                                   struct rect area) {
    /* Getting off one name may put it on another, so we go round until it stays put. */
    for (bool lifted = true; lifted;) {
        lifted = false;
        for (int i = 0; i < stage->scene->match.player_count; i++) {
            struct placed wizard;
            if (!place_wizard(manager, stage, i, &wizard)) {
                continue;
            }
            const struct rect name = name_area(stage, i, wizard.at);
            if (rect_overlaps(area, name)) {
                area.y = name.y - area.height;
                lifted = true;
            }
        }
    }
    return area;
}

void figures_paint_foremost(const struct sprite_manager *manager, const struct stage *stage) {
    for (int i = 0; i < stage->scene->match.player_count; i++) {
        struct placed wizard;
        if (!place_wizard(manager, stage, i, &wizard)) {
            continue;
        }
        if (is_viewer(stage, wizard.look)) {
            paint_wizard(stage, &wizard);
        }
        paint_name(stage, i, wizard.at);
        paint_health(stage, wizard.look, wizard.at);
    }
}
