/* Cinders spawns from the tick callback. A monster that carries a rune has that callback too, so an
 * elite leaves the same trail as a shot does. */
#include "rune.h"

static const float SECONDS_PER_LEVEL = 1.5F;
static const float SCORCH_SECONDS = 0.5F; /* however many there are underfoot */
static const float DAMAGE_PER_LEVEL = 5;

static void drop(rkt_world *world, rkt_id id) {
    const float level = rune_level_on(world, id);
    if (rkt_ground_at(world, rkt_position(world, id)) == RKT_FLOOR &&
        rune_keeps_pace(world, id, 9)) {
        const rkt_child_def cinder = {.parent = id, .kind = "cinder", .power = level};
        rkt_set_lifetime(world, rkt_spawn_child(world, &cinder), SECONDS_PER_LEVEL * level);
    }
}

static void smoulder(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const bool is_elite = rkt_side_of(world, id) == RKT_MONSTERS;
    if ((rkt_tick(world) + rkt_serial(id)) % (is_elite ? 20 : 8) == 0 &&
        (is_elite ? is_elite_or_its_shot(world, id) : is_flying_shot(world, id))) {
        drop(world, id);
    }
}

static void go_out(const rkt_death *death, void *user) {
    (void)user;
    if (is_weapons_shot(death->world, death->id)) {
        drop(death->world, death->id);
    }
}

static void scorch(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    float *next_at = rkt_state(world, contact->b);
    if (rune_clock(world) >= *next_at && rkt_is_enemy(world, contact->a, contact->b)) {
        *next_at = rune_clock(world) + SCORCH_SECONDS;
        rkt_apply_status(world, contact->b, "burning", 1, contact->a);
        rkt_damage(world, &(rkt_damage_def){.source = contact->a,
                                            .target = contact->b,
                                            .amount = DAMAGE_PER_LEVEL});
    }
}

void add_cinders(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "cinders",
        .description = "Your shots leave a trail of embers that set enemies alight.",
        .tags = "elite",
        .levels = {"Burns 10/s for 1.5 s", "Burns 20/s for 3 s", "Burns 30/s for 4.5 s"},
    };
    const rkt_kind_def cinder = {.name = "cinder",
                                 .layer = RKT_HAZARD,
                                 .size = 14,
                                 .cause = "fire",
                                 .sprite = "cinder",
                                 .pose = RKT_FLAT,
                                 .death_animation = "flame-out"};
    rkt_kind *cinders = rune_add(mod, def);
    rkt_on_tick(cinders, smoulder, NULL);
    rkt_on_die(cinders, go_out, NULL);
    rkt_kind *embers = rkt_add_kind(mod, &cinder);
    rkt_on_touch(embers, RKT_STAY, scorch, NULL);
    rune_add_hostile_look(mod, embers, cinder.name);
}
