/* The winners' wizards, large and jumping for joy, and the confetti that falls on them. */
#ifndef PODIUM_H
#define PODIUM_H

#include "stage.h"

/* Best first. In a draw they are those who share the lead, and nobody jumps or has a crown. */
struct podium {
    int players[MAX_PLAYERS];
    int count; /* zero if the monsters have won, or the winner has left */
    bool is_draw;
};

struct podium podium_of(const struct match_record *match);

/* How wide an area of that height would like to be. */
int podium_width(const struct podium *podium, int height);

/* As many of them as fit, as large as they can be, standing on the bottom of the area. */
void podium_paint(const struct stage *stage, const struct podium *podium, struct rect area);

/* Over the whole canvas. */
void podium_paint_confetti(const struct stage *stage, const struct podium *podium);

#endif
