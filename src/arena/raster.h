/* Turns an outline into walls in the terrain, a row of pixels at a time.
 *
 * Corners move to the nearest whole pixel, and a row takes in every pixel that a sloping edge
 * crosses. So a wall is within two pixels of where it was drawn, and however thin, it has no gaps.
 */
#ifndef RASTER_H
#define RASTER_H

#include "terrain.h"

/* Where an edge passes through a row. */
struct crossing {
    float left, right;
};

/* Start it zeroed but for the terrain, and free its crossings at the end. */
struct raster {
    struct terrain *terrain;
    ARRAY(struct crossing) crossings;
    uint64_t effort; /* edges and tiles looked at so far */
};

/* Counts work toward the limit, and is false once that is passed. */
bool raster_spend(struct raster *raster, size_t effort);

/* These are false at a limit, or if memory runs out. The first rounds the corners in place. */
bool raster_polygon(struct raster *raster, rkt_vec *corners, size_t count);
bool raster_line(struct raster *raster, rkt_vec from, rkt_vec to);

#endif
