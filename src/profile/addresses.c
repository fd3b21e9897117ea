#include "addresses.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "saving.h"
#include "text.h"

enum {
    ADDRESSES_VERSION = 1,
    MAX_MEGABYTES = 1
};

static bool find_file(char path[PATH_BYTES]) {
    char folder[PATH_BYTES];
    struct problem no_home;
    return platform_data_folder(folder, &no_home) &&
           files_path(path, &no_home, "%s/rocketmancer/servers.json", folder);
}

/* NULL unless it is a file of our version. The caller deletes it. */
static cJSON *read_file(const char *path) {
    struct bytes file = {0};
    struct problem unread;
    if (platform_is_missing(path)) {
        return cJSON_Parse("{\"version\": 1, \"servers\": []}");
    }
    cJSON *root = files_read_at_most(path, MAX_MEGABYTES, &file, &unread)
                      ? cJSON_Parse((const char *)file.data)
                      : NULL;
    free(file.data);
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) != ADDRESSES_VERSION ||
        !cJSON_IsArray(cJSON_GetObjectItem(root, "servers"))) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

struct addresses addresses_load(void) {
    struct addresses addresses = {.count = 0};
    char path[PATH_BYTES];
    cJSON *root = find_file(path) ? read_file(path) : NULL;
    const cJSON *each = NULL;
    cJSON_ArrayForEach(each, cJSON_GetObjectItem(root, "servers")) {
        if (cJSON_IsString(each) && strlen(each->valuestring) < ADDRESS_BYTES &&
            addresses.count < ADDRESSES_KEPT) {
            snprintf(addresses.all[addresses.count++], ADDRESS_BYTES, "%s", each->valuestring);
        }
    }
    cJSON_Delete(root);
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

void addresses_remember(const char *address) {
    char path[PATH_BYTES];
    struct problem unsaved; /* it is only a convenience */
    int lock = 0;
    if (!find_file(path)) {
        return;
    }
    cJSON *root = saving_begin(path, &lock, &unsaved) ? read_file(path) : NULL;
    if (root) {
        put_first(cJSON_GetObjectItem(root, "servers"), address);
        char *text = cJSON_Print(root);
        if (text) {
            saving_replace(path, text, strlen(text), &unsaved);
        }
        cJSON_free(text);
    }
    cJSON_Delete(root);
    saving_end(lock);
}
