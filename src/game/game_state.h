/* What is inside a game. The rules change it, and the bots read it. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "arsenal.h"
#include "fixtures.h"
#include "game.h"
#include "things.h"

/* The half of a player that the view has no use for. The other half is its player_record. */
struct player {
    struct command command;
    struct career career;
};

struct game {
    struct scene scene;
    struct game_rules rules;
    struct player players[MAX_PLAYERS];
    struct thing_pool things;
    struct fixtures fixtures;
    struct arsenal arsenal;
    struct callback_pool kind_callbacks;
    box_array solids; /* the props that stand in this tick */

    struct {
        struct kind wizard, blast, barrel, crate, health, lava, pit;
    } kinds;

    struct {
        rkt_name impact, expired, blast, fire, fall, taken;
    } causes;

    bool rematch_wanted;
    int matches_finished;
};

static inline struct game *game_of(const rkt_world *world) {
    return rkt_world_data(world);
}

static inline uint32_t game_now(const struct game *game) {
    return rkt_tick(game->scene.world);
}

static inline const struct terrain *game_terrain(const struct game *game) {
    return &game->scene.arena->terrain;
}

#endif
