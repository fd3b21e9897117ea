#include "background.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

struct background_job {
    background_fn *work;
    SDL_atomic_t is_done;
    SDL_atomic_t owners; /* the caller and the thread; the last to let go frees it */
    max_align_t data[];
};

void background_release(struct background_job *job) {
    if (job && SDL_AtomicDecRef(&job->owners)) {
        free(job);
    }
}

static int run(void *user) {
    struct background_job *job = user;
    job->work(job->data);
    SDL_AtomicAdd(&job->is_done, 1);
    background_release(job);
    return 0;
}

struct background_job *background_start(background_fn *work, const void *data, size_t size) {
    struct background_job *job = malloc(sizeof *job + size);
    if (!job) {
        return NULL;
    }
    *job = (struct background_job){.work = work, .owners = {2}};
    memcpy(job->data, data, size);
    SDL_Thread *thread = SDL_CreateThread(run, "background job", job);
    if (thread) {
        SDL_DetachThread(thread);
    } else { /* where there are no threads, the caller has to wait */
        work(job->data);
        SDL_AtomicSet(&job->is_done, 1);
        SDL_AtomicSet(&job->owners, 1);
    }
    return job;
}

const void *background_result(struct background_job *job) {
    return SDL_AtomicGet(&job->is_done) ? job->data : NULL;
}
