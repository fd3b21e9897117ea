/* The functions of `rkt` that take more than a line of types, because Lua's way differs from C's:
 * a list for an array to fill, an argument that may be left out, or a table laid over a struct. */
#include "api.h"
#include "hosting.h"

enum {
    MOST_FOUND = 256
};

/* The world, once the action has been paid for. */
static rkt_world *acting(lua_State *lua) {
    caps_charge(lua, COST_OF_ACTION);
    return script_world(lua);
}

static int bind_fire(lua_State *lua) {
    const float power = lua_isnoneornil(lua, 3) ? 1 : value_defaulted(argument(lua, 3));
    return value_push_boolean(lua, rkt_fire(acting(lua), api_id(lua, 1), api_text(lua, 2), power));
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
    record_read(argument(lua, 1), &DAMAGE_SHAPE, &def);
    lua_pushliteral(lua, "amount");
    lua_rawget(lua, 1);
    return push_amount(lua, rkt_damage(acting(lua), &def), lua_gettop(lua));
}

static int bind_heal(lua_State *lua) {
    return push_amount(lua, rkt_heal(acting(lua), api_id(lua, 1), api_number(lua, 2)), 2);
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

static int bind_stop_at_impact(lua_State *lua) {
    const rkt_contact *contact = record_event(lua, 1, &CONTACT_SHAPE);
    const rkt_id id = api_id(lua, 2);
    if (contact->phase != RKT_BEGIN || !id || (id != contact->a && id != contact->b)) {
        game_warn_mod(contact->world, "stop_at_impact is for a begin, and one of its two parties");
    }
    rkt_stop_at_impact(contact, id);
    return 0;
}

static rkt_query query_at(lua_State *lua, int index) {
    rkt_query query = {0};
    record_read(argument(lua, index), &QUERY_SHAPE, &query);
    caps_charge(lua, COST_OF_SEARCH);
    return query;
}

static int push_ids(lua_State *lua, const rkt_id *ids, int count) {
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        value_push_id(lua, ids[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int bind_find(lua_State *lua) {
    const int most = lua_isnoneornil(lua, 2) ? MOST_FOUND : value_integer(argument(lua, 2));
    if (most < 0 || most > MOST_FOUND) {
        return luaL_error(lua, "rkt.find can give from 0 to %d entities", MOST_FOUND);
    }
    const rkt_query query = query_at(lua, 1);
    rkt_id found[MOST_FOUND];
    return push_ids(lua, found, rkt_find(script_world(lua), &query, found, most));
}

static int bind_raycast(lua_State *lua) {
    const float angle = api_number(lua, 2);
    const rkt_query query = query_at(lua, 1);
    const rkt_ray ray = rkt_raycast(script_world(lua), &query, angle);
    return record_push_copy(lua, &RAY_SHAPE, &ray);
}

/* The list has no limit, so the search is made again with more room until it all fits. */
static int bind_find_all(lua_State *lua) {
    const unsigned layers = value_layers(argument(lua, 1));
    for (int room = MOST_FOUND;; room *= 4) {
        rkt_id *found = lua_newuserdatauv(lua, (size_t)room * sizeof *found, 0);
        const int count = rkt_find_all(script_world(lua), layers, found, room);
        caps_charge(lua, COST_OF_SEARCH + count);
        if (count < room) {
            return push_ids(lua, found, count);
        }
    }
}

static int bind_players(lua_State *lua) {
    rkt_player found[RKT_MAX_PLAYERS];
    const int count = rkt_players(script_world(lua), found, RKT_MAX_PLAYERS);
    caps_charge(lua, COST_OF_COPY * count);
    return push_ids(lua, found, count);
}

static int bind_list(lua_State *lua) {
    const rkt_sort sort = (rkt_sort)value_choice(argument(lua, 1), SORT_WORDS);
    lua_newtable(lua);
    const char *name = NULL;
    for (int i = 0; (name = rkt_list(script_world(lua), sort, i)); i++) {
        caps_charge(lua, COST_OF_ACTION + i); /* the engine counts from the start for each */
        value_push_text(lua, name);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static void clear_field(lua_State *lua, const char *name) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

static int bind_definition(lua_State *lua) {
    const rkt_kind_def def = rkt_definition(acting(lua), api_text(lua, 1));
    if (!def.name) {
        lua_pushnil(lua);
        return 1;
    }
    /* What a kind of its sort has no use for is left out, so that the table can start a new one. */
    record_push_table(lua, &KIND_SHAPE, &def);
    if (!def.walks) {
        clear_field(lua, "knockback_scale");
    }
    if (!def.ammo) {
        clear_field(lua, "cooldown");
        clear_field(lua, "reach");
    }
    return 1;
}

static int bind_redefine(lua_State *lua) {
    const char *kind = api_text(lua, 1);
    caps_charge(lua, COST_OF_CHANGE);
    rkt_kind_def def = rkt_definition(script_world(lua), kind);
    record_read(argument(lua, 2), &KIND_SHAPE, &def);
    return value_push_boolean(lua, def.name && rkt_redefine(script_of(lua)->mod, kind, &def));
}

static int bind_box_sweep(lua_State *lua) {
    rkt_touch touch;
    if (rkt_box_sweep(api_box(lua, 1), api_vector(lua, 2), api_box(lua, 3), &touch)) {
        return record_push_copy(lua, &TOUCH_SHAPE, &touch);
    }
    lua_pushnil(lua);
    return 1;
}

const luaL_Reg API_ADAPTERS[] = {
    {"fire", bind_fire},
    {"damage", bind_damage},
    {"heal", bind_heal},
    {"print", api_print},
    {"kill", bind_kill},
    {"stop_at_impact", bind_stop_at_impact},
    {"find", bind_find},
    {"raycast", bind_raycast},
    {"find_all", bind_find_all},
    {"players", bind_players},
    {"list", bind_list},
    {"definition", bind_definition},
    {"redefine", bind_redefine},
    {"box_sweep", bind_box_sweep},
    {NULL, NULL},
};
