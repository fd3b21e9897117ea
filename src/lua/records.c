#include "records.h"

#include <stdlib.h>
#include <string.h>

#include "closures.h"
#include "values.h"

static const char COPY[] = "record";

struct copy {
    const struct shape *shape;
    uint64_t data[];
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
    abort(); /* not reached */
}

/* The table is laid over the wave that is there, if any, and `false` takes that away. */
static const rkt_wave_def *read_wave(struct slot slot, const rkt_wave_def *before) {
    if (lua_isboolean(slot.lua, slot.index) && !lua_toboolean(slot.lua, slot.index)) {
        return NULL;
    }
    rkt_wave_def *wave = lua_newuserdatauv(slot.lua, sizeof *wave, 0);
    *wave = before ? *before : (rkt_wave_def){0};
    return record_read(slot, &WAVE_SHAPE, wave);
}

/* C stops at the first card with no name, so a gap or a nameless card would lose the rest. */
static void read_cards(struct slot slot, rkt_card *cards) {
    lua_State *lua = slot.lua;
    if (!lua_istable(lua, slot.index)) {
        value_refuse(slot, "a list of cards");
    }
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, slot.index); lua_pop(lua, 1)) {
        if (!lua_isinteger(lua, -2)) {
            luaL_error(lua, "\"cards\" must be a list, with a table for each card");
        } else if (++count > RKT_MAX_CARDS) {
            luaL_error(lua, "an offer can have at most %d cards", RKT_MAX_CARDS);
        }
    }
    for (int i = 0; i < count; i++) {
        struct problem name;
        problem_set(&name, "cards[%d]", i + 1);
        lua_rawgeti(lua, slot.index, i + 1);
        record_read((struct slot){lua, lua_gettop(lua), name.text}, &CARD_SHAPE, &cards[i]);
        if (!cards[i].name || !cards[i].name[0]) {
            luaL_error(lua, "card %d has no name", i + 1);
        }
    }
}

static void read_levels(struct slot slot, const char **levels) {
    lua_State *lua = slot.lua;
    if (!lua_istable(lua, slot.index) || lua_rawlen(lua, slot.index) > RKT_MAX_LEVEL) {
        value_refuse(slot, "a list of up to three texts");
    }
    for (int i = 0; i < (int)lua_rawlen(lua, slot.index); i++) {
        lua_rawgeti(lua, slot.index, i + 1);
        levels[i] = value_text((struct slot){lua, lua_gettop(lua), "levels"});
    }
}

/* From the top of the stack into the struct. */
static void store_field(lua_State *lua, const struct field *field, void *data) {
    const struct slot slot = {lua, lua_gettop(lua), field->name};
    void *place = (char *)data + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        *(float *)place = value_number(slot);
        break;
    case FIELD_DEFAULTED:
        *(float *)place = value_defaulted(slot);
        break;
    case FIELD_PLACE:
        *(rkt_vec *)place = value_vector(slot);
        ((rkt_vec *)place)->x += ((rkt_vec *)place)->x == 0 ? RKT_ZERO : 0;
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
    case FIELD_PLAYER:
        *(rkt_player *)place = value_player(slot);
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
    case FIELD_WAVE:
        *(const rkt_wave_def **)place = read_wave(slot, *(const rkt_wave_def **)place);
        break;
    case FIELD_LEVELS:
        read_levels(slot, (const char **)place);
        break;
    case FIELD_CARDS:
        read_cards(slot, place);
        break;
    default: /* the rest only ever go from C to Lua */
        break;
    }
}

static int push_outline(lua_State *lua, const rkt_object *object) {
    caps_charge(lua, COST_OF_COPY * (lua_Number)object->corners);
    lua_createtable(lua, object->corners, 0);
    for (int i = 0; i < object->corners; i++) {
        value_push_vector(lua, object->outline[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int push_wave(lua_State *lua, const rkt_wave_def *wave) {
    if (!wave) {
        lua_pushnil(lua);
        return 1;
    }
    return record_push_table(lua, &WAVE_SHAPE, wave);
}

static int push_field(lua_State *lua, const struct field *field, const void *data) {
    const void *place = (const char *)data + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        return value_push_number(lua, *(const float *)place);
    case FIELD_DEFAULTED:
        return value_push_number(lua,
                                 *(const float *)place == RKT_ZERO ? 0 : *(const float *)place);
    case FIELD_INTEGER:
        return value_push_integer(lua, *(const int *)place);
    case FIELD_INDEX:
        return value_push_integer(lua, *(const int *)place + 1);
    case FIELD_BOOLEAN:
        return value_push_boolean(lua, *(const bool *)place);
    case FIELD_ID:
    case FIELD_PLAYER:
        return value_push_id(lua, *(const rkt_id *)place);
    case FIELD_TEXT:
    case FIELD_CAUSE:
        return value_push_text(lua, *(const char *const *)place);
    case FIELD_NAME:
        return value_push_text(lua, rkt_name_text(script_world(lua), *(const rkt_name *)place));
    case FIELD_CHOICE:
        return value_push_text(lua, field->choices[*(const unsigned *)place]);
    case FIELD_VECTOR:
        return value_push_fixed_vector(lua, *(const rkt_vec *)place);
    case FIELD_TOUCH:
        return record_push_copy(lua, &TOUCH_SHAPE, place);
    case FIELD_PLACE:
        return value_push_place(lua, *(const rkt_vec *)place);
    case FIELD_BOX:
        return record_push_copy(lua, &BOX_SHAPE, place);
    case FIELD_WAVE:
        return push_wave(lua, *(const rkt_wave_def *const *)place);
    case FIELD_OUTLINE:
        return push_outline(lua, data);
    default: /* the rest only ever go from Lua to C */
        return 0;
    }
}

/* An event lives on C's stack, and a script can keep hold of it for ever. So what the script holds
 * is no pointer, only the number of the call, which is looked for among those still running. */
void record_push_event(lua_State *lua, uintptr_t call_number) {
    lua_pushlightuserdata(lua, (void *)call_number); /* NOLINT(performance-no-int-to-ptr) */
}

static const struct call *find_call(lua_State *lua, int index) {
    const struct call *call = script_of(lua)->call;
    while (call && call->number != (uintptr_t)lua_touserdata(lua, index)) {
        call = call->outer;
    }
    return call;
}

static const struct call *call_at(lua_State *lua, int index) {
    const struct call *call = find_call(lua, index);
    if (!call) {
        luaL_error(lua,
                   "this event is over; copy the fields that you need while its callback runs");
        abort(); /* not reached */
    }
    return call;
}

static int get_event_field(lua_State *lua) {
    const struct call *call = call_at(lua, 1);
    return push_field(lua, field_named(lua, call->shape, 2), call->event);
}

static int set_event_field(lua_State *lua) {
    const struct call *call = call_at(lua, 1);
    const struct field *field = field_named(lua, call->shape, 2);
    if (!call->changeable || !field->writable) {
        return luaL_error(lua, "%s.%s is read-only%s", call->shape->name, field->name,
                          field->writable ? " in this callback" : "");
    }
    store_field(lua, field, call->changeable);
    return 0;
}

const void *record_event(lua_State *lua, int index, const struct shape *shape) {
    if (!lua_islightuserdata(lua, index) || call_at(lua, index)->shape != shape) {
        struct problem wanted;
        problem_set(&wanted, "a %s", shape->name);
        value_refuse(argument(lua, index), wanted.text);
    }
    return call_at(lua, index)->event;
}

int record_push_copy(lua_State *lua, const struct shape *shape, const void *data) {
    struct copy *copy = lua_newuserdatauv(lua, sizeof *copy + shape->size, 0);
    copy->shape = shape;
    memcpy(copy->data, data, shape->size);
    luaL_setmetatable(lua, COPY);
    return 1;
}

static int get_copy_field(lua_State *lua) {
    const struct copy *copy = lua_touserdata(lua, 1);
    return push_field(lua, field_named(lua, copy->shape, 2), copy->data);
}

static int set_copy_field(lua_State *lua) {
    const struct copy *copy = lua_touserdata(lua, 1);
    return luaL_error(lua, "%s.%s is read-only", copy->shape->name,
                      field_named(lua, copy->shape, 2)->name);
}

/* The upvalue is the table's shape. A field that it has may still be nil. */
static int get_missing_field(lua_State *lua) {
    const struct shape *const *shape = lua_touserdata(lua, lua_upvalueindex(1));
    field_named(lua, *shape, 2);
    return 0;
}

int record_push_table(lua_State *lua, const struct shape *shape, const void *data) {
    caps_charge(lua, COST_OF_COPY * (lua_Number)shape->field_count);
    lua_createtable(lua, 0, (int)shape->field_count);
    for (size_t i = 0; i < shape->field_count; i++) {
        push_field(lua, &shape->fields[i], data);
        lua_setfield(lua, -2, shape->fields[i].name);
    }
    script_new_metatable(lua, NULL, (const luaL_Reg[]){{NULL, NULL}});
    *(const struct shape **)lua_newuserdatauv(lua, sizeof(const struct shape *), 0) = shape;
    lua_pushcclosure(lua, get_missing_field, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    return 1;
}

bool record_push_fields(lua_State *lua, int index) {
    const struct copy *copy = luaL_testudata(lua, index, COPY);
    if (copy) {
        return record_push_table(lua, copy->shape, copy->data);
    }
    const struct call *call = lua_islightuserdata(lua, index) ? find_call(lua, index) : NULL;
    return call && call->shape && record_push_table(lua, call->shape, call->event);
}

void records_open(lua_State *lua) {
    static const luaL_Reg OF_COPIES[] = {
        {"__index", get_copy_field}, {"__newindex", set_copy_field}, {NULL, NULL}};
    static const luaL_Reg OF_EVENTS[] = {
        {"__index", get_event_field}, {"__newindex", set_event_field}, {NULL, NULL}};
    script_new_metatable(lua, COPY, OF_COPIES);
    /* All light userdata share one metatable, and events are the only ones that a script sees. */
    record_push_event(lua, 0);
    script_new_metatable(lua, "whole event", OF_EVENTS);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 2);
}

void *record_read(struct slot slot, const struct shape *shape, void *data) {
    lua_State *lua = slot.lua;
    const struct copy *copy = luaL_testudata(lua, slot.index, COPY);
    if (copy && copy->shape == shape) {
        return memcpy(data, copy->data, shape->size);
    }
    if (!lua_istable(lua, slot.index)) {
        value_refuse(slot, "a table");
    }
    /* Each value is left on the stack. Otherwise a callback could empty the table in the middle of
     * the engine's work, and a string that the struct points to would be collected. */
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_pushnil(lua);
    while (lua_next(lua, slot.index)) {
        const int key = lua_gettop(lua) - 1;
        store_field(lua, field_named(lua, shape, key), data);
        luaL_checkstack(lua, LUA_MINSTACK, NULL);
        lua_pushvalue(lua, key);
    }
    return data;
}
