#include "elements.h"

#include <stdlib.h>
#include <string.h>

#include "fetch.h"
#include "text.h"

static const float LARGEST_NUMBER = 1e7F;

bool element_is(const xmlNode *node, const char *name) {
    return node && node->type == XML_ELEMENT_NODE && text_is((const char *)node->name, name);
}

static const xmlNode *first_named(const xmlNode *node, const char *name) {
    while (node && !element_is(node, name)) {
        node = node->next;
    }
    return node;
}

const xmlNode *element_child(const xmlNode *node, const char *name) {
    return node ? first_named(node->children, name) : NULL;
}

const xmlNode *element_next(const xmlNode *node) {
    return first_named(node->next, (const char *)node->name);
}

const xmlNode *element_property(const xmlNode *node, const char *name) {
    const xmlNode *each = element_child(element_child(node, "properties"), "property");
    while (each && !text_is(element_text(each, "name"), name)) {
        each = element_next(each);
    }
    return each;
}

static const char *text_of(const xmlNode *node) {
    return node && node->type == XML_TEXT_NODE && node->content ? (const char *)node->content : "";
}

static const xmlAttr *find_attribute(const xmlNode *node, const char *name) {
    const xmlAttr *each = node ? node->properties : NULL;
    while (each && !text_is((const char *)each->name, name)) {
        each = each->next;
    }
    return each;
}

const char *element_text(const xmlNode *node, const char *attribute) {
    const xmlAttr *found = find_attribute(node, attribute);
    return found ? text_of(found->children) : "";
}

const char *element_content(const xmlNode *node) {
    return node ? text_of(node->children) : "";
}

const char *element_class(const xmlNode *node) {
    return element_text(node, *element_text(node, "class") ? "class" : "type");
}

/* Tiled writes a value of several lines between the tags. */
const char *property_value(const xmlNode *property) {
    return element_has(property, "value") ? element_text(property, "value")
                                          : element_content(property);
}

bool element_has(const xmlNode *node, const char *attribute) {
    return find_attribute(node, attribute) != NULL;
}

bool element_flag(const xmlNode *node, const char *attribute, bool usual) {
    const char *text = element_text(node, attribute);
    return usual ? !text_is(text, "0") && !text_is(text, "false")
                 : text_is(text, "1") || text_is(text, "true");
}

float element_number(const xmlNode *node, const char *attribute, float usual) {
    const char *text = element_text(node, attribute);
    if (text_is(text, "")) {
        return usual;
    }
    char *end = NULL;
    const float value = strtof(text, &end);
    if (text_is(end, "") && fabsf(value) <= LARGEST_NUMBER) {
        return value;
    }
    loader_fail(node, "<%s> has the %s \"%s\", which isn't a number within ten million of zero",
                (const char *)node->name, attribute, text);
    return usual;
}

int element_whole(const xmlNode *node, const char *attribute, int least, int most) {
    const char *text = element_text(node, attribute);
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    if (text_is(end, "") && value >= least && value <= most) {
        return (int)value;
    }
    loader_fail(node,
                "the %s of <%s> is \"%s\", but must be a whole number within the limit of "
                "%d to %d",
                attribute, (const char *)node->name, text, least, most);
    return clamp_int(0, least, most);
}

bool colour_from_text(const char *text, uint32_t *colour) {
    text += strspn(text, " #");
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    *colour = (uint32_t)strtoul(text, NULL, 16) | (digits == 6 ? 0xFF000000U : 0);
    return (digits == 6 || digits == 8) && text_is(text + digits, "");
}

uint32_t element_colour(const xmlNode *node, const char *attribute, uint32_t usual) {
    const char *text = element_text(node, attribute);
    uint32_t colour = usual;
    if (*text && !colour_from_text(text, &colour)) {
        loader_fail(node, "the %s \"%s\" isn't a colour, such as #ff8040", attribute, text);
    }
    return colour;
}

bool element_file_name(const xmlNode *node, const char *attribute, char name[ARENA_NAME_BYTES]) {
    const char *source = element_text(node, attribute);
    struct problem cause;
    if (!*source) {
        return loader_fail(node, "<%s> has no %s", (const char *)node->name, attribute);
    }
    return fetch_name(document_of(node)->name, source, name, &cause) ||
           loader_fail(node, "%s", cause.text);
}
