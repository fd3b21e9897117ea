/* Runs the checks of checks.h on the project's own pages. */
#include <unistd.h>

#include "checks.h"
#include "testing.h"

TEST(every_listing_quotes_its_source) {
    assert_reports(check_listings, "");
}

TEST(every_link_arrives) {
    assert_reports(check_links, "");
}

TEST(every_name_in_the_tutorial_exists) {
    assert_reports(check_names, "");
}

TEST(every_picture_is_used) {
    assert_reports(check_pictures, "");
}

TEST(every_chapter_has_a_picture_and_exercises) {
    assert_reports(check_chapters, "");
}

static int enter_project(void **state) {
    (void)state;
    return chdir(ROOT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listing_quotes_its_source),
        cmocka_unit_test(every_link_arrives),
        cmocka_unit_test(every_name_in_the_tutorial_exists),
        cmocka_unit_test(every_picture_is_used),
        cmocka_unit_test(every_chapter_has_a_picture_and_exercises),
    };
    return cmocka_run_group_tests(tests, enter_project, NULL);
}
