/* Writes the files of a new mod, from those in assets/templates. In them, @NAME@ stands for what
 * the mod adds, and @PATH@ for where the game keeps the headers or the Lua annotations. */
#ifndef TEMPLATES_H
#define TEMPLATES_H

#include "mod_folder.h"

enum mod_template {
    TEMPLATE_WEAPON,
    TEMPLATE_RUNE,
    TEMPLATE_MONSTER,
    TEMPLATE_MODE,
    TEMPLATE_COUNT
};

extern const char *const TEMPLATE_NAMES[TEMPLATE_COUNT];

/* Makes the folder if need be. If it fails, at whatever step, it leaves nothing behind. */
bool templates_write(const char *assets, const struct mod_folder *folder,
                     enum mod_template template, const char *name, struct problem *problem);

#endif
