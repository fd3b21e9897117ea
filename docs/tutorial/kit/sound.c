/* Plays the game's sounds, loading each the first time that it is asked for. */
#include <SDL_mixer.h>
#include <stdio.h>
#include <string.h>

#include "inside.h"

enum {
    MAX_SOUNDS = 128,
    CHANNELS = 24
};

static struct {
    char name[MAX_NAME];
    Mix_Chunk *chunk;
} sounds[MAX_SOUNDS];
static int sound_count;
static bool audible;

void sound_open(void) {
    audible = Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 512) == 0;
    if (!audible) {
        fprintf(stderr, "lesson: playing without sound: %s\n", SDL_GetError());
        return;
    }
    Mix_AllocateChannels(CHANNELS);
    Mix_Volume(-1, MIX_MAX_VOLUME / 2); /* leaves room for several at once */
}

void sound_close(void) {
    while (sound_count > 0) {
        Mix_FreeChunk(sounds[--sound_count].chunk);
    }
    if (audible) {
        Mix_CloseAudio();
    }
    audible = false;
}

static Mix_Chunk *sound_named(const char *name) {
    for (int i = 0; i < sound_count; i++) {
        if (strcmp(sounds[i].name, name) == 0) {
            return sounds[i].chunk;
        }
    }
    if (sound_count == MAX_SOUNDS) {
        fail("too many sounds");
    }
    Mix_Chunk *chunk = Mix_LoadWAV(asset_path("sounds", name, "wav"));
    if (!chunk) {
        fail("can't load the sound \"%s\": %s", name, SDL_GetError());
    }
    snprintf(sounds[sound_count].name, MAX_NAME, "%s", name);
    sounds[sound_count++].chunk = chunk;
    return chunk;
}

void play_sound(const char *name) {
    if (audible) {
        Mix_PlayChannel(-1, sound_named(name), 0);
    }
}
