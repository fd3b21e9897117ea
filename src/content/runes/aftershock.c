/* Aftershock chains two on-die callbacks. The shot's opens a crack in the floor, and when the
 * crack's time is up, its own does the harm. */
#include "rune.h"

static const float RADIUS = 28;
static const float DAMAGE = 15; /* times the crack's power */
static const float ELITE_WARNING_SECONDS = 0.9F;

static void open_crack(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    rkt_child_def crack = {.parent = death->id, .kind = "aftershock-crack"};
    if (is_elite_or_its_shot(world, death->id) && rune_keeps_pace(world, death->id, 3)) {
        crack.side = RKT_MONSTERS;
        rkt_set_lifetime(world, rkt_spawn_child(world, &crack), ELITE_WARNING_SECONDS);
    } else if (rune_takes_shot(world, death->id, 4)) {
        crack.power = (1 + 2 * rune_level_on(world, death->id)) * rune_reload(world, death->id);
        rkt_spawn_child(world, &crack);
    }
}

static void erupt(const rkt_death *death, void *user) {
    (void)user;
    rune_burst(
        death->world,
        &(struct burst){.source = death->id, .radius = RADIUS, .damage = DAMAGE, .cause = "blast"});
}

void add_aftershock(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "aftershock",
        .description = "Where your shots end, the floor cracks and then erupts.",
        .tags = "elite",
        .levels = {"45 damage a second", "75 damage a second", "105 damage a second"},
    };
    const rkt_kind_def crack = {.name = "aftershock-crack",
                                .layer = RKT_HAZARD,
                                .size = 40,
                                .lifetime = 0.25F,
                                .sprite = "aftershock-crack",
                                .pose = RKT_FLAT,
                                .death_animation = "aftershock-burst"};
    rkt_on_die(rune_add(mod, def), open_crack, NULL);
    rkt_kind *cracks = rkt_add_kind(mod, &crack);
    rkt_on_die(cracks, erupt, NULL);
    rune_add_hostile_look(mod, cracks, crack.name);
}
