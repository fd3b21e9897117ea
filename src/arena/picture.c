/* Each format has one decoder. stb has PNG, JPEG, GIF and PNM. SDL has BMP, of which stb misreads
 * or refuses several common sorts. */
#include "picture.h"

#include <SDL.h>
#include <limits.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char PNG_START[] = "\x89PNG\r\n\x1A\n";
static const char PNG_END[] = "\0\0\0\0IEND\xAE\x42\x60\x82";
static const char JPEG_END[] = "\xFF\xD9";

enum {
    /* A chunk of a PNG is its length, its type, its data and a checksum of the last two. */
    CHUNK_TYPE_AT = 4,
    CHUNK_DATA_AT = 8,
    CHUNK_FRAME_BYTES = 12,
    PNG_COLOUR_TYPE_AT = 25,
    PNG_GREY = 0,
    PNG_RGB = 2,
    PNG_PALETTE = 3,

    /* A JPEG is a run of markers: 0xFF and a code. Most are followed by a length, and data. */
    MARKER = 0xFF,
    MARKER_HUFFMAN = 0xC4,
    MARKER_FIRST_BARE = 0xD0,
    MARKER_END = 0xD9,
    HUFFMAN_COUNTS = 16,
    HUFFMAN_MAX_CODES = 256,

    GIF_BACKGROUND_AT = 11,

    BMP_HEADER_SIZE_AT = 14,
    BMP_OS2_HEADER_BYTES = 12,

    SPARE_BYTES = sizeof PNG_END /* after a file's copy, for an ending that it lacks */
};

static bool starts_with(struct bytes file, const char *start) {
    return file.size >= strlen(start) && memcmp(file.data, start, strlen(start)) == 0;
}

bool picture_is_png(struct bytes file) {
    return starts_with(file, PNG_START);
}

static bool damaged(struct problem *problem, const char *cause) {
    return problem_set(problem, "the image is damaged: %s", cause && *cause ? cause : "bad data");
}

static bool measure_bmp(struct bytes file, int *width, int *height) {
    SDL_RWops *source = SDL_RWFromConstMem(file.data, (int)file.size);
    if (!source) {
        return false;
    }
    SDL_RWseek(source, BMP_HEADER_SIZE_AT, RW_SEEK_SET);
    const bool is_os2 = SDL_ReadLE32(source) == BMP_OS2_HEADER_BYTES;
    *width = is_os2 ? SDL_ReadLE16(source) : (Sint32)SDL_ReadLE32(source);
    *height = is_os2 ? SDL_ReadLE16(source) : (Sint32)SDL_ReadLE32(source);
    SDL_RWclose(source);
    if (*height < 0 && *height > INT_MIN) {
        *height = -*height; /* the sign only says that the rows run from the top */
    }
    return true;
}

static bool decode_bmp(struct bytes file, struct picture *picture, struct problem *problem) {
    SDL_Surface *stored = SDL_LoadBMP_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1);
    SDL_Surface *rgba = stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(stored);
    if (!rgba) {
        return damaged(problem, SDL_GetError());
    }
    /* With four bytes to a pixel, SDL leaves no gap between the rows. */
    const size_t size = (size_t)rgba->w * (size_t)rgba->h * PICTURE_PIXEL_BYTES;
    *picture = (struct picture){malloc(size), rgba->w, rgba->h};
    if (picture->rgba) {
        memcpy(picture->rgba, rgba->pixels, size);
    }
    SDL_FreeSurface(rgba);
    return picture->rgba || problem_set(problem, "out of memory");
}

static bool decode_with_stb(struct bytes file, struct picture *picture, struct problem *problem) {
    picture->rgba = stbi_load_from_memory(file.data, (int)file.size, &picture->width,
                                          &picture->height, NULL, PICTURE_PIXEL_BYTES);
    return picture->rgba || damaged(problem, stbi_failure_reason());
}

static uint32_t big_endian(const unsigned char *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* A tRNS chunk names one clear colour, or gives alphas to the colours of the palette. */
static bool transparency_fits(struct bytes png, size_t length, size_t palette_colours) {
    const int type = png.data[PNG_COLOUR_TYPE_AT];
    return (type == PNG_GREY && length == 2) || (type == PNG_RGB && length == 6) ||
           (type == PNG_PALETTE && length > 0 && length <= palette_colours);
}

/* stb reads no checksums, so it would draw a damaged file in false colours. Yet it refuses two
 * slips that Tiled forgives: a tRNS chunk that doesn't fit the picture, and a missing end. */
static bool decode_png(struct bytes png, struct picture *picture, struct problem *problem) {
    size_t at = strlen(PNG_START);
    size_t palette_colours = 0;
    while (png.size - at >= CHUNK_FRAME_BYTES) {
        unsigned char *chunk = png.data + at;
        unsigned char *type = chunk + CHUNK_TYPE_AT;
        const size_t length = big_endian(chunk);
        if (memcmp(type, "IEND", 4) == 0 || length > png.size - at - CHUNK_FRAME_BYTES) {
            break;
        }
        const bool sound =
            crc32(0, type, (uInt)length + 4) == big_endian(chunk + CHUNK_DATA_AT + length);
        if (!sound && SDL_isupper(type[0])) { /* a capital marks a chunk that can't be spared */
            return damaged(problem, "a checksum is wrong");
        }
        if (memcmp(type, "PLTE", 4) == 0) {
            palette_colours = length / 3;
        }
        const bool is_unfit = memcmp(type, "tRNS", 4) == 0 &&
                              !(sound && transparency_fits(png, length, palette_colours));
        if (is_unfit || length == 0) { /* an empty one would have stb copy to a null pointer */
            type[0] = 'x';             /* stb passes over a type that it doesn't know */
        }
        at += CHUNK_FRAME_BYTES + length;
    }
    memcpy(png.data + at, PNG_END, sizeof PNG_END);
    return decode_with_stb((struct bytes){png.data, at + sizeof PNG_END}, picture, problem);
}

/* Each table is its number, the counts of its codes of each length, and a byte for each code. */
static bool huffman_tables_fit(struct bytes tables) {
    size_t at = 0;
    while (at + HUFFMAN_COUNTS < tables.size) {
        size_t codes = 0;
        for (size_t i = 1; i <= HUFFMAN_COUNTS; i++) {
            codes += tables.data[at + i];
        }
        if (codes > HUFFMAN_MAX_CODES) {
            return false;
        }
        at += 1 + HUFFMAN_COUNTS + codes;
    }
    return at == tables.size;
}

/* stb_image 2.27, which Debian 12 has, writes past the end of a Huffman table that claims too many
 * codes. It does so even when it is only asked for the size. */
static bool jpeg_is_safe(struct bytes jpeg) {
    for (size_t at = 0; at + 1 < jpeg.size; at++) {
        const unsigned char code = jpeg.data[at + 1];
        if (jpeg.data[at] != MARKER || code == MARKER || code == 0 ||
            (code >= MARKER_FIRST_BARE && code < MARKER_END)) {
            continue;
        }
        if (code == MARKER_END) {
            return true;
        }
        const size_t length = at + 4 <= jpeg.size ? big_endian(jpeg.data + at) & 0xFFFF : 0;
        if (length < 2 || at + 2 + length > jpeg.size ||
            (code == MARKER_HUFFMAN &&
             !huffman_tables_fit((struct bytes){jpeg.data + at + 4, length - 2}))) {
            return false;
        }
        at += 1 + length;
    }
    return true;
}

/* Some cameras and programs leave the end marker off, which only stb minds. */
static bool decode_jpeg(struct bytes jpeg, struct picture *picture, struct problem *problem) {
    memcpy(jpeg.data + jpeg.size, JPEG_END, sizeof JPEG_END);
    return decode_with_stb((struct bytes){jpeg.data, jpeg.size + strlen(JPEG_END)}, picture,
                           problem);
}

/* stb would paint the background round a small first frame, with red and blue swapped. */
static bool decode_gif(struct bytes gif, struct picture *picture, struct problem *problem) {
    gif.data[GIF_BACKGROUND_AT] = 0;
    return decode_with_stb(gif, picture, problem);
}

/* A PNM's header is text: P5 or P6, the width, the height, and the value of white. stb takes white
 * to be 255, and doesn't notice if pixels are missing. */
static bool decode_pnm(struct bytes pnm, struct picture *picture, struct problem *problem) {
    char *at = (char *)pnm.data + 2;
    long white = 0;
    for (int field = 0; field < 3; field++) {
        while (SDL_isspace(*at) || *at == '#') {
            at += *at == '#' ? strcspn(at, "\r\n") : 1;
        }
        white = strtol(at, &at, 10);
    }
    const size_t pixels = (size_t)picture->width * (size_t)picture->height;
    const size_t header = (size_t)(at - (char *)pnm.data) + 1;
    if (white < 1 || white > 255) {
        return problem_set(problem, "the image is a PNM whose white isn't from 1 to 255");
    }
    if (pnm.size < header + pixels * (starts_with(pnm, "P6") ? 3 : 1)) {
        return damaged(problem, "it is cut short");
    }
    if (!decode_with_stb(pnm, picture, problem)) {
        return false;
    }
    for (size_t i = 0; i < pixels * PICTURE_PIXEL_BYTES; i++) {
        picture->rgba[i] = (unsigned char)SDL_min(picture->rgba[i] * 255L / white, 255);
    }
    return true;
}

/* stb_image 2.27 lets a number in a PNM's header overflow. */
static bool pnm_is_safe(struct bytes pnm) {
    int numbers = 0;
    int digits = 0;
    bool in_comment = false;
    for (size_t at = 2; at < pnm.size && numbers < 3 && digits <= 9; at++) {
        const unsigned char byte = pnm.data[at];
        in_comment = byte == '#' || (in_comment && byte != '\n' && byte != '\r');
        const bool is_digit = !in_comment && SDL_isdigit(byte);
        numbers += digits > 0 && !is_digit;
        digits = is_digit ? digits + 1 : 0;
    }
    return digits <= 9;
}

static bool read_size(struct bytes file, int *width, int *height) {
    if (file.size == 0 || file.size > INT_MAX - SPARE_BYTES ||
        (file.data[0] == MARKER && !jpeg_is_safe(file)) ||
        (file.data[0] == 'P' && !pnm_is_safe(file))) {
        return false;
    }
    return starts_with(file, "BM")
               ? measure_bmp(file, width, height)
               : stbi_info_from_memory(file.data, (int)file.size, width, height, NULL);
}

bool picture_measure(struct bytes file, int *width, int *height, struct problem *problem) {
    if (!read_size(file, width, height) || *width < 1 || *height < 1) {
        return problem_set(problem, "the image is damaged, vast, or not a PNG, JPEG, GIF or BMP");
    }
    if (*width > PICTURE_MAX_SIDE || *height > PICTURE_MAX_SIDE) {
        return problem_set(problem, "the image is %d x %d, and the limit is %d pixels a side",
                           *width, *height, PICTURE_MAX_SIDE);
    }
    return *width * *height <= PICTURE_MAX_PIXELS ||
           problem_set(problem, "the image is %d x %d, and the limit is %d pixels in all", *width,
                       *height, PICTURE_MAX_PIXELS);
}

/* The decoders may write in `copy`, and in the zeroes that follow it. */
static bool decode_copy(struct bytes copy, struct picture *picture, struct problem *problem) {
    if (picture_is_png(copy)) {
        return decode_png(copy, picture, problem);
    }
    if (starts_with(copy, "BM")) {
        return decode_bmp(copy, picture, problem);
    }
    if (starts_with(copy, "GIF")) {
        return decode_gif(copy, picture, problem);
    }
    if (starts_with(copy, "P")) {
        return decode_pnm(copy, picture, problem);
    }
    return decode_jpeg(copy, picture, problem); /* nothing else can have been measured */
}

bool picture_decode(struct bytes file, struct picture *picture, struct problem *problem) {
    *picture = (struct picture){0};
    if (!picture_measure(file, &picture->width, &picture->height, problem)) {
        return false;
    }
    const struct bytes copy = {calloc(file.size + SPARE_BYTES, 1), file.size};
    if (!copy.data) {
        return problem_set(problem, "out of memory");
    }
    memcpy(copy.data, file.data, file.size);
    const bool decoded = decode_copy(copy, picture, problem);
    free(copy.data);
    return decoded;
}

/* stb calls this once, with the whole file. */
static void keep_png(void *user, void *data, int size) {
    struct bytes *png = user;
    png->data = malloc((size_t)size);
    if (png->data) {
        png->size = (size_t)size;
        memcpy(png->data, data, png->size);
    }
}

bool picture_encode_png(struct picture picture, struct bytes *png, struct problem *problem) {
    *png = (struct bytes){0};
    /* stb counts in ints: a row's bytes, and a score of up to 128 for each of them. */
    const int64_t row_bytes = (int64_t)picture.width * PICTURE_PIXEL_BYTES + 1;
    if (picture.width < 1 || picture.height < 1 || row_bytes > INT_MAX / 128 ||
        row_bytes * picture.height > INT_MAX / 4 * 3) {
        return problem_set(problem, "a PNG can't be made of %d x %d pixels", picture.width,
                           picture.height);
    }
    stbi_write_png_to_func(keep_png, png, picture.width, picture.height, PICTURE_PIXEL_BYTES,
                           picture.rgba, 0);
    return png->data || problem_set(problem, "out of memory");
}
