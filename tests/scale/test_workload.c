/* The contact layer gives exactly the events that brute force does, in the benchmark's scenes. */
#include "array.h"
#include "tallies.h"
#include "testing.h"

static void assert_same_tally(struct tally found, struct tally expected) {
    assert_int_equal(found.begins, expected.begins);
    assert_int_equal(found.ends, expected.ends);
    assert_int_equal(found.checksum, expected.checksum);
}

TEST(every_scene_of_a_thousand_bodies_has_its_known_answer) {
    static const struct tally ANSWERS[SCENE_COUNT] = {
        [SCENE_SWARM] = {31940, 31129, 0xf20f5ef7462be5d1U},
        [SCENE_BARRAGE] = {2782, 2714, 0x6cb465647496ecc6U},
        [SCENE_PILEUP] = {401521, 390558, 0x2b90219c53517237U},
        [SCENE_MIXED] = {39177, 36822, 0xd78087fb9f91f2eaU},
        [SCENE_CHURN] = {40434, 39623, 0x29ad557037f438bbU},
    };
    for (enum workload_scene scene = 0; scene < SCENE_COUNT; scene++) {
        assert_same_tally(tally_of(&ROCKETMANCER_ENGINE, scene, 1000, 1, 300), ANSWERS[scene]);
    }
}

/* The sizes lie on both sides of those at which a grid changes its number of cells. */
TEST(other_seeds_and_sizes_agree_with_all_pairs) {
    static const uint32_t SIZES[] = {1, 2, 9, 48, 49, 64, 65, 129, 257, 600};
    for (enum workload_scene scene = 0; scene < SCENE_COUNT; scene++) {
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            assert_same_tally(tally_of(&ROCKETMANCER_ENGINE, scene, SIZES[i], 7 + i, 60),
                              tally_of(&ALL_PAIRS_ENGINE, scene, SIZES[i], 7 + i, 60));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_of_a_thousand_bodies_has_its_known_answer),
        cmocka_unit_test(other_seeds_and_sizes_agree_with_all_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
