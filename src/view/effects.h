/* Sparks, smoke, flashes, scorch marks and damage numbers: what cues turn into on screen.
 *
 * Each sort lives in a ring, where a new one takes the place of the oldest. So however wild the
 * match gets, effects need no allocation and cost no more than a fixed amount. They also thin out
 * as they pile up, so that the fight can be seen through them. */
#ifndef EFFECTS_H
#define EFFECTS_H

#include "lights.h"
#include "random.h"
#include "sprite_manager.h"

enum {
    MAX_EMBERS = 768,
    MAX_PUFFS = 384,
    MAX_FLASHES = 24,
    MAX_SCORCHES = 96,
    MAX_NUMBERS = 48,
    MAX_FLOURISHES = 96
};

/* A life of zero, which is how they all start out, means that there is nothing to paint. */
struct particle {
    rkt_vec position;
    rkt_vec velocity; /* at birth; the air slows it */
    uint32_t born;
    uint32_t life; /* ticks */
    uint32_t colour;
    int value; /* the radius of a flash, a number itself, or whose a puff or a flourish is */
    enum art_id art;
    rkt_name sprite; /* of a flourish, whose velocity is instead the length of its beam */
};

struct effects {
    struct scene *scene;
    const struct viewers *viewers;
    float embers_wanted; /* lately */
    struct random_stream random;
    uint32_t match_number;
    rkt_name smoky_trail; /* the one trail that leaves smoke behind it */
    struct particle embers[MAX_EMBERS];
    struct particle puffs[MAX_PUFFS];
    struct particle flashes[MAX_FLASHES];
    struct particle scorches[MAX_SCORCHES];
    struct particle numbers[MAX_NUMBERS];
    struct particle flourishes[MAX_FLOURISHES]; /* what rkt_effect asks for */
    size_t embers_made, puffs_made, flashes_made, scorches_made, numbers_made, flourishes_made;
};

void effects_start(struct effects *effects, struct scene *scene, const struct viewers *viewers);
void effects_stop(struct effects *effects);
void effects_forget(struct effects *effects);

/* Call after each tick, for the smoke that shots leave behind. */
void effects_update(struct effects *effects, const struct sprite_manager *manager);

/* From the floor upward. */
void effects_paint_ground(const struct effects *effects, const struct stage *stage,
                          struct lights *lights);
void effects_paint_smoke(const struct effects *effects, const struct stage *stage);
void effects_paint_flourishes(const struct effects *effects, const struct stage *stage,
                              bool friendly);
void effects_paint_sparks(const struct effects *effects, const struct stage *stage);
void effects_paint_numbers(const struct effects *effects, const struct sprite_manager *manager,
                           const struct stage *stage);

#endif
