#include "statuses.h"

#include "game_state.h"
#include "hooks.h"

static void take_off(struct thing *thing, int index) {
    const int last = --thing->affliction_count;
    thing->afflictions[index] = thing->afflictions[last];
    thing->look.overlays[index] = thing->look.overlays[last];
    thing->look.overlays[last] = 0;
}

void statuses_expire(struct thing *thing, uint32_t now) {
    for (int i = thing->affliction_count - 1; i >= 0; i--) {
        if (thing->afflictions[i].until < now) {
            take_off(thing, i);
        }
    }
}

void statuses_drop(struct thing *thing, const rkt_mod *mod) {
    for (int i = thing->affliction_count - 1; i >= 0; i--) {
        if (thing->afflictions[i].status->mod == mod) {
            take_off(thing, i);
        }
    }
}

float statuses_pace(const struct thing *thing) {
    float pace = 1;
    for (int i = 0; i < thing->affliction_count; i++) {
        pace *= thing->afflictions[i].status->speed;
    }
    return min_float(pace, FASTEST_PACE);
}

/* Its place among the thing's afflictions, or the count of them if it isn't there. */
static int place_of(const struct thing *thing, const rkt_kind *status) {
    int place = 0;
    while (place < thing->affliction_count && thing->afflictions[place].status != status) {
        place++;
    }
    return place;
}

bool rkt_apply_status(rkt_world *world, rkt_id target, const char *status, float seconds,
                      rkt_id source) {
    struct game *game = game_of(world);
    const rkt_kind *kind = game_find_kind(game, status, ROLE_BIT(ROLE_STATUS));
    struct thing *thing = thing_of(world, target);
    if (!kind || !rkt_alive(world, target)) {
        return false;
    }
    const int place = place_of(thing, kind);
    if (place == MAX_STATUSES) {
        return mod_warn_of_limit(game, "a %s has %d statuses already, so \"%s\" is left off",
                                 rkt_kind_name(world, target), MAX_STATUSES, status);
    }
    const bool is_new = place == thing->affliction_count;
    const struct thing *giver = thing_of(world, source);
    thing->affliction_count = max_int(thing->affliction_count, place + 1);
    thing->look.overlays[place] = kind->look.sprite;
    thing->afflictions[place] = (struct affliction){
        .status = kind,
        .until = game_now(game) + ticks_in(clamp_float(seconds, 0, LARGEST_FIGURE)),
        .credit = giver ? giver->origin.credit : NO_CREDIT,
        .icon = giver ? giver->origin.icon : 0,
    };
    if (is_new && action_enter(game)) {
        hooks_run_affliction(game, &thing->afflictions[place], HOOK_SPAWN,
                             &(struct entity_event){world, target});
        action_leave(game);
    }
    return true;
}

bool rkt_has_status(rkt_world *world, rkt_id id, const char *status) {
    const rkt_kind *kind = game_find_kind(game_of(world), status, ROLE_BIT(ROLE_STATUS));
    const struct thing *thing = thing_of(world, id);
    return kind && thing && place_of(thing, kind) < thing->affliction_count;
}
