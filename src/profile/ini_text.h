/* An INI file, kept as the text that the player wrote.
 *
 * inih makes sense of each line. It is shown one at a time, since otherwise it would join an
 * indented line to the one above, and report only a file's first fault. */
#ifndef INI_TEXT_H
#define INI_TEXT_H

#include <stddef.h>

#include "problem.h"

enum {
    INI_TEXT_KILOBYTES = 64,
    INI_LINE_BYTES = 190 /* inih takes whatever follows the 199th byte for a new line */
};

struct ini_text {
    char bytes[INI_TEXT_KILOBYTES * 1024 + 1];
};

/* A line that is neither blank, a comment nor a heading. */
struct ini_entry {
    int line;
    const char *fault; /* why it makes no sense, or NULL */
    char section[INI_LINE_BYTES + 1];
    char key[INI_LINE_BYTES + 1];
    char value[INI_LINE_BYTES + 1];          /* without its quotes or its comment */
    size_t value_start, value_end, line_end; /* as places in the text */
};

/* Fails for a file that is too big, or isn't UTF-8 text. */
bool ini_text_read(struct ini_text *text, const char *path, struct problem *problem);

/* Moves on to the next entry, if there is one. Begin with an entry that is all zeros. */
bool ini_text_next(const struct ini_text *text, struct ini_entry *entry);

#endif
