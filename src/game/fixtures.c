#include "fixtures.h"

#include "game_state.h"
#include "wizards.h"

enum {
    PROP_RETURN_TICKS = 25 * TICKS_PER_SECOND,
    PICKUP_RETURN_TICKS = 12 * TICKS_PER_SECOND
};

static const float ELBOW_ROOM = 32; /* a prop waits until no wizard is this near */

bool fixtures_create(struct game *game) {
    const struct fixture by_type[PLACEMENT_TYPES] = {
        [PLACE_BARREL] = {.kind = &game->kinds.barrel, .delay_ticks = PROP_RETURN_TICKS},
        [PLACE_CRATE] = {.kind = &game->kinds.crate, .delay_ticks = PROP_RETURN_TICKS},
        [PLACE_PICKUP] = {.kind = &game->kinds.health, .delay_ticks = PICKUP_RETURN_TICKS},
    };
    const struct arena *arena = game->scene.arena;
    for (size_t i = 0; i < arena->placements.count; i++) {
        struct fixture fixture = by_type[arena->placements.items[i].type];
        fixture.position = arena->placements.items[i].position;
        if (fixture.kind && !ARRAY_PUSH(&game->fixtures.all, fixture)) {
            return false;
        }
    }
    return true;
}

static void on_fixture_dies(const rkt_death *death, void *user) {
    struct fixture *fixture = user;
    fixture->returns_at = death->tick + fixture->delay_ticks;
}

static void put_back(struct game *game, struct fixture *fixture) {
    const struct thing *thing = thing_spawn(
        game,
        &(struct spawn){.kind = fixture->kind, .position = fixture->position, .credit = NO_CREDIT});
    if (thing) {
        fixture->id = thing->id;
        rkt_inject_on_die(game->scene.world, thing->id, on_fixture_dies, fixture);
    }
}

void fixtures_reset(struct game *game) {
    for (size_t i = 0; i < game->fixtures.all.count; i++) {
        put_back(game, &game->fixtures.all.items[i]);
    }
}

void fixtures_restock(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->fixtures.all.count; i++) {
        struct fixture *fixture = &game->fixtures.all.items[i];
        if (!rkt_exists(game->scene.world, fixture->id) && now >= fixture->returns_at &&
            (fixture->kind->layer != RKT_PROP ||
             wizards_distance_to_nearest(game, fixture->position) > ELBOW_ROOM)) {
            put_back(game, fixture);
        }
    }
}
