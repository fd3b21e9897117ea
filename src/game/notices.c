/* The lines that a mod prints. */
#include "game_state.h"

enum {
    MAX_NOTICES_PER_TICK = 16
};

void rkt_print(rkt_world *world, const char *text) {
    struct game *game = game_of(world);
    if (game->printed_at != game_now(game)) {
        game->printed_at = game_now(game);
        game->lines_printed = 0;
    }
    if (game->lines_printed++ < MAX_NOTICES_PER_TICK) {
        const rkt_mod *mod = mod_running(world);
        struct problem line;
        problem_set(&line, "%s: %s", mod ? mod->name : "game", text ? text : "");
        scene_notify(&game->scene, false, line.text);
    } else {
        mod_warn(game, "only %d printed lines are shown in a tick", MAX_NOTICES_PER_TICK);
    }
}
