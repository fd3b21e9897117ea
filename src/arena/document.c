#include "document.h"

#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "text.h"
#include "tiled_json.h"

enum {
    MAX_ATTRIBUTES = 64,
    MAX_EQUALS_SIGNS = 8192,
    MAX_ATTRIBUTE_BYTES = 1024,
    MAX_VALUE_BYTES = 65536,
    MAX_PARTS = 1024 /* in an object, a tile or a list of properties */
};

static const char TOO_MANY_ATTRIBUTES[] =
    "an element's attributes are past the limit on their number or length";
static const char TOO_MANY_PARTS[] =
    "an object or a tile is past the limit of 1024 properties or parts";

/* libxml2 gives each attribute as five pointers. */
enum {
    ATTRIBUTE_NAME = 0,
    ATTRIBUTE_START = 3,
    ATTRIBUTE_END = 4,
    ATTRIBUTE_POINTERS = 5
};

/* No DTD is loaded, since we don't ask for it. HUGE lets a layer's text pass 10 MB. */
static const int XML_OPTIONS = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                               XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA | XML_PARSE_HUGE;

/* What the parser's callbacks share. */
struct reading {
    struct document *document;
    int depth; /* how many elements are open */
};

static struct reading *reading_of(const xmlParserCtxt *parser) {
    return parser->_private;
}

static void refuse(xmlParserCtxt *parser, const char *cause) {
    loader_fail_at(reading_of(parser)->document, xmlSAX2GetLineNumber(parser), cause);
    xmlStopParser(parser);
}

static void on_error(void *user, const xmlError *error) {
    const xmlParserCtxt *parser = user;
    if (error->level == XML_ERR_FATAL && error->message) {
        struct problem cause;
        problem_set(&cause, "not valid XML: %.*s", (int)strcspn(error->message, "\n"),
                    error->message);
        loader_fail_at(reading_of(parser)->document, error->line, cause.text);
    }
}

/* Entities and default attributes are how a small file makes a vast tree, or reads another file. */
static void on_doctype(void *user, const xmlChar *name, const xmlChar *id, const xmlChar *url) {
    (void)name, (void)id, (void)url;
    xmlParserCtxt *parser = user;
    if (*parser->input->cur == '[') {
        refuse(parser, "the DOCTYPE declares an entity or the like, which Tiled never writes");
    }
}

static bool is_cell(const xmlParserCtxt *parser, const xmlChar *name) {
    return xmlStrEqual(name, (const xmlChar *)"tile") &&
           (element_is(parser->node, "data") || element_is(parser->node, "chunk"));
}

static void write_cell(xmlParserCtxt *parser, int count, const xmlChar **attributes) {
    for (; count > 0; count--, attributes += ATTRIBUTE_POINTERS) {
        if (xmlStrEqual(attributes[ATTRIBUTE_NAME], (const xmlChar *)"gid")) {
            xmlSAX2Characters(parser, attributes[ATTRIBUTE_START],
                              (int)(attributes[ATTRIBUTE_END] - attributes[ATTRIBUTE_START]));
            xmlSAX2Characters(parser, (const xmlChar *)",", 1);
            return;
        }
    }
    xmlSAX2Characters(parser, (const xmlChar *)"0,", 2);
}

static bool is_modest(const char *attribute, size_t length) {
    return length <= (strcmp(attribute, "value") == 0 ? MAX_VALUE_BYTES : MAX_ATTRIBUTE_BYTES) ||
           strcmp(attribute, "points") == 0;
}

/* These are searched again for every object that uses them. */
static bool has_too_many_parts(xmlNode *node) {
    const bool is_shared = element_is(node, "object") || element_is(node, "tile") ||
                           element_is(node, "properties") || element_is(node, "template");
    return is_shared && xmlChildElementCount(node) > MAX_PARTS;
}

static bool are_modest(int count, const xmlChar **attributes) {
    bool modest = count <= MAX_ATTRIBUTES;
    for (; modest && count > 0; count--, attributes += ATTRIBUTE_POINTERS) {
        modest = is_modest((const char *)attributes[ATTRIBUTE_NAME],
                           (size_t)(attributes[ATTRIBUTE_END] - attributes[ATTRIBUTE_START]));
    }
    return modest;
}

static void on_start(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespaces; /* Tiled has no use for namespaces */
    xmlParserCtxt *parser = user;
    if (++reading_of(parser)->depth > DOCUMENT_MAX_DEPTH) {
        refuse(parser, DOCUMENT_TOO_DEEP);
    } else if (namespace_count > MAX_ATTRIBUTES || !are_modest(count, attributes)) {
        refuse(parser, TOO_MANY_ATTRIBUTES);
    } else if (is_cell(parser, name)) {
        write_cell(parser, count, attributes);
    } else {
        parser->myDoc->_private = reading_of(parser)->document;
        xmlSAX2StartElementNs(parser, name, NULL, NULL, 0, NULL, count, defaulted, attributes);
        if (parser->node && !loader_spend(parser->node, ALLOW_XML, 1 + (uint64_t)count)) {
            xmlStopParser(parser);
        }
    }
}

static void on_end(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    xmlParserCtxt *parser = user;
    xmlNode *node = parser->node;
    reading_of(parser)->depth--;
    if (is_cell(parser, name)) {
        return;
    }
    if (has_too_many_parts(node)) {
        refuse(parser, TOO_MANY_PARTS);
    } else {
        xmlSAX2EndElementNs(parser, name, prefix, uri);
    }
}

/* libxml2 compares each attribute of an element with all the others, before we hear of any. */
static bool check_bytes(const struct document *document, struct bytes bytes) {
    long line = 1;
    int equals_signs = 0;
    bool has_tag = false;
    for (size_t i = 0; i < bytes.size; i++) {
        const unsigned char byte = bytes.data[i];
        has_tag = has_tag || byte == '<';
        line += byte == '\n';
        equals_signs = byte == '<' ? 0 : equals_signs + (byte == '=');
        if (equals_signs > MAX_EQUALS_SIGNS) {
            return loader_fail_at(document, line, "an element is past the limit on attributes");
        }
    }
    return has_tag ||
           loader_fail_at(document, 1, "not valid XML or JSON: it is empty, or has no tags");
}

static void parse(struct document *document, struct bytes bytes) {
    xmlParserCtxt *parser = xmlCreateMemoryParserCtxt((const char *)bytes.data, (int)bytes.size);
    if (!parser) {
        loader_fail_at(document, 1, "out of memory");
        return;
    }
    xmlCtxtUseOptions(parser, XML_OPTIONS);
    struct reading reading = {.document = document};
    parser->_private = &reading;
    parser->sax->startElementNs = on_start;
    parser->sax->endElementNs = on_end;
    parser->sax->internalSubset = on_doctype;
    parser->sax->comment = NULL;
    parser->sax->processingInstruction = NULL;
    /* The cast is for libxml2 before 2.12, whose errors aren't const. */
    xmlSetStructuredErrorFunc(parser, (xmlStructuredErrorFunc)on_error);
    xmlParseDocument(parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
    document->xml = parser->myDoc;
    if (!parser->wellFormed || !xmlDocGetRootElement(document->xml)) {
        loader_fail_at(document, xmlSAX2GetLineNumber(parser), "not valid XML");
    }
    xmlFreeParserCtxt(parser);
}

/* The name can't tell us, since Tiled lets any file have any ending. */
static bool is_json(struct bytes bytes) {
    size_t i = 0;
    while (i < bytes.size && bytes.data[i] != '{' && bytes.data[i] != '<') {
        i++;
    }
    return i < bytes.size && bytes.data[i] == '{';
}

/* NULL, with the cause in `unread`, if the file can't be had at all. */
static struct document *add_document(struct loader *loader, const char *name,
                                     struct problem *unread) {
    size_t index = 0;
    if (!loader_read_file(loader->source, name, loader->arena, &index, unread)) {
        return NULL;
    }
    struct document *document = calloc(1, sizeof *document);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items really are pointers
    if (!document || !ARRAY_PUSH(&loader->documents, document)) {
        free(document);
        problem_set(unread, "out of memory");
        return NULL;
    }
    document->loader = loader;
    snprintf(document->name, sizeof document->name, "%s", name);
    loader_file_path(loader->source, name, document->path);
    const struct bytes bytes = loader->arena->files.items[index].bytes;
    if (is_json(bytes)) {
        tiled_json_parse(document, bytes);
    } else if (check_bytes(document, bytes)) {
        parse(document, bytes);
    }
    return document;
}

static const xmlNode *root_of(const struct document *document, const char *name) {
    if (!document || document->loader->failed) {
        return NULL;
    }
    const xmlNode *root = xmlDocGetRootElement(document->xml);
    if (!element_is(root, name)) {
        loader_fail(root, "expected a Tiled <%s>, but found <%s>", name, (const char *)root->name);
        return NULL;
    }
    return root;
}

const xmlNode *document_open_map(struct loader *loader) {
    return root_of(add_document(loader, loader->source->map, loader->problem), "map");
}

const xmlNode *document_open(const xmlNode *node, const char *attribute, const char *root) {
    struct loader *loader = loader_of(node);
    char name[ARENA_NAME_BYTES];
    if (!element_file_name(node, attribute, name)) {
        return NULL;
    }
    for (size_t i = 0; i < loader->documents.count; i++) {
        if (strcmp(loader->documents.items[i]->name, name) == 0) {
            return root_of(loader->documents.items[i], root);
        }
    }
    if (!loader_spend(node, ALLOW_DOCUMENTS, 1)) {
        return NULL;
    }
    struct problem unread;
    const struct document *document = add_document(loader, name, &unread);
    if (!document) {
        loader_fail(node, "can't read the %s: %s", root, unread.text);
    }
    return root_of(document, root);
}

/* An element has only 16 bits for its line. Past that, libxml2 looks in its first text. */
static bool set_line(xmlNode *node, long line) {
    node->line = (unsigned short)(line < USHRT_MAX ? line : USHRT_MAX);
    if (line < USHRT_MAX) {
        return true;
    }
    xmlNode *text = xmlAddChild(node, xmlNewDocText(node->doc, (const xmlChar *)""));
    if (text) {
        text->line = USHRT_MAX;
        text->psvi = (void *)(intptr_t)line; // NOLINT(performance-no-int-to-ptr): as libxml2 does
    }
    return text != NULL;
}

xmlNode *element_add(xmlNode *parent, const char *name, long line) {
    if (loader_of(parent)->failed) {
        return NULL;
    }
    xmlNode *node =
        xmlAddChild(parent, xmlNewDocNode(parent->doc, NULL, (const xmlChar *)name, NULL));
    int depth = 0;
    for (const xmlNode *each = parent; each; each = each->parent) {
        depth++;
    }
    if (!node || !set_line(node, line)) {
        loader_fail_at(document_of(parent), line, "out of memory");
    } else if (depth > DOCUMENT_MAX_DEPTH) {
        loader_fail(node, DOCUMENT_TOO_DEEP);
    } else if (loader_spend(node, ALLOW_XML, 1)) {
        return node;
    }
    return NULL;
}

/* XML can't hold a control code, so nothing that shows a map's text expects one. */
static bool may_add(const xmlNode *node, const char *text) {
    if (!node || loader_of(node)->failed) {
        return false;
    }
    while ((unsigned char)*text >= ' ' || (*text && strchr("\t\r\n", *text))) {
        text++;
    }
    return !*text || loader_fail(node, "a text has the control code \\u%04x", (unsigned)*text);
}

void element_set(xmlNode *node, const char *attribute, const char *value) {
    if (!may_add(node, value)) {
        return;
    }
    int count = 1;
    for (const xmlAttr *each = node->properties; each; each = each->next) {
        count++;
    }
    if (count > MAX_ATTRIBUTES || !is_modest(attribute, strlen(value))) {
        loader_fail(node, "%s", TOO_MANY_ATTRIBUTES);
    } else if (loader_spend(node, ALLOW_XML, 1) &&
               !xmlNewProp(node, (const xmlChar *)attribute, (const xmlChar *)value)) {
        loader_fail(node, "out of memory");
    }
}

void element_add_content(xmlNode *node, const char *text) {
    if (may_add(node, text) && *text &&
        !xmlAddChild(node, xmlNewDocText(node->doc, (const xmlChar *)text))) {
        loader_fail(node, "out of memory");
    }
}

void element_finish(xmlNode *node) {
    if (has_too_many_parts(node)) {
        loader_fail(node, "%s", TOO_MANY_PARTS);
    }
}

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

/* Tiled writes a value of several lines between the tags. What a class or a list has there is only
 * the indentation of its members. */
const char *property_value(const xmlNode *property) {
    if (element_child(property, "properties") || element_child(property, "item")) {
        return "";
    }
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
    return loader_file_name(document_of(node)->name, source, name, &cause) ||
           loader_fail(node, "%s", cause.text);
}
