#include "interfaces.h"

#include <winsock2.h>

#include <iphlpapi.h>
#include <stdlib.h>
#include <string.h>

static void report(const IP_ADAPTER_ADDRESSES *adapter, interface_fn *fn, void *user) {
    /* A virtual machine's adapter is often just "Ethernet 2", and only its description tells. */
    struct network_interface network = {.name = line_of("%ls", adapter->Description)};
    for (const IP_ADAPTER_UNICAST_ADDRESS *each = adapter->FirstUnicastAddress; each;
         each = each->Next) {
        struct sockaddr_in address;
        memcpy(&address, each->Address.lpSockaddr, sizeof address);
        memcpy(network.address.bytes, &address.sin_addr, sizeof network.address.bytes);
        fn(&network, user);
    }
}

void platform_each_interface(interface_fn *fn, void *user) {
    const ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 0;
    GetAdaptersAddresses(AF_INET, flags, NULL, NULL, &size);
    IP_ADAPTER_ADDRESSES *list = size > 0 ? malloc(size) : NULL;
    if (list && GetAdaptersAddresses(AF_INET, flags, NULL, list, &size) == NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = list; adapter; adapter = adapter->Next) {
            if (adapter->OperStatus == IfOperStatusUp) {
                report(adapter, fn, user);
            }
        }
    }
    free(list);
}
