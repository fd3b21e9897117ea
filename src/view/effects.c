#include "effects.h"

#include "clutter.h"
#include "name_tags.h"
#include "text.h"

enum {
    MAX_TRAIL_PUFFS_PER_TICK = 8,
    BLAST_EMBERS = 22,
    MERGE_TICKS = 12,
    SPARK_WEIGHT = 12, /* it is small, but goes right on an enemy, so it counts as much more */
    NUMBER_TICKS = 45,
    FEW_NUMBERS = 10, /* beyond these, a hit is added to a figure that is showing nearby */
    FEW_FLASHES = 4,  /* beyond these, they share their light */
    PIXELS_PER_SMOKE_PUFF = 7,

    LONGEST_BEAM_PIECES = 128
};

/* A particle gets as far as its first speed would take it in this time. */
static const float DRAG_SECONDS = 0.2F;
static const float FLASH_STRENGTH = 2.2F;
static const float LARGEST_NUMBER = 9999999;
static const float SCORCH_GAP_PIXELS = 22;
static const float MERGE_PIXELS = 12;
static const float CROWDED_MERGE_PIXELS = 70;

/* The more embers that have been asked for lately, the fewer are made. */
static const float EASY_EMBERS = 90;
static const float EMBERS_KEPT_PER_TICK = 0.95F;

/* Figures are thinned out by colour, so no number of hits on others hides one on a viewer. */
static const uint32_t OWN_HURT_COLOUR = 0xFFFF6A5A;

/* Where a damage number starts, in pixels above the middle of whoever was hit. */
static const float RISE_OVER_A_HEAD = 30;
static const float RISE_OVER_A_NAME = 45;
static const float USUAL_HEIGHT = 14; /* of a box; over one that is taller, it starts higher */

/* ---- Making particles ---- */

static struct particle born_now(const struct effects *effects, rkt_vec position, int life) {
    return (struct particle){.position = position,
                             .born = rkt_tick(effects->scene->world),
                             .life = (uint32_t)life,
                             .value = NO_PLAYER};
}

static rkt_vec scatter(struct effects *effects, float slowest, float fastest) {
    const float angle = random_float(&effects->random, -RKT_PI, RKT_PI);
    return rkt_polar(angle, random_float(&effects->random, slowest, fastest));
}

static void add_embers(struct effects *effects, rkt_vec position, rkt_vec drift, float speed,
                       int count, uint32_t colour) {
    const float share = EASY_EMBERS / max_float(EASY_EMBERS, effects->embers_wanted);
    effects->embers_wanted += (float)count;
    count = (int)((float)count * share + random_float(&effects->random, 0, 0.99F));
    for (int i = 0; i < count; i++) {
        struct particle ember = born_now(effects, position, random_int(&effects->random, 14, 40));
        ember.velocity = rkt_add(drift, scatter(effects, speed / 4, speed));
        ember.colour = colour;
        effects->embers[effects->embers_made++ % MAX_EMBERS] = ember;
    }
}

/* Plays a sheet once through, over `life` ticks. */
static struct particle *add_puff(struct effects *effects, enum art_id art, rkt_vec position,
                                 rkt_vec velocity, int life) {
    struct particle *puff = &effects->puffs[effects->puffs_made++ % MAX_PUFFS];
    *puff = born_now(effects, position, life);
    puff->velocity = velocity;
    puff->art = art;
    return puff;
}

static void add_flash(struct effects *effects, rkt_vec position, int radius, int life,
                      uint32_t colour) {
    struct particle flash = born_now(effects, position, life);
    flash.value = radius;
    flash.colour = colour;
    effects->flashes[effects->flashes_made++ % MAX_FLASHES] = flash;
}

/* Hits that come close together, such as a rocket and its blast, read better as one number. False
 * if it has to have one of its own. */
static bool merge_number(struct effects *effects, const struct particle *number) {
    struct particle *nearest = NULL;
    float least = CROWDED_MERGE_PIXELS;
    int showing = 0;
    for (int i = 0; i < MAX_NUMBERS; i++) {
        struct particle *other = &effects->numbers[i];
        if (number->born - other->born < other->life && other->colour == number->colour) {
            const float distance = rkt_distance(other->position, number->position);
            nearest = distance <= least ? other : nearest;
            least = min_float(least, distance);
            showing++;
        }
    }
    const bool is_crowded = showing >= FEW_NUMBERS;
    const bool is_close =
        nearest && least < MERGE_PIXELS && number->born - nearest->born <= MERGE_TICKS;
    if (nearest && (is_close || is_crowded)) {
        nearest->value =
            (int)min_float((float)nearest->value + (float)number->value, LARGEST_NUMBER);
    }
    return is_close || is_crowded;
}

static void add_number(struct effects *effects, const struct cue *cue, uint32_t colour) {
    const struct look *look = look_of(effects->scene->world, cue->id);
    const rkt_box box = rkt_bounds(effects->scene->world, cue->id);
    const float rise = look && look->figure == FIGURE_WIZARD
                           ? RISE_OVER_A_NAME
                           : RISE_OVER_A_HEAD + max_float(0, box.max.y - box.min.y - USUAL_HEIGHT);
    struct particle number =
        born_now(effects, rkt_add(cue->position, rkt_xy(0, -rise)), NUMBER_TICKS);
    number.velocity = rkt_xy(cue->direction.x * -50, -110);
    number.colour = colour;
    number.value = cue->amount;
    if (!merge_number(effects, &number)) {
        effects->numbers[effects->numbers_made++ % MAX_NUMBERS] = number;
    }
}

/* One to a spot, or a long fight there would burn a black hole in the floor. */
static void add_scorch(struct effects *effects, rkt_vec position) {
    for (int i = 0; i < MAX_SCORCHES; i++) {
        const struct particle *other = &effects->scorches[i];
        if (other->life && rkt_distance(other->position, position) < SCORCH_GAP_PIXELS) {
            return;
        }
    }
    struct particle scorch = born_now(effects, position, INT32_MAX);
    scorch.value = random_int(&effects->random, 0, 255);
    effects->scorches[effects->scorches_made++ % MAX_SCORCHES] = scorch;
}

static void show_blast(struct effects *effects, const struct cue *cue) {
    const float radius = (float)cue->amount;
    add_flash(effects, cue->position, cue->amount * 3, 22, cue->glow ? cue->glow : GOLD);
    add_embers(effects, cue->position, rkt_xy(0, -20), radius * 9, BLAST_EMBERS, YELLOW);
    add_embers(effects, cue->position, rkt_xy(0, 0), radius * 6, BLAST_EMBERS / 2, GREY);
    for (int i = 0; i < cue->amount / PIXELS_PER_SMOKE_PUFF; i++) {
        const int life = random_int(&effects->random, 55, 95);
        add_puff(effects, ART_SMOKE, cue->position,
                 rkt_add(scatter(effects, radius, radius * 3), rkt_xy(0, -30)), life);
    }
    add_scorch(effects, cue->position);
}

static void show_damage(struct effects *effects, const struct cue *cue) {
    const struct look *look = look_of(effects->scene->world, cue->id);
    if (look && !look->damaged_sprite) { /* a crate shows its damage well enough by itself */
        const bool is_own =
            look->figure == FIGURE_WIZARD && viewers_include(effects->viewers, look->player);
        add_number(effects, cue, is_own ? OWN_HURT_COLOUR : YELLOW);
        add_puff(effects, ART_SPARK, cue->position, rkt_xy(0, 0), 10);
        add_embers(effects, cue->position, rkt_scale(cue->direction, 90), 110, 7,
                   robe_of(&effects->scene->match, look->player).shades[2]);
    }
}

static void show_flourish(struct effects *effects, const struct cue *cue) {
    const rkt_vec end = rkt_add(cue->position, cue->direction);
    if (cue->glow) {
        add_flash(effects, end, 56, 12, cue->glow);
        add_embers(effects, end, rkt_xy(0, 0), 120, 5, with_alpha(cue->glow, 255));
    }
    if (cue->name) {
        struct particle flourish = born_now(effects, cue->position, 1);
        flourish.sprite = cue->name;
        flourish.velocity = cue->direction;
        flourish.value = cue->player;
        effects->flourishes[effects->flourishes_made++ % MAX_FLOURISHES] = flourish;
    }
}

static void on_cue(const struct cue *cue, void *user) {
    struct effects *effects = user;
    const rkt_vec ahead = rkt_add(cue->position, rkt_scale(cue->direction, 14));
    const rkt_vec backward = rkt_scale(cue->direction, -70);
    switch (cue->type) {
    case CUE_FIRE:
        add_flash(effects, ahead, 48, 7, cue->glow ? cue->glow : YELLOW);
        add_embers(effects, ahead, rkt_scale(cue->direction, 130), 70, 4, YELLOW);
        add_puff(effects, ART_PUFF, cue->position, rkt_scale(backward, 2), 22);
        break;
    case CUE_DASH:
        for (int i = 0; i < 4; i++) {
            add_puff(effects, ART_PUFF, rkt_add(cue->position, rkt_xy(0, 5)),
                     rkt_add(backward, scatter(effects, 20, 50)), 20);
        }
        break;
    case CUE_DAMAGE:
        show_damage(effects, cue);
        break;
    case CUE_HEAL:
        add_number(effects, cue, GREEN);
        add_flash(effects, cue->position, 60, 25, GREEN);
        add_embers(effects, cue->position, rkt_xy(0, -90), 70, 12, GREEN);
        break;
    case CUE_SUMMON:
        add_puff(effects, ART_SUMMON, cue->position, rkt_xy(0, 0), 30)->value = cue->player;
        add_flash(effects, cue->position, 70, 30,
                  player_text_colour(&effects->scene->match, cue->player));
        break;
    case CUE_BLAST:
        show_blast(effects, cue);
        break;
    case CUE_EFFECT:
        show_flourish(effects, cue);
        break;
    default:
        break;
    }
}

void effects_start(struct effects *effects, struct scene *scene, const struct viewers *viewers) {
    effects->viewers = viewers;
    effects->scene = scene;
    effects->smoky_trail = rkt_intern(scene->world, "trail");
    scene_on_cue(scene, on_cue, effects);
}

void effects_stop(struct effects *effects) {
    scene_forget(effects->scene, effects);
}

void effects_forget(struct effects *effects) {
    *effects = (struct effects){.scene = effects->scene,
                                .viewers = effects->viewers,
                                .random = effects->random,
                                .smoky_trail = effects->smoky_trail};
}

/* True if it left a puff. */
static bool leave_smoke(struct effects *effects, const struct sprite *sprite,
                        const struct look *look) {
    const uint32_t age = rkt_tick(effects->scene->world) - sprite->born;
    if (age <= 4 || age % 2 != 0 || !look->trail || look->trail != effects->smoky_trail) {
        return false;
    }
    const rkt_vec tail = rkt_lerp(sprite->to, sprite->from, 4);
    const int life = random_int(&effects->random, 18, 30);
    add_puff(effects, ART_PUFF, tail, scatter(effects, 0, 22), life);
    return true;
}

void effects_update(struct effects *effects, const struct sprite_manager *manager) {
    const rkt_world *world = effects->scene->world;
    if (effects->match_number != effects->scene->match.number) {
        effects->match_number = effects->scene->match.number;
        for (int i = 0; i < MAX_SCORCHES; i++) {
            effects->scorches[i].life = 0;
        }
    }
    effects->embers_wanted *= EMBERS_KEPT_PER_TICK;
    int puffs = 0;
    for (size_t i = 0; i < manager->phantoms.count && puffs < MAX_TRAIL_PUFFS_PER_TICK; i++) {
        const struct phantom *phantom = &manager->phantoms.items[i];
        puffs += phantom->fade == 0 && leave_smoke(effects, &phantom->sprite, &phantom->look);
    }
    for (size_t i = 0; i < manager->sprites.count && puffs < MAX_TRAIL_PUFFS_PER_TICK; i++) {
        const struct sprite *sprite = &manager->sprites.items[i];
        puffs += leave_smoke(effects, sprite, look_of(world, sprite->id));
    }
}

/* ---- Painting them ---- */

/* From 0 at birth to 1 at its end. */
static float progress(const struct stage *stage, const struct particle *particle) {
    return particle->life ? stage_age(stage, particle->born) / (float)particle->life : 1;
}

static struct point particle_point(const struct stage *stage, const struct particle *particle,
                                   float ticks_ago) {
    const float seconds =
        max_float(0, stage_age(stage, particle->born) - ticks_ago) * SECONDS_PER_TICK;
    const float travel = DRAG_SECONDS * seconds / (seconds + DRAG_SECONDS / 2);
    return stage_point(stage, rkt_add(particle->position, rkt_scale(particle->velocity, travel)));
}

void effects_paint_ground(const struct effects *effects, const struct stage *stage,
                          struct lights *lights) {
    for (int i = 0; i < MAX_SCORCHES; i++) {
        const struct particle *scorch = &effects->scorches[i];
        if (scorch->life) {
            sheet_paint(stage->canvas, &stage->art->own[ART_SCORCH], scorch->value,
                        stage_point(stage, scorch->position),
                        &(struct brush){.stencil = stage->floor});
        }
    }
    float total = 0;
    for (int i = 0; i < MAX_FLASHES; i++) {
        total += max_float(0, 1 - progress(stage, &effects->flashes[i]));
    }
    const float strength =
        FLASH_STRENGTH * stage->flashes * FEW_FLASHES / max_float(FEW_FLASHES, 2 * total);
    for (int i = 0; i < MAX_FLASHES; i++) {
        const struct particle *flash = &effects->flashes[i];
        const float left = 1 - progress(stage, flash);
        if (left > 0) {
            lights_add(lights, stage_point(stage, flash->position), (float)flash->value,
                       flash->colour, strength * left * left);
        }
    }
}

/* The place in a ring of the one that was made `back` before the newest. */
static size_t newest_but(size_t back, size_t made, size_t ring) {
    return (made + ring - 1 - back) % ring;
}

static void paint_puffs(const struct effects *effects, const struct stage *stage, bool smoke) {
    struct clutter clutter = {0};
    for (size_t i = 0; i < MAX_PUFFS; i++) {
        const struct particle *puff =
            &effects->puffs[newest_but(i, effects->puffs_made, MAX_PUFFS)];
        const float done = progress(stage, puff);
        if (done >= 1 || smoke != (puff->art == ART_SMOKE || puff->art == ART_PUFF)) {
            continue;
        }
        const struct sheet *sheet = &stage->art->own[puff->art];
        const struct point at = particle_point(stage, puff, 0);
        const int pixels =
            puff->art == ART_SPARK ? SPARK_WEIGHT * sheet->most_dots : sheet->most_dots;
        const uint32_t thinning = stage_shows(stage, at, sheet->reach)
                                      ? clutter_add(&clutter, stage->canvas, at, pixels)
                                      : LEFT_OUT;
        const uint32_t fade = thinning + (smoke ? (uint32_t)(70 + 110 * done) : 0);
        if (fade < LEFT_OUT) {
            const struct robe robe = robe_of(&stage->scene->match, puff->value);
            sheet_paint(
                stage->canvas, sheet, (int)(done * (float)sheet->frame_count), at,
                &(struct brush){.robe = &robe, .fade = fade, .dimming = stage_dimming(stage)});
        }
    }
}

void effects_paint_smoke(const struct effects *effects, const struct stage *stage) {
    paint_puffs(effects, stage, true);
}

/* A hot ember cools through orange to red. Any other keeps its colour. */
static uint32_t ember_colour(const struct particle *ember, float done) {
    static const uint32_t COOLING[] = {WHITE, YELLOW, GOLD, ORANGE, RED};
    return ember->colour == YELLOW ? COOLING[(int)(done * 4.99F)] : ember->colour;
}

/* Sets the brush's fade. False if it is to be left out. */
static bool thin_out(const struct stage *stage, struct clutter *clutter, struct point at,
                     const struct sheet *sheet, struct brush *brush) {
    if (!stage_shows(stage, at, sheet->reach)) {
        return false;
    }
    brush->fade = clutter_add(clutter, stage->canvas, at, clutter_weight(sheet));
    return brush->fade < LEFT_OUT;
}

/* A beam is its sprite over and over, each copy on a different frame so that it crackles. */
static void paint_flourish(const struct stage *stage, const struct particle *flourish,
                           struct clutter *clutter) {
    const struct sheet *sheet = art_sprite(stage->art, flourish->sprite);
    if (!sheet || stage->tick - flourish->born >= sheet_ticks(sheet)) {
        return;
    }
    const int frame = stage_frame(stage, sheet, flourish->born);
    const float length = rkt_length(flourish->velocity);
    const int pieces = min_int((int)ceilf(length / (float)sheet->frame_width), LONGEST_BEAM_PIECES);
    const struct robe robe = robe_of(&stage->scene->match, flourish->value);
    struct brush brush = {.robe = &robe, .dimming = stage_dimming(stage)};
    struct point at = stage_point(stage, flourish->position);
    if (pieces == 0 && thin_out(stage, clutter, at, sheet, &brush)) {
        sheet_paint(stage->canvas, sheet, frame, at, &brush);
    }
    for (int i = 0; i < pieces; i++) {
        const float along = ((float)i + 0.5F) / (float)pieces;
        at = stage_point(stage, rkt_add(flourish->position, rkt_scale(flourish->velocity, along)));
        if (thin_out(stage, clutter, at, sheet, &brush)) {
            sheet_paint_turned(stage->canvas, art_turning(stage->art, flourish->sprite), frame + i,
                               rkt_angle(flourish->velocity), at, &brush);
        }
    }
}

void effects_paint_flourishes(const struct effects *effects, const struct stage *stage,
                              bool friendly) {
    struct clutter clutter = {0};
    for (size_t i = 0; i < MAX_FLOURISHES; i++) {
        const struct particle *flourish =
            &effects->flourishes[newest_but(i, effects->flourishes_made, MAX_FLOURISHES)];
        if (flourish->life && stage_is_friend(stage, flourish->value) == friendly) {
            paint_flourish(stage, flourish, &clutter);
        }
    }
}

void effects_paint_sparks(const struct effects *effects, const struct stage *stage) {
    paint_puffs(effects, stage, false);
    for (int i = 0; i < MAX_EMBERS; i++) {
        const struct particle *ember = &effects->embers[i];
        const float done = progress(stage, ember);
        if (done < 1) {
            const struct point head = particle_point(stage, ember, 0);
            const struct point tail = particle_point(stage, ember, 1);
            const int size = done < 0.5F ? 2 : 1;
            image_fill(stage->canvas, (struct rect){tail.x, tail.y, 1, 1},
                       ember_colour(ember, done));
            image_fill(stage->canvas, (struct rect){head.x, head.y, size, size},
                       ember_colour(ember, done));
        }
    }
}

static bool overlaps_any(struct rect area, const struct rect *others, int count) {
    for (int i = 0; i < count; i++) {
        if (rect_overlaps(area, others[i])) {
            return true;
        }
    }
    return false;
}

/* An old one gives way to a new one, so that two are never read as one. */
void effects_paint_numbers(const struct effects *effects, const struct sprite_manager *manager,
                           const struct stage *stage) {
    struct rect written[MAX_NUMBERS];
    int count = 0;
    for (size_t i = 0; i < MAX_NUMBERS; i++) {
        const struct particle *number =
            &effects->numbers[newest_but(i, effects->numbers_made, MAX_NUMBERS)];
        const float done = progress(stage, number);
        if (done >= 1) {
            continue;
        }
        const struct line text = line_of("%d", number->value);
        const int width = font_width(&stage->art->font, text.text);
        const struct point top = particle_point(stage, number, 0);
        const struct rect area = name_tags_lift_off(
            manager, stage, (struct rect){top.x - width / 2, top.y, width, FONT_HEIGHT});
        if (!overlaps_any(area, written, count)) {
            written[count++] = (struct rect){area.x - 2, area.y + 3, width + 4, FONT_HEIGHT - 6};
            stage_write(stage, (struct point){area.x, area.y},
                        (struct pen){.colour = done < 0.12F ? WHITE : number->colour}, text.text);
        }
    }
}
