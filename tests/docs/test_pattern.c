/* Builds and runs docs/pattern.c, as its page says to. */
#include <stdlib.h>
#include <string.h>

#include "modding.h"
#include "scratch.h"

static int count(const char *text, const char *part) {
    int found = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        found++;
    }
    return found;
}

TEST(the_pattern_builds_alone_and_its_rocket_hurts_six_times_and_then_once) {
    static const char SOURCE[] = ROOT "/docs/pattern.c";
    assert_succeeded(run(WORDS("cc", "-Wall", "-Wextra", "-Wpedantic", SOURCE)));
    const struct outcome played = run(WORDS("./a.out"));
    assert_succeeded(played);
    const char *cured = strstr(played.output, "Once per contact: on");
    assert_non_null(cured);
    assert_int_equal(count(played.output, "hits wizard"), 6 + 1);
    assert_int_equal(count(cured, "hits wizard"), 1);
    assert_int_equal(count(cured, "dies"), 1);
    assert_int_equal(count(cured, "***"), 1);

    char *page = read_file(ROOT "/docs/pattern.md", NULL);
    int quoted = 0;
    for (char *block = strstr(page, "```text\n"); block; block = strstr(block, "```text\n")) {
        char *lines = block + strlen("```text\n");
        block = strstr(lines, "```");
        *block++ = '\0';
        assert_says(played.output, lines);
        quoted++;
    }
    assert_int_equal(quoted, 2);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_pattern_builds_alone_and_its_rocket_hurts_six_times_and_then_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
