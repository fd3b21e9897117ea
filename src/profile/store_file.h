/* What the game keeps for each mod, in the player's data folder:
 *
 *     mod-settings/NAME.json   what the player has chosen on the Mods screen
 *     mod-saves/NAME.json      what the mod has saved
 *
 * Both are {"version": 1, "values": [{"key": "best", "value": 12}]}. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "store.h"

#define MOD_SETTINGS_FOLDER "mod-settings"
#define MOD_SAVES_FOLDER "mod-saves"

/* Into an empty store, which is left empty on failure. A missing file is no failure. */
bool store_file_read(const char *folder, const char *mod, struct store *store,
                     struct problem *problem);

/* Writes only what has changed since `before`, so another game's changes are kept. A file that
 * can't be read is never written over. */
bool store_file_update(const char *folder, const char *mod, const struct store *before,
                       const struct store *after, struct problem *problem);

#endif
