/* How the levels compare, and what habits they have, over whole matches. These are short versions
 * of rocketmancer-bot-trials. */
#include "bout.h"
#include "habits.h"
#include "newcomer.h"

enum {
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    DUEL_KILLS = 30,
    CLUTTER_WIDTH = 36,
    CLUTTER_HEIGHT = 24,
    CLEARING_SPACING = 10
};

static struct bout *open_endless_match(uint64_t seed) {
    return bout_open((struct bout_def){
        .arsenal = true, .rules = {.seed = seed, .score_limit = 1000, .time_limit = 3600}});
}

static int kills(const struct bout *bout, int player) {
    return game_career(bout->game, player).kills;
}

TEST(each_level_takes_three_kills_in_five_from_the_level_below) {
    for (int level = 1; level < SKILL_COUNT; level++) {
        struct bout *bout = open_endless_match((uint64_t)level);
        const int worse = bots_add(bout->bots, &SKILLS[level - 1]);
        const int better = bots_add(bout->bots, &SKILLS[level]);
        while (kills(bout, worse) + kills(bout, better) < DUEL_KILLS) {
            play_until(bout, CUE_KILL, 2 * TICKS_PER_MINUTE);
        }
        assert_true(kills(bout, better) * 5 >= DUEL_KILLS * 3);
        bout_close(bout);
    }
}

/* Its share of the kills, as a percentage. */
static int newcomer_against(const char *level, int total_kills) {
    struct bout *bout = open_endless_match(1);
    const int person = game_add_player(bout->game, "newcomer", false);
    const int bot = bots_add(bout->bots, skill_named(level));
    struct newcomer newcomer;
    newcomer_open(&newcomer, bout->game, person, bot);
    while (kills(bout, person) + kills(bout, bot) < total_kills) {
        assert_int_equal(bout->match->phase, MATCH_PLAYING);
        newcomer_think(&newcomer);
        play(bout, 1);
    }
    const int share = 100 * kills(bout, person) / total_kills;
    newcomer_close(&newcomer);
    bout_close(bout);
    return share;
}

TEST(a_model_of_a_newcomer_beats_an_apprentice_but_not_an_adept) {
    /* With many fewer kills than this, luck would often decide. */
    assert_true(newcomer_against("apprentice", 4 * DUEL_KILLS) > 50);
    assert_true(newcomer_against("adept", DUEL_KILLS / 2) < 50);
}

static void assert_good_habits(struct bout *bout) {
    struct habits habits = {0};
    struct habit_watch watch;
    habits_watch(&watch, bout->game, &habits);
    for (int tick = 0; tick < 2 * TICKS_PER_MINUTE; tick++) {
        play(bout, 1);
        habits_observe(&watch);
    }
    scene_forget(game_scene(bout->game), &watch);
    assert_true(habits.deaths > 20);
    assert_in_range(habits.longest_stay, 0, 2 * STUCK_TICKS);
    assert_int_equal(habits.unforced_falls + habits.unforced_burns, 0);
    assert_in_range(habits.own_damage, 0, habits.damage / 15);
}

BOUT_TEST(bots_do_not_get_stuck_walk_into_hazards_or_make_a_habit_of_blowing_themselves_up, NULL,
          .bots = 8, .arsenal = true, .rules.score_limit = 1000) {
    assert_good_habits(bout);
}

/* A third of the floor is walls, hazards and props, but for a clearing round each spawn point. */
static char clutter_at(struct random_stream *random, int x, int y) {
    static const char MIXTURE[] = "########OO~~CCB...............................";
    const int across = x % CLEARING_SPACING;
    const int down = y % CLEARING_SPACING;
    if (across < 3 && down < 3) {
        return across == 1 && down == 1 ? 'S' : '.';
    }
    return MIXTURE[random_int(random, 0, (int)sizeof MIXTURE - 2)];
}

TEST(bots_keep_their_good_habits_in_an_arena_of_random_clutter) {
    struct random_stream random = {1};
    char map[CLUTTER_HEIGHT][CLUTTER_WIDTH + 1];
    for (int y = 0; y < CLUTTER_HEIGHT; y++) {
        for (int x = 0; x < CLUTTER_WIDTH; x++) {
            map[y][x] = clutter_at(&random, x, y);
        }
        map[y][CLUTTER_WIDTH] = y + 1 < CLUTTER_HEIGHT ? '\n' : '\0';
    }
    struct bout *bout = bout_open((struct bout_def){
        .map = (const char *)map, .bots = 8, .arsenal = true, .rules.score_limit = 1000});
    assert_good_habits(bout);
    bout_close(bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_takes_three_kills_in_five_from_the_level_below),
        cmocka_unit_test(a_model_of_a_newcomer_beats_an_apprentice_but_not_an_adept),
        cmocka_unit_test(
            bots_do_not_get_stuck_walk_into_hazards_or_make_a_habit_of_blowing_themselves_up),
        cmocka_unit_test(bots_keep_their_good_habits_in_an_arena_of_random_clutter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
