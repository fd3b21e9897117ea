#include "invitation.h"

#include <stdio.h>
#include <string.h>
#ifndef WITHOUT_QR_CODES
#include <qrencode.h>
#endif

#include "guests.h"

/* An address that was cut short would lead somewhere else, so it is all or nothing. */
static struct line address_with(const char *start, const struct host_and_port *server,
                                int usual_port, const char *end) {
    const struct line port = line_of(":%d", server->port);
    struct line line;
    const int length = snprintf(line.text, sizeof line.text, "%s%s%s%s%s", start, server->host,
                                server->port == usual_port ? "" : port.text, server->folder, end);
    return length < (int)sizeof line.text ? line : (struct line){{0}};
}

struct invitation invitation_to(const struct host_and_port *server) {
    const bool is_secure = server->scheme == SCHEME_WSS;
    const int usual_port = is_secure ? 443 : 80;
    return (struct invitation){
        .address = server->scheme == SCHEME_NONE
                       ? address_with("", server, 0, "")
                       : address_with(is_secure ? "wss://" : "ws://", server, usual_port, ""),
        .link = address_with(is_secure ? "https://" : "http://", server, usual_port, "/"),
        .has_site = true,
        .is_local = strncmp(server->host, "127.", 4) == 0 || text_is(server->host, "localhost")};
}

struct invitation server_invitation(const struct server *server) {
    const struct endpoint *best = server->endpoints[0];
    const struct endpoint *for_browsers = NULL;
    for (int i = 0; i < server->endpoint_count; i++) {
        if (server->endpoints[i]->transport->is_websocket) {
            for_browsers = server->endpoints[i];
        }
    }
    /* With no scheme, a guest's game that has UDP would call with that. */
    struct host_and_port own = {.port = best->port,
                                .scheme = best == for_browsers ? SCHEME_WS : SCHEME_NONE};
    snprintf(own.host, sizeof own.host, "%s", best->address.text);
    struct invitation invitation = invitation_to(&own);
    invitation.has_site = for_browsers && for_browsers->has_site;
    if (!for_browsers) {
        invitation.link.text[0] = '\0';
    }
    return invitation;
}

struct qr_code qr_code_of(const char *text) {
    struct qr_code code = {.size = 0};
#ifdef WITHOUT_QR_CODES
    (void)text;
#else
    /* A screen isn't smudged or torn, so the least error correction will do, and is smallest. */
    QRcode *made = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    code.size = made && made->width <= MAX_QR_SIZE ? made->width : 0;
    for (int i = 0; i < code.size * code.size; i++) {
        code.is_dark[i / code.size][i % code.size] = made->data[i] & 1;
    }
    QRcode_free(made);
#endif
    return code;
}
