#include "address.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "protocol.h"
#include "text.h"

struct name_search {
    struct host_and_port wanted;
    ENetAddress address;
    SDL_atomic_t state;
    SDL_atomic_t owners; /* whichever of the two is the last to let go frees it */
};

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

void search_abandon(struct name_search *search) {
    if (search && SDL_AtomicDecRef(&search->owners)) {
        free(search);
    }
}

static int look_up(void *user) {
    struct name_search *search = user;
    SDL_AtomicSet(&search->state, enet_address_set_host(&search->address, search->wanted.host) == 0
                                      ? SEARCH_FOUND
                                      : SEARCH_FAILED);
    search_abandon(search);
    return 0;
}

struct name_search *search_begin(const struct host_and_port *wanted) {
    struct name_search *search = malloc(sizeof *search);
    if (!search) {
        return NULL;
    }
    *search = (struct name_search){
        .wanted = *wanted, .address.port = (enet_uint16)wanted->port, .owners = {1}};
    if (enet_address_set_host_ip(&search->address, wanted->host) == 0) {
        SDL_AtomicSet(&search->state, SEARCH_FOUND);
        return search;
    }
    SDL_AtomicSet(&search->owners, 2);
    SDL_Thread *thread = SDL_CreateThread(look_up, "name search", search);
    if (!thread) {
        free(search);
        return NULL;
    }
    SDL_DetachThread(thread);
    return search;
}

enum search_state search_poll(struct name_search *search, ENetAddress *address) {
    const enum search_state state = (enum search_state)SDL_AtomicGet(&search->state);
    if (state == SEARCH_FOUND) {
        *address = search->address;
    }
    return state;
}
