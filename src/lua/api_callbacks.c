/* Registering and cancelling callbacks: hooks.h, and those of world.h, contacts.h and deaths.h. */
#include "api.h"
#include "closures.h"
#include "hosting.h"

static rkt_phase phase_at(lua_State *lua, int index) {
    return (rkt_phase)value_choice(argument(lua, index), PHASE_NAMES);
}

/* Returns the closure, which is on top of the stack, or nil if the engine didn't take it. A script
 * never sees the token's number, so it can't cancel anyone else's callback by guessing one. */
static int give_token(lua_State *lua, struct closure *closure, rkt_token token) {
    closure->token = token;
    if (!token) {
        closure_release(closure);
        lua_pushnil(lua);
    }
    return 1;
}

static int bind_on_fire(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_fire(kind, closure_on_volley, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_spawn(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_spawn(kind, closure_on_entity, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_tick(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_tick(kind, closure_on_entity, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_touch(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    const rkt_phase phase = phase_at(lua, 2);
    rkt_on_touch(kind, phase, closure_on_contact, closure_push(lua, 3, 0));
    return 0;
}

static int bind_on_hit(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_hit(kind, closure_on_hit, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_wall(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_wall(kind, closure_on_wall, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_modify_damage(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_modify_damage(kind, closure_on_modify, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_damaged(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_damaged(kind, closure_on_damaged, closure_push(lua, 2, 0));
    return 0;
}

static int bind_on_die(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    rkt_on_die(kind, closure_on_death, closure_push(lua, 2, 0));
    return 0;
}

static int bind_after(lua_State *lua) {
    const rkt_id id = api_id(lua, 1);
    const float seconds = api_number(lua, 2);
    struct closure *closure = closure_push(lua, 3, id);
    const bool set = rkt_after(script_world(lua), id, seconds, closure_on_entity, closure);
    if (!set) {
        closure_release(closure);
    }
    return value_push_boolean(lua, set);
}

static int bind_inject_on_die(lua_State *lua) {
    const rkt_id id = api_id(lua, 1);
    struct closure *closure = closure_push(lua, 2, id);
    return give_token(lua, closure,
                      rkt_inject_on_die(script_world(lua), id, closure_on_death, closure));
}

static int bind_listen(lua_State *lua) {
    const char *event = api_text(lua, 1);
    const rkt_phase phase = phase_at(lua, 2);
    struct closure *closure = closure_push(lua, 3, 0);
    return give_token(lua, closure,
                      rkt_listen(script_of(lua)->mod, event, phase, closure_on_contact, closure));
}

static int bind_on_contact(lua_State *lua) {
    const char *event = api_text(lua, 1);
    const rkt_phase phase = phase_at(lua, 2);
    const int priority = value_integer(argument(lua, 3));
    rkt_world *world = script_world(lua);
    struct closure *closure = closure_push(lua, 4, 0);
    give_token(lua, closure,
               rkt_on_contact(world, event, phase, priority, closure_on_contact, closure));
    game_note_listener(world, closure->token, event);
    return lua_isnil(lua, -1) ? luaL_error(lua, "%s", rkt_error(world)) : 1;
}

static int bind_watch_ticks(lua_State *lua) {
    struct closure *closure = closure_push(lua, 1, 0);
    return give_token(lua, closure, rkt_watch_ticks(script_world(lua), closure_on_world, closure));
}

static int bind_watch_spawns(lua_State *lua) {
    struct closure *closure = closure_push(lua, 1, 0);
    return give_token(lua, closure,
                      rkt_watch_spawns(script_world(lua), closure_on_entity, closure));
}

static int bind_watch_contacts(lua_State *lua) {
    struct closure *closure = closure_push(lua, 1, 0);
    return give_token(lua, closure,
                      rkt_watch_contacts(script_world(lua), closure_on_contact, closure));
}

static int bind_cancel(lua_State *lua) {
    if (!lua_isnil(lua, 1)) {
        const struct closure *closure = closure_check(lua, 1);
        caps_charge(lua, COST_OF_SEARCH);
        rkt_cancel(script_world(lua), closure->token);
        closure_release(closure);
    }
    return 0;
}

const luaL_Reg API_CALLBACKS[] = {
    {"on_fire", bind_on_fire},
    {"on_spawn", bind_on_spawn},
    {"on_tick", bind_on_tick},
    {"on_touch", bind_on_touch},
    {"on_hit", bind_on_hit},
    {"on_wall", bind_on_wall},
    {"on_modify_damage", bind_on_modify_damage},
    {"on_damaged", bind_on_damaged},
    {"on_die", bind_on_die},
    {"after", bind_after},
    {"inject_on_die", bind_inject_on_die},
    {"listen", bind_listen},
    {"on_contact", bind_on_contact},
    {"watch_ticks", bind_watch_ticks},
    {"watch_spawns", bind_watch_spawns},
    {"watch_contacts", bind_watch_contacts},
    {"cancel", bind_cancel},
    {NULL, NULL},
};
