#include "reports.h"

#include <stdlib.h>
#include <string.h>

#include "scratch.h"

static cJSON *parse_object(const char *line) {
    cJSON *object = cJSON_ParseWithOpts(line, NULL, true);
    if (!cJSON_IsObject(object)) {
        fail_msg("not one JSON object: %s", line);
    }
    return object;
}

cJSON *summary_of(struct outcome outcome) {
    assert_int_equal(outcome.status, 0);
    const char *last = outcome.output;
    for (const char *end = strchr(last, '\n'); end && end[1]; end = strchr(last, '\n')) {
        last = end + 1;
    }
    return parse_object(last);
}

cJSON *read_trace(void) {
    cJSON *trace = cJSON_CreateArray();
    char *contents = read_file(TRACE, NULL);
    char *line = contents;
    for (char *end = strchr(line, '\n'); end; end = strchr(line, '\n')) {
        *end = '\0';
        cJSON_AddItemToArray(trace, parse_object(line));
        line = end + 1;
    }
    free(contents);
    return trace;
}

static const cJSON *value_in(const cJSON *object, const char *key, int types) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!value || !(value->type & types)) {
        fail_msg("\"%s\" is missing or of the wrong type in %s", key,
                 cJSON_PrintUnformatted(object));
    }
    return value;
}

const char *text_in(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(value_in(object, key, cJSON_String));
}

double number_in(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(value_in(object, key, cJSON_Number));
}

int whole_in(const cJSON *object, const char *key) {
    const double number = number_in(object, key);
    assert_true(number >= 0 && number == (int)number);
    return (int)number;
}

int id_in(const cJSON *object, const char *key) {
    if (cJSON_IsNull(value_in(object, key, cJSON_Number | cJSON_NULL))) {
        return 0;
    }
    assert_true(whole_in(object, key) > 0);
    return whole_in(object, key);
}

bool truth_in(const cJSON *object, const char *key) {
    return cJSON_IsTrue(value_in(object, key, cJSON_True | cJSON_False));
}

bool has(const cJSON *object, const char *key, const char *text) {
    const char *found = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return found && strcmp(found, text) == 0;
}

int count_with(const cJSON *array, const char *key, const char *text) {
    int count = 0;
    for (const cJSON *each = array->child; each; each = each->next) {
        count += has(each, key, text);
    }
    return count;
}
