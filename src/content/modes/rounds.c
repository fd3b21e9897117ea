/* Rounds: the last wizard standing wins the round, and everybody else chooses a rune. */
#include "parts.h"

enum {
    MOST_DRAWS_IN_A_ROW = 3 /* or idle wizards could draw for ever */
};

static const float CALM_SECONDS = 20; /* before the arena closes in */

struct rounds {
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
        rkt_finish(world, 0);
    } else if (rkt_score(world, winner) >= rkt_this_match(world).score_limit ||
               rounds->draws_in_a_row == MOST_DRAWS_IN_A_ROW) {
        rkt_finish(world, rkt_leader(world));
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

static void tick(rkt_world *world, rkt_id none, void *user) {
    (void)none;
    (void)user;
    struct rounds *rounds = rkt_match_state(world);
    if (rkt_this_match(world).stage == RKT_PLAYING) {
        play(world, rounds);
    }
    const rkt_match match = rkt_this_match(world); /* which play may have moved on */
    if (match.stage == RKT_INTERVAL && match.seconds_left == 0) {
        rkt_begin_round(world);
    } else if (match.stage == RKT_INTERVAL) {
        rune_offers_hurry(world);
        show_winner(world, rounds);
    }
}

static void name_round(rkt_world *world, void *user) {
    (void)user;
    const rkt_match match = rkt_this_match(world);
    if (match.stage == RKT_COUNTDOWN && match.round > 1) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_BANNER,
                                       .text = words("Round %d", match.round).text,
                                       .seconds = match.seconds_left});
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
