/* Skulls come from the corners, more and more often, and make for the wizard. */
#include "game.h"

#define SKULL_SPEED 45.0F /* pixels a second */

enum {
    FIRST_GAP_TICKS = 50,
    LEAST_GAP_TICKS = 12,
    MOST_SKULLS = 30
};

static const struct vec CORNERS[] = {{28, 44}, {372, 212}, {372, 44}, {28, 212}};

static void send_skull(struct game *game) {
    world_spawn(&game->world, &SKULL, CORNERS[game->skulls_sent % 4]);
    const int gap = FIRST_GAP_TICKS - game->skulls_sent / 2;
    game->next_skull_at = game->tick + (gap > LEAST_GAP_TICKS ? gap : LEAST_GAP_TICKS);
    game->skulls_sent++;
}

void skulls_tick(struct game *game) {
    int skulls = 0;
    for (int i = 0; i < game->world.count; i++) {
        struct entity *entity = &game->world.entities[i];
        if (entity->alive && entity->kind == &SKULL) {
            const struct vec way = vec_sub(game->wizard->box.centre, entity->box.centre);
            entity->velocity = vec_resize(way, SKULL_SPEED);
            skulls++;
        }
    }
    if (game->tick >= game->next_skull_at && skulls < MOST_SKULLS) {
        send_skull(game);
    }
}
