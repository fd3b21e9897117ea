/* The contact layer against brute force, while callbacks do their worst.
 *
 * A ledger of open contacts is kept from the begins and ends alone. After each tick it must agree
 * with a test of every pair, apart from the bodies that a callback has just disturbed. */
#include "random.h"
#include "sandbox.h"

enum {
    BODIES = 80,
    EVENTS = 5,
    TOKENS = 8,
    SEEDS = 12,
    TICKS = 150
};

static const struct {
    const char *name;
    int a, b;
} EVENT[EVENTS] = {{"0", 0, 1}, {"1", 1, 1}, {"2", 2, 0}, {"3", 2, 2}, {"4", 1, 0}};

struct body {
    rkt_id id;
    int layer;
    uint32_t disturbed_at; /* when it was last spawned or teleported by a callback */
    int deaths_owed;
};

struct entry {
    bool open;
    uint32_t heard_at;
};

struct trial {
    rkt_world *world;
    struct random_stream random;
    float spread;
    struct body bodies[BODIES];
    struct entry ledger[EVENTS][BODIES][BODIES];
    rkt_token tokens[TOKENS];
};

static rkt_vec random_vec(struct trial *trial, float most) {
    /* Whole pixels, so that boxes often share an edge. */
    const float x = roundf(random_float(&trial->random, -most, most));
    return rkt_xy(x, roundf(random_float(&trial->random, -most, most)));
}

static void pay_death(const rkt_death *death, void *user) {
    struct body *dead = user;
    assert_int_equal(death->id, dead->id);
    assert_int_equal(dead->deaths_owed--, 1);
}

static void spawn(struct trial *trial, struct body *fresh) {
    static const float LARGEST[] = {8, 24, 24, 24, 24, 60, 60, 250, 1500};
    const rkt_vec size = random_vec(trial, LARGEST[random_int(&trial->random, 0, 8)]);
    rkt_entity_def def = {.size = {fabsf(size.x), fabsf(size.y)}, .data = fresh};
    def.layer = random_int(&trial->random, 0, 2);
    def.position = random_vec(trial, trial->spread);
    *fresh = (struct body){rkt_spawn(trial->world, &def), def.layer, rkt_tick(trial->world), 0};
    assert_true(rkt_inject_on_die(trial->world, fresh->id, pay_death, fresh));
}

static void meddle(const rkt_contact *contact, void *user) {
    struct trial *trial = user;
    struct body *victim = &trial->bodies[random_int(&trial->random, 0, BODIES - 1)];
    if (random_int(&trial->random, 0, 1)) {
        victim = rkt_data(trial->world, random_int(&trial->random, 0, 1) ? contact->a : contact->b);
    }
    rkt_token *token = &trial->tokens[random_int(&trial->random, 0, TOKENS - 1)];
    const int whim = random_int(&trial->random, 0, contact->phase == RKT_STAY ? 2000 : 100);
    if (whim == 0) {
        victim->deaths_owed += rkt_kill(trial->world, victim->id, 0, 0);
    } else if (whim == 1) {
        rkt_remove(trial->world, victim->id);
    } else if (whim == 2) {
        rkt_teleport(trial->world, victim->id, random_vec(trial, trial->spread));
        victim->disturbed_at = contact->tick;
    } else if (whim == 3) {
        rkt_cancel(trial->world, *token);
        *token = rkt_on_contact(trial->world, contact->name, contact->phase,
                                -(int)(contact->tick % 2), meddle, trial);
    } else if (whim < 60 && !rkt_exists(trial->world, victim->id)) {
        spawn(trial, victim);
    }
}

static void enter_in_ledger(const rkt_contact *contact, void *user) {
    struct trial *trial = user;
    const int event = contact->name[0] - '0';
    const struct body *a = rkt_data(trial->world, contact->a);
    const struct body *b = rkt_data(trial->world, contact->b);
    assert_true(a->layer == EVENT[event].a && b->layer == EVENT[event].b);
    assert_true(a->layer != b->layer || a->id < b->id);

    struct entry *entry = &trial->ledger[event][a - trial->bodies][b - trial->bodies];
    assert_int_equal(entry->open, contact->phase != RKT_BEGIN);
    assert_true(contact->phase == RKT_END || entry->heard_at != contact->tick);
    *entry = (struct entry){contact->phase != RKT_END, contact->tick};

    const bool alive = rkt_alive(trial->world, a->id) && rkt_alive(trial->world, b->id);
    assert_int_equal(alive, contact->phase != RKT_END || contact->reason == RKT_PARTED);
}

static void check_pair(const struct trial *trial, int event, int i, int j) {
    const rkt_world *world = trial->world;
    const struct body *a = &trial->bodies[i];
    const struct body *b = &trial->bodies[j];
    const struct entry *entry = &trial->ledger[event][i][j];
    if (!rkt_alive(world, a->id) || !rkt_alive(world, b->id) ||
        (a->layer == b->layer && a->id >= b->id)) {
        assert_false(entry->open);
    } else if (a->disturbed_at != rkt_tick(world) && b->disturbed_at != rkt_tick(world)) {
        assert_int_equal(entry->open,
                         rkt_box_overlaps(rkt_bounds(world, a->id), rkt_bounds(world, b->id)));
        assert_true(!entry->open || entry->heard_at == rkt_tick(world));
    }
}

static void check_every_pair(const struct trial *trial) {
    for (int event = 0; event < EVENTS; event++) {
        for (int i = 0; i < BODIES; i++) {
            for (int j = 0; j < BODIES && trial->bodies[i].layer == EVENT[event].a; j++) {
                if (trial->bodies[j].layer == EVENT[event].b) {
                    check_pair(trial, event, i, j);
                }
            }
        }
    }
}

static void stir(struct trial *trial) {
    for (struct body *each = trial->bodies; each < trial->bodies + BODIES; each++) {
        assert_int_equal(each->deaths_owed, 0);
        if (rkt_exists(trial->world, each->id)) {
            rkt_move(trial->world, each->id,
                     rkt_add(rkt_position(trial->world, each->id), random_vec(trial, 6)));
        } else if (random_int(&trial->random, 0, 3) == 0) {
            spawn(trial, each);
        }
    }
}

static rkt_stats run_trial(int seed) {
    static struct trial trial;
    trial = (struct trial){
        .world = rkt_world_create(NULL), .random = {(uint64_t)seed}, .spread = 30 * (float)seed};
    for (int event = 0; event < EVENTS; event++) {
        assert_true(
            rkt_define_event(trial.world, EVENT[event].name, EVENT[event].a, EVENT[event].b));
        for (rkt_phase phase = RKT_BEGIN; phase <= RKT_END; phase++) {
            rkt_on_contact(trial.world, EVENT[event].name, phase, 1, enter_in_ledger, &trial);
            rkt_on_contact(trial.world, EVENT[event].name, phase, 0, meddle, &trial);
        }
    }
    for (int tick = 0; tick < TICKS; tick++) {
        stir(&trial);
        step(trial.world, 1);
        check_every_pair(&trial);
    }
    const rkt_stats stats = rkt_world_stats(trial.world);
    rkt_world_destroy(trial.world);
    return stats;
}

TEST(contacts_match_brute_force_whatever_the_callbacks_do) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        const rkt_stats stats = run_trial(seed);
        assert_true(stats.begins > 100 && stats.deaths > 0 && stats.refusals == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contacts_match_brute_force_whatever_the_callbacks_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
