#include "strict.h"

#include <string.h>

#include "array.h"

/* The names of the globals that the script has made. Any of them may hold nil. */
static const char DECLARED[] = "declared";

static const char *const WITHHELD[] = {
    "collectgarbage", "coroutine",  "debug",   "dofile",   "dump",  "gmatch",
    "gsub",           "io",         "load",    "loadfile", "match", "os",
    "package",        "randomseed", "require", "utf8",     "warn",  "xpcall"};

static const char *key_text(lua_State *lua) {
    return lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
}

static void offer_keys(lua_State *lua, int table, struct suggestion *suggestion) {
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        caps_charge(lua, 10);
        if (lua_type(lua, -2) == LUA_TSTRING) {
            suggest_offer(suggestion, lua_tostring(lua, -2));
        }
    }
}

/* What looks like a global is as often a local that was misspelled. */
static void offer_locals(lua_State *lua, struct suggestion *suggestion) {
    lua_Debug frame;
    if (!lua_getstack(lua, 1, &frame)) {
        return;
    }
    const char *name = NULL;
    for (int i = 1; (name = lua_getlocal(lua, &frame, i)); i++) {
        suggest_offer(suggestion, name);
        lua_pop(lua, 1);
    }
    lua_getinfo(lua, "f", &frame);
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++) {
        suggest_offer(suggestion, name);
        lua_pop(lua, 1);
    }
}

static void refuse_if_withheld(lua_State *lua, const char *name) {
    for (size_t i = 0; i < COUNT_OF(WITHHELD); i++) {
        if (strcmp(name, WITHHELD[i]) == 0) {
            luaL_error(lua, "\"%s\" is not available to mods", name);
        }
    }
}

static int read_missing_field(lua_State *lua) {
    const char *name = key_text(lua);
    refuse_if_withheld(lua, name);
    struct suggestion suggestion = suggest_for(name);
    offer_keys(lua, 1, &suggestion);
    struct problem problem;
    problem_set(&problem, "%s has no \"%.64s\"", lua_tostring(lua, lua_upvalueindex(1)), name);
    return script_fail_near(lua, &problem, &suggestion);
}

void strict_library(lua_State *lua, const char *name) {
    script_new_metatable(lua, NULL, (const luaL_Reg[]){{NULL, NULL}});
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, read_missing_field, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static int fail_unknown_global(lua_State *lua, const char *advice) {
    const char *name = key_text(lua);
    struct suggestion suggestion = suggest_for(name);
    offer_locals(lua, &suggestion);
    offer_keys(lua, 1, &suggestion);
    struct problem problem;
    problem_set(&problem, "unknown variable \"%.64s\"%s", name, advice);
    return script_fail_near(lua, &problem, &suggestion);
}

static bool is_declared(lua_State *lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, DECLARED);
    const bool declared = lua_getfield(lua, -1, key_text(lua)) != LUA_TNIL;
    lua_pop(lua, 2);
    return declared;
}

static int read_missing_global(lua_State *lua) {
    if (is_declared(lua)) {
        return 0;
    }
    refuse_if_withheld(lua, key_text(lua));
    return fail_unknown_global(lua, "");
}

static int write_missing_global(lua_State *lua) {
    if (!script_of(lua)->loading && !is_declared(lua)) {
        return fail_unknown_global(lua, " (declare it with \"local\")");
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, DECLARED);
    lua_pushboolean(lua, true);
    lua_setfield(lua, -2, key_text(lua));
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 0;
}

void strict_globals(lua_State *lua) {
    static const luaL_Reg METHODS[] = {
        {"__index", read_missing_global}, {"__newindex", write_missing_global}, {NULL, NULL}};
    lua_pushglobaltable(lua);
    script_new_metatable(lua, NULL, METHODS);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
