/* As much of Lua's standard library as a stranger's mod can be trusted with.
 *
 * It is built from a list of what is allowed, so whatever a later Lua adds stays out. Nothing in
 * it reaches files, processes or native code, runs long without paying (sandbox.h), or differs from
 * one run to the next (sandbox.h). */
#ifndef SANDBOX_H
#define SANDBOX_H

#include "script.h"

void sandbox_open(lua_State *lua);

/* Pushes a value as text. Lua would give a table's address, and this gives only "table". */
void sandbox_push_text(lua_State *lua, int index);

/* In plain Lua a misspelled name is nil, and the error comes later and somewhere else, if at all.
 * Here it is an error on the spot, which offers the nearest right name. */

/* For the table on top of the stack: reading a field that it lacks is an error. */
void strict_library(lua_State *lua, const char *name);

/* A call to C is one instruction however long it takes, and table.move({}, 1, 1e15, 1) takes days.
 * So each library function that loops has a wrapper, which works out the cost from the
 * arguments and charges that first. A wrapper's one upvalue is the function that it guards. */

extern const luaL_Reg COSTED_STRING[];
extern const luaL_Reg COSTED_TABLE[];

#endif
