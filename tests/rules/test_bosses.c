/* Bosses are set down one at a time, in a mode that has no waves to get in the way. */
#include "bosses/boss.h"
#include "bout.h"

#define HALL                     \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "......0.................\n" \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "........................\n" \
    "........................"

static const struct {
    const char *name;
    int phases;
} BOSSES[] = {{"lich", 2}, {"grimoire", 2}, {"forgemaster", 2}, {"orrery", 3}};

static struct boss *mind_of(struct bout *bout, rkt_id id) {
    return own_state(bout, id);
}

static int play_until_stance(struct bout *bout, rkt_id id, enum stance stance) {
    int ticks = 0;
    for (; mind_of(bout, id)->stance != stance; ticks++) {
        assert_true(ticks < 10 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    return ticks;
}

/* Sets one down that is about to make that attack of its first phase, counting from 0. */
static rkt_id wind_up(struct bout *bout, const char *kind, int turn) {
    const rkt_id boss = set_down(bout, kind, tile(12, 6));
    mind_of(bout, boss)->turn = turn;
    mind_of(bout, boss)->next_at = 0;
    play_until_stance(bout, boss, STANCE_WINDING_UP);
    return boss;
}

static void hurt(struct bout *bout, rkt_id id, float amount) {
    rkt_damage(bout->world,
               &(rkt_damage_def){.source = wizard(bout, 0), .target = id, .amount = amount});
}

static int count_on(struct bout *bout, unsigned layers) {
    rkt_id found[512];
    return rkt_find_all(bout->world, layers, found, 512);
}

static const unsigned DANGERS = RKT_LAYER_BIT(RKT_SHOT) | RKT_LAYER_BIT(RKT_HAZARD) |
                                RKT_LAYER_BIT(RKT_MONSTER) | RKT_LAYER_BIT(RKT_PROP);

/* The orrery's planets halve a blow until they are broken. */
TEST(a_boss_takes_all_of_every_blow_and_passes_through_its_phases_and_leaves_nothing) {
    for (size_t i = 0; i < COUNT_OF(BOSSES); i++) {
        struct bout *bout = bout_open((struct bout_def){.map = HALL, .arsenal = true});
        make_untouchable(bout, 0);
        const rkt_id boss = set_down(bout, BOSSES[i].name, tile(12, 6));
        const float blow = rkt_max_health(bout->world, boss) / 10;
        const bool has_planets = count_alive(bout, "orrery-planet") > 0;
        rkt_name looks[MOST_PHASES] = {0};
        while (rkt_alive(bout->world, boss)) {
            const struct boss *mind = mind_of(bout, boss);
            if (mind->phase > 0 && !looks[mind->phase]) {
                assert_string_equal(shown(bout, RKT_BANNER, NO_PLAYER)->text,
                                    mind->def->phases[mind->phase].cry);
            }
            looks[mind->phase] = look_of(bout->world, boss)->sprite;
            const float before = rkt_health(bout->world, boss);
            hurt(bout, boss, blow);
            const float least = rkt_min(before, has_planets ? blow / 2 : blow);
            assert_true(before - rkt_health(bout->world, boss) >= least - 1);
            play(bout, 1);
        }
        for (int phase = 0; phase < MOST_PHASES; phase++) {
            assert_int_equal(looks[phase] != 0, phase < BOSSES[i].phases);
        }
        assert_int_not_equal(looks[0], looks[1]);
        play(bout, 2);
        assert_int_equal(count_on(bout, DANGERS), 0);
        bout_close(bout);
    }
}

BOUT_TEST(reap_takes_a_boss_at_half_the_usual_share, HALL, .arsenal = true) {
    make_untouchable(bout, 0);
    give_rune(bout, "reap", 3);
    const rkt_id lich = set_down(bout, "lich", tile(12, 6));
    const float whole = rkt_max_health(bout->world, lich);
    hurt(bout, lich, 0.78F * whole);
    assert_true(rkt_health(bout->world, lich) > 0.21F * whole);
    hurt(bout, lich, 0.02F * whole);
    assert_true(rkt_health(bout->world, lich) <= 0);
}

/* The wizard stands still, so whatever can reach them soonest does. */
static void check_attack(const char *kind, int phase, int turn) {
    struct bout *bout = bout_open((struct bout_def){.map = HALL});
    const rkt_id boss = set_down(bout, kind, tile(10, 6));
    *mind_of(bout, boss) = (struct boss){mind_of(bout, boss)->def, .phase = phase, .turn = turn};
    play_until_stance(bout, boss, STANCE_WINDING_UP);
    bool was_marked = false;
    for (int ticks = 0; ticks < 2 * TICKS_PER_SECOND / 3; ticks++) {
        was_marked |= count_on(bout, RKT_LAYER_BIT(RKT_HAZARD)) > 0;
        play(bout, 1);
    }
    assert_true(was_marked);
    assert_int_equal(health(bout, 0), 100);
    bout_close(bout);
}

TEST(every_attack_marks_the_floor_and_gives_time_to_move) {
    for (size_t i = 0; i < COUNT_OF(BOSSES); i++) {
        struct bout *bout = bout_open((struct bout_def){.map = HALL});
        const struct boss_def *def =
            mind_of(bout, set_down(bout, BOSSES[i].name, tile(12, 6)))->def;
        bout_close(bout);
        for (int phase = 0; phase < BOSSES[i].phases; phase++) {
            for (int turn = 0; turn < MOST_ATTACKS && def->phases[phase].attacks[turn]; turn++) {
                check_attack(BOSSES[i].name, phase, turn);
            }
        }
    }
}

BOUT_TEST(a_boss_cannot_be_shoved_into_a_pit, "0...OO") {
    const rkt_id lich = set_down(bout, "lich", tile(3, 0));
    rkt_push(bout->world, lich, rkt_xy(5000, 0));
    play(bout, 30);
    assert_true(rkt_alive(bout->world, lich));
}

static int health_after_eruption(rkt_vec move) {
    struct bout *bout = bout_open((struct bout_def){.map = HALL});
    play_until_stance(bout, wind_up(bout, "lich", 2), STANCE_ATTACKING);
    hold(bout, 0, (struct command){.move = move}, TICKS_PER_SECOND + 2);
    const int left = health(bout, 0);
    bout_close(bout);
    return left;
}

TEST(an_eruption_hurts_only_whoever_stays_on_its_mark) {
    assert_int_equal(health_after_eruption(rkt_xy(0, 0)), 90);
    assert_int_equal(health_after_eruption(rkt_xy(0, 1)), 100);
}

BOUT_TEST(the_lichs_imps_go_with_it_and_other_imps_stay, HALL) {
    make_untouchable(bout, 0);
    const rkt_id lich = wind_up(bout, "lich", 3);
    const rkt_id stranger = set_down(bout, "imp", tile(20, 2));
    play(bout, 100);
    assert_int_equal(count_alive(bout, "imp"), 3);
    rkt_slay(bout->world, lich, 0, NULL);
    play(bout, 2);
    assert_int_equal(count_alive(bout, "imp"), 1);
    assert_true(rkt_alive(bout->world, stranger));
}

BOUT_TEST(a_page_comes_back_off_a_wall, HALL) {
    play_until_stance(bout, wind_up(bout, "grimoire", 0), STANCE_ATTACKING);
    const rkt_id page = first_alive(bout, "grimoire-page");
    const rkt_vec out = rkt_velocity(bout->world, page);
    play(bout, 90);
    assert_true(rkt_alive(bout->world, page));
    assert_true(rkt_velocity(bout->world, page).y * out.y < 0);
}

static int health_after_shockwave(bool dashes) {
    struct bout *bout = bout_open((struct bout_def){.map = HALL});
    wind_up(bout, "forgemaster", 0);
    play(bout, 58);
    assert_true(count_alive(bout, "hammer-shock") > 0);
    hold(bout, 0, (struct command){.move = rkt_xy(dashes, 0), .dash = dashes}, 10);
    hold(bout, 0, (struct command){0}, 30);
    const int left = health(bout, 0);
    bout_close(bout);
    return left;
}

TEST(a_dash_passes_through_a_shockwave) {
    assert_true(health_after_shockwave(false) < 100);
    assert_int_equal(health_after_shockwave(true), 100);
}

BOUT_TEST(the_forgemaster_lands_on_his_mark_as_it_strikes, HALL) {
    const rkt_id smith = wind_up(bout, "forgemaster", 3);
    const rkt_id mark = first_alive(bout, "hammer-mark");
    const rkt_vec spot = rkt_position(bout->world, mark);
    while (rkt_alive(bout->world, mark)) {
        play(bout, 1);
    }
    assert_true(rkt_distance(rkt_position(bout->world, smith), spot) < 1);
}

BOUT_TEST(a_keg_that_is_shot_beside_the_forgemaster_dazes_and_dents_him, HALL) {
    make_untouchable(bout, 0);
    const rkt_id smith = wind_up(bout, "forgemaster", 1);
    play(bout, 115);
    const rkt_id keg = first_alive(bout, "forge-keg");
    rkt_teleport(bout->world, smith, rkt_add(rkt_position(bout->world, keg), rkt_xy(0, 24)));
    hurt(bout, keg, 100);
    play_until_stance(bout, smith, STANCE_RECOVERING);
    assert_true((float)health_lost(bout, smith) >= rkt_max_health(bout->world, smith) / 25);
}

BOUT_TEST(planets_circle_the_orrery_and_shield_it_until_they_are_broken, HALL) {
    const rkt_id orrery = set_down(bout, "orrery", tile(12, 6));
    play(bout, 40);
    assert_int_equal(count_alive(bout, "orrery-planet"), 3);
    const rkt_vec planet = rkt_position(bout->world, first_alive(bout, "orrery-planet"));
    assert_float_equal(rkt_distance(planet, rkt_position(bout->world, orrery)), 50, 1);
    hurt(bout, orrery, 100);
    assert_int_equal(health_lost(bout, orrery), 50);
    for (int i = 0; i < 3; i++) {
        hurt(bout, first_alive(bout, "orrery-planet"), 10000);
    }
    hurt(bout, orrery, 100);
    assert_int_equal(health_lost(bout, orrery), 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_boss_takes_all_of_every_blow_and_passes_through_its_phases_and_leaves_nothing),
        cmocka_unit_test(reap_takes_a_boss_at_half_the_usual_share),
        cmocka_unit_test(every_attack_marks_the_floor_and_gives_time_to_move),
        cmocka_unit_test(a_boss_cannot_be_shoved_into_a_pit),
        cmocka_unit_test(an_eruption_hurts_only_whoever_stays_on_its_mark),
        cmocka_unit_test(the_lichs_imps_go_with_it_and_other_imps_stay),
        cmocka_unit_test(a_page_comes_back_off_a_wall),
        cmocka_unit_test(a_dash_passes_through_a_shockwave),
        cmocka_unit_test(the_forgemaster_lands_on_his_mark_as_it_strikes),
        cmocka_unit_test(a_keg_that_is_shot_beside_the_forgemaster_dazes_and_dents_him),
        cmocka_unit_test(planets_circle_the_orrery_and_shield_it_until_they_are_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
