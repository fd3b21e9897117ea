#include "mod_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
