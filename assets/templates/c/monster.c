/* A monster that runs at you and bites. It joins the waves of --mode survival.
 * Run make while you play, and it reloads. */
#include <rocketmancer/mod.h>

static const float REACH = 16; /* pixels */
static const float REST = 1;   /* seconds between bites */

static void hunt(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    rkt_chase(world, id, 1);

    const rkt_id prey = rkt_prey(world, id);
    const float gap = rkt_distance(rkt_position(world, id), rkt_position(world, prey));
    float *next_bite = rkt_state(world, id);
    if (prey && gap < REACH && rkt_age(world, id) >= *next_bite) {
        *next_bite = rkt_age(world, id) + REST;
        const rkt_melee_def bite = {
            .source = id, .seconds = 0.2F, .size = 2 * REACH, .damage = 10, .knockback = 150};
        rkt_melee(world, &bite);
    }
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "@NAME@",
        .layer = RKT_MONSTER,
        .walks = true,
        .size = 10,
        .speed = 70, /* pixels a second */
        .health = 30,
        .sprite = "imp", /* the game's, unless this folder has a sprites/imp.png */
        .pose = RKT_WALKING,
        .glow = 0x66CCFF,
        .death_animation = "imp-death",
        .death_sound = "imp-death",
        .wave = &(rkt_wave_def){.first = 1, .count = 3, .growth = 1},
    };
    rkt_on_tick(rkt_add_kind(mod, &def), hunt, NULL);
}
