/* What a sort of monster is, and what one monster has to remember. Each breed has a file of its
 * own, and monsters.h is what those files are written with. */
#ifndef BREED_H
#define BREED_H

#include "kinds.h"
#include "movement.h"

/* Every attack goes through these in order, so that it can be seen coming. */
enum stance {
    STANCE_WALKING,
    STANCE_WINDING_UP,
    STANCE_ATTACKING,
    STANCE_RECOVERING,
    STANCE_COUNT
};

struct breed {
    const char *name;
    const char *title; /* of a boss, and NULL for the rest */
    float size;
    int health;
    float speed;
    float lightness; /* how much of a push it feels, where a wizard feels 1 */
    float turn_rate; /* radians a second; zero turns at once */
    uint32_t glow;

    struct {
        const char *sprite; /* default: the walking one */
        const char *sound;  /* on taking that stance; may be NULL */
    } stances[STANCE_COUNT];
    const char *icon;
    const char *death; /* both the animation and the sound */

    /* Registers its callbacks, and adds whatever it fires. */
    void (*install)(struct game *game, rkt_kind *kind);
};

extern const struct breed IMP, HEXER, GOLEM, BLOATER, LICH;

struct monster {
    const struct breed *breed; /* NULL if the actor is no monster */
    enum stance stance;
    uint32_t ready_at; /* for its next attack */
    float aim;
    int attacks;     /* that it has begun */
    int beat;        /* how far a long attack has got */
    rkt_id melee;    /* the attack that it is making, which ends with its stance */
    bool reckless;   /* it doesn't stop at the brink */
    bool blocked;    /* something stopped its last step */
    bool queueing;   /* another monster is in its way */
    rkt_vec stride;  /* the velocity that it wants... */
    rkt_vec jostled; /* ...and what the crowd adds to that */
    struct motion motion;
    rkt_vec last_footing;
    uint32_t found_way_at;
    uint32_t scorched_at;
};

#endif
