/* Plays sounds and music, so that a crowd of sounds neither clips nor drowns an important one.
 * SDL2_mixer opens the device, decodes the files and plays the music. It can't change a sound's
 * pitch, and it clips, so we add the sounds ourselves. Without an audio device, everything here
 * quietly does nothing. */
#ifndef MIXER_H
#define MIXER_H

#include <SDL_mixer.h>

#include "arena.h"
#include "problem.h"
#include "random.h"
#include "scene.h"

enum {
    MIXER_VOICES = 16,
    MIXER_CHANNELS = 2
};

struct sound {
    Mix_Chunk *recorded; /* NULL until it has been decoded */
    uint32_t played_at;  /* the tick, and how loudly */
    float played_volume;

    /* A match never plays most of the game's own sounds, so each is decoded only once it does. */
    bool is_put_off;
    const char *assets;
    char name[RKT_MAX_NAME_LENGTH + 1];
};

struct playing {
    uint32_t tick;
    float volume;   /* from 0 to 1 */
    float pan;      /* from -1, left, to 1 */
    bool important; /* it keeps its pitch, and takes a voice from any lesser sound */
};

struct voice {
    bool is_busy;
    struct playing how;
    const Mix_Chunk *recorded;
    size_t at, step;           /* in 256ths of a frame; a longer step is a higher pitch */
    int gains[MIXER_CHANNELS]; /* out of 255 */
};

struct mixer {
    bool open;
    struct random_stream random;
    struct problem late_problem; /* empty unless a sound that was put off has gone wrong */

    /* The audio thread shares these. */
    SDL_atomic_t effects_volume; /* per cent */
    SDL_SpinLock voices_lock;
    struct voice voices[MIXER_VOICES];

    float gain; /* of the limiter, which only the audio thread touches */
};

/* The mixer must stay where it is until it is closed. If this fails it is usable but silent. */
bool mixer_open(struct mixer *mixer, struct problem *problem);
void mixer_close(struct mixer *mixer);

/* Each is per cent. */
void mixer_set_volumes(struct mixer *mixer, int music, int effects);

/* Decodes the bytes, or if there are none checks that <assets>/sounds/<name>.wav is whole. The
 * sound must start out zeroed, and always be unloaded. `assets` must outlive it. */
bool mixer_load(const struct mixer *mixer, struct sound *sound, const char *assets,
                const char *name, struct bytes bytes, struct problem *problem);
void mixer_unload(struct mixer *mixer, struct sound *sound);

/* A sound is silent while a page is still fetching its file. */
void mixer_play(struct mixer *mixer, struct sound *sound, struct playing how);

/* Stops every sound but the music. */
void mixer_stop_sounds(struct mixer *mixer);

/* ---- Music, which loops one piece at a time ---- */

struct music {
    const char *assets; /* NULL if there is no sound */
    const Mix_Music *playing;

    /* The last of the game's pieces to be asked for. It is NULL if it couldn't be loaded. */
    Mix_Music *piece;
    char name[NOTE_BYTES];

    /* A mod's piece. It is decoded as it plays, and may outlast its scene, so it has a copy. */
    Mix_Music *own;
    struct bytes own_file;
    const unsigned char *copied_from;
};

/* The music must start out zeroed, and `assets` must outlive it. */
void music_open(struct music *music, const struct mixer *mixer, const char *assets);
void music_free(struct music *music);

/* Plays <assets>/music/<name>.ogg, or lets it carry on. Call it in every frame, since in a browser
 * the file may come late. One that can't be loaded fails the first time, and is silent. */
bool music_play(struct music *music, const char *name, struct problem *problem);

/* Likewise for what the scene's mode asks for: one of the game's pieces, or a mod's own. */
bool music_follow(struct music *music, struct scene *scene, struct problem *problem);

#endif
