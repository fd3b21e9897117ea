/* A server's TCP port and a client's call to it, on loopback. These run in real time, since the
 * service thread does. */
#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "address.h"
#include "guests.h"
#include "hall.h"
#include "site.h"
#include "tcp.h"

#define HOST "Host: 127.0.0.1:7447\r\n"
#define GAME "Sec-WebSocket-Protocol: " WEBSOCKET_PROTOCOL "\r\n"
#define BIG "/game/big-0123456789abcdef.bin"
#define ON_LOOPBACK(test) cmocka_unit_test_setup_teardown(test, scratch_enter, close_all)
#define POLL_UNTIL(condition) WAIT_UNTIL((poll_both(), (condition)))
#define assert_has(whole, part) assert_non_null(strstr(whole, part))

enum {
    BIG_BYTES = 3 << 20,
    SOCKETS_PER_CALLER = 192
};

/* An endpoint, and what it has told of. */
static struct end {
    struct endpoint *endpoint;
    struct connection connection;
    int counts[TRANSPORT_DISCONNECTED + 1];
    uint64_t caller;
    uint32_t version;
    enum disconnect_reason reason;
    struct line failure;
    struct writer heard; /* every message, end to end */
} server, client;

static int port;

static void note(const struct transport_event *event, void *user) {
    struct end *end = user;
    end->counts[event->type]++;
    if (event->type == TRANSPORT_CONNECTED) {
        end->connection = event->connection;
        end->caller = event->caller;
        end->version = event->version;
    } else if (event->type == TRANSPORT_MESSAGE) {
        put_bytes(&end->heard, event->message.at, reader_left(&event->message));
    } else if (event->type == TRANSPORT_FAILED) {
        end->failure = line_of("%s", event->failure);
    }
    end->reason = event->reason;
}

static void poll_end(struct end *end) {
    if (end->endpoint) {
        end->endpoint->transport->poll(end->endpoint, 0, note, end);
    }
}

static void poll_both(void) {
    poll_end(&server);
    poll_end(&client);
}

static void close_end(struct end *end) {
    if (end->endpoint) {
        end->endpoint->transport->close(end->endpoint, 0);
    }
    free(end->heard.bytes.items);
    *end = (struct end){0};
}

static int close_all(void **state) {
    close_end(&client);
    close_end(&server);
    return hall_close(state);
}

static const struct transport *websockets(void) {
    struct problem problem;
    const struct transport *transport =
        transport_for(&(struct host_and_port){.scheme = SCHEME_WS}, &problem);
    if (!transport) {
        skip();
    }
    return transport;
}

static void make_site(void) {
    assert_int_equal(mkdir("site", 0700) | mkdir("site/play", 0700) | mkdir("site/game", 0700), 0);
    write_file("site/play/index.html", "<p>Play");
    write_file("site" BIG, "");
    assert_int_equal(truncate("site" BIG, BIG_BYTES), 0);
}

static void listen_with(struct listening where) {
    struct problem problem;
    setenv("ROCKETMANCER_SITE", "site", 1);
    where.address = "127.0.0.1";
    where.assets = ASSETS;
    server.endpoint = websockets()->listen(&where, &problem);
    assert_non_null(server.endpoint);
    port = server.endpoint->port;
}

static void serve_site(void) {
    make_site();
    listen_with((struct listening){0});
}

static struct answer get(const char *path) {
    return http_ask(port, "GET", path, HOST);
}

static int open_websocket(const char *own_address, const char *lines) {
    const int before = server.counts[TRANSPORT_CONNECTED];
    const int socket = tcp_call_from(own_address, port);
    assert_int_equal(http_status(ws_upgrade(socket, lines)), 101);
    POLL_UNTIL(server.counts[TRANSPORT_CONNECTED] > before);
    return socket;
}

static void begin_call(const char *start, int called_port) {
    struct host_and_port address;
    struct problem problem;
    close_end(&client);
    assert_true(address_parse(line_of("%s:%d", start, called_port).text, &address, &problem));
    client.endpoint = websockets()->connect(&address);
}

static void connect_both(void) {
    serve_site();
    begin_call("ws://localhost", port);
    POLL_UNTIL(server.counts[TRANSPORT_CONNECTED] && client.counts[TRANSPORT_CONNECTED]);
}

/* ---- The site ---- */

TEST(the_link_leads_to_the_game_from_any_folder) {
    serve_site();
    assert_true(server.endpoint->has_site);
    assert_has(get("/").text, "location: play/?join\r\n");
    assert_has(get("/play?join&seed=5&x=%22%3c").text, "location: ./play/?join&seed=5\r\n");
    const struct answer page = get("/play/?join");
    assert_has(page.text, "text/html; charset=utf-8");
    assert_has(page.text, "frame-ancestors 'self'");
    assert_has(page.text, "nosniff");
    assert_string_equal(strstr(page.text, "\r\n\r\n"), "\r\n\r\n<p>Play");
    assert_string_equal(strstr(http_ask(port, "HEAD", "/play/", HOST).text, "\r\n\r\n"),
                        "\r\n\r\n");
    assert_int_equal(http_status(http_ask(port, "POST", "/play/", HOST)), 405);
    assert_string_equal(http_ask(port, "CONNECT", line_of("127.0.0.1:%d", port).text, HOST).text,
                        "");
}

TEST(a_file_is_kept_for_good_only_if_it_is_named_by_its_contents) {
    serve_site();
    assert_has(http_ask(port, "HEAD", BIG, HOST).text, "immutable");
    const struct answer page = get("/play/");
    assert_has(page.text, "cache-control: no-cache");
    const char *tag = strstr(page.text, "etag: ") + strlen("etag: ");
    const struct line lines = line_of(HOST "If-None-Match: %.*s\r\n", (int)strcspn(tag, "\r"), tag);
    assert_int_equal(http_status(http_ask(port, "GET", "/play/", lines.text)), 304);
    write_file("site/play/index.html", "<p>Play again");
    assert_has(http_ask(port, "GET", "/play/", lines.text).text, "<p>Play again");
}

TEST(only_the_sites_own_files_are_served) {
    serve_site();
    assert_int_equal(mkdir("site-2", 0700) | mkfifo("site/pipe", 0600), 0);
    write_file("private.txt", "secret");
    write_file("site-2/private.txt", "secret");
    write_file("site/.hidden", "secret");
    assert_int_equal(symlink("../private.txt", "site/out.txt") | symlink("../site-2", "site/near") |
                         symlink("play/index.html", "site/in.html"),
                     0);
    for (const char *const *path =
             WORDS("/../private.txt", "/%2e%2e/private.txt", "/play/..%2f..%2fprivate.txt",
                   "/..\\private.txt", "/.hidden", "/%2ehidden", "/out.txt", "/out.txt%00.html",
                   "/near/private.txt", "/pipe", "/game/", "../private.txt",
                   line_of("/%s/private.txt", scratch_folder()).text);
         *path; path++) {
        const struct answer answer = get(*path);
        assert_int_not_equal(http_status(answer), 200);
        assert_null(strstr(answer.text, "secret"));
    }
    assert_has(get("/in.html").text, "<p>Play");
}

TEST(a_missing_site_says_what_makes_it_and_is_served_once_made) {
    listen_with((struct listening){0});
    assert_false(server.endpoint->has_site);
    assert_has(get("/").text, "./run web --build");
    make_site();
    assert_has(get("/play/").text, "<p>Play");
    POLL_UNTIL(server.endpoint->has_site);
}

static int status_for_page(const char *origin, const char *host) {
    const int socket = tcp_call(port);
    const struct answer answer =
        ws_upgrade(socket, line_of(GAME "Host: %s\r\nOrigin: %s\r\n", host, origin).text);
    close(socket);
    return http_status(answer);
}

TEST(only_our_own_pages_and_the_allowed_may_join) {
    make_site();
    listen_with(
        (struct listening){.origins = WORDS(" HTTPS://Owl.Example:443/ "), .origin_count = 1});
    assert_int_equal(status_for_page("http://192.0.2.1:7447", "192.0.2.1:7447"), 101);
    assert_int_equal(status_for_page("http://localhost:7447", "LocalHost:7447"), 101);
    assert_int_equal(status_for_page("https://owl.example", "127.0.0.1:7447"), 101);
    for (const char *const *origin = WORDS(
             "http://owl.example", "https://owl.example:8443", "https://owl.example.bat.example",
             "http://127.0.0.1:8000", "http://192.0.2.1:7447", "null", "file://");
         *origin; origin++) {
        assert_int_equal(status_for_page(*origin, "127.0.0.1:7447"), 403);
    }
    assert_int_equal(status_for_page("http://rebound.example:7447", "rebound.example:7447"), 403);
    assert_has(http_ask(port, "GET", "/play/", "Host: rebound.example\r\n").text, "--allow-origin");
    assert_has(http_ask(port, "GET", "/play/", "Host: owl.example\r\n").text, "<p>Play");
}

/* ---- Callers ---- */

static uint64_t caller_through(const char *own_address, const char *forwarded) {
    close(
        open_websocket(own_address, line_of(HOST GAME "X-Forwarded-For: %s\r\n", forwarded).text));
    return server.caller;
}

TEST(only_the_proxy_is_believed_about_who_is_calling) {
    listen_with((struct listening){.proxy = "127.0.0.2"});
    assert_int_equal(caller_through("127.0.0.1", "192.0.2.1"), inet_addr("127.0.0.1"));
    assert_int_equal(caller_through("127.0.0.2", "192.0.2.9, 192.0.2.1"), inet_addr("192.0.2.1"));
    assert_int_equal(caller_through("127.0.0.2", "::ffff:192.0.2.1"), inet_addr("192.0.2.1"));
    assert_int_equal(caller_through("127.0.0.2", "unknown"), inet_addr("127.0.0.2"));
    const uint64_t household = caller_through("127.0.0.2", "2001:db8:0:1::1");
    assert_int_equal(caller_through("127.0.0.2", "2001:db8:0:1::2"), household);
    assert_int_not_equal(caller_through("127.0.0.2", "2001:db8:0:2::1"), household);
}

TEST(another_version_gets_far_enough_to_be_told) {
    serve_site();
    const int socket = tcp_call(port);
    assert_has(ws_upgrade(socket, HOST "Sec-WebSocket-Protocol: rocketmancer-31\r\n").text,
               "rocketmancer-31\r\n");
    POLL_UNTIL(server.counts[TRANSPORT_CONNECTED]);
    assert_int_not_equal(server.version, PROTOCOL_VERSION);
    link_disconnect(server.connection, DISCONNECT_VERSION);
    poll_both();
    assert_int_equal(ws_read_goodbye(socket), WEBSOCKET_GOODBYE + DISCONNECT_VERSION);
    sleep_milliseconds(20);
    assert_false(tcp_has_news(socket)); /* the line stays open for the answer */
    close(socket);
    close(open_websocket("127.0.0.1", HOST GAME));
    assert_int_equal(server.version, PROTOCOL_VERSION);
}

TEST(one_address_cannot_take_every_connection) {
    serve_site();
    int sockets[SOCKETS_PER_CALLER + 1];
    for (int i = 0; i < SOCKETS_PER_CALLER; i++) { /* WebSockets, which no clock closes */
        sockets[i] = tcp_call_from("127.0.0.2", port);
        assert_int_equal(http_status(ws_upgrade(sockets[i], HOST GAME)), 101);
    }
    sockets[SOCKETS_PER_CALLER] = tcp_call_from("127.0.0.2", port);
    assert_string_equal(ws_upgrade(sockets[SOCKETS_PER_CALLER], HOST GAME).text, "");
    assert_has(get("/play/").text, "<p>Play");
    for (int i = 0; i <= SOCKETS_PER_CALLER; i++) {
        close(sockets[i]);
    }
    POLL_UNTIL(server.counts[TRANSPORT_DISCONNECTED] == SOCKETS_PER_CALLER);
    close(open_websocket("127.0.0.2", HOST GAME));
}

TEST(slow_callers_hold_up_nobody_and_are_dropped) {
    serve_site();
    const int silent = tcp_call(port);
    const int trickling = tcp_call(port);
    const int downloading = tcp_call(port);
    tcp_say(trickling, "GET / HTTP/1.1\r\nCookie: ");
    tcp_say(downloading, "GET " BIG " HTTP/1.1\r\n" HOST "\r\n");
    assert_has(get("/play/").text, "<p>Play");
    WAIT_UNTIL((tcp_say(trickling, "a"), tcp_has_news(trickling)));
    assert_int_equal(tcp_drain(trickling) + tcp_drain(silent), 0);
    /* A download gets longer than a request does. */
    assert_int_equal(http_status(tcp_read_head(downloading)), 200);
    assert_int_equal(tcp_drain(downloading), BIG_BYTES);
    close(silent);
    close(trickling);
    close(downloading);
}

TEST(a_message_may_come_in_pieces_but_not_be_long_or_text) {
    static const char ZEROES[MAX_CLIENT_PACKET];
    serve_site();
    int sockets[3];
    for (int i = 0; i < 3; i++) {
        sockets[i] = open_websocket("127.0.0.1", HOST GAME);
    }
    ws_send(sockets[0], WS_FIRST_PIECE, 6, ZEROES, 6);
    ws_send(sockets[0], WS_LAST_PIECE, sizeof ZEROES - 6, ZEROES, sizeof ZEROES - 6);
    POLL_UNTIL(server.counts[TRANSPORT_MESSAGE]);
    ws_send(sockets[0], WS_FIRST_PIECE, sizeof ZEROES, ZEROES, sizeof ZEROES);
    ws_send(sockets[0], WS_LAST_PIECE, 1, ZEROES, 1);
    ws_send(sockets[1], WS_BINARY, UINT16_MAX, ZEROES, 1);
    ws_send(sockets[2], WS_TEXT, 2, "hi", 2);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(ws_read_goodbye(sockets[i]), WEBSOCKET_GOODBYE + DISCONNECT_BAD_PACKET);
        close(sockets[i]);
    }
    POLL_UNTIL(server.counts[TRANSPORT_DISCONNECTED] == 3);
    assert_int_equal(server.counts[TRANSPORT_MESSAGE], 1);
    assert_int_equal(server.heard.bytes.count, MAX_CLIENT_PACKET);
}

TEST(a_flood_is_heard_a_little_at_a_time_and_cut_off) {
    static const char ZEROES[MAX_CLIENT_PACKET];
    serve_site();
    const int socket = open_websocket("127.0.0.1", HOST GAME);
    for (int i = 0; i < 1100; i++) {
        ws_send(socket, WS_BINARY, sizeof ZEROES, ZEROES, sizeof ZEROES);
    }
    assert_int_equal(ws_read_goodbye(socket), WEBSOCKET_GOODBYE + DISCONNECT_TOO_FAST);
    poll_both();
    assert_int_equal(server.counts[TRANSPORT_MESSAGE], 64);
    close(socket);
}

TEST(a_guest_who_takes_nothing_builds_no_endless_queue) {
    static const char ZEROES[1 << 16];
    serve_site();
    const int socket = open_websocket("127.0.0.1", HOST GAME);
    for (int sent = 0; !server.counts[TRANSPORT_DISCONNECTED]; sent++) {
        assert_true(sent < 256); /* 4 MB, and what the system holds */
        server.connection.transport->send(server.connection.handle,
                                          reader_of(ZEROES, sizeof ZEROES), UNRELIABLY);
        poll_both();
    }
    assert_int_equal(server.reason, DISCONNECT_BEHIND);
    close(socket);
}

/* ---- A client ---- */

TEST(messages_of_any_size_arrive_whole_and_before_the_goodbye) {
    connect_both();
    POLL_UNTIL(link_round_trip(server.connection) > 0 && link_round_trip(client.connection) > 0);
    struct writer message = {0};
    struct writer all = {0};
    int count = 0;
    for (uint32_t size = 1; size < 1 << 20; size *= 3, count++) {
        while (message.bytes.count < size) {
            put_number(&message, (uint32_t)message.bytes.count);
        }
        link_send(server.connection, &message, UNRELIABLY);
        put_bytes(&all, message.bytes.items, message.bytes.count);
    }
    link_disconnect(server.connection, DISCONNECT_CLOSING);
    POLL_UNTIL(client.counts[TRANSPORT_DISCONNECTED]);
    assert_int_equal(client.reason, DISCONNECT_CLOSING);
    assert_int_equal(client.counts[TRANSPORT_MESSAGE], count);
    assert_int_equal(client.endpoint->bytes_received, all.bytes.count);
    assert_memory_equal(client.heard.bytes.items, all.bytes.items, all.bytes.count);
    free(message.bytes.items);
    free(all.bytes.items);
}

TEST(a_client_uses_no_proxy_and_follows_no_redirect) {
    int elsewhere_port = 0;
    int called_port = 0;
    const int elsewhere = tcp_listen(&elsewhere_port);
    const int called = tcp_listen(&called_port);
    setenv("http_proxy", line_of("127.0.0.1:%d", elsewhere_port).text, 1);
    begin_call("ws://127.0.0.1", called_port);
    POLL_UNTIL(tcp_has_news(called) || tcp_has_news(elsewhere));
    unsetenv("http_proxy");
    assert_false(tcp_has_news(elsewhere));
    const int socket = accept(called, NULL, NULL);
    assert_has(tcp_read_head(socket).text, "GET /ws ");
    tcp_say(socket,
            line_of("HTTP/1.1 302 Found\r\nLocation: ws://127.0.0.1:%d/ws\r\n\r\n", elsewhere_port)
                .text);
    POLL_UNTIL(client.counts[TRANSPORT_FAILED] || tcp_has_news(elsewhere));
    assert_false(tcp_has_news(elsewhere));
    assert_has(client.failure.text, "status 302");
    close(socket);
    close(called);
    close(elsewhere);
}

static const char *failure_of_call(const char *start, int called_port) {
    begin_call(start, called_port);
    POLL_UNTIL(client.counts[TRANSPORT_FAILED]);
    return client.failure.text;
}

/* Zero until it has said. */
static int port_of_tls_server(void) {
    char *text = read_file("tls.out", NULL);
    const char *line = strstr(text, "ACCEPT 127.0.0.1:");
    const int said = line && strchr(line, '\n') ? (int)strtol(strchr(line, ':') + 1, NULL, 10) : 0;
    free(text);
    return said;
}

TEST(a_certificate_must_be_trusted_and_for_the_name_that_was_typed) {
    websockets();
    assert_int_equal(run(WORDS("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                               "/CN=localhost", "-keyout", "key.pem", "-out", "own.pem"))
                         .status,
                     0);
    write_file("tls.out", "");
    const pid_t tls = process_start(WORDS("timeout", "60", "openssl", "s_server", "-www", "-accept",
                                          "127.0.0.1:0", "-key", "key.pem", "-cert", "own.pem"),
                                    "tls.out", "tls.err");
    WAIT_UNTIL(port_of_tls_server() > 0);
    setenv("SSL_CERT_FILE", "tls.out", 1);
    assert_has(failure_of_call("wss://localhost", port_of_tls_server()), "can't be trusted: self");
    setenv("SSL_CERT_FILE", "own.pem", 1);
    assert_has(failure_of_call("wss://127.0.0.1", port_of_tls_server()), "address mismatch");
    assert_has(failure_of_call("wss://localhost", port_of_tls_server()), "status 200");
    unsetenv("SSL_CERT_FILE");
    kill(tls, SIGTERM);
    process_wait(tls);
}

/* ---- A real server. The hall's clock stands still, so nobody loses patience. ---- */

static struct client *join(struct server *real, const struct hello *hello) {
    struct client *guest = client_open(line_of("http://127.0.0.1:%d/", server_port(real)).text,
                                       hello, studio_art_check());
    WAIT_UNTIL((server_listen(real, 0), client_listen(guest), guest->stage >= CLIENT_LOADED));
    if (guest->stage == CLIENT_LOADED) {
        client_enter(guest);
        WAIT_UNTIL((server_listen(real, 0), client_listen(guest), guest->stage >= CLIENT_PLAYING));
    }
    return guest;
}

TEST(a_guest_by_link_needs_the_password_and_plays_beside_one_by_udp) {
    websockets();
    struct session *session = HALL_OPEN("--bots=0", "--password=owl");
    struct server *real = session->outputs.server;
    hall_visit((struct hello){.name = "Ann", .password = "owl"});
    struct client *guesser = join(real, &(struct hello){.name = "Eve", .password = "bat"});
    assert_int_equal(guesser->disconnect_reason, DISCONNECT_PASSWORD);
    client_close(guesser);
    struct client *guest = join(real, &(struct hello){.name = "Bob", .password = "owl"});
    assert_int_equal(guest->stage, CLIENT_PLAYING);
    assert_int_equal(session->scene->match.player_count, 2);
    client_close(guest);
    WAIT_UNTIL((server_listen(real, 0), session->scene->match.player_count == 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_LOOPBACK(the_link_leads_to_the_game_from_any_folder),
        ON_LOOPBACK(a_file_is_kept_for_good_only_if_it_is_named_by_its_contents),
        ON_LOOPBACK(only_the_sites_own_files_are_served),
        ON_LOOPBACK(a_missing_site_says_what_makes_it_and_is_served_once_made),
        ON_LOOPBACK(only_our_own_pages_and_the_allowed_may_join),
        ON_LOOPBACK(only_the_proxy_is_believed_about_who_is_calling),
        ON_LOOPBACK(another_version_gets_far_enough_to_be_told),
        ON_LOOPBACK(one_address_cannot_take_every_connection),
        ON_LOOPBACK(slow_callers_hold_up_nobody_and_are_dropped),
        ON_LOOPBACK(a_message_may_come_in_pieces_but_not_be_long_or_text),
        ON_LOOPBACK(a_flood_is_heard_a_little_at_a_time_and_cut_off),
        ON_LOOPBACK(a_guest_who_takes_nothing_builds_no_endless_queue),
        ON_LOOPBACK(messages_of_any_size_arrive_whole_and_before_the_goodbye),
        ON_LOOPBACK(a_client_uses_no_proxy_and_follows_no_redirect),
        ON_LOOPBACK(a_certificate_must_be_trusted_and_for_the_name_that_was_typed),
        ON_LOOPBACK(a_guest_by_link_needs_the_password_and_plays_beside_one_by_udp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
