/* Things that look the same on every system, and aren't: how a path is spelt, what C's rename does,
 * and where a program's output goes. posix_conventions.c and windows_conventions.c have the
 * answers.
 *
 * Windows takes a slash wherever it takes a backslash. So we join paths with slashes everywhere,
 * and only splitting one needs care. That is left to files.h. */
#ifndef CONVENTIONS_H
#define CONVENTIONS_H

#include <stddef.h>
#include <stdio.h>

#include "problem.h"

struct conventions {
    const char *separators;  /* each of these ends a folder's name in a path */
    const char *mod_library; /* what a C mod is built into */
    const char *c_tools;     /* what a modder needs to build one */
    char quote;              /* that a shell wants round a word with spaces in it */
};

extern const struct conventions CONVENTIONS;

/* The bytes at the start that say where the path begins, as "/", "C:\" and "\\server\share\" do.
 * Zero if it begins in the working folder. */
size_t platform_root_length(const char *path);

/* Whether two names in one folder would be the same file. */
bool platform_names_match(const char *a, const char *b);

/* Fails if the system would take the path for something other than what it seems to name. On
 * Windows "con.txt" is the console, "a:b" is hidden inside the file "a", and "a." is "a". */
bool platform_check_path(const char *path, struct problem *problem);

/* Like fopen with "wbx": it fails if there is such a file already. */
FILE *platform_create_file(const char *path);

/* Like POSIX's rename, which takes the place of any file in one step. Zero, or the error's number.
 */
int platform_rename(const char *from, const char *to);

/* Call this first. Standard output and error then lead to the terminal, if there is one, and pass
 * on bytes unchanged. */
void platform_open_streams(void);

/* Shows the text in a box if standard error leads nowhere, as after a double click on Windows. */
void platform_show_if_unseen(const char *text);

#endif
