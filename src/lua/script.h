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

enum {
    MAX_SCRIPT_FILES = 256,
    MAX_TALLIES = 128 /* callbacks from any further places aren't counted */
};

struct call;

/* Such as "a/b.lua". It is as long as a name that Lua will show whole. */
struct script_file {
    char name[LUA_IDSIZE];
};

struct script_place {
    int file; /* its number in the script's list */
    int line; /* zero for nowhere */
};

/* Counts the calls of all the callbacks that one function of `rkt` has registered from one line. */
struct tally {
    struct script_place place;
    lua_CFunction registrar;
    unsigned calls;
};

struct lua_mod {
    lua_State *lua;
    rkt_mod *mod;
    rkt_world *world;
    char *file;          /* the path of mod.lua */
    struct bytes source; /* of the latest file to be read */
    bool loading;

    lua_mod_read_fn *read;
    void *read_data;
    struct script_file files[MAX_SCRIPT_FILES]; /* mod.lua, and then those that it has required */
    int open_files[MAX_SCRIPT_FILES];           /* mod.lua, what it is requiring now, and so on */
    int file_count, open_count;

    struct caps caps;
    struct call *call;    /* the innermost callback that is running, or NULL */
    uintptr_t calls_made; /* numbers them, so that an event can tell when its own is over */
    unsigned closures_made;
    struct tally tallies[MAX_TALLIES];
    int tally_count;
    bool *has_seen_match; /* see api_states.c */
    int causes;           /* how many different ones it has named */

    /* The latest error, as it was before the stack unwound. */
    struct script_place error_place;
    struct problem error_trace;
    bool is_blaming;
};

static inline struct lua_mod *script_of(lua_State *lua) {
    return *(struct lua_mod **)lua_getextraspace(lua);
}

static inline rkt_world *script_world(lua_State *lua) {
    return script_of(lua)->world;
}

/* To call into Lua: prepare, push a function and its one argument, and call. Nothing may be pushed
 * that needs memory, since an error isn't caught until the call. An error in the call is blamed on
 * the mod, at `place` if there is no better one. */
bool script_prepare(struct lua_mod *script);
void script_call(struct lua_mod *script, int instructions, const struct script_place *place);

/* Compiles the source as that file, and pushes it as a function. */
void script_compile(lua_State *lua, int file);

/* The number of the file with a name of that length, or -1. */
int script_find_file(const struct lua_mod *script, const char *name, size_t length);

/* Where the script has got to, which is nowhere if none of it is running. */
struct script_place script_here(lua_State *lua);

/* As "PATH:LINE". */
struct problem script_place_text(const struct lua_mod *script, struct script_place place);

/* An indented line for each function that is running, the innermost first. It is empty if there is
 * only one, of which a message's first line has said all that there is to say. */
struct problem script_trace(lua_State *lua);

/* Raises the problem as an error, with the nearest right name if there is one. */
int script_fail_near(lua_State *lua, struct problem *problem, const struct suggestion *suggestion);

/* Pushes a new metatable that the script can neither see nor change. With a name, it is also
 * registered under that name. */
void script_new_metatable(lua_State *lua, const char *name, const luaL_Reg *methods);

#endif
