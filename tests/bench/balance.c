/* How the weapons compare, and the runes: long bot matches in which each bot has a different one.
 * The figure is kills for each death, so 1 is even. docs/playing.md has the table. */
#include "game_state.h"
#include "session.h"

enum {
    MINUTES = 60,
    TURNS = 12 /* the bots trade places this often, so that none has the luck of one seat */
};

struct score {
    double kills, deaths;
};

/* For the runes, everyone has rockets, and the last bot has no rune. */
static void equip(struct game *game, int player, enum item_type type, int item) {
    rkt_world *world = game->scene.world;
    if (type == ITEM_WEAPON) {
        game->players[player].weapons[0] = game->catalogue.by_role[ROLE_WEAPON].items[item]->number;
    } else if (rkt_list(world, RKT_RUNES, item)) {
        rkt_set_carried(world, game_ticket(game, player), rkt_list(world, RKT_RUNES, item), 1);
    }
}

static bool play_turn(enum item_type type, int count, int turn, struct score *scores) {
    struct options options = options_default();
    options.bots = count;
    options.spectate = true;
    options.weapon = "rocket";
    options.seed = (uint64_t)turn;
    struct session session;
    struct problem problem;
    if (session_open(&session, &options, &problem) != EXIT_DONE) {
        fprintf(stderr, "rocketmancer-balance: %s\n", problem.text);
        session_close(&session);
        return false;
    }
    game_start(session.game);
    for (int tick = 0; tick < MINUTES * 60 * TICKS_PER_SECOND / TURNS; tick++) {
        for (int player = 0; player < count; player++) {
            equip(session.game, player, type, (player + turn) % count);
        }
        session_step(&session);
    }
    for (int player = 0; player < count; player++) {
        struct score *score = &scores[(player + turn) % count];
        score->kills += game_career(session.game, player).kills;
        score->deaths += game_career(session.game, player).deaths;
    }
    for (int i = 0; turn == TURNS - 1 && i < count; i++) {
        struct item item = {.name = "none"};
        game_item(session.game, type, i, &item);
        printf("%-10s %.2f\n", item.name, scores[i].kills / scores[i].deaths);
    }
    session_close(&session);
    return true;
}

static bool compare(enum item_type type, int count) {
    struct score scores[MAX_BOTS] = {{0}};
    bool played = true;
    for (int turn = 0; played && turn < TURNS; turn++) {
        played = play_turn(type, count, turn, scores);
    }
    return played;
}

int main(void) {
    const int weapons = 12;
    const int runes = 8;
    return compare(ITEM_WEAPON, weapons) && puts("") >= 0 && compare(ITEM_RUNE, runes + 1) ? 0 : 1;
}
