#include "ordering.h"

/* Whether the value at stack index `a` goes before the one at `b`. */
typedef bool before_fn(lua_State *lua, int a, int b);

static bool key_before(lua_State *lua, int a, int b) {
    const int type = lua_type(lua, a);
    if (type != lua_type(lua, b)) {
        return type < lua_type(lua, b);
    }
    return type == LUA_TBOOLEAN ? lua_toboolean(lua, a) < lua_toboolean(lua, b)
                                : lua_compare(lua, a, b, LUA_OPLT);
}

/* By table.sort's second argument, if it was given one. */
static bool item_before(lua_State *lua, int a, int b) {
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, a, b, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, a);
    lua_pushvalue(lua, b);
    lua_call(lua, 2, 1);
    const bool before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return before;
}

struct sort {
    lua_State *lua;
    int list, spare; /* stack indices of two tables */
    before_fn *before;
};

/* Moves the first run aside, and then fills the gap with the earlier of the two runs' heads. */
static void merge(const struct sort *sort, lua_Integer first, lua_Integer middle, lua_Integer end) {
    lua_State *lua = sort->lua;
    for (lua_Integer i = first; i < middle; i++) {
        lua_rawgeti(lua, sort->list, i);
        lua_rawseti(lua, sort->spare, i);
    }
    const int top = lua_gettop(lua);
    lua_Integer left = first;
    lua_Integer right = middle;
    for (lua_Integer place = first; left < middle; place++) {
        lua_rawgeti(lua, sort->spare, left);
        lua_rawgeti(lua, sort->list, right);
        if (right < end && sort->before(lua, top + 2, top + 1)) {
            right++;
        } else {
            lua_pop(lua, 1);
            left++;
        }
        lua_rawseti(lua, sort->list, place);
        lua_settop(lua, top);
    }
}

/* A merge sort of the list on top of the stack. */
static void sort_list(lua_State *lua, before_fn *before) {
    const struct sort sort = {lua, lua_gettop(lua), lua_gettop(lua) + 1, before};
    const lua_Integer count = (lua_Integer)lua_rawlen(lua, sort.list);
    lua_newtable(lua);
    for (lua_Integer run = 1; run < count; run *= 2) {
        caps_charge(lua, 2 * (lua_Number)count);
        for (lua_Integer first = 1; first + run <= count; first += 2 * run) {
            const lua_Integer end = first + 2 * run;
            merge(&sort, first, first + run, end <= count ? end : count + 1);
        }
    }
    lua_pop(lua, 1);
}

int ordering_sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    lua_pushvalue(lua, 1);
    sort_list(lua, item_before);
    return 0;
}

static void check_key(lua_State *lua, int index) {
    const int type = lua_type(lua, index);
    caps_charge(lua, 2);
    if (type != LUA_TBOOLEAN && type != LUA_TNUMBER && type != LUA_TSTRING) {
        luaL_error(lua,
                   "keys have an order only if they are numbers, strings or booleans, and "
                   "this table has a %s as one",
                   lua_typename(lua, type));
    }
}

/* Its upvalues are the table, the sorted keys, and how many of those it has been through. */
static int step_through_keys(lua_State *lua) {
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL) {
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2); /* the loop has cleared that key since it began */
    }
    return 1;
}

int ordering_pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        check_key(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, 2, ++count);
    }
    sort_list(lua, key_before);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step_through_keys, 3);
    return 1;
}

/* Looks at every key, for the first of those that come after the one given. */
int ordering_next(lua_State *lua) {
    enum {
        TABLE = 1,
        GIVEN,
        BEST,
        KEY
    };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, GIVEN);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        check_key(lua, KEY);
        if (key_before(lua, GIVEN, KEY) && (lua_isnil(lua, BEST) || key_before(lua, KEY, BEST))) {
            lua_copy(lua, KEY, BEST);
        }
    }
    if (lua_isnil(lua, BEST)) {
        return 1;
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}
