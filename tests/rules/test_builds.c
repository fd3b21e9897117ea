/* Runes together: what feeds what, what a curse costs, runes on monsters, dealing, and that the
 * strongest builds stay far from every limit. */
#include <string.h>

#include "bout.h"
#include "runes/dealing.h"

#define ROW "....................\n"
#define FIELD ROW ROW ROW "..0..D..............\n" ROW ROW "...................."
#define EMPTY ROW ROW ROW ".....0..............\n" ROW ROW "...................."

static void arm(struct bout *bout, const char *rune, const char *another) {
    add_dart(bout, 240);
    choose_weapon(bout, "dart");
    give_rune(bout, rune, 1);
    give_rune(bout, another, *another ? 1 : 0);
}

static void wound(struct bout *bout, float amount) {
    rkt_damage(bout->world, &(rkt_damage_def){.target = wizard(bout, 0), .amount = amount});
}

static int damage_of_a_shot(struct bout *bout, rkt_id target) {
    const int before = health_lost(bout, target);
    fire(bout, 0, EAST);
    play(bout, 30);
    return health_lost(bout, target) - before;
}

/* ---- Feeding each other ---- */

BOUT_TEST(an_arc_carries_fire_and_jumps_twice_as_often_from_the_chilled, "0..D\n...D\n..D.",
          .weapon = "wand") {
    arm(bout, "arc", "ignite");
    damage_of_a_shot(bout, dummy(bout, 0));
    assert_true(rkt_has_status(bout->world, dummy(bout, 1), "burning"));
    assert_int_equal(health_lost(bout, dummy(bout, 2)), 0);
    rkt_apply_status(bout->world, dummy(bout, 0), "chilled", 1, 0);
    assert_true(damage_of_a_shot(bout, dummy(bout, 2)) > 0);
}

BOUT_TEST(shatter_spends_a_chill_whoever_made_it, FIELD, .weapon = "wand") {
    arm(bout, "shatter", "");
    rkt_apply_status(bout->world, dummy(bout, 0), "chilled", 9, 0);
    assert_int_equal(damage_of_a_shot(bout, dummy(bout, 0)), 10 + 30);
    assert_false(rkt_has_status(bout->world, dummy(bout, 0), "chilled"));
}

BOUT_TEST(a_star_puts_out_a_fire_for_double, FIELD, .weapon = "wand") {
    arm(bout, "starfall", "");
    rkt_apply_status(bout->world, dummy(bout, 0), "burning", 9, 0);
    hold(bout, 0, (struct command){.spell = true}, 1);
    hold(bout, 0, (struct command){0}, 2 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->players[0].runes[0].damage, 7 * 40);
    assert_false(rkt_has_status(bout->world, dummy(bout, 0), "burning"));
}

BOUT_TEST(thorns_win_back_the_price_of_a_bloodpact_and_no_more, FIELD, .weapon = "wand") {
    arm(bout, "bloodpact", "");
    set_health(bout, 0, 50);
    fire(bout, 0, WEST);
    play(bout, 2 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 49);
    give_rune(bout, "thorns", 3);
    fire(bout, 0, WEST);
    play(bout, TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 49);
    assert_true(health_lost(bout, dummy(bout, 0)) > 0);
}

BOUT_TEST(the_spellbook_counts_only_its_own_wizards_kills, "0....1....2....3", .weapon = "wand") {
    const rkt_player player = rkt_player_of(bout->world, wizard(bout, 0));
    rkt_give(bout->world, player, "haunt");
    rkt_kill(bout->world, wizard(bout, 2), 0, wizard(bout, 1));
    play(bout, 1);
    assert_true(rkt_spellbook(bout->world, player, "haunt").fired == 0);
    rkt_kill(bout->world, wizard(bout, 3), 0, wizard(bout, 0));
    play(bout, 1);
    assert_true(rkt_spellbook(bout->world, player, "haunt").fired == 1);
}

BOUT_TEST(a_parried_shot_goes_back_to_hurt_whoever_fired_it, "..0......1", .weapon = "wand") {
    arm(bout, "parry", "");
    fire(bout, 1, WEST);
    play(bout, 18);
    hold(bout, 0, (struct command){.move = {-1, 0}, .dash = true}, 1);
    hold(bout, 0, (struct command){0}, TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(health(bout, 1), 90);
}

BOUT_TEST(rebirth_is_not_spent_on_a_blow_that_the_aegis_takes, FIELD, .weapon = "wand") {
    arm(bout, "rebirth", "aegis");
    wound(bout, 500);
    play(bout, 3);
    assert_int_equal(rkt_carried(bout->world, wizard(bout, 0), "rebirth"), 1);
    wound(bout, 500);
    wound(bout, 500);
    play(bout, 3);
    assert_int_equal(health(bout, 0), 70);
    assert_int_equal(rkt_carried(bout->world, wizard(bout, 0), "rebirth"), 0);
}

BOUT_TEST(what_a_rune_makes_spares_its_wizard_and_the_barrel_beside_them, "....\n.0DB\n....",
          .weapon = "wand") {
    arm(bout, "volatile", "");
    give_rune(bout, "orbit", 3);
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(health_lost(bout, first_alive(bout, "barrel")), 0);
    rkt_remove(bout->world, first_alive(bout, "barrel"));
    weaken(bout, dummy(bout, 0));
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_blade_cuts_once_each_time_that_it_comes_round, "......\n......\n..0.D.\n......\n......",
          .weapon = "wand") {
    arm(bout, "orbit", "");
    play(bout, 7 * TICKS_PER_SECOND); /* five turns of two blades */
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 10 * 25);
}

/* ---- Prices ---- */

BOUT_TEST(glass_deepens_a_wound_and_is_weak_until_it_mends, FIELD, .weapon = "wand") {
    arm(bout, "glass", "");
    wound(bout, 10);
    assert_int_equal(health(bout, 0), 85);
    assert_int_equal(damage_of_a_shot(bout, dummy(bout, 0)), 5);
    play(bout, 4 * TICKS_PER_SECOND);
    assert_int_equal(damage_of_a_shot(bout, dummy(bout, 0)), 20);
}

BOUT_TEST(an_anchored_wizard_crawls_while_firing, EMPTY, .weapon = "wand") {
    arm(bout, "anchor", "");
    hold(bout, 0, (struct command){.move = {1, 0}, .fire = true}, 40);
    assert_float_equal(rkt_velocity(bout->world, wizard(bout, 0)).x, WALK_SPEED / 2, 1);
    hold(bout, 0, (struct command){.move = {1, 0}}, 50);
    assert_float_equal(rkt_velocity(bout->world, wizard(bout, 0)).x, WALK_SPEED, 1);
}

BOUT_TEST(powder_hurts_its_own_wizard, "0.", .weapon = "wand") {
    arm(bout, "powder", "");
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_true(health(bout, 0) < 90);
}

BOUT_TEST(hunger_gnaws_only_in_a_fight_and_never_kills, FIELD, .weapon = "wand") {
    arm(bout, "hunger", "");
    set_health(bout, 0, 24);
    play(bout, 10 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 20);
    rkt_remove(bout->world, dummy(bout, 0));
    set_health(bout, 0, 50);
    play(bout, 10 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 50);
}

BOUT_TEST(mania_jams_the_weapon_after_a_spell, EMPTY, .weapon = "wand") {
    arm(bout, "mania", "");
    hold(bout, 0, (struct command){.spell = true}, 1);
    const int before = bout->cues[CUE_FIRE];
    hold(bout, 0, (struct command){.fire = true}, 70);
    assert_int_equal(bout->cues[CUE_FIRE], before);
    play(bout, 5);
    assert_int_equal(bout->cues[CUE_FIRE], before + 1);
}

/* ---- On monsters ---- */

struct signs {
    int entities; /* of kinds that the rune has added */
    bool status;
};

/* The monster has three seconds with a wizard who stands still, and then they kill it. */
static struct signs signs_of_elite(struct bout *bout, const char *monster, const char *rune) {
    rkt_world *world = bout->world;
    const rkt_mod *mod = kind_called(bout, rune)->mod;
    rkt_teleport(world, wizard(bout, 0), tile(5, 3));
    const rkt_id elite = rkt_spawn_child(
        world, &(rkt_child_def){.kind = monster, .position = tile(10, 3), .rune = rune});
    struct signs signs = {0};
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        if (tick == 3 * TICKS_PER_SECOND) {
            rkt_slay(world, elite, wizard(bout, 0), NULL);
        }
        set_health(bout, 0, 100);
        play(bout, 1);
        signs.status |= actor_of(world, wizard(bout, 0))->status_count > 0;
        for (size_t i = 0; i < bout->game->actors.live_count; i++) {
            const struct actor *actor = bout->game->actors.live[i];
            signs.entities += actor->kind->mod == mod && actor->born == rkt_tick(world);
            assert_true(actor->kind->mod != mod || actor->origin.of_monsters);
        }
    }
    assert_string_equal(bout->last_notice.text, "");
    return signs;
}

BOUT_TEST(elite_runes_work_on_monsters_that_bite_or_shoot_and_the_rest_make_nothing, EMPTY,
          .weapon = "wand") {
    int elites = 0;
    for (int i = 0; rkt_list(bout->world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(bout->world, RKT_RUNES, i);
        const bool is_elite = rkt_has_tag(bout->world, rune, "elite");
        for (int shoots = 0; shoots < 2; shoots++) {
            const struct signs signs = signs_of_elite(bout, shoots ? "hexer" : "imp", rune);
            if (is_elite ? !signs.status && !signs.entities : signs.entities > 0) {
                fail_msg("%s is wrong on a monster", rune);
            }
            play(bout, is_elite ? 2 * TICKS_PER_SECOND : 0);
        }
        elites += is_elite;
    }
    assert_int_equal(elites, 6);
}

/* ---- Dealing ---- */

BOUT_TEST(a_deal_keeps_to_its_odds_repeats_nothing_and_leaves_out_what_is_full, "0",
          .weapon = "wand") {
    rkt_world *world = bout->world;
    const struct deal deal = {.player = wizard(bout, 0), .odds = {[RARITY_CURSED] = 1}};
    give_rune(bout, "glass", RKT_MAX_LEVEL);
    const char *runes[6];
    assert_int_equal(runes_deal(world, &deal, runes, 6), 5);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(rarity_of(world, runes[i]), RARITY_CURSED);
        assert_string_not_equal(runes[i], "glass");
        for (int other = 0; other < i; other++) {
            assert_string_not_equal(runes[i], runes[other]);
        }
    }
    assert_int_not_equal(rune_card(world, deal.player, "glass").frame,
                         rune_card(world, deal.player, "echo").frame);
}

BOUT_TEST(a_full_book_is_dealt_only_what_it_has, "0", .weapon = "wand") {
    for (int i = 0; i < MAX_RUNES; i++) {
        assert_true(rune_weight(bout->world, wizard(bout, 0), "wildfire") > 0);
        give_rune(bout, rkt_list(bout->world, RKT_RUNES, i), 1);
    }
    assert_true(rune_weight(bout->world, wizard(bout, 0), "wildfire") == 0);
    assert_true(rune_weight(bout->world, wizard(bout, 0), "pierce") > 0);
}

/* ---- Limits ---- */

enum {
    HORDE = 300
};

/* A wizard can carry 32 of the 36, and these four make nothing. */
static const char LEFT_OUT[] = "aegis parry rebirth hunger";

static void fill_horde(struct bout *bout) {
    rkt_id monsters[HORDE];
    for (int i = rkt_find_all(bout->world, RKT_LAYER_BIT(RKT_MONSTER), monsters, HORDE); i < HORDE;
         i++) {
        const rkt_vec spot = rkt_random_floor(bout->world);
        /* The weak feed the runes that wait for a kill, and the tough those that wait for a hit. */
        rkt_spawn_child(
            bout->world,
            &(rkt_child_def){.kind = "imp", .position = spot, .toughness = i % 2 ? 1 : 200});
    }
}

/* Wild may fire the well, whose status is a weapon's and not counted here. */
static int statuses_of_runes(const struct game *game, const struct actor *actor) {
    return actor->status_count - rkt_has_status(game->scene.world, actor->id, "heavy");
}

/* Half of each budget is left, and room for a status besides the three that runes use. */
static void assert_far_from_limits(const struct game *game) {
    for (const rkt_mod *mod = game->mods; mod; mod = mod->next) {
        assert_in_range(mod->entities, 0, MAX_ENTITIES_PER_MOD / 2);
        assert_in_range(mod->attacks, 0, MAX_ATTACKS_PER_MOD / 2);
        assert_in_range(mod->timers, 0, MAX_TIMERS_PER_MOD / 2);
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        assert_in_range(game->actors.live[i]->origin.generation, 0, MAX_GENERATIONS - 3);
        assert_in_range(statuses_of_runes(game, game->actors.live[i]), 0, 3);
    }
}

TEST(the_strongest_builds_reach_no_limit_on_a_horde) {
    static const char *const WEAPONS[] = {"lightning", "cluster", "breath"};
    for (size_t weapon = 0; weapon < COUNT_OF(WEAPONS); weapon++) {
        struct bout *bout = bout_open(
            (struct bout_def){.map = ROW ROW ROW ROW ROW EMPTY, .weapon = WEAPONS[weapon]});
        rkt_cancel_all(bout->world, &bout->referee); /* it is too slow for a crowd */
        for (int i = 0; rkt_list(bout->world, RKT_RUNES, i); i++) {
            const char *rune = rkt_list(bout->world, RKT_RUNES, i);
            give_rune(bout, rune, strstr(LEFT_OUT, rune) ? 0 : RKT_MAX_LEVEL);
        }
        for (int tick = 0; tick < 100; tick++) {
            fill_horde(bout);
            set_health(bout, 0, 100000);
            game_command(bout->game, 0,
                         (struct command){.move = {1, 0},
                                          .aim = (float)tick / 20,
                                          .fire = true,
                                          .dash = true,
                                          .spell = tick > 50});
            game_step(bout->game);
            assert_far_from_limits(bout->game);
        }
        assert_true(bout->cues[CUE_DAMAGE] > HORDE);
        assert_string_equal(bout->last_notice.text, "");
        assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
        bout_close(bout);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_carries_fire_and_jumps_twice_as_often_from_the_chilled),
        cmocka_unit_test(shatter_spends_a_chill_whoever_made_it),
        cmocka_unit_test(a_star_puts_out_a_fire_for_double),
        cmocka_unit_test(thorns_win_back_the_price_of_a_bloodpact_and_no_more),
        cmocka_unit_test(the_spellbook_counts_only_its_own_wizards_kills),
        cmocka_unit_test(a_parried_shot_goes_back_to_hurt_whoever_fired_it),
        cmocka_unit_test(rebirth_is_not_spent_on_a_blow_that_the_aegis_takes),
        cmocka_unit_test(what_a_rune_makes_spares_its_wizard_and_the_barrel_beside_them),
        cmocka_unit_test(a_blade_cuts_once_each_time_that_it_comes_round),
        cmocka_unit_test(glass_deepens_a_wound_and_is_weak_until_it_mends),
        cmocka_unit_test(an_anchored_wizard_crawls_while_firing),
        cmocka_unit_test(powder_hurts_its_own_wizard),
        cmocka_unit_test(hunger_gnaws_only_in_a_fight_and_never_kills),
        cmocka_unit_test(mania_jams_the_weapon_after_a_spell),
        cmocka_unit_test(elite_runes_work_on_monsters_that_bite_or_shoot_and_the_rest_make_nothing),
        cmocka_unit_test(a_deal_keeps_to_its_odds_repeats_nothing_and_leaves_out_what_is_full),
        cmocka_unit_test(a_full_book_is_dealt_only_what_it_has),
        cmocka_unit_test(the_strongest_builds_reach_no_limit_on_a_horde),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
