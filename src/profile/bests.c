#include "bests.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "json_file.h"

static const struct json_file_kind BESTS_FILE = {
    .name = BESTS_FILE_NAME, .version = 1, .list = "survival"};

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

/* `warn` may be NULL. */
static void take_results(struct bests *bests, const cJSON *root, warning_fn *warn, void *user) {
    const cJSON *object = NULL;
    int number = 0;
    cJSON_ArrayForEach(object, cJSON_GetObjectItem(root, BESTS_FILE.list)) {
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
    struct problem problem;
    if (!json_file_path(&BESTS_FILE, bests->path, &problem)) {
        bests->path[0] = '\0';
        warn_once(bests, &problem, warn, user);
        return;
    }
    cJSON *root = json_file_read(&BESTS_FILE, bests->path, &problem);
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
    return put_result(cJSON_GetObjectItem(root, BESTS_FILE.list), result)
               ? json_file_write(path, root, problem)
               : problem_set(problem, "out of memory");
}

bool bests_submit(struct bests *bests, const struct best *result, warning_fn *warn, void *user) {
    if (!bests->path[0]) {
        return keep_if_best(bests, result);
    }
    int lock = 0;
    struct problem problem;
    cJSON *root = saving_begin(bests->path, &lock, &problem)
                      ? json_file_read(&BESTS_FILE, bests->path, &problem)
                      : NULL;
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
