/* What a server tells people so that they can join, and what they may type. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "address.h"
#include "invitation.h"
#include "link.h"
#include "own_address.h"
#include "process.h"
#include "scratch.h"
#include "tcp.h"

#define SERVE PROGRAM, "serve", "--bind=127.0.0.1", "--bots=0", "--ticks=1"

enum {
    PICTURE_MODULES = MAX_QR_SIZE + 2 * QR_MARGIN + 1,
    MODULE_PIXELS = 4
};

static const struct network_interface NETWORKS[] = {{{"lo"}, {{127, 0, 0, 1}}},
                                                    {{"eth1"}, {{169, 254, 3, 4}}},
                                                    {{"docker0"}, {{192, 168, 49, 1}}},
                                                    {{"eth0"}, {{10, 0, 0, 7}}},
                                                    {{"wlan0"}, {{192, 168, 1, 5}}}};
static int network_count;

/* The linker takes this in place of the game's own. */
void platform_each_interface(interface_fn *fn, void *user) {
    for (int i = 0; i < network_count; i++) {
        fn(&NETWORKS[i], user);
    }
}

TEST(the_address_shown_is_the_one_that_friends_are_likeliest_to_reach) {
    const struct ipv4 all = {{0}};
    for (network_count = 1; network_count <= (int)(sizeof NETWORKS / sizeof *NETWORKS);
         network_count++) {
        assert_string_equal(own_address(all).text,
                            ipv4_text(NETWORKS[network_count - 1].address).text);
    }
    struct ipv4 bound;
    assert_true(ipv4_parse(" LocalHost\n", &bound));
    assert_string_equal(own_address(bound).text, "127.0.0.1");
    for (const char *const *bad = WORDS("", "1.2.3", "1.2.3.4.5", "1.2.3.256", "1.2.3.010", "eth0");
         *bad; bad++) {
        assert_false(ipv4_parse(*bad, &bound));
    }
}

TEST(a_link_may_be_pasted_in_any_of_its_forms) {
    for (const char *const *typed =
             WORDS("wss://example.org/game", " HTTPS://example.org:443/game/\r\n",
                   "wss://example.org/game/ws", "https://example.org/game/play/?join");
         *typed; typed++) {
        struct host_and_port server;
        struct problem problem;
        assert_true(address_parse(*typed, &server, &problem));
        assert_string_equal(invitation_to(&server).address.text, "wss://example.org/game");
        assert_string_equal(invitation_to(&server).link.text, "https://example.org/game/");
    }
}

TEST(a_bad_origin_or_proxy_is_a_bad_command_line) {
    assert_complained(run(WORDS(SERVE, "--allow-origin=example.org")), 2, "https://example.org");
    assert_complained(run(WORDS(SERVE, "--allow-origin=http://example.org/a")), 2, "has a path");
    assert_complained(run(WORDS(SERVE, "--proxy=nginx")), 2, "IPv4");
}

TEST(the_site_is_beside_the_assets_or_else_in_the_checkouts_build) {
    unsetenv("ROCKETMANCER_SITE");
    assert_int_equal(mkdir("assets", 0700) | mkdir("build", 0700) | mkdir("build/checked", 0700) |
                         symlink("../../assets", "build/checked/assets"),
                     0);
    const struct listening where = {.assets = "build/checked/assets"};
    assert_non_null(strstr(site_of(&where, "").folder, "/build/web"));
    assert_int_equal(mkdir("web", 0700) | mkdir("web/play", 0700), 0);
    write_file("web/play/index.html", "");
    const struct site site = site_of(&where, "owl");
    assert_true(site_is_built(&site));
    assert_true(site_admits(&site, "http://owl.local:7447", "owl.local:7447"));
    assert_false(site_admits(&site, "http://bat.local:7447", "bat.local:7447"));
}

static void need_websockets(void) {
    struct problem problem;
    if (!transport_for(&(struct host_and_port){.scheme = SCHEME_WS}, &problem)) {
        skip();
    }
}

TEST(a_server_whose_tcp_port_is_taken_says_so_and_gives_no_link) {
    need_websockets();
    int port = 0;
    const int taken = tcp_listen(&port);
    const struct outcome outcome = run(WORDS(SERVE, line_of("--port=%d", port).text));
    close(taken);
    assert_int_equal(outcome.status, 0);
    assert_non_null(strstr(outcome.errors, line_of("can't listen on TCP port %d", port).text));
    assert_non_null(strstr(outcome.output, line_of("join 127.0.0.1:%d\n", port).text));
    assert_null(strstr(outcome.output, "http:"));
}

static struct answer serve_on_a_terminal(void) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(grantpt(terminal) | unlockpt(terminal), 0);
    const pid_t server = process_start(WORDS(SERVE, "--port=0"), ptsname(terminal), "errors");
    assert_int_equal(process_wait(server), 0);
    struct answer shown = {{0}};
    for (ssize_t count = 1; count > 0;) {
        const size_t length = strlen(shown.text);
        count = read(terminal, shown.text + length, sizeof shown.text - 1 - length);
    }
    close(terminal);
    return shown;
}

/* As a camera would see the lines that are black on white, on a dark terminal. */
static void photograph(const char *text, const char *path) {
    static const char PAPER[] = "48;5;231m";
    bool is_light[PICTURE_MODULES][PICTURE_MODULES] = {{false}};
    for (int row = 0; (text = strstr(text, PAPER)); row += 2) {
        text += strlen(PAPER);
        for (int column = 0; *text != '\033'; column++, text += *text == ' ' ? 1 : 3) {
            is_light[row][column] = *text == ' ' || strncmp(text, "▄", 3) == 0;
            is_light[row + 1][column] = *text == ' ' || strncmp(text, "▀", 3) == 0;
        }
    }
    const int side = PICTURE_MODULES * MODULE_PIXELS;
    FILE *picture = fopen(path, "wb");
    fprintf(picture, "P5 %d %d 255\n", side, side);
    for (int i = 0; i < side * side; i++) {
        fputc(is_light[i / side / MODULE_PIXELS][i % side / MODULE_PIXELS] ? 255 : 0, picture);
    }
    fclose(picture);
}

TEST(the_code_on_a_terminal_scans_as_the_link) {
    need_websockets();
    if (qr_code_of("any").size == 0) {
        skip();
    }
    setenv("ROCKETMANCER_SITE", "nowhere", 1);
    const struct answer shown = serve_on_a_terminal();
    photograph(shown.text, "code.pgm");
    const int port = (int)strtol(strstr(shown.text, "port ") + strlen("port "), NULL, 10);
    assert_string_equal(run(WORDS("zbarimg", "--nodbus", "--quiet", "--raw", "code.pgm")).output,
                        line_of("http://127.0.0.1:%d/\n", port).text);
    assert_non_null(strstr(shown.text, line_of("open http://127.0.0.1:%d/", port).text));
    assert_non_null(strstr(shown.text, "./run web --build"));
}

TEST(a_host_is_told_only_of_the_transports_that_its_build_has) {
    const struct transport *const *windows = &TRANSPORTS[1]; /* all but UDP */
    const struct transport *const udp_alone[] = {&UDP_TRANSPORT, NULL};
    assert_string_equal(transports_port_kinds(TRANSPORTS).text, "UDP and TCP");
    assert_string_equal(transports_port_kinds(windows).text, "TCP");
    assert_true(transports_serve_links(windows));
    assert_false(transports_serve_links(udp_alone));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_address_shown_is_the_one_that_friends_are_likeliest_to_reach),
        IN_SCRATCH(a_link_may_be_pasted_in_any_of_its_forms),
        IN_SCRATCH(a_bad_origin_or_proxy_is_a_bad_command_line),
        IN_SCRATCH(the_site_is_beside_the_assets_or_else_in_the_checkouts_build),
        IN_SCRATCH(a_server_whose_tcp_port_is_taken_says_so_and_gives_no_link),
        IN_SCRATCH(the_code_on_a_terminal_scans_as_the_link),
        IN_SCRATCH(a_host_is_told_only_of_the_transports_that_its_build_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
