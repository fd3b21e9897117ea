/* Plays music and sounds through SDL2_mixer, so that a crowd of sounds neither clips nor drowns an
 * important one. Without an audio device, everything here quietly does nothing. */
#ifndef MIXER_H
#define MIXER_H

#include <SDL_mixer.h>

#include "arena.h"
#include "problem.h"
#include "random.h"
#include "scene.h"

enum {
    MIXER_VOICES = 16,
    OTHER_PITCHES = 2,
    MIXER_SAMPLES = 2048 /* the most that are mixed at one go, counting both channels */
};

struct sound {
    Mix_Chunk *recorded;              /* NULL while its file is being fetched */
    Mix_Chunk pitches[OTHER_PITCHES]; /* the same, a little lower and a little higher */
    uint32_t played_at;               /* the tick, and how loudly */
    float played_volume;
};

struct playing {
    uint32_t tick;
    float volume;   /* from 0 to 1 */
    float pan;      /* from -1, left, to 1 */
    bool important; /* it keeps its pitch, and takes a voice from any lesser sound */
};

struct mixer {
    bool open;
    struct playing voices[MIXER_VOICES];
    struct random_stream random;
    SDL_atomic_t effects_volume; /* per cent */

    /* Only the audio thread touches these. */
    int32_t effects[MIXER_SAMPLES];
    float gain; /* of the limiter */
};

/* The mixer must stay where it is until it is closed. If this fails it is usable but silent. */
bool mixer_open(struct mixer *mixer, struct problem *problem);
void mixer_close(struct mixer *mixer);

/* Each is per cent. */
void mixer_set_volumes(struct mixer *mixer, int music, int effects);

/* Reads the bytes, or if there are none <assets>/sounds/<name>.wav. The sound must start out
 * zeroed, and always be freed. If the file is still being fetched it stays zeroed, and silent. */
bool mixer_load(const struct mixer *mixer, struct sound *sound, const char *assets,
                const char *name, struct bytes bytes, struct problem *problem);
void mixer_unload(const struct mixer *mixer, struct sound *sound);

void mixer_play(struct mixer *mixer, struct sound *sound, struct playing how);

/* Stops every sound but the music. */
void mixer_stop_sounds(const struct mixer *mixer);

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
