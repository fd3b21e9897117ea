/* In plain Lua a misspelled name is nil, and the error comes later and somewhere else, if at all.
 * Here it is an error on the spot, which offers the nearest right name. */
#ifndef STRICT_H
#define STRICT_H

#include "script.h"

/* For the table on top of the stack: reading a field that it lacks is an error. */
void strict_library(lua_State *lua, const char *name);

/* Reading a global that was never assigned is an error, and so is making one after loading. */
void strict_globals(lua_State *lua);

#endif
