/* Deathmatch, teams and the range. The game itself respawns wizards and ends a match at its limits,
 * so all three are a definition and a callback that keeps the score.
 *
 * A life is too short to gather a build from the floor. So in the first two a wizard spawns with
 * runes, and the slain drop theirs. */
#include "parts.h"
#include "runes/dealing.h"

enum {
    RUNES_AT_SPAWN = 2,
    MOST_DROPPED = 3
};

static const float DROP_SECONDS = 10;
static const float DROP_SCATTER_PIXELS = 10;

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

/* Players who have chosen one weapon for all want that weapon as it is. */
void deal_runes(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    if (rkt_this_match(world).has_one_weapon) {
        return;
    }
    const struct deal deal = {.player = wizard, .odds = {[RARITY_COMMON] = 1, [RARITY_RARE] = 1}};
    const char *runes[RUNES_AT_SPAWN];
    const int count = runes_deal(world, &deal, runes, RUNES_AT_SPAWN);
    for (int i = 0; i < count; i++) {
        rkt_give(world, wizard, runes[i]);
    }
}

static bool may_drop(rkt_world *world, const char *rune) {
    return rarity_of(world, rune) != RARITY_CURSED && !rkt_has_tag(world, rune, "special");
}

/* What falls into a pit or into lava is lost with its owner. */
static void drop(const rkt_kill_event *kill, const char *rune, float angle) {
    rkt_world *world = kill->world;
    const rkt_vec aside = rkt_add(kill->position, rkt_polar(angle, DROP_SCATTER_PIXELS));
    const rkt_vec at = rkt_ground_at(world, aside) == RKT_FLOOR ? aside : kill->position;
    if (rkt_ground_at(world, at) == RKT_FLOOR) {
        const rkt_id pickup =
            rkt_spawn_child(world, &(rkt_child_def){.kind = "rune-pickup", .position = at});
        rkt_set_badge(world, pickup, rune);
        rkt_set_lifetime(world, pickup, DROP_SECONDS);
    }
}

/* The highest levels first, since those are what the build was about. */
static void drop_runes(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    if (!kill->victim || rkt_this_match(world).has_one_weapon) {
        return;
    }
    int dropped = 0;
    for (int level = RKT_MAX_LEVEL; level > 0; level--) {
        for (int i = 0; dropped < MOST_DROPPED && rkt_list(world, RKT_RUNES, i); i++) {
            const char *rune = rkt_list(world, RKT_RUNES, i);
            if (rkt_carried(world, kill->victim, rune) == level && may_drop(world, rune)) {
                drop(kill, rune, 2 * RKT_PI * (float)dropped++ / MOST_DROPPED);
            }
        }
    }
}

static void play_for_kills(rkt_kind *mode) {
    rkt_on_kill(mode, score_kill, NULL);
    rkt_on_kill(mode, drop_runes, NULL);
    rkt_on_spawn(mode, deal_runes, NULL);
}

void add_deathmatch(rkt_mod *mod) {
    const rkt_mode_def def = {
        .name = "deathmatch",
        .description = "Every wizard for themselves.",
        .icon = "mode-deathmatch",
        .score_limit = 15,
        .time_limit = 300,
    };
    play_for_kills(rkt_add_mode(mod, &def));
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
    play_for_kills(rkt_add_mode(mod, &def));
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
