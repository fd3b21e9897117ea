#include "own_address.h"

#include <string.h>

static const struct ipv4 LOOPBACK = {{127, 0, 0, 1}};

bool ipv4_parse(const char *typed, struct ipv4 *address) {
    *address = LOOPBACK;
    if (text_is(typed, "localhost")) {
        return true;
    }
    const char *rest = typed;
    for (size_t i = 0; i < sizeof address->bytes; i++) {
        const size_t length = strcspn(rest, ".");
        uint64_t number = 0;
        text_to_whole(line_of("%.*s", (int)length, rest).text, UINT8_MAX, &number);
        address->bytes[i] = (uint8_t)number;
        rest += length + (rest[length] == '.');
    }
    return text_is(typed, ipv4_text(*address).text); /* anything amiss won't read the same */
}

struct line ipv4_text(struct ipv4 address) {
    const uint8_t *bytes = address.bytes;
    return line_of("%d.%d.%d.%d", bytes[0], bytes[1], bytes[2], bytes[3]);
}

bool bound_address(const char *typed, struct ipv4 *address, struct problem *problem) {
    return ipv4_parse(typed ? typed : "0.0.0.0", address) ||
           problem_set(problem,
                       "can't listen on \"%s\": it must be an IPv4 address, such as 127.0.0.1",
                       typed);
}

/* What containers, virtual machines and VPNs call the networks that they add. */
static const char *const VIRTUAL_NAMES[] = {
    "docker", "br-",       "veth",    "virbr",      "lxc",    "lxd",     "cni",     "podman",
    "vmnet",  "vmware",    "vbox",    "virtualbox", "tun",    "tap",     "utun",    "wg",
    "zt",     "tailscale", "hyper-v", "wireguard",  "wintun", "openvpn", "zerotier"};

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
    const uint8_t *address = network->address.bytes;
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

struct line own_address(struct ipv4 bound) {
    if (!text_is(ipv4_text(bound).text, "0.0.0.0")) {
        return ipv4_text(bound);
    }
    struct network_interface best = {.address = LOOPBACK};
    platform_each_interface(keep_likelier, &best);
    return ipv4_text(best.address);
}
