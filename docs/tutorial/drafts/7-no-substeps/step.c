/* Moves everything, and then deals with what has run into what. */
#include "game.h"

void game_step(struct game *game) {
    world_move(&game->world, TICK_SECONDS);
    find_pairs(&game->world, &game->overlaps);
    contacts_update(&game->contacts, &game->overlaps);
    for (int i = 0; i < game->contacts.begun.count; i++) {
        events_announce(&game->events, game->contacts.begun.items[i]);
    }
    world_free_the_dead(&game->world);
}
