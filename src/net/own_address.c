#include "own_address.h"

#include <string.h>

#include "interfaces.h"

/* What containers, virtual machines and VPNs call the networks that they add. */
static const char *const VIRTUAL_NAMES[] = {
    "docker", "br-",  "veth",       "virbr", "lxc", "lxd",  "cni", "podman", "vmnet",
    "vmware", "vbox", "virtualbox", "tun",   "tap", "utun", "wg",  "zt",     "tailscale"};

static bool is_virtual(struct line name) {
    text_lower(name.text);
    for (size_t i = 0; i < sizeof VIRTUAL_NAMES / sizeof *VIRTUAL_NAMES; i++) {
        if (strncmp(name.text, VIRTUAL_NAMES[i], strlen(VIRTUAL_NAMES[i])) == 0) {
            return true;
        }
    }
    return false;
}

/* Higher is likelier. A real network beats a virtual one, and a home's range beats the rest. */
static int likelihood(const struct network_interface *network) {
    const uint8_t *address = network->address;
    if (address[0] == 127) {
        return 0;
    }
    if (address[0] == 169 && address[1] == 254) { /* made up, for want of a router */
        return 1;
    }
    const bool is_home = address[0] == 192 && address[1] == 168;
    const bool is_private = address[0] == 10 || (address[0] == 172 && address[1] / 16 == 1);
    return (is_virtual(network->name) ? 2 : 5) + (is_home ? 2 : is_private);
}

static void keep_likelier(const struct network_interface *network, void *user) {
    struct network_interface *best = user;
    if (likelihood(network) > likelihood(best)) {
        *best = *network;
    }
}

struct line own_address(const char *bound) {
    if (bound && strcmp(bound, "0.0.0.0") != 0) {
        return line_of("%s", text_is(bound, "localhost") ? "127.0.0.1" : bound);
    }
    struct network_interface best = {.address = {127, 0, 0, 1}};
    platform_each_interface(keep_likelier, &best);
    return line_of("%d.%d.%d.%d", best.address[0], best.address[1], best.address[2],
                   best.address[3]);
}
