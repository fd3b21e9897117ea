#include "link.h"

enum {
    /* Longer than our own patience at either end, so that we are always the ones to say why. */
    ENET_PATIENCE_MILLISECONDS = 40000,
    MOMENT_MILLISECONDS = 10
};

ENetHost *link_open(const ENetAddress *address, size_t peers) {
    if (enet_initialize() != 0) {
        return NULL;
    }
    ENetHost *host = enet_host_create(address, peers, LINK_CHANNELS, 0, 0);
    if (!host) {
        enet_deinitialize();
    }
    return host;
}

bool link_has_peers(const ENetHost *host) {
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) {
            return true;
        }
    }
    return false;
}

void link_close(ENetHost *host, uint32_t milliseconds) {
    if (!host) {
        return;
    }
    const uint32_t began = enet_time_get();
    while (link_has_peers(host) && enet_time_get() - began < milliseconds) {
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

void link_configure(ENetPeer *peer) {
    /* By default ENet drops hasty packets whenever the round trip rises, and jitter does that. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    enet_peer_timeout(peer, 0, ENET_PATIENCE_MILLISECONDS, ENET_PATIENCE_MILLISECONDS);
}

void link_begin(struct writer *message, enum message_type type) {
    writer_clear(message);
    put_number(message, type);
}

void link_send(ENetPeer *peer, const struct writer *message, enum delivery delivery) {
    ENetPacket *packet =
        message->failed ? NULL
                        : enet_packet_create(message->bytes.items, message->bytes.count,
                                             delivery == SURELY ? ENET_PACKET_FLAG_RELIABLE
                                                                : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(peer, (enet_uint8)delivery, packet) != 0) {
        enet_packet_destroy(packet);
    }
}
