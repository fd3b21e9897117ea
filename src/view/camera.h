/* Follows a wizard, leans toward its aim, and shakes when things explode. */
#ifndef CAMERA_H
#define CAMERA_H

#include "random.h"
#include "sprite_manager.h"

struct camera {
    struct scene *scene;
    int viewer;       /* NO_PLAYER for a spectator, who follows whoever is leading */
    int followed;     /* a player, or NO_PLAYER before the first tick */
    rkt_vec from, to; /* the middle of the picture on the tick before, and now */
    float shake;      /* from 0 to 1, fading */
    rkt_vec kick;
    rkt_vec jolt; /* both of those, as an offset for this tick */
    struct random_stream random;
};

void camera_start(struct camera *camera, struct scene *scene, int viewer);
void camera_stop(struct camera *camera);

/* Call after each tick. `pointer` is on the canvas. */
void camera_update(struct camera *camera, rkt_vec pointer);

/* The spot in the world that is at the top left of the canvas. */
struct point camera_origin(const struct camera *camera, const struct sprite_manager *manager,
                           float between);

#endif
