/* A mod's mod.json, which says what it is called and which other mods it builds on. */
#ifndef MANIFEST_H
#define MANIFEST_H

#include "arena.h"
#include "problem.h"

enum {
    MOD_NAME_BYTES = 64,
    MAX_DEPENDENCIES = 32,
    MAX_MANIFEST_MEGABYTES = 1
};

struct dependency {
    char name[MOD_NAME_BYTES];
    bool is_optional;
};

/* Whatever the file leaves out is empty. */
struct manifest {
    char name[MOD_NAME_BYTES];
    char version[32];
    char description[256];
    struct dependency dependencies[MAX_DEPENDENCIES];
    int dependency_count;
};

/* A zero must follow the contents. `path` is for the problem. */
bool manifest_parse(struct bytes contents, const char *path, struct manifest *manifest,
                    struct problem *problem);

#endif
