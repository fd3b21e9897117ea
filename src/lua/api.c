#include "api.h"

#include "array.h"
#include "closures.h"
#include "sandbox.h"

static const char KIND[] = "kind";

static int push_kind(lua_State *lua, rkt_kind *kind) {
    *(rkt_kind **)lua_newuserdatauv(lua, sizeof(rkt_kind *), 0) = kind;
    script_new_metatable(lua, KIND, (const luaL_Reg[]){{NULL, NULL}});
    lua_setmetatable(lua, -2);
    return 1;
}

/* One that failed to be added holds NULL. The engine has said why, and lets it pass. */
rkt_kind *api_kind(lua_State *lua, int index) {
    rkt_kind *const *kind = luaL_testudata(lua, index, KIND);
    if (!kind) {
        value_refuse(argument(lua, index),
                     "a kind, from rkt.add_weapon, rkt.find_kind or the like");
        return NULL;
    }
    return *kind;
}

rkt_box api_box(lua_State *lua, int index) {
    const int top = lua_gettop(lua);
    rkt_box box = {0};
    record_read(argument(lua, index), &BOX_SHAPE, &box);
    lua_settop(lua, top);
    return box;
}

/* The arguments of a C function, with the place of each among Lua's. A table is the only one. */
#define MOD script_of(lua)->mod
#define WORLD script_world(lua)
#define ID(index) api_id(lua, index)
#define PLAYER(index) value_player(argument(lua, index))
#define NUMBER(index) api_number(lua, index)
#define INTEGER(index) value_integer(argument(lua, index))
#define COLOUR(index) (uint32_t) INTEGER(index)
#define BOOLEAN(index) value_boolean(argument(lua, index))
#define TEXT(index) api_text(lua, index)
#define CAUSE(index) value_cause(argument(lua, index))
#define VECTOR(index) api_vector(lua, index)
#define BOX(index) api_box(lua, index)
#define CHOICE(index, names) (unsigned)value_choice(argument(lua, index), names##_WORDS)
#define TABLE(type, shape) record_read(argument(lua, 1), &shape##_SHAPE, &(rkt_##type){0})
#define TALLY(index) \
    (*(rkt_tally *)record_read(argument(lua, index), &TALLY_SHAPE, &(rkt_tally){0}))
#define OR_NIL(type, index) (lua_isnoneornil(lua, index) ? 0 : type(index))

/* What it gives. Each of these pushes that, and counts what it has pushed. */
#define GIVE_NOTHING(result) ((result), 0)
#define GIVE_KIND(result) push_kind(lua, result)
#define GIVE_ID(result) value_push_id(lua, result)
#define GIVE_NUMBER(result) value_push_number(lua, result)
#define GIVE_INTEGER(result) value_push_integer(lua, (lua_Integer)(result))
#define GIVE_BOOLEAN(result) value_push_boolean(lua, result)
#define GIVE_TEXT(result) value_push_text(lua, result)
#define GIVE_VECTOR(result) value_push_vector(lua, result)
#define GIVE_PLACE(result) value_push_place(lua, result)
#define GIVE_LAYER(result) value_push_text(lua, LAYER_WORDS[result])
#define GIVE_SIDE(result) value_push_text(lua, SIDE_WORDS[result])
#define GIVE_TEAM(result) value_push_text(lua, TEAM_WORDS[result])
#define GIVE_GROUND(result) value_push_text(lua, GROUND_WORDS[result])
#define GIVE_BOX(result) record_push_copy(lua, &BOX_SHAPE, (rkt_box[]){result})
#define GIVE_TOUCH(result) record_push_copy(lua, &TOUCH_SHAPE, (rkt_touch[]){result})
#define GIVE_CARD(result) record_push_table(lua, &CARD_SHAPE, (rkt_card[]){result})
#define GIVE_TALLY(result) record_push_table(lua, &TALLY_SHAPE, (rkt_tally[]){result})
#define GIVE_MATCH(result) record_push_copy(lua, &MATCH_SHAPE, (rkt_match[]){result})

/* A line for each function: its name, its cost, what it gives, and its arguments. These lists are
 * "X macros". Each is expanded twice below, with a different meaning for X. */

#define DEFINITIONS(X)                                              \
    X(add_weapon, GLANCE, KIND, MOD, TABLE(kind_def, KIND))         \
    X(add_rune, GLANCE, KIND, MOD, TABLE(rune_def, RUNE))           \
    X(add_status, GLANCE, KIND, MOD, TABLE(status_def, STATUS))     \
    X(add_kind, GLANCE, KIND, MOD, TABLE(kind_def, KIND))           \
    X(add_mode, GLANCE, KIND, MOD, TABLE(mode_def, MODE))           \
    X(add_wizard, GLANCE, KIND, MOD, TABLE(wizard_def, WIZARD))     \
    X(add_arena, GLANCE, BOOLEAN, MOD, TABLE(arena_def, ARENA))     \
    X(add_music, GLANCE, BOOLEAN, MOD, TEXT(1))                     \
    X(find_kind, GLANCE, KIND, MOD, TEXT(1))                        \
    X(add_death, GLANCE, BOOLEAN, MOD, TABLE(death_def, DEATH_DEF)) \
    X(add_sprite, GLANCE, BOOLEAN, MOD, TEXT(1))                    \
    X(add_sound, GLANCE, BOOLEAN, MOD, TEXT(1))                     \
    X(replace_sprite, CHANGE, BOOLEAN, MOD, TEXT(1))                \
    X(replace_sound, CHANGE, BOOLEAN, MOD, TEXT(1))                 \
    X(add_event, GLANCE, BOOLEAN, MOD, TEXT(1), CHOICE(2, LAYER), CHOICE(3, LAYER))

#define ACTIONS(X)                                                            \
    X(spawn_child, ACTION, ID, WORLD, TABLE(child_def, CHILD))                \
    X(blast, ACTION, ID, WORLD, TABLE(blast_def, BLAST))                      \
    X(melee, ACTION, ID, WORLD, TABLE(melee_def, MELEE))                      \
    X(strike, ACTION, BOOLEAN, WORLD, TABLE(strike_def, STRIKE))              \
    X(slay, ACTION, BOOLEAN, WORLD, ID(1), ID(2), CAUSE(3))                   \
    X(push, ACTION, NOTHING, WORLD, ID(1), VECTOR(2))                         \
    X(apply_status, ACTION, BOOLEAN, WORLD, ID(1), TEXT(2), NUMBER(3), ID(4)) \
    X(set_lifetime, ACTION, NOTHING, WORLD, ID(1), NUMBER(2))                 \
    X(set_owner, ACTION, NOTHING, WORLD, ID(1), PLAYER(2))                    \
    X(set_side, ACTION, NOTHING, WORLD, ID(1), CHOICE(2, SIDE))               \
    X(set_sprite, ACTION, NOTHING, WORLD, ID(1), OR_NIL(TEXT, 2))             \
    X(set_tint, ACTION, NOTHING, WORLD, ID(1), OR_NIL(COLOUR, 2))             \
    X(set_glow, ACTION, NOTHING, WORLD, ID(1), OR_NIL(COLOUR, 2))             \
    X(badge, GLANCE, TEXT, WORLD, ID(1))                                      \
    X(set_badge, ACTION, NOTHING, WORLD, ID(1), OR_NIL(TEXT, 2))              \
    X(effect, ACTION, NOTHING, WORLD, TABLE(effect_def, EFFECT))              \
    X(remove, ACTION, NOTHING, WORLD, ID(1))                                  \
    X(move, ACTION, BOOLEAN, WORLD, ID(1), VECTOR(2))                         \
    X(teleport, ACTION, BOOLEAN, WORLD, ID(1), VECTOR(2))                     \
    X(set_velocity, ACTION, BOOLEAN, WORLD, ID(1), VECTOR(2))                 \
    X(set_facing, ACTION, BOOLEAN, WORLD, ID(1), NUMBER(2))

#define QUESTIONS(X)                                      \
    X(nearest, SEARCH, ID, WORLD, TABLE(query, QUERY))    \
    X(has_mod, ACTION, BOOLEAN, WORLD, TEXT(1))           \
    X(has_tag, ACTION, BOOLEAN, WORLD, TEXT(1), TEXT(2))  \
    X(has_status, GLANCE, BOOLEAN, WORLD, ID(1), TEXT(2)) \
    X(owner, GLANCE, ID, WORLD, ID(1))                    \
    X(is_enemy, GLANCE, BOOLEAN, WORLD, ID(1), ID(2))     \
    X(kind_name, GLANCE, TEXT, WORLD, ID(1))              \
    X(weapon_name, GLANCE, TEXT, WORLD, ID(1))            \
    X(layer_of, GLANCE, LAYER, WORLD, ID(1))              \
    X(side_of, GLANCE, SIDE, WORLD, ID(1))                \
    X(health, GLANCE, NUMBER, WORLD, ID(1))               \
    X(max_health, GLANCE, NUMBER, WORLD, ID(1))           \
    X(is_airborne, GLANCE, BOOLEAN, WORLD, ID(1))         \
    X(age, GLANCE, NUMBER, WORLD, ID(1))                  \
    X(level, GLANCE, INTEGER, WORLD, ID(1))               \
    X(tick, GLANCE, INTEGER, WORLD)                       \
    X(random, GLANCE, NUMBER, WORLD)                      \
    X(alive, GLANCE, BOOLEAN, WORLD, ID(1))               \
    X(exists, GLANCE, BOOLEAN, WORLD, ID(1))              \
    X(serial, GLANCE, INTEGER, ID(1))                     \
    X(position, GLANCE, VECTOR, WORLD, ID(1))             \
    X(velocity, GLANCE, VECTOR, WORLD, ID(1))             \
    X(facing, GLANCE, NUMBER, WORLD, ID(1))               \
    X(bounds, GLANCE, BOX, WORLD, ID(1))

#define PLAYERS(X)                                                                 \
    X(team_score, GLANCE, INTEGER, WORLD, CHOICE(1, TEAM))                         \
    X(player_of, GLANCE, ID, WORLD, PLAYER(1))                                     \
    X(wizard_of, GLANCE, ID, WORLD, PLAYER(1))                                     \
    X(player_name, GLANCE, TEXT, WORLD, PLAYER(1))                                 \
    X(team_of, GLANCE, TEAM, WORLD, PLAYER(1))                                     \
    X(is_bot, GLANCE, BOOLEAN, WORLD, PLAYER(1))                                   \
    X(wizard_sort, ACTION, TEXT, WORLD, PLAYER(1))                                 \
    X(set_wizard_sort, ACTION, NOTHING, WORLD, PLAYER(1), TEXT(2))                 \
    X(starting_weapon, ACTION, TEXT, WORLD, PLAYER(1))                             \
    X(are_allies, GLANCE, BOOLEAN, WORLD, PLAYER(1), PLAYER(2))                    \
    X(score, GLANCE, INTEGER, WORLD, PLAYER(1))                                    \
    X(add_score, ACTION, NOTHING, WORLD, PLAYER(1), INTEGER(2))                    \
    X(spawn_wizard, SEARCH, ID, WORLD, TABLE(respawn_def, RESPAWN))                \
    X(give, ACTION, BOOLEAN, WORLD, PLAYER(1), TEXT(2))                            \
    X(carried, ACTION, INTEGER, WORLD, PLAYER(1), TEXT(2))                         \
    X(set_carried, ACTION, NOTHING, WORLD, PLAYER(1), TEXT(2), INTEGER(3))         \
    X(spellbook, ACTION, TALLY, WORLD, PLAYER(1), OR_NIL(TEXT, 2))                 \
    X(set_spellbook, ACTION, NOTHING, WORLD, PLAYER(1), OR_NIL(TEXT, 2), TALLY(3)) \
    X(is_dashing, GLANCE, BOOLEAN, WORLD, ID(1))                                   \
    X(leap, ACTION, NOTHING, WORLD, ID(1), VECTOR(2))                              \
    X(set_goal, ACTION, NOTHING, WORLD, PLAYER(1), VECTOR(2), NUMBER(3))

#define MODES(X)                                                \
    X(this_match, ACTION, MATCH, WORLD)                         \
    X(begin_interval, ACTION, NOTHING, WORLD, NUMBER(1))        \
    X(begin_round, ACTION, NOTHING, WORLD)                      \
    X(end_match, ACTION, NOTHING, WORLD, PLAYER(1))             \
    X(leader, ACTION, ID, WORLD)                                \
    X(set_safe_area, ACTION, NOTHING, WORLD, BOX(1))            \
    X(show, ACTION, NOTHING, WORLD, TABLE(hud_def, HUD))        \
    X(card_for, CHANGE, CARD, WORLD, PLAYER(1), TEXT(2))        \
    X(set_music, SEARCH, NOTHING, WORLD, TEXT(1))               \
    X(report_flag, ACTION, NOTHING, WORLD, TEXT(1), BOOLEAN(2)) \
    X(is_choosing, GLANCE, BOOLEAN, WORLD, PLAYER(1))

#define MONSTERS(X)                                                 \
    X(prey, SEARCH, ID, WORLD, ID(1))                               \
    X(chase, SEARCH, BOOLEAN, WORLD, ID(1), NUMBER(2))              \
    X(walk_to, SEARCH, BOOLEAN, WORLD, ID(1), VECTOR(2), NUMBER(3)) \
    X(walk, ACTION, NOTHING, WORLD, ID(1), VECTOR(2))               \
    X(rush, ACTION, NOTHING, WORLD, ID(1), VECTOR(2))               \
    X(turn_to, ACTION, NOTHING, WORLD, ID(1), NUMBER(2))            \
    X(can_walk_to, SEARCH, BOOLEAN, WORLD, ID(1), VECTOR(2))        \
    X(random_floor, SEARCH, PLACE, WORLD)

#define ARENA(X)                                                                  \
    X(arena_size, GLANCE, VECTOR, WORLD)                                          \
    X(tile_size, GLANCE, VECTOR, WORLD)                                           \
    X(ground_at, GLANCE, GROUND, WORLD, VECTOR(1))                                \
    X(is_clear, SEARCH, BOOLEAN, WORLD, VECTOR(1), VECTOR(2), NUMBER(3))          \
    X(find_space, SEARCH, PLACE, WORLD, VECTOR(1))                                \
    X(walking_distance, JOURNEY, NUMBER, WORLD, VECTOR(1), VECTOR(2))             \
    X(safe_spawn_point, SEARCH, VECTOR, WORLD, PLAYER(1))                         \
    X(add_shortcut, ACTION, NOTHING, WORLD, ID(1), VECTOR(2), OR_NIL(BOOLEAN, 3)) \
    X(change_arena, ACTION, NOTHING, WORLD, TEXT(1))

#define GEOMETRY(X)                                           \
    X(xy, GLANCE, VECTOR, NUMBER(1), NUMBER(2))               \
    X(lerp, GLANCE, VECTOR, VECTOR(1), VECTOR(2), NUMBER(3))  \
    X(dot, GLANCE, NUMBER, VECTOR(1), VECTOR(2))              \
    X(length, GLANCE, NUMBER, VECTOR(1))                      \
    X(distance, GLANCE, NUMBER, VECTOR(1), VECTOR(2))         \
    X(unit, GLANCE, VECTOR, VECTOR(1))                        \
    X(polar, GLANCE, VECTOR, NUMBER(1), NUMBER(2))            \
    X(angle, GLANCE, NUMBER, VECTOR(1))                       \
    X(turn_between, GLANCE, NUMBER, NUMBER(1), NUMBER(2))     \
    X(steer, GLANCE, VECTOR, VECTOR(1), VECTOR(2), NUMBER(3)) \
    X(reflect, GLANCE, VECTOR, VECTOR(1), VECTOR(2))          \
    X(box_around, GLANCE, BOX, VECTOR(1), VECTOR(2))          \
    X(box_centre, GLANCE, VECTOR, BOX(1))                     \
    X(box_overlaps, GLANCE, BOOLEAN, BOX(1), BOX(2))          \
    X(box_nearest, GLANCE, VECTOR, BOX(1), VECTOR(2))         \
    X(box_touch, GLANCE, TOUCH, BOX(1), BOX(2))

#define FUNCTIONS(X) \
    DEFINITIONS(X) ACTIONS(X) QUESTIONS(X) PLAYERS(X) MODES(X) MONSTERS(X) ARENA(X) GEOMETRY(X)

/* First to define them, so that the line for `age` becomes a bind_age that ends with
 *     return value_push_number(lua, rkt_age(script_world(lua), api_id(lua, 1))); */
#define DEFINE(name, cost, gives, ...)                \
    static int bind_##name(lua_State *lua) {          \
        caps_charge(lua, COST_OF_##cost);             \
        return GIVE_##gives(rkt_##name(__VA_ARGS__)); \
    }
FUNCTIONS(DEFINE)

/* And then to list them for Lua. */
#define LIST(name, ...) {#name, bind_##name},
static const luaL_Reg API_PLAIN[] = {FUNCTIONS(LIST){NULL, NULL}};

static void set_integer(lua_State *lua, const char *name, int value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

void api_open(lua_State *lua) {
    static const luaL_Reg *const PARTS[] = {API_PLAIN,   API_CALLBACKS, API_ADAPTERS, API_STATES,
                                            API_OBJECTS, API_DATA,      API_EXPORTS};
    vectors_open(lua);
    records_open(lua);
    closures_open(lua);
    states_open(lua);

    lua_newtable(lua);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        luaL_setfuncs(lua, PARTS[i], 0);
    }
    set_integer(lua, "API_VERSION", RKT_API_VERSION);
    set_integer(lua, "MAX_LEVEL", RKT_MAX_LEVEL);
    set_integer(lua, "ENDLESS", RKT_ENDLESS);
    set_integer(lua, "FOREVER", (int)RKT_FOREVER);
    value_push_number(lua, RKT_PI);
    lua_setfield(lua, -2, "PI");
    lua_getfield(lua, -1, "print");
    lua_setglobal(lua, "print");
    lua_register(lua, "require", api_require);
    sandbox_make_strict(lua, "rkt");
    lua_setglobal(lua, "rkt");
}
