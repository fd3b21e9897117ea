#include "transport.h"

const struct transport *const TRANSPORTS[] = {
#ifndef WITHOUT_UDP
    &UDP_TRANSPORT,
#endif
    NULL};

bool transport_can_host(struct problem *problem) {
    for (const struct transport *const *transport = TRANSPORTS; *transport; transport++) {
        if ((*transport)->listen) {
            return true;
        }
    }
    return problem_set(problem, "This build of the game can't host a match over a network. The "
                                "Linux one can, if it is built with ENet.");
}

bool transport_can_join(struct problem *problem) {
    return TRANSPORTS[0] != NULL ||
           problem_set(problem, "This build of the game can't join a match over a network. The "
                                "Linux one can, if it is built with ENet.");
}
