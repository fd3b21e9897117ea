/* A server's TCP port. A connection makes one request: for a file of the site, after which it is
 * closed, or to become a WebSocket. In this order: who is let in and for how long, files,
 * WebSockets, and opening the port. All but the last happens on the service thread. */
#include "desktop_websocket.h"

#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <arpa/inet.h>
#endif

#include "address.h"
#include "files.h"
#include "own_address.h"
#include "site.h"

enum {
    /* A household shares an address, and each of its browsers opens several at once. */
    MAX_SOCKETS_PER_CALLER = MAX_SOCKETS * 3 / 4,
    REQUEST_SECONDS = 5,      /* from connecting, however steadily the request trickles in */
    REQUEST_BYTES = 16 << 10, /* other programs on the same machine may have left long cookies */
    STALLED_SECONDS = 30,     /* in which a download takes nothing */
    SLOWEST_BYTES_PER_SECOND = 4 << 10,
    SYSTEM_BUFFER_BYTES = 128 << 10, /* left alone, it grows to megabytes for a slow reader */
    MOST_INCOMING_BYTES = 256 << 10, /* more than a guest's rate limit lets through at once */
    ANSWER_BYTES = 2048
};

struct visit {
    struct lws *wsi; /* NULL if the place is free */
    uint32_t caller;
};

struct websocket_server {
    struct websocket websocket;
    struct site site;
    struct rate_limit looks; /* for a site that is missing; the game's thread's own */
    uint32_t bound, proxy;   /* in network byte order; zero for all, and for none */
    struct line bound_text;  /* libwebsockets keeps a pointer to it */
    struct visit visits[MAX_SOCKETS];
};

/* These go with every answer. A page in another site's frame would join as one of our own. */
static const struct lws_protocol_vhost_options HEADERS[] = {
    {.next = &HEADERS[1], .name = "content-security-policy:", .value = "frame-ancestors 'self'"},
    {.next = &HEADERS[2], .name = "cross-origin-resource-policy:", .value = "same-origin"},
    {.next = &HEADERS[3], .name = "x-content-type-options:", .value = "nosniff"},
    {.next = &HEADERS[4], .name = "referrer-policy:", .value = "no-referrer"},
    {.name = "connection:", .value = "close"}};

/* ---- Who is let in, and for how long ---- */

static uint32_t address_of(struct lws *wsi) {
    struct sockaddr_in address = {0};
    socklen_t size = sizeof address;
    getpeername(lws_get_socket_fd(wsi), (struct sockaddr *)&address, &size);
    return address.sin_addr.s_addr;
}

/* Where it may not list the machine's addresses, as in some sandboxes, libwebsockets listens on all
 * of them, whichever it was asked for. */
static bool called_the_bound_address(const struct websocket_server *server, struct lws *wsi) {
    struct sockaddr_in called = {0};
    socklen_t size = sizeof called;
    getsockname(lws_get_socket_fd(wsi), (struct sockaddr *)&called, &size);
    return server->bound == INADDR_ANY || server->bound == called.sin_addr.s_addr;
}

static void allow_seconds(struct lws *wsi, uint64_t seconds) {
    lws_set_timer_usecs(wsi, (lws_usec_t)seconds * LWS_US_PER_SEC);
}

static int begin_visit(struct websocket_server *server, struct lws *wsi) {
    const uint32_t caller = address_of(wsi);
    struct visit *vacancy = NULL;
    int taken = 0;
    for (struct visit *visit = server->visits; visit < server->visits + MAX_SOCKETS; visit++) {
        taken += visit->wsi && visit->caller == caller;
        vacancy = visit->wsi ? vacancy : visit;
    }
    if (!vacancy || !called_the_bound_address(server, wsi) ||
        (taken >= MAX_SOCKETS_PER_CALLER && caller != server->proxy)) {
        return CLOSED;
    }
    *vacancy = (struct visit){wsi, caller};
    const int bytes = SYSTEM_BUFFER_BYTES;
    setsockopt(lws_get_socket_fd(wsi), SOL_SOCKET, SO_SNDBUF, (const char *)&bytes, sizeof bytes);
    allow_seconds(wsi, REQUEST_SECONDS);
    return 0;
}

static void end_visit(struct websocket_server *server, const struct lws *wsi) {
    for (int i = 0; i < MAX_SOCKETS; i++) {
        if (server->visits[i].wsi == wsi) {
            server->visits[i].wsi = NULL;
        }
    }
}

/* ---- Files ---- */

struct header {
    char text[2 * MAX_ADDRESS_BYTES];
};

/* Empty if the request lacks it, or it is too long. */
static struct header header_of(struct lws *wsi, enum lws_token_indexes name) {
    struct header header = {{0}};
    if (lws_hdr_copy(wsi, header.text, sizeof header.text, name) < 0) {
        header.text[0] = '\0';
    }
    return header;
}

static bool has_header(struct lws *wsi, enum lws_token_indexes name) {
    return lws_hdr_total_length(wsi, name) > 0;
}

/* An answer that is no file: some header lines, and plain text or NULL. It ends the connection. */
static int answer(struct lws *wsi, unsigned status, const char *lines, const char *text) {
    uint8_t bytes[LWS_PRE + ANSWER_BYTES];
    uint8_t *start = bytes + LWS_PRE;
    uint8_t *end = bytes + sizeof bytes;
    uint8_t *at = start;
    const int fault = text ? lws_add_http_common_headers(wsi, status, "text/plain; charset=utf-8",
                                                         strlen(text), &at, end)
                           : lws_add_http_header_status(wsi, status, &at, end);
    if (!fault) {
        at += lws_snprintf((char *)at, (size_t)(end - at), "cache-control: no-cache\r\n%s\r\n%s",
                           lines, text && !has_header(wsi, WSI_TOKEN_HEAD_URI) ? text : "");
        lws_write(wsi, start, (size_t)(at - start), LWS_WRITE_HTTP_HEADERS);
    }
    return CLOSED;
}

/* It is relative, so that it holds below a proxy's folder too. libwebsockets has taken the query
 * apart and decoded it, so only the parts that need no escaping are put back. */
static int redirect_to_folder(struct lws *wsi, const char *path) {
    struct header query = {{0}};
    struct line part;
    for (int i = 0;
         lws_hdr_copy_fragment(wsi, part.text, sizeof part.text, WSI_TOKEN_HTTP_URI_ARGS, i) > 0;
         i++) {
        const size_t length = strlen(query.text);
        if (!part.text[strspn(part.text, LETTERS_AND_DIGITS "=-_.,:/")]) {
            snprintf(query.text + length, sizeof query.text - length, "%c%s", length ? '&' : '?',
                     part.text);
        }
    }
    char line[ANSWER_BYTES / 2];
    snprintf(line, sizeof line, "location: ./%.255s/%s\r\n", strrchr(path, '/') + 1, query.text);
    return answer(wsi, HTTP_STATUS_FOUND, line, "");
}

static int send_file(struct lws *wsi, const struct site_file *file) {
    const struct line tag =
        line_of("\"%llx\"", (unsigned long long)platform_file_stamp(file->path));
    if (!file->is_permanent &&
        strstr(header_of(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH).text, tag.text)) {
        return answer(wsi, HTTP_STATUS_NOT_MODIFIED, line_of("etag: %s\r\n", tag.text).text, NULL);
    }
    const struct line lines = file->is_permanent
                                  ? line_of("cache-control: max-age=31536000, immutable\r\n")
                                  : line_of("cache-control: no-cache\r\netag: %s\r\n", tag.text);
    const bool has_body = !has_header(wsi, WSI_TOKEN_HEAD_URI);
    allow_seconds(wsi, STALLED_SECONDS + file->size / SLOWEST_BYTES_PER_SECOND);
    const int result =
        lws_serve_http_file(wsi, file->path, file->media_type, lines.text, (int)strlen(lines.text));
    return result == 0 && has_body ? 0 : CLOSED;
}

static int answer_request(const struct site *site, struct lws *wsi, const char *path) {
    if (!has_header(wsi, WSI_TOKEN_GET_URI) && !has_header(wsi, WSI_TOKEN_HEAD_URI)) {
        return answer(wsi, HTTP_STATUS_METHOD_NOT_ALLOWED, "allow: GET, HEAD\r\n", "");
    }
    if (!site_answers_to(site, header_of(wsi, WSI_TOKEN_HOST).text)) {
        return answer(wsi, HTTP_STATUS_FORBIDDEN, "",
                      "This server doesn't answer to that name. Use its numeric address, or have "
                      "its host start it with --allow-origin and the address of this page.\n");
    }
    if (strcmp(path, WEBSOCKET_PATH) == 0) {
        return answer(wsi, HTTP_STATUS_BAD_REQUEST, "",
                      "This is for WebSockets. A proxy must pass on the Upgrade header.\n");
    }
    if (!site_is_built(site)) {
        return answer(wsi, HTTP_STATUS_SERVICE_UNAVAILABLE, "",
                      HOW_TO_MAKE_THE_SITE "\nOnce the host has run that, reload this page.\n");
    }
    if (strcmp(path, "/") == 0) {
        return answer(wsi, HTTP_STATUS_FOUND, "location: play/?join\r\n", "");
    }
    const struct site_file file = site_find(site, path);
    if (file.type == ENTRY_MISSING) {
        return answer(wsi, HTTP_STATUS_NOT_FOUND, "", "There is no such page.\n");
    }
    return file.type == ENTRY_FOLDER ? redirect_to_folder(wsi, path) : send_file(wsi, &file);
}

/* ---- WebSockets ---- */

/* A browser tells its page nothing about a failed handshake. So a caller of another version gets
 * through ours, for which we take on its subprotocol's name, and is told in the goodbye. */
static bool accept_protocol(struct websocket *websocket, const char *name) {
    uint64_t number = 0;
    if (strncmp(name, WEBSOCKET_FAMILY, strlen(WEBSOCKET_FAMILY)) != 0 ||
        !text_to_whole(name + strlen(WEBSOCKET_FAMILY), UINT16_MAX, &number)) {
        return false;
    }
    websocket->other_protocol = line_of(WEBSOCKET_FAMILY "%d", (int)number);
    return true;
}

/* Only a browser gives an origin, and a page can't keep it from doing so. */
static int check_upgrade(struct websocket_server *server, struct lws *wsi) {
    if (!text_is(header_of(wsi, WSI_TOKEN_UPGRADE).text, "websocket") ||
        strcmp(header_of(wsi, WSI_TOKEN_GET_URI).text, WEBSOCKET_PATH) != 0) {
        return answer(wsi, HTTP_STATUS_NOT_FOUND, "", "The only upgrade is a WebSocket at /ws.\n");
    }
    if (has_header(wsi, WSI_TOKEN_ORIGIN) &&
        !site_admits(&server->site, header_of(wsi, WSI_TOKEN_ORIGIN).text,
                     header_of(wsi, WSI_TOKEN_HOST).text)) {
        return answer(wsi, HTTP_STATUS_FORBIDDEN, "",
                      "Pages of that site may join only if --allow-origin names it.\n");
    }
    if (!accept_protocol(&server->websocket, header_of(wsi, WSI_TOKEN_PROTOCOL).text)) {
        return answer(wsi, HTTP_STATUS_BAD_REQUEST, "",
                      "The subprotocol is " WEBSOCKET_PROTOCOL ".\n");
    }
    return 0;
}

/* A proxy adds its caller to the end of X-Forwarded-For. Anything before that, and the whole header
 * from anybody else, is whatever the caller chose to write. */
static uint64_t caller_of(const struct websocket_server *server, struct lws *wsi) {
    const uint32_t address = address_of(wsi);
    char list[REQUEST_BYTES];
    if (address != server->proxy ||
        lws_hdr_copy(wsi, list, sizeof list, WSI_TOKEN_X_FORWARDED_FOR) <= 0) {
        return address;
    }
    const char *last = list + strlen(list);
    while (last > list && !strchr(", ", last[-1])) {
        last--;
    }
    uint32_t four = 0;
    uint64_t six[2];
    if (inet_pton(AF_INET, strrchr(last, ':') ? strrchr(last, ':') + 1 : last, &four) == 1) {
        return four; /* it may have been written as ::ffff:192.0.2.1 */
    }
    /* In IPv6 a household has all the addresses that share a first half. */
    return inet_pton(AF_INET6, last, six) == 1 ? six[0] : address;
}

static int admit(struct websocket_server *server, struct lws *wsi) {
    const bool is_ours = strcmp(lws_get_protocol(wsi)->name, WEBSOCKET_PROTOCOL) == 0;
    struct peer *peer = websocket_add_peer(&server->websocket, caller_of(server, wsi),
                                           is_ours ? PROTOCOL_VERSION : 0);
    if (peer) {
        peer_connect(peer, wsi);
    }
    return peer ? 0 : CLOSED;
}

static int callback(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    (void)user;
    struct websocket_server *server = wsi ? (struct websocket_server *)websocket_of(wsi) : NULL;
    if (!server) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED:
        return begin_visit(server, wsi);
    case LWS_CALLBACK_HTTP:
        return answer_request(&server->site, wsi, in);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return check_upgrade(server, wsi);
    case LWS_CALLBACK_ESTABLISHED:
        return admit(server, wsi);
    case LWS_CALLBACK_HTTP_FILE_COMPLETION:
    case LWS_CALLBACK_RAW_ADOPT: /* what libwebsockets makes of a CONNECT */
        return CLOSED;
    case LWS_CALLBACK_TIMER: /* a WebSocket's is for its pings, and any other's time is up */
        return lws_get_opaque_user_data(wsi) ? websocket_callback(wsi, reason, in, size) : CLOSED;
    case LWS_CALLBACK_WSI_DESTROY:
        end_visit(server, wsi);
        return websocket_callback(wsi, reason, in, size);
    default:
        return websocket_callback(wsi, reason, in, size);
    }
}

/* ---- Opening the port ---- */

/* The host may make it while the lobby is open. */
static void look_for_site(struct websocket *websocket, transport_event_fn *hear, void *user) {
    (void)hear;
    (void)user;
    struct websocket_server *server = (struct websocket_server *)websocket;
    if (!websocket->endpoint.has_site && rate_limit_spend(&server->looks)) {
        websocket->endpoint.has_site = site_is_built(&server->site);
    }
}

static bool open_port(struct websocket_server *server, const struct listening *where) {
    const struct lws_context_creation_info info = {.port = where->port,
                                                   .iface = server->bound_text.text,
                                                   .options =
                                                       LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
                                                   .headers = HEADERS,
                                                   .server_string = "Rocketmancer",
                                                   .max_http_header_data = REQUEST_BYTES,
                                                   .timeout_secs = STALLED_SECONDS};
    if (!websocket_open(&server->websocket, info, callback)) {
        return false;
    }
    struct line machine = {{0}};
    gethostname(machine.text, sizeof machine.text - 1);
    server->site = site_of(where, machine.text);
    struct endpoint *endpoint = &server->websocket.endpoint;
    endpoint->port = lws_get_vhost_listen_port(server->websocket.vhost);
    endpoint->has_site = site_is_built(&server->site);
    return websocket_start(&server->websocket);
}

struct websocket *websocket_open_server(const struct listening *where, struct problem *problem) {
    struct ipv4 bound = {{0}};
    struct ipv4 proxy = {{0}};
    if (!bound_address(where->address, &bound, problem)) {
        return NULL;
    }
    struct websocket_server *server = calloc(1, sizeof *server);
    if (!server) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    server->websocket.largest_message = MAX_CLIENT_PACKET;
    server->websocket.most_incoming_bytes = MOST_INCOMING_BYTES;
    server->websocket.before_poll = look_for_site;
    server->looks = (struct rate_limit){.per_second = 1, .burst = 1};
    server->websocket.endpoint.address = own_address(bound);
    server->bound_text = ipv4_text(bound);
    memcpy(&server->bound, bound.bytes, sizeof server->bound);
    if (where->proxy && ipv4_parse(where->proxy, &proxy)) {
        memcpy(&server->proxy, proxy.bytes, sizeof server->proxy);
    }
    if (!open_port(server, where)) {
        problem_set(problem,
                    "can't listen on TCP port %d of %s: it may be in use, or not this machine's",
                    where->port, where->address ? where->address : "this machine");
        websocket_close(&server->websocket.endpoint, 0);
        return NULL;
    }
    return &server->websocket;
}
