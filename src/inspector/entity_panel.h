/* All that can be said of one entity: its contacts, and the callbacks that will hear of it. */
#ifndef ENTITY_PANEL_H
#define ENTITY_PANEL_H

#include "captions.h"

enum {
    ENTITY_PANEL_LINES = 26
};

struct entity_panel_line {
    bool is_heading;
    struct line text, note;
};

/* It is only text, so it can still be read when the entity has gone. */
struct entity_panel {
    rkt_id id; /* zero if nobody is selected */
    bool gone;
    rkt_vec position;
    uint32_t colour;
    struct entity_panel_line lines[ENTITY_PANEL_LINES];
    int count;
    int left_out; /* lines that there was no room for */
};

/* Brings it up to date with its entity. Callbacks with the user pointer `hidden` are left out. */
void entity_panel_update(struct entity_panel *panel, struct game *game, const void *hidden);

#endif
