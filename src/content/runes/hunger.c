/* Hunger feeds in the kill callback, and gnaws in the traits callback, which is the wizard's tick.
 */
#include "rune.h"

static const float MEALS_A_SECOND = 2;
static const float FULL_SECONDS = 3;
static const float GNAW_DAMAGE = 2; /* each second */
static const float LEAST_HEALTH = 20;

/* The state holds when the wizard last ate, or last had nothing to hunt. */
static void feed(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    if (!is_listeners_kill(kill)) {
        return;
    }
    *(float *)rkt_state(world, kill->listener) = rkt_age(world, kill->listener);
    if (rune_keeps_pace(world, kill->listener, MEALS_A_SECOND)) {
        const float meal = rune_level_on(world, kill->listener) * (kill->victim ? 20.0F : 1.0F);
        rkt_heal(world, kill->listener, 1 + meal);
        rkt_effect(world, &(rkt_effect_def){.position = kill->position,
                                            .to = rkt_position(world, kill->listener),
                                            .sprite = "beam-blood"});
    }
}

static void gnaw(rkt_traits *traits, void *user) {
    (void)user;
    rkt_world *world = traits->world;
    if (!rune_is_ready(world, traits->wizard, 1)) {
        return;
    }
    float *fed_at = rkt_state(world, traits->wizard);
    if (!rkt_nearest(world, &(rkt_query){.from = traits->wizard, .through_walls = true})) {
        *fed_at = rkt_age(world, traits->wizard);
    } else if (rkt_age(world, traits->wizard) > *fed_at + FULL_SECONDS &&
               rkt_health(world, traits->wizard) > LEAST_HEALTH) {
        rkt_damage(world, &(rkt_damage_def){.target = traits->wizard, .amount = GNAW_DAMAGE});
    }
}

void add_hunger(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "hunger",
        .description = "Kills heal you. But after 3 s of a fight without one, you lose 2 a second.",
        .tags = "cursed",
        .levels = {"Heals 2 a kill", "Heals 3 a kill", "Heals 4 a kill"},
    };
    rkt_kind *hunger = rune_add(mod, def);
    rkt_on_kill(hunger, feed, NULL);
    rkt_on_traits(hunger, gnaw, NULL);
    rkt_add_sprite(mod, "beam-blood");
}
