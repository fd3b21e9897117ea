/* The safety net shows a timer that sets itself again, and so runs for as long as the map is in
 * play. It notes where each wizard last stood firm, and one who falls is tossed back there for a
 * little health. One whose own blast has thrown them sails over instead: a rocket boost. */
#include "safety_net.h"

#include <stdlib.h>

enum {
    BOOST_TICKS = 30, /* after a blast, in which to reach the brink */
    MERCY_TICKS = 90  /* after a fall, in which another costs nothing */
};

static const float NOTE_SECONDS = 0.1F;
static const float FIRM_PIXELS = 7; /* of floor all round */
static const float LONGEST_BOOST_PIXELS = 112;
static const float STEP_PIXELS = 4;

struct footing {
    rkt_vec last_firm;
    rkt_vec thrown; /* the direction of their last blast */
    uint32_t boosted_until, spared_until;
};

static bool is_firm(const rkt_world *world, rkt_vec at) {
    for (int corner = 0; corner < 4; corner++) {
        const rkt_vec foot = {at.x + (corner % 2 ? FIRM_PIXELS : -FIRM_PIXELS),
                              at.y + (corner / 2 ? FIRM_PIXELS : -FIRM_PIXELS)};
        const rkt_ground ground = rkt_ground_at(world, foot);
        if (ground == RKT_PIT || ground == RKT_LAVA) {
            return false;
        }
    }
    return rkt_ground_at(world, at) == RKT_FLOOR;
}

static void note_footings(rkt_world *world, void *user) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        const rkt_id wizard = rkt_wizard_of(world, roster.players[i]);
        if (wizard && is_firm(world, rkt_position(world, wizard))) {
            struct footing *footing = rkt_player_state(world, wizard);
            footing->last_firm = rkt_position(world, wizard);
        }
    }
    rkt_later(world, NOTE_SECONDS, note_footings, user);
}

static void spread(rkt_object *net, void *user) {
    if (net->number == 0) {
        note_footings(net->world, user);
    }
}

static void note_boost(rkt_hit *hit, void *user) {
    (void)user;
    if (hit->from_blast && hit->knockback > 0 && hit->target == rkt_owner(hit->world, hit->shot)) {
        struct footing *footing = rkt_player_state(hit->world, hit->target);
        footing->thrown = hit->direction;
        footing->boosted_until = rkt_tick(hit->world) + BOOST_TICKS;
    }
}

/* (0, 0) if it is too far, or there is a wall in the way. */
static rkt_vec far_side(rkt_world *world, rkt_vec from, rkt_vec direction) {
    for (int step = 1; (float)step * STEP_PIXELS <= LONGEST_BOOST_PIXELS; step++) {
        const rkt_vec at = rkt_add(from, rkt_scale(direction, (float)step * STEP_PIXELS));
        if (is_firm(world, at)) {
            return rkt_is_clear(world, from, at, 2 * FIRM_PIXELS) ? at : rkt_xy(0, 0);
        }
    }
    return rkt_xy(0, 0);
}

static void toss_back(const rkt_object *net, rkt_id wizard, rkt_id pit) {
    rkt_world *world = net->world;
    struct footing *footing = rkt_player_state(world, wizard);
    const rkt_vec at = rkt_position(world, wizard);
    const float damage = strtof(rkt_property(net, "damage"), NULL);
    rkt_effect(world, &(rkt_effect_def){.position = at, .sprite = "jump-gust", .sound = "fallen"});
    if (damage > 0 && rkt_tick(world) >= footing->spared_until) {
        footing->spared_until = rkt_tick(world) + MERCY_TICKS;
        rkt_damage(world, &(rkt_damage_def){
                              .source = pit, .target = wizard, .amount = damage, .cause = "fall"});
    }
    const rkt_vec back = is_firm(world, footing->last_firm) ? footing->last_firm
                                                            : rkt_safe_spawn_point(world, wizard);
    if (!rkt_is_clear(world, at, back, FIRM_PIXELS)) {
        rkt_teleport(world, wizard, back);
    }
    rkt_leap(world, wizard, back);
}

bool safety_net_catch(rkt_world *world, rkt_id victim, rkt_id pit) {
    const rkt_object *net = rkt_find_object(world, "safety-net", 0);
    if (!net || rkt_layer_of(world, victim) != RKT_WIZARD) {
        return false;
    }
    const struct footing *footing = rkt_player_state(world, victim);
    const rkt_vec landing = far_side(world, rkt_position(world, victim), footing->thrown);
    if (rkt_tick(world) < footing->boosted_until && !is_nowhere(landing)) {
        rkt_leap(world, victim, landing);
        sound_at(world, victim, "jump");
    } else {
        toss_back(net, victim, pit);
    }
    return true;
}

void safety_net_add(rkt_mod *mod) {
    rkt_on_object(mod, "safety-net", spread, NULL);
    rkt_on_hit(rkt_find_kind(mod, "wizard"), note_boost, NULL);
    rkt_add_sprite(mod, "jump-gust");
    rkt_add_sound(mod, "jump");
    rkt_add_sound(mod, "fallen");
}
