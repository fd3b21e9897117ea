#include "files.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"

enum {
    MAX_FILE_MEGABYTES = 128
};

bool files_find_assets(char folder[PATH_BYTES], struct problem *problem) {
    const char *chosen = getenv("ROCKETMANCER_ASSETS");
    int length = 0;
    if (chosen && *chosen) {
        length = snprintf(folder, PATH_BYTES, "%s", chosen);
    } else {
        /* This follows links to the real program, wherever we were started from. */
        char *beside = SDL_GetBasePath();
        length = snprintf(folder, PATH_BYTES, "%sassets", beside ? beside : "");
        SDL_free(beside);
    }
    return length < PATH_BYTES ||
           problem_set(problem, "the path to the assets is longer than %d bytes", PATH_BYTES);
}

bool files_read(const char *path, struct bytes *contents, struct problem *problem) {
    *contents = (struct bytes){0};
    uint64_t size = 0;
    if (!platform_file_size(path, &size, problem)) {
        return false;
    }
    if (size > (uint64_t)MAX_FILE_MEGABYTES << 20) {
        return problem_set(problem, "%s: the file is larger than %d MB", path, MAX_FILE_MEGABYTES);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    unsigned char *data = malloc((size_t)size + 1);
    const bool read = data && fread(data, 1, (size_t)size, file) == size;
    fclose(file);
    if (!read) {
        free(data);
        return problem_set(problem, "%s: can't read the file", path);
    }
    *contents = (struct bytes){data, (size_t)size};
    return true;
}
