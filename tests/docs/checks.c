#include "checks.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "page.h"
#include "testing.h"

static bool is_left_out(const char *folder) {
    return starts_with(folder, "build") || matches(folder, "*/__pycache__/") ||
           matches(folder, "docs/tutorial/mine/") || matches(folder, "node_modules/");
}

/* It recurses as deep as the folders go. `folder` is empty, or ends with a slash. */
static void add_files(struct tree *tree, const char *folder) {
    char pattern[FILENAME_MAX];
    snprintf(pattern, sizeof pattern, "%s*", folder);
    glob_t found = {0};
    glob(pattern, GLOB_MARK, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (!matches(path, "*/")) {
            assert_true(ARRAY_PUSH(&tree->paths, strdup(path)));
        } else if (!is_left_out(path)) {
            add_files(tree, path);
        }
    }
    globfree(&found);
}

void assert_reports(check_fn *check, const char *expected) {
    struct tree tree = {0};
    add_files(&tree, "");
    assert_true(tree.paths.count > 0);

    char *text = NULL;
    size_t size = 0;
    FILE *report = open_memstream(&text, &size);
    assert_non_null(report);
    check(&tree, report);
    fclose(report);

    const bool as_expected = strcmp(text, expected) == 0;
    if (!as_expected) {
        fputs(text, stderr); /* cmocka would cut a long report short */
    }
    free(text);
    for (size_t i = 0; i < tree.paths.count; i++) {
        free(tree.paths.items[i]);
    }
    free(tree.paths.items);
    if (!as_expected) {
        fail_msg("the report above should be \"%s\"", expected);
    }
}
