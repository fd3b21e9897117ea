/* The global `rkt`. Each function is the C one of the same name, without its mod, world and user
 * arguments. Most are one line of types in api.c, and the rest are written out in the other parts.
 */
#ifndef API_H
#define API_H

#include "records.h"
#include "values.h"

extern const luaL_Reg API_CALLBACKS[];
extern const luaL_Reg API_ADAPTERS[];
extern const luaL_Reg API_STATES[];
extern const luaL_Reg API_OBJECTS[];
extern const luaL_Reg API_DATA[];
extern const luaL_Reg API_EXPORTS[];

void api_open(lua_State *lua);

/* The globals `print` and `require`. */
int api_print(lua_State *lua);
int api_require(lua_State *lua);

/* Makes the tables that hold the script's states. */
void states_open(lua_State *lua);

/* Call it before each callback. If a new match has started, it empties the states of the last. */
void states_follow_match(lua_State *lua);

/* Drops the states of entities and players that have gone. */
void states_tidy(lua_State *lua);

/* Pushes a copy of an object of the map. Returns 1. */
int object_push(lua_State *lua, const rkt_object *object);

/* The argument at an index. */

rkt_kind *api_kind(lua_State *lua, int index);
rkt_box api_box(lua_State *lua, int index);

static inline rkt_id api_id(lua_State *lua, int index) {
    return value_id(argument(lua, index));
}

static inline float api_number(lua_State *lua, int index) {
    return value_number(argument(lua, index));
}

static inline rkt_vec api_vector(lua_State *lua, int index) {
    return value_vector(argument(lua, index));
}

static inline const char *api_text(lua_State *lua, int index) {
    return value_text(argument(lua, index));
}

#endif
