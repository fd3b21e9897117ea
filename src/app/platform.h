/* The little that we need from the operating system and that neither C nor SDL offers. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdint.h>

#include "problem.h"

/* Fails for a folder, a pipe or a device, any of which could keep a reader waiting for ever. */
bool platform_file_size(const char *path, uint64_t *size, struct problem *problem);

/* Libraries print lines of their own when they find no device or a damaged file. Between these two
 * calls standard error goes nowhere, so that the player gets one plain line from us instead. */
int platform_hush(void);
void platform_unhush(int hushed);

#endif
