/* What the API promises of sorts of wizard, of runes on the body, of tags and of the spellbook. */
#include <string.h>

#include "bout.h"

static struct {
    int casts, kills;
    rkt_id listener;
    const char *by;
} heard;

static void shove(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    heard.casts++;
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, id), .glow = 1});
    rkt_blast(world, &(rkt_blast_def){.source = id, .radius = 40, .damage = 20});
}

static void halve(rkt_harm *harm, void *user) {
    (void)user;
    harm->amount /= 2;
}

static void note_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    heard.kills++;
    heard.listener = kill->listener;
    heard.by = kill->by;
}

static void add_five(rkt_hit *hit, void *user) {
    (void)user;
    hit->damage += 5;
}

static void burst(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world, &(rkt_blast_def){.source = death->id, .radius = 200, .damage = 10});
}

static void fly_on(rkt_hit *hit, void *user) {
    (void)user;
    hit->spent = false;
}

static void add_all(rkt_mod *mod) {
    memset(&heard, 0, sizeof heard);
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "pin", .damage = 10, .tags = " Thin,sharp "});
    const rkt_wizard_def bouncer = {.name = "bouncer", .weapon = "pin", .spell_cooldown = 1};
    rkt_on_cast(rkt_add_wizard(mod, &bouncer), shove, NULL);
    rkt_on_hurt(rkt_add_rune(mod, &(rkt_rune_def){.name = "hide"}), halve, NULL);
    rkt_on_kill(rkt_add_rune(mod, &(rkt_rune_def){.name = "witness"}), note_kill, NULL);
    rkt_on_hit(rkt_add_rune(mod, &(rkt_rune_def){.name = "onward"}), fly_on, NULL);
    const rkt_rune_def keen = {.name = "keen-edge", .levels = {"one", "two", "three"}};
    rkt_on_hit(rkt_add_rune(mod, &keen), add_five, NULL);
    rkt_on_die(rkt_add_rune(mod, &(rkt_rune_def){.name = "pop", .spares_wizard = true}), burst,
               NULL);
    rkt_on_die(rkt_add_rune(mod, &(rkt_rune_def){.name = "rash"}), burst, NULL);
    rkt_add_kind(mod, &(rkt_kind_def){.name = "ogre", .layer = RKT_MONSTER, .health = 50});
    rkt_add_arena(mod, &(rkt_arena_def){.name = "cellar", .tags = "dark;damp"});
}

static rkt_player player(const struct bout *bout, int index) {
    return bout->match->players[index].ticket;
}

static void shoot_a_pin(struct bout *bout) {
    choose_weapon(bout, "pin");
    fire(bout, 0, EAST);
    play(bout, 2 * TICKS_PER_SECOND);
}

BOUT_TEST(a_spell_waits_for_its_cooldown_and_spares_its_caster, ".0.1.", .init = add_all) {
    rkt_set_wizard_sort(bout->world, player(bout, 0), "bouncer");
    hold(bout, 0, (struct command){.spell = true}, TICKS_PER_SECOND);
    assert_int_equal(heard.casts, 1);
    assert_int_equal(bout->last_cue[CUE_EFFECT].player, 0);
    assert_int_equal(health(bout, 0), 100);
    assert_true(health(bout, 1) < 100);
    play(bout, 1);
    assert_int_equal(heard.casts, 2);
}

BOUT_TEST(a_wizard_chosen_for_everyone_overrules_a_players_own, ".0.1.", .init = add_all) {
    struct problem problem;
    assert_false(game_choose_wizard(bout->game, "bouncr", &problem));
    assert_contains(problem.text, "bouncer");
    assert_true(game_choose_wizard(bout->game, "bouncer", &problem));
    assert_string_equal(rkt_wizard_sort(bout->world, player(bout, 1)), "bouncer");
}

BOUT_TEST(a_rune_can_soften_what_its_own_wizard_suffers, ".0.1.", .init = add_all) {
    rkt_give(bout->world, player(bout, 0), "hide");
    for (int i = 0; i < 2; i++) {
        rkt_damage(bout->world, &(rkt_damage_def){.target = wizard(bout, i), .amount = 20});
    }
    assert_int_equal(health(bout, 0), 90);
    assert_int_equal(health(bout, 1), 80);
}

BOUT_TEST(a_rune_hears_of_a_kill_and_of_the_monster_behind_it, ".0...1...", .init = add_all) {
    rkt_give(bout->world, player(bout, 0), "witness");
    const rkt_id ogre = set_down(bout, "ogre", tile(8, 0));
    rkt_spawn_child(
        bout->world,
        &(rkt_child_def){
            .parent = ogre, .kind = "pin", .position = tile(7, 0), .angle = WEST, .power = 10});
    play(bout, 20);
    assert_int_equal(heard.kills, 1);
    assert_int_equal(heard.listener, wizard(bout, 0));
    assert_string_equal(heard.by, "ogre");
}

BOUT_TEST(a_child_can_be_given_a_rune, ".0.....", .init = add_all) {
    const rkt_child_def pin = {
        .kind = "pin", .position = tile(5, 0), .angle = WEST, .rune = "keen-edge"};
    rkt_spawn_child(bout->world, &pin);
    play(bout, 30);
    assert_int_equal(health(bout, 0), 85);
}

BOUT_TEST(the_spellbook_gives_a_rune_what_it_added_to_a_hit, ".0...D", .init = add_all) {
    give_rune(bout, "keen-edge", 1);
    shoot_a_pin(bout);
    const struct player_record *record = &bout->match->players[0];
    assert_int_equal(record->runes[0].moment, MOMENT_HIT);
    assert_int_equal(record->runes[0].fired, 1);
    assert_int_equal(record->runes[0].damage, 5);
    assert_memory_equal(&record->shots, (&(struct shot_counts){1, 1, 1, 15}), sizeof record->shots);
}

static void let_through(rkt_harm *harm, void *share) {
    harm->amount *= *(const float *)share;
}

BOUT_TEST(the_spellbook_gives_a_rune_only_its_share_of_what_a_shield_lets_through, ".0...D",
          .init = add_all) {
    float share = 0;
    rkt_on_modify_damage(kind_called(bout, "dummy"), let_through, &share);
    give_rune(bout, "keen-edge", 1);
    shoot_a_pin(bout);
    assert_true(rkt_spellbook(bout->world, wizard(bout, 0), "keen-edge").damage == 0);
    share = 0.5F;
    shoot_a_pin(bout);
    assert_true(rkt_spellbook(bout->world, wizard(bout, 0), "keen-edge").damage == 2.5F);
    assert_true(rkt_spellbook(bout->world, wizard(bout, 0), NULL).damage == 7.5F);
}

BOUT_TEST(the_spellbook_gives_a_rune_the_later_hits_of_a_shot_that_it_saved, ".0..D..D..D.",
          .init = add_all) {
    give_rune(bout, "onward", 1);
    shoot_a_pin(bout);
    assert_int_equal(bout->match->players[0].shots.damage, 30);
    assert_int_equal(bout->match->players[0].runes[0].damage, 20);
}

BOUT_TEST(what_a_rune_makes_is_its_damage_and_can_spare_its_wizard, ".0...D", .init = add_all) {
    give_rune(bout, "pop", 1);
    shoot_a_pin(bout);
    assert_int_equal(health(bout, 0), 100);
    assert_in_range(bout->match->players[0].runes[0].damage, 9, 10);
    give_rune(bout, "rash", 1);
    shoot_a_pin(bout);
    assert_true(health(bout, 0) < 100);
}

BOUT_TEST(a_runes_card_has_its_moment_and_its_next_level, ".0.", .init = add_all) {
    rkt_card card = rkt_card_for(bout->world, player(bout, 0), "keen-edge");
    assert_string_equal(card.title, "Keen edge");
    assert_string_equal(card.moment, "On hit");
    assert_string_equal(card.numbers, "one");
    assert_string_equal(card.change, "Next: two");
    give_rune(bout, "keen-edge", 2);
    card = rkt_card_for(bout->world, player(bout, 0), "keen-edge");
    assert_string_equal(card.note, "Level 3");
    assert_string_equal(card.numbers, "three");
    assert_string_equal(card.change, "Now: two");
}

BOUT_TEST(tags_are_whole_words_in_any_case, ".0.", .init = add_all) {
    assert_true(rkt_has_tag(bout->world, "pin", "thin"));
    assert_true(rkt_has_tag(bout->world, "pin", "sharp"));
    assert_false(rkt_has_tag(bout->world, "pin", "harp"));
    assert_false(rkt_has_tag(bout->world, "pin", ""));
    assert_false(rkt_has_tag(bout->world, "ogre", "thin"));
    assert_true(rkt_has_tag(bout->world, "cellar", "damp"));
}

BOUT_TEST(a_report_keeps_its_latest_value, ".0.", .init = add_all) {
    rkt_report(bout->world, "laps", 1);
    rkt_report_flag(bout->world, "won", true);
    rkt_report(bout->world, "laps", 2);
    assert_true(game_report(bout->game, 0)->value == 2);
    assert_true(game_report(bout->game, 1)->is_flag);
    assert_null(game_report(bout->game, 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spell_waits_for_its_cooldown_and_spares_its_caster),
        cmocka_unit_test(a_wizard_chosen_for_everyone_overrules_a_players_own),
        cmocka_unit_test(a_rune_can_soften_what_its_own_wizard_suffers),
        cmocka_unit_test(a_rune_hears_of_a_kill_and_of_the_monster_behind_it),
        cmocka_unit_test(a_child_can_be_given_a_rune),
        cmocka_unit_test(the_spellbook_gives_a_rune_what_it_added_to_a_hit),
        cmocka_unit_test(the_spellbook_gives_a_rune_only_its_share_of_what_a_shield_lets_through),
        cmocka_unit_test(the_spellbook_gives_a_rune_the_later_hits_of_a_shot_that_it_saved),
        cmocka_unit_test(what_a_rune_makes_is_its_damage_and_can_spare_its_wizard),
        cmocka_unit_test(a_runes_card_has_its_moment_and_its_next_level),
        cmocka_unit_test(tags_are_whole_words_in_any_case),
        cmocka_unit_test(a_report_keeps_its_latest_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
