#include "replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"

enum {
    FULL_CHUNK_BYTES = MAX_CHUNK_BYTES / 8, /* a chunk of very big frames is closed early */
    LONGEST_HEAD = 16 + 2 * MAX_CHUNK_KILLS,
    MAX_CHUNKS = 1 << 20 /* over a month of play */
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
    if (!wire_compress(recorder->context, &recorder->plain, chunk) && !recorder->error) {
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

void recorder_change_arena(struct recorder *recorder, struct reader bundle) {
    if (!recorder->file) {
        return;
    }
    struct writer *chunk = &recorder->chunk;
    writer_clear(chunk);
    put_number(chunk, recorder->first_tick + recorder->frames + 1);
    put_bytes(chunk, bundle.at, reader_left(&bundle));
    recorder->plain.failed |= chunk->failed; /* so that the frames that need it aren't written */
    write_chunk(recorder, CHUNK_ARENA, chunk->bytes.items, chunk->bytes.count);
}

void recorder_set_owner(struct recorder *recorder, uint32_t ticket) {
    if (recorder->file && ticket && !recorder->has_owner) {
        struct writer *chunk = &recorder->chunk;
        writer_clear(chunk);
        put_number(chunk, SPARE_OWNER);
        put_number(chunk, ticket);
        write_chunk(recorder, CHUNK_SPARE, chunk->bytes.items, chunk->bytes.count);
        recorder->has_owner = true;
    }
}

void recorder_cut(struct recorder *recorder, const struct snapshot *snapshot) {
    if (recorder->file) {
        if (recorder->frames > 0) {
            end_frames(recorder);
        }
        begin_frames(recorder, snapshot);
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

/* Reading. */

static bool read_span(struct replay *replay, struct span span) {
    replay->packed.count = span.size;
    return ARRAY_RESERVE(&replay->packed, span.size + 1) &&
           fseek(replay->file, span.offset, SEEK_SET) == 0 &&
           fread(replay->packed.items, 1, span.size, replay->file) == span.size;
}

static struct reader packed_of(const struct replay *replay) {
    return reader_of(replay->packed.items, replay->packed.count);
}

static bool check_signature(struct replay *replay, struct problem *problem) {
    if (!read_span(replay, (struct span){0, SIGNATURE_BYTES + 1}) ||
        memcmp(replay->packed.items, REPLAY_SIGNATURE, SIGNATURE_BYTES) != 0 ||
        replay->packed.items[SIGNATURE_BYTES] == 0) {
        return problem_set(problem, "%s: this is not a Rocketmancer replay", replay->name);
    }
    replay->version = replay->packed.items[SIGNATURE_BYTES];
    return replay->version <= STREAM_VERSION ||
           problem_set(problem,
                       "%s: this replay is of version %d, and this game knows only up to %d; it "
                       "needs a newer Rocketmancer",
                       replay->name, replay->version, STREAM_VERSION);
}

/* A reader of the numbers that a chunk's body starts with. */
static struct reader read_head(struct replay *replay, struct span body) {
    body.size = body.size < LONGEST_HEAD ? body.size : LONGEST_HEAD;
    return read_span(replay, body) ? packed_of(replay) : (struct reader){.failed = true};
}

static struct span after_head(const struct replay *replay, struct span body, struct reader head) {
    const size_t head_size = replay->packed.count - reader_left(&head);
    return (struct span){body.offset + (long)head_size, body.size - head_size};
}

/* The first gives the first arena. Any other takes the place of the latest. */
static bool index_bundle(struct replay *replay, struct span body) {
    if (replay->arenas.count == 0) {
        return ARRAY_PUSH(&replay->arenas, (struct replay_arena){.bundle = body});
    }
    replay->arenas.items[replay->arenas.count - 1].bundle = body;
    return true;
}

static bool index_arena(struct replay *replay, struct span body) {
    struct reader head = read_head(replay, body);
    struct replay_arena arena = {.first_tick = get_number(&head, INT32_MAX)};
    arena.bundle = after_head(replay, body, head);
    return !head.failed && replay->arenas.count > 0 &&
           arena.first_tick >= replay->arenas.items[replay->arenas.count - 1].first_tick &&
           ARRAY_PUSH(&replay->arenas, arena);
}

static bool index_frames(struct replay *replay, struct span body) {
    struct reader head = read_head(replay, body);
    struct replay_chunk chunk = {.first_tick = get_number(&head, INT32_MAX)};
    chunk.frames = get_number(&head, CHUNK_TICKS);
    for (uint32_t left = get_number(&head, MAX_CHUNK_KILLS); left > 0; left--) {
        const uint32_t tick = chunk.first_tick + get_number(&head, chunk.frames);
        reader_require(&head, ARRAY_PUSH(&replay->kills, tick));
    }
    chunk.packed = after_head(replay, body, head);
    const bool follows_on =
        replay->chunks.count == 0 || (chunk.first_tick >= replay->last_tick && chunk.frames > 0);
    if (head.failed || !follows_on || replay->chunks.count == MAX_CHUNKS ||
        !ARRAY_PUSH(&replay->chunks, chunk)) {
        return false;
    }
    replay->first_tick = replay->chunks.items[0].first_tick;
    replay->last_tick = chunk.first_tick + chunk.frames;
    return true;
}

/* One that makes no sense is passed over, like one that is unknown. */
static bool index_spare(struct replay *replay, struct span body) {
    struct reader head = read_head(replay, body);
    if (get_number(&head, UINT32_MAX) == SPARE_OWNER) {
        replay->owner = get_number(&head, UINT32_MAX);
    }
    return true;
}

static bool index_chunk(struct replay *replay, uint8_t type, struct span body) {
    switch (type) {
    case CHUNK_BUNDLE:
        return index_bundle(replay, body);
    case CHUNK_ARENA:
        return index_arena(replay, body);
    case CHUNK_FRAMES:
        return index_frames(replay, body);
    case CHUNK_SPARE:
        return index_spare(replay, body);
    default:
        return type == CHUNK_END;
    }
}

/* Goes from chunk to chunk for as long as they are whole. False if it finds no bundle. */
static bool index_chunks(struct replay *replay) {
    const long file_size = fseek(replay->file, 0, SEEK_END) == 0 ? ftell(replay->file) : 0;
    long offset = SIGNATURE_BYTES + 1;
    replay->was_cut = true;
    for (int count = 0; count < MAX_CHUNKS && replay->was_cut &&
                        read_span(replay, (struct span){offset, CHUNK_HEAD_BYTES});
         count++) {
        const uint8_t *head = replay->packed.items;
        const uint8_t type = head[0];
        const struct span body = {offset + CHUNK_HEAD_BYTES, head[1] | (size_t)head[2] << 8 |
                                                                 (size_t)head[3] << 16 |
                                                                 (size_t)head[4] << 24};
        const bool whole =
            body.size <= MAX_CHUNK_BYTES && (long)body.size <= file_size - body.offset;
        if (!whole || !index_chunk(replay, type, body)) {
            break;
        }
        replay->was_cut = type != CHUNK_END;
        offset = body.offset + (long)body.size;
    }
    return replay->arenas.count > 0;
}

/* Unpacks a chunk, and gives its keyframe. */
static struct reader load_chunk(struct replay *replay, size_t index) {
    const struct replay_chunk *chunk = &replay->chunks.items[index];
    const bool loaded = read_span(replay, chunk->packed) &&
                        wire_decompress(packed_of(replay), MAX_CHUNK_BYTES, &replay->plain);
    replay->current = index;
    replay->frames = loaded ? reader_of(replay->plain.items, replay->plain.count)
                            : (struct reader){.failed = true};
    return get_block(&replay->frames, MAX_FRAME_BYTES);
}

static bool create_mirror(struct replay *replay, size_t arena, struct art_check check,
                          struct problem *problem) {
    if (!read_span(replay, replay->arenas.items[arena].bundle)) {
        return problem_set(problem, "the arena and the art can't be read");
    }
    replay->shown_arena = arena;
    replay->mirror = mirror_create_for_version(replay->version, packed_of(replay), check, problem);
    return replay->mirror != NULL;
}

bool replay_open(struct replay *replay, FILE *file, const char *name, struct art_check check,
                 struct problem *problem) {
    replay->file = file;
    snprintf(replay->name, sizeof replay->name, "%s", name);
    if (!check_signature(replay, problem)) {
        return false;
    }
    if (!index_chunks(replay) || replay->chunks.count == 0) {
        return problem_set(problem,
                           "%s: the replay was cut off before any of the match was written", name);
    }
    /* The last bundle has the latest art. If that one is damaged, what came before still plays. */
    const size_t last = replay->arenas.count - 1;
    struct problem cause;
    return create_mirror(replay, last, check, &cause) ||
           (last > 0 && create_mirror(replay, 0, check, &cause)) ||
           problem_set(problem, "%s: %s", name, cause.text);
}

void replay_close(struct replay *replay) {
    if (replay->file) {
        fclose(replay->file);
    }
    mirror_destroy(replay->mirror);
    free(replay->chunks.items);
    free(replay->arenas.items);
    free(replay->kills.items);
    free(replay->packed.items);
    free(replay->plain.items);
}

uint32_t replay_tick(const struct replay *replay) {
    return rkt_tick(replay->mirror->scene.world);
}

static bool reach(struct replay *replay, size_t index, uint32_t tick) {
    struct snapshot *snapshot = &replay->mirror->snapshot;
    bool good = snapshot_read_keyframe(snapshot, load_chunk(replay, index)) &&
                snapshot->tick == replay->chunks.items[index].first_tick;
    while (good && snapshot->tick < tick) {
        snapshot_advance(snapshot);
        good = snapshot_read_frame(snapshot, get_block(&replay->frames, MAX_FRAME_BYTES));
    }
    return good && mirror_cut(replay->mirror);
}

static uint32_t end_of(const struct replay *replay, size_t index) {
    return replay->chunks.items[index].first_tick + replay->chunks.items[index].frames;
}

/* Drops that chunk and all after it. Whatever is on show stays, and nothing more is played. */
static bool end_before(struct replay *replay, size_t index) {
    replay->was_cut = true;
    replay->last_tick = index > 0 ? end_of(replay, index - 1) : replay->first_tick;
    replay->chunks.count = index > 0 ? index : 1;
    replay->mirror->failed = true;
    return false;
}

static size_t chunk_at(const struct replay *replay, uint32_t tick) {
    size_t index = 0;
    while (index + 1 < replay->chunks.count && replay->chunks.items[index + 1].first_tick <= tick) {
        index++;
    }
    return index;
}

/* Gives the mirror the arena of that tick. If it is damaged, the replay ends before it. */
static bool show_arena_at(struct replay *replay, uint32_t tick) {
    const struct replay_arena *arenas = replay->arenas.items;
    size_t index = replay->shown_arena;
    while (arenas[index].first_tick > tick) {
        index--;
    }
    while (index + 1 < replay->arenas.count && arenas[index + 1].first_tick <= tick) {
        index++;
    }
    struct problem damage;
    if (index != replay->shown_arena &&
        !(read_span(replay, arenas[index].bundle) &&
          mirror_change_arena(replay->mirror, packed_of(replay), &damage))) {
        const uint32_t since = arenas[index].first_tick;
        return end_before(replay, since > 0 ? chunk_at(replay, since - 1) : 0);
    }
    replay->shown_arena = index;
    return true;
}

bool replay_seek(struct replay *replay, uint32_t tick) {
    tick = tick > replay->last_tick ? replay->last_tick : tick;
    tick = tick < replay->first_tick ? replay->first_tick : tick;
    size_t index = chunk_at(replay, tick);
    if (tick > end_of(replay, index)) { /* in a gap, so it goes on the way that it was going */
        tick = tick < replay_tick(replay) ? end_of(replay, index)
                                          : replay->chunks.items[++index].first_tick;
    }
    return show_arena_at(replay, tick) && (reach(replay, index, tick) || end_before(replay, index));
}

bool replay_seek_or_end(struct replay *replay, uint32_t tick) {
    bool landed = false;
    for (bool can_go_back = true; !landed && can_go_back;) {
        can_go_back = replay->last_tick > replay->first_tick;
        landed = replay_seek(replay, tick);
    }
    return landed;
}

bool replay_is_at_gap(const struct replay *replay) {
    const size_t next = replay->current + 1;
    return next < replay->chunks.count && replay_tick(replay) == end_of(replay, replay->current) &&
           replay->chunks.items[next].first_tick > replay_tick(replay);
}

bool replay_step(struct replay *replay) {
    replay->frame = reader_of(NULL, 0);
    if (replay->mirror->failed || replay_tick(replay) >= replay->last_tick) {
        return true;
    }
    if (replay_is_at_gap(replay)) {
        return replay_seek(replay, replay_tick(replay) + 1);
    }
    if (!show_arena_at(replay, replay_tick(replay) + 1)) {
        return false;
    }
    if (replay_tick(replay) == end_of(replay, replay->current)) {
        load_chunk(replay, replay->current + 1); /* whose keyframe is what we have already */
    }
    replay->frame = get_block(&replay->frames, MAX_FRAME_BYTES);
    return mirror_play(replay->mirror, replay->frame) || end_before(replay, replay->current);
}

bool replay_measure(const char *path, uint32_t *ticks) {
    struct replay replay = {.file = fopen(path, "rb")};
    struct problem problem;
    const bool is_replay =
        replay.file && check_signature(&replay, &problem) && index_chunks(&replay);
    *ticks = replay.last_tick - replay.first_tick;
    replay_close(&replay);
    return is_replay;
}
