/* What a mod adds as it loads: mod.h. */
#include "api.h"

static const char KIND[] = "kind";

static int push_kind(lua_State *lua, rkt_kind *kind) {
    *(rkt_kind **)lua_newuserdatauv(lua, sizeof(rkt_kind *), 0) = kind;
    script_new_metatable(lua, KIND, (const luaL_Reg[]){{NULL, NULL}});
    lua_setmetatable(lua, -2);
    return 1;
}

/* One that failed to be added holds NULL. The engine has said why, and lets it pass. */
rkt_kind *api_kind(lua_State *lua, int index) {
    rkt_kind *const *kind = luaL_testudata(lua, index, KIND);
    if (!kind) {
        value_refuse(argument(lua, index),
                     "a kind, from rkt.add_weapon, rkt.find_kind or the like");
        return NULL;
    }
    return *kind;
}

static int bind_add_weapon(lua_State *lua) {
    rkt_weapon_def def = {0};
    record_read(lua, 1, &KIND_SHAPE, &def);
    return push_kind(lua, rkt_add_weapon(script_of(lua)->mod, &def));
}

static int bind_add_rune(lua_State *lua) {
    rkt_rune_def def = {0};
    record_read(lua, 1, &RUNE_SHAPE, &def);
    return push_kind(lua, rkt_add_rune(script_of(lua)->mod, &def));
}

static int bind_add_status(lua_State *lua) {
    rkt_status_def def = {0};
    record_read(lua, 1, &STATUS_SHAPE, &def);
    return push_kind(lua, rkt_add_status(script_of(lua)->mod, &def));
}

static int bind_add_kind(lua_State *lua) {
    rkt_kind_def def = {0};
    record_read(lua, 1, &KIND_SHAPE, &def);
    return push_kind(lua, rkt_add_kind(script_of(lua)->mod, &def));
}

static int bind_find_kind(lua_State *lua) {
    return push_kind(lua, rkt_find_kind(script_of(lua)->mod, api_text(lua, 1)));
}

static int bind_add_death(lua_State *lua) {
    rkt_death_def def = {0};
    record_read(lua, 1, &DEATH_DEF_SHAPE, &def);
    return value_push_boolean(lua, rkt_add_death(script_of(lua)->mod, &def));
}

static int bind_add_sprite(lua_State *lua) {
    return value_push_boolean(lua, rkt_add_sprite(script_of(lua)->mod, api_text(lua, 1)));
}

static int bind_add_sound(lua_State *lua) {
    return value_push_boolean(lua, rkt_add_sound(script_of(lua)->mod, api_text(lua, 1)));
}

static int bind_add_event(lua_State *lua) {
    const char *name = api_text(lua, 1);
    const rkt_layer a = (rkt_layer)value_choice(argument(lua, 2), LAYER_NAMES);
    const rkt_layer b = (rkt_layer)value_choice(argument(lua, 3), LAYER_NAMES);
    return value_push_boolean(lua, rkt_add_event(script_of(lua)->mod, name, a, b));
}

const luaL_Reg API_DEFINITIONS[] = {
    {"add_weapon", bind_add_weapon}, {"add_rune", bind_add_rune},
    {"add_status", bind_add_status}, {"add_kind", bind_add_kind},
    {"find_kind", bind_find_kind},   {"add_death", bind_add_death},
    {"add_sprite", bind_add_sprite}, {"add_sound", bind_add_sound},
    {"add_event", bind_add_event},   {NULL, NULL},
};
