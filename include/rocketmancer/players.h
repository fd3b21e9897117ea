/* Players, their wizards and what those carry.
 *
 * A wizard is an entity, and each respawn is a new one. The player lasts from joining to leaving,
 * and has the name, the team, the score, the weapons and the runes. */
#ifndef ROCKETMANCER_PLAYERS_H
#define ROCKETMANCER_PLAYERS_H

#include "hooks.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Zero is nobody. Wherever a player is wanted, the id of any entity of theirs will do. One who has
 * left is as harmless as a stale id. */
typedef rkt_id rkt_player;

enum {
    RKT_MAX_PLAYERS = 20,
    RKT_ENDLESS = -1 /* ammunition */
};

typedef enum rkt_team {
    RKT_NO_TEAM,
    RKT_BLUE,
    RKT_RED
} rkt_team;

typedef enum rkt_button {
    RKT_FIRE,
    RKT_SPELL /* the second button */
} rkt_button;

/* A wizard has pressed a button, is holding it, or has let it go. */
typedef struct rkt_press {
    rkt_world *world;
    rkt_id wizard;
    rkt_button button;
    rkt_phase phase;
    float seconds; /* that it has been held */
    /* May be changed: */
    bool fires;  /* the weapon in hand, if it has reloaded; true while RKT_FIRE is down */
    float power; /* of that volley; 1 */
    bool casts;  /* its spell, if that has recharged; true while RKT_SPELL is down */
} rkt_press;

/* What a wizard can do in this tick. Each is a multiple of the usual, and starts at 1. */
typedef struct rkt_traits {
    rkt_world *world;
    rkt_id wizard;
    /* May be changed: */
    float health; /* its most; the share of that which it has stays the same */
    float speed;
    float dash; /* how fast the dash comes back; at zero it never does */
    float fire_rate;
    float spell; /* how fast that comes back; at zero it can't be cast */
} rkt_traits;

/* A wizard has been given a weapon or a rune. */
typedef struct rkt_gift {
    rkt_world *world;
    rkt_player player;
    const char *item;
} rkt_gift;

/* A wizard or a monster has died in play. */
typedef struct rkt_kill_event {
    rkt_world *world;
    rkt_id id;
    rkt_player victim;  /* zero unless it was a wizard */
    rkt_player killer;  /* who gets the credit, as for a fall after a shove; never the victim */
    const char *weapon; /* that dealt the last blow, or "" */
    const char *cause;
    rkt_vec position;
    const char *by;  /* the monster behind that blow, or else its weapon, prop or hazard; or "" */
    rkt_id listener; /* for a rune or a sort of wizard: the wizard that is hearing of it */
    int chain;       /* 1, or if another death set off this one, such as a barrel's, one more */
} rkt_kill_event;

/* A page of a player's spellbook: what one rune has done in this match, or their whole build. */
typedef struct rkt_tally {
    float fired; /* how often the rune's callback has; for the build, its volleys */
    float damage;
    float hits, deaths; /* of the build's shots; zero for a rune */
    uint64_t reserved[2];
} rkt_tally;

typedef struct rkt_respawn_def {
    rkt_player player;
    rkt_vec position; /* default: a spawn point that is safe for them */
    float health;     /* a share of the most; default 1 */
    uint64_t reserved[4];
} rkt_respawn_def;

typedef void rkt_press_fn(rkt_press *press, void *user);
typedef void rkt_traits_fn(rkt_traits *traits, void *user);
typedef void rkt_gift_fn(const rkt_gift *gift, void *user);
typedef void rkt_kill_fn(const rkt_kill_event *kill, void *user);

/* You can register these on a weapon, a rune, the kind "wizard", a status, a sort of wizard or a
 * mode, and they run in that order. A weapon's run only while it is in hand. rkt_on_hurt runs when
 * the wizard is about to lose health, after every rkt_on_modify_damage. */
void rkt_on_press(rkt_kind *kind, rkt_press_fn *fn, void *user);
void rkt_on_traits(rkt_kind *kind, rkt_traits_fn *fn, void *user);
void rkt_on_dash(rkt_kind *kind, rkt_entity_fn *fn, void *user);
void rkt_on_cast(rkt_kind *kind, rkt_entity_fn *fn, void *user);
void rkt_on_gift(rkt_kind *kind, rkt_gift_fn *fn, void *user);
void rkt_on_hurt(rkt_kind *kind, rkt_modify_fn *fn, void *user);

/* Register these three on your mode, or on the kind "wizard" to have them run in every mode. The
 * first two are handed the player. rkt_on_join also runs at the start of a match, for everybody who
 * is there. They have no wizard yet, so give them weapons in rkt_on_spawn. rkt_on_kill also works
 * on a rune or a sort of wizard. There it runs for every kill, whoever made it, once for each
 * living wizard who has that rune or is of that sort. */
void rkt_on_join(rkt_kind *kind, rkt_entity_fn *fn, void *user);
void rkt_on_leave(rkt_kind *kind, rkt_entity_fn *fn, void *user);
void rkt_on_kill(rkt_kind *kind, rkt_kill_fn *fn, void *user);

/* Fills `found` with up to `most` players, in the order that they joined, and returns how many. */
int rkt_players(const rkt_world *world, rkt_player *found, int most);

rkt_player rkt_player_of(const rkt_world *world, rkt_id id);
rkt_id rkt_wizard_of(const rkt_world *world, rkt_player player); /* zero while they are dead */
const char *rkt_player_name(const rkt_world *world, rkt_player player); /* until the tick ends */
rkt_team rkt_team_of(const rkt_world *world, rkt_player player);
bool rkt_is_bot(const rkt_world *world, rkt_player player);

/* The name of their sort of wizard, or "". A change shows at once, but they don't get the new
 * sort's starting weapon. */
const char *rkt_wizard_sort(const rkt_world *world, rkt_player player);
void rkt_set_wizard_sort(rkt_world *world, rkt_player player, const char *name);

/* The weapon that they spawn with one load of, or "". */
const char *rkt_starting_weapon(rkt_world *world, rkt_player player);

/* A player is their own ally, and so are teammates, and everybody in a cooperative mode. */
bool rkt_are_allies(const rkt_world *world, rkt_player a, rkt_player b);

/* Points go to the player's team as well. No score falls below zero. */
int rkt_score(const rkt_world *world, rkt_player player);
int rkt_team_score(const rkt_world *world, rkt_team team);
void rkt_add_score(rkt_world *world, rkt_player player, int points);

/* Like rkt_state, but it lasts until they leave or the next match starts. */
void *rkt_player_state(rkt_world *world, rkt_player player);

/* Gives a wizard to a player who has none. */
rkt_id rkt_spawn_wizard(rkt_world *world, const rkt_respawn_def *def);

/* Gives an item as a pickup would. A weapon comes with one load of ammunition, and goes in their
 * hand. A rune goes up a level. False if they can carry no more of it. */
bool rkt_give(rkt_world *world, rkt_player player, const char *item);

/* A weapon's ammunition, or a rune's level. Zero is none, so setting that takes it away. A weapon
 * that they didn't have goes in hand. */
int rkt_carried(rkt_world *world, rkt_player player, const char *item);
void rkt_set_carried(rkt_world *world, rkt_player player, const char *item, int count);

/* The page of a rune, or with NULL that of the whole build. The game keeps the counts, so set them
 * only to bring back a saved game. */
rkt_tally rkt_spellbook(rkt_world *world, rkt_player player, const char *rune);
void rkt_set_spellbook(rkt_world *world, rkt_player player, const char *rune, rkt_tally tally);

bool rkt_is_dashing(const rkt_world *world, rkt_id wizard);

/* Throws a wizard in an arc, over lava, pits and props. Only a wall can turn it aside. */
void rkt_leap(rkt_world *world, rkt_id wizard, rkt_vec to);

/* Sends a player's bot to stand within `radius` of a place, and fight from there. It holds until
 * the next call, round or arena, and a radius of zero cancels it. A person isn't affected. */
void rkt_set_goal(rkt_world *world, rkt_player player, rkt_vec position, float radius);

#ifdef __cplusplus
}
#endif
#endif
