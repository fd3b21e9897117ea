/* The structs of the mod API, described field by field. With these, one reader and one writer
 * (records.h) serve every definition and event, and a new field in C is one more line here. */
#ifndef RECORDS_H
#define RECORDS_H

#include <stdbool.h>
#include <stddef.h>

#include "values.h"

enum field_type {
    FIELD_NUMBER,
    FIELD_DEFAULTED, /* a number that has a default, so that Lua's zero must become RKT_ZERO */
    FIELD_INTEGER,   /* an int, or a uint32_t that would fit one */
    FIELD_BOOLEAN,
    FIELD_ID,
    FIELD_TEXT,
    FIELD_CAUSE,
    FIELD_NAME, /* an rkt_name, which Lua sees as its text */
    FIELD_CHOICE,
    FIELD_LAYERS,
    FIELD_VECTOR,
    FIELD_PLACE, /* a vector that has a default */
    FIELD_TOUCH
};

struct field {
    const char *name;
    size_t offset;
    const char *const *choices;
    enum field_type type;
    bool writable; /* in an event */
};

struct shape {
    const char *name; /* as in C, without the rkt_ */
    size_t size;
    const struct field *fields;
    size_t field_count;
};

/* Definitions, which a script writes as tables. */
extern const struct shape KIND_SHAPE, RUNE_SHAPE, STATUS_SHAPE, DEATH_DEF_SHAPE, CHILD_SHAPE,
    BLAST_SHAPE, MELEE_SHAPE, DAMAGE_SHAPE, STRIKE_SHAPE, EFFECT_SHAPE, QUERY_SHAPE;

/* Events and answers, which it is handed. */
extern const struct shape VOLLEY_SHAPE, HIT_SHAPE, WALL_SHAPE, HARM_SHAPE, CONTACT_SHAPE,
    DEATH_SHAPE, RAY_SHAPE, TOUCH_SHAPE, BOX_SHAPE;

/* Whole structs on their way between Lua and C, by their shapes.
 *
 * A script hands one in as a table, and is handed one as a record: an object with the struct's
 * fields, on which any other name is an error. */

void records_open(lua_State *lua);

/* Fills a zeroed struct from an argument. Its texts last until the bound function returns. */
void record_read(lua_State *lua, int index, const struct shape *shape, void *data);

/* A record that has its own copy of the struct, which must hold no pointers. Returns 1. */
int record_push_copy(lua_State *lua, const struct shape *shape, const void *data);

/* A record that reaches the event of a callback, and only while that runs. It needs no memory. */
void record_push_event(lua_State *lua, uintptr_t call_number);

/* The struct behind an argument that must be an event of that shape. */
const void *record_event(lua_State *lua, int index, const struct shape *shape);

#endif
