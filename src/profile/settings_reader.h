/* Works out the settings from the text of their file. Whatever is wrong or could be taken two ways
 * gets a warning that names its line, and the rest of the file still counts. */
#ifndef SETTINGS_READER_H
#define SETTINGS_READER_H

#include "ini_text.h"
#include "settings.h"

/* Fails for a version that we don't know, whose keys might mean something else. */
bool settings_check_version(const struct ini_text *text, const char *path, struct problem *problem);

/* The path is only for the warnings, and `warn` may be NULL. */
struct settings settings_from_text(const struct ini_text *text, const char *path, warning_fn *warn,
                                   void *user);

#endif
