#include "fixtures.h"

#include "game_state.h"
#include "pads.h"
#include "pickups.h"
#include "wizards.h"

enum {
    PROP_RETURN_TICKS = 25 * TICKS_PER_SECOND,
    POTION_RETURN_TICKS = 12 * TICKS_PER_SECOND,
    WEAPON_RETURN_TICKS = 6 * TICKS_PER_SECOND,
    RUNE_RETURN_TICKS = 15 * TICKS_PER_SECOND
};

static const float ELBOW_ROOM = 32; /* a prop waits until no wizard is this near */

static void on_fixture_dies(const rkt_death *death, void *user) {
    struct fixture *fixture = user;
    fixture->returns_at = death->tick + fixture->delay_ticks;
}

bool fixtures_create(struct game *game) {
    const struct fixture by_type[PLACEMENT_TYPES] = {
        [PLACE_BARREL] = {.kind = &game->kinds.barrel, .delay_ticks = PROP_RETURN_TICKS},
        [PLACE_CRATE] = {.kind = &game->kinds.crate, .delay_ticks = PROP_RETURN_TICKS},
        [PLACE_PICKUP] = {.kind = &game->kinds.health, .delay_ticks = POTION_RETURN_TICKS},
        [PLACE_WEAPON] = {.kind = &game->kinds.weapon_pickup, .delay_ticks = WEAPON_RETURN_TICKS},
        [PLACE_RUNE] = {.kind = &game->kinds.rune_pickup, .delay_ticks = RUNE_RETURN_TICKS},
        [PLACE_DUMMY] = {.kind = &game->kinds.dummy, .delay_ticks = PROP_RETURN_TICKS},
    };
    const struct arena *arena = game->scene.arena;
    const uint32_t restock_ticks = game->mode->restock_ticks;
    int numbers[PLACEMENT_TYPES] = {0};
    bool lacks_dummies = game->mode->needs_dummies;
    for (size_t i = 0; i < arena->placements.count; i++) {
        lacks_dummies = lacks_dummies && arena->placements.items[i].type != PLACE_DUMMY;
    }
    for (size_t i = 0; i < arena->placements.count; i++) {
        const struct placement *place = &arena->placements.items[i];
        struct fixture fixture = by_type[place->type];
        fixture.position = place->position;
        fixture.number = numbers[place->type]++;
        fixture.delay_ticks = restock_ticks ? restock_ticks : fixture.delay_ticks;
        /* Any arena can be a range: dummies then stand on all the spawn points but the first. */
        if (lacks_dummies && place->type == PLACE_SPAWN && fixture.number > 0) {
            fixture.kind = &game->kinds.dummy;
        }
        if (fixture.kind && !ARRAY_PUSH(&game->fixtures.all, fixture)) {
            return false;
        }
    }
    LABEL_CALLBACK(&game->scene, on_fixture_dies);
    return true;
}

static void put_back(struct game *game, struct fixture *fixture) {
    const bool gives_item =
        fixture->kind == &game->kinds.weapon_pickup || fixture->kind == &game->kinds.rune_pickup;
    const rkt_name item = gives_item ? pickups_choose(game, fixture->kind, fixture->number) : 0;
    if (gives_item && !item) {
        fixture->returns_at = game_now(game) + TICKS_PER_SECOND; /* a mod may yet bring one */
        return;
    }
    struct actor *actor =
        actor_spawn(game, &(struct spawn){.kind = fixture->kind, .position = fixture->position});
    if (!actor) {
        return;
    }
    if (gives_item) {
        pickups_fill(game, actor, item);
    }
    fixture->id = actor->id;
    rkt_inject_on_die(game->scene.world, actor->id, on_fixture_dies, fixture);
}

/* A prop mustn't trap anyone. Nor, on the range, should a rune come back under someone's feet. */
static bool has_room(const struct game *game, const struct fixture *fixture) {
    const bool needs_room = fixture->kind->layer == RKT_PROP ||
                            (game->mode->is_armoury && fixture->kind->layer == RKT_PICKUP);
    const float room = fixture->kind->layer == RKT_PROP ? ELBOW_ROOM : ELBOW_ROOM / 2;
    return !needs_room || wizards_distance_to_nearest(game, fixture->position) > room;
}

void fixtures_reset(struct game *game) {
    for (size_t i = 0; i < game->fixtures.all.count; i++) {
        put_back(game, &game->fixtures.all.items[i]);
    }
    const struct arena *arena = game->scene.arena;
    for (size_t i = 0; i < arena->placements.count; i++) {
        const struct placement *place = &arena->placements.items[i];
        if (place->type == PLACE_TELEPORTER) {
            teleporter_place(game, place);
        } else if (place->type == PLACE_JUMP_PAD) {
            jump_pad_place(game, place);
        }
    }
}

void fixtures_restock(struct game *game) {
    const uint32_t now = game_now(game);
    for (size_t i = 0; i < game->fixtures.all.count; i++) {
        struct fixture *fixture = &game->fixtures.all.items[i];
        if (!rkt_exists(game->scene.world, fixture->id) && now >= fixture->returns_at &&
            has_room(game, fixture)) {
            put_back(game, fixture);
        }
    }
}
