#include "records.h"

#include <string.h>

#include "closures.h"
#include "vectors.h"

static const char RECORD[] = "record";

/* An event lives on C's stack, and a script can keep its record for ever. So the record holds no
 * pointer to it, only the number of the call, and looks for that among those still running. */
struct record {
    const struct shape *shape;
    uint64_t call; /* zero for a copy */
    uint64_t copy[];
};

static const struct field *field_named(lua_State *lua, const struct shape *shape, int key) {
    if (lua_type(lua, key) != LUA_TSTRING) {
        luaL_error(lua, "the fields of a %s go by name, such as \"%s\"", shape->name,
                   shape->fields[0].name);
    }
    const char *name = lua_tostring(lua, key);
    for (size_t i = 0; i < shape->field_count; i++) {
        if (name[0] == shape->fields[i].name[0] && strcmp(name, shape->fields[i].name) == 0) {
            return &shape->fields[i];
        }
    }
    struct suggestion suggestion = suggest_for(name);
    for (size_t i = 0; i < shape->field_count; i++) {
        suggest_offer(&suggestion, shape->fields[i].name);
    }
    struct problem problem;
    problem_set(&problem, "%s has no field \"%.64s\"", shape->name, name);
    script_fail_near(lua, &problem, &suggestion);
    return shape->fields; /* not reached */
}

/* From the top of the stack into the struct. */
static void store_field(lua_State *lua, const struct field *field, void *data) {
    const struct slot slot = {lua, lua_gettop(lua), field->name};
    void *place = (char *)data + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        *(float *)place = value_number(slot);
        break;
    case FIELD_INTEGER:
        *(int *)place = value_integer(slot);
        break;
    case FIELD_BOOLEAN:
        *(bool *)place = value_boolean(slot);
        break;
    case FIELD_ID:
        *(rkt_id *)place = value_id(slot);
        break;
    case FIELD_TEXT:
        *(const char **)place = value_text(slot);
        break;
    case FIELD_CAUSE:
        *(const char **)place = value_cause(slot);
        break;
    case FIELD_CHOICE:
        *(unsigned *)place = (unsigned)value_choice(slot, field->choices);
        break;
    case FIELD_LAYERS:
        *(unsigned *)place = value_layers(slot);
        break;
    case FIELD_VECTOR:
        *(rkt_vec *)place = value_vector(slot);
        break;
    default: /* the rest only ever go from C to Lua */
        break;
    }
}

static int push_field(lua_State *lua, const struct field *field, const void *data) {
    const void *place = (const char *)data + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        return value_push_number(lua, *(const float *)place);
    case FIELD_INTEGER:
        return value_push_integer(lua, *(const int *)place);
    case FIELD_BOOLEAN:
        return value_push_boolean(lua, *(const bool *)place);
    case FIELD_ID:
        return value_push_id(lua, *(const rkt_id *)place);
    case FIELD_TEXT:
        return value_push_text(lua, *(const char *const *)place);
    case FIELD_NAME:
        return value_push_text(lua, rkt_name_text(script_world(lua), *(const rkt_name *)place));
    case FIELD_CHOICE:
        return value_push_text(lua, field->choices[*(const unsigned *)place]);
    case FIELD_VECTOR:
        return value_push_fixed_vector(lua, *(const rkt_vec *)place);
    case FIELD_TOUCH:
        return record_push_copy(lua, &TOUCH_SHAPE, place);
    default: /* the rest only ever go from Lua to C */
        return 0;
    }
}

static const struct call *call_of(lua_State *lua, const struct record *record) {
    const struct call *call = script_of(lua)->call;
    while (call && call->number != record->call) {
        call = call->outer;
    }
    if (!call) {
        luaL_error(lua, "this %s is over; copy the fields that you need while its callback runs",
                   record->shape->name);
    }
    return call;
}

static const void *data_of(lua_State *lua, const struct record *record) {
    return record->call ? call_of(lua, record)->event : record->copy;
}

static int get_field(lua_State *lua) {
    const struct record *record = lua_touserdata(lua, 1);
    return push_field(lua, field_named(lua, record->shape, 2), data_of(lua, record));
}

static int set_field(lua_State *lua) {
    const struct record *record = lua_touserdata(lua, 1);
    const struct field *field = field_named(lua, record->shape, 2);
    void *event = record->call ? call_of(lua, record)->changeable : NULL;
    if (!event || !field->writable) {
        return luaL_error(lua, "%s.%s is read-only%s", record->shape->name, field->name,
                          field->writable ? " in this callback" : "");
    }
    store_field(lua, field, event);
    return 0;
}

static int to_text(lua_State *lua) {
    return value_push_text(lua, ((const struct record *)lua_touserdata(lua, 1))->shape->name);
}

void records_open(lua_State *lua) {
    static const luaL_Reg METHODS[] = {
        {"__index", get_field}, {"__newindex", set_field}, {"__tostring", to_text}, {NULL, NULL}};
    script_new_metatable(lua, RECORD, METHODS);
    lua_pop(lua, 1);
}

static struct record *push_record(lua_State *lua, const struct shape *shape, size_t copy_size) {
    struct record *record = lua_newuserdatauv(lua, sizeof *record + copy_size, 0);
    *record = (struct record){.shape = shape};
    luaL_setmetatable(lua, RECORD);
    return record;
}

int record_push_copy(lua_State *lua, const struct shape *shape, const void *data) {
    memcpy(push_record(lua, shape, shape->size)->copy, data, shape->size);
    return 1;
}

void record_push_event(lua_State *lua) {
    const struct call *call = script_of(lua)->call;
    push_record(lua, call->shape, 0)->call = call->number;
}

const void *record_data(lua_State *lua, int index, const struct shape *shape) {
    const struct record *record = luaL_testudata(lua, index, RECORD);
    if (!record || record->shape != shape) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "a %s%s", shape->name, record ? "" : " from the game");
        value_refuse(argument(lua, index), wanted);
        return NULL;
    }
    return data_of(lua, record);
}

void record_read(lua_State *lua, int index, const struct shape *shape, void *data) {
    const struct record *record = luaL_testudata(lua, index, RECORD);
    if (record && record->shape == shape) {
        memcpy(data, data_of(lua, record), shape->size);
        return;
    }
    if (!lua_istable(lua, index)) {
        value_refuse(argument(lua, index), "a table");
    }
    /* Each value is left on the stack. Otherwise a callback could empty the table in the middle of
     * the engine's work, and a string that the struct points to would be collected. */
    luaL_checkstack(lua, (int)shape->field_count + LUA_MINSTACK, NULL);
    for (lua_pushnil(lua); lua_next(lua, index); lua_insert(lua, -2)) {
        store_field(lua, field_named(lua, shape, -2), data);
    }
}
