/* Paints the particles that effects.c has made. */
#include "effects.h"

#include "figures.h"
#include "line.h"

enum {
    LONGEST_BEAM_PIECES = 128
};

/* A particle gets as far as its first speed would take it in this time. */
static const float DRAG_SECONDS = 0.2F;
static const float FLASH_STRENGTH = 2.2F;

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
    for (int i = 0; i < MAX_FLASHES; i++) {
        const struct particle *flash = &effects->flashes[i];
        const float left = 1 - progress(stage, flash);
        if (left > 0) {
            lights_add(lights, stage_point(stage, flash->position), (float)flash->value,
                       flash->colour, FLASH_STRENGTH * stage->flashes * left * left);
        }
    }
}

static void paint_puffs(const struct effects *effects, const struct stage *stage, bool smoke) {
    for (int i = 0; i < MAX_PUFFS; i++) {
        const struct particle *puff = &effects->puffs[i];
        const float done = progress(stage, puff);
        if (done < 1 && smoke == (puff->art == ART_SMOKE || puff->art == ART_PUFF)) {
            const struct sheet *sheet = &stage->art->own[puff->art];
            const struct robe robe = robe_of(&stage->scene->match, puff->value);
            const struct brush brush = {.robe = &robe,
                                        .fade = smoke ? (uint32_t)(70 + 110 * done) : 0,
                                        .dimming = stage_dimming(stage)};
            sheet_paint(stage->canvas, sheet, (int)(done * (float)sheet->frame_count),
                        particle_point(stage, puff, 0), &brush);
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

/* A beam is its sprite over and over, each copy on a different frame so that it crackles. */
static void paint_flourish(const struct stage *stage, const struct particle *flourish) {
    const struct sheet *sheet = stage->art->named[flourish->sprite];
    const int frame = stage_frame(stage, flourish->born);
    if (!sheet || frame >= sheet->frame_count) {
        return;
    }
    const float length = rkt_length(flourish->velocity);
    const int pieces =
        min_int((int)ceilf(length / (float)sheet->strip.height), LONGEST_BEAM_PIECES);
    const struct brush brush = {.dimming = stage_dimming(stage)};
    if (pieces == 0) {
        sheet_paint(stage->canvas, sheet, frame, stage_point(stage, flourish->position), &brush);
    }
    for (int i = 0; i < pieces; i++) {
        const rkt_vec middle = rkt_add(
            flourish->position, rkt_scale(flourish->velocity, ((float)i + 0.5F) / (float)pieces));
        sheet_paint_turned(stage->canvas, sheet, frame + i, rkt_angle(flourish->velocity),
                           stage_point(stage, middle), &brush);
    }
}

void effects_paint_sparks(const struct effects *effects, const struct stage *stage) {
    for (int i = 0; i < MAX_FLOURISHES; i++) {
        paint_flourish(stage, &effects->flourishes[i]);
    }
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

void effects_paint_numbers(const struct effects *effects, const struct sprite_manager *manager,
                           const struct stage *stage) {
    for (int i = 0; i < MAX_NUMBERS; i++) {
        const struct particle *number = &effects->numbers[i];
        const float done = progress(stage, number);
        if (done < 1) {
            const struct line text = line_of("%d", number->value);
            const int width = font_width(&stage->art->font, text.text);
            const struct point top = particle_point(stage, number, 0);
            const struct rect area = figures_lift_off_names(
                manager, stage, (struct rect){top.x - width / 2, top.y, width, FONT_HEIGHT});
            stage_write(stage, (struct point){area.x, area.y},
                        (struct pen){.colour = done < 0.12F ? WHITE : number->colour}, text.text);
        }
    }
}
