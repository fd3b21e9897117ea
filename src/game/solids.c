#include "solids.h"

#include "game_state.h"

/* Boxes that only touch make no contact. So a prop blocks with a slightly smaller box than its
 * own, and a wizard who is stopped by it overlaps it, which gives a "wizard-prop" begin. */
static const float PROP_SKIN = 0.25F;

rkt_box props_solid_part(rkt_box box) {
    const rkt_vec skin = {PROP_SKIN, PROP_SKIN};
    return (rkt_box){rkt_add(box.min, skin), rkt_sub(box.max, skin)};
}

box_array solids_in(const struct game *game, rkt_box area) {
    const struct actor_list props = actors_in_box(game, RKT_LAYER_BIT(RKT_PROP), area);
    box_array solids = {.items = game->solids};
    for (size_t i = 0; i < props.count; i++) {
        const rkt_id id = props.items[i]->id;
        if (rkt_alive(game->scene.world, id)) {
            solids.items[solids.count++] = props_solid_part(rkt_bounds(game->scene.world, id));
        }
    }
    return solids;
}
