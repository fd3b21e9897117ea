/* The transport of a page: the browser's own WebSocket, which can call but not listen. The browser
 * tells of things whenever it likes, so site/engine/sockets.js keeps them until they are polled
 * for. It knows each socket by the address of its endpoint. */
#include <emscripten.h>
#include <stdlib.h>

#include "link.h"

enum {
    MOST_EVENTS_AT_ONCE = 2048, /* so that a flood can't keep the game from its tick */
    /* What may pile up in a hidden tab, which doesn't poll. */
    MOST_WAITING_BYTES = 4 * MAX_SERVER_PACKET
};

/* These numbers are in sockets.js too. */
enum news {
    NEWS_NONE,
    NEWS_CALLING,
    NEWS_FORBIDDEN,  /* the browser wouldn't even try */
    NEWS_UNANSWERED, /* with 1 if the server is another site than the page's */
    NEWS_OPEN,
    NEWS_MESSAGE, /* with its size */
    NEWS_CLOSED   /* with its close code */
};

/* clang-format off */
EM_JS(bool, page_is_secure, (void), { return location.protocol === "https:"; })
EM_JS(void, page_origin, (char *text, size_t size), { stringToUTF8(location.origin, text, size); })

EM_JS(void, page_open_socket, (void *id, const char *url, const char *protocol, int most_bytes), {
    Module.page.sockets.open(id, UTF8ToString(url), UTF8ToString(protocol), most_bytes);
})

EM_JS(enum news, page_take_news, (void *id, uint32_t *number), {
    const news = Module.page.sockets.takeNews(id);
    HEAPU32[number >> 2] = news.number;
    return news.type;
})

EM_JS(void, page_copy_message, (void *id, uint8_t *to), {
    HEAPU8.set(Module.page.sockets.latestMessage(id), to);
})

EM_JS(void, page_send, (void *id, const uint8_t *bytes, size_t size), {
    Module.page.sockets.send(id, HEAPU8.slice(bytes, bytes + size));
})

EM_JS(uint32_t, page_round_trip, (const void *id), { return Module.page.sockets.roundTrip(id); })
EM_JS(void, page_close_socket, (void *id, int code), { Module.page.sockets.close(id, code); })
/* clang-format on */

static struct endpoint *web_connect(const struct host_and_port *server) {
    struct endpoint *endpoint = calloc(1, sizeof *endpoint);
    if (!endpoint) {
        return NULL;
    }
    endpoint->transport = &WEBSOCKET_TRANSPORT;
    const bool has_tls =
        server->scheme == SCHEME_WSS || (server->scheme == SCHEME_NONE && page_is_secure());
    struct problem url;
    problem_set(&url, "%s://%s:%d%s" WEBSOCKET_PATH, has_tls ? "wss" : "ws", server->host,
                server->port, server->folder);
    page_open_socket(endpoint, url.text, WEBSOCKET_PROTOCOL, MOST_WAITING_BYTES);
    return endpoint;
}

static void pass_on_message(struct endpoint *endpoint, uint32_t size, transport_event_fn *hear,
                            void *user) {
    struct transport_event event = {.type = TRANSPORT_FAILED,
                                    .connection = {&WEBSOCKET_TRANSPORT, endpoint},
                                    .failure = "out of memory"};
    uint8_t *bytes = malloc(size + 1); /* even an empty one gets some */
    if (bytes) {
        page_copy_message(endpoint, bytes);
        endpoint->bytes_received += size;
        event.type = TRANSPORT_MESSAGE;
        event.message = reader_of(bytes, size);
    }
    hear(&event, user);
    free(bytes);
}

/* A browser keeps the cause from its pages, so a refusal looks just like a port that is closed. */
static struct problem explain_failure(enum news news, bool is_another_site) {
    if (news == NEWS_FORBIDDEN) {
        return problem_of(page_is_secure() ? "a page from https:// may join only a wss:// address; "
                                             "open the server's own link instead"
                                           : "the browser won't call that address");
    }
    if (!is_another_site) {
        return problem_of("no server answered; it may have closed, or you may be offline");
    }
    struct line origin;
    page_origin(origin.text, sizeof origin.text);
    struct problem failure;
    problem_set(&failure,
                "no server answered, or it refuses pages from this site. Open the server's own "
                "link, or ask its host to give --allow-origin %s",
                origin.text);
    return failure;
}

static void pass_on_news(struct endpoint *endpoint, enum news news, uint32_t number,
                         transport_event_fn *hear, void *user) {
    struct transport_event event = {.connection = {&WEBSOCKET_TRANSPORT, endpoint}};
    struct problem failure;
    if (news == NEWS_CALLING) {
        event.type = TRANSPORT_CALLING;
    } else if (news == NEWS_OPEN) {
        event.type = TRANSPORT_CONNECTED;
    } else if (news == NEWS_CLOSED) {
        event.type = TRANSPORT_DISCONNECTED;
        event.reason = number >= WEBSOCKET_GOODBYE
                           ? (enum disconnect_reason)(number - WEBSOCKET_GOODBYE)
                           : DISCONNECT_NONE;
    } else {
        failure = explain_failure(news, number != 0);
        event.type = TRANSPORT_FAILED;
        event.failure = failure.text;
    }
    hear(&event, user);
}

static void web_poll(struct endpoint *endpoint, uint32_t milliseconds, transport_event_fn *hear,
                     void *user) {
    (void)milliseconds;
    for (int count = 0; count < MOST_EVENTS_AT_ONCE; count++) {
        uint32_t number = 0;
        const enum news news = page_take_news(endpoint, &number);
        if (news == NEWS_NONE) {
            return;
        }
        if (news == NEWS_MESSAGE) {
            pass_on_message(endpoint, number, hear, user);
        } else {
            pass_on_news(endpoint, news, number, hear, user);
        }
    }
}

static void web_send(void *endpoint, struct reader message, enum delivery delivery) {
    (void)delivery;
    page_send(endpoint, message.at, reader_left(&message));
}

/* The browser holds nothing back. */
static void web_flush(struct endpoint *endpoint) {
    (void)endpoint;
}

static uint32_t web_round_trip(const void *endpoint) {
    return page_round_trip(endpoint);
}

static void web_disconnect(void *endpoint, enum disconnect_reason why) {
    page_close_socket(endpoint, WEBSOCKET_GOODBYE + (int)why);
}

/* The browser sees a goodbye through by itself, so there is nothing to wait for. */
static void web_close(struct endpoint *endpoint, uint32_t milliseconds) {
    (void)milliseconds;
    web_disconnect(endpoint, DISCONNECT_NONE);
    free(endpoint);
}

const struct transport WEBSOCKET_TRANSPORT = {.port_kind = "TCP",
                                              .is_websocket = true,
                                              .connect = web_connect,
                                              .poll = web_poll,
                                              .send = web_send,
                                              .flush = web_flush,
                                              .round_trip_milliseconds = web_round_trip,
                                              .disconnect = web_disconnect,
                                              .close = web_close};
