/* A mod written in Lua, as its host sees it. Each has a Lua state of its own, in which the global
 * `rkt` is the mod API under the names that C gives it. */
#ifndef LUA_MOD_H
#define LUA_MOD_H

#include <rocketmancer/mod.h>

#include "arena.h"
#include "problem.h"

struct lua_mod;

/* Takes a copy of the source. `file` is for messages. NULL if memory runs out. */
struct lua_mod *lua_mod_create(const char *file, struct bytes source);

/* Reads one of the mod's other files, such as "a/b.lua", into bytes that the script then owns. */
typedef bool lua_mod_read_fn(void *data, const char *file, struct bytes *contents,
                             struct problem *problem);

/* For `require`. It is called only during lua_mod_run. */
void lua_mod_set_reader(struct lua_mod *script, lua_mod_read_fn *read, void *data);

/* Call it inside game_run_mod's init. Mistakes go to game_blame_mod. */
void lua_mod_run(struct lua_mod *script, rkt_mod *mod);

/* For mod_host.locate and mod_host.trace. The second is also how it hears of each mistake. */
void lua_mod_locate(struct lua_mod *script, char *place, size_t size);
void lua_mod_trace(struct lua_mod *script, struct problem *fault);

/* The callbacks that one line has registered with one function, such as "on_hit" or "after". */
struct callback_count {
    const char *registrar;
    int line;
    unsigned calls;
};

/* From 0, in the order that they were first registered. False past the last. */
bool lua_mod_callback_count(const struct lua_mod *script, int index, struct callback_count *count);

/* Call it after each tick. It forgets what belonged to entities and players that have gone, and
 * renews the tick's time budget. */
void lua_mod_tidy(struct lua_mod *script);

/* Call it after game_close_mod. NULL is harmless. */
void lua_mod_destroy(struct lua_mod *script);

#endif
