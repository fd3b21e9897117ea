#define _DEFAULT_SOURCE /* NOLINT: the C library's own switch, for struct in_pktinfo */
#include "posix_sockets.h"

#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

bool platform_note_destinations(int socket) {
    const int on = 1;
    return setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &on, sizeof on) == 0;
}

bool platform_next_destination(int socket, uint32_t *address) {
    struct in_pktinfo info;
    _Alignas(struct cmsghdr) char notes[CMSG_SPACE(sizeof info)];
    struct msghdr message = {.msg_control = notes, .msg_controllen = sizeof notes};
    if (recvmsg(socket, &message, MSG_DONTWAIT) < 0 || !CMSG_FIRSTHDR(&message)) {
        return false;
    }
    memcpy(&info, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof info);
    *address = info.ipi_spec_dst.s_addr;
    return true;
}
