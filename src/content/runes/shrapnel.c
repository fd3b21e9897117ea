/* Shrapnel spawns from the on-die callback. The shards are shots like any other, so they pierce,
 * bounce, seek and burn if their wizard's do. */
#include "rune.h"

static const float SHOTS_PER_RELOAD = 5;

static void fly_apart(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    rkt_child_def shard = {.parent = death->id, .kind = "shrapnel-shard"};
    int count = 2 + 2 * rkt_level(world, death->id);
    if (is_elite_or_its_shot(world, death->id) && rune_keeps_pace(world, death->id, 3)) {
        /* Slow enough to dodge. Left alone, the shards of a monster would be its killer's. */
        shard.side = RKT_MONSTERS;
        shard.speed = 90;
        shard.power = 0.2F;
        count *= rkt_layer_of(world, death->id) == RKT_MONSTER ? 3 : 1;
    } else if (rune_takes_shot(world, death->id, SHOTS_PER_RELOAD)) {
        shard.power = rune_reload(world, death->id);
    } else {
        return;
    }
    /* The first goes for an enemy, so that even a few are of some use. */
    const rkt_id prey =
        shard.side ? 0 : rkt_nearest(world, &(rkt_query){.from = death->id, .radius = 100});
    shard.angle = prey ? angle_between(world, death->id, prey) : 2 * RKT_PI * rkt_random(world);
    rune_ring(world, shard, count);
}

void add_shrapnel(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "shrapnel",
        .description = "Your shots end in a ring of shards. A slower weapon's are heavier.",
        .tags = "elite",
        .levels = {"4 shards, 30/s each", "6 shards, 30/s each", "8 shards, 30/s each"},
    };
    const rkt_kind_def shard = {.name = "shrapnel-shard",
                                .size = 6,
                                .speed = 260,
                                .range = 100,
                                .damage = 30,
                                .sprite = "shot-shrapnel",
                                .death_animation = "rune-spark"};
    rkt_on_die(rune_add(mod, def), fly_apart, NULL);
    rune_add_hostile_look(mod, rune_add_shot(mod, &shard), shard.name);
}
