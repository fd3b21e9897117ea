#include "reel.h"

#include <stdlib.h>

void reel_free(struct reel *reel) {
    free(reel->older.blocks.bytes.items);
    free(reel->newer.blocks.bytes.items);
    free(reel->keyframe.bytes.items);
}

void reel_clear(struct reel *reel) {
    writer_clear(&reel->older.blocks);
    writer_clear(&reel->newer.blocks);
}

static bool is_in_use(const struct reel_half *half) {
    return half->blocks.bytes.count > 0 && !half->blocks.failed;
}

static void begin_half(struct reel *reel, const struct snapshot *snapshot) {
    const struct reel_half spare = reel->older;
    reel->older = reel->newer;
    reel->newer = (struct reel_half){spare.blocks, snapshot->tick};
    writer_clear(&reel->newer.blocks);
    writer_clear(&reel->keyframe);
    snapshot_write_keyframe(snapshot, &reel->keyframe);
    put_block(&reel->newer.blocks, reel->keyframe.bytes.items, reel->keyframe.bytes.count);
    reel->newer.blocks.failed |= reel->keyframe.failed;
}

void reel_add(struct reel *reel, const struct snapshot *snapshot, struct reader frame) {
    const bool follows_on = is_in_use(&reel->newer) && snapshot->tick == reel->last_tick + 1;
    reel->last_tick = snapshot->tick;
    if (follows_on) {
        put_block(&reel->newer.blocks, frame.at, reader_left(&frame));
    } else {
        reel_clear(reel);
    }
    if (!follows_on || snapshot->tick - reel->newer.first_tick == REEL_TICKS ||
        reel->newer.blocks.bytes.count > REEL_HALF_BYTES) {
        begin_half(reel, snapshot);
    }
}

/* Gives its keyframe. */
static struct reader load_half(struct reel *reel, const struct reel_half *half) {
    reel->unplayed = writer_bytes(&half->blocks);
    return get_block(&reel->unplayed, MAX_FRAME_BYTES);
}

bool reel_seek(struct reel *reel, struct mirror *mirror, uint32_t tick) {
    struct snapshot *snapshot = &mirror->snapshot;
    const struct reel_half *half =
        is_in_use(&reel->older) && tick < reel->newer.first_tick ? &reel->older : &reel->newer;
    bool good = is_in_use(half) && tick <= reel->last_tick &&
                snapshot_read_keyframe(snapshot, load_half(reel, half));
    while (good && snapshot->tick < tick) {
        snapshot_advance(snapshot);
        good = snapshot_read_frame(snapshot, get_block(&reel->unplayed, MAX_FRAME_BYTES));
    }
    return good && mirror_cut(mirror);
}

bool reel_step(struct reel *reel, struct mirror *mirror) {
    if (mirror->snapshot.tick >= reel->last_tick) {
        return false;
    }
    if (mirror->snapshot.tick == reel->newer.first_tick) {
        load_half(reel, &reel->newer); /* whose keyframe is what the mirror has already */
    }
    return mirror_play(mirror, get_block(&reel->unplayed, MAX_FRAME_BYTES));
}
