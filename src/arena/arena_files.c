#include "arena_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "text.h"

static const char ENDING[] = ".tmx";

static bool read_from_folder(void *folder, const char *name, struct bytes *contents,
                             struct problem *problem) {
    char path[PATH_BYTES];
    return files_path(path, problem, "%s%s", name[0] == '/' ? "" : (const char *)folder, name) &&
           files_read(path, contents, problem);
}

static bool load(const char *path, const char *const *classes, bool to_play, struct arena *arena,
                 struct problem *problem) {
    const char *slash = strrchr(path, '/');
    const char *map = slash ? slash + 1 : path;
    char folder[PATH_BYTES];
    const struct arena_source source = {folder, map, read_from_folder, folder, classes};
    *arena = (struct arena){0};
    return files_path(folder, problem, "%.*s", (int)(map - path), path) &&
           (to_play ? tmx_load : tmx_load_picture)(&source, arena, problem);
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

/* False if the file isn't called NAME.tmx. */
static bool name_of_map(const char *file, struct file_name *name) {
    const char *dot = strrchr(file, '.');
    const int length = (int)(dot ? (size_t)(dot - file) : strlen(file));
    snprintf(name->text, sizeof name->text, "%.*s", length, file);
    return text_is(dot, ENDING);
}

static bool is_taken(const listed_arenas *all, const char *name) {
    for (size_t i = 0; i < all->count; i++) {
        if (text_is(name, all->items[i].name.text)) {
            return true;
        }
    }
    return false;
}

/* `only` is the one name that will do, or NULL for any. */
static void add_if_map(listed_arenas *all, const char *folder, const char *file, const char *only,
                       bool is_players) {
    struct listed_arena arena = {.is_players = is_players};
    struct problem too_long;
    if (!name_of_map(file, &arena.name) || (only && !text_is(arena.name.text, only)) ||
        !files_path(arena.path, &too_long, "%s/%s", folder, file) ||
        platform_is_folder(arena.path)) {
        return;
    }
    for (size_t tries = 0; tries < all->count && is_taken(all, arena.name.text); tries++) {
        const struct file_name taken = arena.name;
        snprintf(arena.name.text, sizeof arena.name.text, "my-%.250s", taken.text);
    }
    (void)ARRAY_PUSH(all, arena);
}

static void add_own_folder(listed_arenas *all, const char *parent, const char *name) {
    char folder[PATH_BYTES];
    struct problem too_long;
    if (!files_path(folder, &too_long, "%s/%s", parent, name)) {
        return;
    }
    const struct listing files = files_list(folder, "");
    for (size_t i = 0; i < files.names.count; i++) {
        add_if_map(all, folder, files.names.items[i].text, name, true);
    }
    free(files.names.items);
}

static void add_folder(listed_arenas *all, const char *parent, bool is_players) {
    const struct listing files = files_list(parent, "");
    for (size_t i = 0; i < files.names.count; i++) {
        add_if_map(all, parent, files.names.items[i].text, NULL, is_players);
        if (is_players) {
            add_own_folder(all, parent, files.names.items[i].text);
        }
    }
    free(files.names.items);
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
    if (strpbrk(typed, "./\\")) {
        const char *slash = strrchr(typed, '/');
        *found = (struct listed_arena){.is_players = true};
        name_of_map(slash ? slash + 1 : typed, &found->name);
        return files_path(found->path, problem, "%s", typed);
    }
    problem_set(problem, "there is no %s/arenas/%s.tmx, and no such arena in \"list arenas\"",
                assets, typed);
    return suggest_append(&suggestion, problem);
}
