/* pairs, next and table.sort, made to give the same order on every run.
 *
 * Lua seeds its hashes, and its choice of pivots, from addresses and the clock. A mod that hurt its
 * victims in the order of `pairs` would make the same match end in different ways. Here keys come
 * sorted (booleans, then numbers, then strings), and a sort leaves ties as they were. */
#ifndef ORDERING_H
#define ORDERING_H

#include "script.h"

int ordering_pairs(lua_State *lua);
int ordering_next(lua_State *lua);
int ordering_sort(lua_State *lua);

#endif
