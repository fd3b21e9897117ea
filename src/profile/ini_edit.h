/* Changing a setting replaces the few bytes of its value and no others, so comments, spacing and
 * even mistakes survive. */
#ifndef INI_EDIT_H
#define INI_EDIT_H

#include "ini_text.h"

/* Sets every line that has this key, or else adds one. False if the text would be too big. */
bool ini_edit_set(struct ini_text *text, const char *section, const char *key, const char *value);

#endif
