/* A teleporter moves a wizard or a flying shot to its target at once, and leaves its velocity as it
 * was. It listens to two events by name, since a shot's touches with hazards reach no on-touch. */
#include "content.h"

static const struct {
    const char *sprite;
    uint32_t glow;
} COLOURS[] = {{"teleporter-blue", 0x3080E0},
               {"teleporter-gold", 0xC09030},
               {"teleporter-green", 0x40B050},
               {"teleporter-white", 0x9898B0}};

enum {
    COLOUR_COUNT = sizeof COLOURS / sizeof *COLOURS
};

static const float PARTNER_PIXELS = 24; /* one that is this near the target is the other end */

/* A teleporter has the first two, and whatever has been through one the third. */
struct state {
    rkt_vec target;
    uint32_t glow;
    uint32_t arrived_at;
};

static bool can_travel(rkt_world *world, rkt_id id) {
    return rkt_layer_of(world, id) == RKT_WIZARD
               ? !rkt_is_airborne(world, id)
               : rkt_definition(world, rkt_kind_name(world, id)).pose == RKT_FLYING;
}

static void send(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    if (!is_a(world, contact->b, "teleporter") || !can_travel(world, contact->a)) {
        return;
    }
    const struct state *teleporter = rkt_state(world, contact->b);
    struct state *traveller = rkt_state(world, contact->a);
    /* Its contact with the far end begins in the tick after it arrives, and mustn't count. */
    if (!teleporter->glow ||
        (traveller->arrived_at && contact->tick == traveller->arrived_at + 1)) {
        return;
    }
    traveller->arrived_at = contact->tick;
    rkt_teleport(world, contact->a, teleporter->target);

    rkt_effect_def flash = {.position = rkt_position(world, contact->b),
                            .sprite = "teleport-flash",
                            .glow = teleporter->glow};
    flash.sound = rkt_layer_of(world, contact->a) == RKT_WIZARD ? "teleport" : NULL;
    rkt_effect(world, &flash);
    flash.position = teleporter->target;
    rkt_effect(world, &flash);
}

/* The earlier one that it leads to, or failing that itself. */
static const rkt_object *first_of_pair(const rkt_object *object) {
    for (int i = 0; i < object->number; i++) {
        const rkt_object *other = rkt_find_object(object->world, object->type, i);
        if (rkt_distance(other->position, object->target) < PARTNER_PIXELS) {
            return other;
        }
    }
    return object;
}

/* The two ends of a pair share a colour, and each new pair takes the next. */
static int choose_colour(const rkt_object *object) {
    enum {
        REMEMBERED = 1024
    };
    struct palette {
        int pairs;
        uint8_t colours[REMEMBERED];
    } *palette = rkt_match_state(object->world);
    const rkt_object *first = first_of_pair(object);
    palette->pairs = object->number == 0 ? 0 : palette->pairs;
    const int colour = first == object ? palette->pairs++ % COLOUR_COUNT
                                       : palette->colours[first->number % REMEMBERED];
    palette->colours[object->number % REMEMBERED] = (uint8_t)colour;
    return colour;
}

static void place(rkt_object *object, void *user) {
    (void)user;
    rkt_world *world = object->world;
    const int colour = choose_colour(object);
    if (is_nowhere(object->target)) {
        warn_of_dead_end(object, "teleporter");
        return;
    }
    const rkt_id id = rkt_spawn_child(
        world, &(rkt_child_def){.kind = "teleporter", .position = object->position});
    const rkt_vec target = landing_of(object);
    *(struct state *)rkt_state(world, id) =
        (struct state){.target = target, .glow = COLOURS[colour].glow};
    rkt_set_sprite(world, id, COLOURS[colour].sprite);
    rkt_set_glow(world, id, COLOURS[colour].glow);
    rkt_add_shortcut(world, id, target, false);
}

void add_teleporter(rkt_mod *mod) {
    rkt_add_kind(mod, &(rkt_kind_def){.name = "teleporter",
                                      .layer = RKT_HAZARD,
                                      .size = 8,
                                      .pose = RKT_FLAT,
                                      .death_animation = ""});
    for (int i = 0; i < COLOUR_COUNT; i++) {
        rkt_add_sprite(mod, COLOURS[i].sprite);
    }
    rkt_add_sprite(mod, "teleport-flash");
    rkt_add_sound(mod, "teleport");
    rkt_listen(mod, "shot-hazard", RKT_BEGIN, send, NULL);
    rkt_listen(mod, "wizard-hazard", RKT_BEGIN, send, NULL);
    rkt_on_object(mod, "teleporter", place, NULL);
}
