#include "figures.h"

#include <stdlib.h>

#include "clutter.h"
#include "items.h"
#include "widgets.h"

enum {
    FEET_DROP = 6, /* pixels below the middle of a wizard */
    BAR_GAP = 4,   /* from the top of a head to the top of its bar */
    BAR_HEIGHT = 2,
    NARROWEST_BAR = 12,
    SHADOW_ALPHA = 100,

    CROWD = 40,       /* among more creatures than this, only the tough have health bars... */
    FEW_FLASHING = 6, /* ...and when more than this have been hit at once, only the tough flash */
    TOUGHEST_USUAL = 200, /* so that a boss doesn't raise what is usual for all the rest */
    MAX_GLOWS = 64,
    BRIGHT_GLOWS = 10, /* any more of the viewers' side's have to share their light */
    OFF_SCREEN_PIXELS = 48,
    READ_AHEAD = 4, /* shots */
    FLASH_TICKS = 5,
    BIG_WIDTH = 24, /* of one that is wider only the rim flashes, so that its pose can be read */
    FURNISHING_TICKS = 4,                 /* a mode adds its doors just after a room is laid out */
    WARNING_TICKS = 3 * TICKS_PER_SECOND, /* what has lain on the floor for longer is no news */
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
static const float GLOW_STRENGTH = 1.2F;
static const float WIZARD_GLOW_RADIUS = 52;
static const float BARREL_LENGTH = 12;
static const rkt_vec LABEL_REACH = {48, 64};

/* ---- Sorting them by depth ---- */

bool figure_place(const struct stage *stage, const struct sprite *sprite, struct placed *placed) {
    const struct look *look = look_of(stage->scene->world, sprite->id);
    if (!look || look->figure == FIGURE_UNSEEN) {
        return false;
    }
    const struct sheet *sheet = art_sprite(stage->art, look->sprite);
    *placed = (struct placed){sprite, look,
                              .at = stage_point(stage, sprite_position(sprite, stage->between))};
    placed->at.y -= look->height;
    return stage_shows(stage, placed->at, max_int(OFF_SCREEN_PIXELS, sheet ? sheet->reach : 0));
}

static enum depth depth_of(const struct stage *stage, const struct placed *figure) {
    const struct look *look = figure->look;
    if (look->figure == FIGURE_FLYING) {
        return stage_is_friend(stage, look->player) ? DEPTH_FRIENDLY_SHOT : DEPTH_ENEMY_SHOT;
    }
    if (look->figure != FIGURE_FLAT) {
        const bool is_own =
            look->figure == FIGURE_WIZARD && viewers_include(stage->viewers, look->player);
        return is_own ? DEPTH_OWN : DEPTH_STANDING;
    }
    if (stage_is_friend(stage, look->player)) {
        return DEPTH_FRIENDLY_FLAT;
    }
    const bool came_with_the_room = figure->sprite->born <= stage->cut_at + FURNISHING_TICKS;
    return !look->is_shot && came_with_the_room ? DEPTH_SCENERY : DEPTH_WARNING;
}

void figures_gather(struct figures *figures, const struct sprite_manager *manager,
                    const struct stage *stage) {
    for (enum depth depth = 0; depth < DEPTH_COUNT; depth++) {
        figures->at[depth].count = 0;
    }
    for (size_t i = 0; i < manager->sprites.count; i++) {
        struct placed each;
        if (figure_place(stage, &manager->sprites.items[i], &each)) {
            const enum depth depth = depth_of(stage, &each);
            (void)ARRAY_PUSH(&figures->at[depth], each); /* without memory it goes unpainted */
        }
    }
    for (size_t i = 0; i < manager->phantoms.count; i++) {
        const struct phantom *phantom = &manager->phantoms.items[i];
        const struct placed each = {
            &phantom->sprite, &phantom->look, .fade = phantom->fade,
            .at = stage_point(stage, sprite_position(&phantom->sprite, stage->between))};
        (void)ARRAY_PUSH(&figures->at[DEPTH_FRIENDLY_SHOT], each);
    }
}

void figures_free(struct figures *figures) {
    for (enum depth depth = 0; depth < DEPTH_COUNT; depth++) {
        free(figures->at[depth].items);
    }
}

bool figure_matters(const struct stage *stage, const struct placed *figure, enum depth depth) {
    const struct look *look = figure->look;
    if (depth == DEPTH_WARNING) {
        return look->is_shot || stage->tick - figure->sprite->born < WARNING_TICKS;
    }
    if (depth != DEPTH_STANDING) {
        return depth >= DEPTH_WARNING;
    }
    if (look->figure == FIGURE_WIZARD && stage->viewers->count == 0) {
        return true;
    }
    const bool fights =
        look->figure == FIGURE_WIZARD || look->figure == FIGURE_CREATURE || look->is_shot;
    return fights && !stage_is_friend(stage, look->player);
}

/* ---- Health bars and shadows. `middle` is the figure's, on the canvas ---- */

/* Sprites are bigger than boxes, and some by far more than others, so bars and shadows go by the
 * sprite. */
static struct rect outline_of(const struct stage *stage, const struct look *look) {
    const struct sheet *sheet = art_sprite(stage->art, look->sprite);
    return sheet ? sheet->ink : stage->art->own[ART_WIZARD_IDLE].ink;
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

static struct point moved(struct point point, rkt_vec by) {
    return (struct point){point.x + round_int(by.x), point.y + round_int(by.y)};
}

static bool within(const struct stage *stage, uint32_t since, uint32_t ticks) {
    return since && stage->tick - since < ticks;
}

static bool is_flashing(const struct stage *stage, uint32_t since) {
    return within(stage, since, (uint32_t)round_int(FLASH_TICKS * stage->flashes));
}

static void light_up(const struct stage *stage, struct lights *lights,
                     const struct placed *wizard) {
    const int player = wizard->look->player;
    lights_add(lights, wizard->at, WIZARD_GLOW_RADIUS,
               player_text_colour(&stage->scene->match, player),
               viewers_include(stage->viewers, player) ? 0.9F : 0.4F);
}

/* From the foremost back, so that it is the friendly shots that go without a glow. */
void figures_paint_ground(const struct figures *figures, const struct stage *stage,
                          struct lights *lights) {
    const size_t friendly =
        figures->at[DEPTH_FRIENDLY_FLAT].count + figures->at[DEPTH_FRIENDLY_SHOT].count;
    const float shared =
        sqrtf(BRIGHT_GLOWS / clamp_float((float)friendly, BRIGHT_GLOWS, MAX_GLOWS));
    int glows = 0;
    for (int depth = DEPTH_COUNT - 1; depth >= 0; depth--) {
        const bool is_friendly = depth == DEPTH_FRIENDLY_FLAT || depth == DEPTH_FRIENDLY_SHOT;
        const bool stands = depth == DEPTH_STANDING || depth == DEPTH_OWN;
        for (size_t i = 0; i < figures->at[depth].count; i++) {
            const struct placed *each = &figures->at[depth].items[i];
            const struct look *look = each->look;
            if (stands && (look->sprite || look->figure == FIGURE_WIZARD)) {
                paint_shadow(stage, look, (struct point){each->at.x, each->at.y + look->height});
            }
            if (look->figure == FIGURE_WIZARD) {
                light_up(stage, lights, each);
            } else if (look->glow && (depth == DEPTH_SCENERY || glows++ < MAX_GLOWS)) {
                const float left = 1 - (float)each->fade / LEFT_OUT;
                lights_add(lights, each->at, GLOW_RADIUS, look->glow,
                           GLOW_STRENGTH * (is_friendly ? shared * left : 1));
            }
        }
    }
}

/* One that is being thinned out loses its trail first. */
static void paint_shot(const struct stage *stage, const struct placed *shot, uint32_t fade) {
    const float facing = shot->sprite->heading;
    const uint32_t born = shot->sprite->born;
    const struct sheet *trail = art_turning(stage->art, shot->look->trail);
    const struct sheet *body = art_turning(stage->art, shot->look->sprite);
    const struct brush brush = {.tint = shot->look->tint, .fade = fade};
    if (trail && stage->tick - born >= TRAIL_DELAY_TICKS && fade < FAINTEST / 2) {
        sheet_paint_turned(stage->canvas, trail, stage_frame(stage, trail, born), facing, shot->at,
                           &brush);
    }
    if (body) {
        sheet_paint_turned(stage->canvas, body, stage_frame(stage, body, born), facing, shot->at,
                           &brush);
    }
}

static void paint_flat(const struct stage *stage, const struct placed *flat, uint32_t fade) {
    const struct sheet *sheet = art_sprite(stage->art, flat->look->sprite);
    if (sheet && fade < LEFT_OUT) {
        sheet_paint(stage->canvas, sheet, stage_frame(stage, sheet, flat->sprite->born), flat->at,
                    &(struct brush){.tint = flat->look->tint, .fade = fade});
    }
}

static void paint_weapon(const struct stage *stage, const struct placed *wizard, float aim) {
    const struct sheet *sheets = stage->art->own;
    const uint32_t fired_at = wizard->sprite->fired_at;
    const float recoil =
        within(stage, fired_at, RECOIL_TICKS) ? (RECOIL_TICKS - stage_age(stage, fired_at)) / 2 : 0;
    const struct point hand = {wizard->at.x, wizard->at.y + HAND_DROP};
    const struct sheet *held = art_turning(stage->art, wizard->look->held);
    if (held) {
        sheet_paint_turned(stage->canvas, held, 0, aim, moved(hand, rkt_polar(aim, -recoil)), NULL);
    }

    const int flash = (int)(stage->tick - fired_at) / 2;
    if (fired_at && stage->flashes > 0 && flash < sheets[ART_MUZZLE_FLASH].frame_count) {
        sheet_paint_turned(stage->canvas, &sheets[ART_MUZZLE_FLASH], flash, aim,
                           moved(hand, rkt_polar(aim, BARREL_LENGTH)), NULL);
    }
}

static const struct sheet *sheet_for(const struct stage *stage, const struct look *look,
                                     enum pose pose) {
    static const enum art_id USUAL[][POSE_COUNT] = {
        {ART_WIZARD_IDLE, ART_WIZARD_WALK, ART_WIZARD_DASH},
        {ART_HORNED_IDLE, ART_HORNED_WALK, ART_HORNED_DASH}};
    const struct sheet *own = art_posed(stage->art, look->sprite, pose);
    return own ? own
               : &stage->art->own[USUAL[wears_horns(&stage->scene->match, look->player)][pose]];
}

static enum pose pose_of(const struct look *look, rkt_vec velocity) {
    if (look->statuses & STATUS_DASHING) {
        return POSE_DASH;
    }
    return rkt_length(velocity) > WALKING_SPEED ? POSE_WALK : POSE_IDLE;
}

/* A rim of light, which parts a figure from whatever it stands among. */
static void paint_rim(const struct stage *stage, const struct sheet *sheet, int frame,
                      struct point at, bool mirrored) {
    static const struct point SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        sheet_paint(stage->canvas, sheet, frame,
                    (struct point){at.x + SIDES[i].x, at.y + SIDES[i].y},
                    &(struct brush){.mirrored = mirrored, .silhouette = WHITE});
    }
}

static void paint_wizard_body(const struct stage *stage, const struct placed *wizard, float aim) {
    static const int PACES[POSE_COUNT] = {IDLE_PACE, WALK_PACE, DASH_PACE};
    const struct look *look = wizard->look;
    const rkt_vec velocity = rkt_velocity(stage->scene->world, wizard->sprite->id);
    const enum pose pose = pose_of(look, velocity);
    const struct sheet *sheet = sheet_for(stage, look, pose);
    const int frame = sheet_frame_at(sheet, stage->tick - wizard->sprite->born, PACES[pose]);
    const struct robe robe = robe_of(&stage->scene->match, look->player);
    const bool leans = pose == POSE_DASH && fabsf(velocity.x) > WALKING_SPEED;
    const struct brush brush = {.mirrored = leans ? velocity.x < 0 : cosf(aim) < 0,
                                .robe = &robe,
                                .tint = look->tint,
                                .silhouette =
                                    is_flashing(stage, wizard->sprite->hurt_at) ? WHITE : 0};
    for (uint32_t echo = 3; pose == POSE_DASH && echo > 0; echo--) {
        const struct brush ghost = {
            .mirrored = brush.mirrored, .silhouette = robe.shades[3], .fade = 110 + 36 * echo};
        const rkt_vec behind = rkt_scale(velocity, -1.4F * SECONDS_PER_TICK * (float)echo);
        sheet_paint(stage->canvas, sheet, frame, moved(wizard->at, behind), &ghost);
    }
    if (viewers_include(stage->viewers, look->player)) {
        paint_rim(stage, sheet, frame, wizard->at, brush.mirrored);
    }
    if (art_sprite(stage->art, look->sprite) && wears_horns(&stage->scene->match, look->player)) {
        stage_icon(stage, ART_HORNS, wizard->at);
    }
    sheet_paint(stage->canvas, sheet, frame, wizard->at, &brush);
}

static void paint_statuses(const struct stage *stage, const struct placed *sufferer) {
    for (int i = 0; i < MAX_OVERLAYS; i++) {
        const struct sheet *overlay = art_sprite(stage->art, sufferer->look->overlays[i]);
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

/* Something new flashes as well. */
static bool is_struck(const struct stage *stage, const struct sprite *sprite) {
    return is_flashing(stage, sprite->hurt_at) ||
           (sprite->born != stage->cut_at && is_flashing(stage, sprite->born));
}

/* What is said of each creature depends on how many others there are. */
struct crowd {
    float tough; /* this much health is twice what is usual; zero if they are too few to matter */
    int struck;
};

static struct crowd crowd_of(const struct stage *stage, const struct placed *figures,
                             size_t count) {
    struct crowd crowd = {0};
    float health = 0;
    int creatures = 0;
    for (size_t i = 0; i < count; i++) {
        if (figures[i].look->figure == FIGURE_CREATURE) {
            health += (float)min_int(figures[i].look->max_health, TOUGHEST_USUAL);
            crowd.struck += is_struck(stage, figures[i].sprite);
            creatures++;
        }
    }
    crowd.tough = creatures > CROWD ? 2 * health / (float)creatures : 0;
    return crowd;
}

static void paint_object(const struct stage *stage, const struct placed *object,
                         struct crowd crowd) {
    const struct robe robe = robe_of(&stage->scene->match, object->look->player);
    const struct look *look = object->look;
    const bool damaged = look->damaged_sprite && look->health < look->max_health;
    const struct sheet *sheet =
        art_sprite(stage->art, damaged ? look->damaged_sprite : look->sprite);
    const bool creature = look->figure == FIGURE_CREATURE;
    const float age = stage_age(stage, object->sprite->posed_at);
    const float lift = look->figure == FIGURE_HOVERING ? 4 + 1.6F * sinf(age / 12) : 0;
    const bool is_tough = (float)look->max_health >= crowd.tough;
    const bool flashing =
        is_struck(stage, object->sprite) && (is_tough || crowd.struck <= FEW_FLASHING);
    if (sheet) {
        const int frame = sheet_frame_at(sheet, (uint32_t)age, OBJECT_PACE);
        const struct point at = moved(object->at, rkt_xy(0, -lift));
        const bool mirrored =
            creature && cosf(rkt_facing(stage->scene->world, object->sprite->id)) < 0;
        const bool is_big = sheet->ink.width > BIG_WIDTH;
        if (flashing && is_big) {
            paint_rim(stage, sheet, frame, at, mirrored);
        }
        sheet_paint(stage->canvas, sheet, frame, at,
                    &(struct brush){.mirrored = mirrored,
                                    .robe = &robe,
                                    .tint = look->tint,
                                    .silhouette = flashing && !is_big ? WHITE : 0});
    }
    if (art_sprite(stage->art, look->held)) {
        sheet_paint(stage->canvas, art_sprite(stage->art, look->held), 0,
                    moved(object->at, rkt_xy(0, -lift)), NULL);
    }
    paint_statuses(stage, object);
    if (look->label && is_near_viewer(stage, object->sprite->to)) {
        stage_write(stage, (struct point){object->at.x, object->at.y + FEET_DROP},
                    (struct pen){.colour = SILVER, .align = ALIGN_CENTRE},
                    rkt_name_text(stage->scene->world, look->label));
    }
    if (is_tough && !look->damaged_sprite && look->health < look->max_health &&
        !items_bill_as_boss(&stage->scene->match, stage->viewers, object->sprite->id)) {
        paint_health(stage, look, object->at);
    }
}

/* ---- Painting one depth ---- */

static void paint_friendly(const struct figures *figures, const struct stage *stage,
                           enum depth depth) {
    struct clutter clutter = {0};
    for (size_t i = figures->at[depth].count; i-- > 0;) {
        const struct placed *each = &figures->at[depth].items[i];
        const struct sheet *sheet = art_sprite(stage->art, each->look->sprite);
        const int pixels = sheet ? sheet->most_dots : 0;
        if (depth == DEPTH_FRIENDLY_FLAT) {
            paint_flat(stage, each, clutter_add(&clutter, stage->canvas, each->at, pixels));
        } else {
            /* They are small and bright, so they count for more. A player aims by them, too. */
            const uint32_t fade = clutter_add(&clutter, stage->canvas, each->at, 2 * pixels);
            paint_shot(
                stage, each,
                (uint32_t)clamp_int(min_int((int)fade, FAINTEST), (int)each->fade, LEFT_OUT));
        }
    }
}

/* From the back of the room to the front. Each row of pixels has a list of those that stand in it,
 * which sorts a thousand in one pass. */
static void paint_standing(struct placed *figures, size_t count, const struct stage *stage) {
    int first_in_row[WIDE_HEIGHT];
    for (int y = 0; y < WIDE_HEIGHT; y++) {
        first_in_row[y] = -1;
    }
    for (int i = (int)count - 1; i >= 0; i--) {
        const int y = clamp_int(figures[i].at.y, 0, stage->canvas.height - 1);
        figures[i].next = first_in_row[y];
        first_in_row[y] = i;
    }
    const struct crowd crowd = crowd_of(stage, figures, count);
    for (int y = 0; y < stage->canvas.height; y++) {
        for (int i = first_in_row[y]; i >= 0; i = figures[i].next) {
            if (figures[i].look->figure == FIGURE_WIZARD) {
                paint_wizard(stage, &figures[i]);
            } else {
                paint_object(stage, &figures[i], crowd);
            }
        }
    }
}

/* It stays on the floor when its wizard leaps. */
static void paint_ring(const struct stage *stage, const struct placed *wizard) {
    const struct robe robe = robe_of(&stage->scene->match, wizard->look->player);
    sheet_paint(stage->canvas, &stage->art->own[ART_OWN_RING], 0,
                (struct point){wizard->at.x, wizard->at.y + wizard->look->height + FEET_DROP},
                &(struct brush){.robe = &robe});
}

void figures_paint(struct figures *figures, const struct stage *stage, enum depth depth) {
    struct placed *all = figures->at[depth].items;
    const size_t count = figures->at[depth].count;
    switch (depth) {
    case DEPTH_FRIENDLY_FLAT:
    case DEPTH_FRIENDLY_SHOT:
        paint_friendly(figures, stage, depth);
        break;
    case DEPTH_OWN:
        for (size_t i = 0; i < count; i++) {
            paint_ring(stage, &all[i]);
        }
        paint_standing(all, count, stage);
        break;
    case DEPTH_STANDING:
        paint_standing(all, count, stage);
        break;
    case DEPTH_ENEMY_SHOT:
        for (size_t i = 0; i < count; i++) {
            /* Looks lie all over memory, and waiting for one takes as long as painting it. */
            if (i + READ_AHEAD < count) {
                __builtin_prefetch(&all[i + READ_AHEAD].look->trail);
                __builtin_prefetch(all[i + READ_AHEAD].sprite);
            }
            paint_shot(stage, &all[i], 0);
        }
        break;
    default:
        for (size_t i = 0; i < count; i++) {
            paint_flat(stage, &all[i], 0);
        }
    }
}

void figures_paint_health(const struct figures *figures, const struct stage *stage) {
    for (enum depth depth = DEPTH_STANDING; depth < DEPTH_COUNT; depth++) {
        for (size_t i = 0; i < figures->at[depth].count; i++) {
            const struct placed *each = &figures->at[depth].items[i];
            if (each->look->figure == FIGURE_WIZARD) {
                paint_health(stage, each->look, each->at);
            }
        }
    }
}
