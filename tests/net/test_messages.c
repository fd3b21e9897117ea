/* What is written is read back, and nothing less than all of it is accepted. */
#include <stdlib.h>

#include "address.h"
#include "command_queue.h"
#include "link.h"
#include "protocol.h"
#include "random.h"
#include "testing.h"

/* Small ones as often as big ones. */
static uint32_t any_tick(struct random_stream *random) {
    const int bits = random_int(random, 0, 30);
    return (uint32_t)random_int(random, 0, 1 << bits);
}

static struct command random_command(struct random_stream *random) {
    return (struct command){
        .move = rkt_polar((float)random_int(random, 0, 999), (float)random_int(random, 0, 30) / 10),
        .aim = (float)random_int(random, -9999, 9999) / 100,
        .fire = random_int(random, 0, 1),
        .spell = random_int(random, 0, 1),
        .dash = random_int(random, 0, 1),
        .swap = random_int(random, -99, 99),
        .choice = random_int(random, -1, RKT_MAX_CARDS + 2)};
}

static void assert_same_command(struct command a, struct command b) {
    assert_true(a.move.x == b.move.x && a.move.y == b.move.y && a.aim == b.aim);
    assert_true(a.fire == b.fire && a.spell == b.spell && a.dash == b.dash && a.swap == b.swap &&
                a.choice == b.choice);
}

TEST(the_server_gets_exactly_the_commands_that_the_client_predicted_with) {
    struct random_stream random = {11};
    struct writer writer = {0};
    for (int trial = 0; trial < 2000; trial++) {
        struct command_batch sent = {.frames_until = any_tick(&random),
                                     .has_gap = random_int(&random, 0, 1),
                                     .is_losing = random_int(&random, 0, 1),
                                     .newest_tick = any_tick(&random) + COMMANDS_IN_A_PACKET,
                                     .count = random_int(&random, 0, COMMANDS_IN_A_PACKET)};
        for (int i = 0; i < sent.count; i++) {
            const struct command wanted = random_command(&random);
            sent.commands[i] = command_as_sent(wanted);
            assert_true(cosf(sent.commands[i].aim - wanted.aim) > 0.9999F);
        }
        writer_clear(&writer);
        batch_write(&writer, &sent);
        assert_true(writer.bytes.count < MAX_CLIENT_PACKET);

        struct reader reader = writer_bytes(&writer);
        const struct command_batch got = batch_read(&reader);
        assert_true(reader_finish(&reader));
        assert_true(got.frames_until == sent.frames_until && got.has_gap == sent.has_gap);
        assert_true(got.is_losing == sent.is_losing);
        assert_true(got.newest_tick == sent.newest_tick && got.count == sent.count);
        for (int i = 0; i < sent.count; i++) {
            assert_same_command(got.commands[i], sent.commands[i]);
        }

        reader = reader_of(writer.bytes.items, (size_t)(random_bits(&random) % MAX_CLIENT_PACKET) *
                                                   writer.bytes.count / MAX_CLIENT_PACKET);
        batch_read(&reader);
        assert_true(reader.failed);
    }
    free(writer.bytes.items);
}

TEST(the_second_button_is_held_through_a_lost_command_and_a_late_tap_still_counts) {
    static struct command_queue queue;
    command_queue_put(
        &queue,
        &(struct command_batch){.newest_tick = 1, .count = 1, .commands = {{.spell = true}}}, 0);
    assert_true(command_queue_take(&queue, 1).spell);
    assert_true(command_queue_take(&queue, 2).spell);
    command_queue_put(&queue, &(struct command_batch){.newest_tick = 3, .count = 1}, 2);
    assert_false(command_queue_take(&queue, 3).spell);

    command_queue_put(
        &queue,
        &(struct command_batch){.newest_tick = 5, .count = 2, .commands = {{.spell = true}}}, 5);
    assert_true(command_queue_take(&queue, 6).spell);
    assert_false(command_queue_take(&queue, 7).spell);
}

TEST(addresses_are_read_as_people_type_them) {
    struct host_and_port parsed;
    struct problem problem;
    assert_true(address_parse("  127.0.0.1:7000\n", &parsed, &problem));
    assert_string_equal(parsed.host, "127.0.0.1");
    assert_int_equal(parsed.port, 7000);
    assert_true(address_parse("localhost", &parsed, &problem));
    assert_int_equal(parsed.port, DEFAULT_PORT);

    static const char *const BAD[] = {"", " ", ":7000", "a:", "a:0", "a:65536", "a:x", "::1"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(address_parse(BAD[i], &parsed, &problem));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_server_gets_exactly_the_commands_that_the_client_predicted_with),
        cmocka_unit_test(
            the_second_button_is_held_through_a_lost_command_and_a_late_tap_still_counts),
        cmocka_unit_test(addresses_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
