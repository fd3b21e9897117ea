/* Frenzy counts in the kill callback, and spends the count in the traits callback. Traits start
 * afresh in every tick, so there is nothing to undo when it wears off. */
#include "rune.h"

static const float MOST_KILLS = 4;
static const float SECONDS = 5;

struct streak {
    float kills;
    float until;
};

static void count_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    if (is_listeners_kill(kill)) {
        struct streak *streak = rkt_state(kill->world, kill->listener);
        *streak = (struct streak){rkt_min(streak->kills + 1, MOST_KILLS),
                                  rune_clock(kill->world) + SECONDS};
    }
}

static void hasten(rkt_traits *traits, void *user) {
    (void)user;
    rkt_world *world = traits->world;
    struct streak *streak = rkt_state(world, traits->wizard);
    streak->kills = rune_clock(world) < streak->until ? streak->kills : 0;
    traits->fire_rate += streak->kills * (0.05F + 0.05F * rune_level_on(world, traits->wizard));
    traits->speed += streak->kills * 0.04F;
    if (streak->kills > 0 && rkt_tick(world) % (uint32_t)(24 / streak->kills) == 0) {
        rune_flash(world, traits->wizard, "rune-ember", 0);
    }
}

void add_frenzy(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "frenzy",
        .description = "Each kill makes you fire and run faster for 5 s, up to four kills.",
        .levels = {"Up to +40% fire rate", "Up to +60% fire rate", "Up to +80% fire rate"},
    };
    rkt_kind *frenzy = rune_add(mod, def);
    rkt_on_kill(frenzy, count_kill, NULL);
    rkt_on_traits(frenzy, hasten, NULL);
    rkt_add_sprite(mod, "rune-ember");
}
