#include "arena_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "loose_path.h"
#include "project.h"
#include "text.h"

/* Of two maps with one name, the earlier here keeps it, so an export doesn't rename its source. */
static const char *const ENDINGS[] = {".tmx", ".tmj", ".json"};

static bool read_from_folder(void *folder, const char *name, struct bytes *contents,
                             struct problem *problem) {
    char path[PATH_BYTES];
    /* With no folder before it, Windows would follow a drive, and the map would work only there. */
    if (name[0] != '/' && platform_root_length(name) > 0) {
        return loose_path_refuse_drive(name, problem);
    }
    return loose_path_find(name[0] == '/' ? "" : folder, name, path, problem) &&
           files_read(path, contents, problem);
}

/* Whoever watches the arena's files, or takes care not to write over one, needs their true names.
 */
static void respell_files(const char *map_folder, struct arena *arena) {
    for (size_t i = 0; i < arena->files.count; i++) {
        char *name = arena->files.items[i].name;
        const char *folder = name[0] == '/' ? "" : map_folder;
        char path[PATH_BYTES];
        struct problem has_changed;
        if (loose_path_find(folder, name, path, &has_changed)) {
            snprintf(name, ARENA_NAME_BYTES, "%.*s", ARENA_NAME_BYTES - 1, path + strlen(folder));
        }
    }
}

static bool load(const char *path, const char *const *classes, bool to_play, struct arena *arena,
                 struct problem *problem) {
    const char *map = files_name_of(path);
    char folder[PATH_BYTES];
    *arena = (struct arena){0};
    if (!files_path(folder, problem, "%.*s", (int)(map - path), path)) {
        return false;
    }
    if (map > path && map[-1] == '\\') {
        folder[map - path - 1] = '/'; /* the loader knows only slashes */
    }
    const struct listing projects = project_find(folder);
    const struct arena_source source = {folder, map, read_from_folder, folder, classes, &projects};
    const bool loaded = (to_play ? tmx_load : tmx_load_picture)(&source, arena, problem);
    free(projects.names.items);
    respell_files(folder, arena);
    return loaded;
}

bool arena_load_file(const char *path, struct arena *arena, struct problem *problem) {
    return load(path, NULL, true, arena, problem);
}

bool arena_load_file_for(const char *path, const char *const *classes, struct arena *arena,
                         struct problem *problem) {
    return load(path, classes, true, arena, problem);
}

bool arena_load_picture_file(const char *path, struct arena *arena, struct problem *problem) {
    return load(path, NULL, false, arena, problem);
}

/* Gives the ending that it takes off, or NULL. */
static const char *name_of_map(const char *file, struct file_name *name) {
    const char *dot = strrchr(file, '.');
    const int length = (int)(dot ? (size_t)(dot - file) : strlen(file));
    snprintf(name->text, sizeof name->text, "%.*s", length, file);
    return dot;
}

/* Tilesets, templates and sprite sheets end in .json too, but only a map has a list of tilesets. */
static bool has_tilesets(const char *path) {
    struct bytes file;
    struct problem unread;
    const bool has =
        files_read(path, &file, &unread) && strstr((const char *)file.data, "\"tilesets\"");
    free(file.data);
    return has;
}

/* Where maps are being looked for, and which. */
struct search {
    listed_arenas *all;
    const char *ending;
    bool is_players;
};

static bool is_taken(const listed_arenas *all, const char *name) {
    for (size_t i = 0; i < all->count; i++) {
        if (text_is(name, all->items[i].name.text)) {
            return true;
        }
    }
    return false;
}

/* `only` is the one name that will do, or NULL for any. */
static void add_if_map(struct search search, const char *folder, const char *file,
                       const char *only) {
    listed_arenas *all = search.all;
    struct listed_arena arena = {.is_players = search.is_players};
    struct problem too_long;
    if (!text_is(name_of_map(file, &arena.name), search.ending) ||
        (only && !text_is(arena.name.text, only)) ||
        !files_path(arena.path, &too_long, "%s/%s", folder, file) ||
        platform_is_folder(arena.path) ||
        (text_is(search.ending, ".json") && !has_tilesets(arena.path))) {
        return;
    }
    for (size_t tries = 0; tries < all->count && is_taken(all, arena.name.text); tries++) {
        const struct file_name taken = arena.name;
        snprintf(arena.name.text, sizeof arena.name.text, "my-%.250s", taken.text);
    }
    (void)ARRAY_PUSH(all, arena);
}

static void add_own_folder(struct search search, const char *parent, const char *name) {
    char folder[PATH_BYTES];
    struct problem too_long;
    if (!files_path(folder, &too_long, "%s/%s", parent, name)) {
        return;
    }
    const struct listing files = files_list(folder, "");
    for (size_t i = 0; i < files.names.count; i++) {
        add_if_map(search, folder, files.names.items[i].text, name);
    }
    free(files.names.items);
}

static int compare_paths(const void *first, const void *second) {
    const struct listed_arena *a = first;
    const struct listed_arena *b = second;
    return strcmp(a->path, b->path);
}

static void add_folder(listed_arenas *all, const char *parent, bool is_players) {
    const struct listing files = files_list(parent, "");
    const size_t first = all->count;
    for (size_t ending = 0; ending < COUNT_OF(ENDINGS); ending++) {
        const struct search search = {all, ENDINGS[ending], is_players};
        for (size_t i = 0; i < files.names.count; i++) {
            add_if_map(search, parent, files.names.items[i].text, NULL);
            if (is_players) {
                add_own_folder(search, parent, files.names.items[i].text);
            }
        }
    }
    free(files.names.items);
    if (all->count > first) {
        qsort(&all->items[first], all->count - first, sizeof *all->items, compare_paths);
    }
}

listed_arenas arena_files_list(const char *assets) {
    listed_arenas all = {0};
    char parent[PATH_BYTES];
    struct problem no_folder;
    if (files_path(parent, &no_folder, "%s/arenas", assets)) {
        add_folder(&all, parent, false);
    }
    if (files_players_own("arenas", parent, &no_folder)) {
        add_folder(&all, parent, true);
    }
    return all;
}

static bool choose(const listed_arenas *all, const char *typed, struct listed_arena *found) {
    const bool is_file = strchr(typed, '.') && platform_exists(typed);
    for (size_t i = 0; i < all->count; i++) {
        if (strcmp(typed, all->items[i].path) == 0 ||
            (!is_file && text_is(typed, all->items[i].name.text))) {
            *found = all->items[i];
            return true;
        }
    }
    return false;
}

bool arena_files_find(const char *assets, const char *typed, struct listed_arena *found,
                      struct problem *problem) {
    const listed_arenas all = arena_files_list(assets);
    const bool is_listed = choose(&all, typed, found);
    struct suggestion suggestion = suggest_for(typed);
    for (size_t i = 0; i < all.count; i++) {
        suggest_offer(&suggestion, all.items[i].name.text);
    }
    free(all.items);
    if (is_listed) {
        return true;
    }
    if (strpbrk(typed, "./\\") || platform_root_length(typed) > 0) {
        *found = (struct listed_arena){.is_players = true};
        if (!loose_path_find("", typed, found->path, problem)) {
            return false;
        }
        name_of_map(files_name_of(found->path), &found->name);
        return true;
    }
    problem_set(problem, "there is no %s/arenas/%s.tmx, and no such arena in \"list arenas\"",
                assets, typed);
    return suggest_append(&suggestion, problem);
}
