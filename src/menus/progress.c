#include "progress.h"

#include <SDL.h>
#include <string.h>

#include "options.h"
#include "store_file.h"

static const double HIGHEST_COUNT = 999999;

static int count_of(const struct store *saved, const char *key) {
    const struct stored value = store_get(saved, key);
    return value.type == STORED_NUMBER ? (int)SDL_clamp(value.number, 0, HIGHEST_COUNT) : 0;
}

/* Where it is, or else the place for it. */
static int place_of(const struct progress *progress, const char *name) {
    int place = 0;
    while (place < progress->known_count && strcmp(progress->known[place].name, name) != 0) {
        place++;
    }
    return place;
}

/* For a key that is the prefix and a name, and otherwise NULL. Each key adds at most one, so there
 * is always room. */
static struct acquaintance *named_by(struct progress *progress, const char *key,
                                     const char *prefix) {
    if (strncmp(key, prefix, strlen(prefix)) != 0) {
        return NULL;
    }
    const char *name = key + strlen(prefix);
    const int place = place_of(progress, name);
    progress->known_count += place == progress->known_count;
    SDL_strlcpy(progress->known[place].name, name, sizeof progress->known[place].name);
    return &progress->known[place];
}

static void read_value(struct progress *progress, const char *key, struct stored value) {
    if (value.type != STORED_TEXT && value.number == 0) {
        return;
    }
    struct acquaintance *met = named_by(progress, key, "met.");
    struct acquaintance *locked = named_by(progress, key, "locked.");
    if (met) {
        met->is_met = true;
    }
    if (locked) {
        locked->is_locked = true;
        SDL_utf8strlcpy(locked->deed, value.type == STORED_TEXT ? value.text : "",
                        sizeof locked->deed);
    }
}

bool progress_load(struct progress *progress, struct problem *problem) {
    struct store saved = {0};
    const bool is_read = store_file_read(MOD_SAVES_FOLDER, RUN_MODE, &saved, problem);
    memset(progress, 0, sizeof *progress);
    progress->runs = count_of(&saved, "runs");
    progress->wins = count_of(&saved, "wins");
    progress->best_rooms = count_of(&saved, "best-rooms");
    progress->has_run = store_get(&saved, "run.version").type != STORED_NOTHING;
    for (size_t i = 0; i < saved.entries.count; i++) {
        const char *key = saved.entries.items[i].key;
        read_value(progress, key, store_get(&saved, key));
    }
    store_free(&saved);
    return is_read;
}

struct acquaintance progress_of(const struct progress *progress, const char *name) {
    const int place = place_of(progress, name);
    return place < progress->known_count ? progress->known[place] : (struct acquaintance){0};
}
