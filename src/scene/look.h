/* What an entity looks like: plain data that the rules write and the view reads. Its position,
 * velocity and facing are the world's. */
#ifndef LOOK_H
#define LOOK_H

#include <rocketmancer/world.h>

enum {
    NO_PLAYER = -1,
    MAX_OVERLAYS = 4
};

/* How the sprite is put on screen. */
enum figure {
    FIGURE_UNSEEN,
    FIGURE_WIZARD,   /* in its player's colour, with poses and a launcher */
    FIGURE_CREATURE, /* drawn facing right, and mirrored; a new sprite plays from its first frame */
    FIGURE_STANDING, /* on the floor, with a shadow */
    FIGURE_FLAT,     /* lying on it */
    FIGURE_HOVERING, /* bobbing above it */
    FIGURE_FLYING    /* turned to its facing, with a trail */
};

enum status {
    STATUS_DASHING = 1 << 0,
    STATUS_SHIELDED = 1 << 1
};

struct look {
    enum figure figure;
    rkt_name sprite; /* a wizard's is zero for the usual one */
    rkt_name deaths; /* the kind under which its death styles are listed; zero for its own */
    rkt_name damaged_sprite; /* if not zero, shown once it has been hurt */
    rkt_name trail;
    rkt_name held;                   /* a wizard's weapon, or the icon of what a pickup gives */
    rkt_name label;                  /* shown to a wizard who comes near */
    rkt_name overlays[MAX_OVERLAYS]; /* the sprites of its first statuses, or zero */
    uint32_t glow;                   /* 0xRRGGBB, or zero for none */
    uint32_t tint; /* 0xRRGGBB, by which its pixels are multiplied; or zero for none */
    int player;    /* whose it is */
    bool is_shot;
    rkt_id owner; /* for a shot, the wizard that fired it */
    int health;
    int max_health; /* zero if it can't be hurt */
    unsigned statuses;
    int height; /* of a leaping wizard above its shadow, in pixels */
};

/* In a scene, every entity's data begins with its look. NULL once the entity has gone. */
static inline const struct look *look_of(const rkt_world *world, rkt_id id) {
    return rkt_data(world, id);
}

#endif
