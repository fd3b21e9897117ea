/* Tiled's project file. A map doesn't repeat the defaults of the classes that are defined there, so
 * only this file can tell us that every "Rock" is solid. */
#ifndef PROJECT_H
#define PROJECT_H

#include "files.h"
#include "loader.h"

/* A map doesn't name its project. This gives those in the map's folder, or else in the nearest
 * above it that has any, as seen from the map's folder. That ends with a slash, or is empty. The
 * caller frees the items. */
struct listing project_find(const char *folder);

/* Reads the source's projects. A map can do without one, so one that is bad is only a warning. */
bool project_read(struct loader *loader);

#endif
