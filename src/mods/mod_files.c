#include "mod_files.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mod_zip.h"

struct mod_files {
    const struct mod_folder *folder;
    struct watch *watch;
    struct mod_zip *zip; /* NULL for a folder */
};

/* What a path turns out to mean, once letter case has been allowed for. */
struct match {
    int count;
    bool is_exact;
    size_t index;          /* in a zip */
    char path[PATH_BYTES]; /* on the disk */
};

static void watch_path(struct mod_files *files, const char *path) {
    struct problem unwatched;
    if (files->watch && !watch_has(files->watch, path)) {
        watch_add(files->watch, path, &unwatched);
    }
}

static bool open_zip(struct mod_files *files, struct problem *problem) {
    const char *path = files->folder->path;
    struct bytes contents;
    struct problem cause;
    watch_path(files, path);
    if (!files_read_at_most(path, MAX_ZIP_MEGABYTES, &contents, problem)) {
        return false;
    }
    files->zip = mod_zip_open(contents, &cause);
    return files->zip || problem_set(problem, "%s: %s", path, cause.text);
}

struct mod_files *mod_files_open(const struct mod_folder *folder, struct watch *watch,
                                 struct problem *problem) {
    if (folder->misplaced.text[0]) {
        *problem = folder->misplaced;
        return NULL;
    }
    struct mod_files *files = calloc(1, sizeof *files);
    if (!files) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    files->folder = folder;
    files->watch = watch;
    if (folder->is_zip && !open_zip(files, problem)) {
        mod_files_close(files);
        return NULL;
    }
    return files;
}

void mod_files_close(struct mod_files *files) {
    if (files) {
        mod_zip_close(files->zip);
        free(files);
    }
}

const char *mod_files_top(const struct mod_files *files) {
    return files->zip ? mod_zip_top(files->zip) : "";
}

void mod_files_show(const struct mod_files *files, const char *path, char shown[PATH_BYTES]) {
    struct problem cut_short;
    files_path(shown, &cut_short, "%s/%s", files->folder->path, path);
}

/* An exact match beats any number of loose ones. */
static bool is_best_so_far(struct match *match, const char *name, const char *wanted) {
    const bool is_exact = strcmp(name, wanted) == 0;
    if (SDL_strcasecmp(name, wanted) != 0 || (match->is_exact && !is_exact)) {
        return false;
    }
    match->count = is_exact && !match->is_exact ? 1 : match->count + 1;
    match->is_exact = is_exact;
    return true;
}

static struct match find_in_zip(const struct mod_zip *zip, const char *path) {
    const struct listing *paths = mod_zip_paths(zip);
    struct match match = {0};
    for (size_t i = 0; i < paths->names.count; i++) {
        if (is_best_so_far(&match, paths->names.items[i].text, path)) {
            match.index = i;
        }
    }
    return match;
}

static struct match find_name(const char *folder, const char *wanted) {
    struct match match = {0};
    struct problem too_long;
    if (files_path(match.path, &too_long, "%s/%s", folder, wanted) && platform_exists(match.path)) {
        match.count = 1;
        return match;
    }
    const struct listing listing = files_list(folder, "");
    for (size_t i = 0; i < listing.names.count; i++) {
        const char *each = listing.names.items[i].text;
        if (is_best_so_far(&match, each, wanted)) {
            files_path(match.path, &too_long, "%s/%s", folder, each);
        }
    }
    free(listing.names.items);
    return match;
}

static struct match find_on_disk(struct mod_files *files, const char *path) {
    struct match match = {.count = 1};
    mod_files_show(files, path, match.path);
    watch_path(files, match.path);
    snprintf(match.path, sizeof match.path, "%s", files->folder->path);
    while (*path && match.count == 1) {
        const size_t length = strcspn(path, "/");
        struct file_name name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, path);
        match =
            files_is_plain_name(name.text) ? find_name(match.path, name.text) : (struct match){0};
        path += length + (path[length] == '/');
    }
    if (match.count == 1) {
        watch_path(files, match.path);
    }
    return match;
}

static struct match find(struct mod_files *files, const char *path) {
    return files->zip ? find_in_zip(files->zip, path) : find_on_disk(files, path);
}

bool mod_files_has(struct mod_files *files, const char *path) {
    return find(files, path).count > 0;
}

static bool is_inside(const struct mod_folder *folder, const char *path, struct problem *problem) {
    char real[PATH_BYTES];
    if (!platform_real_path(path, real, problem)) {
        return false;
    }
    const size_t length = strlen(folder->real_path);
    return (strncmp(real, folder->real_path, length) == 0 && real[length] == '/') ||
           problem_set(problem, "%s: a link leads out of the mod's folder", path);
}

bool mod_files_read(struct mod_files *files, const char *path, int megabytes,
                    struct bytes *contents, struct problem *problem) {
    *contents = (struct bytes){0};
    const struct match match = find(files, path);
    struct problem cause = problem_of(match.count == 0 ? strerror(ENOENT)
                                                       : "several files have that name, "
                                                         "apart from letter case");
    if (match.count == 1 && !files->zip) {
        /* The script itself may be a link to wherever its author keeps it. */
        return (strcmp(path, "mod.lua") == 0 || is_inside(files->folder, match.path, problem)) &&
               files_read_at_most(match.path, megabytes, contents, problem);
    }
    return (match.count == 1 &&
            mod_zip_read(files->zip, match.index, megabytes, contents, &cause)) ||
           problem_set(problem, "%s/%s: %s", files->folder->path, path, cause.text);
}

static bool list_in_zip(const struct mod_zip *zip, const char *folder, struct listing *listing,
                        struct problem *problem) {
    const struct listing *paths = mod_zip_paths(zip);
    const size_t length = strlen(folder);
    for (size_t i = 0; i < paths->names.count; i++) {
        const struct file_name *path = &paths->names.items[i];
        const bool is_under = length == 0 || (SDL_strncasecmp(path->text, folder, length) == 0 &&
                                              path->text[length] == '/');
        if (is_under && !ARRAY_PUSH(&listing->names, *path)) {
            return problem_set(problem, "out of memory");
        }
    }
    return true;
}

/* Adds what is directly in the folder, which is a path in the mod, to the listing. */
static bool list_one_folder(const struct mod_files *files, const char *folder,
                            struct listing *listing, struct problem *problem) {
    char on_disk[PATH_BYTES];
    mod_files_show(files, folder, on_disk);
    const struct listing names = files_list(on_disk, "");
    bool listed = true;
    for (size_t i = 0; listed && i < names.names.count; i++) {
        const char *name = names.names.items[i].text;
        struct file_name path;
        if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, *folder ? "/" : "", name) >=
            (int)sizeof path.text) {
            listed = problem_set(problem, "%s/%s: a path in a mod can be at most %zu bytes",
                                 on_disk, name, sizeof path.text - 1);
        } else if (listing->names.count == MAX_MOD_ENTRIES) {
            listed = problem_set(problem, "%s: there are more than %d files and folders",
                                 files->folder->path, MAX_MOD_ENTRIES);
        } else if (!mod_path_is_clutter(name)) {
            listed = ARRAY_PUSH(&listing->names, path) || problem_set(problem, "out of memory");
        }
    }
    free(names.names.items);
    return listed;
}

/* `found` is a queue: each folder in it adds its own contents to the end. */
static bool list_on_disk(struct mod_files *files, const char *folder, struct listing *listing,
                         struct problem *problem) {
    struct listing found = {0};
    bool listed = true;
    if (*folder) {
        const struct match match = find_on_disk(files, folder);
        const char *spelt = match.path + strlen(files->folder->path) + 1;
        listed = match.count != 1 || (is_inside(files->folder, match.path, problem) &&
                                      list_one_folder(files, spelt, &found, problem));
    } else {
        listed = list_one_folder(files, "", &found, problem);
    }
    for (size_t i = 0; listed && i < found.names.count; i++) {
        const struct file_name path = found.names.items[i];
        char on_disk[PATH_BYTES];
        struct problem leads_out;
        mod_files_show(files, path.text, on_disk);
        if (platform_is_folder(on_disk) && is_inside(files->folder, on_disk, &leads_out)) {
            listed = list_one_folder(files, path.text, &found, problem);
        } else {
            listed = ARRAY_PUSH(&listing->names, path) || problem_set(problem, "out of memory");
        }
    }
    free(found.names.items);
    return listed;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const struct file_name *)a)->text, ((const struct file_name *)b)->text);
}

bool mod_files_list(struct mod_files *files, const char *folder, struct listing *listing,
                    struct problem *problem) {
    *listing = (struct listing){0};
    const bool listed = files->zip ? list_in_zip(files->zip, folder, listing, problem)
                                   : list_on_disk(files, folder, listing, problem);
    if (listing->names.count > 0) {
        qsort(listing->names.items, listing->names.count, sizeof(struct file_name), compare_paths);
    }
    return listed;
}
