#include "caps.h"

#include <stdlib.h>

#include "script.h"

enum {
    HOOK_INSTRUCTIONS = 1000,
    CLOCK_CHECK_INSTRUCTIONS = 4000,
    GARBAGE_BYTES = 1 << 20, /* how far past its cap a script may go before we collect and look */
    REFUSAL_BYTES = 4 * CAP_MEMORY_BYTES,
    STRING_HEADER_BYTES = 32
};

static void on_count(lua_State *lua, lua_Debug *frame);

static void call_hook_every(const struct caps *caps, int instructions) {
    if (lua_gethookcount(caps->lua) != instructions) {
        lua_sethook(caps->lua, on_count, LUA_MASKCOUNT, instructions);
    }
}

int caps_break(lua_State *lua, enum breach breach) {
    static const struct {
        const char *format;
        int limit;
    } MESSAGES[] = {
        [BREACH_CALLBACK_TIME] = {"a callback ran for more than %d instructions",
                                  CAP_CALLBACK_INSTRUCTIONS},
        [BREACH_TICK_TIME] = {"the mod ran for more than %d instructions in one tick",
                              CAP_TICK_INSTRUCTIONS},
        [BREACH_CLOCK] = {"the mod held up one tick for more than %d second", CAP_TICK_SECONDS},
        [BREACH_MEMORY] = {"the mod holds more than %d MiB of memory", CAP_MEMORY_BYTES >> 20},
        [BREACH_STRING] = {"a string is longer than %d KiB", CAP_STRING_BYTES >> 10},
    };
    struct lua_mod *script = script_of(lua);
    script->caps.running.breach = breach;
    call_hook_every(&script->caps, 1);
    const bool slow_to_load = script->loading && breach == BREACH_TICK_TIME;
    lua_pushfstring(
        lua, slow_to_load ? "loading ran for more than %d instructions" : MESSAGES[breach].format,
        MESSAGES[breach].limit);
    return lua_error(lua);
}

/* A last resort. A few instructions, such as comparing two long strings, can be made thousands of
 * times slower than the rest, and only a clock can tell. */
static bool clock_has_run_out(struct caps *caps) {
    if (caps->tick_instructions < caps->next_clock_check) {
        return false;
    }
    caps->next_clock_check = caps->tick_instructions + CLOCK_CHECK_INSTRUCTIONS;
    if (!caps->tick_began) {
        caps->tick_began = clock();
    }
    return clock() - caps->tick_began > CAP_TICK_SECONDS * CLOCKS_PER_SEC;
}

void caps_charge(lua_State *lua, lua_Number instructions) {
    struct caps *caps = &script_of(lua)->caps;
    if (caps->running.breach) {
        caps_break(lua, caps->running.breach);
    }
    /* Work that is refused is never done, so the tick pays only for what the callback had left. */
    const lua_Number most = (lua_Number)caps->running.instructions + 1;
    const lua_Integer cost =
        instructions > 0 ? (lua_Integer)(instructions < most ? instructions : most) : 0;
    caps->running.instructions -= cost;
    caps->tick_instructions += cost;
    if (caps_tick_is_spent(caps)) {
        caps_break(lua, BREACH_TICK_TIME);
    } else if (caps->running.instructions < 0) {
        caps_break(lua, BREACH_CALLBACK_TIME);
    } else if (clock_has_run_out(caps)) {
        caps->tick_instructions = CAP_TICK_INSTRUCTIONS + 1;
        caps_break(lua, BREACH_CLOCK);
    }
}

static bool may_hold_too_much(const struct caps *caps) {
    return caps->bytes > caps->bytes_allowed + GARBAGE_BYTES;
}

static void check_memory(struct caps *caps) {
    lua_gc(caps->lua, LUA_GCCOLLECT);
    if (caps->bytes > caps->bytes_allowed) {
        /* The hoard may outlive the callback that made it, and the others still need room. */
        caps->bytes_allowed = caps->bytes + GARBAGE_BYTES;
        caps_break(caps->lua, BREACH_MEMORY);
    }
}

static void on_count(lua_State *lua, lua_Debug *frame) {
    (void)frame;
    struct caps *caps = &script_of(lua)->caps;
    caps_charge(lua, lua_gethookcount(lua));
    if (may_hold_too_much(caps)) {
        check_memory(caps);
    }
    call_hook_every(caps, HOOK_INSTRUCTIONS);
}

/* When an allocator refuses, Lua's error has no line. So this one lets a script go somewhat too
 * far, and has the hook stop it at the next instruction. For a new object, Lua passes its type in
 * place of the old size. */
static void *allocate(void *user, void *block, size_t old_size, size_t size) {
    struct caps *caps = user;
    const size_t others = caps->bytes - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        caps->bytes = others;
        return NULL;
    }
    const bool long_string =
        !block && old_size == LUA_TSTRING && size > CAP_STRING_BYTES + STRING_HEADER_BYTES;
    void *moved = size <= REFUSAL_BYTES - others ? realloc(block, size) : NULL;
    if (!moved) {
        return NULL;
    }
    caps->bytes = others + size;
    if (long_string) {
        caps->running.breach = BREACH_STRING;
    }
    if (long_string || may_hold_too_much(caps)) {
        call_hook_every(caps, 1);
    }
    return moved;
}

lua_State *caps_new_state(struct caps *caps) {
    *caps = (struct caps){.bytes_allowed = CAP_MEMORY_BYTES};
    caps_renew_tick(caps);
    caps->lua = lua_newstate(allocate, caps);
    if (caps->lua) {
        call_hook_every(caps, HOOK_INSTRUCTIONS);
    }
    return caps->lua;
}

void caps_renew_tick(struct caps *caps) {
    caps->tick_instructions = 0;
    caps->next_clock_check = CLOCK_CHECK_INSTRUCTIONS;
    caps->tick_began = 0;
}

bool caps_tick_is_spent(const struct caps *caps) {
    return caps->tick_instructions > CAP_TICK_INSTRUCTIONS;
}

struct allowance caps_enter(struct caps *caps, int instructions) {
    const struct allowance outer = caps->running;
    caps->running = (struct allowance){.instructions = instructions};
    return outer;
}

/* If the hook was hurried, it slows down again by itself on finding nothing wrong. */
void caps_leave(struct caps *caps, struct allowance outer) {
    caps->running = outer;
    if (outer.breach) {
        call_hook_every(caps, 1);
    }
}
