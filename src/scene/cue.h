/* A cue says that something has just happened which is worth seeing or hearing, and leaves no
 * other mark on the scene. The rules send cues and never learn what becomes of them. */
#ifndef CUE_H
#define CUE_H

#include <rocketmancer/world.h>

enum cue_type {
    CUE_FIRE,     /* `id` fired the weapon `name` along `direction` */
    CUE_DASH,     /* `id` dashed along `direction` */
    CUE_DAMAGE,   /* `id` lost `amount` to `source`; `name` is the cause */
    CUE_HEAL,     /* `id` gained `amount` */
    CUE_BLAST,    /* `amount` is the radius */
    CUE_EFFECT,   /* play the sprite `name`; if `direction` isn't zero, as a beam that long */
    CUE_EQUIP,    /* `id` took up the weapon or rune `name`; `text` describes one that is new */
    CUE_NOTICE,   /* `text` is for the player to read */
    CUE_SUMMON,   /* `id` is a wizard who has just come into the match */
    CUE_KILL,     /* `victim` died; `name` is the icon of what did it */
    CUE_ANIMATION /* from the sprite manager: `id` has begun to die as the sprite `name` */
};

struct cue {
    enum cue_type type;
    rkt_id id;
    rkt_id source;
    rkt_name name;
    rkt_name sound; /* zero for none */
    rkt_vec position;
    rkt_vec direction;
    int amount;
    int player; /* whose doing it was, or NO_PLAYER */
    int victim; /* a player */
    uint32_t glow;
    const char *text; /* valid until the callback returns */
    bool is_error;
};

typedef void cue_fn(const struct cue *cue, void *user);

#endif
