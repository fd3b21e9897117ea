/* The forgemaster shows on_hit: his shockwaves have no gaps, but they let a dashing wizard through.
 * He is always coming for you, so lead him past the kegs that he shakes down, and shoot one. */
#include "boss.h"

enum {
    SHOCK_SPOKES = 64,
    LEAP_BEATS = 18,
    KEGS_DROPPED = 3,
    MOST_KEGS = 4,
    BELLOWS_BEATS = 16,
    BELLOWS_MARKS = 5
};

static const float HAMMER_REACH = 34;
static const float KEG_DROP_DISTANCE = 85;
static const float KEG_BLAST_RADIUS = 52;
static const float KEG_SHARE = 0.04F; /* of his health */
static const float DAZED_SECONDS = 2.5F;
static const float BELLOWS_ARC = 1.5F; /* radians */
static const float BELLOWS_MARK_RADIUS = 60;

static void spare_dashers(rkt_hit *hit, void *user) {
    (void)user;
    if (rkt_layer_of(hit->world, hit->target) == RKT_PROP ||
        rkt_is_dashing(hit->world, hit->target)) {
        hit->damage = 0;
        hit->knockback = 0;
        hit->spent = false;
    }
}

/* The wave starts from the mark's rim, so nobody is caught by all of it at once. */
static void crash(const rkt_death *mark, void *user) {
    (void)user;
    rkt_world *world = mark->world;
    const rkt_id smith = minion_of(world, mark->id)->master;
    const float rim = rkt_definition(world, "hammer-mark").size / 2;
    boss_strike_mark(world, mark->id);
    for (int i = 0; i < SHOCK_SPOKES; i++) {
        const float angle = spoke(i, SHOCK_SPOKES);
        boss_spawn(world, smith, "hammer-shock", beside(world, mark->id, angle, rim), angle);
    }
}

static void mark_slam(rkt_world *world, rkt_id smith) {
    const struct boss *boss = boss_of(world, smith);
    const rkt_vec spot = beside(world, smith, boss->aim, HAMMER_REACH);
    rkt_set_lifetime(world, boss_spawn(world, smith, "hammer-mark", spot, 0),
                     boss->attack->warning_seconds);
}

/* Where he couldn't stand, he jumps on the spot. */
static void mark_landing(rkt_world *world, rkt_id smith) {
    struct boss *boss = boss_of(world, smith);
    const struct boss_attack *leap = boss->attack;
    if (rkt_ground_at(world, boss->target) != RKT_FLOOR) {
        boss->target = rkt_position(world, smith);
    }
    rkt_set_lifetime(world, boss_spawn(world, smith, "hammer-mark", boss->target, 0),
                     leap->warning_seconds + leap->beat_seconds * LEAP_BEATS);
}

/* He passes over walls and pits by never stopping on one. */
static void fly(rkt_world *world, rkt_id smith) {
    const struct boss *boss = boss_of(world, smith);
    const float share = 1 / (float)(LEAP_BEATS - boss->beat);
    const rkt_vec next = rkt_lerp(rkt_position(world, smith), boss->target, share);
    const rkt_vec room = rkt_find_space(world, next);
    if (!is_nowhere(room) && rkt_ground_at(world, room) == RKT_FLOOR) {
        rkt_teleport(world, smith, room);
    }
}

static float bellows_angle(const struct boss *boss, float progress) {
    return boss->aim + BELLOWS_ARC * (progress - 0.5F) * (boss->turn % 2 ? 1.0F : -1.0F);
}

static void mark_bellows(rkt_world *world, rkt_id smith) {
    for (int i = 0; i < BELLOWS_MARKS; i++) {
        const float progress = (float)i / (BELLOWS_MARKS - 1);
        boss_mark(world, smith, bellows_angle(boss_of(world, smith), progress),
                  BELLOWS_MARK_RADIUS);
    }
}

static void blow(rkt_world *world, rkt_id smith) {
    const struct boss *boss = boss_of(world, smith);
    boss_shoot(world, smith, "forge-cinder",
               bellows_angle(boss, (float)boss->beat / (BELLOWS_BEATS - 1)));
}

/* ---- Kegs ---- */

static void shake_down_keg(rkt_world *world, rkt_id smith) {
    const struct boss *boss = boss_of(world, smith);
    const rkt_vec spot =
        beside(world, smith, boss->aim + spoke(boss->beat, KEGS_DROPPED), KEG_DROP_DISTANCE);
    if (boss_count(world, smith, "forge-keg") + boss->beat < MOST_KEGS &&
        rkt_ground_at(world, spot) == RKT_FLOOR) {
        boss_spawn(world, smith, "keg-mark", spot, 0);
    }
}

/* It breaks on a wizard's head, rather than trap them. */
static void land_keg(const rkt_death *mark, void *user) {
    (void)user;
    rkt_world *world = mark->world;
    boss_strike_mark(world, mark->id);
    if (distance_to_wizards(world, mark->position) > rkt_definition(world, "keg-mark").size / 2) {
        const rkt_id smith = minion_of(world, mark->id)->master;
        rkt_set_side(world, boss_spawn(world, smith, "forge-keg", mark->position, 0), RKT_NOBODY);
    }
}

static void explode(const rkt_death *keg, void *user) {
    (void)user;
    rkt_world *world = keg->world;
    const rkt_id smith = minion_of(world, keg->id)->master;
    rkt_blast(world,
              &(rkt_blast_def){
                  .source = keg->id, .radius = KEG_BLAST_RADIUS, .damage = 24, .knockback = 300});
    if (rkt_alive(world, smith) && rkt_distance(rkt_position(world, smith), keg->position) <
                                       KEG_BLAST_RADIUS + HAMMER_REACH / 2) {
        /* Nothing stops a blow that is already marked. */
        if (boss_count(world, smith, "hammer-mark") == 0) {
            boss_stun(world, smith, "dazed", DAZED_SECONDS);
        }
        rkt_damage(world, &(rkt_damage_def){.source = keg->killer,
                                            .target = smith,
                                            .amount = KEG_SHARE * rkt_max_health(world, smith)});
        sound_at(world, smith, "clang");
    }
}

/* ---- The fight ---- */

static const struct boss_attack SLAM = {
    .warn = mark_slam,
    .warning_pose = "raise",
    .sound = "forgemaster-heave",
    .warning_seconds = 0.9F,
    .pose = "slam",
    .beats = 1,
    .beat_seconds = 0.7F,
    .rest_seconds = 1.6F,
};

static const struct boss_attack LEAP = {
    .warn = mark_landing,
    .warning_pose = "raise",
    .sound = "forgemaster-heave",
    .warning_seconds = 0.55F,
    .lead_seconds = 0.6F,
    .strike = fly,
    .pose = "leap",
    .beats = LEAP_BEATS,
    .beat_seconds = 2.0F / 60,
    .rest_seconds = 2,
};

static const struct boss_attack BELLOWS = {
    .warn = mark_bellows,
    .warning_pose = "blow",
    .sound = "forgemaster-blow",
    .warning_seconds = 0.8F,
    .lead_seconds = 0.5F,
    .strike = blow,
    .beats = BELLOWS_BEATS,
    .beat_seconds = 0.06F,
    .rest_seconds = 1.5F,
};

static const struct boss_attack KEGS = {
    .warning_pose = "raise",
    .sound = "forgemaster-heave",
    .warning_seconds = 0.5F,
    .strike = shake_down_keg,
    .pose = "slam",
    .beats = KEGS_DROPPED,
    .beat_seconds = 0.2F,
    .rest_seconds = 1.6F,
};

static const rkt_wave_def WAVE = {.first = 10, .is_boss = true};

static struct boss_def definition = {
    .kind = {.name = "forgemaster",
             .description = "The Forgemaster",
             .tags = "boss forge",
             .size = 30,
             .health = 46000,
             .speed = 50,
             .wave = &WAVE,
             .glow = 0xA05020,
             .icon = "icon-forgemaster",
             .death_animation = "forgemaster-death"},
    .near_enough = 40,
    .roar = "forgemaster-roar",
    .phases = {{.sprite = "forgemaster", .haste = 1, .attacks = {&SLAM, &KEGS, &BELLOWS, &LEAP}},
               {.sprite = "forgemaster-molten",
                .cry = "Red hot",
                .haste = 1.45F,
                .attacks = {&LEAP, &LEAP, &KEGS, &BELLOWS, &SLAM, &BELLOWS}}},
};

static void kegs_add(rkt_mod *mod) {
    const rkt_kind_def mark = {.name = "keg-mark",
                               .size = 24,
                               .lifetime = 0.9F,
                               .damage = 12,
                               .sprite = "mark-keg",
                               .death_animation = "puff",
                               .death_sound = "knock"};
    const rkt_kind_def keg = {
        .name = "forge-keg",
        .layer = RKT_PROP,
        .size = 12,
        .height = 14,
        .health = 20,
        .fuse = 0.3F,
        .hint = RKT_DANGER,
        .blast_radius = KEG_BLAST_RADIUS,
        .pose = RKT_STANDING,
        .sprite = "barrel",
        .damaged_sprite = "barrel-damaged",
        .icon = "icon-barrel",
        .hurt_sound = "knock",
        .death_animation = "barrel-burst",
        .death_sound = "barrel-burst",
    };
    rkt_on_die(boss_add_mark(mod, mark), land_keg, NULL);
    rkt_on_die(rkt_add_kind(mod, &keg), explode, NULL);
    rkt_add_sprite(mod, "forgemaster-dazed");
    rkt_add_sprite(mod, "forgemaster-molten-dazed");
    rkt_add_sound(mod, "clang");
}

void add_forgemaster(rkt_mod *mod) {
    const rkt_kind_def shock = {
        .name = "hammer-shock", .speed = 115, .range = 150, .damage = 8, .sprite = "shot-shock"};
    const rkt_kind_def cinder = {
        .name = "forge-cinder", .speed = 150, .range = 300, .damage = 12, .sprite = "shot-cinder"};
    const rkt_kind_def mark = {.name = "hammer-mark",
                               .size = 64,
                               .damage = 24,
                               .knockback = 200,
                               .sprite = "mark-hammer",
                               .death_animation = "hammer-crash",
                               .death_sound = "hammer-crash"};
    boss_add(mod, &definition);
    rkt_on_hit(boss_add_shot(mod, shock), spare_dashers, NULL);
    boss_add_shot(mod, cinder);
    rkt_on_die(boss_add_mark(mod, mark), crash, NULL);
    kegs_add(mod);
}
