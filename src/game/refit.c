/* Carrying a match on in an arena that has just been replaced. See game.h. */
#include "game_state.h"
#include "hazards.h"
#include "wizards.h"

static void find_new_footing(struct game *game, struct thing *wizard) {
    rkt_world *world = game->scene.world;
    const struct terrain *terrain = game_terrain(game);
    const rkt_vec was = rkt_position(world, wizard->id);
    rkt_vec footing = movement_clear_of_walls(terrain, was);
    const rkt_box room = rkt_box_around(footing, rkt_xy(WIZARD_SIZE / 2, WIZARD_SIZE / 2));
    if (terrain_under(terrain, was) || terrain_in_box(terrain, room) & GROUND_WALL) {
        footing = wizard_safe_spawn_point(game, wizard->origin.credit.player);
    }
    rkt_teleport(world, wizard->id, footing);
    wizard->wizard.last_footing = footing;
    wizard->wizard.motion = (struct motion){0};
    wizard->teleported_at = game_now(game); /* or a teleporter underfoot would count as new */
}

bool game_refit(struct game *game) {
    for (size_t i = 0; i < game->things.live_count; i++) {
        struct thing *thing = game->things.live[i];
        if (thing->kind->layer == RKT_WIZARD) {
            find_new_footing(game, thing);
        } else {
            rkt_remove(game->scene.world, thing->id);
        }
    }
    game->fixtures.all.count = 0;
    flow_field_free(&game->horde.field);
    game->horde.field = (struct flow_field){0};
    if (!fixtures_create(game) || !flow_field_create(&game->horde.field, game->scene.arena)) {
        return false;
    }
    hazards_place(game);
    fixtures_reset(game);
    return true;
}
