/* Every rune on every weapon, though no code knows of any pair. */
#include <string.h>

#include "bout.h"
#include "content.h"
#include "random.h"

enum {
    WEAPONS = 12,
    RUNES = 8
};

static const char PIT[] = "S.....#.....S\n"
                          "..B......C...\n"
                          "......+......\n"
                          ".#....D....#.\n"
                          ".............\n"
                          "...C.....B...\n"
                          "S.....#.....S";

/* A wall to the west and the north, and dummies near and far, in line and off it. */
static const char GALLERY[] = "..............\n"
                              "..0..D.D.D....\n"
                              "..............\n"
                              "..............\n"
                              "......D.......\n"
                              "....D.........";

/* The pairs in which the rune has nothing to do. */
static const char *const IDLE_PAIRS[][2] = {
    {"lightning", "bounce"}, /* it never flies */
    {"lightning", "seek"},
    {"mine", "pierce"}, /* it harms only by its blast */
};

static const char *weapon_name(int weapon) {
    return BUILTINS[weapon].name;
}

static const char *rune_name(int rune) {
    return BUILTINS[WEAPONS + rune].name;
}

BOUT_TEST(there_are_twelve_weapons_and_eight_runes_and_each_is_described, "0", .arsenal = true) {
    struct item item;
    for (int i = 0; i < WEAPONS + RUNES; i++) {
        assert_true(i < WEAPONS ? game_item(bout->game, ITEM_WEAPON, i, &item)
                                : game_item(bout->game, ITEM_RUNE, i - WEAPONS, &item));
        assert_string_equal(item.name, BUILTINS[i].name);
        assert_string_not_equal(item.description, "");
    }
    assert_false(game_item(bout->game, ITEM_WEAPON, WEAPONS, &item));
    assert_false(game_item(bout->game, ITEM_RUNE, RUNES, &item));
}

/* The referee does the checking. Gives the number of times that anything was hurt. */
static int fight_and_close(struct bout *bout, int seconds) {
    play(bout, seconds * TICKS_PER_SECOND);
    assert_string_equal(bout->last_notice.text, "");
    assert_int_equal(rkt_world_stats(bout->world).refusals, 0);
    const int hurts = bout->cues[CUE_DAMAGE];
    bout_close(bout);
    return hurts;
}

static struct bout *open_fight(int weapon, int seed) {
    return bout_open((struct bout_def){
        .map = PIT, .bots = 4, .weapon = weapon_name(weapon), .rules.seed = (uint64_t)seed});
}

TEST(bots_keep_the_rules_of_contacts_and_deaths_with_every_pair) {
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        int hurts = 0;
        for (int rune = 0; rune < RUNES; rune++) {
            struct bout *bout = open_fight(weapon, weapon * RUNES + rune);
            give_rune(bout, rune_name(rune), 1 + (weapon + rune) % RKT_MAX_LEVEL);
            hurts += fight_and_close(bout, 8);
        }
        assert_true(hurts >= RUNES);
    }
}

TEST(every_weapon_keeps_the_rules_and_its_budgets_with_all_runes_at_their_highest) {
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        struct bout *bout = open_fight(weapon, weapon);
        for (int rune = 0; rune < RUNES; rune++) {
            give_rune(bout, rune_name(rune), RKT_MAX_LEVEL);
        }
        assert_true(fight_and_close(bout, 8) > 0);
    }
}

/* A digest of all that happens as a wounded wizard fires in several directions. */
static uint64_t digest_of_gallery(const char *weapon, const char *rune) {
    static const float AIMS[] = {EAST, 0.3F, SOUTH, WEST, -0.4F, EAST};
    struct bout *bout = bout_open((struct bout_def){.map = GALLERY, .weapon = weapon});
    give_rune(bout, rune ? rune : "echo", rune ? RKT_MAX_LEVEL : 0);
    set_health(bout, 0, 90);
    uint64_t digest = 0;
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        if (i == COUNT_OF(AIMS) - 1) {
            weaken(bout, dummy(bout, 0));
        }
        fire(bout, 0, AIMS[i]);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            play(bout, 1);
            digest = random_mix(digest + game_hash(bout->game));
        }
    }
    bout_close(bout);
    return digest;
}

static bool is_listed_as_idle(const char *weapon, const char *rune) {
    for (size_t i = 0; i < COUNT_OF(IDLE_PAIRS); i++) {
        if (strcmp(IDLE_PAIRS[i][0], weapon) == 0 && strcmp(IDLE_PAIRS[i][1], rune) == 0) {
            return true;
        }
    }
    return false;
}

TEST(every_rune_changes_every_weapon_except_in_the_listed_pairs) {
    int surprises = 0;
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        const uint64_t plain = digest_of_gallery(weapon_name(weapon), NULL);
        for (int rune = 0; rune < RUNES; rune++) {
            const bool idle = digest_of_gallery(weapon_name(weapon), rune_name(rune)) == plain;
            if (idle != is_listed_as_idle(weapon_name(weapon), rune_name(rune))) {
                print_error("%s does %s for %s\n", rune_name(rune), idle ? "nothing" : "something",
                            weapon_name(weapon));
                surprises++;
            }
        }
    }
    assert_int_equal(surprises, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_twelve_weapons_and_eight_runes_and_each_is_described),
        cmocka_unit_test(bots_keep_the_rules_of_contacts_and_deaths_with_every_pair),
        cmocka_unit_test(
            every_weapon_keeps_the_rules_and_its_budgets_with_all_runes_at_their_highest),
        cmocka_unit_test(every_rune_changes_every_weapon_except_in_the_listed_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
