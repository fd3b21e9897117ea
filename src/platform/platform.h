/* The little that we need from the operating system and that neither C nor SDL offers. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stddef.h>
#include <stdint.h>

#include "problem.h"

enum {
    PATH_BYTES = 1024
};

bool platform_exists(const char *path);
bool platform_is_folder(const char *path);

/* Whether there is certainly nothing to read, as opposed to something that we may not look at. */
bool platform_is_missing(const char *path);

/* Fails for a folder, a pipe or a device, any of which could keep a reader waiting for ever. */
bool platform_file_size(const char *path, uint64_t *size, struct problem *problem);

/* A number that changes whenever the file is written or replaced, and is zero if it is missing. */
uint64_t platform_file_stamp(const char *path);

/* The full path, with every link followed. */
bool platform_real_path(const char *path, char real[PATH_BYTES], struct problem *problem);

/* False if it is no link. A target that is too long for a path is cut to one byte too long. */
bool platform_read_link(const char *path, char target[PATH_BYTES + 1]);

/* It is no failure if the folder is there already. */
bool platform_make_folder(const char *path, struct problem *problem);

/* Calls back with each name in the folder, in no order. A missing folder is an empty one. */
void platform_each_name(const char *folder, void (*fn)(const char *name, void *user), void *user);

/* Where this user's programs keep their data, and their settings. Neither need exist yet. */
bool platform_data_folder(char folder[PATH_BYTES], struct problem *problem);
bool platform_config_folder(char folder[PATH_BYTES], struct problem *problem);

const char *platform_temporary_folder(void);

/* Makes a file with a name that no other has, and leaves nothing behind if it fails. */
bool platform_write_unique(const char *folder, const void *data, size_t size, char path[PATH_BYTES],
                           struct problem *problem);

/* Writes the file that is to replace `original`, with its permissions, and waits until it is on the
 * disk. Zero, or the number of the error. It is one if the original is read-only. */
int platform_write_draft(const char *draft, const char *original, const void *data, size_t size);

/* Waits until the names in the folder are on the disk. */
void platform_flush_folder(const char *path);

/* Waits for whoever has the lock, where the disk has locks at all. Unlocking -1 is harmless. */
int platform_lock_folder(const char *path);
void platform_unlock_folder(int lock);

long platform_process_number(void);

/* Opening a library that is cut short can crash the program, so ask this of its bytes first. */
bool platform_is_whole_library(const unsigned char *data, size_t size);

enum binding {
    BIND_NOW,   /* a library that calls a function which we lack fails to open */
    BIND_LAZILY /* it opens, and would end the program on making that call */
};

/* NULL on failure. The problem doesn't name the file. */
void *platform_open_library(const char *path, enum binding binding, struct problem *problem);
void *platform_find_symbol(void *library, const char *name);
void platform_close_library(void *library);

/* Libraries print lines of their own when they find no device or a damaged file. Between these two
 * calls standard error goes nowhere, so that the player gets one plain line from us instead. */
int platform_hush(void);
void platform_unhush(int hushed);

#endif
