/* Glass changes a volley's power in the fire callback, and the hurt callback takes it away. */
#include "rune.h"

static const float CRACKED_SECONDS = 4;
static const float CRACKED_POWER = 0.5F;
static const float EXTRA_HURT = 1.5F;
static const float LEAST_BLOW = 4; /* a lick of flame doesn't crack it */

/* The state holds when it will be whole again. */
static void focus(rkt_volley *volley, void *user) {
    (void)user;
    rkt_world *world = volley->world;
    const bool is_whole = rune_clock(world) >= *(const float *)rkt_state(world, volley->wizard);
    volley->power *= is_whole ? 1.4F + 0.6F * rune_level_on(world, volley->wizard) : CRACKED_POWER;
    if (is_whole && rune_is_ready(world, volley->wizard, 0.4F)) {
        const rkt_vec muzzle =
            rkt_add(rkt_position(world, volley->wizard), rkt_polar(volley->angle, 14));
        rkt_effect(world, &(rkt_effect_def){.position = muzzle, .sprite = "rune-glint"});
    }
}

static void crack(rkt_harm *harm, void *user) {
    (void)user;
    if (harm->amount >= LEAST_BLOW) {
        harm->amount *= EXTRA_HURT;
        *(float *)rkt_state(harm->world, harm->target) = rune_clock(harm->world) + CRACKED_SECONDS;
        rune_flash(harm->world, harm->target, "shatter-burst", BLOOD_GLOW);
        sound_at(harm->world, harm->target, "ice-shatter");
    }
}

void add_glass(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "glass",
        .description = "Mighty shots. But blows hurt 50% more, and halve your shots for 4 s.",
        .tags = "cursed",
        .levels = {"2 times the damage", "2.6 times the damage", "3.2 times the damage"},
    };
    rkt_kind *glass = rune_add(mod, def);
    rkt_on_fire(glass, focus, NULL);
    rkt_on_hurt(glass, crack, NULL);
    rkt_add_sprite(mod, "rune-glint");
    rkt_add_sprite(mod, "shatter-burst");
    rkt_add_sound(mod, "ice-shatter");
}
