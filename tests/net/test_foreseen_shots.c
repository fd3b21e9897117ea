/* A guest's own shots, on a bad line. */
#include <rocketmancer/actions.h>
#include <rocketmancer/players.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "eyes.h"

enum {
    ROUND_TRIP_TICKS = 30 /* from a flash to the server's shot, with some to spare */
};
static const float FIELD_TOP = 0; /* the edge of the map is a wall */

static struct session *session;
static struct visitor *ann;
static struct eyes *eyes;

/* Ann stands at `y` in an empty field, and aims to the right. */
static void enter_at(int y, const char *weapon, const char *extra) {
    FILE *map = fopen("field.tmx", "w");
    fprintf(map,
            "<map orientation='orthogonal' width='100' height='20' tilewidth='16' tileheight='16'>"
            "<objectgroup><object name='spawn' x='400' y='%d'/></objectgroup></map>",
            y);
    fclose(map);
    session = HALL_OPEN("--bots=0", "--arena=./field.tmx", weapon, extra);
    ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    BEAT_UNTIL(session->scene->match.phase == MATCH_PLAYING);
    hall_beat(ROUND_TRIP_TICKS);
    eyes = eyes_open(ann);
}

static void enter(const char *weapon, const char *extra) {
    enter_at(160, weapon, extra);
}

static void enter_with_staff(const char *callbacks) {
    mkdir("staff", 0777);
    FILE *file = fopen("staff/mod.lua", "w");
    fprintf(file,
            "local staff = rkt.add_weapon { name = 'staff', sprite = 'spark', cooldown = 0.5,"
            " speed = 300, range = 200 }\n%s",
            callbacks);
    fclose(file);
    enter("--weapon=staff", "--mod=./staff");
}

static int leave(void **state) {
    if (eyes) {
        eyes_close(eyes);
    }
    eyes = NULL;
    return hall_close(state);
}

static void tap(void) {
    ann->command.fire = true;
    eyes_watch(eyes, 1);
    ann->command.fire = false;
}

static void note_last_death(const rkt_death *death, void *position) {
    *(rkt_vec *)position = death->position;
}

/* Follows the only shot until it has gone, and gives how far from there its real one died. It must
 * never jump, go back or be seen twice. */
static float follow_to_its_end(float speed) {
    const size_t deaths = ann->deaths.serials.count;
    rkt_vec died_at = rkt_xy(-1000, 0);
    struct sprite last = eyes->shots[0];
    assert_int_equal(eyes->count, 1);
    for (int tick = 0; eyes_watch(eyes, 1), eyes->count > 0; tick++) {
        const struct sprite now = eyes->shots[0];
        const rkt_vec step = rkt_sub(now.to, last.to);
        assert_true(eyes->count == 1 && eyes->fading == 0 && tick < 10 * TICKS_PER_SECOND);
        assert_true(rkt_dot(step, rkt_unit(now.velocity)) > -0.5F);
        assert_true(rkt_length(step) < 2.2F * speed * SECONDS_PER_TICK);
        assert_int_equal(now.born, last.born);
        if (now.id && !last.id) {
            rkt_inject_on_die(eyes->manager.scene->world, now.id, note_last_death, &died_at);
        }
        last = now;
    }
    assert_true(ann->deaths.serials.count > deaths);
    assert_int_equal(ann->deaths.serials.items[deaths], rkt_serial(last.id));
    return rkt_distance(died_at, last.to);
}

TEST(a_shot_leaves_with_its_flash_and_becomes_the_servers_which_alone_dies) {
    enter("--weapon=rocket", NULL);
    ann->command.move = rkt_xy(0, 0.5F);
    eyes_watch(eyes, 20);
    tap();
    assert_int_equal(ann->flashes, 1);
    assert_true(rkt_distance(eyes->shots[0].to, shown_position(ann)) < 3);
    assert_true(follow_to_its_end(260) < 6);
    assert_int_equal(ann->flashes, 1);
}

TEST(a_shot_at_a_wall_from_beside_it_stays_out_of_the_wall_until_it_bursts) {
    enter_at(20, "--weapon=lance", NULL);
    ann->command.aim = -RKT_PI / 2;
    tap();
    for (int tick = 0; tick < 10; tick++) {
        eyes_watch(eyes, 1);
        assert_true(eyes->shots[0].to.y > FIELD_TOP);
    }
    assert_true(follow_to_its_end(520) < 6);
}

TEST(a_shot_at_a_foe_from_beside_them_stops_there_and_hurts_once) {
    enter("--weapon=frost", NULL);
    const struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    rkt_world *world = session->scene->world;
    BEAT_UNTIL(record_of(bob)->wizard && !look_of(world, record_of(bob)->wizard)->statuses);
    rkt_teleport(world, record_of(bob)->wizard, rkt_add(true_position(ann), rkt_xy(24, 0)));
    eyes_watch(eyes, ROUND_TRIP_TICKS);
    tap();
    assert_true(follow_to_its_end(350) < 6);
    assert_int_equal(look_of(world, record_of(bob)->wizard)->health, 100 - 31);
}

TEST(a_mine_is_tossed_no_further_than_it_will_lie) {
    enter("--weapon=mine", NULL);
    tap();
    assert_true(follow_to_its_end(170) < 6);
}

TEST(under_steady_fire_there_is_one_shot_for_each_flash_in_its_own_tick) {
    enter("--weapon=wand", NULL);
    ann->command.fire = true;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        ann->command.aim = (float)tick / 400;
        eyes_watch(eyes, 1);
        assert_int_equal(eyes->count, ann->flashes - (int)ann->deaths.serials.count);
        assert_int_equal(eyes->fading, 0);
    }
    ann->command.fire = false;
    eyes_watch(eyes, 2 * TICKS_PER_SECOND);
    assert_true(ann->flashes > 25 && ann->relay.lost > 10);
    assert_int_equal(ann->deaths.serials.count, ann->flashes);
}

TEST(a_mods_volley_is_foreseen_from_its_definition_and_then_from_the_last_one) {
    enter_with_staff("rkt.on_fire(staff, function(v) v.count, v.spread = 5, 1 end)");
    for (int volley = 1; volley <= 2; volley++) {
        tap();
        assert_int_equal(eyes->count, volley == 1 ? 1 : 5);
        for (int tick = 0; tick < ROUND_TRIP_TICKS; tick++) {
            eyes_watch(eyes, 1);
            assert_true(eyes->count <= 5 && eyes->fading == 0);
        }
        assert_int_equal(eyes->count, 5);
        eyes_watch(eyes, TICKS_PER_SECOND);
        assert_int_equal(ann->deaths.serials.count, 5 * volley);
    }
}

TEST(a_shot_that_the_server_never_fires_fades_without_a_death) {
    enter_with_staff("rkt.on_fire(staff, function(v) v.count = 0 end)");
    tap();
    assert_int_equal(eyes->count, 1);
    int fading = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        eyes_watch(eyes, 1);
        fading += eyes->fading;
    }
    assert_true(fading > 3 && eyes->count + eyes->fading == 0);
    assert_int_equal(ann->deaths.serials.count, 0);
    tap();
    assert_int_equal(eyes->count, 0); /* it has learnt */
}

TEST(a_shot_whose_wizard_was_dead_already_fades_too) {
    enter("--weapon=rocket", NULL);
    rkt_world *world = session->scene->world;
    rkt_kill(world, record_of(ann)->wizard, rkt_intern(world, "fall"), 0);
    tap();
    assert_int_equal(eyes->count, 1);
    eyes_watch(eyes, 2 * ROUND_TRIP_TICKS);
    assert_int_equal(eyes->count + eyes->fading, 0);
    assert_int_equal(ann->deaths.serials.count, 1);
}

static void watch_until_there_are(int count) {
    for (int tick = 0; eyes->count < count; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        eyes_watch(eyes, 1);
    }
    assert_int_equal(eyes->count, count);
}

TEST(forks_come_from_where_their_shot_is_seen) {
    enter("--weapon=rocket", "--rune=split");
    tap();
    watch_until_there_are(3);
    const struct sprite *parent = &eyes->shots[0];
    assert_true(rkt_distance(parent->to, rkt_position(eyes->manager.scene->world, parent->id)) >
                20);
    assert_true(rkt_distance(eyes->shots[1].to, parent->to) < 1);
    assert_true(rkt_distance(eyes->shots[2].to, parent->to) < 1);
}

TEST(a_fork_is_not_seen_beyond_the_wall_that_it_is_about_to_hit) {
    enter_at(10, "--weapon=rocket", "--rune=split");
    tap();
    watch_until_there_are(3);
    const struct sprite *upper = &eyes->shots[1];
    assert_true(upper->velocity.y < 0);
    assert_true(rkt_distance(upper->to, rkt_position(eyes->manager.scene->world, upper->id)) < 1);
    assert_true(rkt_distance(eyes->shots[2].to, eyes->shots[0].to) < 1);
}

TEST(an_echo_flashes_once_and_comes_from_where_its_wizard_is_seen) {
    enter("--weapon=rocket", "--rune=echo");
    ann->command.move = rkt_xy(0, 1);
    tap();
    watch_until_there_are(2);
    assert_int_equal(ann->flashes, 2);
    assert_true(rkt_distance(eyes->shots[1].to, shown_position(ann)) < 1);
    eyes_watch(eyes, ROUND_TRIP_TICKS);
    assert_true(eyes->count == 2 && ann->flashes == 2);
}

TEST(a_charged_shot_waits_for_the_server_and_then_comes_with_its_flash) {
    enter_with_staff("rkt.on_press(staff, function(p) p.fires = p.phase == 'end' end)");
    ann->command.move = rkt_xy(0, 1);
    tap();
    while (ann->flashes == 0) {
        assert_true(eyes->count == 0 && hall_tick() < 20 * TICKS_PER_SECOND);
        eyes_watch(eyes, 1);
    }
    assert_int_equal(eyes->count, 1);
    assert_true(rkt_distance(eyes->shots[0].to, shown_position(ann)) < 1);
}

TEST(a_beam_is_shown_once_and_with_its_flash_from_the_second_on) {
    enter("--weapon=lightning", NULL);
    for (int bolt = 1; bolt <= 3; bolt++) {
        tap();
        assert_int_equal(eyes->beams, bolt == 1 ? 0 : bolt);
        eyes_watch(eyes, 2 * ROUND_TRIP_TICKS);
        assert_true(eyes->beams == bolt && ann->flashes == bolt && eyes->count == 0);
        assert_float_equal(eyes->last_beam.direction.x, 160, 1);
    }
}

TEST(just_after_a_change_of_weapon_the_old_one_is_not_seen_to_fire) {
    enter("--seed=1", NULL);
    rkt_give(session->scene->world, record_of(ann)->ticket, "mine");
    eyes_watch(eyes, ROUND_TRIP_TICKS);
    ann->command.swap = 1;
    eyes_watch(eyes, 1);
    ann->command.swap = 0;
    tap();
    assert_true(eyes->count == 0 && ann->flashes == 0);
    eyes_watch(eyes, ROUND_TRIP_TICKS);
    assert_true(ann->flashes >= 1 && eyes->fading == 0);
}

#define IN_THE_FIELD(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_FIELD(a_shot_leaves_with_its_flash_and_becomes_the_servers_which_alone_dies),
        IN_THE_FIELD(a_shot_at_a_wall_from_beside_it_stays_out_of_the_wall_until_it_bursts),
        IN_THE_FIELD(a_shot_at_a_foe_from_beside_them_stops_there_and_hurts_once),
        IN_THE_FIELD(a_mine_is_tossed_no_further_than_it_will_lie),
        IN_THE_FIELD(under_steady_fire_there_is_one_shot_for_each_flash_in_its_own_tick),
        IN_THE_FIELD(a_mods_volley_is_foreseen_from_its_definition_and_then_from_the_last_one),
        IN_THE_FIELD(a_shot_that_the_server_never_fires_fades_without_a_death),
        IN_THE_FIELD(a_shot_whose_wizard_was_dead_already_fades_too),
        IN_THE_FIELD(forks_come_from_where_their_shot_is_seen),
        IN_THE_FIELD(a_fork_is_not_seen_beyond_the_wall_that_it_is_about_to_hit),
        IN_THE_FIELD(an_echo_flashes_once_and_comes_from_where_its_wizard_is_seen),
        IN_THE_FIELD(a_charged_shot_waits_for_the_server_and_then_comes_with_its_flash),
        IN_THE_FIELD(a_beam_is_shown_once_and_with_its_flash_from_the_second_on),
        IN_THE_FIELD(just_after_a_change_of_weapon_the_old_one_is_not_seen_to_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
