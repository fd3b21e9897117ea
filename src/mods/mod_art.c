#include "mod_art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aseprite.h"
#include "host.h"
#include "picture.h"
#include "sound_file.h"
#include "sprite_file.h"

enum {
    MAX_JSON_MEGABYTES = 1,
    MAX_TOTAL_MEGABYTES = 16,     /* for one mod's sprites and sounds, and again for its music */
    BYTES_PER_SECOND = 44100 * 4, /* as the mixer plays it */
    TAG_MARK = ':'                /* as in "knight:walk" */
};

const struct medium *art_medium(enum art_type type) {
    static const struct medium MEDIA[] = {
        [ART_SPRITE] = {"sprite", "sprites", {".png"}, 4},
        [ART_SOUND] = {"sound", "sounds", {".wav", ".ogg"}, 4},
        [ART_MUSIC] = {"music", "music", {".ogg", ".wav"}, 8},
    };
    return &MEDIA[type];
}

size_t art_sound_cost(double seconds) {
    return (size_t)(seconds * BYTES_PER_SECOND);
}

/* ---- Checking a file, and saying what it is ---- */

static void describe_sprite(struct sprite_shape shape, const struct sprite_frames *frames,
                            struct problem *description) {
    if (shape.count == 1) {
        problem_set(description, "one picture of %d x %d", shape.width, shape.height);
    } else {
        problem_set(description, "%s%d frames of %d x %d", frames->count ? "" : "a strip of ",
                    shape.count, shape.width, shape.height);
    }
    int milliseconds = 0;
    for (int i = 0; i < frames->count; i++) {
        milliseconds += frames->milliseconds[i];
    }
    if (milliseconds > 0) {
        problem_append(description, ", lasting %d ms%s", milliseconds,
                       frames->holds ? " and then holding the last" : "");
    }
    if (sprite_turning_pixels(shape) > MOST_TURNING_PIXELS) {
        problem_append(description, ", too big to turn");
    }
}

/* Gives the memory that it takes once loaded. A sound's bytes are swapped for a clean copy. */
static bool prepare(struct art_entry *entry, size_t *cost, struct problem *description,
                    struct problem *problem) {
    if (entry->type == ART_SPRITE) {
        struct sprite_shape shape;
        if (!sprite_check(entry->bytes, &entry->frames, &shape, problem)) {
            return false;
        }
        describe_sprite(shape, &entry->frames, description);
        *cost = entry->bytes.size +
                (size_t)(shape.count * shape.width) * (size_t)shape.height * PICTURE_PIXEL_BYTES;
        return true;
    }
    struct recording recording;
    const bool is_music = entry->type == ART_MUSIC;
    const bool read =
        (is_music ? music_file_read : sound_file_read)(entry->bytes, &recording, problem);
    if (read) {
        problem_set(description, "%.2f seconds", recording.seconds);
        *cost =
            is_music ? recording.file.size : entry->bytes.size + art_sound_cost(recording.seconds);
    }
    free(entry->bytes.data);
    entry->bytes = recording.file;
    return read;
}

/* ---- The game's own ---- */

static bool find_the_games(const char *assets, enum art_type type, const char *name,
                           char path[PATH_BYTES]) {
    const struct medium *medium = art_medium(type);
    struct problem too_long;
    return files_is_plain_name(name) &&
           files_path(path, &too_long, "%s/%s/%s%s", assets, medium->folder, name,
                      medium->endings[0]) &&
           platform_exists(path);
}

bool art_is_the_games(const char *assets, enum art_type type, const char *name) {
    char path[PATH_BYTES];
    return find_the_games(assets, type, name, path);
}

bool art_describe_the_games(const char *assets, enum art_type type, const char *name,
                            struct problem *description) {
    char path[PATH_BYTES];
    struct art_entry entry = {.type = type};
    struct problem cause;
    size_t cost = 0;
    if (!find_the_games(assets, type, name, path)) {
        return problem_set(description, "the game has no \"%s\"", name);
    }
    if (host_is_fetching(path)) { /* the view will find it once it has come */
        problem_set(description, "still being downloaded");
        return true;
    }
    const bool fit = files_read(path, &entry.bytes, description) &&
                     (prepare(&entry, &cost, description, &cause) ||
                      problem_set(description, "%s: %s", path, cause.text));
    free(entry.bytes.data);
    return fit;
}

/* ---- The mod's own ---- */

/* Leaves `file` empty unless the mod has it. */
static bool find_file(const struct art_finder *art, const char *folder, const char *name,
                      const char *ending, struct file_name *file) {
    const bool found = ending &&
                       snprintf(file->text, sizeof file->text, "%s/%s%s", folder, name, ending) <
                           (int)sizeof file->text &&
                       mod_files_has(art->files, file->text);
    if (!found) {
        file->text[0] = '\0';
    }
    return found;
}

static bool find_own(struct art_finder *art, const struct medium *medium, const char *name) {
    return find_file(art, medium->folder, name, medium->endings[0], &art->file) ||
           find_file(art, medium->folder, name, medium->endings[1], &art->file);
}

static bool blame(const struct art_finder *art, const struct file_name *file,
                  const struct problem *cause, struct problem *problem) {
    char shown[PATH_BYTES];
    mod_files_show(art->files, file->text, shown);
    return problem_set(problem, "%s: %s", shown, cause->text);
}

/* Cuts the entry's picture, if there is JSON beside it. */
static bool apply_json(struct art_finder *art, const char *name, const char *tag,
                       struct art_entry *entry, struct problem *tags, struct problem *problem) {
    struct problem cause;
    if (!find_file(art, art_medium(ART_SPRITE)->folder, name, ".json", &art->json)) {
        problem_set(&cause, "the tag \"%s\" needs Aseprite's %s.json beside it", tag ? tag : "",
                    name);
        return !tag || blame(art, &art->file, &cause, problem);
    }
    int width = 0;
    int height = 0;
    if (!sprite_measure(entry->bytes, SPRITE_MAX_SIDE, &width, &height, &cause)) {
        return blame(art, &art->file, &cause, problem);
    }
    struct bytes json = {0};
    struct cut_sheet cut = {0};
    const bool made =
        mod_files_read(art->files, art->json.text, MAX_JSON_MEGABYTES, &json, problem) &&
        (aseprite_cut(json, entry->bytes, tag, &cut, &cause) ||
         blame(art, &art->json, &cause, problem));
    free(json.data);
    if (cut.png.data) {
        free(entry->bytes.data);
        entry->bytes = cut.png;
    }
    if (cut.frames.count == 0) {
        art->json.text[0] = '\0';
    }
    entry->frames = cut.frames;
    *tags = cut.tags;
    return made;
}

static bool read_own(struct art_finder *art, const char *name, const char *tag,
                     struct art_entry *entry, struct problem *problem) {
    struct problem tags = {0};
    struct problem cause;
    size_t cost = 0;
    if (!mod_files_read(art->files, art->file.text, art_medium(entry->type)->megabytes,
                        &entry->bytes, problem) ||
        (entry->type == ART_SPRITE && !apply_json(art, name, tag, entry, &tags, problem))) {
        return false;
    }
    if (!prepare(entry, &cost, &art->description, &cause)) {
        return blame(art, &art->file, &cause, problem);
    }
    if (!tag && tags.text[0]) {
        problem_append(&art->description, "; \"%s%cTAG\" plays one of%s", name, TAG_MARK,
                       tags.text);
    }
    size_t *total = entry->type == ART_MUSIC ? &art->music_cost : &art->cost;
    *total += cost;
    problem_set(&cause, "a mod's %s can take at most %d MB of memory in all",
                entry->type == ART_MUSIC ? "music" : "art", MAX_TOTAL_MEGABYTES);
    return *total <= (size_t)MAX_TOTAL_MEGABYTES << 20 || blame(art, &art->file, &cause, problem);
}

static void offer_own_names(const struct art_finder *art, const struct medium *medium,
                            struct suggestion *suggestion) {
    struct listing listing = {0};
    struct problem unlisted;
    (void)mod_files_list(art->files, medium->folder, &listing, &unlisted);
    for (size_t i = 0; i < listing.names.count; i++) {
        char *name = listing.names.items[i].text + strlen(medium->folder) + 1;
        char *ending = strrchr(name, '.');
        if (text_is(ending, medium->endings[0]) ||
            (medium->endings[1] && text_is(ending, medium->endings[1]))) {
            *ending = '\0';
            suggest_offer(suggestion, name);
        }
    }
    free(listing.names.items);
}

static bool report_missing(const struct art_finder *art, const struct medium *medium,
                           const char *name, struct problem *problem) {
    struct suggestion suggestion = suggest_for(name);
    char folder[PATH_BYTES];
    offer_own_names(art, medium, &suggestion);
    if (files_path(folder, problem, "%s/%s", art->assets, medium->folder)) {
        files_offer_names(folder, medium->endings[0], &suggestion);
    }
    problem_set(problem, "unknown %s \"%s\": neither the mod nor the game has %s/%s%s",
                medium->noun, name, medium->folder, name, medium->endings[0]);
    if (medium->endings[1]) {
        problem_append(problem, " or %s", medium->endings[1]);
    }
    return suggest_append(&suggestion, problem);
}

bool art_finder_find(struct art_finder *art, const char *name, struct art_entry *entry,
                     struct problem *problem) {
    const struct medium *medium = art_medium(entry->type);
    art->json.text[0] = '\0';
    if (!files_is_plain_name(name)) {
        return problem_set(problem, "\"%s\" is a path; a %s is named as its file in %s/ is", name,
                           medium->noun, medium->folder);
    }
    /* A file may have the mark in its name, so the whole name is tried first. */
    bool is_own = find_own(art, medium, name);
    const char *mark = !is_own && entry->type == ART_SPRITE ? strchr(name, TAG_MARK) : NULL;
    struct problem stem;
    problem_set(&stem, "%.*s", (int)(mark ? (size_t)(mark - name) : strlen(name)), name);
    is_own = is_own || (mark && find_own(art, medium, stem.text));

    if (!is_own && art_is_the_games(art->assets, entry->type, stem.text)) {
        return mark ? problem_set(problem, "the game's sprite \"%s\" has no tags", stem.text)
                    : art_describe_the_games(art->assets, entry->type, name, problem);
    }
    if (!is_own) {
        return report_missing(art, medium, stem.text, problem);
    }
    if (!read_own(art, stem.text, mark ? mark + 1 : NULL, entry, problem)) {
        free(entry->bytes.data);
        entry->bytes = (struct bytes){0};
        return false;
    }
    return true;
}
