#include "match_people.h"

#include "catalogue.h"

enum {
    HINT_TICKS = 6 * TICKS_PER_SECOND,
    PATIENT_HINT_TICKS = 45 * TICKS_PER_SECOND
};

/* ---- Who is who ---- */

int match_screen_people(const struct match_screen *screen) {
    return screen->people;
}

int match_screen_player(const struct match_screen *screen, int seat) {
    return seat >= 0 && seat < screen->people
               ? match_find_ticket(&screen->session.scene->match, screen->tickets[seat])
               : NO_PLAYER;
}

/* A guest's player is missing for its first moment, and it watches until then. */
void people_find(struct match_screen *screen) {
    struct viewers viewers = {.count = 0};
    for (int seat = 0; seat < screen->people; seat++) {
        viewers.players[viewers.count] = match_screen_player(screen, seat);
        viewers.count += viewers.players[viewers.count] != NO_PLAYER;
    }
    view_set_viewers(screen->view, viewers);
}

/* The next seat gets the player who has that ticket. */
static void add_person(struct match_screen *screen, uint32_t ticket) {
    screen->newest_seat = screen->people;
    screen->tickets[screen->people++] = ticket;
    screen->hints_until = rkt_tick(view_stage(screen->view)->scene->world) + HINT_TICKS;
    screen->patience = PATIENT_HINT_TICKS - HINT_TICKS;
    people_find(screen);
}

static void forget_person(struct match_screen *screen, int seat) {
    screen->people--;
    screen->newest_seat = 0;
    for (int i = seat; i < screen->people; i++) {
        screen->tickets[i] = screen->tickets[i + 1];
    }
    people_find(screen);
}

/* To this screen alone. A lobby shows the console, and a match the view's notices. */
static void tell(struct match_screen *screen, const char *text) {
    console_keep(&screen->session.console, false, text);
    view_notify(screen->view, false, text);
}

/* ---- In a game that is running here ---- */

void people_seat(struct match_screen *screen, int player) {
    struct problem unknown; /* its mod may be switched off, and then they stay as they are */
    game_set_wizard(screen->session.game, player,
                    screen->front_end->settings.wizards[screen->people], &unknown);
    const int colour = seat_colour(&screen->front_end->settings, screen->people);
    const int wearer = match_find_colour(&screen->session.scene->match, colour);
    if (!match_screen_can_remove(screen, wearer)) { /* a guest keeps theirs */
        game_set_colour(screen->session.game, player, colour);
    }
    add_person(screen, game_scene(screen->session.game)->match.players[player].ticket);
}

/* Somebody may have dropped out, so a seat's own name may still be another's. */
static struct line spare_name(const struct match_screen *screen) {
    const struct match_record *match = &screen->session.scene->match;
    for (int seat = 1;; seat++) {
        const struct line name = seat_name(&screen->front_end->settings, seat);
        bool taken = false;
        for (int i = 0; i < match->player_count; i++) {
            taken = taken || SDL_strcmp(match->players[i].name, name.text) == 0;
        }
        if (!taken) {
            return name;
        }
    }
}

static void share_places(const struct match_screen *screen) {
    if (screen->session.outputs.server) {
        server_share_places(screen->session.outputs.server);
    }
}

/* In a party that is full, the last bot gives up its place. A server sees to that itself. */
static void make_room_in_party(struct match_screen *screen) {
    const struct session *session = &screen->session;
    const struct match_record *match = &session->scene->match;
    if (screen->source != SOURCE_LOCAL || match->player_count < MAX_SEATS ||
        !catalogue_is_run(session->game, game_mode(session->game))) {
        return;
    }
    for (int player = match->player_count - 1; player >= 0; player--) {
        if (match->players[player].bot) {
            bots_remove_player(session->bots, player);
            return;
        }
    }
}

static void add_players(struct match_screen *screen) {
    while (screen->people < screen->front_end->seats.count) {
        make_room_in_party(screen);
        people_seat(screen, session_add_person(&screen->session, &screen->options, screen->people,
                                               spare_name(screen).text));
    }
    share_places(screen);
    people_find(screen);
}

/* ---- At a server ---- */

/* They all give the first one's name, and the server numbers them. */
static void ask_for_players(struct match_screen *screen) {
    struct client *client = screen->client;
    const struct front_end *front_end = screen->front_end;
    for (int seat = client_count_seats(client) + client->seats_asked_for;
         seat < front_end->seats.count; seat++) {
        struct person person = {.colour = seat_colour(&front_end->settings, seat)};
        SDL_strlcpy(person.name, client->hello.name, sizeof person.name);
        SDL_strlcpy(person.wizard, front_end->settings.wizards[seat], sizeof person.wizard);
        if (!client_add_seat(client, &person)) {
            return;
        }
    }
}

static bool has_ticket(const struct match_screen *screen, uint32_t ticket) {
    bool found = false;
    for (int seat = 0; seat < screen->people; seat++) {
        found = found || screen->tickets[seat] == ticket;
    }
    return found;
}

/* After too long away the old players are gone, and we start again with one new one. And somebody
 * may have got up while their player was on its way. */
static void take_tickets(struct match_screen *screen) {
    struct client *client = screen->client;
    for (int seat = screen->people - 1; seat >= 0; seat--) {
        if (!client_find_seat(client, screen->tickets[seat])) {
            forget_person(screen, seat);
        }
    }
    for (int i = 0; i < MAX_SEATS; i++) {
        const uint32_t ticket = client->seats[i].ticket;
        if (!ticket || has_ticket(screen, ticket)) {
            continue;
        }
        if (screen->people < screen->front_end->seats.count) {
            add_person(screen, ticket);
        } else {
            client_drop_seat(client, ticket);
        }
    }
}

/* A page that has been reloaded gets back all of its players, but has forgotten their devices. */
void people_arrive(struct match_screen *screen) {
    struct seats *seats = &screen->front_end->seats;
    if (seats->count < client_count_seats(screen->client)) {
        tell(screen, "Press Start or Enter, each in turn, to take your wizards back.");
    }
    while (seats->count < client_count_seats(screen->client)) {
        seats->all[seats->count++] = (struct seat){.claimed = false};
    }
    take_tickets(screen);
}

void people_follow_client(struct match_screen *screen) {
    struct client *client = screen->client;
    struct seats *seats = &screen->front_end->seats;
    if (client->stage != CLIENT_PLAYING) {
        return;
    }
    take_tickets(screen);
    for (; client->seats_refused > 0; client->seats_refused--) {
        if (seats->count > max_int(1, screen->people)) {
            seats_leave(seats, seats->count - 1);
            tell(screen, "The server is full, so there is no wizard for one more.");
        }
    }
    ask_for_players(screen);
}

/* ---- What the menus ask for ---- */

/* A server may still refuse. */
bool match_screen_has_room(const struct match_screen *screen) {
    return screen->source == SOURCE_GUEST ? !screen->client->hello.spectator
                                          : screen->session.scene->match.player_count < MAX_PLAYERS;
}

void match_screen_admit(struct match_screen *screen) {
    if (screen->source == SOURCE_GUEST) {
        people_follow_client(screen);
    } else {
        add_players(screen);
    }
}

void match_screen_dismiss(struct match_screen *screen, int seat) {
    seats_leave(&screen->front_end->seats, seat);
    if (seat >= screen->people) {
        return; /* their player was still on its way */
    }
    if (screen->source == SOURCE_GUEST) {
        client_drop_seat(screen->client, screen->tickets[seat]);
    } else {
        bots_remove_player(screen->session.bots, match_screen_player(screen, seat));
        share_places(screen);
    }
    forget_person(screen, seat);
}

void match_screen_say(struct match_screen *screen, const char *text) {
    if (screen->source == SOURCE_HOST) {
        server_say(screen->session.outputs.server, screen->options.names[0].text, text);
    } else if (screen->source == SOURCE_GUEST && !client_say(screen->client, text)) {
        tell(screen, screen->client->is_returning
                         ? "That wasn't sent, as the connection is down."
                         : "That was too soon after the last, and wasn't sent.");
    }
}

void match_screen_wish(struct match_screen *screen, int seat, struct wish wish) {
    const int player = match_screen_player(screen, seat);
    if (player != NO_PLAYER && screen->source == SOURCE_GUEST) {
        client_wish(screen->client, screen->tickets[seat], wish);
    } else if (player != NO_PLAYER) {
        game_grant_wish(screen->session.game, player, wish);
    }
}

bool match_screen_can_remove(const struct match_screen *screen, int player) {
    /* A host's own people take their seats before there is a server. */
    const struct server *server = screen->session.outputs.server;
    return server && server_has_guest(server, player);
}

void match_screen_remove_guest(struct match_screen *screen, int player) {
    if (match_screen_can_remove(screen, player)) {
        server_remove_guest(screen->session.outputs.server, player);
        people_find(screen);
    }
}
