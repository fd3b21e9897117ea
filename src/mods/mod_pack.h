/* Makes the zip in which a Lua mod is shared. */
#ifndef MOD_PACK_H
#define MOD_PACK_H

#include "mod_folder.h"

/* Makes it in memory, and the caller frees it. `out` is where it is going to be saved, so that an
 * earlier zip there is left out, and so that none of the mod's own files is written over. */
bool mod_pack(const struct mod_folder *folder, const char *out, struct bytes *zip, int *file_count,
              struct problem *problem);

#endif
