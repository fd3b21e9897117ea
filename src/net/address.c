#include "address.h"

#include <stdio.h>
#include <string.h>

#include "protocol.h"
#include "text.h"

struct name_search {
    struct host_and_port wanted;
    ENetAddress address;
    bool is_found;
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
