#include "link.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "scalar.h"

void link_begin(struct writer *message, enum message_type type) {
    writer_clear(message);
    put_number(message, type);
}

void link_send(struct connection connection, const struct writer *message, enum delivery delivery) {
    if (connection.transport && !message->failed) {
        connection.transport->send(connection.handle, writer_bytes(message), delivery);
    }
}

void link_disconnect(struct connection connection, enum disconnect_reason why) {
    if (connection.transport) {
        connection.transport->disconnect(connection.handle, why);
    }
}

uint32_t link_round_trip(struct connection connection) {
    return connection.transport ? connection.transport->round_trip_milliseconds(connection.handle)
                                : 0;
}

/* Rate limits. */

static void recover(struct rate_limit *rate_limit) {
    const uint32_t now = net_clock_now();
    rate_limit->used =
        max_float(0, rate_limit->used -
                         rate_limit->per_second * (float)(now - rate_limit->checked_at) / 1000);
    rate_limit->checked_at = now;
}

bool rate_limit_is_whole(struct rate_limit *rate_limit) {
    recover(rate_limit);
    return rate_limit->used == 0;
}

bool rate_limit_spend(struct rate_limit *rate_limit) {
    recover(rate_limit);
    if (rate_limit->used + 1 > rate_limit->burst) {
        return false;
    }
    rate_limit->used++;
    return true;
}

void rate_limit_refund(struct rate_limit *rate_limit) {
    rate_limit->used--;
}

/* Background jobs. */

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
