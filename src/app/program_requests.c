/* Going from one match to the next as the menus ask. */
#include "program.h"
#include "screens.h"

enum {
    BACKDROP_BOTS = 9,
    BACKDROP_HEAD_START_TICKS = 4 * TICKS_PER_SECOND
};

/* What every match has from the command line, whoever sets it up. */
static struct options fresh_options(const struct program *program) {
    struct options options = options_default();
    options.seed = program->options->has_seed ? program->options->seed + program->ticks
                                              : SDL_GetPerformanceCounter();
    options.unthrottled = program->options->unthrottled;
    options.keeps_replays = true;
    return options;
}

static void add_hosting(const struct program *program, struct options *options) {
    const struct network_choices *network = &program->menus.network;
    options->serves = true;
    options->bind = program->options->bind;
    options->port = SDL_atoi(network->port);
    options->password = network->password[0] ? network->password : NULL;
}

static struct options options_of_setup(const struct program *program) {
    const struct setup *setup = &program->menus.setup;
    struct options options = fresh_options(program);
    options.mode = (enum game_mode)setup->mode;
    options.arena =
        setup->arenas.count > 0 ? setup->arenas.items[setup->arena].path : options.arena;
    options.bots = setup->bots[setup->mode];
    options.skill_count = setup->skill == SKILL_COUNT ? SKILL_COUNT : 1;
    for (int i = 0; i < options.skill_count; i++) {
        options.skills[i] = &SKILLS[(setup->skill + i) % SKILL_COUNT];
    }
    options.score_limit = setup->score_limits[setup->mode];
    options.minutes = setup->minutes;
    options.friendly_fire = setup->friendly_fire;
    options.opposed = setup->opposed;
    options.spectate = program->theatre.seats.count == 0;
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

void program_end_showing(struct program *program) {
    if (program->showing) {
        program_keep_result(program);
    }
    if (program->showing && program->is_asked_for && program->status == EXIT_DONE) {
        program->status = session_report(&program->showing->session, &program->problem);
    }
    showing_close(program->showing);
    program->showing = NULL;
    program->is_asked_for = false;
    program->judged = 0;
}

void program_switch(struct program *program, struct showing *next, enum screen screen) {
    program_end_showing(program);
    program->showing = next;
    program->is_backdrop = screen == SCREEN_TITLE;
    menus_show(&program->menus, screen);
    showing_paint(next, program->is_backdrop ? DRESSED_AS_BACKDROP : DRESSED_FOR_PLAY);
    program->picture = view_picture(next->view);
    program->last_frame_at = pacer_seconds_now();
}

void program_fail(struct program *program, bool was_asked_for, const struct problem *problem) {
    if (was_asked_for || !program->showing) {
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
    struct showing *next = NULL;
    struct problem problem;
    if (showing_open(&next, &program->theatre, options, &problem) == EXIT_DONE) {
        program_switch(program, next, screen);
    } else {
        program_fail(program, false, &problem);
    }
    return next != NULL;
}

void program_show_replay(struct program *program, const struct options *options) {
    struct problem problem;
    struct showing *next = showing_open_replay(&program->theatre, options, &problem);
    if (next) {
        program_switch(program, next, SCREEN_PLAYBACK);
    } else {
        program_fail(program, false, &problem);
    }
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
    showing_skip(program->showing, BACKDROP_HEAD_START_TICKS);
    return true;
}

static void quick_play(struct program *program) {
    struct options options = fresh_options(program);
    options.loads_enabled_mods = true;
    options.skills[0] = &SKILLS[0];
    options.skills[1] = &SKILLS[USUAL_SKILL];
    options.skill_count = 2;
    seats_reset(&program->theatre.seats);
    change_match(program, &options, SCREEN_NONE);
}

static void join_chosen(struct program *program) {
    const struct network_choices *network = &program->menus.network;
    struct options options = fresh_options(program);
    options.operand = network->address;
    options.password = network->password;
    options.spectate = network->spectates;
    program_join(program, &options);
}

static void replay_chosen(struct program *program) {
    struct options options = fresh_options(program);
    options.operand = program->menus.replays.listed[program->menus.replays.chosen].path;
    program_show_replay(program, &options);
}

static void drop_out(struct program *program, struct device device) {
    struct seats *seats = &program->theatre.seats;
    int seat = seats_find(seats, device);
    for (int i = 0; i < seats->count; i++) {
        seat = seats->all[i].unplugged ? i : seat; /* who can't ask for themselves */
    }
    if (seat >= 0) {
        showing_dismiss(program->showing, seat);
        menus_show(&program->menus, SCREEN_NONE);
    }
}

void program_grant(struct program *program, enum request request) {
    const struct device device = program->menus.menu.press.device;
    if (request == REQUEST_QUICK_PLAY) {
        quick_play(program);
    } else if (request == REQUEST_START) {
        const struct options options = options_of_setup(program);
        change_match(program, &options, SCREEN_NONE);
    } else if (request == REQUEST_REMATCH) {
        program_keep_result(program);
        game_rematch(program->showing->session.game);
        program->showing->awaits_rematch = true;
        menus_show(&program->menus, SCREEN_NONE);
    } else if (request == REQUEST_SETUP && show_title(program)) {
        screen_open_setup(&program->menus, device);
    } else if (request == REQUEST_TITLE) {
        show_title(program);
    } else if (request == REQUEST_JOIN) {
        join_chosen(program);
    } else if (request == REQUEST_REPLAY) {
        replay_chosen(program);
    } else if (request == REQUEST_SAY) {
        showing_say(program->showing, program->menus.typed);
    } else if (request == REQUEST_DROP_OUT) {
        drop_out(program, device);
    } else if (request == REQUEST_QUIT) {
        program->quit = true;
    }
}
