/* Rounds: the last wizard standing wins the round, everybody else chooses a rune, and the match
 * moves on to another arena. */
#include "parts.h"

enum {
    MOST_DRAWS_IN_A_ROW = 3 /* or idle wizards could draw for ever */
};

static const float CALM_SECONDS = 20; /* before the arena closes in */

/* A duel would be lost in the foundry, and a crowd wouldn't fit in the ossuary. */
static const struct stop {
    const char *arena, *title;
    int fewest, most; /* players */
} TOUR[] = {{"ossuary", "The Ossuary", 0, 6},
            {"crypt", "The Ember Crypt", 0, RKT_MAX_PLAYERS},
            {"forge", "The Molten Forge", 0, RKT_MAX_PLAYERS},
            {"library", "The Midnight Stacks", 0, RKT_MAX_PLAYERS},
            {"orrery", "The Grand Orrery", 0, RKT_MAX_PLAYERS},
            {"foundry", "The Great Foundry", 7, RKT_MAX_PLAYERS}};

enum {
    STOP_COUNT = sizeof TOUR / sizeof *TOUR
};

struct rounds {
    int played_in[STOP_COUNT]; /* how many rounds */
    int moved_after;           /* the last round that the match has moved on from */
    int draws_in_a_row;
    rkt_player winner; /* of the last round */
    struct words winners_name;
    rkt_id storm;
};

static rkt_player survivor(const rkt_world *world, const struct roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        if (rkt_wizard_of(world, roster->players[i])) {
            return roster->players[i];
        }
    }
    return 0;
}

static void end_round(rkt_world *world, struct rounds *rounds, const struct roster *roster) {
    const rkt_player winner = survivor(world, roster);
    rounds->winner = winner;
    rounds->winners_name = short_name(world, winner);
    rounds->draws_in_a_row = winner ? 0 : rounds->draws_in_a_row + 1;
    rkt_add_score(world, winner, 1);
    if (roster->count < 2) {
        rkt_end_match(world, 0);
    } else if (rkt_score(world, winner) >= rkt_this_match(world).score_limit ||
               rounds->draws_in_a_row == MOST_DRAWS_IN_A_ROW) {
        rkt_end_match(world, rkt_leader(world));
    } else {
        rune_offers_begin(world, winner);
    }
}

static void show_round(rkt_world *world, const struct rounds *rounds, const struct roster *roster) {
    const rkt_match match = rkt_this_match(world);
    rkt_show(
        world,
        &(rkt_hud_def){
            .type = RKT_COUNTER,
            .icon = "icon-crown",
            .text = words("Round %d", match.round).text,
            .detail = words("%d standing. First to %d", roster->standing, match.score_limit).text});
    if (rkt_alive(world, rounds->storm)) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_LINE,
                                       .text = "The storm is closing in. Stay out of it!"});
    }
    for (int i = 0; i < roster->count; i++) {
        if (!rkt_wizard_of(world, roster->players[i])) {
            rkt_show(world, &(rkt_hud_def){.type = RKT_WAITING,
                                           .about = roster->players[i],
                                           .text = "Out until the next round"});
        }
    }
}

/* A wizard with no rivals plays against the storm, until it wins or somebody joins. */
static void play(rkt_world *world, struct rounds *rounds) {
    const struct roster roster = roster_of(world);
    if (roster.standing == 0 || (roster.standing == 1 && roster.count > 1)) {
        end_round(world, rounds, &roster);
        return;
    }
    if (rkt_this_match(world).seconds >= CALM_SECONDS && !rkt_alive(world, rounds->storm)) {
        rounds->storm = storm_gather(world);
    }
    show_round(world, rounds, &roster);
}

static void show_winner(rkt_world *world, const struct rounds *rounds) {
    const rkt_match match = rkt_this_match(world);
    const int seconds = seconds_to_go(world);
    const struct words next =
        words("Next round starts in %d second%s", seconds, seconds == 1 ? "" : "s");
    if (!rkt_player_of(world, rounds->winner)) {
        const struct words text = rounds->winner
                                      ? words("%s took the round", rounds->winners_name.text)
                                      : words("Nobody is left standing");
        rkt_show(world,
                 &(rkt_hud_def){
                     .type = RKT_BANNER, .text = text.text, .detail = next.text, .colour = SILVER});
        return;
    }
    const struct words text = words("%s takes the round", rounds->winners_name.text);
    const struct words tally =
        words("%d of %d wins. %s", rkt_score(world, rounds->winner), match.score_limit, next.text);
    rkt_hud_def banner = {
        .type = RKT_BANNER, .text = text.text, .detail = tally.text, .about = rounds->winner};
    rkt_show(world, &banner);
    banner.to = rounds->winner;
    banner.text = "The round is yours";
    rkt_show(world, &banner);
}

/* STOP_COUNT for any other map: whoever brings one of their own means to play on it. */
static int present_stop(const rkt_world *world) {
    int stop = 0;
    while (stop < STOP_COUNT && strcmp(TOUR[stop].arena, rkt_this_match(world).arena) != 0) {
        stop++;
    }
    return stop;
}

static bool is_touring(const rkt_world *world) {
    return !rkt_this_match(world).has_one_arena && present_stop(world) < STOP_COUNT;
}

/* The seed chooses among those that suit this many players, and have been seen least. */
static const char *next_arena(rkt_world *world, struct rounds *rounds) {
    const int here = present_stop(world);
    const int players = roster_of(world).count;
    int next = here;
    float least = INFINITY;
    rounds->played_in[here]++;
    for (int i = 0; i < STOP_COUNT; i++) {
        const float staleness = (float)rounds->played_in[i] + rkt_random(world);
        if (i != here && players >= TOUR[i].fewest && players <= TOUR[i].most &&
            staleness < least) {
            least = staleness;
            next = i;
        }
    }
    return TOUR[next].arena;
}

/* The arena changes between ticks, so the interval is given one more before the round begins. */
static void move_on(rkt_world *world, struct rounds *rounds) {
    const int round = rkt_this_match(world).round;
    if (is_touring(world) && rounds->moved_after != round) {
        rounds->moved_after = round;
        rkt_change_arena(world, next_arena(world, rounds));
        rkt_begin_interval(world, ONE_TICK);
        show_winner(world, rounds);
    } else {
        rkt_begin_round(world);
    }
}

static void tick(rkt_world *world, rkt_id none, void *user) {
    (void)none;
    (void)user;
    struct rounds *rounds = rkt_match_state(world);
    if (rkt_this_match(world).stage == RKT_PLAYING) {
        play(world, rounds);
    }
    const rkt_match match = rkt_this_match(world); /* which play may have moved on */
    if (match.stage == RKT_INTERVAL && match.seconds_left == 0) {
        move_on(world, rounds);
    } else if (match.stage == RKT_INTERVAL) {
        rune_offers_hurry(world);
        show_winner(world, rounds);
    }
}

static void name_round(rkt_world *world, void *user) {
    (void)user;
    const rkt_match match = rkt_this_match(world);
    if (match.stage == RKT_COUNTDOWN && match.round > 1) {
        const struct words text =
            is_touring(world) ? words("Round %d: %s", match.round, TOUR[present_stop(world)].title)
                              : words("Round %d", match.round);
        rkt_show(world, &(rkt_hud_def){
                            .type = RKT_BANNER, .text = text.text, .seconds = match.seconds_left});
    }
}

void add_rounds(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "rounds",
        .description = "Be the last wizard standing.",
        .icon = "mode-rounds",
        .score_name = "Rounds",
        .score_limit = 5,
        .one_life = true,
        .keeps_runes = true,
    };
    rkt_kind *rounds = rkt_add_mode(mod, &def);
    rkt_on_stage(rounds, name_round, NULL);
    rkt_on_tick(rounds, tick, NULL);
    rkt_add_sprite(mod, "icon-crown");
}
