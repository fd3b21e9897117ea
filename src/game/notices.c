/* Lines of text for the player, from the game or from a mod. */
#include "game_state.h"

enum {
    MAX_NOTICES_PER_TICK = 16
};

void game_notify(struct game *game, bool is_error, const char *text) {
    scene_send_cue(
        &game->scene,
        &(struct cue){.type = CUE_NOTICE, .player = NO_PLAYER, .text = text, .is_error = is_error});
}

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
        game_notify(game, false, line.text);
    }
}
