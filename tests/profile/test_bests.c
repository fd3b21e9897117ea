/* The best survival results, and their file. */
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "home.h"

TEST(a_best_is_beaten_by_wave_and_then_by_kills) {
    assert_true(submit_best((struct best){"crypt", 1, 5, 50, "A"}));
    assert_false(submit_best((struct best){"crypt", 1, 4, 99, "B"}));
    assert_false(submit_best((struct best){"crypt", 1, 5, 50, "C"}));
    assert_string_equal(best_now("crypt", 1).name, "A");
    assert_true(submit_best((struct best){"crypt", 1, 5, 51, "D"}));
    assert_true(submit_best((struct best){"crypt", 1, 6, 1, "é%s\"\\;#="}));
    assert_string_equal(best_now("crypt", 1).name, "é%s\"\\;#=");
}

TEST(each_arena_and_party_size_has_its_own_best) {
    assert_true(submit_best((struct best){"crypt", 1, 9, 0, "A"}));
    assert_true(submit_best((struct best){"crypt", 2, 2, 0, "A"}));
    assert_true(submit_best((struct best){"forge", 1, 3, 0, "A"}));
    assert_int_equal(best_now("crypt", 1).wave, 9);
    assert_int_equal(best_now("crypt", 2).wave, 2);
    assert_int_equal(best_now("forge", 1).wave, 3);
    assert_int_equal(best_now("forge", 2).wave, 0);
}

TEST(a_version_1_file_still_loads) {
    restore_kept("bests-1.json", BESTS);
    const struct best best = best_now("crypt", 1);
    assert_int_equal(best.wave, 7);
    assert_int_equal(best.kills, 80);
    assert_string_equal(best.name, "Zoë \"%s\"");
}

TEST(games_that_save_at_once_lose_nothing) {
    enum {
        GAMES = 3,
        EACH = 20
    };
    struct bests bests;
    bests_load(&bests, note_warning, NULL);
    for (int game = 0; game < GAMES; game++) {
        if (fork() == 0) {
            for (int i = 0; i < EACH; i++) {
                bests_submit(&bests, &(struct best){"crypt", game * EACH + i, 1, 0, "A"},
                             note_warning, NULL);
            }
            _exit(0);
        }
    }
    for (int game = 0; game < GAMES; game++) {
        assert_true(wait(NULL) > 0);
    }
    for (int players = 0; players < GAMES * EACH; players++) {
        assert_int_equal(best_now("crypt", players).wave, 1);
    }
    bests_free(&bests);
}

TEST(what_we_do_not_understand_is_left_out_but_kept) {
    write_text(BESTS, "\xEF\xBB\xBF{\"Version\": 1, \"note\": \"mine\",\r\n\"survival\": "
                      "[{\"arena\": \"crypt\", \"players\": 1, \"wave\": \"many\"}]}");
    assert_true(submit_best((struct best){"crypt", 1, 2, 0, "A"}));
    expect_warning("result 1 is left out: \"wave\" must be a whole number");
    assert_non_null(strstr(text_of(BESTS), "\"mine\""));
    assert_non_null(strstr(text_of(BESTS), "\"many\""));
}

/* With nowhere to save there is one warning, and the results last for the rest of the game. */
static void check_kept_in_memory(const char *warning) {
    struct bests bests;
    bests_load(&bests, note_warning, NULL);
    assert_true(bests_submit(&bests, &(struct best){"crypt", 1, 2, 0, "A"}, note_warning, NULL));
    assert_true(bests_submit(&bests, &(struct best){"crypt", 1, 4, 0, "A"}, note_warning, NULL));
    assert_false(bests_submit(&bests, &(struct best){"crypt", 1, 3, 0, "A"}, note_warning, NULL));
    bests_free(&bests);
    expect_warning(warning);
}

TEST(a_file_that_cannot_be_read_is_never_overwritten) {
    static const char *const FILES[][2] = {
        {"{\"version\": 2, \"survival\": []}", "\"version\" isn't 1"},
        {"{\"version\": 1,\n\"survival\": [", "bests.json:2: this isn't JSON"},
        {"{\"version\": 1, \"survival\": []} and more", "this isn't JSON"},
        {"{\"version\": 1, \"survival\": 3}", "no \"survival\" list"},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        write_text(BESTS, FILES[i][0]);
        check_kept_in_memory(FILES[i][1]);
        assert_string_equal(text_of(BESTS), FILES[i][0]);
    }
}

TEST(a_folder_that_cannot_be_written_gets_one_warning) {
    assert_int_equal(chmod("rocketmancer", 0500), 0);
    check_kept_in_memory("Permission denied");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_best_is_beaten_by_wave_and_then_by_kills),
        AT_HOME(each_arena_and_party_size_has_its_own_best),
        AT_HOME(a_version_1_file_still_loads),
        AT_HOME(games_that_save_at_once_lose_nothing),
        AT_HOME(what_we_do_not_understand_is_left_out_but_kept),
        AT_HOME(a_file_that_cannot_be_read_is_never_overwritten),
        AT_HOME(a_folder_that_cannot_be_written_gets_one_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
