#include "tiled_file.h"

#include <libxml/parser.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "text.h"

static const float LARGEST_NUMBER = 1e6F;

/* Entities aren't expanded and no DTD is loaded, since we don't ask for either. */
static const int XML_OPTIONS =
    XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_BIG_LINES;

/* The parser carries on after a mistake, and its later complaints only mislead. */
static void keep_first_error(void *user, const xmlError *error) {
    struct tiled_file *file = user;
    if (error->level == XML_ERR_FATAL && error->message && !file->has_syntax_error) {
        file->has_syntax_error = true;
        problem_set(file->problem, "%s:%d: not valid XML: %.*s", file->path, error->line,
                    (int)strcspn(error->message, "\n"), error->message);
    }
}

bool tiled_open(struct tiled_file *file, const char *root) {
    size_t index = 0;
    fetch_path(file->source, file->name, file->path);
    if (!fetch_file(file->source, file->name, file->arena, &index, file->problem)) {
        return false;
    }
    const struct bytes contents = file->arena->files.items[index].bytes;
    /* The cast is for libxml2 before 2.12, whose errors aren't const. */
    xmlSetStructuredErrorFunc(file, (xmlStructuredErrorFunc)keep_first_error);
    file->document =
        xmlReadMemory((const char *)contents.data, (int)contents.size, NULL, NULL, XML_OPTIONS);
    xmlSetStructuredErrorFunc(NULL, NULL);
    if (file->has_syntax_error) {
        return false;
    }
    if (!file->document) {
        return problem_set(file->problem, "%s:1: not valid XML: the file is empty", file->path);
    }
    file->root = xmlDocGetRootElement(file->document);
    return tiled_is(file->root, root) ||
           tiled_fail(file, file->root, "expected a Tiled <%s>, but found <%s>", root,
                      (const char *)file->root->name);
}

void tiled_close(struct tiled_file *file) {
    xmlFreeDoc(file->document);
}

bool tiled_fail(const struct tiled_file *file, const xmlNode *node, const char *format, ...) {
    char cause[sizeof file->problem->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return problem_set(file->problem, "%s:%ld: %s", file->path, xmlGetLineNo(node), cause);
}

bool tiled_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && text_is((const char *)node->name, name);
}

xmlNode *tiled_child(const xmlNode *node, const char *name) {
    xmlNode *child = node ? node->children : NULL;
    while (child && !tiled_is(child, name)) {
        child = child->next;
    }
    return child;
}

const char *tiled_attribute(const xmlNode *node, const char *name) {
    for (const xmlAttr *each = node ? node->properties : NULL; each; each = each->next) {
        if (text_is((const char *)each->name, name)) {
            return each->children && each->children->content ? (const char *)each->children->content
                                                             : "";
        }
    }
    return NULL;
}

xmlNode *tiled_property(const xmlNode *node, const char *name) {
    xmlNode *each = tiled_child(tiled_child(node, "properties"), "property");
    while (each && !text_is(tiled_attribute(each, "name"), name)) {
        each = xmlNextElementSibling(each);
    }
    return each;
}

const char *tiled_role(const xmlNode *node) {
    static const char *const ATTRIBUTES[] = {"class", "type", "name"};
    for (size_t i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        const char *role = tiled_attribute(node, ATTRIBUTES[i]);
        if (role && *role) {
            return role;
        }
    }
    return "";
}

bool tiled_whole(const struct tiled_file *file, const xmlNode *node, const char *name,
                 uint32_t least, uint32_t most, uint32_t *value) {
    const char *text = tiled_attribute(node, name);
    uint64_t whole = 0;
    if (!text || !text_to_whole(text, most, &whole) || whole < least) {
        return tiled_fail(file, node, "<%s> needs a %s from %u to %u, but has \"%s\"",
                          (const char *)node->name, name, least, most, text ? text : "");
    }
    *value = (uint32_t)whole;
    return true;
}

bool tiled_number(const struct tiled_file *file, const xmlNode *node, const char *name,
                  float *value) {
    const char *text = tiled_attribute(node, name);
    *value = 0;
    if (!text) {
        return true;
    }
    char *end = NULL;
    *value = strtof(text, &end);
    return (end != text && text_is(end, "") && fabsf(*value) <= LARGEST_NUMBER) ||
           tiled_fail(file, node,
                      "<%s> has the %s \"%s\", which isn't a number within a million of zero",
                      (const char *)node->name, name, text);
}

bool tiled_source(const struct tiled_file *file, const xmlNode *node, char path[MAX_PATH_BYTES]) {
    const char *source = tiled_attribute(node, "source");
    if (!source) {
        return tiled_fail(file, node, "<%s> has no source", (const char *)node->name);
    }
    return fetch_name(file->name, source, path, file->problem) ||
           tiled_fail(file, node, "%s", file->problem->text);
}
