/* A grave uses all three phases of a contact: a friend kneels at the `begin`, prays in each `stay`,
 * and leaves at the `end`. */
#include "parts.h"

enum {
    MOST_PICKUPS = 4096
};

static const float REVIVAL_TICKS = 120;  /* for one friend; two take half as long */
static const float REVIVED_SHARE = 0.5F; /* of their health */

struct grave {
    int mourners;
    float prayers;
};

/* Zero if they have none. */
static rkt_id grave_of(rkt_world *world, rkt_player player) {
    rkt_id pickups[MOST_PICKUPS];
    const int count = rkt_find_all(world, RKT_LAYER_BIT(RKT_PICKUP), pickups, MOST_PICKUPS);
    for (int i = 0; i < count; i++) {
        if (rkt_player_of(world, pickups[i]) == player && is_a(world, pickups[i], "grave")) {
            return pickups[i];
        }
    }
    return 0;
}

static void dig(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    if (!kill->victim || roster_of(world).count < 2) {
        return;
    }
    /* Nobody could stand by a grave that was down a pit or in lava. */
    const bool is_on_floor = rkt_ground_at(world, kill->position) == RKT_FLOOR;
    const rkt_vec spot = is_on_floor ? kill->position : rkt_safe_spawn_point(world, kill->victim);
    const rkt_id grave =
        rkt_spawn_child(world, &(rkt_child_def){.kind = "grave", .position = spot});
    rkt_set_owner(world, grave, kill->victim);
}

static void fill_in(rkt_world *world, rkt_player player, void *user) {
    (void)user;
    rkt_remove(world, grave_of(world, player));
}

void graves_raise(rkt_world *world, rkt_player player, float share) {
    const rkt_id grave = grave_of(world, player);
    rkt_respawn_def wizard = {.player = player, .health = share};
    if (rkt_kill(world, grave, rkt_intern(world, "taken"), 0)) {
        wizard.position = rkt_position(world, grave);
    }
    if (!rkt_wizard_of(world, player)) {
        rkt_spawn_wizard(world, &wizard);
    }
}

static void kneel(const rkt_contact *contact, void *user) {
    (void)user;
    struct grave *grave = rkt_state(contact->world, contact->a);
    grave->mourners++;
}

static void pray(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    struct grave *grave = rkt_state(world, contact->a);
    const rkt_player dead = rkt_player_of(world, contact->a);
    if (dead && rkt_alive(world, contact->a) && ++grave->prayers >= REVIVAL_TICKS) {
        graves_raise(world, dead, REVIVED_SHARE);
    }
}

static void leave(const rkt_contact *contact, void *user) {
    (void)user;
    struct grave *grave = rkt_state(contact->world, contact->a);
    if (--grave->mourners == 0) {
        grave->prayers = 0;
    }
}

static void show(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const struct grave *grave = rkt_state(world, id);
    const rkt_player dead = rkt_player_of(world, id);
    const bool has_begun = grave->prayers > 0;
    if (!dead || rkt_this_match(world).stage != RKT_PLAYING) {
        return;
    }
    rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER,
                                   .entity = id,
                                   .about = dead,
                                   .text = short_name(world, dead).text,
                                   .detail = has_begun ? "Reviving" : "Stand here to revive",
                                   .value = grave->prayers / REVIVAL_TICKS});
    rkt_show(world, &(rkt_hud_def){.type = RKT_WAITING,
                                   .entity = id,
                                   .about = dead,
                                   .text = "Waiting to be revived",
                                   .detail = has_begun ? "Being revived" : "Needs reviving"});
}

void graves_add(rkt_kind *mode) {
    rkt_on_kill(mode, dig, NULL);
    rkt_on_leave(mode, fill_in, NULL);
}

void add_grave(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "grave",
        .layer = RKT_PICKUP,
        .size = 24,
        .hint = RKT_RESCUE,
        .pose = RKT_STANDING,
        .sprite = "grave",
        .death_animation = "grave-rise",
        .death_sound = "revive",
    };
    rkt_kind *grave = rkt_add_kind(mod, &def);
    rkt_on_touch(grave, RKT_BEGIN, kneel, NULL);
    rkt_on_touch(grave, RKT_STAY, pray, NULL);
    rkt_on_touch(grave, RKT_END, leave, NULL);
    rkt_on_tick(grave, show, NULL);
}
