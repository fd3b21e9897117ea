#include "rune.h"

enum {
    MOST_IN_A_BURST = 512 /* more than can stand in the widest */
};

static const float MOST_SHOTS_A_SECOND = 24;

rkt_kind *rune_add(rkt_mod *mod, rkt_rune_def def) {
    const struct words icon = words("icon-%s", def.name);
    const struct words art = words("card-%s", def.name);
    def.icon = icon.text;
    def.art = art.text;
    def.spares_wizard = true;
    return rkt_add_rune(mod, &def);
}

static void spare_props(rkt_hit *hit, void *user) {
    (void)user;
    if (rkt_layer_of(hit->world, hit->target) == RKT_PROP) {
        hit->damage = 0;
    }
}

rkt_kind *rune_add_shot(rkt_mod *mod, const rkt_kind_def *def) {
    rkt_kind *kind = rkt_add_kind(mod, def);
    rkt_on_hit(kind, spare_props, NULL);
    return kind;
}

static void look_hostile(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    if (rkt_side_of(world, id) == RKT_MONSTERS) {
        rkt_set_sprite(world, id, words("%s-hostile", rkt_kind_name(world, id)).text);
    }
}

void rune_add_hostile_look(rkt_mod *mod, rkt_kind *kind, const char *name) {
    rkt_add_sprite(mod, words("%s-hostile", name).text);
    rkt_on_spawn(kind, look_hostile, NULL);
}

/* ---- Pace ---- */

struct pace {
    float ready_at;
    float used_until;
};

/* Each rune is a mod, and so has state of its own. All the monsters share one pace. */
static struct pace *pace_of(rkt_world *world, rkt_id id) {
    const rkt_player player = rkt_player_of(world, id);
    return player ? rkt_player_state(world, player) : rkt_match_state(world);
}

bool rune_is_ready(rkt_world *world, rkt_id id, float rest_seconds) {
    struct pace *pace = pace_of(world, id);
    if (rune_clock(world) < pace->ready_at) {
        return false;
    }
    pace->ready_at = rune_clock(world) + rest_seconds;
    return true;
}

/* Each use books its share of the time ahead, and no more than a second can be booked. */
bool rune_keeps_pace(rkt_world *world, rkt_id id, float per_second) {
    struct pace *pace = pace_of(world, id);
    const float now = rune_clock(world);
    if (pace->used_until >= now + 1) {
        return false;
    }
    pace->used_until = rkt_max(pace->used_until, now) + 1 / per_second;
    return true;
}

float rune_reload(rkt_world *world, rkt_id id) {
    const char *weapon = rkt_weapon_name(world, id);
    const float seconds = *weapon ? rkt_definition(world, weapon).cooldown : 1;
    return rkt_max(0.05F, rkt_min(seconds, 2));
}

bool is_weapons_shot(rkt_world *world, rkt_id id) {
    return is_a(world, id, rkt_weapon_name(world, id));
}

bool rune_takes_shot(rkt_world *world, rkt_id id, float per_reload) {
    return is_weapons_shot(world, id) &&
           rune_keeps_pace(world, id,
                           rkt_min(per_reload / rune_reload(world, id), MOST_SHOTS_A_SECOND));
}

/* ---- Questions ---- */

bool is_flying_shot(const rkt_world *world, rkt_id id) {
    return rkt_layer_of(world, id) == RKT_SHOT && rkt_length(rkt_velocity(world, id)) > 0;
}

bool is_elite_or_its_shot(const rkt_world *world, rkt_id id) {
    return rkt_side_of(world, id) == RKT_MONSTERS &&
           (rkt_layer_of(world, id) == RKT_MONSTER || is_flying_shot(world, id));
}

bool is_listeners_kill(const rkt_kill_event *kill) {
    return kill->killer == rkt_player_of(kill->world, kill->listener) &&
           !(kill->victim && rkt_are_allies(kill->world, kill->killer, kill->victim));
}

float angle_between(const rkt_world *world, rkt_id from, rkt_id to) {
    return rkt_angle(rkt_sub(rkt_position(world, to), rkt_position(world, from)));
}

/* ---- Actions ---- */

void rune_burst(rkt_world *world, const struct burst *burst) {
    const rkt_vec centre =
        is_nowhere(burst->position) ? rkt_position(world, burst->source) : burst->position;
    const rkt_query around = {.from = burst->source, .position = centre, .radius = burst->radius};
    rkt_id enemies[MOST_IN_A_BURST];
    const int count = rkt_find(world, &around, enemies, MOST_IN_A_BURST);
    for (int i = 0; i < count; i++) {
        const rkt_id enemy = enemies[i];
        if (rkt_max_health(world, enemy) == 0) {
            continue;
        }
        const float lost = rkt_damage(world, &(rkt_damage_def){.source = burst->source,
                                                               .target = enemy,
                                                               .amount = burst->damage,
                                                               .cause = burst->cause});
        if (lost > 0 && burst->status) {
            rkt_apply_status(world, enemy, burst->status, burst->seconds, burst->source);
        }
        if (lost > 0 && burst->shove > 0 &&
            (rkt_layer_of(world, enemy) == RKT_WIZARD ||
             rkt_definition(world, rkt_kind_name(world, enemy)).walks)) {
            const rkt_vec away = rkt_unit(rkt_sub(rkt_position(world, enemy), centre));
            rkt_push(world, enemy, rkt_scale(away, burst->shove));
        }
    }
}

void rune_ring(rkt_world *world, rkt_child_def child, int count) {
    for (int i = 0; i < count; i++) {
        rkt_spawn_child(world, &child);
        child.angle += 2 * RKT_PI / (float)count;
    }
}

void rune_flash(rkt_world *world, rkt_id id, const char *sprite, uint32_t glow) {
    if (rkt_exists(world, id)) {
        rkt_effect(world, &(rkt_effect_def){
                              .position = rkt_position(world, id), .sprite = sprite, .glow = glow});
    }
}
