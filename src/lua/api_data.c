/* rkt.setting, rkt.save and rkt.saved. Where C has a number or a text, Lua has any plain value. */
#include "api.h"
#include "mod_data.h"

static const char *const KEYS[] = {"name", "title",   "description", "default_value", "min", "max",
                                   "step", "choices", NULL};

/* Lua tells 3 from 3.0 when it prints them, and a store doesn't. */
static int push_number(lua_State *lua, double number) {
    if (number == floor(number)) {
        lua_pushinteger(lua, (lua_Integer)number);
    } else {
        lua_pushnumber(lua, number);
    }
    return 1;
}

/* ---- Settings ---- */

/* The field is left on the stack, so its text lasts. */
static struct slot field(lua_State *lua, const char *name) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_pushstring(lua, name);
    lua_rawget(lua, 1);
    return (struct slot){lua, lua_gettop(lua), name};
}

static bool is_nil(struct slot slot) {
    return lua_isnil(slot.lua, slot.index);
}

static const char *text_or_null(struct slot slot) {
    return is_nil(slot) ? NULL : value_text(slot);
}

/* With all of its digits, so that 0.1 comes back as 0.1. */
static double number_or(struct slot slot, double otherwise) {
    if (is_nil(slot)) {
        return otherwise;
    }
    value_number(slot);
    return lua_tonumber(slot.lua, slot.index);
}

/* It reads one too many, if there are, for the engine to refuse. */
static void read_choices(struct slot list, const char *choices[MAX_SETTING_CHOICES + 2]) {
    lua_State *lua = list.lua;
    if (!lua_istable(lua, list.index)) {
        value_refuse(list, "a list of strings");
    }
    for (int i = 0; i <= MAX_SETTING_CHOICES; i++) {
        luaL_checkstack(lua, LUA_MINSTACK, NULL);
        lua_rawgeti(lua, list.index, i + 1);
        choices[i] = text_or_null((struct slot){lua, lua_gettop(lua), "choices"});
    }
}

static int bind_setting(lua_State *lua) {
    caps_charge(lua, COST_OF_SEARCH);
    if (!lua_istable(lua, 1)) {
        value_refuse(argument(lua, 1), "a table");
    }
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        value_choice((struct slot){lua, lua_gettop(lua) - 1, "key"}, KEYS);
    }
    rkt_setting_def def = {.name = value_text(field(lua, "name")),
                           .title = text_or_null(field(lua, "title")),
                           .description = text_or_null(field(lua, "description")),
                           .min = number_or(field(lua, "min"), 0),
                           .max = number_or(field(lua, "max"), 0),
                           .step = number_or(field(lua, "step"), 0)};
    const struct slot initial = field(lua, "default_value");
    const struct slot list = field(lua, "choices");
    rkt_mod *mod = script_of(lua)->mod;
    if (!is_nil(list)) {
        const char *choices[MAX_SETTING_CHOICES + 2] = {0};
        read_choices(list, choices);
        def.choices = choices;
        def.default_value = is_nil(initial) ? 0 : value_choice(initial, choices);
        return value_push_text(lua, choices[(int)rkt_setting(mod, &def)]);
    }
    if (def.min != 0 || def.max != 0 || def.step != 0) {
        def.default_value = number_or(initial, def.min);
        return push_number(lua, rkt_setting(mod, &def));
    }
    if (!is_nil(initial) && !lua_isboolean(lua, initial.index)) {
        value_refuse(initial, "true or false, unless there are \"choices\" or a \"max\"");
    }
    def.default_value = lua_toboolean(lua, initial.index);
    return value_push_boolean(lua, rkt_setting(mod, &def) != 0);
}

/* ---- Saved data ---- */

static struct stored stored_of(struct slot slot) {
    switch (lua_type(slot.lua, slot.index)) {
    case LUA_TBOOLEAN:
        return (struct stored){.type = STORED_BOOLEAN, .number = value_boolean(slot)};
    case LUA_TNUMBER:
        return (struct stored){.type = STORED_NUMBER, .number = lua_tonumber(slot.lua, slot.index)};
    case LUA_TSTRING:
        return (struct stored){.type = STORED_TEXT, .text = value_text(slot)};
    default:
        if (!lua_isnil(slot.lua, slot.index)) {
            value_refuse(slot, "true, false, a number, a string or nil");
        }
        return (struct stored){.type = STORED_NOTHING};
    }
}

static int bind_save(lua_State *lua) {
    caps_charge(lua, COST_OF_SEARCH);
    const char *key = api_text(lua, 1);
    luaL_checkany(lua, 2); /* to forget a key, a script must say nil */
    return value_push_boolean(lua, game_save(script_world(lua), key, stored_of(argument(lua, 2))));
}

static int bind_saved(lua_State *lua) {
    caps_charge(lua, COST_OF_SEARCH);
    const struct stored value = game_saved(script_world(lua), api_text(lua, 1));
    switch (value.type) {
    case STORED_BOOLEAN:
        return value_push_boolean(lua, value.number != 0);
    case STORED_NUMBER:
        return push_number(lua, value.number);
    case STORED_TEXT:
        lua_pushstring(lua, value.text);
        return 1;
    default:
        lua_pushnil(lua);
        return 1;
    }
}

static int bind_report(lua_State *lua) {
    caps_charge(lua, COST_OF_ACTION);
    const char *key = api_text(lua, 1);
    rkt_report(script_world(lua), key, number_or(argument(lua, 2), 0));
    return 0;
}

const luaL_Reg API_DATA[] = {
    {"report", bind_report},
    {"setting", bind_setting},
    {"save", bind_save},
    {"saved", bind_saved},
    {NULL, NULL},
};
