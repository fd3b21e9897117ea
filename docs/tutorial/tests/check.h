/* What every test of a lesson needs: a game, and a way to say what must be true of it. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <string.h>

#include "claims.h"
#include "game.h"

static struct game game;

/* Every claim starts with a game that is all zeros. */
__attribute__((constructor)) static void offer_the_game(void) {
    claims_clear_first(&game, sizeof game);
}

/* A program has the helpers of the chapters that it has reached. */
#if __has_include("command.h")
#include "command.h"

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

#if __has_include("world.h")
#include "world.h"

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

#if __has_include("events.h")
#include "events.h"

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
        const char *found = events_slot(&events, names[i])->name;
        EXPECT_THAT(strcmp(found, names[i]) == 0, "looking up \"%s\" found \"%s\"", names[i],
                    found);
    }
    return events.comparisons;
}
#endif

#endif
