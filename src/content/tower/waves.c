/* Which monsters a fight is made of. None is named here: each has tags that say where it belongs,
 * so a mod's monsters are dealt like the game's own.
 *
 * A floor brings out its monsters one fight at a time, mildest first. A newcomer has the first wave
 * to itself, and after that is mixed with the rest: a lead, a lighter escort, and late in a fight a
 * third kind to get in the way of the answer to those two. */
#include "monsters/monster.h"
#include "tower.h"

enum {
    MOST_NATIVES = 64,
    FIRST_KNOWN = 2,        /* kinds in a floor's first fight */
    FIGHTS_TO_KNOW_ALL = 3, /* after that one */
    FIRST_FULL_WAVE = 2,    /* counting from 0: it has three kinds */
    LARGEST_GROUP = 100     /* outside a horde room */
};

static const float DEBUT_SHARE = 0.6F; /* of its wave's threat, for a newcomer on its own */
static const float GROUP_SHARES[MOST_GROUPS] = {0.55F, 0.3F, 0.15F};
static const float MOST_SUPPORT_SHARE = 0.2F;

/* A floor's monsters, mildest first. */
struct natives {
    const char *kinds[MOST_NATIVES];
    int count;
    int known;      /* how many of them have come out, with this fight's newcomers... */
    int known_last; /* ...and without */
};

static bool is_boss(rkt_world *world, const char *kind) {
    const rkt_wave_def *wave = rkt_definition(world, kind).wave;
    return rkt_has_tag(world, kind, "boss") || (wave && wave->is_boss);
}

/* One with no floor among its tags goes by the wave in which survival would first send it. */
static bool lives_on(rkt_world *world, const char *kind, int floor) {
    const rkt_kind_def def = rkt_definition(world, kind);
    bool names_one = false;
    int suited = 0;
    for (int i = 0; i < FLOOR_COUNT; i++) {
        names_one = names_one || rkt_has_tag(world, kind, FLOORS[i].tag);
        suited = def.wave && def.wave->first >= FLOORS[i].first_wave ? i : suited;
    }
    return names_one ? rkt_has_tag(world, kind, FLOORS[floor].tag) : def.wave && suited == floor;
}

static bool is_monster(rkt_world *world, const char *kind) {
    const rkt_kind_def def = rkt_definition(world, kind);
    return def.layer == RKT_MONSTER && def.health > 0;
}

static void insert_by_threat(rkt_world *world, struct natives *natives, const char *kind) {
    const float threat = monster_threat(world, kind);
    int place = natives->count++;
    for (; place > 0 && monster_threat(world, natives->kinds[place - 1]) > threat; place--) {
        natives->kinds[place] = natives->kinds[place - 1];
    }
    natives->kinds[place] = kind;
}

static int known_after(int count, int fights) {
    const int known = FIRST_KNOWN + ((count - FIRST_KNOWN) * fights + FIGHTS_TO_KNOW_ALL - 1) /
                                        FIGHTS_TO_KNOW_ALL;
    return count <= FIRST_KNOWN || known > count ? count : known;
}

/* A floor that has none of its own borrows those of the floor below. */
static struct natives natives_here(rkt_world *world) {
    const int stop = run_of(world)->stop;
    struct natives natives = {0};
    for (int floor = floor_of(stop); floor >= 0 && natives.count == 0; floor--) {
        for (int i = 0; rkt_list(world, RKT_KINDS, i) && natives.count < MOST_NATIVES; i++) {
            const char *kind = rkt_list(world, RKT_KINDS, i);
            if (is_monster(world, kind) && !is_boss(world, kind) && lives_on(world, kind, floor)) {
                insert_by_threat(world, &natives, kind);
            }
        }
    }
    int fights = 0;
    for (int i = stop - step_of(stop); i < stop; i++) {
        fights += route_has_fight(world, i) && !route_has_horde(world, i);
    }
    natives.known = known_after(natives.count, fights);
    natives.known_last = fights > 0 ? known_after(natives.count, fights - 1) : 0;
    return natives;
}

static bool is_in_wave(const struct fight *fight, const char *kind) {
    for (int i = 0; i < MOST_GROUPS; i++) {
        if (fight->groups[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* The lead is likely to be heavy, and its escort light. Nothing that only supports can lead. */
static const char *draw_kind(rkt_world *world, const struct natives *natives,
                             const struct fight *fight, int group, struct dice *dice) {
    struct raffle raffle = {.dice = dice};
    const char *drawn = NULL;
    for (int i = 0; i < natives->known; i++) {
        const char *kind = natives->kinds[i];
        const bool can_lead =
            !rkt_has_tag(world, kind, "support") && !rkt_has_tag(world, kind, "horde");
        const int weights[MOST_GROUPS] = {can_lead * (2 + i), natives->known - i, 1};
        if (!is_in_wave(fight, kind) && raffle_enter(&raffle, (float)weights[group])) {
            drawn = kind;
        }
    }
    return drawn || group > 0 ? drawn : natives->kinds[0];
}

/* Shares a wave's threat among its groups. What one can't use goes to the lead. */
static void count_out(rkt_world *world, struct fight *fight, float threat) {
    float left = threat;
    for (int i = MOST_GROUPS - 1; i >= 0; i--) {
        struct group *group = &fight->groups[i];
        if (!group->kind) {
            continue;
        }
        const float each = monster_threat(world, group->kind);
        const float most = rkt_has_tag(world, group->kind, "support") ? MOST_SUPPORT_SHARE : 1;
        const float share = i == 0 ? left : threat * rkt_min(GROUP_SHARES[i], most);
        group->to_come = (int)rkt_max(1, rkt_min(roundf(share / each), LARGEST_GROUP));
        left -= (float)group->to_come * each;
    }
}

/* The next wave's share of the fight. The waves grow: of three, they are as 3 to 4 to 5. */
static float wave_share(const struct fight *fight) {
    const int parts = fight->waves * (fight->waves + 5) / 2;
    return (float)(fight->wave + 3) / (float)parts;
}

/* A horde is of the floor's kind that is fit for one, or failing that its mildest. Alone it could
 * be outrun for ever, so each wave but the first has an escort, which spoils the way out. */
static void deal_horde(rkt_world *world, struct fight *fight, const struct natives *natives) {
    const struct floor *floor = &FLOORS[floor_of(run_of(world)->stop)];
    struct dice dice = dice_for(run_of(world), run_of(world)->stop, FOR_MONSTERS, 0);
    struct raffle raffle = {.dice = &dice};
    const char *kind = natives->kinds[0];
    for (int i = 0; i < natives->count; i++) {
        if (raffle_enter(&raffle, rkt_has_tag(world, natives->kinds[i], "horde"))) {
            kind = natives->kinds[i];
        }
    }
    const float count = raffle.total > 0 ? (float)floor->horde * portal_crowd(world)
                                         : fight->threat / monster_threat(world, kind);
    fight->groups[0] = (struct group){kind, (int)rkt_max(1, count * wave_share(fight))};
    dice = dice_for(run_of(world), run_of(world)->stop, FOR_MONSTERS, fight->wave);
    struct natives met = *natives;
    met.known = natives->known_last;
    const char *escort = draw_kind(world, &met, fight, 0, &dice);
    if (fight->wave > 0 && escort != kind) {
        const float threat = floor->escort_threat * portal_crowd(world);
        fight->groups[1] =
            (struct group){escort, (int)ceilf(threat / monster_threat(world, escort))};
    }
}

/* Of this fight's newcomers, the one whose turn it is. A horde's sort needs no introduction. */
static const char *newcomer_of(rkt_world *world, const struct natives *natives, int wave) {
    int turn = 0;
    for (int i = natives->known_last; i < natives->known; i++) {
        if (!rkt_has_tag(world, natives->kinds[i], "horde") && turn++ == wave) {
            return natives->kinds[i];
        }
    }
    return NULL;
}

const char *waves_deal(rkt_world *world, struct fight *fight) {
    const struct run *run = run_of(world);
    const struct natives natives = natives_here(world);
    memset(fight->groups, 0, sizeof fight->groups);
    if (natives.count == 0) {
        return NULL;
    }
    if (route_has_horde(world, run->stop)) {
        deal_horde(world, fight, &natives);
        return NULL;
    }
    const float threat = fight->threat * wave_share(fight);
    const char *newcomer = newcomer_of(world, &natives, fight->wave);
    if (newcomer && !rkt_has_tag(world, newcomer, "support")) {
        fight->groups[0].kind = newcomer;
        count_out(world, fight, threat * DEBUT_SHARE);
        return newcomer;
    }
    struct dice dice = dice_for(run, run->stop, FOR_MONSTERS, fight->wave);
    const bool is_last = fight->wave == fight->waves - 1;
    fight->groups[1].kind = newcomer;
    for (int i = 0; i < (fight->wave >= FIRST_FULL_WAVE || is_last ? MOST_GROUPS : 2); i++) {
        if (!fight->groups[i].kind) {
            fight->groups[i].kind = draw_kind(world, &natives, fight, i, &dice);
        }
    }
    count_out(world, fight, threat);
    return newcomer;
}

const char *waves_deal_elite(rkt_world *world) {
    const struct natives natives = natives_here(world);
    struct dice dice = dice_for(run_of(world), run_of(world)->stop, FOR_ELITE, 0);
    return draw_kind(world, &natives, &(struct fight){0}, 0, &dice);
}

/* One of the floor's, or failing that any. */
const char *waves_deal_boss(rkt_world *world) {
    const struct run *run = run_of(world);
    struct dice dice = dice_for(run, run->stop, FOR_MONSTERS, 0);
    struct raffle own = {.dice = &dice};
    struct raffle any = {.dice = &dice};
    const char *boss = NULL;
    for (int i = 0; rkt_list(world, RKT_KINDS, i); i++) {
        const char *kind = rkt_list(world, RKT_KINDS, i);
        if (is_monster(world, kind) && is_boss(world, kind) &&
            (lives_on(world, kind, floor_of(run->stop))
                 ? raffle_enter(&own, 1)
                 : own.total == 0 && raffle_enter(&any, 1))) {
            boss = kind;
        }
    }
    return boss;
}
