/* What a script can do to the world: half of actions.h, world.h and deaths.h. */
#include "api.h"
#include "hosting.h"
#include "sandbox.h"

/* The world, once the action has been paid for. */
static rkt_world *acting(lua_State *lua) {
    caps_charge(lua, COST_OF_ACTION);
    return script_world(lua);
}

static int bind_spawn_child(lua_State *lua) {
    rkt_child_def def = {0};
    record_read(lua, 1, &CHILD_SHAPE, &def);
    return value_push_id(lua, rkt_spawn_child(acting(lua), &def));
}

static int bind_fire(lua_State *lua) {
    const float power = lua_isnoneornil(lua, 3) ? 1 : value_defaulted(argument(lua, 3));
    return value_push_boolean(lua, rkt_fire(acting(lua), api_id(lua, 1), api_text(lua, 2), power));
}

static int bind_blast(lua_State *lua) {
    rkt_blast_def def = {0};
    record_read(lua, 1, &BLAST_SHAPE, &def);
    return value_push_id(lua, rkt_blast(acting(lua), &def));
}

static int bind_melee(lua_State *lua) {
    rkt_melee_def def = {0};
    record_read(lua, 1, &MELEE_SHAPE, &def);
    return value_push_id(lua, rkt_melee(acting(lua), &def));
}

static int bind_strike(lua_State *lua) {
    rkt_strike_def def = {0};
    record_read(lua, 1, &STRIKE_SHAPE, &def);
    return value_push_boolean(lua, rkt_strike(acting(lua), &def));
}

/* The engine's floats have fewer digits than Lua's. If all was done that the number at `asked`
 * asked for, the script gets its own number back, and its sums come out even. */
static int push_amount(lua_State *lua, float done, int asked) {
    lua_pushnumber(lua, done == (float)lua_tonumber(lua, asked) ? lua_tonumber(lua, asked)
                                                                : (lua_Number)done);
    return 1;
}

static int bind_damage(lua_State *lua) {
    rkt_damage_def def = {0};
    record_read(lua, 1, &DAMAGE_SHAPE, &def);
    lua_pushliteral(lua, "amount");
    lua_rawget(lua, 1);
    return push_amount(lua, rkt_damage(acting(lua), &def), lua_gettop(lua));
}

static int bind_heal(lua_State *lua) {
    return push_amount(lua, rkt_heal(acting(lua), api_id(lua, 1), api_number(lua, 2)), 2);
}

static int bind_push(lua_State *lua) {
    rkt_push(acting(lua), api_id(lua, 1), api_vector(lua, 2));
    return 0;
}

static int bind_apply_status(lua_State *lua) {
    return value_push_boolean(lua, rkt_apply_status(acting(lua), api_id(lua, 1), api_text(lua, 2),
                                                    api_number(lua, 3), api_id(lua, 4)));
}

static int bind_set_lifetime(lua_State *lua) {
    rkt_set_lifetime(acting(lua), api_id(lua, 1), api_number(lua, 2));
    return 0;
}

static int bind_set_owner(lua_State *lua) {
    rkt_set_owner(acting(lua), api_id(lua, 1), api_id(lua, 2));
    return 0;
}

static int bind_effect(lua_State *lua) {
    rkt_effect_def def = {0};
    record_read(lua, 1, &EFFECT_SHAPE, &def);
    rkt_effect(acting(lua), &def);
    return 0;
}

/* Like Lua's own print, it takes any number of values of any type. */
static int bind_print(lua_State *lua) {
    const int count = lua_gettop(lua);
    caps_charge(lua, COST_OF_LINE + count);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? " " : "");
        sandbox_push_text(lua, i);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    rkt_print(script_world(lua), lua_tostring(lua, -1));
    return 0;
}

static int bind_kill(lua_State *lua) {
    const rkt_id id = api_id(lua, 1);
    const rkt_id killer = api_id(lua, 3);
    const char *text = lua_isnoneornil(lua, 2) ? "killed" : value_cause(argument(lua, 2));
    const rkt_name cause = rkt_intern(script_world(lua), text);
    if (!cause) {
        return luaL_error(lua, "%s", rkt_error(script_world(lua)));
    }
    return value_push_boolean(lua, rkt_kill(acting(lua), id, cause, killer));
}

static int bind_remove(lua_State *lua) {
    rkt_remove(acting(lua), api_id(lua, 1));
    return 0;
}

static int bind_move(lua_State *lua) {
    return value_push_boolean(lua, rkt_move(acting(lua), api_id(lua, 1), api_vector(lua, 2)));
}

static int bind_teleport(lua_State *lua) {
    return value_push_boolean(lua, rkt_teleport(acting(lua), api_id(lua, 1), api_vector(lua, 2)));
}

static int bind_set_velocity(lua_State *lua) {
    return value_push_boolean(lua,
                              rkt_set_velocity(acting(lua), api_id(lua, 1), api_vector(lua, 2)));
}

static int bind_set_facing(lua_State *lua) {
    return value_push_boolean(lua, rkt_set_facing(acting(lua), api_id(lua, 1), api_number(lua, 2)));
}

static int bind_stop_at_impact(lua_State *lua) {
    const rkt_contact *contact = record_event(lua, 1, &CONTACT_SHAPE);
    const rkt_id id = api_id(lua, 2);
    if (contact->phase != RKT_BEGIN || !id || (id != contact->a && id != contact->b)) {
        game_warn_mod(contact->world, "stop_at_impact is for a begin, and one of its two parties");
    }
    rkt_stop_at_impact(contact, id);
    return 0;
}

const luaL_Reg API_ACTIONS[] = {
    {"spawn_child", bind_spawn_child},
    {"fire", bind_fire},
    {"blast", bind_blast},
    {"melee", bind_melee},
    {"strike", bind_strike},
    {"damage", bind_damage},
    {"heal", bind_heal},
    {"push", bind_push},
    {"apply_status", bind_apply_status},
    {"set_lifetime", bind_set_lifetime},
    {"set_owner", bind_set_owner},
    {"effect", bind_effect},
    {"print", bind_print},
    {"kill", bind_kill},
    {"remove", bind_remove},
    {"move", bind_move},
    {"teleport", bind_teleport},
    {"set_velocity", bind_set_velocity},
    {"set_facing", bind_set_facing},
    {"stop_at_impact", bind_stop_at_impact},
    {NULL, NULL},
};
