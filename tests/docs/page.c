#include "page.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "scratch.h"

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool matches(const char *text, const char *pattern) {
    return fnmatch(pattern, text, 0) == 0;
}

static const char *trim(char *text) {
    for (size_t end = strlen(text); end > 0 && isspace((unsigned char)text[end - 1]); end--) {
        text[end - 1] = '\0';
    }
    return text + strspn(text, " \t");
}

struct page page_read(const char *path) {
    struct page page = {.path = path, .contents = read_file(path, NULL)};
    bool fenced = false;
    bool may_indent = true; /* indented code can't interrupt a paragraph */
    for (char *rest = page.contents; rest && *rest;) {
        char *raw = strsep(&rest, "\n");
        struct page_line line = {.text = trim(raw), .role = PROSE};
        if (starts_with(line.text, "```")) {
            line.role = fenced ? FENCE_END : FENCE;
            fenced = !fenced;
        } else if (fenced || (may_indent && starts_with(raw, "    "))) {
            line.role = CODE;
        }
        may_indent = line.role == CODE || line.text[0] == '\0';
        assert_true(ARRAY_PUSH(&page.lines, line));
    }
    return page;
}

void page_free(struct page *page) {
    free(page->contents);
    free(page->lines.items);
}

void page_complain(FILE *report, const struct page *page, size_t index, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(report, "%s:%zu: ", page->path, index + 1);
    vfprintf(report, format, arguments);
    fputc('\n', report);
    va_end(arguments);
}
