/* What must be true of every arena that comes with the game. Each test runs once for each map. */
#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "bot.h"
#include "bout.h"

enum {
    LONGEST_TRIP_TICKS = 40 * TICKS_PER_SECOND,
    MATCH_TICKS = 20 * TICKS_PER_SECOND
};

static const float FAIR_DIFFERENCE = 0.1F; /* between the teams' ways to the pickups */

static const char *path_of(void **state) {
    return ((const struct listed_arena *)*state)->path;
}

static const char *const PICKUPS[] = {"health", "weapon", "rune"};

static bool is_pickup(const struct arena_object *object) {
    return *pickup_item(object) != 0;
}

/* On foot and by pad, round the props as they stand. */
static float way_between(struct navigation *navigation, rkt_vec from, rkt_vec to) {
    struct path path;
    if (!navigation_find(navigation, &(struct journey){.from = from, .to = to}, &path)) {
        fail_msg("no way from %.0f, %.0f to %.0f, %.0f", (double)from.x, (double)from.y,
                 (double)to.x, (double)to.y);
    }
    return path.length;
}

static void there_is_a_way_from_every_spawn_to_every_pickup_and_back(void **state) {
    struct bout *bout = bout_open((struct bout_def){.file = path_of(state), .bots = 1});
    struct navigation navigation = {.ways = &bout->game->ways};
    const struct spawn_point *spawns = bout->arena.spawns.items;
    const struct arena_object *objects = bout->arena.objects.items;
    int ways = 0;
    for (size_t i = 0; i < bout->arena.spawns.count; i++) {
        for (size_t j = 0; j < bout->arena.objects.count; j++) {
            if (is_pickup(&objects[j])) {
                way_between(&navigation, spawns[i].position, objects[j].position);
                way_between(&navigation, objects[j].position, spawns[i].position);
                ways++;
            }
        }
    }
    assert_true(ways > 0);
    navigation_free(&navigation);
    bout_close(bout);
}

/* A hurt bot makes for the only potion there is, so one is put where the pickup would be. */
static void send_bot(struct bout *bout, rkt_vec from, rkt_vec to) {
    rkt_teleport(bout->world, wizard(bout, 0), from);
    set_down(bout, "health", to);
    set_health(bout, 0, 10);
    for (int tick = 0; health(bout, 0) == 10 && tick < LONGEST_TRIP_TICKS; tick++) {
        bots_think(bout->bots);
        game_step(bout->game);
    }
    if (health(bout, 0) <= 10) {
        fail_msg("a bot from %.0f, %.0f to %.0f, %.0f got to %.0f, %.0f with %d health",
                 (double)from.x, (double)from.y, (double)to.x, (double)to.y,
                 (double)position(bout, 0).x, (double)position(bout, 0).y, health(bout, 0));
    }
}

/* Lays the arena out again without its pickups and dummies, which become mere marks. */
static void leave_only_props(struct bout *bout) {
    for (size_t i = 0; i < bout->arena.objects.count; i++) {
        struct arena_object *object = &bout->arena.objects.items[i];
        if (is_pickup(object)) {
            object->type = "destination";
        } else if (strcmp(object->type, "dummy") == 0) {
            object->type = "nothing";
        }
    }
    assert_true(game_reload_arena(bout->game, true));
    play(bout, 2);
}

static void a_bot_goes_unhurt_from_every_spawn_to_every_pickup(void **state) {
    struct bout *bout =
        bout_open((struct bout_def){.file = path_of(state), .rules.time_limit = 100000, .bots = 1});
    leave_only_props(bout);
    const struct spawn_point *spawns = bout->arena.spawns.items;
    const struct arena_object *objects = bout->arena.objects.items;
    for (size_t i = 0; i < bout->arena.spawns.count; i++) {
        for (size_t j = 0; j < bout->arena.objects.count; j++) {
            if (strcmp(objects[j].type, "destination") == 0) {
                send_bot(bout, spawns[i].position, objects[j].position);
            }
        }
    }
    assert_true(bout->cues[CUE_HEAL] > 0);
    bout_close(bout);
}

/* A cell with one way out is a dead end. So is one from which there is no way back to a spawn. */
static void it_has_no_dead_ends(void **state) {
    struct bout *bout = bout_open((struct bout_def){.file = path_of(state), .bots = 1});
    struct navigation navigation = {.ways = &bout->game->ways};
    const rkt_vec home = position(bout, 0);
    for (int i = 0; i < (int)walkways_count(navigation.ways); i++) {
        const struct cell *cell = walkways_survey(navigation.ways, i);
        const rkt_vec spot = walkways_spot(navigation.ways, i);
        const bool one_way_out = (cell->exits & (cell->exits - 1)) == 0;
        struct path path;
        if (cell->open && !cell->shortcut && one_way_out &&
            navigation_find(&navigation,
                            &(struct journey){.from = home, .to = spot, .through_props = true},
                            &path)) {
            fail_msg("a dead end at %.0f, %.0f", (double)spot.x, (double)spot.y);
        }
    }
    for (size_t i = 0; i < navigation.ways->shortcuts.count; i++) {
        const int landing = navigation.ways->shortcuts.items[i].landing;
        assert_int_not_equal(landing, NO_CELL);
        way_between(&navigation, walkways_spot(navigation.ways, landing), home);
    }
    navigation_free(&navigation);
    bout_close(bout);
}

/* The mean, from each spawn point that the side may use to each pickup of that type. */
static float way_to_pickups(struct bout *bout, struct navigation *navigation, int side,
                            const char *type) {
    const struct spawn_point *spawns = bout->arena.spawns.items;
    const struct arena_object *objects = bout->arena.objects.items;
    float total = 0;
    int ways = 0;
    for (size_t i = 0; i < bout->arena.spawns.count; i++) {
        const bool usable = !spawns[i].side || spawns[i].side == side;
        for (size_t j = 0; usable && j < bout->arena.objects.count; j++) {
            if (strcmp(pickup_item(&objects[j]), type) == 0) {
                total += way_between(navigation, spawns[i].position, objects[j].position);
                ways++;
            }
        }
    }
    return total / (float)max_int(1, ways);
}

static void each_team_starts_as_near_to_the_pickups_as_the_other(void **state) {
    if (strstr(path_of(state), "/starter.tmx")) {
        skip(); /* it shows one of everything, and is meant to be changed */
    }
    struct bout *bout = bout_open((struct bout_def){.file = path_of(state), .bots = 1});
    struct navigation navigation = {.ways = &bout->game->ways};
    for (size_t i = 0; i < COUNT_OF(PICKUPS); i++) {
        const float blue = way_to_pickups(bout, &navigation, 1, PICKUPS[i]);
        const float red = way_to_pickups(bout, &navigation, 2, PICKUPS[i]);
        assert_float_equal(blue, red, FAIR_DIFFERENCE * red);
    }
    navigation_free(&navigation);
    bout_close(bout);
}

static void it_has_hazards(void **state) {
    struct bout *bout = bout_open((struct bout_def){.file = path_of(state), .bots = 1});
    assert_true(count_alive(bout, "lava") + count_alive(bout, "pit") > 0);
    bout_close(bout);
}

static void every_mode_comes_to_a_kill(void **state) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        struct bout *bout = bout_open((struct bout_def){
            .file = path_of(state), .mode = MODES[mode], .bots = 8, .arsenal = true});
        int kills = 0;
        for (int tick = 0; kills == 0; tick++) {
            assert_true(tick < MATCH_TICKS);
            play(bout, 1);
            for (int i = 0; i < bout->match->player_count; i++) {
                kills += game_career(bout->game, i).kills;
            }
        }
        bout_close(bout);
    }
}

static int test_arena(struct listed_arena *arena) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(there_is_a_way_from_every_spawn_to_every_pickup_and_back, arena),
        cmocka_unit_test_prestate(a_bot_goes_unhurt_from_every_spawn_to_every_pickup, arena),
        cmocka_unit_test_prestate(it_has_no_dead_ends, arena),
        cmocka_unit_test_prestate(each_team_starts_as_near_to_the_pickups_as_the_other, arena),
        cmocka_unit_test_prestate(it_has_hazards, arena),
        cmocka_unit_test_prestate(every_mode_comes_to_a_kill, arena),
    };
    print_message("%s\n", arena->name.text);
    return cmocka_run_group_tests_name(arena->name.text, tests, NULL, NULL);
}

int main(void) {
    struct listed_arena starter = {.name = {"starter"},
                                   .path = ASSETS "/arenas/starter/starter.tmx"};
    const listed_arenas all = arena_files_list(ASSETS);
    int failures = test_arena(&starter) + (all.count == 0);
    for (size_t i = 0; i < all.count && !all.items[i].is_players; i++) {
        failures += test_arena(&all.items[i]);
    }
    free(all.items);
    return failures;
}
