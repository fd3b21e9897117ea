/* `print`, which shows what is in a table or an event: {1, 2, name = "imp", at = {x = 3}}.
 *
 * It gives one line of a bounded length, at a bounded cost, whatever it is handed. */
#include <string.h>

#include "api.h"
#include "sandbox.h"

enum {
    DEEPEST = 4,
    MOST_KEYS = 256,   /* with more than this, putting them in order would cost too much */
    LONGEST_LINE = 600 /* bytes, after which no more items are begun */
};

struct printer {
    lua_State *lua;
    struct problem line;
    const void *open[DEEPEST]; /* the tables that we are inside */
    int depth;
};

static void add_value(struct printer *printer, int index);

static bool is_full(const struct printer *printer) {
    return strlen(printer->line.text) > LONGEST_LINE;
}

/* Pushes the keys that aren't among the first `listed` numbers. False if any are left out. */
static bool push_other_keys(lua_State *lua, int table, lua_Integer listed) {
    lua_newtable(lua);
    const int keys = lua_gettop(lua);
    lua_Integer seen = 0;
    lua_Integer count = 0;
    bool has_all = true;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (++seen > listed + MOST_KEYS) {
            /* Which ones came first differs from run to run, so none are shown. */
            lua_settop(lua, keys - 1);
            lua_newtable(lua);
            return false;
        }
        const lua_Integer number = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (!lua_isstring(lua, -2) && !lua_isboolean(lua, -2)) {
            has_all = false;
        } else if (number < 1 || number > listed) {
            lua_pushvalue(lua, -2);
            lua_rawseti(lua, keys, ++count);
        }
    }
    sandbox_sort_keys(lua);
    return has_all;
}

static void add_key(struct printer *printer, int index) {
    static const char OF_NAMES[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    const char *name =
        lua_type(printer->lua, index) == LUA_TSTRING ? lua_tostring(printer->lua, index) : "";
    if (name[0] > '9' && name[strspn(name, OF_NAMES)] == '\0') {
        problem_append(&printer->line, "%s = ", name);
    } else {
        problem_append(&printer->line, "[");
        add_value(printer, index);
        problem_append(&printer->line, "] = ");
    }
}

/* The list first, and then the rest in the order of `pairs`. */
static void add_items(struct printer *printer, int table) {
    lua_State *lua = printer->lua;
    const char *gap = "";
    lua_Integer listed = 0;
    for (; lua_rawgeti(lua, table, listed + 1) != LUA_TNIL; listed++, gap = ", ") {
        if (is_full(printer)) {
            problem_append(&printer->line, "%s...", gap);
            return;
        }
        problem_append(&printer->line, "%s", gap);
        add_value(printer, lua_gettop(lua));
        lua_pop(lua, 1);
    }
    bool has_all = push_other_keys(lua, table, listed);
    const int keys = lua_gettop(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, keys, i) != LUA_TNIL; i++, gap = ", ") {
        if (is_full(printer)) {
            has_all = false;
            break;
        }
        problem_append(&printer->line, "%s", gap);
        add_key(printer, lua_gettop(lua));
        lua_rawget(lua, table);
        add_value(printer, lua_gettop(lua));
        lua_pop(lua, 1);
    }
    if (!has_all) {
        problem_append(&printer->line, "%s...", gap);
    }
}

static void add_table(struct printer *printer, int table) {
    const void *identity = lua_topointer(printer->lua, table);
    for (int i = 0; i < printer->depth; i++) {
        if (printer->open[i] == identity) {
            problem_append(&printer->line, "<cycle>");
            return;
        }
    }
    if (printer->depth == DEEPEST) {
        problem_append(&printer->line, "{...}");
        return;
    }
    printer->open[printer->depth++] = identity;
    problem_append(&printer->line, "{");
    add_items(printer, table);
    problem_append(&printer->line, "}");
    printer->depth--;
}

static void add_value(struct printer *printer, int index) {
    lua_State *lua = printer->lua;
    const int top = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    caps_charge(lua, COST_OF_COPY);
    if (lua_istable(lua, index) && luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
        add_table(printer, index);
    } else if (record_push_fields(lua, index)) {
        add_table(printer, lua_gettop(lua));
    } else if (printer->depth > 0 && lua_type(lua, index) == LUA_TSTRING) {
        problem_append(&printer->line, "\"%s\"", lua_tostring(lua, index));
    } else {
        sandbox_push_text(lua, index);
        problem_append(&printer->line, "%s", lua_tostring(lua, -1));
    }
    lua_settop(lua, top);
}

int api_print(lua_State *lua) {
    const int count = lua_gettop(lua);
    caps_charge(lua, COST_OF_LINE);
    struct printer printer = {.lua = lua};
    for (int i = 1; i <= count; i++) {
        problem_append(&printer.line, "%s", i > 1 ? " " : "");
        add_value(&printer, i);
    }
    rkt_print(script_world(lua), printer.line.text);
    return 0;
}
