/* From one match to the next: starting, joining and replaying as the menus ask, and the results. */
#include <string.h>

#include "program.h"
#include "screens.h"

enum {
    BACKDROP_BOTS = 9,
    BACKDROP_HEAD_START_TICKS = 4 * TICKS_PER_SECOND
};

/* ---- The end of a match: showing its results, and keeping the best ---- */

/* Gives a line to show under the scores, which may be "". A run of waves counts for as far as it
 * got, even if it is left in the middle. */
static struct line keep_result(struct program *program) {
    const struct match_screen *match_screen = program->match_screen;
    const struct match_record *match = &match_screen->session.scene->match;
    const bool judged = program->judged == match->number;
    program->judged = match->number;
    if (judged || strcmp(match->mode.name, WAVES_MODE) != 0 ||
        match_screen_people(match_screen) == 0 || match_screen->source == SOURCE_GUEST) {
        return line_of("%s", "");
    }
    if (match_screen->assisted) {
        return line_of("Results aren't kept with mods, a chosen weapon or rune, or the inspector.");
    }
    struct best result = {.players = match->player_count, .wave = match->round};
    SDL_utf8strlcpy(result.arena, match_screen->session.arena_file.name.text, sizeof result.arena);
    SDL_strlcpy(result.name, match->players[0].name, sizeof result.name);
    for (int i = 0; i < match->player_count; i++) {
        result.kills += match->players[i].kills;
    }
    if (result.kills > 0 && bests_submit(&program->bests, &result, program_warn, program)) {
        return line_of("A new best result, with %d monsters slain!", result.kills);
    }
    const struct best *best = bests_find(&program->bests, result.arena, result.players);
    return best ? line_of("The best here is wave %d and %d monsters, by %s.", best->wave,
                          best->kills, best->name)
                : line_of("%s", "");
}

void program_keep_result_so_far(struct program *program) {
    const uint32_t judged = program->judged;
    keep_result(program);
    program->judged = judged;
}

void program_judge_match(struct program *program) {
    struct match_screen *match_screen = program->match_screen;
    const struct match_record *match = &match_screen->session.scene->match;
    const bool over = match->phase == MATCH_OVER && !match_screen->awaits_rematch;
    match_screen->awaits_rematch &= match->phase == MATCH_OVER;
    if (over && program->judged != match->number) {
        match_screen->controls.footnote = keep_result(program);
    }
    const bool shown = over && rkt_tick(match_screen->session.scene->world) - match->phase_began >
                                   RESULTS_DELAY_TICKS;
    if (shown && match_screen->source == SOURCE_LOCAL &&
        !slow_motion_is_on(&match_screen->slow_motion) &&
        menus_top(&program->menus) == SCREEN_NONE) {
        inspector_close(match_screen->inspector);
        match_screen->inspector = NULL;
        menus_show(&program->menus, SCREEN_RESULTS);
        program_guard_screen(program);
    } else if (!over && menus_top(&program->menus) == SCREEN_RESULTS) {
        menus_show(&program->menus, SCREEN_NONE); /* the next match has begun unasked */
    }
}

/* ---- Starting the match that the menus ask for ---- */

/* What every match has from the command line, whoever sets it up. */
static struct options fresh_options(const struct program *program) {
    struct options options = options_default();
    options.seed = program->options->has_seed ? program->options->seed + program->ticks
                                              : SDL_GetPerformanceCounter();
    options.unthrottled = program->options->unthrottled;
    options.keeps_replays = true;
    options.keeps_mod_data = true;
    return options;
}

static void add_hosting(const struct program *program, struct options *options) {
    const struct network_choices *network = &program->menus.network;
    options->serves = true;
    options->bind = program->options->bind;
    options->port = SDL_atoi(network->port);
    options->password = network->password[0] ? network->password : NULL;
}

static void add_bot_level(const struct setup *setup, struct options *options) {
    options->skill_count = setup->skill == SKILL_COUNT ? SKILL_COUNT : 1;
    for (int i = 0; i < options->skill_count; i++) {
        options->skills[i] = &SKILLS[(setup->skill + i) % SKILL_COUNT];
    }
}

struct options program_options_of_setup(const struct program *program) {
    const struct setup *setup = &program->menus.setup;
    struct options options = fresh_options(program);
    const struct mode_wishes *wishes = setup_wishes(setup);
    options.mode = setup_mode(setup)->name;
    options.arena = setup->arenas.count > 0 && !setup_mode(setup)->has_rooms
                        ? setup->arenas.items[setup->arena].path
                        : NULL;
    options.may_move_on = true;
    options.bots = setup_bots(setup);
    add_bot_level(setup, &options);
    options.score_limit = wishes->score_limit;
    options.minutes = wishes->minutes;
    options.friendly_fire = setup->friendly_fire;
    options.opposed = setup->opposed;
    options.spectate = program->front_end.seats.count == 0;
    if (!setup_mode(setup)->is_run) {
        variants_lend(&setup->variants, &options);
    }
    if (setup->hosting) {
        add_hosting(program, &options);
    }
    for (int i = 0; i < setup->mod_count; i++) {
        if (setup->mods[i].chosen) {
            options.mods.values[options.mods.count++] = setup->mods[i].folder.path;
        }
    }
    return options;
}

void program_end_match_screen(struct program *program) {
    if (program->match_screen) {
        keep_result(program);
    }
    if (program->match_screen && program->is_asked_for && program->status == EXIT_DONE) {
        program->status = session_report(&program->match_screen->session, &program->problem);
    }
    match_screen_close(program->match_screen);
    program->match_screen = NULL;
    program->is_asked_for = false;
    program->judged = 0;
}

/* Puts that match on show, in place of the old, with that menu over it. */
static void switch_match(struct program *program, struct match_screen *next, enum screen screen) {
    program_end_match_screen(program);
    program->match_screen = next;
    program->is_backdrop = screen == SCREEN_TITLE;
    menus_show(&program->menus, screen);
    program_make_invitation(program);
    match_screen_paint(next, program->is_backdrop ? OVERLAY_BACKDROP : OVERLAY_PLAY);
    program->picture = view_picture(next->view);
    program->last_frame_at = pacer_seconds_now();
}

void program_fail(struct program *program, bool was_asked_for, const struct problem *problem) {
    if (was_asked_for || !program->match_screen) {
        program->status = EXIT_BAD_FILE;
        program->problem = *problem;
        program->quit = true;
    } else {
        menus_tell(&program->menus, problem->text);
    }
}

/* The new match is opened first, so that if it fails the old one is still there. */
static bool change_match(struct program *program, const struct options *options,
                         enum screen screen) {
    struct match_screen *next = NULL;
    struct problem problem;
    if (program->match_screen) { /* the next match's mods load before this one closes */
        mod_saves_write(&program->match_screen->session.mod_saves);
    }
    if (match_screen_open(&next, &program->front_end, options, &problem) == EXIT_DONE) {
        switch_match(program, next, screen);
    } else {
        program_fail(program, false, &problem);
    }
    return next != NULL;
}

bool program_show_replay(struct program *program, const struct options *options) {
    struct problem problem;
    struct match_screen *next = match_screen_open_replay(&program->front_end, options, &problem);
    if (next) {
        switch_match(program, next, SCREEN_PLAYBACK);
    } else {
        program_fail(program, false, &problem);
    }
    return next != NULL;
}

bool program_show_replay_file(struct program *program, const char *path) {
    struct options options = fresh_options(program);
    options.operand = path;
    return program_show_replay(program, &options);
}

static bool show_title(struct program *program) {
    struct options options = fresh_options(program);
    options.spectate = true;
    options.bots = BACKDROP_BOTS;
    options.score_limit = 1000;
    options.minutes = 1000;
    options.keeps_replays = false;
    if (!change_match(program, &options, SCREEN_TITLE)) {
        return false;
    }
    struct problem unheard; /* the Book says, and so does a run */
    progress_load(&program->menus.progress, &unheard);
    program->menus.has_party = false;
    match_screen_skip(program->match_screen, BACKDROP_HEAD_START_TICKS);
    return true;
}

/* Whoever starts a match from the title plays in it, along with any party that is waiting there. */
static void seat_party(struct program *program, struct device device) {
    struct seats *seats = &program->front_end.seats;
    if (menus_party_size(&program->menus) == 0) {
        seats_reset(seats);
        return;
    }
    for (int seat = seats->count - 1; seat >= 0; seat--) {
        if (seats->all[seat].unplugged) {
            seats_leave(seats, seat);
        }
    }
    if (seats_find(seats, device) < 0) {
        seats_join(seats, device);
    }
}

static void add_quick_play(struct program *program, struct options *options) {
    options->skills[0] = &SKILLS[0];
    options->skills[1] = &SKILLS[USUAL_SKILL];
    options->skill_count = 2;
    options->arena = setup_deal_arena(&program->menus.setup, program->menus.game, options->seed);
}

/* With the companions of the last climb that was set up, so that one that is continued has them. */
static void add_climb(struct program *program, struct options *options) {
    struct setup *setup = &program->menus.setup;
    const struct mode_wishes *wishes = setup_wishes_for(setup, RUN_MODE);
    options->mode = RUN_MODE;
    options->bots = wishes && wishes->bots != BOTS_TO_SUIT
                        ? min_int(wishes->bots, MAX_SEATS - program->front_end.seats.count)
                        : 0;
    add_bot_level(setup, options);
}

/* A warning_fn, for what should be seen only once the next match is on show. */
static void keep_warning(const char *text, void *kept) {
    console_warn(text);
    console_keep(kept, true, text);
}

/* A mod may have been ticked long ago, so the player is reminded of it. */
static void name_ticked_mods(struct program *program) {
    const struct setup *setup = &program->menus.setup;
    struct problem names = {0};
    for (int i = 0; i < setup->mod_count; i++) {
        const struct mod_choice *mod = &setup->mods[i];
        if (!mod->chosen || mod->is_enabled) {
            continue;
        }
        if (mod->fault.text[0]) {
            struct problem warning;
            problem_set(&warning, "playing without %s: %s", mod->folder.name.text, mod->fault.text);
            program_warn(warning.text, program);
        } else {
            problem_append(&names, "%s%s", names.text[0] ? ", " : "Mods ticked in the set-up: ",
                           mod->folder.name.text);
        }
    }
    if (names.text[0]) {
        view_notify(program->match_screen->view, false, names.text);
    }
}

/* The Tower or Quick Play, which start at one press. */
static void start_from_title(struct program *program, enum request request, struct device device) {
    struct options options = fresh_options(program);
    struct console warnings = {0};
    screen_refresh_setup(&program->menus, keep_warning, &warnings);
    setup_lend_mods(&program->menus.setup, &options);
    seat_party(program, device);
    (request == REQUEST_CLIMB ? add_climb : add_quick_play)(program, &options);
    if (change_match(program, &options, SCREEN_NONE)) {
        for (int i = 0; i < warnings.count; i++) {
            view_notify(program->match_screen->view, true, warnings.latest[i].text);
        }
        name_ticked_mods(program);
    }
}

static void join_chosen(struct program *program, struct device device) {
    const struct network_choices *network = &program->menus.network;
    struct options options = fresh_options(program);
    options.operand = network->address;
    options.password = network->password;
    options.spectate = network->spectates;
    seat_party(program, device);
    program_join(program, &options);
}

static void drop_out(struct program *program, struct device device) {
    struct seats *seats = &program->front_end.seats;
    int seat = seats_find(seats, device);
    for (int i = 0; i < seats->count; i++) {
        seat = seats->all[i].unplugged ? i : seat; /* who can't ask for themselves */
    }
    if (seat >= 0) {
        match_screen_dismiss(program->match_screen, seat);
        menus_show(&program->menus, SCREEN_NONE);
    }
}

void program_grant(struct program *program, enum request request) {
    const struct device device = program->menus.menu.press.device;
    if (request == REQUEST_QUICK_PLAY) {
        start_from_title(program, request, device);
    } else if (request == REQUEST_CLIMB) {
        start_from_title(program, request, program->menus.asker);
    } else if (request == REQUEST_START) {
        const struct options options = program_options_of_setup(program);
        change_match(program, &options, SCREEN_NONE);
    } else if (request == REQUEST_REMATCH) {
        keep_result(program);
        game_rematch(program->match_screen->session.game);
        program->match_screen->awaits_rematch = true;
        menus_show(&program->menus, SCREEN_NONE);
    } else if (request == REQUEST_SETUP && show_title(program)) {
        screen_open_setup(&program->menus, device);
    } else if (request == REQUEST_TITLE) {
        show_title(program);
    } else if (request == REQUEST_JOIN) {
        join_chosen(program, device);
    } else if (request == REQUEST_LOBBY) {
        keep_result(program);
        evening_return_to_lobby(&program->match_screen->session);
        menus_show(&program->menus, SCREEN_NONE);
    } else if (request == REQUEST_REPLAY) {
        const struct replay_choices *replays = &program->menus.replays;
        program_show_replay_file(program, replays->listed[replays->chosen].path);
    } else if (request == REQUEST_SAY) {
        match_screen_say(program->match_screen, program->menus.typed);
    } else if (request == REQUEST_DROP_OUT) {
        drop_out(program, device);
    } else if (request == REQUEST_INSPECTOR) {
        match_screen_toggle_inspector(program->match_screen);
    } else if (request == REQUEST_QUIT) {
        program->quit = true;
    } else {
        program_grant_in_lobby(program, request);
    }
}

/* ---- Joining a server, while the title's match goes on behind ---- */

void program_stop_joining(struct program *program) {
    client_close(program->calling);
    match_screen_close(program->arriving);
    program->calling = NULL;
    program->arriving = NULL;
}

void program_join(struct program *program, const struct options *options) {
    struct front_end *front_end = &program->front_end;
    struct network_choices *network = &program->menus.network;
    struct hello hello = {.colour = front_end->settings.colour, .spectator = options->spectate};
    SDL_strlcpy(hello.name,
                options->name ? options->name : seat_name_online(&front_end->settings).text,
                sizeof hello.name);
    SDL_strlcpy(hello.wizard, options->wizard ? options->wizard : front_end->settings.wizards[0],
                sizeof hello.wizard);
    SDL_strlcpy(hello.password, options->password ? options->password : "", sizeof hello.password);
    if (options->operand != network->address) {
        SDL_utf8strlcpy(network->address, options->operand, sizeof network->address);
    }
    network->progress = 0;
    front_end->art_budget.spent = 0;
    program->joining = *options;
    program->calling = client_open(options->operand, &hello, art_check_of(&front_end->art_budget));
    menus_push(&program->menus, SCREEN_JOINING);
}

static void give_up(struct program *program, struct problem problem) {
    program_stop_joining(program);
    menus_pop(&program->menus);
    program_fail(program, program->joining.subcommand == SUBCOMMAND_JOIN, &problem);
}

static void arrive(struct program *program) {
    struct match_screen *match_screen = program->arriving;
    struct problem problem;
    if (!match_screen_arrive(match_screen, &problem)) {
        give_up(program, problem);
        return;
    }
    program->arriving = NULL;
    switch_match(program, match_screen, SCREEN_NONE);
    addresses_remember(program->menus.network.address, program_warn, program);
    program->is_asked_for = program->joining.subcommand == SUBCOMMAND_JOIN;
}

void program_keep_joining(struct program *program) {
    struct client *client = program->arriving ? program->arriving->client : program->calling;
    if (menus_top(&program->menus) != SCREEN_JOINING) {
        program_stop_joining(program); /* if there was any, it has been cancelled */
        return;
    }
    if (!client) {
        give_up(program, problem_of("out of memory"));
        return;
    }
    client_listen(client);
    program->menus.network.progress = client_progress(client);
    struct problem problem;
    if (client->stage == CLIENT_FAILED) {
        give_up(program, client->problem);
    } else if (program->arriving && client->stage == CLIENT_PLAYING) {
        arrive(program);
    } else if (client->stage == CLIENT_LOADED) {
        program->calling = NULL;
        program->arriving =
            match_screen_open_guest(&program->front_end, &program->joining, client, &problem);
        if (!program->arriving) {
            give_up(program, problem);
        }
    }
}
