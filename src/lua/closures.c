#include "closures.h"

#include "api.h"
#include "hosting.h"

enum {
    AWAITED_CHECK_TICKS = 64
};

static const char TOKEN[] = "token";

/* Its address is the registry's key for the table that keeps them, each under its own address. */
static const char KEPT = 0;

void closures_open(lua_State *lua) {
    script_new_metatable(lua, TOKEN, (const luaL_Reg[]){{NULL, NULL}});
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &KEPT);
}

/* For a callback that the running function of `rkt` is registering. */
static struct tally *tally_for(lua_State *lua, struct script_place place) {
    struct lua_mod *script = script_of(lua);
    lua_Debug frame;
    lua_getstack(lua, 0, &frame);
    lua_getinfo(lua, "f", &frame);
    const lua_CFunction registrar = lua_tocfunction(lua, -1);
    lua_pop(lua, 1);
    for (int i = 0; i < script->tally_count; i++) {
        struct tally *tally = &script->tallies[i];
        if (tally->registrar == registrar && tally->place.line == place.line &&
            tally->place.file == place.file) {
            return tally;
        }
    }
    if (script->tally_count == MAX_TALLIES) {
        return NULL;
    }
    script->tallies[script->tally_count] = (struct tally){.place = place, .registrar = registrar};
    return &script->tallies[script->tally_count++];
}

struct closure *closure_push(lua_State *lua, int function, rkt_id entity) {
    if (!lua_isfunction(lua, function)) {
        value_refuse(argument(lua, function), "a function");
    }
    caps_charge(lua, COST_OF_ACTION);
    struct closure *closure = lua_newuserdatauv(lua, sizeof *closure, 0);
    luaL_setmetatable(lua, TOKEN);
    lua_pushvalue(lua, function);
    *closure =
        (struct closure){.script = script_of(lua), .entity = entity, .place = script_here(lua)};
    closure->number = ++closure->script->closures_made;
    closure->tally = tally_for(lua, closure->place);
    closure->function = luaL_ref(lua, LUA_REGISTRYINDEX);

    lua_rawgetp(lua, LUA_REGISTRYINDEX, &KEPT);
    lua_pushvalue(lua, -2);
    lua_rawsetp(lua, -2, closure);
    lua_pop(lua, 1);
    return closure;
}

struct closure *closure_check(lua_State *lua, int index) {
    struct closure *closure = luaL_testudata(lua, index, TOKEN);
    if (!closure) {
        value_refuse(argument(lua, index), "a token");
    }
    return closure;
}

/* Clearing a key allocates nothing and can't fail, so this and tidying need no script_call. */
void closure_release(const struct closure *closure) {
    lua_State *lua = closure->script->lua;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &KEPT);
    if (lua_rawgetp(lua, -1, closure) != LUA_TNIL) {
        luaL_unref(lua, LUA_REGISTRYINDEX, closure->function);
        lua_pushnil(lua);
        lua_rawsetp(lua, -3, closure);
    }
    lua_pop(lua, 2);
}

static bool can_never_run(const struct closure *closure) {
    rkt_world *world = closure->script->world;
    if (closure->is_awaited) {
        /* The engine has to search for it, so they take turns at being asked about. */
        const bool is_its_turn = (closure->number + rkt_tick(world)) % AWAITED_CHECK_TICKS == 0;
        return is_its_turn && !game_awaits(world, closure);
    }
    return closure->entity && !rkt_exists(world, closure->entity);
}

void closures_tidy(lua_State *lua) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &KEPT) == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            const struct closure *closure = lua_touserdata(lua, -1);
            if (can_never_run(closure)) {
                closure_release(closure);
            }
        }
    }
    lua_pop(lua, 1);
}

/* Copying an object needs memory, so it has to happen inside the call. The script's function is
 * the argument. */
static int call_with_object(lua_State *lua) {
    object_push(lua, script_of(lua)->call->event);
    lua_call(lua, 1, 0);
    return 0;
}

static void push_function_and_argument(const struct closure *closure, const struct call *call) {
    lua_State *lua = closure->script->lua;
    if (call->shape == &OBJECT_SHAPE) {
        lua_pushcfunction(lua, call_with_object);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, closure->function);
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, closure->function);
    if (call->shape) {
        record_push_event(lua, call->number);
    } else {
        value_push_id(lua, call->id);
    }
}

/* The closure may be collected while its function runs, so it isn't touched after the call. */
static void run(const struct closure *closure, struct call call) {
    struct lua_mod *script = closure->script;
    if (caps_tick_is_spent(&script->caps) || !script_prepare(script)) {
        return;
    }
    if (closure->tally) {
        closure->tally->calls++;
    }
    call.outer = script->call;
    call.number = ++script->calls_made;
    call.place = closure->place;
    states_follow_match(script->lua);
    push_function_and_argument(closure, &call);
    if (closure->entity || closure->is_awaited) {
        closure_release(closure);
    }
    script->call = &call;
    script_call(script, CAP_CALLBACK_INSTRUCTIONS, &call.place);
    script->call = call.outer;
}

void closure_on_world(rkt_world *world, void *user) {
    closure_on_entity(world, 0, user);
}

void closure_on_entity(rkt_world *world, rkt_id id, void *user) {
    (void)world;
    run(user, (struct call){.id = id});
}

void closure_on_volley(rkt_volley *volley, void *user) {
    run(user, (struct call){.shape = &VOLLEY_SHAPE, .event = volley, .changeable = volley});
}

void closure_on_hit(rkt_hit *hit, void *user) {
    run(user, (struct call){.shape = &HIT_SHAPE, .event = hit, .changeable = hit});
}

void closure_on_wall(rkt_wall *wall, void *user) {
    run(user, (struct call){.shape = &WALL_SHAPE, .event = wall, .changeable = wall});
}

void closure_on_modify(rkt_harm *harm, void *user) {
    run(user, (struct call){.shape = &HARM_SHAPE, .event = harm, .changeable = harm});
}

void closure_on_damaged(const rkt_harm *harm, void *user) {
    run(user, (struct call){.shape = &HARM_SHAPE, .event = harm});
}

void closure_on_contact(const rkt_contact *contact, void *user) {
    run(user, (struct call){.shape = &CONTACT_SHAPE, .event = contact});
}

void closure_on_death(const rkt_death *death, void *user) {
    run(user, (struct call){.shape = &DEATH_SHAPE, .event = death});
}

void closure_on_press(rkt_press *press, void *user) {
    run(user, (struct call){.shape = &PRESS_SHAPE, .event = press, .changeable = press});
}

void closure_on_traits(rkt_traits *traits, void *user) {
    run(user, (struct call){.shape = &TRAITS_SHAPE, .event = traits, .changeable = traits});
}

void closure_on_gift(const rkt_gift *gift, void *user) {
    run(user, (struct call){.shape = &GIFT_SHAPE, .event = gift});
}

void closure_on_kill(const rkt_kill_event *kill, void *user) {
    run(user, (struct call){.shape = &KILL_SHAPE, .event = kill});
}

void closure_on_choice(const rkt_choice *choice, void *user) {
    run(user, (struct call){.shape = &CHOICE_SHAPE, .event = choice});
}

void closure_on_object(rkt_object *object, void *user) {
    run(user, (struct call){.shape = &OBJECT_SHAPE, .event = object});
}
