/* A mode in which the leader is marked, and worth more. Play it with --mode @NAME@.
 * Run make while you play, and it reloads. */
#include <rocketmancer/mod.h>

static const int BOUNTY = 3; /* points */

static void score(const rkt_kill_event *kill, void *user) {
    (void)user;
    if (kill->killer && kill->victim) {
        const bool was_leader = kill->victim == rkt_leader(kill->world);
        rkt_add_score(kill->world, kill->killer, was_leader ? BOUNTY : 1);
    }
}

/* What is shown lasts for one tick, unless it is given `seconds`. */
static void mark_leader(rkt_world *world, rkt_id none, void *user) {
    (void)none;
    (void)user;
    const rkt_id wizard = rkt_wizard_of(world, rkt_leader(world));
    if (wizard) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER, .entity = wizard, .icon = "icon-crown"});
    }
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "@NAME@",
        .description = "A point for a kill, and three for the leader.",
        .score_limit = 20,
        .time_limit = 300, /* seconds */
    };
    rkt_kind *mode = rkt_add_mode(mod, &def);
    rkt_on_kill(mode, score, NULL);
    rkt_on_tick(mode, mark_leader, NULL);
    rkt_add_sprite(mod, "icon-crown"); /* the game's, unless this folder has one in sprites/ */
}
