/* Gives a client a server's packets, with ticks of prediction between them and a view watching.
 * The client has no socket. */
#include "audience.h"
#include "cell.h"
#include "client.h"
#include "fuzz.h"
#include "pieces.h"

enum {
    TICKS_A_PACKET = 3
};

static void watch(const struct snapshot *snapshot, struct reader frame, void *user) {
    (void)snapshot, (void)frame;
    const struct client *client = user;
    audience_update(client->seats[0].ticket);
}

static bool is_welcome(struct reader packet) {
    return get_number(&packet, UINT32_MAX) == MESSAGE_WELCOME;
}

/* A welcome in the middle of play stands for a line that has dropped and come back. */
static void hear_all(struct client *client, const struct pieces *pieces) {
    for (int i = 0; i < pieces->count && client->stage != CLIENT_FAILED; i++) {
        if (client->stage == CLIENT_PLAYING && is_welcome(pieces->all[i])) {
            client_hang_up(client);
            client_greet(client);
        }
        client_hear(client, pieces->all[i]);
        const struct command command = {
            .move = rkt_polar((float)i, 1), .aim = (float)i, .fire = true, .dash = i % 4 == 3};
        for (int tick = 0; tick < TICKS_A_PACKET; tick++) {
            client_command(client, client->seats[0].ticket, command);
            client_tick(client, HISTORY_TICKS, watch, client);
        }
    }
}

/* An input that opens with a welcome is a client's first packets. Any other begins once it has
 * loaded, with the audience's mirror. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const bool has_loaded = size > 0 && data[0] != MESSAGE_WELCOME;
    struct pieces pieces = pieces_split(data, size);
    struct client *client = calloc(1, sizeof *client);
    insist(client != NULL, NULL);
    client->check = cell_art_check();
    client->transport = TRANSPORTS[0];
    client->stage = has_loaded ? CLIENT_ENTERING : CLIENT_GREETING;
    client->mirror = has_loaded ? audience_begin() : NULL;
    hear_all(client, &pieces);
    if (client->stage == CLIENT_PLAYING) {
        audience_update(client->seats[0].ticket);
        audience_paint(false);
    }
    client->mirror = has_loaded ? NULL : client->mirror;
    client_close(client);
    pieces_free(&pieces);
    return 0;
}
