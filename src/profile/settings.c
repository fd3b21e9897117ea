#include "settings.h"

#include <stdio.h>
#include <string.h>

#include "fields.h"
#include "files.h"
#include "ini_edit.h"
#include "saving.h"
#include "settings_reader.h"
#include "utf8.h"

const char *const COLOUR_NAMES[COLOUR_CHOICES] = {"blue",   "red",  "green", "yellow",
                                                  "purple", "pink", "teal",  "orange"};

/* A new file starts as this. The values are filled in, and the keys that aren't here are added. */
static const char FRESH_FILE[] =
    "# Rocketmancer's settings. Change them here or in the game, which keeps your comments.\n"
    "# Delete a line, or the whole file, to go back to the default.\n"
    "version = 1\n"
    "\n[player]\n"
    "# Up to 12 characters. Put it in \"quotes\" if it has a ; or a #.\n"
    "name = \n"
    "# blue, red, green, yellow, purple, pink, teal or orange\n"
    "colour = \n"
    "\n[sound]\n"
    "# Volumes, from 0 to 100.\n"
    "master = \n"
    "\n[display]\n"
    "# yes or no\n"
    "fullscreen = \n"
    "# How much the screen shakes and flashes, from 0 (not at all) to 100.\n"
    "shake = \n"
    "\n[keyboard]\n"
    "# One or two controls for each action, or none. A key is named after what a US keyboard has\n"
    "# in its place: E, 1, Space, Left Shift, Keypad 5, Comma. The mouse has Left Mouse,\n"
    "# Middle Mouse, Right Mouse, Mouse 4 and Mouse 5. Escape and F1 to F11 can't be used.\n"
    "up = \n"
    "\n[pad]\n"
    "# yes or no\n"
    "rumble = \n"
    "# A, B, X, Y, Back, D-pad Up (Down, Left, Right), and Left or Right Shoulder, Trigger or\n"
    "# Stick (pressed in). The sticks always move and aim.\n"
    "up = \n";

struct settings settings_default(void) {
    return (struct settings){
        .name = DEFAULT_NAME,
        .volumes = {[VOLUME_MASTER] = 100, [VOLUME_MUSIC] = 60, [VOLUME_EFFECTS] = 100},
        .shake = 100,
        .flashes = 100,
        .rumble = true,
        .bindings = bindings_default(),
    };
}

static bool choose_path(const char *chosen, char path[PATH_BYTES], struct problem *problem) {
    if (chosen) {
        return *chosen ? files_path(path, problem, "%s", chosen)
                       : problem_set(problem, "the settings file's name is empty");
    }
    return files_players_settings(path, problem);
}

static bool read_text(const char *path, struct ini_text *text, struct problem *problem) {
    text->bytes[0] = '\0';
    return platform_is_missing(path) ||
           (ini_text_read(text, path, problem) && settings_check_version(text, path, problem));
}

void settings_load(struct settings_file *file, const char *path, struct settings *settings,
                   warning_fn *warn, void *user) {
    *file = (struct settings_file){.saved = settings_default()};
    struct ini_text text;
    struct problem problem;
    if (choose_path(path, file->path, &problem) && read_text(file->path, &text, &problem)) {
        file->saved = settings_from_text(&text, file->path, warn, user);
    } else {
        problem_append(&problem, " (using the default settings, and saving none)");
        warn(problem.text, user);
        file->path[0] = '\0';
    }
    *settings = file->saved;
}

static bool set_field(struct ini_text *text, struct field field, const struct settings *settings) {
    return ini_edit_set(text, field.section, field.key, field_format(field, settings).text);
}

/* Gives `to` the value that `from` has, unless it is one that we would refuse to load. */
static bool copy_field(struct field field, const struct settings *from, struct settings *to) {
    const struct field_text value = field_format(field, from);
    const size_t length = strlen(value.text);
    struct problem unused;
    return utf8_text_length(value.text, length) == length &&
           field_parse(field, value.text, to, &unused);
}

static bool write_fresh(struct ini_text *text, const struct settings *settings) {
    snprintf(text->bytes, sizeof text->bytes, "%s", FRESH_FILE);
    bool fits = true;
    for (int i = 0; i < FIELD_COUNT; i++) {
        fits = fits && set_field(text, field_at(i), settings);
    }
    return fits;
}

/* Makes the changes from `before` to `after` in a text that may have been edited meanwhile. */
static bool write_changes(struct ini_text *text, const struct settings *before,
                          const struct settings *after) {
    struct settings wanted = settings_from_text(text, "", NULL, NULL);
    bool fits = true;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const struct field field = field_at(i);
        if (field_differs(field, before, after) && copy_field(field, after, &wanted)) {
            fits = fits && set_field(text, field, &wanted);
        }
    }
    /* Where two lines claim one control, changing the winner hands it to the loser. So read the
     * text back, and put right any line that now gives something else. */
    bool settled = false;
    for (int pass = 0; pass < FIELD_COUNT && fits && !settled; pass++) {
        const struct settings got = settings_from_text(text, "", NULL, NULL);
        settled = true;
        for (int i = 0; i < FIELD_COUNT; i++) {
            if (field_differs(field_at(i), &got, &wanted)) {
                fits = fits && set_field(text, field_at(i), &wanted);
                settled = false;
            }
        }
    }
    return fits;
}

static bool update_file(const struct settings_file *file, const struct settings *settings,
                        struct problem *problem) {
    struct ini_text text;
    if (!read_text(file->path, &text, problem)) {
        return false;
    }
    if ((!text.bytes[0] && !write_fresh(&text, &file->saved)) ||
        !write_changes(&text, &file->saved, settings)) {
        return problem_set(problem, "%s: the file would be larger than %d kB", file->path,
                           INI_TEXT_KILOBYTES);
    }
    return saving_replace(file->path, text.bytes, strlen(text.bytes), problem);
}

void settings_save(struct settings_file *file, const struct settings *settings, warning_fn *warn,
                   void *user) {
    struct settings valid = file->saved;
    bool changed = false;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const struct field field = field_at(i);
        changed |=
            field_differs(field, &file->saved, settings) && copy_field(field, settings, &valid);
    }
    if (!changed || !file->path[0]) {
        return;
    }
    int lock = 0;
    struct problem problem;
    const bool saved =
        saving_begin(file->path, &lock, &problem) && update_file(file, &valid, &problem);
    saving_end(lock);
    if (saved) {
        file->saved = valid;
    } else if (!file->warned) {
        file->warned = true;
        problem_append(&problem, " (the settings aren't saved)");
        warn(problem.text, user);
    }
}

void settings_close(struct settings_file *file) {
    file->path[0] = '\0';
}
