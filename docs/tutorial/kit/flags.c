/* Reads the command line that every lesson shares. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inside.h"

enum {
    MAX_TICKS = 1000000,
    MAX_FPS = 1000
};

static const char USAGE[] =
    "  --ticks N         play N sixtieths of a second without waiting, then stop\n"
    "  --screenshot PNG  save the last frame\n"
    "  --fps N           draw N frames a second\n"
    "  --script FILE     take the keys and mouse from a file, such as those in demos/\n"
    "  --film FOLDER     save 20 frames a second into a folder\n";

static _Noreturn void refuse(const char *flag, const char *why) {
    fprintf(stderr, "lesson: %s %s. The flags are:\n%s", flag, why, USAGE);
    exit(2);
}

static const char *text_after(const char *flag, const char *value) {
    if (!value) {
        refuse(flag, "needs a value");
    }
    return value;
}

static int number_after(const char *flag, const char *value, int most) {
    char *end = NULL;
    const long number = strtol(text_after(flag, value), &end, 10);
    if (*end || number < 1 || number > most) {
        char why[64];
        snprintf(why, sizeof why, "needs a whole number from 1 to %d", most);
        refuse(flag, why);
    }
    return (int)number;
}

struct flags flags_read(int argc, char **argv) {
    struct flags flags = {0};
    for (int i = 1; i < argc; i += 2) {
        const char *flag = argv[i];
        const char *value = argv[i + 1]; /* C puts NULL after the last argument */
        if (strcmp(flag, "--ticks") == 0) {
            flags.ticks = number_after(flag, value, MAX_TICKS);
        } else if (strcmp(flag, "--fps") == 0) {
            flags.fps = number_after(flag, value, MAX_FPS);
        } else if (strcmp(flag, "--screenshot") == 0) {
            flags.screenshot = text_after(flag, value);
        } else if (strcmp(flag, "--script") == 0) {
            flags.script = text_after(flag, value);
        } else if (strcmp(flag, "--film") == 0) {
            flags.film = text_after(flag, value);
        } else if (strcmp(flag, "--help") == 0) {
            printf("The flags are:\n%s", USAGE);
            exit(0);
        } else {
            refuse(flag, "is not a flag");
        }
    }
    return flags;
}
