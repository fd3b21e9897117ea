/* Gives a server one guest's packets, with a tick of a real match after each. The match goes on
 * from one input to the next. The guest has no connection, so nothing is sent. Wishes count only in
 * a lobby, so an input that has one goes to a second server, which is kept in its lobby.
 *
 * An input can't know the server's ticks, tickets or tokens. So a tick is counted from the guest's
 * arrival, a ticket below MAX_SEATS means that seat's, and a hello from a guest who has had its
 * welcome comes on a new connection, with its token. */
#include "cell.h"
#include "fuzz.h"
#include "guests.h"
#include "pieces.h"
#include "places.h"

enum {
    PIECES_AN_ARENA = 12
};

static struct session *served(struct cell_match *cell) {
    if (!cell->session.game) {
        cell->options = cell_options("rounds"); /* which has runes to choose */
        cell->options.serves = true;
        cell->options.bind = "127.0.0.1";
        cell->options.port = 0;
        cell_open(cell);
    }
    return &cell->session;
}

static struct session *served_lobby(void) {
    static struct cell_match cell;
    evening_return_to_lobby(served(&cell));
    return &cell.session;
}

static struct session *served_match(void) {
    static struct cell_match cell;
    evening_start_match(served(&cell));
    return &cell.session;
}

static uint32_t real_ticket(const struct guest *guest, uint32_t ticket) {
    return ticket < (uint32_t)guest->place.seat_count ? guest->place.seats[ticket].ticket : ticket;
}

/* False if the packet should be heard as it is. */
static bool translate(struct reader packet, const struct guest *guest, uint32_t arrival,
                      struct writer *translated) {
    const uint32_t type = get_number(&packet, MESSAGE_TYPE_COUNT - 1);
    link_begin(translated, (enum message_type)type);
    if (type == MESSAGE_COMMANDS) {
        struct command_batch batch = batch_read(&packet);
        batch.frames_until += arrival;
        batch.newest_tick += arrival;
        batch.ticket = real_ticket(guest, batch.ticket);
        batch_write(translated, &batch);
        return reader_finish(&packet);
    }
    if (type == MESSAGE_HELLO && token_is_given(&guest->place.token)) {
        struct hello hello = hello_read(&packet);
        hello.token = guest->place.token;
        hello_write(translated, &hello);
        return reader_finish(&packet);
    }
    put_number(translated, real_ticket(guest, get_number(&packet, UINT32_MAX)));
    put_bytes(translated, packet.at, reader_left(&packet));
    return (type == MESSAGE_WISH || type == MESSAGE_DROP_SEAT) && !packet.failed;
}

static struct guest *arrive(struct guest *guest) {
    guest_arrive(guest, (struct connection){0}, 0);
    guest->packets.burst = MOST_PIECES;
    return guest;
}

static bool has_a_wish(const struct pieces *pieces) {
    for (int i = 0; i < pieces->count; i++) {
        if (reader_left(&pieces->all[i]) > 0 && pieces->copies[i][0] == MESSAGE_WISH) {
            return true;
        }
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct pieces pieces = pieces_split(data, size);
    struct session *session = has_a_wish(&pieces) ? served_lobby() : served_match();
    struct server *server = session->outputs.server;
    const uint32_t arrival = rkt_tick(session->scene->world);
    struct guest *guest = arrive(&server->guests[0]);
    struct writer translated = {0};
    bool is_welcome = true;
    for (int i = 0; i < pieces.count && is_welcome; i++) {
        const bool is_translated = translate(pieces.all[i], guest, arrival, &translated);
        if (is_translated && translated.bytes.items[0] == MESSAGE_HELLO) {
            guest = arrive(&server->guests[guest == server->guests]);
        }
        is_welcome =
            guest_hear(server, guest, is_translated ? writer_bytes(&translated) : pieces.all[i]) ==
            DISCONNECT_NONE;
        if (i % PIECES_AN_ARENA == PIECES_AN_ARENA - 1) {
            server_change_arena(server, writer_bytes(&session->outputs.bundle));
        }
        places_mind(server);
        session_step(session);
    }
    places_dismiss(server, &server->guests[0], DISCONNECT_LEAVING);
    places_dismiss(server, &server->guests[1], DISCONNECT_LEAVING);
    free(translated.bytes.items);
    pieces_free(&pieces);
    return 0;
}
