/* The transport over WebSocket, by way of libwebsockets. Of the desktop_websocket files, the plain
 * one is the game's side, _thread carries the messages, _server answers calls and serves the site,
 * and _client makes a call.
 *
 * libwebsockets runs on a thread of its own, the service thread, so nothing that a caller does can
 * delay a tick. The game's thread never touches a socket. The two meet only in each peer's queues
 * and flags, under one lock, which nobody holds for longer than it takes to copy a message. */
#ifndef DESKTOP_WEBSOCKET_H
#define DESKTOP_WEBSOCKET_H

#include <libwebsockets.h>

#include <SDL.h>

#include "link.h"
#include "message_queue.h"

enum {
    MAX_SOCKETS = 256,
    CLOSED = -1 /* what a callback returns to close its connection */
};

/* One WebSocket. Its place is free when neither thread has it. */
struct peer {
    struct websocket *owner;

    /* Under the lock. */
    bool is_open;                  /* the service thread has it */
    bool is_in_play;               /* the game has it, or has yet to hear of it */
    bool is_connected;             /* it got through the handshake */
    bool is_leaving;               /* this end is to say goodbye, once it has sent what is queued */
    enum disconnect_reason reason; /* from whichever end gave one first */
    struct line failure;           /* why a client's call got nowhere */
    uint64_t caller;
    uint32_t version;
    uint32_t round_trip_milliseconds;
    struct message_queue incoming, outgoing;

    /* The game's thread's own. */
    bool is_announced, is_dismissed;

    /* The service thread's own. `wsi` is what libwebsockets calls a connection. */
    struct lws *wsi;
    struct writer arriving; /* the pieces of a message so far */
    enum {
        PEER_TALKING,
        PEER_FINISHING,
        PEER_SAID_GOODBYE
    } stage;
    bool is_ping_due;
    lws_usec_t pinged_at; /* zero once it has been answered */
};

/* The server's and the client's own structs begin with this. */
struct websocket {
    struct endpoint endpoint;
    size_t largest_message, most_incoming_bytes; /* from one peer */

    /* What only a server or only a client does, on the game's thread. Either may be NULL. */
    void (*before_poll)(struct websocket *websocket, transport_event_fn *hear, void *user);
    void (*after_close)(struct websocket *websocket);

    struct lws_protocols protocols[3]; /* ours, the other, and a blank to end the list */
    struct line other_protocol;        /* that of the latest caller of another version */
    struct lws_context *context;
    struct lws_vhost *vhost;
    SDL_Thread *thread;
    bool has_queued;       /* the game's thread's own: since it last woke the other */
    struct writer framing; /* the service thread's own */

    SDL_mutex *lock;
    SDL_cond *news; /* for the game's thread */
    bool has_news, is_stopping;
    uint32_t bytes_received;
    struct peer peers[MAX_SOCKETS];
};

struct websocket *websocket_open_server(const struct listening *where, struct problem *problem);
struct websocket *websocket_open_client(const struct host_and_port *server);

/* Fills in the rest of `info`, and opens any socket that it asks for. Nothing is serviced until
 * websocket_start. After a failure of either, websocket_close is all that is left to do. */
bool websocket_open(struct websocket *websocket, struct lws_context_creation_info info,
                    lws_callback_function *callback);
bool websocket_start(struct websocket *websocket);
void websocket_close(struct endpoint *endpoint, uint32_t milliseconds);

/* Wakes the service thread, if the game has queued anything. */
void websocket_flush(struct endpoint *endpoint);

/* For either thread, under the lock. Only the first reason is kept. */
void peer_begin_goodbye(struct peer *peer, enum disconnect_reason why);

/* The rest are for the service thread, or for before it starts. */

struct websocket *websocket_of(struct lws *wsi);

/* NULL if there is no room. */
struct peer *websocket_add_peer(struct websocket *websocket, uint64_t caller, uint32_t version);

void peer_connect(struct peer *peer, struct lws *wsi);
void peer_fail(struct peer *peer, const char *why); /* only the first reason is kept */
void peer_close(struct peer *peer);

/* The part of libwebsockets' callback that is the same at both ends. */
int websocket_callback(struct lws *wsi, enum lws_callback_reasons reason, const void *in,
                       size_t size);

#endif
