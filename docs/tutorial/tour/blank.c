/* Your answers to chapter 12's exercises. `./run exercises 12` copies blank.c to mine.c, and tests
 * that. Take out each (void) line as you come to use its argument. */
#include <rocketmancer/contacts.h>

#include "tour.h"

/* Exercise 1: look before you fire. */
struct command aim_with_care(const struct scene *scene, rkt_id self, rkt_id enemy) {
    return aim_ahead(scene->world, self, enemy);
}

/* Exercise 2: a census. */
void census_start(struct census *census, rkt_world *world, const char *kind) {
    (void)world;
    (void)kind;
    *census = (struct census){0};
}

/* Exercise 3: a gauge. */
void gauge_start(struct gauge *gauge, rkt_world *world, const char *event) {
    (void)world;
    (void)event;
    *gauge = (struct gauge){0};
}
