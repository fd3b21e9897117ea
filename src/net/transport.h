/* A transport carries whole messages between two machines. The protocol is the same over any of
 * them, so the server and the client know only this table of functions. Each transport is in
 * transports/, and is built only where its library is found. A build may have none.
 *
 * No function here waits unless it is given a time, and a transport that can't wait (as in a
 * browser) may ignore that. */
#ifndef TRANSPORT_H
#define TRANSPORT_H

#include "problem.h"
#include "protocol.h"

enum {
    MAX_TRANSPORTS = 2,
    MAX_ADDRESS_BYTES = 256,
    /* More than can play and watch, so that one who is turned away can be told why. */
    MAX_PEERS_PER_CALLER = MAX_NET_WIZARDS + MAX_SPECTATORS + 8,
    MAX_PEERS = 2 * MAX_PEERS_PER_CALLER /* so that no one address can take them all */
};

enum delivery {
    RELIABLY,  /* and in order */
    UNRELIABLY /* it may be lost, or overtake another; or a transport may send it reliably too */
};

enum scheme {
    SCHEME_NONE, /* a plain HOST:PORT, which means the best transport that this build has */
    SCHEME_WS,
    SCHEME_WSS /* a WebSocket inside TLS */
};

struct host_and_port {
    char host[MAX_ADDRESS_BYTES];
    int port;
    enum scheme scheme;
    char folder[MAX_ADDRESS_BYTES]; /* where a proxy keeps the server, as in "/game"; or empty */
};

/* A WebSocket is at this path below the server's folder, and its subprotocol has the protocol's
 * number. Each message is one binary message, and a goodbye is a close code. */
#define WEBSOCKET_PATH "/ws"
#define WEBSOCKET_FAMILY "rocketmancer-"
#define WEBSOCKET_PROTOCOL WEBSOCKET_FAMILY "2"
enum {
    WEBSOCKET_GOODBYE = 4000 /* plus the disconnect reason */
};

/* Where a server listens. The texts outlive it. */
struct listening {
    const char *address; /* NULL for all of this machine's */
    int port;            /* zero for any that is free */

    /* For a transport that browsers can use; see server_def. */
    const char *assets;
    const char *const *origins;
    int origin_count;
    const char *proxy; /* the address of one that is trusted to say who its callers are; or NULL */
};

/* A server's socket with all its connections, or a client's with its one. A transport's own struct
 * begins with this. */
struct endpoint {
    const struct transport *transport;
    uint32_t bytes_received; /* counting parts of messages; it wraps round */
    bool is_refused; /* a client's: the server's own machine says that nothing listens there now */

    /* A server's only. */
    int port;
    struct line address; /* by which others are likeliest to reach it */
    bool has_site;       /* it has the browser build to serve */
};

/* Good until it is disconnected, from either end. All zeroes is no connection. */
struct connection {
    const struct transport *transport;
    void *handle; /* the transport's own, and different for each connection */
};

enum transport_event_type {
    TRANSPORT_CALLING, /* a client's only: the server's name has been looked up */
    TRANSPORT_FAILED,  /* a client's only: there will be no connection */
    TRANSPORT_CONNECTED,
    TRANSPORT_MESSAGE,
    TRANSPORT_DISCONNECTED
};

struct transport_event {
    enum transport_event_type type;
    struct connection connection;
    const char *failure; /* FAILED: why, as a clause */

    /* CONNECTED, at a server. Limits are kept for each caller, so one machine must have the same
     * number in every transport: for IPv4, its address in network byte order. */
    uint64_t caller;
    uint32_t version; /* of the caller's protocol */

    struct reader message;         /* MESSAGE: it lasts only for the call */
    enum disconnect_reason reason; /* DISCONNECTED: as the other end gave it, so any number */
};

/* It may send and disconnect, but not close the endpoint. */
typedef void transport_event_fn(const struct transport_event *event, void *user);

struct transport {
    const char *port_kind; /* for messages: "UDP" or "TCP" */
    bool is_websocket;

    /* Where a transport can only call out, this function is NULL. */
    struct endpoint *(*listen)(const struct listening *where, struct problem *problem);

    /* Begins a call, of which the events tell the rest. NULL if there is no socket to be had. */
    struct endpoint *(*connect)(const struct host_and_port *server);

    /* Tells of what has arrived, waiting up to that long if nothing has. It stops short in a flood,
     * so that the game gets its tick. */
    void (*poll)(struct endpoint *endpoint, uint32_t milliseconds, transport_event_fn *hear,
                 void *user);

    /* The message is copied, and may be held back until the next flush or poll. */
    void (*send)(void *handle, struct reader message, enum delivery delivery);
    void (*flush)(struct endpoint *endpoint);

    uint32_t (*round_trip_milliseconds)(const void *handle);

    /* The other end is told why. What has yet to be sent is dropped, unless the reason is
     * DISCONNECT_CLOSING. */
    void (*disconnect)(void *handle, enum disconnect_reason why);

    /* First waits up to that long for goodbyes to be answered. */
    void (*close)(struct endpoint *endpoint, uint32_t milliseconds);
};

extern const struct transport UDP_TRANSPORT;
extern const struct transport WEBSOCKET_TRANSPORT; /* libwebsockets', or else the browser's own */

/* Those that this build has, best first, and then NULL. */
extern const struct transport *const TRANSPORTS[];

/* Each is false, and says so in a sentence, if no transport of this build can do it. */
bool transport_can_host(struct problem *problem);
bool transport_can_join(struct problem *problem);

/* What a host with those transports must open or forward: "UDP and TCP", or one of them. */
struct line transports_port_kinds(const struct transport *const *transports);

/* Whether a host with those transports has a link for browsers. */
bool transports_serve_links(const struct transport *const *transports);

/* The one to call that server with. NULL if this build has none that can. */
const struct transport *transport_for(const struct host_and_port *server, struct problem *problem);

/* Listens on every transport that can, at one port number, and gives how many do. With none, the
 * problem says why. Otherwise it is empty, or names one that had to be left out. */
int transports_listen(const struct listening *where, struct endpoint *endpoints[MAX_TRANSPORTS],
                      struct problem *problem);

#endif
