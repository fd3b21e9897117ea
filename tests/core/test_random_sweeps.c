/* Swept bodies against brute force: each tick is cut into many moments, and every pair is tested at
 * every one of them. */
#include "random.h"
#include "sandbox.h"

enum {
    BODIES = 40, /* the even ones are shots, and the odd ones wizards */
    MOMENTS = 64,
    SEEDS = 6,
    TICKS = 30
};

static const float ROUNDING_PIXELS = 0.01F;

struct body {
    rkt_id id;
    rkt_vec half_size;
    rkt_vec from, to;
    bool swept;
};

struct trial {
    rkt_world *world;
    struct random_stream random;
    struct body bodies[BODIES];
    bool open[BODIES][BODIES];
    bool met[BODIES][BODIES]; /* at any time in this tick */
    float latest_begin;
};

static rkt_vec random_vec(struct trial *trial, float low, float high) {
    const float x = random_float(&trial->random, low, high);
    return rkt_xy(x, random_float(&trial->random, low, high));
}

static rkt_box box_at(const struct body *mover, float time) {
    return rkt_box_around(mover->swept ? rkt_lerp(mover->from, mover->to, time) : mover->to,
                          mover->half_size);
}

static float depth_at(const struct body *a, const struct body *b, float time) {
    return rkt_box_touch(box_at(a, time), box_at(b, time)).depth;
}

static bool overlap_before(const struct body *a, const struct body *b, float time) {
    for (int moment = 0; (float)moment < time * MOMENTS; moment++) {
        if (depth_at(a, b, (float)moment / MOMENTS) > ROUNDING_PIXELS) {
            return true;
        }
    }
    return false;
}

static void check_contact(const rkt_contact *contact, void *user) {
    struct trial *trial = user;
    const struct body *a = rkt_data(trial->world, contact->a);
    const struct body *b = rkt_data(trial->world, contact->b);
    bool *open = &trial->open[a - trial->bodies][b - trial->bodies];
    assert_int_equal(*open, contact->phase == RKT_END);
    *open = !*open;
    trial->met[a - trial->bodies][b - trial->bodies] = true;
    if (contact->phase == RKT_BEGIN) {
        assert_true(depth_at(a, b, contact->touch.time) > -ROUNDING_PIXELS);
        assert_false(overlap_before(a, b, contact->touch.time));
        assert_true(contact->touch.time >= trial->latest_begin);
        trial->latest_begin = contact->touch.time;
    }
}

static void check_nothing_tunnelled(struct trial *trial) {
    for (int shot = 0; shot < BODIES; shot += 2) {
        for (int wizard = 1; wizard < BODIES; wizard += 2) {
            const struct body *a = &trial->bodies[shot];
            const struct body *b = &trial->bodies[wizard];
            assert_true(trial->met[shot][wizard] || !overlap_before(a, b, 1));
            assert_int_equal(
                trial->open[shot][wizard],
                rkt_box_overlaps(rkt_bounds(trial->world, a->id), rkt_bounds(trial->world, b->id)));
            trial->met[shot][wizard] = trial->open[shot][wizard];
        }
    }
}

static void populate(struct trial *trial) {
    for (int i = 0; i < BODIES; i++) {
        struct body *each = &trial->bodies[i];
        each->half_size = random_vec(trial, 1, i < 4 ? 60 : 10);
        each->to = random_vec(trial, -200, 200);
        each->swept = i % 4 != 3;
        each->id = rkt_spawn(trial->world, &(rkt_entity_def){.layer = i % 2 ? WIZARDS : SHOTS,
                                                             .position = each->to,
                                                             .size = rkt_scale(each->half_size, 2),
                                                             .swept = each->swept,
                                                             .data = each});
    }
}

/* Half of the moves are leaps across the field, and the rest are shuffles. */
static void move_everyone(struct trial *trial) {
    for (struct body *each = trial->bodies; each < trial->bodies + BODIES; each++) {
        each->from = each->to;
        each->to = random_int(&trial->random, 0, 1) ? random_vec(trial, -200, 200)
                                                    : rkt_add(each->from, random_vec(trial, -4, 4));
        rkt_move(trial->world, each->id, each->to);
    }
}

TEST(swept_bodies_never_tunnel_and_their_hits_come_nearest_first) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct trial trial = {.world = rkt_world_create(NULL), .random = {seed}};
        rkt_define_event(trial.world, "shot-wizard", SHOTS, WIZARDS);
        rkt_watch_contacts(trial.world, check_contact, &trial);
        populate(&trial);
        for (int tick = 0; tick < TICKS; tick++) {
            move_everyone(&trial);
            trial.latest_begin = 0;
            step(trial.world, 1);
            check_nothing_tunnelled(&trial);
        }
        assert_true(rkt_world_stats(trial.world).begins > 100);
        rkt_world_destroy(trial.world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swept_bodies_never_tunnel_and_their_hits_come_nearest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
