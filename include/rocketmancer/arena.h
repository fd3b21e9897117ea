/* The arena: its ground, and the objects that its author has placed.
 *
 * To the game an object is only a class, a shape and some properties. It becomes a barrel because
 * something is listening for that class. */
#ifndef ROCKETMANCER_ARENA_H
#define ROCKETMANCER_ARENA_H

#include "hooks.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum rkt_ground {
    RKT_FLOOR,
    RKT_SOLID, /* a wall, or beyond the edge */
    RKT_LAVA,
    RKT_PIT
} rkt_ground;

/* An object of the map. It lasts until the arena is next laid out, for a new match, round or arena,
 * so a timer may keep hold of it. */
typedef struct rkt_object {
    rkt_world *world;
    const char *type; /* its class, in lower case, with - for each space or _ */
    const char *name;
    int number; /* among those of its class, from 0 */
    rkt_vec
        position; /* its centre; but a polygon or polyline is at its first corner, as in Tiled */
    rkt_box bounds;
    /* The position of the object that its "to" property names, or else of another object of the
     * same class and name. Without either, (0, 0). */
    rkt_vec target;
    const rkt_vec *outline; /* the corners of a polygon, polyline or rectangle */
    int corners;
    void *user; /* as given to rkt_on_object */
} rkt_object;

typedef void rkt_object_fn(rkt_object *object, void *user);

/* Calls back with each object of that class, every time that the arena is laid out. Each pool of
 * lava or pit is among them, as a box of the class "lava" or "pit". An object of any other class
 * whose centre is in a wall is left out, with a warning. */
bool rkt_on_object(rkt_mod *mod, const char *type, rkt_object_fn *fn, void *user);

/* The object of that class with that number, from 0. NULL if there aren't that many. The spawn
 * points are the class "spawn". */
const rkt_object *rkt_find_object(rkt_world *world, const char *type, int number);

/* One of the object's custom properties, as text whatever its type in Tiled, and "" if it has none
 * of that name. */
const char *rkt_property(const rkt_object *object, const char *name);

/* Tells the map's author what is wrong with an object, with its file and line. */
void rkt_warn_of_object(const rkt_object *object, const char *text);

rkt_vec rkt_arena_size(const rkt_world *world);
rkt_vec rkt_tile_size(const rkt_world *world);
rkt_ground rkt_ground_at(const rkt_world *world, rkt_vec position);

/* Whether something this wide could fly from one point to the other without hitting a wall. */
bool rkt_is_clear(rkt_world *world, rkt_vec from, rkt_vec to, float width);

/* A spot where a wizard fits between the walls: the point itself, or else one close by. (0, 0) if
 * there is none. */
rkt_vec rkt_find_space(const rkt_world *world, rkt_vec position);

/* About how far a bot would go from one point to the other: round walls, lava and pits, through
 * props, and by any shortcut. RKT_MAX_DISTANCE if a search of 4,000 tiles finds no way. */
float rkt_walking_distance(rkt_world *world, rkt_vec from, rkt_vec to);

/* A spawn point that is far from that player's enemies, and near their friends. */
rkt_vec rkt_safe_spawn_point(rkt_world *world, rkt_id player);

/* Tells the bots' pathfinding that touching this entity sends a wizard to `to`. Set `leaps` if it
 * does so by rkt_leap, like a jump pad, and not at once, like a teleporter. */
void rkt_add_shortcut(rkt_world *world, rkt_id id, rkt_vec to, bool leaps);

/* Before the next tick the match moves to the arena of that name, which is laid out afresh. Scores
 * and what the players carry go with them. After four moves in quick succession there is at most
 * one a second. */
void rkt_change_arena(rkt_world *world, const char *name);

#ifdef __cplusplus
}
#endif
#endif
