/* Lua functions as C callbacks.
 *
 * The engine is given one of the closure_on_* functions below, with a closure as its user pointer.
 * A closure is an object of Lua's, so it counts towards the script's memory. Lua can't see that
 * the engine points to it, so it is kept in a table for as long as the engine may call it. */
#ifndef CLOSURES_H
#define CLOSURES_H

#include "records.h"
#include "script.h"

struct closure {
    struct lua_mod *script;
    rkt_id entity;             /* if set, it is called once at most, and not after this has gone */
    bool is_awaited;           /* likewise, and not after the engine has stopped waiting for it */
    bool is_off;               /* it is exported, and has made a mistake */
    unsigned number;           /* among the script's */
    rkt_token token;           /* for cancelling, if it can be */
    int function;              /* its place in Lua's registry */
    struct script_place place; /* where it was registered */
    struct tally *tally;       /* or NULL */
};

/* A callback that is running. */
struct call {
    struct call *outer;
    uintptr_t number;
    struct script_place place; /* where it was registered */
    const struct shape *shape; /* NULL if it takes `id`, or nothing, in place of an event */
    const void *event;
    void *changeable; /* the event again, if the callback may write to it */
    rkt_id id;
    bool has_erred;
};

void closures_open(lua_State *lua);

/* Pushes a new closure over an argument. To the script, that object is the token. */
struct closure *closure_push(lua_State *lua, int function, rkt_id entity);

/* The closure behind a token. */
struct closure *closure_check(lua_State *lua, int index);

/* Lets Lua collect it. The engine must never call it again. */
void closure_release(const struct closure *closure);

/* Releases those that can no longer run. */
void closures_tidy(lua_State *lua);

rkt_tick_fn closure_on_world;
rkt_entity_fn closure_on_entity;
rkt_volley_fn closure_on_volley;
rkt_hit_fn closure_on_hit;
rkt_wall_fn closure_on_wall;
rkt_modify_fn closure_on_modify;
rkt_damaged_fn closure_on_damaged;
rkt_contact_fn closure_on_contact;
rkt_death_fn closure_on_death;
rkt_press_fn closure_on_press;
rkt_traits_fn closure_on_traits;
rkt_gift_fn closure_on_gift;
rkt_kill_fn closure_on_kill;
rkt_choice_fn closure_on_choice;
rkt_object_fn closure_on_object;

#endif
