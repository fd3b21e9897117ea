#include "fields.h"

#include <stdio.h>
#include <string.h>

#include "array.h"
#include "control_names.h"
#include "ini_text.h"
#include "text.h"

#define AT(member) .offset = offsetof(struct settings, member)

static const struct field PLAIN[] = {
    {"player", "name", FIELD_NAME, AT(name)},
    {"player", "colour", FIELD_COLOUR, AT(colour)},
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
    return (struct field){device == DEVICE_PAD ? "pad" : "keyboard", ACTION_NAMES[action],
                          FIELD_CONTROLS, .device = device, .action = action};
}

int field_index_of(enum device_type device, enum action action) {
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
    if (SDL_utf8strlen(value) > MAX_NAME_CHARACTERS || strlen(value) >= MAX_PLAYER_NAME) {
        return problem_set(problem, "\"%s\" is longer than %d characters or %d bytes", value,
                           MAX_NAME_CHARACTERS, MAX_PLAYER_NAME - 1);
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

bool field_parse(struct field field, const char *value, struct settings *settings,
                 struct problem *problem) {
    void *member = (char *)settings + field.offset;
    switch (field.type) {
    case FIELD_NAME:
        return parse_name(value, member, problem);
    case FIELD_COLOUR:
        return parse_colour(value, member, problem);
    case FIELD_PER_CENT:
        return parse_per_cent(value, member, problem);
    case FIELD_SWITCH:
        return parse_switch(value, member, problem);
    case FIELD_CONTROLS:
        return parse_controls(field, value, &settings->bindings, problem);
    }
    return false;
}
