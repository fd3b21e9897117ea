/* The client's half of the conversation: it says hello, proves that it has the password, fetches
 * the bundle, says that it is ready, and from then on sends commands and plays frames. When the
 * arena changes it fetches again. The last part of the file keeps the connection. */
#include "client.h"

#include <stdlib.h>
#include <string.h>

#include "password.h"

enum {
    PARTS_IN_FLIGHT = 4,
    PATIENCE_MILLISECONDS = 4000,
    GOODBYE_MILLISECONDS = 250
};

/* Only the first reason is kept. */
static void client_fail(struct client *client, const char *why) {
    if (client->stage != CLIENT_FAILED) {
        problem_set(&client->problem, "%s:%d: %s", client->server.host, client->server.port, why);
        wire_clean_text(client->problem.text); /* a message about bad art may quote its name */
        client->stage = CLIENT_FAILED;
    }
}

static void send_message(struct client *client, enum delivery delivery) {
    link_send(client->connection, &client->message, delivery);
}

/* Call once it is connected. */
static void client_greet(struct client *client) {
    client->stage = CLIENT_GREETING;
    link_begin(&client->message, MESSAGE_HELLO);
    hello_write(&client->message, &client->hello);
    send_message(client, RELIABLY);
}

struct proving {
    char password[MAX_PASSWORD_BYTES + 1];
    struct challenge challenge;
    struct proof proof;
    bool is_made;
};

static void prove(void *data) {
    struct proving *proving = data;
    proving->is_made = password_prove(proving->password, &proving->challenge, &proving->proof);
}

static void hear_challenge(struct client *client, struct reader *packet) {
    struct proving proving = {.is_made = false};
    get_bytes(packet, proving.challenge.salt, sizeof proving.challenge.salt);
    get_bytes(packet, proving.challenge.nonce, sizeof proving.challenge.nonce);
    if (!reader_finish(packet)) {
        return;
    }
    if (!client->hello.password[0]) {
        client_fail(client, disconnect_reason_text(DISCONNECT_PASSWORD));
        return;
    }
    memcpy(proving.password, client->hello.password, MAX_PASSWORD_BYTES);
    client->stage = CLIENT_PROVING;
    client->proving = background_start(prove, &proving, sizeof proving);
    if (!client->proving) {
        client_fail(client, "out of memory");
    }
}

/* Call while it is proving. Does nothing until the proof is ready. */
static void client_send_proof(struct client *client) {
    const struct proving *proving = background_result(client->proving);
    if (proving && !proving->is_made) {
        client_fail(client, "out of memory");
    } else if (proving) {
        client->stage = CLIENT_PROVED;
        client->heard_at = net_clock_now();
        link_begin(&client->message, MESSAGE_PROOF);
        put_bytes(&client->message, proving->proof.code, sizeof proving->proof.code);
        send_message(client, RELIABLY);
    }
}

static void fetch_more(struct client *client) {
    while (client->bundle_asked < client->bundle_size &&
           client->bundle_asked <
               client->fetched.bytes.count + (size_t)PARTS_IN_FLIGHT * BUNDLE_PART_BYTES) {
        link_begin(&client->message, MESSAGE_FETCH);
        send_message(client, RELIABLY);
        client->bundle_asked += BUNDLE_PART_BYTES;
    }
}

bool client_is_fetching_arena(const struct client *client) {
    return client->fetched.bytes.count < client->bundle_size;
}

static void begin_fetching(struct client *client, struct reader *packet, uint32_t size) {
    if (reader_finish(packet) && reader_require(packet, size > 0)) {
        writer_clear(&client->fetched);
        client->bundle_size = size;
        client->bundle_asked = 0;
        fetch_more(client);
    }
}

static void hear_welcome(struct client *client, struct reader *packet) {
    client->stage = CLIENT_FETCHING;
    begin_fetching(client, packet, get_number(packet, MAX_BUNDLE_BYTES));
}

/* While we are entering, one arena may take the place of another. In play each has its turn. */
static void hear_arena(struct client *client, struct reader *packet) {
    const uint32_t size = get_number(packet, MAX_BUNDLE_BYTES);
    client->arena_tick = get_number(packet, INT32_MAX);
    reader_require(packet,
                   client->stage == CLIENT_ENTERING
                       ? !client_is_fetching_arena(client)
                       : client->bundle_size == 0 && client->arena_tick > client->inbox.played);
    begin_fetching(client, packet, size);
}

/* The first bundle makes the mirror, and each of the others changes its arena. */
static bool load_fetched(struct client *client) {
    const struct reader bundle = writer_bytes(&client->fetched);
    struct problem cause;
    bool loaded = false;
    if (client->mirror) {
        loaded = mirror_change_arena(client->mirror, bundle, &cause);
    } else {
        client->mirror = mirror_create(bundle, client->check, &cause);
        loaded = client->mirror != NULL;
    }
    if (!loaded) {
        client_fail(client, cause.text);
        return false;
    }
    free(client->bundle.bytes.items);
    client->bundle = client->fetched;
    client->fetched = (struct writer){0};
    client->bundle_size = 0;
    return true;
}

static void say_ready(struct client *client) {
    client->heard_at = net_clock_now();
    link_begin(&client->message, MESSAGE_READY);
    send_message(client, RELIABLY);
}

static void hear_part(struct client *client, struct reader *packet) {
    const size_t left = client->bundle_size - client->fetched.bytes.count;
    const struct reader part = get_block(packet, BUNDLE_PART_BYTES);
    if (!reader_finish(packet) ||
        !reader_require(packet, reader_left(&part) ==
                                    (left < BUNDLE_PART_BYTES ? left : BUNDLE_PART_BYTES))) {
        return;
    }
    put_bytes(&client->fetched, part.at, reader_left(&part));
    rate_limit_refund(&client->packets); /* we asked for it */
    if (client->fetched.failed) {
        client_fail(client, "out of memory");
    } else if (client_is_fetching_arena(client)) {
        fetch_more(client);
    } else if (client->stage == CLIENT_FETCHING && load_fetched(client)) {
        client->stage = CLIENT_LOADED;
    } else if (client->stage == CLIENT_ENTERING) {
        say_ready(client);
    }
}

void client_enter(struct client *client) {
    client->stage = CLIENT_ENTERING;
    say_ready(client);
}

static void hear_keyframe(struct client *client, struct reader *packet) {
    client->ticket = get_number(packet, UINT32_MAX);
    if (!reader_require(packet, !client_is_fetching_arena(client)) ||
        (client->bundle_size > 0 && !load_fetched(client))) {
        return;
    }
    if (reader_require(packet, snapshot_read_keyframe(&client->mirror->snapshot, *packet) &&
                                   mirror_cut(client->mirror))) {
        inbox_start(&client->inbox, client->mirror->snapshot.tick);
        prediction_start(&client->prediction, client->mirror, client->ticket,
                         link_round_trip(client->connection));
        client->stage = CLIENT_PLAYING;
    }
}

/* Where our wizard is in the next arena means nothing among the walls of this one. */
static void pass_on_report(struct client *client) {
    if (client->bundle_size == 0 || client->report.tick < client->arena_tick) {
        prediction_hear(&client->prediction, &client->report);
    }
}

static void hear_frames(struct client *client, struct reader *packet) {
    const struct report report = report_read(packet);
    uint32_t tick = report.tick + 1 -
                    get_number(packet, report.tick < HISTORY_TICKS ? report.tick : HISTORY_TICKS);
    for (; !packet->failed && reader_left(packet) > 0; tick++) {
        const struct reader frame = get_block(packet, MAX_FRAME_BYTES);
        if (reader_require(packet, tick <= report.tick) &&
            !inbox_put(&client->inbox, tick, frame)) {
            client_fail(client, disconnect_reason_text(DISCONNECT_BEHIND));
        }
    }
    if (!packet->failed && report.tick > client->report.tick) {
        client->report = report;
        pass_on_report(client);
    }
}

void client_hear(struct client *client, struct reader packet) {
    const uint32_t type = get_number(&packet, MESSAGE_ARENA);
    const enum client_stage stage = client->stage;
    client->heard_at = net_clock_now();
    if (stage == CLIENT_GREETING && type == MESSAGE_CHALLENGE) {
        hear_challenge(client, &packet);
    } else if ((stage == CLIENT_GREETING || stage == CLIENT_PROVED) && type == MESSAGE_WELCOME) {
        hear_welcome(client, &packet);
    } else if ((stage == CLIENT_ENTERING || stage == CLIENT_PLAYING) && type == MESSAGE_ARENA) {
        hear_arena(client, &packet);
    } else if (client_is_fetching_arena(client) && type == MESSAGE_PART) {
        hear_part(client, &packet);
    } else if (stage == CLIENT_ENTERING && type == MESSAGE_KEYFRAME) {
        hear_keyframe(client, &packet);
    } else if (stage == CLIENT_PLAYING && type == MESSAGE_FRAMES) {
        hear_frames(client, &packet);
    } else {
        /* Frames may overtake their keyframe. They will be sent again. */
        reader_require(&packet, stage == CLIENT_ENTERING && type == MESSAGE_FRAMES);
    }
    if (packet.failed) {
        client_fail(client, "the server sent a bad packet");
    }
}

/* False if the next frame is the first of an arena that we don't have. */
static bool load_arena_if_due(struct client *client) {
    if (client->bundle_size == 0 || client->inbox.played + 1 < client->arena_tick) {
        return true;
    }
    if (client_is_fetching_arena(client) || !load_fetched(client)) {
        return false;
    }
    say_ready(client);
    inbox_hurry(&client->inbox);
    return true;
}

uint32_t client_tick(struct client *client, struct command command, uint32_t most, frame_fn *played,
                     void *user) {
    uint32_t count = 0;
    if (client->stage != CLIENT_PLAYING) {
        return 0;
    }
    struct command_batch batch = {.frames_until = client->inbox.whole_until,
                                  .has_gap = client->inbox.newest > client->inbox.whole_until};
    if (client->ticket) {
        prediction_advance(&client->prediction, command);
        prediction_fill_batch(&client->prediction, &batch);
    }
    link_begin(&client->message, MESSAGE_COMMANDS);
    batch_write(&client->message, &batch);
    send_message(client, UNRELIABLY);
    if (client->endpoint) {
        client->endpoint->transport->flush(client->endpoint);
    }

    for (const uint32_t due = inbox_frames_due(&client->inbox);
         count < due && count < most && load_arena_if_due(client); count++) {
        const struct reader frame = inbox_take(&client->inbox);
        if (!mirror_play(client->mirror, frame)) {
            client_fail(client, "the server sent a bad frame");
            return count;
        }
        pass_on_report(client);
        prediction_show(&client->prediction);
        played(&client->mirror->snapshot, frame, user);
    }
    prediction_show(&client->prediction);
    return count;
}

bool client_say(struct client *client, const char *text) {
    if (client->stage != CLIENT_PLAYING || !rate_limit_spend(&client->chat)) {
        return false;
    }
    link_begin(&client->message, MESSAGE_CHAT);
    put_text(&client->message, text, MAX_CHAT_BYTES);
    send_message(client, RELIABLY);
    return true;
}

float client_progress(const struct client *client) {
    if (client->bundle_size == 0) {
        return client->mirror ? 1 : 0;
    }
    return (float)client->fetched.bytes.count / (float)client->bundle_size;
}

/* The client's socket: finding the server, calling it, and noticing when it has gone. */

struct client *client_open(const char *address, const struct hello *hello, struct art_check check) {
    struct client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    client->hello = *hello;
    client->check = check;
    client->heard_at = net_clock_now();
    client->packets =
        (struct rate_limit){.per_second = 4 * TICKS_PER_SECOND, .burst = 2 * HISTORY_TICKS};
    client->chat = (struct rate_limit){.per_second = 0.7F, .burst = 5};
    const struct transport *transport = address_parse(address, &client->server, &client->problem)
                                            ? transport_for(&client->server, &client->problem)
                                            : NULL;
    if (!transport) {
        client->stage = CLIENT_FAILED;
        return client;
    }
    client->endpoint = transport->connect(&client->server);
    if (!client->endpoint) {
        client_fail(client, "can't open a socket");
    }
    return client;
}

void client_close(struct client *client) {
    if (!client) {
        return;
    }
    link_disconnect(client->connection, DISCONNECT_LEAVING);
    if (client->endpoint) {
        client->endpoint->transport->close(client->endpoint, GOODBYE_MILLISECONDS);
    }
    background_release(client->proving);
    prediction_free(&client->prediction);
    inbox_free(&client->inbox);
    mirror_destroy(client->mirror);
    free(client->bundle.bytes.items);
    free(client->fetched.bytes.items);
    free(client->message.bytes.items);
    free(client);
}

static void handle(const struct transport_event *event, void *user) {
    struct client *client = user;
    if (event->type == TRANSPORT_DISCONNECTED) {
        client->connection = (struct connection){0};
        client->is_dismissed = true;
        client->disconnect_reason = event->reason;
    } else if (client->stage == CLIENT_FAILED) {
        return;
    } else if (event->type == TRANSPORT_FAILED) {
        client_fail(client, event->failure);
    } else if (event->type == TRANSPORT_CALLING) {
        client->connection = event->connection;
        client->stage = CLIENT_CALLING;
    } else if (event->type == TRANSPORT_CONNECTED) {
        client_greet(client);
    } else if (rate_limit_spend(&client->packets)) {
        client_hear(client, event->message);
    } else {
        client_fail(client, "the server sent too much, too quickly");
    }
}

static void lose_patience(struct client *client) {
    if (client->stage == CLIENT_SEARCHING) {
        client_fail(client, "no name server answered");
    } else if (client->stage == CLIENT_CALLING) {
        client_fail(client,
                    line_of("no server answered; check the address, and that its %s port is open",
                            client->endpoint->transport->port_kind)
                        .text);
    } else {
        client_fail(client, "the connection to the server was lost");
    }
}

void client_listen(struct client *client) {
    if (client->stage == CLIENT_FAILED) {
        return;
    }
    if (client->stage == CLIENT_PROVING) {
        client_send_proof(client);
    }
    struct endpoint *endpoint = client->endpoint;
    const uint32_t received = endpoint->bytes_received;
    endpoint->transport->poll(endpoint, 0, handle, client);
    if (client->is_dismissed && client->inbox.played == client->inbox.whole_until) {
        client_fail(client, disconnect_reason_text(client->disconnect_reason));
    }
    /* On a slow line one part of the bundle can take a while, though pieces of it keep coming. */
    if (client_is_fetching_arena(client) &&
        endpoint->bytes_received - received > BUNDLE_PART_BYTES / 32) {
        client->heard_at = net_clock_now();
    }
    /* In these two stages it is the server that is waiting for us. */
    if (client->stage != CLIENT_LOADED && client->stage != CLIENT_PROVING &&
        net_clock_now() - client->heard_at > PATIENCE_MILLISECONDS) {
        lose_patience(client);
    }
}
