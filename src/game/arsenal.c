#include "arsenal.h"

#include "failure.h"
#include "game_state.h"
#include "text.h"

static const float DEFAULT_COOLDOWN = 0.5F;
static const float DEFAULT_SPEED = 240;
static const float DEFAULT_RANGE = 640;
static const float DEFAULT_SIZE = 4;
static const float LARGEST_FIGURE = 100000;

static float or_default(float value, float fallback) {
    return value > 0 ? value : fallback;
}

static const char *weapon_name(const rkt_weapon *weapon) {
    return rkt_name_text(weapon->game->scene.world, weapon->shot.name);
}

static int find_weapon(const struct arsenal *arsenal, const char *name) {
    for (int i = 0; i < arsenal->count; i++) {
        if (text_is(name, weapon_name(&arsenal->weapons[i]))) {
            return i;
        }
    }
    return -1;
}

/* A weapon's name is the kind of its shots, and each kind has its own way of dying. */
static bool is_a_kind(const struct scene *scene, const char *name) {
    for (size_t i = 0; i < scene->death_styles.count; i++) {
        if (text_is(name, rkt_name_text(scene->world, scene->death_styles.items[i].kind))) {
            return true;
        }
    }
    return false;
}

/* What is wrong with a definition, or NULL. */
static const char *find_fault(const struct game *game, const rkt_weapon_def *def) {
    const float figures[] = {def->cooldown, def->speed,     def->range,       def->size,
                             def->damage,   def->knockback, def->blast_radius};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (!(figures[i] >= 0 && figures[i] <= LARGEST_FIGURE)) {
            return "its figures must be from 0 to 100000";
        }
    }
    if (!def->name) {
        return "it needs a name";
    }
    if (is_a_kind(&game->scene, def->name)) {
        return "that name is taken";
    }
    return game->arsenal.count == MAX_WEAPONS ? "there are too many weapons" : NULL;
}

static struct kind shot_kind(struct scene *scene, rkt_name name, const rkt_weapon_def *def) {
    const float size = or_default(def->size, DEFAULT_SIZE);
    return (struct kind){
        .name = name,
        .layer = RKT_SHOT,
        .size = {size, size},
        .look = {.figure = FIGURE_FLYING,
                 .sprite = scene_turning_sprite(scene, def->sprite),
                 .trail = scene_turning_sprite(scene, def->trail),
                 .glow = def->glow},
        .icon = scene_sprite(scene, def->icon),
        .damage = def->damage,
        .knockback = def->knockback,
    };
}

rkt_weapon *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def) {
    struct arsenal *arsenal = &mod->game->arsenal;
    struct scene *scene = &mod->game->scene;
    const char *fault = find_fault(mod->game, def);
    if (fault) {
        world_fail(scene->world, "can't add weapon \"%s\": %s", def->name ? def->name : "", fault);
        return NULL;
    }
    const rkt_name name = rkt_intern(scene->world, def->name);
    if (!name) {
        return NULL;
    }
    scene_add_death_style(scene, name, NULL, def->death_animation, def->death_sound);

    rkt_weapon *weapon = &arsenal->weapons[arsenal->count++];
    *weapon = (rkt_weapon){
        .game = mod->game,
        .shot = shot_kind(scene, name, def),
        .cooldown_ticks = ticks_in(or_default(def->cooldown, DEFAULT_COOLDOWN)),
        .speed = or_default(def->speed, DEFAULT_SPEED),
        .range = or_default(def->range, DEFAULT_RANGE),
        .blast_radius = def->blast_radius,
        .sound = scene_sound(scene, def->sound),
    };
    return weapon;
}

void rkt_on_hit(rkt_weapon *weapon, rkt_hit_fn *fn, void *user) {
    if (weapon) {
        kind_on_hit(weapon->game, &weapon->shot, fn, user);
    }
}

void rkt_on_die(rkt_weapon *weapon, rkt_death_fn *fn, void *user) {
    if (weapon) {
        kind_on_die(weapon->game, &weapon->shot, fn, user);
    }
}

bool game_choose_weapon(struct game *game, const char *name, struct problem *problem) {
    struct arsenal *arsenal = &game->arsenal;
    const int found = find_weapon(arsenal, name);
    if (found >= 0) {
        arsenal->chosen = found;
        return true;
    }
    problem_set(problem, "unknown weapon \"%s\"; choose from:", name);
    for (int i = 0; i < arsenal->count; i++) {
        problem_append(problem, " %s", weapon_name(&arsenal->weapons[i]));
    }
    return false;
}
