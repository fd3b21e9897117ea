/* The client's half of the conversation: it says hello, proves that it has the password, fetches
 * the bundle, says that it is ready, and from then on sends commands and plays frames. When the
 * arena changes it fetches again. */
#include "client.h"

#include <stdlib.h>
#include <string.h>

#include "password.h"

enum {
    PARTS_IN_FLIGHT = 4
};

void client_fail(struct client *client, const char *why) {
    if (client->stage != CLIENT_FAILED) {
        problem_set(&client->problem, "%s:%d: %s", client->server.host, client->server.port, why);
        wire_clean_text(client->problem.text); /* a message about bad art may quote its name */
        client->stage = CLIENT_FAILED;
    }
}

static void send_message(struct client *client, enum delivery delivery) {
    link_send(client->connection, &client->message, delivery);
}

/* ---- Greeting ---- */

void client_greet(struct client *client) {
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

void client_send_proof(struct client *client) {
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

/* ---- Fetching arenas ---- */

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

/* On a return the mirror keeps its old arena until the keyframe comes. It can't go on to another
 * server's match, whose ticks and art have nothing to do with those that it has. */
static void hear_welcome(struct client *client, struct reader *packet) {
    const uint32_t size = get_number(packet, MAX_BUNDLE_BYTES);
    struct token token;
    get_bytes(packet, &token, sizeof token);
    if (reader_finish(packet) && client->mirror &&
        memcmp(token.server, client->hello.token.server, sizeof token.server) != 0) {
        client_fail(client, "the server has been restarted, so join it again");
        return;
    }
    client->hello.token = token;
    client->stage = client->mirror ? CLIENT_ENTERING : CLIENT_FETCHING;
    begin_fetching(client, packet, size);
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

/* ---- Seats ---- */

/* With zero, an empty one. */
static struct client_seat *seat_with(struct client *client, uint32_t ticket) {
    for (int i = 0; i < MAX_SEATS; i++) {
        if (client->seats[i].ticket == ticket) {
            return &client->seats[i];
        }
    }
    return NULL;
}

struct client_seat *client_find_seat(struct client *client, uint32_t ticket) {
    return ticket ? seat_with(client, ticket) : NULL;
}

int client_count_seats(const struct client *client) {
    int count = 0;
    for (int i = 0; i < MAX_SEATS; i++) {
        count += client->seats[i].ticket != 0;
    }
    return count;
}

/* The mirror's filter. */
static bool is_news_to_all(const struct cue *cue, void *user) {
    struct client *client = user;
    for (int i = 0; i < MAX_SEATS; i++) {
        if (client->seats[i].ticket && !prediction_is_news(cue, &client->seats[i].prediction)) {
            return false;
        }
    }
    return true;
}

/* False if that ticket is none, or is here already, or if there is no seat for it. */
static bool fill_seat(struct client *client, uint32_t ticket) {
    struct client_seat *seat = seat_with(client, 0);
    if (!seat || seat_with(client, ticket)) {
        return false;
    }
    seat->ticket = ticket;
    prediction_start(&seat->prediction, client->mirror, ticket,
                     link_round_trip(client->connection));
    client->mirror->filter = is_news_to_all;
    client->mirror->filter_user = client;
    return true;
}

static void empty_seat(struct client_seat *seat) {
    prediction_free(&seat->prediction);
    *seat = (struct client_seat){.ticket = 0};
}

bool client_add_seat(struct client *client, const struct person *person) {
    if (client->stage != CLIENT_PLAYING || client->hello.spectator ||
        !rate_limit_spend(&client->new_seats)) {
        return false;
    }
    client->seats_asked_for++;
    link_begin(&client->message, MESSAGE_ADD_SEAT);
    person_write(&client->message, person);
    send_message(client, RELIABLY);
    return true;
}

static void hear_seat(struct client *client, struct reader *packet) {
    const uint32_t ticket = get_number(packet, UINT32_MAX);
    if (reader_finish(packet)) {
        client->seats_asked_for -= client->seats_asked_for > 0;
        client->seats_refused += ticket == 0 && client->seats_refused < MAX_SEATS;
        reader_require(packet, ticket == 0 || fill_seat(client, ticket));
    }
}

void client_drop_seat(struct client *client, uint32_t ticket) {
    struct client_seat *seat = client_find_seat(client, ticket);
    if (!seat || client_count_seats(client) == 1) {
        return;
    }
    empty_seat(seat);
    if (client->stage == CLIENT_PLAYING) {
        link_begin(&client->message, MESSAGE_DROP_SEAT);
        put_number(&client->message, ticket);
        send_message(client, RELIABLY);
    }
}

/* ---- Hearing of the match ---- */

/* Time never runs backward, even on a return. */
static bool show_keyframe(struct client *client, struct reader keyframe) {
    struct mirror *mirror = client->mirror;
    if (client->is_returning && client->before_return) {
        client->before_return(client->return_user);
    }
    return snapshot_read_keyframe(&mirror->snapshot, keyframe) && mirror_cut(mirror) &&
           mirror->snapshot.tick >= client->inbox.newest;
}

static void hear_keyframe(struct client *client, struct reader *packet) {
    uint32_t tickets[MAX_SEATS];
    const uint32_t count = get_number(packet, MAX_SEATS);
    for (uint32_t i = 0; i < count; i++) {
        tickets[i] = get_number(packet, UINT32_MAX);
    }
    for (int i = 0; i < MAX_SEATS; i++) {
        empty_seat(&client->seats[i]);
    }
    if (!reader_require(packet, !client_is_fetching_arena(client)) ||
        (client->bundle_size > 0 && !load_fetched(client)) ||
        !reader_require(packet, show_keyframe(client, *packet))) {
        return;
    }
    inbox_start(&client->inbox, client->mirror->snapshot.tick);
    for (uint32_t i = 0; i < count; i++) {
        reader_require(packet, fill_seat(client, tickets[i]));
    }
    client->seats_asked_for = 0;
    client->is_returning = false;
    client->stage = CLIENT_PLAYING;
}

/* Where a wizard is in the next arena means nothing among the walls of this one. */
static void pass_on_reports(struct client *client) {
    for (int i = 0; i < MAX_SEATS; i++) {
        struct client_seat *seat = &client->seats[i];
        if (seat->ticket && (client->bundle_size == 0 || seat->report.tick < client->arena_tick)) {
            prediction_hear(&seat->prediction, &seat->report);
        }
    }
}

/* A report may overtake the word that its seat has been added, and is then of no use. */
static void hear_reports(struct client *client, struct reader *packet, uint32_t now) {
    for (uint32_t left = get_number(packet, MAX_SEATS); left > 0; left--) {
        const struct report report = report_read(packet, now);
        struct client_seat *seat = client_find_seat(client, report.ticket);
        if (!packet->failed && seat && now > seat->report.tick) {
            seat->report = report;
        }
    }
}

static void hear_frames(struct client *client, struct reader *packet) {
    const uint32_t now = get_number(packet, INT32_MAX);
    hear_reports(client, packet, now);
    inbox_note_packet(&client->inbox, now);
    uint32_t tick = now + 1 - get_number(packet, now < HISTORY_TICKS ? now : HISTORY_TICKS);
    for (; !packet->failed && reader_left(packet) > 0; tick++) {
        const struct reader frame = get_block(packet, MAX_FRAME_BYTES);
        if (reader_require(packet, tick <= now) && !inbox_put(&client->inbox, tick, frame)) {
            client_fail(client, disconnect_reason_text(DISCONNECT_BEHIND));
        }
    }
    if (!packet->failed) {
        pass_on_reports(client);
    }
}

void client_hear(struct client *client, struct reader packet) {
    const uint32_t type = get_number(&packet, MESSAGE_TYPE_COUNT - 1);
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
    } else if (stage == CLIENT_PLAYING && type == MESSAGE_SEAT) {
        hear_seat(client, &packet);
    } else {
        /* Frames may overtake their keyframe. They will be sent again. */
        reader_require(&packet, stage == CLIENT_ENTERING && type == MESSAGE_FRAMES);
    }
    if (packet.failed) {
        client_fail(client, "the server sent a bad packet");
    }
}

/* ---- Playing ---- */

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

void client_command(struct client *client, uint32_t ticket, struct command command) {
    struct client_seat *seat = client_find_seat(client, ticket);
    if (seat) {
        seat->command = command;
    }
}

/* With no seat, it says only which frames we have. */
static void send_batch(struct client *client, struct client_seat *seat) {
    struct command_batch batch = {.frames_until = client->inbox.whole_until,
                                  .has_gap = client->inbox.newest > client->inbox.whole_until,
                                  .is_losing = client->inbox.newest < client->inbox.losing_until};
    if (seat) {
        batch.ticket = seat->ticket;
        const uint32_t before = seat->prediction.tick;
        prediction_advance(&seat->prediction, seat->command);
        const bool loses_nothing = client->transport->is_websocket;
        prediction_fill_batch(&seat->prediction,
                              loses_nothing ? seat->prediction.tick - before : COMMANDS_IN_A_PACKET,
                              &batch);
    }
    link_begin(&client->message, MESSAGE_COMMANDS);
    batch_write(&client->message, &batch);
    send_message(client, UNRELIABLY);
}

static void send_commands(struct client *client) {
    for (int i = 0; i < MAX_SEATS; i++) {
        if (client->seats[i].ticket) {
            send_batch(client, &client->seats[i]);
        }
    }
    if (client_count_seats(client) == 0) {
        send_batch(client, NULL);
    }
    if (client->endpoint) {
        client->endpoint->transport->flush(client->endpoint);
    }
}

static void show_predictions(struct client *client) {
    for (int i = 0; i < MAX_SEATS; i++) {
        if (client->seats[i].ticket) {
            prediction_show(&client->seats[i].prediction);
        }
    }
}

uint32_t client_tick(struct client *client, uint32_t most, frame_fn *played, void *user) {
    uint32_t count = 0;
    if (client->stage != CLIENT_PLAYING) {
        return 0;
    }
    send_commands(client);
    for (const uint32_t due = inbox_frames_due(&client->inbox);
         count < due && count < most && load_arena_if_due(client); count++) {
        const struct reader frame = inbox_take(&client->inbox);
        if (!mirror_play(client->mirror, frame)) {
            client_fail(client, "the server sent a bad frame");
            return count;
        }
        pass_on_reports(client);
        show_predictions(client);
        played(&client->mirror->snapshot, frame, user);
    }
    show_predictions(client);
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

bool client_wish(struct client *client, uint32_t ticket, struct wish wish) {
    if (client->stage != CLIENT_PLAYING || !rate_limit_spend(&client->wishes)) {
        return false;
    }
    link_begin(&client->message, MESSAGE_WISH);
    put_number(&client->message, ticket);
    wish_write(&client->message, wish);
    send_message(client, RELIABLY);
    return true;
}

float client_progress(const struct client *client) {
    if (client->bundle_size == 0) {
        return client->mirror ? 1 : 0;
    }
    return (float)client->fetched.bytes.count / (float)client->bundle_size;
}
