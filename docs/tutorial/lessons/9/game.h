/* Everything that the game remembers, and the things that it does. */
#ifndef GAME_H
#define GAME_H

#include "command.h"
#include "contacts.h"
#include "events.h"
#include "pacer.h"
#include "sprites.h"
#include "sweep.h"

struct game {
    int tick;
    struct command command; /* the latest */
    struct world world;
    struct pairs overlaps;
    struct contacts contacts;
    struct events events;
    struct sprites sprites;
    struct entity *wizard; /* NULL once the game is lost */
    int reloaded_at;       /* a tick */
    int fired;
    int hits;
    int score;
    int skulls_sent;
    int next_skull_at; /* a tick */
};

void game_start(struct game *game);
void game_tick(struct game *game, struct command command);
void game_step(struct game *game);
void wizard_obey(struct game *game);
void skulls_tick(struct game *game);
void rules_start(struct game *game);
void rules_tick(struct game *game);
void deaths_start(struct game *game);
void wisps_start(struct game *game, int count);
void wisps_tick(struct game *game);

void game_draw(const struct game *game);
void draw_wizard(struct vec at, struct command command, int tick);
void draw_hud(const struct game *game);

#endif
