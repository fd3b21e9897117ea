/* A client's connection: finding the server, calling it, noticing when it has gone, and calling
 * again for as long as it will have kept our place. */
#include "address.h"
#include "client.h"

#include <stdlib.h>

enum {
    PATIENCE_MILLISECONDS = 4000,
    GOODBYE_MILLISECONDS = 250,
    REDIAL_MILLISECONDS = 1000,     /* at the least, from one call to the next */
    LONGEST_NAP_MILLISECONDS = 1000 /* that counts toward the minute; a hidden page runs no code */
};

static const struct rate_limit SERVERS_PACKETS = {.per_second = 4 * TICKS_PER_SECOND,
                                                  .burst = 2 * HISTORY_TICKS};

/* What we allow ourselves, so as never to meet the server's limits. */
static const struct rate_limit CHAT = {.per_second = 0.7F, .burst = 5};
static const struct rate_limit WISHES = {.per_second = 20, .burst = 20};
static const struct rate_limit NEW_SEATS = {.per_second = 0.7F, .burst = 6};

/* ---- Hanging up ---- */

static void close_line(struct client *client, enum disconnect_reason why, uint32_t milliseconds) {
    link_disconnect(client->connection, why);
    if (client->endpoint) {
        client->endpoint->transport->close(client->endpoint, milliseconds);
    }
    background_release(client->proving);
    client->connection = (struct connection){0};
    client->endpoint = NULL;
    client->proving = NULL;
}

void client_close(struct client *client) {
    if (!client) {
        return;
    }
    close_line(client, DISCONNECT_LEAVING, GOODBYE_MILLISECONDS);
    for (int i = 0; i < MAX_SEATS; i++) {
        prediction_free(&client->seats[i].prediction);
    }
    inbox_free(&client->inbox);
    mirror_destroy(client->mirror);
    free(client->bundle.bytes.items);
    free(client->fetched.bytes.items);
    free(client->message.bytes.items);
    free(client);
}

/* Somebody who has never got in has no place to return to, and had better hear why at once. Nor is
 * there one at a server that has stopped running. */
static bool may_return(const struct client *client) {
    if (client->endpoint && client->endpoint->is_refused) {
        return false;
    }
    return client->stage == CLIENT_PLAYING ||
           (client->is_returning && client->returning_for < KEPT_PLACE_MILLISECONDS);
}

/* What was on its way is of no more use, since a return starts from a new keyframe. */
static void lose_line(struct client *client, const char *why) {
    if (!may_return(client)) {
        client_fail(client, client->is_returning
                                ? "the connection to the server was lost, and didn't come back"
                                : why);
        return;
    }
    client->returning_for = client->is_returning ? client->returning_for : 0;
    client->is_returning = true;
    client->is_dismissed = false;
    client->stage = CLIENT_SEARCHING;
    client->bundle_size = 0;
    writer_clear(&client->fetched);
    close_line(client, DISCONNECT_NONE, 0);
}

void client_hang_up(struct client *client) {
    if (client->stage != CLIENT_FAILED) {
        lose_line(client, disconnect_reason_text(DISCONNECT_NONE));
    }
    close_line(client, DISCONNECT_NONE, 0);
}

/* ---- Calling ---- */

static void call(struct client *client) {
    client->heard_at = client->called_at = net_clock_now();
    client->packets = SERVERS_PACKETS;
    client->failure = (struct problem){""};
    client->endpoint = client->transport->connect(&client->server);
    if (!client->endpoint) {
        lose_line(client, "can't open a socket");
    }
}

struct client *client_open(const char *address, const struct hello *hello, struct art_check check) {
    struct client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    client->hello = *hello;
    client->check = check;
    client->chat = CHAT;
    client->wishes = WISHES;
    client->new_seats = NEW_SEATS;
    if (address_parse(address, &client->server, &client->problem)) {
        client->transport = transport_for(&client->server, &client->problem);
    }
    if (client->transport) {
        call(client);
    } else {
        client->stage = CLIENT_FAILED;
    }
    return client;
}

/* ---- Listening ---- */

/* The endpoint can't be closed from in here, so bad news is only noted. */
static void handle(const struct transport_event *event, void *user) {
    struct client *client = user;
    if (event->type == TRANSPORT_DISCONNECTED) {
        client->connection = (struct connection){0};
        client->is_dismissed = true;
        client->disconnect_reason = event->reason;
    } else if (client->stage == CLIENT_FAILED) {
        return;
    } else if (event->type == TRANSPORT_FAILED) {
        client->connection = (struct connection){0};
        problem_set(&client->failure, "%s", event->failure);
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

static void poll_line(struct client *client) {
    struct endpoint *endpoint = client->endpoint;
    const uint32_t received = endpoint->bytes_received;
    endpoint->transport->poll(endpoint, 0, handle, client);
    /* On a slow line one part of the bundle can take a while, though pieces of it keep coming. */
    if (client_is_fetching_arena(client) &&
        endpoint->bytes_received - received > BUNDLE_PART_BYTES / 32) {
        client->heard_at = net_clock_now();
    }
}

/* In these two stages it is the server that is waiting for us. */
static bool has_waited_too_long(const struct client *client) {
    return client->stage != CLIENT_LOADED && client->stage != CLIENT_PROVING &&
           net_clock_now() - client->heard_at > PATIENCE_MILLISECONDS;
}

static void lose_patience(struct client *client) {
    if (client->stage == CLIENT_SEARCHING) {
        lose_line(client, "no name server answered");
    } else if (client->stage == CLIENT_CALLING) {
        lose_line(client,
                  line_of("no server answered; check the address, and that its %s port is open",
                          client->transport->port_kind)
                      .text);
    } else {
        lose_line(client, "the connection to the server was lost");
    }
}

/* After a last goodbye, the frames that came before it are still played. */
static void take_goodbye(struct client *client) {
    const enum disconnect_reason why = client->disconnect_reason;
    if (disconnect_is_accident(why) || why == DISCONNECT_GUESSING) {
        lose_line(client, disconnect_reason_text(why));
    } else if (client->stage != CLIENT_PLAYING ||
               client->inbox.played == client->inbox.whole_until || has_waited_too_long(client)) {
        client_fail(client, disconnect_reason_text(why));
    }
    if (why == DISCONNECT_REMOVED || why == DISCONNECT_REPLACED || why == DISCONNECT_CLOSING) {
        client->hello.token = (struct token){0};
    }
}

void client_listen(struct client *client) {
    const uint32_t now = net_clock_now();
    const uint32_t nap = now - client->listened_at;
    client->returning_for += nap < LONGEST_NAP_MILLISECONDS ? nap : LONGEST_NAP_MILLISECONDS;
    client->listened_at = now;
    if (client->stage == CLIENT_SEARCHING && !client->endpoint &&
        now - client->called_at >= REDIAL_MILLISECONDS) {
        call(client);
    }
    if (client->stage == CLIENT_FAILED || !client->endpoint) {
        return;
    }
    if (client->stage == CLIENT_PROVING) {
        client_send_proof(client);
    }
    poll_line(client);
    if (client->stage == CLIENT_FAILED) {
        return;
    }
    if (client->failure.text[0]) {
        lose_line(client, client->failure.text);
    } else if (client->is_dismissed) {
        take_goodbye(client);
    } else if (has_waited_too_long(client)) {
        lose_patience(client);
    }
}
