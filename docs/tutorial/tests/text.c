/* The kit finds its letters in the game's font, however that picture is laid out. */
#include "inside.h"

int main(void) {
    static const char *const LETTER[] = {".####", "#....", "#....", ".###.",
                                         "....#", "#...#", ".###."};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    char flags[][8] = {"text", "--ticks", "1"};
    kit_open(3, (char *[]){flags[0], flags[1], flags[2], NULL});
    kit_next_frame();
    draw_text(vec(0, 0), GOLD, "S");

    Uint32 pixels[7][5] = {0};
    SDL_RenderReadPixels(kit_renderer(), &(SDL_Rect){0, 3, 5, 7}, SDL_PIXELFORMAT_ARGB8888, pixels,
                         sizeof pixels[0]);
    int wrong = 0;
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < 5; x++) {
            const bool is_lit = (pixels[y][x] >> 16 & 0xFF) > 200;
            wrong += is_lit != (LETTER[y][x] == '#');
        }
    }
    kit_close();
    return wrong;
}
