#include "tolls.h"

#include <string.h>

#include "sandbox.h"

static const lua_Number BYTES_AN_INSTRUCTION = 8;

/* Costs are floating-point, so that no argument can make one overflow. */
static int pay_and_pass(lua_State *lua, lua_Number cost) {
    caps_charge(lua, cost);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static lua_Number length_at(lua_State *lua, int index) {
    return (lua_Number)lua_rawlen(lua, index);
}

static lua_Number integer_or(lua_State *lua, int index, lua_Number otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : (lua_Number)luaL_checkinteger(lua, index);
}

static int by_length(lua_State *lua) {
    return pay_and_pass(lua, length_at(lua, 1) / BYTES_AN_INSTRUCTION);
}

static int toll_rep(lua_State *lua) {
    const lua_Number times = integer_or(lua, 2, 0);
    luaL_checkstring(lua, 1);
    luaL_optstring(lua, 3, "");
    if (times * length_at(lua, 1) + (times - 1) * length_at(lua, 3) > CAP_STRING_BYTES) {
        return caps_break(lua, BREACH_STRING);
    }
    return pay_and_pass(lua, times);
}

/* A pattern can backtrack for years, and its cost can't be told in advance. So there are none. */
static int toll_find(lua_State *lua) {
    const char *wanted = luaL_checkstring(lua, 2);
    if (!lua_toboolean(lua, 4) && strpbrk(wanted, "^$*+?.([%-")) {
        return luaL_error(lua, "patterns are not available to mods; use find(text, 1, true)");
    }
    lua_settop(lua, 3);
    lua_pushboolean(lua, true);
    return pay_and_pass(lua, length_at(lua, 1) * (1 + length_at(lua, 2) / 64));
}

/* This one also keeps addresses, which differ from run to run, out of the result. */
static int toll_format(lua_State *lua) {
    size_t length = 0;
    const char *format = luaL_checklstring(lua, 1, &length);
    for (size_t i = 0; i < length; i++) {
        if (format[i] == '%') {
            i += 1 + strspn(format + i + 1, "-+ #.0123456789");
            luaL_argcheck(lua, format[i] != 'p', 1, "%p is not available to mods");
        }
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_istable(lua, i) || lua_isfunction(lua, i) || lua_isuserdata(lua, i)) {
            sandbox_push_text(lua, i);
            lua_replace(lua, i);
        }
    }
    return pay_and_pass(lua, (lua_Number)length + 20.0 * lua_gettop(lua));
}

const luaL_Reg STRING_TOLLS[] = {
    {"byte", by_length},  {"find", toll_find},  {"format", toll_format},
    {"lower", by_length}, {"rep", toll_rep},    {"reverse", by_length},
    {"sub", by_length},   {"upper", by_length}, {NULL, NULL},
};

/* How many lie between two optional arguments, which default to the whole list. The subtraction
 * comes first, since two huge integers that are far apart can round to the same float. */
static lua_Number span_at(lua_State *lua, int index) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer first = luaL_optinteger(lua, index, 1);
    const lua_Integer last = luaL_optinteger(lua, index + 1, (lua_Integer)lua_rawlen(lua, 1));
    return last < first ? 0 : (lua_Number)((lua_Unsigned)last - (lua_Unsigned)first) + 1;
}

static int toll_concat(lua_State *lua) {
    return pay_and_pass(lua, span_at(lua, 3));
}

static int toll_move_or_unpack(lua_State *lua) {
    return pay_and_pass(lua, span_at(lua, 2));
}

/* These two shift everything after the position, if they are given one. */
static int toll_insert(lua_State *lua) {
    return pay_and_pass(lua, lua_gettop(lua) > 2 ? length_at(lua, 1) - integer_or(lua, 2, 1) : 0);
}

static int toll_remove(lua_State *lua) {
    return pay_and_pass(lua, length_at(lua, 1) - integer_or(lua, 2, length_at(lua, 1)));
}

const luaL_Reg TABLE_TOLLS[] = {
    {"concat", toll_concat}, {"insert", toll_insert},         {"move", toll_move_or_unpack},
    {"remove", toll_remove}, {"unpack", toll_move_or_unpack}, {NULL, NULL},
};
