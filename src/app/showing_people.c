/* The people at the screen, and their players in the match on show. */
#include "showing.h"

enum {
    HINT_TICKS = 6 * TICKS_PER_SECOND
};

int showing_people(const struct showing *showing) {
    return showing->people;
}

/* A guest's player is missing for its first moment, and it watches until then. */
void showing_find_people(struct showing *showing) {
    struct viewers viewers = {.count = 0};
    for (int seat = 0; seat < showing->people; seat++) {
        viewers.players[viewers.count] =
            match_find_ticket(&showing->session.scene->match, showing->tickets[seat]);
        viewers.count += viewers.players[viewers.count] != NO_PLAYER;
    }
    view_set_viewers(showing->view, viewers);
}

void showing_add_person(struct showing *showing, uint32_t ticket) {
    showing->newest_seat = showing->people;
    showing->tickets[showing->people++] = ticket;
    showing->hints_until = rkt_tick(view_stage(showing->view)->scene->world) + HINT_TICKS;
    showing_find_people(showing);
}

void showing_seat_player(struct showing *showing, int player) {
    game_set_colour(showing->session.game, player,
                    seat_colour(&showing->theatre->settings, showing->people));
    showing_add_person(showing, game_scene(showing->session.game)->match.players[player].ticket);
}

/* Somebody may have dropped out, so a seat's own name may still be another's. */
static struct line spare_name(const struct showing *showing) {
    const struct match_record *match = &showing->session.scene->match;
    for (int seat = 1;; seat++) {
        const struct line name = seat_name(&showing->theatre->settings, seat);
        bool taken = false;
        for (int i = 0; i < match->player_count; i++) {
            taken = taken || SDL_strcmp(match->players[i].name, name.text) == 0;
        }
        if (!taken) {
            return name;
        }
    }
}

static void share_places(const struct showing *showing) {
    if (showing->session.outlets.server) {
        server_share_places(showing->session.outlets.server);
    }
}

void showing_admit(struct showing *showing) {
    while (showing->people < showing->theatre->seats.count) {
        showing_seat_player(showing, session_add_person(&showing->session, &showing->options,
                                                        showing->people, spare_name(showing).text));
    }
    share_places(showing);
    showing_find_people(showing);
}

void showing_dismiss(struct showing *showing, int seat) {
    bots_remove_player(showing->session.bots,
                       match_find_ticket(&showing->session.scene->match, showing->tickets[seat]));
    seats_leave(&showing->theatre->seats, seat);
    showing->people--;
    showing->newest_seat = 0;
    for (int i = seat; i < showing->people; i++) {
        showing->tickets[i] = showing->tickets[i + 1];
    }
    share_places(showing);
    showing_find_people(showing);
}

void showing_say(struct showing *showing, const char *text) {
    if (showing->standing == STANDING_HOST) {
        server_say(showing->session.outlets.server, showing->options.names[0].text, text);
    } else if (showing->standing == STANDING_GUEST && !client_say(showing->client, text)) {
        view_notify(showing->view, false, "That was too soon after the last, and wasn't sent.");
    }
}
