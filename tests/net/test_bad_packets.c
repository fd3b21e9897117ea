/* A bad packet costs its sender the connection, and nobody else anything. */
#include <stdlib.h>
#include <string.h>

#include "hall.h"

static struct visitor *open_with_bystander(void) {
    HALL_OPEN("--bots=3", "--arena=ossuary");
    return hall_visit((struct hello){.name = "Bystander"});
}

static void assert_undisturbed(const struct visitor *bystander) {
    const uint32_t tick = bystander->client->mirror->snapshot.tick;
    hall_beat(20);
    assert_int_equal(bystander->client->stage, CLIENT_PLAYING);
    assert_in_range(bystander->client->mirror->snapshot.tick - tick, 15, 25);
}

static void send_bytes(ENetPeer *peer, const void *bytes, size_t size) {
    assert_int_equal(
        enet_peer_send(peer, RELIABLY, enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE)),
        0);
}

static void assert_dismissed(const struct visitor *visitor, enum disconnect_reason why) {
    BEAT_UNTIL(visitor->client->stage == CLIENT_FAILED);
    assert_non_null(strstr(visitor->client->problem.text, disconnect_reason_text(why)));
}

TEST(a_strangers_first_packet_must_be_a_good_hello) {
    static const uint8_t HUGE_ONE[20000] = {MESSAGE_HELLO};
    static const struct {
        const void *bytes;
        size_t size;
    } BAD[] = {
        {"", 0},
        {"\x01", 1},                         /* short */
        {"\x01\x01z\0\0", 5},                /* it ends before the wizard's name */
        {"\x01\x01z\0\0\0\0", 7},            /* a byte too long */
        {"\x01\0\0\0\0", 5},                 /* no name */
        {"\x01\x0Dzzzzzzzzzzzzz\0\0\0", 18}, /* too long a name */
        {"\x01\x01z\x7F\0\0", 6},            /* no such colour */
        {"\x03", 1},                         /* out of turn */
        {"\x09", 1},                         /* the server's own */
        {HUGE_ONE, sizeof HUGE_ONE},
    };
    const struct visitor *bystander = open_with_bystander();
    struct stranger *good = hall_call(PROTOCOL_VERSION);
    send_bytes(good->peer, "\x01\x01z\0\0\0", 6);
    BEAT_UNTIL(good->was_answered);
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        struct stranger *stranger = hall_call(PROTOCOL_VERSION);
        send_bytes(stranger->peer, BAD[i].bytes, BAD[i].size);
        BEAT_UNTIL(stranger->was_dismissed);
        assert_int_equal(stranger->disconnect_reason, DISCONNECT_BAD_PACKET);
    }
    assert_undisturbed(bystander);
}

static void send_batch(const struct visitor *visitor, struct command_batch batch) {
    link_begin(&visitor->client->message, MESSAGE_COMMANDS);
    batch_write(&visitor->client->message, &batch);
    link_send(visitor->client->connection, &visitor->client->message, RELIABLY);
}

TEST(commands_must_be_in_range) {
    const struct visitor *bystander = open_with_bystander();
    const struct command_batch BAD[] = {{.newest_tick = 1000000, .count = 1},
                                        {.frames_until = 1000000}};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        const struct visitor *visitor = hall_visit((struct hello){.name = "Mallory"});
        send_batch(visitor, BAD[i]);
        assert_dismissed(visitor, DISCONNECT_BAD_PACKET);
    }
    const struct visitor *runner = hall_visit((struct hello){.name = "Mallory"});
    send_bytes(runner->client->connection.handle, "\x04\0\0\x01\x01\xFE\x7F\0\0\0\0",
               11); /* a huge stride */
    assert_dismissed(runner, DISCONNECT_BAD_PACKET);
    assert_undisturbed(bystander);
}

TEST(a_flood_of_commands_or_chat_is_cut_off) {
    const struct visitor *bystander = open_with_bystander();
    const struct visitor *commander = hall_visit((struct hello){.name = "Mallory"});
    for (int i = 0; i < 2000; i++) {
        send_batch(commander, (struct command_batch){0});
    }
    assert_dismissed(commander, DISCONNECT_TOO_FAST);

    const struct visitor *talker = hall_visit((struct hello){.name = "Mallory"});
    for (int i = 0; i < 50; i++) {
        send_bytes(talker->client->connection.handle, "\x05\x02hi", 4);
    }
    assert_dismissed(talker, DISCONNECT_TOO_FAST);
    assert_undisturbed(bystander);
}

TEST(an_honest_client_holds_back_chat_that_would_be_too_fast) {
    const struct visitor *talker = open_with_bystander();
    int said = 0;
    for (int i = 0; i < 50; i++) {
        said += client_say(talker->client, "hi");
    }
    assert_int_equal(said, 5);
    assert_undisturbed(talker);
}

TEST(a_client_hangs_up_on_a_bad_server) {
    static const char *const BAD[] = {"", "\x09", "\x06\x01", "\x01",
                                      "\x09\xFF\xFF\xFF\xFF\xFF\x01"};
    open_with_bystander();
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        struct client *client = hall_visit((struct hello){.name = "Ann"})->client;
        client_hear(client, reader_of(BAD[i], strlen(BAD[i])));
        assert_int_equal(client->stage, CLIENT_FAILED);
        assert_non_null(strstr(client->problem.text, "the server sent a bad packet"));
    }
}

TEST(wishes_and_seats_must_be_in_range_and_not_come_in_a_flood) {
    static const struct {
        const char *bytes;
        size_t size;
        int times;
        enum disconnect_reason why;
    } BAD[] = {
        {"\x0D\x01\x05\0", 4, 1, DISCONNECT_BAD_PACKET},   /* no such wish */
        {"\x0D\x01\x04\x0A", 4, 1, DISCONNECT_BAD_PACKET}, /* no such candidate */
        {"\x0D\x01\x03\x02", 4, 200, DISCONNECT_TOO_FAST},
        {"\x0E\0\0\0", 4, 1, DISCONNECT_BAD_PACKET}, /* no name */
        {"\x0E\x01z\0\0", 5, 20, DISCONNECT_TOO_FAST},
        {"\x0F", 1, 1, DISCONNECT_BAD_PACKET},     /* no ticket */
        {"\x10\x01", 2, 1, DISCONNECT_BAD_PACKET}, /* the server's own */
    };
    const struct visitor *bystander = open_with_bystander();
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        const struct visitor *visitor = hall_visit((struct hello){.name = "Mallory"});
        for (int time = 0; time < BAD[i].times; time++) {
            send_bytes(visitor->client->connection.handle, BAD[i].bytes, BAD[i].size);
        }
        assert_dismissed(visitor, BAD[i].why);
    }
    assert_undisturbed(bystander);
    assert_int_equal(bystander->client->mirror->scene.match.player_count, 3);
}

TEST(a_spectator_can_neither_take_a_seat_nor_steer_or_drop_anybody_elses) {
    struct visitor *bystander = open_with_bystander();
    const uint32_t ticket = bystander->client->seats[0].ticket;
    const struct visitor *eye = hall_visit((struct hello){.name = "Eye", .spectator = true});
    bystander->is_stalled = true;
    BEAT_UNTIL(record_of(bystander)->wizard);
    const uint8_t drop[] = {MESSAGE_DROP_SEAT, (uint8_t)ticket};
    send_bytes(eye->client->connection.handle, drop, sizeof drop);
    send_batch(eye, (struct command_batch){.newest_tick = hall_tick() + 10,
                                           .count = 1,
                                           .ticket = ticket,
                                           .commands = {{.aim = 2}}});
    hall_beat(10);
    const struct scene *seen = &eye->client->mirror->scene;
    for (int i = 0; i < 20; i++, hall_beat(1)) {
        const rkt_id wizard = seen->match.players[match_find_ticket(&seen->match, ticket)].wizard;
        assert_true(fabsf(rkt_facing(seen->world, wizard) - 2) > 0.1F);
    }
    send_bytes(eye->client->connection.handle, "\x0E\x01z\0\0", 5);
    assert_dismissed(eye, DISCONNECT_BAD_PACKET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(a_strangers_first_packet_must_be_a_good_hello),
        IN_THE_HALL(commands_must_be_in_range),
        IN_THE_HALL(a_flood_of_commands_or_chat_is_cut_off),
        IN_THE_HALL(an_honest_client_holds_back_chat_that_would_be_too_fast),
        IN_THE_HALL(a_client_hangs_up_on_a_bad_server),
        IN_THE_HALL(wishes_and_seats_must_be_in_range_and_not_come_in_a_flood),
        IN_THE_HALL(a_spectator_can_neither_take_a_seat_nor_steer_or_drop_anybody_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
