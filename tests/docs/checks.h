/* The checks that keep the docs from rotting. Each looks at everything beneath the current folder,
 * and writes a line to `report` for each fault. */
#ifndef CHECKS_H
#define CHECKS_H

#include <stdio.h>

#include "array.h"

/* Paths from the current folder, in order. Hidden files, builds and the folder in which a reader
 * types the tutorial are left out. */
struct tree {
    ARRAY(char *) paths;
};

typedef void check_fn(const struct tree *tree, FILE *report);

/* A code block that comes directly after `<!-- from: PATH -->` must quote that file, and in the
 * tutorial all code must have such a comment, unless it is marked `new` or `edit` for the reader to
 * type. Indentation doesn't count, and a line that is only three dots, bare or in a comment, skips
 * any number of lines. */
void check_listings(const struct tree *tree, FILE *report);

/* Relative links and images lead to a file, and to a heading in it if they name one. */
void check_links(const struct tree *tree, FILE *report);

/* A name with an underscore, alone in backticks in the tutorial or the inspector's page, is a word
 * of some C file. Under the heading "In the real game", the lessons' files don't count. */
void check_names(const struct tree *tree, FILE *report);

/* Some page uses each picture in docs. */
void check_pictures(const struct tree *tree, FILE *report);

/* A numbered chapter of the tutorial opens with a picture, and has exercises. */
void check_chapters(const struct tree *tree, FILE *report);

/* Runs a check, whose whole report must be `expected`. */
void assert_reports(check_fn *check, const char *expected);

#endif
