/* Each test has an empty home folder of its own, which is also the current one. It runs as an
 * ordinary user even when the tests are started by root, whom permissions wouldn't stop. */
#ifndef HOME_H
#define HOME_H

#include "bests.h"
#include "settings.h"
#include "testing.h"

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, home_enter, home_leave)

#define SETTINGS "rocketmancer/settings.ini"
#define BESTS "rocketmancer/bests.json"

int home_enter(void **state);
int home_leave(void **state);

void write_bytes(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);

/* The text lasts until the next call. */
const char *text_of(const char *path);

/* Copies in one of the files in tests/profile/kept, which earlier versions of the game wrote. */
void restore_kept(const char *name, const char *path);

/* A warning_fn. A test fails if it leaves a warning that it hasn't expected. */
void note_warning(const char *text, void *user);
void expect_warning(const char *part);
int forget_warnings(void);

/* What a game that started now would have. */
struct settings settings_now(void);
struct best best_now(const char *arena, int players);

/* As a game would that started now and made these changes. */
void save_settings(const struct settings *settings);
bool submit_best(struct best result);

void assert_same_settings(struct settings a, struct settings b);

#endif
