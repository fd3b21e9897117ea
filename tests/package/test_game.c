/* The game as `cmake --install` leaves it. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "installing.h"
#include "modding.h"
#include "scratch.h"

#define PLACE "my gämes"
#define RUN_INSTALLED(...) run(WORDS((PLACE "/bin/rocketmancer"), __VA_ARGS__))

TEST(a_moved_tree_plays_from_its_own_assets) {
    install_and_move(BUILD, PLACE);
    assert_succeeded(RUN_INSTALLED("play", "--ticks", "2"));
    assert_string_equal(RUN_INSTALLED("list", "arenas").output, RUN_GAME("list", "arenas").output);

    assert_int_equal(remove(PLACE "/share/rocketmancer/assets/sprites/rocket.png"), 0);
    assert_complained(RUN_INSTALLED("play", "--ticks", "2"), 1,
                      PLACE "/share/rocketmancer/assets/sprites/rocket.png");
}

TEST(a_moved_tree_makes_mods_from_its_own_headers) {
    install_and_move(BUILD, PLACE);
    assert_succeeded(RUN_INSTALLED("mod", "new", "zap", "--lang", "c"));
    char *makefile = read_file("zap/Makefile", NULL);
    assert_says(makefile, PLACE "/include\n");
    free(makefile);
    assert_succeeded(run(WORDS("make", "-C", "zap")));
    assert_says(RUN_INSTALLED("list", "weapons", "--mod", "zap").output, "zap\t");
}

TEST(the_example_mods_in_c_are_ready_to_play) {
    install_and_move(BUILD, PLACE);
    assert_succeeded(RUN_INSTALLED("sim", "--ticks=1", "--mod=turret", "--mod=swap"));
}

TEST(the_desktop_gets_an_entry_an_icon_and_a_man_page) {
    install_and_move(BUILD, PLACE);
    assert_succeeded(
        run(WORDS("desktop-file-validate", (PLACE "/share/applications/rocketmancer.desktop"))));
    assert_int_equal(access(PLACE "/share/icons/hicolor/256x256/apps/rocketmancer.png", R_OK), 0);
    char *page = read_file(PLACE "/share/man/man6/rocketmancer.6", NULL);
    assert_says(page, VERSION);
    free(page);
}

TEST(installed_in_the_home_folder_the_examples_are_not_taken_for_the_players_mods) {
    install_and_move(BUILD, ".local");
    const struct outcome weapons = run(WORDS(".local/bin/rocketmancer", "list", "weapons"));
    assert_says(weapons.output, "rocket\t");
    assert_never_says(weapons.output, "boomerang");
    assert_int_not_equal(access(PLAYERS_MODS, F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_moved_tree_plays_from_its_own_assets),
        IN_SCRATCH(a_moved_tree_makes_mods_from_its_own_headers),
        IN_SCRATCH(the_example_mods_in_c_are_ready_to_play),
        IN_SCRATCH(the_desktop_gets_an_entry_an_icon_and_a_man_page),
        IN_SCRATCH(installed_in_the_home_folder_the_examples_are_not_taken_for_the_players_mods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
