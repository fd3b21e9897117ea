/* The gong shows rkt_after as a cooldown. When a wizard strikes it, it throws the monsters back,
 * into whatever is behind them, and shakes their shots out of the air. */
#include "stock.h"

enum {
    MOST_SHAKEN = 256
};

static const float RADIUS = 104;
static const float THROW_SPEED = 480;
static const float RINGING_SECONDS = 5;
static const uint32_t GLOW = 0x806020;

static void shake(rkt_world *world, rkt_vec centre, rkt_id striker) {
    const rkt_query nearby = {.from = striker,
                              .position = centre,
                              .radius = RADIUS,
                              .layers = RKT_LAYER_BIT(RKT_MONSTER) | RKT_LAYER_BIT(RKT_SHOT)};
    rkt_id shaken[MOST_SHAKEN];
    const int count = rkt_find(world, &nearby, shaken, MOST_SHAKEN);
    for (int i = 0; i < count; i++) {
        const rkt_vec outward = rkt_unit(rkt_sub(rkt_position(world, shaken[i]), centre));
        if (rkt_layer_of(world, shaken[i]) == RKT_SHOT) {
            rkt_kill(world, shaken[i], rkt_intern(world, "expired"), striker);
        } else {
            /* Whoever hurt it last gets the credit for where it lands. */
            rkt_damage(world,
                       &(rkt_damage_def){.source = striker, .target = shaken[i], .amount = 5});
            rkt_push(world, shaken[i], rkt_scale(outward, THROW_SPEED));
        }
    }
}

static void fall_silent(rkt_world *world, rkt_id gong, void *user) {
    (void)user;
    *(bool *)rkt_state(world, gong) = false;
    rkt_set_sprite(world, gong, NULL);
    rkt_set_glow(world, gong, GLOW);
}

static void ring(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    bool *is_ringing = rkt_state(world, harm->target);
    harm->amount = 0;
    if (*is_ringing || !rkt_alive(world, harm->attacker)) {
        return;
    }
    *is_ringing = true;
    const rkt_vec centre = rkt_position(world, harm->target);
    shake(world, centre, harm->attacker);
    rkt_effect(world,
               &(rkt_effect_def){.position = centre, .sprite = "gong-wave", .sound = "clang"});
    rkt_set_sprite(world, harm->target, "gong-ringing");
    rkt_set_glow(world, harm->target, 0);
    rkt_after(world, harm->target, RINGING_SECONDS, fall_silent, NULL);
}

static void place(rkt_object *object, void *user) {
    (void)user;
    stock_spawn(object, "gong");
}

void add_gong(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "gong",
        .layer = RKT_PROP,
        .size = 16,
        .health = 1,
        .hint = RKT_COVER,
        .pose = RKT_STANDING,
        .sprite = "gong",
        .glow = GLOW,
    };
    rkt_on_modify_damage(rkt_add_kind(mod, &def), ring, NULL);
    rkt_add_sprite(mod, "gong-ringing");
    rkt_add_sprite(mod, "gong-wave");
    rkt_add_sound(mod, "clang");
    rkt_on_object(mod, "gong", place, NULL);
}
