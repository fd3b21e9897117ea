/* A window, a texture, keys and a sound, with nothing but SDL. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static void need(bool worked, const char *what) {
    if (!worked) {
        fprintf(stderr, "can't %s: %s\n", what, SDL_GetError());
        exit(1);
    }
}

static void walk(SDL_Rect *place) {
    const Uint8 *down = SDL_GetKeyboardState(NULL); /* 1 for a key that is down, or else 0 */
    place->x += down[SDL_SCANCODE_D] - down[SDL_SCANCODE_A];
    place->y += down[SDL_SCANCODE_S] - down[SDL_SCANCODE_W];
}

int main(void) {
    need(SDL_Init(SDL_INIT_VIDEO) == 0, "start SDL");
    SDL_Window *window = SDL_CreateWindow("Plain SDL", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, 768, 576, SDL_WINDOW_RESIZABLE);
    need(window != NULL, "open a window");
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    need(renderer != NULL, "draw in the window");
    SDL_RenderSetLogicalSize(renderer, 256, 192); /* our pixels, whatever the window's size */

    SDL_Texture *tiles = IMG_LoadTexture(renderer, "assets/arenas/crypt.png");
    need(tiles != NULL, "load the floor");
    SDL_Texture *imp = IMG_LoadTexture(renderer, "assets/sprites/imp.png");
    need(imp != NULL, "load the imp");
    SDL_Rect place = {112, 80, 32, 32}; /* left, top, width, height */

    /* 44,100 samples a second, for 2 speakers, handed over 512 at a time. */
    need(Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 512) == 0, "open the speakers");
    Mix_Chunk *shriek = Mix_LoadWAV("assets/sounds/imp-lunge.wav");
    need(shriek != NULL, "load the shriek");

    Uint64 ticks = 0;
    bool running = true;
    while (running) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT) {
                running = false;
            }
            const bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
            if (pressed && event.key.keysym.scancode == SDL_SCANCODE_SPACE) {
                Mix_PlayChannel(-1, shriek, 0); /* on any free channel, with no repeats */
            }
        }
        for (; ticks < SDL_GetTicks64() * 60 / 1000; ticks++) {
            walk(&place);
        }

        SDL_SetRenderDrawColor(renderer, 40, 30, 70, 255); /* red, green, blue, opacity */
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, tiles, &(SDL_Rect){0, 0, 256, 192}, NULL);
        const int frame = (int)(SDL_GetTicks64() / 100 % 4);
        SDL_RenderCopy(renderer, imp, &(SDL_Rect){frame * 32, 0, 32, 32}, &place);
        SDL_RenderPresent(renderer);
    }

    Mix_FreeChunk(shriek);
    Mix_CloseAudio();
    SDL_DestroyTexture(imp);
    SDL_DestroyTexture(tiles);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
