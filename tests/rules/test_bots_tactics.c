/* What a bot does beyond walking and shooting, with kinds that it has never heard of. */
#include "bout.h"

#define ROW "........................\n"
#define ROWS ROW ROW ROW ROW ROW ROW
#define HALL ROWS "......A.................\n" ROWS "........................"

/* It stands still, and outlasts any test. */
static rkt_kind *add_statue(struct bout *bout) {
    const rkt_kind_def def = {.name = "statue",
                              .layer = RKT_MONSTER,
                              .size = 16,
                              .health = 50000,
                              .walks = true,
                              .knockback_scale = RKT_ZERO,
                              .turn_rate = 1,
                              .sprite = "crate"};
    return rkt_add_kind(game_mod(bout->game), &def);
}

static void count_cast(rkt_world *world, rkt_id id, void *casts) {
    (void)world;
    (void)id;
    ++*(int *)casts;
}

TEST(a_bot_casts_its_spell_only_with_an_enemy_in_reach) {
    for (rkt_hint hint = RKT_ATTACK; hint <= RKT_SHIELD; hint++) {
        struct bout *bout = bout_open((struct bout_def){.map = "AOOOO.OOOO."});
        int casts = 0;
        const rkt_wizard_def def = {.name = "conjurer", .spell_hint = hint, .spell_reach = 100};
        rkt_on_cast(rkt_add_wizard(game_mod(bout->game), &def), count_cast, &casts);
        rkt_set_wizard_sort(bout->world, wizard(bout, 0), "conjurer");
        add_statue(bout);
        set_down(bout, "statue", tile(10, 0));
        play(bout, 2 * TICKS_PER_SECOND);
        assert_int_equal(casts, 0);
        set_down(bout, "statue", tile(5, 0));
        play(bout, 2 * TICKS_PER_SECOND);
        assert_int_equal(casts, 1);
        bout_close(bout);
    }
}

static void add_picnic(rkt_mod *mod) {
    rkt_add_mode(mod, &(rkt_mode_def){.name = "picnic", .sides = RKT_COOPERATIVE});
}

BOUT_TEST(allied_bots_with_one_goal_do_not_stand_on_one_spot, HALL, .bots = 3, .init = add_picnic,
          .mode = "picnic") {
    for (int i = 0; i < 4; i++) {
        rkt_teleport(bout->world, wizard(bout, i), tile(2, 6));
        rkt_set_goal(bout->world, wizard(bout, i), tile(12, 6), 60);
    }
    play(bout, 4 * TICKS_PER_SECOND);
    for (int i = 0; i < 4; i++) {
        assert_true(rkt_distance(position(bout, i), tile(12, 6)) < 60);
        for (int other = 0; other < i; other++) {
            assert_true(rkt_distance(position(bout, i), position(bout, other)) > 2 * WIZARD_SIZE);
        }
    }
}

static void add_bolt(struct bout *bout) {
    const rkt_kind_def bolt = {
        .name = "bolt", .size = 6, .speed = 90, .damage = 10, .sprite = "shot-hex"};
    rkt_add_kind(game_mod(bout->game), &bolt);
}

/* It fills every row but one, and has gone by when this returns. */
static void send_wall_of_shots(struct bout *bout, int rows, int gap) {
    for (int y = 0; y < rows; y++) {
        if (y != gap) {
            rkt_spawn_child(bout->world, &(rkt_child_def){.kind = "bolt",
                                                          .position = tile(16, y),
                                                          .angle = WEST,
                                                          .side = RKT_MONSTERS});
        }
    }
    play(bout, 4 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "bolt"), 0);
}

BOUT_TEST(a_bot_slips_through_the_gap_in_a_wall_of_shots,
          ROW "......A.................\n" ROW ROW "........................") {
    add_bolt(bout);
    send_wall_of_shots(bout, 5, 3);
    assert_int_equal(health(bout, 0), 100);
}

/* So many make a busy screen, where it is meant to overlook three in ten, and may take one of those
 * for the gap. It gets through about half of the time, and standing still it never would. */
BOUT_TEST(a_bot_often_gets_through_a_wall_of_shots_that_fills_a_hall, HALL) {
    add_bolt(bout);
    int unhurt = 0;
    for (int wall = 0; wall < 20; wall++) {
        rkt_teleport(bout->world, wizard(bout, 0), tile(6, 6));
        set_health(bout, 0, 100);
        send_wall_of_shots(bout, 14, 8);
        unhurt += health(bout, 0) == 100;
    }
    assert_in_range(unhurt, 5, 20);
}

/* The one that it starts with in hand hits harder, and does less. */
BOUT_TEST(a_bot_finds_out_which_of_two_endless_weapons_does_more, "AOOOOO.") {
    const rkt_weapon_def flail = {.name = "flail", .damage = 9, .cooldown = 0.1F};
    const rkt_weapon_def maul = {.name = "maul", .damage = 30, .cooldown = 1};
    rkt_add_weapon(game_mod(bout->game), &flail);
    rkt_add_weapon(game_mod(bout->game), &maul);
    rkt_set_carried(bout->world, wizard(bout, 0), "flail", RKT_ENDLESS);
    rkt_set_carried(bout->world, wizard(bout, 0), "maul", RKT_ENDLESS);
    rkt_set_carried(bout->world, wizard(bout, 0), "rocket", 0);
    add_statue(bout);
    set_down(bout, "statue", tile(6, 0));
    play(bout, 15 * TICKS_PER_SECOND);
    assert_string_equal(weapon_in_hand(bout, 0), "flail");
}

static void shield_front(rkt_harm *harm, void *user) {
    (void)user;
    const rkt_vec facing = rkt_polar(rkt_facing(harm->world, harm->target), 1);
    harm->amount *= rkt_dot(rkt_velocity(harm->world, harm->source), facing) > 0 ? 1.0F : 0.0F;
}

static void face_prey(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const rkt_vec prey = rkt_position(world, rkt_prey(world, id));
    rkt_turn_to(world, id, rkt_angle(rkt_sub(prey, rkt_position(world, id))));
}

BOUT_TEST(a_bot_works_round_a_monster_that_shrugs_off_hits_from_the_front, HALL, .weapon = "wand") {
    rkt_kind *kind = add_statue(bout);
    rkt_on_modify_damage(kind, shield_front, NULL);
    rkt_on_tick(kind, face_prey, NULL);
    const rkt_id statue = rkt_spawn_child(
        bout->world, &(rkt_child_def){.kind = "statue", .position = tile(12, 6), .angle = WEST});
    play(bout, 10 * TICKS_PER_SECOND);
    assert_true(health_lost(bout, statue) > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_casts_its_spell_only_with_an_enemy_in_reach),
        cmocka_unit_test(allied_bots_with_one_goal_do_not_stand_on_one_spot),
        cmocka_unit_test(a_bot_slips_through_the_gap_in_a_wall_of_shots),
        cmocka_unit_test(a_bot_often_gets_through_a_wall_of_shots_that_fills_a_hall),
        cmocka_unit_test(a_bot_finds_out_which_of_two_endless_weapons_does_more),
        cmocka_unit_test(a_bot_works_round_a_monster_that_shrugs_off_hits_from_the_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
