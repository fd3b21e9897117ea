#include "origins.h"

#include "game_state.h"

static void drop_rune(struct origin *origin, int place) {
    origin->runes.levels[place] = 0;
    origin->runes.present &= ~(1U << place);
}

void origins_forget_missing_runes(struct game *game) {
    for (int place = 0; place < MAX_RUNES; place++) {
        for (size_t i = 0; !game->catalogue.runes[place] && i < game->things.live_count; i++) {
            drop_rune(&game->things.live[i]->origin, place);
        }
    }
}

void origin_drop_running_rune(const struct game *game, struct origin *origin) {
    const int rune = kinds_running_rune(game);
    if (rune != NO_RUNE) {
        drop_rune(origin, rune);
    }
}

struct origin origin_of(const struct game *game, const struct thing *source) {
    struct origin origin = source->origin;
    const bool alive = rkt_alive(game->scene.world, source->id);
    if (!alive && source->attacker.player != NO_PLAYER) {
        const rkt_kind *running = world_running_owner(game->scene.world);
        origin = plain_origin(source->kind, source->attacker);
        origin.icon = running && running->icon ? running->icon : origin.icon;
    } else if (alive && source->kind->layer == RKT_WIZARD &&
               inventory_held(game, origin.credit.player)) {
        origin = inventory_origin(game, source, inventory_held(game, origin.credit.player));
    }
    origin_drop_running_rune(game, &origin);
    return origin;
}

struct origin origin_for_child(const struct game *game, const struct thing *parent) {
    if (parent->kind->role == ROLE_ENGINE || parent->origin.credit.player == NO_PLAYER) {
        return origin_of(game, parent);
    }
    struct origin origin = parent->origin;
    origin_drop_running_rune(game, &origin);
    return origin;
}

bool origin_beget(struct game *game, struct origin *origin) {
    if (!budget_allows_entity(game)) {
        return false;
    }
    return ++origin->generation <= MAX_GENERATIONS ||
           mod_over_budget(game, "generations of children", MAX_GENERATIONS);
}

rkt_vec origin_position(const rkt_world *world, rkt_vec position, rkt_id id) {
    return position.x == 0 && position.y == 0 ? rkt_position(world, id) : position;
}
