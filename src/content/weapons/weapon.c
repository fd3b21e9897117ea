#include "weapon.h"

enum {
    MOST_NEAR_A_LINE = 256
};

static const float LARGEST_BODY = 48; /* from its middle to its edge */

void weapon_steer(rkt_world *world, rkt_id shot, rkt_id prey, float most) {
    if (rkt_alive(world, prey)) {
        const rkt_vec toward = rkt_sub(rkt_position(world, prey), rkt_position(world, shot));
        rkt_set_velocity(world, shot, rkt_steer(rkt_velocity(world, shot), toward, most));
    }
}

/* The query finds all that is in a circle round the line, and a sweep sorts out what is on it. */
void weapon_strike_along(rkt_world *world, rkt_strike_def strike, rkt_vec to, float reach) {
    const rkt_vec from = rkt_position(world, strike.source);
    const rkt_query circle = {.from = strike.source,
                              .position = rkt_lerp(from, to, 0.5F),
                              .radius = rkt_distance(from, to) / 2 + reach + LARGEST_BODY};
    const rkt_box tip = rkt_box_around(from, rkt_xy(reach, reach));
    rkt_id near[MOST_NEAR_A_LINE];
    const int count = rkt_find(world, &circle, near, MOST_NEAR_A_LINE);
    for (int i = 0; i < count; i++) {
        rkt_touch touch;
        if (rkt_box_sweep(tip, rkt_sub(to, from), rkt_bounds(world, near[i]), &touch)) {
            strike.target = near[i];
            rkt_strike(world, &strike);
        }
    }
}

void weapon_pull(rkt_world *world, rkt_id shot, rkt_id enemy, float speed) {
    if (rkt_layer_of(world, enemy) == RKT_WIZARD ||
        rkt_definition(world, rkt_kind_name(world, enemy)).walks) {
        const rkt_vec inward = rkt_sub(rkt_position(world, shot), rkt_position(world, enemy));
        rkt_push(world, enemy, rkt_scale(rkt_unit(inward), speed));
    }
}

void weapon_spare_own_wizard(rkt_harm *harm, void *user) {
    (void)user;
    if (harm->target == harm->attacker) {
        harm->amount = 0;
    }
}

void weapon_halve_against_wizards(rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_layer_of(harm->world, harm->target) == RKT_WIZARD) {
        harm->amount /= 2;
    }
}

void weapon_scale_against_monsters(rkt_harm *harm, void *factor) {
    if (rkt_layer_of(harm->world, harm->target) == RKT_MONSTER) {
        harm->amount *= *(const float *)factor;
    }
}

void weapon_pass_through_the_slain(rkt_hit *hit, void *user) {
    (void)user;
    if (rkt_layer_of(hit->world, hit->target) == RKT_MONSTER &&
        rkt_max_health(hit->world, hit->target) <= hit->damage) {
        hit->spent = false;
    }
}
