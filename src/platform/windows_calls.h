/* What the windows*.c files share. Windows' own calls take UTF-16 and have their own numbers for
 * errors, while the rest of the game has UTF-8 and errno.
 *
 * C's calls, such as fopen and getenv, need none of this: the program's manifest has Windows take
 * their text as UTF-8. */
#ifndef WINDOWS_CALLS_H
#define WINDOWS_CALLS_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "platform.h"

struct wide {
    wchar_t text[PATH_BYTES];
};

/* Empty if it is too long, so that it never names some other file. */
struct wide windows_wide(const char *text);

/* False if it doesn't fit. */
bool windows_narrow(const wchar_t *text, char narrow[PATH_BYTES]);

/* The errno that is nearest in meaning to GetLastError. */
int windows_error(void);

/* Whether the path is NUL, CON or a named pipe, or is /dev/null, /dev/stdout or /dev/stderr, which
 * we take too so that a command in the manual works as it is written. */
bool windows_is_device(const char *path);

/* Like platform_check_path, but a device isn't allowed either. */
bool windows_check_names(const char *path, struct problem *problem);

/* How the name of a file from platform_write_unique begins. */
#define WINDOWS_COPY_PREFIX ".rocketmancer-"

/* Deletes the copies of libraries that a game left in the folder when it crashed or was killed. */
void windows_remove_stale_copies(const char *folder);

#endif
