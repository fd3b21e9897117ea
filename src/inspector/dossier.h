/* All that can be said of one entity: its contacts, and the callbacks that will hear of it. */
#ifndef DOSSIER_H
#define DOSSIER_H

#include "captions.h"

enum {
    DOSSIER_LINES = 26
};

struct dossier_line {
    bool is_heading;
    struct line text, note;
};

/* It is only text, so it can still be read when the entity has gone. */
struct dossier {
    rkt_id id; /* zero if nobody is selected */
    bool gone;
    rkt_vec position;
    uint32_t colour;
    struct dossier_line lines[DOSSIER_LINES];
    int count;
    int left_out; /* lines that there was no room for */
};

/* Brings it up to date with its entity. Callbacks with the user pointer `hidden` are left out. */
void dossier_update(struct dossier *dossier, struct game *game, const void *hidden);

#endif
