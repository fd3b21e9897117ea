/* The lich, who is the boss. It casts a ring of bolts, a spiral and eruptions in turn, and calls up
 * imps after each. Below half health it does all that faster. */
#include "monsters/monster.h"

enum {
    SPOKES = 24,
    SPOKES_PER_GAP = 8, /* of each eight in a ring, two are left out */
    GAP_SPOKES = 2,
    SPIRAL_ARMS = 3,
    IMPS_SUMMONED = 2
};

static const float CAST_FROM_PIXELS = 170;
static const float NEAR_ENOUGH_PIXELS = 90;
static const float CAST_SECONDS = 1;
static const float REST_SECONDS = 2.2F;
static const float HASTE_WHEN_HURT = 1.5F;

static const float MARK_RADIUS = 48;
static const float SPIRAL_TURN = 0.23F; /* radians a beat */
static const float ERUPTION_SECONDS = 1;
static const float ERUPTION_RADIUS = 24;
static const float ERUPTION_REACH = 320;
static const float ERUPTION_DAMAGE = 28;
static const float ERUPTION_KNOCKBACK = 260;

/* A pattern lays its bolts along some angles. The same function marks them during the wind-up. */
typedef void along_fn(rkt_world *world, rkt_id lich, float angle);

struct pattern {
    void (*cast)(rkt_world *world, rkt_id lich, along_fn *along);
    int beats;
    float beat_seconds;
};

static float haste(const rkt_world *world, rkt_id lich) {
    return rkt_health(world, lich) < rkt_max_health(world, lich) / 2 ? HASTE_WHEN_HURT : 1;
}

static void loose_bolt(rkt_world *world, rkt_id lich, float angle) {
    rkt_spawn_child(world, &(rkt_child_def){.parent = lich, .kind = "soul-bolt", .angle = angle});
}

static void mark_bolt(rkt_world *world, rkt_id lich, float angle) {
    const rkt_vec spot = rkt_add(rkt_position(world, lich), rkt_polar(angle, MARK_RADIUS));
    monster_mark(world, lich, spot, CAST_SECONDS / haste(world, lich));
}

/* It is aimed so that its prey starts between two gaps, and has to move. */
static void ring(rkt_world *world, rkt_id lich, along_fn *along) {
    for (int i = 0; i < SPOKES; i++) {
        if ((i + SPOKES_PER_GAP / 2) % SPOKES_PER_GAP >= GAP_SPOKES) {
            along(world, lich, monster_of(world, lich)->aim + 2 * RKT_PI * (float)i / SPOKES);
        }
    }
}

static void spiral(rkt_world *world, rkt_id lich, along_fn *along) {
    const struct monster *monster = monster_of(world, lich);
    const float first = monster->aim + SPIRAL_TURN * (float)monster->beat;
    for (int i = 0; i < SPIRAL_ARMS; i++) {
        along(world, lich, first + 2 * RKT_PI * (float)i / SPIRAL_ARMS);
    }
}

/* These have no bolts, and are their own warning. */
static void eruptions(rkt_world *world, rkt_id lich, along_fn *along) {
    (void)along;
    const rkt_query query = {.from = lich,
                             .radius = ERUPTION_REACH,
                             .layers = RKT_LAYER_BIT(RKT_WIZARD),
                             .through_walls = true};
    rkt_id wizards[RKT_MAX_PLAYERS];
    const int count = rkt_find(world, &query, wizards, RKT_MAX_PLAYERS);
    for (int i = 0; i < count; i++) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = lich,
                                                .kind = "eruption-mark",
                                                .position = rkt_position(world, wizards[i])});
    }
}

static void erupt(const rkt_death *death, void *user) {
    (void)user;
    const rkt_query query = {.from = death->id, .radius = ERUPTION_RADIUS};
    rkt_id caught[RKT_MAX_PLAYERS];
    const int count = rkt_find(death->world, &query, caught, RKT_MAX_PLAYERS);
    for (int i = 0; i < count; i++) {
        rkt_strike(death->world, &(rkt_strike_def){.source = death->id,
                                                   .target = caught[i],
                                                   .damage = ERUPTION_DAMAGE,
                                                   .knockback = ERUPTION_KNOCKBACK});
    }
}

static const struct pattern *pattern_of(const struct monster *lich) {
    static const struct pattern PATTERNS[] = {
        {ring, 3, 0.55F}, {spiral, 22, 0.12F}, {eruptions, 3, 0.7F}};
    return &PATTERNS[(size_t)(lich->attacks - 1) % (sizeof PATTERNS / sizeof *PATTERNS)];
}

/* They are as tough as the rest of the wave, which the lich's health tells. */
static void summon_imps(rkt_world *world, rkt_id lich) {
    const float toughness = monster_toughness(world, lich) / portal_crowd(world);
    rkt_id monsters[MOST_MONSTERS];
    for (int i = 0; i < IMPS_SUMMONED && portal_roll_call(world, monsters) < MOST_MONSTERS; i++) {
        const rkt_vec spot = portal_find_spot(world);
        if (!is_nowhere(spot)) {
            portal_summon(world, &(rkt_child_def){.parent = lich,
                                                  .kind = "imp",
                                                  .position = spot,
                                                  .toughness = toughness});
        }
    }
}

static void cast_beat(rkt_world *world, rkt_id lich, void *user) {
    (void)user;
    struct monster *monster = monster_of(world, lich);
    const struct pattern *pattern = pattern_of(monster);
    monster_take_stance(world, lich, STANCE_ATTACKING, "lich-cast");
    pattern->cast(world, lich, loose_bolt);
    if (++monster->beat < pattern->beats) {
        rkt_after(world, lich, pattern->beat_seconds / haste(world, lich), cast_beat, NULL);
    } else {
        summon_imps(world, lich);
        monster_rest(world, lich, REST_SECONDS / haste(world, lich));
    }
}

static void loom(rkt_world *world, rkt_id lich, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, lich, &prey)) {
        return;
    }
    struct monster *monster = monster_of(world, lich);
    const bool in_reach = prey.distance < CAST_FROM_PIXELS && monster_can_see(world, lich, &prey);
    if (in_reach && monster_is_ready(world, lich)) {
        monster_wind_up(world, lich, "lich-cast", prey.angle, CAST_SECONDS / haste(world, lich),
                        cast_beat);
        sound_at(world, lich, "lich-cast");
        pattern_of(monster)->cast(world, lich, mark_bolt);
    } else if (!in_reach || prey.distance > NEAR_ENOUGH_PIXELS) {
        monster_approach(world, lich, haste(world, lich));
    }
}

void add_lich(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "lich",
        .tags = "boss crypt",
        .description = "The Lich",
        .size = 24,
        .health = 1000,
        .speed = 36,
        .lightness = 0.1F,
        .wave = &(rkt_wave_def){.first = 5, .is_boss = true},
        .sprite = "lich",
        .glow = 0x308878,
        .icon = "icon-lich",
        .death_animation = "lich-death",
    };
    const rkt_kind_def bolt = {
        .name = "soul-bolt",
        .size = 6,
        .speed = 90,
        .range = 320,
        .damage = 13,
        .knockback = 60,
        .sprite = "shot-soul",
        .glow = 0x308878,
        .death_animation = "hex-fizzle",
    };
    const rkt_kind_def mark = {
        .name = "eruption-mark",
        .layer = RKT_HAZARD,
        .size = 2 * ERUPTION_RADIUS,
        .lifetime = ERUPTION_SECONDS,
        .cause = "fire",
        .sprite = "mark-eruption",
        .pose = RKT_FLAT,
        .death_animation = "eruption",
        .death_sound = "eruption",
    };
    rkt_on_tick(monster_add(mod, def), loom, NULL);
    rkt_add_kind(mod, &bolt);
    rkt_on_die(rkt_add_kind(mod, &mark), erupt, NULL);
    rkt_add_sprite(mod, "lich-cast");
    rkt_add_sound(mod, "lich-cast");
}
