/* The first room. */
#include "content.h"

void add_gate(rkt_mod *mod) {
    rkt_add_arena(mod, &(rkt_arena_def){
                           .name = "crypt-gate", .description = "The Gate", .tags = "crypt start"});
}
