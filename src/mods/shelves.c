#include "shelves.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char ENABLED[] = "enabled";
static const char TRUSTED[] = "trusted";

bool shelves_examples(const char *assets, char path[PATH_BYTES], struct problem *problem) {
    return files_path(path, problem, "%s/mods", assets);
}

bool shelves_players(char path[PATH_BYTES], struct problem *problem) {
    return files_players_own("mods", path, problem);
}

static bool holds(const char *shelf, const char *name) {
    char path[PATH_BYTES];
    struct problem too_long;
    return files_is_plain_name(name) && files_path(path, &too_long, "%s/%s", shelf, name) &&
           platform_exists(path);
}

bool shelves_find(const char *assets, const char *typed, struct mod_folder *folder,
                  struct problem *problem) {
    if (platform_is_folder(typed) || !files_is_plain_name(typed)) {
        return mod_folder_open(folder, typed, problem);
    }
    char shelves[2][PATH_BYTES];
    if (!shelves_examples(assets, shelves[0], problem)) {
        return false;
    }
    const int count = shelves_players(shelves[1], problem) ? 2 : 1;
    struct suggestion suggestion = suggest_for(typed);
    for (int i = 0; i < count; i++) {
        if (holds(shelves[i], typed)) {
            return mod_folder_open_in(folder, shelves[i], typed, problem);
        }
        files_offer_names(shelves[i], "", &suggestion);
    }
    problem_set(problem, "%s: there is no such folder, and no such mod in \"list mods\"", typed);
    return suggest_append(&suggestion, problem);
}

static bool has_marker(const char *marker, const char *name) {
    char folder[PATH_BYTES];
    struct problem no_home;
    return files_players_own(marker, folder, &no_home) && holds(folder, name);
}

static bool set_marker(const char *marker, const char *name, bool wanted, struct problem *problem) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    if (has_marker(marker, name) == wanted) {
        return true;
    }
    if (!files_players_own(marker, folder, problem) || !files_make_folders(folder, problem) ||
        !files_path(path, problem, "%s/%s", folder, name)) {
        return false;
    }
    FILE *file = wanted ? fopen(path, "w") : NULL;
    const bool done = wanted ? file && fclose(file) == 0 : remove(path) == 0;
    return done || problem_set(problem, "%s: %s", path, strerror(errno));
}

static bool find_players(const char *name, char shelf[PATH_BYTES], struct problem *problem) {
    if (!shelves_players(shelf, problem)) {
        return false;
    }
    if (holds(shelf, name)) {
        return true;
    }
    struct suggestion suggestion = suggest_for(name);
    files_offer_names(shelf, "", &suggestion);
    problem_set(problem, "there is no mod named \"%s\" in %s", name, shelf);
    return suggest_append(&suggestion, problem);
}

static bool open_players(const char *name, struct mod_folder *folder, struct problem *problem) {
    char shelf[PATH_BYTES];
    return find_players(name, shelf, problem) && mod_folder_open_in(folder, shelf, name, problem);
}

bool shelves_enable(const char *name, struct mod_folder *folder, struct problem *problem) {
    /* Trust comes last, so that a command which fails halfway has never granted it. */
    return open_players(name, folder, problem) && set_marker(ENABLED, name, true, problem) &&
           set_marker(TRUSTED, name, folder->language == MOD_C, problem);
}

bool shelves_disable(const char *name, struct problem *problem) {
    char shelf[PATH_BYTES];
    return (has_marker(ENABLED, name) || find_players(name, shelf, problem)) &&
           set_marker(ENABLED, name, false, problem) && set_marker(TRUSTED, name, false, problem);
}

bool shelves_is_enabled(const struct mod_folder *folder) {
    return has_marker(ENABLED, folder->name.text) &&
           (folder->language == MOD_LUA || has_marker(TRUSTED, folder->name.text));
}

bool shelves_open_enabled(const char *name, struct mod_folder *folder, struct problem *problem) {
    return open_players(name, folder, problem) &&
           (shelves_is_enabled(folder) ||
            problem_set(problem, "it has become a C mod; if you trust it, enable it again"));
}

struct listing shelves_list_enabled(void) {
    char folder[PATH_BYTES];
    struct problem no_home;
    return files_players_own(ENABLED, folder, &no_home) ? files_list(folder, "")
                                                        : (struct listing){0};
}
