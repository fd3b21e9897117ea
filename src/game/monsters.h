/* What the file of each breed is written with: looking round, walking, and attacking.
 *
 * A breed's tick callback decides when to attack, and timers (rkt_after) then carry the monster
 * from one stance to the next. horde.h brings monsters in, and throng.h moves them. */
#ifndef MONSTERS_H
#define MONSTERS_H

#include "actors.h"

/* What a monster knows of the nearest wizard. */
struct prey {
    rkt_vec position;
    float angle, distance;
};

/* Adds the marks that all breeds lay. */
void monsters_install(struct game *game);

static inline struct monster *monster_of(const rkt_world *world, rkt_id id) {
    return &actor_of(world, id)->monster;
}

/* Monsters take turns to think. True if this one's has come, it is walking, and there is prey. */
bool monster_thinks(rkt_world *world, rkt_id id, struct prey *prey);

bool monster_is_ready(const rkt_world *world, rkt_id id);

/* Whether it could shoot, or run, straight at its prey. */
bool monster_can_see(const rkt_world *world, rkt_id id, const struct prey *prey);
bool monster_can_rush(const rkt_world *world, rkt_id id, const struct prey *prey);

/* Sets it walking toward the wizards. One that has long had no way there takes a portal. */
void monster_approach(rkt_world *world, rkt_id id, const struct prey *prey);

/* It stops, and is seen and heard to take that stance. */
void monster_take_stance(rkt_world *world, rkt_id id, enum stance stance);

/* Begins an attack along `aim`, which `attack` is to carry out after the wind-up. */
void monster_wind_up(rkt_world *world, rkt_id id, float aim, float seconds, rkt_entity_fn *attack);

/* Back to walking, with no attack for about this long. */
void monster_rest(rkt_world *world, rkt_id id, float seconds);

/* It rushes along its aim, and hits whomever it meets until it takes another stance. */
void monster_rush(rkt_world *world, float speed, rkt_melee_def attack);

/* Lays a warning on the floor for a time. */
void monster_mark(rkt_world *world, rkt_id id, rkt_vec position, float seconds);

/* The sound must have been listed with scene_sound. */
void monster_sound(rkt_world *world, rkt_id id, const char *sound);

#endif
