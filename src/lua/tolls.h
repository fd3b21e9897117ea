/* A call to C is one instruction however long it takes, and table.move({}, 1, 1e15, 1) takes days.
 * So each library function that loops has a toll in front of it, which works out the cost from the
 * arguments and charges that first. A toll's one upvalue is the function that it guards. */
#ifndef TOLLS_H
#define TOLLS_H

#include "script.h"

extern const luaL_Reg STRING_TOLLS[];
extern const luaL_Reg TABLE_TOLLS[];

#endif
