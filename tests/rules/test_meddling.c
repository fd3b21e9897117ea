/* A mod that does something at random, to anything, from every sort of callback. Whatever it does,
 * the referee must find the rules kept, and the sanitizers nothing amiss. */
#include "bout.h"

static const char PIT[] = "S..W..#..R..S\n"
                          "..B...~..C...\n"
                          "......+....O.\n"
                          ".#....D....#.\n"
                          "S..R..#..W..S";

static const char *const KINDS[] = {"familiar", "block",  "cloud", "coin",
                                    "boulder",  "rocket", "vortex"};

static int roll(rkt_world *world, size_t sides) {
    return (int)(rkt_random(world) * (float)sides);
}

static void meddle(rkt_world *world, rkt_id self, rkt_id other);

static void meddle_alone(rkt_world *world, rkt_id id, void *unused) {
    (void)unused;
    const unsigned all_but_hazards = ~RKT_LAYER_BIT(RKT_HAZARD);
    const rkt_query query = {.from = id, .layers = all_but_hazards, .friends_too = true};
    if (roll(world, 4) == 0) {
        meddle(world, id, rkt_nearest(world, &query));
    }
}

static void meddle_in_death(const rkt_death *death, void *unused) {
    (void)unused;
    meddle(death->world, death->id, death->killer);
}

static void meddle_in_touch(const rkt_contact *contact, void *unused) {
    (void)unused;
    if (rkt_layer_of(contact->world, contact->b) != RKT_HAZARD) {
        meddle(contact->world, contact->a, contact->b);
    }
}

static void meddle_in_volley(rkt_volley *volley, void *unused) {
    meddle_alone(volley->world, volley->wizard, unused);
}

static void meddle_in_hit(rkt_hit *hit, void *unused) {
    (void)unused;
    meddle(hit->world, hit->shot, hit->target);
}

static void meddle_at_wall(rkt_wall *wall, void *unused) {
    meddle_alone(wall->world, wall->id, unused);
}

static void meddle_after_harm(const rkt_harm *harm, void *unused) {
    (void)unused;
    meddle(harm->world, harm->target, harm->attacker);
}

static void meddle_before_harm(rkt_harm *harm, void *unused) {
    meddle_after_harm(harm, unused);
}

/* Most rolls do nothing, so that the match can go on between the outrages. */
static void meddle(rkt_world *world, rkt_id self, rkt_id other) {
    const bool reversed = roll(world, 2);
    const rkt_id a = reversed ? other : self;
    const rkt_id b = reversed ? self : other;
    const char *kind = KINDS[roll(world, COUNT_OF(KINDS))];
    const float angle = rkt_random(world) * 2 * RKT_PI;
    switch (roll(world, 150)) {
    case 0:
        rkt_kill(world, a, 0, b);
        break;
    case 1:
        rkt_remove(world, a);
        break;
    case 2:
        rkt_damage(world, &(rkt_damage_def){.source = a, .target = b, .amount = 40});
        break;
    case 3:
        rkt_strike(world, &(rkt_strike_def){.source = a, .target = b, .damage = 40});
        break;
    case 4:
        rkt_blast(world, &(rkt_blast_def){.source = a, .radius = 30, .damage = 9, .knockback = 99});
        break;
    case 5:
        rkt_spawn_child(world, &(rkt_child_def){.parent = a, .kind = kind, .angle = angle});
        break;
    case 6:
        rkt_fire(world, rkt_owner(world, a), "lightning", 1);
        break;
    case 7:
        rkt_set_owner(world, a, b);
        break;
    case 8:
        rkt_apply_status(world, a, "jinx", 1, b);
        break;
    case 9:
        rkt_inject_on_die(world, a, meddle_in_death, NULL);
        break;
    case 10:
        rkt_after(world, a, 0.1F, meddle_alone, NULL);
        break;
    case 11:
        rkt_push(world, a, rkt_polar(angle, 900));
        break;
    default:
        *(rkt_id *)rkt_state(world, a) = b;
    }
}

static void meddle_with(rkt_kind *kind) {
    rkt_on_fire(kind, meddle_in_volley, NULL);
    rkt_on_spawn(kind, meddle_alone, NULL);
    rkt_on_tick(kind, meddle_alone, NULL);
    rkt_on_touch(kind, RKT_BEGIN, meddle_in_touch, NULL);
    rkt_on_touch(kind, RKT_END, meddle_in_touch, NULL);
    rkt_on_hit(kind, meddle_in_hit, NULL);
    rkt_on_wall(kind, meddle_at_wall, NULL);
    rkt_on_modify_damage(kind, meddle_before_harm, NULL);
    rkt_on_damaged(kind, meddle_after_harm, NULL);
    rkt_on_die(kind, meddle_in_death, NULL);
}

static void add_meddler(rkt_mod *mod) {
    static const rkt_layer LAYERS[] = {RKT_MONSTER, RKT_PROP, RKT_HAZARD, RKT_PICKUP, RKT_SHOT};
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++) {
        const rkt_kind_def def = {.name = KINDS[i],
                                  .layer = LAYERS[i],
                                  .size = 12,
                                  .speed = 80,
                                  .health = 9,
                                  .lifetime = 2};
        meddle_with(rkt_add_kind(mod, &def));
    }
    meddle_with(rkt_add_rune(mod, &(rkt_rune_def){.name = "chaos"}));
    meddle_with(rkt_add_status(mod, &(rkt_status_def){.name = "jinx"}));
    static const char *const OWN[] = {"wizard",  "barrel", "imp",   "hexer",         "golem",
                                      "bloater", "lich",   "grave", "monster-portal"};
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        meddle_with(rkt_find_kind(mod, OWN[i]));
    }
}

static uint64_t hash_of_meddled_match(const char *mode, uint64_t seed) {
    const struct game_rules rules = {
        .seed = seed, .score_limit = 5, .first_round = 5, .rematch_after = 4};
    struct bout *bout = bout_open(
        (struct bout_def){.map = PIT, .mode = mode, .bots = 6, .arsenal = true, .rules = rules});
    rkt_mod *mod = NULL;
    for (int reloads = 0; reloads < 6; reloads++) {
        mod = load_mod(bout, "meddler", add_meddler, mod);
        give_rune(bout, "chaos", 1);
        play(bout, 5 * TICKS_PER_SECOND);
        assert_int_equal(game_mod_faults(mod), 0);
    }
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
    assert_true(bout->cues[CUE_KILL] > 0);
    const uint64_t hash = game_hash(bout->game);
    bout_close(bout);
    return hash;
}

TEST(no_action_from_any_callback_breaks_the_rules_or_the_replay_of_a_seed) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const char *mode = MODES[seed % MODE_COUNT];
        assert_int_equal(hash_of_meddled_match(mode, seed), hash_of_meddled_match(mode, seed));
    }
}

static void hold_still(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    rkt_set_velocity(world, id, rkt_xy(0, 0));
    rkt_set_facing(world, id, SOUTH);
}

BOUT_TEST(a_mod_can_set_a_wizards_velocity_and_facing, "0.........") {
    rkt_set_velocity(bout->world, wizard(bout, 0), rkt_xy(120, 0));
    play(bout, 1);
    assert_float_equal(position(bout, 0).x, tile(0, 0).x + 2, 0.01);
    rkt_on_tick(kind_called(bout, "wizard"), hold_still, NULL);
    hold(bout, 0, (struct command){.move = {1, 0}, .dash = true}, 30);
    assert_float_equal(position(bout, 0).x, tile(0, 0).x + 2, 0.01);
    assert_float_equal(rkt_facing(bout->world, wizard(bout, 0)), SOUTH, 0);
}

BOUT_TEST(a_wizard_whose_status_has_no_speed_can_neither_walk_nor_dash, "0.........") {
    rkt_add_status(game_mod(bout->game), &(rkt_status_def){.name = "stun", .speed = RKT_ZERO});
    rkt_apply_status(bout->world, wizard(bout, 0), "stun", 9, 0);
    hold(bout, 0, (struct command){.move = {1, 0}, .dash = true}, 30);
    assert_float_equal(position(bout, 0).x, tile(0, 0).x, 0);
}

static void wound(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    rkt_damage(world, &(rkt_damage_def){.target = id, .amount = 5});
}

BOUT_TEST(what_a_spawn_callback_does_to_a_monster_or_a_wizard_holds, "0...1") {
    rkt_on_spawn(kind_called(bout, "imp"), wound, NULL);
    rkt_on_spawn(kind_called(bout, "wizard"), wound, NULL);
    assert_int_equal(rkt_health(bout->world, set_down(bout, "imp", tile(2, 0))), 15);
    play(bout, 2 * TICKS_PER_SECOND);
    slay(bout, 0, 1);
    play_until(bout, CUE_SUMMON, 3 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 1), 95);
}

static void go_off(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world, &(rkt_blast_def){.source = death->id, .radius = 5});
}

BOUT_TEST(a_prop_that_was_only_grazed_explodes_for_its_owner, "0...1") {
    const rkt_kind_def keg = {.name = "keg", .layer = RKT_PROP, .health = 10, .lifetime = 1};
    rkt_on_die(rkt_add_kind(game_mod(bout->game), &keg), go_off, NULL);
    for (int damage = 1; damage <= 10; damage += 9) {
        const rkt_id id = rkt_spawn_child(
            bout->world, &(rkt_child_def){.parent = wizard(bout, 0), .kind = "keg"});
        rkt_damage(
            bout->world,
            &(rkt_damage_def){.source = wizard(bout, 1), .target = id, .amount = (float)damage});
        play_until(bout, CUE_BLAST, 2 * TICKS_PER_SECOND);
        assert_int_equal(bout->last_cue[CUE_BLAST].player, damage == 1 ? 0 : 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_action_from_any_callback_breaks_the_rules_or_the_replay_of_a_seed),
        cmocka_unit_test(a_mod_can_set_a_wizards_velocity_and_facing),
        cmocka_unit_test(a_wizard_whose_status_has_no_speed_can_neither_walk_nor_dash),
        cmocka_unit_test(what_a_spawn_callback_does_to_a_monster_or_a_wizard_holds),
        cmocka_unit_test(a_prop_that_was_only_grazed_explodes_for_its_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
