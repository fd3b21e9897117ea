/* The contact layer gives exactly the events that brute force does, in the benchmark's scenes. */
#include "array.h"
#include "tallies.h"
#include "testing.h"

static void assert_same_tally(struct tally found, struct tally expected) {
    assert_int_equal(found.begins, expected.begins);
    assert_int_equal(found.ends, expected.ends);
    assert_int_equal(found.checksum, expected.checksum);
}

static const struct {
    const char *scene;
    struct tally tally;
} ANSWERS[STANDARD_SCENES] = {
    {"swarm", {31940, 31129, 0xf20f5ef7462be5d1U}},
    {"barrage", {2782, 2714, 0x6cb465647496ecc6U}},
    {"pileup", {401521, 390558, 0x2b90219c53517237U}},
    {"mixed", {39177, 36822, 0xd78087fb9f91f2eaU}},
    {"churn", {40434, 39623, 0x29ad557037f438bbU}},
};

TEST(the_five_scenes_of_a_thousand_bodies_have_their_known_answers) {
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        assert_same_tally(tally_of(&ROCKETMANCER_ENGINE, ANSWERS[i].scene, 1000, 1, 300),
                          ANSWERS[i].tally);
    }
}

/* The sizes lie on both sides of those at which a grid changes its number of cells. */
TEST(other_seeds_and_sizes_agree_with_all_pairs) {
    static const uint32_t SIZES[] = {1, 2, 9, 48, 49, 64, 65, 129, 257, 600};
    for (size_t each = 0; each < COUNT_OF(ANSWERS); each++) {
        const char *scene = ANSWERS[each].scene;
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            assert_same_tally(tally_of(&ROCKETMANCER_ENGINE, scene, SIZES[i], 7 + i, 60),
                              tally_of(&ALL_PAIRS_ENGINE, scene, SIZES[i], 7 + i, 60));
        }
    }
}

TEST(every_awkward_world_and_long_sweep_agrees_with_all_pairs) {
    for (size_t i = STANDARD_SCENES; i < SCENE_COUNT; i++) {
        const char *scene = SCENES[i].name;
        const struct tally expected = tally_of(&ALL_PAIRS_ENGINE, scene, 400, 3, 12);
        const struct tally found = tally_of(&ROCKETMANCER_ENGINE, scene, 400, 3, 12);
        if (expected.ends == 0 || found.checksum != expected.checksum) {
            print_error("in the scene %s\n", scene);
        }
        assert_true(expected.ends > 0);
        assert_same_tally(found, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_scenes_of_a_thousand_bodies_have_their_known_answers),
        cmocka_unit_test(other_seeds_and_sizes_agree_with_all_pairs),
        cmocka_unit_test(every_awkward_world_and_long_sweep_agrees_with_all_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
