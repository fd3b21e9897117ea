#include "stand_in.h"

enum {
    PATIENCE_MILLISECONDS = 25, /* longer than an ordinary wait for vsync */
    PERIOD_MILLISECONDS = 4,
    STACK_BYTES = 8 << 20 /* as much as a main thread has, since mods run on it */
};

static int run_thread(void *user) {
    struct stand_in *stand_in = user;
    Uint32 wait = PATIENCE_MILLISECONDS;
    SDL_LockMutex(stand_in->lock);
    while (!stand_in->is_closing) {
        const int woken = SDL_CondWaitTimeout(stand_in->changed, stand_in->lock,
                                              stand_in->work ? wait : SDL_MUTEX_MAXWAIT);
        const bool is_stuck = woken == SDL_MUTEX_TIMEDOUT && stand_in->work;
        if (is_stuck) {
            stand_in->work(stand_in->user);
        }
        wait = is_stuck ? PERIOD_MILLISECONDS : PATIENCE_MILLISECONDS;
    }
    SDL_UnlockMutex(stand_in->lock);
    return 0;
}

static void start_thread(struct stand_in *stand_in) {
    stand_in->lock = SDL_CreateMutex();
    stand_in->changed = SDL_CreateCond();
    if (stand_in->lock && stand_in->changed) {
        stand_in->thread =
            SDL_CreateThreadWithStackSize(run_thread, "stand-in", STACK_BYTES, stand_in);
    }
    if (!stand_in->thread) {
        stand_in_close(stand_in);
    }
}

static void hand_over(struct stand_in *stand_in, stand_in_fn *work, void *user) {
    if (stand_in->thread) {
        SDL_LockMutex(stand_in->lock);
        stand_in->work = work;
        stand_in->user = user;
        SDL_CondSignal(stand_in->changed);
        SDL_UnlockMutex(stand_in->lock);
    }
}

void stand_in_begin(struct stand_in *stand_in, stand_in_fn *work, void *user) {
    if (!stand_in->thread) {
        start_thread(stand_in);
    }
    hand_over(stand_in, work, user);
}

void stand_in_end(struct stand_in *stand_in) {
    hand_over(stand_in, NULL, NULL);
}

void stand_in_close(struct stand_in *stand_in) {
    if (stand_in->thread) {
        SDL_LockMutex(stand_in->lock);
        stand_in->is_closing = true;
        SDL_CondSignal(stand_in->changed);
        SDL_UnlockMutex(stand_in->lock);
        SDL_WaitThread(stand_in->thread, NULL);
    }
    SDL_DestroyCond(stand_in->changed);
    SDL_DestroyMutex(stand_in->lock);
    *stand_in = (struct stand_in){0};
}
