#include "bests.h"

#include <cJSON.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "saving.h"
#include "utf8.h"

enum {
    BESTS_VERSION = 1,
    MAX_MEGABYTES = 1
};

static const char FRESH_FILE[] = "{\"version\": 1, \"survival\": []}";

static bool beats(const struct best *a, const struct best *b) {
    return a->wave != b->wave ? a->wave > b->wave : a->kills > b->kills;
}

static bool is_for(const struct best *result, const char *arena, int players) {
    return result->players == players && strcmp(result->arena, arena) == 0;
}

const struct best *bests_find(const struct bests *bests, const char *arena, int players) {
    for (size_t i = 0; i < bests->results.count; i++) {
        if (is_for(&bests->results.items[i], arena, players)) {
            return &bests->results.items[i];
        }
    }
    return NULL;
}

static bool keep_if_best(struct bests *bests, const struct best *result) {
    const struct best *old = bests_find(bests, result->arena, result->players);
    if (!old) {
        return ARRAY_PUSH(&bests->results, *result);
    }
    if (!beats(result, old)) {
        return false;
    }
    bests->results.items[old - bests->results.items] = *result;
    return true;
}

static bool read_count(const cJSON *object, const char *key, int *count, struct problem *problem) {
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    if (!(number >= 0 && number <= INT_MAX && number == (int)number)) {
        return problem_set(problem, "\"%s\" must be a whole number", key);
    }
    *count = (int)number;
    return true;
}

static bool read_words(const cJSON *object, const char *key, char *words, size_t size,
                       struct problem *problem) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    if (!text || strlen(text) >= size || utf8_text_length(text, strlen(text)) != strlen(text)) {
        return problem_set(problem, "\"%s\" must be UTF-8 text of under %zu bytes", key, size);
    }
    snprintf(words, size, "%s", text);
    return true;
}

static bool read_result(const cJSON *object, struct best *result, struct problem *problem) {
    return read_words(object, "arena", result->arena, sizeof result->arena, problem) &&
           read_count(object, "players", &result->players, problem) &&
           read_count(object, "wave", &result->wave, problem) &&
           read_count(object, "kills", &result->kills, problem) &&
           read_words(object, "name", result->name, sizeof result->name, problem);
}

static cJSON *parse_file(const char *path, struct problem *problem) {
    struct bytes file;
    if (!files_read_at_most(path, MAX_MEGABYTES, &file, problem)) {
        return NULL;
    }
    const char *text = (const char *)file.data;
    const char *end = text;
    /* An empty file has nothing in it to lose. */
    cJSON *root = file.size == 0 ? cJSON_Parse(FRESH_FILE)
                                 : cJSON_ParseWithLengthOpts(text, file.size + 1, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) {
            line += *at == '\n';
        }
        problem_set(problem, "%s:%d: this isn't JSON in UTF-8", path, line);
    }
    free(file.data);
    return root;
}

/* The whole of the file, for the caller to delete, or NULL if it is one that we must leave alone.
 */
static cJSON *read_file(const char *path, struct problem *problem) {
    problem_set(problem, "out of memory");
    cJSON *root = platform_is_missing(path) ? cJSON_Parse(FRESH_FILE) : parse_file(path, problem);
    if (!root) {
        return NULL;
    }
    int version = 0;
    if (!read_count(root, "version", &version, problem) || version != BESTS_VERSION) {
        problem_set(problem, "%s: \"version\" isn't %d, the only one that this game knows", path,
                    BESTS_VERSION);
    } else if (!cJSON_IsArray(cJSON_GetObjectItem(root, "survival"))) {
        problem_set(problem, "%s: there is no \"survival\" list", path);
    } else {
        return root;
    }
    cJSON_Delete(root);
    return NULL;
}

/* `warn` may be NULL. */
static void take_results(struct bests *bests, const cJSON *root, warning_fn *warn, void *user) {
    const cJSON *object = NULL;
    int number = 0;
    cJSON_ArrayForEach(object, cJSON_GetObjectItem(root, "survival")) {
        struct best result = {0};
        struct problem why;
        number++;
        if (read_result(object, &result, &why)) {
            keep_if_best(bests, &result);
        } else if (warn) {
            struct problem warning;
            problem_set(&warning, "%s: result %d is left out: %s", bests->path, number, why.text);
            warn(warning.text, user);
        }
    }
}

static void warn_once(struct bests *bests, struct problem *problem, warning_fn *warn, void *user) {
    if (!bests->warned) {
        bests->warned = true;
        problem_append(problem, " (best results won't be saved)");
        warn(problem->text, user);
    }
}

void bests_load(struct bests *bests, warning_fn *warn, void *user) {
    *bests = (struct bests){0};
    char folder[PATH_BYTES];
    struct problem problem;
    if (!platform_data_folder(folder, &problem) ||
        !files_path(bests->path, &problem, "%s/rocketmancer/bests.json", folder)) {
        bests->path[0] = '\0';
        warn_once(bests, &problem, warn, user);
        return;
    }
    cJSON *root = read_file(bests->path, &problem);
    if (!root) {
        warn_once(bests, &problem, warn, user);
        return;
    }
    take_results(bests, root, warn, user);
    cJSON_Delete(root);
}

static bool put(cJSON *object, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObject(object, key);
    if (!cJSON_AddItemToObject(object, key, value)) {
        cJSON_Delete(value);
        return false;
    }
    return true;
}

/* Alters the list in place, so that whatever in it we don't understand is kept. */
static bool put_result(cJSON *list, const struct best *result) {
    cJSON *object = NULL;
    cJSON_ArrayForEach(object, list) {
        struct best old = {0};
        struct problem unused;
        if (read_result(object, &old, &unused) && is_for(&old, result->arena, result->players)) {
            break;
        }
    }
    if (!object) {
        object = cJSON_CreateObject();
        cJSON_AddItemToArray(list, object);
    }
    return put(object, "arena", cJSON_CreateString(result->arena)) &&
           put(object, "players", cJSON_CreateNumber(result->players)) &&
           put(object, "wave", cJSON_CreateNumber(result->wave)) &&
           put(object, "kills", cJSON_CreateNumber(result->kills)) &&
           put(object, "name", cJSON_CreateString(result->name));
}

static bool write_file(const char *path, cJSON *root, const struct best *result,
                       struct problem *problem) {
    char *text =
        put_result(cJSON_GetObjectItem(root, "survival"), result) ? cJSON_Print(root) : NULL;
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

bool bests_submit(struct bests *bests, const struct best *result, warning_fn *warn, void *user) {
    if (!bests->path[0]) {
        return keep_if_best(bests, result);
    }
    int lock = 0;
    struct problem problem;
    cJSON *root =
        saving_begin(bests->path, &lock, &problem) ? read_file(bests->path, &problem) : NULL;
    if (root) {
        take_results(bests, root, NULL, NULL);
    }
    const bool best = keep_if_best(bests, result);
    const bool lost = best && !(root && write_file(bests->path, root, result, &problem));
    saving_end(lock);
    cJSON_Delete(root);
    if (lost) {
        warn_once(bests, &problem, warn, user);
    }
    return best;
}

void bests_free(struct bests *bests) {
    free(bests->results.items);
    *bests = (struct bests){0};
}
