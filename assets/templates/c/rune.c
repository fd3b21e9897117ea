/* A rune that makes every weapon hurt the wounded more.
 * Run make while you play, and it reloads. */
#include <rocketmancer/mod.h>

static const float WOUNDED = 0.5F; /* of the most health */
static const float BONUS = 0.4F;   /* for each level */

static void hurt_more(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (rkt_health(world, harm->target) < WOUNDED * rkt_max_health(world, harm->target)) {
        harm->amount *= 1 + BONUS * (float)rkt_level(world, harm->source);
    }
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_rune_def def = {.name = "@NAME@", .description = "Your shots hurt the wounded more."};
    rkt_on_modify_damage(rkt_add_rune(mod, &def), hurt_more, NULL);
}
