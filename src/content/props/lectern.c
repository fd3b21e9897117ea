/* The lectern shows rkt_on_modify_damage as a switch: it takes no damage, but hears of every blow.
 * Its pages are children of the wizard who struck it, so they carry that wizard's runes. */
#include "stock.h"

enum {
    PAGES = 10
};

static const float SHUT_SECONDS = 7;
static const float TURN_PER_TICK = 0.09F; /* radians */
static const float SCENT_RADIUS = 160;
static const uint32_t GLOW = 0x3070C0;

static void fall_open(rkt_world *world, rkt_id lectern, void *user) {
    (void)user;
    *(bool *)rkt_state(world, lectern) = false;
    rkt_set_sprite(world, lectern, NULL);
    rkt_set_glow(world, lectern, GLOW);
}

static void loose_pages(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    bool *is_shut = rkt_state(world, harm->target);
    harm->amount = 0;
    if (*is_shut || !rkt_alive(world, harm->attacker)) {
        return;
    }
    *is_shut = true;
    for (int i = 0; i < PAGES; i++) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = harm->attacker,
                                                .kind = "loose-page",
                                                .position = rkt_position(world, harm->target),
                                                .angle = 2 * RKT_PI * (float)i / PAGES});
    }
    sound_at(world, harm->target, "summon");
    rkt_set_sprite(world, harm->target, "lectern-shut");
    rkt_set_glow(world, harm->target, 0);
    rkt_after(world, harm->target, SHUT_SECONDS, fall_open, NULL);
}

static void flutter(rkt_world *world, rkt_id page, void *user) {
    (void)user;
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = page, .radius = SCENT_RADIUS});
    if (prey) {
        const rkt_vec toward = rkt_sub(rkt_position(world, prey), rkt_position(world, page));
        rkt_set_velocity(world, page, rkt_steer(rkt_velocity(world, page), toward, TURN_PER_TICK));
    }
}

static void place(rkt_object *object, void *user) {
    (void)user;
    stock_spawn(object, "lectern");
}

void add_lectern(rkt_mod *mod) {
    const rkt_kind_def lectern = {
        .name = "lectern",
        .layer = RKT_PROP,
        .size = 12,
        .health = 1,
        .hint = RKT_COVER,
        .pose = RKT_STANDING,
        .sprite = "lectern",
        .glow = GLOW,
    };
    const rkt_kind_def page = {
        .name = "loose-page",
        .size = 6,
        .speed = 170,
        .range = 280,
        .damage = 22,
        .knockback = 40,
        .sprite = "loose-page",
    };
    rkt_on_modify_damage(rkt_add_kind(mod, &lectern), loose_pages, NULL);
    rkt_on_tick(rkt_add_kind(mod, &page), flutter, NULL);
    rkt_add_sprite(mod, "lectern-shut");
    rkt_add_sound(mod, "summon");
    rkt_on_object(mod, "lectern", place, NULL);
}
