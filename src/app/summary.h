/* What ends a run: the scores for people, then one line of JSON for programs. */
#ifndef SUMMARY_H
#define SUMMARY_H

#include <stdio.h>

#include "game.h"

/* For a mirror there is no game, so that is NULL. */
void summary_print(FILE *out, const struct scene *scene, const struct game *game);

#endif
