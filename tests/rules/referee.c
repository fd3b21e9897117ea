#include "referee.h"

#include <string.h>

#include "game_state.h"
#include "testing.h"

static bool same_contact(const rkt_contact *x, const rkt_contact *y) {
    return x->a == y->a && x->b == y->b && strcmp(x->name, y->name) == 0;
}

static void check_contact(const rkt_contact *contact, void *user) {
    struct referee *referee = user;
    struct open_contacts *open = &referee->open[(contact->a * 31 + contact->b) % REFEREE_BUCKETS];
    int at = 0;
    while (at < open->count && !same_contact(&open->all[at], contact)) {
        at++;
    }
    if (contact->phase == RKT_END) {
        assert_true(at < open->count);
        open->all[at] = open->all[--open->count];
        return;
    }
    assert_int_equal(at, open->count);
    assert_true(rkt_alive(contact->world, contact->a));
    if (contact->b) {
        assert_true(rkt_alive(contact->world, contact->b));
        assert_true(at < (int)COUNT_OF(open->all));
        open->all[open->count++] = *contact;
    }
    referee->wizard_meetings += strcmp(contact->name, "wizard-wizard") == 0;
    referee->prop_bumps += strcmp(contact->name, "wizard-prop") == 0;
}

static void check_death(const rkt_death *death, void *user) {
    struct referee *referee = user;
    assert_false(rkt_alive(death->world, death->id));
    assert_int_not_equal(scene_death_style(game_scene(referee->game), death).kind, 0);
    referee->deaths++;
    referee->last_death = *death;
    if (death->kind == referee->game->kinds.wizard->name) {
        referee->last_wizard_death = *death;
    }
}

static void listen_for_death(rkt_world *world, rkt_id id, void *referee) {
    rkt_inject_on_die(world, id, check_death, referee);
}

void referee_watch(struct referee *referee, struct game *game) {
    referee->game = game;
    rkt_watch_contacts(game->scene.world, check_contact, referee);
    rkt_watch_spawns(game->scene.world, listen_for_death, referee);
}

/* Walls keep out the whole of a wizard or a small shot, but only the middle of a big shot, or of
 * one that has yet to fly. */
static rkt_box solid_part(const rkt_world *world, const struct actor *actor) {
    const bool whole = actor->kind->layer == RKT_WIZARD ||
                       (actor->kind->size.x <= 4 && actor->born != rkt_tick(world));
    return whole ? rkt_bounds(world, actor->id)
                 : rkt_box_around(rkt_position(world, actor->id), rkt_xy(0.001F, 0.001F));
}

void referee_check_tick(const struct referee *referee) {
    const struct game *game = referee->game;
    const rkt_world *world = game->scene.world;
    assert_int_equal(referee->deaths, rkt_world_stats(world).deaths);
    for (const struct open_contacts *open = referee->open; open < referee->open + REFEREE_BUCKETS;
         open++) {
        for (int i = 0; i < open->count; i++) {
            assert_true(rkt_alive(world, open->all[i].a) && rkt_alive(world, open->all[i].b));
        }
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        const bool moves = actor->kind->layer == RKT_WIZARD || actor->kind->layer == RKT_SHOT;
        if (moves && terrain_in_box(game_terrain(game), solid_part(world, actor)) & GROUND_WALL) {
            const rkt_vec at = rkt_position(world, actor->id);
            fail_msg("a %s is in a wall at %.2f, %.2f, aged %.2f", rkt_kind_name(world, actor->id),
                     (double)at.x, (double)at.y, (double)rkt_age(world, actor->id));
        }
    }
}
