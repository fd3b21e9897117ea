#include "music.h"

enum {
    FOR_EVER = -1,
    FADE_MILLISECONDS = 500
};

static const char *const NAMES[THEME_COUNT] = {
    [THEME_TITLE] = "title", [THEME_BATTLE] = "battle", [THEME_SURVIVAL] = "survival"};

bool music_load(struct music *music, const struct mixer *mixer, const char *assets,
                struct problem *problem) {
    for (int i = 0; mixer->open && i < THEME_COUNT; i++) {
        char path[2048];
        SDL_snprintf(path, sizeof path, "%s/music/%s.ogg", assets, NAMES[i]);
        music->themes[i] = Mix_LoadMUS(path);
        if (!music->themes[i]) {
            return problem_set(problem, "%s: the music is missing or damaged: %s", path,
                               Mix_GetError());
        }
    }
    return true;
}

void music_free(struct music *music) {
    if (music->playing) {
        Mix_HaltMusic();
    }
    for (int i = 0; i < THEME_COUNT; i++) {
        Mix_FreeMusic(music->themes[i]);
    }
}

void music_play(struct music *music, enum theme theme) {
    if (music->themes[theme] && music->themes[theme] != music->playing) {
        music->playing = music->themes[theme];
        Mix_FadeInMusic(music->themes[theme], FOR_EVER, FADE_MILLISECONDS);
    }
}
