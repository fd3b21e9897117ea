/* Vectors and boxes: geometry.h. Adding and scaling are operators, in values.c. */
#include "api.h"

static rkt_box box_at(lua_State *lua, int index) {
    const int top = lua_gettop(lua);
    rkt_box box = {0};
    record_read(lua, index, &BOX_SHAPE, &box);
    lua_settop(lua, top);
    return box;
}

static int bind_xy(lua_State *lua) {
    return value_push_vector(lua, rkt_xy(api_number(lua, 1), api_number(lua, 2)));
}

static int bind_lerp(lua_State *lua) {
    return value_push_vector(lua,
                             rkt_lerp(api_vector(lua, 1), api_vector(lua, 2), api_number(lua, 3)));
}

static int bind_dot(lua_State *lua) {
    return value_push_number(lua, rkt_dot(api_vector(lua, 1), api_vector(lua, 2)));
}

static int bind_length(lua_State *lua) {
    return value_push_number(lua, rkt_length(api_vector(lua, 1)));
}

static int bind_distance(lua_State *lua) {
    return value_push_number(lua, rkt_distance(api_vector(lua, 1), api_vector(lua, 2)));
}

static int bind_unit(lua_State *lua) {
    return value_push_vector(lua, rkt_unit(api_vector(lua, 1)));
}

static int bind_polar(lua_State *lua) {
    return value_push_vector(lua, rkt_polar(api_number(lua, 1), api_number(lua, 2)));
}

static int bind_angle(lua_State *lua) {
    return value_push_number(lua, rkt_angle(api_vector(lua, 1)));
}

static int bind_turn_between(lua_State *lua) {
    return value_push_number(lua, rkt_turn_between(api_number(lua, 1), api_number(lua, 2)));
}

static int bind_steer(lua_State *lua) {
    return value_push_vector(lua,
                             rkt_steer(api_vector(lua, 1), api_vector(lua, 2), api_number(lua, 3)));
}

static int bind_reflect(lua_State *lua) {
    return value_push_vector(lua, rkt_reflect(api_vector(lua, 1), api_vector(lua, 2)));
}

static int bind_box_around(lua_State *lua) {
    const rkt_box box = rkt_box_around(api_vector(lua, 1), api_vector(lua, 2));
    return record_push_copy(lua, &BOX_SHAPE, &box);
}

static int bind_box_centre(lua_State *lua) {
    return value_push_vector(lua, rkt_box_centre(box_at(lua, 1)));
}

static int bind_box_overlaps(lua_State *lua) {
    return value_push_boolean(lua, rkt_box_overlaps(box_at(lua, 1), box_at(lua, 2)));
}

static int bind_box_nearest(lua_State *lua) {
    return value_push_vector(lua, rkt_box_nearest(box_at(lua, 1), api_vector(lua, 2)));
}

static int bind_box_touch(lua_State *lua) {
    const rkt_touch touch = rkt_box_touch(box_at(lua, 1), box_at(lua, 2));
    return record_push_copy(lua, &TOUCH_SHAPE, &touch);
}

static int bind_box_sweep(lua_State *lua) {
    rkt_touch touch;
    if (rkt_box_sweep(box_at(lua, 1), api_vector(lua, 2), box_at(lua, 3), &touch)) {
        return record_push_copy(lua, &TOUCH_SHAPE, &touch);
    }
    lua_pushnil(lua);
    return 1;
}

const luaL_Reg API_GEOMETRY[] = {
    {"xy", bind_xy},
    {"lerp", bind_lerp},
    {"dot", bind_dot},
    {"length", bind_length},
    {"distance", bind_distance},
    {"unit", bind_unit},
    {"polar", bind_polar},
    {"angle", bind_angle},
    {"turn_between", bind_turn_between},
    {"steer", bind_steer},
    {"reflect", bind_reflect},
    {"box_around", bind_box_around},
    {"box_centre", bind_box_centre},
    {"box_overlaps", bind_box_overlaps},
    {"box_nearest", bind_box_nearest},
    {"box_touch", bind_box_touch},
    {"box_sweep", bind_box_sweep},
    {NULL, NULL},
};
