/* What every test of a lesson needs: a game, and a way to say what must be true of it. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <string.h>

#include "game.h"

#define CHECK(condition) check_equal(!!(condition), 1, #condition, __LINE__)
#define CHECK_EQUAL(got, wanted) check_equal(got, wanted, #got, __LINE__)

static struct game game;

static inline void check_equal(long long got, long long wanted, const char *what, int line) {
    if (got != wanted) {
        fail("line %d: %s is %lld, and should be %lld", line, what, got, wanted);
    }
}

#ifdef COMMAND_H
static const struct command WAIT = {0};
static const struct command FIRE_RIGHT = {.aim = {400, 128}, .fire = true};

static inline void play(int ticks, struct command command) {
    for (int i = 0; i < ticks; i++) {
        game_tick(&game, command);
    }
}

/* Fires one rocket to the right, and waits. */
static inline void shoot(int ticks) {
    play(1, FIRE_RIGHT);
    play(ticks, WAIT);
}
#endif

#ifdef WORLD_H
static inline struct entity *put(const struct kind *kind, float x, float y) {
    return world_spawn(&game.world, kind, vec(x, y));
}

static inline int living(const struct kind *kind) {
    int count = 0;
    for (int i = 0; i < game.world.count; i++) {
        count += game.world.entities[i].alive && game.world.entities[i].kind == kind;
    }
    return count;
}
#endif

#ifdef EVENTS_H
/* Registers 40 names, and returns how many comparisons it then takes to find them all. */
static inline long long cost_of_forty_names(void) {
    static struct events events;
    char names[40][MAX_EVENT_NAME];
    for (int i = 0; i < 40; i++) {
        snprintf(names[i], sizeof names[i], "rocket-monster%d", i);
        events_on(&events, names[i], NULL, NULL);
    }
    events.comparisons = 0;
    for (int i = 0; i < 40; i++) {
        CHECK(strcmp(events_slot(&events, names[i])->name, names[i]) == 0);
    }
    return events.comparisons;
}
#endif

#endif
