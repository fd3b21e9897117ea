#include "sight.h"

#include <stdlib.h>

#include "font.h"
#include "testing.h"

enum {
    SHAKE_PIXELS = 10,
    FEWEST_PIXELS = 60, /* a frame with fewer could be matched by chance */
    HIDDEN_PERCENT = 10
};

static bool same_colour(uint32_t one, uint32_t other) {
    return ((one ^ other) & 0xFFFFFFU) == 0;
}

/* The ink must be all of one colour, and nothing between it of that colour. */
static bool has_shape(struct image patch, struct image shape) {
    int first_ink = 0;
    while (!shape.pixels[first_ink]) {
        first_ink++;
    }
    for (int y = 0; y < shape.height; y++) {
        for (int x = 0; x < shape.width; x++) {
            const bool ink = image_row(shape, y)[x] != 0;
            if (same_colour(image_row(patch, y)[x], patch.pixels[first_ink]) != ink) {
                return false;
            }
        }
    }
    return true;
}

static struct image written(const char *text) {
    struct font font = {0};
    struct problem problem;
    assert_true(font_load(&font, ASSETS, &problem));
    const struct image page = image_create(font_width(&font, text), FONT_HEIGHT);
    font_write(page, &font, (struct point){0, 0}, (struct pen){.colour = WHITE, .bare = true},
               text);
    font_free(&font);
    return page;
}

bool shows_text(struct image screen, const char *text) {
    const struct image page = written(text);
    const struct image shape = image_part(page, image_inked_area(page));
    bool found = false;
    for (int y = 0; !found && y + shape.height <= screen.height; y++) {
        for (int x = 0; !found && x + shape.width <= screen.width; x++) {
            found = has_shape(image_part(screen, (struct rect){x, y, shape.width, shape.height}),
                              shape);
        }
    }
    free(page.pixels);
    return found;
}

static int count_opaque(struct image frame) {
    int count = 0;
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            count += image_row(frame, y)[x] >> 24 == 255;
        }
    }
    return count;
}

static bool has_pixels(struct image patch, struct image frame, int misses_allowed) {
    for (int y = 0; y < frame.height && misses_allowed >= 0; y++) {
        for (int x = 0; x < frame.width; x++) {
            const uint32_t pixel = image_row(frame, y)[x];
            misses_allowed -= pixel >> 24 == 255 && !same_colour(pixel, image_row(patch, y)[x]);
        }
    }
    return misses_allowed >= 0;
}

static bool shows_frame(struct image screen, struct image frame, struct point middle) {
    const int opaque = count_opaque(frame);
    const struct rect ink = image_inked_area(frame);
    const struct point corner = {middle.x - frame.width / 2 + ink.x,
                                 middle.y - frame.height / 2 + ink.y};
    for (int y = -SHAKE_PIXELS; y <= SHAKE_PIXELS && opaque >= FEWEST_PIXELS; y++) {
        for (int x = -SHAKE_PIXELS; x <= SHAKE_PIXELS; x++) {
            const struct image patch = image_part(
                screen, (struct rect){corner.x + x, corner.y + y, ink.width, ink.height});
            if (patch.width == ink.width && patch.height == ink.height &&
                has_pixels(patch, image_part(frame, ink), opaque * HIDDEN_PERCENT / 100)) {
                return true;
            }
        }
    }
    return false;
}

int frame_shown(struct image screen, struct image strip, struct point middle) {
    const int side = strip.height;
    for (int i = 0; i < strip.width / side; i++) {
        if (shows_frame(screen, image_part(strip, (struct rect){i * side, 0, side, side}),
                        middle)) {
            return i;
        }
    }
    return -1;
}
