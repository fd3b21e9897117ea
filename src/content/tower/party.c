/* The players: their seats, their weapons and their health, and who leads. It shows on-join, which
 * hands a latecomer a build, and on-traits, which is how a mode changes a wizard's most health. */
#include "modes/parts.h"
#include "tower.h"

static const float USUAL_HEALTH = 100;
static const float FRIENDS_WAIT_SECONDS = 25;
static const float LONGEST_WAIT_SECONDS = 75;
static const float FOLLOW_PIXELS = 70;
static const float ARRIVED_PIXELS = 5;
static const float SLIVER_OF_HEALTH = 0.01F;

/* ---- Who leads ---- */

int party_people(const rkt_world *world) {
    const struct roster roster = roster_of(world);
    int people = 0;
    for (int i = 0; i < roster.count; i++) {
        people += !rkt_is_bot(world, roster.players[i]);
    }
    return people;
}

bool party_is_led_by(const rkt_world *world, rkt_player player) {
    return !rkt_is_bot(world, player) || party_people(world) == 0;
}

rkt_player party_leader(const rkt_world *world) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        if (party_is_led_by(world, roster.players[i])) {
            return roster.players[i];
        }
    }
    return 0;
}

/* Cards that were dealt to a lone person have no clock, and a friend may have joined since. */
bool party_waits_for_cards(rkt_world *world) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        if (rkt_is_choosing(world, roster.players[i])) {
            return party_people(world) < 2 || phase_seconds(world) < LONGEST_WAIT_SECONDS;
        }
    }
    return false;
}

float party_patience(const rkt_world *world) {
    return party_people(world) == 1 ? RKT_FOREVER : FRIENDS_WAIT_SECONDS;
}

static void set_goals(rkt_world *world, rkt_vec place, float radius) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        rkt_set_goal(world, roster.players[i], place, radius);
    }
}

void party_send_bots(rkt_world *world, rkt_vec place) {
    const rkt_id leader = rkt_wizard_of(world, party_leader(world));
    if (party_people(world) > 0) {
        set_goals(world, rkt_position(world, leader), leader ? FOLLOW_PIXELS : 0);
    } else {
        set_goals(world, place, ARRIVED_PIXELS);
    }
}

void party_free_bots(rkt_world *world) {
    set_goals(world, rkt_xy(0, 0), 0);
}

/* ---- Health ---- */

float party_health_share(rkt_world *world, rkt_player player) {
    const rkt_id wizard = rkt_wizard_of(world, player);
    return wizard ? rkt_health(world, wizard) / rkt_max_health(world, wizard) : 0;
}

void party_heal(rkt_world *world, float health) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        rkt_heal(world, rkt_wizard_of(world, roster.players[i]), health);
    }
}

/* A wizard's most health isn't known until it is there, runes and all. So one from a saved run
 * comes back with next to none, and is healed to what it had. */
void party_raise(rkt_world *world, float share) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        const rkt_player player = roster.players[i];
        const float saved = (float)climber_of(world, player)->saved_health;
        climber_of(world, player)->saved_health = 0;
        if (!rkt_wizard_of(world, player)) {
            graves_raise(world, player, saved > 0 ? SLIVER_OF_HEALTH : share);
            const rkt_id wizard = rkt_wizard_of(world, player);
            rkt_heal(world, wizard, rkt_max(0, saved - rkt_health(world, wizard)));
        }
    }
}

static void add_extra_health(rkt_traits *traits, void *user) {
    (void)user;
    traits->health *=
        1 + (float)climber_of(traits->world, traits->wizard)->extra_health / USUAL_HEALTH;
}

/* Barrels and rockets were made for modes in which death is cheap. Here health must last. */
static void soften(rkt_harm *harm, void *user) {
    (void)user;
    const bool is_own_blast = harm->attacker == harm->target && strcmp(harm->cause, "blast") == 0;
    harm->amount =
        rkt_min(harm->amount, is_own_blast ? TUNING.hardest_own_blast : TUNING.hardest_blow);
}

/* ---- What they carry ---- */

const char *party_weapon(rkt_world *world, rkt_player player) {
    const char *sidearm = rkt_this_match(world).sidearm;
    for (int i = 0; rkt_list(world, RKT_WEAPONS, i); i++) {
        const char *weapon = rkt_list(world, RKT_WEAPONS, i);
        if (strcmp(weapon, sidearm) != 0 && rkt_carried(world, player, weapon)) {
            return weapon;
        }
    }
    return NULL;
}

/* Whatever they now have never runs out, and comes back with them if they are revived. */
static void keep_weapon(rkt_world *world, rkt_player player) {
    struct climber *climber = climber_of(world, player);
    const char *weapon = party_weapon(world, player);
    if (!weapon) {
        return;
    }
    rkt_set_carried(world, player, weapon, RKT_ENDLESS);
    if (weapon != climber->weapon && !rkt_is_bot(world, player)) {
        deeds_meet(world, weapon);
        if (rkt_has_tag(world, weapon, "special")) {
            deeds_do(world, DEED_FUSION);
        }
    }
    climber->weapon = weapon;
}

static void drop_weapon(rkt_world *world, rkt_player player) {
    const char *weapon = party_weapon(world, player);
    if (weapon) {
        rkt_set_carried(world, player, weapon, 0);
    }
}

/* It goes by rkt_give, so that a fusion hears of it. */
void party_give(rkt_world *world, rkt_player player, const char *item) {
    if (is_listed(world, RKT_WEAPONS, item)) {
        drop_weapon(world, player);
    } else if (!is_listed(world, RKT_RUNES, item)) {
        return; /* its mod has gone since it was offered */
    }
    rkt_give(world, player, item);
    keep_weapon(world, player);
}

void party_give_all(rkt_world *world, const char *item) {
    const struct roster roster = roster_of(world);
    deeds_meet(world, item);
    for (int i = 0; i < roster.count; i++) {
        party_give(world, roster.players[i], item);
    }
}

static void arm(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    const char *kept = climber_of(world, wizard)->weapon;
    if (is_listed(world, RKT_WEAPONS, kept)) {
        drop_weapon(world, wizard);
        rkt_set_carried(world, wizard, kept, RKT_ENDLESS);
    }
    keep_weapon(world, wizard);
}

/* ---- Joining ---- */

static int free_seat(rkt_world *world) {
    const struct roster roster = roster_of(world);
    uint32_t taken = 0;
    for (int i = 0; i < roster.count; i++) {
        taken |= 1U << climber_of(world, roster.players[i])->seat;
    }
    int seat = 1;
    while (taken & 1U << seat) {
        seat++;
    }
    return seat;
}

void party_catch_up(rkt_world *world, rkt_player player) {
    const struct roster roster = roster_of(world);
    if ((tower_of(world)->keeps_run && saves_restore(world, player)) || roster.count < 2) {
        return;
    }
    const rkt_player model = roster.players[roster.players[0] == player];
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        rkt_set_carried(world, player, rune, rkt_carried(world, model, rune));
    }
}

static void join(rkt_world *world, rkt_player player, void *user) {
    (void)user;
    struct tower *tower = tower_of(world);
    const char *first = rkt_list(world, RKT_WIZARDS, 0);
    if (!tower->run.seed) { /* before any wizard spawns, so that it is the same for any number */
        tower->run.seed = 1 + (uint32_t)random_below(world, MOST_SEED - 1);
    }
    climber_of(world, player)->seat = free_seat(world);
    if (!rkt_is_bot(world, player) && !rkt_this_match(world).has_one_wizard &&
        deeds_lock_on(deeds_done(world), rkt_wizard_sort(world, player))) {
        rkt_set_wizard_sort(world, player, first);
    }
    if (tower->phase > PHASE_OPENING) {
        party_catch_up(world, player);
        climber_of(world, player)->saved_health = 0; /* the game is about to bring them in */
    }
    /* While the first player is still choosing, the copy is a rune short. */
    const enum reward reward = tower->run.route[tower->run.stop].reward;
    if (tower->phase == PHASE_CARDS && reward != REWARD_COINS &&
        rkt_is_choosing(world, roster_of(world).players[0])) {
        rewards_offer(world, player, reward);
    }
}

void party_add(rkt_kind *mode) {
    rkt_on_join(mode, join, NULL);
    rkt_on_spawn(mode, arm, NULL);
    rkt_on_traits(mode, add_extra_health, NULL);
    rkt_on_hurt(mode, soften, NULL);
}
