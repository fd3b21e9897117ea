#include "art_checks.h"

#include <SDL_image.h>
#include <string.h>

#include "platform.h"

enum {
    MAX_SPRITE_WIDTH = 4096,
    MAX_SPRITE_HEIGHT = 256,
    BYTES_PER_PIXEL = 4,
    MAX_SOUND_SECONDS = 10,
    BYTES_PER_SECOND = 44100 * 4 /* as the mixer plays it */
};

/* Every PNG begins with these bytes, and then has its width and its height. */
static const char PNG_START[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
enum {
    PNG_WIDTH_AT = sizeof PNG_START - 1,
    PNG_HEIGHT_AT = PNG_WIDTH_AT + 4,
    PNG_HEADER_BYTES = PNG_HEIGHT_AT + 4
};

static uint32_t big_endian(const unsigned char *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static bool decodes(const char *path, struct bytes png, struct problem *problem) {
    const int hushed = platform_hush();
    SDL_Surface *decoded = IMG_Load_RW(SDL_RWFromConstMem(png.data, (int)png.size), 1);
    platform_unhush(hushed);
    if (!decoded) {
        return problem_set(problem, "%s: the image is damaged: %s", path, IMG_GetError());
    }
    SDL_FreeSurface(decoded);
    return true;
}

bool art_check_sprite(const char *path, struct bytes png, size_t *cost, struct problem *problem) {
    if (png.size < PNG_HEADER_BYTES || memcmp(png.data, PNG_START, PNG_WIDTH_AT) != 0) {
        return problem_set(problem, "%s: this is not a PNG", path);
    }
    /* A tiny file can unpack to gigabytes, so the size is judged from the header alone. */
    const uint32_t width = big_endian(png.data + PNG_WIDTH_AT);
    const uint32_t height = big_endian(png.data + PNG_HEIGHT_AT);
    if (width > MAX_SPRITE_WIDTH || height > MAX_SPRITE_HEIGHT) {
        return problem_set(problem, "%s: a sprite can be at most %d x %d, but this is %u x %u",
                           path, MAX_SPRITE_WIDTH, MAX_SPRITE_HEIGHT, width, height);
    }
    if (height == 0 || width % height != 0) {
        return problem_set(problem, "%s: a sprite is a row of square frames, but this is %u x %u",
                           path, width, height);
    }
    *cost = (size_t)width * height * BYTES_PER_PIXEL;
    return decodes(path, png, problem);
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
