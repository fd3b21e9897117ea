/* Looks up the names that the tutorial drops in its prose, where no compiler would miss them. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "checks.h"
#include "page.h"
#include "scratch.h"

static bool is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        if ((at == text || !is_name_letter(at[-1])) && !is_name_letter(at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

static bool is_in_source(const struct tree *tree, const char *pattern, const char *name) {
    bool found = false;
    for (size_t i = 0; i < tree->paths.count && !found; i++) {
        if (matches(tree->paths.items[i], pattern)) {
            char *source = read_file(tree->paths.items[i], NULL);
            found = has_word(source, name);
            free(source);
        }
    }
    return found;
}

static bool exists(const struct tree *tree, const char *name, bool must_be_real) {
    return is_in_source(tree, "include/*.h", name) || is_in_source(tree, "src/*.[ch]", name) ||
           (!must_be_real && is_in_source(tree, "docs/tutorial/*.[ch]", name));
}

/* True if the text starts with a name in backticks that has an underscore in it. */
static bool read_name(const char *text, char name[static 64]) {
    char after = '\0';
    return sscanf(text, "`%63[A-Za-z0-9_]%c", name, &after) == 2 && after == '`' &&
           strchr(name, '_');
}

static void check_page(const struct tree *tree, const struct page *page, FILE *report) {
    bool must_be_real = false;
    for (size_t i = 0; i < page->lines.count; i++) {
        const struct page_line *line = &page->lines.items[i];
        if (line->role != PROSE) {
            continue;
        }
        if (starts_with(line->text, "## ")) {
            must_be_real = strcmp(line->text, "## In the real game") == 0;
        }
        for (const char *at = strchr(line->text, '`'); at; at = strchr(at + 1, '`')) {
            char name[64];
            if (read_name(at, name) && !exists(tree, name, must_be_real)) {
                page_complain(report, page, i, "the source has no %s", name);
            }
        }
    }
}

void check_names(const struct tree *tree, FILE *report) {
    for (size_t i = 0; i < tree->paths.count; i++) {
        const char *path = tree->paths.items[i];
        if (matches(path, "docs/tutorial/*.md") || matches(path, "docs/inspector.md")) {
            struct page page = page_read(path);
            check_page(tree, &page, report);
            page_free(&page);
        }
    }
}
