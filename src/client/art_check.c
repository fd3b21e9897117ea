#include "art_check.h"

#include "art.h"
#include "files.h"
#include "mixer.h"
#include "mod_art.h"

enum {
    MOST_MEGABYTES = 512,
    SPRITE_COPIES = 3, /* the strip, and its list of dots, which are twice the size of pixels */
    SOUND_COPIES = 1 + OTHER_PITCHES
};

/* Its name is about to be part of a path, so it mustn't lead out of the folder. */
static enum art_verdict check_own(const struct art_budget *budget, const char *name,
                                  enum art_type type) {
    char path[PATH_BYTES];
    struct problem too_long;
    const bool is_there = files_is_plain_name(name) &&
                          files_path(path, &too_long, "%s/%s/%s.%s", budget->assets,
                                     type == ART_SPRITE ? "sprites" : "sounds", name,
                                     type == ART_SPRITE ? "png" : "wav") &&
                          platform_exists(path);
    return is_there ? ART_GOOD : ART_MISSING;
}

static enum art_verdict check(const char *name, const struct art_entry *entry, void *user,
                              struct problem *problem) {
    struct art_budget *budget = user;
    size_t cost = 0;
    if (!entry->bytes.data) {
        return check_own(budget, name, entry->type);
    }
    if (!(entry->type == ART_SPRITE ? art_check_sprite : art_check_sound)(name, entry->bytes, &cost,
                                                                          problem)) {
        return ART_BAD;
    }
    const bool turns = entry->turns && cost <= MOST_TURNING_PIXELS * sizeof(uint32_t);
    const int sprite_copies = SPRITE_COPIES + (turns ? 2 * SHEET_DIRECTIONS : 0);
    budget->spent += cost * (size_t)(entry->type == ART_SOUND ? SOUND_COPIES : sprite_copies);
    if (budget->spent > (size_t)MOST_MEGABYTES << 20) {
        problem_set(problem, "the mods' art would take over %d MB of memory", MOST_MEGABYTES);
        return ART_BAD;
    }
    return ART_GOOD;
}

struct art_check art_check_of(struct art_budget *budget) {
    return (struct art_check){check, budget};
}
