/* The servers that were joined lately, and their file. */
#include "addresses.h"
#include "home.h"
#include "text.h"

#define SERVERS "rocketmancer/servers.json"

static struct addresses load(void) {
    return addresses_load(note_warning, NULL);
}

static void remember(const char *address) {
    addresses_remember(address, note_warning, NULL);
}

TEST(the_latest_few_are_kept_once_each_and_newest_first) {
    for (int i = 0; i < ADDRESSES_KEPT + 2; i++) {
        remember(line_of("tower-%d", i).text);
    }
    remember("TOWER-5");
    const struct addresses addresses = load();
    assert_int_equal(addresses.count, ADDRESSES_KEPT);
    assert_string_equal(addresses.all[0], "TOWER-5");
    assert_string_equal(addresses.all[1], "tower-7");
    assert_string_equal(addresses.all[ADDRESSES_KEPT - 1], "tower-2");
}

TEST(a_version_1_file_still_loads) {
    write_text(SERVERS, "{\"version\": 1, \"servers\": [\"tower:7000\", \"keep\"]}");
    assert_int_equal(load().count, 2);
    assert_string_equal(load().all[0], "tower:7000");
}

TEST(an_empty_file_is_a_fresh_start) {
    write_text(SERVERS, "");
    remember("tower");
    assert_string_equal(load().all[0], "tower");
}

TEST(a_file_that_cannot_be_read_is_never_overwritten) {
    static const char *const FILES[] = {"{\"version\": 2, \"servers\": [\"keep\"]}",
                                        "{\"version\": 1, \"servers\": [\"keep\"]}, \"tower\"]}"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        write_text(SERVERS, FILES[i]);
        remember("tower");
        expect_warning("(recent servers won't be saved)");
        assert_int_equal(load().count, 0);
        expect_warning("servers.json");
        assert_string_equal(text_of(SERVERS), FILES[i]);
    }
}

TEST(what_is_no_address_is_left_out_with_one_warning) {
    write_text(SERVERS, "{\"version\": 1, \"servers\": [7447, \"keep\", null]}");
    assert_string_equal(load().all[0], "keep");
    expect_warning("a server is left out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_latest_few_are_kept_once_each_and_newest_first),
        AT_HOME(a_version_1_file_still_loads),
        AT_HOME(an_empty_file_is_a_fresh_start),
        AT_HOME(a_file_that_cannot_be_read_is_never_overwritten),
        AT_HOME(what_is_no_address_is_left_out_with_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
