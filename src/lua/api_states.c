/* rkt.state, rkt.player_state and rkt.match_state. Where C has bytes, Lua has a table. */
#include "api.h"

/* Their addresses are keys in the registry. The first two lead to a table of states, by id. */
static const char ENTITIES = 0;
static const char PLAYERS = 0;
static const char MATCH = 0;

void states_open(lua_State *lua) {
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &ENTITIES);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &PLAYERS);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &MATCH);
}

/* Whatever has gone gets a table that nobody keeps. */
static int push_state(lua_State *lua, const void *states, rkt_id id, bool exists) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, states);
    if (lua_rawgeti(lua, -1, (lua_Integer)id) == LUA_TNIL) {
        lua_newtable(lua);
        if (exists) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, -4, (lua_Integer)id);
        }
    }
    return 1;
}

static int bind_state(lua_State *lua) {
    const rkt_id id = api_id(lua, 1);
    return push_state(lua, &ENTITIES, id, rkt_exists(script_world(lua), id));
}

/* A Lua mod has no other use for the match state that C gives it, and the engine zeroes that as
 * each match starts. So a flag there shows the very moment at which the tables must be emptied. */
static void watch_match(lua_State *lua) {
    struct lua_mod *script = script_of(lua);
    if (!script->has_seen_match) {
        script->has_seen_match = rkt_match_state(script->world);
        *script->has_seen_match = true;
    }
}

static int bind_player_state(lua_State *lua) {
    const rkt_player player = rkt_player_of(script_world(lua), value_player(argument(lua, 1)));
    watch_match(lua);
    return push_state(lua, &PLAYERS, player, player != 0);
}

/* It is always the same table, so a script may keep it in a local. */
static int bind_match_state(lua_State *lua) {
    watch_match(lua);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &MATCH);
    return 1;
}

/* Clearing a key allocates nothing and can't fail, so what follows needs no script_call. */

static void empty(lua_State *lua, const void *table) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, table);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        lua_pushnil(lua);
        lua_rawset(lua, -5);
    }
    lua_pop(lua, 1);
}

void states_follow_match(lua_State *lua) {
    bool *has_seen_match = script_of(lua)->has_seen_match;
    if (has_seen_match && !*has_seen_match) {
        *has_seen_match = true;
        empty(lua, &PLAYERS);
        empty(lua, &MATCH);
    }
}

static bool is_playing(const rkt_world *world, rkt_id player) {
    return rkt_player_of(world, player) != 0;
}

static void drop_those_gone(lua_State *lua, const void *states,
                            bool (*exists)(const rkt_world *world, rkt_id id)) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, states) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            const lua_Integer id = lua_tointeger(lua, -2);
            if (!exists(script_world(lua), (rkt_id)id)) {
                lua_pushnil(lua);
                lua_rawseti(lua, -4, id);
            }
        }
    }
    lua_pop(lua, 1);
}

void states_tidy(lua_State *lua) {
    drop_those_gone(lua, &ENTITIES, rkt_exists);
    drop_those_gone(lua, &PLAYERS, is_playing);
}

const luaL_Reg API_STATES[] = {
    {"state", bind_state},
    {"player_state", bind_player_state},
    {"match_state", bind_match_state},
    {NULL, NULL},
};
