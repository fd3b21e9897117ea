/* The golem shows on_modify_damage: it is armoured in front, and slow to turn. It marks a line and
 * charges down it, and if that ends at a wall it is dazed and soft: step aside, and shoot it in the
 * back. */
#include "monster.h"

static const float CHARGE_FROM_PIXELS = 130;
static const float CHARGE_SPEED = 250;
static const float CHARGE_SECONDS = 0.8F;
static const float ROAR_SECONDS = 0.9F;
static const float DAZED_SECONDS = 2.2F;
static const float REST_SECONDS = 1.8F;

static const float ARMOUR_ARC = 1.1F;     /* radians to either side of its facing */
static const float ARMOURED_SHARE = 0.3F; /* of the damage gets through */
static const float DAZED_SHARE = 2;

static void come_round(rkt_world *world, rkt_id golem, void *user) {
    (void)user;
    monster_rest(world, golem, REST_SECONDS);
}

static void crash(rkt_wall *wall, void *user) {
    monster_take_stance(wall->world, wall->id, STANCE_RECOVERING, "golem-dazed");
    sound_at(wall->world, wall->id, "golem-crash");
    rkt_after(wall->world, wall->id, DAZED_SECONDS, come_round, user);
}

static void pull_up(rkt_world *world, rkt_id golem, void *user) {
    if (monster_of(world, golem)->stance == STANCE_ATTACKING) {
        come_round(world, golem, user);
    }
}

/* A rush is heedless, so it can be lured into a pit. */
static void charge(rkt_world *world, rkt_id golem, void *user) {
    struct monster *monster = monster_of(world, golem);
    monster_take_stance(world, golem, STANCE_ATTACKING, "golem-charge");
    rkt_rush(world, golem, rkt_polar(monster->aim, CHARGE_SPEED));
    monster->melee = rkt_melee(
        world, &(rkt_melee_def){
                   .source = golem, .seconds = CHARGE_SECONDS, .damage = 25, .knockback = 380});
    rkt_after(world, golem, CHARGE_SECONDS, pull_up, user);
}

static void plod(rkt_world *world, rkt_id golem, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, golem, &prey)) {
        return;
    }
    if (prey.distance < CHARGE_FROM_PIXELS && monster_is_ready(world, golem) &&
        rkt_can_walk_to(world, golem, prey.position)) {
        monster_wind_up(world, golem, "golem-windup", prey.angle, ROAR_SECONDS, charge);
        sound_at(world, golem, "golem-roar");
        monster_mark_line(world, golem, CHARGE_SPEED * CHARGE_SECONDS, CHARGE_SPEED, ROAR_SECONDS);
    } else {
        monster_approach(world, golem, 1);
    }
}

/* A shot comes from where it flew from, and a blast from its centre. Nothing else has a side. */
static bool comes_from_the_front(const rkt_harm *harm) {
    rkt_world *world = harm->world;
    rkt_vec from = rkt_scale(rkt_velocity(world, harm->source), -1);
    if (rkt_layer_of(world, harm->source) == RKT_BLAST) {
        from = rkt_sub(rkt_position(world, harm->source), rkt_position(world, harm->target));
    }
    return rkt_length(from) > 0 &&
           fabsf(rkt_turn_between(rkt_facing(world, harm->target), rkt_angle(from))) < ARMOUR_ARC;
}

/* It hears of the damage that it deals as well, so it has to look at who is being hurt. */
static void armour(rkt_harm *harm, void *user) {
    (void)user;
    if (!is_a(harm->world, harm->target, "golem")) {
        return;
    }
    if (monster_of(harm->world, harm->target)->stance == STANCE_RECOVERING) {
        harm->amount *= DAZED_SHARE;
    } else if (comes_from_the_front(harm)) {
        harm->amount *= ARMOURED_SHARE;
        sound_at(harm->world, harm->target, "clang");
    }
}

void add_golem(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "golem",
        .description = "Armoured in front. It charges, and a wall dazes it.",
        .size = 18,
        .health = 400,
        .speed = 34,
        .knockback_scale = 0.3F,
        .turn_rate = 1.8F,
        .wave = &(rkt_wave_def){.first = 4, .count = 1, .growth = 0.5F},
        .sprite = "golem",
        .icon = "icon-golem",
        .death_animation = "golem-death",
        .tags = "forge threat:8",
    };
    rkt_kind *golem = monster_add(mod, def);
    rkt_on_tick(golem, plod, NULL);
    rkt_on_wall(golem, crash, NULL);
    rkt_on_modify_damage(golem, armour, NULL);
    rkt_add_sprite(mod, "golem-windup");
    rkt_add_sprite(mod, "golem-charge");
    rkt_add_sprite(mod, "golem-dazed");
    rkt_add_sound(mod, "golem-roar");
    rkt_add_sound(mod, "golem-crash");
    rkt_add_sound(mod, "clang");
}
