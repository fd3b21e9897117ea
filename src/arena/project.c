#include "project.h"

#include <cJSON.h>
#include <stdio.h>

#include "marks.h"
#include "text.h"

enum {
    MOST_FOLDERS_UP = 4,
    MAX_MEGABYTES = 4,
    MAX_CLASSES = 256 /* of those that say anything about the ground */
};

static const char ENDING[] = ".tiled-project";

struct listing project_find(const char *folder) {
    struct listing found = {0};
    struct line up = {""};
    for (int i = 0; i <= MOST_FOLDERS_UP && found.names.count == 0; i++) {
        char path[PATH_BYTES];
        struct problem too_long;
        if (!files_path(path, &too_long, "%s%s.", folder, up.text)) {
            break;
        }
        found = files_list(path, ENDING);
        for (size_t nth = 0; nth < found.names.count; nth++) {
            const struct file_name bare = found.names.items[nth];
            snprintf(found.names.items[nth].text, sizeof bare.text, "%.15s%.225s%s", up.text,
                     bare.text, ENDING);
        }
        up = line_of("../%.100s", up.text);
    }
    return found;
}

static const char *text_in(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

/* As a map would have it. */
static const char *default_of(const cJSON *member) {
    const cJSON *value = cJSON_GetObjectItem(member, "value");
    if (cJSON_IsTrue(value) || (cJSON_IsNumber(value) && value->valuedouble == 1)) {
        return "true";
    }
    return cJSON_IsFalse(value) ? "false" : text_in(member, "value");
}

static bool add_class(struct loader *loader, const char *path, const cJSON *type) {
    struct project_class made = {.name = line_of("%s", text_in(type, "name"))};
    const cJSON *members = cJSON_GetObjectItem(type, "members");
    for (const cJSON *each = members ? members->child : NULL; each; each = each->next) {
        const struct marks said = marks_of_property(text_in(each, "name"), default_of(each));
        made.marks.is |= said.is;
        made.marks.is_not = (uint8_t)((made.marks.is_not | said.is_not) & ~made.marks.is);
    }
    if (!made.marks.is && !made.marks.is_not) {
        return true;
    }
    for (size_t i = 0; i < loader->classes.count; i++) {
        const struct project_class *known = &loader->classes.items[i];
        if (text_is(known->name.text, made.name.text) && known->marks.is != made.marks.is) {
            loader_warn(loader->map,
                        "%.100s defines the class \"%.60s\" in a second way; the first counts",
                        path, made.name.text);
        }
    }
    if (loader->classes.count == MAX_CLASSES) {
        loader_warn(loader->map, "%.100s is past the limit of %d classes that mark the ground",
                    path, MAX_CLASSES);
        return false;
    }
    return ARRAY_PUSH(&loader->classes, made) || loader_fail(loader->map, "out of memory");
}

static void read_project(struct loader *loader, const char *name) {
    struct problem unread;
    size_t index = 0;
    if (!loader_read_file(loader->source, name, loader->arena, &index, &unread)) {
        loader_warn(loader->map, "the project's classes are ignored: %.200s", unread.text);
        return;
    }
    const struct bytes file = loader->arena->files.items[index].bytes;
    cJSON *project = file.size <= (size_t)MAX_MEGABYTES << 20
                         ? cJSON_ParseWithLength((const char *)file.data, file.size)
                         : NULL;
    if (!cJSON_IsObject(project)) {
        loader_warn(loader->map,
                    "%.100s isn't JSON in UTF-8, of up to %d MB, so its classes are ignored", name,
                    MAX_MEGABYTES);
    }
    const cJSON *types = cJSON_GetObjectItem(project, "propertyTypes");
    const cJSON *each = types ? types->child : NULL;
    while (each && add_class(loader, name, each)) {
        each = each->next;
    }
    cJSON_Delete(project);
}

bool project_read(struct loader *loader) {
    const struct listing *projects = loader->source->projects;
    for (size_t i = 0; projects && i < projects->names.count; i++) {
        read_project(loader, projects->names.items[i].text);
    }
    return !loader->failed;
}
