/* The parts of Lua's `math`, and its `^`, that would otherwise differ from one system to the next.
 */
#ifndef MATH_LIBRARY_H
#define MATH_LIBRARY_H

#include "script.h"

extern const luaL_Reg OWN_MATH[];

#endif
