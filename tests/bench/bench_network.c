/* A match of 16 real clients on a real server: how much each is sent, and how hard the server
 * works. The clients all live in this process, and keep to the clock as a window would. */
#include <SDL.h>
#include <enet/enet.h>
#ifdef __linux__
#include <linux/tcp.h>
#endif

#include "art_check.h"
#include "benchmarks.h"
#include "child_server.h"
#include "client.h"
#include "files.h"
#include "measure.h"
#include "random.h"
#include "relay.h"
#include "text.h"

enum {
    UDP_HEADER_BYTES = 20 + 8,  /* with IPv4's, on every datagram */
    TCP_HEADER_BYTES = 20 + 32, /* with timestamps, on every segment, bare acknowledgements too */
    MOST_DESCRIPTORS = 256,
    WARM_UP_TICKS = 6 * TICKS_PER_SECOND,  /* for the countdown, and a new line's trial */
    JOINING_TICKS = 90 * TICKS_PER_SECOND, /* at the most */
    TICKS_A_WHIM = TICKS_PER_SECOND / 3,   /* on average, between changes of direction */
    TICKS_A_DASH = 3 * TICKS_PER_SECOND
};

/* The last two are UDP, each client through a relay of its own. */
enum line_type {
    LINE_UDP,
    LINE_WEBSOCKET,
    LINE_FAR,
    LINE_LOSSY,
    LINE_COUNT
};

struct party {
    enum line_type line;
    struct relay relays[MAX_NET_WIZARDS];
    int relay_count;
    struct client *clients[MAX_NET_WIZARDS];
    struct command commands[MAX_NET_WIZARDS];
    struct art_budget budgets[MAX_NET_WIZARDS];
    struct random_stream random;
    double next_tick_at; /* milliseconds */
};

static float angle_to_nearest(const struct client *client) {
    const struct scene *scene = &client->mirror->scene;
    const int own = match_find_ticket(&scene->match, client->seats[0].ticket);
    rkt_vec nearest = rkt_xy(1e6F, 0);
    for (int i = 0; i < scene->match.player_count; i++) {
        const struct player_record *other = &scene->match.players[i];
        if (!match_are_allies(&scene->match, own, i) && other->wizard) {
            const rkt_vec gap = rkt_sub(rkt_position(scene->world, other->wizard),
                                        client->seats[0].prediction.position);
            nearest = rkt_length(gap) < rkt_length(nearest) ? gap : nearest;
        }
    }
    return atan2f(nearest.y, nearest.x);
}

/* Never still, and never done firing: it runs about, and aims shakily at the nearest enemy. */
static void decide(struct command *command, const struct client *client,
                   struct random_stream *random) {
    const float towards = angle_to_nearest(client);
    if (random_int(random, 1, TICKS_A_WHIM) == 1) {
        command->move = rkt_polar(towards + random_float(random, -2, 2), 1);
    }
    command->aim = towards + random_float(random, -0.1F, 0.1F);
    command->fire = true;
    command->dash = random_int(random, 1, TICKS_A_DASH) == 1;
}

static void ignore_frame(const struct snapshot *snapshot, struct reader frame, void *user) {
    (void)snapshot, (void)frame, (void)user;
}

static void pump_relays(struct party *party) {
    for (int i = 0; i < party->relay_count; i++) {
        relay_pump(&party->relays[i], net_clock_now());
    }
}

static bool play(struct party *party, uint64_t ticks, struct problem *problem) {
    for (uint64_t tick = 0; tick < ticks; tick++) {
        party->next_tick_at += 1000.0 / TICKS_PER_SECOND;
        SDL_Delay((uint32_t)fmax(0, party->next_tick_at - measure_milliseconds()));
        pump_relays(party);
        for (int i = 0; i < MAX_NET_WIZARDS; i++) {
            struct client *client = party->clients[i];
            client_listen(client);
            if (client->stage == CLIENT_FAILED) {
                return problem_set(problem, "%s", client->problem.text);
            }
            if (client->stage == CLIENT_LOADED) {
                client_enter(client);
            } else if (client->stage == CLIENT_PLAYING) {
                decide(&party->commands[i], client, &party->random);
                client_command(client, client->seats[0].ticket, party->commands[i]);
                client_tick(client, HISTORY_TICKS, ignore_frame, NULL);
            }
        }
        pump_relays(party);
    }
    return true;
}

static bool choose_line(struct party *party, const char *name, struct problem *problem) {
    static const char *const NAMES[LINE_COUNT] = {"udp", "websocket", "far", "lossy"};
    for (party->line = 0; party->line < LINE_COUNT; party->line++) {
        if (text_is(name, NAMES[party->line])) {
            return true;
        }
    }
    return problem_set(problem, "unknown line \"%s\"; choose from: udp websocket far lossy", name);
}

static struct line open_line(struct party *party, int port) {
    if (party->line == LINE_FAR || party->line == LINE_LOSSY) {
        struct relay *relay = &party->relays[party->relay_count++];
        *relay = relay_open(port, (uint64_t)party->relay_count);
        relay->is_lossless = party->line == LINE_FAR;
        port = relay->own.port;
    }
    return line_of("%s127.0.0.1:%d", party->line == LINE_WEBSOCKET ? "ws://" : "", port);
}

static bool join(struct party *party, int port, const char *assets, struct problem *problem) {
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        party->budgets[i].assets = assets;
        party->clients[i] =
            client_open(open_line(party, port).text, &(struct hello){.name = "Guest", .colour = i},
                        art_check_of(&party->budgets[i]));
        if (!party->clients[i]) {
            return problem_set(problem, "out of memory");
        }
    }
    party->next_tick_at = measure_milliseconds();
    bool good = true;
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        while (good && party->clients[i]->stage != CLIENT_PLAYING) {
            good = play(party, 1, problem);
        }
    }
    return good;
}

/* What each line has brought so far, headers included. */
struct traffic {
    double bytes[MAX_NET_WIZARDS];
    int count;
};

/* Only the kernel knows of TCP's acknowledgements. This process has no sockets but its clients'. */
static void count_segments(struct traffic *traffic) {
#ifdef __linux__
    for (int socket = 0; socket < MOST_DESCRIPTORS && traffic->count < MAX_NET_WIZARDS; socket++) {
        struct tcp_info info = {0};
        socklen_t size = sizeof info;
        if (getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size) == 0) {
            traffic->bytes[traffic->count++] =
                (double)info.tcpi_bytes_received + (double)TCP_HEADER_BYTES * info.tcpi_segs_in;
        }
    }
#else
    (void)traffic;
#endif
}

static struct traffic traffic_so_far(const struct party *party) {
    struct traffic traffic = {.count = 0};
    if (party->line == LINE_WEBSOCKET) {
        count_segments(&traffic);
        return traffic;
    }
    for (; traffic.count < MAX_NET_WIZARDS; traffic.count++) {
        const ENetPeer *peer = party->clients[traffic.count]->connection.handle;
        traffic.bytes[traffic.count] =
            peer ? peer->host->totalReceivedData +
                       (double)UDP_HEADER_BYTES * peer->host->totalReceivedPackets
                 : 0;
    }
    return traffic;
}

static bool measure(struct party *party, uint64_t ticks, cJSON *result, struct problem *problem) {
    const struct traffic before = traffic_so_far(party);
    const uint32_t first_tick = party->clients[0]->inbox.newest;
    if (!play(party, ticks, problem)) {
        return false;
    }
    const struct traffic after = traffic_so_far(party);
    double most_bytes = 0;
    int deaths = 0;
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        if (after.bytes[i] <= before.bytes[i]) {
            return problem_set(problem, "can't count what a client received");
        }
        most_bytes = fmax(most_bytes, after.bytes[i] - before.bytes[i]);
        deaths += party->clients[0]->mirror->scene.match.players[i].deaths;
    }
    /* By the server's ticks, so that one which is short of time doesn't seem to send less. */
    const double seconds =
        (party->clients[0]->inbox.newest - first_tick) * (double)SECONDS_PER_TICK;
    cJSON_AddNumberToObject(result, "down_kb_per_s", most_bytes / 1000 / seconds);
    cJSON_AddNumberToObject(result, "deaths", deaths);
    return true;
}

bool bench_network(const struct bench_settings *settings, struct problem *problem) {
    char assets[PATH_BYTES];
    struct child_server server = {0};
    struct party party = {.random = {settings->seed}};
    cJSON *result = cJSON_CreateObject();
    const bool done =
        files_find_assets(assets, problem) && choose_line(&party, settings->line, problem) &&
        child_server_start(&server, settings->mode, JOINING_TICKS + WARM_UP_TICKS + settings->ticks,
                           problem) &&
        join(&party, server.port, assets, problem) && play(&party, WARM_UP_TICKS, problem) &&
        measure(&party, settings->ticks, result, problem);
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        client_close(party.clients[i]);
    }
    for (int i = 0; i < party.relay_count; i++) {
        relay_close(&party.relays[i]);
    }
    cJSON_AddNumberToObject(result, "server_percent", 100 * child_server_stop(&server));
    if (done) {
        measure_print(result);
    } else {
        cJSON_Delete(result);
    }
    return done;
}
