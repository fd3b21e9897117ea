/* Wildfire shows that the kill callback tells of every death, whoever's doing it was. This one asks
 * only how near it is. */
#include "rune.h"

static const float NEAR_PIXELS = 180;
static const float RADIUS = 40;
static const float BURN_SECONDS = 3;
static const float FIRES_A_SECOND = 6;

static void spread(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    if (rkt_distance(kill->position, rkt_position(world, kill->listener)) > NEAR_PIXELS ||
        !rune_keeps_pace(world, kill->listener, FIRES_A_SECOND)) {
        return;
    }
    const bool was_burning = rkt_has_status(world, kill->id, "burning");
    rune_burst(world, &(struct burst){.source = kill->listener,
                                      .position = kill->position,
                                      .radius = was_burning ? 1.5F * RADIUS : RADIUS,
                                      .damage = 12 * rune_level_on(world, kill->listener),
                                      .cause = "fire",
                                      .status = "burning",
                                      .seconds = BURN_SECONDS});
    rkt_effect(world, &(rkt_effect_def){.position = kill->position,
                                        .sprite = "wildfire-ring",
                                        .glow = FIRE_GLOW});
}

void add_wildfire(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "wildfire",
        .description = "A death near you sets enemies alight. The burning spread it farther.",
        .levels = {"12 damage, burns 3 s", "24 damage, burns 3 s", "36 damage, burns 3 s"},
    };
    rkt_on_kill(rune_add(mod, def), spread, NULL);
    rkt_add_sprite(mod, "wildfire-ring");
}
