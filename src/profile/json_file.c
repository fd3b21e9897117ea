#include "json_file.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"

enum {
    MAX_MEGABYTES = 1
};

bool json_file_path(const struct json_file_kind *kind, char path[PATH_BYTES],
                    struct problem *problem) {
    return files_players_own(kind->name, path, problem);
}

static cJSON *make_fresh(const struct json_file_kind *kind, struct problem *problem) {
    cJSON *root = cJSON_CreateObject();
    if (!cJSON_AddNumberToObject(root, "version", kind->version) ||
        !cJSON_AddArrayToObject(root, kind->list)) {
        cJSON_Delete(root);
        problem_set(problem, "out of memory");
        return NULL;
    }
    return root;
}

static cJSON *parse(struct bytes file, const char *path, struct problem *problem) {
    const char *text = (const char *)file.data;
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, file.size + 1, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) {
            line += *at == '\n';
        }
        problem_set(problem, "%s:%d: this isn't JSON in UTF-8", path, line);
    }
    return root;
}

static bool is_of_kind(const cJSON *root, const struct json_file_kind *kind, const char *path,
                       struct problem *problem) {
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) != kind->version) {
        return problem_set(problem, "%s: \"version\" isn't %d, the only one that this game knows",
                           path, kind->version);
    }
    return cJSON_IsArray(cJSON_GetObjectItem(root, kind->list)) ||
           problem_set(problem, "%s: there is no \"%s\" list", path, kind->list);
}

cJSON *json_file_read(const struct json_file_kind *kind, const char *path,
                      struct problem *problem) {
    struct bytes file = {0};
    if (!platform_is_missing(path) && !files_read_at_most(path, MAX_MEGABYTES, &file, problem)) {
        return NULL;
    }
    /* An empty file has nothing in it to lose. */
    cJSON *root = file.size == 0 ? make_fresh(kind, problem) : parse(file, path, problem);
    free(file.data);
    if (root && !is_of_kind(root, kind, path, problem)) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

bool json_file_write(const char *path, const cJSON *root, struct problem *problem) {
    char *text = cJSON_Print(root);
    if (!text) {
        return problem_set(problem, "out of memory");
    }
    const size_t size = strlen(text) + 1;
    text[size - 1] = '\n';
    const bool saved =
        size <= (size_t)MAX_MEGABYTES << 20
            ? saving_replace(path, text, size, problem)
            : problem_set(problem, "%s: the file would be larger than %d MB", path, MAX_MEGABYTES);
    cJSON_free(text);
    return saved;
}
