/* What the built-in runes share.
 *
 * A shot carries every rune but the one that made it, so runes ride on each other's shots, and a
 * build could multiply itself without end. Three rules keep it within bounds:
 *
 *   1. A rune that makes things has a pace, for each player. Paces add up, and never multiply.
 *   2. A rune may deal damage from on-hit, but never from on-damaged or on-hurt. Damage is not a
 *      hit, so two runes can't call each other back and forth.
 *   3. There are three statuses between them: burning, chilled and cursed. */
#ifndef RUNE_H
#define RUNE_H

#include "content.h"

/* The colours of their light. */
enum {
    FIRE_GLOW = 0xFF9040,
    ICE_GLOW = 0x70C0FF,
    GOLD_GLOW = 0xFFE080,
    BLOOD_GLOW = 0xD03030,
    SPIRIT_GLOW = 0xB060F0
};

/* Adds a rune that spares its wizard. Its pictures are icon-NAME and card-NAME. */
rkt_kind *rune_add(rkt_mod *mod, rkt_rune_def def);

/* Adds a kind of shot that nobody aims. It harms only enemies, and so sets off no barrel. */
rkt_kind *rune_add_shot(rkt_mod *mod, const rkt_kind_def *def);

/* One of that kind that is the monsters' wears the sprite NAME-hostile, which has a red rim. */
void rune_add_hostile_look(rkt_mod *mod, rkt_kind *kind, const char *name);

/* The running rune's level on that shot, wizard or monster, for multiplying by. */
static inline float rune_level_on(const rkt_world *world, rkt_id id) {
    return (float)rkt_level(world, id);
}

/* ---- Pace ---- */

/* The match's time in seconds, which unlike an entity's age carries on from room to room. */
static inline float rune_clock(const rkt_world *world) {
    return (float)rkt_tick(world) / 60;
}

/* A cooldown: true if the running rune is ready for the player of `id`, and then it must rest. */
bool rune_is_ready(rkt_world *world, rkt_id id, float rest_seconds);

/* A rate limit: true so many times a second, and a second's worth may come at once. */
bool rune_keeps_pace(rkt_world *world, rkt_id id, float per_second);

/* The seconds between two volleys of the weapon behind it. Damage that is multiplied by this is the
 * same each second for a quick weapon as for a slow one. */
float rune_reload(rkt_world *world, rkt_id id);

/* Whether it is a weapon's own shot, and not a bomblet, a shard or a patch of fire. */
bool is_weapons_shot(rkt_world *world, rkt_id id);

/* The same, but true of only so many in the time that the weapon takes to reload. */
bool rune_takes_shot(rkt_world *world, rkt_id id, float per_reload);

/* ---- Questions ---- */

bool is_flying_shot(const rkt_world *world, rkt_id id);

/* Whether it is a monster with a rune, or the shot of one, rather than a mark on the floor. */
bool is_elite_or_its_shot(const rkt_world *world, rkt_id id);

bool is_listeners_kill(const rkt_kill_event *kill);

/* From the first toward the second. */
float angle_between(const rkt_world *world, rkt_id from, rkt_id to);

/* ---- Actions ---- */

/* Unlike a blast it is over at once, and touches only the enemies of its source. */
struct burst {
    rkt_id source;
    rkt_vec position; /* default: the source's */
    float radius;
    float damage;
    float shove;
    const char *cause;
    const char *status; /* which they suffer for `seconds` */
    float seconds;
};

void rune_burst(rkt_world *world, const struct burst *burst);

/* Spawns so many of that child, evenly round a circle that starts at its angle. */
void rune_ring(rkt_world *world, rkt_child_def child, int count);

/* Plays a sprite once where that entity is. The sprite may be NULL, or the glow zero. */
void rune_flash(rkt_world *world, rkt_id id, const char *sprite, uint32_t glow);

#endif
