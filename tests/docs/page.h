/* A text file as a list of lines, with just enough Markdown to tell prose from code. */
#ifndef PAGE_H
#define PAGE_H

#include <stdio.h>

#include "array.h"
#include "text.h"

enum line_role {
    PROSE,
    FENCE, /* the ``` that opens a block */
    CODE,
    FENCE_END
};

struct page_line {
    const char *text; /* without the space at either end */
    enum line_role role;
};

struct page {
    const char *path;
    char *contents;
    ARRAY(struct page_line) lines;
};

/* The file must exist, and the path outlive the page. */
struct page page_read(const char *path);
void page_free(struct page *page);

/* Writes one line of a report, as a compiler would. `index` counts from zero. */
void page_complain(FILE *report, const struct page *page, size_t index, const char *format, ...)
    PRINTF_LIKE(4, 5);

bool starts_with(const char *text, const char *start);

/* Whether it fits a shell pattern, in which * also matches a slash. */
bool matches(const char *text, const char *pattern);

#endif
