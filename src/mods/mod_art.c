#include "mod_art.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"

enum {
    MAX_FILE_MEGABYTES = 4,
    MAX_DECODED_MEGABYTES = 16, /* for all of one mod's art */
    MAX_SPRITE_WIDTH = 4096,
    MAX_SPRITE_HEIGHT = 256,
    MAX_SOUND_SECONDS = 10,
    BYTES_PER_SECOND = 44100 * 4 /* as the mixer plays it */
};

bool art_check_sprite(const char *path, struct bytes png, size_t *cost, struct problem *problem) {
    if (!picture_is_png(png)) {
        return problem_set(problem, "%s: this is not a PNG", path);
    }
    /* A tiny file can unpack to gigabytes, so the size is judged from the header alone. */
    int width = 0;
    int height = 0;
    struct problem cause;
    const bool measured = picture_measure(png, &width, &height, &cause);
    if (width > MAX_SPRITE_WIDTH || height > MAX_SPRITE_HEIGHT) {
        return problem_set(problem, "%s: a sprite can be at most %d x %d, but this is %d x %d",
                           path, MAX_SPRITE_WIDTH, MAX_SPRITE_HEIGHT, width, height);
    }
    if (measured && width % height != 0) {
        return problem_set(problem, "%s: a sprite is a row of square frames, but this is %d x %d",
                           path, width, height);
    }
    struct picture picture;
    if (!measured || !picture_decode(png, &picture, &cause)) {
        return problem_set(problem, "%s: %s", path, cause.text);
    }
    free(picture.rgba);
    *cost = (size_t)width * (size_t)height * PICTURE_PIXEL_BYTES;
    return true;
}

bool art_check_sound(const char *path, struct bytes wav, size_t *cost, struct problem *problem) {
    if (wav.size == 0) {
        return problem_set(problem, "%s: the file is empty", path);
    }
    SDL_AudioSpec format;
    Uint8 *samples = NULL;
    Uint32 length = 0;
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict"); /* or a file that is cut short would load */
    SDL_RWops *source = SDL_RWFromConstMem(wav.data, (int)wav.size);
    if (!SDL_LoadWAV_RW(source, 1, &format, &samples, &length)) {
        return problem_set(problem, "%s: the sound is damaged: %s", path, SDL_GetError());
    }
    SDL_FreeWAV(samples);
    const double frame_bytes = SDL_AUDIO_BITSIZE(format.format) / 8.0 * format.channels;
    const double seconds = length / frame_bytes / format.freq;
    if (!(seconds > 0 && seconds <= MAX_SOUND_SECONDS)) {
        return problem_set(problem, "%s: a sound must last from 0 to %d seconds, not %.1f", path,
                           MAX_SOUND_SECONDS, seconds);
    }
    *cost = (size_t)(seconds * BYTES_PER_SECOND);
    return true;
}

struct medium {
    const char *noun, *folder, *ending;
    bool (*check)(const char *path, struct bytes file, size_t *cost, struct problem *problem);
};

static const struct medium MEDIA[] = {
    [ART_SPRITE] = {"sprite", "sprites", ".png", art_check_sprite},
    [ART_SOUND] = {"sound", "sounds", ".wav", art_check_sound},
};

static bool path_to(char path[PATH_BYTES], const char *root, const struct medium *medium,
                    const char *name, struct problem *problem) {
    return files_path(path, problem, "%s/%s/%s%s", root, medium->folder, name, medium->ending);
}

static bool is_inside(const struct mod_folder *folder, const char *path, struct problem *problem) {
    char real[PATH_BYTES];
    if (!platform_real_path(path, real, problem)) {
        return false;
    }
    const size_t length = strlen(folder->real_path);
    return (strncmp(real, folder->real_path, length) == 0 && real[length] == '/') ||
           problem_set(problem, "%s: a link leads out of the mod's folder", path);
}

static bool read_own(struct art_finder *art, const struct medium *medium, const char *path,
                     bool is_new, struct bytes *bytes, struct problem *problem) {
    size_t cost = 0;
    if (!is_inside(art->folder, path, problem) ||
        !files_read_at_most(path, MAX_FILE_MEGABYTES, bytes, problem) ||
        !medium->check(path, *bytes, &cost, problem)) {
        return false;
    }
    art->cost += is_new ? cost + bytes->size : 0;
    return art->cost <= (size_t)MAX_DECODED_MEGABYTES << 20 ||
           problem_set(problem, "%s: a mod's art can take at most %d MB of memory in all", path,
                       MAX_DECODED_MEGABYTES);
}

/* Not all of the game's pictures will do: the font and the logo aren't rows of frames. */
static bool check_the_games(const struct medium *medium, const char *path,
                            struct problem *problem) {
    struct bytes bytes;
    size_t cost = 0;
    const bool fit =
        files_read(path, &bytes, problem) && medium->check(path, bytes, &cost, problem);
    free(bytes.data);
    return fit;
}

static bool report_missing(const struct art_finder *art, const struct medium *medium,
                           const char *name, struct problem *problem) {
    const char *const roots[] = {art->folder->path, art->assets};
    struct suggestion suggestion = suggest_for(name);
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        char folder[PATH_BYTES];
        if (files_path(folder, problem, "%s/%s", roots[i], medium->folder)) {
            files_offer_names(folder, medium->ending, &suggestion);
        }
    }
    problem_set(problem, "unknown %s \"%s\": neither the mod nor the game has %s/%s%s",
                medium->noun, name, medium->folder, name, medium->ending);
    return suggest_append(&suggestion, problem);
}

bool art_finder_find(struct art_finder *art, enum art_type type, const char *name,
                     struct bytes *bytes, struct problem *problem) {
    const struct medium *medium = &MEDIA[type];
    char own[PATH_BYTES];
    char the_games[PATH_BYTES];
    *bytes = (struct bytes){0};
    if (!files_is_plain_name(name)) {
        return problem_set(problem, "\"%s\" is a path; a %s is named as its file in %s/ is", name,
                           medium->noun, medium->folder);
    }
    if (!path_to(own, art->folder->path, medium, name, problem) ||
        !path_to(the_games, art->assets, medium, name, problem)) {
        return false;
    }
    const bool is_new = !watch_has(art->watch, own);
    if (is_new && !watch_add(art->watch, own, problem)) {
        return false;
    }
    if (!platform_exists(own)) {
        return platform_exists(the_games) ? check_the_games(medium, the_games, problem)
                                          : report_missing(art, medium, name, problem);
    }
    if (!read_own(art, medium, own, is_new, bytes, problem)) {
        free(bytes->data);
        *bytes = (struct bytes){0};
        return false;
    }
    return true;
}
