/* Writes down what changes in a scene, a frame for each tick.
 *
 * It is a listener, just like the view: it hears of spawns and cues, and injects an on-die callback
 * into every entity. So it misses nothing, not even a shot that lives for less than a tick. */
#ifndef ENCODER_H
#define ENCODER_H

#include "snapshot.h"

/* An entity that has been spawned or has died since the last frame, as it was just then. */
struct glimpse {
    rkt_id id;
    int32_t words[ENTITY_WORDS];
    rkt_name cause;
    rkt_id killer;
};

struct encoder {
    struct scene *scene;
    struct snapshot sent; /* what a reader of the frames so far has */
    struct writer frame;  /* the latest */

    ARRAY(struct glimpse) spawns, deaths;
    ARRAY(struct model) models; /* those that have been sent, and then those that are to be */
    struct writer body, cues, departures; /* pieces of the frame that is being written */
    uint32_t cue_count;
    bool out_of_memory;
    int32_t match[MATCH_WORDS];
    struct hud_words hud;
};

/* It must start out zeroed, be started before anything is spawned, and stay where it is. */
void encoder_start(struct encoder *encoder, struct scene *scene);

/* Harmless if it was never started. */
void encoder_stop(struct encoder *encoder);

/* Call once the game has started, and after each tick. False if memory has run out, after which
 * the stream can't go on. */
bool encoder_write_frame(struct encoder *encoder);

#endif
