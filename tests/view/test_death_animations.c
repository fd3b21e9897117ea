/* The sprite manager, listening to a real game with no other part of the view. */
#include <stdlib.h>
#include <string.h>

#include "sessions.h"
#include "sprite_manager.h"
#include "testing.h"

static struct session session;
static rkt_world *world;
static struct art art;
static struct sprite_manager manager;

/* What the manager has said that it started. */
static ARRAY(rkt_id) reported;
static const char *last_reported;

static void note_report(const struct cue *cue, void *user) {
    (void)user;
    if (cue->type == CUE_ANIMATION) {
        assert_true(ARRAY_PUSH(&reported, cue->id));
        last_reported = rkt_name_text(world, cue->name);
    }
}

static int set_up(void **state) {
    (void)state;
    struct problem problem;
    open_session(&session, 0);
    world = session.scene->world;
    memset(&art, 0, sizeof art);
    assert_true(art_load(&art, ASSETS, session.scene, &problem));
    sprite_manager_start(&manager, session.scene, &art);
    scene_on_cue(session.scene, note_report, NULL);
    game_start(session.game);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    sprite_manager_stop(&manager);
    art_free(&art);
    session_close(&session);
    free(reported.items);
    memset(&reported, 0, sizeof reported);
    return 0;
}

static void step(int ticks) {
    for (int i = 0; i < ticks; i++) {
        session_step(&session);
        sprite_manager_update(&manager);
    }
}

/* Plays on with the trigger held until there is one, as a rocket must be fired and a wizard may
 * have to respawn. */
static rkt_id living(const char *kind) {
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        for (size_t i = 0; i < manager.sprites.count; i++) {
            const rkt_id id = manager.sprites.items[i].id;
            if (rkt_alive(world, id) && rkt_kind_of(world, id) == rkt_intern(world, kind)) {
                return id;
            }
        }
        game_command(session.game, FIRST_PERSON, (struct command){.fire = true});
        step(1);
    }
    fail_msg("no %s appeared", kind);
    return 0;
}

static void put_to_death(rkt_id id, const char *cause) {
    rkt_kill(world, id, rkt_intern(world, cause), 0);
}

static int animations_of(rkt_id id) {
    int count = 0;
    for (size_t i = 0; i < reported.count; i++) {
        count += reported.items[i] == id;
    }
    return count;
}

/* Paints the deaths alone, with `middle` in the middle, and says whether anything showed. */
static bool a_death_shows_at(rkt_vec middle) {
    const struct stage stage = {.canvas = image_create(32, 32),
                                .scene = session.scene,
                                .viewers = &(struct viewers){.count = 0},
                                .flashes = 1,
                                .origin = {round_int(middle.x) - 16, round_int(middle.y) - 16},
                                .tick = rkt_tick(world)};
    for (enum death_depth depth = 0; depth <= DEATHS_OF_WIZARDS; depth++) {
        sprite_manager_paint_deaths(&manager, &stage, depth);
    }
    const bool inked = image_inked_area(stage.canvas).width > 0;
    free(stage.canvas.pixels);
    return inked;
}

TEST(kind_and_cause_choose_an_animation_of_six_frames_or_more) {
    static const struct {
        const char *kind, *cause, *animation;
    } DEATHS[] = {
        {"wizard", "blast", "blown-apart"},    {"wizard", "fire", "burnt"},
        {"wizard", "fall", "fallen"},          {"wizard", "boredom", "blown-apart"},
        {"crate", "blast", "crate-splinters"}, {"crate", "fire", "crate-splinters"},
        {"rocket", "impact", "explosion"},     {"barrel", "blast", "barrel-burst"},
    };
    for (size_t i = 0; i < COUNT_OF(DEATHS); i++) {
        const rkt_id id = living(DEATHS[i].kind);
        put_to_death(id, DEATHS[i].cause);
        step(1);

        const struct sheet *sheet = manager.deaths.items[manager.deaths.count - 1].sheet;
        assert_int_equal(animations_of(id), 1);
        assert_string_equal(last_reported, DEATHS[i].animation);
        assert_ptr_equal(sheet, art.named[rkt_intern(world, DEATHS[i].animation)]);
        assert_true(sheet->frame_count >= 6);
    }
}

TEST(dying_twice_plays_one_animation) {
    const rkt_id wizard = living("wizard");
    put_to_death(wizard, "fire");
    put_to_death(wizard, "fall");
    step(1);
    put_to_death(wizard, "blast");
    step(10);
    assert_int_equal(reported.count, 1);
    assert_string_equal(last_reported, "burnt");
}

TEST(every_death_in_a_brawl_plays_exactly_one_animation) {
    for (int i = 0; i < 8; i++) {
        bots_add(session.bots, &SKILLS[USUAL_SKILL]);
    }
    step(20 * TICKS_PER_SECOND);
    assert_true(reported.count > 100);
    assert_int_equal(reported.count, rkt_world_stats(world).deaths);
    for (size_t i = 0; i < reported.count; i++) {
        assert_int_equal(animations_of(reported.items[i]), 1);
    }
}

TEST(an_animation_outlives_its_entity_on_the_spot_where_it_died) {
    const rkt_id crate = living("crate");
    const rkt_vec spot = rkt_position(world, crate);
    assert_false(a_death_shows_at(spot));

    put_to_death(crate, "blast");
    step(2 * TICKS_PER_FRAME);
    assert_false(rkt_exists(world, crate));
    assert_null(sprite_manager_find(&manager, crate));
    assert_true(a_death_shows_at(spot));

    step(60 * TICKS_PER_SECOND);
    assert_int_equal(manager.deaths.count, 0);
}

TEST(removal_is_not_a_death) {
    const rkt_id barrel = living("barrel");
    rkt_remove(world, barrel);
    step(2);
    assert_null(sprite_manager_find(&manager, barrel));
    assert_int_equal(manager.deaths.count, 0);
}

TEST(a_rematch_clears_the_arena_without_an_animation) {
    const rkt_id wizard = living("wizard");
    game_rematch(session.game);
    step(2);
    assert_false(rkt_exists(world, wizard));
    assert_int_equal(manager.deaths.count, 0);
}

TEST(only_the_injected_callback_starts_an_animation) {
    const rkt_id crate = living("crate");
    rkt_cancel_all(world, &manager);
    put_to_death(crate, "blast");
    step(2);
    assert_int_equal(rkt_world_stats(world).deaths, 1);
    assert_int_equal(manager.deaths.count, 0);
}

TEST(a_stopped_manager_takes_its_callbacks_with_it) {
    const rkt_id crate = living("crate");
    sprite_manager_stop(&manager);
    /* Any callback left behind would now find this fresh manager at the same address. */
    sprite_manager_start(&manager, session.scene, &art);
    put_to_death(crate, "blast");
    step(2);
    assert_int_equal(rkt_world_stats(world).deaths, 1);
    assert_int_equal(manager.deaths.count, 0);
}

#define IN_A_MATCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_MATCH(kind_and_cause_choose_an_animation_of_six_frames_or_more),
        IN_A_MATCH(dying_twice_plays_one_animation),
        IN_A_MATCH(every_death_in_a_brawl_plays_exactly_one_animation),
        IN_A_MATCH(an_animation_outlives_its_entity_on_the_spot_where_it_died),
        IN_A_MATCH(removal_is_not_a_death),
        IN_A_MATCH(a_rematch_clears_the_arena_without_an_animation),
        IN_A_MATCH(only_the_injected_callback_starts_an_animation),
        IN_A_MATCH(a_stopped_manager_takes_its_callbacks_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
