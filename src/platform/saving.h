/* Saving a file so that it can't be spoilt.
 *
 * Writing over a file begins by emptying it, and a kill or a full disk just then loses everything.
 * So we write a draft beside it, wait until that is on the disk, and rename it into place. A rename
 * either happens or doesn't: at every moment the file is the old one or the new, whole. */
#ifndef SAVING_H
#define SAVING_H

#include "platform.h"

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
