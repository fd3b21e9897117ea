/* Bots know nothing of these kinds and modes but what their definitions say. */
#include "bout.h"

#define ROW "....................\n"
#define LAST_ROW "...................."
#define FIELD(middle) ROW ROW ROW ROW middle "\n" ROW ROW ROW LAST_ROW

static rkt_id set_down_new(struct bout *bout, rkt_kind_def def, rkt_vec at) {
    def.name = "novelty";
    def.size = 14;
    def.sprite = "crate";
    def.pose = RKT_STANDING;
    assert_non_null(rkt_add_kind(game_mod(bout->game), &def));
    return set_down(bout, def.name, at);
}

/* Whether the bot comes within reach of that spot in that time. */
static bool visits(struct bout *bout, int bot, rkt_vec spot, int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        play(bout, 1);
        if (rkt_distance(position(bout, bot), spot) < WIZARD_SIZE) {
            return true;
        }
    }
    return false;
}

/* ---- Hints ---- */

TEST(a_bot_fetches_what_is_wanted_even_if_it_lies_on_the_hazard_layer) {
    const rkt_hint hints[] = {RKT_ATTACK, RKT_WANTED, RKT_ARMS};
    for (size_t i = 0; i < 2 * COUNT_OF(hints); i++) {
        struct bout *bout = bout_open((struct bout_def){.map = FIELD("A...................")});
        const rkt_kind_def def = {.layer = i % 2 ? RKT_HAZARD : RKT_PICKUP, .hint = hints[i / 2]};
        set_down_new(bout, def, tile(18, 4));
        assert_int_equal(visits(bout, 0, tile(18, 4), 4), def.hint != RKT_ATTACK);
        bout_close(bout);
    }
}

BOUT_TEST(a_bot_fetches_healing_only_once_it_is_hurt, FIELD("A...................")) {
    set_down_new(bout, (rkt_kind_def){.layer = RKT_PICKUP, .hint = RKT_HEALING}, tile(19, 0));
    assert_false(visits(bout, 0, tile(19, 0), 4));
    set_health(bout, 0, 10);
    assert_true(visits(bout, 0, tile(19, 0), 5));
}

BOUT_TEST(a_bot_stands_on_a_friends_rescue_and_not_on_a_foes,
          "A..................#0\n"
          "...................#1",
          .mode = "teams") {
    const rkt_id beacon =
        set_down_new(bout, (rkt_kind_def){.layer = RKT_PICKUP, .hint = RKT_RESCUE}, tile(0, 1));
    rkt_set_owner(bout->world, beacon, wizard(bout, 1));
    play(bout, 3 * TICKS_PER_SECOND);
    assert_false(visits(bout, 2, tile(0, 1), 2));
    rkt_set_owner(bout->world, beacon, wizard(bout, 0));
    assert_true(visits(bout, 2, tile(0, 1), 5));
    play(bout, 3 * TICKS_PER_SECOND);
    assert_true(rkt_distance(position(bout, 2), tile(0, 1)) < WIZARD_SIZE);
}

TEST(a_bot_does_not_set_off_a_danger_whose_blast_would_reach_it) {
    for (int radius = 0; radius <= 90; radius += 90) {
        struct bout *bout = bout_open((struct bout_def){.map = "AOOOOO0", .weapon = "wand"});
        const rkt_kind_def keg = {
            .layer = RKT_PROP, .health = 9999, .hint = RKT_DANGER, .blast_radius = (float)radius};
        set_down_new(bout, keg, rkt_add(tile(5, 0), rkt_xy(0, 0.5F)));
        rkt_set_goal(bout->world, wizard(bout, 1), tile(0, 0), 8);
        play(bout, 3 * TICKS_PER_SECOND);
        assert_int_equal(bout->cues[CUE_FIRE] > 0, radius == 0);
        bout_close(bout);
    }
}

BOUT_TEST(a_bot_shoots_a_target_only_when_there_is_no_enemy, "A..........#0", .weapon = "wand") {
    const rkt_kind_def gong = {.layer = RKT_PROP, .health = 9999, .hint = RKT_TARGET};
    const rkt_id id = set_down_new(bout, gong, tile(10, 0));
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
    bots_remove_player(bout->bots, 0);
    play(bout, 3 * TICKS_PER_SECOND);
    assert_true(health_lost(bout, id) > 0);
}

BOUT_TEST(a_monster_on_a_bots_side_is_no_enemy, FIELD("A..................."), .weapon = "wand") {
    const rkt_id pet =
        set_down_new(bout, (rkt_kind_def){.layer = RKT_MONSTER, .health = 9999}, tile(8, 4));
    rkt_set_owner(bout->world, pet, wizard(bout, 0));
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
    rkt_set_side(bout->world, pet, RKT_MONSTERS);
    play_until(bout, CUE_DAMAGE, 3 * TICKS_PER_SECOND);
}

/* ---- Cover ---- */

static bool is_between(const struct bout *bout, rkt_id cover) {
    const rkt_box bullet = rkt_box_around(position(bout, 0), rkt_xy(1, 1));
    rkt_touch touch;
    return rkt_box_sweep(bullet, rkt_sub(position(bout, 1), position(bout, 0)),
                         rkt_bounds(bout->world, cover), &touch);
}

/* Player 0 can't be hurt, so the bot has the same enemy throughout. */
static rkt_id set_up_cover(struct bout *bout, rkt_hint hint, int bots_health) {
    set_health(bout, 1, bots_health);
    actor_of(bout->world, wizard(bout, 0))->look.health = 9999;
    return set_down_new(bout, (rkt_kind_def){.layer = RKT_PROP, .health = 9999, .hint = hint},
                        tile(10, 4));
}

static int ticks_hidden(struct bout *bout, rkt_id cover, int ticks) {
    int hidden = 0;
    for (int i = 0; i < ticks; i++) {
        play(bout, 1);
        hidden += is_between(bout, cover);
    }
    return hidden;
}

#define STANDOFF ROW ".............A......\n" ROW ROW "..0.................\n" ROW ROW ROW LAST_ROW

TEST(only_a_hurt_bot_hides_and_only_behind_cover) {
    for (int i = 0; i < 3; i++) {
        struct bout *bout = bout_open((struct bout_def){.map = STANDOFF, .weapon = "wand"});
        const rkt_id prop = set_up_cover(bout, i == 1 ? RKT_ATTACK : RKT_COVER, i == 2 ? 100 : 30);
        play(bout, 2 * TICKS_PER_SECOND);
        const int hidden = ticks_hidden(bout, prop, 100);
        assert_true(i == 0 ? hidden == 100 : hidden < 50);
        bout_close(bout);
    }
}

BOUT_TEST(a_bot_keeps_its_cover_between_them_as_its_enemy_moves, STANDOFF, .weapon = "wand") {
    const rkt_id cover = set_up_cover(bout, RKT_COVER, 30);
    play(bout, 2 * TICKS_PER_SECOND);
    const int wear = health_lost(bout, cover);
    hold(bout, 0, (struct command){.move = {0, 0.3F}}, 0);
    assert_in_range(ticks_hidden(bout, cover, 100), 95, 100);
    assert_true(position(bout, 0).y > tile(2, 6).y);
    assert_int_equal(health_lost(bout, cover), wear); /* it doesn't shoot its own shelter */
}

BOUT_TEST(a_bot_comes_out_of_cover_to_fight, STANDOFF, .weapon = "wand") {
    set_up_cover(bout, RKT_COVER, 30);
    play(bout, 3 * TICKS_PER_SECOND);
    const int before = health(bout, 0);
    play(bout, 4 * TICKS_PER_SECOND);
    assert_true(health(bout, 0) < before);
}

BOUT_TEST(a_potion_comes_before_cover, STANDOFF, .weapon = "wand") {
    set_up_cover(bout, RKT_COVER, 30);
    set_down(bout, "health", tile(19, 0));
    play_until(bout, CUE_HEAL, 2 * TICKS_PER_SECOND);
}

/* ---- Goals and shortcuts ---- */

BOUT_TEST(a_bot_goes_to_its_goal_and_fights_from_within_it,
          "A.......#...........\n"
          "........#...........\n" ROW ROW ROW ROW "...................0",
          .weapon = "wand") {
    const rkt_vec hill = tile(12, 2);
    actor_of(bout->world, wizard(bout, 0))->look.health = 9999;
    rkt_set_goal(bout->world, wizard(bout, 1), hill, 30);
    play(bout, 4 * TICKS_PER_SECOND);
    set_down(bout, "health", tile(0, 0));
    set_health(bout, 1, 10);
    const int before = health(bout, 0);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        play(bout, 1);
        assert_true(rkt_distance(position(bout, 1), hill) <= 30);
    }
    assert_true(health(bout, 0) < before - 100);

    rkt_set_goal(bout->world, wizard(bout, 1), hill, 0);
    play_until(bout, CUE_HEAL, 4 * TICKS_PER_SECOND);
}

BOUT_TEST(a_bot_keeps_to_a_small_goal_and_follows_it_when_it_moves, FIELD("A...................")) {
    for (int x = 19; x > 0; x -= 9) {
        const rkt_vec spot = rkt_add(tile(x, 2), rkt_xy(-7, 7));
        rkt_set_goal(bout->world, wizard(bout, 0), spot, 8);
        play(bout, 4 * TICKS_PER_SECOND);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            play(bout, 1);
            assert_true(rkt_distance(position(bout, 0), spot) <= 8);
        }
    }
}

BOUT_TEST(a_bot_shoots_its_way_through_to_its_goal,
          "......#....\n"
          "A.....C....\n"
          "......#....",
          .weapon = "wand") {
    rkt_set_goal(bout->world, wizard(bout, 0), tile(9, 1), 10);
    assert_true(visits(bout, 0, tile(9, 1), 15));
}

static void whisk_away(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_teleport(contact->world, contact->b, tile(8, 1));
}

BOUT_TEST(a_bot_takes_a_mods_shortcut_once_it_is_declared, "......#....\n"
                                                           "A.....#..+.\n"
                                                           "......#....") {
    const rkt_id door = set_down_new(bout, (rkt_kind_def){.layer = RKT_HAZARD}, tile(4, 1));
    rkt_on_touch(kind_called(bout, "novelty"), RKT_BEGIN, whisk_away, NULL);
    set_health(bout, 0, 10);
    play(bout, 2 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_HEAL], 0);
    rkt_add_shortcut(bout->world, door, tile(8, 1), false);
    play_until(bout, CUE_HEAL, 12 * TICKS_PER_SECOND); /* it had given up on that potion */
}

/* ---- Cards ---- */

static void note_choice(const rkt_choice *choice, void *letter) {
    *(char *)letter = choice->card[0];
}

BOUT_TEST(a_bot_takes_the_card_that_is_worth_most_unless_it_is_locked, "A...") {
    for (int best = 0; best < RKT_MAX_CARDS; best++) {
        rkt_offer_def offer = {
            .player = wizard(bout, 0),
            .cards = {{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}}};
        for (int i = 0; i < RKT_MAX_CARDS; i++) {
            offer.cards[i].worth = i == best ? -1 : -2;
        }
        offer.cards[(best + 1) % RKT_MAX_CARDS].worth = 100;
        offer.cards[(best + 1) % RKT_MAX_CARDS].is_locked = true;
        char chosen = 0;
        assert_true(rkt_offer(bout->world, &offer, note_choice, &chosen));
        play(bout, TICKS_PER_SECOND / 2);
        assert_int_equal(chosen, 0);
        play(bout, 5 * TICKS_PER_SECOND / 2);
        assert_int_equal(chosen, 'a' + best);
    }
}

/* ---- Charging ---- */

static const float DRAW_SECONDS = 0.75F;

/* It fires when it is let go, and only at a full draw. */
static void draw_bow(rkt_press *press, void *releases) {
    press->fires = press->phase == RKT_END && press->seconds >= DRAW_SECONDS;
    if (press->phase == RKT_END) {
        assert_true(press->seconds < DRAW_SECONDS + 0.1F);
        ++*(int *)releases;
    }
}

BOUT_TEST(a_bot_holds_a_weapon_that_charges_for_that_long_and_lets_go,
          FIELD("A.......0...........")) {
    const rkt_weapon_def bow = {.name = "bow", .speed = 600, .damage = 5, .charge = DRAW_SECONDS};
    int releases = 0;
    rkt_on_press(rkt_add_weapon(game_mod(bout->game), &bow), draw_bow, &releases);
    choose_weapon(bout, "bow");
    play(bout, 8 * TICKS_PER_SECOND);
    assert_in_range(releases, 5, 6);
    assert_int_equal(bout->cues[CUE_FIRE], releases);
    assert_true(health(bout, 0) <= 100 - 4 * 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_fetches_what_is_wanted_even_if_it_lies_on_the_hazard_layer),
        cmocka_unit_test(a_bot_fetches_healing_only_once_it_is_hurt),
        cmocka_unit_test(a_bot_stands_on_a_friends_rescue_and_not_on_a_foes),
        cmocka_unit_test(a_bot_does_not_set_off_a_danger_whose_blast_would_reach_it),
        cmocka_unit_test(a_bot_shoots_a_target_only_when_there_is_no_enemy),
        cmocka_unit_test(a_monster_on_a_bots_side_is_no_enemy),
        cmocka_unit_test(only_a_hurt_bot_hides_and_only_behind_cover),
        cmocka_unit_test(a_bot_keeps_its_cover_between_them_as_its_enemy_moves),
        cmocka_unit_test(a_bot_comes_out_of_cover_to_fight),
        cmocka_unit_test(a_potion_comes_before_cover),
        cmocka_unit_test(a_bot_goes_to_its_goal_and_fights_from_within_it),
        cmocka_unit_test(a_bot_keeps_to_a_small_goal_and_follows_it_when_it_moves),
        cmocka_unit_test(a_bot_shoots_its_way_through_to_its_goal),
        cmocka_unit_test(a_bot_takes_a_mods_shortcut_once_it_is_declared),
        cmocka_unit_test(a_bot_takes_the_card_that_is_worth_most_unless_it_is_locked),
        cmocka_unit_test(a_bot_holds_a_weapon_that_charges_for_that_long_and_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
