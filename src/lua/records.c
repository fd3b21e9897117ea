#include "records.h"

#include <stdlib.h>
#include <string.h>

#include "array.h"
#include "closures.h"
#include "values.h"

#define FIELD(owner, member, type) \
    { #member, offsetof(rkt_##owner, member), NULL, FIELD_##type, false }
#define WRITABLE(owner, member, type) \
    { #member, offsetof(rkt_##owner, member), NULL, FIELD_##type, true }
#define CHOICE(owner, member, names) \
    { #member, offsetof(rkt_##owner, member), names, FIELD_CHOICE, false }
#define SHAPE(owner, fields) \
    { #owner, sizeof(rkt_##owner), fields, COUNT_OF(fields) }

_Static_assert(sizeof(rkt_layer) == sizeof(int), "a choice is read and written as an int");

static const struct field KIND_FIELDS[] = {
    FIELD(kind_def, name, TEXT),          CHOICE(kind_def, layer, LAYER_NAMES),
    FIELD(kind_def, size, DEFAULTED),     FIELD(kind_def, speed, DEFAULTED),
    FIELD(kind_def, range, DEFAULTED),    FIELD(kind_def, lifetime, NUMBER),
    FIELD(kind_def, health, NUMBER),      FIELD(kind_def, damage, NUMBER),
    FIELD(kind_def, knockback, NUMBER),   FIELD(kind_def, pierces, BOOLEAN),
    FIELD(kind_def, cause, CAUSE),        FIELD(kind_def, sprite, TEXT),
    CHOICE(kind_def, pose, POSE_NAMES),   FIELD(kind_def, trail, TEXT),
    FIELD(kind_def, glow, INTEGER),       FIELD(kind_def, death_animation, TEXT),
    FIELD(kind_def, death_sound, TEXT),   FIELD(kind_def, description, TEXT),
    FIELD(kind_def, cooldown, DEFAULTED), FIELD(kind_def, ammo, INTEGER),
    CHOICE(kind_def, hint, HINT_NAMES),   FIELD(kind_def, blast_radius, NUMBER),
    FIELD(kind_def, reach, DEFAULTED),    FIELD(kind_def, icon, TEXT),
    FIELD(kind_def, held, TEXT),          FIELD(kind_def, sound, TEXT),
};
const struct shape KIND_SHAPE = SHAPE(kind_def, KIND_FIELDS);

static const struct field RUNE_FIELDS[] = {
    FIELD(rune_def, name, TEXT),
    FIELD(rune_def, description, TEXT),
    FIELD(rune_def, icon, TEXT),
};
const struct shape RUNE_SHAPE = SHAPE(rune_def, RUNE_FIELDS);

static const struct field STATUS_FIELDS[] = {
    FIELD(status_def, name, TEXT),
    FIELD(status_def, sprite, TEXT),
    FIELD(status_def, speed, DEFAULTED),
};
const struct shape STATUS_SHAPE = SHAPE(status_def, STATUS_FIELDS);

static const struct field DEATH_DEF_FIELDS[] = {
    FIELD(death_def, kind, TEXT),
    FIELD(death_def, cause, CAUSE),
    FIELD(death_def, animation, TEXT),
    FIELD(death_def, sound, TEXT),
};
const struct shape DEATH_DEF_SHAPE = SHAPE(death_def, DEATH_DEF_FIELDS);

static const struct field CHILD_FIELDS[] = {
    FIELD(child_def, parent, ID),       FIELD(child_def, kind, TEXT),
    FIELD(child_def, position, PLACE),  FIELD(child_def, angle, NUMBER),
    FIELD(child_def, speed, DEFAULTED), FIELD(child_def, power, DEFAULTED),
};
const struct shape CHILD_SHAPE = SHAPE(child_def, CHILD_FIELDS);

static const struct field BLAST_FIELDS[] = {
    FIELD(blast_def, source, ID),      FIELD(blast_def, radius, NUMBER),
    FIELD(blast_def, damage, NUMBER),  FIELD(blast_def, knockback, NUMBER),
    FIELD(blast_def, position, PLACE),
};
const struct shape BLAST_SHAPE = SHAPE(blast_def, BLAST_FIELDS);

static const struct field MELEE_FIELDS[] = {
    FIELD(melee_def, source, ID),     FIELD(melee_def, seconds, NUMBER),
    FIELD(melee_def, damage, NUMBER), FIELD(melee_def, knockback, NUMBER),
    FIELD(melee_def, size, NUMBER),
};
const struct shape MELEE_SHAPE = SHAPE(melee_def, MELEE_FIELDS);

static const struct field DAMAGE_FIELDS[] = {
    FIELD(damage_def, source, ID),
    FIELD(damage_def, target, ID),
    FIELD(damage_def, amount, NUMBER),
    FIELD(damage_def, cause, CAUSE),
};
const struct shape DAMAGE_SHAPE = SHAPE(damage_def, DAMAGE_FIELDS);

static const struct field STRIKE_FIELDS[] = {
    FIELD(strike_def, source, ID),     FIELD(strike_def, target, ID),
    FIELD(strike_def, damage, NUMBER), FIELD(strike_def, knockback, NUMBER),
    FIELD(strike_def, ray, BOOLEAN),
};
const struct shape STRIKE_SHAPE = SHAPE(strike_def, STRIKE_FIELDS);

static const struct field EFFECT_FIELDS[] = {
    FIELD(effect_def, position, PLACE), FIELD(effect_def, sprite, TEXT),
    FIELD(effect_def, to, PLACE),       FIELD(effect_def, sound, TEXT),
    FIELD(effect_def, glow, INTEGER),
};
const struct shape EFFECT_SHAPE = SHAPE(effect_def, EFFECT_FIELDS);

static const struct field QUERY_FIELDS[] = {
    FIELD(query, from, ID),
    FIELD(query, position, PLACE),
    FIELD(query, radius, DEFAULTED),
    FIELD(query, layers, LAYERS),
    FIELD(query, friends_too, BOOLEAN),
    FIELD(query, through_walls, BOOLEAN),
};
const struct shape QUERY_SHAPE = SHAPE(query, QUERY_FIELDS);

static const struct field VOLLEY_FIELDS[] = {
    FIELD(volley, wizard, ID),        FIELD(volley, weapon, TEXT),
    WRITABLE(volley, angle, NUMBER),  WRITABLE(volley, count, INTEGER),
    WRITABLE(volley, spread, NUMBER), WRITABLE(volley, power, NUMBER),
};
const struct shape VOLLEY_SHAPE = SHAPE(volley, VOLLEY_FIELDS);

static const struct field HIT_FIELDS[] = {
    FIELD(hit, shot, ID),
    FIELD(hit, target, ID),
    FIELD(hit, touch, TOUCH),
    FIELD(hit, from_blast, BOOLEAN),
    WRITABLE(hit, damage, NUMBER),
    WRITABLE(hit, knockback, NUMBER),
    WRITABLE(hit, direction, VECTOR),
    WRITABLE(hit, spent, BOOLEAN),
};
const struct shape HIT_SHAPE = SHAPE(hit, HIT_FIELDS);

static const struct field WALL_FIELDS[] = {
    FIELD(wall, id, ID),
    FIELD(wall, normal, VECTOR),
    WRITABLE(wall, spent, BOOLEAN),
    WRITABLE(wall, velocity, VECTOR),
};
const struct shape WALL_SHAPE = SHAPE(wall, WALL_FIELDS);

static const struct field HARM_FIELDS[] = {
    FIELD(harm, source, ID),  FIELD(harm, target, ID),        FIELD(harm, attacker, ID),
    FIELD(harm, cause, TEXT), WRITABLE(harm, amount, NUMBER),
};
const struct shape HARM_SHAPE = SHAPE(harm, HARM_FIELDS);

static const struct field CONTACT_FIELDS[] = {
    FIELD(contact, name, TEXT),
    FIELD(contact, a, ID),
    FIELD(contact, b, ID),
    FIELD(contact, touch, TOUCH),
    FIELD(contact, tick, INTEGER),
    CHOICE(contact, phase, PHASE_NAMES),
    CHOICE(contact, reason, REASON_NAMES),
};
const struct shape CONTACT_SHAPE = SHAPE(contact, CONTACT_FIELDS);

static const struct field DEATH_FIELDS[] = {
    FIELD(death, id, ID),         FIELD(death, kind, NAME),       FIELD(death, cause, NAME),
    FIELD(death, killer, ID),     FIELD(death, position, VECTOR), FIELD(death, velocity, VECTOR),
    FIELD(death, facing, NUMBER), FIELD(death, cell_x, INTEGER),  FIELD(death, cell_y, INTEGER),
    FIELD(death, tick, INTEGER),
};
const struct shape DEATH_SHAPE = SHAPE(death, DEATH_FIELDS);

static const struct field RAY_FIELDS[] = {
    FIELD(ray, id, ID),
    FIELD(ray, wall, BOOLEAN),
    FIELD(ray, point, VECTOR),
    FIELD(ray, normal, VECTOR),
};
const struct shape RAY_SHAPE = SHAPE(ray, RAY_FIELDS);

static const struct field TOUCH_FIELDS[] = {
    FIELD(touch, normal, VECTOR),
    FIELD(touch, point, VECTOR),
    FIELD(touch, depth, NUMBER),
    FIELD(touch, time, NUMBER),
};
const struct shape TOUCH_SHAPE = SHAPE(touch, TOUCH_FIELDS);

static const struct field BOX_FIELDS[] = {
    FIELD(box, min, VECTOR),
    FIELD(box, max, VECTOR),
};
const struct shape BOX_SHAPE = SHAPE(box, BOX_FIELDS);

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

/* An event lives on C's stack, and a script can keep hold of it for ever. So what the script holds
 * is no pointer, only the number of the call, which is looked for among those still running. */
void record_push_event(lua_State *lua, uintptr_t call_number) {
    lua_pushlightuserdata(lua, (void *)call_number); /* NOLINT(performance-no-int-to-ptr) */
}

static const struct call *call_at(lua_State *lua, int index) {
    const uintptr_t number = (uintptr_t)lua_touserdata(lua, index);
    for (const struct call *call = script_of(lua)->call; call; call = call->outer) {
        if (call->number == number) {
            return call;
        }
    }
    luaL_error(lua, "this event is over; copy the fields that you need while its callback runs");
    abort(); /* not reached */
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

void record_read(lua_State *lua, int index, const struct shape *shape, void *data) {
    const struct copy *copy = luaL_testudata(lua, index, COPY);
    if (copy && copy->shape == shape) {
        memcpy(data, copy->data, shape->size);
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
