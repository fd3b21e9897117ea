/* Taking paths apart. tests/windows tries the same helpers with backslashes and drives. */
#include <string.h>

#include "files.h"
#include "testing.h"

static void assert_splits(const char *path, const char *folder, const char *name) {
    char found[PATH_BYTES];
    files_folder_of(path, found);
    assert_string_equal(found, folder);
    assert_string_equal(files_name_of(path), name);
}

TEST(a_path_splits_at_its_last_slash_and_keeps_its_root) {
    assert_splits("a/b/c.txt", "a/b", "c.txt");
    assert_splits("c.txt", ".", "c.txt");
    assert_splits("/c.txt", "/", "c.txt");
    assert_splits("a/", "a", "");
    assert_splits("C:a\\b", ".", "C:a\\b");
    assert_int_equal(files_trimmed_length("a/b//"), 3);
    assert_int_equal(files_trimmed_length("//"), 1);
}

TEST(going_down_a_path_stops_at_each_folder_and_then_at_its_end) {
    const char *path = "/ab//c/";
    assert_int_equal(files_next_end(path, 0), 3);
    assert_int_equal(files_next_end(path, 3), 6);
    assert_int_equal(files_next_end(path, 6), strlen(path));
    assert_int_equal(files_next_end("/", 0), 1);
}

TEST(text_ends_at_the_first_byte_that_is_no_utf8) {
    assert_int_equal(utf8_text_length("Zo\xC3\xAB\n", 5), 5);
    assert_int_equal(utf8_text_length("Zo\xEB!!", 5), 2);
    assert_int_equal(utf8_text_length("Zo\xC3", 3), 2);
    assert_int_equal(utf8_text_length("Zo\0e", 4), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_splits_at_its_last_slash_and_keeps_its_root),
        cmocka_unit_test(going_down_a_path_stops_at_each_folder_and_then_at_its_end),
        cmocka_unit_test(text_ends_at_the_first_byte_that_is_no_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
