/* The rattler shows on_damaged, which comes after the health is lost but before any death. In that
 * moment it throws its skull clear, which hops away and grows a new body: finish the job. */
#include "monster.h"

enum {
    BONES = 3,
    MOST_REBIRTHS = 2
};

static const float THROW_FROM_PIXELS = 130;
static const float NEAR_ENOUGH_PIXELS = 50;
static const float THROW_SECONDS = 0.65F;
static const float BONE_SPEED = 115;
static const float BONE_LEAD = 0.5F;
static const float BONE_GAP = 0.42F; /* radians: room to stand between two */
static const float REST_SECONDS = 2.6F;

static const float SKULL_THROW_SPEED = 260;
static const float FLEE_SECONDS = 2.4F;
static const float REGROW_SECONDS = 1.2F;

/* The state of a skeleton, and of a skull too. */
struct rattler {
    struct monster monster;
    int rebirths;
};

static struct rattler *rattler_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

static void become(rkt_world *world, rkt_child_def def, int rebirths) {
    def.toughness = monster_toughness(world, def.parent);
    rattler_of(world, rkt_spawn_child(world, &def))->rebirths = rebirths;
}

/* In on_die it would be too late: a child of the dead belongs to the killer. */
static void lose_head(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    /* It is dead already if a rune has answered this blow with another. */
    if (!is_a(world, harm->target, "rattler") || !rkt_alive(world, harm->target) ||
        rkt_health(world, harm->target) > 0) {
        return;
    }
    const int rebirths = rattler_of(world, harm->target)->rebirths;
    if (rebirths < MOST_REBIRTHS) {
        const rkt_child_def skull = {.parent = harm->target,
                                     .kind = "rattler-skull",
                                     .angle = 2 * RKT_PI * rkt_random(world),
                                     .speed = SKULL_THROW_SPEED};
        become(world, skull, rebirths);
    }
}

static void rise(rkt_world *world, rkt_id skull, void *user) {
    (void)user;
    become(world, (rkt_child_def){.parent = skull, .kind = "rattler"},
           rattler_of(world, skull)->rebirths + 1);
    rkt_remove(world, skull);
}

static void flee(rkt_world *world, rkt_id skull, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, skull, &prey)) {
        return;
    }
    if (rkt_age(world, skull) < FLEE_SECONDS) {
        rkt_chase(world, skull, -1);
    } else {
        monster_wind_up(world, skull, "rattler-regrow", prey.angle, REGROW_SECONDS, rise);
        sound_at(world, skull, "rattle");
    }
}

static void throw_bones(rkt_world *world, rkt_id rattler, void *user) {
    (void)user;
    monster_aim(world, rattler, BONE_SPEED, BONE_LEAD);
    monster_shoot(world, rattler, "rattler-bone", BONES, BONE_GAP);
    monster_rest(world, rattler, REST_SECONDS);
}

static void stalk(rkt_world *world, rkt_id rattler, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, rattler, &prey)) {
        return;
    }
    if (prey.distance < THROW_FROM_PIXELS && monster_is_ready(world, rattler) &&
        monster_can_see(world, rattler, &prey)) {
        monster_wind_up(world, rattler, "rattler-throw", prey.angle, THROW_SECONDS, throw_bones);
        sound_at(world, rattler, "rattle");
    } else {
        monster_keep_distance(world, rattler, &prey, 0, NEAR_ENOUGH_PIXELS);
    }
}

void add_rattler(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "rattler",
        .description = "Throws bones. Smash its skull, or it grows a new body.",
        .size = 11,
        .health = 36,
        .speed = 46,
        .wave = &(rkt_wave_def){.first = 2, .count = 2, .growth = 0.7F},
        .sprite = "rattler",
        .icon = "icon-rattler",
        .death_animation = "rattler-death",
        .tags = "crypt threat:3",
    };
    const rkt_kind_def skull = {
        .name = "rattler-skull",
        .description = "What is left of a rattler. Smash it before it rises.",
        .size = 9,
        .health = 10,
        .speed = 50,
        .sprite = "rattler-skull",
        .icon = "icon-rattler",
        .death_animation = "rattler-skull-death",
    };
    const rkt_kind_def bone = {
        .name = "rattler-bone",
        .size = 5,
        .speed = BONE_SPEED,
        .range = 190,
        .damage = 8,
        .knockback = 50,
        .sprite = "shot-bone",
        .glow = HOSTILE_GLOW,
        .death_animation = "hex-fizzle",
    };
    rkt_kind *rattler = monster_add(mod, def);
    rkt_on_tick(rattler, stalk, NULL);
    rkt_on_damaged(rattler, lose_head, NULL);
    rkt_on_tick(monster_add(mod, skull), flee, NULL);
    rkt_add_kind(mod, &bone);
    rkt_add_sprite(mod, "rattler-throw");
    rkt_add_sprite(mod, "rattler-regrow");
    rkt_add_sound(mod, "rattle");
}
