#include "listener.h"

#include "posix_sockets.h"

enum {
    MOST_CALLS_AT_ONCE = 64, /* so that a flood can't keep the game from its tick */
    /* More than we allow, so that it is we who see an oversized packet; ENet would only drop it. */
    LARGEST_PACKET = 256 * MAX_CLIENT_PACKET
};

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

static bool add_host(struct listener *listener, ENetAddress address) {
    ENetHost *host = link_open(listener->lookout ? NULL : &address, MAX_PEERS);
    if (!host || (listener->lookout && !bind_beside(listener->lookout, host, &address))) {
        link_close(host, 0);
        return false;
    }
    host->maximumPacketSize = host->maximumWaitingData = LARGEST_PACKET;
    host->duplicatePeers = MAX_PEERS_PER_CALLER;
    listener->hosts[listener->host_count++] = host;
    listener->port = host->address.port;
    return true;
}

bool listener_open(struct listener *listener, ENetAddress address) {
    *listener = (struct listener){0};
    if (address.host != ENET_HOST_ANY) {
        return add_host(listener, address);
    }
    ENetHost *lookout = link_open(&address, 1);
    if (!lookout || !platform_note_destinations(lookout->socket)) {
        link_close(lookout, 0);
        return false;
    }
    *listener = (struct listener){.lookout = lookout, .port = lookout->address.port};
    return true;
}

void listener_close(struct listener *listener, uint32_t milliseconds) {
    listener_flush(listener);
    for (int i = 0; i < listener->host_count; i++) {
        link_close(listener->hosts[i], milliseconds);
    }
    link_close(listener->lookout, 0);
}

static bool has_host(const struct listener *listener, uint32_t address) {
    for (int i = 0; i < listener->host_count; i++) {
        if (listener->hosts[i]->address.host == address) {
            return true;
        }
    }
    return false;
}

/* If the list is full, a host that nobody is using gives up its place. */
static bool make_room(struct listener *listener) {
    for (int i = 0; i < listener->host_count && listener->host_count == MAX_LOCAL_ADDRESSES; i++) {
        if (!link_has_peers(listener->hosts[i])) {
            link_close(listener->hosts[i], 0);
            listener->hosts[i] = listener->hosts[--listener->host_count];
        }
    }
    return listener->host_count < MAX_LOCAL_ADDRESSES;
}

static void look_out(struct listener *listener) {
    ENetAddress called = {.port = (enet_uint16)listener->port};
    for (int count = 0; count < MOST_CALLS_AT_ONCE &&
                        platform_next_destination(listener->lookout->socket, &called.host);
         count++) {
        if (called.host != ENET_HOST_ANY && !has_host(listener, called.host) &&
            make_room(listener)) {
            add_host(listener, called);
        }
    }
}

static void watch(const ENetHost *host, ENetSocketSet *sockets, ENetSocket *highest) {
    ENET_SOCKETSET_ADD(*sockets, host->socket);
    *highest = host->socket > *highest ? host->socket : *highest;
}

void listener_wait(struct listener *listener, uint32_t milliseconds) {
    ENetSocketSet sockets;
    ENetSocket highest = 0;
    ENET_SOCKETSET_EMPTY(sockets);
    for (int i = 0; i < listener->host_count; i++) {
        watch(listener->hosts[i], &sockets, &highest);
    }
    if (listener->lookout) {
        watch(listener->lookout, &sockets, &highest);
    }
    if (enet_socketset_select(highest, &sockets, NULL, milliseconds) > 0 && listener->lookout) {
        look_out(listener);
    }
}

void listener_flush(struct listener *listener) {
    for (int i = 0; i < listener->host_count; i++) {
        enet_host_flush(listener->hosts[i]);
    }
}
