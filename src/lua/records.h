/* Whole structs on their way between Lua and C, by their shapes.
 *
 * A script hands one in as a table, and is handed one as a record: an object with the struct's
 * fields, on which any other name is an error. */
#ifndef RECORDS_H
#define RECORDS_H

#include "shapes.h"
#include "values.h"

void records_open(lua_State *lua);

/* Sets the fields that the table names, and returns `data`. What they point to is left on the
 * stack, so it lasts until the bound function returns, and missing arguments must be read first. */
void *record_read(struct slot slot, const struct shape *shape, void *data);

/* A record with its own copy of the struct, whose texts must last as the world does. Returns 1. */
int record_push_copy(lua_State *lua, const struct shape *shape, const void *data);

/* A table with copies of the fields and of all that they point to. The script may change it and go
 * through it with `pairs`, but can't read a name that the struct lacks. Returns 1. */
int record_push_table(lua_State *lua, const struct shape *shape, const void *data);

/* If the value is a record whose fields can be read, pushes them as such a table. */
bool record_push_fields(lua_State *lua, int index);

/* A record that reaches the event of a callback, and only while that runs. It needs no memory. */
void record_push_event(lua_State *lua, uintptr_t call_number);

/* The struct behind an argument that must be an event of that shape. */
const void *record_event(lua_State *lua, int index, const struct shape *shape);

#endif
