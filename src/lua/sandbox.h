/* As much of Lua's standard library as a stranger's mod can be trusted with.
 *
 * It is built from a list of what is allowed, so whatever a later Lua adds stays out. Nothing in
 * it reaches files, processes or native code, runs long without paying, or differs from one run to
 * the next. */
#ifndef SANDBOX_H
#define SANDBOX_H

#include "script.h"

void sandbox_open(lua_State *lua);

/* Pushes a value as text. Lua would give a table's address, and this gives only "table". */
void sandbox_push_text(lua_State *lua, int index);

/* Puts the list of keys on top of the stack into the order of `pairs`. */
void sandbox_sort_keys(lua_State *lua);

/* For the table on top of the stack: reading a field that it lacks is an error. */
void sandbox_make_strict(lua_State *lua, const char *name);

#endif
