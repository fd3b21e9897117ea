#define _DEFAULT_SOURCE /* NOLINT: the C library's own switch, for IFF_RUNNING */
#include "interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

void platform_each_interface(interface_fn *fn, void *user) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) {
        return;
    }
    for (const struct ifaddrs *each = list; each; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_RUNNING)) {
            struct sockaddr_in address;
            memcpy(&address, each->ifa_addr, sizeof address);
            struct network_interface network = {.name = line_of("%s", each->ifa_name)};
            memcpy(network.address.bytes, &address.sin_addr, sizeof network.address.bytes);
            fn(&network, user);
        }
    }
    freeifaddrs(list);
}
