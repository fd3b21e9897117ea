#include "fence.h"

#include <enet/enet.h>
#include <stdbool.h>

#include "transport.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
int __wrap_enet_address_set_host(ENetAddress *address, const char *name);
ENetHost *__real_enet_host_create(const ENetAddress *address, size_t peers, size_t channels,
                                  enet_uint32 incoming, enet_uint32 outgoing);
ENetHost *__wrap_enet_host_create(const ENetAddress *address, size_t peers, size_t channels,
                                  enet_uint32 incoming, enet_uint32 outgoing);
ENetPeer *__real_enet_host_connect(ENetHost *host, const ENetAddress *address, size_t channels,
                                   enet_uint32 data);
ENetPeer *__wrap_enet_host_connect(ENetHost *host, const ENetAddress *address, size_t channels,
                                   enet_uint32 data);
int __real_transports_listen(const struct listening *where,
                             struct endpoint *endpoints[MAX_TRANSPORTS], struct problem *problem);
int __wrap_transports_listen(const struct listening *where,
                             struct endpoint *endpoints[MAX_TRANSPORTS], struct problem *problem);
const struct transport *__wrap_transport_for(const struct host_and_port *server,
                                             struct problem *problem);

static int allowed_port;

void fence_allow(int port) {
    allowed_port = port;
}

static ENetAddress loopback(int port) {
    return (ENetAddress){ENET_HOST_TO_NET_32(INADDR_LOOPBACK), (enet_uint16)port};
}

/* An address in figures needs no looking up, and a name is never found. */
int __wrap_enet_address_set_host(ENetAddress *address, const char *name) {
    return enet_address_set_host_ip(address, name);
}

ENetHost *__wrap_enet_host_create(const ENetAddress *address, size_t peers, size_t channels,
                                  enet_uint32 incoming, enet_uint32 outgoing) {
    (void)address;
    const ENetAddress spare = loopback(0);
    return __real_enet_host_create(&spare, peers, channels, incoming, outgoing);
}

ENetPeer *__wrap_enet_host_connect(ENetHost *host, const ENetAddress *address, size_t channels,
                                   enet_uint32 data) {
    const ENetAddress ours = loopback(allowed_port);
    const bool allowed = ours.port != 0 && address->host == ours.host && address->port == ours.port;
    return allowed ? __real_enet_host_connect(host, &ours, channels, data) : NULL;
}

int __wrap_transports_listen(const struct listening *where,
                             struct endpoint *endpoints[MAX_TRANSPORTS], struct problem *problem) {
    struct listening spare = *where;
    spare.address = "127.0.0.1";
    spare.port = 0;
    return __real_transports_listen(&spare, endpoints, problem);
}

const struct transport *__wrap_transport_for(const struct host_and_port *server,
                                             struct problem *problem) {
    if (server->scheme != SCHEME_NONE) {
        problem_set(problem, "the monkey follows no link");
        return NULL;
    }
    return &UDP_TRANSPORT;
}
/* NOLINTEND(bugprone-reserved-identifier) */
