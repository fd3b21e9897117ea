#include "bots.h"

#include <stdlib.h>

#include "bot.h"

enum {
    /* A bot aims on every tick, but plans and steers only on every few. They take turns. */
    TICKS_PER_THOUGHT = 4
};

static const char *const NAMES[MAX_BOTS] = {
    "Morwen",  "Fizzwick", "Old Cinder", "Grizelda", "Bombast", "Hexabel", "Mungo",  "Zarathrust",
    "Pyrella", "Snuffet",  "Ka-Boris",   "Wicklow",  "Ysolde",  "Tindrik", "Ogwort", "Quillon",
};

struct bots {
    struct game *game;
    struct navigation navigation;
    struct random_stream random;
    struct bot all[MAX_BOTS];
    int count;
};

struct bots *bots_create(struct game *game, uint64_t seed) {
    struct bots *bots = calloc(1, sizeof *bots);
    if (!bots || !navigation_create(&bots->navigation, game_terrain(game))) {
        bots_destroy(bots);
        return NULL;
    }
    bots->game = game;
    bots->random.state = random_mix(seed);
    return bots;
}

void bots_destroy(struct bots *bots) {
    if (bots) {
        navigation_free(&bots->navigation);
        free(bots);
    }
}

int bots_add(struct bots *bots, const struct skill *skill) {
    const int player =
        bots->count < MAX_BOTS ? game_add_player(bots->game, NAMES[bots->count], true) : NO_PLAYER;
    if (player != NO_PLAYER) {
        bots->all[bots->count++] =
            (struct bot){.player = player, .skill = skill, .random = {random_bits(&bots->random)}};
    }
    return player;
}

const struct bot *bots_mind_of(const struct bots *bots, int player) {
    for (int i = 0; i < bots->count; i++) {
        if (bots->all[i].player == player) {
            return &bots->all[i];
        }
    }
    return NULL;
}

const struct skill *bots_skill_of(const struct bots *bots, int player) {
    const struct bot *bot = bots_mind_of(bots, player);
    return bot ? bot->skill : NULL;
}

static void wake_up(struct bot *bot, const struct game *game, rkt_id wizard) {
    *bot = (struct bot){
        .player = bot->player,
        .skill = bot->skill,
        .random = bot->random,
        .command.aim = rkt_facing(game->scene.world, wizard),
        .wizard = wizard,
    };
    bot->aim_error = random_float(&bot->random, -bot->skill->aim_error, bot->skill->aim_error);
}

static void think(struct bots *bots, struct bot *bot) {
    const struct game *game = bots->game;
    const rkt_id wizard = game->scene.match.players[bot->player].wizard;
    if (wizard != bot->wizard) {
        wake_up(bot, game, wizard);
    }
    if (!wizard || game->scene.match.phase != MATCH_PLAYING) {
        return;
    }
    bot->position = rkt_position(game->scene.world, wizard);
    bot->command.swap = 0;
    if ((game_now(game) + (uint32_t)bot->player) % TICKS_PER_THOUGHT == 0) {
        bot_steer(bot, game, bot_plan(bot, game, &bots->navigation));
        bot_choose_weapon(bot, game);
    }
    bot_aim(bot, game);
}

void bots_think(struct bots *bots) {
    for (int i = 0; i < bots->count; i++) {
        think(bots, &bots->all[i]);
        game_command(bots->game, bots->all[i].player, bots->all[i].command);
    }
}
