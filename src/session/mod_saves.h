/* Keeps what mods save, and hands it back with their settings. Only a match that people play has
 * this: without it a mod finds nothing, so that a seed gives the same match on any machine. */
#ifndef MOD_SAVES_H
#define MOD_SAVES_H

#include "game.h"

/* Zero is one that touches no file. */
struct mod_saves {
    struct game *game;
    bool has_played; /* a match that never starts writes nothing */
    uint32_t next_write_tick;
    bool has_warned;
};

/* Call it before the mods load. */
void mod_saves_open(struct mod_saves *saves, struct game *game);

/* Writes what has changed, but not often, since each time waits for the disk. */
void mod_saves_after_tick(struct mod_saves *saves);

/* Writes what has changed, now. */
void mod_saves_write(struct mod_saves *saves);

#endif
