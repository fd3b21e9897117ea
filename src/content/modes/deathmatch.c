/* Deathmatch, teams and the range. The game itself respawns wizards and ends a match at its limits,
 * so all three are a definition and one callback, which they share. */
#include "content.h"

/* A kill is a point. To kill a teammate costs one, and so does to die by nobody's hand. */
static void score_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    if (kill->victim && kill->killer) {
        const bool is_betrayal = rkt_are_allies(kill->world, kill->killer, kill->victim);
        rkt_add_score(kill->world, kill->killer, is_betrayal ? -1 : 1);
    } else if (kill->victim) {
        rkt_add_score(kill->world, kill->victim, -1);
    }
}

void add_deathmatch(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "deathmatch",
        .description = "Every wizard for themselves.",
        .icon = "mode-deathmatch",
        .score_limit = 15,
        .time_limit = 300,
    };
    rkt_on_kill(rkt_add_mode(mod, &def), score_kill, NULL);
}

void add_teams(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "teams",
        .description = "Blue hats against red horns.",
        .icon = "mode-teams",
        .sides = RKT_TEAMS,
        .score_limit = 30,
        .time_limit = 300,
    };
    rkt_on_kill(rkt_add_mode(mod, &def), score_kill, NULL);
}

/* A person may stay for as long as they like. The limits are for bots on their own. */
void add_range(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "range",
        .description = "Try every weapon and rune on the dummies.",
        .icon = "mode-range",
        .music = "title",
        .arena = "range",
        .is_practice = true,
        .score_limit = 15,
        .time_limit = 300,
    };
    rkt_on_kill(rkt_add_mode(mod, &def), score_kill, NULL);
}
