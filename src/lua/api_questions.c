/* What a script can ask of the world: the other half of actions.h and world.h. */
#include "api.h"

enum {
    MOST_FOUND = 256
};

/* Its address is the registry's key for the table of every entity's state, by id. */
static const char STATES = 0;

static rkt_query query_at(lua_State *lua, int index) {
    rkt_query query = {0};
    record_read(lua, index, &QUERY_SHAPE, &query);
    caps_charge(lua, COST_OF_SEARCH);
    return query;
}

static int bind_find(lua_State *lua) {
    const int most = lua_isnoneornil(lua, 2) ? MOST_FOUND : value_integer(argument(lua, 2));
    if (most < 0 || most > MOST_FOUND) {
        return luaL_error(lua, "rkt.find can give from 0 to %d entities", MOST_FOUND);
    }
    const rkt_query query = query_at(lua, 1);
    rkt_id found[MOST_FOUND];
    const int count = rkt_find(script_world(lua), &query, found, most);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        value_push_id(lua, found[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int bind_nearest(lua_State *lua) {
    const rkt_query query = query_at(lua, 1);
    return value_push_id(lua, rkt_nearest(script_world(lua), &query));
}

static int bind_raycast(lua_State *lua) {
    const float angle = api_number(lua, 2);
    const rkt_query query = query_at(lua, 1);
    const rkt_ray ray = rkt_raycast(script_world(lua), &query, angle);
    return record_push_copy(lua, &RAY_SHAPE, &ray);
}

static int bind_has_status(lua_State *lua) {
    return value_push_boolean(lua,
                              rkt_has_status(script_world(lua), api_id(lua, 1), api_text(lua, 2)));
}

static int bind_owner(lua_State *lua) {
    return value_push_id(lua, rkt_owner(script_world(lua), api_id(lua, 1)));
}

static int bind_is_enemy(lua_State *lua) {
    return value_push_boolean(lua, rkt_is_enemy(script_world(lua), api_id(lua, 1), api_id(lua, 2)));
}

static int bind_kind_name(lua_State *lua) {
    return value_push_text(lua, rkt_kind_name(script_world(lua), api_id(lua, 1)));
}

static int bind_weapon_name(lua_State *lua) {
    return value_push_text(lua, rkt_weapon_name(script_world(lua), api_id(lua, 1)));
}

static int bind_layer_of(lua_State *lua) {
    return value_push_text(lua, LAYER_NAMES[rkt_layer_of(script_world(lua), api_id(lua, 1))]);
}

static int bind_health(lua_State *lua) {
    return value_push_number(lua, rkt_health(script_world(lua), api_id(lua, 1)));
}

static int bind_age(lua_State *lua) {
    return value_push_number(lua, rkt_age(script_world(lua), api_id(lua, 1)));
}

static int bind_level(lua_State *lua) {
    return value_push_integer(lua, rkt_level(script_world(lua), api_id(lua, 1)));
}

static int bind_tick(lua_State *lua) {
    return value_push_integer(lua, rkt_tick(script_world(lua)));
}

static int bind_random(lua_State *lua) {
    return value_push_number(lua, rkt_random(script_world(lua)));
}

static int bind_alive(lua_State *lua) {
    return value_push_boolean(lua, rkt_alive(script_world(lua), api_id(lua, 1)));
}

static int bind_exists(lua_State *lua) {
    return value_push_boolean(lua, rkt_exists(script_world(lua), api_id(lua, 1)));
}

static int bind_serial(lua_State *lua) {
    return value_push_integer(lua, (lua_Integer)rkt_serial(api_id(lua, 1)));
}

static int bind_position(lua_State *lua) {
    return value_push_vector(lua, rkt_position(script_world(lua), api_id(lua, 1)));
}

static int bind_velocity(lua_State *lua) {
    return value_push_vector(lua, rkt_velocity(script_world(lua), api_id(lua, 1)));
}

static int bind_facing(lua_State *lua) {
    return value_push_number(lua, rkt_facing(script_world(lua), api_id(lua, 1)));
}

static int bind_bounds(lua_State *lua) {
    const rkt_box box = rkt_bounds(script_world(lua), api_id(lua, 1));
    return record_push_copy(lua, &BOX_SHAPE, &box);
}

/* Where C has bytes, Lua has a table. A stale id gets one that nobody keeps. */
static int bind_state(lua_State *lua) {
    const rkt_id id = api_id(lua, 1);
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &STATES) == LUA_TNIL) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &STATES);
    }
    if (lua_rawgeti(lua, -1, (lua_Integer)id) == LUA_TNIL) {
        lua_newtable(lua);
        if (rkt_exists(script_world(lua), id)) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, -4, (lua_Integer)id);
        }
    }
    return 1;
}

void api_tidy_states(lua_State *lua) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &STATES) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            const lua_Integer id = lua_tointeger(lua, -2);
            if (!rkt_exists(script_world(lua), (rkt_id)id)) {
                lua_pushnil(lua);
                lua_rawseti(lua, -4, id);
            }
        }
    }
    lua_pop(lua, 1);
}

const luaL_Reg API_QUESTIONS[] = {
    {"find", bind_find},
    {"nearest", bind_nearest},
    {"raycast", bind_raycast},
    {"has_status", bind_has_status},
    {"owner", bind_owner},
    {"is_enemy", bind_is_enemy},
    {"kind_name", bind_kind_name},
    {"weapon_name", bind_weapon_name},
    {"layer_of", bind_layer_of},
    {"health", bind_health},
    {"age", bind_age},
    {"level", bind_level},
    {"tick", bind_tick},
    {"random", bind_random},
    {"alive", bind_alive},
    {"exists", bind_exists},
    {"serial", bind_serial},
    {"position", bind_position},
    {"velocity", bind_velocity},
    {"facing", bind_facing},
    {"bounds", bind_bounds},
    {"state", bind_state},
    {NULL, NULL},
};
