#include "fetch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILES = 4096,
    MAX_TOTAL_MEGABYTES = 128
};

/* Adds one step to a name. "a/../b" becomes "b", so a file has one name however it is reached. */
static void add_step(char *name, const char *step, size_t length) {
    if (length == 0 || (length == 1 && step[0] == '.')) {
        return;
    }
    char *slash = strrchr(name, '/');
    const char *last = slash ? slash + 1 : name;
    if (length == 2 && strncmp(step, "..", 2) == 0 && *last && strcmp(last, "..") != 0) {
        name[slash ? max_int((int)(slash - name), 1) : 0] = '\0';
        return;
    }
    const size_t used = strlen(name);
    snprintf(name + used, ARENA_NAME_BYTES - used, "%s%.*s", *last ? "/" : "", (int)length, step);
}

bool fetch_name(const char *from, const char *source, char name[ARENA_NAME_BYTES],
                struct problem *problem) {
    if (strstr(source, "://")) {
        return problem_set(problem, "%s is a URL, and only files are read", source);
    }
    if (strlen(from) + strlen(source) + 2 > ARENA_NAME_BYTES) {
        return problem_set(problem, "the path is longer than %d bytes", ARENA_NAME_BYTES);
    }
    snprintf(name, ARENA_NAME_BYTES, "%s", source[0] == '/' ? "/" : from);
    if (source[0] != '/') {
        add_step(name, "..", 2);
    }
    while (*source) {
        const size_t length = strcspn(source, "/\\");
        add_step(name, source, length);
        source += length + (source[length] != '\0');
    }
    return true;
}

void fetch_path(const struct arena_source *source, const char *name, char path[ARENA_NAME_BYTES]) {
    const char *folder = source->folder && name[0] != '/' ? source->folder : "";
    const bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    snprintf(path, ARENA_NAME_BYTES, "%.511s%s%.511s", folder, needs_slash ? "/" : "", name);
}

bool fetch_file(const struct arena_source *source, const char *name, struct arena *arena,
                size_t *index, struct problem *problem) {
    size_t total = 0;
    for (*index = 0; *index < arena->files.count; ++*index) {
        if (strcmp(arena->files.items[*index].name, name) == 0) {
            return true;
        }
        total += arena->files.items[*index].bytes.size;
    }
    if (arena->files.count == MAX_FILES) {
        return problem_set(problem, "a map can use at most %d files", MAX_FILES);
    }
    struct arena_file file = {0};
    snprintf(file.name, sizeof file.name, "%s", name);
    if (!source->read(source->user, name, &file.bytes, problem)) {
        return false;
    }
    if (!ARRAY_PUSH(&arena->files, file)) {
        free(file.bytes.data);
        return problem_set(problem, "out of memory");
    }
    return total + file.bytes.size <= (size_t)MAX_TOTAL_MEGABYTES << 20 ||
           problem_set(problem, "%s: a map's files can come to at most %d MB", name,
                       MAX_TOTAL_MEGABYTES);
}
