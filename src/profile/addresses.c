#include "addresses.h"

#include <stdio.h>
#include <string.h>

#include "json_file.h"
#include "saving.h"
#include "text.h"

static const struct json_file_kind SERVERS_FILE = {
    .name = "servers.json", .version = 1, .list = "servers"};

struct addresses addresses_load(void) {
    struct addresses addresses = {.count = 0};
    char path[PATH_BYTES];
    struct problem unread;
    cJSON *root = json_file_path(&SERVERS_FILE, path, &unread)
                      ? json_file_read(&SERVERS_FILE, path, &unread)
                      : NULL;
    const cJSON *each = NULL;
    cJSON_ArrayForEach(each, cJSON_GetObjectItem(root, SERVERS_FILE.list)) {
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
    if (!json_file_path(&SERVERS_FILE, path, &unsaved)) {
        return;
    }
    cJSON *root =
        saving_begin(path, &lock, &unsaved) ? json_file_read(&SERVERS_FILE, path, &unsaved) : NULL;
    if (root) {
        put_first(cJSON_GetObjectItem(root, SERVERS_FILE.list), address);
        json_file_write(path, root, &unsaved);
    }
    cJSON_Delete(root);
    saving_end(lock);
}
