#include "places.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "game_state.h"
#include "text.h"

enum {
    /* Long before a line is given up for dead, a wizard that stood still would be dead too. */
    QUIET_MILLISECONDS = 1000
};

static struct match_record *match_of(const struct server *server) {
    return &server->def.game->scene.match;
}

static void announce(const struct server *server, const char *name, const char *news) {
    char notice[MAX_CUE_TEXT];
    snprintf(notice, sizeof notice, "* %s %s", name, news);
    scene_notify(game_scene(server->def.game), false, notice);
}

static int player_in(const struct server *server, const struct guest_seat *seat) {
    return match_find_ticket(match_of(server), seat->ticket);
}

static int count_people(const struct match_record *match) {
    int people = 0;
    for (int i = 0; i < match->player_count; i++) {
        people += !match->players[i].bot;
    }
    return people;
}

/* ---- The bots ---- */

/* When people are all on one team, the other's bots are all that they have to fight. */
static bool can_be_spared(const struct server *server, const struct player_record *player) {
    const bool is_opponent = server->def.people_together && player->team == 1;
    return player->bot && (!is_opponent || match_of(server)->player_count > MAX_NET_WIZARDS);
}

/* Of the bigger team, and otherwise the one that came last. */
static int most_spare_bot(const struct server *server) {
    const struct match_record *match = match_of(server);
    int sizes[TEAM_COUNT + 1] = {0};
    for (int i = 0; i < match->player_count; i++) {
        sizes[match->players[i].team + 1]++;
    }
    int chosen = NO_PLAYER;
    for (int i = 0; i < match->player_count; i++) {
        if (can_be_spared(server, &match->players[i]) &&
            (chosen == NO_PLAYER ||
             sizes[match->players[i].team + 1] >= sizes[match->players[chosen].team + 1])) {
            chosen = i;
        }
    }
    return chosen;
}

void server_share_places(struct server *server) {
    const struct server_def *def = &server->def;
    const struct match_record *match = match_of(server);
    const int places = min_int(def->places, MAX_NET_WIZARDS);
    while (match->player_count > places && most_spare_bot(server) != NO_PLAYER) {
        bots_remove_player(def->bots, most_spare_bot(server));
    }
    for (int player = 0; match->player_count < places && player != NO_PLAYER;) {
        player = bots_add(def->bots, def->skills[match->player_count % def->skill_count]);
    }
}

void server_change_places(struct server *server, int places, const struct skill *const *skills,
                          int skill_count, bool people_together) {
    server->def.places = places;
    server->def.skills = skills;
    server->def.skill_count = skill_count;
    server->def.people_together = people_together;
    for (int i = match_of(server)->player_count - 1; i >= 0; i--) {
        if (match_of(server)->players[i].bot) {
            bots_remove_player(server->def.bots, i);
        }
    }
    server_share_places(server);
}

/* ---- Seats ---- */

static bool has_been_in(const struct guest *guest) {
    return guest->place.name[0] != '\0';
}

/* Those who are still loading have been promised theirs. */
static bool has_room(const struct server *server, bool spectator) {
    int taken = spectator ? 0 : count_people(match_of(server));
    for (int i = 0; i < MAX_PEERS; i++) {
        const struct place *other = &server->guests[i].place;
        taken += token_is_given(&other->token) && other->is_spectators == spectator &&
                 other->seat_count == 0;
    }
    return taken < (spectator ? MAX_SPECTATORS : MAX_NET_WIZARDS);
}

static bool is_name_taken(const struct server *server, const char *name) {
    bool taken = false;
    for (int i = 0; i < match_of(server)->player_count; i++) {
        taken = taken || strcmp(match_of(server)->players[i].name, name) == 0;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        taken = taken || strcmp(server->guests[i].place.name, name) == 0;
    }
    return taken;
}

/* Puts a number after the name, if somebody else has it. */
static void make_name_unique(const struct server *server, struct person *person) {
    char stem[MAX_NAME_BYTES + 1];
    SDL_utf8strlcpy(stem, person->name, sizeof stem);
    for (uint8_t number = 2; is_name_taken(server, person->name); number++) {
        snprintf(person->name, sizeof person->name, "%s %d", stem, number);
    }
}

/* People who share a screen start on one side. */
static int team_for(const struct server *server, const struct place *place) {
    const struct match_record *match = match_of(server);
    if (place->seat_count > 0) {
        return match->players[player_in(server, &place->seats[0])].team;
    }
    int people[TEAM_COUNT] = {0};
    for (int i = 0; i < match->player_count; i++) {
        if (!match->players[i].bot && match->players[i].team != NO_TEAM) {
            people[match->players[i].team]++;
        }
    }
    return !server->def.people_together && people[1] < people[0] ? 1 : 0;
}

/* Gives the new player's ticket. */
static uint32_t seat_person(struct server *server, struct place *place,
                            const struct person *person) {
    struct game *game = server->def.game;
    const int team = team_for(server, place);
    const int player = game_add_player(game, person->name, false);
    game_set_team(game, player, team);
    struct problem unknown;
    game_set_wizard(game, player, person->wizard, &unknown);
    const int wearer = match_find_colour(match_of(server), person->colour);
    if (wearer == NO_PLAYER || match_of(server)->players[wearer].bot) {
        game_set_colour(game, player, person->colour);
    }
    const uint32_t ticket = match_of(server)->players[player].ticket;
    place->seats[place->seat_count++] = (struct guest_seat){.ticket = ticket};
    server_share_places(server);
    announce(server, person->name, "has joined");
    return ticket;
}

uint32_t places_add_seat(struct server *server, struct guest *guest, const struct person *person) {
    if (guest->place.seat_count == MAX_SEATS || !has_room(server, false)) {
        return 0;
    }
    struct person named = *person;
    make_name_unique(server, &named);
    return seat_person(server, &guest->place, &named);
}

struct guest_seat *place_find_seat(struct place *place, uint32_t ticket) {
    for (int i = 0; i < place->seat_count; i++) {
        if (place->seats[i].ticket == ticket) {
            return &place->seats[i];
        }
    }
    return NULL;
}

void places_drop_seat(struct server *server, struct guest *guest, uint32_t ticket) {
    struct place *place = &guest->place;
    struct guest_seat *seat = place_find_seat(place, ticket);
    if (!seat || place->seat_count == 1) {
        return;
    }
    const struct player_record *players = match_of(server)->players;
    announce(server, players[player_in(server, seat)].name, "has left");
    bots_remove_player(server->def.bots, player_in(server, seat));
    place->seat_count--;
    memmove(seat, seat + 1, (size_t)(place->seats + place->seat_count - seat) * sizeof *seat);
    memcpy(place->name, players[player_in(server, &place->seats[0])].name, sizeof place->name);
    server_share_places(server);
}

/* ---- Leaving, and being away ---- */

/* Of each person at the guest's screen. */
static void announce_all(const struct server *server, const struct guest *guest, const char *news) {
    const struct place *place = &guest->place;
    announce(server, place->name, news);
    for (int i = 1; i < place->seat_count; i++) {
        announce(server, match_of(server)->players[player_in(server, &place->seats[i])].name, news);
    }
}

static void set_away(struct server *server, const struct place *place, bool is_away) {
    for (int i = 0; i < place->seat_count; i++) {
        match_of(server)->players[player_in(server, &place->seats[i])].is_away = is_away;
    }
}

static void free_place(struct server *server, struct guest *guest, const char *news) {
    if (has_been_in(guest)) {
        announce_all(server, guest, news);
    }
    for (int i = 0; i < guest->place.seat_count; i++) {
        bots_remove_player(server->def.bots, player_in(server, &guest->place.seats[i]));
        server_share_places(server);
    }
    *guest = (struct guest){.stage = GUEST_ABSENT};
}

/* A return that fails halfway doesn't start the minute again. */
static void keep_place(struct server *server, struct guest *guest, enum disconnect_reason why) {
    if (guest->stage == GUEST_PRESENT) {
        guest->place.left_at = net_clock_now();
        set_away(server, &guest->place, true);
        announce_all(server, guest, line_of("is away: %s", disconnect_reason_text(why)).text);
    }
    guest->stage = GUEST_AWAY;
    guest->is_loading = false;
}

void places_dismiss(struct server *server, struct guest *guest, enum disconnect_reason why) {
    link_disconnect(guest->connection, why);
    guest->connection = (struct connection){0};
    if (has_been_in(guest) && disconnect_is_accident(why)) {
        keep_place(server, guest, why);
    } else if (why == DISCONNECT_LEAVING) {
        free_place(server, guest, "has left");
    } else if (why == DISCONNECT_REMOVED) {
        free_place(server, guest, "was removed by the host");
    } else {
        free_place(server, guest, line_of("has gone: %s", disconnect_reason_text(why)).text);
    }
}

static bool is_at_its_screen(const struct guest *guest) {
    return guest->stage == GUEST_PRESENT && net_clock_now() - guest->heard_at < QUIET_MILLISECONDS;
}

/* The wizard stays in the fight and can be killed, so pulling the plug saves nobody. Against people
 * the weakest bot has it, so that it earns nobody anything either. */
static const struct skill *caretakers_skill(const struct server *server) {
    return &SKILLS[match_of(server)->mode.sides == RKT_COOPERATIVE ? USUAL_SKILL : 0];
}

void places_mind(struct server *server) {
    for (int i = 0; i < MAX_PEERS; i++) {
        struct guest *guest = &server->guests[i];
        if (guest->stage == GUEST_AWAY &&
            net_clock_now() - guest->place.left_at > KEPT_PLACE_MILLISECONDS) {
            free_place(server, guest, "didn't come back");
        }
        for (int seat = 0; seat < guest->place.seat_count; seat++) {
            bots_look_after(server->def.bots, player_in(server, &guest->place.seats[seat]),
                            is_at_its_screen(guest) ? NULL : caretakers_skill(server));
        }
    }
}

bool server_is_waiting(const struct server *server) {
    const struct match_record *match = match_of(server);
    int missing = 0;
    for (int i = 0; i < MAX_PEERS; i++) {
        if (is_at_its_screen(&server->guests[i])) {
            return false;
        }
        missing += server->guests[i].place.seat_count;
    }
    return match->mode.sides == RKT_COOPERATIVE && match->phase < MATCH_OVER && missing > 0 &&
           missing == count_people(match);
}

/* ---- Coming in, and coming back ---- */

static bool was_removed(const struct server *server, const struct token *token) {
    bool removed = false;
    for (int i = 0; i < REMEMBERED_REMOVALS; i++) {
        removed = removed || token_equals(&server->removed[i], token);
    }
    return removed;
}

/* The index of the guest whose place it is, or -1 if that has been freed. */
static int holder_of(const struct server *server, const struct token *token) {
    for (int i = 0; i < MAX_PEERS; i++) {
        if (token_equals(&server->guests[i].place.token, token)) {
            return i;
        }
    }
    return -1;
}

static void take_place_from(struct server *server, struct guest *guest, struct guest *holder) {
    link_disconnect(holder->connection, DISCONNECT_REPLACED);
    if (has_been_in(holder)) {
        keep_place(server, holder, DISCONNECT_NONE);
    }
    guest->place = holder->place;
    *holder = (struct guest){.stage = GUEST_ABSENT};
}

enum disconnect_reason places_reserve(struct server *server, struct guest *guest) {
    const struct hello *hello = &guest->hello;
    const bool has_token = token_is_given(&hello->token);
    if (has_token && was_removed(server, &hello->token)) {
        return DISCONNECT_REMOVED;
    }
    const int holder = has_token ? holder_of(server, &hello->token) : -1;
    if (holder >= 0 && server->guests[holder].place.is_spectators == hello->spectator) {
        take_place_from(server, guest, &server->guests[holder]);
        return DISCONNECT_NONE;
    }
    if (!has_room(server, hello->spectator)) {
        return DISCONNECT_FULL;
    }
    if (holder >= 0) {
        places_dismiss(server, &server->guests[holder], DISCONNECT_REPLACED);
    }
    guest->place.is_spectators = hello->spectator;
    guest->place.token = server->first_token;
    randombytes_buf(guest->place.token.secret, sizeof guest->place.token.secret);
    return DISCONNECT_NONE;
}

static void let_back_in(struct server *server, struct guest *guest) {
    for (int i = 0; i < guest->place.seat_count; i++) {
        guest->place.seats[i].commands = (struct command_queue){0};
    }
    set_away(server, &guest->place, false);
    announce_all(server, guest, "is back");
}

bool places_let_in(struct server *server, struct guest *guest) {
    if (has_been_in(guest)) {
        let_back_in(server, guest);
        return true;
    }
    struct person first = {.colour = guest->hello.colour};
    memcpy(first.name, guest->hello.name, sizeof first.name);
    memcpy(first.wizard, guest->hello.wizard, sizeof first.wizard);
    make_name_unique(server, &first);
    if (guest->place.is_spectators) {
        announce(server, first.name, "is watching");
    } else if (count_people(match_of(server)) < MAX_NET_WIZARDS) {
        seat_person(server, &guest->place, &first);
    } else {
        return false;
    }
    memcpy(guest->place.name, first.name, sizeof first.name);
    return true;
}

/* ---- Being sent away ---- */

/* The index of the guest at whose screen they sit, or -1. */
static int guest_with(const struct server *server, int player) {
    for (int i = 0; i < MAX_PEERS; i++) {
        const struct place *place = &server->guests[i].place;
        for (int seat = 0; seat < place->seat_count; seat++) {
            if (player_in(server, &place->seats[seat]) == player) {
                return i;
            }
        }
    }
    return -1;
}

bool server_has_guest(const struct server *server, int player) {
    return guest_with(server, player) >= 0;
}

void server_remove_guest(struct server *server, int player) {
    const int index = guest_with(server, player);
    if (index >= 0) {
        struct guest *guest = &server->guests[index];
        server->removed[server->removal_count++ % REMEMBERED_REMOVALS] = guest->place.token;
        places_dismiss(server, guest, DISCONNECT_REMOVED);
    }
}
