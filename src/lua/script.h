/* What the files of the binding share: the script itself, and the way to raise an error in it.
 *
 * A Lua error is a longjmp. It must never pass over a frame of the engine, which would be left
 * half way through its work. So every entry into Lua goes through script_call, which catches it,
 * and a bound function checks all its arguments before it calls the engine. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include <lauxlib.h>
#include <lua.h>

#include "caps.h"
#include "lua_mod.h"
#include "problem.h"

struct call;

struct lua_mod {
    lua_State *lua;
    rkt_mod *mod;
    rkt_world *world;
    char *file;
    struct bytes source;
    bool loading;

    struct caps caps;
    struct call *call;    /* the innermost callback that is running, or NULL */
    uintptr_t calls_made; /* numbers them, so that an event can tell when its own is over */
    unsigned closures_made;
    bool *has_seen_match; /* see api_states.c */
    int causes;           /* how many different ones it has named */
    int error_line;
};

static inline struct lua_mod *script_of(lua_State *lua) {
    return *(struct lua_mod **)lua_getextraspace(lua);
}

static inline rkt_world *script_world(lua_State *lua) {
    return script_of(lua)->world;
}

/* To call into Lua: prepare, push a function and its one argument, and call. Nothing may be pushed
 * that needs memory, since an error isn't caught until the call. An error in the call is blamed on
 * the mod, at `line` if there is no better one. */
bool script_prepare(struct lua_mod *script);
void script_call(struct lua_mod *script, int instructions, int line);

/* Compiles the source, and pushes it as a function. */
void script_compile(lua_State *lua);

/* The line that the script has reached, or zero if none of it is running. */
int script_line(lua_State *lua);

/* Raises the problem as an error, with the nearest right name if there is one. */
int script_fail_near(lua_State *lua, struct problem *problem, const struct suggestion *suggestion);

/* Pushes a new metatable that the script can neither see nor change. With a name, it is also
 * registered under that name. */
void script_new_metatable(lua_State *lua, const char *name, const luaL_Reg *methods);

#endif
