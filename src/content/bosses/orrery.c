/* The orrery, on the roof, shows on_tick as motion: each planet puts itself where its orbit says.
 * While any is left the sun takes half the harm, so break them first, and keep turning with the
 * sky.
 */
#include "boss.h"

enum {
    FIRST_PLANETS = 3, /* and one more in each phase */
    PLANET_LOOKS = 3,
    ORBIT_MARKS = 20,
    FLARE_STARS = 5,
    RAY_MARKS = 5,
    FIRST_RAYS = 2,
    TIDE_STARS = 14,
    GALAXY_ARMS = 4
};

static const char *const PLANET_SPRITES[PLANET_LOOKS] = {"planet-blue", "planet-ringed",
                                                         "planet-green"};

static const float PLANET_SHARE = 0.015F; /* of the orrery's health */
static const float SHIELDED_SHARE = 0.5F; /* of the damage gets through */
static const float ORBIT_RADIUS = 50;
static const float WIDEST_ORBIT = 130;
static const float ORBIT_SPEED = 45;
static const float WHIRL_SPEED = 170;
static const float DRIFT_PER_TICK = 2; /* pixels, toward the radius that a planet wants */
static const float WHIRL_SECONDS = 2.6F;

static const float MARK_RADIUS = 64;
static const float FLARE_SPREAD = 0.3F; /* radians from one star to the next */
static const float RAY_LEAD = 0.7F;     /* radians short of its prey that a ray starts */
static const float RAY_TURN = 0.035F;   /* radians a beat */
static const float RAY_MARK_SPACING = 30;
static const float COMET_SCATTER = 110;
static const float TIDE_RADIUS = 170;
static const float GALAXY_TURN = 0.17F; /* radians a beat */

/* ---- Planets ---- */

struct planet {
    struct minion minion;
    float angle, radius;
};

static void whirl(rkt_world *world, rkt_id orrery);

static bool is_whirling(const struct boss *boss) {
    return (boss->stance == STANCE_WINDING_UP || boss->stance == STANCE_ATTACKING) &&
           boss->attack->strike == whirl;
}

/* The orbit that passes through where its prey stood. */
static float wide_orbit(rkt_world *world, rkt_id orrery) {
    const float far = rkt_distance(rkt_position(world, orrery), boss_of(world, orrery)->target);
    return rkt_max(ORBIT_RADIUS, rkt_min(far, WIDEST_ORBIT));
}

static void orbit(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    struct planet *planet = rkt_state(world, id);
    const rkt_id orrery = planet->minion.master;
    if (!rkt_alive(world, orrery)) {
        return;
    }
    const struct boss *boss = boss_of(world, orrery);
    const float wanted = is_whirling(boss) ? wide_orbit(world, orrery) : ORBIT_RADIUS;
    const bool is_fast = is_whirling(boss) && boss->stance == STANCE_ATTACKING;
    planet->radius += rkt_max(-DRIFT_PER_TICK, rkt_min(wanted - planet->radius, DRIFT_PER_TICK));
    planet->angle += (is_fast ? WHIRL_SPEED : ORBIT_SPEED) / 60 / wanted;
    rkt_move(world, id, beside(world, orrery, planet->angle, planet->radius));
}

static int find_planets(rkt_world *world, rkt_id orrery, rkt_id found[MOST_MONSTERS]) {
    const int total = rkt_find_all(world, RKT_LAYER_BIT(RKT_MONSTER), found, MOST_MONSTERS);
    int count = 0;
    for (int i = 0; i < total; i++) {
        if (is_a(world, found[i], "orrery-planet") &&
            minion_of(world, found[i])->master == orrery) {
            found[count++] = found[i];
        }
    }
    return count;
}

/* It makes a new set only once the last has been broken. */
static void make_planets(rkt_world *world, rkt_id orrery) {
    const int count = FIRST_PLANETS + boss_of(world, orrery)->phase;
    const float health = PLANET_SHARE * rkt_max_health(world, orrery);
    const rkt_child_def def = {.parent = orrery,
                               .kind = "orrery-planet",
                               .toughness = health / rkt_definition(world, "orrery-planet").health};
    if (boss_count(world, orrery, "orrery-planet") > 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const rkt_id id = rkt_spawn_child(world, &def);
        *(struct planet *)rkt_state(world, id) =
            (struct planet){.minion = {.master = orrery}, .angle = spoke(i, count)};
        rkt_set_sprite(world, id, PLANET_SPRITES[i % PLANET_LOOKS]);
    }
}

static void shield(rkt_harm *harm, void *user) {
    (void)user;
    rkt_id planets[MOST_MONSTERS];
    if (is_a(harm->world, harm->target, "orrery") &&
        find_planets(harm->world, harm->target, planets) > 0) {
        harm->amount *= SHIELDED_SHARE;
        sound_at(harm->world, harm->target, "clang");
    }
}

static void mark_orbit(rkt_world *world, rkt_id orrery) {
    const float seconds = boss_of(world, orrery)->attack->warning_seconds + WHIRL_SECONDS;
    make_planets(world, orrery);
    for (int i = 0; i < ORBIT_MARKS; i++) {
        const rkt_vec spot =
            beside(world, orrery, spoke(i, ORBIT_MARKS), wide_orbit(world, orrery));
        rkt_set_lifetime(world, boss_spawn(world, orrery, "warning-mark", spot, 0), seconds);
    }
}

static void whirl(rkt_world *world, rkt_id orrery) {
    rkt_id planets[MOST_MONSTERS];
    const int count = find_planets(world, orrery, planets);
    for (int i = 0; i < count; i++) {
        rkt_melee(world, &(rkt_melee_def){.source = planets[i],
                                          .seconds = WHIRL_SECONDS,
                                          .damage = 15,
                                          .knockback = 300});
    }
}

/* ---- The sun ---- */

static void mark_flares(rkt_world *world, rkt_id orrery) {
    for (int i = -FLARE_STARS / 2; i <= FLARE_STARS / 2; i++) {
        boss_mark(world, orrery, boss_of(world, orrery)->aim + FLARE_SPREAD * (float)i,
                  MARK_RADIUS);
    }
}

static void flare(rkt_world *world, rkt_id orrery) {
    const struct boss *boss = boss_of(world, orrery);
    const float middle = boss->aim + (boss->beat % 2 ? FLARE_SPREAD / 2 : 0);
    for (int i = -FLARE_STARS / 2; i <= FLARE_STARS / 2; i++) {
        boss_shoot(world, orrery, "orrery-star", middle + FLARE_SPREAD * (float)i);
    }
}

static int ray_count(const struct boss *boss) {
    return FIRST_RAYS + boss->phase;
}

/* Rays turn slowly enough to be kept ahead of, by a wizard who stays near. */
static float ray_angle(const struct boss *boss, int ray) {
    return boss->aim - RAY_LEAD + RAY_TURN * (float)boss->beat + spoke(ray, ray_count(boss));
}

static void mark_rays(rkt_world *world, rkt_id orrery) {
    const struct boss *boss = boss_of(world, orrery);
    for (int ray = 0; ray < ray_count(boss); ray++) {
        for (int i = 1; i <= RAY_MARKS; i++) {
            boss_mark(world, orrery, ray_angle(boss, ray), RAY_MARK_SPACING * (float)i);
        }
    }
}

static void shine(rkt_world *world, rkt_id orrery) {
    const struct boss *boss = boss_of(world, orrery);
    for (int ray = 0; ray < ray_count(boss); ray++) {
        boss_shoot(world, orrery, "orrery-ray", ray_angle(boss, ray));
    }
}

/* ---- The moon, and the black star ---- */

static void strike_floor(const rkt_death *mark, void *user) {
    (void)user;
    boss_strike_mark(mark->world, mark->id);
}

/* Every third is aimed, and the rest fall round about. */
static void call_comet(rkt_world *world, rkt_id orrery) {
    const struct boss *boss = boss_of(world, orrery);
    if (boss->beat % 3 == 0) {
        boss_spawn_under_wizards(world, orrery, "comet-mark");
        return;
    }
    const float angle = 2 * RKT_PI * rkt_random(world);
    const float distance = COMET_SCATTER * sqrtf(rkt_random(world));
    boss_spawn(world, orrery, "comet-mark", rkt_add(boss->target, rkt_polar(angle, distance)), 0);
}

static void turn_inward(const rkt_death *mark, void *user) {
    (void)user;
    const rkt_id orrery = minion_of(mark->world, mark->id)->master;
    boss_spawn(mark->world, orrery, "orrery-tide", mark->position, mark->facing);
}

/* Stars gather far out, behind the wizards, and fall toward the moon. */
static void draw_tide(rkt_world *world, rkt_id orrery) {
    const struct boss *boss = boss_of(world, orrery);
    for (int i = 0; i < TIDE_STARS; i++) {
        const float angle = boss->aim + spoke(2 * i + boss->beat, 2 * TIDE_STARS);
        boss_spawn(world, orrery, "tide-mark", beside(world, orrery, angle, TIDE_RADIUS),
                   angle + RKT_PI);
    }
}

static void mark_galaxy(rkt_world *world, rkt_id orrery) {
    for (int i = 0; i < 2 * GALAXY_ARMS; i++) {
        boss_mark(world, orrery, boss_of(world, orrery)->aim + spoke(i, 2 * GALAXY_ARMS),
                  MARK_RADIUS);
    }
}

/* Two spirals that turn opposite ways, and so weave a net. */
static void spin_galaxy(rkt_world *world, rkt_id orrery) {
    const struct boss *boss = boss_of(world, orrery);
    for (int i = 0; i < 2 * GALAXY_ARMS; i++) {
        const float turned = (i % 2 ? GALAXY_TURN : -GALAXY_TURN) * (float)boss->beat;
        boss_shoot(world, orrery, "orrery-star", boss->aim + turned + spoke(i, 2 * GALAXY_ARMS));
    }
}

/* ---- The fight ---- */

static const struct boss_attack FLARES = {
    .warn = mark_flares,
    .warning_pose = "cast",
    .sound = "orrery-chime",
    .warning_seconds = 0.7F,
    .lead_seconds = 0.6F,
    .strike = flare,
    .beats = 4,
    .beat_seconds = 0.45F,
    .rest_seconds = 1.2F,
};

static const struct boss_attack RAYS = {
    .warn = mark_rays,
    .warning_pose = "cast",
    .sound = "orrery-wind",
    .warning_seconds = 1,
    .strike = shine,
    .beats = 44,
    .beat_seconds = 0.08F,
    .rest_seconds = 1.5F,
};

static const struct boss_attack WHIRL = {
    .warn = mark_orbit,
    .warning_pose = "cast",
    .sound = "orrery-wind",
    .warning_seconds = 1.2F,
    .strike = whirl,
    .beats = 1,
    .beat_seconds = WHIRL_SECONDS,
    .rest_seconds = 1,
};

static const struct boss_attack COMETS = {
    .warning_pose = "cast",
    .sound = "orrery-chime",
    .warning_seconds = 0.4F,
    .strike = call_comet,
    .beats = 13,
    .beat_seconds = 0.25F,
    .rest_seconds = 1.6F,
};

static const struct boss_attack TIDE = {
    .warning_pose = "cast",
    .sound = "orrery-chime",
    .warning_seconds = 0.4F,
    .strike = draw_tide,
    .beats = 4,
    .beat_seconds = 0.8F,
    .rest_seconds = 1.6F,
};

static const struct boss_attack GALAXY = {
    .warn = mark_galaxy,
    .warning_pose = "cast",
    .sound = "orrery-wind",
    .warning_seconds = 0.9F,
    .strike = spin_galaxy,
    .beats = 14,
    .beat_seconds = 0.28F,
    .rest_seconds = 2,
};

static const rkt_wave_def WAVE = {.first = 15, .is_boss = true};

static struct boss_def definition = {
    .kind = {.name = "orrery",
             .description = "The Orrery",
             .tags = "boss roof",
             .size = 34,
             .health = 56000,
             .speed = 22,
             .wave = &WAVE,
             .glow = 0xA08030,
             .icon = "icon-orrery",
             .death_animation = "orrery-death"},
    .near_enough = 170,
    .roar = "orrery-roar",
    .phases = {{.sprite = "orrery",
                .haste = 1,
                .begin = make_planets,
                .attacks = {&FLARES, &RAYS, &FLARES, &WHIRL}},
               {.sprite = "orrery-moon",
                .cry = "The sun sets",
                .haste = 1.25F,
                .begin = make_planets,
                .attacks = {&TIDE, &COMETS, &FLARES, &WHIRL}},
               {.sprite = "orrery-eclipse",
                .cry = "The sky goes out",
                .haste = 1.7F,
                .begin = make_planets,
                .attacks = {&GALAXY, &COMETS, &RAYS, &TIDE, &WHIRL}}},
};

static void planets_add(rkt_mod *mod) {
    const rkt_kind_def def = {.name = "orrery-planet",
                              .layer = RKT_MONSTER,
                              .size = 16,
                              .health = 100,
                              .sprite = PLANET_SPRITES[0],
                              .pose = RKT_HOVERING,
                              .icon = "icon-orrery",
                              .hurt_sound = "monster-hurt",
                              .death_animation = "planet-death",
                              .death_sound = "ice-shatter"};
    rkt_on_tick(rkt_add_kind(mod, &def), orbit, NULL);
    for (int i = 0; i < PLANET_LOOKS; i++) {
        rkt_add_sprite(mod, PLANET_SPRITES[i]);
    }
    rkt_add_sound(mod, "clang");
}

void add_orrery(rkt_mod *mod) {
    const rkt_kind_def shots[] = {
        {.name = "orrery-star", .speed = 100, .range = 340, .damage = 21, .sprite = "shot-star"},
        {.name = "orrery-ray", .speed = 190, .range = 300, .damage = 20, .sprite = "shot-ray"},
        {.name = "orrery-tide", .speed = 75, .range = 150, .damage = 21, .sprite = "shot-star"},
    };
    const rkt_kind_def tide = {.name = "tide-mark",
                               .size = 6,
                               .lifetime = 0.7F,
                               .sprite = "mark-ink",
                               .death_animation = ""};
    const rkt_kind_def meteor = {.name = "comet-mark",
                                 .size = 48,
                                 .lifetime = 1,
                                 .damage = 20,
                                 .knockback = 240,
                                 .cause = "blast",
                                 .sprite = "mark-comet",
                                 .death_animation = "comet-crash",
                                 .death_sound = "eruption"};
    rkt_on_modify_damage(boss_add(mod, &definition), shield, NULL);
    planets_add(mod);
    for (size_t i = 0; i < sizeof shots / sizeof *shots; i++) {
        boss_add_shot(mod, shots[i]);
    }
    rkt_on_die(boss_add_mark(mod, tide), turn_inward, NULL);
    rkt_on_die(boss_add_mark(mod, meteor), strike_floor, NULL);
}
