/* Moves everything, and then deals with what has run into what. */
#include "game.h"

#define LONGEST_SUBSTEP 5.0F /* pixels; a rocket is 8 long, so it can skip over nothing */

static void substep(struct game *game, float seconds) {
    world_move(&game->world, seconds);
    find_pairs_in_grid(&game->world, &game->overlaps);
    contacts_update(&game->contacts, &game->overlaps);
    for (int i = 0; i < game->contacts.begun.count; i++) {
        events_announce(&game->events, game->contacts.begun.items[i]);
    }
}

static int substeps_needed(const struct world *world) {
    float fastest = 0;
    for (int i = 0; i < world->count; i++) {
        if (world->entities[i].alive) {
            fastest = fmaxf(fastest, vec_length(world->entities[i].velocity));
        }
    }
    return 1 + (int)(fastest * TICK_SECONDS / LONGEST_SUBSTEP);
}

void game_step(struct game *game) {
    const int substeps = substeps_needed(&game->world);
    for (int i = 0; i < substeps; i++) {
        substep(game, TICK_SECONDS / (float)substeps);
    }
    world_free_the_dead(&game->world);
}
