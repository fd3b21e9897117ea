/* The limits on a script's time and memory.
 *
 * Time is counted in Lua's instructions, so a script is stopped at the same point on every machine
 * and a match stays repeatable. Work that C does for it is charged in the same coin.
 *
 * A script that breaks a cap gets an error at every instruction from then on, until its callback
 * has returned. So it gains nothing by catching one with pcall. */
#ifndef CAPS_H
#define CAPS_H

#include <lua.h>
#include <stdbool.h>
#include <time.h>

enum {
    CAP_CALLBACK_INSTRUCTIONS = 200000,
    CAP_TICK_INSTRUCTIONS = 2000000, /* for all of a mod's callbacks together; also for loading */
    CAP_TICK_SECONDS = 1,
    CAP_MEMORY_BYTES = 16 << 20,
    CAP_STRING_BYTES = 16 << 10,
    CAP_SOURCE_BYTES = 1 << 20,
    CAP_CAUSES = 64
};

/* What a call into the engine is charged, in instructions. */
enum {
    COST_OF_GLANCE = 0, /* at what is ready to hand */
    COST_OF_COPY = 4,   /* of each item of a list, or field of a table, that it hands back */
    COST_OF_ACTION = 20,
    COST_OF_SEARCH = 100,
    COST_OF_JOURNEY = 5000, /* a search that may cover the whole arena */
    COST_OF_LINE = 1000,
    COST_OF_CHANGE = 1000 /* to a built-in, after which the engine goes over every kind */
};

enum breach {
    BREACH_NONE,
    BREACH_CALLBACK_TIME,
    BREACH_TICK_TIME,
    BREACH_CLOCK,
    BREACH_MEMORY,
    BREACH_STRING
};

/* Callbacks nest, and each has one of its own. */
struct allowance {
    lua_Integer instructions;
    enum breach breach;
};

struct caps {
    lua_State *lua;
    struct allowance running;
    lua_Integer tick_instructions; /* spent so far */
    lua_Integer next_clock_check;
    clock_t tick_began;
    size_t bytes, bytes_allowed;
};

/* A Lua state under these caps, which must outlive it. NULL if memory runs out. */
lua_State *caps_new_state(struct caps *caps);

void caps_renew_tick(struct caps *caps);
bool caps_tick_is_spent(const struct caps *caps);

/* Bracket a callback. The first gives the allowance that it interrupts, for the second. */
struct allowance caps_enter(struct caps *caps, int instructions);
void caps_leave(struct caps *caps, struct allowance outer);

/* Pays for work in advance, and raises an error if the script can't afford it. */
void caps_charge(lua_State *lua, lua_Number instructions);

/* Raises the error for that cap. */
int caps_break(lua_State *lua, enum breach breach);

#endif
