/* The warlock shows the kill callback, which a sort of wizard hears for every death. His totem
 * spits at enemies on a timer, and once more for each that dies near it. */
#include "runes/rune.h"
#include "weapons/weapon.h"

static const float SPIT_SECONDS = 0.35F;
static const float FEEDS_A_SECOND = 20; /* or its own kills would feed it without end */
static const float TOTEM_REACH = 170;
static const float TURN_PER_TICK = 0.08F; /* radians */
static const float AHEAD_PIXELS = 16;     /* so that he doesn't stand in front of it */
static const uint32_t GLOW = 0x60C050;

static void spit(rkt_world *world, rkt_id totem) {
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = totem, .radius = TOTEM_REACH});
    if (prey) {
        const rkt_vec toward = rkt_sub(rkt_position(world, prey), rkt_position(world, totem));
        const rkt_id bolt = rkt_spawn_child(
            world,
            &(rkt_child_def){.parent = totem, .kind = "totem-bolt", .angle = rkt_angle(toward)});
        *(rkt_id *)rkt_state(world, bolt) = prey;
        sound_at(world, totem, "wand");
    }
}

static void keep_watch(rkt_world *world, rkt_id totem, void *user) {
    spit(world, totem);
    rkt_after(world, totem, SPIT_SECONDS, keep_watch, user);
}

/* Only a monster: a wizard must be able to step aside. */
static void follow(rkt_world *world, rkt_id bolt, void *user) {
    (void)user;
    const rkt_id prey = *(rkt_id *)rkt_state(world, bolt);
    if (rkt_layer_of(world, prey) == RKT_MONSTER) {
        weapon_steer(world, bolt, prey, TURN_PER_TICK);
    }
}

/* His state is his latest totem. */
static void plant(rkt_world *world, rkt_id wizard, void *user) {
    const rkt_vec feet = rkt_position(world, wizard);
    const rkt_vec ahead = rkt_add(feet, rkt_polar(rkt_facing(world, wizard), AHEAD_PIXELS));
    const rkt_vec spot = rkt_is_clear(world, feet, ahead, 8) ? ahead : feet;
    const rkt_id totem = rkt_spawn_child(
        world, &(rkt_child_def){.parent = wizard, .kind = "bone-totem", .position = spot});
    *(rkt_id *)rkt_state(world, wizard) = totem;
    rkt_after(world, totem, SPIT_SECONDS, keep_watch, user);
    rkt_effect(world,
               &(rkt_effect_def){
                   .position = spot, .sprite = "totem-rise", .sound = "totem", .glow = GLOW});
}

static void feed(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    const rkt_id totem = *(rkt_id *)rkt_state(world, kill->listener);
    if (rkt_alive(world, totem) &&
        rkt_distance(rkt_position(world, totem), kill->position) < TOTEM_REACH &&
        rune_keeps_pace(world, kill->listener, FEEDS_A_SECOND)) {
        spit(world, totem);
    }
}

void add_warlock(rkt_mod *mod) {
    const rkt_wizard_def def = {
        .name = "warlock",
        .description = "Bone totem: it fights for you, and feeds on deaths nearby.",
        .icon = "icon-totem",
        .art = "portrait-warlock",
        .sprite = "warlock-idle",
        .weapon = "skull",
        .spell_cooldown = 14,
        .spell_hint = RKT_TRAP,
        .spell_reach = 150,
    };
    const rkt_kind_def totem = {
        .name = "bone-totem",
        .lifetime = 8,
        .pierces = true,
        .sprite = "bone-totem",
        .pose = RKT_STANDING,
        .icon = "icon-totem",
        .death_animation = "totem-fall",
        .death_sound = "crate-splinters",
        .glow = GLOW,
    };
    const rkt_kind_def bolt_def = {
        .name = "totem-bolt",
        .size = 5,
        .speed = 210,
        .range = 230,
        .damage = 20,
        .knockback = 40,
        .sprite = "totem-bolt",
        .glow = 0x306828,
    };
    rkt_kind *warlock = rkt_add_wizard(mod, &def);
    rkt_on_cast(warlock, plant, NULL);
    rkt_on_kill(warlock, feed, NULL);
    rkt_add_kind(mod, &totem);
    rkt_kind *bolt = rkt_add_kind(mod, &bolt_def);
    rkt_on_tick(bolt, follow, NULL);
    rkt_on_modify_damage(bolt, weapon_halve_against_wizards, NULL);
    rkt_add_sprite(mod, "totem-rise");
    rkt_add_sound(mod, "totem");
    rkt_add_sound(mod, "wand");
    rkt_add_sprite(mod, "warlock-walk");
    rkt_add_sprite(mod, "warlock-dash");
    rkt_add_sprite(mod, "warlock-blown-apart");
    rkt_add_sprite(mod, "warlock-burnt");
    rkt_add_sprite(mod, "warlock-fallen");
    rkt_add_sprite(mod, "warlock-frozen");
    rkt_add_sprite(mod, "warlock-zapped");
}
