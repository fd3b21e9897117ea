#include "relay.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ONE_WAY_MILLISECONDS = 75,
    JITTER_MILLISECONDS = 30,
    ONE_IN = 20
};

/* The benchmark uses a relay too, and has no cmocka. */
static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "the relay can't %s\n", what);
        abort();
    }
}

ENetAddress loopback(int port) {
    ENetAddress address = {.port = (enet_uint16)port};
    require(enet_address_set_host_ip(&address, "127.0.0.1") == 0, "read its address");
    return address;
}

struct relay relay_open(int server_port, uint64_t seed) {
    struct relay relay = {.socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM),
                          .own = loopback(0),
                          .server = loopback(server_port),
                          .random = {seed}};
    require(enet_socket_bind(relay.socket, &relay.own) == 0, "bind its socket");
    require(enet_socket_get_address(relay.socket, &relay.own) == 0, "find its port");
    enet_socket_set_option(relay.socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(relay.socket, ENET_SOCKOPT_RCVBUF, 1 << 20);
    return relay;
}

void relay_close(struct relay *relay) {
    enet_socket_destroy(relay->socket);
    free(relay->in_flight.items);
    free(relay->overheard.items);
}

static bool take_one(struct relay *relay, uint32_t now) {
    struct datagram datagram = {.size = 0};
    ENetAddress from;
    ENetBuffer buffer = {.data = datagram.bytes, .dataLength = sizeof datagram.bytes};
    const int size = enet_socket_receive(relay->socket, &from, &buffer, 1);
    if (size <= 0) {
        return false;
    }
    const bool from_server = from.port == relay->server.port;
    relay->client = from_server ? relay->client : from;
    datagram.to = from_server ? relay->client : relay->server;
    datagram.size = (size_t)size;
    for (int i = 0; i < size; i++) {
        require(ARRAY_PUSH(&relay->overheard, datagram.bytes[i]), "get memory");
    }

    const int fate = relay->is_lossless ? ONE_IN : random_int(&relay->random, 1, ONE_IN);
    const bool lost = fate == 1 || relay->is_cut;
    const bool doubled = fate == 2;
    relay->lost += lost;
    relay->doubled += doubled;
    for (int copy = 0; !lost && copy < 1 + doubled; copy++) {
        const int jitter =
            random_int(&relay->random, 0, JITTER_MILLISECONDS) - JITTER_MILLISECONDS / 2;
        datagram.due = now + (uint32_t)(ONE_WAY_MILLISECONDS + (relay->is_lossless ? 0 : jitter));
        require(ARRAY_PUSH(&relay->in_flight, datagram), "get memory");
    }
    return true;
}

void relay_pump(struct relay *relay, uint32_t milliseconds) {
    while (take_one(relay, milliseconds)) {
    }
    size_t kept = 0;
    for (size_t i = 0; i < relay->in_flight.count; i++) {
        struct datagram *datagram = &relay->in_flight.items[i];
        if (datagram->due <= milliseconds) {
            const ENetBuffer buffer = {.data = datagram->bytes, .dataLength = datagram->size};
            enet_socket_send(relay->socket, &datagram->to, &buffer, 1);
        } else {
            relay->in_flight.items[kept++] = *datagram;
        }
    }
    relay->in_flight.count = kept;
}
