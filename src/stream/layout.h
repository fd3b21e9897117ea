/* What is in the stream: entities, cues and the match record, each as a row of whole numbers that
 * we call words. Rows of numbers are easy to compare, and to send only the changes of.
 *
 * This is the format that replays are kept in, so the order of the words must never change. New
 * ones go at the end, with a new STREAM_VERSION. docs/stream.md has the rest. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "cue.h"
#include "match_record.h"

enum {
    STREAM_VERSION = 2,
    MAX_STREAM_ENTITIES = 16384,
    MAX_CUES_PER_TICK = 2048,
    MAX_CUE_TEXT = 256, /* bytes, with the terminator */
    MAX_DEATH_STYLES = 4096,
    FINE = 64, /* positions are in 64ths of a pixel, and velocities in those a tick */
    FULL_TURN = 256,
    HEADER_WORDS = 32, /* of the match, before its players */
    PLAYER_WORDS = 448,
    MATCH_WORDS = HEADER_WORDS + MAX_PLAYERS * PLAYER_WORDS
};

/* Those that change most come first, so that the set of those that have changed fits in a byte. */
enum entity_word {
    WORD_X,
    WORD_Y,
    WORD_SPEED_X,
    WORD_SPEED_Y,
    WORD_FACING,
    WORD_HEALTH,
    WORD_STATUSES,
    WORD_KIND,
    WORD_LAYER,
    WORD_WIDTH,
    WORD_HEIGHT,
    WORD_FIGURE,
    WORD_SPRITE,
    WORD_PLAYER,
    WORD_OWNER,
    WORD_IS_SHOT,
    WORD_TRAIL,
    WORD_GLOW,
    WORD_MAX_HEALTH,
    WORD_HELD,
    WORD_LABEL,
    WORD_DAMAGED_SPRITE,
    WORD_LIFT,
    WORD_OVERLAYS,
    ENTITY_WORDS = WORD_OVERLAYS + MAX_STATUSES
};

enum {
    CUE_WORD_TYPE = 0,
    CUE_WORDS = 13
};

/* An entity, as the stream sees it. */
struct entity_state {
    rkt_vec position, velocity, size;
    float facing;
    rkt_name kind;
    int layer;
    struct look look;
};

/* Ids and names belong to a world, and differ between a server and its mirror. The stream has the
 * server's serial numbers and names, and whoever reads it says what those stand for. */
struct name_map {
    const rkt_name *names;
    uint32_t name_count;
    rkt_id (*id_of)(const void *user, uint32_t serial);
    const void *user;
};

/* Packing brings each value into its range. Unpacking is false if one is out of it, so that
 * whatever it lets through is safe for the view. */
void pack_entity_state(const struct entity_state *entity_state, int32_t words[ENTITY_WORDS]);
bool unpack_entity_state(struct entity_state *entity_state, const int32_t words[ENTITY_WORDS],
                         const struct name_map *name_map);

/* A cue's text travels apart from its words. */
void pack_cue(const struct cue *cue, int32_t words[CUE_WORDS]);
bool unpack_cue(struct cue *cue, const int32_t words[CUE_WORDS], const struct name_map *name_map);

void pack_match(const struct match_record *match, int32_t words[MATCH_WORDS]);
bool unpack_match(struct match_record *match, const int32_t words[MATCH_WORDS],
                  const struct name_map *name_map);

#endif
