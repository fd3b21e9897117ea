#include "sandbox.h"

#include <lualib.h>
#include <string.h>

#include "array.h"
#include "ordering.h"
#include "strict.h"
#include "tolls.h"
#include "values.h"

void sandbox_push_text(lua_State *lua, int index) {
    const int type = lua_type(lua, index);
    if (type != LUA_TTABLE && type != LUA_TFUNCTION && !lua_isuserdata(lua, index)) {
        luaL_tolstring(lua, index, NULL);
    } else if (!luaL_callmeta(lua, index, "__tostring")) {
        lua_pushstring(lua, lua_typename(lua, type));
    } else if (lua_type(lua, -1) != LUA_TSTRING) {
        luaL_error(lua, "__tostring must return a string");
    }
}

static int safe_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    sandbox_push_text(lua, 1);
    return 1;
}

/* Some metamethods run where no cap can stop them (__gc, and the collector's work for __mode), or
 * after one has (__close), or can lie about what a call will cost (__len). Refusing those isn't
 * enough, as they could be added later. So the table gets a private copy of the rest. */
static int safe_setmetatable(lua_State *lua) {
    static const char *const REFUSED[] = {"__gc", "__mode", "__close", "__len", "__pairs"};
    static const char *const COPIED[] = {
        "__index", "__newindex", "__call", "__tostring", "__eq",  "__lt",  "__le",   "__concat",
        "__add",   "__sub",      "__mul",  "__div",      "__mod", "__pow", "__idiv", "__unm"};
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TTABLE);
        caps_charge(lua, 50);
        for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
            lua_pushstring(lua, REFUSED[i]);
            if (lua_rawget(lua, 2) != LUA_TNIL) {
                return luaL_error(lua, "\"%s\" is not available to mods", REFUSED[i]);
            }
        }
        lua_newtable(lua);
        for (size_t i = 0; i < COUNT_OF(COPIED); i++) {
            lua_pushstring(lua, COPIED[i]);
            lua_rawget(lua, 2);
            lua_setfield(lua, -2, COPIED[i]);
        }
        lua_pushvalue(lua, 2);
        lua_setfield(lua, -2, "__metatable"); /* which is what getmetatable gives */
    }
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

/* Lua's own is seeded from the clock. */
static int world_random(lua_State *lua) {
    const int count = lua_gettop(lua);
    const lua_Number fraction = (lua_Number)rkt_random(script_world(lua));
    if (count == 0) {
        lua_pushnumber(lua, fraction);
        return 1;
    }
    const int least = count == 1 ? 1 : value_integer(argument(lua, 1));
    const int most = value_integer(argument(lua, count == 1 ? 1 : 2));
    luaL_argcheck(lua, least <= most, count, "interval is empty");
    return value_push_integer(lua, least + (lua_Integer)(fraction * (most - least + 1)));
}

struct library {
    const char *name;
    lua_CFunction open;
    const char *allowed;      /* as they are, between spaces */
    const luaL_Reg *tolled;   /* Lua's own, behind a toll */
    const luaL_Reg *replaced; /* ours */
};

static const luaL_Reg NONE[] = {{NULL, NULL}};
static const luaL_Reg OWN_BASE[] = {{"next", ordering_next},
                                    {"pairs", ordering_pairs},
                                    {"setmetatable", safe_setmetatable},
                                    {"tostring", safe_tostring},
                                    {NULL, NULL}};
static const luaL_Reg OWN_MATH[] = {{"random", world_random}, {NULL, NULL}};
static const luaL_Reg OWN_TABLE[] = {{"sort", ordering_sort}, {NULL, NULL}};

static const struct library BASE = {
    "_G", luaopen_base,
    "_VERSION assert error getmetatable ipairs pcall rawequal rawget rawlen rawset select "
    "tonumber type",
    NONE, OWN_BASE};

static const struct library LIBRARIES[] = {
    {"math", luaopen_math,
     "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf "
     "pi rad sin sqrt tan tointeger type ult",
     NONE, OWN_MATH},
    {"string", luaopen_string, "char len", STRING_TOLLS, NONE},
    {"table", luaopen_table, "pack", TABLE_TOLLS, OWN_TABLE},
};

/* Pushes a new table with what is allowed of the library. */
static void push_library(lua_State *lua, const struct library *library) {
    lua_pushcfunction(lua, library->open);
    lua_call(lua, 0, 1);
    const int whole = lua_gettop(lua);
    lua_newtable(lua);
    for (const char *name = library->allowed; *name; name += strspn(name, " ")) {
        const size_t length = strcspn(name, " ");
        lua_pushlstring(lua, name, length);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, whole);
        lua_rawset(lua, -3);
        name += length;
    }
    for (const luaL_Reg *toll = library->tolled; toll->name; toll++) {
        lua_getfield(lua, whole, toll->name);
        lua_pushcclosure(lua, toll->func, 1);
        lua_setfield(lua, -2, toll->name);
    }
    luaL_setfuncs(lua, library->replaced, 0);
    lua_remove(lua, whole);
}

/* ("").rep finds its function through the metatable of strings, whatever the global holds. */
static void confine_string_methods(lua_State *lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_getglobal(lua, "string");
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 2);
}

void sandbox_open(lua_State *lua) {
    push_library(lua, &BASE);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, BASE.name);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        push_library(lua, &LIBRARIES[i]);
        strict_library(lua, LIBRARIES[i].name);
        lua_setglobal(lua, LIBRARIES[i].name);
    }
    confine_string_methods(lua);
    strict_globals(lua);
}
