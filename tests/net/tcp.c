#include "tcp.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "testing.h"

enum {
    PATIENCE_SECONDS = 60,
    BACKLOG = 8
};

static int bound_socket(const char *address, int port) {
    const int made = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(made, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(made, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    const struct sockaddr_in own = {AF_INET, htons((uint16_t)port), {inet_addr(address)}, {0}};
    assert_int_equal(bind(made, (const struct sockaddr *)&own, sizeof own), 0);
    return made;
}

int tcp_call_from(const char *own_address, int port) {
    const int made = bound_socket(own_address, 0);
    const struct sockaddr_in far = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
    assert_int_equal(connect(made, (const struct sockaddr *)&far, sizeof far), 0);
    return made;
}

int tcp_call(int port) {
    return tcp_call_from("127.0.0.1", port);
}

int tcp_listen(int *port) {
    const int made = bound_socket("127.0.0.1", *port);
    struct sockaddr_in own = {0};
    socklen_t size = sizeof own;
    assert_int_equal(listen(made, BACKLOG), 0);
    assert_int_equal(getsockname(made, (struct sockaddr *)&own, &size), 0);
    *port = ntohs(own.sin_port);
    return made;
}

/* The other end may rightly have hung up, so what comes back is the only evidence. */
void tcp_send(int socket, const void *bytes, size_t size) {
    send(socket, bytes, size, MSG_NOSIGNAL);
}

void tcp_say(int socket, const char *text) {
    tcp_send(socket, text, strlen(text));
}

/* Fewer if the other end closes. */
static size_t receive(int socket, void *bytes, size_t size) {
    const ssize_t count = size > 0 ? recv(socket, bytes, size, MSG_WAITALL) : 0;
    assert_true(count >= 0 || errno == ECONNRESET);
    return count > 0 ? (size_t)count : 0;
}

struct answer tcp_read_head(int socket) {
    struct answer answer = {{0}};
    for (size_t i = 0; i < sizeof answer.text - 1 && !strstr(answer.text, "\r\n\r\n"); i++) {
        if (receive(socket, answer.text + i, 1) == 0) {
            break;
        }
    }
    return answer;
}

size_t tcp_drain(int socket) {
    static char bytes[1 << 16];
    size_t total = 0;
    for (size_t count = 1; count > 0; total += count) {
        count = receive(socket, bytes, sizeof bytes);
    }
    return total;
}

bool tcp_has_news(int socket) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, 0) > 0;
}

struct answer http_ask(int port, const char *method, const char *path, const char *lines) {
    const int socket = tcp_call(port);
    char *request = NULL;
    assert_true(asprintf(&request, "%s %s HTTP/1.1\r\n%s\r\n", method, path, lines) > 0);
    tcp_say(socket, request);
    free(request);
    struct answer answer = {{0}};
    receive(socket, answer.text, sizeof answer.text - 1);
    close(socket);
    return answer;
}

int http_status(struct answer answer) {
    return (int)strtol(answer.text + strlen("HTTP/1.1"), NULL, 10);
}

struct answer ws_upgrade(int socket, const char *lines) {
    tcp_say(socket, "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    tcp_say(socket, lines);
    tcp_say(socket, "\r\n");
    return tcp_read_head(socket);
}

/* The length takes its two-byte form, and the mask is zeroes. */
void ws_send(int socket, int kind, size_t announced, const void *bytes, size_t size) {
    const uint8_t head[8] = {(uint8_t)kind, 0x80 | 126, (uint8_t)(announced >> 8),
                             (uint8_t)announced};
    tcp_send(socket, head, sizeof head);
    tcp_send(socket, bytes, size);
}

int ws_read_goodbye(int socket) {
    uint8_t head[2] = {0};
    uint8_t bytes[125] = {0};
    while (head[0] != 0x88) {
        assert_int_equal(receive(socket, head, sizeof head), sizeof head);
        assert_in_range(head[1], 0, sizeof bytes);
        assert_int_equal(receive(socket, bytes, head[1]), head[1]);
    }
    return bytes[0] << 8 | bytes[1];
}
