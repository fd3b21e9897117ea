/* Follows chapter 10's commands with the real program: mod new, make and mod check. */
#include "modding.h"
#include "scratch.h"

#define MODS ROOT "/docs/tutorial/mods"

static struct outcome build_and_check(const char *source) {
    assert_succeeded(RUN_GAME("mod", "new", "mymod", "--lang", "c"));
    copy_file(source, "mymod/mod.c");
    assert_succeeded(run(WORDS("make", "-C", "mymod")));
    return RUN_GAME("mod", "check", "mymod");
}

static void assert_passes(const char *source, const char *trial) {
    const struct outcome outcome = build_and_check(source);
    assert_succeeded(outcome);
    assert_says(outcome.output, trial);
    assert_says(outcome.output, "no mistakes");
}

TEST(the_pinwheel_passes_mod_check) {
    assert_passes(MODS "/pinwheel/mod.c", "weapon pinwheel: fired");
}

TEST(encore_passes_mod_check) {
    assert_passes(MODS "/encore/mod.c", "rune encore: fired");
}

TEST(mod_check_cannot_tell_that_the_first_encore_is_wrong) {
    assert_passes(MODS "/encore-1/mod.c", "rune encore: fired");
}

TEST(mod_check_finds_a_misspelled_kind) {
    copy_file(MODS "/pinwheel/mod.c", "slip.c");
    assert_succeeded(run(WORDS("sed", "-i", "s/kind = \"spark\"/kind = \"sprak\"/", "slip.c")));
    const struct outcome outcome = build_and_check("slip.c");
    assert_int_equal(outcome.status, 1);
    assert_says(outcome.errors, "mod.c:17: unknown kind \"sprak\"; did you mean \"spark\"?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_pinwheel_passes_mod_check),
        IN_SCRATCH(encore_passes_mod_check),
        IN_SCRATCH(mod_check_cannot_tell_that_the_first_encore_is_wrong),
        IN_SCRATCH(mod_check_finds_a_misspelled_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
