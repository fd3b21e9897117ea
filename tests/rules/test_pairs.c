/* Runes on weapons, though no code knows of any pair. There are hundreds of pairs, so this tries
 * each rune with a few weapons, and the soak tries the rest. */
#include <string.h>

#include "bout.h"
#include "content.h"
#include "random.h"

enum {
    WEAPONS = 12,
    RUNES = 36,
    MOST_CARRIED = 32,
    RUNES_IN_A_FIGHT = 3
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

/* Those that wait for a dash, a spell or a wound, and so care nothing for the weapon. */
static const char OF_THE_BODY[] = "flurry parry mirage starfall corona mania thorns aegis rebirth";

static const char *weapon_name(int weapon) {
    return BUILTINS[weapon % WEAPONS].name;
}

static const char *rune_name(int rune) {
    return BUILTINS[WEAPONS + rune % RUNES].name;
}

BOUT_TEST(every_rune_has_a_description_art_a_moment_and_numbers_for_each_level, "0",
          .arsenal = true) {
    int rare = 0;
    int cursed = 0;
    for (int i = 0; i < RUNES; i++) {
        const rkt_kind *rune = kind_called(bout, rune_name(i));
        assert_string_equal(rkt_list(bout->world, RKT_RUNES, i), rune_name(i));
        assert_string_not_equal(rune->def.description, "");
        assert_string_not_equal(rune->art, rune->def.icon);
        assert_int_not_equal(rune->first_hook, HOOK_COUNT);
        assert_string_not_equal(rune->levels[0], rune->levels[1]);
        assert_string_not_equal(rune->levels[1], rune->levels[2]);
        rare += rkt_has_tag(bout->world, rune_name(i), "rare");
        cursed += rkt_has_tag(bout->world, rune_name(i), "cursed");
    }
    assert_null(rkt_list(bout->world, RKT_RUNES, RUNES));
    assert_int_equal(rare, 10);
    assert_int_equal(cursed, 6);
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

static struct bout *open_fight(int weapon, int bots, int seed) {
    return bout_open((struct bout_def){.map = PIT,
                                       .bots = bots,
                                       .weapon = weapon_name(weapon),
                                       .deals_wizards = true,
                                       .rules.seed = (uint64_t)seed});
}

/* Each rune meets four weapons, in different company each time. */
TEST(bots_keep_the_rules_of_contacts_and_deaths_with_a_sample_of_pairs) {
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        int hurts = 0;
        for (int round = 0; round < 4; round++) {
            struct bout *bout = open_fight(weapon, 4, weapon * RUNES + round);
            for (int i = 0; i < RUNES_IN_A_FIGHT; i++) {
                give_rune(bout, rune_name(i * WEAPONS + (weapon + round * (2 * i + 1)) % WEAPONS),
                          1 + (weapon + round + i) % RKT_MAX_LEVEL);
            }
            hurts += fight_and_close(bout, 4);
        }
        assert_true(hurts >= 4);
    }
}

TEST(every_weapon_keeps_the_rules_and_its_budgets_with_a_full_book_at_its_highest) {
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        struct bout *bout = open_fight(weapon, 2, weapon);
        for (int rune = 0; rune < MOST_CARRIED; rune++) {
            give_rune(bout, rune_name(3 * weapon + rune), RKT_MAX_LEVEL);
        }
        assert_true(fight_and_close(bout, 3) > 0);
    }
}

/* A digest of all that happens as a wounded wizard fires in several directions, and kills. */
static uint64_t digest_of_gallery(const char *weapon, const char *rune) {
    static const float AIMS[] = {EAST, 0.3F, SOUTH, WEST, -0.4F, EAST};
    struct bout *bout = bout_open((struct bout_def){.map = GALLERY, .weapon = weapon});
    give_rune(bout, rune ? rune : "echo", rune ? RKT_MAX_LEVEL : 0);
    set_health(bout, 0, 90);
    uint64_t digest = 0;
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        if (i == COUNT_OF(AIMS) - 1) {
            weaken(bout, dummy(bout, 0));
            actor_of(bout->world, dummy(bout, 1))->look.health = 1000;
        }
        fire(bout, 0, AIMS[i]);
        for (int tick = 0; tick < 80; tick++) {
            play(bout, 1);
            digest += rkt_has_status(bout->world, dummy(bout, 0), "chilled");
            digest =
                random_mix(digest + game_hash(bout->game) +
                           (uint64_t)(bout->cues[CUE_EFFECT] + bout->last_cue[CUE_DAMAGE].amount));
        }
    }
    bout_close(bout);
    return digest;
}

/* Lightning never flies, so it is the likeliest to be left out. Each rune meets it and one more. */
TEST(every_rune_on_shots_changes_lightning_and_one_other_weapon) {
    uint64_t plain[WEAPONS];
    int lightning = 0;
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        plain[weapon] = digest_of_gallery(weapon_name(weapon), NULL);
        lightning = strcmp(weapon_name(weapon), "lightning") == 0 ? weapon : lightning;
    }
    int idle = 0;
    for (int pair = 0; pair < 2 * RUNES; pair++) {
        const int weapon = pair < RUNES ? lightning : pair % WEAPONS;
        if (!strstr(OF_THE_BODY, rune_name(pair)) &&
            digest_of_gallery(weapon_name(weapon), rune_name(pair)) == plain[weapon]) {
            print_error("%s does nothing for %s\n", rune_name(pair), weapon_name(weapon));
            idle++;
        }
    }
    assert_int_equal(idle, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rune_has_a_description_art_a_moment_and_numbers_for_each_level),
        cmocka_unit_test(bots_keep_the_rules_of_contacts_and_deaths_with_a_sample_of_pairs),
        cmocka_unit_test(
            every_weapon_keeps_the_rules_and_its_budgets_with_a_full_book_at_its_highest),
        cmocka_unit_test(every_rune_on_shots_changes_lightning_and_one_other_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
