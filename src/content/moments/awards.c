/* Awards show that a mod can follow any match without being its mode: the kind "wizard" hears of
 * every kill, wound and dash. At the end the three most remarkable figures go on the results. */
#include "content.h"

enum figure {
    SELF_HARM,
    CHAIN,
    LONG_SHOT,
    BARRELS,
    BOOSTS,
    FALLS,
    BURNS,
    NEMESIS,
    STREAK,
    POSTHUMOUS,
    CLOSE_SHAVES,
    BETRAYALS,
    DEATHS,
    WOUNDS,
    MONSTERS,
    DASHES,
    VOLLEYS,
    FIGURE_COUNT
};

enum {
    AWARD_COUNT = 3
};

static const float PACE_PIXELS = 16;
static const float CLOSE_SHAVE_SHARE = 0.15F; /* of a wizard's health */
static const float SETTLED_SECONDS = 2; /* a younger wizard's kill may be from its last life */

/* `least` is the lowest figure that can win, and `notable` one that people would talk about. In
 * the words, # stands for the figure and @ for a rival's name. */
static const struct award {
    const char *title, *icon, *words;
    float least, notable;
} AWARDS[FIGURE_COUNT] = {
    [SELF_HARM] = {"Own worst enemy", "icon-bloodpact", "# damage to self", 20, 90},
    [CHAIN] = {"Chain reaction", "icon-volatile", "A chain of # deaths", 2, 2},
    [LONG_SHOT] = {"Long shot", "icon-seek", "A kill from # paces", 10, 14},
    [BARRELS] = {"Powder monkey", "icon-barrel", "Blew up # barrels", 2, 6},
    [BOOSTS] = {"Frequent flyer", "icon-rocket", "# rocket boosts", 2, 7},
    [FALLS] = {"Mind the gap", "icon-pit", "Fell # times", 2, 1},
    [BURNS] = {"Well done", "icon-lava", "Died in lava # times", 2, 1},
    [NEMESIS] = {"Nemesis", "icon-skull", "Slew @ # times", 3, 4},
    [STREAK] = {"Untouchable", "icon-crown", "# kills in one life", 3, 5},
    [POSTHUMOUS] = {"Last laugh", "icon-haunt", "# kills while dead", 2, 3},
    [CLOSE_SHAVES] = {"Close shave", "icon-heart", "# kills near death", 2, 3},
    [BETRAYALS] = {"Traitor", "icon-thorns", "Killed # teammates", 2, 1},
    [DEATHS] = {"Cannon fodder", "icon-rebirth", "Died # times", 2, 14},
    [WOUNDS] = {"Pincushion", "icon-glass", "Took # damage", 50, 3000},
    [MONSTERS] = {"Exterminator", "icon-imp", "Slew # monsters", 2, 150},
    [DASHES] = {"Twinkle toes", "icon-dash", "Dashed # times", 3, 60},
    [VOLLEYS] = {"Trigger happy", "icon-flurry", "Fired # times", 3, 600},
};

/* A player keeps their page for as long as they stay. */
struct page {
    rkt_player player;
    float figures[FIGURE_COUNT];
    uint8_t slew[RKT_MAX_PLAYERS]; /* how often, by the victim's page */
};

struct ledger {
    struct page pages[RKT_MAX_PLAYERS];
    struct page nobodys; /* which nobody reads */
};

_Static_assert(sizeof(struct ledger) <= RKT_MATCH_STATE_BYTES, "it is the match's state");

/* ---- Keeping the figures ---- */

static struct page *find_page(struct ledger *ledger, rkt_player player) {
    for (int i = 0; i < RKT_MAX_PLAYERS; i++) {
        if (ledger->pages[i].player == player) {
            return &ledger->pages[i];
        }
    }
    return NULL;
}

/* Of a player, or of the player whose entity it is. A newcomer takes the first blank one. */
static struct page *page_of(rkt_world *world, rkt_id id) {
    struct ledger *ledger = rkt_match_state(world);
    const rkt_player player = rkt_player_of(world, id);
    struct page *page = find_page(ledger, player);
    page = page ? page : find_page(ledger, 0);
    if (!player || !page) {
        return &ledger->nobodys;
    }
    page->player = player;
    return page;
}

static void tear_out_page(rkt_world *world, rkt_id player, void *user) {
    (void)user;
    struct ledger *ledger = rkt_match_state(world);
    struct page *page = find_page(ledger, player);
    for (int i = 0; page && i < RKT_MAX_PLAYERS; i++) {
        ledger->pages[i].slew[page - ledger->pages] = 0;
    }
    if (page) {
        *page = (struct page){0};
    }
}

static void keep_best(struct page *page, enum figure figure, float value) {
    page->figures[figure] = rkt_max(page->figures[figure], value);
}

static void note_duel(const rkt_kill_event *kill, struct page *killer, const struct page *victim) {
    rkt_world *world = kill->world;
    const struct ledger *ledger = rkt_match_state(world);
    const rkt_id wizard = rkt_wizard_of(world, kill->killer);
    uint8_t *slew = &killer->slew[victim - ledger->pages];
    if (*slew < UINT8_MAX) {
        ++*slew;
    }
    if (!rkt_alive(world, wizard)) {
        killer->figures[POSTHUMOUS]++;
        return;
    }
    float *kills_in_this_life = rkt_state(world, wizard);
    keep_best(killer, STREAK, ++*kills_in_this_life);
    if (rkt_health(world, wizard) <= CLOSE_SHAVE_SHARE * rkt_max_health(world, wizard)) {
        killer->figures[CLOSE_SHAVES]++;
    }
}

static void note_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    struct page *victim = page_of(world, kill->victim);
    struct page *killer = page_of(world, kill->killer);
    victim->figures[DEATHS]++;
    victim->figures[FALLS] += strcmp(kill->cause, "fall") == 0 ? 1 : 0;
    victim->figures[BURNS] += strcmp(kill->by, "lava") == 0 ? 1 : 0;
    if (rkt_are_allies(world, kill->killer, kill->victim)) {
        killer->figures[BETRAYALS]++;
        return;
    }
    const rkt_id wizard = rkt_wizard_of(world, kill->killer);
    if (wizard && rkt_age(world, wizard) >= SETTLED_SECONDS) {
        const float distance = rkt_distance(rkt_position(world, wizard), kill->position);
        keep_best(killer, LONG_SHOT, distance / PACE_PIXELS);
    }
    keep_best(killer, CHAIN, (float)kill->chain);
    if (victim->player) {
        note_duel(kill, killer, victim);
    } else if (rkt_side_of(world, kill->id) == RKT_MONSTERS) {
        killer->figures[MONSTERS]++;
    }
}

static void note_wound(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (rkt_layer_of(world, harm->target) == RKT_WIZARD) {
        struct page *page = page_of(world, harm->target);
        page->figures[WOUNDS] += harm->amount;
        if (page_of(world, harm->source ? harm->source : harm->attacker) == page) {
            page->figures[SELF_HARM] += harm->amount;
        }
    }
}

static void note_boost(rkt_hit *hit, void *user) {
    (void)user;
    if (hit->from_blast && hit->knockback > 0 && hit->target == rkt_owner(hit->world, hit->shot)) {
        page_of(hit->world, hit->target)->figures[BOOSTS]++;
    }
}

static void note_dash(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    page_of(world, wizard)->figures[DASHES]++;
}

static void note_barrel(const rkt_death *death, void *user) {
    (void)user;
    page_of(death->world, death->killer)->figures[BARRELS]++;
}

/* ---- Handing them out ---- */

/* The page of whomever they have slain most. */
static int favourite_victim(const struct page *page) {
    int most = 0;
    for (int i = 1; i < RKT_MAX_PLAYERS; i++) {
        most = page->slew[i] > page->slew[most] ? i : most;
    }
    return most;
}

struct claim {
    const struct page *winner; /* NULL if the lead is shared, or too slight to mention */
    float merit;               /* from 0 to 1 */
};

/* A figure is remarkable for its size, and for how far it stands above everybody else's. */
static struct claim judge(rkt_world *world, enum figure figure) {
    const struct roster roster = roster_of(world);
    const struct page *winner = NULL;
    float best = 0;
    float total = 0;
    for (int i = 0; i < roster.count; i++) {
        const struct page *page = page_of(world, roster.players[i]);
        const float value = floorf(page->figures[figure]);
        if (value >= best) {
            winner = value > best ? page : NULL;
            best = value;
        }
        total += value;
    }
    if (!winner || best < AWARDS[figure].least) {
        return (struct claim){0};
    }
    const float usual = (total - best) / rkt_max(1, (float)roster.count - 1);
    return (struct claim){winner, best / (best + AWARDS[figure].notable) * (1 - usual / best)};
}

static void show_award(rkt_world *world, enum figure figure, const struct page *winner) {
    const struct ledger *ledger = rkt_match_state(world);
    const rkt_player rival = ledger->pages[favourite_victim(winner)].player;
    struct words detail = {""};
    for (const char *each = AWARDS[figure].words; *each; each++) {
        if (*each == '#') {
            detail = words("%s%.0f", detail.text, (double)floorf(winner->figures[figure]));
        } else if (*each == '@') {
            detail = words("%s%s", detail.text, short_name(world, rival).text);
        } else {
            detail = words("%s%c", detail.text, *each);
        }
    }
    rkt_show(world, &(rkt_hud_def){.type = RKT_AWARD,
                                   .text = AWARDS[figure].title,
                                   .detail = detail.text,
                                   .icon = AWARDS[figure].icon,
                                   .about = winner->player,
                                   .seconds = RKT_FOREVER});
}

/* Winning one takes a whole point off a player's other claims, so nobody gets a second while
 * somebody else could have a first. */
static void hand_out(rkt_world *world) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        struct page *page = page_of(world, roster.players[i]);
        page->figures[NEMESIS] = page->slew[favourite_victim(page)];
        page->figures[VOLLEYS] = rkt_spellbook(world, page->player, NULL).fired;
    }
    struct claim claims[FIGURE_COUNT];
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        claims[figure] = judge(world, figure);
    }
    for (int given = 0; given < AWARD_COUNT; given++) {
        enum figure best = 0;
        for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
            const bool is_better =
                !claims[best].winner || claims[figure].merit > claims[best].merit;
            best = claims[figure].winner && is_better ? figure : best;
        }
        const struct page *winner = claims[best].winner;
        if (!winner) {
            return;
        }
        show_award(world, best, winner);
        claims[best].winner = NULL;
        for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
            claims[figure].merit -= claims[figure].winner == winner ? 1 : 0;
        }
    }
}

static void await_the_end(rkt_world *world, void *user) {
    (void)user;
    if (rkt_this_match(world).stage == RKT_OVER) {
        hand_out(world);
    }
}

void add_awards(rkt_mod *mod) {
    rkt_kind *wizard = rkt_find_kind(mod, "wizard");
    rkt_on_kill(wizard, note_kill, NULL);
    rkt_on_damaged(wizard, note_wound, NULL);
    rkt_on_hit(wizard, note_boost, NULL);
    rkt_on_dash(wizard, note_dash, NULL);
    rkt_on_leave(wizard, tear_out_page, NULL);
    rkt_on_stage(wizard, await_the_end, NULL);
    if (is_listed(rkt_mod_world(mod), RKT_KINDS, "barrel")) {
        rkt_on_die(rkt_find_kind(mod, "barrel"), note_barrel, NULL);
    }
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        rkt_add_sprite(mod, AWARDS[figure].icon);
    }
}
