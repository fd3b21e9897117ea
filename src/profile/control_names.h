/* What keys and buttons are called in the settings file. A key is named after what a US keyboard
 * has in its place, so that a file means the same whichever layout is in use. */
#ifndef CONTROL_NAMES_H
#define CONTROL_NAMES_H

#include "bindings.h"
#include "problem.h"

struct control_name {
    char text[32];
};

/* No two controls of a device share a name, and no name has a comma, a quote, `;` or `#`. */
struct control_name control_name_of(struct control control);

/* Letter case doesn't matter, nor do spaces, hyphens and underscores between words. */
bool control_from_name(const char *typed, enum device_type device, struct control *control,
                       struct problem *problem);

#endif
