/* GNU Unifont, for the characters that the game's own font lacks. Its files aren't touched until
 * one is asked for. It is 16 pixels high, so each character is squeezed into our line of 12. */
#ifndef UNIFONT_H
#define UNIFONT_H

#include "font.h"
#include "unicode.h"

/* It looks in the assets' folder `fonts`, where an install has a copy, and then in the folder where
 * the build found it. NULL if there is no memory. */
struct unifont *unifont_create(const char *assets);
void unifont_free(struct unifont *unifont);

/* Its width is zero if Unifont lacks it, or is itself missing or damaged. */
struct letter unifont_letter(struct unifont *unifont, const struct character *character);

/* Whether any of its files has been looked for yet. */
bool unifont_was_needed(const struct unifont *unifont);

#endif
