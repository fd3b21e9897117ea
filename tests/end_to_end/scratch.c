#include "scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char scratch[64];

int scratch_enter(void **state) {
    (void)state;
    snprintf(scratch, sizeof scratch, "/tmp/rocketmancer-test-XXXXXX");
    if (!mkdtemp(scratch) || chdir(scratch) != 0) {
        return -1;
    }
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XMODIFIERS");
    unsetenv("ROCKETMANCER_ASSETS");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("HOME", scratch, 1);
    setenv("XDG_RUNTIME_DIR", scratch, 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    /* With no graphics card, OpenGL is slow to start and leaks memory of its own. */
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    return 0;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
    (void)about;
    (void)type;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    return chdir("/") == 0 ? nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

const char *scratch_folder(void) {
    return scratch;
}

char *read_file(const char *path, size_t *size) {
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    FILE *file = fopen(path, "rb");
    char *contents = calloc((size_t)about.st_size + 1, 1);
    assert_true(file && contents);
    const size_t read = fread(contents, 1, (size_t)about.st_size, file);
    fclose(file);
    if (size) {
        *size = read;
    }
    return contents;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void copy_file(const char *from, const char *to) {
    size_t size = 0;
    char *contents = read_file(from, &size);
    FILE *file = fopen(to, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(contents, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    free(contents);
}

static void copy_part(const char *folder, const char *part) {
    char from[PATH_MAX];
    char to[PATH_MAX];
    snprintf(from, sizeof from, "%s/%s", ASSETS, part);
    snprintf(to, sizeof to, "%s/%s", folder, part);
    assert_int_equal(mkdir(to, 0700), 0);
    DIR *listing = opendir(from);
    assert_non_null(listing);
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.') {
            snprintf(from, sizeof from, "%s/%s/%s", ASSETS, part, entry->d_name);
            snprintf(to, sizeof to, "%s/%s/%s", folder, part, entry->d_name);
            copy_file(from, to);
        }
    }
    closedir(listing);
}

void copy_assets(const char *folder) {
    assert_int_equal(mkdir(folder, 0700), 0);
    copy_part(folder, "arenas");
    copy_part(folder, "music");
    copy_part(folder, "sounds");
    copy_part(folder, "sprites");
}
