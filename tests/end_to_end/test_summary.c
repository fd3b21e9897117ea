/* The last line of output, which other programs rely on. */
#include <stdio.h>
#include <string.h>

#include "reports.h"
#include "scratch.h"

static int total_of(const cJSON *summary, const char *key) {
    int total = 0;
    for (const cJSON *each = cJSON_GetObjectItem(summary, "players")->child; each;
         each = each->next) {
        total += whole_in(each, key);
    }
    return total;
}

static bool same_hash(struct outcome one, struct outcome other) {
    cJSON *first = summary_of(one);
    cJSON *second = summary_of(other);
    const bool same = has(first, "hash", text_in(second, "hash"));
    cJSON_Delete(first);
    cJSON_Delete(second);
    return same;
}

TEST(the_summary_agrees_with_the_trace) {
    cJSON *summary = summary_of(RUN_GAME("sim", "--ticks", "900", "--trace", TRACE));
    cJSON *trace = read_trace();
    assert_int_equal(whole_in(summary, "ticks"), 900);
    assert_false(truth_in(summary, "finished"));
    assert_int_equal(strlen(text_in(summary, "hash")), 16);
    assert_int_equal(strspn(text_in(summary, "hash"), "0123456789abcdef"), 16);
    assert_int_equal(whole_in(summary, "spawns"), count_with(trace, "event", "spawn"));
    assert_int_equal(whole_in(summary, "deaths"), count_with(trace, "event", "die"));
    assert_int_equal(whole_in(summary, "begins"), count_with(trace, "event", "begin"));
    assert_int_equal(whole_in(summary, "ends"), count_with(trace, "event", "end"));
    cJSON_Delete(trace);
    cJSON_Delete(summary);
}

TEST(skills_are_dealt_to_the_bots_in_turn) {
    cJSON *summary =
        summary_of(RUN_GAME("sim", "--ticks", "1", "--bots", "3", "--skill", "master,apprentice"));
    const cJSON *players = cJSON_GetObjectItem(summary, "players");
    assert_int_equal(cJSON_GetArraySize(players), 3);
    for (int i = 0; i < 3; i++) {
        const cJSON *player = cJSON_GetArrayItem(players, i);
        assert_string_equal(text_in(player, "skill"), i == 1 ? "apprentice" : "master");
        assert_int_equal(count_with(players, "name", text_in(player, "name")), 1);
    }
    cJSON_Delete(summary);
}

TEST(kills_and_deaths_add_up_over_the_matches_that_ticks_ask_for) {
    cJSON *one = summary_of(RUN_GAME("sim", "--score-limit=3"));
    assert_true(truth_in(one, "finished"));

    char ticks[16];
    snprintf(ticks, sizeof ticks, "%d", whole_in(one, "ticks") + 1800);
    cJSON *more = summary_of(RUN_GAME("sim", "--score-limit=3", "--ticks", ticks));
    assert_int_equal(whole_in(more, "ticks"), whole_in(one, "ticks") + 1800);
    assert_true(truth_in(more, "finished"));
    assert_true(total_of(more, "kills") > total_of(one, "kills"));
    assert_true(total_of(more, "deaths") > total_of(one, "deaths"));
    cJSON_Delete(one);
    cJSON_Delete(more);
}

TEST(a_person_is_not_a_bot) {
    cJSON *summary = summary_of(RUN_GAME("play", "--bots=0", "--ticks=1", "--trace", TRACE));
    cJSON *trace = read_trace();
    assert_int_equal(count_with(cJSON_GetObjectItem(summary, "players"), "name", "You"), 1);
    assert_int_equal(count_with(trace, "player", "You"), 1);
    for (const cJSON *line = trace->child; line; line = line->next) {
        assert_false(has(line, "player", "You") && truth_in(line, "bot"));
    }
    cJSON_Delete(trace);
    cJSON_Delete(summary);
}

TEST(the_seed_alone_decides_the_hash) {
    const struct outcome first = RUN_GAME("sim", "--ticks", "600", "--seed", "7");
    assert_true(same_hash(first, RUN_GAME("sim", "--ticks", "600", "--seed=7", "--trace", TRACE)));
    assert_false(same_hash(first, RUN_GAME("sim", "--ticks", "600", "--seed", "8")));
}

TEST(a_spectator_sees_the_match_of_sim_with_an_animation_for_each_death) {
    assert_true(same_hash(RUN_GAME("sim", "--seed=7", "--bots=16", "--ticks=360"),
                          RUN_GAME("play", "--seed=7", "--bots=16", "--ticks=360", "--spectate",
                                   "--unthrottled", "--trace", TRACE)));
    cJSON *trace = read_trace();
    assert_true(count_with(trace, "event", "die") > 10);
    assert_int_equal(count_with(trace, "event", "death_animation"),
                     count_with(trace, "event", "die"));
    const cJSON *death = NULL;
    for (const cJSON *line = trace->child; line; line = line->next) {
        if (has(line, "event", "die")) {
            death = line;
        } else if (has(line, "event", "death_animation")) {
            assert_int_equal(id_in(line, "id"), id_in(death, "id"));
            assert_int_equal(whole_in(line, "tick"), whole_in(death, "tick"));
            assert_int_equal(has(line, "animation", "explosion"), has(death, "kind", "rocket"));
            death = NULL;
        }
    }
    cJSON_Delete(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_summary_agrees_with_the_trace),
        IN_SCRATCH(skills_are_dealt_to_the_bots_in_turn),
        IN_SCRATCH(kills_and_deaths_add_up_over_the_matches_that_ticks_ask_for),
        IN_SCRATCH(a_person_is_not_a_bot),
        IN_SCRATCH(the_seed_alone_decides_the_hash),
        IN_SCRATCH(a_spectator_sees_the_match_of_sim_with_an_animation_for_each_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
