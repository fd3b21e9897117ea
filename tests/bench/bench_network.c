/* A deathmatch of 16 real clients on a real server: how much each is sent, and how hard the server
 * works. The clients all live in this process, and keep to the clock as a window would. */
#include <SDL.h>
#include <enet/enet.h>

#include "art_check.h"
#include "benchmarks.h"
#include "child_server.h"
#include "client.h"
#include "files.h"
#include "measure.h"
#include "random.h"
#include "text.h"

enum {
    HEADER_BYTES = 20 + 8,                 /* of IPv4 and UDP, on every datagram */
    WARM_UP_TICKS = 3 * TICKS_PER_SECOND,  /* for the countdown */
    JOINING_TICKS = 20 * TICKS_PER_SECOND, /* at the most */
    TICKS_A_WHIM = TICKS_PER_SECOND / 3,   /* on average, between changes of direction */
    TICKS_A_DASH = 3 * TICKS_PER_SECOND
};

struct party {
    struct client *clients[MAX_NET_WIZARDS];
    struct command commands[MAX_NET_WIZARDS];
    struct art_budget budgets[MAX_NET_WIZARDS];
    struct random_stream random;
    double next_tick_at; /* milliseconds */
};

static float angle_to_nearest(const struct client *client) {
    const struct scene *scene = &client->mirror->scene;
    rkt_vec nearest = rkt_xy(1e6F, 0);
    for (int i = 0; i < scene->match.player_count; i++) {
        const struct player_record *other = &scene->match.players[i];
        if (other->ticket != client->seats[0].ticket && other->wizard) {
            const rkt_vec gap = rkt_sub(rkt_position(scene->world, other->wizard),
                                        client->seats[0].prediction.position);
            nearest = rkt_length(gap) < rkt_length(nearest) ? gap : nearest;
        }
    }
    return atan2f(nearest.y, nearest.x);
}

/* Never still, and never done firing: it runs about, and aims shakily at whoever is nearest. */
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

static bool play(struct party *party, uint64_t ticks, struct problem *problem) {
    for (uint64_t tick = 0; tick < ticks; tick++) {
        party->next_tick_at += 1000.0 / TICKS_PER_SECOND;
        SDL_Delay((uint32_t)fmax(0, party->next_tick_at - measure_milliseconds()));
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
    }
    return true;
}

static bool join(struct party *party, int port, const char *assets, struct problem *problem) {
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        party->budgets[i].assets = assets;
        party->clients[i] = client_open(line_of("127.0.0.1:%d", port).text,
                                        &(struct hello){.name = "Guest", .colour = i},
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

static ENetHost *host_of(const struct client *client) {
    const ENetPeer *peer = client->connection.handle;
    return peer->host;
}

static bool measure(struct party *party, uint64_t ticks, cJSON *result, struct problem *problem) {
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        host_of(party->clients[i])->totalReceivedData = 0;
        host_of(party->clients[i])->totalReceivedPackets = 0;
    }
    const double start = measure_milliseconds();
    if (!play(party, ticks, problem)) {
        return false;
    }
    double most_bytes = 0;
    int deaths = 0;
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        const ENetHost *host = host_of(party->clients[i]);
        most_bytes = fmax(most_bytes, host->totalReceivedData +
                                          (double)HEADER_BYTES * host->totalReceivedPackets);
        deaths += party->clients[0]->mirror->scene.match.players[i].deaths;
    }
    cJSON_AddNumberToObject(result, "down_kb_per_s", most_bytes / (measure_milliseconds() - start));
    cJSON_AddNumberToObject(result, "deaths", deaths);
    return true;
}

bool bench_network(const struct bench_settings *settings, struct problem *problem) {
    char assets[PATH_BYTES];
    struct child_server server = {0};
    struct party party = {.random = {settings->seed}};
    cJSON *result = cJSON_CreateObject();
    const bool done =
        files_find_assets(assets, problem) &&
        child_server_start(&server, JOINING_TICKS + WARM_UP_TICKS + settings->ticks, problem) &&
        join(&party, server.port, assets, problem) && play(&party, WARM_UP_TICKS, problem) &&
        measure(&party, settings->ticks, result, problem);
    for (int i = 0; i < MAX_NET_WIZARDS; i++) {
        client_close(party.clients[i]);
    }
    cJSON_AddNumberToObject(result, "server_percent", 100 * child_server_stop(&server));
    if (done) {
        measure_print(result);
    } else {
        cJSON_Delete(result);
    }
    return done;
}
