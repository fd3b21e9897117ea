/* What holds for every monster that has a floor. test_monsters.c has each one's own rule. */
#include <string.h>

#include "bout.h"
#include "monsters/monster.h"

#define YARD        \
    "...........\n" \
    "...........\n" \
    "..0........\n" \
    "...........\n" \
    "..........."

enum {
    MOST_KINDS = 32,
    LEAST_WARNING_TICKS = 24
};

static const char *const FLOORS[] = {"crypt", "library", "forge"};

struct bestiary {
    const char *kinds[MOST_KINDS];
    int count;
};

static struct bestiary bestiary_of(rkt_world *world) {
    struct bestiary bestiary = {0};
    for (int i = 0; rkt_list(world, RKT_KINDS, i); i++) {
        const char *kind = rkt_list(world, RKT_KINDS, i);
        const rkt_wave_def *wave = rkt_definition(world, kind).wave;
        if (wave && !wave->is_boss) {
            bestiary.kinds[bestiary.count++] = kind;
        }
    }
    assert_in_range(bestiary.count, 15, MOST_KINDS);
    return bestiary;
}

/* So that one bout will do for many fights. */
static void clear_yard(struct bout *bout) {
    rkt_id all[256];
    const int count = rkt_find_all(bout->world, ~RKT_LAYER_BIT(RKT_WIZARD), all, 256);
    for (int i = 0; i < count; i++) {
        rkt_remove(bout->world, all[i]);
    }
    rkt_teleport(bout->world, wizard(bout, 0), tile(2, 2));
    rkt_set_velocity(bout->world, wizard(bout, 0), rkt_xy(0, 0));
    set_health(bout, 0, 100);
    play(bout, 1);
}

BOUT_TEST(each_floor_has_five_monsters_and_one_of_them_is_a_horde, YARD) {
    const struct bestiary all = bestiary_of(bout->world);
    for (size_t floor = 0; floor < COUNT_OF(FLOORS); floor++) {
        int monsters = 0;
        int hordes = 0;
        for (int i = 0; i < all.count; i++) {
            const bool is_here = rkt_has_tag(bout->world, all.kinds[i], FLOORS[floor]);
            monsters += is_here;
            hordes += is_here && rkt_has_tag(bout->world, all.kinds[i], "horde");
        }
        assert_int_equal(monsters, 5);
        assert_int_equal(hordes, 1);
    }
}

BOUT_TEST(every_monster_has_its_own_death_its_own_icon_and_a_line_for_the_book, YARD) {
    const struct bestiary all = bestiary_of(bout->world);
    for (int i = 0; i < all.count; i++) {
        const rkt_kind_def def = rkt_definition(bout->world, all.kinds[i]);
        assert_string_equal(def.death_animation, words("%s-death", def.name).text);
        assert_string_equal(def.death_sound, def.death_animation);
        assert_string_equal(def.icon, words("icon-%s", def.name).text);
        assert_in_range(strlen(def.description), 20, RKT_MAX_TEXT);
    }
}

BOUT_TEST(a_threat_is_read_from_its_tag_or_else_guessed_from_health, YARD) {
    assert_float_equal(monster_threat(bout->world, "golem"), 8, 0);
    assert_float_equal(monster_threat(bout->world, "crawler"), 0.25F, 0);
    assert_float_equal(monster_threat(bout->world, "rattler-skull"), 0.5F, 0);
}

BOUT_TEST(every_monster_strikes_a_pose_and_makes_a_sound_before_it_first_hurts, YARD) {
    const struct bestiary all = bestiary_of(bout->world);
    for (int i = 0; i < all.count; i++) {
        const rkt_id id = set_down(bout, all.kinds[i], tile(9, 2));
        const rkt_name usual = look_of(bout->world, id)->sprite;
        const int effects = bout->cues[CUE_EFFECT];
        int ticks_of_warning = 0;
        for (int ticks = 0; health(bout, 0) == 100; ticks++) {
            assert_true(ticks < 8 * TICKS_PER_SECOND);
            if (ticks_of_warning > 0 || look_of(bout->world, id)->sprite != usual) {
                ticks_of_warning++;
                assert_true(bout->cues[CUE_EFFECT] > effects);
            }
            play(bout, 1);
        }
        if (ticks_of_warning < LEAST_WARNING_TICKS) {
            fail_msg("the %s warns for %d ticks", all.kinds[i], ticks_of_warning);
        }
        clear_yard(bout);
    }
}

/* The monster has a single point of health, so that it is only asked whether the weapon can get
 * through, and the wizard is healed as it goes. */
static bool can_kill(struct bout *bout, const rkt_weapon *weapon, const char *kind) {
    const rkt_id id = set_down(bout, kind, tile(5, 2));
    weaken(bout, id);
    for (int ticks = 0; rkt_health(bout->world, id) > 0 && ticks < 8 * TICKS_PER_SECOND; ticks++) {
        if (ticks % 30 == 0) {
            const rkt_vec way = rkt_sub(rkt_position(bout->world, id), position(bout, 0));
            launch(bout, 0, weapon, position(bout, 0), rkt_angle(way));
        }
        set_health(bout, 0, 100);
        play(bout, 1);
    }
    const bool is_dead = rkt_health(bout->world, id) == 0;
    clear_yard(bout);
    return is_dead;
}

BOUT_TEST(every_weapon_can_kill_every_monster, YARD, .arsenal = true) {
    const struct bestiary all = bestiary_of(bout->world);
    make_untouchable(bout, 0);
    for (int held = 0; rkt_list(bout->world, RKT_WEAPONS, held); held++) {
        const char *weapon = rkt_list(bout->world, RKT_WEAPONS, held);
        for (int i = 0; i < all.count; i++) {
            if (!can_kill(bout, kind_called(bout, weapon), all.kinds[i])) {
                fail_msg("%s can't kill the %s", weapon, all.kinds[i]);
            }
        }
    }
}

static bool carries(struct bout *bout, const char *kind, const char *rune, int level) {
    const struct actor *actor = actor_of(bout->world, first_alive(bout, kind));
    assert_non_null(actor);
    return runes_level(&actor->origin.runes, kind_called(bout, rune)->number) == level;
}

BOUT_TEST(an_elite_and_its_shots_carry_a_rune_that_its_portal_does_not, YARD, .arsenal = true) {
    portal_summon(
        bout->world,
        &(rkt_child_def){.kind = "hexer", .position = tile(9, 2), .rune = "ignite", .level = 2});
    assert_true(carries(bout, "monster-portal", "ignite", 0));
    for (int ticks = 0; !first_alive(bout, "hex-bolt"); ticks++) {
        assert_true(ticks < 4 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    assert_true(carries(bout, "hexer", "ignite", 2));
    assert_true(carries(bout, "hex-bolt", "ignite", 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_floor_has_five_monsters_and_one_of_them_is_a_horde),
        cmocka_unit_test(every_monster_has_its_own_death_its_own_icon_and_a_line_for_the_book),
        cmocka_unit_test(a_threat_is_read_from_its_tag_or_else_guessed_from_health),
        cmocka_unit_test(every_monster_strikes_a_pose_and_makes_a_sound_before_it_first_hurts),
        cmocka_unit_test(every_weapon_can_kill_every_monster),
        cmocka_unit_test(an_elite_and_its_shots_carry_a_rune_that_its_portal_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
