#include "bare_art.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"

enum {
    WAV_HEADER_BYTES = 44,
    WAV_FORMAT_BYTES = 16,
    WAV_INTEGERS = 1,
    WAV_FLOATS = 3
};

static bool make_sprite(struct bytes file, struct bytes *png, struct problem *problem) {
    struct picture picture;
    if (!picture_decode(file, &picture, problem)) {
        return false;
    }
    for (int i = 0; i < picture.width * picture.height; i++) {
        unsigned char *pixel = picture.rgba + (size_t)i * PICTURE_PIXEL_BYTES;
        if (pixel[3] == 0) { /* an eraser leaves the colour where it was */
            memset(pixel, 0, PICTURE_PIXEL_BYTES);
        }
    }
    const bool made = picture_encode_png(picture, png, problem);
    free(picture.rgba);
    return made;
}

/* SDL reads WAV files, but has nothing to write them. */
static void write_wav(SDL_RWops *wav, const SDL_AudioSpec *format, const Uint8 *samples,
                      Uint32 size) {
    const Uint16 bits = SDL_AUDIO_BITSIZE(format->format);
    const Uint16 frame_bytes = (Uint16)(format->channels * bits / 8);
    SDL_RWwrite(wav, "RIFF", 1, 4);
    SDL_WriteLE32(wav, WAV_HEADER_BYTES - 8 + size);
    SDL_RWwrite(wav, "WAVEfmt ", 1, 8);
    SDL_WriteLE32(wav, WAV_FORMAT_BYTES);
    SDL_WriteLE16(wav, SDL_AUDIO_ISFLOAT(format->format) ? WAV_FLOATS : WAV_INTEGERS);
    SDL_WriteLE16(wav, format->channels);
    SDL_WriteLE32(wav, (Uint32)format->freq);
    SDL_WriteLE32(wav, (Uint32)format->freq * frame_bytes);
    SDL_WriteLE16(wav, frame_bytes);
    SDL_WriteLE16(wav, bits);
    SDL_RWwrite(wav, "data", 1, 4);
    SDL_WriteLE32(wav, size);
    SDL_RWwrite(wav, samples, 1, size);
}

static bool make_sound(struct bytes file, struct bytes *wav, struct problem *problem) {
    SDL_AudioSpec format;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &format, &samples,
                        &size)) {
        return problem_set(problem, "the sound is damaged: %s", SDL_GetError());
    }
    wav->size = WAV_HEADER_BYTES + (size_t)size;
    wav->data = malloc(wav->size);
    SDL_RWops *target = wav->data ? SDL_RWFromMem(wav->data, (int)wav->size) : NULL;
    const bool made = target != NULL;
    if (made) {
        write_wav(target, &format, samples, size);
        SDL_RWclose(target);
    }
    SDL_FreeWAV(samples);
    return made || problem_set(problem, "out of memory");
}

bool bare_art_make(const struct art_entry *entry, struct bytes *bare, struct problem *problem) {
    *bare = (struct bytes){0};
    return (entry->type == ART_SPRITE ? make_sprite : make_sound)(entry->bytes, bare, problem);
}
