#include "monster.h"

enum {
    THINK_TICKS = 6
};

static const float FIRST_REST_SECONDS = 0.6F;
static const float LOST_SECONDS = 3;
static const float SIGHT_WIDTH = 6;    /* room for a bolt */
static const float REST_SPREAD = 0.5F; /* so that a pack doesn't attack in step */

static void wake(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    monster_rest(world, id, FIRST_REST_SECONDS);
}

rkt_kind *monster_add(rkt_mod *mod, rkt_kind_def def) {
    def.layer = RKT_MONSTER;
    def.walks = true;
    def.pose = RKT_WALKING;
    def.hurt_sound = "monster-hurt";
    def.death_sound = def.death_animation;
    rkt_kind *kind = rkt_add_kind(mod, &def);
    rkt_on_spawn(kind, wake, NULL);
    return kind;
}

bool monster_thinks(rkt_world *world, rkt_id id, struct prey *prey) {
    if ((rkt_tick(world) + rkt_serial(id)) % THINK_TICKS != 0 ||
        monster_of(world, id)->stance != STANCE_WALKING) {
        return false;
    }
    rkt_walk(world, id, rkt_xy(0, 0));
    const rkt_id target = rkt_prey(world, id);
    const rkt_vec way = rkt_sub(rkt_position(world, target), rkt_position(world, id));
    *prey = (struct prey){rkt_position(world, target), rkt_length(way), rkt_angle(way)};
    return target != 0;
}

bool monster_is_ready(rkt_world *world, rkt_id id) {
    return rkt_age(world, id) >= monster_of(world, id)->ready_at;
}

bool monster_can_see(rkt_world *world, rkt_id id, const struct prey *prey) {
    return rkt_is_clear(world, rkt_position(world, id), prey->position, SIGHT_WIDTH);
}

void monster_approach(rkt_world *world, rkt_id id, float pace) {
    struct monster *monster = monster_of(world, id);
    const float age = rkt_age(world, id);
    if (rkt_chase(world, id, pace)) {
        monster->found_way_at = age;
    } else if (age - monster->found_way_at > LOST_SECONDS) {
        monster->found_way_at = age;
        portal_fetch(world, id);
    }
}

void monster_take_stance(rkt_world *world, rkt_id id, enum stance stance, const char *sprite) {
    struct monster *monster = monster_of(world, id);
    monster->stance = stance;
    rkt_remove(world, monster->melee);
    rkt_walk(world, id, rkt_xy(0, 0));
    rkt_set_sprite(world, id, sprite);
}

void monster_wind_up(rkt_world *world, rkt_id id, const char *sprite, float aim, float seconds,
                     rkt_entity_fn *attack) {
    struct monster *monster = monster_of(world, id);
    monster_take_stance(world, id, STANCE_WINDING_UP, sprite);
    monster->aim = aim;
    monster->attacks++;
    monster->beat = 0;
    rkt_turn_to(world, id, aim);
    rkt_after(world, id, seconds, attack, NULL);
}

void monster_rest(rkt_world *world, rkt_id id, float seconds) {
    monster_take_stance(world, id, STANCE_WALKING, NULL);
    monster_of(world, id)->ready_at =
        rkt_age(world, id) + seconds * (1 + REST_SPREAD * (rkt_random(world) - 0.5F));
}

void monster_mark(rkt_world *world, rkt_id id, rkt_vec position, float seconds) {
    if (rkt_ground_at(world, position) != RKT_SOLID) {
        const rkt_child_def mark = {.parent = id, .kind = "warning-mark", .position = position};
        rkt_set_lifetime(world, rkt_spawn_child(world, &mark), seconds);
    }
}

float monster_toughness(rkt_world *world, rkt_id id) {
    return rkt_max_health(world, id) /
           rkt_max(1, rkt_definition(world, rkt_kind_name(world, id)).health);
}

void add_warning_mark(rkt_mod *mod) {
    rkt_add_kind(mod, &(rkt_kind_def){.name = "warning-mark",
                                      .layer = RKT_HAZARD,
                                      .size = 16,
                                      .sprite = "mark-charge",
                                      .pose = RKT_FLAT,
                                      .death_animation = "hex-fizzle"});
}
