#include "arguments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text.h"

static bool read_flag(const char *flag, const char *value, struct arguments *arguments) {
    if (strcmp(flag, "--seed") == 0) {
        return text_to_whole(value, UINT32_MAX, &arguments->seed);
    }
    char *end = NULL;
    arguments->length = strtod(value, &end);
    return strcmp(flag, arguments->length_flag) == 0 && !*end && arguments->length > 0 &&
           arguments->length <= arguments->longest;
}

struct arguments arguments_read(int argc, char **argv, struct arguments defaults) {
    struct arguments arguments = defaults;
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 == argc || !read_flag(argv[i], argv[i + 1], &arguments)) {
            fprintf(stderr, "usage: %s [%s N] [--seed N]\n%s is up to %.0f, and %.0f by default\n",
                    argv[0], defaults.length_flag, defaults.length_flag, defaults.longest,
                    defaults.length);
            exit(2);
        }
    }
    return arguments;
}
