/* Reads a mod's saved data from any bytes, saves a change, and reads it again to see that the
 * change and all the rest were kept. */
#include <sys/stat.h>
#include <unistd.h>

#include "fuzz.h"
#include "store_file.h"

static char home[] = "/tmp/rocketmancer-fuzz-XXXXXX";
static const char *const PATHS[] = {("rocketmancer/" MOD_SAVES_FOLDER "/mod.json"),
                                    ("rocketmancer/" MOD_SAVES_FOLDER), "rocketmancer", ""};

/* This takes the place of libc's, since waiting for the disk would be most of the run. */
int fsync(int fd) {
    (void)fd;
    return 0;
}

static struct line path_at(size_t index) {
    return line_of("%s/%s", home, PATHS[index]);
}

static void remove_home(void) {
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        remove(path_at(i).text);
    }
}

static void write_file(const uint8_t *data, size_t size) {
    static bool has_home;
    const struct problem problem = problem_of("can't write in a scratch folder");
    if (!has_home) {
        has_home = mkdtemp(home) && mkdir(path_at(2).text, 0700) == 0 &&
                   mkdir(path_at(1).text, 0700) == 0 && atexit(remove_home) == 0;
        setenv("XDG_DATA_HOME", home, 1);
    }
    FILE *file = has_home ? fopen(path_at(0).text, "wb") : NULL;
    insist(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, &problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    write_file(data, size);
    const struct store none = {0};
    struct store wanted = {0};
    struct store found = {0};
    struct problem problem;
    const struct stored value = {.type = STORED_NUMBER, .number = 1.0 / 3};
    if (store_file_read(MOD_SAVES_FOLDER, "mod", &wanted, &problem) &&
        store_set(&wanted, "third", value, &problem)) {
        insist(store_file_update(MOD_SAVES_FOLDER, "mod", &none, &wanted, &problem) &&
                   store_file_read(MOD_SAVES_FOLDER, "mod", &found, &problem),
               &problem);
        problem = problem_of("a value wasn't kept");
        for (size_t i = 0; i < wanted.entries.count; i++) {
            const char *key = wanted.entries.items[i].key;
            insist(stored_equal(store_get(&wanted, key), store_get(&found, key)), &problem);
        }
    }
    store_free(&wanted);
    store_free(&found);
    return 0;
}
