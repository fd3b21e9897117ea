/* Gives a server one guest's packets, with a tick of a real match after each. The match goes on
 * from one input to the next. The guest has no connection, so nothing is sent. */
#include "cell.h"
#include "fuzz.h"
#include "guests.h"
#include "pieces.h"
#include "places.h"

enum {
    PIECES_AN_ARENA = 12
};

static struct session *served_match(void) {
    static struct cell_match cell;
    if (!cell.session.game) {
        cell.options = cell_options("rounds"); /* which has runes to choose */
        cell.options.serves = true;
        cell.options.bind = "127.0.0.1";
        cell.options.port = 0;
        cell_open(&cell);
    }
    return &cell.session;
}

/* An input can't know how long the match has gone on. So the ticks in a batch that can be read are
 * counted from when the guest arrived, and any other packet is heard as it is. */
static enum disconnect_reason hear(struct server *server, struct guest *guest, struct reader packet,
                                   uint32_t arrival) {
    struct reader reader = packet;
    const bool is_batch = get_number(&reader, UINT32_MAX) == MESSAGE_COMMANDS;
    struct command_batch batch = batch_read(&reader);
    if (!is_batch || !reader_finish(&reader)) {
        return guest_hear(server, guest, packet);
    }
    batch.frames_until += arrival;
    batch.newest_tick += arrival;
    struct writer redated = {0};
    link_begin(&redated, MESSAGE_COMMANDS);
    batch_write(&redated, &batch);
    const enum disconnect_reason disconnect_reason = guest_hear(server, guest, bytes_of(&redated));
    free(redated.bytes.items);
    return disconnect_reason;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct session *session = served_match();
    struct server *server = session->outputs.server;
    const uint32_t arrival = rkt_tick(session->scene->world);
    struct guest *guest = &server->guests[0];
    *guest = (struct guest){
        .stage = GUEST_ARRIVED, .packets = {.burst = MOST_PIECES}, .chat = {.burst = 4}};
    struct pieces pieces = pieces_split(data, size);
    enum disconnect_reason disconnect_reason = DISCONNECT_NONE;
    for (int i = 0; i < pieces.count && disconnect_reason == DISCONNECT_NONE; i++) {
        disconnect_reason = hear(server, guest, pieces.all[i], arrival);
        if (i % PIECES_AN_ARENA == PIECES_AN_ARENA - 1) {
            server_change_arena(server, bytes_of(&session->outputs.bundle));
        }
        session_step(session);
    }
    places_dismiss(server, guest, DISCONNECT_LEAVING);
    pieces_free(&pieces);
    return 0;
}
