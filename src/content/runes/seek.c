/* Seek adds a tick callback to whatever flies. */
#include "content.h"

static const float TURN_PER_PIXEL = 0.004F; /* radians, for each level: so all shots curve alike */
static const float SIGHT_RADIUS = 150;
static const float TICKS_PER_SECOND = 60;

static void curve(rkt_world *world, rkt_id shot, void *user) {
    (void)user;
    const rkt_vec velocity = rkt_velocity(world, shot);
    const float pixels = rkt_length(velocity) / TICKS_PER_SECOND;
    const rkt_id prey =
        pixels > 0 ? rkt_nearest(world, &(rkt_query){.from = shot, .radius = SIGHT_RADIUS}) : 0;
    if (prey) {
        const rkt_vec toward = rkt_sub(rkt_position(world, prey), rkt_position(world, shot));
        rkt_set_velocity(
            world, shot,
            rkt_steer(velocity, toward, TURN_PER_PIXEL * pixels * (float)rkt_level(world, shot)));
    }
}

void add_seek(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "seek", .description = "Your shots curve toward enemies.", .icon = "icon-seek"};
    rkt_on_tick(rkt_add_rune(mod, &def), curve, NULL);
}
