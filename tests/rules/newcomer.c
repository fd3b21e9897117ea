#include "newcomer.h"

enum {
    REACTION_TICKS = 48,
    TICKS_PER_GLANCE = 18 /* between glances, its hands stay as they are */
};

static const float AIM_ERROR_RADIANS = 0.2F;
static const float STANDING_DISTANCE = 120; /* this near, it forgets to move while it shoots */
static const rkt_vec HALF_SCREEN = {320, 180};

void newcomer_open(struct newcomer *newcomer, struct game *game, int player, int rival) {
    *newcomer = (struct newcomer){
        .game = game, .player = player, .rival = rival, .random = {random_mix(~game->rules.seed)}};
    newcomer->navigation.ways = &game->ways;
}

void newcomer_close(struct newcomer *newcomer) {
    navigation_free(&newcomer->navigation);
}

static void glance(struct newcomer *newcomer, rkt_vec here, rkt_vec there) {
    const bool reacted = newcomer->seen_for > REACTION_TICKS;
    newcomer->command.fire = reacted;
    newcomer->command.aim = rkt_angle(rkt_sub(there, here)) +
                            random_float(&newcomer->random, -AIM_ERROR_RADIANS, AIM_ERROR_RADIANS);
    newcomer->path.count = 0;
    if (newcomer->seen_for == 0 || rkt_distance(here, there) > STANDING_DISTANCE) {
        navigation_find(&newcomer->navigation, &(struct journey){.from = here, .to = there},
                        &newcomer->path);
    }
}

void newcomer_think(struct newcomer *newcomer) {
    struct game *game = newcomer->game;
    const rkt_id own = game->scene.match.players[newcomer->player].wizard;
    const rkt_id rival = game->scene.match.players[newcomer->rival].wizard;
    if (!own || !rival) {
        newcomer->seen_for = 0;
        newcomer->path.count = 0;
        newcomer->command = (struct command){0};
    } else {
        const rkt_vec here = rkt_position(game->scene.world, own);
        const rkt_vec there = rkt_position(game->scene.world, rival);
        const bool seen = rkt_box_overlaps(rkt_box_around(here, HALF_SCREEN),
                                           rkt_bounds(game->scene.world, rival)) &&
                          terrain_is_clear(game_terrain(game), here, there, 1);
        newcomer->seen_for = seen ? newcomer->seen_for + 1 : 0;
        if (game_now(game) % TICKS_PER_GLANCE == 0) {
            glance(newcomer, here, there);
        }
        newcomer->command.move = path_follow(&newcomer->path, here);
    }
    game_command(game, newcomer->player, newcomer->command);
}
