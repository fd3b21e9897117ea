/* Ties the lobby's screen to the network match on show. */
#include "program.h"
#include "screens.h"

enum {
    FIRST_HINT_TICKS = 8 * TICKS_PER_SECOND
};

void program_make_invitation(struct program *program) {
    const struct match_screen *match_screen = program->match_screen;
    const char *password = match_screen->options.password;
    program->menus.network.has_password = password && *password;
    if (match_screen->source == SOURCE_HOST) {
        screen_set_invitation(&program->menus,
                              server_invitation(match_screen->session.outputs.server));
    } else if (match_screen->source == SOURCE_GUEST) {
        screen_set_invitation(&program->menus, invitation_to(&match_screen->client->server));
    }
}

static void tell_who_is_who(struct menus *menus, const struct match_screen *match_screen) {
    const struct match_record *match = &match_screen->session.scene->match;
    menus->console = &match_screen->session.console;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        menus->players[seat] = seat < match_screen_people(match_screen)
                                   ? match_screen_player(match_screen, seat)
                                   : NO_PLAYER;
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        menus->is_guest[i] = i < match->player_count && match_screen_can_remove(match_screen, i);
    }
}

void program_follow_lobby(struct program *program) {
    struct menus *menus = &program->menus;
    struct match_screen *match_screen = program->match_screen;
    const struct match_record *match = &match_screen->session.scene->match;
    const bool is_in_lobby = match->phase == MATCH_LOBBY && (match_screen->source == SOURCE_HOST ||
                                                             match_screen->source == SOURCE_GUEST);
    tell_who_is_who(menus, match_screen);
    if (is_in_lobby && !menus_have_lobby(menus)) {
        screen_open_lobby(menus);
        if (program->judged > 0 && menus_top(menus) == SCREEN_LOBBY) {
            menus->guard = guard_raised(false); /* somebody may still be firing */
            program->paused_by = NO_DEVICE;
        }
    } else if (!is_in_lobby && menus_have_lobby(menus)) {
        screen_close_lobby(menus);
    }
    if (is_in_lobby) {
        view_forget_notices(match_screen->view); /* its chat has them */
    }
    if (is_in_lobby && program->judged == 0) { /* a newcomer's hints wait for their first match */
        match_screen->hints_until = rkt_tick(match_screen->session.scene->world) + FIRST_HINT_TICKS;
    }
}

static void change_next_match(struct program *program) {
    struct match_screen *match_screen = program->match_screen;
    const struct options wanted = program_options_of_setup(program);
    struct problem problem;
    if (!evening_change(&match_screen->session, &wanted, &problem)) {
        menus_tell(&program->menus, problem.text);
        return;
    }
    match_screen->options.opposed = wanted.opposed;
    match_screen->assisted =
        wanted.weapon || wanted.runes.count > 0 || match_screen->session.mods.count > 0;
    menus_pop(&program->menus);
}

void program_grant_in_lobby(struct program *program, enum request request) {
    struct match_screen *match_screen = program->match_screen;
    const struct menus *menus = &program->menus;
    if (request == REQUEST_WISH) {
        match_screen_wish(match_screen, menus->lobby.seat, menus->lobby.wish);
    } else if (request == REQUEST_CHANGE) {
        change_next_match(program);
    } else if (request == REQUEST_BEGIN) {
        evening_start_match(&match_screen->session);
    } else if (request == REQUEST_REMOVE) {
        const int player =
            match_find_ticket(&match_screen->session.scene->match, menus->network.singled_out);
        if (player != NO_PLAYER) {
            match_screen_remove_guest(match_screen, player);
        }
    }
}
