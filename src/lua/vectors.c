#include "vectors.h"

#include <stdio.h>
#include <string.h>

static const char VECTOR[] = "vector";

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
