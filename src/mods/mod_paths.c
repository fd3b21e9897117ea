#include "mod_paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mod_zip.h"
#include "text.h"

/* The folders of markers. */
static const char ENABLED[] = "enabled";
static const char TRUSTED[] = "trusted";

bool mod_paths_examples(const char *assets, char path[PATH_BYTES], struct problem *problem) {
    return files_path(path, problem, "%s/mods", assets);
}

bool mod_paths_players(char path[PATH_BYTES], struct problem *problem) {
    return files_players_own("mods", path, problem);
}

static bool holds(const char *parent, const char *name) {
    char path[PATH_BYTES];
    struct problem too_long;
    return files_is_plain_name(name) && files_path(path, &too_long, "%s/%s", parent, name) &&
           platform_exists(path);
}

/* A mod goes by what its folder or zip is called, and by that without ".zip". A Lua mod also goes
 * by its own name, which a C mod could use to be run in another's place. */
static bool find_entry(const char *parent, const char *name, struct file_name *entry) {
    snprintf(entry->text, sizeof entry->text, "%s", name);
    bool found = holds(parent, name);
    const struct listing listing = files_list(parent, "");
    for (size_t i = 0; !found && i < listing.names.count; i++) {
        struct mod_folder each;
        struct problem no_mod;
        *entry = listing.names.items[i];
        const size_t length = strlen(name);
        found =
            (strncmp(entry->text, name, length) == 0 && text_is(entry->text + length, ".zip")) ||
            (mod_folder_open_in(&each, parent, entry->text, &no_mod) && each.language == MOD_LUA &&
             strcmp(each.name.text, name) == 0);
    }
    free(listing.names.items);
    return found;
}

/* The player's own mods come before the examples, so that a release can add an example without
 * hiding one. But 1.0.0 promised that these names would mean its examples. */
static const char *const FIRST_EXAMPLES[] = {"boomerang", "meteor", "sticky",
                                             "swap",      "turret", NULL};

bool mod_paths_find(const char *assets, const char *typed, struct mod_folder *folder,
                    struct problem *problem) {
    if (platform_is_folder(typed) || !files_is_plain_name(typed) ||
        (mod_path_is_zip(typed) && platform_exists(typed))) {
        return mod_folder_open(folder, typed, problem);
    }
    char search_paths[2][PATH_BYTES];
    const bool has_home = mod_paths_players(search_paths[1], problem);
    const bool players_first = has_home && !text_is_among(typed, FIRST_EXAMPLES);
    if (!mod_paths_examples(assets, search_paths[0], problem)) {
        return false;
    }
    struct suggestion suggestion = suggest_for(typed);
    for (int i = 0; i < (has_home ? 2 : 1); i++) {
        const char *parent = search_paths[players_first ? 1 - i : i];
        struct file_name entry;
        if (find_entry(parent, typed, &entry)) {
            return mod_folder_open_in(folder, parent, entry.text, problem);
        }
        files_offer_names(parent, "", &suggestion);
    }
    if (platform_exists(typed)) {
        return mod_folder_open(folder, typed, problem);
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
    FILE *file = wanted ? fopen(path, "wb") : NULL;
    const bool done = wanted ? file && fclose(file) == 0 : remove(path) == 0;
    return done || problem_set(problem, "%s: %s", path, strerror(errno));
}

static bool find_players(const char *name, char parent[PATH_BYTES], struct file_name *entry,
                         struct problem *problem) {
    if (!mod_paths_players(parent, problem)) {
        return false;
    }
    if (find_entry(parent, name, entry)) {
        return true;
    }
    struct suggestion suggestion = suggest_for(name);
    files_offer_names(parent, "", &suggestion);
    problem_set(problem, "there is no mod named \"%s\" in %s", name, parent);
    return suggest_append(&suggestion, problem);
}

static bool open_players(const char *name, struct mod_folder *folder, struct problem *problem) {
    char parent[PATH_BYTES];
    struct file_name entry;
    return find_players(name, parent, &entry, problem) &&
           mod_folder_open_in(folder, parent, entry.text, problem);
}

bool mod_paths_enable(const char *name, struct mod_folder *folder, struct problem *problem) {
    /* Trust comes last, so that a command which fails halfway has never granted it. */
    return open_players(name, folder, problem) &&
           set_marker(ENABLED, folder->entry.text, true, problem) &&
           set_marker(TRUSTED, folder->entry.text, folder->language == MOD_C, problem);
}

bool mod_paths_disable(const char *name, struct problem *problem) {
    char parent[PATH_BYTES];
    struct file_name entry;
    snprintf(entry.text, sizeof entry.text, "%s", name);
    return (has_marker(ENABLED, name) || find_players(name, parent, &entry, problem)) &&
           set_marker(ENABLED, entry.text, false, problem) &&
           set_marker(TRUSTED, entry.text, false, problem);
}

bool mod_paths_is_enabled(const struct mod_folder *folder) {
    return has_marker(ENABLED, folder->entry.text) &&
           (folder->language == MOD_LUA || has_marker(TRUSTED, folder->entry.text));
}

bool mod_paths_open_enabled(const char *name, struct mod_folder *folder, struct problem *problem) {
    char parent[PATH_BYTES];
    return mod_paths_players(parent, problem) &&
           (holds(parent, name) ||
            problem_set(problem, "there is no mod named \"%s\" in %s", name, parent)) &&
           mod_folder_open_in(folder, parent, name, problem) &&
           (mod_paths_is_enabled(folder) ||
            problem_set(problem, "it has become a C mod; if you trust it, enable it again"));
}

struct listing mod_paths_list_enabled(void) {
    char folder[PATH_BYTES];
    struct problem no_home;
    return files_players_own(ENABLED, folder, &no_home) ? files_list(folder, "")
                                                        : (struct listing){0};
}
