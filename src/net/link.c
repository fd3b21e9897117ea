#include "link.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scalar.h"
#include "text.h"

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
    /* By default ENet drops unreliable packets whenever the round trip rises, and jitter does that.
     */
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
                                             delivery == RELIABLY ? ENET_PACKET_FLAG_RELIABLE
                                                                  : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(peer, (enet_uint8)delivery, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

/* Rate limits. */

static void recover(struct rate_limit *rate_limit) {
    const uint32_t now = net_clock_now();
    rate_limit->used =
        max_float(0, rate_limit->used -
                         rate_limit->per_second * (float)(now - rate_limit->checked_at) / 1000);
    rate_limit->checked_at = now;
}

bool rate_limit_is_whole(struct rate_limit *rate_limit) {
    recover(rate_limit);
    return rate_limit->used == 0;
}

bool rate_limit_spend(struct rate_limit *rate_limit) {
    recover(rate_limit);
    if (rate_limit->used + 1 > rate_limit->burst) {
        return false;
    }
    rate_limit->used++;
    return true;
}

void rate_limit_refund(struct rate_limit *rate_limit) {
    rate_limit->used--;
}

/* Background jobs. */

struct background_job {
    background_fn *work;
    SDL_atomic_t is_done;
    SDL_atomic_t owners; /* the caller and the thread; the last to let go frees it */
    max_align_t data[];
};

void background_release(struct background_job *job) {
    if (job && SDL_AtomicDecRef(&job->owners)) {
        free(job);
    }
}

static int run(void *user) {
    struct background_job *job = user;
    job->work(job->data);
    SDL_AtomicAdd(&job->is_done, 1);
    background_release(job);
    return 0;
}

struct background_job *background_start(background_fn *work, const void *data, size_t size) {
    struct background_job *job = malloc(sizeof *job + size);
    if (!job) {
        return NULL;
    }
    *job = (struct background_job){.work = work, .owners = {2}};
    memcpy(job->data, data, size);
    SDL_Thread *thread = SDL_CreateThread(run, "background job", job);
    if (thread) {
        SDL_DetachThread(thread);
    } else { /* where there are no threads, the caller has to wait */
        work(job->data);
        SDL_AtomicSet(&job->is_done, 1);
        SDL_AtomicSet(&job->owners, 1);
    }
    return job;
}

const void *background_result(struct background_job *job) {
    return SDL_AtomicGet(&job->is_done) ? job->data : NULL;
}

struct name_search {
    struct host_and_port wanted;
    ENetAddress address;
    bool is_found;
};

/* Addresses. */

bool address_parse(const char *typed, struct host_and_port *parsed, struct problem *problem) {
    const char *host = typed + strspn(typed, " \t");
    const size_t length =
        strspn(host, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_");
    const char *rest = host + length + strspn(host + length, " \t\r\n");
    uint64_t port = DEFAULT_PORT;
    if (length == 0 || length >= MAX_ADDRESS_BYTES ||
        (*rest && (*rest != ':' || !text_to_whole(rest + 1, UINT16_MAX, &port) || port == 0))) {
        return problem_set(problem,
                           "\"%.300s\" is not an address; give a name or an IPv4 address, and "
                           "perhaps a port, as in 192.168.1.5:%d",
                           typed, DEFAULT_PORT);
    }
    snprintf(parsed->host, sizeof parsed->host, "%.*s", (int)length, host);
    parsed->port = (int)port;
    return true;
}

static void look_up(void *data) {
    struct name_search *search = data;
    search->address.port = (enet_uint16)search->wanted.port;
    search->is_found = enet_address_set_host(&search->address, search->wanted.host) == 0;
}

struct background_job *search_begin(const struct host_and_port *wanted) {
    const struct name_search search = {.wanted = *wanted};
    return background_start(look_up, &search, sizeof search);
}

enum search_state search_poll(struct background_job *job, ENetAddress *address) {
    const struct name_search *search = background_result(job);
    if (!search) {
        return SEARCH_WAITING;
    }
    *address = search->address;
    return search->is_found ? SEARCH_FOUND : SEARCH_FAILED;
}
