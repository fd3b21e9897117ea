/* What must be true of every room that the game declares, and the lesson in the first. */
#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "bot.h"
#include "bout.h"

#define GATE ASSETS "/arenas/rooms/crypt-gate.tmx"

static const char *const FLOORS[] = {"crypt", "library", "forge"};

static void add_stroll(rkt_mod *mod) {
    rkt_add_mode(mod,
                 &(rkt_mode_def){.name = "stroll", .sides = RKT_COOPERATIVE, .no_countdown = true});
}

static struct bout *open_stroll(const char *file, int bots) {
    return bout_open(
        (struct bout_def){.file = file, .init = add_stroll, .mode = "stroll", .bots = bots});
}

/* One game visits them all, which is far quicker than a game for each. */
static void move_to(struct bout *bout, const char *room) {
    struct problem problem;
    char path[PATH_BYTES];
    struct arena old = bout->arena;
    if (!files_path(path, &problem, ASSETS "/arenas/rooms/%s.tmx", room) ||
        !arena_load_file_for(path, game_object_classes(bout->game), &bout->arena, &problem)) {
        fail_msg("%s", problem.text);
    }
    assert_true(game_reload_arena(bout->game, false) && bots_reload_arena(bout->bots));
    arena_free(&old);
    play(bout, 5);
}

static int places_of(const struct bout *bout, const char *type, rkt_vec places[8]) {
    int count = 0;
    for (size_t i = 0; i < bout->arena.objects.count && count < 8; i++) {
        if (strcmp(bout->arena.objects.items[i].type, type) == 0) {
            places[count++] = bout->arena.objects.items[i].position;
        }
    }
    return count;
}

static void assert_way(struct bout *bout, struct navigation *navigation, rkt_vec to) {
    struct path path;
    const struct journey journey = {.from = bout->arena.spawns.items[0].position, .to = to};
    if (rkt_ground_at(bout->world, to) != RKT_FLOOR ||
        !navigation_find(navigation, &journey, &path)) {
        fail_msg("%s: no way to %.0f, %.0f", bout->arena.title, (double)to.x, (double)to.y);
    }
}

static void check_places(struct bout *bout, const char *type, int wanted) {
    struct navigation navigation = {.ways = &bout->game->ways};
    rkt_vec places[8];
    assert_int_equal(places_of(bout, type, places), wanted);
    for (int i = 0; i < wanted; i++) {
        assert_way(bout, &navigation, places[i]);
    }
    navigation_free(&navigation);
}

static void check_doors(struct bout *bout) {
    rkt_vec doors[8];
    const int count = places_of(bout, "door", doors);
    for (int i = 0; i < count; i++) {
        assert_int_equal(rkt_ground_at(bout->world, rkt_add(doors[i], rkt_xy(0, -9))), RKT_SOLID);
        assert_int_equal(rkt_ground_at(bout->world, rkt_add(doors[i], rkt_xy(0, -32))), RKT_SOLID);
        assert_true(i == 0 || doors[i].x - doors[i - 1].x >= 80);
    }
}

static void check_walls(struct bout *bout) {
    const struct terrain *terrain = &bout->arena.terrain;
    for (int y = 0; y < terrain->height; y++) {
        const bool is_edge = y == 0 || y == terrain->height - 1;
        for (int x = 0; x < terrain->width; x += is_edge ? 1 : terrain->width - 1) {
            assert_int_equal(rkt_ground_at(bout->world, tile(x, y)), RKT_SOLID);
        }
    }
}

/* Whoever comes through a door is still walking north. */
static void check_way_in(struct bout *bout, rkt_vec spawn) {
    rkt_ground ground = RKT_FLOOR;
    for (int pixels = 0; pixels <= 80 && ground != RKT_SOLID; pixels += 8) {
        ground = rkt_ground_at(bout->world, rkt_sub(spawn, rkt_xy(0, (float)pixels)));
        assert_true(ground != RKT_LAVA && ground != RKT_PIT);
    }
}

static void check_room(struct bout *bout, const char *room) {
    rkt_world *world = bout->world;
    const struct arena *arena = &bout->arena;
    const bool is_large = rkt_has_tag(world, room, "horde") || rkt_has_tag(world, room, "boss");
    assert_string_equal(arena->title, rkt_definition(world, room).description);
    assert_true(is_large || (arena->terrain.width <= 40 && arena->terrain.height <= 22));
    for (size_t i = 0; i < arena->notes.count; i++) {
        assert_false(arena->notes.items[i].is_warning);
    }
    assert_int_equal(arena->spawns.count, 4);
    for (size_t i = 0; i < arena->spawns.count; i++) {
        const rkt_vec spawn = arena->spawns.items[i].position;
        assert_int_equal(rkt_ground_at(world, spawn), RKT_FLOOR);
        check_way_in(bout, spawn);
        assert_true(spawn.y > 0.7F * rkt_arena_size(world).y);
        assert_true(rkt_distance(spawn, arena->spawns.items[0].position) <= 96);
    }
    check_walls(bout);
    check_doors(bout);
    check_places(bout, "door", 3);
    check_places(bout, "reward", 1);
    check_places(bout, "stall", rkt_has_tag(world, room, "shop") ? 4 : 0);
    assert_true(count_alive(bout, "pit") == 0 || rkt_find_object(world, "safety-net", 0));
}

TEST(every_room_is_closed_and_has_a_way_to_its_doors_reward_and_stalls) {
    struct bout *bout = open_stroll(GATE, 1);
    size_t count = 0;
    for (; rkt_list(bout->world, RKT_ARENAS, (int)count); count++) {
        const char *room = rkt_list(bout->world, RKT_ARENAS, (int)count);
        print_message("%s\n", room);
        move_to(bout, room);
        check_room(bout, room);
    }
    const struct listing files = files_list(ASSETS "/arenas/rooms", ".tmx");
    assert_int_equal(count, files.names.count);
    free(files.names.items);
    bout_close(bout);
}

static int count_rooms(rkt_world *world, const char *floor, const char *use) {
    int count = 0;
    for (int i = 0; rkt_list(world, RKT_ARENAS, i); i++) {
        const char *room = rkt_list(world, RKT_ARENAS, i);
        count += rkt_has_tag(world, room, floor) && rkt_has_tag(world, room, use);
    }
    return count;
}

BOUT_TEST(each_floor_has_rooms_for_every_use, "0") {
    for (size_t i = 0; i < COUNT_OF(FLOORS); i++) {
        assert_true(count_rooms(bout->world, FLOORS[i], "fight") >= 6);
        assert_true(count_rooms(bout->world, FLOORS[i], "rest") >= 2);
        assert_true(count_rooms(bout->world, FLOORS[i], "horde") >= 1);
        assert_true(count_rooms(bout->world, FLOORS[i], "shop") >= 1);
        assert_true(count_rooms(bout->world, FLOORS[i], "boss") >= 1);
    }
    assert_int_equal(count_rooms(bout->world, "roof", "boss"), 1);
    assert_int_equal(count_rooms(bout->world, "crypt", "start"), 1);
}

/* ---- The gate ---- */

TEST(a_bot_is_through_the_gate_in_fifteen_seconds) {
    struct bout *bout = open_stroll(GATE, 1);
    rkt_vec reward[8] = {0};
    places_of(bout, "reward", reward);
    rkt_set_goal(bout->world, wizard(bout, 0), reward[0], 8);
    for (int tick = 0; rkt_distance(position(bout, 0), reward[0]) > 16; tick++) {
        assert_true(tick < 15 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    assert_int_equal(health(bout, 0), 100);
    bout_close(bout);
}

static void walk_to(struct bout *bout, rkt_vec to) {
    for (int tick = 0; rkt_distance(position(bout, 0), to) > 5; tick++) {
        assert_true(tick < 5 * TICKS_PER_SECOND);
        hold(bout, 0, (struct command){.move = rkt_unit(rkt_sub(to, position(bout, 0)))}, 1);
    }
    hold(bout, 0, (struct command){0}, 0);
}

static void assert_sign(struct bout *bout, const char *words) {
    play(bout, 3);
    assert_non_null(shown(bout, RKT_MARKER, NO_PLAYER));
    assert_contains(shown(bout, RKT_MARKER, NO_PLAYER)->text, words);
}

/* Gives a person who stands at the last sign. */
static struct bout *take_lessons(void) {
    struct bout *bout = open_stroll(GATE, 0);
    game_add_player(bout->game, "pupil", false);
    rkt_begin_round(bout->world);
    assert_sign(bout, "Walk");
    walk_to(bout, tile(22, 17));
    assert_sign(bout, "Fire");
    fire(bout, 0, WEST);
    walk_to(bout, rkt_add(tile(11, 17), rkt_xy(-2, 0)));
    assert_sign(bout, "Dash");
    hold(bout, 0, (struct command){.move = {-1, 0}, .dash = true}, 12);
    walk_to(bout, tile(4, 16));
    walk_to(bout, tile(4, 11));
    assert_sign(bout, "barrel");
    fire(bout, 0, rkt_angle(rkt_sub(tile(5, 8), position(bout, 0))));
    play(bout, 80);
    assert_int_equal(count_alive(bout, "barrel"), 0);
    walk_to(bout, tile(11, 11));
    walk_to(bout, tile(23, 11));
    assert_sign(bout, "at the wall");
    return bout;
}

TEST(whoever_follows_the_signs_is_through_the_gate_unhurt_in_fifteen_seconds) {
    struct bout *bout = take_lessons();
    fire(bout, 0, SOUTH);
    play(bout, 45);
    walk_to(bout, tile(23, 4));
    assert_null(shown(bout, RKT_MARKER, NO_PLAYER));
    assert_int_equal(count_alive(bout, "helping-pad"), 0);
    assert_int_equal(health(bout, 0), 100);
    assert_true(rkt_tick(bout->world) < 15 * TICKS_PER_SECOND);
    bout_close(bout);
}

TEST(once_the_lessons_are_passed_a_portal_leads_round_them) {
    struct bout *bout = take_lessons();
    assert_int_equal(count_alive(bout, "skipping-portal"), 0);
    fire(bout, 0, SOUTH);
    play(bout, 45);
    walk_to(bout, tile(23, 4));
    rkt_begin_round(bout->world);
    play(bout, 5);
    rkt_teleport(bout->world, wizard(bout, 0), tile(31, 19));
    play(bout, 5);
    assert_true(rkt_distance(position(bout, 0), tile(23, 6)) < 8);
    assert_null(shown(bout, RKT_MARKER, NO_PLAYER));
    bout_close(bout);
}

static void add_pea(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "pea", .blast_radius = 26});
}

TEST(a_dash_falls_short_harmlessly_and_a_small_blast_brings_a_pad) {
    struct bout *bout = take_lessons();
    walk_to(bout, tile(27, 11));
    hold(bout, 0, (struct command){.move = {0, -1}, .dash = true}, 12);
    hold(bout, 0, (struct command){0}, 40);
    assert_true(position(bout, 0).y > tile(0, 10).y + 8);
    assert_int_equal(health(bout, 0), 100);

    load_mod(bout, "pea", add_pea, NULL);
    choose_weapon(bout, "pea");
    assert_sign(bout, "pad");
    rkt_teleport(bout->world, wizard(bout, 0), tile(23, 11));
    play(bout, 60);
    assert_true(position(bout, 0).y < tile(0, 7).y);
    bout_close(bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_is_closed_and_has_a_way_to_its_doors_reward_and_stalls),
        cmocka_unit_test(each_floor_has_rooms_for_every_use),
        cmocka_unit_test(a_bot_is_through_the_gate_in_fifteen_seconds),
        cmocka_unit_test(whoever_follows_the_signs_is_through_the_gate_unhurt_in_fifteen_seconds),
        cmocka_unit_test(once_the_lessons_are_passed_a_portal_leads_round_them),
        cmocka_unit_test(a_dash_falls_short_harmlessly_and_a_small_blast_brings_a_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
