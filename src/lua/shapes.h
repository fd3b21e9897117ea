/* The structs of the mod API, described field by field. With these, one reader and one writer
 * (records.h) serve every definition and event, and a new field in C is one more line here. */
#ifndef SHAPES_H
#define SHAPES_H

#include <stdbool.h>
#include <stddef.h>

enum field_type {
    FIELD_NUMBER,
    FIELD_DEFAULTED, /* a number that has a default, so that Lua's zero must become RKT_ZERO */
    FIELD_INTEGER,   /* an int, or a uint32_t that would fit one */
    FIELD_INDEX,     /* an int that C counts from 0, and Lua from 1 */
    FIELD_BOOLEAN,
    FIELD_ID,
    FIELD_PLAYER,
    FIELD_TEXT,
    FIELD_CAUSE,
    FIELD_NAME, /* an rkt_name, which Lua sees as its text */
    FIELD_CHOICE,
    FIELD_LAYERS,
    FIELD_VECTOR,
    FIELD_PLACE, /* a vector for which C's (0, 0) is Lua's nil */
    FIELD_TOUCH,
    FIELD_BOX,
    FIELD_WAVE,   /* a pointer to an rkt_wave_def */
    FIELD_LEVELS, /* the array in an rkt_rune_def */
    FIELD_CARDS,  /* the array in an rkt_offer_def */
    FIELD_OUTLINE /* that of an rkt_object, with its count of corners */
};

struct field {
    const char *name;
    size_t offset;
    const char *const *choices;
    enum field_type type;
    bool writable; /* in an event */
};

struct shape {
    const char *name; /* as in C, without the rkt_ */
    size_t size;
    const struct field *fields;
    size_t field_count;
};

/* Definitions, which a script writes as tables. */
extern const struct shape KIND_SHAPE, RUNE_SHAPE, STATUS_SHAPE, DEATH_DEF_SHAPE, CHILD_SHAPE,
    BLAST_SHAPE, MELEE_SHAPE, DAMAGE_SHAPE, STRIKE_SHAPE, EFFECT_SHAPE, QUERY_SHAPE, WAVE_SHAPE,
    RESPAWN_SHAPE, MODE_SHAPE, HUD_SHAPE, CARD_SHAPE, OFFER_SHAPE, WIZARD_SHAPE, ARENA_SHAPE;

/* Events and answers, which it is handed. */
extern const struct shape VOLLEY_SHAPE, HIT_SHAPE, WALL_SHAPE, HARM_SHAPE, CONTACT_SHAPE,
    DEATH_SHAPE, RAY_SHAPE, TOUCH_SHAPE, BOX_SHAPE, PRESS_SHAPE, TRAITS_SHAPE, GIFT_SHAPE,
    KILL_SHAPE, CHOICE_SHAPE, MATCH_SHAPE, TALLY_SHAPE, OBJECT_SHAPE;

#endif
