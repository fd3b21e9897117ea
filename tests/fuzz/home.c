#include "home.h"

#include <ftw.h>
#include <unistd.h>

#include "files.h"
#include "fuzz.h"

static char scratch[] = "/tmp/rocketmancer-fuzz-XXXXXX";

/* This takes the place of libc's, since waiting for the disk would be most of the run. */
int fsync(int fd) {
    (void)fd;
    return 0;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

struct line home_path(const char *name) {
    static bool is_made;
    if (!is_made) {
        is_made = mkdtemp(scratch) && atexit(remove_scratch) == 0 &&
                  setenv("XDG_CONFIG_HOME", scratch, 1) == 0 &&
                  setenv("XDG_DATA_HOME", scratch, 1) == 0;
        expect(is_made, "can't make a scratch folder");
    }
    return line_of("%s/rocketmancer/%s", scratch, name);
}

void home_write(const char *name, const void *data, size_t size) {
    const struct line path = home_path(name);
    char folder[PATH_BYTES];
    struct problem problem;
    files_folder_of(path.text, folder);
    insist(files_make_folders(folder, &problem), &problem);
    FILE *file = fopen(path.text, "wb");
    expect(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
           "can't write in the scratch folder");
}
