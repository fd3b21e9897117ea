/* The objects of a map. C's last until the next lay-out, and a script can keep hold of one for
 * ever, so it is handed a copy of everything: a table, with the outline and the properties. */
#include <ctype.h>

#include "api.h"
#include "hosting.h"

enum {
    BYTES_AN_INSTRUCTION = 8
};

/* A property's name may be in any letter case, so it is kept in lower case. */
static void push_lower_case(lua_State *lua, const char *text) {
    luaL_Buffer lower;
    luaL_buffinit(lua, &lower);
    for (; *text; text++) {
        luaL_addchar(&lower, (char)tolower((unsigned char)*text));
    }
    luaL_pushresult(&lower);
    caps_charge(lua, (lua_Number)lua_rawlen(lua, -1));
}

int object_push(lua_State *lua, const rkt_object *object) {
    record_push_table(lua, &OBJECT_SHAPE, object);
    lua_newtable(lua);
    const char *name = NULL;
    const char *value = NULL;
    for (int i = 0; game_object_property(object, i, &name, &value); i++) {
        push_lower_case(lua, name);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) == LUA_TNIL) { /* of two with one name, the first counts */
            lua_pop(lua, 1);
            lua_pushstring(lua, value);
        }
        caps_charge(lua, COST_OF_COPY + (lua_Number)lua_rawlen(lua, -1) / BYTES_AN_INSTRUCTION);
        lua_rawset(lua, -3);
    }
    lua_setfield(lua, -2, "properties");
    return 1;
}

/* Pushes a field of the object that is the first argument. */
static struct slot object_field(lua_State *lua, const char *name) {
    lua_pushstring(lua, name);
    if (!lua_istable(lua, 1) || lua_rawget(lua, 1) == LUA_TNIL) {
        value_refuse(argument(lua, 1), "an object of the map");
    }
    return (struct slot){lua, lua_gettop(lua), name};
}

static int bind_find_object(lua_State *lua) {
    const char *type = api_text(lua, 1);
    const int number = value_integer(argument(lua, 2));
    caps_charge(lua, COST_OF_SEARCH);
    const rkt_object *object = rkt_find_object(script_world(lua), type, number - 1);
    if (!object) {
        lua_pushnil(lua);
        return 1;
    }
    return object_push(lua, object);
}

/* Only the original knows its file and line, so that has to be found again. */
static int bind_warn_of_object(lua_State *lua) {
    const char *text = api_text(lua, 2);
    const char *type = value_text(object_field(lua, "type"));
    const int number = value_integer(object_field(lua, "number"));
    const rkt_vec position = value_vector(object_field(lua, "position"));
    caps_charge(lua, COST_OF_LINE);
    const rkt_object *object = rkt_find_object(script_world(lua), type, number - 1);
    if (object && rkt_distance(object->position, position) == 0) {
        rkt_warn_of_object(object, text);
    } else {
        game_warn_mod(script_world(lua), "warn_of_object: that object is not in this arena");
    }
    return 0;
}

const luaL_Reg API_OBJECTS[] = {
    {"find_object", bind_find_object},
    {"warn_of_object", bind_warn_of_object},
    {NULL, NULL},
};
