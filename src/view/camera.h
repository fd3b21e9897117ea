/* Decides what part of the arena is shown, and shakes when things explode.
 *
 * It follows one wizard, leaning toward its aim. With several people at the screen it zooms out to
 * fit them all, and if they are too far apart even for that, it splits the screen between them. */
#ifndef CAMERA_H
#define CAMERA_H

#include "random.h"
#include "sprite_manager.h"

/* The middle of a picture, on the tick before and now. */
struct eye {
    rkt_vec from, to;
};

/* Two spots to be shown from close by. If they don't both fit, it is the subject that does. */
struct close_up {
    rkt_vec subject, other;
    rkt_vec span; /* how far apart they will be when it matters, which decides how close */
};

struct camera {
    struct scene *scene;
    const struct viewers *viewers;
    int followed;       /* a player, or NO_PLAYER while it frames several or has yet to start */
    uint32_t last_seen; /* the latest tick in which that player was alive */
    uint32_t chosen;    /* the ticket of whom a spectator has asked to follow, or zero */
    bool started;
    struct eye eye;
    bool is_close; /* it follows nobody, and shows... */
    struct close_up close_up;
    float zoom_from, zoom; /* from 1 to WIDEST_ZOOM, or less than 1 in a close-up */
    bool split;
    struct eye own_eyes[MAX_SEATS]; /* for when it is */

    float shake;          /* from 0 to 1, fading */
    float friendly_bangs; /* how much the viewers' side has tried to shake it lately */
    rkt_vec kick;
    rkt_vec jolt;   /* both of those, as an offset for this tick */
    float strength; /* of the jolt, as the settings have it */
    struct random_stream random;
};

/* A part of the picture of the world, and the spot in the world that is at its top left. */
struct pane {
    struct rect area;
    struct point origin;
};

struct framing {
    struct point size; /* of the whole picture: the canvas's, times the zoom */
    struct pane panes[MAX_SEATS];
    int pane_count;
};

void camera_start(struct camera *camera, struct scene *scene, const struct viewers *viewers);
void camera_stop(struct camera *camera);

/* Its next move is a cut, and not a drift. */
void camera_forget(struct camera *camera);

/* Call after each tick. `lean` is how far the aim is from the middle of the canvas. With
 * `first_only`, the other viewers are ignored. */
void camera_update(struct camera *camera, rkt_vec lean, bool first_only);

struct framing camera_framing(const struct camera *camera, const struct sprite_manager *manager,
                              float between);

/* From the middle of the picture to a spot in the world, in pixels of the canvas. */
rkt_vec camera_offset(const struct camera *camera, rkt_vec position);

#endif
