#include "mod_folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The folders of markers. */
static const char ENABLED[] = "enabled";
static const char TRUSTED[] = "trusted";

bool mod_folder_name(struct mod_folder *folder, const char *path, struct problem *problem) {
    *folder = (struct mod_folder){0};
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    if (!files_path(folder->path, problem, "%.*s", (int)length, path)) {
        return false;
    }
    const char *name = files_name_of(folder->path);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        if (!platform_real_path(folder->path, folder->real_path, problem)) {
            return false;
        }
        name = files_name_of(folder->real_path);
    }
    snprintf(folder->name.text, sizeof folder->name.text, "%.255s", name);
    return true;
}

bool mod_folder_has(const struct mod_folder *folder, const char *file) {
    char path[PATH_BYTES];
    struct problem too_long;
    return files_path(path, &too_long, "%s/%s", folder->path, file) && platform_exists(path);
}

bool mod_folder_open(struct mod_folder *folder, const char *path, struct problem *problem) {
    if (!mod_folder_name(folder, path, problem) ||
        !platform_real_path(folder->path, folder->real_path, problem)) {
        return false;
    }
    if (!platform_is_folder(folder->path)) {
        return problem_set(problem, "%s: a mod is a folder, and this is a file", folder->path);
    }
    /* Lua comes first, so that a library can't be smuggled in beside a harmless script. */
    folder->language = mod_folder_has(folder, "mod.lua") ? MOD_LUA : MOD_C;
    return folder->language == MOD_LUA || mod_folder_has(folder, "mod.c") ||
           mod_folder_has(folder, "mod.so") ||
           problem_set(problem, "%s: there is no mod.lua or mod.c in the folder", folder->path);
}

bool mod_folder_open_in(struct mod_folder *folder, const char *parent, const char *name,
                        struct problem *problem) {
    char path[PATH_BYTES];
    return files_path(path, problem, "%s/%s", parent, name) &&
           mod_folder_open(folder, path, problem);
}

static void copy_first_comment(const char *source, char *description, size_t size) {
    source += strspn(source, " \t\r\n");
    if (strncmp(source, "--", 2) != 0 && source[0] != '/') {
        return;
    }
    source += strspn(source, "-[/*");
    source += strspn(source, "* \t\r\n");
    size_t length = strcspn(source, "\r\n");
    while (length > 0 && strchr("*/] \t", source[length - 1])) {
        length--;
    }
    snprintf(description, size, "%.*s", (int)length, source);
}

void mod_folder_describe(const struct mod_folder *folder, char *description, size_t size) {
    const char *file = folder->language == MOD_LUA ? "mod.lua" : "mod.c";
    char path[PATH_BYTES];
    struct bytes source;
    struct problem unheard;
    description[0] = '\0';
    if (files_path(path, &unheard, "%s/%s", folder->path, file) &&
        files_read_at_most(path, 1, &source, &unheard)) {
        copy_first_comment((const char *)source.data, description, size);
        free(source.data);
    }
}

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

bool mod_paths_find(const char *assets, const char *typed, struct mod_folder *folder,
                    struct problem *problem) {
    if (platform_is_folder(typed) || !files_is_plain_name(typed)) {
        return mod_folder_open(folder, typed, problem);
    }
    char search_paths[2][PATH_BYTES];
    if (!mod_paths_examples(assets, search_paths[0], problem)) {
        return false;
    }
    const int count = mod_paths_players(search_paths[1], problem) ? 2 : 1;
    struct suggestion suggestion = suggest_for(typed);
    for (int i = 0; i < count; i++) {
        if (holds(search_paths[i], typed)) {
            return mod_folder_open_in(folder, search_paths[i], typed, problem);
        }
        files_offer_names(search_paths[i], "", &suggestion);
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

static bool find_players(const char *name, char parent[PATH_BYTES], struct problem *problem) {
    if (!mod_paths_players(parent, problem)) {
        return false;
    }
    if (holds(parent, name)) {
        return true;
    }
    struct suggestion suggestion = suggest_for(name);
    files_offer_names(parent, "", &suggestion);
    problem_set(problem, "there is no mod named \"%s\" in %s", name, parent);
    return suggest_append(&suggestion, problem);
}

static bool open_players(const char *name, struct mod_folder *folder, struct problem *problem) {
    char parent[PATH_BYTES];
    return find_players(name, parent, problem) && mod_folder_open_in(folder, parent, name, problem);
}

bool mod_paths_enable(const char *name, struct mod_folder *folder, struct problem *problem) {
    /* Trust comes last, so that a command which fails halfway has never granted it. */
    return open_players(name, folder, problem) && set_marker(ENABLED, name, true, problem) &&
           set_marker(TRUSTED, name, folder->language == MOD_C, problem);
}

bool mod_paths_disable(const char *name, struct problem *problem) {
    char parent[PATH_BYTES];
    return (has_marker(ENABLED, name) || find_players(name, parent, problem)) &&
           set_marker(ENABLED, name, false, problem) && set_marker(TRUSTED, name, false, problem);
}

bool mod_paths_is_enabled(const struct mod_folder *folder) {
    return has_marker(ENABLED, folder->name.text) &&
           (folder->language == MOD_LUA || has_marker(TRUSTED, folder->name.text));
}

bool mod_paths_open_enabled(const char *name, struct mod_folder *folder, struct problem *problem) {
    return open_players(name, folder, problem) &&
           (mod_paths_is_enabled(folder) ||
            problem_set(problem, "it has become a C mod; if you trust it, enable it again"));
}

struct listing mod_paths_list_enabled(void) {
    char folder[PATH_BYTES];
    struct problem no_home;
    return files_players_own(ENABLED, folder, &no_home) ? files_list(folder, "")
                                                        : (struct listing){0};
}
