/* Arc deals damage from the hit callback. Damage is not a hit, so an arc can't set off another, but
 * runes that watch for damage, such as Ignite, ride along it. */
#include "rune.h"

enum {
    MOST_JUMPS = 2 * RKT_MAX_LEVEL
};

static const float JUMP_PIXELS = 80;
static const float SHARE = 0.6F;
static const float ARCS_A_SECOND = 10;

static void jump(rkt_hit *hit, void *user) {
    (void)user;
    rkt_world *world = hit->world;
    if (hit->damage == 0 || !rkt_is_enemy(world, hit->shot, hit->target) ||
        !rune_keeps_pace(world, hit->shot, ARCS_A_SECOND)) {
        return;
    }
    const int jumps =
        rkt_level(world, hit->shot) * (rkt_has_status(world, hit->target, "chilled") ? 2 : 1);
    const rkt_vec here = rkt_position(world, hit->target);
    const rkt_query around = {.from = hit->shot, .position = here, .radius = JUMP_PIXELS};
    rkt_id near[MOST_JUMPS + 1]; /* one of them is the target itself */
    const int count = rkt_find(world, &around, near, jumps + 1);
    for (int i = 0; i < count; i++) {
        if (near[i] != hit->target && rkt_health(world, near[i]) > 0) {
            rkt_effect(world, &(rkt_effect_def){.position = here,
                                                .to = rkt_position(world, near[i]),
                                                .sprite = "beam-arc"});
            rkt_damage(world, &(rkt_damage_def){.source = hit->shot,
                                                .target = near[i],
                                                .amount = hit->damage * SHARE,
                                                .cause = "lightning"});
        }
    }
}

void add_arc(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "arc",
        .description = "Your hits jump to others nearby, and to twice as many from the chilled.",
        .levels = {"1 jump at 60%", "2 jumps at 60%", "3 jumps at 60%"},
    };
    rkt_on_hit(rune_add(mod, def), jump, NULL);
    rkt_add_sprite(mod, "beam-arc");
}
