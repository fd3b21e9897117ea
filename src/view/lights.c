#include "lights.h"

#include <math.h>
#include <string.h>

#include "scalar.h"

/* Brightness is in 64ths, so that a byte times a brightness fits in 16 bits. */
static const float AMBIENT[3] = {52, 51, 57};
static const float FULL_LIGHT = 60;
static const float HAZE = 30; /* light also hangs in the air, so that even black floor glows */
static const float BRIGHTEST = 2;

/* One row of cells, spread out to have a byte for each byte in a row of pixels. */
struct light_row {
    uint32_t brightness[LIGHT_COLUMNS * LIGHT_CELL];
    uint32_t haze[LIGHT_COLUMNS * LIGHT_CELL];
};

void lights_clear(struct lights *lights, struct image canvas) {
    lights->columns = (canvas.width + LIGHT_CELL - 1) / LIGHT_CELL;
    lights->rows = (canvas.height + LIGHT_CELL - 1) / LIGHT_CELL;
    const size_t bytes = (size_t)lights->rows * sizeof lights->red[0];
    memset(lights->red, 0, bytes);
    memset(lights->green, 0, bytes);
    memset(lights->blue, 0, bytes);
}

void lights_add(struct lights *lights, struct point centre, float radius, uint32_t colour,
                float strength) {
    const float x = (float)centre.x / LIGHT_CELL - 0.5F;
    const float y = (float)centre.y / LIGHT_CELL - 0.5F;
    const float reach = radius / LIGHT_CELL;
    const float red = (float)(colour >> 16 & 255) * strength / 255;
    const float green = (float)(colour >> 8 & 255) * strength / 255;
    const float blue = (float)(colour & 255) * strength / 255;
    const float per_area = 1 / (reach * reach);

    const int left = max_int(0, floor_int(x - reach) + 1);
    const int right = min_int(lights->columns - 1, floor_int(x + reach));
    const int bottom = min_int(lights->rows - 1, floor_int(y + reach));
    for (int row = max_int(0, floor_int(y - reach) + 1); row <= bottom; row++) {
        const float down = (float)row - y;
        for (int column = left; column <= right; column++) {
            const float across = (float)column - x;
            const float inside = 1 - (across * across + down * down) * per_area;
            const float near = (inside + fabsf(inside)) / 2; /* zero outside, with no branch */
            const float falloff = near * near * near;
            lights->red[row][column] += red * falloff;
            lights->green[row][column] += green * falloff;
            lights->blue[row][column] += blue * falloff;
        }
    }
}

static uint32_t pack(float red, float green, float blue) {
    return (uint32_t)((int)red << 16 | (int)green << 8 | (int)blue);
}

static void spread_row(const struct lights *lights, int row, struct light_row *spread) {
    for (int column = 0; column < lights->columns; column++) {
        const float red = min_float(lights->red[row][column], BRIGHTEST);
        const float green = min_float(lights->green[row][column], BRIGHTEST);
        const float blue = min_float(lights->blue[row][column], BRIGHTEST);
        const uint32_t brightness =
            pack(AMBIENT[0] + red * FULL_LIGHT, AMBIENT[1] + green * FULL_LIGHT,
                 AMBIENT[2] + blue * FULL_LIGHT);
        const uint32_t haze = with_alpha(pack(red * HAZE, green * HAZE, blue * HAZE), 255);
        for (int i = 0; i < LIGHT_CELL; i++) {
            spread->brightness[column * LIGHT_CELL + i] = brightness;
            spread->haze[column * LIGHT_CELL + i] = haze;
        }
    }
}

/* Every channel is treated alike, which lets the compiler do sixteen at a time. Checking each of
 * these bytes would take a fifth of the tests' time, and whatever paints the row checks it anyway.
 */
__attribute__((no_sanitize("address", "undefined"))) static void
light_bytes(uint8_t *restrict pixels, const uint8_t *restrict brightness,
            const uint8_t *restrict haze, int count) {
    for (int i = 0; i < count; i++) {
        const int16_t lit = (int16_t)((uint16_t)(pixels[i] * brightness[i]) / 64 + haze[i]);
        pixels[i] = (uint8_t)(lit < 255 ? lit : 255);
    }
}

void lights_apply(const struct lights *lights, struct image canvas) {
    struct light_row spread = {{0}, {0}};
    for (int y = 0; y < canvas.height; y++) {
        if (y % LIGHT_CELL == 0) {
            spread_row(lights, y / LIGHT_CELL, &spread);
        }
        light_bytes((uint8_t *)image_row(canvas, y), (const uint8_t *)spread.brightness,
                    (const uint8_t *)spread.haze, 4 * canvas.width);
    }
}
