/* The client's socket: finding the server, calling it, and noticing when it has gone. */
#include "client.h"

#include <stdlib.h>

#include "client_talk.h"
#include "net_clock.h"

enum {
    PATIENCE_MILLISECONDS = 4000,
    MOST_EVENTS_AT_ONCE = 4096,
    GOODBYE_MILLISECONDS = 250
};

struct client *client_open(const char *address, const struct hello *hello, struct art_judge judge) {
    struct client *client = calloc(1, sizeof *client);
    if (!client) {
        return NULL;
    }
    client->hello = *hello;
    client->judge = judge;
    client->heard_at = net_clock_now();
    client->packets =
        (struct allowance){.per_second = 4 * TICKS_PER_SECOND, .burst = 2 * HISTORY_TICKS};
    client->chat = (struct allowance){.per_second = 0.7F, .burst = 5};
    if (!address_parse(address, &client->server, &client->problem)) {
        client->stage = CLIENT_FAILED;
        return client;
    }
    client->host = link_open(NULL, 1);
    client->search = client->host ? search_begin(&client->server) : NULL;
    if (!client->search) {
        client_fail(client, "can't open a socket");
        return client;
    }
    client->host->maximumPacketSize = MAX_SERVER_PACKET;
    client->host->maximumWaitingData = (size_t)4 * MAX_SERVER_PACKET;
    return client;
}

void client_close(struct client *client) {
    if (!client) {
        return;
    }
    if (client->peer) {
        enet_peer_disconnect(client->peer, FAREWELL_LEAVING);
    }
    link_close(client->host, GOODBYE_MILLISECONDS);
    background_release(client->search);
    background_release(client->proving);
    prediction_free(&client->prediction);
    inbox_free(&client->inbox);
    mirror_destroy(client->mirror);
    free(client->bundle.bytes.items);
    free(client->message.bytes.items);
    free(client);
}

static void call(struct client *client) {
    ENetAddress address;
    const enum search_state state = search_poll(client->search, &address);
    if (state == SEARCH_FOUND) {
        client->peer = enet_host_connect(client->host, &address, LINK_CHANNELS, PROTOCOL_VERSION);
        client->stage = CLIENT_CALLING;
    } else if (state == SEARCH_FAILED) {
        client_fail(client, "there is no machine of that name");
    }
}

static void handle(struct client *client, const ENetEvent *event) {
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        link_configure(event->peer);
        client_greet(client);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        client->peer = NULL;
        client->is_dismissed = true;
        client->farewell = (enum farewell)event->data;
    } else {
        if (allowance_spend(&client->packets)) {
            client_hear(client, reader_of(event->packet->data, event->packet->dataLength));
        } else {
            client_fail(client, "the server sent too much, too quickly");
        }
        enet_packet_destroy(event->packet);
    }
}

void client_listen(struct client *client) {
    static const char *const SILENCES[] = {
        [CLIENT_SEARCHING] = "no name server answered",
        [CLIENT_CALLING] = "no server answered; check the address, and that its UDP port is open"};
    if (client->stage == CLIENT_FAILED) {
        return;
    }
    if (client->stage == CLIENT_SEARCHING) {
        call(client);
    } else if (client->stage == CLIENT_PROVING) {
        client_send_proof(client);
    }
    const uint32_t received = client->host->totalReceivedData;
    for (int count = 0;
         count < MOST_EVENTS_AT_ONCE && client->peer && client->stage != CLIENT_FAILED; count++) {
        ENetEvent event;
        const int result = enet_host_service(client->host, &event, 0);
        if (result == 0) {
            break;
        }
        if (result > 0) {
            handle(client, &event);
        }
    }
    if (client->is_dismissed && client->inbox.played == client->inbox.whole_until) {
        client_fail(client, farewell_text(client->farewell));
    }
    /* On a slow line one part of the bundle can take a while, though pieces of it keep coming. */
    if (client->stage == CLIENT_FETCHING &&
        client->host->totalReceivedData - received > BUNDLE_PART_BYTES / 32) {
        client->heard_at = net_clock_now();
    }
    /* In these two stages it is the server that is waiting for us. */
    if (client->stage != CLIENT_LOADED && client->stage != CLIENT_PROVING &&
        net_clock_now() - client->heard_at > PATIENCE_MILLISECONDS) {
        client_fail(client, client->stage <= CLIENT_CALLING
                                ? SILENCES[client->stage]
                                : "the connection to the server was lost");
    }
}
