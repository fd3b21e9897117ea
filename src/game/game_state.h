/* What is inside a game. The rules change it, and the bots read it. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "actor_lists.h"
#include "actors.h"
#include "faults.h"
#include "internals.h"
#include "inventory.h"
#include "mods.h"
#include "navigation.h"
#include "paths.h"
#include "spellbook.h"
#include "timers.h"
#include "volleys.h"

/* Where in a C mod the call that is being made comes from. */
struct call_site {
    const char *file; /* NULL if it isn't known */
    int line;
};

/* The side of a player that the rules keep to themselves. The rest is in the match record. */
struct player {
    struct command command;
    uint32_t pressed_at[RKT_SPELL + 1]; /* by button; zero while it is up */
    rkt_traits traits;
    rkt_id last_wizard; /* alive or dead, for the credit */

    kind_number weapons[MAX_WEAPONS]; /* by slot, as in the record */
    struct runes runes;
    kind_number sort; /* of wizard, or zero */
    struct spellbook spellbook;
    struct states states;
    struct past_volley volleys[REMEMBERED_WEAPONS]; /* by the weapon's number, wrapped round */

    struct {
        rkt_vec position;
        float radius; /* zero if there is none */
    } goal;

    struct { /* the offer in their record */
        rkt_choice_fn *fn;
        void *user;
        rkt_kind *owner;
        char names[RKT_MAX_CARDS][TEXT_BYTES];
        float worth[RKT_MAX_CARDS];
    } offer;
};

/* The way to the enemies of one side, for all of its monsters. */
struct hunt {
    struct flow_field field;
    ARRAY(rkt_id) prey;
    uint32_t listed_at, searched_at; /* ticks */
};

/* The way to one place, for all the monsters that are sent there. */
struct errand {
    struct flow_field field;
    int cell;
    uint32_t searched_at;
};

struct neighbour {
    float distance;
    const struct actor *actor;
};

/* An object of the arena, or a pool of lava or pit. */
struct known_object {
    rkt_object object;
    const struct arena_object *source; /* NULL for a pool */
};

enum {
    ERRAND_COUNT = 8,
    SIDE_COUNT = 2 + MAX_PLAYERS /* the monsters', nobody's, and at most one for each player */
};

struct game {
    struct scene scene;
    struct game_rules rules;

    kind_number mode_number;
    rkt_mode_def mode;
    bool mode_has_failed;
    bool rematch_wanted, round_wanted;
    bool mode_hears_of_kill, stage_is_untold; /* see announce_kill */
    bool wants_arena;
    bool has_redefined; /* until some mod has, there is no need to look for changes */
    bool is_blaming;    /* so the refusal that goes with a mistake isn't reported as well */
    int matches_finished;

    struct player players[MAX_PLAYERS]; /* as in the match record */
    uint32_t tickets_given;
    struct loadout loadout;
    kind_number everyones_sort;         /* of wizard, or zero */
    struct spellbook nobodys_spellbook; /* which nobody reads */
    struct summary_entry reports[MAX_REPORTS];
    int report_count;

    struct actor_pool actors;
    struct actor_lists lists;
    struct neighbour *neighbours; /* room for a query's heap; see queries.c */
    struct timers timers;
    rkt_box *solids; /* room for the answer of solids_in */
    struct walkways ways;
    struct hunt hunts[SIDE_COUNT];
    struct errand errands[ERRAND_COUNT];
    struct navigation navigation;       /* for mods; the bots have their own */
    ARRAY(struct known_object) objects; /* by class, and then in the map's order */
    ARRAY(const char *) classes;        /* the last answer of game_object_classes */
    char wanted_arena[TEXT_BYTES];

    struct catalogue catalogue;
    ARRAY(struct bytes) kept; /* the texts of definitions */
    struct {
        rkt_kind *wizard, *blast, *melee;
    } kinds;
    struct {
        rkt_name impact, expired, blast;
    } causes;
    rkt_name swap_sound;
    struct relay relays[LAYER_COUNT][LAYER_COUNT]; /* by layer, the lower first */
    struct narrowing narrowing;

    rkt_mod *mods; /* in the order that they were loaded, with the closed ones too */
    struct mod_data *mod_data;
    mod_data_read_fn *read_mod_data;
    void *mod_data_user;
    rkt_mod *own_mod;
    struct call_site call_site;
    const struct active_status *running_status;
    struct claims *claims; /* on the blow that runes are having their say in, or NULL */
    rkt_player
        acting_for; /* whose entity's callback is running, so that an effect is known as theirs */
    rkt_id toucher; /* whose touch callback is running: the trace's source for any healing */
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

/* Whether there is a match, even one that is over. In a lobby there is none. */
static inline bool game_has_started(const struct game *game) {
    return game->scene.match.number > 0 && game->scene.match.phase != MATCH_LOBBY;
}

/* Mods load before the arena does, and until then it is all wall. */
static inline const struct terrain *game_terrain(const struct game *game) {
    static const struct terrain NONE = {.tile_size = {16, 16}};
    return game->scene.arena->terrain.tiles ? &game->scene.arena->terrain : &NONE;
}

/* NULL for zero, and for one whose mod has gone. */
static inline rkt_kind *game_kind(const struct game *game, kind_number number) {
    return number < game->catalogue.by_number.count ? game->catalogue.by_number.items[number]
                                                    : NULL;
}

/* The number of the kind whose callback is running, whichever mod added it to a rune or a status.
 */
static inline kind_number game_running_kind(const struct game *game) {
    const rkt_kind *owner = world_running_owner(game->scene.world);
    return owner ? owner->number : 0;
}

/* The index of a player, or of the player whose entity this is; or NO_PLAYER. A mod knows a player
 * by their ticket, which is always smaller than any id. */
static inline int game_find_player(const struct game *game, rkt_player player) {
    if (player < RKT_MAX_ENTITIES) {
        return match_find_ticket(&game->scene.match, (uint32_t)player);
    }
    const struct actor *actor = actor_of(game->scene.world, player);
    return actor ? actor->origin.credit.player : NO_PLAYER;
}

/* Their sort of wizard. NULL if they have none, and for NO_PLAYER. */
static inline rkt_kind *player_sort(const struct game *game, int player) {
    return player == NO_PLAYER ? NULL : game_kind(game, game->players[player].sort);
}

static inline struct spellbook *spellbook_of(struct game *game, int player) {
    return player == NO_PLAYER ? &game->nobodys_spellbook : &game->players[player].spellbook;
}

static inline rkt_player game_ticket(const struct game *game, int player) {
    return player == NO_PLAYER ? 0 : game->scene.match.players[player].ticket;
}

/* A number from a definition, where zero is "left out" and RKT_ZERO is zero. */
static inline float given_or(float given, float otherwise) {
    if (given == RKT_ZERO) {
        return 0;
    }
    return given != 0 ? given : otherwise;
}

/* A position from a definition. */
static inline bool is_left_out(rkt_vec position) {
    return position.x == 0 && position.y == 0;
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
