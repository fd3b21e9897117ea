/* Remembers the set-up from one run of the game to the next, in setup.json.
 *
 * Modes, arenas and mods come and go, so each is kept by its name, and one that is no longer there
 * leaves the usual choice. Saving alters only what the player has changed. docs/settings.md
 * describes the file. */
#ifndef SETUP_FILE_H
#define SETUP_FILE_H

#include <cJSON.h>

#include "setup.h"

/* It starts out zeroed. */
struct setup_file {
    cJSON *saved; /* the set-up as last loaded or saved; NULL until it is loaded */
    bool warned;  /* that changes aren't being kept */
};

/* Call it once, when the set-up has its arenas and mods. It lists the modes, since which there are
 * depends on the mods that were left ticked. */
void setup_file_load(struct setup_file *file, struct setup *setup, warning_fn *warn, void *user);

/* Does nothing if nothing has changed, and warns only the first time that it fails. */
void setup_file_save(struct setup_file *file, const struct setup *setup, warning_fn *warn,
                     void *user);

void setup_file_close(struct setup_file *file);

#endif
