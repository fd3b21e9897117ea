/* The bloater shows on_die. It waddles up and swells, but it bursts however it dies, and hurts
 * monsters most: shoot it from afar while it is in a crowd. */
#include "monster.h"

enum {
    MARKS = 8
};

static const float SWELL_FROM_PIXELS = 34;
static const float SWELL_SECONDS = 0.9F;
static const float MARK_RADIUS = 42;
static const float SHARE_TO_MONSTERS = 2;

static void pop(rkt_world *world, rkt_id bloater, void *user) {
    (void)user;
    rkt_kill(world, bloater, rkt_intern(world, "blast"), 0);
}

static void waddle(rkt_world *world, rkt_id bloater, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, bloater, &prey)) {
        return;
    }
    if (prey.distance > SWELL_FROM_PIXELS || !monster_can_see(world, bloater, &prey)) {
        monster_approach(world, bloater, 1);
        return;
    }
    monster_wind_up(world, bloater, "bloater-swell", prey.angle, SWELL_SECONDS, pop);
    sound_at(world, bloater, "bloater-swell");
    for (int i = 0; i < MARKS; i++) {
        const rkt_vec offset = rkt_polar(2 * RKT_PI * (float)i / MARKS, MARK_RADIUS);
        monster_mark(world, bloater, rkt_add(rkt_position(world, bloater), offset), SWELL_SECONDS);
    }
}

/* The blast is its killer's, as a barrel's is. With no killer it is on nobody's side. */
static void burst(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    const rkt_id blast = rkt_blast(
        world, &(rkt_blast_def){.source = death->id, .radius = 52, .damage = 45, .knockback = 340});
    if (rkt_side_of(world, blast) == RKT_MONSTERS) {
        rkt_set_side(world, blast, RKT_NOBODY);
    }
    *(float *)rkt_state(world, blast) = monster_toughness(world, death->id);
}

/* It keeps pace with the monsters' health, so that it is still worth shooting in a late wave. */
static void splatter(rkt_hit *hit, void *user) {
    (void)user;
    const float *toughness =
        rkt_state(hit->world, hit->shot); /* zero in a blast that a rune made */
    if (hit->from_blast && *toughness > 0 && rkt_side_of(hit->world, hit->target) == RKT_MONSTERS) {
        hit->damage *= SHARE_TO_MONSTERS * *toughness;
    }
}

void add_bloater(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "bloater",
        .description = "Waddles up and bursts, however it dies.",
        .size = 14,
        .health = 40,
        .speed = 44,
        .knockback_scale = 0.7F,
        .wave = &(rkt_wave_def){.first = 3, .count = 2, .growth = 0.7F},
        .sprite = "bloater",
        .icon = "icon-bloater",
        .death_animation = "bloater-death",
        .tags = "crypt threat:3",
    };
    rkt_kind *bloater = monster_add(mod, def);
    rkt_on_tick(bloater, waddle, NULL);
    rkt_on_die(bloater, burst, NULL);
    rkt_on_hit(bloater, splatter, NULL);
    rkt_add_sprite(mod, "bloater-swell");
    rkt_add_sound(mod, "bloater-swell");
}
