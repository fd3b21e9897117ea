/* Corona spawns from the cast callback, and gives each of its shots a timer. They are the weapon's
 * own, so they split, shatter and explode as the rest do. */
#include "rune.h"

static const float TURN_AFTER_SECONDS = 0.15F;
static const float WORTH_SECONDS = 0.6F; /* of the weapon's fire, be it quick or slow */

static void turn_on_prey(rkt_world *world, rkt_id shot, void *user) {
    (void)user;
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = shot, .radius = 240});
    if (prey) {
        const float speed = rkt_length(rkt_velocity(world, shot));
        rkt_set_velocity(world, shot, rkt_polar(angle_between(world, shot, prey), speed));
    }
}

static void blaze(rkt_world *world, rkt_id wizard, void *user) {
    const int count = 3 + 5 * rkt_level(world, wizard);
    const float power = WORTH_SECONDS / rune_reload(world, wizard);
    for (int i = 0; i < count; i++) {
        const float angle = rkt_facing(world, wizard) + 2 * RKT_PI * (float)i / (float)count;
        const rkt_child_def shot = {.parent = wizard, .angle = angle, .power = power};
        rkt_after(world, rkt_spawn_child(world, &shot), TURN_AFTER_SECONDS, turn_on_prey, user);
    }
    rune_flash(world, wizard, "parry-sweep", FIRE_GLOW);
}

void add_corona(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "corona",
        .description = "Your spell fires your weapon all round you, and the shots turn on enemies.",
        .tags = "rare",
        .levels = {"A ring of 8", "A ring of 13", "A ring of 18"},
    };
    rkt_on_cast(rune_add(mod, def), blaze, NULL);
    rkt_add_sprite(mod, "parry-sweep");
}
