/* The functions of `rkt` that register and cancel callbacks. */
#include "api.h"
#include "closures.h"
#include "hosting.h"

static rkt_phase phase_at(lua_State *lua, int index) {
    return (rkt_phase)value_choice(argument(lua, index), PHASE_WORDS);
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

/* Defines the binding of a function that puts a callback on a kind. */
#define BIND_HOOK(name, callback)                            \
    static int bind_##name(lua_State *lua) {                 \
        rkt_kind *kind = api_kind(lua, 1);                   \
        rkt_##name(kind, callback, closure_push(lua, 2, 0)); \
        return 0;                                            \
    }

BIND_HOOK(on_fire, closure_on_volley)
BIND_HOOK(on_spawn, closure_on_entity)
BIND_HOOK(on_tick, closure_on_entity)
BIND_HOOK(on_hit, closure_on_hit)
BIND_HOOK(on_wall, closure_on_wall)
BIND_HOOK(on_modify_damage, closure_on_modify)
BIND_HOOK(on_damaged, closure_on_damaged)
BIND_HOOK(on_die, closure_on_death)
BIND_HOOK(on_press, closure_on_press)
BIND_HOOK(on_traits, closure_on_traits)
BIND_HOOK(on_dash, closure_on_entity)
BIND_HOOK(on_cast, closure_on_entity)
BIND_HOOK(on_gift, closure_on_gift)
BIND_HOOK(on_hurt, closure_on_modify)
BIND_HOOK(on_join, closure_on_entity)
BIND_HOOK(on_leave, closure_on_entity)
BIND_HOOK(on_kill, closure_on_kill)
BIND_HOOK(on_stage, closure_on_world)

static int bind_on_touch(lua_State *lua) {
    rkt_kind *kind = api_kind(lua, 1);
    const rkt_phase phase = phase_at(lua, 2);
    rkt_on_touch(kind, phase, closure_on_contact, closure_push(lua, 3, 0));
    return 0;
}

/* For the functions that answer whether the engine has taken the closure. */
static int give_success(lua_State *lua, const struct closure *closure, bool is_taken) {
    if (!is_taken) {
        closure_release(closure);
    }
    return value_push_boolean(lua, is_taken);
}

static int bind_on_object(lua_State *lua) {
    const char *type = api_text(lua, 1);
    struct closure *closure = closure_push(lua, 2, 0);
    return give_success(lua, closure,
                        rkt_on_object(script_of(lua)->mod, type, closure_on_object, closure));
}

static int bind_after(lua_State *lua) {
    const rkt_id id = api_id(lua, 1);
    const float seconds = api_number(lua, 2);
    struct closure *closure = closure_push(lua, 3, id);
    return give_success(lua, closure,
                        rkt_after(script_world(lua), id, seconds, closure_on_entity, closure));
}

static int bind_later(lua_State *lua) {
    const float seconds = api_number(lua, 1);
    struct closure *closure = closure_push(lua, 2, 0);
    closure->is_awaited = true;
    return give_success(lua, closure,
                        rkt_later(script_world(lua), seconds, closure_on_world, closure));
}

static int bind_offer(lua_State *lua) {
    lua_settop(lua, 2); /* so that a missing function is nil, and not what the table leaves there */
    rkt_offer_def def = {0};
    record_read(argument(lua, 1), &OFFER_SHAPE, &def);
    caps_charge(lua, COST_OF_SEARCH);
    struct closure *closure = closure_push(lua, 2, 0);
    closure->is_awaited = true;
    return give_success(lua, closure,
                        rkt_offer(script_world(lua), &def, closure_on_choice, closure));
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
    {"on_press", bind_on_press},
    {"on_traits", bind_on_traits},
    {"on_dash", bind_on_dash},
    {"on_cast", bind_on_cast},
    {"on_gift", bind_on_gift},
    {"on_hurt", bind_on_hurt},
    {"on_join", bind_on_join},
    {"on_leave", bind_on_leave},
    {"on_kill", bind_on_kill},
    {"on_stage", bind_on_stage},
    {"on_object", bind_on_object},
    {"after", bind_after},
    {"later", bind_later},
    {"offer", bind_offer},
    {"inject_on_die", bind_inject_on_die},
    {"listen", bind_listen},
    {"on_contact", bind_on_contact},
    {"watch_ticks", bind_watch_ticks},
    {"watch_spawns", bind_watch_spawns},
    {"watch_contacts", bind_watch_contacts},
    {"cancel", bind_cancel},
    {NULL, NULL},
};
