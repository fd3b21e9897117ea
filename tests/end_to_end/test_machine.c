/* Machines with something missing, and games installed in odd places. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "png.h"
#include "reports.h"
#include "scratch.h"

static struct outcome play_briefly(const char *program) {
    return run(WORDS(program, "play", "--unthrottled", "--ticks", "3"));
}

/* The file is cut short, then emptied, then deleted, and at last put back. */
static void assert_needed(const char *path) {
    const char *name = strrchr(path, '/') + 1;
    copy_file(path, "intact");
    assert_int_equal(truncate(path, 30), 0);
    assert_complained(play_briefly(PROGRAM), 1, name);
    write_file(path, "");
    assert_complained(play_briefly(PROGRAM), 1, name);
    assert_int_equal(remove(path), 0);
    assert_complained(play_briefly(PROGRAM), 1, path);
    copy_file("intact", path);
}

static void use_copy_of_assets(void) {
    copy_assets("copy");
    setenv("ROCKETMANCER_ASSETS", "copy", 1);
}

TEST(with_no_display_play_says_so_and_sim_still_works) {
    unsetenv("SDL_VIDEODRIVER");
    assert_complained(play_briefly(PROGRAM), 1, "rocketmancer: no display");
    assert_succeeded(RUN_GAME("sim", "--ticks", "3"));
}

TEST(with_no_audio_device_there_is_one_warning_and_a_silent_game) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "no/such/device", 1);
    const struct outcome outcome = RUN_GAME("play", "--unthrottled", "--bots=16", "--ticks=180");
    assert_complained(outcome, 0, "warning: no sound");
    cJSON *summary = summary_of(outcome);
    assert_int_equal(whole_in(summary, "ticks"), 180);
    cJSON_Delete(summary);
}

TEST(a_missing_or_damaged_sprite_is_named) {
    use_copy_of_assets();
    assert_needed("copy/sprites/burnt.png");
    assert_needed("copy/sprites/font.png");
    assert_needed("copy/sprites/window-icon.png");
}

TEST(a_sprite_may_be_of_any_shape_but_a_vast_one_is_named) {
    use_copy_of_assets();
    copy_file("copy/sprites/logo.png", "copy/sprites/rocket.png");
    assert_succeeded(play_briefly(PROGRAM));
    write_file("copy/sprites/rocket.png", "P5 16385 1 255\n");
    assert_complained(play_briefly(PROGRAM), 1, "copy/sprites/rocket.png");
}

TEST(a_missing_or_damaged_sound_is_named) {
    use_copy_of_assets();
    assert_needed("copy/sounds/explosion.wav");
    assert_int_equal(truncate("copy/sounds/explosion.wav", 2000), 0);
    assert_complained(play_briefly(PROGRAM), 1, "copy/sounds/explosion.wav");
}

TEST(a_missing_or_damaged_part_of_an_arena_is_named) {
    use_copy_of_assets();
    assert_needed("copy/arenas/crypt.tmx");
    assert_needed("copy/arenas/crypt.tsx");
    assert_needed("copy/arenas/crypt.png");
}

TEST(a_fault_in_a_map_is_given_with_its_line) {
    write_file("bad.tmx", "<?xml version='1.0'?>\n\n<map width='wide'/>\n");
    assert_complained(RUN_GAME("sim", "--arena", "bad.tmx"), 1, "bad.tmx:3");
}

TEST(an_arena_that_is_no_file_is_named) {
    assert_complained(RUN_GAME("sim", "--arena", "atlantis"), 1, "atlantis");
    assert_complained(RUN_GAME("sim", "--arena", scratch_folder()), 1, scratch_folder());
}

TEST(the_assets_are_found_from_the_root_folder) {
    assert_int_equal(chdir("/"), 0);
    assert_succeeded(play_briefly(PROGRAM));
}

TEST(the_assets_are_found_through_a_symlink) {
    assert_int_equal(symlink(PROGRAM, "shortcut"), 0);
    assert_succeeded(play_briefly("./shortcut"));
}

TEST(the_assets_are_found_on_a_path_with_spaces) {
    assert_int_equal(mkdir("my gämes 100%", 0700), 0);
    copy_file(PROGRAM, "my gämes 100%/rocket mancer");
    assert_int_equal(chmod("my gämes 100%/rocket mancer", 0700), 0);
    copy_assets("my gämes 100%/assets");
    assert_succeeded(play_briefly("my gämes 100%/rocket mancer"));
}

TEST(a_screenshot_is_a_picture_of_the_canvas) {
    assert_succeeded(RUN_GAME("play", "--ticks", "1", "--screenshot", "last.png"));
    struct image picture = {0};
    struct problem problem;
    assert_true(png_decode((struct asset){"last.png", SDL_RWFromFile("last.png", "rb")}, &picture,
                           &problem));
    assert_int_equal(picture.width, CANVAS_WIDTH);
    assert_int_equal(picture.height, CANVAS_HEIGHT);
    assert_int_equal(image_coverage(picture), COVERAGE_OPAQUE);
    free(picture.pixels);
}

TEST(a_screenshot_on_a_full_disk_is_an_error) {
    assert_complained(RUN_GAME("play", "--ticks", "1", "--screenshot", "/dev/full"), 1,
                      "/dev/full");
}

static void assert_mode(const char *path, mode_t mode) {
    struct stat about;
    assert_int_equal(stat(path, &about), 0);
    assert_int_equal(about.st_mode & 0777, mode);
}

TEST(a_data_folder_that_the_game_makes_is_private) {
    umask(022);
    assert_int_equal(mkdir(".local", 0755), 0);
    assert_succeeded(play_briefly(PROGRAM));
    assert_mode(".local", 0755);
    assert_mode(".local/share", 0700);
    assert_mode(".local/share/rocketmancer", 0700);
}

TEST(a_new_mod_is_an_ordinary_folder_even_in_a_new_data_folder) {
    umask(022);
    assert_succeeded(RUN_GAME("mod", "new", ".local/share/rocketmancer/mods/zap"));
    assert_mode(".local/share", 0700);
    assert_mode(".local/share/rocketmancer", 0700);
    assert_mode(".local/share/rocketmancer/mods/zap", 0755);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_screenshot_on_a_full_disk_is_an_error),
        IN_SCRATCH(with_no_display_play_says_so_and_sim_still_works),
        IN_SCRATCH(with_no_audio_device_there_is_one_warning_and_a_silent_game),
        IN_SCRATCH(a_missing_or_damaged_sprite_is_named),
        IN_SCRATCH(a_sprite_may_be_of_any_shape_but_a_vast_one_is_named),
        IN_SCRATCH(a_missing_or_damaged_sound_is_named),
        IN_SCRATCH(a_missing_or_damaged_part_of_an_arena_is_named),
        IN_SCRATCH(a_fault_in_a_map_is_given_with_its_line),
        IN_SCRATCH(an_arena_that_is_no_file_is_named),
        IN_SCRATCH(the_assets_are_found_from_the_root_folder),
        IN_SCRATCH(the_assets_are_found_through_a_symlink),
        IN_SCRATCH(the_assets_are_found_on_a_path_with_spaces),
        IN_SCRATCH(a_screenshot_is_a_picture_of_the_canvas),
        IN_SCRATCH(a_data_folder_that_the_game_makes_is_private),
        IN_SCRATCH(a_new_mod_is_an_ordinary_folder_even_in_a_new_data_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
