/* The rules and the bots in arenas unlike the game's own: with other tiles, tiny, solid or vast. */
#include <stdlib.h>
#include <string.h>

#include "bot.h"
#include "bout.h"
#include "content.h"

static const rkt_vec TILE_SIZES[] = {{4, 4},   {6, 6},   {8, 8},   {12, 12},  {8, 32},
                                     {20, 14}, {24, 24}, {64, 32}, {256, 256}};

/* Every symbol becomes a block of tiles that is at least 16 pixels each way, and anything but
 * ground is in the middle of its block. A margin of one tile puts the doors out of line with the
 * cells. */
static char *enlarge(const char *map, rkt_vec tile_size) {
    const int across = (int)ceilf(16 / tile_size.x);
    const int down = (int)ceilf(16 / tile_size.y);
    const int stride = (int)strcspn(map, "\n") + 1;
    const int width = 1 + (stride - 1) * across;
    const int height = 1 + ((int)strlen(map) + 1) / stride * down;
    char *large = calloc((size_t)(width + 1) * (size_t)height, 1);
    char *next = large;
    for (int y = -1; y < height - 1; y++) {
        for (int x = -1; x < width - 1; x++) {
            const char *symbol = x < 0 || y < 0 ? "#" : &map[y / down * stride + x / across];
            const bool middle = x % across == across / 2 && y % down == down / 2;
            *next++ = *(middle || strchr("#~O", *symbol) ? symbol : ".");
        }
        *next++ = '\n';
    }
    next[-1] = '\0';
    return large;
}

static struct bout *open_enlarged(struct bout_def def, rkt_vec tile_size) {
    char *map = enlarge(def.map, tile_size);
    def.map = map;
    def.tile_size = tile_size;
    struct bout *bout = bout_open(def);
    free(map);
    return bout;
}

TEST(a_bot_finds_its_way_through_doors_and_pads_whatever_the_size_of_the_tiles) {
    static const char MAP[] = "...#.....#...OO...\n"
                              ".A.#.~~T.#.T.OO...\n"
                              "...#.~~..#...OO.+.\n"
                              ".........#.J.OO.X.\n"
                              "...#.....#...OO...";
    for (size_t i = 0; i < COUNT_OF(TILE_SIZES); i++) {
        struct bout *bout = open_enlarged((struct bout_def){.map = MAP}, TILE_SIZES[i]);
        set_health(bout, 0, 10);
        play_until(bout, CUE_HEAL, 60 * TICKS_PER_SECOND);
        assert_int_equal(bout->cues[CUE_DAMAGE] + bout->cues[CUE_KILL], 0);
        bout_close(bout);
    }
}

BOUT_TEST(a_bot_goes_round_a_gap_that_is_narrower_than_it_is,
          "......#.......\n"
          "......#.......\n"
          "..A.......+...\n"
          "......#.......\n"
          "......#.......\n"
          "......#.......\n"
          "......#.......\n"
          "..............\n"
          "..............",
          .tile_size = {8, 8}) {
    set_health(bout, 0, 10);
    play_until(bout, CUE_HEAL, 3 * TICKS_PER_SECOND);
}

TEST(every_mode_comes_to_blows_whatever_the_size_of_the_tiles) {
    static const char MAP[] = "......#.....\n"
                              ".S..B.#...S.\n"
                              "............\n"
                              "...~..#.O...\n"
                              ".S....#.W.S.\n"
                              "......#.....";
    for (size_t i = 0; i < COUNT_OF(TILE_SIZES); i++) {
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            const struct bout_def def = {
                .map = MAP, .mode = MODES[mode], .bots = 4, .arsenal = true};
            struct bout *bout = open_enlarged(def, TILE_SIZES[i]);
            play_until(bout, CUE_DAMAGE, 40 * TICKS_PER_SECOND);
            play(bout, 3 * TICKS_PER_SECOND);
            bout_close(bout);
        }
    }
}

BOUT_TEST(bots_who_share_the_only_spawn_point_part_and_fight,
          ".............\n"
          ".............\n"
          "......S......\n"
          ".............\n"
          ".............",
          .bots = 4) {
    play_until(bout, CUE_KILL, 15 * TICKS_PER_SECOND);
}

/* With no referee, who would object to a wizard in a wall. */
static void assert_match_runs(struct arena *arena, const char *mode) {
    struct game *game = game_create(arena, &(struct game_rules){0});
    struct problem problem;
    for (const struct builtin *each = BUILTINS; each->name; each++) {
        assert_true(game_add_builtin(game, each->name, each->init, &problem));
    }
    assert_true(game_choose_mode(game, mode, &problem));
    struct bots *bots = bots_create(game, 1);
    rkt_add_weapon(game_mod(game), &(rkt_weapon_def){.name = "dart", .speed = 200, .damage = 10});
    for (int i = 0; i < SKILL_COUNT; i++) {
        bots_add(bots, &SKILLS[i]);
    }
    game_start(game);
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
        bots_think(bots);
        game_step(game);
    }
    assert_int_equal(rkt_world_stats(game->scene.world).refusals, 0);
    for (int i = 0; i < SKILL_COUNT; i++) {
        const rkt_vec at = rkt_position(game->scene.world, game->scene.match.players[i].wizard);
        assert_true(rkt_length(at) <= rkt_length(arena_size(arena)) + WIZARD_SIZE);
    }
    bots_destroy(bots);
    game_destroy(game);
}

TEST(an_arena_of_one_tile_plays_even_if_that_is_no_floor) {
    static const uint8_t GROUNDS[] = {0, GROUND_WALL, GROUND_LAVA, GROUND_PIT};
    for (size_t i = 0; i < 2 * COUNT_OF(GROUNDS); i++) {
        uint8_t ground = GROUNDS[i / 2];
        const float side = i % 2 ? 4 : 16;
        struct arena arena = {
            .terrain = {.width = 1, .height = 1, .tile_size = {side, side}, .tiles = &ground}};
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            assert_match_runs(&arena, MODES[mode]);
        }
    }
}

/* A square of 200 tiles, with these symbols on alternate ones and a player in the corner. */
static struct bout *open_chequered(const char *symbols) {
    enum {
        SIDE = 200
    };
    char *map = calloc(SIDE, SIDE + 1);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            map[y * (SIDE + 1) + x] = *((x + y) % 2 ? &symbols[y % 2] : ".");
        }
        map[y * (SIDE + 1) + SIDE] = y < SIDE - 1 ? '\n' : '\0';
    }
    map[0] = '0';
    struct bout *bout = bout_open((struct bout_def){.map = map, .mode = "range"});
    free(map);
    return bout;
}

TEST(twenty_thousand_pools_and_pits_harm_only_those_who_step_in_them) {
    struct bout *bout = open_chequered("~O");
    actor_of(bout->world, wizard(bout, 0))->shielded_until = 0;
    play(bout, 30);
    assert_int_equal(health(bout, 0), 100);
    rkt_teleport(bout->world, wizard(bout, 0), tile(199, 198));
    play_until(bout, CUE_DAMAGE, 5);
    rkt_teleport(bout->world, wizard(bout, 0), tile(198, 199));
    play_until(bout, CUE_KILL, 5);
    assert_int_equal(bout->referee.last_wizard_death.cause, rkt_intern(bout->world, "fall"));
    bout_close(bout);
}

TEST(twenty_thousand_crates_leave_room_for_a_wizard_and_a_rocket) {
    struct bout *bout = open_chequered("CC");
    assert_int_equal(count_alive(bout, "crate"), 20000);
    fire(bout, 0, EAST);
    play_until(bout, CUE_BLAST, 5);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
    bout_close(bout);
}

TEST(a_search_of_a_vast_arena_looks_only_at_the_part_that_it_needs) {
    enum {
        SIDE = 1000
    };
    struct arena arena = {
        .terrain = {
            .width = SIDE, .height = SIDE, .tile_size = {16, 16}, .tiles = calloc(SIDE, SIDE)}};
    struct walkways ways;
    struct navigation navigation = {.ways = &ways};
    struct path path;
    assert_true(walkways_create(&ways, &arena, NULL));
    navigation_find(&navigation,
                    &(struct journey){
                        .from = tile(0, 0), .to = tile(SIDE - 1, SIDE - 1), .through_props = true},
                    &path);
    assert_int_equal(path.count, MAX_PATH);
    size_t surveyed = 0;
    for (size_t i = 0; i < walkways_count(&ways); i++) {
        surveyed += ways.cells[i].has_spot;
    }
    assert_true(surveyed < SIDE * SIDE / 50);
    navigation_free(&navigation);
    walkways_free(&ways);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_finds_its_way_through_doors_and_pads_whatever_the_size_of_the_tiles),
        cmocka_unit_test(a_bot_goes_round_a_gap_that_is_narrower_than_it_is),
        cmocka_unit_test(every_mode_comes_to_blows_whatever_the_size_of_the_tiles),
        cmocka_unit_test(bots_who_share_the_only_spawn_point_part_and_fight),
        cmocka_unit_test(an_arena_of_one_tile_plays_even_if_that_is_no_floor),
        cmocka_unit_test(twenty_thousand_pools_and_pits_harm_only_those_who_step_in_them),
        cmocka_unit_test(twenty_thousand_crates_leave_room_for_a_wizard_and_a_rocket),
        cmocka_unit_test(a_search_of_a_vast_arena_looks_only_at_the_part_that_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
