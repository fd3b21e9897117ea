/* What the built-in monsters have in common. Each goes round the same cycle: it walks, winds up so
 * that the player has warning, attacks, and rests. None of this is the engine's: a mod's monster is
 * free to do otherwise. */
#ifndef MONSTER_H
#define MONSTER_H

#include "content.h"

enum {
    HOSTILE_GLOW = 0xD02838, /* of every shot of theirs, as is a red rim */
    MOST_MONSTERS = 1000     /* at one time; the rest of a wave waits its turn */
};

enum stance {
    STANCE_WALKING,
    STANCE_WINDING_UP,
    STANCE_ATTACKING,
    STANCE_RECOVERING
};

struct monster {
    enum stance stance;
    float aim;
    float ready_at, found_way_at; /* ages */
    int attacks;                  /* that it has begun */
    int beat;                     /* of an attack that has several */
    rkt_id melee;
    uint32_t set_upon_at; /* a tick, kept on its prey; see monster_takes_turn */
};

struct prey {
    rkt_vec position;
    float distance, angle;
    rkt_id id;
};

/* Adds a kind, with the fields filled in that every walking monster needs. */
rkt_kind *monster_add(rkt_mod *mod, rkt_kind_def def);

static inline struct monster *monster_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

/* Begin a tick callback with this. It is true ten times a second while the monster is walking and
 * has prey, and then the monster has stopped and waits to be told what to do. */
bool monster_thinks(rkt_world *world, rkt_id id, struct prey *prey);

bool monster_is_ready(rkt_world *world, rkt_id id);
bool monster_can_see(rkt_world *world, rkt_id id, const struct prey *prey);

/* If there has been no way to its prey for some time, a portal fetches it. */
void monster_approach(rkt_world *world, rkt_id id, float pace);

/* It backs away from prey that is nearer than `least`, and approaches any that is beyond `most` or
 * out of sight. */
void monster_keep_distance(rkt_world *world, rkt_id id, const struct prey *prey, float least,
                           float most);

/* It stops, and ends any melee attack. With no sprite it has its usual one. */
void monster_take_stance(rkt_world *world, rkt_id id, enum stance stance, const char *sprite);

void monster_wind_up(rkt_world *world, rkt_id id, const char *sprite, float aim, float seconds,
                     rkt_entity_fn *attack);

/* It walks again, and is ready after about that long. */
void monster_rest(rkt_world *world, rkt_id id, float seconds);

/* Where its prey will be in that long, if it keeps going as it is. */
rkt_vec monster_foresee(rkt_world *world, rkt_id id, float seconds);

/* Aims at where a shot of that speed would meet its prey. `lead` is how much of the prey's movement
 * it allows for, from 0 to 1: without some, a wizard who walks in circles is never hit. */
void monster_aim(rkt_world *world, rkt_id id, float speed, float lead);

/* Fires that many shots, `gap` radians apart, about its aim. */
void monster_shoot(rkt_world *world, rkt_id id, const char *kind, int count, float gap);

/* True at most once in that many ticks for one victim, among all the monsters of one file. Without
 * it, a crowd that struck together would take a wizard's whole health in a moment. */
bool monster_takes_turn(rkt_world *world, rkt_id victim, uint32_t ticks);

/* Strikes its prey if that is within reach, and it is its turn. In a crowd this is far cheaper than
 * rkt_melee, whose box would touch every neighbour. */
void monster_bite(rkt_world *world, rkt_id id, float reach, float damage);

/* Rushes the way that it aims for that long, in that sprite, and then does `arrive`. */
void monster_rush(rkt_world *world, rkt_id id, const char *sprite, float speed, float seconds,
                  rkt_entity_fn *arrive);

/* Puts down something that is on the monster's side, but has neither its power nor its runes. */
rkt_id monster_place(rkt_world *world, rkt_id id, const char *kind, rkt_vec position);

/* Marks the floor where an attack is about to fall. */
void monster_mark(rkt_world *world, rkt_id id, rkt_vec position, float seconds);

/* Marks the way that it is about to rush, for as long as it will take to get to each mark. */
void monster_mark_line(rkt_world *world, rkt_id id, float length, float speed, float delay);

/* Its health as a multiple of its kind's. */
float monster_toughness(rkt_world *world, rkt_id id);

/* How much trouble one of that kind is, counted in imps: the number in its tag "threat:N", or else
 * a guess from its health. */
float monster_threat(rkt_world *world, const char *kind);
bool monster_has_threat(rkt_world *world, const char *kind); /* as a tag */

/* Its health bar and its marker, for this tick. */
void monster_show_boss(rkt_world *world, rkt_id boss);

/* ---- In portal.c ---- */

/* Floor that is well away from the wizards, but likely to be on screen. It may be nowhere. */
rkt_vec portal_find_spot(rkt_world *world);

/* Opens a portal, out of which the child then steps. With no parent it is on the monsters' side.
 * With a rune it is an elite, whose shots carry that rune too. */
void portal_summon(rkt_world *world, const rkt_child_def *child);

/* Opens a portal, and brings a monster to it. */
void portal_fetch(rkt_world *world, rkt_id id);

/* Fills `found` with the monsters' side's monsters, and with the portals that will bring more. */
int portal_roll_call(rkt_world *world, rkt_id found[MOST_MONSTERS]);

/* How many times more monsters there are, and how much tougher a boss is, than for one player. */
float portal_crowd(const rkt_world *world);

#endif
