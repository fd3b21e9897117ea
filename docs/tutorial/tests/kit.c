/* The kit's font, its pause and single step, and what it says with no sound card. */
#ifdef __linux__
#include <unistd.h>
#endif

#include "claims.h"
#include "inside.h"

CLAIM("The kit finds its letters in the game's font, however that picture is laid out") {
    static const char *const LETTER[] = {".####", "#....", "#....", ".###.",
                                         "....#", "#...#", ".###."};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    char flags[][8] = {"kit", "--ticks", "1000", "--fps", "144"};
    kit_open(5, (char *[]){flags[0], flags[1], flags[2], flags[3], flags[4], NULL});
    kit_next_frame();
    draw_text(vec(0, 0), GOLD, "S");

    Uint32 pixels[7][5] = {0};
    SDL_RenderReadPixels(kit_renderer(), &(SDL_Rect){0, 3, 5, 7}, SDL_PIXELFORMAT_ARGB8888, pixels,
                         sizeof pixels[0]);
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < 5; x++) {
            CHECK_EQUAL((pixels[y][x] >> 16 & 0xFF) > 200, LETTER[y][x] == '#');
        }
    }
}

static void send(Uint32 type, SDL_Keycode key, Uint8 repeat) {
    const SDL_Keysym keysym = {.sym = key, .scancode = SDL_GetScancodeFromKey(key)};
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym = keysym, .repeat = repeat}});
}

static void tap(SDL_Keycode key) {
    send(SDL_KEYDOWN, key, 0);
    send(SDL_KEYUP, key, 0);
}

static double ticks_in_next_frame(void) {
    CHECK(kit_next_frame());
    return kit_frame_seconds() * TICK_RATE;
}

CLAIM("No time passes in a pause, even if P is held down") {
    tap(SDLK_p);
    CHECK(ticks_in_next_frame() == 0);
    send(SDL_KEYDOWN, SDLK_p, 1);
    CHECK(ticks_in_next_frame() == 0);
}

CLAIM("Each press is exactly one tick, even two presses in one frame") {
    tap(SDLK_n);
    tap(SDLK_PERIOD);
    CHECK(ticks_in_next_frame() == 1);
    CHECK(ticks_in_next_frame() == 1);
    CHECK(ticks_in_next_frame() == 0);
}

CLAIM("A key tapped in a pause counts for one step, and a held key for every step") {
    tap(SDLK_SPACE);
    send(SDL_KEYDOWN, SDLK_d, 0);
    CHECK(ticks_in_next_frame() == 0);
    for (int step = 0; step < 2; step++) {
        tap(SDLK_n);
        CHECK(ticks_in_next_frame() == 1);
        CHECK_EQUAL(key_held(KEY_FIRE), step == 0);
        CHECK(key_held(KEY_RIGHT));
    }
}

CLAIM("Play goes on with no catching up, and a step pauses it") {
    tap(SDLK_p);
    CHECK_EQUAL(lround(144 * ticks_in_next_frame()), 60);
    tap(SDLK_n);
    CHECK(ticks_in_next_frame() == 1);
    CHECK(ticks_in_next_frame() == 0);
    kit_close();
}

#ifdef __linux__
CLAIM("With no sound card the kit says so in one line") {
    SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
    SDL_setenv("AUDIODEV", "no-such-card", 1);
    int ends[2] = {-1, -1};
    CHECK(pipe(ends) == 0);
    const int terminal = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    close(ends[1]);
    sound_open();
    dup2(terminal, STDERR_FILENO);
    close(terminal);

    char said[4096] = "";
    CHECK(read(ends[0], said, sizeof said - 1) > 0);
    close(ends[0]);
    CHECK(SDL_strstr(said, "lesson: playing without sound") == said);
    CHECK(SDL_strchr(said, '\n') == said + SDL_strlen(said) - 1);
    SDL_Quit();
}
#endif
