/* Frenzy counts in the kill callback, and spends the count in the traits callback. Traits start
 * afresh in every tick, so there is nothing to undo when it wears off. */
#include "rune.h"

static const float MOST_KILLS = 4;
static const float DAMAGE_PER_KILL = 100; /* so that a lone boss stokes it too */
static const float SECONDS = 5;
static const float BOIL_EVERY_SECONDS = 1;
static const float BOIL_RADIUS = 56;
static const float BOIL_DAMAGE_PER_LEVEL = 15;

struct streak {
    float kills;
    float until;
};

static void stoke(rkt_world *world, rkt_id wizard, float kills) {
    struct streak *streak = rkt_state(world, wizard);
    *streak =
        (struct streak){rkt_min(streak->kills + kills, MOST_KILLS), rune_clock(world) + SECONDS};
}

static void count_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    if (is_listeners_kill(kill)) {
        stoke(kill->world, kill->listener, 1);
    }
}

static void count_damage(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_alive(harm->world, harm->attacker) && harm->source != harm->attacker &&
        rkt_is_enemy(harm->world, harm->attacker, harm->target)) {
        stoke(harm->world, harm->attacker, harm->amount / DAMAGE_PER_KILL);
    }
}

static void boil_over(rkt_world *world, rkt_id wizard) {
    if (rkt_nearest(world, &(rkt_query){.from = wizard, .radius = BOIL_RADIUS}) &&
        rune_is_ready(world, wizard, BOIL_EVERY_SECONDS)) {
        rune_burst(world,
                   &(struct burst){.source = wizard,
                                   .radius = BOIL_RADIUS,
                                   .damage = BOIL_DAMAGE_PER_LEVEL * rune_level_on(world, wizard),
                                   .shove = 260,
                                   .cause = "fire"});
        rune_flash(world, wizard, "wildfire-ring", FIRE_GLOW);
    }
}

static void hasten(rkt_traits *traits, void *user) {
    (void)user;
    rkt_world *world = traits->world;
    struct streak *streak = rkt_state(world, traits->wizard);
    streak->kills = rune_clock(world) < streak->until ? streak->kills : 0;
    const float kills = floorf(streak->kills);
    const float haste = kills * (0.05F + 0.05F * rune_level_on(world, traits->wizard));
    traits->fire_rate += haste;
    traits->spell += haste;
    traits->speed += kills * 0.04F;
    if (kills > 0 && rkt_tick(world) % (uint32_t)(24 / kills) == 0) {
        rune_flash(world, traits->wizard, "rune-ember", 0);
    }
    if (kills == MOST_KILLS) {
        boil_over(world, traits->wizard);
    }
}

void add_frenzy(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "frenzy",
        .description =
            "Kills speed your shots and spell. At four, you blast back all who come near.",
        .levels = {"+40% rate, 15 damage", "+60% rate, 30 damage", "+80% rate, 45 damage"},
    };
    rkt_kind *frenzy = rune_add(mod, def);
    rkt_on_kill(frenzy, count_kill, NULL);
    rkt_on_damaged(frenzy, count_damage, NULL);
    rkt_on_traits(frenzy, hasten, NULL);
    rkt_add_sprite(mod, "rune-ember");
    rkt_add_sprite(mod, "wildfire-ring");
}
