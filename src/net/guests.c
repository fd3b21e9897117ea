/* A guest says hello, fetches the bundle, says that it is ready, and from then on sends commands.
 * Anything else, or anything out of turn, costs it the connection. */
#include "guests.h"

#include <SDL.h>

#include "game_state.h"
#include "line.h"

enum {
    STALE_TICKS = TICKS_PER_SECOND / 2 /* with no word for this long, a wizard stops */
};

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

/* Of the bigger team, and otherwise the one that came last. */
static int most_spare_bot(const struct match_record *match) {
    int sizes[TEAM_COUNT + 1] = {0};
    for (int i = 0; i < match->player_count; i++) {
        sizes[match->players[i].team + 1]++;
    }
    int chosen = NO_PLAYER;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].bot &&
            (chosen == NO_PLAYER ||
             sizes[match->players[i].team + 1] >= sizes[match->players[chosen].team + 1])) {
            chosen = i;
        }
    }
    return chosen;
}

static void keep_places(struct server *server, int places) {
    const struct server_def *def = &server->def;
    const struct match_record *match = match_of(server);
    while (match->player_count > places && most_spare_bot(match) != NO_PLAYER) {
        bots_remove_player(def->bots, most_spare_bot(match));
    }
    for (int player = 0; match->player_count < places && player != NO_PLAYER;) {
        player = bots_add(def->bots, def->skills[match->player_count % def->skill_count]);
    }
}

void server_share_places(struct server *server) {
    keep_places(server, min_int(server->def.places, MAX_NET_WIZARDS));
}

/* Those who are still loading have been promised their places. */
static bool has_room(const struct server *server, bool spectator) {
    int taken = spectator ? 0 : count_people(match_of(server));
    for (int i = 0; i < MAX_PEERS; i++) {
        const struct guest *other = &server->guests[i];
        taken += other->hello.spectator == spectator &&
                 (other->stage == GUEST_LOADING || (spectator && other->stage == GUEST_PRESENT));
    }
    return taken < (spectator ? MAX_SPECTATORS : MAX_NET_WIZARDS);
}

static enum farewell hear_hello(struct server *server, struct guest *guest, struct reader *packet) {
    const struct hello hello = hello_read(packet);
    if (!reader_finish(packet)) {
        return FAREWELL_BAD_PACKET;
    }
    if (server->def.password && SDL_strcmp(hello.password, server->def.password) != 0) {
        return FAREWELL_PASSWORD;
    }
    if (!has_room(server, hello.spectator)) {
        return FAREWELL_FULL;
    }
    guest->hello = hello;
    guest->stage = GUEST_LOADING;
    link_begin(&server->message, MESSAGE_WELCOME);
    put_number(&server->message, (uint32_t)reader_left(&server->def.bundle));
    link_send(guest->peer, &server->message, SURELY);
    return FAREWELL_NONE;
}

/* The client asks for each part, so that it can show its progress. No part is sent twice. */
static enum farewell hear_fetch(struct server *server, struct guest *guest) {
    const size_t left = reader_left(&server->def.bundle) - guest->bundle_sent;
    const size_t size = left < BUNDLE_PART_BYTES ? left : BUNDLE_PART_BYTES;
    link_begin(&server->message, MESSAGE_PART);
    put_block(&server->message, server->def.bundle.at + guest->bundle_sent, size);
    link_send(guest->peer, &server->message, SURELY);
    guest->bundle_sent += size;
    guest->packets.used--; /* on a fast network they rightly come by the thousand */
    return size > 0 ? FAREWELL_NONE : FAREWELL_BAD_PACKET;
}

static bool is_name_taken(const struct server *server, const struct guest *guest,
                          const char *name) {
    bool taken = false;
    for (int i = 0; i < match_of(server)->player_count; i++) {
        taken = taken || SDL_strcmp(match_of(server)->players[i].name, name) == 0;
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        const struct guest *other = &server->guests[i];
        taken = taken || (other != guest && other->stage == GUEST_PRESENT &&
                          SDL_strcmp(other->hello.name, name) == 0);
    }
    return taken;
}

static void make_name_unique(const struct server *server, struct guest *guest) {
    char stem[MAX_PLAYER_NAME - 4];
    SDL_utf8strlcpy(stem, guest->hello.name, sizeof stem);
    for (int number = 2; is_name_taken(server, guest, guest->hello.name); number++) {
        SDL_snprintf(guest->hello.name, sizeof guest->hello.name, "%s %d", stem, number);
    }
}

/* The bot goes first, so that the newcomer takes its place in its team. */
static bool give_player(struct server *server, struct guest *guest) {
    struct game *game = server->def.game;
    if (count_people(match_of(server)) >= MAX_NET_WIZARDS) {
        return false;
    }
    keep_places(server, min_int(server->def.places, MAX_NET_WIZARDS) - 1);
    const int player = game_add_player(game, guest->hello.name, false);
    const int wearer = match_find_colour(match_of(server), guest->hello.colour);
    if (wearer == NO_PLAYER || match_of(server)->players[wearer].bot) {
        game_set_colour(game, player, guest->hello.colour);
    }
    guest->ticket = match_of(server)->players[player].ticket;
    return true;
}

static enum farewell hear_ready(struct server *server, struct guest *guest) {
    const struct snapshot *sent = &server->def.encoder->sent;
    if (guest->bundle_sent < reader_left(&server->def.bundle)) {
        return FAREWELL_BAD_PACKET;
    }
    make_name_unique(server, guest);
    if (!guest->hello.spectator && !give_player(server, guest)) {
        return FAREWELL_FULL;
    }
    guest->stage = GUEST_PRESENT;
    guest->frames_until = guest->surely_sent_until = sent->tick;
    link_begin(&server->message, MESSAGE_KEYFRAME);
    put_number(&server->message, guest->ticket);
    snapshot_write_keyframe(sent, &server->message);
    link_send(guest->peer, &server->message, SURELY);
    game_notify(
        server->def.game, false,
        line_of("* %s %s", guest->hello.name, guest->ticket ? "has joined" : "is watching").text);
    return FAREWELL_NONE;
}

/* A tap mustn't be lost just because its packet was slow. It counts in the next tick instead. */
static void keep_presses(struct command *belated, const struct command *late,
                         const struct command *standing) {
    belated->fire = belated->fire || (late->fire && !standing->fire);
    belated->dash = belated->dash || late->dash;
    belated->swap = clamp_int(belated->swap + late->swap, -MAX_WEAPONS, MAX_WEAPONS);
    belated->choice = late->choice ? late->choice : belated->choice;
}

static enum farewell hear_commands(const struct server *server, struct guest *guest,
                                   struct reader *packet) {
    const uint32_t now = server->def.encoder->sent.tick;
    const struct command_batch batch = batch_read(packet);
    if (!reader_finish(packet) || batch.frames_until > now ||
        batch.newest_tick > now + FURTHEST_LEAD) {
        return FAREWELL_BAD_PACKET;
    }
    if (batch.frames_until >= guest->frames_until) {
        guest->frames_until = batch.frames_until;
        guest->has_gap = batch.has_gap;
    }
    for (int i = 0; i < batch.count; i++) {
        const uint32_t tick = batch.newest_tick - (uint32_t)(batch.count - 1 - i);
        if (tick > now) {
            guest->commands[tick % COMMAND_SLOTS] = (struct dated_command){tick, batch.commands[i]};
        } else if (tick > guest->newest_command) {
            keep_presses(&guest->belated, &batch.commands[i], &guest->standing);
            guest->standing.move = batch.commands[i].move;
            guest->standing.aim = batch.commands[i].aim;
            guest->standing.fire = batch.commands[i].fire;
        }
    }
    guest->newest_command = batch.count > 0 && batch.newest_tick > guest->newest_command
                                ? batch.newest_tick
                                : guest->newest_command;
    return FAREWELL_NONE;
}

/* When a command is missing, the best guess is that the player is still doing what they were. */
struct command guest_take_command(struct guest *guest, uint32_t tick) {
    const struct dated_command *dated = &guest->commands[tick % COMMAND_SLOTS];
    const struct command *last = &guest->standing;
    if (dated->tick == tick) {
        guest->standing = dated->command;
    } else if (tick > guest->newest_command + STALE_TICKS) {
        guest->standing = (struct command){.aim = last->aim};
    } else {
        guest->standing =
            (struct command){.move = last->move, .aim = last->aim, .fire = last->fire};
    }
    struct command command = guest->standing;
    keep_presses(&command, &guest->belated, &(struct command){.fire = false});
    guest->belated = (struct command){.fire = false};
    return command;
}

static enum farewell hear_chat(struct server *server, struct guest *guest, struct reader *packet) {
    char text[MAX_CHAT_BYTES + 1];
    get_text(packet, text, sizeof text);
    if (!reader_finish(packet)) {
        return FAREWELL_BAD_PACKET;
    }
    if (!allowance_spend(&guest->chat)) {
        return FAREWELL_TOO_FAST;
    }
    server_say(server, guest->hello.name, text);
    return FAREWELL_NONE;
}

enum farewell guest_hear(struct server *server, struct guest *guest, struct reader packet) {
    guest->heard_at = link_now();
    if (!allowance_spend(&guest->packets)) {
        return FAREWELL_TOO_FAST;
    }
    reader_require(&packet, reader_left(&packet) <= MAX_CLIENT_PACKET);
    const uint32_t type = get_number(&packet, MESSAGE_CHAT);
    const bool bare = reader_left(&packet) == 0;
    if (guest->stage == GUEST_ARRIVED && type == MESSAGE_HELLO) {
        return hear_hello(server, guest, &packet);
    }
    if (guest->stage == GUEST_LOADING && bare && (type == MESSAGE_FETCH || type == MESSAGE_READY)) {
        return type == MESSAGE_FETCH ? hear_fetch(server, guest) : hear_ready(server, guest);
    }
    if (guest->stage == GUEST_PRESENT && (type == MESSAGE_COMMANDS || type == MESSAGE_CHAT)) {
        return type == MESSAGE_CHAT ? hear_chat(server, guest, &packet)
                                    : hear_commands(server, guest, &packet);
    }
    return FAREWELL_BAD_PACKET;
}

void guest_leave(struct server *server, struct guest *guest, enum farewell why) {
    const int player = match_find_ticket(match_of(server), guest->ticket);
    if (player != NO_PLAYER) {
        bots_remove_player(server->def.bots, player);
        server_share_places(server);
    }
    if (guest->stage == GUEST_PRESENT) {
        const struct line line =
            why == FAREWELL_LEAVING
                ? line_of("* %s has left", guest->hello.name)
                : line_of("* %s has gone: %s", guest->hello.name, farewell_text(why));
        game_notify(server->def.game, false, line.text);
    }
    *guest = (struct guest){.stage = GUEST_ABSENT};
}
