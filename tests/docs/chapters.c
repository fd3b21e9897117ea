/* Every chapter of the tutorial first shows what it will build, and later sets some work. */
#include <string.h>

#include "checks.h"
#include "page.h"

static void check_chapter(const struct page *page, FILE *report) {
    bool in_opening = true;
    bool has_picture = false;
    bool has_exercises = false;
    for (size_t i = 0; i < page->lines.count; i++) {
        const char *text = page->lines.items[i].role == PROSE ? page->lines.items[i].text : "";
        in_opening = in_opening && !starts_with(text, "##");
        has_picture = has_picture || (in_opening && (strstr(text, "![") || strstr(text, "<img ")));
        has_exercises = has_exercises || matches(text, "##* Exercises*");
    }
    if (!has_picture) {
        page_complain(report, page, 0, "there is no picture before the first section");
    }
    if (!has_exercises) {
        page_complain(report, page, 0, "there is no Exercises section");
    }
}

void check_chapters(const struct tree *tree, FILE *report) {
    for (size_t i = 0; i < tree->paths.count; i++) {
        if (matches(tree->paths.items[i], "docs/tutorial/[0-9][0-9]-*.md")) {
            struct page page = page_read(tree->paths.items[i]);
            check_chapter(&page, report);
            page_free(&page);
        }
    }
}
