#include "sandbox.h"

#include <lualib.h>
#include <string.h>

#include "array.h"
#include "math_library.h"

/* ---- Misspelled names ----
 *
 * In plain Lua a misspelled name is nil, and the error comes later and somewhere else, if at all.
 * Here it is an error on the spot, which offers the nearest right name. */

/* The names of the globals that the script has made. Any of them may hold nil. */
static const char DECLARED[] = "declared";

static const char *const WITHHELD[] = {
    "collectgarbage", "coroutine",  "debug", "dofile",   "dump",  "gmatch",
    "gsub",           "io",         "load",  "loadfile", "match", "os",
    "package",        "randomseed", "utf8",  "warn",     "xpcall"};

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

void sandbox_make_strict(lua_State *lua, const char *name) {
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

/* Reading a global that was never assigned is an error, and so is making one after loading. */
static void strict_globals(lua_State *lua) {
    static const luaL_Reg METHODS[] = {
        {"__index", read_missing_global}, {"__newindex", write_missing_global}, {NULL, NULL}};
    lua_pushglobaltable(lua);
    script_new_metatable(lua, NULL, METHODS);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

/* ---- What the library costs ----
 *
 * A call to C is one instruction however long it takes, and table.move({}, 1, 1e15, 1) takes days.
 * So each library function that loops has a wrapper, which works out the cost from the arguments
 * and charges that first. A wrapper's one upvalue is the function that it guards. */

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

static int cost_of_rep(lua_State *lua) {
    const lua_Number times = integer_or(lua, 2, 0);
    luaL_checkstring(lua, 1);
    luaL_optstring(lua, 3, "");
    if (times * length_at(lua, 1) + (times - 1) * length_at(lua, 3) > CAP_STRING_BYTES) {
        return caps_break(lua, BREACH_STRING);
    }
    return pay_and_pass(lua, times);
}

/* A pattern can backtrack for years, and its cost can't be told in advance. So there are none. */
static int cost_of_find(lua_State *lua) {
    const char *wanted = luaL_checkstring(lua, 2);
    if (!lua_toboolean(lua, 4) && strpbrk(wanted, "^$*+?.([%-")) {
        return luaL_error(lua, "patterns are not available to mods; use find(text, 1, true)");
    }
    lua_settop(lua, 3);
    lua_pushboolean(lua, true);
    return pay_and_pass(lua, length_at(lua, 1) * (1 + length_at(lua, 2) / 64));
}

/* This one also keeps addresses, which differ from run to run, out of the result. */
static int cost_of_format(lua_State *lua) {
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

static const luaL_Reg COSTED_STRING[] = {
    {"byte", by_length},  {"find", cost_of_find}, {"format", cost_of_format},
    {"lower", by_length}, {"rep", cost_of_rep},   {"reverse", by_length},
    {"sub", by_length},   {"upper", by_length},   {NULL, NULL},
};

/* How many lie between two optional arguments, which default to the whole list. The subtraction
 * comes first, since two huge integers that are far apart can round to the same float. */
static lua_Number span_at(lua_State *lua, int index) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer first = luaL_optinteger(lua, index, 1);
    const lua_Integer last = luaL_optinteger(lua, index + 1, (lua_Integer)lua_rawlen(lua, 1));
    return last < first ? 0 : (lua_Number)((lua_Unsigned)last - (lua_Unsigned)first) + 1;
}

static int cost_of_concat(lua_State *lua) {
    return pay_and_pass(lua, span_at(lua, 3));
}

static int cost_of_move_or_unpack(lua_State *lua) {
    return pay_and_pass(lua, span_at(lua, 2));
}

/* These two shift everything after the position, if they are given one. */
static int cost_of_insert(lua_State *lua) {
    return pay_and_pass(lua, lua_gettop(lua) > 2 ? length_at(lua, 1) - integer_or(lua, 2, 1) : 0);
}

static int cost_of_remove(lua_State *lua) {
    return pay_and_pass(lua, length_at(lua, 1) - integer_or(lua, 2, length_at(lua, 1)));
}

static const luaL_Reg COSTED_TABLE[] = {
    {"concat", cost_of_concat},         {"insert", cost_of_insert},
    {"move", cost_of_move_or_unpack},   {"remove", cost_of_remove},
    {"unpack", cost_of_move_or_unpack}, {NULL, NULL},
};

/* ---- The same order on every run, for pairs, next and table.sort ----
 *
 * Lua seeds its hashes, and its choice of pivots, from addresses and the clock. A mod that hurt its
 * victims in the order of `pairs` would make the same match end in different ways. Here keys come
 * sorted (booleans, then numbers, then strings), and a sort leaves ties as they were. */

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

void sandbox_sort_keys(lua_State *lua) {
    sort_list(lua, key_before);
}

static int ordering_sort(lua_State *lua) {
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

static int ordering_pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        check_key(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, 2, ++count);
    }
    sandbox_sort_keys(lua);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step_through_keys, 3);
    return 1;
}

/* Looks at every key, for the first of those that come after the one given. */
static int ordering_next(lua_State *lua) {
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

/* ---- Other functions of our own ---- */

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

/* ---- What is allowed ---- */

struct library {
    const char *name;
    lua_CFunction open;
    const char *allowed;      /* as they are, between spaces */
    const luaL_Reg *costed;   /* Lua's own, behind its cost */
    const luaL_Reg *replaced; /* ours */
};

static const luaL_Reg NONE[] = {{NULL, NULL}};
static const luaL_Reg OWN_BASE[] = {{"next", ordering_next},
                                    {"pairs", ordering_pairs},
                                    {"setmetatable", safe_setmetatable},
                                    {"tostring", safe_tostring},
                                    {NULL, NULL}};
static const luaL_Reg OWN_TABLE[] = {{"sort", ordering_sort}, {NULL, NULL}};

static const struct library BASE = {
    "_G", luaopen_base,
    "_VERSION assert error getmetatable ipairs pcall rawequal rawget rawlen rawset select "
    "tonumber type",
    NONE, OWN_BASE};

static const struct library LIBRARIES[] = {
    {"math", luaopen_math,
     "abs ceil deg floor fmod huge max maxinteger min mininteger modf pi rad sqrt tointeger type "
     "ult",
     NONE, OWN_MATH},
    {"string", luaopen_string, "char len", COSTED_STRING, NONE},
    {"table", luaopen_table, "pack", COSTED_TABLE, OWN_TABLE},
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
    for (const luaL_Reg *wrapper = library->costed; wrapper->name; wrapper++) {
        lua_getfield(lua, whole, wrapper->name);
        lua_pushcclosure(lua, wrapper->func, 1);
        lua_setfield(lua, -2, wrapper->name);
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
        sandbox_make_strict(lua, LIBRARIES[i].name);
        lua_setglobal(lua, LIBRARIES[i].name);
    }
    confine_string_methods(lua);
    strict_globals(lua);
}
