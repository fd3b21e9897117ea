/* A bad line on loopback, between one client and a server: 150 ms there and back with 30 ms of
 * jitter, which also reorders, and 5% each of datagrams lost and doubled. */
#ifndef RELAY_H
#define RELAY_H

#include <enet/enet.h>

#include "array.h"
#include "random.h"

struct datagram {
    uint32_t due; /* milliseconds */
    ENetAddress to;
    size_t size;
    uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
};

struct relay {
    ENetSocket socket;
    ENetAddress own, server, client;
    struct random_stream random;
    ARRAY(struct datagram) in_flight;
    ARRAY(uint8_t) overheard; /* every byte, in either direction */
    bool is_cut;              /* while this is set, all is lost */
    bool is_lossless;         /* while this is, none is lost, doubled or overtaken */
    int lost, doubled;
};

/* The client should call `own.port`. */
struct relay relay_open(int server_port, uint64_t seed);
void relay_close(struct relay *relay);

/* Takes in what has come, and passes on what is due. The clock can be the test's own. */
void relay_pump(struct relay *relay, uint32_t milliseconds);

ENetAddress loopback(int port);

#endif
