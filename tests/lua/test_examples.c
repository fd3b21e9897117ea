/* Every example that we ship or print is played by bots, until all of its callbacks have run. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ticks.h"
#include "trial.h"

enum {
    MOST_TICKS = 180 * TICKS_PER_SECOND
};

static const rkt_vec OPEN_FLOOR = {312, 56}; /* in the crypt */

/* It goes before the example's first line, and wraps each callback so as to count it off. */
static const char COUNT_CALLBACKS[] =
    "do local waiting = 0 for name, register in pairs(rkt) do "
    "if name:sub(1, 3) == 'on_' or name == 'listen' or name == 'offer' then "
    "rkt[name] = function(...) "
    "local arguments, has_run = table.pack(...), false "
    "local fn = arguments[arguments.n] "
    "waiting = waiting + 1 "
    "arguments[arguments.n] = function(event) fn(event) "
    "if not has_run then has_run, waiting = true, waiting - 1 "
    "if waiting == 0 then print('all ran') end end end "
    "return register(table.unpack(arguments, 1, arguments.n)) "
    "end end end end ";

/* The name in the first such definition, if there is one. */
static const char *name_in(const char *source, const char *function, char name[64]) {
    const char *call = strstr(source, function);
    return call && sscanf(strstr(call, "name"), "name = \"%63[^\"]", name) == 1 ? name : NULL;
}

/* Opens a match in which the example has its part: its own mode, its weapon, or its waves. */
static struct trial *open_example(const char *source, struct trial_match match) {
    char mode[64];
    char weapon[64];
    match.mode = strstr(source, "wave = {") ? "survival" : name_in(source, "add_mode", mode);
    match.weapon = name_in(source, "add_weapon", weapon);
    char *whole = NULL;
    assert_true(asprintf(&whole, "%s%s", COUNT_CALLBACKS, source) > 0);
    struct trial *trial = trial_open_match(whole, match);
    free(whole);
    return trial;
}

static struct trial *open_mod(const char *folder, struct trial_match match) {
    struct problem path;
    problem_set(&path, "%s/mod.lua", folder);
    size_t size = 0;
    char *source = trial_read(path.text, &size);
    match.folder = folder;
    struct trial *trial = open_example(source, match);
    free(source);
    return trial;
}

#define PLAY_UNTIL(trial, condition)                     \
    for (int ticks = 0; !(condition); ticks++) {         \
        assert_string_equal((trial)->mistakes.text, ""); \
        assert_true(ticks < MOST_TICKS);                 \
        trial_play(trial, 1);                            \
    }

static void finish(struct trial *trial) {
    PLAY_UNTIL(trial, strstr(trial->printed.text, "all ran;"))
    trial_close(trial);
}

TEST(each_page_of_the_reference_opens_with_an_example_that_works) {
    static const char FENCE[] = "\n\n```lua\n";
    glob_t pages;
    assert_int_equal(glob(ROOT "/docs/api/*.md", 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        print_message("%s\n", pages.gl_pathv[i]);
        size_t size = 0;
        char *page = trial_read(pages.gl_pathv[i], &size);
        char *source = strchr(page, '\n');
        assert_memory_equal(source, FENCE, strlen(FENCE));
        source += strlen(FENCE);
        *strstr(source, "```") = '\0';
        finish(open_example(source, (struct trial_match){.bots = 6}));
        free(page);
    }
    globfree(&pages);
}

TEST(gun_game_arms_by_score_and_moves_at_half_time) {
    struct trial *trial = open_mod(ASSETS "/mods/gun-game", (struct trial_match){.bots = 8});
    const char *arena = NULL;
    PLAY_UNTIL(trial, (arena = game_take_wanted_arena(trial->game)))
    assert_int_equal(trial->match->phase, MATCH_INTERVAL);
    rkt_player players[RKT_MAX_PLAYERS];
    const int count = rkt_players(trial->world, players, RKT_MAX_PLAYERS);
    assert_int_equal(rkt_score(trial->world, rkt_leader(trial->world)), 6);
    for (int i = 0; i < count; i++) {
        static const char *const LADDER[] = {"rocket",  "lance",     "orb",  "skull",
                                             "cluster", "lightning", "frost"};
        const char *rung = LADDER[rkt_score(trial->world, players[i])];
        if (rkt_wizard_of(trial->world, players[i])) {
            assert_int_equal(rkt_carried(trial->world, players[i], rung), RKT_ENDLESS);
            assert_int_equal(trial->match->players[i].weapon_count, 2);
        }
    }
    finish(trial);
}

TEST(bots_climb_a_maps_own_hill_and_its_king_scores) {
    const struct arena_object hill = {.type = "Hill", .position = OPEN_FLOOR};
    struct trial *trial =
        open_mod(ASSETS "/mods/king-of-the-hill", (struct trial_match){.bots = 3, .object = &hill});
    PLAY_UNTIL(trial, rkt_score(trial->world, rkt_leader(trial->world)) == 3)
    const rkt_id king = rkt_wizard_of(trial->world, rkt_leader(trial->world));
    assert_true(rkt_distance(rkt_position(trial->world, king), hill.position) < 50);
    finish(trial);
}

static int count_monsters(const struct trial *trial, const char *kind) {
    rkt_id found[256];
    int count = 0;
    for (int i = rkt_find_all(trial->world, RKT_LAYER_BIT(RKT_MONSTER), found, 256); i > 0; i--) {
        count += strcmp(rkt_kind_name(trial->world, found[i - 1]), kind) == 0;
    }
    return count;
}

TEST(oozes_come_in_the_second_wave_and_burst_into_droplets) {
    struct trial *trial = open_mod(ASSETS "/mods/ooze", (struct trial_match){.bots = 2});
    PLAY_UNTIL(trial, count_monsters(trial, "ooze") > 0)
    assert_int_equal(trial->match->round, 2);
    PLAY_UNTIL(trial, count_monsters(trial, "droplet") == 3)
    finish(trial);
}

/* What the first wizard's arrow takes from the second, after holding the trigger that long. */
static int damage_of_draw(int ticks) {
    struct trial *trial = open_mod(ASSETS "/mods/longbow", (struct trial_match){.people = 2});
    trial_play(trial, 480); /* past the countdown and the shields */
    const rkt_id target = trial->match->players[1].wizard;
    rkt_teleport(trial->world, trial->match->players[0].wizard, OPEN_FLOOR);
    rkt_teleport(trial->world, target, rkt_add(OPEN_FLOOR, rkt_xy(30, 0)));
    game_command(trial->game, 0, (struct command){.fire = true});
    trial_play(trial, ticks);
    assert_int_equal(rkt_health(trial->world, target), 100);
    game_command(trial->game, 0, (struct command){0});
    trial_play(trial, 20);
    const int lost = 100 - (int)rkt_health(trial->world, target);
    game_command(trial->game, 0, (struct command){.dash = true});
    finish(trial);
    return lost;
}

TEST(a_longbow_shoots_when_it_is_let_go_and_harder_for_a_full_draw) {
    assert_in_range(damage_of_draw(1), 16, 18);
    assert_int_equal(damage_of_draw(60), 64);
}

TEST(pumpkins_change_the_rocket_until_the_mod_goes) {
    struct trial *trial = open_mod(ASSETS "/mods/pumpkins", (struct trial_match){.bots = 2});
    trial_play(trial, 300);
    assert_true(rkt_give(trial->world, trial->match->players[0].wizard, "rocket"));
    assert_int_equal(rkt_definition(trial->world, "rocket").damage, 45);
    assert_int_equal(rkt_definition(trial->world, "rocket").ammo, 23);
    game_close_mod(trial->mod);
    trial->mod = NULL;
    assert_int_equal(rkt_definition(trial->world, "rocket").damage, 25);
    finish(trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_of_the_reference_opens_with_an_example_that_works),
        cmocka_unit_test(gun_game_arms_by_score_and_moves_at_half_time),
        cmocka_unit_test(bots_climb_a_maps_own_hill_and_its_king_scores),
        cmocka_unit_test(oozes_come_in_the_second_wave_and_burst_into_droplets),
        cmocka_unit_test(a_longbow_shoots_when_it_is_let_go_and_harder_for_a_full_draw),
        cmocka_unit_test(pumpkins_change_the_rocket_until_the_mod_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
