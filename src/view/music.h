/* Loops one theme at a time. Without an audio device it quietly does nothing. */
#ifndef MUSIC_H
#define MUSIC_H

#include "mixer.h"

enum theme {
    THEME_TITLE,
    THEME_BATTLE,
    THEME_SURVIVAL,
    THEME_COUNT
};

struct music {
    Mix_Music *themes[THEME_COUNT];
    const Mix_Music *playing;
};

/* The music must start out zeroed, and be freed even if this fails. */
bool music_load(struct music *music, const struct mixer *mixer, const char *assets,
                struct problem *problem);
void music_free(struct music *music);

/* A theme that is playing already carries on. */
void music_play(struct music *music, enum theme theme);

#endif
