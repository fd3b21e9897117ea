#include "monster.h"

enum {
    THINK_TICKS = 6,
    BITE_TICKS = 6
};

static const float FIRST_REST_SECONDS = 0.6F;
static const float LOST_SECONDS = 3;
static const float FASTEST_WALK = 120;
static const float MARK_SPACING = 20;
static const float SIGHT_WIDTH = 6;    /* room for a bolt */
static const float REST_SPREAD = 0.5F; /* so that a pack doesn't attack in step */

static const char THREAT_TAG[] = "threat:";
static const float HEALTH_PER_THREAT = 20;
static const float LEAST_THREAT = 0.1F;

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
    *prey = (struct prey){rkt_position(world, target), rkt_length(way), rkt_angle(way), target};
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

void monster_keep_distance(rkt_world *world, rkt_id id, const struct prey *prey, float least,
                           float most) {
    if (prey->distance > most || !monster_can_see(world, id, prey)) {
        monster_approach(world, id, 1);
    } else if (prey->distance < least) {
        rkt_chase(world, id, -1);
    } else {
        rkt_turn_to(world, id, prey->angle);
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

rkt_vec monster_foresee(rkt_world *world, rkt_id id, float seconds) {
    const rkt_id prey = rkt_prey(world, id);
    const rkt_vec velocity = rkt_velocity(world, prey);
    const float speed = rkt_min(rkt_length(velocity), FASTEST_WALK); /* a dash is soon over */
    return rkt_add(rkt_position(world, prey), rkt_scale(rkt_unit(velocity), speed * seconds));
}

void monster_aim(rkt_world *world, rkt_id id, float speed, float lead) {
    if (!rkt_prey(world, id)) {
        return;
    }
    const rkt_vec from = rkt_position(world, id);
    const float flight = rkt_distance(from, monster_foresee(world, id, 0)) / speed;
    const float aim = rkt_angle(rkt_sub(monster_foresee(world, id, flight * lead), from));
    monster_of(world, id)->aim = aim;
    rkt_turn_to(world, id, aim);
}

void monster_shoot(rkt_world *world, rkt_id id, const char *kind, int count, float gap) {
    const float first = monster_of(world, id)->aim - gap * (float)(count - 1) / 2;
    for (int i = 0; i < count; i++) {
        rkt_spawn_child(
            world, &(rkt_child_def){.parent = id, .kind = kind, .angle = first + gap * (float)i});
    }
}

bool monster_takes_turn(rkt_world *world, rkt_id victim, uint32_t ticks) {
    uint32_t *last = &monster_of(world, victim)->set_upon_at;
    if (*last && rkt_tick(world) - *last < ticks) {
        return false;
    }
    *last = rkt_tick(world);
    return true;
}

void monster_bite(rkt_world *world, rkt_id id, float reach, float damage) {
    const rkt_id prey = rkt_prey(world, id);
    const rkt_vec from = rkt_position(world, id);
    const rkt_vec to = rkt_position(world, prey);
    if (prey && rkt_distance(from, to) < reach && rkt_is_clear(world, from, to, 1) &&
        monster_takes_turn(world, prey, BITE_TICKS)) {
        rkt_strike(world, &(rkt_strike_def){.source = id, .target = prey, .damage = damage});
    }
}

void monster_rush(rkt_world *world, rkt_id id, const char *sprite, float speed, float seconds,
                  rkt_entity_fn *arrive) {
    monster_take_stance(world, id, STANCE_ATTACKING, sprite);
    rkt_walk(world, id, rkt_polar(monster_of(world, id)->aim, speed));
    rkt_after(world, id, seconds, arrive, NULL);
}

/* It has no parent, or it would inherit an elite's rune. */
rkt_id monster_place(rkt_world *world, rkt_id id, const char *kind, rkt_vec position) {
    const rkt_id placed =
        rkt_spawn_child(world, &(rkt_child_def){.kind = kind, .position = position});
    rkt_set_owner(world, placed, id);
    return placed;
}

void monster_mark(rkt_world *world, rkt_id id, rkt_vec position, float seconds) {
    if (rkt_ground_at(world, position) != RKT_SOLID) {
        rkt_set_lifetime(world, monster_place(world, id, "warning-mark", position), seconds);
    }
}

void monster_mark_line(rkt_world *world, rkt_id id, float length, float speed, float delay) {
    const float aim = monster_of(world, id)->aim;
    for (int i = 1; i <= (int)(length / MARK_SPACING); i++) {
        const float distance = (float)i * MARK_SPACING;
        const rkt_vec spot = rkt_add(rkt_position(world, id), rkt_polar(aim, distance));
        if (rkt_ground_at(world, spot) == RKT_SOLID) {
            return;
        }
        monster_mark(world, id, spot, delay + distance / speed);
    }
}

float monster_toughness(rkt_world *world, rkt_id id) {
    return rkt_max_health(world, id) /
           rkt_max(1, rkt_definition(world, rkt_kind_name(world, id)).health);
}

/* strtof would follow the player's locale, in which the point may be a comma. */
static float read_decimal(const char *text) {
    float digits = 0;
    float divisor = 1;
    bool past_point = false;
    for (; *text == '.' || (*text >= '0' && *text <= '9'); text++) {
        if (*text == '.') {
            past_point = true;
        } else {
            digits = digits * 10 + (float)(*text - '0');
            divisor *= past_point ? 10.0F : 1.0F;
        }
    }
    return digits / divisor;
}

/* Zero if it has no such tag. */
static float tagged_threat(rkt_world *world, const char *kind) {
    const char *tags = rkt_definition(world, kind).tags;
    const char *tag = tags ? strstr(tags, THREAT_TAG) : NULL;
    return tag ? read_decimal(tag + strlen(THREAT_TAG)) : 0;
}

bool monster_has_threat(rkt_world *world, const char *kind) {
    return tagged_threat(world, kind) > 0;
}

float monster_threat(rkt_world *world, const char *kind) {
    const float tagged = tagged_threat(world, kind);
    const float guess = rkt_definition(world, kind).health / HEALTH_PER_THREAT;
    return rkt_max(LEAST_THREAT, tagged > 0 ? tagged : guess);
}

void monster_show_boss(rkt_world *world, rkt_id boss) {
    const rkt_kind_def def = rkt_definition(world, rkt_kind_name(world, boss));
    const bool has_title = def.description && *def.description;
    rkt_show(world, &(rkt_hud_def){.type = RKT_BAR,
                                   .text = has_title ? def.description : def.name,
                                   .value = rkt_health(world, boss) / rkt_max_health(world, boss)});
    rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER, .entity = boss, .icon = def.icon});
}

void add_warning_mark(rkt_mod *mod) {
    rkt_add_kind(mod, &(rkt_kind_def){.name = "warning-mark",
                                      .layer = RKT_HAZARD,
                                      .size = 16,
                                      .sprite = "mark-charge",
                                      .pose = RKT_FLAT,
                                      .death_animation = "hex-fizzle"});
}
