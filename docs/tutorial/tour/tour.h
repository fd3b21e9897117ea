/* Chapter 12's small bots and listeners. They run against the real game, in the tests. */
#ifndef TOUR_H
#define TOUR_H

#include "command.h"
#include "scene.h"

/* Stands still, and fires at where the enemy is. */
struct command aim_straight(const rkt_world *world, rkt_id self, rkt_id enemy);

/* Stands still, and fires at where the enemy is going to be. */
struct command aim_ahead(const rkt_world *world, rkt_id self, rkt_id enemy);

/* Exercise 1: the same, but holds its fire unless the rocket has a clear way. */
struct command aim_with_care(const struct scene *scene, rkt_id self, rkt_id enemy);

/* Exercise 2: counts the deaths of one kind of entity. */
struct census {
    rkt_name kind;
    int deaths;
};

void census_start(struct census *census, rkt_world *world, const char *kind);

/* Exercise 3: counts the begins of one event, and the most that were under way at once. */
struct gauge {
    int begins, open, most_open;
};

void gauge_start(struct gauge *gauge, rkt_world *world, const char *event);

#endif
