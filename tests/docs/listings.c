/* Compares the code that a page shows with the file that it claims to quote. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "checks.h"
#include "page.h"
#include "scratch.h"

static bool is_gap(const char *text) {
    return strcmp(text, "...") == 0 || strcmp(text, "/* ... */") == 0 ||
           strcmp(text, "-- ...") == 0;
}

/* How many lines agree, of the `count` in `run` and those of the source from `at` on. */
static size_t agreement(const struct page_line *run, size_t count, const struct page *source,
                        size_t at) {
    size_t same = 0;
    while (same < count && at + same < source->lines.count &&
           strcmp(run[same].text, source->lines.items[at + same].text) == 0) {
        same++;
    }
    return same;
}

/* Looks for a run of lines from `*at` on, and moves `*at` past it. Gives the most that agreed
 * anywhere, so that a failure can point at the line where the likeliest place went wrong. */
static size_t find_run(const struct page_line *run, size_t count, const struct page *source,
                       size_t *at) {
    size_t best = 0;
    for (size_t start = *at; start < source->lines.count && best < count; start++) {
        const size_t same = agreement(run, count, source, start);
        if (same > best) {
            best = same;
            *at = start + same;
        }
    }
    return best;
}

static void compare(const struct page *page, size_t fence, const struct page *source,
                    FILE *report) {
    const struct page_line *lines = page->lines.items;
    size_t at = 0;
    size_t end = fence;
    do {
        const size_t start = ++end;
        while (end < page->lines.count && lines[end].role == CODE && !is_gap(lines[end].text)) {
            end++;
        }
        const size_t wrong = start + find_run(&lines[start], end - start, source, &at);
        if (wrong < end) {
            page_complain(report, page, wrong, "%s doesn't go on with: %s", source->path,
                          lines[wrong].text);
            return;
        }
    } while (end < page->lines.count && lines[end].role == CODE);
}

/* The mods and templates in assets are no part of the build: the end-to-end tests make them. */
static bool is_tested_code(const char *path) {
    if (!matches(path, "*.c") || starts_with(path, "assets/")) {
        return matches(path, "*.[ch]") || matches(path, "*.lua");
    }
    /* The build takes whatever is in these folders, but may compile it under another name. */
    if (starts_with(path, "docs/tutorial/lessons/") || starts_with(path, "docs/tutorial/drafts/")) {
        return true;
    }
    char *commands = read_file(COMPILE_COMMANDS, NULL);
    const bool compiled = strstr(commands, path) != NULL;
    free(commands);
    return compiled;
}

/* docs/tutorial/tests/type_along.py checks these, by typing them. */
static bool is_to_be_typed(const char *comment) {
    return matches(comment, "<!-- new: * -->") || matches(comment, "<!-- edit: * -->");
}

static bool is_code(const char *language) {
    return strcmp(language, "c") == 0 || strcmp(language, "lua") == 0 ||
           strcmp(language, "diff") == 0;
}

static void check_block(const struct page *page, size_t fence, FILE *report) {
    const char *before = fence > 0 ? page->lines.items[fence - 1].text : "";
    const char *language = page->lines.items[fence].text + strlen("```");
    char path[256];
    if (is_to_be_typed(before)) {
        if (!matches(page->path, "docs/tutorial/[0-9][0-9]-*.md")) {
            page_complain(report, page, fence - 1, "only a chapter is typed along");
        }
    } else if (sscanf(before, "<!-- from: %255s -->", path) != 1) {
        if (starts_with(page->path, "docs/tutorial/") && is_code(language)) {
            page_complain(report, page, fence, "this listing needs a <!-- from: PATH -->");
        }
    } else if (access(path, R_OK) != 0) {
        page_complain(report, page, fence - 1, "there is no %s", path);
    } else if (!is_tested_code(path)) {
        page_complain(report, page, fence - 1, "%s isn't compiled or run", path);
    } else {
        struct page source = page_read(path);
        compare(page, fence, &source, report);
        page_free(&source);
    }
}

static void check_page(const struct page *page, FILE *report) {
    const struct page_line *lines = page->lines.items;
    for (size_t i = 0; i < page->lines.count; i++) {
        if (lines[i].role == FENCE) {
            check_block(page, i, report);
        } else if (lines[i].role == PROSE && starts_with(lines[i].text, "<!-- from:") &&
                   (i + 1 == page->lines.count || lines[i + 1].role != FENCE)) {
            page_complain(report, page, i, "no listing comes directly after this comment");
        }
    }
}

void check_listings(const struct tree *tree, FILE *report) {
    for (size_t i = 0; i < tree->paths.count; i++) {
        if (matches(tree->paths.items[i], "*.md")) {
            struct page page = page_read(tree->paths.items[i]);
            check_page(&page, report);
            page_free(&page);
        }
    }
}
