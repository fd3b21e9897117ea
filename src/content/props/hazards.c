/* Lava and pits. Each pool is an unseen box, whose `stay` callback runs while somebody is in it.
 * One box may have to cover many pools, so the callbacks look at the ground underfoot as well. */
#include "safety_net.h"

enum {
    LAVA_INTERVAL_TICKS = 12
};

static const float LAVA_DAMAGE = 12;
static const float SMOULDER_SECONDS = 0.5F;
static const float LAVA_MERCY_PIXELS = 4; /* the hem of a robe may brush the edge */
static const float FEET_PIXELS = 2;       /* from a wizard's middle */
static const float WELL_INSIDE_PIXELS = 8;

/* A dummy stands wherever the map's author has put it. */
static bool is_on_foot(rkt_world *world, rkt_id id) {
    const rkt_layer layer = rkt_layer_of(world, id);
    return (layer == RKT_WIZARD || layer == RKT_MONSTER) && rkt_health(world, id) > 0 &&
           rkt_alive(world, id) && !rkt_is_airborne(world, id) &&
           rkt_definition(world, rkt_kind_name(world, id)).hint != RKT_TARGET;
}

/* Of a monster only the middle counts, or a big one would burn as it walked along the bank. */
static bool stands_in_lava(const rkt_world *world, rkt_id id) {
    const rkt_vec middle = rkt_position(world, id);
    const float feet = rkt_layer_of(world, id) == RKT_WIZARD ? FEET_PIXELS : 0;
    for (int corner = 0; corner < 4; corner++) {
        const rkt_vec foot = {middle.x + (corner % 2 ? feet : -feet),
                              middle.y + (corner / 2 ? feet : -feet)};
        if (rkt_ground_at(world, foot) == RKT_LAVA) {
            return true;
        }
    }
    return false;
}

static void scorch(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_id victim = contact->b;
    if (!stands_in_lava(world, victim) || !is_on_foot(world, victim)) {
        return;
    }
    /* The timer is the victim's, so that standing on two pools is no worse than on one. */
    uint32_t *scorched_at = rkt_state(world, victim);
    if (!*scorched_at || contact->tick - *scorched_at >= LAVA_INTERVAL_TICKS) {
        *scorched_at = contact->tick;
        rkt_apply_status(world, victim, "scorched", SMOULDER_SECONDS, contact->a);
        rkt_damage(world, &(rkt_damage_def){
                              .source = contact->a, .target = victim, .amount = LAVA_DAMAGE});
    }
}

static float away_from_edges(float at, float tile) {
    const float middle = (floorf(at / tile) + 0.5F) * tile;
    const float leeway = rkt_max(0, tile / 2 - WELL_INSIDE_PIXELS);
    return rkt_max(middle - leeway, rkt_min(at, middle + leeway));
}

static void swallow(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_id victim = contact->b;
    const rkt_vec at = rkt_position(world, victim);
    if (rkt_ground_at(world, at) == RKT_PIT && is_on_foot(world, victim) &&
        !rkt_is_dashing(world, victim) && !safety_net_catch(world, victim, contact->a)) {
        /* Off the lip, or it would seem to sink through the floor. */
        const rkt_vec tile = rkt_tile_size(world);
        rkt_teleport(world, victim,
                     rkt_xy(away_from_edges(at.x, tile.x), away_from_edges(at.y, tile.y)));
        rkt_slay(world, victim, contact->a, "fall");
    }
}

static void cover(rkt_object *pool, void *user) {
    (void)user;
    const float mercy = strcmp(pool->type, "lava") == 0 ? 2 * LAVA_MERCY_PIXELS : 0;
    const rkt_vec span = rkt_sub(pool->bounds.max, pool->bounds.min);
    rkt_spawn_child(pool->world, &(rkt_child_def){.kind = pool->type,
                                                  .position = pool->position,
                                                  .size = {rkt_max(1, span.x - mercy),
                                                           rkt_max(1, span.y - mercy)}});
}

void add_hazards(rkt_mod *mod) {
    const rkt_kind_def lava = {
        .name = "lava",
        .layer = RKT_HAZARD,
        .cause = "fire",
        .pose = RKT_UNSEEN,
        .icon = "icon-lava",
        .hit_sound = "sizzle",
        .death_animation = "",
    };
    const rkt_kind_def pit = {
        .name = "pit",
        .layer = RKT_HAZARD,
        .pose = RKT_UNSEEN,
        .icon = "icon-pit",
        .death_animation = "",
    };
    rkt_on_touch(rkt_add_kind(mod, &lava), RKT_STAY, scorch, NULL);
    rkt_on_touch(rkt_add_kind(mod, &pit), RKT_STAY, swallow, NULL);
    rkt_add_status(mod, &(rkt_status_def){.name = "scorched", .sprite = "burning"});
    rkt_on_object(mod, "lava", cover, NULL);
    rkt_on_object(mod, "pit", cover, NULL);
    safety_net_add(mod);
}
