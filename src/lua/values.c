#include "values.h"

#include <string.h>

const char *const LAYER_NAMES[] = {"shot",   "wizard", "monster", "prop", "hazard",
                                   "pickup", "blast",  "melee",   NULL};
const char *const HINT_NAMES[] = {"attack", "trap", "shield", NULL};
const char *const POSE_NAMES[] = {"flying", "flat", "standing", NULL};
const char *const PHASE_NAMES[] = {"begin", "stay", "end", NULL};
const char *const REASON_NAMES[] = {"not_ended", "parted", "died", "removed", NULL};

static const char CAUSES[] = "causes";

static void describe(struct slot slot, struct problem *problem) {
    const int type = lua_type(slot.lua, slot.index);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(slot.lua, slot.index))) {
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

rkt_id value_id(struct slot slot) {
    if (lua_isinteger(slot.lua, slot.index)) {
        return (rkt_id)lua_tointeger(slot.lua, slot.index);
    }
    if (!lua_isnoneornil(slot.lua, slot.index)) {
        value_refuse(slot, "an entity's id");
    }
    return 0;
}

int value_choice(struct slot slot, const char *const *names) {
    const char *text = value_text(slot);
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
        bits |= RKT_LAYER_BIT(value_choice(item, LAYER_NAMES));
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
