#include "settings.h"

#include <stdio.h>
#include <string.h>

#include "array.h"
#include "bindings.h"
#include "files.h"
#include "ini.h"
#include "problem.h"
#include "text.h"
#include "unicode.h"

enum {
    SETTINGS_VERSION = 1,
    MAX_WARNINGS = 20 /* so that opening the wrong file doesn't bury the screen */
};

const char *const COLOUR_NAMES[COLOUR_CHOICES] = {"blue",   "red",  "green", "yellow",
                                                  "purple", "pink", "teal",  "orange"};

/* ---- The fields, and their values as text ---- */

#define AT(member) .offset = offsetof(struct settings, member)

static const struct field PLAIN[] = {
    {"player", "name", FIELD_NAME, AT(name)},
    {"player", "colour", FIELD_COLOUR, AT(colour)},
    {"player", "wizard", FIELD_WIZARD, AT(wizards[0])},
    {"player", "wizard2", FIELD_WIZARD, AT(wizards[1])},
    {"player", "wizard3", FIELD_WIZARD, AT(wizards[2])},
    {"player", "wizard4", FIELD_WIZARD, AT(wizards[3])},
    {"sound", "master", FIELD_PER_CENT, AT(volumes[VOLUME_MASTER])},
    {"sound", "music", FIELD_PER_CENT, AT(volumes[VOLUME_MUSIC])},
    {"sound", "effects", FIELD_PER_CENT, AT(volumes[VOLUME_EFFECTS])},
    {"display", "fullscreen", FIELD_SWITCH, AT(fullscreen)},
    {"display", "shake", FIELD_PER_CENT, AT(shake)},
    {"display", "flashes", FIELD_PER_CENT, AT(flashes)},
    {"pad", "rumble", FIELD_SWITCH, AT(rumble)},
};
_Static_assert(COUNT_OF(PLAIN) == PLAIN_FIELDS, "PLAIN_FIELDS must count the rows");

struct field field_at(int index) {
    if (index < PLAIN_FIELDS) {
        return PLAIN[index];
    }
    const enum device_type device = (enum device_type)((index - PLAIN_FIELDS) / ACTION_COUNT);
    const enum action action = (enum action)((index - PLAIN_FIELDS) % ACTION_COUNT);
    return (struct field){device == DEVICE_GAMEPAD ? "pad" : "keyboard", ACTION_NAMES[action],
                          FIELD_CONTROLS, .device = device, .action = action};
}

static int field_index_of(enum device_type device, enum action action) {
    return PLAIN_FIELDS + (int)device * ACTION_COUNT + (int)action;
}

static struct field_text format_controls(const struct control slots[CONTROLS_PER_ACTION]) {
    struct field_text value;
    const bool both = slots[1].type != CONTROL_NONE;
    snprintf(value.text, sizeof value.text, "%s%s%s", control_name_of(slots[0]).text,
             both ? ", " : "", both ? control_name_of(slots[1]).text : "");
    return value;
}

struct field_text field_format(struct field field, const struct settings *settings) {
    const void *member = (const char *)settings + field.offset;
    struct field_text value = {""};
    switch (field.type) {
    case FIELD_NAME:
    case FIELD_WIZARD:
        snprintf(value.text, sizeof value.text, "%s", (const char *)member);
        break;
    case FIELD_COLOUR:
        snprintf(value.text, sizeof value.text, "%s", COLOUR_NAMES[*(const int *)member]);
        break;
    case FIELD_PER_CENT:
        snprintf(value.text, sizeof value.text, "%d", *(const int *)member);
        break;
    case FIELD_SWITCH:
        snprintf(value.text, sizeof value.text, "%s", *(const bool *)member ? "yes" : "no");
        break;
    case FIELD_CONTROLS:
        return format_controls(settings->bindings.controls[field.device][field.action]);
    }
    return value;
}

bool field_differs(struct field field, const struct settings *a, const struct settings *b) {
    return strcmp(field_format(field, a).text, field_format(field, b).text) != 0;
}

static bool parse_name(const char *value, char name[MAX_PLAYER_NAME], struct problem *problem) {
    if (text_is(value, "") || strpbrk(value, "\t\r\n")) {
        return problem_set(problem, "a name can't be blank, or have a tab in it");
    }
    if (!unicode_fits(value, MAX_NAME_CHARACTERS, MAX_NAME_BYTES)) {
        return problem_set(problem, "\"%s\" is longer than %d characters or %d bytes", value,
                           MAX_NAME_CHARACTERS, MAX_NAME_BYTES);
    }
    snprintf(name, MAX_PLAYER_NAME, "%s", value);
    return true;
}

static bool parse_colour(const char *value, int *colour, struct problem *problem) {
    problem_set(problem, "\"%s\" isn't one of", value);
    for (int i = 0; i < COLOUR_CHOICES; i++) {
        if (text_is(value, COLOUR_NAMES[i])) {
            *colour = i;
            return true;
        }
        problem_append(problem, "%s %s", i > 0 ? "," : "", COLOUR_NAMES[i]);
    }
    return false;
}

bool wizard_name_check(const char *name, struct problem *problem) {
    const size_t length = strlen(name);
    bool is_name = length > 0 && length < TEXT_BYTES;
    for (size_t i = 0; is_name && i < length; i++) {
        is_name = (unsigned char)name[i] >= ' ' && name[i] != '\x7F';
    }
    return (is_name && utf8_text_length(name, length) == length) ||
           problem_set(problem, "a wizard's name is from 1 to %d bytes of text; see list wizards",
                       TEXT_BYTES - 1);
}

static bool parse_wizard(const char *value, char wizard[TEXT_BYTES], struct problem *problem) {
    return wizard_name_check(value, problem) && snprintf(wizard, TEXT_BYTES, "%s", value) > 0;
}

static bool parse_per_cent(const char *value, int *per_cent, struct problem *problem) {
    const size_t length = strlen(value);
    const bool has_sign = length > 0 && value[length - 1] == '%';
    char digits[INI_LINE_BYTES + 1];
    snprintf(digits, sizeof digits, "%.*s", (int)length - has_sign, value);
    uint64_t number = 0;
    if (!text_is(value, "off") && !text_is(value, "none") && !text_to_whole(digits, 100, &number)) {
        return problem_set(problem, "\"%s\" isn't a whole number from 0 to 100", value);
    }
    *per_cent = (int)number;
    return true;
}

static bool parse_switch(const char *value, bool *on, struct problem *problem) {
    static const char *const WORDS[][2] = {
        {"no", "yes"}, {"off", "on"}, {"false", "true"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_is(value, WORDS[i][0]) || text_is(value, WORDS[i][1])) {
            *on = text_is(value, WORDS[i][1]);
            return true;
        }
    }
    return problem_set(problem, "\"%s\" isn't yes or no", value);
}

/* One item of a list, which may have spaces and quotes round it. */
static bool parse_control(const char *item, size_t length, enum device_type device,
                          struct control *control, struct problem *problem) {
    for (; length > 0 && strchr(" \t\"'", item[0]); length--) {
        item++;
    }
    while (length > 0 && strchr(" \t\"'", item[length - 1])) {
        length--;
    }
    char name[INI_LINE_BYTES + 1];
    snprintf(name, sizeof name, "%.*s", (int)length, item);
    if (length == 0) {
        return problem_set(
            problem,
            "a name is missing: write none, or Comma, Semicolon or Apostrophe for those keys");
    }
    return control_from_name(name, device, control, problem) &&
           (!control_is_reserved(*control) ||
            problem_set(problem, "the game keeps %s for itself", name));
}

static bool parse_controls(struct field field, const char *value, struct bindings *bindings,
                           struct problem *problem) {
    struct control slots[CONTROLS_PER_ACTION] = {{CONTROL_NONE, 0}};
    int count = 0;
    do {
        if (count == CONTROLS_PER_ACTION) {
            return problem_set(problem, "an action can have %d controls at most", count);
        }
        const size_t length = strcspn(value, ",");
        if (!parse_control(value, length, field.device, &slots[count++], problem)) {
            return false;
        }
        value += length + (value[length] == ',');
    } while (*value);
    /* Each slot is emptied first, so that there is nothing to give in exchange. */
    for (int slot = CONTROLS_PER_ACTION - 1; slot >= 0; slot--) {
        bindings_assign(bindings, field.device, field.action, slot,
                        (struct control){CONTROL_NONE, 0});
        bindings_assign(bindings, field.device, field.action, slot, slots[slot]);
    }
    return true;
}

/* Changes nothing if it fails. Controls are taken away from any other action that has them. */
static bool field_parse(struct field field, const char *value, struct settings *settings,
                        struct problem *problem) {
    void *member = (char *)settings + field.offset;
    switch (field.type) {
    case FIELD_NAME:
        return parse_name(value, member, problem);
    case FIELD_COLOUR:
        return parse_colour(value, member, problem);
    case FIELD_WIZARD:
        return parse_wizard(value, member, problem);
    case FIELD_PER_CENT:
        return parse_per_cent(value, member, problem);
    case FIELD_SWITCH:
        return parse_switch(value, member, problem);
    case FIELD_CONTROLS:
        return parse_controls(field, value, &settings->bindings, problem);
    }
    return false;
}

/* ---- From the text of a file to the settings ---- */

/* Whatever is wrong or could be taken two ways gets a warning that names its line, and the rest of
 * the file still counts. */
struct reading {
    struct settings settings;
    int set_on[FIELD_COUNT];   /* the line that gave each field its value, or zero */
    int taken_on[FIELD_COUNT]; /* the line that took away one of an action's default controls */
    const char *path;
    warning_fn *warn;
    void *user;
    int warnings;
};

/* Text copied from a web page has no-break spaces. They can't be seen, so a warning that quotes one
 * would baffle. */
static void point_out_no_break_space(struct problem *problem) {
    if (strstr(problem->text, "\xC2\xA0")) {
        problem_append(problem, "; there is a no-break space in it");
    }
}

/* Fails for a version that we don't know, whose keys might mean something else. */
static bool settings_check_version(const struct ini_text *text, const char *path,
                                   struct problem *problem) {
    for (struct ini_entry entry = {0}; ini_text_next(text, &entry);) {
        uint64_t version = 0;
        if (!entry.fault && text_is(entry.key, "version") &&
            !(text_to_whole(entry.value, SETTINGS_VERSION, &version) && version > 0)) {
            problem_set(problem,
                        "%s:%d: the file is version \"%s\", and this game knows only version %d",
                        path, entry.line, entry.value, SETTINGS_VERSION);
            point_out_no_break_space(problem);
            return false;
        }
    }
    return true;
}

static void complain(struct reading *reading, int line, const char *text) {
    reading->warnings++;
    if (reading->warn && reading->warnings <= MAX_WARNINGS + 1) {
        struct problem warning;
        problem_set(&warning, "%s:%d: %s", reading->path, line,
                    reading->warnings <= MAX_WARNINGS ? text
                                                      : "there are more mistakes from here on");
        point_out_no_break_space(&warning);
        reading->warn(warning.text, reading->user);
    }
}

/* The index of the entry's field, or -1 and the best guess at what was meant. */
static int find_field(const struct ini_entry *entry, struct problem *problem) {
    struct suggestion suggestion = suggest_for(entry->key);
    struct suggestion home = suggest_for(entry->section);
    const char *usual_section = NULL;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const struct field field = field_at(i);
        if (text_is(entry->key, field.key)) {
            if (text_is(entry->section, field.section)) {
                return i;
            }
            usual_section = usual_section ? usual_section : field.section;
            suggest_offer(&home, field.section);
        }
        suggest_offer(&suggestion, field.key);
    }
    if (usual_section) {
        problem_set(problem, "\"%s\" is in the wrong section; did you mean it to be under [%s]?",
                    entry->key, home.nearest[0] ? home.nearest : usual_section);
    } else {
        suggest_offer(&suggestion, "version");
        problem_set(problem, "there is no setting called \"%s\"", entry->key);
        suggest_append(&suggestion, problem);
    }
    return -1;
}

/* `next` has taken this line's controls from whichever actions had them. That is fair if they were
 * only defaults, but an earlier line gets its own back. */
static void settle_clashes(struct reading *reading, struct field field, int line,
                           struct settings *next) {
    for (enum action other = 0; other < ACTION_COUNT; other++) {
        const int index = field_index_of(field.device, other);
        for (int slot = 0; other != field.action && slot < CONTROLS_PER_ACTION; slot++) {
            const struct control had =
                reading->settings.bindings.controls[field.device][other][slot];
            if (control_equals(had, next->bindings.controls[field.device][other][slot])) {
                continue;
            }
            if (reading->set_on[index] == 0) {
                reading->taken_on[index] = line;
                continue;
            }
            bindings_assign(&next->bindings, field.device, other, slot, had);
            struct problem clash;
            problem_set(&clash, "%s can't be both %s and %s; line %d keeps it",
                        control_name_of(had).text, ACTION_NAMES[other], field.key,
                        reading->set_on[index]);
            complain(reading, line, clash.text);
        }
    }
}

static void read_entry(struct reading *reading, const struct ini_entry *entry) {
    struct problem problem;
    const int index = find_field(entry, &problem);
    if (index < 0) {
        complain(reading, entry->line, problem.text);
        return;
    }
    const struct field field = field_at(index);
    struct settings next = reading->settings;
    struct problem why;
    if (!field_parse(field, entry->value, &next, &why)) {
        problem_set(&problem, "%s: %s (using %s)", field.key, why.text,
                    field_format(field, &next).text);
        complain(reading, entry->line, problem.text);
    } else if (reading->set_on[index] == 0) {
        if (field.type == FIELD_CONTROLS) {
            settle_clashes(reading, field, entry->line, &next);
        }
        reading->settings = next;
        reading->set_on[index] = entry->line;
    } else if (field_differs(field, &next, &reading->settings)) {
        problem_set(&problem, "%s is set twice; using %s, from line %d", field.key,
                    field_format(field, &reading->settings).text, reading->set_on[index]);
        complain(reading, entry->line, problem.text);
    }
}

/* The path is only for the warnings, and `warn` may be NULL. */
static struct settings settings_from_text(const struct ini_text *text, const char *path,
                                          warning_fn *warn, void *user) {
    struct reading reading = {settings_default(), .path = path, .warn = warn, .user = user};
    for (struct ini_entry entry = {0}; ini_text_next(text, &entry);) {
        if (entry.fault) {
            complain(&reading, entry.line, entry.fault);
        } else if (!text_is(entry.key, "version")) {
            read_entry(&reading, &entry);
        }
    }
    for (int i = 0; i < FIELD_COUNT; i++) {
        /* A file that is older than the spell makes no mistake in using its controls. */
        const struct field field = field_at(i);
        if (reading.taken_on[i] != 0 && reading.set_on[i] == 0 && field.action != ACTION_SPELL) {
            struct problem loss;
            problem_set(&loss, "this takes a control from %s (using %s = %s)", field.key, field.key,
                        field_format(field, &reading.settings).text);
            complain(&reading, reading.taken_on[i], loss.text);
        }
    }
    return reading.settings;
}

/* ---- Loading and saving ---- */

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
    "# From \"rocketmancer list wizards\". The others are for friends at this screen.\n"
    "wizard = \n"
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
        .wizards = {DEFAULT_WIZARD, DEFAULT_WIZARD, DEFAULT_WIZARD, DEFAULT_WIZARD},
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
