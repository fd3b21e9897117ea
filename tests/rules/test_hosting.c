/* Loading, reloading and closing a mod in mid-match; see hosting.h. */
#include <stdio.h>

#include "bout.h"
#include "inventory.h"

/* A mod's init takes no pointer of ours, so each version counts its calls here. */
static int old_calls, new_calls;

static void count_entity(rkt_world *world, rkt_id id, void *calls) {
    (void)world;
    (void)id;
    ++*(int *)calls;
}

static void count_death(const rkt_death *death, void *calls) {
    count_entity(death->world, death->id, calls);
}

static void count_contact(const rkt_contact *contact, void *calls) {
    count_entity(contact->world, contact->a, calls);
}

static void count_tick(rkt_world *world, void *calls) {
    count_entity(world, 0, calls);
}

/* Leaves every sort of mark on the wizard who fires. */
static void mark(rkt_volley *volley, void *calls) {
    int *volleys = rkt_state(volley->world, volley->wizard);
    rkt_print(volley->world, ++*volleys == 1 ? "first" : "again");
    rkt_after(volley->world, volley->wizard, 1, count_entity, calls);
    rkt_inject_on_die(volley->world, volley->wizard, count_death, calls);
    rkt_apply_status(volley->world, volley->wizard, "marked", 100, 0);
}

static void add_version(rkt_mod *mod, float damage, int *calls) {
    rkt_weapon *weapon = rkt_add_weapon(
        mod, &(rkt_weapon_def){.name = "toy", .speed = 60, .damage = damage, .pierces = true});
    rkt_on_fire(weapon, mark, calls);
    rkt_on_tick(weapon, count_entity, calls);
    rkt_on_touch(weapon, RKT_END, count_contact, calls);
    rkt_on_die(weapon, count_death, calls);
    rkt_on_tick(rkt_add_rune(mod, &(rkt_rune_def){.name = "trinket"}), count_entity, calls);
    rkt_on_tick(rkt_add_status(mod, &(rkt_status_def){.name = "marked"}), count_entity, calls);
    rkt_on_tick(rkt_find_kind(mod, "wizard"), count_entity, calls);
    rkt_listen(mod, "shot-wall", RKT_BEGIN, count_contact, calls);
    rkt_watch_ticks(rkt_mod_world(mod), count_tick, calls);
}

static void add_old(rkt_mod *mod) {
    add_version(mod, 10, &old_calls);
}

static void add_new(rkt_mod *mod) {
    add_version(mod, 20, &new_calls);
}

static void add_broken(rkt_mod *mod) {
    add_new(mod);
    rkt_find_kind(mod, "nothing");
}

static void add_nothing(rkt_mod *mod) {
    (void)mod;
}

#define CORRIDOR "0.D..........1"

/* Player 0 picks up the toy and the trinket, and has a shot halfway through the dummy. */
static rkt_mod *play_with_old(struct bout *bout) {
    rkt_mod *mod = load_mod(bout, "toys", add_old, NULL);
    assert_true(inventory_take(bout->game, 0, kind_called(bout, "trinket")));
    assert_true(inventory_take(bout->game, 0, kind_called(bout, "toy")));
    launch(bout, 0, bout->rocket, tile(3, 0), SOUTH / 100);
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 60);
    old_calls = new_calls = 0;
    return mod;
}

static void assert_old_never_runs_again(struct bout *bout) {
    play(bout, 2 * TICKS_PER_SECOND);
    slay(bout, 1, 0);
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(old_calls, 0);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
}

BOUT_TEST(a_reload_takes_away_all_that_the_old_version_set_in_motion, CORRIDOR) {
    load_mod(bout, "toys", add_new, play_with_old(bout));
    assert_int_equal(first_alive(bout, "toy"), 0);
    assert_int_not_equal(first_alive(bout, "rocket"), 0);
    assert_false(rkt_has_status(bout->world, wizard(bout, 0), "marked"));
    assert_old_never_runs_again(bout);
    assert_true(new_calls > 0);
}

BOUT_TEST(after_a_reload_wizards_keep_what_they_carry_and_state_starts_afresh, CORRIDOR) {
    rkt_mod *old = play_with_old(bout);
    const struct player_record before = bout->match->players[0];
    load_mod(bout, "toys", add_new, old);
    assert_memory_equal(before.weapons, bout->match->players[0].weapons, sizeof before.weapons);
    for (int i = 0; i < MAX_RUNES; i++) { /* the spellbook's counts go on rising */
        assert_memory_equal(&before.runes[i], &bout->match->players[0].runes[i],
                            offsetof(struct rune_slot, moment));
    }
    play(bout, 60);
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_string_equal(bout->last_notice.text, "toys: first");
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 10 + 20);
}

BOUT_TEST(a_version_that_fails_leaves_the_old_one_untouched, CORRIDOR) {
    struct problem problem;
    rkt_mod *broken = game_open_mod(bout->game, "toys", NULL, play_with_old(bout));
    const uint64_t before = game_hash(bout->game);
    assert_false(game_run_mod(broken, add_broken, &problem));
    game_close_mod(broken);
    assert_int_equal(game_hash(bout->game), before);
    assert_true(rkt_has_status(bout->world, wizard(bout, 0), "marked"));
    play(bout, 60);
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_string_equal(bout->last_notice.text, "toys: again");
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 10 + 10);
    assert_true(old_calls > 0 && new_calls == 0);
}

BOUT_TEST(closing_a_mod_takes_its_weapons_and_runes_out_of_play, CORRIDOR) {
    struct item item;
    game_close_mod(play_with_old(bout));
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
    assert_int_equal(bout->match->players[0].runes[0].level, 0);
    assert_false(game_item(bout->game, ITEM_WEAPON, 1, &item));
    assert_false(game_item(bout->game, ITEM_RUNE, 0, &item));
    assert_old_never_runs_again(bout);
}

static void add_other_rune(rkt_mod *mod) {
    rkt_on_tick(rkt_add_rune(mod, &(rkt_rune_def){.name = "other"}), count_entity, &new_calls);
}

BOUT_TEST(a_shot_whose_rune_has_gone_does_not_gain_the_next_that_comes, CORRIDOR) {
    game_close_mod(play_with_old(bout));
    load_mod(bout, "others", add_other_rune, NULL);
    assert_int_not_equal(first_alive(bout, "rocket"), 0);
    play(bout, 5);
    assert_int_equal(new_calls, 0);
}

BOUT_TEST(pickups_take_up_a_mods_items_and_lose_them_when_it_goes, "0...W.R") {
    assert_int_equal(count_alive(bout, "weapon-pickup") + count_alive(bout, "rune-pickup"), 0);
    rkt_mod *mod = load_mod(bout, "toys", add_old, NULL);
    play(bout, 2 * TICKS_PER_SECOND);
    mod = load_mod(bout, "toys", add_new, mod);
    assert_true(first_alive(bout, "weapon-pickup") && first_alive(bout, "rune-pickup"));
    load_mod(bout, "toys", add_nothing, mod);
    play(bout, TICKS_PER_SECOND / 2); /* a pickup looks at its item that often */
    assert_false(first_alive(bout, "weapon-pickup") || first_alive(bout, "rune-pickup"));
}

BOUT_TEST(a_wizard_whose_sidearm_has_gone_is_given_another, "0.........1", .arsenal = true) {
    rkt_mod *mod = load_mod(bout, "toys", add_old, NULL);
    game_set_loadout(bout->game, "toy", "rocket");
    slay(bout, 1, 0);
    play(bout, 3 * TICKS_PER_SECOND);
    game_close_mod(mod);
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
    assert_int_equal(bout->match->players[0].weapons[0].ammo, ENDLESS);
}

BOUT_TEST(an_echo_of_a_weapon_that_has_gone_is_nobodys_mistake, "0.........", .arsenal = true) {
    rkt_mod *mod = load_mod(bout, "toys", add_old, NULL);
    choose_weapon(bout, "toy");
    give_rune(bout, "echo", 1);
    fire(bout, 0, EAST);
    load_mod(bout, "toys", add_nothing, mod);
    play(bout, 60);
    assert_string_equal(bout->last_notice.text, "toys: first");
}

static int admirer_calls;

static void add_admirer(rkt_mod *mod) {
    rkt_on_spawn(rkt_find_kind(mod, "toy"), count_entity, &admirer_calls);
}

BOUT_TEST(a_callback_on_another_mods_kind_lasts_through_that_mods_reload, CORRIDOR) {
    rkt_mod *toys = load_mod(bout, "toys", add_old, NULL);
    rkt_mod *admirer = load_mod(bout, "admirer", add_admirer, NULL);
    load_mod(bout, "toys", add_new, toys);
    rkt_fire(bout->world, wizard(bout, 0), "toy", 1);
    assert_int_equal(admirer_calls, 1);
    game_close_mod(admirer);
    rkt_fire(bout->world, wizard(bout, 0), "toy", 1);
    assert_int_equal(admirer_calls, 1);
}

static int level_seen;

static void note_level(rkt_world *world, rkt_id shot, void *unused) {
    (void)unused;
    level_seen = rkt_level(world, shot);
}

static void fork_later(rkt_world *world, rkt_id shot, void *unused) {
    rkt_spawn_child(world, &(rkt_child_def){.parent = shot});
    rkt_after(world, shot, 0, note_level, unused);
}

static void fester(rkt_world *world, rkt_id victim, void *unused) {
    (void)unused;
    rkt_damage(world, &(rkt_damage_def){.target = victim, .amount = 100});
}

static void add_extender(rkt_mod *mod) {
    rkt_on_spawn(rkt_find_kind(mod, "leech"), fork_later, NULL);
    rkt_on_tick(rkt_find_kind(mod, "chilled"), fester, NULL);
}

BOUT_TEST(a_callback_on_another_mods_rune_has_its_level_and_does_not_feed_itself, CORRIDOR,
          .weapon = "wand") {
    rkt_mod *mod = load_mod(bout, "extender", add_extender, NULL);
    give_rune(bout, "leech", 2);
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, "wand"), 2);
    play(bout, 60);
    assert_int_equal(level_seen, 2);
    game_close_mod(mod);
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, "wand"), 1);
}

BOUT_TEST(a_callback_on_another_mods_status_counts_for_whoever_applied_it, CORRIDOR,
          .arsenal = true) {
    load_mod(bout, "extender", add_extender, NULL);
    rkt_apply_status(bout->world, wizard(bout, 1), "chilled", 1, wizard(bout, 0));
    play_until(bout, CUE_KILL, 2);
    assert_int_equal(score(bout, 0), 1);
}

static void add_new_death(rkt_mod *mod) {
    rkt_add_death(mod, &(rkt_death_def){.kind = "wizard", .animation = "confetti"});
    rkt_add_death(mod, &(rkt_death_def){.kind = "wizard", .cause = "frost", .animation = "slush"});
}

static const char *death_by(struct bout *bout, const char *cause) {
    const rkt_death death = {.kind = rkt_intern(bout->world, "wizard"),
                             .cause = rkt_intern(bout->world, cause)};
    return rkt_name_text(bout->world, scene_death_style(game_scene(bout->game), &death).animation);
}

BOUT_TEST(the_deaths_that_a_mod_replaced_come_back_when_it_goes, "0", .arsenal = true) {
    rkt_mod *mod = load_mod(bout, "party", add_new_death, NULL);
    assert_string_equal(death_by(bout, "blast"), "confetti");
    assert_string_equal(death_by(bout, "frost"), "slush");
    load_mod(bout, "party", add_nothing, mod);
    assert_string_equal(death_by(bout, "blast"), "blown-apart");
    assert_string_equal(death_by(bout, "frost"), "frozen");
}

static void add_renamed(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "renamed"});
}

BOUT_TEST(a_renamed_weapon_takes_the_old_ones_place_in_a_full_arsenal, "0") {
    rkt_mod *mod = load_mod(bout, "toys", add_old, NULL);
    char name[16];
    for (int i = 2; i < MAX_WEAPONS; i++) {
        snprintf(name, sizeof name, "wand%d", i);
        assert_non_null(rkt_add_weapon(game_mod(bout->game), &(rkt_weapon_def){.name = name}));
    }
    load_mod(bout, "toys", add_renamed, mod);
    struct item item;
    assert_true(game_item(bout->game, ITEM_WEAPON, MAX_WEAPONS - 1, &item));
    assert_string_equal(item.name, "renamed");
}

BOUT_TEST(a_bot_fight_keeps_the_rules_through_a_reload_in_every_second,
          "S..W..S\n"
          "...R...\n"
          "S..W..S",
          .bots = 4, .arsenal = true) {
    rkt_mod *mod = NULL;
    for (int second = 0; second < 20; second++) {
        mod = load_mod(bout, "toys", second % 2 ? add_old : add_new, mod);
        choose_weapon(bout, "toy");
        give_rune(bout, second % 2 ? "split" : "trinket", 1);
        play(bout, TICKS_PER_SECOND);
    }
    assert_true(bout->cues[CUE_FIRE] > 0);
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_takes_away_all_that_the_old_version_set_in_motion),
        cmocka_unit_test(after_a_reload_wizards_keep_what_they_carry_and_state_starts_afresh),
        cmocka_unit_test(a_version_that_fails_leaves_the_old_one_untouched),
        cmocka_unit_test(closing_a_mod_takes_its_weapons_and_runes_out_of_play),
        cmocka_unit_test(a_shot_whose_rune_has_gone_does_not_gain_the_next_that_comes),
        cmocka_unit_test(pickups_take_up_a_mods_items_and_lose_them_when_it_goes),
        cmocka_unit_test(a_wizard_whose_sidearm_has_gone_is_given_another),
        cmocka_unit_test(an_echo_of_a_weapon_that_has_gone_is_nobodys_mistake),
        cmocka_unit_test(a_callback_on_another_mods_kind_lasts_through_that_mods_reload),
        cmocka_unit_test(a_callback_on_another_mods_rune_has_its_level_and_does_not_feed_itself),
        cmocka_unit_test(a_callback_on_another_mods_status_counts_for_whoever_applied_it),
        cmocka_unit_test(the_deaths_that_a_mod_replaced_come_back_when_it_goes),
        cmocka_unit_test(a_renamed_weapon_takes_the_old_ones_place_in_a_full_arsenal),
        cmocka_unit_test(a_bot_fight_keeps_the_rules_through_a_reload_in_every_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
