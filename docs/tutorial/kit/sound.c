/* Plays the game's sounds, loading each the first time that it is asked for. */
#include <SDL_mixer.h>
#include <stdio.h>
#include <string.h>
#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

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

/* With no sound card, Linux's sound library prints eight lines that look like the lesson's own
 * errors. So whatever is printed while the speakers open goes nowhere. */
static bool open_speakers(void) {
#ifdef __linux__
    const int terminal = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
#endif
    const bool opened = Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 512) == 0;
#ifdef __linux__
    dup2(terminal, STDERR_FILENO);
    close(terminal);
#endif
    return opened;
}

void sound_open(void) {
    audible = open_speakers();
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
