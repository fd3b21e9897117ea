/* Writes the files of a new mod, from those in assets/templates. In them, @NAME@ stands for the
 * weapon, and @PATH@ for where the game keeps the headers or the Lua annotations. */
#ifndef TEMPLATES_H
#define TEMPLATES_H

#include "mod_folder.h"

/* Makes the folder if need be. If it fails, at whatever step, it leaves nothing behind. */
bool templates_write(const char *assets, const struct mod_folder *folder, const char *weapon,
                     struct problem *problem);

#endif
