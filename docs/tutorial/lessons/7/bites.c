/* Each scene starts from an empty game, and counts how often something happens. */
#include "bites.h"

#include <string.h>

#include "game.h"

static struct entity *place(struct game *game, const struct kind *kind, float x) {
    return world_spawn(&game->world, kind, vec(x, 128));
}

static void count_hit(struct entity *a, struct entity *b, void *count) {
    (void)a;
    (void)b;
    ++*(int *)count;
}

static void count_and_kill(struct entity *a, struct entity *b, void *count) {
    count_hit(a, b, count);
    world_kill(b);
}

static void count_death(const struct entity *corpse, void *count) {
    (void)corpse;
    ++*(int *)count;
}

static void one_side_only(struct game *game, int *count) {
    struct entity *rocket = place(game, &ROCKET, 100);
    struct entity *dummy = place(game, &DUMMY, 100);
    game->overlaps.count = 1;
    for (int tick = 0; tick < 2; tick++) {
        game->overlaps.items[0] = tick == 0 ? pair_of(rocket, dummy) : pair_of(dummy, rocket);
        contacts_update(&game->contacts, &game->overlaps);
        *count += game->contacts.begun.count;
    }
}

static void reused_slot(struct game *game, int *count) {
    events_on(&game->events, "rocket-skull", count_and_kill, count);
    place(game, &ROCKET, 100);
    for (int tick = 0; tick < 2; tick++) {
        place(game, &SKULL, 100);
        game_step(game);
    }
}

static void killed_in_mid_loop(struct game *game, int *count) {
    events_on(&game->events, "wizard-potion", count_and_kill, count);
    place(game, &WIZARD, 90);
    place(game, &WIZARD, 110);
    place(game, &POTION, 100);
    game_step(game);
}

static void dying_twice(struct game *game, int *count) {
    struct entity *skull = place(game, &SKULL, 100);
    inject_on_die(skull, count_death, count);
    world_kill(skull);
    world_kill(skull);
}

static void second_listener(struct game *game, int *count) {
    events_on(&game->events, "rocket-dummy", count_hit, count);
    events_on(&game->events, "rocket-dummy", count_hit, count);
    place(game, &ROCKET, 100);
    place(game, &DUMMY, 100);
    game_step(game);
}

static void tunnelling(struct game *game, int *count) {
    events_on(&game->events, "rocket-dummy", count_hit, count);
    place(game, &ROCKET, 100)->velocity = vec(40 * TICKS_PER_SECOND, 0);
    place(game, &DUMMY, 160);
    for (int tick = 0; tick < 3; tick++) {
        game_step(game);
    }
}

static const struct {
    const char *name;
    void (*scene)(struct game *game, int *count);
    int expected;
} BITES[BITE_COUNT] = {
    {"One side only: hits", one_side_only, 1},
    {"A reused slot: skulls hit", reused_slot, 2},
    {"Killed in mid-loop: drinks", killed_in_mid_loop, 1},
    {"Dying twice: deaths", dying_twice, 1},
    {"A second listener: calls", second_listener, 2},
    {"Tunnelling: hits", tunnelling, 1},
};

int bite_run(int number) {
    static struct game game;
    static int count;
    memset(&game, 0, sizeof game);
    count = 0;
    BITES[number].scene(&game, &count);
    return count;
}

void bites_show(void) {
    while (kit_next_frame() && !key_held(KEY_FIRE)) {
        draw_banner(14, GOLD, "When callbacks bite");
        for (int i = 0; i < BITE_COUNT; i++) {
            const int got = bite_run(i);
            const bool cured = got == BITES[i].expected;
            const float y = 60 + 24 * (float)i;
            draw_sprite(cured ? "icon-heart" : "shot-skull", 0, vec(50, y + 6));
            draw_text(vec(68, y), WHITE, "%s", BITES[i].name);
            draw_text(vec(250, y), cured ? GREEN : RED, "want %d, got %d", BITES[i].expected, got);
        }
        draw_text(vec(166, 214), GOLD, "Click to play");
    }
}
