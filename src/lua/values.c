#include "values.h"

#include <stdio.h>
#include <string.h>

#include "hosting.h"
#include "script.h"

const char *const LAYER_WORDS[] = {"shot",   "wizard", "monster", "prop", "hazard",
                                   "pickup", "blast",  "melee",   NULL};
const char *const HINT_WORDS[] = {"attack",  "trap", "shield", "danger", "cover", "wanted",
                                  "healing", "arms", "rescue", "target", NULL};
const char *const POSE_WORDS[] = {"flying",   "flat",   "standing", "walking",
                                  "hovering", "unseen", NULL};
const char *const PHASE_WORDS[] = {"begin", "stay", "end", NULL};
const char *const END_REASON_WORDS[] = {"not_ended", "parted", "died", "removed", NULL};
const char *const SORT_WORDS[] = {"weapons", "runes", "kinds", "wizards", "arenas", NULL};
const char *const SIDE_WORDS[] = {"usual_side", "nobody", "monsters", "a_player", NULL};
const char *const TEAM_WORDS[] = {"no_team", "blue", "red", NULL};
const char *const BUTTON_WORDS[] = {"fire", "spell", NULL};
const char *const SIDES_WORDS[] = {"free_for_all", "teams", "cooperative", NULL};
const char *const STAGE_WORDS[] = {"countdown", "playing", "interval", "over", NULL};
const char *const HUD_TYPE_WORDS[] = {"line",    "counter", "bar",  "banner", "marker",  "zone",
                                      "waiting", "fact",    "step", "award",  "callout", NULL};
const char *const GROUND_WORDS[] = {"floor", "solid", "lava", "pit", NULL};

static const char CAUSES[] = "causes";
static const char VECTOR[] = "vector";

/* ---- From Lua to C ---- */

static void describe(struct slot slot, struct problem *problem) {
    const int type = lua_type(slot.lua, slot.index);
    if (type == LUA_TNUMBER && isunordered(lua_tonumber(slot.lua, slot.index), 0.0)) {
        problem_append(problem, "NaN");
    } else if (type == LUA_TNUMBER) {
        problem_append(problem, "%g", lua_tonumber(slot.lua, slot.index));
    } else if (type == LUA_TSTRING) {
        problem_append(problem, "\"%.64s\"", lua_tostring(slot.lua, slot.index));
    } else if (type == LUA_TNIL || type == LUA_TNONE) {
        problem_append(problem, "nil");
    } else if (luaL_getmetafield(slot.lua, slot.index, "__name") == LUA_TSTRING) {
        problem_append(problem, "a %s", lua_tostring(slot.lua, -1));
    } else {
        problem_append(problem, "a %s", lua_typename(slot.lua, type));
    }
}

static struct problem refusal(struct slot slot, const char *wanted) {
    struct problem problem;
    lua_Debug frame;
    if (slot.field) {
        problem_set(&problem, "\"%s\"", slot.field);
    } else if (lua_getstack(slot.lua, 0, &frame) && lua_getinfo(slot.lua, "n", &frame) &&
               frame.name) {
        problem_set(&problem, "argument %d of %s", slot.index, frame.name);
    } else {
        problem_set(&problem, "argument %d", slot.index);
    }
    problem_append(&problem, " must be %s, not ", wanted);
    describe(slot, &problem);
    return problem;
}

int value_refuse(struct slot slot, const char *wanted) {
    const struct problem problem = refusal(slot, wanted);
    return luaL_error(slot.lua, "%s", problem.text);
}

float value_number(struct slot slot) {
    if (lua_type(slot.lua, slot.index) != LUA_TNUMBER) {
        value_refuse(slot, "a number");
    }
    const lua_Number number = lua_tonumber(slot.lua, slot.index);
    if (!(fabs(number) <= RKT_MAX_DISTANCE)) {
        value_refuse(slot, "a number between -1e8 and 1e8");
    }
    return (float)number;
}

float value_defaulted(struct slot slot) {
    const float number = value_number(slot);
    return number == 0 ? RKT_ZERO : number;
}

int value_integer(struct slot slot) {
    value_number(slot);
    int whole = 0;
    const lua_Integer integer = lua_tointegerx(slot.lua, slot.index, &whole);
    return whole ? (int)integer : value_refuse(slot, "a whole number");
}

bool value_boolean(struct slot slot) {
    if (!lua_isboolean(slot.lua, slot.index)) {
        value_refuse(slot, "true or false");
    }
    return lua_toboolean(slot.lua, slot.index);
}

static rkt_id id_or_nil(struct slot slot, const char *wanted) {
    if (lua_isinteger(slot.lua, slot.index)) {
        return (rkt_id)lua_tointeger(slot.lua, slot.index);
    }
    if (!lua_isnoneornil(slot.lua, slot.index)) {
        value_refuse(slot, wanted);
    }
    return 0;
}

rkt_id value_id(struct slot slot) {
    const rkt_id id = id_or_nil(slot, "an entity's id");
    if (id && id < RKT_MAX_ENTITIES && rkt_player_of(script_world(slot.lua), id)) {
        game_warn_mod(script_world(slot.lua),
                      "that is a player, where an entity is wanted; see wizard_of");
    }
    return id;
}

rkt_player value_player(struct slot slot) {
    return id_or_nil(slot, "a player");
}

int value_choice(struct slot slot, const char *const *names) {
    const char *text = lua_type(slot.lua, slot.index) == LUA_TSTRING ? value_text(slot) : "";
    for (int i = 0; names[i]; i++) {
        if (strcmp(text, names[i]) == 0) {
            return i;
        }
    }
    struct suggestion suggestion = suggest_for(text);
    struct problem wanted;
    problem_set(&wanted, "one of");
    for (int i = 0; names[i]; i++) {
        problem_append(&wanted, "%s \"%s\"", i ? "," : "", names[i]);
        suggest_offer(&suggestion, names[i]);
    }
    struct problem problem = refusal(slot, wanted.text);
    return script_fail_near(slot.lua, &problem, &suggestion);
}

unsigned value_layers(struct slot slot) {
    lua_State *lua = slot.lua;
    if (!lua_istable(lua, slot.index)) {
        value_refuse(slot, "a list such as {\"wizard\", \"prop\"}");
    }
    unsigned bits = 0;
    for (lua_pushnil(lua); lua_next(lua, slot.index); lua_pop(lua, 1)) {
        caps_charge(lua, 1);
        const struct slot item = {lua, lua_gettop(lua), slot.field};
        bits |= RKT_LAYER_BIT(value_choice(item, LAYER_WORDS));
    }
    return bits;
}

const char *value_text(struct slot slot) {
    if (lua_type(slot.lua, slot.index) != LUA_TSTRING) {
        value_refuse(slot, "a string");
    }
    size_t length = 0;
    const char *text = lua_tolstring(slot.lua, slot.index, &length);
    if (strlen(text) != length) {
        value_refuse(slot, "a string with no zero byte");
    }
    return text;
}

const char *value_cause(struct slot slot) {
    lua_State *lua = slot.lua;
    const char *cause = value_text(slot);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, CAUSES);
    if (lua_getfield(lua, -1, cause) == LUA_TNIL) {
        if (script_of(lua)->causes == CAP_CAUSES) {
            luaL_error(lua, "a mod can name at most %d causes", CAP_CAUSES);
        }
        script_of(lua)->causes++;
        lua_pushboolean(lua, true);
        lua_setfield(lua, -3, cause);
    }
    lua_pop(lua, 2);
    return cause;
}

/* ---- From C to Lua ---- */

int value_push_id(lua_State *lua, rkt_id id) {
    if (id) {
        lua_pushinteger(lua, (lua_Integer)id);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

int value_push_number(lua_State *lua, float number) {
    lua_pushnumber(lua, (lua_Number)number);
    return 1;
}

int value_push_integer(lua_State *lua, lua_Integer integer) {
    lua_pushinteger(lua, integer);
    return 1;
}

int value_push_boolean(lua_State *lua, bool truth) {
    lua_pushboolean(lua, truth);
    return 1;
}

int value_push_text(lua_State *lua, const char *text) {
    lua_pushstring(lua, text);
    return 1;
}

/* ---- Vectors ---- */

struct vector {
    rkt_vec value;
    bool fixed;
};

static int push(lua_State *lua, struct vector vector) {
    *(struct vector *)lua_newuserdatauv(lua, sizeof vector, 0) = vector;
    luaL_setmetatable(lua, VECTOR);
    return 1;
}

int value_push_vector(lua_State *lua, rkt_vec vector) {
    return push(lua, (struct vector){vector, false});
}

int value_push_place(lua_State *lua, rkt_vec place) {
    if (place.x == 0 && place.y == 0) {
        lua_pushnil(lua);
        return 1;
    }
    return value_push_vector(lua, place);
}

int value_push_fixed_vector(lua_State *lua, rkt_vec vector) {
    return push(lua, (struct vector){vector, true});
}

static float table_part(struct slot table, const char *name) {
    lua_pushstring(table.lua, name);
    if (lua_rawget(table.lua, table.index) == LUA_TNIL) {
        value_refuse(table, "a vector, with an x and a y");
    }
    const float part = value_number((struct slot){table.lua, lua_gettop(table.lua), name});
    lua_pop(table.lua, 1);
    return part;
}

bool value_is_vector(struct slot slot) {
    return luaL_testudata(slot.lua, slot.index, VECTOR) != NULL;
}

rkt_vec value_vector(struct slot slot) {
    const struct vector *vector = luaL_testudata(slot.lua, slot.index, VECTOR);
    if (!vector) {
        if (!lua_istable(slot.lua, slot.index)) {
            value_refuse(slot, "a vector");
        }
        const float x = table_part(slot, "x");
        return rkt_xy(x, table_part(slot, "y"));
    }
    const float most = (float)RKT_MAX_DISTANCE;
    if (!(fabsf(vector->value.x) <= most && fabsf(vector->value.y) <= most)) {
        luaL_error(slot.lua, "a vector's x and y must be numbers between -1e8 and 1e8");
    }
    return vector->value;
}

/* Only Lua can call a metamethod, so the first argument of these two is surely a vector. */
static float *part_named(lua_State *lua) {
    struct vector *vector = lua_touserdata(lua, 1);
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
    if (strcmp(name, "x") == 0) {
        return &vector->value.x;
    }
    if (strcmp(name, "y") != 0) {
        luaL_error(lua, "a vector has no field \"%s\", only \"x\" and \"y\"", name);
    }
    return &vector->value.y;
}

static int get_part(lua_State *lua) {
    return value_push_number(lua, *part_named(lua));
}

static int set_part(lua_State *lua) {
    float *part = part_named(lua);
    if (((const struct vector *)lua_touserdata(lua, 1))->fixed) {
        luaL_error(lua, "this vector is a copy of a field; assign a whole new one, from rkt.xy");
    }
    *part = value_number((struct slot){lua, 3, lua_tostring(lua, 2)});
    return 0;
}

static rkt_vec operand(lua_State *lua, int index) {
    return value_vector(argument(lua, index));
}

static int add(lua_State *lua) {
    return value_push_vector(lua, rkt_add(operand(lua, 1), operand(lua, 2)));
}

static int subtract(lua_State *lua) {
    return value_push_vector(lua, rkt_sub(operand(lua, 1), operand(lua, 2)));
}

static int multiply(lua_State *lua) {
    const int number = lua_type(lua, 1) == LUA_TNUMBER ? 1 : 2;
    const float factor = value_number(argument(lua, number));
    return value_push_vector(lua, rkt_scale(operand(lua, 3 - number), factor));
}

static int divide(lua_State *lua) {
    const rkt_vec vector = operand(lua, 1);
    const float divisor = value_number(argument(lua, 2));
    if (divisor == 0) {
        return luaL_error(lua, "a vector can't be divided by zero");
    }
    return value_push_vector(lua, rkt_xy(vector.x / divisor, vector.y / divisor));
}

static int negate(lua_State *lua) {
    return value_push_vector(lua, rkt_scale(operand(lua, 1), -1));
}

static int equal(lua_State *lua) {
    const struct vector *a = luaL_testudata(lua, 1, VECTOR);
    const struct vector *b = luaL_testudata(lua, 2, VECTOR);
    return value_push_boolean(lua, a && b && a->value.x == b->value.x && a->value.y == b->value.y);
}

static int to_text(lua_State *lua) {
    const struct vector *vector = lua_touserdata(lua, 1);
    char text[64];
    snprintf(text, sizeof text, "(%g, %g)", (double)vector->value.x, (double)vector->value.y);
    return value_push_text(lua, text);
}

void vectors_open(lua_State *lua) {
    static const luaL_Reg METHODS[] = {{"__index", get_part},   {"__newindex", set_part},
                                       {"__add", add},          {"__sub", subtract},
                                       {"__mul", multiply},     {"__div", divide},
                                       {"__unm", negate},       {"__eq", equal},
                                       {"__tostring", to_text}, {NULL, NULL}};
    script_new_metatable(lua, VECTOR, METHODS);
    lua_pop(lua, 1);
}
