/* The golem is armoured in front and slow to turn. It marks a line and charges down it, and if that
 * ends at a wall it is dazed and soft: step aside, and shoot it in the back. */
#include "game_state.h"
#include "monsters.h"

enum {
    CHARGE_TICKS = 48
};

static const float CHARGE_FROM_PIXELS = 130;
static const float CHARGE_SPEED = 250;
static const float MARK_SPACING = 20;
static const float ROAR_SECONDS = 0.9F;
static const float DAZED_SECONDS = 2.2F;
static const float REST_SECONDS = 1.8F;
static const float TRAMPLE_DAMAGE = 30;
static const float TRAMPLE_KNOCKBACK = 380;

static const float ARMOUR_ARC = 1.1F;     /* radians to either side of its facing */
static const float ARMOURED_SHARE = 0.3F; /* of the damage gets through */
static const float DAZED_SHARE = 2;

static void come_round(rkt_world *world, rkt_id golem, void *user) {
    (void)user;
    monster_rest(world, golem, REST_SECONDS);
}

static void charge(rkt_world *world, rkt_id golem, void *user) {
    (void)user;
    monster_rush(world, CHARGE_SPEED,
                 (rkt_melee_def){.source = golem,
                                 .seconds = CHARGE_TICKS * SECONDS_PER_TICK,
                                 .damage = TRAMPLE_DAMAGE,
                                 .knockback = TRAMPLE_KNOCKBACK});
    monster_of(world, golem)->reckless = true; /* so it can be lured into a pit */
}

static void thunder_on(rkt_world *world, rkt_id golem, void *user) {
    (void)user;
    struct monster *monster = monster_of(world, golem);
    if (monster->stance != STANCE_ATTACKING) {
        return;
    }
    if (monster->blocked) {
        monster_take_stance(world, golem, STANCE_RECOVERING);
        rkt_after(world, golem, DAZED_SECONDS, come_round, NULL);
    } else if (monster->beat++ == CHARGE_TICKS) {
        monster_rest(world, golem, REST_SECONDS);
    }
}

static void mark_line(rkt_world *world, rkt_id golem, float aim) {
    const rkt_vec from = rkt_position(world, golem);
    const int marks = (int)(CHARGE_SPEED * CHARGE_TICKS * SECONDS_PER_TICK / MARK_SPACING);
    for (int i = 1; i <= marks; i++) {
        const float distance = (float)i * MARK_SPACING;
        const rkt_vec spot = rkt_add(from, rkt_polar(aim, distance));
        if (terrain_under(game_terrain(game_of(world)), spot) & GROUND_WALL) {
            return;
        }
        monster_mark(world, golem, spot, ROAR_SECONDS + distance / CHARGE_SPEED);
    }
}

static void plod(rkt_world *world, rkt_id golem, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, golem, &prey)) {
        return;
    }
    if (prey.distance < CHARGE_FROM_PIXELS && monster_is_ready(world, golem) &&
        monster_can_rush(world, golem, &prey)) {
        monster_wind_up(world, golem, prey.angle, ROAR_SECONDS, charge);
        mark_line(world, golem, prey.angle);
    } else {
        monster_approach(world, golem, &prey);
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
    const struct monster *monster = monster_of(harm->world, harm->target);
    if (monster->breed != &GOLEM) {
        return;
    }
    if (monster->stance == STANCE_RECOVERING) {
        harm->amount *= DAZED_SHARE;
    } else if (comes_from_the_front(harm)) {
        harm->amount *= ARMOURED_SHARE;
        monster_sound(harm->world, harm->target, "clang");
    }
}

static void install(struct game *game, rkt_kind *golem) {
    scene_sound(&game->scene, "clang");
    rkt_on_tick(golem, plod, NULL);
    rkt_on_tick(golem, thunder_on, NULL);
    rkt_on_modify_damage(golem, armour, NULL);
    LABEL_CALLBACK(&game->scene, plod);
    LABEL_CALLBACK(&game->scene, thunder_on);
    LABEL_CALLBACK(&game->scene, armour);
}

const struct breed GOLEM = {
    .name = "golem",
    .size = 18,
    .health = 170,
    .speed = 34,
    .lightness = 0.3F,
    .turn_rate = 1.8F,
    .stances = {[STANCE_WALKING] = {"golem", NULL},
                [STANCE_WINDING_UP] = {"golem-windup", "golem-roar"},
                [STANCE_ATTACKING] = {"golem-charge", NULL},
                [STANCE_RECOVERING] = {"golem-dazed", "golem-crash"}},
    .icon = "icon-golem",
    .death = "golem-death",
    .install = install,
};
