#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool platform_file_size(const char *path, uint64_t *size, struct problem *problem) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    *size = (uint64_t)about.st_size;
    return S_ISREG(about.st_mode) || problem_set(problem, "%s: not an ordinary file", path);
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
