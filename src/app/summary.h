/* What is printed at the end of a run: the scores for people, then one line of JSON for programs.
 */
#ifndef SUMMARY_H
#define SUMMARY_H

#include <stdio.h>

#include "bots.h"

/* For a mirror there is no game and there are no bots, and the figures are of the latest match. */
void summary_print(FILE *out, const struct scene *scene, const struct game *game,
                   const struct bots *bots);

#endif
