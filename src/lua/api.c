#include "api.h"

#include "array.h"
#include "closures.h"
#include "sandbox.h"

static void set_integer(lua_State *lua, const char *name, int value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

void api_open(lua_State *lua) {
    static const luaL_Reg *const PARTS[] = {API_DEFINITIONS, API_CALLBACKS, API_ACTIONS,
                                            API_QUESTIONS, API_GEOMETRY};
    vectors_open(lua);
    records_open(lua);
    closures_open(lua);

    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        luaL_setfuncs(lua, PARTS[i], 0);
    }
    set_integer(lua, "API_VERSION", RKT_API_VERSION);
    set_integer(lua, "MAX_LEVEL", RKT_MAX_LEVEL);
    value_push_number(lua, RKT_PI);
    lua_setfield(lua, -2, "PI");
    lua_getfield(lua, -1, "print");
    lua_setglobal(lua, "print");
    strict_library(lua, "rkt");
    lua_setglobal(lua, "rkt");
}
