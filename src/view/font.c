#include "font.h"

#include <stdlib.h>

#include "array.h"
#include "png.h"
#include "scalar.h"
#include "unifont.h"

enum {
    CELL_WIDTH = 8,
    COLUMNS = 64,
    BOX = 127,
    NO_BREAK_SPACE = 0xA0,
    FLAG_A = 0x1F1E6, /* a flag is its country's two letters, in an alphabet that starts here */
    FLAG_Z = FLAG_A + 'Z' - 'A',
    FALLBACK_GAP = 2,
    LOWER_HALF_ROW = 7 /* big letters are a shade darker from here down */
};

/* The code points in font.png, in order. assets/source/sprites/font.py has the same list. */
static const struct {
    int32_t first, end;
} RANGES[] = {
    {0x20, 0x1C0},    /* ASCII, Latin-1, Latin Extended-A, and a little of B */
    {0x210, 0x220},   /* Romanian */
    {0x250, 0x260},   /* Azerbaijani */
    {0x380, 0x3D0},   /* Greek */
    {0x400, 0x500},   /* Cyrillic */
    {0x1E90, 0x1F00}, /* Vietnamese */
    {0x2010, 0x2030}, /* dashes and quotes */
    {0x20A0, 0x20B0}, /* the euro */
};

static int count_cells(void) {
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        count += RANGES[i].end - RANGES[i].first;
    }
    return count;
}

/* It is as wide as its ink. */
static struct letter letter_in(struct image page, int cell) {
    struct letter letter = {0};
    uint32_t inked = 0;
    for (int y = 0; y < FONT_HEIGHT; y++) {
        const uint32_t *pixels = image_row(page, cell / COLUMNS * FONT_HEIGHT + y);
        for (int x = 0; x < CELL_WIDTH; x++) {
            letter.rows[y] |= pixels[cell % COLUMNS * CELL_WIDTH + x] >> 31 << x;
        }
        inked |= letter.rows[y];
    }
    while (inked >> letter.width) {
        letter.width++;
    }
    return letter;
}

static bool cut_page(struct font *font, struct image page, const char *assets,
                     struct problem *problem) {
    const int cells = count_cells();
    const int height = (cells + COLUMNS - 1) / COLUMNS * FONT_HEIGHT;
    if (page.width != COLUMNS * CELL_WIDTH || page.height != height) {
        return problem_set(problem, "%s/sprites/font.png: the font must be %d x %d pixels", assets,
                           COLUMNS * CELL_WIDTH, height);
    }
    font->letters = calloc((size_t)cells, sizeof *font->letters);
    font->fallback = unifont_create(assets);
    if (!font->letters || !font->fallback) {
        return problem_set(problem, "out of memory");
    }
    for (int i = 0; i < cells; i++) {
        font->letters[i] = letter_in(page, i);
    }
    return true;
}

bool font_load(struct font *font, const char *assets, struct problem *problem) {
    struct image page = {0};
    *font = (struct font){0};
    const bool loaded =
        png_load_sprite(assets, "font", &page, problem) && cut_page(font, page, assets, problem);
    free(page.pixels);
    return loaded;
}

void font_free(struct font *font) {
    free(font->letters);
    unifont_free(font->fallback);
}

/* ---- From characters to shapes ---- */

/* It has no width if the picture lacks it. */
static struct letter own_letter(const struct font *font, int32_t code) {
    if (code == ' ' || code == NO_BREAK_SPACE) {
        return (struct letter){.width = FONT_SPACE_WIDTH};
    }
    int cell = 0;
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        if (code >= RANGES[i].first && code < RANGES[i].end) {
            return font->letters[cell + code - RANGES[i].first];
        }
        cell += RANGES[i].end - RANGES[i].first;
    }
    return (struct letter){0};
}

static bool is_flag_letter(int32_t code) {
    return code >= FLAG_A && code <= FLAG_Z;
}

/* Its country's letters, underlined. */
static struct letter flag_of(const struct font *font, const struct character *flag) {
    struct letter both = {0};
    for (int i = 0; i < 2 && is_flag_letter(flag->codes[i]); i++) {
        const struct letter one = own_letter(font, 'A' + flag->codes[i] - FLAG_A);
        const int left = i == 0 ? 0 : both.width + 1;
        for (int y = 0; y < FONT_HEIGHT; y++) {
            both.rows[y] |= one.rows[y] << left;
        }
        both.width = left + one.width;
    }
    both.rows[FONT_HEIGHT - 1] = (1U << both.width) - 1;
    return both;
}

static bool is_own(const struct font *font, const struct character *character) {
    return character->count == 1 && own_letter(font, character->codes[0]).width > 0;
}

static struct letter borrowed_letter(const struct font *font, struct character character) {
    const int32_t first = character.codes[0];
    if (first < NO_BREAK_SPACE && own_letter(font, first).width == 0) {
        return own_letter(font, BOX); /* a control code, or not UTF-8 */
    }
    if (is_flag_letter(first)) {
        return flag_of(font, &character);
    }
    if (unicode_role(first) == CODE_SYMBOL) {
        character = (struct character){{first}, 1}; /* Unifont has no skin tones or families */
    }
    const struct letter letter = unifont_letter(font->fallback, &character);
    if (letter.width > 0) {
        return letter;
    }
    return own_letter(font, own_letter(font, first).width > 0 ? first : BOX);
}

/* Steps past one character. One that is never seen has no width. */
static struct letter next_letter(const struct font *font, const char **text) {
    const struct character character = unicode_take(text);
    if (character.count == 0) {
        return (struct letter){0};
    }
    return is_own(font, &character) ? own_letter(font, character.codes[0])
                                    : borrowed_letter(font, character);
}

static int advance_of(const struct letter *letter) {
    return letter->width > 0 ? letter->width + 1 : 0;
}

int font_width(const struct font *font, const char *text) {
    int width = 0;
    while (*text) {
        const struct letter letter = next_letter(font, &text);
        width += advance_of(&letter);
    }
    return max_int(0, width - 1);
}

int font_line_height(const struct font *font, const char *text) {
    while (*text) {
        const struct character character = unicode_take(&text);
        if (character.codes[0] > NO_BREAK_SPACE && !is_own(font, &character)) {
            return FONT_HEIGHT + FALLBACK_GAP;
        }
    }
    return FONT_HEIGHT;
}

/* ---- Painting ---- */

/* Each run of pixels in a row of the letter becomes a bar, which for the outline is a little
 * larger.
 */
static void stamp(struct image canvas, const struct letter *letter, struct point at, struct pen pen,
                  bool outline) {
    const int size = pen.size;
    const int rim = (size + 2) / 3;
    const uint32_t lower = size > 1 ? colour_mix(pen.colour, RED, 70) : pen.colour;
    for (int y = 0; y < FONT_HEIGHT; y++) {
        struct rect bar = {at.x, at.y + y * size, 0, size};
        for (uint32_t bits = letter->rows[y]; bits; bits >>= 1) {
            if (!(bits & 1)) {
                bar.x += bar.width + size;
                bar.width = 0;
                continue;
            }
            bar.width += size;
            if (bits & 2) {
                continue;
            }
            if (outline) {
                image_fill(canvas,
                           (struct rect){bar.x - rim, bar.y - rim, bar.width + 2 * rim,
                                         size + 2 * rim + size / 2},
                           INK);
            } else {
                image_fill(canvas, bar, y < LOWER_HALF_ROW ? pen.colour : lower);
            }
        }
    }
}

static void stamp_line(struct image canvas, const struct font *font, struct point at,
                       struct pen pen, const char *text, bool outline) {
    while (*text) {
        const struct letter letter = next_letter(font, &text);
        stamp(canvas, &letter, at, pen, outline);
        at.x += advance_of(&letter) * pen.size;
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
