/* You hurt distant enemies more.
 * Exercise 2. It measures from the wizard, since sparks and blasts start beside their victims. */
#include <rocketmancer/mod.h>

static const float FAR_PIXELS = 150;
static const float BONUS_PER_LEVEL = 0.5F;

static void reward_distance(rkt_harm *harm, void *user) {
    (void)user;
    if (!rkt_alive(harm->world, harm->attacker)) {
        return; /* a shot can outlive its wizard, and then there is nowhere to measure from */
    }
    const rkt_vec here = rkt_position(harm->world, harm->attacker);
    if (rkt_distance(here, rkt_position(harm->world, harm->target)) > FAR_PIXELS) {
        harm->amount *= 1 + BONUS_PER_LEVEL * (float)rkt_level(harm->world, harm->source);
    }
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_rune_def def = {.name = "longshot", .description = "You hurt distant enemies more."};
    rkt_on_modify_damage(rkt_add_rune(mod, &def), reward_distance, NULL);
}
