/* How good the bots are: each level against the one below, a model of a newcomer against the two
 * easiest, the bad habits of each level in a crowd, and how long each lasts in survival.
 * docs/bots.md has the figures.
 *
 *     rocketmancer-bot-trials [ARENA]
 */
#include <stdlib.h>

#include "habits.h"
#include "newcomer.h"
#include "session.h"

enum {
    DUELS = 40,
    BRAWLS = 12,
    BRAWLERS = 6,
    SIEGES = 8,
    DEFENDERS = 3
};

struct tally {
    int kills[2], wins[2];
};

static void open_match(struct session *session, struct options *options, int seed) {
    options->seed = (uint64_t)seed;
    struct problem problem;
    if (session_open(session, options, &problem) != EXIT_DONE) {
        fprintf(stderr, "rocketmancer-bot-trials: %s\n", problem.text);
        session_close(session);
        exit(EXIT_BAD_FILE);
    }
    game_start(session->game);
}

/* Plays a match to its end, and adds its players' habits to `habits`. */
static void play_match(struct session *session, struct newcomer *newcomer, struct habits *habits) {
    struct habit_watch watch;
    habits_watch(&watch, session->game, habits);
    while (game_matches_finished(session->game) == 0) {
        if (newcomer) {
            newcomer_think(newcomer);
        }
        session_step(session);
        habits_observe(&watch);
    }
    scene_forget(session->scene, &watch);
}

static void add_result(struct tally *tally, const struct session *session, int first_side) {
    for (int player = 0; player < 2; player++) {
        const int side = player != first_side;
        tally->kills[side] += game_career(session->game, player).kills;
        tally->wins[side] += session->scene->match.winner == player;
    }
}

static void print_tally(const char *first, const char *second, const struct tally *tally) {
    printf("%-10s v %-10s  %3d to %3d kills (%.0f%%), %2d to %2d matches\n", first, second,
           tally->kills[0], tally->kills[1],
           100.0 * tally->kills[0] / max_int(1, tally->kills[0] + tally->kills[1]), tally->wins[0],
           tally->wins[1]);
}

/* They change seats after every match. */
static void duel(struct options options, int level, struct habits *habits) {
    struct tally tally = {{0}, {0}};
    options.bots = options.skill_count = 2;
    for (int seed = 0; seed < DUELS; seed++) {
        options.skills[seed % 2] = &SKILLS[level];
        options.skills[1 - seed % 2] = &SKILLS[level - 1];
        struct session session;
        open_match(&session, &options, seed);
        play_match(&session, NULL, habits);
        add_result(&tally, &session, seed % 2);
        session_close(&session);
    }
    print_tally(SKILLS[level].name, SKILLS[level - 1].name, &tally);
}

static void meet_newcomer(struct options options, int level) {
    struct tally tally = {{0}, {0}};
    struct habits unwanted = {0};
    options.spectate = false;
    options.bots = options.skill_count = 1;
    options.skills[0] = &SKILLS[level];
    for (int seed = 0; seed < DUELS; seed++) {
        struct session session;
        struct newcomer newcomer;
        open_match(&session, &options, seed);
        newcomer_open(&newcomer, session.game, 0, 1);
        play_match(&session, &newcomer, &unwanted);
        add_result(&tally, &session, 0);
        newcomer_close(&newcomer);
        session_close(&session);
    }
    print_tally("newcomer", SKILLS[level].name, &tally);
}

static void print_habits(const char *who, const struct habits *habits) {
    printf("%-10s %7ld %6.2f%% %6.1f s %6ld %4ld/%-4ld %4ld/%-4ld %8.1f%% %9.1f%%\n", who,
           habits->ticks_alive / TICKS_PER_SECOND / 60,
           100.0 * (double)habits->ticks_stuck / (double)habits->ticks_alive,
           (double)habits->longest_stay / TICKS_PER_SECOND, habits->deaths, habits->unforced_falls,
           habits->falls, habits->unforced_burns, habits->burns,
           100.0 * (double)habits->own_kills / (double)habits->deaths,
           100.0 * (double)habits->own_damage / (double)habits->damage);
}

static void brawl(struct options options, int level) {
    struct habits habits = {0};
    options.bots = BRAWLERS;
    options.skill_count = 1;
    options.skills[0] = &SKILLS[level];
    for (int seed = 0; seed < BRAWLS; seed++) {
        struct session session;
        open_match(&session, &options, seed);
        play_match(&session, NULL, &habits);
        session_close(&session);
    }
    print_habits(SKILLS[level].name, &habits);
}

/* The mean wave in which the last of them falls. */
static double survive(struct options options, int level, int bots, struct habits *habits) {
    options.mode = "survival";
    options.bots = bots;
    options.skill_count = 1;
    options.skills[0] = &SKILLS[level];
    int waves = 0;
    for (int seed = 0; seed < SIEGES; seed++) {
        struct session session;
        open_match(&session, &options, seed);
        play_match(&session, NULL, habits);
        waves += session.scene->match.round;
        session_close(&session);
    }
    return (double)waves / SIEGES;
}

int main(int argc, char **argv) {
    struct options options = options_default();
    options.spectate = true;
    options.arena = argc > 1 ? argv[1] : options.arena;

    struct habits in_duels = {0};
    for (int level = 1; level < SKILL_COUNT; level++) {
        duel(options, level, &in_duels);
    }
    meet_newcomer(options, 0);
    meet_newcomer(options, 1);

    struct habits in_survival = {0};
    for (int level = 0; level < SKILL_COUNT; level++) {
        const double alone = survive(options, level, 1, &in_survival);
        const double together = survive(options, level, DEFENDERS, &in_survival);
        printf("%-10s falls in wave %.1f alone, and %.1f in a party of %d\n", SKILLS[level].name,
               alone, together, DEFENDERS);
    }

    puts("\n           minutes   stuck  longest deaths     falls      lava own kills own damage");
    puts("                                          (unforced/all)");
    print_habits("duels", &in_duels);
    print_habits("survival", &in_survival);
    for (int level = 0; level < SKILL_COUNT; level++) {
        brawl(options, level);
    }
    return EXIT_DONE;
}
