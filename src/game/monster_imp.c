/* The imp: small, quick and never alone. It crouches and then lunges, and a blast takes a pack. */
#include "game_state.h"
#include "monsters.h"

static const float LUNGE_FROM_PIXELS = 44;
static const float CROUCH_SECONDS = 0.4F;
static const float LUNGE_SECONDS = 0.25F;
static const float LUNGE_SPEED = 230;
static const float REST_SECONDS = 1.1F;
static const float BITE_DAMAGE = 7;
static const float BITE_KNOCKBACK = 60;

static void land(rkt_world *world, rkt_id imp, void *user) {
    (void)user;
    monster_rest(world, imp, REST_SECONDS);
}

static void lunge(rkt_world *world, rkt_id imp, void *user) {
    (void)user;
    monster_rush(world, LUNGE_SPEED,
                 (rkt_melee_def){.source = imp,
                                 .seconds = LUNGE_SECONDS,
                                 .damage = BITE_DAMAGE,
                                 .knockback = BITE_KNOCKBACK});
    rkt_after(world, imp, LUNGE_SECONDS, land, NULL);
}

static void chase(rkt_world *world, rkt_id imp, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, imp, &prey)) {
        return;
    }
    if (prey.distance < LUNGE_FROM_PIXELS && monster_is_ready(world, imp) &&
        monster_can_rush(world, imp, &prey)) {
        monster_wind_up(world, imp, prey.angle, CROUCH_SECONDS, lunge);
    } else {
        monster_approach(world, imp, &prey);
    }
}

static void install(struct game *game, rkt_kind *imp) {
    rkt_on_tick(imp, chase, NULL);
    LABEL_CALLBACK(&game->scene, chase);
}

const struct breed IMP = {
    .name = "imp",
    .size = 8,
    .health = 20,
    .speed = 72,
    .lightness = 1,
    .stances = {[STANCE_WALKING] = {"imp", NULL},
                [STANCE_WINDING_UP] = {"imp-crouch", "imp-lunge"},
                [STANCE_ATTACKING] = {"imp-lunge", NULL}},
    .icon = "icon-imp",
    .death = "imp-death",
    .install = install,
};
