/* Writes ASCII in the game's font, which is a picture of its letters in rows. */
#include <stdarg.h>
#include <stdio.h>

#include "inside.h"

enum {
    CELL_WIDTH = 8,
    CELL_HEIGHT = 12,
    SPACE_WIDTH = 3,
    MAX_TEXT = 128
};

/* The letter's part of the picture, cut down to the width of its ink. */
static SDL_Rect glyph_of(char letter) {
    const SDL_Surface *font = picture_named("sprites", "font")->pixels;
    const Uint32 *pixels = font->pixels;
    const int index = (letter >= ' ' && letter <= '~' ? letter : '?') - ' ';
    const int columns = font->w / CELL_WIDTH;
    SDL_Rect glyph = {index % columns * CELL_WIDTH, index / columns * CELL_HEIGHT,
                      letter == ' ' ? SPACE_WIDTH : 0, CELL_HEIGHT};
    for (int x = 0; x < CELL_WIDTH; x++) {
        for (int y = 0; y < CELL_HEIGHT; y++) {
            if (pixels[(glyph.y + y) * font->w + glyph.x + x] >> 24) {
                glyph.w = x + 1;
            }
        }
    }
    return glyph;
}

static void write_plain(int x, int y, Uint32 colour, int size, const char *text) {
    SDL_Texture *font = picture_named("sprites", "font")->texture;
    SDL_SetTextureColorMod(font, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour);
    for (; *text; text++) {
        const SDL_Rect from = glyph_of(*text);
        const SDL_Rect to = {x, y, from.w * size, from.h * size};
        SDL_RenderCopy(kit_renderer(), font, &from, &to);
        x += (from.w + 1) * size;
    }
}

static void write_outlined(int x, int y, Uint32 colour, int size, const char *text) {
    for (int i = 0; i < 9; i++) {
        write_plain(x + i % 3 - 1, y + i / 3 - 1, 0x0D0A14, size, text);
    }
    write_plain(x, y, colour, size, text);
}

void draw_text(struct vec at, enum colour colour, const char *format, ...) {
    char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_outlined((int)at.x, (int)at.y, colour, 1, text);
}

void draw_banner(float y, enum colour colour, const char *format, ...) {
    char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int half_width = 0;
    for (const char *letter = text; *letter; letter++) {
        half_width += glyph_of(*letter).w + 1;
    }
    write_outlined(SCREEN_WIDTH / 2 - half_width, (int)y, colour, 2, text);
}
