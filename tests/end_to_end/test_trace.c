/* The trace of one long run, which goes through the end of a match and into the next. */
#include <string.h>

#include "modding.h"
#include "problem.h"
#include "reports.h"
#include "scratch.h"

enum {
    MAX_IDS = 16384,
    MAX_OPEN_CONTACTS = 256
};

static cJSON *trace;
static const cJSON *spawns[MAX_IDS];

static int record(void **state) {
    assert_int_equal(scratch_enter(state), 0);
    cJSON *summary = summary_of(RUN_GAME("sim", "--bots=16", "--ticks=12000", "--trace", TRACE));
    assert_true(truth_in(summary, "finished"));
    cJSON_Delete(summary);
    trace = read_trace();
    for (const cJSON *line = trace->child; line; line = line->next) {
        if (has(line, "event", "spawn")) {
            assert_in_range(id_in(line, "id"), 1, MAX_IDS - 1);
            spawns[id_in(line, "id")] = line;
        }
    }
    return 0;
}

static int forget(void **state) {
    cJSON_Delete(trace);
    return scratch_leave(state);
}

/* The first such event from `line` on, or NULL. */
static const cJSON *find(const cJSON *line, const char *event) {
    while (line && !has(line, "event", event)) {
        line = line->next;
    }
    return line;
}

/* Fails if there is none, so that no test passes by having nothing to look at. */
#define FOR_EACH(line, event)                                     \
    assert_non_null(find(trace->child, event));                   \
    for (const cJSON *(line) = find(trace->child, event); (line); \
         (line) = find((line)->next, event))

static const char *kind_of(const cJSON *line, const char *key) {
    assert_in_range(id_in(line, key), 1, MAX_IDS - 1);
    const cJSON *spawn = spawns[id_in(line, key)];
    assert_true(whole_in(spawn, "tick") <= whole_in(line, "tick"));
    return text_in(spawn, "kind");
}

static bool same_contact(const cJSON *one, const cJSON *other) {
    return has(one, "name", text_in(other, "name")) && id_in(one, "a") == id_in(other, "a") &&
           id_in(one, "b") == id_in(other, "b");
}

TEST(ticks_never_go_back) {
    int tick = 0;
    for (const cJSON *line = trace->child; line; line = line->next) {
        assert_in_range(whole_in(line, "tick"), tick, 12000);
        tick = whole_in(line, "tick");
    }
    assert_true(tick > 11000);
}

TEST(ids_keep_rising_from_match_to_match) {
    int last = 0;
    FOR_EACH(spawn, "spawn") {
        assert_true(id_in(spawn, "id") > last);
        last = id_in(spawn, "id");
    }
}

TEST(each_match_is_announced_before_anything_in_it_spawns) {
    assert_true(has(trace->child, "event", "match"));
    int count = 0;
    FOR_EACH(match, "match") {
        assert_string_equal(text_in(match, "mode"), "deathmatch");
        assert_string_equal(text_in(match, "arena"), "crypt");
        int wizards = 0;
        for (const cJSON *line = match; line && whole_in(line, "tick") == whole_in(match, "tick");
             line = line->next) {
            wizards += has(line, "event", "spawn") && has(line, "kind", "wizard");
        }
        assert_int_equal(wizards, 16);
        count++;
    }
    assert_true(count > 1);
}

TEST(a_wizard_names_its_player_and_a_shot_its_owner) {
    FOR_EACH(spawn, "spawn") {
        if (has(spawn, "kind", "wizard")) {
            assert_string_not_equal(text_in(spawn, "player"), "");
            assert_true(truth_in(spawn, "bot"));
        } else if (has(spawn, "kind", "rocket")) {
            assert_string_equal(kind_of(spawn, "owner"), "wizard");
        }
    }
}

TEST(firing_is_followed_by_the_spawn_of_its_shot) {
    FOR_EACH(fire, "fire") {
        const cJSON *shot = find(fire, "spawn");
        assert_string_equal(text_in(shot, "kind"), text_in(fire, "weapon"));
        assert_int_equal(id_in(shot, "owner"), id_in(fire, "id"));
        assert_int_equal(whole_in(shot, "tick"), whole_in(fire, "tick"));
        assert_true(number_in(fire, "x") > 0 && number_in(fire, "y") > 0);
    }
}

TEST(damage_comes_from_a_shot_a_prop_a_hazard_or_a_wizard) {
    FOR_EACH(damage, "damage") {
        assert_true(whole_in(damage, "amount") > 0);
        assert_non_null(strstr("wizard crate barrel", kind_of(damage, "id")));
        const cJSON *spawn = spawns[id_in(damage, "source")];
        assert_true(cJSON_HasObjectItem(spawn, "owner") ||
                    strstr("wizard barrel crate lava", kind_of(damage, "source")));
    }
}

TEST(a_thing_dies_once_and_says_how_and_where) {
    static bool dead[MAX_IDS];
    FOR_EACH(death, "die") {
        assert_string_equal(text_in(death, "kind"), kind_of(death, "id"));
        assert_string_not_equal(text_in(death, "cause"), "");
        assert_true(number_in(death, "x") > 0 && number_in(death, "y") > 0);
        if (id_in(death, "killer")) {
            assert_string_equal(kind_of(death, "killer"), "wizard");
        }
        assert_false(dead[id_in(death, "id")]);
        dead[id_in(death, "id")] = true;
    }
}

TEST(a_wall_and_only_a_wall_is_null) {
    FOR_EACH(begin, "begin") {
        assert_int_not_equal(id_in(begin, "a"), 0);
        assert_int_equal(id_in(begin, "b") == 0, has(begin, "name", "shot-wall"));
    }
}

TEST(begins_and_ends_pair_up) {
    const cJSON *open[MAX_OPEN_CONTACTS] = {NULL};
    int count = 0;
    for (const cJSON *line = trace->child; line; line = line->next) {
        const bool begins = has(line, "event", "begin") && !has(line, "name", "shot-wall");
        if (!begins && !has(line, "event", "end")) {
            continue;
        }
        int at = 0;
        while (at < count && !same_contact(open[at], line)) {
            at++;
        }
        assert_int_equal(at == count, begins);
        if (begins) {
            assert_true(count < MAX_OPEN_CONTACTS);
            open[count++] = line;
        } else if (at < count) {
            open[at] = open[--count];
        }
    }
    /* What is still open at the end must be between two survivors. */
    FOR_EACH(death, "die") {
        for (int i = 0; i < count; i++) {
            assert_int_not_equal(id_in(open[i], "a"), id_in(death, "id"));
            assert_int_not_equal(id_in(open[i], "b"), id_in(death, "id"));
        }
    }
}

/* A deathmatch wizard keeps none from the last, and is dealt some as it spawns. */
TEST(each_level_of_a_rune_that_a_wizard_gains_has_one_line) {
    FOR_EACH(gain, "rune") {
        assert_string_equal(kind_of(gain, "id"), "wizard");
        int lines = 0;
        for (const cJSON *line = spawns[id_in(gain, "id")]; line != gain->next; line = line->next) {
            lines += has(line, "event", "rune") && id_in(line, "id") == id_in(gain, "id") &&
                     has(line, "rune", text_in(gain, "rune"));
        }
        assert_int_equal(whole_in(gain, "level"), lines);
    }
}

/* The rooms and runes in the latest trace, in order. */
static struct problem story_of_trace(void) {
    struct problem story = {0};
    cJSON *lines = read_trace();
    for (const cJSON *line = lines->child; line; line = line->next) {
        if (has(line, "event", "match") || has(line, "event", "rune")) {
            problem_append(&story, "%s ",
                           text_in(line, has(line, "event", "rune") ? "rune" : "arena"));
        }
    }
    cJSON_Delete(lines);
    return story;
}

TEST(a_replay_of_a_climb_has_the_same_rooms_and_runes) {
    write_lua_mod("gift", "rkt.on_tick(rkt.find_kind('wizard'), function(id)\n"
                          "    local ticks = (rkt.state(id).ticks or 0) + 1\n"
                          "    rkt.state(id).ticks = ticks\n"
                          "    if ticks == 5 then rkt.set_carried(id, 'seek', 1) end\n"
                          "    if ticks == 9 then rkt.change_arena('crypt-well') end\n"
                          "end)");
    assert_succeeded(RUN_GAME("sim", "--mode=tower", "--bots=1", "--mod=./gift", "--ticks=14",
                              "--record=climb.rkt", "--trace", TRACE));
    assert_string_equal(story_of_trace().text, "crypt-gate seek crypt-well ");
    assert_succeeded(RUN_GAME("replay", "climb.rkt", "--unthrottled", "--trace", TRACE));
    assert_string_equal(story_of_trace().text, "crypt-gate seek crypt-well ");
}

TEST(sim_has_no_death_animations) {
    assert_null(find(trace->child, "death_animation"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_never_go_back),
        cmocka_unit_test(ids_keep_rising_from_match_to_match),
        cmocka_unit_test(each_match_is_announced_before_anything_in_it_spawns),
        cmocka_unit_test(a_wizard_names_its_player_and_a_shot_its_owner),
        cmocka_unit_test(firing_is_followed_by_the_spawn_of_its_shot),
        cmocka_unit_test(damage_comes_from_a_shot_a_prop_a_hazard_or_a_wizard),
        cmocka_unit_test(a_thing_dies_once_and_says_how_and_where),
        cmocka_unit_test(a_wall_and_only_a_wall_is_null),
        cmocka_unit_test(begins_and_ends_pair_up),
        cmocka_unit_test(each_level_of_a_rune_that_a_wizard_gains_has_one_line),
        cmocka_unit_test(a_replay_of_a_climb_has_the_same_rooms_and_runes),
        cmocka_unit_test(sim_has_no_death_animations),
    };
    return cmocka_run_group_tests(tests, record, forget);
}
