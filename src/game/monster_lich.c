/* The lich, who is the boss. It casts a ring of bolts, a spiral and eruptions in turn, and calls up
 * imps after each. Below half health it does all that faster. */
#include "game_state.h"
#include "monsters.h"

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
    const struct look *look = look_of(world, lich);
    return look->health < look->max_health / 2 ? HASTE_WHEN_HURT : 1;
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
    const struct horde *horde = &game_of(world)->horde;
    for (int i = 0; i < horde->wizard_count; i++) {
        if (rkt_distance(rkt_position(world, lich), horde->wizards[i]) < ERUPTION_REACH) {
            rkt_spawn_child(world, &(rkt_child_def){.parent = lich,
                                                    .kind = "eruption-mark",
                                                    .position = horde->wizards[i]});
        }
    }
}

static void erupt(const rkt_death *death, void *user) {
    (void)user;
    const rkt_query query = {.from = death->id, .radius = ERUPTION_RADIUS};
    rkt_id caught[MAX_PLAYERS];
    const int count = rkt_find(death->world, &query, caught, MAX_PLAYERS);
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
    return &PATTERNS[(size_t)(lich->attacks - 1) % COUNT_OF(PATTERNS)];
}

static void summon_imps(struct game *game) {
    rkt_vec position;
    for (int i = 0; i < IMPS_SUMMONED; i++) {
        if (horde_count(game) < MOST_MONSTERS && horde_find_entrance(game, &position)) {
            horde_summon(game, &IMP, position);
        }
    }
}

static void cast_beat(rkt_world *world, rkt_id lich, void *user) {
    (void)user;
    struct monster *monster = monster_of(world, lich);
    const struct pattern *pattern = pattern_of(monster);
    monster_take_stance(world, lich, STANCE_ATTACKING);
    pattern->cast(world, lich, loose_bolt);
    if (++monster->beat < pattern->beats) {
        rkt_after(world, lich, pattern->beat_seconds / haste(world, lich), cast_beat, NULL);
    } else {
        summon_imps(game_of(world));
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
        monster_wind_up(world, lich, prey.angle, CAST_SECONDS / haste(world, lich), cast_beat);
        pattern_of(monster)->cast(world, lich, mark_bolt);
    } else if (!in_reach || prey.distance > NEAR_ENOUGH_PIXELS) {
        monster_approach(world, lich, &prey);
        monster->stride = rkt_scale(monster->stride, haste(world, lich));
    }
}

static void install(struct game *game, rkt_kind *lich) {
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
    rkt_add_kind(game_mod(game), &bolt);
    rkt_on_die(rkt_add_kind(game_mod(game), &mark), erupt, NULL);
    rkt_on_tick(lich, loom, NULL);
    LABEL_CALLBACK(&game->scene, erupt);
    LABEL_CALLBACK(&game->scene, loom);
}

const struct breed LICH = {
    .name = "lich",
    .title = "The Lich",
    .size = 24,
    .health = 1000,
    .speed = 36,
    .lightness = 0.1F,
    .glow = 0x308878,
    .stances = {[STANCE_WALKING] = {"lich", NULL},
                [STANCE_WINDING_UP] = {"lich-cast", "lich-cast"},
                [STANCE_ATTACKING] = {"lich-cast", NULL}},
    .icon = "icon-lich",
    .death = "lich-death",
    .install = install,
};
