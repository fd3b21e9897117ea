/* Each scene puts a few things in an empty room, and the game's own rules do the rest. */
#include "bites.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "game.h"

static struct entity *place(struct game *game, const struct kind *kind, float x) {
    return world_spawn(&game->world, kind, vec(x, 128));
}

static struct entity *launch(struct game *game, float pixels_a_tick) {
    struct entity *rocket = place(game, &ROCKET, 60);
    rocket->velocity = vec(pixels_a_tick * TICKS_PER_SECOND, 0);
    return rocket;
}

static const int *reused_slot(struct game *game) {
    game->score = 3; /* so the next point drops a barrel */
    launch(game, 4);
    place(game, &SKULL, 220);
    return &game->hits;
}

static const int *killed_in_mid_loop(struct game *game) {
    launch(game, 4)->box.centre.y -= 6;
    launch(game, 4)->box.centre.y += 6;
    place(game, &SKULL, 220);
    return &game->score;
}

static void kill_servant(const struct entity *master, void *servant) {
    (void)master;
    world_kill(servant);
}

static const int *dying_twice(struct game *game) {
    launch(game, 4);
    struct entity *servant = place(game, &SKULL, 160);
    struct entity *master = place(game, &SKULL, 330);
    inject_on_die(master, kill_servant, servant);
    return &game->score;
}

static void spill_potion(struct entity *rocket, struct entity *skull, void *world) {
    (void)rocket;
    world_spawn(world, &POTION, vec_add(skull->box.centre, vec(0, 20)));
}

static const int *second_listener(struct game *game) {
    events_on(&game->events, "rocket-skull", spill_potion, &game->world);
    launch(game, 4);
    place(game, &SKULL, 220);
    return &game->score;
}

static const int *tunnelling(struct game *game) {
    launch(game, 40);
    place(game, &DUMMY, 200);
    return &game->hits;
}

static const int *other_way_round(struct game *game) {
    launch(game, 4);
    place(game, &DUMMY, 200);
    return &game->hits;
}

static void turn_pair_round(struct game *game) {
    struct pair *pair = &game->contacts.last.items[0];
    if (game->tick == 35 && game->contacts.last.count > 0) {
        *pair = pair_of(pair->b, pair->a);
    }
}

/* Sets a scene up, and returns the counter to watch. */
typedef const int *scene_fn(struct game *game);

struct bite {
    const char *name;
    scene_fn *set_up;
    int want;  /* what the counter should reach */
    int ticks; /* how long the scene is */

    void (*meddle)(struct game *game); /* called before each tick, unless it is NULL */
};

static const struct bite BITES[] = {
    {.name = "A reused slot: hits", .set_up = reused_slot, .want = 2, .ticks = 90},
    {.name = "Killed in mid-loop: score", .set_up = killed_in_mid_loop, .want = 1, .ticks = 90},
    {.name = "Dying twice: score", .set_up = dying_twice, .want = 2, .ticks = 90},
    {.name = "A second listener: score", .set_up = second_listener, .want = 1, .ticks = 90},
    {.name = "Tunnelling: hits", .set_up = tunnelling, .want = 1, .ticks = 8},
    {.name = "The other way round: hits",
     .set_up = other_way_round,
     .want = 1,
     .ticks = 90,
     .meddle = turn_pair_round},
};

enum {
    BITE_COUNT = sizeof BITES / sizeof BITES[0],
    SCENE_SECONDS = 3 /* each is slowed down to last this long */
};

static void clear_stage(struct game *game) {
    memset(game, 0, sizeof *game);
    rules_start(game);
    deaths_start(game);
    sprites_start(&game->sprites, &game->world);
    game->wizard = place(game, &WIZARD, 60);
    game->command.aim = vec(SCREEN_WIDTH, 128);
    game->next_skull_at = INT_MAX; /* never */
}

static void tick_scene(struct game *game, const struct bite *bite) {
    if (bite->meddle) {
        bite->meddle(game);
    }
    game_tick(game, game->command);
}

static void draw_caption(const struct bite *bite, int got, int tick) {
    const bool settled = tick > bite->ticks * 2 / 3;
    const enum colour verdict = got == bite->want ? GREEN : RED;
    draw_banner(36, GOLD, "%s", bite->name);
    draw_banner(164, settled ? verdict : WHITE, "want %d, got %d", bite->want, got);
    draw_text(vec(24, 208), WHITE, "Click to play");
}

/* False if it is time to stop. */
static bool show_scene(const struct bite *bite) {
    static struct game game;
    struct pacer pacer = {0};
    clear_stage(&game);
    const int *counter = bite->set_up(&game);
    const double speed = (double)bite->ticks / (SCENE_SECONDS * TICKS_PER_SECOND);
    while (game.tick < bite->ticks) {
        if (!kit_next_frame() || key_held(KEY_FIRE)) {
            return false;
        }
        for (int due = ticks_due(&pacer, kit_frame_seconds() * speed); due > 0; due--) {
            tick_scene(&game, bite);
        }
        game_draw(&game);
        draw_caption(bite, *counter, game.tick);
    }
    return true;
}

int bite_run(int number) {
    static struct game game;
    const struct bite *bite = &BITES[number];
    clear_stage(&game);
    const int *counter = bite->set_up(&game);
    while (game.tick < bite->ticks) {
        tick_scene(&game, bite);
    }
    return *counter;
}

void bites_show(void) {
    for (int i = 0; i < BITE_COUNT; i++) {
        printf("%s %s\n", bite_run(i) == BITES[i].want ? "ok   " : "WRONG", BITES[i].name);
    }
    int number = BITE_COUNT - 1; /* the newest first */
    while (show_scene(&BITES[number])) {
        number = (number + 1) % BITE_COUNT;
    }
}
