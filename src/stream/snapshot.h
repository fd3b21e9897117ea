/* All that can be seen at one tick, as words, and the frames that take it from each tick to the
 * next.
 *
 * A frame has only what has changed. Every entity is first moved on by its velocity, so a rocket
 * that flies straight costs nothing at all. A keyframe is a frame that starts from nothing.
 *
 * The writer keeps a snapshot too, and reads its own frames into it. So it always knows exactly
 * what every reader believes. */
#ifndef SNAPSHOT_H
#define SNAPSHOT_H

#include "layout.h"
#include "scene.h"
#include "wire.h"

enum {
    MAX_FRAME_BYTES = 4 << 20,
    MAX_MODELS = 512
};

/* A frame starts with a set of these, and then has those parts: any models, and then the rest in
 * this order. */
enum frame_part {
    PART_NAMES = 1 << 0,
    PART_STYLES = 1 << 1,
    PART_MATCH = 1 << 2,
    PART_CHANGES = 1 << 3,
    PART_SPAWNS = 1 << 4,
    PART_CUES = 1 << 5,
    PART_DEPARTURES = 1 << 6,
    PART_HUD = 1 << 7,
    PART_MODELS = 1 << 8,
    ALL_PARTS = 511
};

struct snapshot_entity {
    uint32_t serial;
    int32_t words[ENTITY_WORDS];
    bool gone; /* it left in this tick, and is dropped in the next */

    /* For whoever owns the snapshot. They start out zero. */
    rkt_id id;
    struct look *look;
};

struct snapshot_cue {
    int32_t words[CUE_WORDS];
    char text[MAX_CUE_TEXT];
};

/* One rocket is much like the last, and so is one blast. So a spawn or a cue is sent as a model's
 * number and how it differs from that. */
struct model {
    bool is_cue;
    int32_t words[ENTITY_WORDS];
    char text[MAX_CUE_TEXT]; /* for a cue that has none of its own */
};

/* A death, or a removal. */
struct departure {
    uint32_t entity; /* its place in the snapshot */
    bool died;
    rkt_name cause;
    uint32_t killer; /* a serial number */
};

struct snapshot_name {
    char text[RKT_MAX_NAME_LENGTH + 1];
};

struct snapshot {
    uint32_t tick;
    ARRAY(struct snapshot_name) names; /* name n is at n - 1 */
    ARRAY(struct death_style) styles;
    ARRAY(struct model) models; /* likewise numbered from 1 */
    int32_t match[MATCH_WORDS];
    struct hud_words hud;
    ARRAY(struct snapshot_entity) entities; /* oldest first */
    uint32_t newest_serial;

    /* What the latest frame had in it. */
    unsigned parts;
    ARRAY(struct snapshot_cue) cues;
    ARRAY(struct departure) departures;
};

/* It must start out zeroed. */
void snapshot_free(struct snapshot *snapshot);

/* The first half of a tick: drops the entities that have gone, and moves the rest on. */
void snapshot_advance(struct snapshot *snapshot);

/* The second half. Both of these are false if the bytes are bad, and the snapshot is then fit only
 * for a keyframe. They check its shape; what the words mean is checked as they are unpacked. */
bool snapshot_read_frame(struct snapshot *snapshot, struct reader frame);
bool snapshot_read_keyframe(struct snapshot *snapshot, struct reader keyframe);

void snapshot_write_keyframe(const struct snapshot *snapshot, struct writer *writer);

/* Which of a short row of words differ, and by how much. `old` may be NULL, for zeros. */
void snapshot_write_row(struct writer *writer, const int32_t *old, const int32_t *words, int count);

/* The same for a long row, such as the match's. */
void snapshot_write_long_row(struct writer *writer, const int32_t *old, const int32_t *words,
                             int count);

/* How to make the new list of HUD items out of the old one. */
void snapshot_write_hud(struct writer *writer, const struct hud_words *old,
                        const struct hud_words *hud);

void snapshot_write_models(struct writer *writer, const struct model *models, size_t count);
void snapshot_write_styles(struct writer *writer, const struct death_style *styles, size_t count);

#endif
