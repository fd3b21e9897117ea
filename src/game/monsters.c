#include "monsters.h"

#include "game_state.h"
#include "horde.h"
#include "match.h"
#include "throng.h"
#include "wizards.h"

enum {
    SCOUT_TICKS = 10,
    ENTRANCES_TRIED = 12
};

static const float PORTAL_SECONDS = 0.8F;
static const float FIRST_REST_SECONDS = 0.6F;
static const float BEST_ENTRANCE_PIXELS = 170; /* from the nearest wizard: far, but on screen */
static const float TOO_NEAR_WEIGHT = 4;        /* too near is this much worse than too far */

static const struct breed *const BREEDS[BREED_COUNT] = {&IMP, &HEXER, &GOLEM, &BLOATER, &LICH};

static const rkt_kind *kind_of_breed(const struct horde *horde, const struct breed *breed) {
    int place = 0;
    while (place < BREED_COUNT - 1 && BREEDS[place] != breed) {
        place++;
    }
    return &horde->kinds[place];
}

static struct origin hostile_origin(const struct game *game, const rkt_kind *kind) {
    struct origin origin = plain_origin(kind, NO_CREDIT);
    origin.of_monsters = true;
    origin.power = game->horde.ferocity;
    return origin;
}

struct actor *horde_spawn(struct game *game, const struct breed *breed, rkt_vec position) {
    const struct horde *horde = &game->horde;
    const struct origin origin = hostile_origin(game, kind_of_breed(horde, breed));
    const struct spawn spawn = {.kind = origin.kind, .position = position, .origin = &origin};
    struct actor *actor = actor_prepare(game, &spawn);
    const float toughness = horde->toughness * (breed->title ? horde->boss_toughness : 1);
    actor->look.health = actor->look.max_health = round_int((float)breed->health * toughness);
    actor->monster =
        (struct monster){.breed = breed, .last_footing = position, .found_way_at = game_now(game)};
    if (!actor_release(game, &spawn)) {
        return NULL;
    }
    monster_rest(game->scene.world, actor->id, FIRST_REST_SECONDS);
    if (breed->title) {
        game->scene.match.boss = actor->id;
    }
    return actor;
}

static struct actor *open_portal(struct game *game, rkt_vec position) {
    const struct origin origin = hostile_origin(game, &game->horde.portal);
    struct actor *portal = actor_spawn(
        game, &(struct spawn){.kind = origin.kind, .position = position, .origin = &origin});
    if (portal) {
        monster_sound(game->scene.world, portal->id, "portal");
    }
    return portal;
}

void horde_summon(struct game *game, const struct breed *breed, rkt_vec position) {
    struct actor *portal = open_portal(game, position);
    if (portal) {
        portal->portal.breed = breed;
    }
}

static void step_out(const rkt_death *death, void *game) {
    const struct breed *breed = actor_of(death->world, death->id)->portal.breed;
    if (breed) {
        horde_spawn(game, breed, death->position);
    }
}

/* Injected into a portal, on behalf of a monster that may have died since. */
static void pull_through(const rkt_death *death, void *user) {
    (void)user;
    rkt_teleport(death->world, actor_of(death->world, death->id)->portal.traveller,
                 death->position);
}

void horde_fetch(struct game *game, rkt_id id) {
    rkt_vec position;
    struct actor *portal =
        horde_find_entrance(game, &position) ? open_portal(game, position) : NULL;
    if (portal) {
        portal->portal.traveller = id;
        rkt_inject_on_die(game->scene.world, portal->id, pull_through, NULL);
    }
}

bool horde_find_entrance(struct game *game, rkt_vec *position) {
    struct flow_field *field = &game->horde.field;
    float least_fault = INFINITY;
    for (int i = 0; i < ENTRANCES_TRIED && field->reached_count > 0; i++) {
        const int index = field->reached[game_random_below(game, field->reached_count)];
        const struct cell *cell = walkways_survey(&field->ways, index);
        const rkt_vec spot = walkways_spot(&field->ways, index);
        const float beyond = wizards_distance_to_nearest(game, spot) - BEST_ENTRANCE_PIXELS;
        const float fault = beyond < 0 ? -beyond * TOO_NEAR_WEIGHT : beyond;
        if (fault < least_fault && cell->open && !cell->shortcut) {
            least_fault = fault;
            *position = spot;
        }
    }
    return least_fault < INFINITY;
}

void horde_scout(struct game *game) {
    struct horde *horde = &game->horde;
    const struct match_record *match = &game->scene.match;
    horde->wizard_count = 0;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].wizard) {
            horde->wizards[horde->wizard_count++] =
                rkt_position(game->scene.world, match->players[i].wizard);
        }
    }
    if ((game_now(game) - match->phase_began) % SCOUT_TICKS == 1) {
        flow_field_build(&horde->field, horde->wizards, horde->wizard_count, &game->solids);
    }
}

int horde_count(const struct game *game) {
    int count = 0;
    for (size_t i = 0; i < game->actors.body_count; i++) {
        count += game->actors.bodies[i]->monster.breed || game->actors.bodies[i]->portal.breed;
    }
    return count;
}

void horde_banish(struct game *game) {
    for (size_t i = 0; i < game->actors.live_count; i++) {
        if (game->actors.live[i]->origin.of_monsters) {
            rkt_remove(game->scene.world, game->actors.live[i]->id);
        }
    }
}

static void count_kill(const rkt_death *death, void *user) {
    struct game *game = user;
    const int killer = match_killer_of(death);
    if (killer != NO_PLAYER) {
        match_count_kill(game, killer);
        game->scene.match.players[killer].score++;
    }
}

static void add_breed(struct game *game, rkt_kind *kind, const struct breed *breed) {
    struct scene *scene = &game->scene;
    *kind = (rkt_kind){
        .name = rkt_intern(scene->world, breed->name),
        .layer = RKT_MONSTER,
        .size = {breed->size, breed->size},
        .look = {.figure = FIGURE_CREATURE,
                 .sprite = scene_sprite(scene, breed->stances[STANCE_WALKING].sprite),
                 .label = breed->title ? rkt_intern(scene->world, breed->title) : 0,
                 .glow = breed->glow,
                 .max_health = breed->health},
        .icon = scene_sprite(scene, breed->icon),
        .hurt_sound = scene_sound(scene, "monster-hurt"),
    };
    for (int i = 0; i < STANCE_COUNT; i++) {
        scene_sprite(scene, breed->stances[i].sprite);
        scene_sound(scene, breed->stances[i].sound);
    }
    kinds_add_own(game, kind);
    scene_add_death_style(scene, kind->name, NULL, breed->death, breed->death);
    rkt_on_die(kind, count_kill, game);
    breed->install(game, kind);
}

void horde_install(struct game *game) {
    struct scene *scene = &game->scene;
    struct horde *horde = &game->horde;
    horde->toughness = horde->boss_toughness = horde->ferocity = 1;
    horde->portal = (rkt_kind){
        .name = rkt_intern(scene->world, "monster-portal"),
        .layer = RKT_HAZARD,
        .size = {16, 16},
        .look = {.figure = FIGURE_FLAT, .sprite = scene_sprite(scene, "portal")},
        .lifetime = PORTAL_SECONDS,
    };
    kinds_add_own(game, &horde->portal);
    scene_sound(scene, "portal");
    scene_add_death_style(scene, horde->portal.name, NULL, "hex-fizzle", NULL);
    rkt_on_die(&horde->portal, step_out, game);

    monsters_install(game);
    for (int i = 0; i < BREED_COUNT; i++) {
        add_breed(game, &horde->kinds[i], BREEDS[i]);
    }
    LABEL_CALLBACK(scene, step_out);
    LABEL_CALLBACK(scene, pull_through);
    LABEL_CALLBACK(scene, count_kill);
}

static const float JOSTLE_SPEED = 110; /* between two that are right on top of each other */
static const float FASTEST_JOSTLE = 120;
static const float QUEUEING_PACE = 0.15F;
static const float AHEAD_COSINE = 0.5F;
static const float BRINK_PIXELS = 5;
static const float BLOCKED_SHARE = 0.5F; /* of a step: to get less far is to be blocked */

/* One that is pushed back the way it came waits its turn, or a crowd would crush itself flat. */
static void give_way(struct monster *monster, rkt_vec away, float speed) {
    const float pushed = speed * monster->breed->lightness;
    monster->jostled = rkt_add(monster->jostled, rkt_scale(away, pushed));
    if (monster->stance == STANCE_WALKING &&
        rkt_dot(monster->stride, away) < -AHEAD_COSINE * monster->breed->speed) {
        monster->queueing = true;
    }
}

/* Two that overlap push each other apart, and the lighter gives way. */
static void jostle(const rkt_contact *contact, void *user) {
    (void)user;
    struct actor *a = actor_of(contact->world, contact->a);
    struct actor *b = actor_of(contact->world, contact->b);
    if (!a->monster.breed || !b->monster.breed) {
        return;
    }
    const rkt_vec apart = rkt_sub(a->monster.last_footing, b->monster.last_footing);
    const float distance = rkt_length(apart);
    const float overlap = 1 - distance / (a->monster.breed->size + b->monster.breed->size);
    const rkt_vec way = distance > 0 ? rkt_scale(apart, 1 / distance)
                                     : rkt_polar(2 * RKT_PI * rkt_random(contact->world), 1);
    const float speed = JOSTLE_SPEED * max_float(overlap, 0);
    give_way(&a->monster, way, speed);
    give_way(&b->monster, rkt_scale(way, -1), speed);
}

void throng_install(struct game *game) {
    rkt_on_stay(game->scene.world, "monster-monster", jostle, game);
    LABEL_CALLBACK(&game->scene, jostle);
}

static bool is_deadly(const struct terrain *terrain, rkt_vec point) {
    return terrain_under(terrain, point) & (GROUND_LAVA | GROUND_PIT);
}

/* Drops the part of a velocity that leads into lava or a pit. One that is in lava may walk out. */
static rkt_vec short_of_brink(const struct terrain *terrain, rkt_vec from, rkt_vec velocity) {
    if (is_deadly(terrain, from)) {
        return velocity;
    }
    const rkt_vec ahead = {copysignf(BRINK_PIXELS, velocity.x),
                           copysignf(BRINK_PIXELS, velocity.y)};
    if (is_deadly(terrain, rkt_xy(from.x + ahead.x, from.y))) {
        velocity.x = 0;
    }
    if (is_deadly(terrain, rkt_xy(from.x, from.y + ahead.y))) {
        velocity.y = 0;
    }
    const rkt_vec to = rkt_add(from, rkt_scale(velocity, SECONDS_PER_TICK));
    return is_deadly(terrain, to) ? rkt_xy(0, 0) : velocity;
}

static void turn(struct game *game, const struct actor *actor) {
    const rkt_world *world = game->scene.world;
    const struct monster *monster = &actor->monster;
    const float most = monster->breed->turn_rate * SECONDS_PER_TICK;
    float facing = monster->aim;
    if (most > 0) {
        const float lag = rkt_turn_between(facing, rkt_facing(world, actor->id));
        facing += lag - clamp_float(lag, -most, most);
    }
    actor_face(game, actor->id, facing);
}

static void move_monster(struct game *game, struct actor *actor) {
    struct monster *monster = &actor->monster;
    const struct obstacles obstacles = {game_terrain(game), &game->solids};
    const rkt_vec from = actor_footing(game, actor, monster->last_footing);
    const float pace = actor_obey_velocity(game, actor, &monster->motion)
                           ? 0
                           : statuses_pace(actor) * (monster->queueing ? QUEUEING_PACE : 1);
    rkt_vec velocity = rkt_scale(monster->stride, pace);
    if (!monster->reckless) {
        velocity = rkt_add(velocity, movement_at_most(monster->jostled, FASTEST_JOSTLE));
        velocity = short_of_brink(obstacles.terrain, from, velocity);
    }
    const rkt_vec step = rkt_scale(velocity, SECONDS_PER_TICK);
    const rkt_vec meant = rkt_add(step, rkt_scale(monster->motion.thrown, SECONDS_PER_TICK));
    const rkt_vec to = movement_travel(&monster->motion, from, step, &obstacles);
    const rkt_vec moved = rkt_sub(to, from);
    monster->blocked = rkt_dot(moved, meant) < BLOCKED_SHARE * rkt_dot(meant, meant);
    monster->jostled = rkt_xy(0, 0);
    monster->queueing = false;
    monster->last_footing = to;
    actor_walk(game, actor->id, from, to);
    turn(game, actor);
}

void throng_move(struct game *game) {
    for (size_t i = 0; i < game->actors.body_count; i++) {
        struct actor *actor = game->actors.bodies[i];
        if (actor->monster.breed && rkt_alive(game->scene.world, actor->id)) {
            move_monster(game, actor);
        }
    }
}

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
    struct actor *actor = actor_of(world, id);
    const char *sprite = actor->monster.breed->stances[stance].sprite;
    const char *sound = actor->monster.breed->stances[stance].sound;
    rkt_remove(world, actor->monster.melee);
    actor->monster.stance = stance;
    actor->monster.stride = rkt_xy(0, 0);
    actor->monster.reckless = actor->monster.blocked = false;
    actor->look.sprite = sprite ? rkt_intern(world, sprite) : actor->kind->look.sprite;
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
