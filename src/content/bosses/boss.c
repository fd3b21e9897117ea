#include "boss.h"

enum {
    THINK_TICKS = 6,
    MOST_ENTITIES = 8192
};

static const float FIRST_REST_SECONDS = 1.2F;
static const float ATTACK_FROM_PIXELS = 240;
static const float PATIENCE_SECONDS = 2; /* then it attacks prey that it can't see */
static const float LOST_SECONDS = 5;     /* and then a portal fetches it */
static const float SIGHT_WIDTH = 6;
static const float HALF_A_TICK = 0.5F / 60; /* so that rounding never makes a beat late */
static const float ROAR_SECONDS = 1.8F;

_Static_assert(sizeof(struct boss) <= RKT_STATE_BYTES, "it must fit in an entity's state");

/* ---- Minions ---- */

rkt_id boss_spawn(rkt_world *world, rkt_id boss, const char *kind, rkt_vec position, float angle) {
    if (!rkt_alive(world, boss) || rkt_ground_at(world, position) == RKT_SOLID) {
        return 0;
    }
    const rkt_id child = rkt_spawn_child(
        world,
        &(rkt_child_def){.parent = boss, .kind = kind, .position = position, .angle = angle});
    minion_of(world, child)->master = boss;
    return child;
}

rkt_id boss_shoot(rkt_world *world, rkt_id boss, const char *kind, float angle) {
    return boss_spawn(world, boss, kind, rkt_position(world, boss), angle);
}

void boss_mark(rkt_world *world, rkt_id boss, float angle, float distance) {
    const rkt_id mark =
        boss_spawn(world, boss, "warning-mark", beside(world, boss, angle, distance), 0);
    rkt_set_lifetime(world, mark, boss_of(world, boss)->attack->warning_seconds);
}

void boss_spawn_under_wizards(rkt_world *world, rkt_id boss, const char *kind) {
    const rkt_query query = {
        .from = boss, .layers = RKT_LAYER_BIT(RKT_WIZARD), .through_walls = true};
    rkt_id wizards[RKT_MAX_PLAYERS];
    const int count = rkt_find(world, &query, wizards, RKT_MAX_PLAYERS);
    for (int i = 0; i < count; i++) {
        boss_spawn(world, boss, kind, rkt_position(world, wizards[i]), 0);
    }
}

void boss_strike_mark(rkt_world *world, rkt_id mark) {
    const rkt_kind_def def = rkt_definition(world, rkt_kind_name(world, mark));
    const rkt_query query = {.from = mark, .radius = def.size / 2};
    rkt_id caught[RKT_MAX_PLAYERS];
    const int count = rkt_find(world, &query, caught, RKT_MAX_PLAYERS);
    for (int i = 0; i < count; i++) {
        rkt_strike(world, &(rkt_strike_def){.source = mark,
                                            .target = caught[i],
                                            .damage = def.damage,
                                            .knockback = def.knockback});
    }
}

static int find_minions(rkt_world *world, rkt_id boss, rkt_id found[MOST_ENTITIES]) {
    const unsigned layers = RKT_LAYER_BIT(RKT_SHOT) | RKT_LAYER_BIT(RKT_MONSTER) |
                            RKT_LAYER_BIT(RKT_PROP) | RKT_LAYER_BIT(RKT_HAZARD);
    const int total = rkt_find_all(world, layers, found, MOST_ENTITIES);
    int count = 0;
    for (int i = 0; i < total; i++) {
        /* A boss has a state of another shape. */
        if (rkt_kind_of(world, found[i]) != rkt_kind_of(world, boss) &&
            minion_of(world, found[i])->master == boss) {
            found[count++] = found[i];
        }
    }
    return count;
}

int boss_count(rkt_world *world, rkt_id boss, const char *kind) {
    rkt_id minions[MOST_ENTITIES];
    const int total = find_minions(world, boss, minions);
    int count = 0;
    for (int i = 0; i < total; i++) {
        count += is_a(world, minions[i], kind);
    }
    return count;
}

/* Monsters die, to be seen going. The rest are removed, or else a mark would strike as it went. */
static void dismiss_minions(rkt_world *world, rkt_id boss) {
    rkt_id minions[MOST_ENTITIES];
    const int count = find_minions(world, boss, minions);
    for (int i = 0; i < count; i++) {
        if (rkt_layer_of(world, minions[i]) == RKT_MONSTER) {
            rkt_slay(world, minions[i], 0, NULL);
        } else {
            rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, minions[i]),
                                                .sprite = "boss-fizzle"});
            rkt_remove(world, minions[i]);
        }
    }
}

static void fall(const rkt_death *death, void *user) {
    (void)user;
    dismiss_minions(death->world, death->id);
}

/* ---- The round of attacks ---- */

static const struct boss_phase *phase_of(const struct boss *boss) {
    return &boss->def->phases[boss->phase];
}

static struct words sprite_for(const struct boss_phase *phase, const char *pose) {
    return pose ? words("%s-%s", phase->sprite, pose) : words("%s", phase->sprite);
}

static void take_stance(rkt_world *world, rkt_id id, enum stance stance, const char *pose,
                        float seconds) {
    struct boss *boss = boss_of(world, id);
    boss->stance = stance;
    boss->next_at = rkt_age(world, id) + seconds;
    rkt_walk(world, id, rkt_xy(0, 0));
    rkt_set_sprite(world, id, sprite_for(phase_of(boss), pose).text);
}

void boss_stun(rkt_world *world, rkt_id boss, const char *pose, float seconds) {
    take_stance(world, boss, STANCE_RECOVERING, pose, seconds);
}

static void wind_up(rkt_world *world, rkt_id id) {
    struct boss *boss = boss_of(world, id);
    const struct boss_attack *const *attacks = phase_of(boss)->attacks;
    int count = 1;
    while (count < MOST_ATTACKS && attacks[count]) {
        count++;
    }
    const struct boss_attack *attack = attacks[boss->turn++ % count];
    boss->attack = attack;
    boss->beat = 0;
    boss->target = monster_foresee(world, id, attack->lead_seconds);
    boss->aim = rkt_angle(rkt_sub(boss->target, rkt_position(world, id)));
    take_stance(world, id, STANCE_WINDING_UP, attack->warning_pose, attack->warning_seconds);
    rkt_turn_to(world, id, boss->aim);
    sound_at(world, id, attack->sound);
    if (attack->warn) {
        attack->warn(world, id);
    }
}

static void strike(rkt_world *world, rkt_id id) {
    struct boss *boss = boss_of(world, id);
    const struct boss_attack *attack = boss->attack;
    if (boss->beat == attack->beats) {
        take_stance(world, id, STANCE_WALKING, NULL, attack->rest_seconds / phase_of(boss)->haste);
        return;
    }
    take_stance(world, id, STANCE_ATTACKING, attack->pose ? attack->pose : attack->warning_pose,
                attack->beat_seconds);
    if (attack->strike) {
        attack->strike(world, id);
    }
    boss->beat++;
}

static void stalk(rkt_world *world, rkt_id id) {
    struct boss *boss = boss_of(world, id);
    const rkt_id prey = rkt_prey(world, id);
    const rkt_vec here = rkt_position(world, id);
    const rkt_vec there = rkt_position(world, prey);
    const float distance = rkt_distance(here, there);
    const float waited = rkt_age(world, id) - boss->next_at;
    const bool in_sight = rkt_is_clear(world, here, there, SIGHT_WIDTH);
    rkt_walk(world, id, rkt_xy(0, 0));
    if (!prey) {
        return;
    }
    if (distance < ATTACK_FROM_PIXELS && waited >= (in_sight ? 0 : PATIENCE_SECONDS)) {
        wind_up(world, id);
    } else if (!in_sight || distance > boss->def->near_enough) {
        if (!rkt_chase(world, id, phase_of(boss)->haste) && waited > LOST_SECONDS) {
            boss->next_at = rkt_age(world, id);
            portal_fetch(world, id);
        }
    }
}

/* ---- Phases ---- */

static int phases_to_come(const struct boss *boss) {
    int count = 0;
    for (int i = boss->phase + 1; i < MOST_PHASES; i++) {
        count += boss->def->phases[i].sprite != NULL;
    }
    return count;
}

/* Each phase has an equal share of the health. Nothing is held back, so a strong enough build goes
 * through a phase before the boss has finished roaring. */
static bool is_phase_over(rkt_world *world, rkt_id id) {
    const struct boss *boss = boss_of(world, id);
    const int to_come = phases_to_come(boss);
    const float share = rkt_max_health(world, id) / (float)(boss->phase + 1 + to_come);
    return to_come > 0 && rkt_health(world, id) <= ceilf(share * (float)to_come);
}

static void begin_next_phase(rkt_world *world, rkt_id id) {
    struct boss *boss = boss_of(world, id);
    boss->phase++;
    boss->turn = 0;
    const struct boss_phase *phase = phase_of(boss);
    dismiss_minions(world, id);
    boss_stun(world, id, phase->attacks[0]->warning_pose, ROAR_SECONDS);
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, id),
                                        .sprite = "boss-roar",
                                        .sound = boss->def->roar,
                                        .glow = boss->def->kind.glow});
    rkt_show(world,
             &(rkt_hud_def){.type = RKT_BANNER, .text = phase->cry, .seconds = ROAR_SECONDS});
    if (phase->begin) {
        phase->begin(world, id);
    }
}

/* Timers can't be taken back, and a phase may end in mid-attack. So a boss watches its own age. */
static void fight(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const struct boss *boss = boss_of(world, id);
    const bool is_due = rkt_age(world, id) + HALF_A_TICK >= boss->next_at;
    if (is_phase_over(world, id)) {
        begin_next_phase(world, id);
    } else if (boss->stance == STANCE_WALKING) {
        if (rkt_tick(world) % THINK_TICKS == 0) {
            stalk(world, id);
        }
    } else if (is_due && boss->stance == STANCE_RECOVERING) {
        take_stance(world, id, STANCE_WALKING, NULL, 0);
    } else if (is_due) {
        strike(world, id);
    }
}

static void wake(rkt_world *world, rkt_id id, void *user) {
    struct boss *boss = boss_of(world, id);
    boss->def = user;
    boss->next_at = FIRST_REST_SECONDS;
    if (phase_of(boss)->begin) {
        phase_of(boss)->begin(world, id);
    }
}

/* ---- Definitions ---- */

static void poses_add(rkt_mod *mod, const struct boss_phase *phase) {
    rkt_add_sprite(mod, phase->sprite);
    for (int i = 0; i < MOST_ATTACKS && phase->attacks[i]; i++) {
        rkt_add_sprite(mod, sprite_for(phase, phase->attacks[i]->warning_pose).text);
        rkt_add_sprite(mod, sprite_for(phase, phase->attacks[i]->pose).text);
        rkt_add_sound(mod, phase->attacks[i]->sound);
    }
}

rkt_kind *boss_add(rkt_mod *mod, struct boss_def *def) {
    rkt_kind_def body = def->kind;
    body.layer = RKT_MONSTER;
    body.walks = true;
    body.knockback_scale = RKT_ZERO; /* or one shove into a pit would win the fight */
    body.pose = RKT_WALKING;
    body.sprite = def->phases[0].sprite;
    body.hurt_sound = "monster-hurt";
    body.death_sound = body.death_animation;
    rkt_kind *kind = rkt_add_kind(mod, &body);

    rkt_on_spawn(kind, wake, def);
    rkt_on_tick(kind, fight, NULL);
    rkt_on_die(kind, fall, NULL);
    for (int i = 0; i < MOST_PHASES && def->phases[i].sprite; i++) {
        poses_add(mod, &def->phases[i]);
    }
    rkt_add_sprite(mod, "boss-roar");
    rkt_add_sprite(mod, "boss-fizzle");
    rkt_add_sound(mod, def->roar);
    return kind;
}

rkt_kind *boss_add_shot(rkt_mod *mod, rkt_kind_def def) {
    def.size = 6;
    def.knockback = 60;
    def.glow = HOSTILE_GLOW;
    def.death_animation = "boss-fizzle";
    return rkt_add_kind(mod, &def);
}

rkt_kind *boss_add_mark(rkt_mod *mod, rkt_kind_def def) {
    def.layer = RKT_HAZARD;
    def.pose = RKT_FLAT;
    return rkt_add_kind(mod, &def);
}
