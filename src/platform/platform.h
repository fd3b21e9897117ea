/* The little that we need from the operating system and that neither C nor SDL offers. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "problem.h"

enum {
    PATH_BYTES = 1024
};

enum entry_type {
    ENTRY_MISSING, /* or out of our sight */
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_PIPE,
    ENTRY_DEVICE
};

/* What a path leads to, with every link followed. */
struct entry_facts {
    enum entry_type type;
    uint64_t disk, number; /* the same for every name that it has, and for nothing else */
    int64_t written_at;    /* seconds since 1970, in no time zone */
};

struct entry_facts platform_facts(const char *path);
void platform_set_written_at(const char *path, int64_t seconds);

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

enum folder_access {
    FOLDER_ORDINARY,
    FOLDER_PRIVATE /* no other user can look inside */
};

/* It is no failure if the folder is there already, and then its permissions stay as they are. */
bool platform_make_folder(const char *path, enum folder_access access, struct problem *problem);

/* Only if it is empty. */
void platform_remove_folder(const char *path);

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

/* Whether that many bytes could be written to the path, whose file is or would be in `folder`.
 * Zero, or the number of the error. It neither makes the file nor changes it. */
int platform_try_writing(const char *path, const char *folder, size_t size);

/* Like fopen with "wb", but until the file is closed any game can see that it is being written. A
 * path that leads to standard output or error carries on from where that has got to. */
FILE *platform_open_output(const char *path);
bool platform_is_being_written(const char *path);

/* From now on, writing past the user's limit on a file's size fails as on a full disk. Otherwise
 * it would end the program, with no chance to clear up. */
void platform_survive_size_limit(void);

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
int platform_mute_stderr(void);
void platform_unmute_stderr(int muted);

#endif
