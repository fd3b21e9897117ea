/* The monkey: random input at every screen of the whole program. docs/soak.md describes it.
 *
 * It has one sitting after another in the same scratch home, so each starts with whatever settings
 * and replays the others left. A sitting lasts until it quits, or until its time is up. */
#include <stdlib.h>
#include <unistd.h>

#include "antics.h"
#include "arguments.h"
#include "fence.h"
#include "frame_clock.h"
#include "screens.h"
#include "settings.h"
#include "sofa.h"

enum {
    SITTING_FRAMES = 500,
    FULL_RUN_FRAMES = 10000, /* a shorter one may well miss a screen */
    MOST_SCREENS = 64,
    REPLAY_TICKS = 11 * TICKS_PER_SECOND /* long enough to be kept */
};

struct run {
    struct monkey monkey;
    struct options server_options;
    struct session server;
    struct line address;  /* the server's */
    struct client *guest; /* of the monkey's, while it is a host */
    long frame, last_frame;
    long frames_at[MOST_SCREENS];
    int sittings, hostings;
};

/* NULL past the last. There is no default, so that the compiler points out a new screen. */
static const char *name_of(enum screen screen) {
#define NAME(name)      \
    case SCREEN_##name: \
        return #name
    switch (screen) {
        NAME(NONE);
        NAME(TITLE);
        NAME(FETCHING);
        NAME(SETUP);
        NAME(VARIANTS);
        NAME(MODS);
        NAME(MOD_SETTINGS);
        NAME(HELP);
        NAME(BOOK);
        NAME(SETTINGS);
        NAME(TYPING);
        NAME(CHAT);
        NAME(HOST);
        NAME(JOIN);
        NAME(JOINING);
        NAME(LOBBY);
        NAME(INVITATION);
        NAME(GUESTS);
        NAME(REPLAYS);
        NAME(PLAYBACK);
        NAME(CONTROLS);
        NAME(PAUSE);
        NAME(SPELLBOOK);
        NAME(RESULTS);
        NAME(MESSAGE);
    }
    return NULL;
}

static void require(const struct run *run, bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "monkey: FAILED at frame %ld: %s\nIts home is left in %s\n", run->frame,
                otherwise, scratch_folder());
        _Exit(EXIT_FAILURE);
    }
}

static void refuse_warning(const char *text, void *run) {
    require(run, false, text);
}

static void open_server(struct run *run) {
    struct options *options = &run->server_options;
    struct problem problem;
    *options = options_default();
    options->bind = "127.0.0.1";
    options->port = 0;
    options->bots = 3;
    options->score_limit = 2;
    options->spectate = options->serves = options->keeps_replays = true;
    require(run,
            session_open(&run->server, options, &problem) == EXIT_DONE &&
                session_start(&run->server, options, &problem),
            problem.text);
}

static void write_mod_with_settings(const struct run *run) {
    char folder[PATH_BYTES];
    char file[PATH_BYTES];
    struct problem problem;
    require(run,
            files_players_own("mods/dials", folder, &problem) &&
                files_make_folders(folder, &problem) &&
                files_path(file, &problem, "%s/mod.lua", folder),
            problem.text);
    write_file(file, "rkt.setting { name = 'switch' }\n"
                     "rkt.setting { name = 'number', min = 0, max = 5 }\n"
                     "rkt.setting { name = 'choice', choices = { 'one', 'two' } }\n");
}

/* Gives the Replays screen a replay to offer, the Join screen a server, and the Mods some settings.
 */
static void furnish_home(struct run *run) {
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    write_mod_with_settings(run);
    open_server(run);
    for (int tick = 0; tick < REPLAY_TICKS; tick++) {
        session_step(&run->server);
    }
    session_close(&run->server);

    open_server(run);
    const int port = server_port(run->server.outputs.server);
    fence_allow(port);
    run->address = line_of("127.0.0.1:%d", port);
    addresses_remember(run->address.text, refuse_warning, run);
}

static void run_guest(struct client *guest) {
    client_listen(guest);
    if (guest->stage == CLIENT_LOADED) {
        client_enter(guest);
    }
}

static void run_frame(struct run *run) {
    const struct program *program = run->monkey.program;
    run->frames_at[screen()]++;
    run->frame++;
    frame_clock_advance();
    server_listen(run->server.outputs.server, 0);
    session_step(&run->server);
    if (run->guest) {
        run_guest(run->guest);
    }
    frames(1);
    require(run, program->status == EXIT_DONE, program->problem.text);
}

/* Left to itself, it would cancel nearly every call before it was answered, and seldom chat. */
static void sit_down_as_guest(struct run *run) {
    run->monkey.program = sofa_start(WORDS("rocketmancer", "join", run->address.text));
    while (screen() == SCREEN_JOINING) {
        run_frame(run);
    }
    require(run, run->monkey.program->match_screen->source == SOURCE_GUEST,
            line_of("it couldn't join: %.150s", run->monkey.program->problem.text).text);
    if (run->sittings % 16 == 5) {
        tap_key(CHAT_KEY);
    }
}

/* In a party, in a shop or in a fight. */
static void sit_down_in_tower(struct run *run) {
    const char *room = run->sittings % 16 == 2 ? "--arena=crypt-pedlar" : "--arena=crypt-cellar";
    run->monkey.program =
        sofa_start(WORDS("rocketmancer", "play", "--mode=tower", "--bots=2", room));
}

/* A wizard who is alone and does nothing doesn't last long. */
static void sit_down_to_results(struct run *run) {
    run->monkey.program = sofa_start(WORDS("rocketmancer", "play", "--mode=survival", "--bots=0"));
    while (match()->phase != MATCH_OVER) {
        match_screen_skip(run->monkey.program->match_screen, 1);
    }
    match_screen_skip(run->monkey.program->match_screen, RESULTS_DELAY_TICKS);
    run_frame(run);
}

/* It would seldom tick the one mod that has settings, and then press their button. */
static void sit_down_to_mod_settings(struct run *run) {
    struct program *program = sofa_start(WORDS("rocketmancer"));
    struct setup *setup = &program->menus.setup;
    run->monkey.program = program;
    screen_open_setup(&program->menus, (struct device){.type = DEVICE_KEYBOARD});
    for (int i = 0; i < setup->mod_count; i++) {
        setup->mods[i].chosen |= !setup->mods[i].is_example;
    }
    setup_list_modes(setup);
    require(run, setup->settings.count > 0, "its mod's settings aren't listed");
    menus_push(&program->menus, SCREEN_MOD_SETTINGS);
}

/* With a guest of its own, who only stands there, so that there is somebody to remove. The match
 * would soon be started, so some sittings begin a screen further in. */
static void sit_down_as_host(struct run *run) {
    static const int WAYS_IN[] = {LOBBY_REMOVE, LOBBY_INVITATION, LOBBY_CHANGE};
    struct program *program = sofa_start(WORDS("rocketmancer", "--bind=127.0.0.1", "--port=0"));
    run->monkey.program = program;
    screen_refresh_setup(&program->menus, refuse_warning, run);
    program->menus.setup.hosting = true;
    for (int i = 0; i < program->menus.setup.mod_count; i++) {
        program->menus.setup.mods[i].chosen = false; /* a C mod may not have been built */
    }
    setup_list_modes(&program->menus.setup);
    setup_choose_mode(&program->menus.setup, DEFAULT_MODE);
    program_grant(program, REQUEST_START);
    run_frame(run);
    require(run, screen() == SCREEN_LOBBY, "it couldn't host");
    const int port = server_port(program->match_screen->session.outputs.server);
    fence_allow(port);
    run->guest = client_open(line_of("127.0.0.1:%d", port).text, &(struct hello){.name = "Ann"},
                             art_check_of(&program->front_end.art_budget));
    while (!screen_has_guests(&program->menus)) {
        require(run, run->guest->stage != CLIENT_FAILED, run->guest->problem.text);
        run_frame(run);
    }
    const int way_in = WAYS_IN[(size_t)run->hostings++ % COUNT_OF(WAYS_IN)];
    click_item(way_in);
    if (way_in == LOBBY_CHANGE) {
        menus_push(&program->menus, SCREEN_VARIANTS);
    }
    run_frame(run);
}

/* At the title, or where it would seldom get from there. */
static void sit_down(struct run *run) {
    if (run->sittings % 8 == 2) {
        sit_down_in_tower(run);
    } else if (run->sittings % 8 == 1) {
        sit_down_as_host(run);
    } else if (run->sittings % 2 == 0) {
        run->monkey.program = sofa_start(WORDS("rocketmancer"));
    } else if (run->sittings % 4 == 1) {
        sit_down_as_guest(run);
    } else if (run->sittings % 16 == 7) {
        sit_down_to_mod_settings(run);
    } else {
        sit_down_to_results(run);
    }
}

/* Escape must lead out of any muddle, to the title, the lobby or the match. */
static void check_way_out(struct run *run) {
    const struct program *program = run->monkey.program;
    for (int presses = 0; !program->quit && screen() != SCREEN_TITLE && screen() != SCREEN_LOBBY &&
                          screen() != SCREEN_NONE;
         presses++) {
        require(run, presses < MAX_WAITING_PRESSES + 2 * DEEPEST_SCREENS,
                line_of("Escape doesn't lead out of %s", name_of(screen())).text);
        tap_key(SDL_SCANCODE_ESCAPE);
    }
}

/* Whatever was typed or bound, the next start must find just that, and nothing to warn of. */
static void check_saved(struct run *run, const struct settings *left) {
    struct settings_file file;
    struct settings loaded;
    settings_load(&file, NULL, &loaded, refuse_warning, run);
    for (int i = 0; i < FIELD_COUNT; i++) {
        const struct field field = field_at(i);
        require(run, !field_differs(field, left, &loaded),
                line_of("%s.%s was \"%s\", and wasn't kept", field.section, field.key,
                        field_format(field, left).text)
                    .text);
    }
}

static void have_sitting(struct run *run) {
    struct monkey *monkey = &run->monkey;
    sit_down(run);
    SDL_zeroa(monkey->pads);
    const long last_frame = SDL_min(run->frame + SITTING_FRAMES, run->last_frame);
    while (run->frame < last_frame && !monkey->program->quit) {
        /* Several at once may pile up, and be meant for a screen that has gone when they arrive. */
        const int antics = random_int(&monkey->random, 0, 9) == 0 ? 8 : 1;
        for (int i = 0; i < antics && !monkey->program->quit; i++) {
            antics_play(monkey);
        }
        if (!monkey->program->quit) {
            run_frame(run);
        }
    }
    /* Or else the window is closed in the middle of whatever it was doing. */
    if (random_int(&monkey->random, 0, 1)) {
        check_way_out(run);
    }
    const struct settings left = monkey->program->front_end.settings;
    client_close(run->guest);
    run->guest = NULL;
    fence_allow(server_port(run->server.outputs.server));
    sofa_stop();
    check_saved(run, &left);
    run->sittings++;
}

/* Gives the number of screens that were never reached. */
static int print_screens(const struct run *run, FILE *out) {
    int missed = 0;
    fprintf(out, "Screen    Frames\n");
    for (enum screen screen = 0; name_of(screen); screen++) {
        fprintf(out, "%-8s %7ld\n", name_of(screen), run->frames_at[screen]);
        missed += run->frames_at[screen] == 0 && screen != SCREEN_FETCHING; /* a page's */
    }
    fprintf(out, "%ld antics in %ld frames and %d sittings, and no fault.\n", run->monkey.antics,
            run->frame, run->sittings);
    return missed;
}

int main(int argc, char **argv) {
    const struct arguments arguments = arguments_read(
        argc, argv,
        (struct arguments){.length_flag = "--frames", .length = 20000, .longest = 1e9, .seed = 1});
    static struct run run;
    run.monkey.random.state = arguments.seed;
    run.last_frame = (long)arguments.length;

    /* The program prints a summary of each match that it was asked for, which would bury ours. */
    FILE *out = fdopen(dup(STDOUT_FILENO), "w");
    require(&run, out && freopen("/dev/null", "w", stdout) && scratch_enter(NULL) == 0,
            "can't set up its output or its home");
    setenv("CMOCKA_TEST_ABORT", "1", 1); /* or the sofa's assertions would fail in silence */
    furnish_home(&run);
    while (run.frame < run.last_frame) {
        have_sitting(&run);
    }
    fence_allow(0);
    session_close(&run.server);
    scratch_leave(NULL);

    const int missed = print_screens(&run, out);
    fclose(out);
    if (missed > 0 && run.last_frame >= FULL_RUN_FRAMES) {
        fprintf(stderr, "monkey: FAILED: %d of the screens were never reached\n", missed);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
