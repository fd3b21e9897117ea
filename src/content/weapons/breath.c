/* Dragon's breath shows `stay`. Its flames leave the ground burning, and that hurts for as long as
 * somebody stands there. */
#include "content.h"

enum {
    SCORCH_INTERVAL_TICKS = 15
};

static const float WAVER = 0.4F; /* radians */
static const float CHANCE_OF_GROUND_FIRE = 0.3F;

static void waver(rkt_volley *volley, void *user) {
    (void)user;
    volley->angle += (rkt_random(volley->world) - 0.5F) * WAVER;
}

static void catch_fire(const rkt_death *death, void *user) {
    (void)user;
    if (rkt_random(death->world) < CHANCE_OF_GROUND_FIRE) {
        rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id, .kind = "ground-fire"});
    }
}

/* The timer is kept on the victim, so that two fires underfoot are no worse than one. */
static void scorch(const rkt_contact *contact, void *user) {
    (void)user;
    if (!rkt_is_enemy(contact->world, contact->a, contact->b)) {
        return;
    }
    uint32_t *next_at = rkt_state(contact->world, contact->b);
    if (contact->tick >= *next_at) {
        *next_at = contact->tick + SCORCH_INTERVAL_TICKS;
        rkt_strike(contact->world,
                   &(rkt_strike_def){.source = contact->a, .target = contact->b, .damage = 7});
    }
}

void add_breath(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "breath",
        .description = "A short cone of flame that sets the floor alight.",
        .cooldown = 0.1F,
        .speed = 210,
        .range = 115,
        .size = 10,
        .damage = 17,
        .pierces = true,
        .cause = "fire",
        .ammo = 60,
        .sprite = "shot-breath",
        .icon = "icon-breath",
        .held = "held-breath",
        .sound = "breath",
        .death_animation = "flame-out",
        .glow = 0xA05020,
    };
    const rkt_kind_def fire = {
        .name = "ground-fire",
        .size = 16,
        .lifetime = 2.5F,
        .pierces = true,
        .cause = "fire",
        .sprite = "ground-fire",
        .pose = RKT_FLAT,
        .death_animation = "flame-out",
        .glow = 0xA05020,
    };
    rkt_weapon *breath = rkt_add_weapon(mod, &def);
    rkt_on_fire(breath, waver, NULL);
    rkt_on_die(breath, catch_fire, NULL);
    rkt_on_touch(rkt_add_kind(mod, &fire), RKT_STAY, scorch, NULL);
    rkt_add_sprite(mod, "card-breath");
}
