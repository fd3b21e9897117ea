#include "arena_file.h"

#include <string.h>

#include "files.h"

static bool read_from_folder(void *folder, const char *name, struct bytes *contents,
                             struct problem *problem) {
    char path[PATH_BYTES];
    return files_path(path, problem, "%s%s", name[0] == '/' ? "" : (const char *)folder, name) &&
           files_read(path, contents, problem);
}

static bool load(const char *path, bool to_play, struct arena *arena, struct problem *problem) {
    const char *slash = strrchr(path, '/');
    const char *map = slash ? slash + 1 : path;
    char folder[PATH_BYTES];
    const struct arena_source source = {folder, map, read_from_folder, folder};
    *arena = (struct arena){0};
    return files_path(folder, problem, "%.*s", (int)(map - path), path) &&
           (to_play ? tmx_load : tmx_load_picture)(&source, arena, problem);
}

bool arena_load_file(const char *path, struct arena *arena, struct problem *problem) {
    return load(path, true, arena, problem);
}

bool arena_load_picture_file(const char *path, struct arena *arena, struct problem *problem) {
    return load(path, false, arena, problem);
}
