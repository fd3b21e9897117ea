/* Counts, cuts and draws any text. After a zero byte comes a file, which takes Unifont's place for
 * the same text. */
#include <string.h>

#include "fuzz.h"
#include "home.h"
#include "text.h"
#include "unifont.h"

static struct font font;

static void try_text(const struct font *with, const char *text) {
    const struct problem problem = problem_of("a copy was cut inside a character");
    char start[16];
    unicode_copy(start, sizeof start, text);
    insist(unicode_count(start) + unicode_count(text + strlen(start)) == unicode_count(text),
           &problem);

    const struct image canvas = image_create(64, font_line_height(with, text));
    font_write(canvas, with, (struct point){32, 0}, (struct pen){.align = ALIGN_CENTRE}, text);
    free(canvas.pixels);
}

static void try_file(const char *text, const uint8_t *data, size_t size) {
    home_write("fonts/unifont.otf", data, size);
    const struct font other = {font.letters, unifont_create(home_path("").text)};
    insist(other.fallback, NULL);
    try_text(&other, text);
    unifont_free(other.fallback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct problem problem;
    insist(font.letters || font_load(&font, ASSETS, &problem), &problem);
    const uint8_t *zero = memchr(data, 0, size);
    const size_t length = zero ? (size_t)(zero - data) : size;
    struct line text = {""};
    memcpy(text.text, data, length < sizeof text.text ? length : sizeof text.text - 1);
    try_text(&font, text.text);
    if (zero) {
        try_file(text.text, zero + 1, size - length - 1);
    }
    return 0;
}
