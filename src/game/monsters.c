#include "monsters.h"

#include "game_state.h"

enum {
    THINK_TICKS = 6,
    LOST_TICKS = 3 * TICKS_PER_SECOND
};

static const float SIGHT_WIDTH = 6;         /* room for a bolt */
static const float BEELINE_PIXELS = 96;     /* nearer than this it walks straight, if it can */
static const float ARMS_LENGTH_PIXELS = 14; /* and nearer than this it has arrived */
static const float REST_SPREAD = 0.5F;      /* so that a pack doesn't attack in step */

void monsters_install(struct game *game) {
    rkt_add_kind(game_mod(game), &(rkt_kind_def){.name = "warning-mark",
                                                 .layer = RKT_HAZARD,
                                                 .size = 16,
                                                 .sprite = "mark-charge",
                                                 .pose = RKT_FLAT,
                                                 .death_animation = "hex-fizzle"});
}

bool monster_thinks(rkt_world *world, rkt_id id, struct prey *prey) {
    const struct horde *horde = &game_of(world)->horde;
    if ((rkt_tick(world) + rkt_serial(id)) % THINK_TICKS != 0 ||
        monster_of(world, id)->stance != STANCE_WALKING) {
        return false;
    }
    monster_of(world, id)->stride = rkt_xy(0, 0);
    const rkt_vec position = rkt_position(world, id);
    *prey = (struct prey){.distance = INFINITY};
    for (int i = 0; i < horde->wizard_count; i++) {
        const float distance = rkt_distance(position, horde->wizards[i]);
        if (distance < prey->distance) {
            *prey = (struct prey){.position = horde->wizards[i], .distance = distance};
        }
    }
    prey->angle = rkt_angle(rkt_sub(prey->position, position));
    return horde->wizard_count > 0;
}

bool monster_is_ready(const rkt_world *world, rkt_id id) {
    return rkt_tick(world) >= monster_of(world, id)->ready_at;
}

bool monster_can_see(const rkt_world *world, rkt_id id, const struct prey *prey) {
    return terrain_is_clear(game_terrain(game_of(world)), rkt_position(world, id), prey->position,
                            SIGHT_WIDTH);
}

bool monster_can_rush(const rkt_world *world, rkt_id id, const struct prey *prey) {
    return flow_field_is_open(&game_of(world)->horde.field, rkt_position(world, id),
                              prey->position);
}

void monster_approach(rkt_world *world, rkt_id id, const struct prey *prey) {
    struct game *game = game_of(world);
    struct monster *monster = monster_of(world, id);
    const rkt_vec position = rkt_position(world, id);
    rkt_vec next = prey->position;
    const bool beeline =
        prey->distance < BEELINE_PIXELS && !monster->blocked && monster_can_rush(world, id, prey);
    if (beeline || flow_field_next(&game->horde.field, position, &next)) {
        const rkt_vec way = rkt_unit(rkt_sub(next, position));
        monster->found_way_at = game_now(game);
        monster->aim = rkt_angle(way);
        monster->stride =
            rkt_scale(way, prey->distance > ARMS_LENGTH_PIXELS ? monster->breed->speed : 0);
    } else if (game_now(game) - monster->found_way_at > LOST_TICKS) {
        monster->found_way_at = game_now(game);
        horde_fetch(game, id);
    }
}

void monster_sound(rkt_world *world, rkt_id id, const char *sound) {
    scene_send_cue(&game_of(world)->scene, &(struct cue){.type = CUE_EFFECT,
                                                         .id = id,
                                                         .sound = rkt_intern(world, sound),
                                                         .position = rkt_position(world, id),
                                                         .player = NO_PLAYER});
}

void monster_take_stance(rkt_world *world, rkt_id id, enum stance stance) {
    struct thing *thing = thing_of(world, id);
    const char *sprite = thing->monster.breed->stances[stance].sprite;
    const char *sound = thing->monster.breed->stances[stance].sound;
    rkt_remove(world, thing->monster.melee);
    thing->monster.stance = stance;
    thing->monster.stride = rkt_xy(0, 0);
    thing->monster.reckless = thing->monster.blocked = false;
    thing->look.sprite = sprite ? rkt_intern(world, sprite) : thing->kind->look.sprite;
    if (sound) {
        monster_sound(world, id, sound);
    }
}

void monster_wind_up(rkt_world *world, rkt_id id, float aim, float seconds, rkt_entity_fn *attack) {
    struct monster *monster = monster_of(world, id);
    monster_take_stance(world, id, STANCE_WINDING_UP);
    monster->aim = aim;
    monster->attacks++;
    monster->beat = 0;
    rkt_after(world, id, seconds, attack, NULL);
}

void monster_rest(rkt_world *world, rkt_id id, float seconds) {
    monster_take_stance(world, id, STANCE_WALKING);
    monster_of(world, id)->ready_at =
        rkt_tick(world) + ticks_in(seconds * (1 + REST_SPREAD * (rkt_random(world) - 0.5F)));
}

void monster_rush(rkt_world *world, float speed, rkt_melee_def attack) {
    struct monster *monster = monster_of(world, attack.source);
    monster_take_stance(world, attack.source, STANCE_ATTACKING);
    monster->stride = rkt_polar(monster->aim, speed);
    monster->melee = rkt_melee(world, &attack);
}

void monster_mark(rkt_world *world, rkt_id id, rkt_vec position, float seconds) {
    if (!(terrain_under(game_terrain(game_of(world)), position) & GROUND_WALL)) {
        const rkt_child_def def = {.parent = id, .kind = "warning-mark", .position = position};
        rkt_set_lifetime(world, rkt_spawn_child(world, &def), seconds);
    }
}
