/* What is printed at the end of a run: the scores for people, then one line of JSON for programs.
 */
#ifndef SUMMARY_H
#define SUMMARY_H

#include <stdio.h>

#include "bots.h"

void summary_print(FILE *out, struct game *game, const struct bots *bots);

#endif
