#include "store_file.h"

#include <stdlib.h>

#include "files.h"
#include "json_file.h"

static const struct json_file_kind KIND = {.version = 1, .list = "values"};

static bool find_file(const char *folder, const char *mod, char path[PATH_BYTES],
                      struct problem *problem) {
    char parent[PATH_BYTES];
    if (!files_is_plain_name(mod)) {
        return problem_set(problem, "\"%s\" can't be the name of a file", mod);
    }
    return files_players_own(folder, parent, problem) &&
           files_path(path, problem, "%s/%s.json", parent, mod);
}

static struct stored value_of(const cJSON *json) {
    if (cJSON_IsBool(json)) {
        return (struct stored){.type = STORED_BOOLEAN, .number = cJSON_IsTrue(json)};
    }
    if (cJSON_IsNumber(json)) {
        return (struct stored){.type = STORED_NUMBER, .number = json->valuedouble};
    }
    const char *text = cJSON_GetStringValue(json);
    return (struct stored){.type = text ? STORED_TEXT : STORED_NOTHING, .text = text};
}

static bool read_entry(const cJSON *entry, struct store *store, struct problem *problem) {
    const char *key = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "key"));
    const struct stored value = value_of(cJSON_GetObjectItem(entry, "value"));
    if (!key || value.type == STORED_NOTHING) {
        return problem_set(problem, "each entry needs a \"key\", and a \"value\" that is true, "
                                    "false, a number or a text");
    }
    if (store_get(store, key).type != STORED_NOTHING) {
        return problem_set(problem, "\"%s\" is there twice", key);
    }
    return store_set(store, key, value, problem);
}

/* The whole tree, for the caller to delete, or NULL. */
static cJSON *read_into(const char *path, struct store *store, struct problem *problem) {
    cJSON *root = json_file_read(&KIND, path, problem);
    const cJSON *list = cJSON_GetObjectItem(root, KIND.list);
    for (const cJSON *entry = list ? list->child : NULL; entry; entry = entry->next) {
        struct problem cause;
        if (!read_entry(entry, store, &cause)) {
            problem_set(problem, "%s: %s", path, cause.text);
            store_free(store);
            cJSON_Delete(root);
            return NULL;
        }
    }
    return root;
}

bool store_file_read(const char *folder, const char *mod, struct store *store,
                     struct problem *problem) {
    char path[PATH_BYTES];
    cJSON *root = find_file(folder, mod, path, problem) ? read_into(path, store, problem) : NULL;
    const bool read = root != NULL;
    cJSON_Delete(root);
    return read;
}

/* cJSON's own way can lose a number's last digit. */
static struct line exact_text(double number) {
    const struct line brief = line_of("%.15g", number);
    return strtod(brief.text, NULL) == number ? brief : line_of("%.17g", number);
}

static bool add_value(cJSON *entry, struct stored value) {
    switch (value.type) {
    case STORED_BOOLEAN:
        return cJSON_AddBoolToObject(entry, "value", value.number != 0);
    case STORED_NUMBER:
        return cJSON_AddRawToObject(entry, "value", exact_text(value.number).text);
    default:
        return cJSON_AddStringToObject(entry, "value", value.text);
    }
}

static bool replace_list(cJSON *root, const struct store *store, struct problem *problem) {
    cJSON_DeleteItemFromObject(root, KIND.list);
    cJSON *list = cJSON_AddArrayToObject(root, KIND.list);
    bool made = list != NULL;
    for (size_t i = 0; made && i < store->entries.count; i++) {
        const char *key = store->entries.items[i].key;
        cJSON *entry = cJSON_CreateObject();
        made = cJSON_AddItemToArray(list, entry) && cJSON_AddStringToObject(entry, "key", key) &&
               add_value(entry, store_get(store, key));
    }
    return made || problem_set(problem, "out of memory");
}

bool store_file_update(const char *folder, const char *mod, const struct store *before,
                       const struct store *after, struct problem *problem) {
    char path[PATH_BYTES];
    int lock = 0;
    if (!find_file(folder, mod, path, problem) || !saving_begin(path, &lock, problem)) {
        return false;
    }
    struct store merged = {0};
    cJSON *root = read_into(path, &merged, problem);
    const bool saved = root && store_apply(&merged, before, after, problem) &&
                       replace_list(root, &merged, problem) && json_file_write(path, root, problem);
    cJSON_Delete(root);
    store_free(&merged);
    saving_end(lock);
    return saved;
}
