#include "files.h"

#include <SDL.h>
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MAX_FILE_MEGABYTES = 128,
    MAX_LINKS = 40 /* as many as Linux follows */
};

bool files_path(char path[PATH_BYTES], struct problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path, PATH_BYTES, format, arguments);
    va_end(arguments);
    return length < PATH_BYTES ||
           problem_set(problem, "%.200s...: the path is longer than %d bytes", path, PATH_BYTES);
}

static bool is_separator(char character) {
    return strchr(CONVENTIONS.separators, character) != NULL;
}

void files_folder_of(const char *path, char folder[PATH_BYTES]) {
    const size_t name_at = (size_t)(files_name_of(path) - path);
    const size_t length = name_at > platform_root_length(path) ? name_at - 1 : name_at;
    snprintf(folder, PATH_BYTES, "%.*s", length ? (int)length : 1, length ? path : ".");
}

const char *files_name_of(const char *path) {
    const char *after_root = path + platform_root_length(path);
    const char *name = path + strlen(path);
    while (name > after_root && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

size_t files_trimmed_length(const char *path) {
    size_t length = strlen(path);
    while (length > platform_root_length(path) && is_separator(path[length - 1])) {
        length--;
    }
    return length;
}

size_t files_next_end(const char *path, size_t end) {
    end = end > 0 ? end : platform_root_length(path);
    end += strspn(path + end, CONVENTIONS.separators);
    return end + strcspn(path + end, CONVENTIONS.separators);
}

/* Unlike platform_real_path, this can follow a link to a file that doesn't exist yet. */
static bool follow_links(const char *path, char real[PATH_BYTES], struct problem *problem) {
    bool fits = files_path(real, problem, "%s", path);
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        char target[PATH_BYTES + 1];
        if (!platform_read_link(real, target)) {
            return true;
        }
        char folder[PATH_BYTES];
        files_folder_of(real, folder);
        fits = platform_root_length(target) > 0
                   ? files_path(real, problem, "%s", target)
                   : files_path(real, problem, "%s/%s", folder, target);
    }
    return fits && problem_set(problem, "%s: %s", path, strerror(ELOOP));
}

static bool are_one_entry(struct entry_facts a, struct entry_facts b) {
    return a.type != ENTRY_MISSING && a.type == b.type && a.disk == b.disk && a.number == b.number;
}

bool files_are_same(const char *a, const char *b) {
    const struct entry_facts facts[] = {platform_facts(a), platform_facts(b)};
    if (facts[0].type != ENTRY_MISSING || facts[1].type != ENTRY_MISSING) {
        return are_one_entry(facts[0], facts[1]);
    }
    /* A file that is yet to be made is known by its folder and its name. */
    char real[2][PATH_BYTES];
    char folders[2][PATH_BYTES];
    struct problem leads_nowhere;
    if (!follow_links(a, real[0], &leads_nowhere) || !follow_links(b, real[1], &leads_nowhere)) {
        return false;
    }
    files_folder_of(real[0], folders[0]);
    files_folder_of(real[1], folders[1]);
    return platform_names_match(files_name_of(real[0]), files_name_of(real[1])) &&
           are_one_entry(platform_facts(folders[0]), platform_facts(folders[1]));
}

static bool beside_program(const char *name, char path[PATH_BYTES], struct problem *problem) {
    /* This follows links to the real program, wherever we were started from. */
    char *beside = SDL_GetBasePath();
    const bool fits = files_path(path, problem, "%s%s", beside ? beside : "", name);
    SDL_free(beside);
    return fits;
}

bool files_find_assets(char folder[PATH_BYTES], struct problem *problem) {
    const char *chosen = getenv("ROCKETMANCER_ASSETS");
    if (chosen && *chosen) {
        return files_path(folder, problem, "%s", chosen);
    }
    char installed[PATH_BYTES];
    if (!beside_program("assets", folder, problem) ||
        !beside_program(INSTALLED_ASSETS, installed, problem)) {
        return false;
    }
    const bool is_installed = !platform_is_folder(folder) && platform_is_folder(installed);
    return !is_installed || platform_real_path(installed, folder, problem);
}

static bool has_headers(const char *folder) {
    char header[PATH_BYTES];
    struct problem too_long;
    return files_path(header, &too_long, "%s/rocketmancer/mod.h", folder) &&
           platform_exists(header);
}

/* In a build, the assets are a link into the source tree, and that leads to its headers. */
bool files_find_headers(const char *assets, char folder[PATH_BYTES], struct problem *problem) {
    char installed[PATH_BYTES];
    char built[PATH_BYTES];
    if (!beside_program(INSTALLED_HEADERS, installed, problem) ||
        !files_path(built, problem, "%s/../include", assets)) {
        return false;
    }
    if (!has_headers(installed) && !has_headers(built)) {
        return problem_set(problem, "a C mod needs the game's headers, but they aren't in %s",
                           installed);
    }
    return platform_real_path(has_headers(installed) ? installed : built, folder, problem);
}

bool files_players_own(const char *name, char path[PATH_BYTES], struct problem *problem) {
    char data[PATH_BYTES];
    return platform_data_folder(data, problem) &&
           files_path(path, problem, "%s/rocketmancer/%s", data, name);
}

bool files_players_settings(char path[PATH_BYTES], struct problem *problem) {
    char config[PATH_BYTES];
    return platform_config_folder(config, problem) &&
           files_path(path, problem, "%s/rocketmancer/settings.ini", config);
}

bool files_read(const char *path, struct bytes *contents, struct problem *problem) {
    return files_read_at_most(path, MAX_FILE_MEGABYTES, contents, problem);
}

bool files_read_at_most(const char *path, int megabytes, struct bytes *contents,
                        struct problem *problem) {
    *contents = (struct bytes){0};
    uint64_t size = 0;
    if (!platform_file_size(path, &size, problem)) {
        return false;
    }
    if (size > (uint64_t)megabytes << 20) {
        return problem_set(problem, "%s: the file is larger than %d MB", path, megabytes);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return problem_set(problem, "%s: %s", path, strerror(errno));
    }
    unsigned char *data = malloc((size_t)size + 1);
    const bool read = data && fread(data, 1, (size_t)size, file) == size;
    fclose(file);
    if (!read) {
        free(data);
        return problem_set(problem, "%s: can't read the file", path);
    }
    data[size] = 0;
    *contents = (struct bytes){data, (size_t)size};
    return true;
}

bool files_make_folders(const char *path, struct problem *problem) {
    char part[PATH_BYTES];
    for (size_t end = 0; path[end];) {
        end = files_next_end(path, end);
        if (!files_path(part, problem, "%.*s", (int)end, path) ||
            !platform_make_folder(part, FOLDER_PRIVATE, problem)) {
            return false;
        }
    }
    return true;
}

struct search {
    const char *ending;
    struct listing found;
};

static void add_if_wanted(const char *name, void *user) {
    struct search *search = user;
    const int stem = (int)strlen(name) - (int)strlen(search->ending);
    if (name[0] != '.' && stem > 0 && platform_names_match(name + stem, search->ending)) {
        struct file_name wanted;
        snprintf(wanted.text, sizeof wanted.text, "%.*s", stem, name);
        (void)ARRAY_PUSH(&search->found.names, wanted);
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const struct file_name *)a)->text, ((const struct file_name *)b)->text);
}

struct listing files_list(const char *folder, const char *ending) {
    struct search search = {.ending = ending};
    platform_each_name(folder, add_if_wanted, &search);
    if (search.found.names.count > 0) {
        qsort(search.found.names.items, search.found.names.count, sizeof(struct file_name),
              compare_names);
    }
    return search.found;
}

void files_offer_names(const char *folder, const char *ending, struct suggestion *suggestion) {
    const struct listing listing = files_list(folder, ending);
    for (size_t i = 0; i < listing.names.count; i++) {
        suggest_offer(suggestion, listing.names.items[i].text);
    }
    free(listing.names.items);
}

bool files_is_plain_name(const char *name) {
    return name[0] != '\0' && name[0] != '.' && !strpbrk(name, "/\\");
}

size_t utf8_text_length(const char *bytes, size_t size) {
    size_t plain = 0;
    while (plain < size &&
           (!iscntrl((unsigned char)bytes[plain]) || isspace((unsigned char)bytes[plain]))) {
        plain++;
    }
    size_t length = 0;
    while (length < plain) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t taken = utf8proc_iterate((const utf8proc_uint8_t *)bytes + length,
                                                        (utf8proc_ssize_t)(plain - length), &code);
        if (taken < 0) {
            break;
        }
        length += (size_t)taken;
    }
    return length;
}

bool saving_begin(const char *path, int *lock, struct problem *problem) {
    char folder[PATH_BYTES];
    files_folder_of(path, folder);
    *lock = -1;
    if (!files_make_folders(folder, problem)) {
        return false;
    }
    /* The lock is on the folder, since the file is about to be swapped for another. Some network
     * drives have no locks, and it is better to save there without one than not at all. */
    *lock = platform_lock_folder(folder);
    return true;
}

void saving_end(int lock) {
    platform_unlock_folder(lock);
}

/* Whether the name is that file's with a process's number and ".tmp" after it. */
static bool is_draft_of(const char *name, const char *file) {
    const size_t length = strlen(file);
    if (strncmp(name, file, length) != 0 || name[length] != '.') {
        return false;
    }
    const size_t digits = strspn(name + length + 1, "0123456789");
    return digits > 0 && strcmp(name + length + 1 + digits, ".tmp") == 0;
}

/* We have the lock, so any draft is one that a game left when it was killed. */
static void remove_if_draft(const char *name, void *real) {
    const char *file = files_name_of(real);
    char draft[PATH_BYTES];
    struct problem too_long;
    if (is_draft_of(name, file) &&
        files_path(draft, &too_long, "%s%s", (const char *)real, name + strlen(file))) {
        remove(draft);
    }
}

bool saving_replace(const char *path, const void *data, size_t size, struct problem *problem) {
    char real[PATH_BYTES];
    char draft[PATH_BYTES];
    if (!platform_check_path(path, problem) || !follow_links(path, real, problem) ||
        !files_path(draft, problem, "%s.%ld.tmp", real, platform_process_number())) {
        return false;
    }
    char folder[PATH_BYTES];
    files_folder_of(real, folder);
    platform_each_name(folder, remove_if_draft, real);

    int error = platform_write_draft(draft, real, data, size);
    if (error == 0) {
        error = platform_rename(draft, real);
    }
    if (error != 0) {
        remove(draft);
        return problem_set(problem, "%s: %s", path, strerror(error));
    }
    /* A file's name belongs to its folder, which must reach the disk too. */
    platform_flush_folder(folder);
    return true;
}

bool saving_try(const char *path, size_t size, const char *deed, struct problem *problem) {
    char real[PATH_BYTES];
    char folder[PATH_BYTES];
    if (!platform_check_path(path, problem) || !follow_links(path, real, problem)) {
        return false;
    }
    if (platform_is_being_written(path)) {
        return problem_set(problem, "%s: can't %s: another game is writing to it", path, deed);
    }
    files_folder_of(real, folder);
    const int error = platform_try_writing(path, folder, size);
    return error == 0 || problem_set(problem, "%s: can't %s: %s", path, deed, strerror(error));
}
