/* The transport over UDP, by way of ENet. In this order: ENet's hosts, a server's sockets, a
 * client's call, and the traffic of both. */
#define _DEFAULT_SOURCE /* NOLINT: the C library's own switch, for struct in_pktinfo */
#include <enet/enet.h>
#include <errno.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "link.h"
#include "own_address.h"

enum {
    CHANNELS = 2,             /* one for each kind of delivery */
    CLIENTS_PEERS = 32,       /* of which it uses one; see call_on_next_peer */
    MAX_LOCAL_ADDRESSES = 32, /* in use at one time */
    /* So that a flood can't keep the game from its tick. */
    MOST_CALLS_AT_ONCE = 64,
    MOST_EVENTS_AT_ONCE = 2048,
    /* More than we allow, so that it is we who see an oversized packet; ENet would only drop it. */
    LARGEST_CLIENT_PACKET = 256 * MAX_CLIENT_PACKET,
    /* Longer than our own patience at either end, so that we are always the ones to say why. */
    PATIENCE_MILLISECONDS = 40000,
    /* A caller who never answers the goodbye mustn't keep the peer for long. */
    GOODBYE_MILLISECONDS = 2500,
    MOMENT_MILLISECONDS = 10
};

struct udp {
    struct endpoint endpoint;
    ENetHost *hosts[MAX_LOCAL_ADDRESSES]; /* a client has just one */
    int host_count;
    ENetHost *lookout;             /* on all addresses, and never serviced; see below */
    struct background_job *search; /* for the server's name, until a client has the answer */
};

static struct udp *udp_of(struct endpoint *endpoint) {
    return (struct udp *)endpoint;
}

/* ---- Hosts, which are ENet's sockets ---- */

/* A NULL address leaves it unbound. NULL if it can't be had. */
static ENetHost *open_host(const ENetAddress *address, size_t peers) {
    if (enet_initialize() != 0) {
        return NULL;
    }
    ENetHost *host = enet_host_create(address, peers, CHANNELS, 0, 0);
    if (!host) {
        enet_deinitialize();
    }
    return host;
}

static bool has_peers(const ENetHost *host) {
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) {
            return true;
        }
    }
    return false;
}

static void close_host(ENetHost *host, uint32_t milliseconds) {
    if (!host) {
        return;
    }
    const uint32_t began = enet_time_get();
    while (has_peers(host) && enet_time_get() - began < milliseconds) {
        ENetEvent event;
        if (enet_host_service(host, &event, MOMENT_MILLISECONDS) > 0 &&
            event.type == ENET_EVENT_TYPE_RECEIVE) {
            enet_packet_destroy(event.packet);
        }
    }
    enet_host_flush(host);
    enet_host_destroy(host);
    enet_deinitialize();
}

static void udp_flush(struct endpoint *endpoint) {
    const struct udp *udp = udp_of(endpoint);
    for (int i = 0; i < udp->host_count; i++) {
        enet_host_flush(udp->hosts[i]);
    }
}

static void udp_close(struct endpoint *endpoint, uint32_t milliseconds) {
    struct udp *udp = udp_of(endpoint);
    udp_flush(endpoint);
    for (int i = 0; i < udp->host_count; i++) {
        close_host(udp->hosts[i], milliseconds);
    }
    close_host(udp->lookout, 0);
    background_release(udp->search);
    free(udp);
}

/* ---- A server's sockets: one host for each of this machine's addresses that people call ----
 *
 * A single socket on all addresses won't do. It answers from whichever one the system picks, and a
 * caller's ENet, firewall and router each drop an answer that comes from an address they didn't
 * call. So that socket, the lookout, only finds out what is being called, and a host is then bound
 * to just that address. The caller's first datagram is lost, and ENet sends it again in half a
 * second. */

/* Two sockets can share a port only if both allow it. They do so for no longer than this takes, so
 * that no other program can join in. */
static bool bind_beside(const ENetHost *lookout, ENetHost *host, const ENetAddress *address) {
    enet_socket_set_option(lookout->socket, ENET_SOCKOPT_REUSEADDR, 1);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_REUSEADDR, 1);
    const bool bound = enet_socket_bind(host->socket, address) == 0;
    enet_socket_set_option(lookout->socket, ENET_SOCKOPT_REUSEADDR, 0);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_REUSEADDR, 0);
    host->address = *address;
    return bound;
}

static bool add_host(struct udp *udp, ENetAddress address) {
    ENetHost *host = open_host(udp->lookout ? NULL : &address, MAX_PEERS);
    if (!host || (udp->lookout && !bind_beside(udp->lookout, host, &address))) {
        close_host(host, 0);
        return false;
    }
    host->maximumPacketSize = host->maximumWaitingData = LARGEST_CLIENT_PACKET;
    host->duplicatePeers = MAX_PEERS_PER_CALLER;
    udp->hosts[udp->host_count++] = host;
    udp->endpoint.port = host->address.port;
    return true;
}

static bool add_lookout(struct udp *udp, ENetAddress address) {
    udp->lookout = open_host(&address, 1);
    if (!udp->lookout) {
        return false;
    }
    udp->endpoint.port = udp->lookout->address.port;
    const int on = 1;
    return setsockopt(udp->lookout->socket, IPPROTO_IP, IP_PKTINFO, &on, sizeof on) == 0;
}

static struct endpoint *udp_listen(const struct listening *where, struct problem *problem) {
    const char *typed = where->address;
    const int port = where->port;
    struct ipv4 bound;
    if (!bound_address(typed, &bound, problem)) {
        return NULL;
    }
    ENetAddress address = {.port = (enet_uint16)port};
    memcpy(&address.host, bound.bytes, sizeof address.host);
    struct udp *udp = calloc(1, sizeof *udp);
    if (!udp) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    udp->endpoint.transport = &UDP_TRANSPORT;
    udp->endpoint.address = own_address(bound);
    if (!(address.host == ENET_HOST_ANY ? add_lookout(udp, address) : add_host(udp, address))) {
        problem_set(problem,
                    "can't listen on UDP port %d of %s: it may be in use, or not this machine's",
                    port, typed ? typed : "this machine");
        udp_close(&udp->endpoint, 0);
        return NULL;
    }
    return &udp->endpoint;
}

/* Throws away the next datagram, and gives the address that it was sent to, which ENet can't tell.
 * False if none is waiting. */
static bool next_destination(ENetSocket socket, uint32_t *address) {
    struct in_pktinfo info;
    _Alignas(struct cmsghdr) char notes[CMSG_SPACE(sizeof info)];
    struct msghdr message = {.msg_control = notes, .msg_controllen = sizeof notes};
    if (recvmsg(socket, &message, MSG_DONTWAIT) < 0 || !CMSG_FIRSTHDR(&message)) {
        return false;
    }
    memcpy(&info, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof info);
    *address = info.ipi_spec_dst.s_addr;
    return true;
}

static bool has_host(const struct udp *udp, uint32_t address) {
    for (int i = 0; i < udp->host_count; i++) {
        if (udp->hosts[i]->address.host == address) {
            return true;
        }
    }
    return false;
}

/* If the list is full, a host that nobody is using gives up its place. */
static bool make_room(struct udp *udp) {
    for (int i = 0; i < udp->host_count && udp->host_count == MAX_LOCAL_ADDRESSES; i++) {
        if (!has_peers(udp->hosts[i])) {
            close_host(udp->hosts[i], 0);
            udp->hosts[i] = udp->hosts[--udp->host_count];
        }
    }
    return udp->host_count < MAX_LOCAL_ADDRESSES;
}

static void look_out(struct udp *udp) {
    ENetAddress called = {.port = (enet_uint16)udp->endpoint.port};
    for (int count = 0;
         count < MOST_CALLS_AT_ONCE && next_destination(udp->lookout->socket, &called.host);
         count++) {
        if (called.host != ENET_HOST_ANY && !has_host(udp, called.host) && make_room(udp)) {
            add_host(udp, called);
        }
    }
}

/* ---- A client's call ---- */

struct name_search {
    struct host_and_port wanted;
    ENetAddress address;
    bool is_found;
};

/* This can take half a minute when no name server answers, so it is done in the background. */
static void look_up(void *data) {
    struct name_search *search = data;
    search->address.port = (enet_uint16)search->wanted.port;
    search->is_found = enet_address_set_host(&search->address, search->wanted.host) == 0;
}

static struct endpoint *udp_connect(const struct host_and_port *server) {
    struct udp *udp = calloc(1, sizeof *udp);
    ENetHost *host = udp ? open_host(NULL, CLIENTS_PEERS) : NULL;
    if (!host) {
        free(udp);
        return NULL;
    }
    host->maximumPacketSize = MAX_SERVER_PACKET;
    host->maximumWaitingData = (size_t)4 * MAX_SERVER_PACKET;
    const struct name_search search = {.wanted = *server};
    *udp = (struct udp){.endpoint.transport = &UDP_TRANSPORT,
                        .hosts = {host},
                        .host_count = 1,
                        .search = background_start(look_up, &search, sizeof search)};
    if (!udp->search) {
        udp_close(&udp->endpoint, 0);
        return NULL;
    }
    return &udp->endpoint;
}

/* A router or a tunnel may give a new call the port of an old one, to which the server is still
 * sending. ENet tells them apart only by the number of our peer, so each call takes the next. It
 * hands out the first that is free, and those before ours are let go before they have sent a thing.
 */
static ENetPeer *call_on_next_peer(ENetHost *host, const ENetAddress *address) {
    static size_t calls;
    const size_t number = calls++ % CLIENTS_PEERS;
    ENetPeer *peer = NULL;
    for (size_t i = 0; i <= number; i++) {
        peer = enet_host_connect(host, address, CHANNELS, PROTOCOL_VERSION);
    }
    for (size_t i = 0; i < number; i++) {
        enet_peer_reset(&host->peers[i]);
    }
    return peer;
}

static void call_once_found(struct udp *udp, transport_event_fn *hear, void *user) {
    const struct name_search *search = background_result(udp->search);
    if (!search) {
        return;
    }
    ENetPeer *peer = search->is_found ? call_on_next_peer(udp->hosts[0], &search->address) : NULL;
    struct transport_event event = {.type = TRANSPORT_FAILED};
    if (peer) {
        /* Only a socket that is connected hears of a closed port. */
        enet_socket_connect(udp->hosts[0]->socket, &search->address);
        event = (struct transport_event){.type = TRANSPORT_CALLING,
                                         .connection = {&UDP_TRANSPORT, peer}};
    } else {
        event.failure = search->is_found ? "can't call it" : "there is no machine of that name";
    }
    background_release(udp->search);
    udp->search = NULL;
    hear(&event, user);
}

/* ---- Traffic ---- */

static void watch(const ENetHost *host, ENetSocketSet *sockets, ENetSocket *highest) {
    ENET_SOCKETSET_ADD(*sockets, host->socket);
    *highest = host->socket > *highest ? host->socket : *highest;
}

static bool wait_for_datagram(const struct udp *udp, uint32_t milliseconds) {
    ENetSocketSet sockets;
    ENetSocket highest = 0;
    ENET_SOCKETSET_EMPTY(sockets);
    for (int i = 0; i < udp->host_count; i++) {
        watch(udp->hosts[i], &sockets, &highest);
    }
    if (udp->lookout) {
        watch(udp->lookout, &sockets, &highest);
    }
    return enet_socketset_select(highest, &sockets, NULL, milliseconds) > 0;
}

static void configure(ENetPeer *peer) {
    /* By default ENet drops unreliable packets whenever jitter makes the round trip rise. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    enet_peer_timeout(peer, 0, PATIENCE_MILLISECONDS, PATIENCE_MILLISECONDS);
}

static void pass_on(const ENetEvent *from, transport_event_fn *hear, void *user) {
    struct transport_event event = {.connection = {&UDP_TRANSPORT, from->peer}};
    if (from->type == ENET_EVENT_TYPE_CONNECT) {
        configure(from->peer);
        event.type = TRANSPORT_CONNECTED;
        event.caller = from->peer->address.host;
        event.version = from->data;
    } else if (from->type == ENET_EVENT_TYPE_DISCONNECT) {
        event.type = TRANSPORT_DISCONNECTED;
        event.reason = (enum disconnect_reason)from->data;
    } else {
        event.type = TRANSPORT_MESSAGE;
        event.message = reader_of(from->packet->data, from->packet->dataLength);
    }
    hear(&event, user);
    if (from->type == ENET_EVENT_TYPE_RECEIVE) {
        enet_packet_destroy(from->packet);
    }
}

static void service(struct udp *udp, ENetHost *host, transport_event_fn *hear, void *user) {
    const uint32_t received = host->totalReceivedData;
    for (int count = 0; count < MOST_EVENTS_AT_ONCE; count++) {
        ENetEvent event;
        errno = 0;
        const int result = enet_host_service(host, &event, 0);
        if (result == 0) {
            break;
        }
        udp->endpoint.is_refused = result < 0 && errno == ECONNREFUSED;
        if (result > 0) { /* less means only that one datagram was too big, or refused */
            pass_on(&event, hear, user);
        }
    }
    udp->endpoint.bytes_received += host->totalReceivedData - received;
}

static void udp_poll(struct endpoint *endpoint, uint32_t milliseconds, transport_event_fn *hear,
                     void *user) {
    struct udp *udp = udp_of(endpoint);
    if (udp->search) {
        call_once_found(udp, hear, user);
    }
    if (wait_for_datagram(udp, milliseconds) && udp->lookout) {
        look_out(udp);
    }
    for (int i = 0; i < udp->host_count; i++) {
        service(udp, udp->hosts[i], hear, user);
    }
}

static void udp_send(void *peer, struct reader message, enum delivery delivery) {
    ENetPacket *packet = enet_packet_create(message.at, reader_left(&message),
                                            delivery == RELIABLY ? ENET_PACKET_FLAG_RELIABLE
                                                                 : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(peer, (enet_uint8)delivery, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

static uint32_t udp_round_trip(const void *handle) {
    const ENetPeer *peer = handle;
    return peer->roundTripTime;
}

static void udp_disconnect(void *peer, enum disconnect_reason why) {
    enet_peer_timeout(peer, 0, GOODBYE_MILLISECONDS, GOODBYE_MILLISECONDS);
    if (why == DISCONNECT_CLOSING) {
        enet_peer_disconnect_later(peer, why);
    } else {
        enet_peer_disconnect(peer, why);
    }
}

const struct transport UDP_TRANSPORT = {.port_kind = "UDP",
                                        .listen = udp_listen,
                                        .connect = udp_connect,
                                        .poll = udp_poll,
                                        .send = udp_send,
                                        .flush = udp_flush,
                                        .round_trip_milliseconds = udp_round_trip,
                                        .disconnect = udp_disconnect,
                                        .close = udp_close};
