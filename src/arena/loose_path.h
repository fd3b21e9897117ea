/* Finds the file that a path means, as Windows and macOS would. A map that was made there can say
 * Art\Tiles.PNG for art/tiles.png, and its author will never have noticed. */
#ifndef LOOSE_PATH_H
#define LOOSE_PATH_H

#include "files.h"

/* Gives the path that exists as written, or else the only one that differs from it in the case of
 * ASCII letters and the lean of slashes. If there is none it gives the path as written, for whoever
 * opens it to complain of. Fails if there are several. `folder` is taken as it is, and is empty or
 * ends in a slash; `found` starts with it. */
bool loose_path_find(const char *folder, const char *written, char found[PATH_BYTES],
                     struct problem *problem);

/* Always false. Tells a map's author that a path such as C:/art/tiles.png won't do. */
bool loose_path_refuse_drive(const char *path, struct problem *problem);

#endif
