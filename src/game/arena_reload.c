/* Carrying a match on in an arena that has just been replaced. See game.h. */
#include "game_state.h"
#include "hazards.h"
#include "wizards.h"

static void find_new_footing(struct game *game, struct actor *wizard) {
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

bool game_reload_arena(struct game *game) {
    for (size_t i = 0; i < game->actors.live_count; i++) {
        struct actor *actor = game->actors.live[i];
        if (actor->kind->layer == RKT_WIZARD) {
            find_new_footing(game, actor);
        } else {
            rkt_remove(game->scene.world, actor->id);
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
