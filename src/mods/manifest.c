#include "manifest.h"

#include <SDL.h>
#include <cJSON.h>
#include <string.h>

#include "files.h"

/* Copies one line of text, without the spaces round it. */
static bool read_text(const cJSON *value, const char *key, char *text, size_t size,
                      struct problem *problem) {
    const char *start = cJSON_GetStringValue(value);
    if (!start) {
        return problem_set(problem, "\"%s\" takes text, in quotes", key);
    }
    start += strspn(start, " \t");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t", start[length - 1])) {
        length--;
    }
    if (length >= size) {
        return problem_set(problem, "a text in \"%s\" can have at most %zu bytes", key, size - 1);
    }
    SDL_strlcpy(text, start, length + 1);
    return (utf8_text_length(text, length) == length && !strpbrk(text, "\t\n\v\f\r")) ||
           problem_set(problem, "\"%s\" takes one line of text, in UTF-8", key);
}

/* A mod's name may come to name a file, so it must be one that a folder could have had. */
static bool read_name(const cJSON *value, const char *key, char name[MOD_NAME_BYTES],
                      struct problem *problem) {
    if (!read_text(value, key, name, MOD_NAME_BYTES, problem)) {
        return false;
    }
    if (strpbrk(name, "<>=")) {
        return problem_set(problem, "\"%s\" takes a mod's name with no version, and not \"%s\"",
                           key, name);
    }
    return files_is_plain_name(name) ||
           problem_set(problem,
                       "\"%s\" has \"%s\", but a mod's name can't be empty, begin with "
                       "a dot or hold a slash",
                       key, name);
}

static bool add_dependency(const cJSON *value, const char *key, struct manifest *manifest,
                           struct problem *problem) {
    if (manifest->dependency_count == MAX_DEPENDENCIES) {
        return problem_set(problem, "a mod can name at most %d others", MAX_DEPENDENCIES);
    }
    struct dependency *dependency = &manifest->dependencies[manifest->dependency_count++];
    dependency->is_optional = text_is(key, "optional");
    return read_name(value, key, dependency->name, problem);
}

static bool read_dependencies(const cJSON *list, struct manifest *manifest,
                              struct problem *problem) {
    if (cJSON_IsString(list)) {
        return add_dependency(list, list->string, manifest, problem);
    }
    bool read =
        cJSON_IsArray(list) ||
        problem_set(problem, "\"%s\" takes a list of names, such as [\"base\"]", list->string);
    for (const cJSON *each = list->child; read && each; each = each->next) {
        read = add_dependency(each, list->string, manifest, problem);
    }
    return read;
}

/* Other keys, such as "author", are for people. But to pass over another tool's word for
 * "depends" would be to load the mod too early, in silence. */
static bool check_unknown(const char *key, struct problem *problem) {
    static const char *const STARTS[] = {"depen", "deps", "require", "optional"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        if (SDL_strncasecmp(key, STARTS[i], strlen(STARTS[i])) == 0) {
            return problem_set(problem,
                               "unknown key \"%.40s\"; other mods are listed under "
                               "\"depends\" or \"optional\"",
                               key);
        }
    }
    return true;
}

static bool read_field(const cJSON *root, const cJSON *field, struct manifest *manifest,
                       struct problem *problem) {
    static const char *const KEYS[] = {"name",    "version",  "description",
                                       "depends", "optional", NULL};
    const char *key = field->string;
    if (!text_is_among(key, KEYS)) {
        return check_unknown(key, problem);
    }
    if (cJSON_GetObjectItem(root, key) != field) {
        return problem_set(problem, "\"%s\" is there twice", key);
    }
    if (cJSON_IsNull(field)) {
        return true;
    }
    if (text_is(key, "name")) {
        return read_name(field, key, manifest->name, problem);
    }
    if (text_is(key, "version")) {
        return read_text(field, key, manifest->version, sizeof manifest->version, problem);
    }
    if (text_is(key, "description")) {
        const char *text = cJSON_IsString(field) ? field->valuestring : "";
        SDL_utf8strlcpy(manifest->description, text, sizeof manifest->description);
        manifest->description[strcspn(manifest->description, "\t\r\n")] = '\0';
        return true;
    }
    return read_dependencies(field, manifest, problem);
}

bool manifest_parse(struct bytes contents, const char *path, struct manifest *manifest,
                    struct problem *problem) {
    *manifest = (struct manifest){0};
    const char *text = (const char *)contents.data;
    const char *end = text;
    cJSON *root = cJSON_ParseWithLengthOpts(text, contents.size + 1, &end, true);
    if (!root) {
        int line = 1;
        for (const char *at = text; at < end; at++) {
            line += *at == '\n';
        }
        return problem_set(problem,
                           "%s:%d: this isn't JSON in UTF-8, which has no comments and "
                           "no comma after the last item",
                           path, line);
    }
    struct problem cause = problem_of("it must be one object, such as {\"name\": \"frost\"}");
    bool read = cJSON_IsObject(root);
    for (const cJSON *field = root->child; read && field; field = field->next) {
        read = read_field(root, field, manifest, &cause);
    }
    cJSON_Delete(root);
    return read || problem_set(problem, "%s: %s", path, cause.text);
}
