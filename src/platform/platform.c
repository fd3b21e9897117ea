#include "platform.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "random.h"

static bool join(char path[PATH_BYTES], const char *start, const char *end,
                 struct problem *problem) {
    return snprintf(path, PATH_BYTES, "%s%s", start, end) < PATH_BYTES ||
           problem_set(problem, "%.200s...: the path is longer than %d bytes", start, PATH_BYTES);
}

bool platform_exists(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0;
}

bool platform_is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool platform_is_missing(const char *path) {
    struct stat about;
    return stat(path, &about) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool platform_file_size(const char *path, uint64_t *size, struct problem *problem) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    *size = (uint64_t)about.st_size;
    return S_ISREG(about.st_mode) || problem_set(problem, "%s: not an ordinary file", path);
}

uint64_t platform_file_stamp(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return 0;
    }
    /* Unlike the time of the last write, the time of the last change can't be set back by a tool
     * that restores an old version. */
    uint64_t stamp = random_mix((uint64_t)about.st_ino);
    stamp = random_mix(stamp + (uint64_t)about.st_size);
    stamp = random_mix(stamp + (uint64_t)about.st_ctim.tv_sec);
    return random_mix(stamp + (uint64_t)about.st_ctim.tv_nsec);
}

bool platform_real_path(const char *path, char real[PATH_BYTES], struct problem *problem) {
    char *found = realpath(path, NULL);
    if (!found) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    const bool fits = join(real, found, "", problem);
    free(found);
    return fits;
}

bool platform_make_folder(const char *path, struct problem *problem) {
    return platform_is_folder(path) || mkdir(path, 0777) == 0 ||
           problem_set(problem, "%s: can't make the folder: %s", path, strerror(errno));
}

void platform_each_name(const char *folder, void (*fn)(const char *name, void *user), void *user) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        fn(entry->d_name, user);
    }
    closedir(listing);
}

/* SDL_GetPrefPath gives the same answer, but makes folders in the home of anyone who merely asks.
 */
static bool user_folder(const char *variable, const char *in_home, char folder[PATH_BYTES],
                        struct problem *problem) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && *chosen == '/') {
        return join(folder, chosen, "", problem);
    }
    if (home && *home) {
        return join(folder, home, in_home, problem);
    }
    return problem_set(problem, "there is no home folder: set HOME or %s", variable);
}

bool platform_data_folder(char folder[PATH_BYTES], struct problem *problem) {
    return user_folder("XDG_DATA_HOME", "/.local/share", folder, problem);
}

bool platform_config_folder(char folder[PATH_BYTES], struct problem *problem) {
    return user_folder("XDG_CONFIG_HOME", "/.config", folder, problem);
}

bool platform_write_unique(const char *folder, const void *data, size_t size, char path[PATH_BYTES],
                           struct problem *problem) {
    if (!join(path, folder, "/.rocketmancer-XXXXXX", problem)) {
        return false;
    }
    const int file = mkstemp(path);
    if (file < 0) {
        return problem_set(problem, "can't write in %s: %s", folder, strerror(errno));
    }
    const bool written = write(file, data, size) == (ssize_t)size;
    if (close(file) != 0 || !written) {
        remove(path);
        return problem_set(problem, "can't write in %s: the disk may be full", folder);
    }
    return true;
}

void *platform_open_library(const char *path, enum binding binding, struct problem *problem) {
    void *library = dlopen(path, RTLD_LOCAL | (binding == BIND_NOW ? RTLD_NOW : RTLD_LAZY));
    if (!library) {
        const char *why = dlerror();
        const size_t length = strlen(path);
        const bool names_file = strncmp(why, path, length) == 0;
        problem_set(problem, "%s", names_file ? why + length + strspn(why + length, ": ") : why);
    }
    return library;
}

void *platform_find_symbol(void *library, const char *name) {
    return dlsym(library, name);
}

void platform_close_library(void *library) {
    if (library) {
        dlclose(library);
    }
}

int platform_hush(void) {
    const int saved = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    if (saved >= 0 && nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    if (nowhere >= 0) {
        close(nowhere);
    }
    return saved;
}

void platform_unhush(int hushed) {
    if (hushed >= 0) {
        dup2(hushed, STDERR_FILENO);
        close(hushed);
    }
}
