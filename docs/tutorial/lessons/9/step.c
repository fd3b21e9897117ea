/* Moves everything, and then deals with what has run into what. */
#include "game.h"

static void announce(struct game *game, const struct pairs *pairs, enum phase phase) {
    for (int i = 0; i < pairs->count; i++) {
        const struct pair pair = pairs->items[i];
        if (phase == END || (pair.a->alive && pair.b->alive)) {
            events_announce(&game->events, pair, phase);
        } else if (phase == BEGIN) {
            contacts_forget(&game->contacts, pair);
        }
    }
}

void game_step(struct game *game) {
    world_move(&game->world, TICK_SECONDS);
    find_pairs_in_grid(&game->world, &game->overlaps);
    add_swept_pairs(&game->world, &game->overlaps);
    sort_pairs(&game->overlaps);
    contacts_update(&game->contacts, &game->overlaps);
    announce(game, &game->contacts.ended, END);
    announce(game, &game->contacts.begun, BEGIN);
    announce(game, &game->contacts.stayed, STAY);
    world_crash_into_walls(&game->world);
    while (contacts_end_the_dead(&game->contacts)) {
        announce(game, &game->contacts.ended, END);
    }
    world_free_the_dead(&game->world);
}
