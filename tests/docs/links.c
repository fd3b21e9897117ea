/* Follows the links between files: to see that each arrives, and that each picture has one. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "anchors.h"
#include "checks.h"
#include "page.h"

struct link {
    const struct page *page;
    size_t line;
    const char *target; /* as written */
    const char *path;   /* from the current folder */
    const char *anchor; /* or NULL */
};

typedef void link_fn(const struct link *link, void *user);

/* Where the target begins, if this is the "](" of a link, its HTML, or a "[name]: target" line. */
static const char *target_at(const char *line, const char *at) {
    static const char *const OPENINGS[] = {"](", " src=\"", " href=\""};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        if (starts_with(at, OPENINGS[i])) {
            return at + strlen(OPENINGS[i]);
        }
    }
    return line[0] == '[' && at == strchr(line, ']') && starts_with(at, "]: ") ? at + 3 : NULL;
}

static void follow(const struct page *page, size_t line, const char *text, link_fn *fn,
                   void *user) {
    char target[256];
    snprintf(target, sizeof target, "%.*s", (int)strcspn(text, ")\" "), text);
    if (strchr(target, ':')) {
        return; /* an outside URL */
    }
    const char *slash = strrchr(page->path, '/');
    const int folder_length = slash ? (int)(slash + 1 - page->path) : 0;
    const int file_length = (int)strcspn(target, "#");
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%.*s%.*s", folder_length, page->path, file_length, target);
    fn(&(struct link){.page = page,
                      .line = line,
                      .target = target,
                      .path = file_length > 0 ? path : page->path,
                      .anchor = target[file_length] ? &target[file_length + 1] : NULL},
       user);
}

static void each_link_of(const struct page *page, link_fn *fn, void *user) {
    bool in_backticks = false; /* they can run over the end of a line, but not of a paragraph */
    for (size_t i = 0; i < page->lines.count; i++) {
        const struct page_line *line = &page->lines.items[i];
        in_backticks = in_backticks && line->text[0] != '\0';
        for (const char *at = line->text; *at && line->role == PROSE; at++) {
            in_backticks = in_backticks != (*at == '`');
            const char *target = target_at(line->text, at);
            if (target && !in_backticks) {
                follow(page, i, target, fn, user);
            }
        }
    }
}

static void each_link(const struct tree *tree, link_fn *fn, void *user) {
    for (size_t i = 0; i < tree->paths.count; i++) {
        if (matches(tree->paths.items[i], "*.md")) {
            struct page page = page_read(tree->paths.items[i]);
            each_link_of(&page, fn, user);
            page_free(&page);
        }
    }
}

static void check_arrival(const struct link *link, void *report) {
    struct stat file;
    if (stat(link->path, &file) != 0) {
        page_complain(report, link->page, link->line, "no such file: %s", link->target);
    } else if (link->anchor && !(S_ISREG(file.st_mode) && has_anchor(link->path, link->anchor))) {
        page_complain(report, link->page, link->line, "no such anchor: %s", link->target);
    }
}

void check_links(const struct tree *tree, FILE *report) {
    each_link(tree, check_arrival, report);
}

struct picture {
    struct stat file; /* which is the same by whatever path it is reached */
    bool used;
};

static void note_use(const struct link *link, void *user) {
    struct picture *picture = user;
    struct stat file;
    if (stat(link->path, &file) == 0 && file.st_ino == picture->file.st_ino) {
        picture->used = true;
    }
}

static bool is_picture(const char *path) {
    const bool in_folder = matches(path, "docs*/pictures/*") || matches(path, "docs*/images/*");
    const bool script = matches(path, "*.py") || matches(path, "*.sh") || matches(path, "*.js") ||
                        matches(path, "*.gnuplot") || matches(path, "*.[ch]");
    return in_folder && !script;
}

void check_pictures(const struct tree *tree, FILE *report) {
    for (size_t i = 0; i < tree->paths.count; i++) {
        const char *path = tree->paths.items[i];
        struct picture picture = {0};
        if (is_picture(path) && stat(path, &picture.file) == 0) {
            each_link(tree, note_use, &picture);
            if (!picture.used) {
                fprintf(report, "%s: no page uses this picture\n", path);
            }
        }
    }
}
