#include "kept_replays.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_IN_A_SECOND = 9
};

/* A nought stands for any digit. The last tells apart those of one second. */
static const char PATTERN[] = "0000-00-00 00.00.00-0 ";
static const char OURS[] = " (auto)";

bool kept_replays_folder(char folder[PATH_BYTES], struct problem *problem) {
    return files_players_own("replays", folder, problem);
}

bool kept_replays_new_path(const char *mode, char path[PATH_BYTES], struct problem *problem) {
    char folder[PATH_BYTES];
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H.%M.%S", localtime(&now));
    bool good = kept_replays_folder(folder, problem) && files_make_folders(folder, problem);
    for (int number = 1; good && number <= MOST_IN_A_SECOND; number++) {
        good = files_path(path, problem, "%s/%s-%d %s%s" REPLAY_ENDING, folder, date, number, mode,
                          OURS);
        if (good && !platform_exists(path)) {
            return true;
        }
    }
    return good && problem_set(problem, "%s: too many matches in one second", folder);
}

bool kept_replays_path(const char *name, char path[PATH_BYTES], struct problem *problem) {
    char folder[PATH_BYTES];
    return kept_replays_folder(folder, problem) &&
           files_path(path, problem, "%s/%s" REPLAY_ENDING, folder, name);
}

bool kept_replays_is_automatic(const char *name) {
    size_t at = 0;
    while (PATTERN[at] &&
           (PATTERN[at] == '0' ? isdigit((unsigned char)name[at]) : name[at] == PATTERN[at])) {
        at++;
    }
    return !PATTERN[at] &&
           strcmp(name + at + strspn(name + at, "abcdefghijklmnopqrstuvwxyz"), OURS) == 0;
}

/* When an automatic one was written. The player's all come before those. */
static int64_t time_of(const char *name) {
    char path[PATH_BYTES];
    struct problem too_long;
    return kept_replays_is_automatic(name) && kept_replays_path(name, path, &too_long)
               ? platform_facts(path).written_at
               : INT64_MIN;
}

struct dated_name {
    int64_t time;
    struct file_name name;
};

/* Copying the folder gives every file the same time, and then their names are the best guide. */
static int compare_ages(const void *first, const void *second) {
    const struct dated_name *a = first;
    const struct dated_name *b = second;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return strcmp(a->name.text, b->name.text);
}

struct listing kept_replays_list(void) {
    char folder[PATH_BYTES];
    struct problem no_home;
    if (!kept_replays_folder(folder, &no_home)) {
        return (struct listing){0};
    }
    const struct listing listing = files_list(folder, REPLAY_ENDING);
    const size_t count = listing.names.count;
    struct dated_name *dated = count > 0 ? calloc(count, sizeof *dated) : NULL;
    if (!dated) {
        free(listing.names.items);
        return (struct listing){0};
    }
    for (size_t i = 0; i < count; i++) {
        const struct file_name *name = &listing.names.items[i];
        dated[i] = (struct dated_name){time_of(name->text), *name};
    }
    qsort(dated, count, sizeof *dated, compare_ages);
    for (size_t i = 0; i < count; i++) {
        listing.names.items[i] = dated[i].name;
    }
    free(dated);
    return listing;
}

void kept_replays_put_last(const char *path) {
    const struct listing listing = kept_replays_list();
    const char *last = listing.names.count ? listing.names.items[listing.names.count - 1].text : "";
    char last_path[PATH_BYTES];
    struct problem too_long;
    if (kept_replays_is_automatic(last) && kept_replays_path(last, last_path, &too_long) &&
        !files_are_same(last_path, path)) {
        platform_set_written_at(path, time_of(last) + 1);
    }
    free(listing.names.items);
}

void kept_replays_tidy(void) {
    char path[PATH_BYTES];
    struct problem too_long;
    const struct listing listing = kept_replays_list();
    int newer = 0;
    for (size_t i = listing.names.count; i > 0; i--) {
        const char *name = listing.names.items[i - 1].text;
        if (kept_replays_is_automatic(name) && kept_replays_path(name, path, &too_long) &&
            !platform_is_being_written(path) && ++newer > REPLAYS_KEPT) {
            remove(path);
        }
    }
    free(listing.names.items);
}
