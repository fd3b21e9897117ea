#include "art_checks.h"

#include <SDL.h>
#include <stdlib.h>

#include "picture.h"

enum {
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
