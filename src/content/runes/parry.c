/* Parry starts a clock in the dash callback, and reads it in the hurt callback. */
#include "rune.h"

enum {
    MOST_TURNED = 64
};

static const float RADIUS = 60;

static void turn_shots_back(rkt_world *world, rkt_id wizard) {
    const rkt_query near = {.from = wizard, .radius = RADIUS, .layers = RKT_LAYER_BIT(RKT_SHOT)};
    rkt_id shots[MOST_TURNED];
    const int count = rkt_find(world, &near, shots, MOST_TURNED);
    for (int i = 0; i < count; i++) {
        if (is_flying_shot(world, shots[i])) {
            rkt_set_owner(world, shots[i], wizard);
            rkt_set_velocity(world, shots[i], rkt_scale(rkt_velocity(world, shots[i]), -1.5F));
            rune_flash(world, shots[i], "rune-glint", 0);
        }
    }
}

static void raise_guard(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    float *safe_until = rkt_state(world, wizard);
    *safe_until = rune_clock(world) + 0.25F + 0.15F * rune_level_on(world, wizard);
    turn_shots_back(world, wizard);
    rune_flash(world, wizard, "parry-sweep", GOLD_GLOW);
}

static void turn_aside(rkt_harm *harm, void *user) {
    (void)user;
    const float *safe_until = rkt_state(harm->world, harm->target);
    if (rune_clock(harm->world) < *safe_until) {
        harm->amount = 0;
        if (rune_is_ready(harm->world, harm->target, 0.2F)) {
            rune_flash(harm->world, harm->target, "rune-glint", GOLD_GLOW);
            sound_at(harm->world, harm->target, "reflect");
        }
    }
}

void add_parry(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "parry",
        .description = "Your dash turns nearby shots back, and for a moment nothing can hurt you.",
        .levels = {"Safe for 0.4 s", "Safe for 0.55 s", "Safe for 0.7 s"},
    };
    rkt_kind *parry = rune_add(mod, def);
    rkt_on_dash(parry, raise_guard, NULL);
    rkt_on_hurt(parry, turn_aside, NULL);
    rkt_add_sprite(mod, "parry-sweep");
    rkt_add_sprite(mod, "rune-glint");
    rkt_add_sound(mod, "reflect");
}
