#include "loose_path.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "text.h"

enum {
    MAX_FOLDERS = 256 /* to look in, since links can give a search no end of them */
};

struct search {
    char matches[2][PATH_BYTES];
    int match_count;
    int folders;
};

/* One folder of a search, and what is left of the path from there. */
struct level {
    struct search *search;
    const char *folder;
    struct file_name step;
    const char *rest; /* after the step: nothing, or a slash and more */
};

static void search_in(struct search *search, const char *folder, const char *rest);

static void follow(const struct level *level, const char *name) {
    struct search *search = level->search;
    char path[PATH_BYTES];
    struct problem too_long;
    if (search->match_count == COUNT_OF(search->matches) ||
        !files_path(path, &too_long, "%s%s%s", level->folder, name, *level->rest ? "/" : "") ||
        !platform_exists(path)) {
        return;
    }
    if (*level->rest) {
        search_in(search, path, level->rest + 1);
    } else if (!platform_is_folder(path)) {
        snprintf(search->matches[search->match_count++], PATH_BYTES, "%s", path);
    }
}

static void follow_if_respelt(const char *name, void *user) {
    const struct level *level = user;
    if (text_compare(name, level->step.text) == 0 && strcmp(name, level->step.text) != 0) {
        follow(level, name);
    }
}

/* The step as written is tried apart, since ".." is in no listing. */
static void search_in(struct search *search, const char *folder, const char *rest) {
    const int length = (int)strcspn(rest, "/\\");
    struct level level = {.search = search, .folder = folder, .rest = rest + length};
    snprintf(level.step.text, sizeof level.step.text, "%.*s", length, rest);
    if (++search->folders <= MAX_FOLDERS) {
        follow(&level, level.step.text);
        platform_each_name(*folder ? folder : ".", follow_if_respelt, &level);
    }
}

/* Such as C:/art, which by now may have a tileset's folder before it. NULL if there is none. */
static const char *find_drive(const char *path) {
    const char *colon = strchr(path, ':');
    const bool is_drive = colon && colon > path && isalpha((unsigned char)colon[-1]) &&
                          (colon == path + 1 || colon[-2] == '/') &&
                          (colon[1] == '/' || colon[1] == '\\');
    return is_drive ? colon - 1 : NULL;
}

bool loose_path_refuse_drive(const char *path, struct problem *problem) {
    return problem_set(problem, "%s is on a Windows drive; give its path from the map's folder",
                       path);
}

bool loose_path_find(const char *folder, const char *written, char found[PATH_BYTES],
                     struct problem *problem) {
    if (!files_path(found, problem, "%s%s", folder, written)) {
        return false;
    }
    if (platform_exists(found)) {
        return true;
    }
    struct search search = {0};
    search_in(&search, folder, written);
    if (search.match_count > 1) {
        return problem_set(problem, "%s could be %s or %s, which differ only in letter case",
                           written, search.matches[0], search.matches[1]);
    }
    if (search.folders > MAX_FOLDERS) {
        return problem_set(problem, "%s: no such file in the first %d folders that it could mean",
                           found, MAX_FOLDERS);
    }
    if (search.match_count == 1) {
        return files_path(found, problem, "%s", search.matches[0]);
    }
    /* On Windows itself, a player may type a drive. */
    const char *drive = find_drive(written + platform_root_length(written));
    return !drive || loose_path_refuse_drive(drive, problem);
}
