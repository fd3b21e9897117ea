/* An INI file, kept as the text that the player wrote.
 *
 * Each line stands alone: indenting one doesn't join it to the one above, and a fault in one
 * doesn't hide the rest. */
#ifndef INI_H
#define INI_H

#include <stddef.h>

#include "problem.h"

enum {
    INI_TEXT_KILOBYTES = 64,
    INI_LINE_BYTES = 190,
    INI_SECTION_BYTES = 49 /* the rest of a longer heading is ignored */
};

struct ini_text {
    char bytes[INI_TEXT_KILOBYTES * 1024 + 1];
};

/* A line that is neither blank, a comment nor a heading. */
struct ini_entry {
    int line;
    const char *fault; /* why it makes no sense, or NULL */
    char section[INI_SECTION_BYTES + 1];
    char key[INI_LINE_BYTES + 1];
    char value[INI_LINE_BYTES + 1];          /* without its quotes or its comment */
    size_t value_start, value_end, line_end; /* as places in the text */
};

/* Fails for a file that is too big, or isn't UTF-8 text. */
bool ini_text_read(struct ini_text *text, const char *path, struct problem *problem);

/* Moves on to the next entry, if there is one. Begin with an entry that is all zeros. */
bool ini_text_next(const struct ini_text *text, struct ini_entry *entry);

/* Changing a setting replaces the few bytes of its value and no others, so comments, spacing and
 * even mistakes survive.
 *
 * Sets every line that has this key, or else adds one. False if the text would be too big. */
bool ini_edit_set(struct ini_text *text, const char *section, const char *key, const char *value);

#endif
