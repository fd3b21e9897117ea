#include "places.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "game_state.h"

static struct match_record *match_of(const struct server *server) {
    return &server->def.game->scene.match;
}

static int count_people(const struct match_record *match) {
    int people = 0;
    for (int i = 0; i < match->player_count; i++) {
        people += !match->players[i].bot;
    }
    return people;
}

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

bool places_have_room(const struct server *server, bool spectator) {
    int taken = spectator ? 0 : count_people(match_of(server));
    for (int i = 0; i < MAX_PEERS; i++) {
        const struct guest *other = &server->guests[i];
        taken += other->hello.spectator == spectator &&
                 (other->stage == GUEST_LOADING || (spectator && other->stage == GUEST_PRESENT));
    }
    return taken < (spectator ? MAX_SPECTATORS : MAX_NET_WIZARDS);
}

static bool is_name_taken(const struct server *server, const struct guest *guest,
                          const char *name) {
    bool taken = false;
    for (int i = 0; i < match_of(server)->player_count; i++) {
        taken = taken || strcmp(match_of(server)->players[i].name, name) == 0;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        const struct guest *other = &server->guests[i];
        taken = taken || (other != guest && other->stage == GUEST_PRESENT &&
                          strcmp(other->hello.name, name) == 0);
    }
    return taken;
}

void places_make_name_unique(const struct server *server, struct guest *guest) {
    char stem[MAX_NAME_BYTES + 1];
    SDL_utf8strlcpy(stem, guest->hello.name, sizeof stem);
    for (uint8_t number = 2; is_name_taken(server, guest, guest->hello.name); number++) {
        snprintf(guest->hello.name, sizeof guest->hello.name, "%s %d", stem, number);
    }
}

static int team_for_guest(const struct server *server) {
    const struct match_record *match = match_of(server);
    int people[TEAM_COUNT] = {0};
    for (int i = 0; i < match->player_count; i++) {
        if (!match->players[i].bot && match->players[i].team != NO_TEAM) {
            people[match->players[i].team]++;
        }
    }
    return !server->def.people_together && people[1] < people[0] ? 1 : 0;
}

bool places_give(struct server *server, struct guest *guest) {
    struct game *game = server->def.game;
    if (count_people(match_of(server)) >= MAX_NET_WIZARDS) {
        return false;
    }
    const int team = team_for_guest(server);
    const int player = game_add_player(game, guest->hello.name, false);
    game_set_team(game, player, team);
    struct problem unknown;
    game_set_wizard(game, player, guest->hello.wizard, &unknown);
    const int wearer = match_find_colour(match_of(server), guest->hello.colour);
    if (wearer == NO_PLAYER || match_of(server)->players[wearer].bot) {
        game_set_colour(game, player, guest->hello.colour);
    }
    guest->ticket = match_of(server)->players[player].ticket;
    server_share_places(server);
    return true;
}

void places_take_back(struct server *server, const struct guest *guest) {
    const int player = match_find_ticket(match_of(server), guest->ticket);
    if (player != NO_PLAYER) {
        bots_remove_player(server->def.bots, player);
        server_share_places(server);
    }
}
