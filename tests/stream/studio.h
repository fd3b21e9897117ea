/* A match of bots with an encoder on it, and ways to look at what comes out. */
#ifndef STUDIO_H
#define STUDIO_H

#include "art_check.h"
#include "mirror.h"
#include "session.h"
#include "testing.h"

/* The serial numbers of all that has died in a world, in order, with a digest of how. */
struct obituaries {
    ARRAY(uint64_t) serials;
    uint64_t digest;
};

/* Starts the game with that command line, and a recording that goes nowhere unless it names one. */
struct session *studio_open(const char *const *words);
void studio_close(struct session *session);

struct art_check studio_art_check(void);

/* A mirror that has joined at the present tick. Its deaths go in `deaths`, unless that is NULL. */
struct mirror *studio_join(const struct session *session, struct obituaries *deaths);

void obituaries_start(struct obituaries *deaths, rkt_world *world);

/* A digest of every word in it. */
uint64_t snapshot_digest(const struct snapshot *snapshot);

#endif
