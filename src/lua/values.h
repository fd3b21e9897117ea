/* Single values on their way between Lua and C.
 *
 * Nothing is coerced: "5" is not a number and 0 is not false. A reader that is given the wrong
 * thing raises an error that names the field, or else the argument. */
#ifndef VALUES_H
#define VALUES_H

#include "script.h"

/* Where a value is on Lua's stack, and what to call it in a message. */
struct slot {
    lua_State *lua;
    int index;
    const char *field; /* NULL for an argument */
};

static inline struct slot argument(lua_State *lua, int index) {
    return (struct slot){lua, index, NULL};
}

/* The names of each enum, in the order of its values, and then NULL. */
extern const char *const LAYER_WORDS[];
extern const char *const HINT_WORDS[];
extern const char *const POSE_WORDS[];
extern const char *const PHASE_WORDS[];
extern const char *const END_REASON_WORDS[];
extern const char *const SORT_WORDS[];
extern const char *const SIDE_WORDS[];
extern const char *const TEAM_WORDS[];
extern const char *const BUTTON_WORDS[];
extern const char *const SIDES_WORDS[];
extern const char *const STAGE_WORDS[];
extern const char *const HUD_TYPE_WORDS[];
extern const char *const GROUND_WORDS[];

/* Raises "... must be `wanted`, not ...". */
int value_refuse(struct slot slot, const char *wanted);

/* Refuses NaN, infinity and anything past RKT_MAX_DISTANCE, so the engine never sees them. */
float value_number(struct slot slot);
float value_defaulted(struct slot slot); /* zero is RKT_ZERO, since C's zero is Lua's nil */
int value_integer(struct slot slot);
bool value_boolean(struct slot slot);
rkt_id value_id(struct slot slot);         /* nil is zero */
rkt_player value_player(struct slot slot); /* likewise */
int value_choice(struct slot slot, const char *const *names);
unsigned value_layers(struct slot slot); /* a list of names, as RKT_LAYER_BITs */

/* These last while the value is on the stack. The world keeps every cause for good, so the second
 * also limits how many a script can make up. */
const char *value_text(struct slot slot);
const char *value_cause(struct slot slot);

/* These return 1, for a bound function to return in turn. */
int value_push_id(lua_State *lua, rkt_id id);
int value_push_number(lua_State *lua, float number);
int value_push_integer(lua_State *lua, lua_Integer integer);
int value_push_boolean(lua_State *lua, bool truth);
int value_push_text(lua_State *lua, const char *text);

/* Vectors in Lua: objects with `x` and `y`, and the operators + - * / and ==. Wherever one is
 * wanted, a plain table {x = 1, y = 2} will do as well. */

void vectors_open(lua_State *lua);

bool value_is_vector(struct slot slot); /* and not a plain table */
rkt_vec value_vector(struct slot slot);
int value_push_vector(lua_State *lua, rkt_vec vector);
int value_push_place(lua_State *lua, rkt_vec place); /* C's (0, 0) for nowhere is nil */

/* For the field of an event. `hit.direction.x = 0` would change only a copy, and be lost without a
 * word, so this sort refuses it. */
int value_push_fixed_vector(lua_State *lua, rkt_vec vector);

#endif
