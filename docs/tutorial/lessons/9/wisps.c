/* A cloud of harmless wisps, which drift in circles and pop when a rocket meets them. */
#include "game.h"

#define WISP_SPEED 20.0F /* pixels a second */
#define WISP_TURN 0.03F  /* radians a tick */

/* The same scattered numbers, from 0 up to 1, on every run and every machine. */
static float scatter(unsigned *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return (float)(*seed >> 16) / 65536;
}

static void pop(struct entity *rocket, struct entity *wisp, void *user) {
    (void)rocket;
    (void)user;
    world_kill(wisp);
}

void wisps_start(struct game *game, int count) {
    events_on(&game->events, "rocket-wisp", pop, NULL);
    events_on(&game->events, "lance-wisp", pop, NULL);
    unsigned seed = 1;
    while (count > 0) {
        const float x = scatter(&seed) * SCREEN_WIDTH;
        const float y = scatter(&seed) * SCREEN_HEIGHT;
        if (!arena_blocks((struct box){{x, y}, {WISP.size, WISP.size}})) {
            world_spawn(&game->world, &WISP, vec(x, y))->velocity = vec_polar(x, WISP_SPEED);
            count--;
        }
    }
}

void wisps_tick(struct game *game) {
    for (int i = 0; i < game->world.count; i++) {
        struct entity *entity = &game->world.entities[i];
        if (entity->alive && entity->kind == &WISP) {
            entity->velocity = vec_polar(vec_angle(entity->velocity) + WISP_TURN, WISP_SPEED);
        }
    }
}
