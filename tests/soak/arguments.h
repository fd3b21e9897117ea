/* The command line that the soak and the monkey share: how long to go on, and a seed. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <stdint.h>

struct arguments {
    const char *length_flag; /* such as "--hours" */
    double length, longest;
    uint64_t seed;
};

/* Gives the defaults, changed as the command line asks. If that is wrong, says so and exits. */
struct arguments arguments_read(int argc, char **argv, struct arguments defaults);

#endif
