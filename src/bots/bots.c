#include "bots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"
#include "text.h"

const struct skill SKILLS[SKILL_COUNT] = {
    /* In the order of the fields of struct skill. */
    {"apprentice", 1.3F, 0.49F, 4, 0.2F, 3.8F, 0.75F, 0.15F, 0, 15, 3},
    {"adept", 0.6F, 0.19F, 7, 0.55F, 1.3F, 0.3F, 0.5F, 0.2F, 4, 4},
    {"master", 0.42F, 0.1F, 11, 0.8F, 0.5F, 0.08F, 0.8F, 0.45F, 1.5F, 6},
    {"archmage", 0.25F, 0.03F, 18, 1, 0, 0, 1, 1, 0.2F, 9},
};

const struct skill *skill_named(const char *name) {
    for (size_t i = 0; i < SKILL_COUNT; i++) {
        if (text_is(name, SKILLS[i].name)) {
            return &SKILLS[i];
        }
    }
    return NULL;
}

static const float QUICKEST_CHOICE_SECONDS = 1;
static const float SLOWEST_CHOICE_SECONDS = 2.5F;

static const char *const NAMES[MAX_BOTS] = {
    "Morwen",  "Fizzwick", "Old Cinder", "Grizelda", "Bombast", "Hexabel", "Mungo",  "Zarathrust",
    "Pyrella", "Snuffet",  "Ka-Boris",   "Wicklow",  "Ysolde",  "Tindrik", "Ogwort", "Quillon",
};

struct bots {
    struct game *game;
    struct navigation navigation;
    struct random_stream random;
    struct bot all[MAX_PLAYERS];
    int count;
};

static void on_cue(const struct cue *cue, void *user) {
    struct bots *bots = user;
    if (cue->type != CUE_BLAST && cue->type != CUE_DAMAGE) {
        return;
    }
    const struct actor *actor = actor_of(bots->game->scene.world, cue->id);
    for (struct bot *bot = bots->all; actor && bot < bots->all + bots->count; bot++) {
        if (bot->player == cue->player && cue->type == CUE_BLAST) {
            bot_learn_from_blast(bot, actor);
        } else if (bot->player == cue->player) {
            bot_learn_from_damage(bot, actor, cue->amount);
        }
    }
}

struct bots *bots_create(struct game *game, uint64_t seed) {
    struct bots *bots = calloc(1, sizeof *bots);
    if (!bots) {
        return NULL;
    }
    bots->game = game;
    bots->navigation.ways = &game->ways;
    if (!scene_on_cue(&game->scene, on_cue, bots)) {
        bots_destroy(bots);
        return NULL;
    }
    bots->random.state = random_mix(seed);
    return bots;
}

void bots_destroy(struct bots *bots) {
    if (bots) {
        scene_forget(&bots->game->scene, bots);
        navigation_free(&bots->navigation);
        free(bots);
    }
}

bool bots_reload_arena(struct bots *bots) {
    for (int i = 0; i < bots->count; i++) {
        bots->all[i].replan_at = 0;
    }
    return navigation_make_room(&bots->navigation);
}

static bool is_name_in_use(const struct bots *bots, const char *name) {
    for (int i = 0; i < bots->count; i++) {
        if (strcmp(bots->game->scene.match.players[bots->all[i].player].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *spare_name(const struct bots *bots) {
    int name = 0;
    while (name < MAX_BOTS - 1 && is_name_in_use(bots, NAMES[name])) {
        name++;
    }
    return NAMES[name];
}

static void add_mind(struct bots *bots, int player, const struct skill *skill) {
    bots->all[bots->count++] =
        (struct bot){.player = player, .skill = skill, .random = {random_bits(&bots->random)}};
}

static bool is_caretaker(const struct game *game, const struct bot *bot) {
    return !game->scene.match.players[bot->player].bot;
}

int bots_add(struct bots *bots, const struct skill *skill) {
    int named = 0;
    for (int i = 0; i < bots->count; i++) {
        named += !is_caretaker(bots->game, &bots->all[i]);
    }
    const int player =
        named < MAX_BOTS ? game_add_player(bots->game, spare_name(bots), true) : NO_PLAYER;
    if (player != NO_PLAYER) {
        add_mind(bots, player, skill);
        struct player_record *record = &game_scene(bots->game)->match.players[player];
        snprintf(record->skill, sizeof record->skill, "%s", skill->name);
    }
    return player;
}

void bots_remove_player(struct bots *bots, int player) {
    int kept = 0;
    for (int i = 0; i < bots->count; i++) {
        if (bots->all[i].player != player) {
            bots->all[kept] = bots->all[i];
            bots->all[kept++].player -= bots->all[i].player > player;
        }
    }
    bots->count = kept;
    game_remove_player(bots->game, player);
}

const struct bot *bots_mind_of(const struct bots *bots, int player) {
    for (int i = 0; i < bots->count; i++) {
        if (bots->all[i].player == player) {
            return &bots->all[i];
        }
    }
    return NULL;
}

void bots_look_after(struct bots *bots, int player, const struct skill *skill) {
    const struct bot *mind = bots_mind_of(bots, player);
    if (skill && !mind) {
        add_mind(bots, player, skill);
    } else if (!skill && mind) {
        const size_t index = (size_t)(mind - bots->all);
        memmove(&bots->all[index], mind + 1, ((size_t)--bots->count - index) * sizeof *mind);
    }
}

static void wake_up(struct bot *bot, const struct game *game, rkt_id wizard) {
    *bot = (struct bot){
        .player = bot->player,
        .skill = bot->skill,
        .random = bot->random,
        .choose_at = bot->choose_at,
        .command.aim = rkt_facing(game->scene.world, wizard),
        .wizard = wizard,
        .circling = 1,
        .on_spot_since = game_now(game),
    };
    bot->aim_error = random_float(&bot->random, -bot->skill->aim_error, bot->skill->aim_error);
}

/* From 1, or zero if all are locked. Among equals it takes any. */
static int best_card(struct bot *bot, const struct game *game) {
    const struct offer *offer = &game->scene.match.players[bot->player].offer;
    const float *worth = game->players[bot->player].offer.worth;
    const int first = random_int(&bot->random, 0, offer->count - 1);
    int best = 0;
    for (int i = 0; i < offer->count; i++) {
        const int card = (first + i) % offer->count;
        if (!offer->cards[card].is_locked && (best == 0 || worth[card] > worth[best - 1])) {
            best = card + 1;
        }
    }
    return best;
}

static void choose_card(struct bot *bot, const struct game *game) {
    if (game->scene.match.players[bot->player].offer.count == 0 || is_caretaker(game, bot)) {
        bot->choose_at = 0;
    } else if (bot->choose_at == 0) {
        bot->choose_at =
            game_now(game) +
            ticks_in(random_float(&bot->random, QUICKEST_CHOICE_SECONDS, SLOWEST_CHOICE_SECONDS));
    } else if (game_now(game) >= bot->choose_at) {
        bot->command.choice = best_card(bot, game);
        bot->choose_at = 0; /* the answer may be another offer */
    }
}

/* Among friends it is there only to keep the wizard alive. If it roamed, it would open their doors
 * and take their prizes. */
static bool stays_put(const struct bot *bot, const struct game *game) {
    const struct surroundings *around = &bot->around;
    return is_caretaker(game, bot) && game->mode.sides == RKT_COOPERATIVE && !bot->enemy &&
           around->monsters.count + around->shots.count + around->patches.count == 0;
}

static void think(struct bots *bots, struct bot *bot) {
    const struct game *game = bots->game;
    const rkt_id wizard = game->scene.match.players[bot->player].wizard;
    if (wizard != bot->wizard) {
        wake_up(bot, game, wizard);
    }
    /* Only the walk and the aim hold from one tick to the next. */
    bot->command = (struct command){.move = bot->command.move, .aim = bot->command.aim};
    choose_card(bot, game);
    if (!rkt_alive(game->scene.world, wizard) || game->scene.match.phase != MATCH_PLAYING) {
        bot->command.move = rkt_xy(0, 0);
        bot->charging = 0;
        bot->on_spot_since = game_now(game);
        return;
    }
    bot->position = rkt_position(game->scene.world, wizard);
    /* They take turns, so that no one tick does the thinking for all of them. */
    if ((game_now(game) + (uint32_t)bot->player) % TICKS_PER_THOUGHT == 0) {
        bot_look(bot, game);
        bot_steer(bot, game, bot_plan(bot, game, &bots->navigation));
        bot_choose_weapon(bot, game);
    }
    bot_aim(bot, game);
    if (stays_put(bot, game)) {
        bot->on_spot_since = game_now(game);
        bot->command = (struct command){.aim = bot->command.aim};
    }
}

void bots_think(struct bots *bots) {
    for (int i = 0; i < bots->count; i++) {
        think(bots, &bots->all[i]);
        game_command(bots->game, bots->all[i].player, bots->all[i].command);
    }
}
