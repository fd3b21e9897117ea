/* When a bot that is slow to think of its spell casts it. */
#include "bout.h"

static void count_cast(rkt_world *world, rkt_id id, void *casts) {
    (void)world;
    (void)id;
    ++*(int *)casts;
}

TEST(an_adept_casts_though_its_enemy_keeps_stepping_out_of_reach) {
    struct bout *bout = bout_open((struct bout_def){.map = ".OOOO.OOOO."});
    rkt_mod *mod = game_mod(bout->game);
    int casts = 0;
    const rkt_wizard_def conjurer = {
        .name = "conjurer", .spell_hint = RKT_SHIELD, .spell_reach = 100};
    rkt_on_cast(rkt_add_wizard(mod, &conjurer), count_cast, &casts);
    rkt_add_kind(mod, &(rkt_kind_def){.name = "statue",
                                      .layer = RKT_MONSTER,
                                      .size = 16,
                                      .health = 50000,
                                      .walks = true,
                                      .knockback_scale = RKT_ZERO,
                                      .sprite = "crate"});
    const int adept = bots_add(bout->bots, skill_named("adept"));
    play(bout, 4 * TICKS_PER_SECOND); /* until it has spawned */
    assert_true(rkt_alive(bout->world, wizard(bout, adept)));
    rkt_set_wizard_sort(bout->world, wizard(bout, adept), "conjurer");
    const rkt_id statue = set_down(bout, "statue", tile(10, 0));
    for (int second = 0; second < 8; second++) {
        rkt_teleport(bout->world, wizard(bout, adept), tile(0, 0));
        rkt_teleport(bout->world, statue, tile(second % 2 == 0 ? 5 : 10, 0));
        play(bout, TICKS_PER_SECOND);
        assert_true(second >= 3 || casts == 0);
    }
    assert_int_equal(casts, 1);
    bout_close(bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_adept_casts_though_its_enemy_keeps_stepping_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
