#include "home.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

enum {
    NOBODY = 65534,
    MAX_NOTED = 64
};

static char home[PATH_BYTES];
static uid_t starter;
static struct problem warnings[MAX_NOTED];
static int noted, expected;

int home_enter(void **state) {
    (void)state;
    starter = getuid();
    if (starter == 0) {
        assert_int_equal(setresuid(NOBODY, NOBODY, starter), 0);
    }
    snprintf(home, sizeof home, "%s/rocketmancer home XXXXXX", P_tmpdir);
    assert_non_null(mkdtemp(home));
    assert_int_equal(chdir(home), 0);
    assert_int_equal(mkdir("rocketmancer", 0700), 0);
    setenv("HOME", home, true);
    setenv("XDG_CONFIG_HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    forget_warnings();
    return 0;
}

static int remove_one(const char *path, const struct stat *about, int type, struct FTW *place) {
    (void)about;
    (void)type;
    (void)place;
    return remove(path);
}

int home_leave(void **state) {
    (void)state;
    chmod("rocketmancer", 0700);
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(nftw(home, remove_one, 8, FTW_DEPTH | FTW_PHYS), 0);
    assert_int_equal(setresuid(starter, starter, starter), 0);
    if (expected < noted) {
        fail_msg("unexpected warning: %s", warnings[expected].text);
    }
    return 0;
}

void write_bytes(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

const char *text_of(const char *path) {
    static struct bytes file;
    struct problem problem;
    free(file.data);
    if (!files_read(path, &file, &problem)) {
        fail_msg("%s", problem.text);
    }
    return (const char *)file.data;
}

void restore_kept(const char *name, const char *path) {
    char kept[PATH_BYTES];
    snprintf(kept, sizeof kept, "%s/%s", KEPT, name);
    const uid_t ordinary = geteuid();
    assert_int_equal(seteuid(starter), 0); /* the sources may be in root's own folder */
    const char *text = text_of(kept);
    assert_int_equal(seteuid(ordinary), 0);
    write_text(path, text);
}

void note_warning(const char *text, void *user) {
    (void)user;
    assert_true(noted < MAX_NOTED);
    warnings[noted++] = problem_of(text);
}

void expect_warning(const char *part) {
    const char *text = expected < noted ? warnings[expected++].text : "no warning";
    if (!strstr(text, part)) {
        fail_msg("expected <%s>, but got <%s>", part, text);
    }
}

int forget_warnings(void) {
    const int count = noted - expected;
    noted = expected = 0;
    return count;
}

struct settings settings_now(void) {
    struct settings_file file;
    struct settings settings;
    settings_load(&file, NULL, &settings, note_warning, NULL);
    settings_close(&file);
    return settings;
}

struct best best_now(const char *arena, int players) {
    struct bests bests;
    bests_load(&bests, note_warning, NULL);
    const struct best *found = bests_find(&bests, arena, players);
    const struct best best = found ? *found : (struct best){0};
    bests_free(&bests);
    return best;
}

void save_settings(const struct settings *settings) {
    struct settings_file file;
    struct settings loaded;
    settings_load(&file, NULL, &loaded, note_warning, NULL);
    settings_save(&file, settings, note_warning, NULL);
    settings_close(&file);
}

bool submit_best(struct best result) {
    struct bests bests;
    bests_load(&bests, note_warning, NULL);
    const bool best = bests_submit(&bests, &result, note_warning, NULL);
    bests_free(&bests);
    return best;
}

void assert_same_settings(struct settings a, struct settings b) {
    assert_string_equal(a.name, b.name);
    assert_int_equal(a.colour, b.colour);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_string_equal(a.wizards[seat], b.wizards[seat]);
    }
    assert_memory_equal(a.volumes, b.volumes, sizeof a.volumes);
    assert_int_equal(a.fullscreen, b.fullscreen);
    assert_int_equal(a.shake, b.shake);
    assert_int_equal(a.flashes, b.flashes);
    assert_int_equal(a.rumble, b.rumble);
    assert_memory_equal(&a.bindings, &b.bindings, sizeof a.bindings);
}
