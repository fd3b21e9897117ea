#include "art_check.h"

#include <stdlib.h>

#include "mod_art.h"
#include "picture.h"
#include "sheet.h"
#include "sound_file.h"
#include "sprite_file.h"

enum {
    MOST_MEGABYTES = 512,
    SPRITE_COPIES = 3 /* the strip, and its list of dots, which are twice the size of pixels */
};

static bool check_sprite(const struct art_entry *entry, size_t *cost, struct problem *problem) {
    struct sprite_shape shape;
    if (!sprite_check(entry->bytes, &entry->frames, &shape, problem)) {
        return false;
    }
    size_t pixels = (size_t)(shape.count * shape.width) * (size_t)shape.height * SPRITE_COPIES;
    if (entry->turns && sprite_turning_pixels(shape) <= MOST_TURNING_PIXELS) {
        pixels += sprite_turning_pixels(shape) * 2 * SHEET_DIRECTIONS;
    }
    *cost = pixels * PICTURE_PIXEL_BYTES;
    return true;
}

static bool check_recording(const struct art_entry *entry, size_t *cost, struct problem *problem) {
    struct recording recording;
    const bool is_music = entry->type == ART_MUSIC;
    const bool fit =
        (is_music ? music_file_read : sound_file_read)(entry->bytes, &recording, problem);
    if (fit) {
        *cost = is_music ? recording.file.size : art_sound_cost(recording.seconds);
    }
    free(recording.file.data);
    return fit;
}

static enum art_verdict check(const char *name, const struct art_entry *entry, void *user,
                              struct problem *problem) {
    struct art_budget *budget = user;
    struct problem cause;
    size_t cost = 0;
    if (!entry->bytes.data) {
        return art_is_the_games(budget->assets, entry->type, name) ? ART_GOOD : ART_MISSING;
    }
    if (!(entry->type == ART_SPRITE ? check_sprite : check_recording)(entry, &cost, &cause)) {
        problem_set(problem, "%s: %s", name, cause.text);
        return ART_BAD;
    }
    budget->spent += cost;
    if (budget->spent > (size_t)MOST_MEGABYTES << 20) {
        problem_set(problem, "the mods' art would take over %d MB of memory", MOST_MEGABYTES);
        return ART_BAD;
    }
    return ART_GOOD;
}

struct art_check art_check_of(struct art_budget *budget) {
    return (struct art_check){check, budget};
}
