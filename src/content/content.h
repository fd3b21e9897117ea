/* The weapons and runes that come with the game. Each is a mod like any other, compiled against the
 * public headers alone, and each shows one use of a callback. */
#ifndef CONTENT_H
#define CONTENT_H

#include <rocketmancer/mod.h>

struct builtin {
    const char *name;
    void (*init)(rkt_mod *mod);
};

/* It ends with one that has no name. */
extern const struct builtin BUILTINS[];

void add_wand(rkt_mod *mod);
void add_rocket(rkt_mod *mod);
void add_lance(rkt_mod *mod);
void add_orb(rkt_mod *mod);
void add_skull(rkt_mod *mod);
void add_cluster(rkt_mod *mod);
void add_lightning(rkt_mod *mod);
void add_frost(rkt_mod *mod);
void add_breath(rkt_mod *mod);
void add_mine(rkt_mod *mod);
void add_well(rkt_mod *mod);
void add_ward(rkt_mod *mod);

void add_pierce(rkt_mod *mod);
void add_bounce(rkt_mod *mod);
void add_split(rkt_mod *mod);
void add_seek(rkt_mod *mod);
void add_leech(rkt_mod *mod);
void add_ignite(rkt_mod *mod);
void add_echo(rkt_mod *mod);
void add_volatile(rkt_mod *mod);

#endif
