/* Bare TCP on loopback, for a test to speak HTTP and WebSocket in whatever way it likes. Every wait
 * is bounded. */
#ifndef TCP_H
#define TCP_H

#include <stdbool.h>
#include <stddef.h>

struct answer {
    char text[4096];
};

int tcp_call(int port);
int tcp_call_from(const char *own_address, int port);

/* Port zero takes any, and `port` is then told which. */
int tcp_listen(int *port);

void tcp_send(int socket, const void *bytes, size_t size);
void tcp_say(int socket, const char *text);

/* Up to and with the blank line after the headers, or as far as it got. */
struct answer tcp_read_head(int socket);

/* Throws away all that comes until the other end closes, and gives how many bytes that was. */
size_t tcp_drain(int socket);

bool tcp_has_news(int socket);

/* One request on a connection of its own, and the whole answer. `lines` each end with \r\n. */
struct answer http_ask(int port, const char *method, const char *path, const char *lines);
int http_status(struct answer answer);

/* Asks for a WebSocket at /ws. The lines must have the Host and any subprotocol. */
struct answer ws_upgrade(int socket, const char *lines);

/* A frame that says it has `announced` bytes, and has `size` of them. */
enum {
    WS_BINARY = 0x82,
    WS_TEXT = 0x81,
    WS_FIRST_PIECE = 0x02,
    WS_LAST_PIECE = 0x80
};
void ws_send(int socket, int kind, size_t announced, const void *bytes, size_t size);

/* Passes over pings, and gives the close code. */
int ws_read_goodbye(int socket);

#endif
