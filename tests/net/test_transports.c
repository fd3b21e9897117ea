/* A server on two transports at once: UDP, and one of this test's own that is only memory. */
#include <stdlib.h>

#include "guests.h"
#include "hall.h"

struct wire {
    uint64_t caller;
    uint32_t version;
    bool has_called;
    struct writer said;  /* waiting for the server */
    struct writer heard; /* the server's latest */
    enum disconnect_reason dismissal;
};

static const struct transport WIRES;
static struct endpoint switchboard = {.transport = &WIRES};
static struct wire wires[MAX_PEERS];
static int wire_count;

static void wires_poll(struct endpoint *endpoint, uint32_t milliseconds, transport_event_fn *hear,
                       void *user) {
    (void)endpoint;
    (void)milliseconds;
    for (struct wire *wire = wires; wire < wires + wire_count; wire++) {
        if (!wire->has_called || wire->said.bytes.count > 0) {
            hear(&(struct transport_event){.type = wire->has_called ? TRANSPORT_MESSAGE
                                                                    : TRANSPORT_CONNECTED,
                                           .connection = {&WIRES, wire},
                                           .caller = wire->caller,
                                           .version = wire->version,
                                           .message = writer_bytes(&wire->said)},
                 user);
            wire->has_called = true;
            writer_clear(&wire->said);
        }
    }
}

static void wires_send(void *handle, struct reader message, enum delivery delivery) {
    (void)delivery;
    struct wire *wire = handle;
    writer_clear(&wire->heard);
    put_bytes(&wire->heard, message.at, reader_left(&message));
}

static void wires_flush(struct endpoint *endpoint) {
    (void)endpoint;
}

static void wires_disconnect(void *handle, enum disconnect_reason why) {
    ((struct wire *)handle)->dismissal = why;
}

static void wires_close(struct endpoint *endpoint, uint32_t milliseconds) {
    (void)endpoint;
    (void)milliseconds;
    while (wire_count > 0) {
        free(wires[--wire_count].said.bytes.items);
        free(wires[wire_count].heard.bytes.items);
    }
}

static const struct transport WIRES = {.poll = wires_poll,
                                       .send = wires_send,
                                       .flush = wires_flush,
                                       .disconnect = wires_disconnect,
                                       .close = wires_close};

/* The wires take the place of any second transport that the server has. */
static void serve_on_both(void) {
    struct server *server = HALL_OPEN("--bots=0")->outputs.server;
    if (server->endpoint_count > 1) {
        server->endpoints[1]->transport->close(server->endpoints[1], 0);
    }
    server->endpoints[1] = &switchboard;
    server->endpoint_count = 2;
}

static struct wire *call(uint64_t caller, uint32_t version) {
    wires[wire_count] = (struct wire){.caller = caller, .version = version};
    struct wire *wire = &wires[wire_count++];
    hall_beat(1);
    return wire;
}

static void ask_to_watch(struct wire *wire) {
    link_begin(&wire->said, MESSAGE_HELLO);
    hello_write(&wire->said, &(struct hello){.name = "Wyn", .spectator = true});
    hall_beat(1);
}

TEST(guests_share_the_places_whichever_way_they_came) {
    serve_on_both();
    assert_int_equal(hall_visit((struct hello){.name = "Ann", .spectator = true})->client->stage,
                     CLIENT_PLAYING);
    for (int i = 1; i < MAX_SPECTATORS; i++) {
        struct wire *wire = call(1, PROTOCOL_VERSION);
        ask_to_watch(wire);
        assert_int_equal(wire->heard.bytes.items[0], MESSAGE_WELCOME);
    }
    struct wire *late = call(1, PROTOCOL_VERSION);
    ask_to_watch(late);
    assert_int_equal(late->dismissal, DISCONNECT_FULL);
    assert_int_equal(
        hall_visit((struct hello){.name = "Bob", .spectator = true})->client->disconnect_reason,
        DISCONNECT_FULL);
}

TEST(a_machine_has_one_share_of_connections_over_all_transports) {
    serve_on_both();
    for (int i = 0; i < MAX_PEERS_PER_CALLER; i++) {
        assert_int_equal(call(loopback(0).host, PROTOCOL_VERSION)->dismissal, DISCONNECT_NONE);
    }
    assert_int_equal(hall_visit((struct hello){.name = "Ann"})->client->disconnect_reason,
                     DISCONNECT_FULL);
    assert_int_equal(call(1, PROTOCOL_VERSION)->dismissal, DISCONNECT_NONE);
}

TEST(every_transport_gets_the_same_checks) {
    serve_on_both();
    assert_int_equal(call(1, PROTOCOL_VERSION - 1)->dismissal, DISCONNECT_VERSION);
    struct wire *rude = call(1, PROTOCOL_VERSION);
    link_begin(&rude->said, MESSAGE_CHAT);
    const struct wire *silent = call(1, PROTOCOL_VERSION);
    BEAT_UNTIL(silent->dismissal != DISCONNECT_NONE);
    assert_int_equal(rude->dismissal, DISCONNECT_BAD_PACKET);
    assert_int_equal(silent->dismissal, DISCONNECT_SILENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(guests_share_the_places_whichever_way_they_came),
        IN_THE_HALL(a_machine_has_one_share_of_connections_over_all_transports),
        IN_THE_HALL(every_transport_gets_the_same_checks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
