/* Prints errors, warnings and what mods say on standard error. Mods load before there is a view to
 * show such lines, so the latest are kept for it too. */
#ifndef CONSOLE_H
#define CONSOLE_H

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

struct console {
    struct kept_notice latest[NOTICES_KEPT]; /* oldest first */
    int count;
};

/* The console must outlast the scene. */
void console_start(struct console *console, struct scene *scene);

/* Keeps a line for the view, without printing it. */
void console_keep(struct console *console, bool is_error, const char *text);

/* One line on standard error. */
void console_print(bool is_error, const char *text);

/* The same, for something that the program can carry on after. */
void console_warn(const char *text);

/* A mod's text could break a line in two or give orders to the terminal, so this prints a space in
 * place of each control character. */
void console_put_safely(const char *text, FILE *out);

#endif
