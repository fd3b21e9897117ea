#include "hall.h"

#include <stdlib.h>

#include "guests.h"
#include "link.h"

enum {
    MOST_CONNECTIONS = 100,
    LONGEST_WAIT_TICKS = 60 * TICKS_PER_SECOND
};

static struct hall {
    struct session *session;
    uint32_t beats;
    struct visitor visitors[MOST_CONNECTIONS];
    struct stranger strangers[MOST_CONNECTIONS];
    int visitor_count, stranger_count;
} hall;

/* The linker takes this in place of the game's own. It never reads zero, which to ENet is "never".
 */
uint32_t net_clock_now(void) {
    return 1000 + hall.beats * 1000 / TICKS_PER_SECOND;
}

/* ENet's clock runs on by itself, so it is put right before each turn that anybody takes. */
static void set_enets_clock(void) {
    enet_time_set(net_clock_now());
}

static void pump_relays(void) {
    for (int i = 0; i < hall.visitor_count; i++) {
        if (hall.visitors[i].has_relay) {
            relay_pump(&hall.visitors[i].relay, net_clock_now());
        }
    }
}

struct session *hall_open(const char *const *words) {
    set_enets_clock();
    hall.session = studio_open(words);
    return hall.session;
}

void hall_leave(struct visitor *visitor) {
    client_close(visitor->client);
    visitor->client = NULL;
}

void hall_cut_line(struct client *client) {
    if (client->endpoint) {
        client->endpoint->transport->close(client->endpoint, 0);
    }
    client->endpoint = NULL;
    client->connection = (struct connection){0};
}

/* Nobody is running any more to answer a goodbye, so neither end is left waiting for that. */
static void cut_every_line(void) {
    for (int i = 0; i < hall.visitor_count; i++) {
        if (hall.visitors[i].client) {
            hall_cut_line(hall.visitors[i].client);
        }
    }
    struct server *server = hall.session ? hall.session->outputs.server : NULL;
    for (int i = 0; server && i < MAX_PEERS; i++) {
        server->guests[i].connection = (struct connection){0};
    }
    while (server && server->endpoint_count > 0) {
        struct endpoint *endpoint = server->endpoints[--server->endpoint_count];
        endpoint->transport->close(endpoint, 0);
    }
}

int hall_close(void **state) {
    cut_every_line();
    for (int i = 0; i < hall.visitor_count; i++) {
        hall_leave(&hall.visitors[i]);
        free(hall.visitors[i].deaths.serials.items);
        if (hall.visitors[i].has_relay) {
            relay_close(&hall.visitors[i].relay);
        }
    }
    for (int i = 0; i < hall.stranger_count; i++) {
        enet_host_destroy(hall.strangers[i].host);
        free(hall.strangers[i].heard.bytes.items);
    }
    if (hall.session) {
        studio_close(hall.session);
    }
    hall = (struct hall){0};
    return scratch_leave(state);
}

static void note_cue(const struct cue *cue, void *user) {
    struct visitor *visitor = user;
    if (cue->type == CUE_NOTICE) {
        snprintf(visitor->last_notice, sizeof visitor->last_notice, "%s", cue->text);
    }
    visitor->flashes +=
        cue->type == CUE_FIRE && rkt_serial(cue->id) == visitor->client->seats[0].prediction.wizard;
}

static void ignore_frame(const struct snapshot *snapshot, struct reader frame, void *user) {
    (void)snapshot;
    (void)frame;
    (void)user;
}

static void be_ready(struct client *client) {
    const struct match_record *match = &client->mirror->scene.match;
    for (int i = 0; match->phase == MATCH_LOBBY && i < match->player_count; i++) {
        if (client_find_seat(client, match->players[i].ticket) && !match->players[i].is_ready) {
            client_wish(client, match->players[i].ticket, (struct wish){WISH_READY, 1});
        }
    }
}

void hall_wait_for_search(struct client *client) {
    while (client->stage == CLIENT_SEARCHING && client->endpoint) {
        sleep_milliseconds(1);
        set_enets_clock();
        client_listen(client);
    }
}

void hall_run_visitor(struct visitor *visitor) {
    struct client *client = visitor->client;
    hall_wait_for_search(client);
    while (client->proving && !background_result(client->proving)) { /* another thread */
        sleep_milliseconds(1);
    }
    set_enets_clock();
    client_listen(client);
    if (client->stage == CLIENT_LOADED) {
        obituaries_start(&visitor->deaths, client->mirror->scene.world);
        scene_on_cue(&client->mirror->scene, note_cue, visitor);
        client_enter(client);
    }
    if (client->stage == CLIENT_PLAYING && !visitor->dawdles) {
        be_ready(client);
    }
    client_command(client, client->seats[0].ticket, visitor->command);
    for (int i = 1; i < MAX_SEATS; i++) {
        client_command(client, client->seats[i].ticket, visitor->others[i - 1]);
    }
    client_tick(client, UINT32_MAX, ignore_frame, NULL);
}

static void run_stranger(struct stranger *stranger) {
    ENetEvent event;
    set_enets_clock();
    while (enet_host_service(stranger->host, &event, 0) > 0) {
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            stranger->was_answered = true;
            put_bytes(&stranger->heard, event.packet->data, event.packet->dataLength);
            enet_packet_destroy(event.packet);
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            stranger->was_dismissed = true;
            stranger->disconnect_reason = (enum disconnect_reason)event.data;
        }
    }
}

void hall_beat(int ticks) {
    for (; ticks > 0; ticks--, hall.beats++) {
        pump_relays();
        set_enets_clock();
        server_listen(hall.session->outputs.server, 0);
        session_step(hall.session);
        pump_relays();
        for (int i = 0; i < hall.visitor_count; i++) {
            if (hall.visitors[i].client && !hall.visitors[i].is_stalled) {
                hall_run_visitor(&hall.visitors[i]);
            }
        }
        for (int i = 0; i < hall.stranger_count; i++) {
            run_stranger(&hall.strangers[i]);
        }
        pump_relays();
    }
}

void hall_check_patience(uint32_t began, const char *condition) {
    if (hall.beats - began > LONGEST_WAIT_TICKS) {
        fail_msg("gave up waiting until %s", condition);
    }
}

uint32_t hall_beats(void) {
    return hall.beats;
}

uint32_t hall_tick(void) {
    return rkt_tick(hall.session->scene->world);
}

static struct visitor *visit(const struct hello *hello, const char *address, int port) {
    struct visitor *visitor = &hall.visitors[hall.visitor_count++];
    visitor->client = client_open(line_of("%s:%d", address, port).text, hello, studio_art_check());
    BEAT_UNTIL(visitor->client->stage >= CLIENT_PLAYING);
    return visitor;
}

struct visitor *hall_visit(struct hello hello) {
    return hall_visit_at("127.0.0.1", hello);
}

struct visitor *hall_visit_at(const char *address, struct hello hello) {
    return visit(&hello, address, server_port(hall.session->outputs.server));
}

struct visitor *hall_visit_by_websocket(struct hello hello) {
    return visit(&hello, "ws://127.0.0.1", server_port(hall.session->outputs.server));
}

struct visitor *hall_visit_by_bad_line(struct hello hello) {
    struct visitor *next = &hall.visitors[hall.visitor_count];
    next->has_relay = true;
    next->relay =
        relay_open(server_port(hall.session->outputs.server), (uint64_t)hall.visitor_count + 1);
    return visit(&hello, "127.0.0.1", next->relay.own.port);
}

struct stranger *hall_call(uint32_t version) {
    return hall_call_from("127.0.0.1", version);
}

struct stranger *hall_call_from(const char *own_address, uint32_t version) {
    struct stranger *stranger = &hall.strangers[hall.stranger_count++];
    ENetAddress own = {.port = 0};
    assert_int_equal(enet_address_set_host_ip(&own, own_address), 0);
    const ENetAddress server = loopback(server_port(hall.session->outputs.server));
    stranger->host = enet_host_create(&own, 1, ENET_CHANNELS, 0, 0);
    stranger->peer = enet_host_connect(stranger->host, &server, ENET_CHANNELS, version);
    BEAT_UNTIL(stranger->peer->state == ENET_PEER_STATE_CONNECTED || stranger->was_dismissed);
    return stranger;
}

void stranger_send(const struct stranger *stranger, const struct writer *message) {
    link_send((struct connection){&UDP_TRANSPORT, stranger->peer}, message, RELIABLY);
}

void stranger_say_hello(struct stranger *stranger, struct hello hello) {
    struct writer message = {0};
    link_begin(&message, MESSAGE_HELLO);
    hello_write(&message, &hello);
    stranger_send(stranger, &message);
    free(message.bytes.items);
    BEAT_UNTIL(stranger->was_answered || stranger->was_dismissed);
}

const struct player_record *record_of(const struct visitor *visitor) {
    const struct match_record *match = &hall.session->scene->match;
    const int player = match_find_ticket(match, visitor->client->seats[0].ticket);
    assert_int_not_equal(player, NO_PLAYER);
    return &match->players[player];
}

rkt_vec true_position(const struct visitor *visitor) {
    return rkt_position(hall.session->scene->world, record_of(visitor)->wizard);
}

rkt_vec shown_position(const struct visitor *visitor) {
    const struct scene *scene = &visitor->client->mirror->scene;
    const int player = match_find_ticket(&scene->match, visitor->client->seats[0].ticket);
    assert_int_not_equal(player, NO_PLAYER);
    return rkt_position(scene->world, scene->match.players[player].wizard);
}
