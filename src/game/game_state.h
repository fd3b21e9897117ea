/* What is inside a game. The rules change it, and the bots read it. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "actors.h"
#include "credit.h"
#include "fixtures.h"
#include "internals.h"
#include "inventory.h"
#include "mode.h"
#include "mods.h"
#include "statuses.h"
#include "storm.h"
#include "timers.h"
#include "waves.h"

/* Where in a C mod the call that is being made comes from. */
struct call_site {
    const char *file; /* NULL if it isn't known */
    int line;
};

struct game {
    struct scene scene;
    struct game_rules rules;
    const struct mode *mode;
    struct command commands[MAX_PLAYERS]; /* by player, as in the match record */
    uint32_t tickets_given;
    struct loadout loadout;
    bool rematch_wanted;
    int matches_finished;
    int draws_in_a_row; /* of rounds */
    struct storm storm;
    struct horde horde;
    struct wave wave;

    struct actor_pool actors;
    struct fixtures fixtures;
    struct timers timers;
    struct state_pool states;
    box_array solids; /* the props that stand in this tick */

    struct catalogue catalogue;
    struct {
        rkt_kind wizard, blast, barrel, crate, dummy, lava, pit, health, weapon_pickup, rune_pickup;
        rkt_kind melee, grave, teleporter, jump_pad;
    } kinds;
    struct {
        rkt_name impact, expired, blast, fire, fall, taken;
    } causes;
    rkt_name swap_sound;
    struct relay relays[RKT_MELEE + 1][RKT_MELEE + 1]; /* by layer, the lower first */

    rkt_mod *mods; /* oldest first, with the closed ones too */
    rkt_mod *own_mod;
    struct call_site call_site;
    const struct active_status *running_status;
    bool is_blaming; /* so the refusal that goes with a mistake isn't reported as well */
    int nesting;
    uint32_t printed_at;
    int lines_printed;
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

static inline int game_random_below(struct game *game, int count) {
    return (int)(rkt_random(game->scene.world) * (float)count) % count;
}

/* A number from a definition, where zero is "left out" and RKT_ZERO is zero. */
static inline float given_or(float given, float otherwise) {
    if (given == RKT_ZERO) {
        return 0;
    }
    return given != 0 ? given : otherwise;
}

/* Until game_resume, what runs or is registered belongs to `owner`; NULL is the game itself. */
static inline struct caller game_act_as(struct game *game, rkt_kind *owner) {
    struct callback_pool *pool = world_callbacks(game->scene.world);
    const struct caller outer = pool->running;
    pool->running = (struct caller){.owner = owner};
    return outer;
}

static inline void game_resume(struct game *game, struct caller outer) {
    world_callbacks(game->scene.world)->running = outer;
}

#endif
