/* Echo sets timers from the fire callback. What they fire has every rune but this one. */
#include "rune.h"

static const float DELAY_SECONDS = 0.16F;
static const float ECHO_POWER = 0.5F;

static void fire_again(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    const char *const *weapon = rkt_state(world, wizard);
    rkt_fire(world, wizard, *weapon, ECHO_POWER);
}

static void remember(rkt_volley *volley, void *user) {
    (void)user;
    const char **weapon = rkt_state(volley->world, volley->wizard);
    *weapon = volley->weapon;
    for (int echo = 1; echo <= rkt_level(volley->world, volley->wizard); echo++) {
        rkt_after(volley->world, volley->wizard, DELAY_SECONDS * (float)echo, fire_again, NULL);
    }
}

void add_echo(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "echo",
        .description = "Every shot is followed by a weaker one, for free.",
        .tags = "rare",
        .levels = {"1 echo at 50%", "2 echoes at 50%", "3 echoes at 50%"},
    };
    rkt_on_fire(rune_add(mod, def), remember, NULL);
}
