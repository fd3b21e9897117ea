#include "horde.h"

#include "game_state.h"
#include "match.h"
#include "monsters.h"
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

struct thing *horde_spawn(struct game *game, const struct breed *breed, rkt_vec position) {
    const struct horde *horde = &game->horde;
    const struct origin origin = hostile_origin(game, kind_of_breed(horde, breed));
    const struct spawn spawn = {.kind = origin.kind, .position = position, .origin = &origin};
    struct thing *thing = thing_prepare(game, &spawn);
    const float toughness = horde->toughness * (breed->title ? horde->boss_toughness : 1);
    thing->look.health = thing->look.max_health = round_int((float)breed->health * toughness);
    thing->monster =
        (struct monster){.breed = breed, .last_footing = position, .found_way_at = game_now(game)};
    if (!thing_release(game, &spawn)) {
        return NULL;
    }
    monster_rest(game->scene.world, thing->id, FIRST_REST_SECONDS);
    if (breed->title) {
        game->scene.match.boss = thing->id;
    }
    return thing;
}

static struct thing *open_portal(struct game *game, rkt_vec position) {
    const struct origin origin = hostile_origin(game, &game->horde.portal);
    struct thing *portal = thing_spawn(
        game, &(struct spawn){.kind = origin.kind, .position = position, .origin = &origin});
    if (portal) {
        monster_sound(game->scene.world, portal->id, "portal");
    }
    return portal;
}

void horde_summon(struct game *game, const struct breed *breed, rkt_vec position) {
    struct thing *portal = open_portal(game, position);
    if (portal) {
        portal->portal.breed = breed;
    }
}

static void step_out(const rkt_death *death, void *game) {
    const struct breed *breed = thing_of(death->world, death->id)->portal.breed;
    if (breed) {
        horde_spawn(game, breed, death->position);
    }
}

/* Injected into a portal, on behalf of a monster that may have died since. */
static void pull_through(const rkt_death *death, void *user) {
    (void)user;
    rkt_teleport(death->world, thing_of(death->world, death->id)->portal.traveller,
                 death->position);
}

void horde_fetch(struct game *game, rkt_id id) {
    rkt_vec position;
    struct thing *portal =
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
    for (size_t i = 0; i < game->things.body_count; i++) {
        count += game->things.bodies[i]->monster.breed || game->things.bodies[i]->portal.breed;
    }
    return count;
}

void horde_banish(struct game *game) {
    for (size_t i = 0; i < game->things.live_count; i++) {
        if (game->things.live[i]->origin.of_monsters) {
            rkt_remove(game->scene.world, game->things.live[i]->id);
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
