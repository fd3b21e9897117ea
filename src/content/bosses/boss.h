/* What the bosses have in common. A boss is a table of phases, and a phase is a list of attacks. It
 * goes round the list, warning of each attack and resting after it, until it has lost that phase's
 * share of its health. None of this is the engine's: a mod's boss is free to do otherwise. */
#ifndef BOSS_H
#define BOSS_H

#include "monsters/monster.h"

enum {
    MOST_PHASES = 3,
    MOST_ATTACKS = 8 /* in one phase */
};

typedef void boss_fn(rkt_world *world, rkt_id boss);

/* A pose is the ending of a sprite's name: the lich's "cast" is "lich-cast". */
struct boss_attack {
    boss_fn *warn; /* may be NULL, if all that it makes is its own warning */
    const char *warning_pose, *sound;
    float warning_seconds;
    float lead_seconds; /* it aims at where its prey will be by then, if they keep going */

    boss_fn *strike;  /* runs on each beat; may be NULL, if the warning's marks do the rest */
    const char *pose; /* default: the warning's */
    int beats;
    float beat_seconds;

    float rest_seconds;
};

struct boss_phase {
    const char *sprite;
    const char *cry; /* shown as it begins, unless it is the first */
    float haste;     /* it walks and rests this many times as fast */
    boss_fn *begin;  /* may be NULL */
    const struct boss_attack *attacks[MOST_ATTACKS];
};

struct boss_def {
    rkt_kind_def kind;
    float near_enough; /* pixels from its prey, at which it stops walking */
    const char *roar;  /* the sound of a new phase */
    struct boss_phase phases[MOST_PHASES];
};

/* The rkt_state of a boss. */
struct boss {
    const struct boss_def *def;
    const struct boss_attack *attack;
    enum stance stance;
    int phase; /* from 0 */
    int turn;  /* how many attacks it has begun in this phase */
    int beat;
    float next_at;  /* an age */
    float aim;      /* taken as the warning began... */
    rkt_vec target; /* ...at this place */
};

/* The rkt_state of all that a boss makes. */
struct minion {
    rkt_id master;
    int number; /* for its kind to use as it likes */
};

static inline struct boss *boss_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

static inline struct minion *minion_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

/* Adds the kind and its poses. The definition must last as long as the game. */
rkt_kind *boss_add(rkt_mod *mod, struct boss_def *def);

/* These fill in what makes any boss's shot, or any mark on the floor, look like a danger. A mark
 * dies at the end of its lifetime, and strikes for its damage if its on-die callback says so. */
rkt_kind *boss_add_shot(rkt_mod *mod, rkt_kind_def def);
rkt_kind *boss_add_mark(rkt_mod *mod, rkt_kind_def def);

/* Makes something that will go when the boss does. Zero if the place is in a wall. */
rkt_id boss_spawn(rkt_world *world, rkt_id boss, const char *kind, rkt_vec position, float angle);
rkt_id boss_shoot(rkt_world *world, rkt_id boss, const char *kind, float angle);

/* Marks the floor for as long as the warning lasts. */
void boss_mark(rkt_world *world, rkt_id boss, float angle, float distance);

/* Puts one under each wizard. */
void boss_spawn_under_wizards(rkt_world *world, rkt_id boss, const char *kind);

/* How many of that kind the boss has. */
int boss_count(rkt_world *world, rkt_id boss, const char *kind);

/* Hurts the enemies who stand on a mark. */
void boss_strike_mark(rkt_world *world, rkt_id mark);

/* Breaks off its attack, and holds a pose for that long. */
void boss_stun(rkt_world *world, rkt_id boss, const char *pose, float seconds);

/* The place at that angle and distance from an entity. */
static inline rkt_vec beside(const rkt_world *world, rkt_id id, float angle, float distance) {
    return rkt_add(rkt_position(world, id), rkt_polar(angle, distance));
}

/* The angle of one of `count` evenly spread spokes. */
static inline float spoke(int index, int count) {
    return 2 * RKT_PI * (float)index / (float)count;
}

#endif
