#include "unifont.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "host.h"
#include "scalar.h"

enum {
    FULL_HEIGHT = 16,
    BASELINE = 14, /* rows above it */
    FULL_WIDTH = 32,
    SQUARE = 16, /* the width of a Chinese character */
    SQUEEZED_SQUARE = 12,
    PLANE_SIZE = 0x10000,
    CACHE_SLOTS = 1021 /* a prime */
};

/* One has the first 65,536 code points, and the other the rest, among them the emoji. */
static const char *const FILE_NAMES[] = {"unifont.otf", "unifont_upper.otf"};

struct unifont {
    char assets[PATH_BYTES];
    FT_Library library;
    FT_Face faces[COUNT_OF(FILE_NAMES)];
    bool looked_for[COUNT_OF(FILE_NAMES)];
    bool had_to_wait; /* for a file, while making the latest letter */
    struct cached_letter {
        struct character character;
        struct letter letter;
    } cache[CACHE_SLOTS];
};

/* The rows of a picture, or its columns, with a bit for each pixel. */
struct lines {
    uint32_t bits[FULL_WIDTH];
    int count;
};

struct unifont *unifont_create(const char *assets) {
    struct unifont *unifont = calloc(1, sizeof *unifont);
    if (unifont) {
        unicode_copy(unifont->assets, sizeof unifont->assets, assets);
    }
    return unifont;
}

void unifont_free(struct unifont *unifont) {
    if (unifont && unifont->library) {
        FT_Done_FreeType(unifont->library); /* and its faces */
    }
    free(unifont);
}

bool unifont_was_needed(const struct unifont *unifont) {
    return unifont->looked_for[0] || unifont->looked_for[1];
}

/* ---- Reading ---- */

static FT_Face open_face(struct unifont *unifont, const char *name) {
    char path[PATH_BYTES];
    struct problem problem;
    FT_Face face = NULL;
    if ((!unifont->library && FT_Init_FreeType(&unifont->library) != 0) ||
        !files_path(path, &problem, "%s/fonts/%s", unifont->assets, name)) {
        return NULL;
    }
    FT_Error error = FT_New_Face(unifont->library, path, 0, &face);
    if (error == FT_Err_Cannot_Open_Resource &&
        files_path(path, &problem, "%s/%s", UNIFONT_FOLDER, name)) {
        error = FT_New_Face(unifont->library, path, 0, &face);
    }
    return error == 0 && FT_Set_Pixel_Sizes(face, 0, FULL_HEIGHT) == 0 ? face : NULL;
}

static bool is_being_fetched(const struct unifont *unifont, const char *name) {
    char path[PATH_BYTES];
    struct problem too_long;
    return files_path(path, &too_long, "%s/fonts/%s", unifont->assets, name) &&
           host_is_fetching(path);
}

/* NULL if there is no such glyph. It lasts until the next call. */
static FT_GlyphSlot render(struct unifont *unifont, int32_t code) {
    const int file = code >= PLANE_SIZE;
    if (!unifont->looked_for[file] && is_being_fetched(unifont, FILE_NAMES[file])) {
        unifont->had_to_wait = true;
    } else if (!unifont->looked_for[file]) {
        unifont->looked_for[file] = true;
        unifont->faces[file] = open_face(unifont, FILE_NAMES[file]);
    }
    FT_Face face = unifont->faces[file];
    const FT_UInt index = face ? FT_Get_Char_Index(face, (FT_ULong)code) : 0;
    const FT_Int32 how = FT_LOAD_RENDER | FT_LOAD_TARGET_MONO | FT_LOAD_NO_HINTING;
    const bool rendered = index != 0 && FT_Load_Glyph(face, index, how) == 0 &&
                          face->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_MONO;
    /* A damaged file can give a glyph a size and no pixels. */
    const FT_Bitmap *bitmap = rendered ? &face->glyph->bitmap : NULL;
    return bitmap && (bitmap->buffer || bitmap->rows == 0 || bitmap->width == 0) ? face->glyph
                                                                                 : NULL;
}

static void draw(struct lines *columns, FT_GlyphSlot glyph, int pen) {
    const FT_Bitmap *bitmap = &glyph->bitmap;
    for (int y = 0; y < min_int((int)bitmap->rows, FULL_HEIGHT); y++) {
        for (int x = 0; x < min_int((int)bitmap->width, FULL_WIDTH); x++) {
            const int column = pen + glyph->bitmap_left + x;
            const int row = BASELINE - glyph->bitmap_top + y;
            if (column >= 0 && column < FULL_WIDTH && row >= 0 && row < FULL_HEIGHT &&
                bitmap->buffer[y * bitmap->pitch + x / 8] & 0x80 >> x % 8) {
                columns->bits[column] |= 1U << row;
            }
        }
    }
}

/* At full size. A mark takes no room, and its ink is to the left of the pen, on the letter before.
 * There are no columns if the first code point has no glyph. */
static struct lines draw_character(struct unifont *unifont, const struct character *character,
                                   bool *is_square) {
    struct lines columns = {0};
    int pen = unicode_role(character->codes[0]) == CODE_MARK ? SQUARE : 0;
    for (int i = 0; i < character->count && pen <= FULL_WIDTH; i++) {
        FT_GlyphSlot glyph = render(unifont, character->codes[i]);
        if (!glyph) {
            break;
        }
        draw(&columns, glyph, pen);
        pen += clamp_int((int)(glyph->advance.x / 64), 0, FULL_WIDTH); /* it is in 64ths */
        columns.count = FULL_WIDTH;
    }
    *is_square = pen >= SQUARE;
    return columns;
}

/* ---- Squeezing ----
 *
 * Scaling by three quarters would blur strokes that are one pixel wide, or lose them. Instead, two
 * lines become one wherever that does the least harm, until few enough are left. */

static int count_bits(uint32_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* Of making one line out of this and the next. The worst is to close the gap between two strokes.
 */
static int harm_of_merging(const struct lines *lines, int at) {
    const uint32_t before = at > 0 ? lines->bits[at - 1] : 0;
    const uint32_t first = lines->bits[at];
    const uint32_t second = lines->bits[at + 1];
    const uint32_t after = at + 2 < lines->count ? lines->bits[at + 2] : 0;
    const int gaps_closed =
        count_bits(before & ~first & second) + count_bits(first & ~second & after);
    const int stubs_lost = count_bits(~before & first & second & ~after);
    const bool at_margin = (at == 0 && !first) || (at + 2 == lines->count && !second);
    return at_margin ? 0 : 1 + 8 * gaps_closed + 2 * stubs_lost + count_bits(first ^ second);
}

/* Only the first `among` lines are merged. */
static void squeeze(struct lines *lines, int count, int among) {
    enum {
        CROWDING = 5
    }; /* spreads the merges out, which keeps the proportions */
    int merges[FULL_WIDTH] = {0};
    for (; lines->count > count; among--) {
        int best = 0;
        int least = INT_MAX;
        for (int at = 0; at + 1 < among; at++) {
            const int harm = harm_of_merging(lines, at) + CROWDING * (merges[at] + merges[at + 1]);
            /* Ties go to each end in turn, so that empty margins shrink alike. */
            best = harm < least || (harm == least && lines->count % 2) ? at : best;
            least = min_int(least, harm);
        }
        merges[best] += merges[best + 1] + (least > 0);
        lines->bits[best] |= lines->bits[best + 1];
        lines->count--;
        for (int at = best + 1; at < lines->count; at++) {
            lines->bits[at] = lines->bits[at + 1];
            merges[at] = merges[at + 1];
        }
    }
}

/* Rows to columns, or back. */
static struct lines transposed(const struct lines *lines, int count) {
    struct lines across = {.count = count};
    for (int i = 0; i < lines->count; i++) {
        for (int j = 0; j < count; j++) {
            across.bits[j] |= (lines->bits[i] >> j & 1) << i;
        }
    }
    return across;
}

static void trim(struct lines *columns) {
    while (columns->count > 0 && !columns->bits[columns->count - 1]) {
        columns->count--;
    }
    while (columns->count > 0 && !columns->bits[0]) {
        columns->count--;
        memmove(columns->bits, columns->bits + 1, (size_t)columns->count * sizeof *columns->bits);
    }
}

static struct letter make_letter(struct unifont *unifont, const struct character *character) {
    bool is_square = false;
    struct lines columns = draw_character(unifont, character, &is_square);
    if (columns.count == 0) {
        return (struct letter){0};
    }
    trim(&columns);
    squeeze(&columns, max_int(SQUEEZED_SQUARE, columns.count * SQUEEZED_SQUARE / SQUARE),
            columns.count);
    struct lines rows = transposed(&columns, FULL_HEIGHT);
    /* Both fonts have two rows under the baseline, and an alphabet's letters must stay on it. */
    squeeze(&rows, FONT_HEIGHT, is_square ? FULL_HEIGHT : BASELINE);

    /* Chinese has no spaces, so its commas and full stops bring their own. */
    const int least_width = is_square ? SQUEEZED_SQUARE / 2 : 0;
    struct letter letter = {
        .width = max_int(least_width, columns.count > 0 ? columns.count : FONT_SPACE_WIDTH)};
    memcpy(letter.rows, rows.bits, sizeof letter.rows);
    return letter;
}

struct letter unifont_letter(struct unifont *unifont, const struct character *character) {
    uint32_t hash = 0;
    for (int i = 0; i < character->count; i++) {
        hash = hash * 31 + (uint32_t)character->codes[i];
    }
    struct cached_letter *slot = &unifont->cache[hash % CACHE_SLOTS];
    if (memcmp(&slot->character, character, sizeof *character) != 0) {
        unifont->had_to_wait = false;
        const struct letter letter = make_letter(unifont, character);
        if (unifont->had_to_wait) {
            return letter; /* it isn't kept, so it will be made again */
        }
        *slot = (struct cached_letter){*character, letter};
    }
    return slot->letter;
}
