#include "font.h"

#include <stdlib.h>
#include <string.h>

#include "png.h"
#include "scalar.h"

enum {
    CELL_WIDTH = 8,
    COLUMNS = 16,
    SPACE_WIDTH = 3,
    BOX = 127,
    LOWER_HALF_ROW = 7 /* big letters are a shade darker from here down */
};

bool font_load(struct font *font, const char *assets, struct problem *problem) {
    if (!png_load_sprite(assets, "font", &font->page, problem)) {
        return false;
    }
    if (font->page.width != COLUMNS * CELL_WIDTH ||
        font->page.height != FONT_GLYPHS / COLUMNS * FONT_HEIGHT) {
        return problem_set(problem, "%s/sprites/font.png: the font must be 128 x 168 pixels",
                           assets);
    }
    for (int i = 0; i < FONT_GLYPHS; i++) {
        struct rect cell = {i % COLUMNS * CELL_WIDTH, i / COLUMNS * FONT_HEIGHT, CELL_WIDTH,
                            FONT_HEIGHT};
        const struct rect ink = image_inked_area(image_part(font->page, cell));
        cell.width = ink.width > 0 ? ink.x + ink.width : SPACE_WIDTH;
        font->glyphs[i] = image_part(font->page, cell);
    }
    return true;
}

void font_free(struct font *font) {
    free(font->page.pixels);
}

/* Steps past one character. In UTF-8, the upper half of Latin-1 is 0xC2 or 0xC3 and one more byte,
 * and every byte after a character's first is 10xxxxxx. */
static struct image next_glyph(const struct font *font, const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = 1;
    while (bytes[0] >= 0x80 && (bytes[length] & 0xC0) == 0x80) {
        length++;
    }
    *text += length;

    int code = bytes[0] >= FONT_FIRST && bytes[0] < 128 ? bytes[0] : BOX;
    if (length == 2 && (bytes[0] == 0xC2 || bytes[0] == 0xC3)) {
        code = (bytes[0] & 3) << 6 | (bytes[1] & 0x3F);
    }
    return font->glyphs[code - FONT_FIRST];
}

size_t font_last_character(const char *text) {
    size_t start = strlen(text);
    while (start > 0) {
        start--;
        if (((unsigned char)text[start] & 0xC0) != 0x80) {
            break;
        }
    }
    return start;
}

int font_width(const struct font *font, const char *text) {
    int width = 0;
    while (*text) {
        width += next_glyph(font, &text).width + 1;
    }
    return max_int(0, width - 1);
}

/* Each pixel of the glyph becomes a square, which for the outline is a little larger. */
static void stamp(struct image canvas, struct image glyph, struct point at, struct pen pen,
                  bool outline) {
    const int size = pen.size;
    const int rim = (size + 2) / 3;
    const uint32_t lower = size > 1 ? colour_mix(pen.colour, RED, 70) : pen.colour;
    for (int y = 0; y < glyph.height; y++) {
        for (int x = 0; x < glyph.width; x++) {
            if (!(image_row(glyph, y)[x] >> 31)) {
                continue;
            }
            const struct rect dot = {at.x + x * size, at.y + y * size, size, size};
            if (outline) {
                image_fill(canvas,
                           (struct rect){dot.x - rim, dot.y - rim, size + 2 * rim,
                                         size + 2 * rim + size / 2},
                           INK);
            } else {
                image_fill(canvas, dot, y < LOWER_HALF_ROW ? pen.colour : lower);
            }
        }
    }
}

static void stamp_line(struct image canvas, const struct font *font, struct point at,
                       struct pen pen, const char *text, bool outline) {
    while (*text) {
        const struct image glyph = next_glyph(font, &text);
        stamp(canvas, glyph, at, pen, outline);
        at.x += (glyph.width + 1) * pen.size;
    }
}

void font_write(struct image canvas, const struct font *font, struct point at, struct pen pen,
                const char *text) {
    pen.size = max_int(1, pen.size);
    if (pen.align != ALIGN_LEFT) {
        at.x -= font_width(font, text) * pen.size / (pen.align == ALIGN_CENTRE ? 2 : 1);
    }
    if (!pen.bare) {
        stamp_line(canvas, font, at, pen, text, true);
    }
    stamp_line(canvas, font, at, pen, text, false);
}
