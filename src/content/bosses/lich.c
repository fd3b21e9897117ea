/* The lich, in the crypt, shows on_die as a fuse: a mark on the floor does nothing until its short
 * life ends, and then it erupts. The lich fills the room with slow bolts, so find the gaps. */
#include "boss.h"

enum {
    SPOKES = 24,
    SPOKES_PER_GAP = 8, /* of each eight in a ring, two are left out */
    GAP_SPOKES = 2,
    SPIRAL_ARMS = 3,
    FISSURES = 3,
    IMPS_SUMMONED = 2,
    MOST_IMPS = 4
};

static const float MARK_RADIUS = 48;
static const float SPIRAL_TURN = 0.23F;    /* radians a beat */
static const float FISSURE_SPREAD = 0.85F; /* radians from one to the next */
static const float FISSURE_STEP = 40;      /* pixels a beat */

static void erupt(const rkt_death *death, void *user) {
    (void)user;
    boss_strike_mark(death->world, death->id);
}

/* A pattern lays its bolts along some angles. The same function marks them during the warning. */
typedef void along_fn(rkt_world *world, rkt_id lich, float angle);

static void loose_bolt(rkt_world *world, rkt_id lich, float angle) {
    boss_shoot(world, lich, "soul-bolt", angle);
}

static void mark_bolt(rkt_world *world, rkt_id lich, float angle) {
    boss_mark(world, lich, angle, MARK_RADIUS);
}

/* It is aimed so that its prey starts between two gaps, and has to move. */
static void ring(rkt_world *world, rkt_id lich, along_fn *along) {
    for (int i = 0; i < SPOKES; i++) {
        if ((i + SPOKES_PER_GAP / 2) % SPOKES_PER_GAP >= GAP_SPOKES) {
            along(world, lich, boss_of(world, lich)->aim + spoke(i, SPOKES));
        }
    }
}

/* Once risen it has another arm, and turns the other way. */
static void spiral(rkt_world *world, rkt_id lich, along_fn *along) {
    const struct boss *boss = boss_of(world, lich);
    const int arms = SPIRAL_ARMS + boss->phase;
    const float turned = (boss->phase ? -SPIRAL_TURN : SPIRAL_TURN) * (float)boss->beat;
    for (int i = 0; i < arms; i++) {
        along(world, lich, boss->aim + turned + spoke(i, arms));
    }
}

static void mark_ring(rkt_world *world, rkt_id lich) {
    ring(world, lich, mark_bolt);
}

static void cast_ring(rkt_world *world, rkt_id lich) {
    ring(world, lich, loose_bolt);
}

static void mark_spiral(rkt_world *world, rkt_id lich) {
    spiral(world, lich, mark_bolt);
}

static void cast_spiral(rkt_world *world, rkt_id lich) {
    spiral(world, lich, loose_bolt);
}

static void cast_eruptions(rkt_world *world, rkt_id lich) {
    boss_spawn_under_wizards(world, lich, "eruption-mark");
}

/* Lines of eruptions run out across the floor. */
static void cast_fissures(rkt_world *world, rkt_id lich) {
    const struct boss *boss = boss_of(world, lich);
    for (int i = -FISSURES / 2; i <= FISSURES / 2; i++) {
        const rkt_vec spot = beside(world, lich, boss->aim + FISSURE_SPREAD * (float)i,
                                    FISSURE_STEP * (float)(boss->beat + 1));
        boss_spawn(world, lich, "eruption-mark", spot, 0);
    }
}

static void let_imp_in(const rkt_death *portal, void *user) {
    (void)user;
    const rkt_id lich = minion_of(portal->world, portal->id)->master;
    boss_spawn(portal->world, lich, "imp", portal->position, 0);
}

static void summon_imp(rkt_world *world, rkt_id lich) {
    if (boss_count(world, lich, "imp") < MOST_IMPS) {
        const rkt_vec spot = portal_find_spot(world);
        if (!is_nowhere(spot)) {
            rkt_inject_on_die(world, boss_spawn(world, lich, "monster-portal", spot, 0), let_imp_in,
                              NULL);
        }
    }
}

static const struct boss_attack RING = {
    .warn = mark_ring,
    .warning_pose = "cast",
    .sound = "lich-cast",
    .warning_seconds = 0.9F,
    .strike = cast_ring,
    .beats = 3,
    .beat_seconds = 0.55F,
    .rest_seconds = 1.6F,
};

static const struct boss_attack SPIRAL = {
    .warn = mark_spiral,
    .warning_pose = "cast",
    .sound = "lich-cast",
    .warning_seconds = 0.9F,
    .strike = cast_spiral,
    .beats = 20,
    .beat_seconds = 0.14F,
    .rest_seconds = 1.8F,
};

static const struct boss_attack ERUPTIONS = {
    .warning_pose = "cast",
    .sound = "lich-cast",
    .warning_seconds = 0.4F,
    .strike = cast_eruptions,
    .beats = 4,
    .beat_seconds = 0.7F,
    .rest_seconds = 1.2F,
};

static const struct boss_attack FISSURE = {
    .warning_pose = "cast",
    .sound = "lich-cast",
    .warning_seconds = 0.4F,
    .strike = cast_fissures,
    .beats = 6,
    .beat_seconds = 0.14F,
    .rest_seconds = 2,
};

static const struct boss_attack SUMMONS = {
    .warning_pose = "cast",
    .sound = "portal",
    .warning_seconds = 0.4F,
    .strike = summon_imp,
    .beats = IMPS_SUMMONED,
    .beat_seconds = 0.2F,
    .rest_seconds = 1.2F,
};

static const rkt_wave_def WAVE = {.first = 5, .is_boss = true};

static struct boss_def definition = {
    .kind = {.name = "lich",
             .description = "The Lich",
             .tags = "boss crypt",
             .size = 24,
             .health = 7500,
             .speed = 36,
             .wave = &WAVE,
             .glow = 0x308878,
             .icon = "icon-lich",
             .death_animation = "lich-death"},
    .near_enough = 90,
    .roar = "lich-roar",
    .phases = {{.sprite = "lich", .haste = 1, .attacks = {&RING, &SPIRAL, &ERUPTIONS, &SUMMONS}},
               {.sprite = "lich-risen",
                .cry = "It rises again",
                .haste = 1.5F,
                .attacks = {&FISSURE, &SPIRAL, &SUMMONS, &RING, &FISSURE, &ERUPTIONS}}},
};

void add_lich(rkt_mod *mod) {
    const rkt_kind_def bolt = {
        .name = "soul-bolt", .speed = 90, .range = 320, .damage = 5, .sprite = "shot-soul"};
    const rkt_kind_def mark = {
        .name = "eruption-mark",
        .size = 48,
        .lifetime = 1,
        .damage = 10,
        .knockback = 260,
        .cause = "fire",
        .sprite = "mark-eruption",
        .death_animation = "eruption",
        .death_sound = "eruption",
    };
    boss_add(mod, &definition);
    boss_add_shot(mod, bolt);
    rkt_on_die(boss_add_mark(mod, mark), erupt, NULL);
}
