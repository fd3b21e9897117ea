/* rkt.export and rkt.call: one mod calls another.
 *
 * The other is found by its name at each call, and only copies of plain data pass between them. So
 * neither holds anything of the other's, and either can be reloaded. Each has a Lua state of its
 * own, in which an error may be raised only while it is the one that runs. So the values are packed
 * into a parcel by one, and unpacked by the other. */
#include <string.h>

#include "api.h"
#include "closures.h"
#include "hosting.h"
#include "mod_data.h"

enum {
    PARCEL_BYTES = 32 << 10,
    DEEPEST_TABLE = 16,
    BYTES_AN_INSTRUCTION = 8
};

static const char EXPORTS[] = "exports"; /* closures, by name */

/* ---- Parcels ---- */

/* Each value is a tag and then its bytes. A table is its keys and values, and then TAG_END. */
enum tag {
    TAG_NIL,
    TAG_FALSE,
    TAG_TRUE,
    TAG_INTEGER,
    TAG_NUMBER,
    TAG_TEXT,
    TAG_VECTOR,
    TAG_TABLE,
    TAG_END
};

struct parcel {
    char bytes[PARCEL_BYTES];
    size_t size, taken;
    int count; /* of values */
};

static void put(lua_State *lua, struct parcel *parcel, const void *data, size_t size) {
    if (size > PARCEL_BYTES - parcel->size) {
        luaL_error(lua, "at most %d KiB can pass between mods in one call", PARCEL_BYTES >> 10);
    }
    memcpy(parcel->bytes + parcel->size, data, size);
    parcel->size += size;
}

static void put_tag(lua_State *lua, struct parcel *parcel, enum tag tag) {
    put(lua, parcel, &(char){(char)tag}, 1);
}

static void pack(lua_State *lua, struct parcel *parcel, int index, int depth);

static void pack_table(lua_State *lua, struct parcel *parcel, int index, int depth) {
    if (depth == DEEPEST_TABLE) {
        luaL_error(lua, "a table for another mod can be %d deep, and can't be inside itself",
                   DEEPEST_TABLE);
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    put_tag(lua, parcel, TAG_TABLE);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        pack(lua, parcel, lua_gettop(lua) - 1, depth + 1);
        pack(lua, parcel, lua_gettop(lua), depth + 1);
    }
    put_tag(lua, parcel, TAG_END);
}

static void pack(lua_State *lua, struct parcel *parcel, int index, int depth) {
    const int type = lua_type(lua, index);
    if (type == LUA_TNIL) {
        put_tag(lua, parcel, TAG_NIL);
    } else if (type == LUA_TBOOLEAN) {
        put_tag(lua, parcel, lua_toboolean(lua, index) ? TAG_TRUE : TAG_FALSE);
    } else if (lua_isinteger(lua, index)) {
        put_tag(lua, parcel, TAG_INTEGER);
        put(lua, parcel, &(lua_Integer){lua_tointeger(lua, index)}, sizeof(lua_Integer));
    } else if (type == LUA_TNUMBER) {
        put_tag(lua, parcel, TAG_NUMBER);
        put(lua, parcel, &(lua_Number){lua_tonumber(lua, index)}, sizeof(lua_Number));
    } else if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, index, &length);
        put_tag(lua, parcel, TAG_TEXT);
        put(lua, parcel, &length, sizeof length);
        put(lua, parcel, text, length);
    } else if (value_is_vector(argument(lua, index))) {
        const rkt_vec vector = api_vector(lua, index);
        put_tag(lua, parcel, TAG_VECTOR);
        put(lua, parcel, &vector, sizeof vector);
    } else if (type == LUA_TTABLE) {
        pack_table(lua, parcel, index, depth);
    } else {
        luaL_error(lua, "only nil, booleans, numbers, strings, vectors and tables of those can "
                        "pass between mods");
    }
}

/* All from `first` to the top of the stack. */
static void pack_all(lua_State *lua, struct parcel *parcel, int first) {
    const int last = lua_gettop(lua);
    parcel->size = parcel->taken = 0;
    parcel->count = last + 1 - first;
    for (int i = first; i <= last; i++) {
        pack(lua, parcel, i, 0);
    }
    caps_charge(lua, (lua_Number)parcel->size / BYTES_AN_INSTRUCTION);
}

static void *take(struct parcel *parcel, void *data, size_t size) {
    parcel->taken += size;
    return memcpy(data, parcel->bytes + parcel->taken - size, size);
}

/* Pushes the next value. False, with nothing pushed, at the end of a table. */
static bool unpack(lua_State *lua, struct parcel *parcel) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const char tag = parcel->bytes[parcel->taken++];
    size_t length = 0;
    switch (tag) {
    case TAG_NIL:
        lua_pushnil(lua);
        break;
    case TAG_FALSE:
    case TAG_TRUE:
        lua_pushboolean(lua, tag == TAG_TRUE);
        break;
    case TAG_INTEGER:
        lua_pushinteger(lua, *(lua_Integer *)take(parcel, &(lua_Integer){0}, sizeof(lua_Integer)));
        break;
    case TAG_NUMBER:
        lua_pushnumber(lua, *(lua_Number *)take(parcel, &(lua_Number){0}, sizeof(lua_Number)));
        break;
    case TAG_TEXT:
        take(parcel, &length, sizeof length);
        lua_pushlstring(lua, parcel->bytes + parcel->taken, length);
        parcel->taken += length;
        break;
    case TAG_VECTOR:
        value_push_vector(lua, *(rkt_vec *)take(parcel, &(rkt_vec){0}, sizeof(rkt_vec)));
        break;
    case TAG_TABLE:
        lua_newtable(lua);
        while (unpack(lua, parcel)) { /* a key, and then its value */
            unpack(lua, parcel);
            lua_rawset(lua, -3);
        }
        break;
    default:
        break;
    }
    return tag != TAG_END;
}

static int unpack_all(lua_State *lua, struct parcel *parcel) {
    caps_charge(lua, (lua_Number)parcel->size / BYTES_AN_INSTRUCTION);
    for (int i = 0; i < parcel->count; i++) {
        unpack(lua, parcel);
    }
    return parcel->count;
}

/* ---- The mod that is called ---- */

struct request {
    const char *name;
    struct parcel parcel; /* the arguments, and then the results */
    bool is_unknown, is_answered;
    struct suggestion suggestion;
    struct closure *closure;
};

static int bind_export(lua_State *lua) {
    const char *name = api_text(lua, 1);
    closure_push(lua, 2, 0);
    if (!script_of(lua)->loading) {
        return luaL_error(lua, "a function must be exported while the mod loads");
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, EXPORTS);
    if (lua_getfield(lua, -1, name) != LUA_TNIL) {
        return luaL_error(lua, "\"%s\" has been exported already", name);
    }
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -3, name);
    return 0;
}

static int answer_in_lua(lua_State *lua) {
    struct request *request = lua_touserdata(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, EXPORTS);
    if (lua_getfield(lua, 2, request->name) == LUA_TNIL) {
        request->is_unknown = true;
        for (; lua_next(lua, 2); lua_pop(lua, 1)) {
            suggest_offer(&request->suggestion, lua_tostring(lua, -2));
        }
        return 0;
    }
    request->closure = lua_touserdata(lua, -1);
    if (!request->closure->is_off) {
        const int first = lua_gettop(lua) + 1;
        script_of(lua)->call->place = request->closure->place;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, request->closure->function);
        lua_call(lua, unpack_all(lua, &request->parcel), LUA_MULTRET);
        pack_all(lua, &request->parcel, first);
        request->is_answered = true;
    }
    return 0;
}

/* To its own mod this is a callback like any other, with the same caps and the same fate. */
static void answer(void *exports, void *user) {
    struct lua_mod *script = exports;
    struct request *request = user;
    request->is_unknown = !script; /* it is a C mod */
    if (!script || caps_tick_is_spent(&script->caps) || !script_prepare(script)) {
        return;
    }
    struct call call = {.outer = script->call, .number = ++script->calls_made, .place = {0, 1}};
    states_follow_match(script->lua);
    lua_pushcfunction(script->lua, answer_in_lua);
    lua_pushlightuserdata(script->lua, request);
    script->call = &call;
    script_call(script, CAP_CALLBACK_INSTRUCTIONS, &call.place);
    script->call = call.outer;
    if (request->closure && call.has_erred) {
        request->closure->is_off = true;
    }
}

/* ---- The mod that calls ---- */

static int bind_call(lua_State *lua) {
    const char *mod = api_text(lua, 1);
    struct request request = {.name = api_text(lua, 2)};
    request.suggestion = suggest_for(request.name);
    caps_charge(lua, COST_OF_SEARCH);
    pack_all(lua, &request.parcel, 3);
    if (!rkt_has_mod(script_world(lua), mod)) {
        return luaL_error(lua,
                          "no mod \"%s\" has loaded; list it under \"depends\" in mod.json, "
                          "or ask rkt.has_mod first",
                          mod);
    }
    game_call_mod(script_world(lua), mod, answer, &request);
    if (request.is_unknown) {
        struct problem problem;
        problem_set(&problem, "the mod \"%.64s\" exports no \"%.64s\"", mod, request.name);
        return script_fail_near(lua, &problem, &request.suggestion);
    }
    if (!request.is_answered) {
        lua_pushnil(lua);
        return 1;
    }
    return unpack_all(lua, &request.parcel);
}

const luaL_Reg API_EXPORTS[] = {
    {"export", bind_export},
    {"call", bind_call},
    {NULL, NULL},
};
