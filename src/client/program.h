/* The game in its window: a match on show, and perhaps a menu over it. There is always a match,
 * since even the title has bots fighting behind it.
 *
 * program.c is one frame, and each program_*.c file is one of its jobs. The main loop, which runs
 * the frames, is in desktop_loop.c or web_loop.c. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "match_screen.h"
#include "menus.h"
#include "mixer.h"
#include "window.h"
#include "workshop.h"

enum {
    MAX_WAITING_PRESSES = 64
};

struct program {
    const struct options *options;
    char assets[PATH_BYTES];
    struct window window;
    struct stand_in stand_in; /* runs a network match while the window is stuck */
    struct front_end front_end;
    struct music music;
    struct settings_file settings_file;
    bool is_fullscreen;
    bool looked_for_gamepads;
    struct bests bests;
    struct menus menus;
    struct workshop workshop; /* only with --workshop */

    struct match_screen *match_screen;
    bool is_backdrop;     /* the match on show is the title's */
    bool is_asked_for;    /* it is the command line's, and is reported on when it is closed */
    uint32_t judged;      /* the number of the latest match whose result has been taken */
    struct console early; /* warnings from before there was a view */

    /* While joining: first the client alone, and once that has loaded, its match screen. */
    struct client *calling;
    struct match_screen *arriving;
    struct options joining;

    struct presses presses;
    struct press waiting[MAX_WAITING_PRESSES]; /* for the menu, which takes one a frame */
    int waiting_count;
    struct device paused_by; /* or NO_DEVICE. The guard is only against the others */
    rkt_vec pointer;         /* on the canvas */

    uint32_t ticks;
    double last_frame_at, next_frame_at; /* seconds */
    struct image picture;                /* the latest */
    bool quit;
    enum exit_status status;
    struct problem problem;
};

/* Any command that has a window, from start to finish. In a page it returns only if it fails to
 * start, and otherwise tells the page when it ends. */
enum exit_status program_run(const struct options *options, struct problem *problem);

/* The steps of that. The program must start out zeroed, stay where it is, and be closed whether or
 * not it opens. Opening and closing leave the outcome in `status` and `problem`. */
void program_open(struct program *program, const struct options *options);
void program_frame(struct program *program);
void program_close(struct program *program);

/* Writes whatever has changed and is waiting for a better moment, such as the settings. */
void program_save(struct program *program);

bool program_is_paused(const struct program *program);

/* Whether the next frame should follow with no wait. */
bool program_is_unthrottled(const struct program *program);

/* A warning_fn: one line on standard error, and on the screen. */
void program_warn(const char *text, void *program);

/* ---- program_events.c ---- */

void program_take_events(struct program *program);

/* Keeps the screen that has just interrupted a fight from taking the fight's presses. */
void program_guard_screen(struct program *program);

/* ---- program_touch.c ---- */

/* Works the touch controls, and returns what is left for a menu or the program to do. */
struct press program_take_finger(struct program *program, const SDL_TouchFingerEvent *finger);

/* Lets go of everything. A finger that is still down does nothing until it lands again. */
void program_drop_fingers(struct program *program);

/* Call after each frame's events. It brings up a phone's keyboard while there is text to type. */
void program_follow_touch(struct program *program);

void program_paint_touch(struct program *program);

/* ---- program_drops.c ---- */

/* False if it is of no use, and then the player has been told why. */
bool program_take_drop(struct program *program, const char *path);

/* The same, for a file that a page has put in place of another, which it puts back if this fails.
 * So a mod must load, where one that is only dropped may be listed as broken. */
bool program_take_replacement(struct program *program, const char *path);

/* ---- program_lobby.c ---- */

/* Each frame. It tells the menus who is who, and opens and closes the lobby's screen. */
void program_follow_lobby(struct program *program);

/* Call when a match is put on show. */
void program_make_invitation(struct program *program);

/* For a request from the lobby or the host's list of guests. Any other is ignored. */
void program_grant_in_lobby(struct program *program, enum request request);

/* ---- program_matches.c ---- */

/* The match that has been set up. Its texts are the set-up's. */
struct options program_options_of_setup(const struct program *program);

/* Each frame. Once the match is over, it keeps the result and opens the menu under the scores. */
void program_judge_match(struct program *program);

/* For when the program may be ended with no warning. A run of waves counts as far as it has got. */
void program_keep_result_so_far(struct program *program);

void program_grant(struct program *program, enum request request);
void program_end_match_screen(struct program *program);

/* Ends the program if the command line asked for what failed, and otherwise says so on screen. */
void program_fail(struct program *program, bool was_asked_for, const struct problem *problem);

/* The options name the file in their operand. */
bool program_show_replay(struct program *program, const struct options *options);

/* The same, for a file that the player has chosen since the program started. */
bool program_show_replay_file(struct program *program, const char *path);

/* The options name the server in their operand. */
void program_join(struct program *program, const struct options *options);
void program_keep_joining(struct program *program);
void program_stop_joining(struct program *program);

#endif
