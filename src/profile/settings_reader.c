#include "settings_reader.h"

#include <string.h>

#include "control_names.h"
#include "fields.h"
#include "suggest.h"
#include "text.h"

enum {
    SETTINGS_VERSION = 1,
    MAX_WARNINGS = 20 /* so that opening the wrong file doesn't bury the screen */
};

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

bool settings_check_version(const struct ini_text *text, const char *path,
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

struct settings settings_from_text(const struct ini_text *text, const char *path, warning_fn *warn,
                                   void *user) {
    struct reading reading = {settings_default(), .path = path, .warn = warn, .user = user};
    for (struct ini_entry entry = {0}; ini_text_next(text, &entry);) {
        if (entry.fault) {
            complain(&reading, entry.line, entry.fault);
        } else if (!text_is(entry.key, "version")) {
            read_entry(&reading, &entry);
        }
    }
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (reading.taken_on[i] != 0 && reading.set_on[i] == 0) {
            const struct field field = field_at(i);
            struct problem loss;
            problem_set(&loss, "this takes a control from %s (using %s = %s)", field.key, field.key,
                        field_format(field, &reading.settings).text);
            complain(&reading, reading.taken_on[i], loss.text);
        }
    }
    return reading.settings;
}
