/* The commands that run a game with no window: sim, with no waiting, and serve, in real time for
 * others to join. */
#include "commands.h"

#include <SDL.h>
#include <unistd.h>

#include "invitation.h"
#include "pacer.h"
#include "session.h"

enum {
    ENDLESS_HOURS = 2,
    ENDLESS_TICKS = ENDLESS_HOURS * 60 * 60 * TICKS_PER_SECOND
};

static bool is_played_out(const struct session *session, const struct options *options) {
    const uint32_t tick = rkt_tick(session->scene->world);
    if (options->has_ticks) {
        return tick >= options->ticks;
    }
    const rkt_mode_def *mode = game_mode(session->game);
    if (mode->score_limit == 0 && mode->time_limit == 0 && tick >= ENDLESS_TICKS) {
        console_warn(line_of("the mode has no limit and hasn't ended in %d hours of play, so it "
                             "stops here; --ticks runs it for longer",
                             ENDLESS_HOURS)
                         .text);
        return true;
    }
    return game_matches_finished(session->game) > options->rotation.count;
}

static enum exit_status open_and_start(struct session *session, const struct options *options,
                                       struct problem *problem) {
    const enum exit_status opened = session_open(session, options, problem);
    if (opened != EXIT_DONE) {
        return opened;
    }
    return session_start(session, options, problem) ? EXIT_DONE : EXIT_BAD_FILE;
}

enum exit_status sim_run(const struct options *options, struct problem *problem) {
    struct session session;
    enum exit_status status = open_and_start(&session, options, problem);
    if (status == EXIT_DONE) {
        while (!session.is_lost && !is_played_out(&session, options)) {
            session_step(&session);
        }
        status = session_report(&session, problem);
    }
    session_close(&session);
    return status;
}

static bool is_done(const struct session *session, const struct options *options) {
    return SDL_QuitRequested() || session->is_lost ||
           (options->has_ticks && rkt_tick(session->scene->world) >= options->ticks);
}

/* Between ticks it sleeps in the socket, so that it answers at once and otherwise does nothing. */
static void keep_serving(struct session *session, const struct options *options) {
    struct pacer pacer = {0};
    double last = pacer_seconds_now();
    while (!is_done(session, options)) {
        const float milliseconds_left = (1 - pacer_between(&pacer)) * 1000 / TICKS_PER_SECOND;
        server_listen(session->outputs.server, (uint32_t)ceilf(milliseconds_left));
        const double now = pacer_seconds_now();
        for (int due = pacer_ticks_due(&pacer, now - last); due > 0 && !is_done(session, options);
             due--) {
            session_step(session);
            trace_flush(&session->trace);
        }
        last = now;
    }
}

static bool is_dark(const struct qr_code *code, int row, int column) {
    return row >= 0 && row < code->size && column >= 0 && column < code->size &&
           code->is_dark[row][column];
}

/* A character is twice as tall as it is wide, so each holds two modules. They are black on white,
 * whatever the terminal's own colours. */
static void print_qr_code(const struct qr_code *code) {
    static const char *const BLOCKS[2][2] = {{" ", "▄"}, {"▀", "█"}};
    for (int row = -QR_MARGIN; code->size > 0 && row < code->size + QR_MARGIN; row += 2) {
        fputs("\033[38;5;16;48;5;231m", stdout);
        for (int column = -QR_MARGIN; column < code->size + QR_MARGIN; column++) {
            fputs(BLOCKS[is_dark(code, row, column)][is_dark(code, row + 1, column)], stdout);
        }
        fputs("\033[0m\n", stdout);
    }
}

static void print_invitation(const struct session *session) {
    const struct server *server = session->outputs.server;
    const struct invitation invitation = server_invitation(server);
    printf("Serving %s on %s port %d\n", game_mode(session->game)->name, TRANSPORTS[0]->port_kind,
           server_port(server));
    printf("In the game, join %s\n", invitation.address.text);
    if (*invitation.link.text) {
        printf("In a browser, open %s\n", invitation.link.text);
        if (!invitation.has_site) {
            puts(HOW_TO_MAKE_THE_SITE);
        }
        if (isatty(STDOUT_FILENO)) {
            const struct qr_code code = qr_code_of(invitation.link.text);
            print_qr_code(&code);
        }
    }
    if (invitation.is_local) {
        puts("Only this computer can reach that address.");
    }
    fflush(stdout);
}

enum exit_status serve_run(const struct options *options, struct problem *problem) {
    struct session session;
    SDL_InitSubSystem(SDL_INIT_EVENTS); /* which turns Ctrl+C into a request to quit */
    enum exit_status status = open_and_start(&session, options, problem);
    if (status == EXIT_DONE) {
        print_invitation(&session);
        keep_serving(&session, options);
        status = session_report(&session, problem);
    }
    session_close(&session);
    SDL_Quit();
    return status;
}
