/* conventions.h for POSIX systems, where C's own functions already do as we want. */
#include "conventions.h"

#include <errno.h>
#include <string.h>

const struct conventions CONVENTIONS = {
    .separators = "/", .mod_library = "mod.so", .c_tools = "a C compiler and make", .quote = '\''};

size_t platform_root_length(const char *path) {
    return path[0] == '/';
}

bool platform_names_match(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool platform_check_path(const char *path, struct problem *problem) {
    (void)path;
    (void)problem;
    return true;
}

FILE *platform_create_file(const char *path) {
    return fopen(path, "wbx");
}

int platform_rename(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}

void platform_open_streams(void) {
}

void platform_show_if_unseen(const char *text) {
    (void)text;
}
