/* The global `rkt`. Each function is the C one of the same name, without its mod, world and user
 * arguments, and each api_*.c file binds one part of the C headers. */
#ifndef API_H
#define API_H

#include "records.h"
#include "values.h"

/* What a call into the engine is charged, in instructions. */
enum {
    COST_OF_ACTION = 20,
    COST_OF_SEARCH = 100,
    COST_OF_LINE = 1000
};

extern const luaL_Reg API_DEFINITIONS[];
extern const luaL_Reg API_CALLBACKS[];
extern const luaL_Reg API_ACTIONS[];
extern const luaL_Reg API_QUESTIONS[];
extern const luaL_Reg API_GEOMETRY[];

void api_open(lua_State *lua);

/* Drops the rkt.state tables of entities that have gone. */
void api_tidy_states(lua_State *lua);

rkt_kind *api_kind(lua_State *lua, int index);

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
