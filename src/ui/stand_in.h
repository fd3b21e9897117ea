/* A second thread that does the main thread's work while that one is stuck in a call.
 *
 * Showing a frame can block: a desktop may let a covered window present only once a second, and a
 * network match can't wait for that. SDL must draw on the main thread, so it is the match that
 * moves. The two threads take turns, so the work needs no locks of its own:
 *
 *     stand_in_begin(&stand_in, run_ticks, program);
 *     window_show(...);   // must touch nothing that run_ticks changes
 *     stand_in_end(&stand_in);
 *
 * If the call returns promptly, as it nearly always does, the work is never run. */
#ifndef STAND_IN_H
#define STAND_IN_H

#include <SDL.h>
#include <stdbool.h>

typedef void stand_in_fn(void *user);

/* It starts out zeroed, and has no thread until it is first needed. */
struct stand_in {
    SDL_Thread *thread;
    SDL_mutex *lock; /* over the rest, and held while the work runs */
    SDL_cond *changed;
    stand_in_fn *work; /* NULL while the main thread is in charge */
    void *user;
    bool is_closing;
};

/* Where no thread can be had, these do nothing. After the second, the work is not running. */
void stand_in_begin(struct stand_in *stand_in, stand_in_fn *work, void *user);
void stand_in_end(struct stand_in *stand_in);

void stand_in_close(struct stand_in *stand_in);

#endif
