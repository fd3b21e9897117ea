/* The hexer keeps its distance and casts slow bolts: dodge them, take cover, or close in. */
#include "game_state.h"
#include "monsters.h"

static const float CAST_FROM_PIXELS = 150;
static const float TOO_NEAR_PIXELS = 90;
static const float CAST_SECONDS = 0.6F;
static const float REST_SECONDS = 2;

static void cast(rkt_world *world, rkt_id hexer, void *user) {
    (void)user;
    const float aim = monster_of(world, hexer)->aim;
    rkt_spawn_child(world, &(rkt_child_def){.parent = hexer, .kind = "hex-bolt", .angle = aim});
    monster_rest(world, hexer, REST_SECONDS);
}

static void stand_off(rkt_world *world, rkt_id hexer, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, hexer, &prey)) {
        return;
    }
    if (prey.distance > CAST_FROM_PIXELS || !monster_can_see(world, hexer, &prey)) {
        monster_approach(world, hexer, &prey);
    } else if (monster_is_ready(world, hexer)) {
        monster_wind_up(world, hexer, prey.angle, CAST_SECONDS, cast);
    } else if (prey.distance < TOO_NEAR_PIXELS) {
        monster_of(world, hexer)->aim = prey.angle;
        monster_of(world, hexer)->stride = rkt_polar(prey.angle, -HEXER.speed);
    }
}

static void install(struct game *game, rkt_kind *hexer) {
    rkt_add_kind(game_mod(game), &(rkt_kind_def){.name = "hex-bolt",
                                                 .size = 5,
                                                 .speed = 115,
                                                 .range = 300,
                                                 .damage = 14,
                                                 .knockback = 70,
                                                 .sprite = "shot-hex",
                                                 .glow = 0xB040C0,
                                                 .death_animation = "hex-fizzle"});
    rkt_on_tick(hexer, stand_off, NULL);
    LABEL_CALLBACK(&game->scene, stand_off);
}

const struct breed HEXER = {
    .name = "hexer",
    .size = 10,
    .health = 44,
    .speed = 48,
    .lightness = 0.9F,
    .stances =
        {[STANCE_WALKING] = {"hexer", NULL}, [STANCE_WINDING_UP] = {"hexer-cast", "hexer-cast"}},
    .icon = "icon-hexer",
    .death = "hexer-death",
    .install = install,
};
