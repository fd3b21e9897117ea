/* The tome shows that on_touch comes before the hit. While it is open it swallows every shot that
 * reaches it, and then spits back letters for each: hold your fire until it shuts. */
#include "monster.h"

enum {
    MOST_LETTERS = 9
};

static const float OPEN_FROM_PIXELS = 160;
static const float TOO_NEAR_PIXELS = 60;
static const float NEAR_ENOUGH_PIXELS = 110;
static const float OPEN_SECONDS = 1.6F;
static const float REST_SECONDS = 1.8F;
static const float LETTER_SPEED = 135;
static const float LETTER_LEAD = 0.6F;
static const float LETTER_GAP = 0.17F; /* radians */

struct tome {
    struct monster monster;
    int swallowed;
};

/* What stands still, such as a vortex, is a place rather than a mouthful. */
static void swallow(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_id shot = contact->b;
    struct tome *tome = rkt_state(world, contact->a);
    if (tome->monster.stance == STANCE_WINDING_UP && rkt_layer_of(world, shot) == RKT_SHOT &&
        rkt_is_enemy(world, shot, contact->a) && rkt_length(rkt_velocity(world, shot)) > 0) {
        rkt_set_owner(world, shot, contact->a); /* so that the hit, which comes next, is let pass */
        rkt_remove(world, shot);
        tome->swallowed += tome->swallowed < MOST_LETTERS / 2;
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, contact->a),
                                            .sprite = "tome-gulp",
                                            .sound = "tome-gulp"});
    }
}

/* Two for each mouthful keeps the count odd, so that one always flies true. */
static void spit(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    struct tome *tome = rkt_state(world, id);
    monster_aim(world, id, LETTER_SPEED, LETTER_LEAD);
    monster_shoot(world, id, "tome-letter", 1 + 2 * tome->swallowed, LETTER_GAP);
    sound_at(world, id, "tome-slam");
    tome->swallowed = 0;
    monster_rest(world, id, REST_SECONDS);
}

static void flap(rkt_world *world, rkt_id tome, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, tome, &prey)) {
        return;
    }
    if (prey.distance < OPEN_FROM_PIXELS && monster_is_ready(world, tome) &&
        monster_can_see(world, tome, &prey)) {
        monster_wind_up(world, tome, "tome-open", prey.angle, OPEN_SECONDS, spit);
        sound_at(world, tome, "rustle");
    } else {
        monster_keep_distance(world, tome, &prey, TOO_NEAR_PIXELS, NEAR_ENOUGH_PIXELS);
    }
}

void add_tome(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "tome",
        .description = "While it is open it eats your shots, and spits them back.",
        .size = 14,
        .health = 170,
        .speed = 54,
        .knockback_scale = 0.7F,
        .wave = &(rkt_wave_def){.first = 4, .count = 2, .growth = 0.4F},
        .sprite = "tome",
        .icon = "icon-tome",
        .death_animation = "tome-death",
        .tags = "library threat:5",
    };
    const rkt_kind_def letter = {
        .name = "tome-letter",
        .size = 5,
        .speed = LETTER_SPEED,
        .range = 240,
        .damage = 6,
        .knockback = 50,
        .sprite = "shot-letter",
        .glow = HOSTILE_GLOW,
        .death_animation = "hex-fizzle",
    };
    rkt_kind *tome = monster_add(mod, def);
    rkt_on_tick(tome, flap, NULL);
    rkt_on_touch(tome, RKT_BEGIN, swallow, NULL);
    rkt_add_kind(mod, &letter);
    rkt_add_sprite(mod, "tome-open");
    rkt_add_sprite(mod, "tome-gulp");
    rkt_add_sound(mod, "rustle");
    rkt_add_sound(mod, "tome-gulp");
    rkt_add_sound(mod, "tome-slam");
}
