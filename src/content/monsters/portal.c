/* A portal warns of what is coming, and knows nothing of what that is. Whoever opens one injects an
 * on-die callback into it, which does the work when the portal's short life ends. */
#include "monster.h"

enum {
    SPOTS_TRIED = 12,
    MOST_BODIES = 8192 /* monsters, portals and pools */
};

static const float BEST_PIXELS = 170;   /* from the nearest wizard */
static const float TOO_NEAR_WEIGHT = 4; /* too near is this much worse than too far */
static const float SHARE_PER_FRIEND = 0.6F;

struct errand {
    rkt_name kind, rune; /* to bring into being... */
    int level;
    float toughness;
    rkt_id traveller; /* ...or to fetch */
};

rkt_vec portal_find_spot(rkt_world *world) {
    rkt_vec best = {0, 0};
    float least_fault = INFINITY;
    for (int i = 0; i < SPOTS_TRIED; i++) {
        const rkt_vec spot = rkt_random_floor(world);
        const float beyond = distance_to_wizards(world, spot) - BEST_PIXELS;
        const float fault = beyond < 0 ? -beyond * TOO_NEAR_WEIGHT : beyond;
        if (fault < least_fault && !is_nowhere(spot)) {
            least_fault = fault;
            best = spot;
        }
    }
    return best;
}

static void open_portal(rkt_world *world, rkt_child_def def, struct errand errand,
                        rkt_death_fn *arrive) {
    def.kind = "monster-portal";
    def.rune = NULL; /* or the portal would split, burst or seek */
    def.level = 0;
    const rkt_id portal = rkt_spawn_child(world, &def);
    if (portal) {
        *(struct errand *)rkt_state(world, portal) = errand;
        rkt_inject_on_die(world, portal, arrive, NULL);
        sound_at(world, portal, "portal");
    }
}

/* As the portal's child it has the portal's side and power. */
static void step_out(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    const struct errand *errand = rkt_state(world, death->id);
    const char *kind = rkt_name_text(world, errand->kind);
    const char *rune = rkt_name_text(world, errand->rune);
    const bool is_elite = errand->rune && is_listed(world, RKT_RUNES, rune);
    if (is_listed(world, RKT_KINDS, kind)) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = death->id,
                                                .kind = kind,
                                                .toughness = errand->toughness,
                                                .rune = is_elite ? rune : NULL,
                                                .level = is_elite ? errand->level : 0});
    }
}

void portal_summon(rkt_world *world, const rkt_child_def *child) {
    struct errand errand = {.level = child->level, .toughness = child->toughness};
    errand.kind = rkt_intern(world, child->kind);
    errand.rune = child->rune && *child->rune ? rkt_intern(world, child->rune) : 0;
    rkt_child_def def = *child;
    def.side = child->parent ? RKT_USUAL_SIDE : RKT_MONSTERS;
    open_portal(world, def, errand, step_out);
}

/* The traveller may have died since, and then this does nothing. */
static void pull_through(const rkt_death *death, void *user) {
    (void)user;
    const struct errand *errand = rkt_state(death->world, death->id);
    rkt_teleport(death->world, errand->traveller, death->position);
}

void portal_fetch(rkt_world *world, rkt_id id) {
    const rkt_vec spot = portal_find_spot(world);
    if (!is_nowhere(spot)) {
        open_portal(world, (rkt_child_def){.position = spot}, (struct errand){.traveller = id},
                    pull_through);
    }
}

int portal_roll_call(rkt_world *world, rkt_id found[MOST_MONSTERS]) {
    rkt_id all[MOST_BODIES];
    const int total = rkt_find_all(world, RKT_LAYER_BIT(RKT_MONSTER) | RKT_LAYER_BIT(RKT_HAZARD),
                                   all, MOST_BODIES);
    const rkt_name portal = rkt_intern(world, "monster-portal");
    int count = 0;
    for (int i = 0; i < total && count < MOST_MONSTERS; i++) {
        const bool can_be_fought =
            rkt_layer_of(world, all[i]) == RKT_MONSTER && rkt_max_health(world, all[i]) > 0;
        if (rkt_side_of(world, all[i]) == RKT_MONSTERS &&
            (can_be_fought || rkt_kind_of(world, all[i]) == portal)) {
            found[count++] = all[i];
        }
    }
    return count;
}

float portal_crowd(const rkt_world *world) {
    return 1 + SHARE_PER_FRIEND * rkt_max(0, (float)roster_of(world).count - 1);
}

void add_portal(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "monster-portal",
        .layer = RKT_HAZARD,
        .size = 16,
        .lifetime = 0.8F,
        .sprite = "portal",
        .pose = RKT_FLAT,
        .death_animation = "hex-fizzle",
    };
    rkt_add_kind(mod, &def);
    rkt_add_sound(mod, "portal");
}
