/* How good a bot is. Levels differ in reaction, aim and judgement, never in the rules. */
#ifndef SKILLS_H
#define SKILLS_H

#include <stddef.h>

struct skill {
    const char *name;
    float reaction;    /* seconds from seeing an enemy to firing; a shot is noticed in half that */
    float aim_error;   /* radians, either way */
    float turn_rate;   /* radians a second */
    float lead;        /* how much of the movement of its target it allows for, from 0 to 1 */
    float hesitation;  /* at most this share is added to each reload */
    float stillness;   /* the share of a fight that it spends standing still */
    float alertness;   /* the share of flying shots that it notices at all */
    float dash_chance; /* of dashing from a shot that it cannot walk away from */
};

enum {
    SKILL_COUNT = 4,
    USUAL_SKILL = 1
};

extern const struct skill SKILLS[SKILL_COUNT];

/* NULL if there is none of that name. */
const struct skill *skill_named(const char *name);

#endif
