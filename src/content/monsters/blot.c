/* The blot shows on_touch's begin, stay and end, in the ink that it trails. It spirals in on you,
 * and so draws a ring that slows and stings: get out before the ring closes, or dash over it. */
#include "monster.h"

enum {
    STING_TICKS = 30
};

static const float SPEED = 84;
static const float CIRCLE_FROM_PIXELS = 80;
static const float SPIRAL_RADIANS = 1.35F; /* off the straight way in */
static const float SLAP_FROM_PIXELS = 26;
static const float SLAP_REACH = 34;
static const float SLAP_DAMAGE = 12;
static const float REAR_SECONDS = 0.55F;
static const float REST_SECONDS = 1.5F;

static const float PUDDLE_SPACING = 11;
static const float STING_DAMAGE = 3;
static const float STUCK_SECONDS = 0.1F;
static const float DRIP_SECONDS = 0.5F;

struct blot {
    struct monster monster;
    rkt_vec last_puddle;
    uint32_t stung_at; /* a tick, kept on a wizard who is in the ink */
};

static struct blot *blot_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

static bool is_wading(const rkt_contact *contact) {
    rkt_world *world = contact->world;
    return rkt_layer_of(world, contact->b) == RKT_WIZARD &&
           rkt_is_enemy(world, contact->a, contact->b) && !rkt_is_dashing(world, contact->b) &&
           !rkt_is_airborne(world, contact->b);
}

/* The clock is the wizard's, so that two puddles are no worse than one. It starts here, which
 * leaves a moment to step out again unhurt. */
static void splash(const rkt_contact *contact, void *user) {
    (void)user;
    if (is_wading(contact) && !rkt_has_status(contact->world, contact->b, "inked")) {
        blot_of(contact->world, contact->b)->stung_at = contact->tick;
        sound_at(contact->world, contact->b, "squelch");
    }
}

static void soak(const rkt_contact *contact, void *user) {
    (void)user;
    if (!is_wading(contact)) {
        return;
    }
    uint32_t *stung_at = &blot_of(contact->world, contact->b)->stung_at;
    rkt_apply_status(contact->world, contact->b, "inked", STUCK_SECONDS, contact->a);
    if (contact->tick - *stung_at >= STING_TICKS) {
        *stung_at = contact->tick;
        rkt_damage(
            contact->world,
            &(rkt_damage_def){.source = contact->a, .target = contact->b, .amount = STING_DAMAGE});
    }
}

/* Ink clings to whoever walks out of it, but not if it has dried up under them. */
static void drip(const rkt_contact *contact, void *user) {
    (void)user;
    if (contact->reason == RKT_PARTED && is_wading(contact)) {
        rkt_apply_status(contact->world, contact->b, "inked", DRIP_SECONDS, contact->a);
    }
}

static void leak(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    struct blot *blot = blot_of(world, id);
    const rkt_vec here = rkt_position(world, id);
    if (rkt_distance(here, blot->last_puddle) > PUDDLE_SPACING &&
        rkt_ground_at(world, here) == RKT_FLOOR) {
        blot->last_puddle = here;
        monster_place(world, id, "ink", here);
    }
}

static void slap(rkt_world *world, rkt_id blot, void *user) {
    (void)user;
    monster_bite(world, blot, SLAP_REACH, SLAP_DAMAGE);
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, blot),
                                        .sprite = "blot-splash",
                                        .sound = "squelch"});
    monster_rest(world, blot, REST_SECONDS);
}

static void circle(rkt_world *world, rkt_id blot, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, blot, &prey)) {
        return;
    }
    const float heading = prey.angle + (rkt_serial(blot) % 2 ? SPIRAL_RADIANS : -SPIRAL_RADIANS);
    const rkt_vec ahead = rkt_add(rkt_position(world, blot), rkt_polar(heading, PUDDLE_SPACING));
    if (prey.distance < SLAP_FROM_PIXELS && monster_is_ready(world, blot)) {
        monster_wind_up(world, blot, "blot-rear", prey.angle, REAR_SECONDS, slap);
        sound_at(world, blot, "squelch");
    } else if (prey.distance < CIRCLE_FROM_PIXELS && rkt_can_walk_to(world, blot, prey.position) &&
               rkt_can_walk_to(world, blot, ahead)) {
        rkt_turn_to(world, blot, heading);
        rkt_walk(world, blot, rkt_polar(heading, SPEED));
    } else {
        monster_approach(world, blot, 1);
    }
}

void add_blot(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "blot",
        .description = "Draws a ring of sticky ink round you. Get out in time.",
        .size = 13,
        .health = 200,
        .speed = SPEED,
        .knockback_scale = 0.6F,
        .wave = &(rkt_wave_def){.first = 3, .count = 2, .growth = 0.4F},
        .sprite = "blot",
        .icon = "icon-blot",
        .death_animation = "blot-death",
        .tags = "library threat:4",
    };
    const rkt_kind_def ink_def = {
        .name = "ink",
        .description = "A blot's trail, which slows and stings.",
        .layer = RKT_HAZARD,
        .size = 10,
        .lifetime = 4,
        .sprite = "ink",
        .pose = RKT_FLAT,
        .icon = "icon-blot",
        .death_animation = "ink-dry",
    };
    rkt_kind *blot = monster_add(mod, def);
    rkt_on_tick(blot, leak, NULL);
    rkt_on_tick(blot, circle, NULL);
    rkt_kind *ink = rkt_add_kind(mod, &ink_def);
    rkt_on_touch(ink, RKT_BEGIN, splash, NULL);
    rkt_on_touch(ink, RKT_STAY, soak, NULL);
    rkt_on_touch(ink, RKT_END, drip, NULL);
    rkt_add_status(mod, &(rkt_status_def){.name = "inked", .sprite = "inked", .speed = 0.55F});
    rkt_add_sprite(mod, "blot-rear");
    rkt_add_sprite(mod, "blot-splash");
    rkt_add_sound(mod, "squelch");
}
