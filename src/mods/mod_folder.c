#include "mod_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mod_files.h"
#include "mod_zip.h"
#include "text.h"

enum {
    MAX_FOLDERS_TOO_DEEP = 3
};

bool mod_folder_name(struct mod_folder *folder, const char *path, struct problem *problem) {
    *folder = (struct mod_folder){0};
    if (!files_path(folder->path, problem, "%.*s", (int)files_trimmed_length(path), path)) {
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
    folder->entry = folder->name;
    return true;
}

bool mod_folder_has(const struct mod_folder *folder, const char *file) {
    char path[PATH_BYTES];
    struct problem too_long;
    return files_path(path, &too_long, "%s/%s", folder->path, file) && platform_exists(path);
}

static bool has_script(const struct mod_folder *folder) {
    struct problem no_memory;
    struct mod_files *files = mod_files_open(folder, NULL, &no_memory);
    const bool has = files && mod_files_has(files, "mod.lua");
    mod_files_close(files);
    return has;
}

/* False if there is no mod in this very folder. */
static bool find_language(struct mod_folder *folder) {
    /* Lua comes first, so that a library can't be smuggled in beside a harmless script. */
    const bool is_lua = has_script(folder);
    const bool is_c =
        !is_lua && (mod_folder_has(folder, "mod.c") || mod_folder_has(folder, "mod.so") ||
                    mod_folder_has(folder, "mod.dll"));
    folder->language = is_c ? MOD_C : MOD_LUA;
    return is_lua || is_c;
}

/* How many of the folders inside hold a mod. `inner` is one that does, or else the only folder, or
 * else has no path. */
static int look_inside(const char *path, struct mod_folder *inner) {
    const struct listing listing = files_list(path, "");
    int folders = 0;
    int mods = 0;
    for (size_t i = 0; i < listing.names.count; i++) {
        const char *name = listing.names.items[i].text;
        char inside[PATH_BYTES];
        struct mod_folder each;
        struct problem too_long;
        if (!mod_path_is_clutter(name) && files_path(inside, &too_long, "%s/%s", path, name) &&
            platform_is_folder(inside) && mod_folder_name(&each, inside, &too_long)) {
            const bool is_mod = find_language(&each);
            folders++;
            mods += is_mod;
            *inner = is_mod || mods == 0 ? each : *inner;
        }
    }
    free(listing.names.items);
    if (mods == 0 && folders != 1) {
        inner->path[0] = '\0';
    }
    return mods;
}

/* Unpacking a zip often wraps the mod in one folder more, or two. We follow it there unless that
 * takes a guess, or would run native code that nobody has named. */
static bool find_deeper(struct mod_folder *folder, struct problem *problem) {
    struct mod_folder inner = *folder;
    int mods = 0;
    for (int depth = 0; depth < MAX_FOLDERS_TOO_DEEP && mods == 0 && inner.path[0]; depth++) {
        const struct mod_folder outer = inner;
        mods = look_inside(outer.path, &inner);
    }
    if (mods == 1 && inner.language == MOD_LUA) {
        inner.entry = folder->entry;
        *folder = inner;
        return platform_real_path(folder->path, folder->real_path, problem);
    }
    if (mods > 0) {
        problem_set(&folder->misplaced, "%s: %s too deep, at %s; name that folder, or move it up",
                    folder->path,
                    mods > 1 ? "it holds several mods, and one is" : "this C mod is a folder",
                    inner.path);
    } else if (mod_folder_has(folder, "mod.lua.txt")) {
        problem_set(&folder->misplaced, "%s: rename mod.lua.txt to mod.lua", folder->path);
    }
    return folder->misplaced.text[0] ||
           problem_set(problem, "%s: there is no mod.lua or mod.c in the folder", folder->path);
}

static bool locate(struct mod_folder *folder, const char *path, struct problem *problem) {
    if (!mod_folder_name(folder, path, problem) ||
        !platform_real_path(folder->path, folder->real_path, problem)) {
        return false;
    }
    /* Windows finds it in any letter case, but a mod has one name however that was typed. */
    const char *as_on_disk = files_name_of(folder->real_path);
    if (platform_names_match(folder->entry.text, as_on_disk)) {
        snprintf(folder->entry.text, sizeof folder->entry.text, "%.255s", as_on_disk);
        folder->name = folder->entry;
    }
    folder->is_zip = !platform_is_folder(folder->path);
    if (folder->is_zip && mod_path_is_zip(folder->name.text)) {
        *strrchr(folder->name.text, '.') = '\0';
    }
    return folder->is_zip || find_language(folder) || find_deeper(folder, problem);
}

bool mod_folder_read_manifest(struct mod_folder *folder, struct mod_files *files,
                              struct problem *problem) {
    struct manifest manifest = {0};
    if (mod_files_has(files, "mod.json")) {
        char path[PATH_BYTES];
        struct bytes contents;
        mod_files_show(files, "mod.json", path);
        const bool read =
            mod_files_read(files, "mod.json", MAX_MANIFEST_MEGABYTES, &contents, problem) &&
            manifest_parse(contents, path, &manifest, problem);
        free(contents.data);
        if (!read) {
            return false;
        }
    }
    folder->manifest = manifest;
    const char *name = manifest.name[0] ? manifest.name : files_name_of(mod_files_top(files));
    if (*name) {
        snprintf(folder->name.text, sizeof folder->name.text, "%s", name);
    }
    return true;
}

static bool read_manifest(struct mod_folder *folder, struct problem *problem) {
    struct mod_files *files = mod_files_open(folder, NULL, problem);
    const bool read = files && mod_folder_read_manifest(folder, files, problem);
    mod_files_close(files);
    return read;
}

bool mod_folder_open(struct mod_folder *folder, const char *path, struct problem *problem) {
    return locate(folder, path, problem) && read_manifest(folder, problem);
}

bool mod_folder_open_in(struct mod_folder *folder, const char *parent, const char *name,
                        struct problem *problem) {
    char path[PATH_BYTES];
    if (!files_path(path, problem, "%s/%s", parent, name) || !locate(folder, path, problem)) {
        return false;
    }
    if (folder->is_zip && !mod_path_is_zip(name)) {
        return problem_set(problem, "%s: a mod is a folder, or a file that ends in .zip", path);
    }
    struct problem told_on_loading;
    read_manifest(folder, &told_on_loading);
    return true;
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
    struct mod_folder fresh = *folder;
    struct problem problem;
    struct bytes source;
    struct mod_files *files = mod_files_open(folder, NULL, &problem);
    const bool is_sound = files && mod_folder_read_manifest(&fresh, files, &problem);
    snprintf(description, size, "%s", is_sound ? fresh.manifest.description : problem.text);
    if (!description[0] && mod_files_read(files, file, 1, &source, &problem)) {
        copy_first_comment((const char *)source.data, description, size);
        free(source.data);
    }
    mod_files_close(files);
}
