/* How the weapons compare: long bot matches in which each bot has a different one.
 * The figure is kills for each death, so 1 is even. docs/playing.md has the table. */
#include "game_state.h"
#include "session.h"

enum {
    MINUTES = 60,
    WEAPONS = 12,   /* the first so many; the rest are fusions */
    TURNS = WEAPONS /* the bots trade places this often, so that none has the luck of one seat */
};

struct score {
    double kills, deaths;
};

static bool play_turn(int turn, struct score *scores) {
    struct options options = options_default();
    options.bots = WEAPONS;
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
    const kind_list *weapons = &session.game->catalogue.by_role[ROLE_WEAPON];
    for (int tick = 0; tick < MINUTES * 60 * TICKS_PER_SECOND / TURNS; tick++) {
        for (int player = 0; player < WEAPONS; player++) {
            session.game->players[player].weapons[0] =
                weapons->items[(player + turn) % WEAPONS]->number;
        }
        session_step(&session);
    }
    for (int player = 0; player < WEAPONS; player++) {
        struct score *score = &scores[(player + turn) % WEAPONS];
        score->kills += game_career(session.game, player).kills;
        score->deaths += game_career(session.game, player).deaths;
    }
    for (int i = 0; turn == TURNS - 1 && i < WEAPONS; i++) {
        printf("%-10s %.2f\n", weapons->items[i]->def.name, scores[i].kills / scores[i].deaths);
    }
    session_close(&session);
    return true;
}

int main(void) {
    struct score scores[WEAPONS] = {{0}};
    bool played = true;
    for (int turn = 0; played && turn < TURNS; turn++) {
        played = play_turn(turn, scores);
    }
    return played ? 0 : 1;
}
