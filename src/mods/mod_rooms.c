#include "mod_rooms.h"

#include <stdio.h>
#include <string.h>

#include "loader.h"
#include "loose_path.h"
#include "mod_files.h"
#include "text.h"

#define ARENAS_FOLDER "arenas/"
#define ROOMS_FOLDER ARENAS_FOLDER "rooms/"

enum {
    MAX_FILE_MEGABYTES = 16
};

struct room {
    const char *name;
    struct file_name map;
    const struct mod_folder *folder; /* NULL for a built-in's */
    struct mod_files *files;         /* of that folder, while the room is loading */
    const char *assets;
};

static const struct mod_folder *folder_of(const struct mod_set *mods, const rkt_mod *mod) {
    for (int i = 0; i < mods->count; i++) {
        const struct mod_folder *folder = &mods->list[i]->folder;
        if (mod_set_find(mods, folder->name.text) == mod) {
            return folder;
        }
    }
    return NULL;
}

static bool find_declared(const struct mod_set *mods, const char *name, struct room *room) {
    struct item item;
    for (int i = 0; game_item(mods->game, ITEM_ARENA, i, &item); i++) {
        if (text_is(name, item.name)) {
            *room = (struct room){
                .name = item.name, .folder = folder_of(mods, item.mod), .assets = mods->assets};
            snprintf(room->map.text, sizeof room->map.text, "%s.tmx", item.def->name);
            return true;
        }
    }
    return false;
}

static bool rooms_folder(const struct room *room, char path[PATH_BYTES], struct problem *problem) {
    return files_path(path, problem, "%s/" ROOMS_FOLDER,
                      room->folder ? room->folder->path : room->assets);
}

bool mod_rooms_find(const struct mod_set *mods, const char *name, struct listed_arena *found) {
    struct room room;
    char folder[PATH_BYTES];
    struct problem too_long;
    if (!find_declared(mods, name, &room) || !rooms_folder(&room, folder, &too_long)) {
        return false;
    }
    *found = (struct listed_arena){.is_room = true};
    snprintf(found->name.text, sizeof found->name.text, "%s", room.name);
    return files_path(found->path, &too_long, "%s%s", folder, room.map.text);
}

static bool find_the_games(const struct room *room, const char *path, char found[PATH_BYTES]) {
    char assets[PATH_BYTES];
    struct problem unfound;
    return strncmp(path, ARENAS_FOLDER, strlen(ARENAS_FOLDER)) == 0 &&
           files_path(assets, &unfound, "%s/", room->assets) &&
           loose_path_find(assets, path, found, &unfound) &&
           (!room->files || platform_exists(found));
}

static bool read_file(void *user, const char *name, struct bytes *contents,
                      struct problem *problem) {
    const struct room *room = user;
    char path[ARENA_NAME_BYTES]; /* from the top of the mod, with any ".." at its start */
    if (!loader_file_name(ROOMS_FOLDER "map", name, path, problem)) {
        return false;
    }
    const bool is_inside = path[0] != '/' && strncmp(path, "..", 2) != 0;
    const bool is_own = is_inside && room->files && mod_files_has(room->files, path);
    char games[PATH_BYTES];
    if (is_inside && !is_own && find_the_games(room, path, games)) {
        return files_read(games, contents, problem);
    }
    if (!is_inside || !room->files) {
        return problem_set(problem, "%s is outside the mod's folder", name);
    }
    return mod_files_read(room->files, path, MAX_FILE_MEGABYTES, contents, problem);
}

bool mod_rooms_load(const struct mod_set *mods, const char *name, struct arena *arena,
                    struct problem *problem) {
    *arena = (struct arena){0};
    struct room room;
    char folder[PATH_BYTES];
    if (!find_declared(mods, name, &room)) {
        return problem_set(problem, "no mod that is in play has the room %s", name);
    }
    if (!rooms_folder(&room, folder, problem)) {
        return false;
    }
    room.files = room.folder ? mod_files_open(room.folder, NULL, problem) : NULL;
    const struct arena_source source = {.folder = folder,
                                        .map = room.map.text,
                                        .read = read_file,
                                        .user = &room,
                                        .classes = game_object_classes(mods->game)};
    const bool loaded = (room.files || !room.folder) && tmx_load(&source, arena, problem);
    mod_files_close(room.files);
    return loaded;
}
