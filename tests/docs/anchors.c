#include "anchors.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "page.h"

enum {
    SLUG_BYTES = 256,
    UTF8_PUNCTUATION = 0xE2 /* the first of the three bytes of a dash, curly quote or arrow */
};

/* "`mod new`, again" becomes "mod-new-again". Of a link, only the text counts. */
static void make_slug(const char *heading, char slug[SLUG_BYTES]) {
    size_t length = 0;
    for (const char *at = heading + strspn(heading, "# "); *at && length + 1 < SLUG_BYTES; at++) {
        const unsigned char c = (unsigned char)*at;
        if (starts_with(at, "](") && strchr(at, ')')) {
            at = strchr(at, ')');
        } else if (c == UTF8_PUNCTUATION && strlen(at) >= 3) {
            at += 2;
        } else if (c == ' ' || c == '-') {
            slug[length++] = '-';
        } else if (isalnum(c) || c == '_' || !isascii(c)) {
            slug[length++] = (char)tolower(c);
        }
    }
    slug[length] = '\0';
}

/* The second heading with the same slug gets -1 after it, the third -2, and so on. */
static bool has_heading(const struct page *page, const char *anchor) {
    long repeats = 0;
    for (size_t i = 0; i < page->lines.count; i++) {
        const struct page_line *line = &page->lines.items[i];
        if (line->role != PROSE || line->text[0] != '#') {
            continue;
        }
        char slug[SLUG_BYTES];
        make_slug(line->text, slug);
        if (strcmp(anchor, slug) == 0) {
            return true;
        }
        const char *ending = starts_with(anchor, slug) ? anchor + strlen(slug) : "";
        if (matches(ending, "-[1-9]") && repeats++ == strtol(ending + 1, NULL, 10)) {
            return true;
        }
    }
    return false;
}

bool has_anchor(const char *path, const char *anchor) {
    struct page page = page_read(path);
    const bool found =
        matches(path, "*.md")
            ? has_heading(&page, anchor)
            : matches(anchor, "L[1-9]*") && strtoul(anchor + 1, NULL, 10) <= page.lines.count;
    page_free(&page);
    return found;
}
