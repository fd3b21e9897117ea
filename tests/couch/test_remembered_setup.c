/* The set-up of a match, from one run of the game to the next. */
#include <stdlib.h>
#include <string.h>

#include "bots.h"
#include "screens.h"
#include "sofa.h"

static const char FILE_NAME[] = "rocketmancer/setup.json";

/* As the first version wrote it. It must always load, so never change it. */
static const char VERSION_1[] =
    "{\"version\": 1, \"mods\": [{\"name\": \"meteor\", \"sort\": \"lua\", \"on\": true}],"
    " \"mode\": \"teams\", \"arena\": \"forge\", \"skill\": \"mixed\", \"minutes\": 9,"
    " \"friendly_fire\": true, \"opposed\": true,"
    " \"modes\": {\"teams\": {\"bots\": 3, \"score_limit\": 50}, \"rounds\": {\"bots\": 1}}}";

static struct program *program;

static struct setup *open_setup(void) {
    sofa_stop();
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    program = sofa_start(WORDS("game", "play", "--mode=range"));
    screen_open_setup(&program->menus, (struct device){.type = DEVICE_KEYBOARD});
    return &program->menus.setup;
}

static struct setup *open_setup_from(const char *text) {
    struct problem problem;
    sofa_stop();
    assert_true(files_make_folders("rocketmancer", &problem));
    write_file(FILE_NAME, text);
    return open_setup();
}

static bool file_has(const char *text) {
    char *contents = read_file(FILE_NAME, NULL);
    const bool has = strstr(contents, text) != NULL;
    free(contents);
    return has;
}

static struct mod_choice *mod_named(struct setup *setup, const char *name) {
    int i = 0;
    while (strcmp(setup->mods[i].folder.name.text, name) != 0) {
        assert_true(++i < setup->mod_count);
    }
    return &setup->mods[i];
}

static const char *arena_of(const struct setup *setup) {
    return setup->arenas.items[setup->arena].name.text;
}

static void assert_is_the_sample(struct setup *setup) {
    assert_int_equal(screen(), SCREEN_SETUP);
    assert_string_equal(setup_mode(setup)->name, "teams");
    assert_string_equal(arena_of(setup), "forge");
    assert_int_equal(setup->skill, SKILL_COUNT);
    assert_int_equal(setup_wishes(setup)->minutes, 9);
    assert_true(setup->friendly_fire && setup->opposed);
    assert_int_equal(setup_wishes_for(setup, "teams")->bots, 3);
    assert_int_equal(setup_wishes_for(setup, "rounds")->bots, 1);
    assert_int_equal(setup_wishes_for(setup, "teams")->score_limit, 50);
    assert_true(mod_named(setup, "meteor")->chosen);
}

TEST(a_limit_that_is_put_back_to_the_usual_stays_so) {
    setup_wishes(open_setup_from(VERSION_1))->score_limit = 0;
    assert_int_equal(setup_wishes(open_setup())->score_limit, 0);
    assert_int_equal(setup_wishes(&program->menus.setup)->bots, 3);
}

static int place_of(const listed_variants *list, const char *name) {
    int place = 0;
    while (strcmp(list->items[place].name, name) != 0) {
        assert_true(++place < (int)list->count);
    }
    return place;
}

TEST(variants_are_played_and_remembered_and_a_mods_waits_for_its_mod) {
    struct setup *setup = open_setup_from(VERSION_1);
    const struct variants *variants = &setup->variants;
    frames(1);
    click_item(start_button() - 2);
    assert_int_equal(screen(), SCREEN_VARIANTS);
    click_item(place_of(&variants->weapons, "meteor"));
    click_item((int)variants->weapons.count + place_of(&variants->runes, "seek"));
    tap_key(SDL_SCANCODE_RETURN);

    setup = open_setup();
    program_grant(program, REQUEST_START);
    skip_countdown();
    const struct player_record *player = &match()->players[0];
    assert_int_equal(player->weapon_count, 1);
    assert_string_equal(rkt_name_text(world(), player->weapons[0].name), "meteor");
    assert_string_equal(rkt_name_text(world(), player->runes[0].name), "seek");
    assert_true(player->runes[0].level >= 2); /* the mode may deal another */

    mod_named(setup, "meteor")->chosen = false;
    setup_list_modes(setup);
    assert_null(program_options_of_setup(program).weapon);
    assert_int_equal(program_options_of_setup(program).runes.count, 2);
    assert_string_equal(setup->variants.chosen.weapon.text, "meteor");
}

TEST(the_set_up_is_there_the_next_time) {
    struct setup *setup = open_setup();
    assert_true(setup_choose_mode(setup, "teams"));
    setup_choose_arena(setup, "forge");
    setup->skill = SKILL_COUNT;
    setup_wishes(setup)->minutes = 9;
    setup->friendly_fire = true;
    setup->opposed = 1;
    setup_wishes_for(setup, "teams")->bots = 3;
    setup_wishes_for(setup, "rounds")->bots = 1;
    setup_wishes_for(setup, "teams")->score_limit = 50;
    mod_named(setup, "meteor")->chosen = true;
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_true(file_has("forge")); /* at once, in case the game is killed */
    assert_is_the_sample(open_setup());
    assert_is_the_sample(open_setup_from(VERSION_1));
}

TEST(the_range_is_remembered_in_an_arena_that_is_not_its_usual_one) {
    assert_true(setup_choose_mode(open_setup(), "range"));
    assert_string_equal(arena_of(open_setup()), "crypt");
}

TEST(what_has_gone_leaves_the_usual_choice_and_stays_in_the_file) {
    struct setup *setup = open_setup_from(
        "{\"version\": 1, \"mode\": \"tag\", \"arena\": \"attic\", \"minutes\": 2,"
        " \"modes\": {\"tag\": {\"bots\": 2}}, \"mods\": [{\"name\": \"lost\", \"on\": true}]}");
    assert_int_equal(screen(), SCREEN_SETUP);
    assert_string_equal(setup_mode(setup)->name, "deathmatch");
    assert_string_equal(arena_of(setup), "crypt");
    assert_int_equal(setup_wishes(setup)->minutes, 2);
    setup_wishes_for(setup, "deathmatch")->bots = 11;
    sofa_stop();
    assert_true(file_has("11") && file_has("attic") && file_has("\"tag\":") && file_has("lost"));
}

TEST(a_bad_value_is_named_and_costs_only_itself) {
    struct setup *setup = open_setup_from(
        "{\"version\": 1, \"mods\": [7], \"Mode\": \"Rounds\", \"minutes\": 1e9, \"modes\": [],"
        " \"arena\": \" Forge\"}");
    assert_non_null(strstr(program->menus.message.text, "\"minutes\" is ignored"));
    assert_string_equal(setup_mode(setup)->name, "rounds");
    assert_string_equal(arena_of(setup), "forge");
    assert_int_equal(setup_wishes_for(setup, "deathmatch")->minutes, 0);
}

TEST(a_file_of_a_later_version_is_never_written_over) {
    setup_wishes(open_setup_from("{\"version\": 2, \"mods\": []}"))->minutes = 7;
    assert_int_equal(screen(), SCREEN_MESSAGE);
    sofa_stop();
    assert_false(file_has("minutes"));
}

TEST(a_tick_is_not_passed_on_to_a_c_mod_of_the_same_name) {
    struct problem problem;
    assert_true(files_make_folders("rocketmancer/mods/meteor", &problem));
    write_file("rocketmancer/mods/meteor/mod.c", "");
    assert_false(mod_named(open_setup_from(VERSION_1), "meteor")->chosen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(the_set_up_is_there_the_next_time),
        ON_THE_SOFA(a_limit_that_is_put_back_to_the_usual_stays_so),
        ON_THE_SOFA(variants_are_played_and_remembered_and_a_mods_waits_for_its_mod),
        ON_THE_SOFA(the_range_is_remembered_in_an_arena_that_is_not_its_usual_one),
        ON_THE_SOFA(what_has_gone_leaves_the_usual_choice_and_stays_in_the_file),
        ON_THE_SOFA(a_bad_value_is_named_and_costs_only_itself),
        ON_THE_SOFA(a_file_of_a_later_version_is_never_written_over),
        ON_THE_SOFA(a_tick_is_not_passed_on_to_a_c_mod_of_the_same_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
