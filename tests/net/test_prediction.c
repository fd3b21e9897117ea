/* How a client's own wizard feels on a bad line. */
#include <sys/stat.h>

#include "hall.h"

static const float STEP = WALK_SPEED * SECONDS_PER_TICK;

/* An empty floor that is far wider than anybody runs here. */
static void write_field(void) {
    write_file("field.tmx", "<map orientation='orthogonal' width='400' height='20' tilewidth='16'"
                            " tileheight='16'><objectgroup>"
                            "<object name='spawn' x='200' y='160'/></objectgroup></map>");
}

static struct visitor *enter(const struct session *session, bool by_bad_line) {
    const struct hello hello = {.name = "Ann"};
    struct visitor *ann = by_bad_line ? hall_visit_by_bad_line(hello) : hall_visit(hello);
    BEAT_UNTIL(session->scene->match.phase == MATCH_PLAYING);
    hall_beat(2 * TICKS_PER_SECOND);
    return ann;
}

static struct visitor *start(bool by_bad_line) {
    write_field();
    return enter(HALL_OPEN("--bots=0", "--arena=./field.tmx"), by_bad_line);
}

/* On a bad line, with a mod's weapon that has these callbacks. */
static struct visitor *start_with_staff(const char *callbacks) {
    write_field();
    mkdir("staff", 0777);
    FILE *file = fopen("staff/mod.lua", "w");
    fprintf(file,
            "local staff = rkt.add_weapon { name = 'staff', sprite = 'spark', cooldown = 0.5 }\n%s",
            callbacks);
    fclose(file);
    return enter(HALL_OPEN("--bots=0", "--arena=./field.tmx", "--mod=./staff", "--weapon=staff"),
                 true);
}

TEST(it_responds_in_the_next_tick_runs_evenly_and_ends_where_the_server_has_it) {
    struct visitor *ann = start(true);
    const rkt_vec origin = shown_position(ann);
    ann->command.move = rkt_xy(1, 0);
    hall_beat(1);
    assert_true(shown_position(ann).x > origin.x);
    assert_true(true_position(ann).x == origin.x);

    hall_beat(TICKS_PER_SECOND / 2);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        const float before = shown_position(ann).x;
        hall_beat(1);
        assert_float_equal(shown_position(ann).x - before, STEP, STEP / 2);
    }
    ann->command.move = rkt_xy(0, 0);
    hall_beat(2 * TICKS_PER_SECOND);
    assert_float_equal(shown_position(ann).x, true_position(ann).x, 0.05F);
    assert_true(ann->relay.lost > 20 && ann->relay.doubled > 20);
}

/* Only a command that is lost again and again, and so comes too late, can prove it wrong. */
static void weave_and_dash(struct visitor *ann, int ticks_a_dash) {
    const struct prediction *prediction = &ann->client->seats[0].prediction;
    struct random_stream random = {3};
    rkt_vec foreseen[REMEMBERED_COMMANDS] = {{0, 0}};
    int right = 0;
    for (int tick = 0; tick < 600; tick++) {
        if (tick % 13 == 0) {
            ann->command.move = rkt_polar((float)random_int(&random, -15, 15) / 10, 1);
        }
        ann->command.dash = tick % ticks_a_dash == 0;
        hall_beat(1);
        foreseen[prediction->tick % REMEMBERED_COMMANDS] = prediction->position;
        right += rkt_length(rkt_sub(foreseen[hall_tick() % REMEMBERED_COMMANDS],
                                    true_position(ann))) < 0.01F;
    }
    print_message("%d of 600 ticks were foreseen\n", right);
    assert_true(right > 500);
}

TEST(weaving_and_dashing_are_foreseen_exactly) {
    weave_and_dash(start(true), 90);
}

TEST(a_wizards_traits_are_foreseen) {
    struct visitor *ann = start_with_staff(
        "rkt.on_traits(staff, function(t) t.speed, t.dash, t.fire_rate = 1.5, 2.37, 3 end)");
    ann->command.fire = true;
    for (int tick = 0; tick < 40; tick++) {
        hall_beat(1);
        assert_int_equal(ann->flashes, 1 + tick / 10);
    }
    ann->command.fire = false;
    weave_and_dash(ann, 3);
}

TEST(a_charged_shot_flashes_only_when_the_server_fires_it) {
    struct visitor *ann = start_with_staff(
        "rkt.on_press(staff, function(press) press.fires = press.phase == 'end' end)");
    for (int shots = 0; shots < 2; shots++) {
        *(shots == 0 ? &ann->command.fire : &ann->command.spell) = true;
        hall_beat(TICKS_PER_SECOND / 2);
        ann->client->seats[0].prediction.nudge = 2; /* catching up mustn't let go of the button */
        hall_beat(TICKS_PER_SECOND);
        assert_int_equal(ann->flashes, shots);
        ann->command.fire = ann->command.spell = false;
        hall_beat(TICKS_PER_SECOND);
        assert_int_equal(ann->flashes, shots + 1);
    }
}

TEST(a_shot_flashes_at_once_and_only_once) {
    struct visitor *ann = start(true);
    const struct weapon_slot *held = &record_of(ann)->weapons[record_of(ann)->held];
    const int ammo = held->ammo;
    for (int shot = 1; shot <= 4; shot++) {
        ann->command.fire = true;
        hall_beat(1);
        assert_int_equal(ann->flashes, shot);
        ann->command.fire = false;
        hall_beat(TICKS_PER_SECOND + 10);
        assert_int_equal(ann->flashes, shot);
        assert_int_equal(held->ammo, ammo - shot);
    }
}

TEST(sending_commands_faster_moves_nobody_faster) {
    struct visitor *ann = start(false);
    struct client *client = ann->client;
    ann->command.move = rkt_xy(1, 0);
    const float from = true_position(ann).x;
    for (int tick = 0; tick < 40; tick++) {
        prediction_advance(&client->seats[0].prediction, ann->command);
        prediction_advance(&client->seats[0].prediction, ann->command);
        hall_beat(1);
    }
    assert_int_equal(client->stage, CLIENT_PLAYING);
    assert_true(true_position(ann).x > from + 10 * STEP);
    assert_true(true_position(ann).x <= from + 40 * STEP);
}

TEST(after_a_second_of_silence_nothing_has_been_missed) {
    struct session *session = HALL_OPEN("--bots=8", "--arena=ossuary", "--skill=archmage");
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    BEAT_UNTIL(session->scene->match.phase == MATCH_PLAYING && bob->deaths.serials.count > 0);
    const uint64_t first = bob->deaths.serials.items[0];
    ann->relay.is_cut = true;
    hall_beat(TICKS_PER_SECOND);
    ann->relay.is_cut = false;
    hall_beat(TICKS_PER_SECOND);
    const size_t count = bob->deaths.serials.count;
    BEAT_UNTIL(ann->client->mirror->snapshot.tick > rkt_tick(session->scene->world) - 25);
    hall_beat(TICKS_PER_SECOND);

    size_t skipped = 0;
    while (ann->deaths.serials.items[skipped] != first) {
        skipped++;
    }
    assert_true(count > 5 && ann->deaths.serials.count >= skipped + count);
    assert_memory_equal(ann->deaths.serials.items + skipped, bob->deaths.serials.items,
                        count * sizeof first);
}

static size_t bytes_in_a_second(const struct visitor *visitor) {
    const uint32_t before = visitor->client->endpoint->bytes_received;
    hall_beat(TICKS_PER_SECOND);
    return visitor->client->endpoint->bytes_received - before;
}

TEST(a_weapon_that_is_picked_while_the_server_is_silent_is_taken_afterward) {
    const struct session *session = HALL_OPEN("--bots=0", "--mode=range");
    struct visitor *ann = enter(session, false);
    for (int tick = 0; tick < FURTHEST_LEAD + 3; tick++) {
        ann->command.slot = tick == FURTHEST_LEAD ? 7 : 0;
        ann->command.swap = tick == FURTHEST_LEAD + 1;
        hall_run_visitor(ann);
    }
    hall_beat(2 * FURTHEST_LEAD);
    assert_int_equal(session->scene->match.players[0].held, 7);
}

TEST(frames_are_repeated_only_while_the_line_is_losing_packets) {
    struct visitor *ann = start(true);
    ann->relay.is_lossless = true;
    hall_beat(11 * TICKS_PER_SECOND);
    const size_t usual = bytes_in_a_second(ann);
    ann->relay.is_cut = true;
    hall_beat(TICKS_PER_PACKET);
    ann->relay.is_cut = false;
    hall_beat(TICKS_PER_SECOND);
    /* Nothing is happening, so a frame is two bytes, and each goes twice more. */
    assert_true(bytes_in_a_second(ann) > usual + (size_t)3 * TICKS_PER_SECOND);
    hall_beat(10 * TICKS_PER_SECOND);
    assert_true(bytes_in_a_second(ann) < usual + TICKS_PER_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(it_responds_in_the_next_tick_runs_evenly_and_ends_where_the_server_has_it),
        IN_THE_HALL(weaving_and_dashing_are_foreseen_exactly),
        IN_THE_HALL(a_wizards_traits_are_foreseen),
        IN_THE_HALL(a_charged_shot_flashes_only_when_the_server_fires_it),
        IN_THE_HALL(a_shot_flashes_at_once_and_only_once),
        IN_THE_HALL(sending_commands_faster_moves_nobody_faster),
        IN_THE_HALL(after_a_second_of_silence_nothing_has_been_missed),
        IN_THE_HALL(a_weapon_that_is_picked_while_the_server_is_silent_is_taken_afterward),
        IN_THE_HALL(frames_are_repeated_only_while_the_line_is_losing_packets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
