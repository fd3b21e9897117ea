#include "addresses.h"

#include <stdio.h>
#include <string.h>

#include "files.h"
#include "json_file.h"
#include "text.h"

static const struct json_file_kind SERVERS_FILE = {
    .name = ADDRESSES_FILE_NAME, .version = 1, .list = "servers"};

static void warn_unsaved(struct problem *problem, warning_fn *warn, void *user) {
    problem_append(problem, " (recent servers won't be saved)");
    warn(problem->text, user);
}

struct addresses addresses_load(warning_fn *warn, void *user) {
    struct addresses addresses = {.count = 0};
    char path[PATH_BYTES];
    struct problem problem;
    cJSON *root = json_file_path(&SERVERS_FILE, path, &problem)
                      ? json_file_read(&SERVERS_FILE, path, &problem)
                      : NULL;
    if (!root) {
        warn_unsaved(&problem, warn, user);
        return addresses;
    }
    bool all_make_sense = true;
    const cJSON *each = NULL;
    cJSON_ArrayForEach(each, cJSON_GetObjectItem(root, SERVERS_FILE.list)) {
        if (!cJSON_IsString(each) || strlen(each->valuestring) >= ADDRESS_BYTES) {
            all_make_sense = false;
        } else if (addresses.count < ADDRESSES_KEPT) {
            snprintf(addresses.all[addresses.count++], ADDRESS_BYTES, "%s", each->valuestring);
        }
    }
    cJSON_Delete(root);
    if (!all_make_sense) {
        problem_set(&problem, "%s: a server is left out, since it isn't text of under %d bytes",
                    path, ADDRESS_BYTES);
        warn(problem.text, user);
    }
    return addresses;
}

static void put_first(cJSON *list, const char *address) {
    for (int i = cJSON_GetArraySize(list) - 1; i >= 0; i--) {
        if (text_is(cJSON_GetStringValue(cJSON_GetArrayItem(list, i)), address)) {
            cJSON_DeleteItemFromArray(list, i);
        }
    }
    cJSON_InsertItemInArray(list, 0, cJSON_CreateString(address));
    cJSON_DeleteItemFromArray(list, ADDRESSES_KEPT);
}

static bool save_first(const char *path, const char *address, struct problem *problem) {
    int lock = 0;
    cJSON *root =
        saving_begin(path, &lock, problem) ? json_file_read(&SERVERS_FILE, path, problem) : NULL;
    if (root) {
        put_first(cJSON_GetObjectItem(root, SERVERS_FILE.list), address);
    }
    const bool saved = root && json_file_write(path, root, problem);
    saving_end(lock);
    cJSON_Delete(root);
    return saved;
}

void addresses_remember(const char *address, warning_fn *warn, void *user) {
    char path[PATH_BYTES];
    struct problem problem;
    if (!json_file_path(&SERVERS_FILE, path, &problem) || !save_first(path, address, &problem)) {
        warn_unsaved(&problem, warn, user);
    }
}
