/* Vectors in Lua: objects with `x` and `y`, and the operators + - * / and ==. Wherever one is
 * wanted, a plain table {x = 1, y = 2} will do as well. */
#ifndef VECTORS_H
#define VECTORS_H

#include "values.h"

void vectors_open(lua_State *lua);

rkt_vec value_vector(struct slot slot);
int value_push_vector(lua_State *lua, rkt_vec vector);

/* For the field of an event. `hit.direction.x = 0` would change only a copy, and be lost without a
 * word, so this sort refuses it. */
int value_push_fixed_vector(lua_State *lua, rkt_vec vector);

#endif
