/* Shakes each player's pad when their wizard fires, is hurt or dies. It listens for cues. */
#ifndef RUMBLE_H
#define RUMBLE_H

#include "scene.h"
#include "seats.h"
#include "viewers.h"

/* The viewers are in the order of the seats. */
struct rumble {
    const struct scene *scene;
    const struct seats *seats;
    const struct viewers *viewers;
    const bool *wanted;
};

/* A cue_fn, whose user pointer is a struct rumble. */
void rumble_on_cue(const struct cue *cue, void *user);

#endif
