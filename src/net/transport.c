#include "transport.h"

enum {
    MOST_PORTS_TRIED = 16
};

const struct transport *const TRANSPORTS[] = {
#ifndef WITHOUT_UDP
    &UDP_TRANSPORT,
#endif
#ifndef WITHOUT_WEBSOCKET
    &WEBSOCKET_TRANSPORT,
#endif
    NULL};

bool transport_can_host(struct problem *problem) {
    for (const struct transport *const *transport = TRANSPORTS; *transport; transport++) {
        if ((*transport)->listen) {
            return true;
        }
    }
    return problem_set(problem, "This build of the game can't host a match over a network. A "
                                "desktop one can, if it is built with ENet or libwebsockets.");
}

bool transport_can_join(struct problem *problem) {
    return TRANSPORTS[0] != NULL ||
           problem_set(problem, "This build of the game can't join a match over a network. It "
                                "can if it is built with ENet or libwebsockets.");
}

struct line transports_port_kinds(const struct transport *const *transports) {
    struct line kinds = {{0}};
    for (; *transports; transports++) {
        kinds = line_of("%s%s%s", kinds.text, *kinds.text ? " and " : "", (*transports)->port_kind);
    }
    return kinds;
}

bool transports_serve_links(const struct transport *const *transports) {
    for (; *transports; transports++) {
        if ((*transports)->is_websocket && (*transports)->listen) {
            return true;
        }
    }
    return false;
}

const struct transport *transport_for(const struct host_and_port *server, struct problem *problem) {
    if (server->scheme == SCHEME_NONE) {
        return transport_can_join(problem) ? TRANSPORTS[0] : NULL;
    }
    for (const struct transport *const *transport = TRANSPORTS; *transport; transport++) {
        if ((*transport)->is_websocket) {
            return *transport;
        }
    }
    problem_set(problem, "This build of the game can't join by a link, as it was built without "
                         "libwebsockets. Give just HOST:PORT.");
    return NULL;
}

/* The first chooses the port, if that is left open. It stops at one that fails. */
static int listen_in_turn(struct listening where, struct endpoint *endpoints[MAX_TRANSPORTS],
                          struct problem *problem) {
    int count = 0;
    problem->text[0] = '\0';
    for (; TRANSPORTS[count] && TRANSPORTS[count]->listen; count++) {
        endpoints[count] = TRANSPORTS[count]->listen(&where, problem);
        if (!endpoints[count]) {
            break;
        }
        where.port = endpoints[count]->port;
    }
    return count;
}

int transports_listen(const struct listening *where, struct endpoint *endpoints[MAX_TRANSPORTS],
                      struct problem *problem) {
    int count = listen_in_turn(*where, endpoints, problem);
    /* The system picks a number that is free in UDP, and it may happen to be taken in TCP. */
    for (int tried = 1; where->port == 0 && count > 0 && *problem->text && tried < MOST_PORTS_TRIED;
         tried++) {
        for (int i = 0; i < count; i++) {
            endpoints[i]->transport->close(endpoints[i], 0);
        }
        count = listen_in_turn(*where, endpoints, problem);
    }
    if (count > 0 && *problem->text) {
        problem_append(problem, ". Going on with %s alone, so nobody can join by a link",
                       endpoints[0]->transport->port_kind);
    }
    return count;
}
