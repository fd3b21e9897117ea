# libwebsockets for Windows: HTTP/1 and WebSocket, as a server and a client, with no TLS.

# Version 4.1 needs mending, which is done in a copy.
file(COPY ${SOURCES}/libwebsockets DESTINATION ${PROJECT_BINARY_DIR}/mended)
set(SOURCES ${PROJECT_BINARY_DIR}/mended)
set(lws ${SOURCES}/libwebsockets)

# mend(FILE OLD NEW): replaces that text, which must be there.
function(mend file old new)
    file(READ ${lws}/${file} text)
    string(FIND "${text}" "${old}" place)
    if(place EQUAL -1)
        message(FATAL_ERROR "libwebsockets' ${file} no longer has: ${old}")
    endif()
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE ${lws}/${file} "${text}")
endfunction()

# Its loop for Windows has room for 63 sockets, serves one a turn, and loses track of one when
# another closes. So it gets the loop for Unix, with WSAPoll as its poll.
mend(lib/plat/unix/unix-service.c "n = poll(" "n = WSAPoll((WSAPOLLFD *)")
mend(lib/plat/unix/unix-service.c "return poll(" "return WSAPoll((WSAPOLLFD *)")
mend(lib/plat/windows/windows-sockets.c "lws_poll_listen_fd(" "unused_poll_listen_fd(")
mend(lib/plat/windows/windows-sockets.c "if (WSAEventSelect(" "if (0 && WSAEventSelect(")
mend(include/libwebsockets.h "uint8_t write_blocked;" "")
mend(include/libwebsockets.h "(FD_CLOSE)" "(POLLHUP | POLLERR)")
mend(include/libwebsockets.h "(FD_READ | FD_ACCEPT)" "(POLLRDNORM)")
mend(include/libwebsockets.h "(FD_WRITE)" "(POLLWRNORM)")
mend(lib/core-net/pollfd.c "_or |= LWS_POLLHUP;" "") # WSAPoll refuses to be asked for that
mend(lib/roles/http/client/client-handshake.c "#if !defined(WIN32)" "#if 1")
mend(lib/roles/http/client/client-handshake.c "#if defined(WIN32)" "#if 0")

# Another thread wakes that loop through a pipe, and WSAPoll takes only sockets. So the pipe is a
# socket on loopback that talks to itself.
mend(lib/roles/pipe/ops-pipe.c "#elif !defined(WIN32) && !defined(_WIN32)" "#else")
mend(lib/roles/pipe/ops-pipe.c "read(wsi->desc.sockfd, s, sizeof(s))"
    "recv(wsi->desc.sockfd, s, sizeof(s), 0)")
file(WRITE ${lws}/lib/plat/windows/windows-pipe.c [[
#include "private-lib-core.h"

/* `wsi` can be any connection, and not only the pipe's own. */
static SOCKET *pipe_of(struct lws *wsi) {
    return &wsi->a.context->pt[wsi->tsi].dummy_pipe_fds[0];
}

int lws_plat_pipe_create(struct lws *wsi) {
    struct sockaddr_in self = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr *address = (struct sockaddr *)&self;
    int size = sizeof self;
    const SOCKET pipe = *pipe_of(wsi) = socket(AF_INET, SOCK_DGRAM, 0);
    return bind(pipe, address, size) || getsockname(pipe, address, &size) ||
           connect(pipe, address, size) || lws_plat_set_nonblocking(pipe);
}

int lws_plat_pipe_signal(struct lws *wsi) {
    return send(*pipe_of(wsi), "!", 1, 0) != 1;
}

void lws_plat_pipe_close(struct lws *wsi) {
    closesocket(*pipe_of(wsi));
}
]])

# After refusing an unknown Upgrade, Debian's released version goes on to read the header that it
# has freed (CVE-2025-11677). A mirror may lack the update, so this hangs up in either version.
mend(lib/roles/http/server/server.c [[lwsl_info("Unknown upgrade '%s'\n", up);]] "goto bail_nuke_ah;")

foreach(feature WITH_NETWORK WITH_SERVER WITH_CLIENT WITH_POLL ROLE_H1 ROLE_WS ROLE_RAW WITH_FILE_OPS
        WITH_UDP WITH_HTTP_UNCOMMON_HEADERS WITH_CUSTOM_HEADERS WITHOUT_EXTENSIONS NO_DAEMONIZE
        MINGW_SUPPORT HAS_INTPTR_T HAVE_ATOLL HAVE_GETENV HAVE_INTTYPES_H HAVE_MALLOC_H HAVE_STDINT_H
        HAVE_SYS_STAT_H HAVE_SYS_TYPES_H HTTP_HEADERS_ALL)
    set(LWS_${feature} ON)
endforeach()
set(LWS_LIBRARY_VERSION 4.1.6)
set(LWS_LIBRARY_VERSION_MAJOR 4)
set(LWS_LIBRARY_VERSION_MINOR 1)
set(LWS_LIBRARY_VERSION_PATCH 6)
set(LWS_MAX_SMP 1)
set(LWS_LOGGING_BITFIELD_SET 0)
set(LWS_LOGGING_BITFIELD_CLEAR 0)
configure_file(${lws}/cmake/lws_config.h.in include/lws_config.h)
configure_file(${lws}/cmake/lws_config_private.h.in ${lws}/lib/core/lws_config_private.h)

library(libwebsockets libwebsockets
    FILES lib/core/*.c lib/core-net/*.c lib/event-libs/poll/*.c lib/system/*.c
        lib/misc/base64-decode.c lib/misc/sha-1.c lib/plat/windows/*.c lib/plat/unix/unix-service.c
        lib/roles/h1/*.c lib/roles/listen/*.c lib/roles/pipe/*.c lib/roles/raw-skt/*.c
        lib/roles/ws/*.c lib/roles/http/*.c lib/roles/http/client/*.c lib/roles/http/server/server.c
        win32port/win32helpers/gettimeofday.c
    EXCEPT "latency|-dsh|sequencer|socks5|state|stats|minilex|windows-(plugins|resolv|service|spawn)"
    FOLDERS include lib/core lib/core-net lib/event-libs lib/event-libs/poll lib/plat/windows lib/tls
        lib/roles lib/roles/h1 lib/roles/http lib/roles/ws lib/abstract win32port/win32helpers
    TREES include/ LINKS ws2_32)
