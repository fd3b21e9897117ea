/* Every flag of the command line: what it takes, who takes it, and what the help says of it. */
#ifndef FLAGS_H
#define FLAGS_H

#include "options.h"

/* Each command takes some of these groups. */
enum flag_group {
    FLAGS_MATCH = 1 << 0,
    FLAGS_WINDOW = 1 << 1,
    FLAGS_MODS = 1 << 2,
    FLAGS_NEW_MOD = 1 << 3,
    FLAGS_TITLE = 1 << 4, /* those that don't ask for a match */
    FLAGS_RUN = 1 << 5,   /* for all that runs or shows one */
    FLAGS_SERVE = 1 << 6,
    FLAGS_JOIN = 1 << 7,
    FLAGS_RENDER = 1 << 8,
    FLAGS_RECORD = 1 << 9
};

typedef bool flag_fn(struct options *options, const char *value, struct problem *problem);

struct flag {
    unsigned group; /* one or more */
    const char *name;
    const char *value; /* what to call its value in the help; NULL if it takes none */
    flag_fn *set;      /* reads the value; without one, it is stored as it is... */
    size_t field;      /* ...here in the options: as text, or for a flag with no value as true */
    const char *help;
};

/* The word may go on with an equals sign and a value. NULL if there is no such flag. */
const struct flag *flags_find(const char *word);

/* `value` is NULL if there was none. */
bool flags_apply(const struct flag *flag, const char *value, struct options *options,
                 struct problem *problem);

/* Prints those of the groups, a line each. */
void flags_print_help(FILE *out, unsigned groups);
void flags_print_line(FILE *out, const char *name, const char *value, const char *help);

#endif
