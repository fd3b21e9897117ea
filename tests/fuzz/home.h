/* A scratch folder in the place of the player's own, for their settings and their data alike. It is
 * made when it is first wanted, and is gone when the program ends. */
#ifndef HOME_H
#define HOME_H

#include <stddef.h>

#include "text.h"

struct line home_path(const char *name);

/* The name may have folders in it. */
void home_write(const char *name, const void *data, size_t size);

#endif
