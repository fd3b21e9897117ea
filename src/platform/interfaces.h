/* The networks that this machine is on, as the system lists them. */
#ifndef INTERFACES_H
#define INTERFACES_H

#include "text.h"

struct ipv4 {
    uint8_t bytes[4]; /* in the order that it is written */
};

struct network_interface {
    struct line name; /* such as "wlan0", or on Windows the adapter's description */
    struct ipv4 address;
};

typedef void interface_fn(const struct network_interface *network, void *user);

/* Calls back for each IPv4 address of each interface that is up and connected. */
void platform_each_interface(interface_fn *fn, void *user);

#endif
