/* The list of settings: what each is called in the file, and how its value turns into text and
 * back. Loading and saving both work from this list, so a new setting is one new row. */
#ifndef FIELDS_H
#define FIELDS_H

#include "settings.h"

enum field_type {
    FIELD_NAME,
    FIELD_COLOUR,
    FIELD_PER_CENT,
    FIELD_SWITCH,
    FIELD_CONTROLS
};

struct field {
    const char *section;
    const char *key;
    enum field_type type;
    size_t offset;           /* in struct settings, for all but FIELD_CONTROLS */
    enum device_type device; /* for FIELD_CONTROLS */
    enum action action;
};

enum {
    PLAIN_FIELDS = 9,
    FIELD_COUNT = PLAIN_FIELDS + DEVICE_TYPES * ACTION_COUNT
};

struct field_text {
    char text[80];
};

struct field field_at(int index);
int field_index_of(enum device_type device, enum action action);

struct field_text field_format(struct field field, const struct settings *settings);
bool field_differs(struct field field, const struct settings *a, const struct settings *b);

/* Changes nothing if it fails. Controls are taken away from any other action that has them. */
bool field_parse(struct field field, const char *value, struct settings *settings,
                 struct problem *problem);

#endif
