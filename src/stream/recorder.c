#include "recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"

enum {
    FULL_CHUNK_BYTES = MAX_CHUNK_BYTES / 8 /* a chunk of very big frames is closed early */
};

/* Flushed at once, so that it is the operating system's even if we are killed. */
static void write_chunk(struct recorder *recorder, enum chunk_type type, const void *body,
                        size_t size) {
    const uint8_t head[CHUNK_HEAD_BYTES] = {(uint8_t)type, (uint8_t)size, (uint8_t)(size >> 8),
                                            (uint8_t)(size >> 16), (uint8_t)(size >> 24)};
    if (!recorder->error &&
        (fwrite(head, 1, sizeof head, recorder->file) != sizeof head ||
         fwrite(body, 1, size, recorder->file) != size || fflush(recorder->file) != 0)) {
        recorder->error = errno ? errno : EIO;
    }
}

static void begin_frames(struct recorder *recorder, const struct snapshot *snapshot) {
    writer_clear(&recorder->chunk);
    writer_clear(&recorder->plain);
    snapshot_write_keyframe(snapshot, &recorder->chunk);
    put_block(&recorder->plain, recorder->chunk.bytes.items, recorder->chunk.bytes.count);
    recorder->plain.failed |= recorder->chunk.failed;
    recorder->first_tick = snapshot->tick;
    recorder->frames = recorder->kill_count = 0;
}

/* The ticks and the kills aren't compressed, so that a reader can draw its timeline at once. */
static void end_frames(struct recorder *recorder) {
    struct writer *chunk = &recorder->chunk;
    writer_clear(chunk);
    put_number(chunk, recorder->first_tick);
    put_number(chunk, recorder->frames);
    put_number(chunk, recorder->kill_count);
    for (uint32_t i = 0; i < recorder->kill_count; i++) {
        put_number(chunk, recorder->kills[i]);
    }
    if (!squeeze(recorder->context, &recorder->plain, chunk) && !recorder->error) {
        recorder->error = ENOMEM;
    }
    write_chunk(recorder, CHUNK_FRAMES, chunk->bytes.items, chunk->bytes.count);
    recorder->has_frames = true;
}

void recorder_add_bundle(struct recorder *recorder, struct reader bundle) {
    if (recorder->file) {
        write_chunk(recorder, CHUNK_BUNDLE, bundle.at, reader_left(&bundle));
    }
}

size_t recorder_opening_size(struct reader bundle) {
    return SIGNATURE_BYTES + 1 + CHUNK_HEAD_BYTES + reader_left(&bundle);
}

bool recorder_open(struct recorder *recorder, const char *path, struct reader bundle,
                   const struct snapshot *snapshot, struct problem *problem) {
    recorder->file = platform_open_output(path);
    if (!recorder->file) {
        return problem_set(problem, "%s: can't write the replay: %s", path, strerror(errno));
    }
    snprintf(recorder->path, sizeof recorder->path, "%s", path);
    recorder->context = ZSTD_createCCtx();
    fwrite(REPLAY_SIGNATURE, 1, SIGNATURE_BYTES, recorder->file);
    fputc(STREAM_VERSION, recorder->file);
    recorder_add_bundle(recorder, bundle);
    begin_frames(recorder, snapshot);
    return !recorder->error || recorder_close(recorder, problem);
}

bool recorder_add_frame(struct recorder *recorder, const struct snapshot *snapshot,
                        struct reader frame) {
    if (!recorder->file || recorder->error) {
        return true;
    }
    put_block(&recorder->plain, frame.at, reader_left(&frame));
    recorder->frames++;
    for (size_t i = 0; i < snapshot->cues.count && recorder->kill_count < MAX_CHUNK_KILLS; i++) {
        if (snapshot->cues.items[i].words[CUE_WORD_TYPE] == CUE_KILL) {
            recorder->kills[recorder->kill_count++] = recorder->frames;
        }
    }
    if (recorder->frames == CHUNK_TICKS || recorder->plain.bytes.count > FULL_CHUNK_BYTES) {
        end_frames(recorder);
        begin_frames(recorder, snapshot);
    }
    return !recorder->error;
}

bool recorder_close(struct recorder *recorder, struct problem *problem) {
    if (!recorder->file) {
        return true;
    }
    if (recorder->frames > 0 || !recorder->has_frames) {
        end_frames(recorder);
    }
    write_chunk(recorder, CHUNK_END, "", 0);
    if (fclose(recorder->file) != 0 && !recorder->error) {
        recorder->error = errno;
    }
    const bool written = !recorder->error || problem_set(problem, "%s: can't write the replay: %s",
                                                         recorder->path, strerror(recorder->error));
    ZSTD_freeCCtx(recorder->context);
    free(recorder->plain.bytes.items);
    free(recorder->chunk.bytes.items);
    *recorder = (struct recorder){0};
    return written;
}
