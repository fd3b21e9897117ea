/* A jump pad throws a wizard to its target, over lava, pits and props. */
#include "content.h"

static const uint32_t GLOW = 0x60A040;

static void launch(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_vec *target = rkt_state(world, contact->a);
    if (rkt_layer_of(world, contact->b) == RKT_WIZARD && !rkt_is_airborne(world, contact->b) &&
        !is_nowhere(*target)) {
        rkt_leap(world, contact->b, *target);
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, contact->a),
                                            .sprite = "jump-gust",
                                            .sound = "jump",
                                            .glow = GLOW});
    }
}

static void place(rkt_object *object, void *user) {
    (void)user;
    rkt_world *world = object->world;
    /* Two pads of one name aren't a pair, as two teleporters are. */
    if (is_nowhere(object->target) || !*rkt_property(object, "to")) {
        warn_of_dead_end(object, "jump pad");
        return;
    }
    const rkt_id pad =
        rkt_spawn_child(world, &(rkt_child_def){.kind = "jump-pad", .position = object->position});
    rkt_vec *target = rkt_state(world, pad);
    *target = landing_of(object);
    rkt_add_shortcut(world, pad, *target, true);
}

void add_jump_pad(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "jump-pad",
        .layer = RKT_HAZARD,
        .size = 8,
        .pose = RKT_FLAT,
        .sprite = "jump-pad",
        .glow = GLOW,
        .death_animation = "",
    };
    rkt_on_touch(rkt_add_kind(mod, &def), RKT_BEGIN, launch, NULL);
    rkt_add_sprite(mod, "jump-gust");
    rkt_add_sound(mod, "jump");
    rkt_on_object(mod, "jump-pad", place, NULL);
    rkt_on_object(mod, "jumppad", place, NULL);
}
