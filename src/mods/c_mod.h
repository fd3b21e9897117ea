/* The shared library of a C mod.
 *
 * We never open mod.so itself. The system would hand back the version that it already has under
 * that name, and rewriting a file that is in use would change our code as it ran. So we open a copy
 * with a name of its own, and two versions can be loaded side by side. */
#ifndef C_MOD_H
#define C_MOD_H

#include <rocketmancer/mod.h>

#include "arena.h"
#include "problem.h"

struct c_mod {
    void *library;
    void (*init)(rkt_mod *mod);
};

/* `contents` are those of mod.so in that folder. Close it whether or not it opens. */
bool c_mod_open(struct c_mod *mod, const char *folder, struct bytes contents,
                struct problem *problem);
void c_mod_close(struct c_mod *mod);

#endif
