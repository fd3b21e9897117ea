/* The ore cart shows one entity handing over to another. A standing cart is a prop, and a rolling
 * one is a shot, so rkt_on_damaged swaps them. It rolls straight away from whoever shot it. */
#include "stock.h"

static const uint32_t GLOW = 0x805020;

static void roll(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    const rkt_vec at = rkt_position(world, harm->target);
    const rkt_vec away = rkt_sub(at, rkt_position(world, harm->attacker));
    const rkt_id cart = rkt_spawn_child(
        world, &(rkt_child_def){.kind = "rolling-cart", .position = at, .angle = rkt_angle(away)});
    rkt_set_owner(world, cart, harm->attacker);
}

/* Only a wizard can set it going. */
static void hold_brake(rkt_harm *harm, void *user) {
    (void)user;
    harm->amount = rkt_alive(harm->world, harm->attacker) ? 1 : 0;
}

/* One that has run into a wall spills its load. */
static void crash(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){.source = death->id, .radius = 40, .damage = 40, .knockback = 260});
}

static rkt_id spawn(const rkt_object *object) {
    return stock_spawn(object, "ore-cart");
}

void add_ore_cart(rkt_mod *mod) {
    static struct stock stock = {.spawn = spawn, .seconds = 10, .elbow_room = 32};
    const rkt_kind_def standing = {
        .name = "ore-cart",
        .layer = RKT_PROP,
        .size = 14,
        .health = 1,
        .pose = RKT_STANDING,
        .sprite = "ore-cart",
        .glow = GLOW,
        .death_animation = "",
        .death_sound = "clang",
    };
    const rkt_kind_def rolling = {
        .name = "rolling-cart",
        .size = 14,
        .speed = 230,
        .damage = 120,
        .knockback = 300,
        .pierces = true,
        .pose = RKT_STANDING,
        .sprite = "ore-cart-rolling",
        .trail = "trail",
        .glow = GLOW,
        .hit_sound = "golem-crash",
        .death_animation = "explosion",
        .death_sound = "barrel-burst",
    };
    rkt_kind *cart = rkt_add_kind(mod, &standing);
    rkt_on_damaged(cart, roll, NULL);
    rkt_on_modify_damage(cart, hold_brake, NULL);
    rkt_on_die(rkt_add_kind(mod, &rolling), crash, NULL);
    rkt_on_object(mod, "ore-cart", stock_keep, &stock);
}
