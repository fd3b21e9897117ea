#include "link.h"

#include <SDL.h>

/* Longer than our own patience at either end, so that we are always the ones to say why. */
enum {
    ENET_PATIENCE_MILLISECONDS = 40000
};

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

bool allowance_spend(struct allowance *allowance) {
    const uint32_t now = link_now();
    allowance->used = max_float(
        0, allowance->used - allowance->per_second * (float)(now - allowance->checked_at) / 1000);
    allowance->checked_at = now;
    if (allowance->used + 1 > allowance->burst) {
        return false;
    }
    allowance->used++;
    return true;
}

uint32_t link_now(void) {
    return SDL_GetTicks();
}
