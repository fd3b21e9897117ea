/* Decides whether a file from a stranger is fit to be a sprite or a sound.
 *
 * Each is decoded here once and thrown away, with no display or audio device. So a damaged one
 * fails its mod while the last good version can still be kept, and `sim` agrees with `play`. */
#ifndef ART_CHECKS_H
#define ART_CHECKS_H

#include "arena.h"
#include "problem.h"

/* These give the memory that it takes once decoded, in bytes. `path` is for the problem. */
bool art_check_sprite(const char *path, struct bytes png, size_t *cost, struct problem *problem);
bool art_check_sound(const char *path, struct bytes wav, size_t *cost, struct problem *problem);

#endif
