/* Prints on standard error what mods say and what goes wrong with them. Mods load before there is
 * a view to show such lines, so the latest are kept for it too. */
#ifndef NOTICES_H
#define NOTICES_H

#include <stdio.h>

#include "problem.h"
#include "scene.h"

enum {
    NOTICES_KEPT = 8
};

struct kept_notice {
    bool is_error;
    char text[sizeof(struct problem)];
};

struct notices {
    struct kept_notice latest[NOTICES_KEPT]; /* oldest first */
    int count;
};

/* The notices must outlast the scene. */
void notices_start(struct notices *notices, struct scene *scene);

/* One line on standard error. */
void notices_print(bool is_error, const char *text);

/* A mod's text could break a line in two or give orders to the terminal, so this prints a space in
 * place of each control character. */
void notices_put_safely(const char *text, FILE *out);

#endif
