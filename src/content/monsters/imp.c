/* The imp shows on_tick and timers, which are all that a monster needs. It is small, quick and
 * never alone. It crouches and then lunges, and a blast takes a pack. */
#include "monster.h"

static const float LUNGE_FROM_PIXELS = 44;
static const float CROUCH_SECONDS = 0.4F;
static const float LUNGE_SECONDS = 0.25F;
static const float LUNGE_SPEED = 230;
static const float REST_SECONDS = 1.1F;

static void land(rkt_world *world, rkt_id imp, void *user) {
    (void)user;
    monster_rest(world, imp, REST_SECONDS);
}

static void lunge(rkt_world *world, rkt_id imp, void *user) {
    struct monster *monster = monster_of(world, imp);
    monster_take_stance(world, imp, STANCE_ATTACKING, "imp-lunge");
    rkt_walk(world, imp, rkt_polar(monster->aim, LUNGE_SPEED));
    monster->melee = rkt_melee(
        world,
        &(rkt_melee_def){.source = imp, .seconds = LUNGE_SECONDS, .damage = 7, .knockback = 60});
    rkt_after(world, imp, LUNGE_SECONDS, land, user);
}

static void chase(rkt_world *world, rkt_id imp, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, imp, &prey)) {
        return;
    }
    if (prey.distance < LUNGE_FROM_PIXELS && monster_is_ready(world, imp) &&
        rkt_can_walk_to(world, imp, prey.position)) {
        monster_wind_up(world, imp, "imp-crouch", prey.angle, CROUCH_SECONDS, lunge);
        sound_at(world, imp, "imp-lunge");
    } else {
        monster_approach(world, imp, 1);
    }
}

void add_imp(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "imp",
        .description = "Small, quick and never alone. It crouches, and then lunges.",
        .size = 8,
        .health = 20,
        .speed = 72,
        .wave = &(rkt_wave_def){.first = 1, .count = 9, .growth = 4, .pack = 3},
        .sprite = "imp",
        .icon = "icon-imp",
        .death_animation = "imp-death",
        .tags = "crypt threat:1",
    };
    rkt_on_tick(monster_add(mod, def), chase, NULL);
    rkt_add_sprite(mod, "imp-crouch");
    rkt_add_sprite(mod, "imp-lunge");
    rkt_add_sound(mod, "imp-lunge");
}
