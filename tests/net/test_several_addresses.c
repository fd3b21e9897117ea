/* A server on all addresses answers from the one that was called. These tests move to a network
 * namespace of their own, in which all addresses are loopback's. */
#include <net/if.h>
#include <sched.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "guests.h"
#include "hall.h"

static bool is_isolated;

static bool write_setting(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    const bool written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && written;
}

/* In a user namespace of its own, anybody may make a network and set it up. */
static bool isolate(void) {
    const struct line user = line_of("0 %u 1", geteuid());
    const struct line group = line_of("0 %u 1", getegid());
    if (unshare(CLONE_NEWNET) != 0 && !(unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0 &&
                                        write_setting("/proc/self/uid_map", user.text) &&
                                        write_setting("/proc/self/setgroups", "deny") &&
                                        write_setting("/proc/self/gid_map", group.text))) {
        return false;
    }
    struct ifreq request = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    const int handle = socket(AF_INET, SOCK_DGRAM, 0);
    const bool is_up = ioctl(handle, SIOCSIFFLAGS, &request) == 0;
    close(handle);
    return is_up;
}

static struct server *serve_on_all_addresses(void) {
    if (!is_isolated) {
        print_message("skipped: this system doesn't let this user make a network namespace\n");
        skip();
    }
    return hall_open(WORDS("game", "serve", "--port=0", "--bots=0", "--arena=ossuary"))
        ->outputs.server;
}

static int enter(void **state) {
    return is_isolated ? scratch_enter(state) : 0;
}

static int leave(void **state) {
    return is_isolated ? hall_close(state) : 0;
}

/* A client's ENet drops whatever comes from another address, as a router would. */
TEST(people_who_call_different_addresses_play_in_one_match) {
    serve_on_all_addresses();
    const struct visitor *ann = hall_visit_at("127.0.1.1", (struct hello){.name = "Ann"});
    const struct visitor *bob = hall_visit_at("127.0.0.1", (struct hello){.name = "Bob"});
    struct visitor *cat = hall_visit_at("127.9.8.7", (struct hello){.name = "Cat"});
    assert_int_equal(ann->client->stage, CLIENT_PLAYING);
    assert_int_equal(bob->client->stage, CLIENT_PLAYING);
    assert_true(client_say(cat->client, "hello"));
    BEAT_UNTIL(ann->last_notice[0] == '<' && bob->last_notice[0] == '<');
    assert_string_equal(ann->last_notice, "<Cat> hello");
}

static int sockets_on(int port) {
    FILE *table = fopen("/proc/self/net/udp", "r");
    assert_non_null(table);
    int count = 0;
    char local[32];
    for (char row[256]; fgets(row, sizeof row, table);) {
        count += sscanf(row, "%*s %31s", local) == 1 &&
                 strstr(local, line_of(":%04X", (unsigned)port).text);
    }
    fclose(table);
    return count;
}

TEST(addresses_that_nobody_is_using_make_way_for_others) {
    enum {
        MAX_LOCAL_ADDRESSES = 32 /* and one more socket looks out on them all */
    };
    const struct server *server = serve_on_all_addresses();
    const struct visitor *ann = hall_visit_at("127.0.1.1", (struct hello){.name = "Ann"});
    const ENetSocket stray = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    for (int i = 1; i <= 2 * MAX_LOCAL_ADDRESSES; i++) {
        ENetAddress to = loopback(server_port(server));
        enet_address_set_host_ip(&to, line_of("127.0.2.%d", i).text);
        enet_socket_send(stray, &to, &(ENetBuffer){.data = &i, .dataLength = 1}, 1);
    }
    enet_socket_destroy(stray);
    hall_beat(2);
    assert_int_equal(sockets_on(server_port(server)), MAX_LOCAL_ADDRESSES + 1);
    assert_int_equal(hall_visit((struct hello){.name = "Bob"})->client->stage, CLIENT_PLAYING);
    assert_int_equal(ann->client->stage, CLIENT_PLAYING);
}

TEST(no_other_program_can_share_the_port) {
    const ENetAddress address = loopback(server_port(serve_on_all_addresses()));
    assert_int_equal(hall_visit((struct hello){.name = "Ann"})->client->stage, CLIENT_PLAYING);
    const ENetSocket other = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(other, ENET_SOCKOPT_REUSEADDR, 1);
    assert_int_not_equal(enet_socket_bind(other, &address), 0);
    enet_socket_destroy(other);
}

int main(void) {
    is_isolated = isolate();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(people_who_call_different_addresses_play_in_one_match,
                                        enter, leave),
        cmocka_unit_test_setup_teardown(addresses_that_nobody_is_using_make_way_for_others, enter,
                                        leave),
        cmocka_unit_test_setup_teardown(no_other_program_can_share_the_port, enter, leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
