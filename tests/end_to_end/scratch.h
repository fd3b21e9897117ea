/* Each test runs in an empty folder of its own, cut off from the real display and speakers. */
#ifndef SCRATCH_H
#define SCRATCH_H

#include "testing.h"

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* Makes the folder current and resets the environment, which a test may then change by setenv. */
int scratch_enter(void **state);
int scratch_leave(void **state);

const char *scratch_folder(void);

/* The caller frees the contents, which end with an extra zero. `size` may be NULL. */
char *read_file(const char *path, size_t *size);
void write_file(const char *path, const char *text);
void copy_file(const char *from, const char *to);

/* Makes `folder`, with all that the game loads in it. */
void copy_assets(const char *folder);

#endif
