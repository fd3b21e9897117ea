/* The hexer shows a timer that spawns a child: its bolt has its side, its power and any rune. It
 * keeps its distance, and casts only at what it can see: take cover, and let it come to you. */
#include "monster.h"

static const float SPEED = 48;
static const float CAST_FROM_PIXELS = 150;
static const float TOO_NEAR_PIXELS = 90;
static const float CAST_SECONDS = 0.6F;
static const float BOLT_SPEED = 130;
static const float REST_SECONDS = 2;

/* Every other bolt is aimed ahead of its prey. */
static void cast(rkt_world *world, rkt_id hexer, void *user) {
    (void)user;
    monster_aim(world, hexer, BOLT_SPEED, (float)(monster_of(world, hexer)->attacks % 2));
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
        monster_approach(world, hexer, 1);
    } else if (monster_is_ready(world, hexer)) {
        monster_wind_up(world, hexer, "hexer-cast", prey.angle, CAST_SECONDS, cast);
        sound_at(world, hexer, "hexer-cast");
    } else if (prey.distance < TOO_NEAR_PIXELS) {
        rkt_turn_to(world, hexer, prey.angle);
        rkt_walk(world, hexer, rkt_polar(prey.angle, -SPEED));
    }
}

void add_hexer(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "hexer",
        .description = "Keeps its distance, and casts slow bolts.",
        .size = 10,
        .health = 70,
        .speed = SPEED,
        .knockback_scale = 0.9F,
        .wave = &(rkt_wave_def){.first = 2, .count = 2, .growth = 0.8F},
        .sprite = "hexer",
        .icon = "icon-hexer",
        .death_animation = "hexer-death",
        .tags = "library threat:3",
    };
    const rkt_kind_def bolt = {
        .name = "hex-bolt",
        .size = 5,
        .speed = BOLT_SPEED,
        .range = 300,
        .damage = 12,
        .knockback = 70,
        .sprite = "shot-hex",
        .glow = HOSTILE_GLOW,
        .death_animation = "hex-fizzle",
    };
    rkt_on_tick(monster_add(mod, def), stand_off, NULL);
    rkt_add_kind(mod, &bolt);
    rkt_add_sprite(mod, "hexer-cast");
    rkt_add_sound(mod, "hexer-cast");
}
