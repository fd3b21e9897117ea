/* The wizard walks and fires as the command says. */
#include "game.h"

#define WALK_SPEED 90.0F /* pixels a second */
#define LANCE_SPEED 3600.0F

enum {
    RELOAD_TICKS = 20
};

static void fire(struct game *game, float angle) {
    struct entity *lance = world_spawn(&game->world, &LANCE, game->wizard->box.centre);
    lance->velocity = vec_polar(angle, LANCE_SPEED);
    game->fired++;
}

void wizard_obey(struct game *game) {
    game->wizard->velocity = vec_scale(game->command.move, WALK_SPEED);
    if (game->command.fire && game->tick >= game->reloaded_at) {
        fire(game, vec_angle(vec_sub(game->command.aim, game->wizard->box.centre)));
        game->reloaded_at = game->tick + RELOAD_TICKS;
        play_sound("lance");
    }
}
