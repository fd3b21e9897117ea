#include "statuses.h"

#include "game_state.h"
#include "hooks.h"

static void take_off(struct actor *actor, int index) {
    const int last = --actor->status_count;
    actor->statuses[index] = actor->statuses[last];
    actor->look.overlays[index] = actor->look.overlays[last];
    actor->look.overlays[last] = 0;
}

void statuses_expire(struct actor *actor, uint32_t now) {
    for (int i = actor->status_count - 1; i >= 0; i--) {
        if (actor->statuses[i].until < now) {
            take_off(actor, i);
        }
    }
}

void statuses_drop(struct actor *actor, const rkt_mod *mod) {
    for (int i = actor->status_count - 1; i >= 0; i--) {
        if (actor->statuses[i].status->mod == mod) {
            take_off(actor, i);
        }
    }
}

float statuses_pace(const struct actor *actor) {
    float pace = 1;
    for (int i = 0; i < actor->status_count; i++) {
        pace *= actor->statuses[i].status->speed;
    }
    return min_float(pace, FASTEST_PACE);
}

/* Its place among the actor's statuses, or the count of them if it isn't there. */
static int place_of(const struct actor *actor, const rkt_kind *status) {
    int place = 0;
    while (place < actor->status_count && actor->statuses[place].status != status) {
        place++;
    }
    return place;
}

bool rkt_apply_status(rkt_world *world, rkt_id target, const char *status, float seconds,
                      rkt_id source) {
    struct game *game = game_of(world);
    const rkt_kind *kind = game_find_kind(game, status, ROLE_BIT(ROLE_STATUS));
    struct actor *actor = actor_of(world, target);
    if (!kind || !rkt_alive(world, target)) {
        return false;
    }
    const int place = place_of(actor, kind);
    if (place == MAX_STATUSES) {
        return mod_warn_of_limit(game, "a %s has %d statuses already, so \"%s\" is left off",
                                 rkt_kind_name(world, target), MAX_STATUSES, status);
    }
    const bool is_new = place == actor->status_count;
    const struct actor *giver = actor_of(world, source);
    actor->status_count = max_int(actor->status_count, place + 1);
    actor->look.overlays[place] = kind->look.sprite;
    actor->statuses[place] = (struct active_status){
        .status = kind,
        .until = game_now(game) + ticks_in(clamp_float(seconds, 0, LARGEST_FIGURE)),
        .credit = giver ? giver->origin.credit : NO_CREDIT,
        .icon = giver ? giver->origin.icon : 0,
    };
    if (is_new && action_enter(game)) {
        hooks_run_status(game, &actor->statuses[place], HOOK_SPAWN,
                         &(struct entity_event){world, target});
        action_leave(game);
    }
    return true;
}

bool rkt_has_status(rkt_world *world, rkt_id id, const char *status) {
    const rkt_kind *kind = game_find_kind(game_of(world), status, ROLE_BIT(ROLE_STATUS));
    const struct actor *actor = actor_of(world, id);
    return kind && actor && place_of(actor, kind) < actor->status_count;
}
