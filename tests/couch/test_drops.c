/* Replays and maps that are dropped on the window. test_packages.c has the mods. */
#include "modding.h"
#include "screens.h"
#include "sofa.h"

static void make_map(const char *folder, const char *map) {
    static const char *const TILESETS[] = {"crypt", "forge", "library"};
    struct problem problem;
    assert_true(files_make_folders(folder, &problem));
    copy_file(ASSETS "/arenas/starter/starter.tmx", map);
    for (size_t i = 0; i < 2 * COUNT_OF(TILESETS); i++) {
        const struct line name = line_of("%s.%s", TILESETS[i / 2], i % 2 ? "png" : "tsx");
        char from[PATH_BYTES];
        char to[PATH_BYTES];
        assert_true(files_path(from, &problem, ASSETS "/arenas/starter/%s", name.text) &&
                    files_path(to, &problem, "%s/%s", folder, name.text));
        copy_file(from, to);
    }
}

TEST(a_dropped_replay_plays_and_a_bad_one_is_refused) {
    assert_int_equal(RUN_GAME("sim", "--ticks=5", "--record=duel.RKT").status, 0);
    write_file("bad.rkt", "Not a replay.");
    struct program *program = sofa_start(WORDS("game", "--config=settings.ini"));
    assert_false(program_take_drop(program, "bad.rkt"));
    assert_says(program->menus.message.text, "not a Rocketmancer replay");
    assert_true(program_take_drop(program, "duel.RKT"));
    assert_int_equal(screen(), SCREEN_PLAYBACK);
}

TEST(a_dropped_map_is_chosen_only_if_it_is_the_one_that_is_listed) {
    char folder[PATH_BYTES];
    char map[PATH_BYTES];
    struct problem problem;
    assert_true(files_players_own("arenas/keep", folder, &problem) &&
                files_path(map, &problem, "%s/keep.tmx", folder));
    make_map(folder, map);
    make_map("elsewhere", "elsewhere/keep.tmx");
    struct program *program = sofa_start(WORDS("game", "--config=settings.ini"));
    assert_false(program_take_drop(program, "elsewhere/keep.tmx"));
    assert_says(program->menus.message.text, "isn't in your folder of arenas");

    assert_true(program_take_drop(program, map));
    assert_int_equal(screen(), SCREEN_SETUP);
    const struct setup *setup = &program->menus.setup;
    assert_string_equal(setup->arenas.items[setup->arena].path, map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_dropped_replay_plays_and_a_bad_one_is_refused),
        ON_THE_SOFA(a_dropped_map_is_chosen_only_if_it_is_the_one_that_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
