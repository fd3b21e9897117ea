#include "mod_zip.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "host.h"
#include "mod_folder.h"

struct mod_zip {
    struct bytes contents;
    zip_t *archive;
    struct file_name top;
    struct listing paths;
    ARRAY(zip_uint64_t) entries; /* libzip's number for each path */
};

bool mod_path_is_clutter(const char *path) {
    static const char *const CLUTTER[] = {"__MACOSX", "Thumbs.db", "desktop.ini", NULL};
    while (*path) {
        const size_t length = strcspn(path, "/");
        if (path[0] == '.' || (length > 0 && path[length - 1] == '~') ||
            text_is_among(line_of("%.*s", (int)length, path).text, CLUTTER)) {
            return true;
        }
        path += length + (path[length] == '/');
    }
    return false;
}

bool mod_path_is_zip(const char *path) {
    return text_is(strrchr(path, '.'), ".zip");
}

/* Some Windows tools write backslashes, and some others begin each path with "./". */
static bool tidy_path(const char *name, struct file_name *path, struct problem *problem) {
    if (strlen(name) >= sizeof path->text) {
        return problem_set(problem, "a path in the zip is longer than %zu bytes",
                           sizeof path->text - 1);
    }
    const bool has_dot = name[0] == '.' && (name[1] == '/' || name[1] == '\\');
    snprintf(path->text, sizeof path->text, "%s", has_dot ? name + 2 : name);
    for (char *slash = strchr(path->text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    const char *text = path->text;
    const bool has_drive = isalpha((unsigned char)text[0]) && text[1] == ':';
    return (text[0] != '/' && !has_drive && strncmp(text, "../", 3) != 0 &&
            !strstr(text, "/../")) ||
           strcmp(text, "/") == 0 ||
           problem_set(problem, "the path \"%s\" leads out of the zip", text);
}

/* The sizes are only what the zip claims, but mod_zip_read holds each file to its claim. */
static bool list_entries(struct mod_zip *zip, struct problem *problem) {
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip->archive, 0);
    if (count > MAX_MOD_ENTRIES) {
        return problem_set(problem, "a zip can have at most %d entries", MAX_MOD_ENTRIES);
    }
    zip_uint64_t room = (zip_uint64_t)MAX_UNPACKED_MEGABYTES << 20;
    for (zip_uint64_t entry = 0; entry < count; entry++) {
        zip_stat_t about;
        struct file_name path = {""};
        if (zip_stat_index(zip->archive, entry, 0, &about) != 0) {
            return problem_set(problem, "the zip is damaged: %s", zip_strerror(zip->archive));
        }
        if (about.size > room) {
            return problem_set(problem, "a zip can unpack to at most %d MB",
                               MAX_UNPACKED_MEGABYTES);
        }
        room -= about.size;
        if (!tidy_path(about.name, &path, problem)) {
            return false;
        }
        const bool is_file = *files_name_of(path.text) && !mod_path_is_clutter(path.text);
        if (is_file && !(ARRAY_PUSH(&zip->paths.names, path) && ARRAY_PUSH(&zip->entries, entry))) {
            return problem_set(problem, "out of memory");
        }
    }
    return true;
}

static int depth_of(const char *path) {
    int depth = 0;
    for (; *path; path++) {
        depth += *path == '/';
    }
    return depth;
}

static bool explain_no_script(const struct mod_zip *zip, struct problem *problem) {
    static const char *const NATIVE[] = {"mod.so", "mod.dll", "mod.c", NULL};
    for (size_t i = 0; i < zip->paths.names.count; i++) {
        if (text_is_among(files_name_of(zip->paths.names.items[i].text), NATIVE)) {
            return problem_set(problem, "%s",
                               host_is_a_page()
                                   ? NO_C_MODS_IN_A_PAGE
                                   : "this is a C mod, and native code never loads from a zip; "
                                     "if you trust it, unpack it");
        }
    }
    return problem_set(problem, "there is no mod.lua in the zip");
}

/* A forge puts everything in a folder, and so does zipping one. The mod is wherever the mod.lua
 * nearest to the top is: any deeper one is a part of it. */
static bool find_top(struct mod_zip *zip, struct problem *problem) {
    const char *nearest = NULL;
    const char *rival = NULL;
    for (size_t i = 0; i < zip->paths.names.count; i++) {
        const char *path = zip->paths.names.items[i].text;
        if (!text_is(files_name_of(path), "mod.lua")) {
            continue;
        }
        if (!nearest || depth_of(path) < depth_of(nearest)) {
            nearest = path;
            rival = NULL;
        } else if (depth_of(path) == depth_of(nearest)) {
            rival = path;
        }
    }
    if (!nearest) {
        return explain_no_script(zip, problem);
    }
    if (rival) {
        return problem_set(problem, "a zip holds one mod, but this has %s and %s; unpack it",
                           nearest, rival);
    }
    const int length = (int)(files_name_of(nearest) - nearest);
    snprintf(zip->top.text, sizeof zip->top.text, "%.*s", length ? length - 1 : 0, nearest);
    return true;
}

static void keep_those_under_top(struct mod_zip *zip) {
    const size_t length = strlen(zip->top.text);
    if (length == 0) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < zip->paths.names.count; i++) {
        const struct file_name path = zip->paths.names.items[i];
        if (strncmp(path.text, zip->top.text, length) == 0 && path.text[length] == '/') {
            snprintf(zip->paths.names.items[kept].text, sizeof path.text, "%s",
                     path.text + length + 1);
            zip->entries.items[kept++] = zip->entries.items[i];
        }
    }
    zip->paths.names.count = zip->entries.count = kept;
}

static bool open_archive(struct mod_zip *zip, struct problem *problem) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        zip_source_buffer_create(zip->contents.data, zip->contents.size, 0, &error);
    zip->archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip->archive) {
        zip_source_free(source);
        problem_set(problem, "a mod is a folder or a zip, and this is no whole zip: %s",
                    zip_error_strerror(&error));
    }
    zip_error_fini(&error);
    return zip->archive != NULL;
}

struct mod_zip *mod_zip_open(struct bytes contents, struct problem *problem) {
    struct mod_zip *zip = calloc(1, sizeof *zip);
    if (!zip) {
        free(contents.data);
        problem_set(problem, "out of memory");
        return NULL;
    }
    zip->contents = contents;
    if (!open_archive(zip, problem) || !list_entries(zip, problem) || !find_top(zip, problem)) {
        mod_zip_close(zip);
        return NULL;
    }
    keep_those_under_top(zip);
    return zip;
}

void mod_zip_close(struct mod_zip *zip) {
    if (!zip) {
        return;
    }
    zip_discard(zip->archive);
    free(zip->contents.data);
    free(zip->paths.names.items);
    free(zip->entries.items);
    free(zip);
}

const char *mod_zip_top(const struct mod_zip *zip) {
    return zip->top.text;
}

const struct listing *mod_zip_paths(const struct mod_zip *zip) {
    return &zip->paths;
}

/* Asking for a byte too many finds a file that is larger than it claims, and has libzip reach the
 * end, where it checks the CRC. */
static bool unpack(zip_file_t *file, size_t size, struct bytes *contents, struct problem *problem) {
    unsigned char *data = malloc(size + 1);
    if (!data) {
        return problem_set(problem, "out of memory");
    }
    unsigned char extra = 0;
    if (zip_fread(file, data, size) != (zip_int64_t)size || zip_fread(file, &extra, 1) != 0) {
        free(data);
        return problem_set(problem, "the zip is damaged: the file isn't as it was packed");
    }
    data[size] = 0;
    *contents = (struct bytes){data, size};
    return true;
}

bool mod_zip_read(struct mod_zip *zip, size_t index, int megabytes, struct bytes *contents,
                  struct problem *problem) {
    *contents = (struct bytes){0};
    const zip_uint64_t entry = zip->entries.items[index];
    zip_stat_t about;
    zip_file_t *file = zip_stat_index(zip->archive, entry, 0, &about) == 0
                           ? zip_fopen_index(zip->archive, entry, 0)
                           : NULL;
    if (!file) {
        return problem_set(problem, "can't unpack it: %s", zip_strerror(zip->archive));
    }
    const bool read = about.size <= (zip_uint64_t)megabytes << 20
                          ? unpack(file, (size_t)about.size, contents, problem)
                          : problem_set(problem, "the file is larger than %d MB", megabytes);
    zip_fclose(file);
    return read;
}
