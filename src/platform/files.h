/* Finding, listing, reading and saving the files of the game.
 *
 * Writing over a file begins by emptying it, and a kill or a full disk just then loses everything.
 * So to save, we write a draft beside it, wait until that is on the disk, and rename it into place.
 * A rename either happens or doesn't: at every moment the file is the old one or the new, whole. */
#ifndef FILES_H
#define FILES_H

#include <stddef.h>

#include "arena.h"
#include "conventions.h"
#include "platform.h"
#include "problem.h"

struct file_name {
    char text[256];
};

struct listing {
    ARRAY(struct file_name) names;
};

/* Like snprintf, but a path that doesn't fit is a failure, as cut short it names another file. */
bool files_path(char path[PATH_BYTES], struct problem *problem, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* A path that a user gave may have Windows' backslashes and drives, so take it apart only with
 * these. The names of files within a mod, a map or a zip have slashes on every system.
 *
 * The folder that a path is in, which may be ".", and what it is called there. */
void files_folder_of(const char *path, char folder[PATH_BYTES]);
const char *files_name_of(const char *path);

/* Its length without the separators at its end, which a shell adds to a folder. */
size_t files_trimmed_length(const char *path);

/* For going down a path a folder at a time: where the next name after the byte `end` ends. */
size_t files_next_end(const char *path, size_t end);

/* Whether the two lead to one file by any spelling or link, or would once it had been made. */
bool files_are_same(const char *a, const char *b);

/* $ROCKETMANCER_ASSETS if that is set; otherwise beside the program, or where it was installed. */
bool files_find_assets(char folder[PATH_BYTES], struct problem *problem);

/* The folder that a C mod's compiler must search. */
bool files_find_headers(const char *assets, char folder[PATH_BYTES], struct problem *problem);

/* A file or folder among those that the game keeps for this player. It need not exist yet. */
bool files_players_own(const char *name, char path[PATH_BYTES], struct problem *problem);

/* Where this player's settings are, unless --config says otherwise. */
bool files_players_settings(char path[PATH_BYTES], struct problem *problem);

/* The caller frees the contents, which are followed by a zero. */
bool files_read(const char *path, struct bytes *contents, struct problem *problem);
bool files_read_at_most(const char *path, int megabytes, struct bytes *contents,
                        struct problem *problem);

/* Makes the folder, and any that are missing above it. They are for the player's own files, so they
 * are private, as the XDG Base Directory Specification asks. */
bool files_make_folders(const char *path, struct problem *problem);

/* The names that have this ending, without it, sorted and leaving out the hidden ones. The caller
 * frees the items. */
struct listing files_list(const char *folder, const char *ending);

/* Offers those same names for a "did you mean". */
void files_offer_names(const char *folder, const char *ending, struct suggestion *suggestion);

/* Whether it can stand only for something that is directly inside a folder, once it has been put
 * after that folder's path. The answer is the same on every system. */
bool files_is_plain_name(const char *name);

/* How many of the bytes, from the start, are UTF-8 with no control codes but tabs and line ends.
 * The player's files are UTF-8, and we never guess at another encoding. */
size_t utf8_text_length(const char *bytes, size_t size);

/* Makes the folder that the file belongs in, and waits for any other game that is saving there.
 * Whoever reads, changes and replaces a file between these two calls loses nobody's changes. */
bool saving_begin(const char *path, int *lock, struct problem *problem);
void saving_end(int lock);

/* A link is followed, and the file keeps its permissions. One that is read-only is left alone.
 * Drafts that earlier saves of it left behind are deleted. */
bool saving_replace(const char *path, const void *data, size_t size, struct problem *problem);

/* For an output, which is written in place since it may be a pipe or have a reader following it.
 * Fails, with "can't" and the deed, unless that many bytes could be written. It touches nothing. */
bool saving_try(const char *path, size_t size, const char *deed, struct problem *problem);

#endif
