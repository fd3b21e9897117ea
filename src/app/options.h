/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdint.h>
#include <stdio.h>

#include "match_record.h"
#include "problem.h"
#include "skills.h"

enum subcommand {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_SIM,
    SUBCOMMAND_HELP,
    SUBCOMMAND_VERSION
};

enum exit_status {
    EXIT_DONE = 0,
    EXIT_BAD_FILE = 1, /* or anything else that is wrong with the machine */
    EXIT_BAD_COMMAND = 2
};

/* The texts point into argv. */
struct options {
    enum subcommand subcommand;
    const char *arena;
    const char *weapon;
    const char *trace;
    const char *screenshot;
    int bots;
    const struct skill *skills[MAX_BOTS];
    int skill_count;
    bool has_seed;
    uint64_t seed;
    bool has_ticks;
    uint32_t ticks;
    bool spectate;
    bool unthrottled;
};

struct options options_default(void);
bool options_parse(int argc, char **argv, struct options *options, struct problem *problem);
void options_print_help(FILE *out);

#endif
