#include "c_mod.h"

#include <stdio.h>
#include <string.h>

#include "platform.h"

static bool check_version(void *library, struct problem *problem) {
    const int *version = platform_find_symbol(library, "rkt_mod_api_version");
    return !version || *version <= RKT_API_VERSION ||
           problem_set(problem,
                       "it was built for a newer API, version %d, and this game has version %d; "
                       "rebuild the mod or update the game",
                       *version, RKT_API_VERSION);
}

static void *open_copy_in(const char *folder, struct bytes contents, struct problem *problem) {
    char copy[PATH_BYTES];
    if (!platform_write_unique(folder, contents.data, contents.size, copy, problem)) {
        return NULL;
    }
    void *library = platform_open_library(copy, BIND_NOW, problem);
    if (!library) {
        /* If it calls functions that we lack because it is newer, that is the thing to say. */
        struct problem unheard;
        void *unbound = platform_open_library(copy, BIND_LAZILY, &unheard);
        if (unbound) {
            check_version(unbound, problem);
            platform_close_library(unbound);
        }
    }
    remove(copy); /* it lives on, nameless, for as long as it is open */
    return library;
}

/* Some machines forbid running code from the temporary folder, and then the mod's own may do. */
static void *open_copy(const char *mod_folder, struct bytes contents, struct problem *problem) {
    struct problem unheard;
    void *library = open_copy_in(platform_temporary_folder(), contents, problem);
    return library ? library : open_copy_in(mod_folder, contents, &unheard);
}

bool c_mod_open(struct c_mod *mod, const char *folder, struct bytes contents,
                struct problem *problem) {
    *mod = (struct c_mod){0};
    if (!platform_is_whole_library(contents.data, contents.size)) {
        return problem_set(problem, "it is half written, or is no library for this machine");
    }
    mod->library = open_copy(folder, contents, problem);
    if (!mod->library || !check_version(mod->library, problem)) {
        return false;
    }
    /* C has no cast from a pointer to data to a pointer to a function. */
    void *init = platform_find_symbol(mod->library, "rkt_mod_init");
    memcpy(&mod->init, &init, sizeof init);
    return init || problem_set(problem, "it has no function rkt_mod_init");
}

void c_mod_close(struct c_mod *mod) {
    platform_close_library(mod->library);
}
