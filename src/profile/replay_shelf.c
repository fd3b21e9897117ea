#include "replay_shelf.h"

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

bool replay_shelf_folder(char folder[PATH_BYTES], struct problem *problem) {
    return files_players_own("replays", folder, problem);
}

bool replay_shelf_new_path(const char *mode, char path[PATH_BYTES], struct problem *problem) {
    char folder[PATH_BYTES];
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H.%M.%S", localtime(&now));
    bool good = replay_shelf_folder(folder, problem) && files_make_folders(folder, problem);
    for (int number = 1; good && number <= MOST_IN_A_SECOND; number++) {
        good = files_path(path, problem, "%s/%s-%d %s%s" REPLAY_ENDING, folder, date, number, mode,
                          OURS);
        if (good && !platform_exists(path)) {
            return true;
        }
    }
    return good && problem_set(problem, "%s: too many matches in one second", folder);
}

struct listing replay_shelf_list(void) {
    char folder[PATH_BYTES];
    struct problem no_home;
    return replay_shelf_folder(folder, &no_home) ? files_list(folder, REPLAY_ENDING)
                                                 : (struct listing){0};
}

static bool is_ours(const char *name) {
    size_t at = 0;
    while (PATTERN[at] &&
           (PATTERN[at] == '0' ? isdigit((unsigned char)name[at]) : name[at] == PATTERN[at])) {
        at++;
    }
    return !PATTERN[at] &&
           strcmp(name + at + strspn(name + at, "abcdefghijklmnopqrstuvwxyz"), OURS) == 0;
}

void replay_shelf_tidy(void) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    struct problem problem;
    const struct listing listing = replay_shelf_list();
    int newer = 0;
    for (size_t i = listing.names.count; i > 0; i--) {
        const char *name = listing.names.items[i - 1].text;
        if (is_ours(name) && ++newer > REPLAYS_KEPT && replay_shelf_folder(folder, &problem) &&
            files_path(path, &problem, "%s/%s" REPLAY_ENDING, folder, name)) {
            remove(path);
        }
    }
    free(listing.names.items);
}
