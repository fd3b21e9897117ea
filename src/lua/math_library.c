#include "math_library.h"

#include <math.h>

#include "maths.h"
#include "values.h"

/* Lua's `^` is a call to the C library's pow, and Lua offers no way to change that. But a linker
 * takes a program's own function before a library's of the same name. So this is the pow of the
 * whole process, which is why maths_pow keeps to the C standard in every corner. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): each C library has its own
 */
double pow(double base, double exponent) {
    return maths_pow(base, exponent);
}

static int give(lua_State *lua, double result) {
    lua_pushnumber(lua, result);
    return 1;
}

static int own_sin(lua_State *lua) {
    return give(lua, maths_sin(luaL_checknumber(lua, 1)));
}

static int own_cos(lua_State *lua) {
    return give(lua, maths_cos(luaL_checknumber(lua, 1)));
}

static int own_tan(lua_State *lua) {
    return give(lua, maths_tan(luaL_checknumber(lua, 1)));
}

static int own_asin(lua_State *lua) {
    return give(lua, maths_asin(luaL_checknumber(lua, 1)));
}

static int own_acos(lua_State *lua) {
    return give(lua, maths_acos(luaL_checknumber(lua, 1)));
}

static int own_atan(lua_State *lua) {
    const double y = luaL_checknumber(lua, 1);
    return give(lua, maths_atan2(y, luaL_optnumber(lua, 2, 1)));
}

static int own_exp(lua_State *lua) {
    return give(lua, maths_exp(luaL_checknumber(lua, 1)));
}

static int own_log(lua_State *lua) {
    const double x = luaL_checknumber(lua, 1);
    return give(lua, lua_isnoneornil(lua, 2) ? maths_log(x)
                                             : maths_log_in_base(x, luaL_checknumber(lua, 2)));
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

const luaL_Reg OWN_MATH[] = {
    {"acos", own_acos}, {"asin", own_asin}, {"atan", own_atan},       {"cos", own_cos},
    {"exp", own_exp},   {"log", own_log},   {"random", world_random}, {"sin", own_sin},
    {"tan", own_tan},   {NULL, NULL}};
