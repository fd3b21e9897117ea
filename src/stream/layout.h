/* What is in the stream: entities, cues, HUD items and the match record, each as a row of whole
 * numbers that we call words. Rows of numbers are easy to compare, and to send only the changes of.
 *
 * This is the format that replays are kept in, so the order of the words must never change. Every
 * row ends with spare words, which cost nothing while they are zero and which a reader ignores. So
 * a new field goes there. docs/stream.md has the rest. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "cue.h"
#include "match_record.h"
#include "walker.h"

enum {
    STREAM_VERSION = 2,
    MAX_STREAM_ENTITIES = 16384,
    MAX_CUES_PER_TICK = 2048,
    MAX_CUE_TEXT = 256, /* bytes, with the terminator */
    MAX_DEATH_STYLES = 4096,
    FINE = 64, /* positions are in 64ths of a pixel, and velocities in those a tick */
    FULL_TURN = 256,
    LONGEST_PING = 9999,   /* milliseconds */
    SHORT_NAME_BYTES = 32, /* of a player's name, with the terminator */
    HUD_WORDS = 64,
    HEADER_WORDS = 128, /* of the match, before its players */
    PLAYER_WORDS = 640,
    BUILD_WORDS = 288, /* a second row for each player, after the first rows of them all */
    LOBBY_WORDS = 192, /* after those */
    MATCH_WORDS = HEADER_WORDS + MAX_PLAYERS * (PLAYER_WORDS + BUILD_WORDS) + LOBBY_WORDS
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
    WORD_DEATHS = WORD_OVERLAYS + MAX_OVERLAYS,
    WORD_TINT,
    ENTITY_WORDS = 31
};

enum {
    CUE_WORD_TYPE = 0,
    CUE_WORDS = 16
};

/* An entity, as the stream sees it. */
struct entity_state {
    rkt_vec position, velocity, size;
    float facing;
    rkt_name kind;
    int layer;
    struct look look;
};

struct hud_words {
    uint32_t count;
    int32_t items[MAX_HUD_ITEMS][HUD_WORDS];
};

/* Packing brings each value into its range. Unpacking is false if one is out of it, so that
 * whatever it lets through is safe for the view. */
void pack_entity_state(const struct entity_state *entity_state, int32_t words[ENTITY_WORDS]);
bool unpack_entity_state(struct entity_state *entity_state, const int32_t words[ENTITY_WORDS],
                         const struct name_map *name_map);

/* A cue's text travels apart from its words. */
void pack_cue(const struct cue *cue, int32_t words[CUE_WORDS]);
bool unpack_cue(struct cue *cue, const int32_t words[CUE_WORDS], const struct name_map *name_map);

/* All of the record but its HUD items, which these leave alone. */
void pack_match(const struct match_record *match, int32_t words[MATCH_WORDS]);
bool unpack_match(struct match_record *match, const int32_t words[MATCH_WORDS],
                  const struct name_map *name_map);

void pack_hud(const struct match_record *match, struct hud_words *hud);
bool unpack_hud(struct match_record *match, const struct hud_words *hud,
                const struct name_map *name_map);

#endif
