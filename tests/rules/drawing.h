/* Turns a drawing in text into an arena. bout.h lists the symbols. */
#ifndef DRAWING_H
#define DRAWING_H

#include "arena.h"
#include "match_record.h"

/* Where each player of a drawn arena stands. */
struct marks {
    rkt_vec at[MAX_PLAYERS];
    int people;
    bool has_bot;
};

void draw_arena(struct arena *arena, struct marks *marks, const char *map, rkt_vec tile_size);

#endif
