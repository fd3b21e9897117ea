/* A client's call over WebSocket: it looks up the name, checks any certificate, and puts a failure
 * into words. It goes to the address that the player gave and nowhere else, so it uses no proxy and
 * follows no redirect. */
#include "desktop_websocket.h"

#include <stdlib.h>
#include <string.h>

#if defined(LWS_WITH_TLS) && !defined(LWS_WITH_MBEDTLS) && !defined(WITHOUT_OPENSSL)
#define HAS_TLS
#endif

enum {
    LONGEST_HOST = 100 /* past about this, libwebsockets would check only the start of the name */
};

struct name_search {
    struct host_and_port wanted;
    char address[INET_ADDRSTRLEN]; /* empty if there is none */
};

struct websocket_client {
    struct websocket websocket;
    struct background_job *search; /* until it has the answer */
#ifdef HAS_TLS
    SSL_CTX *trust;
#endif
};

/* ---- Certificates ---- */

#ifdef HAS_TLS
/* The system's authorities alone. To those libwebsockets would add any that are in "../share". */
static void trust_the_system(struct websocket_client *client,
                             struct lws_context_creation_info *info) {
    client->trust = SSL_CTX_new(TLS_client_method());
    if (client->trust) {
        SSL_CTX_set_min_proto_version(client->trust, TLS1_2_VERSION);
        SSL_CTX_set_default_verify_paths(client->trust);
        info->provided_client_ssl_ctx = client->trust;
        info->options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
    }
}

/* This only takes note. OpenSSL has judged it already, and its word stands. */
static void note_certificate(struct peer *peer, X509_STORE_CTX *check) {
    const int fault = X509_STORE_CTX_get_error(check);
    if (fault != X509_V_OK) {
        peer_fail(peer, line_of("its certificate can't be trusted: %s",
                                X509_verify_cert_error_string(fault))
                            .text);
    }
}
#endif

static bool has_tls(const struct websocket_client *client) {
#ifdef HAS_TLS
    return client->trust != NULL;
#else
    (void)client;
    return false;
#endif
}

/* ---- The service thread ---- */

static struct line failure_of(struct lws *wsi) {
    const unsigned status = lws_http_client_http_response(wsi);
    if (status > 0) {
        return line_of("a web server answered with status %u, and not the game; check the link",
                       status);
    }
    return line_of("no server answered; check the address, whether it is ws:// or wss://, and that "
                   "its TCP port is open");
}

static int callback(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    (void)user; /* but for TLS */
    struct peer *peer = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (peer && reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        peer_connect(peer, wsi);
    } else if (peer && reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR) {
        peer_fail(peer, failure_of(wsi).text);
    }
#ifdef HAS_TLS
    if (peer && reason == LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION) {
        note_certificate(peer, user);
    }
#endif
    return websocket_callback(wsi, reason, in, size);
}

/* ---- The game's thread ---- */

/* libwebsockets would do this on the service thread, which then couldn't be stopped for as long as
 * a name server kept it waiting. */
static void look_up(void *data) {
    struct name_search *search = data;
    const struct addrinfo kind = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(search->wanted.host, NULL, &kind, &found) == 0) {
        getnameinfo(found->ai_addr, (socklen_t)found->ai_addrlen, search->address,
                    sizeof search->address, NULL, 0, NI_NUMERICHOST);
        freeaddrinfo(found);
    }
}

static bool dial(struct peer *peer, const struct name_search *search) {
    const struct host_and_port *server = &search->wanted;
    const bool is_secure = server->scheme == SCHEME_WSS;
    const struct line host = server->port == (is_secure ? 443 : 80)
                                 ? line_of("%s", server->host)
                                 : line_of("%s:%d", server->host, server->port);
    char path[sizeof server->folder + sizeof WEBSOCKET_PATH];
    snprintf(path, sizeof path, "%s%s", server->folder, WEBSOCKET_PATH);
    const struct lws_client_connect_info call = {.context = peer->owner->context,
                                                 .vhost = peer->owner->vhost,
                                                 .address = search->address,
                                                 .port = server->port,
                                                 .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT |
                                                                   (is_secure ? LCCSCF_USE_SSL : 0),
                                                 .host = host.text,
                                                 .path = path,
                                                 .protocol = WEBSOCKET_PROTOCOL,
                                                 .alpn = "http/1.1",
                                                 .opaque_user_data = peer};
    return lws_client_connect_via_info(&call) != NULL;
}

/* NULL if there is none. */
static const char *obstacle(const struct websocket_client *client,
                            const struct name_search *search) {
    if (search->wanted.scheme == SCHEME_WSS && !has_tls(client)) {
        return "this build of the game has no TLS, so open the link in a browser";
    }
    if (strlen(search->wanted.host) > LONGEST_HOST) {
        return "the name is too long";
    }
    return *search->address ? NULL : "there is no machine of that name";
}

static void call_once_found(struct websocket *websocket, transport_event_fn *hear, void *user) {
    struct websocket_client *client = (struct websocket_client *)websocket;
    const struct name_search *search = client->search ? background_result(client->search) : NULL;
    if (!search) {
        return;
    }
    struct peer *peer = websocket_add_peer(websocket, 0, PROTOCOL_VERSION);
    const char *failure = obstacle(client, search);
    if (failure || !dial(peer, search) || !websocket_start(websocket)) {
        peer_fail(peer, failure ? failure : "can't call it");
        peer_close(peer);
    } else {
        hear(&(struct transport_event){.type = TRANSPORT_CALLING,
                                       .connection = {websocket->endpoint.transport, peer}},
             user);
    }
    background_release(client->search);
    client->search = NULL;
}

static void free_client(struct websocket *websocket) {
    struct websocket_client *client = (struct websocket_client *)websocket;
    background_release(client->search);
#ifdef HAS_TLS
    SSL_CTX_free(client->trust);
#endif
}

struct websocket *websocket_open_client(const struct host_and_port *server) {
    struct websocket_client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    struct websocket *websocket = &client->websocket;
    websocket->largest_message = MAX_SERVER_PACKET;
    websocket->most_incoming_bytes = (size_t)4 * MAX_SERVER_PACKET;
    websocket->before_poll = call_once_found;
    websocket->after_close = free_client;
    struct lws_context_creation_info info = {.port = CONTEXT_PORT_NO_LISTEN};
#ifdef HAS_TLS
    if (server->scheme == SCHEME_WSS) {
        trust_the_system(client, &info);
    }
#endif
    if (websocket_open(websocket, info, callback)) { /* which on Windows must come first */
        const struct name_search search = {.wanted = *server};
        client->search = background_start(look_up, &search, sizeof search);
    }
    if (!client->search) {
        websocket_close(&websocket->endpoint, 0);
        return NULL;
    }
    return websocket;
}
