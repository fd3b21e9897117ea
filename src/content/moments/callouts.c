/* Callouts show rkt_on_kill on the kind "wizard", which hears of every kill in every mode. They
 * are kept for what is rare, and a lesser one never interrupts a greater. */
#include "content.h"

enum {
    BREATH_TICKS = 90, /* the most between one kill of a multi-kill and the next */
    SHOWN_TICKS = 150,
    QUIET_TICKS = 40, /* after a sound, so that a growing chain doesn't ring for every link */
    SPREE_KILLS = 5,
    SHORTEST_CHAIN = 3
};

struct run {
    int in_this_life, in_one_breath; /* kills of enemy wizards */
    uint32_t last_kill_at;
};

struct caller {
    int rank; /* of the last callout that was for everybody */
    uint32_t called_at, sounded_at;
    int longest_chain;
};

struct callout {
    int rank; /* zero for none */
    const char *title, *icon, *sound;
    struct words detail;
    bool is_private;
};

static struct callout multi_kill(const rkt_kill_event *kill, const struct run *run) {
    static const char *const TITLES[] = {"Double kill", "Triple kill", "Massacre"};
    const int kills = run->in_one_breath;
    if (kills < 2) {
        return (struct callout){0};
    }
    return (struct callout){
        2 * kills - 3,
        TITLES[kills < 4 ? kills - 2 : 2],
        "icon-skull",
        kills == 2 ? "callout-double" : "callout-multi",
        words("%s made %d quick kills", short_name(kill->world, kill->killer).text, kills),
        .is_private = kills == 2};
}

static struct callout spree(const rkt_kill_event *kill, const struct run *run) {
    static const char *const TITLES[] = {"On a spree", "Unstoppable", "Legendary"};
    const int sprees = run->in_this_life / SPREE_KILLS;
    if (run->in_this_life % SPREE_KILLS != 0) {
        return (struct callout){0};
    }
    return (struct callout){
        2 + 2 * sprees, TITLES[sprees < 3 ? sprees - 1 : 2], "icon-crown", "callout-spree",
        .detail = words("%s got %d in a row", short_name(kill->world, kill->killer).text,
                        run->in_this_life)};
}

static struct callout spree_ended(const rkt_kill_event *kill, int length) {
    if (length < SPREE_KILLS) {
        return (struct callout){0};
    }
    const struct words victim = short_name(kill->world, kill->victim);
    const struct words killer = short_name(kill->world, kill->killer);
    return (struct callout){
        4, "Spree over", "icon-haunt", "callout-ended",
        .detail = kill->killer ? words("%s stopped %s at %d", killer.text, victim.text, length)
                               : words("%s came to grief at %d", victim.text, length)};
}

/* Monsters die in chains all day, so one that ends in a monster must be the longest yet. */
static struct callout chain(const rkt_kill_event *kill, struct caller *caller) {
    const bool is_record = kill->chain > caller->longest_chain;
    caller->longest_chain = is_record ? kill->chain : caller->longest_chain;
    if (kill->chain < SHORTEST_CHAIN || !(kill->victim || is_record)) {
        return (struct callout){0};
    }
    return (struct callout){kill->chain, "Chain reaction", "icon-volatile", "callout-chain",
                            .detail =
                                words("%s set off a chain of %d",
                                      short_name(kill->world, kill->killer).text, kill->chain)};
}

static struct callout greater(struct callout a, struct callout b) {
    return b.rank > a.rank ? b : a;
}

static void call_out(rkt_world *world, const struct callout *callout, rkt_player about) {
    struct caller *caller = rkt_match_state(world);
    const uint32_t now = rkt_tick(world);
    if (callout->rank == 0 ||
        (callout->rank < caller->rank && now - caller->called_at < SHOWN_TICKS)) {
        return;
    }
    const bool is_heard = callout->is_private || now - caller->sounded_at >= QUIET_TICKS;
    if (!callout->is_private) {
        caller->rank = callout->rank;
        caller->called_at = now;
        caller->sounded_at = is_heard ? now : caller->sounded_at;
    }
    rkt_show(world, &(rkt_hud_def){.type = RKT_CALLOUT,
                                   .text = callout->title,
                                   .detail = callout->detail.text,
                                   .icon = callout->icon,
                                   .sound = is_heard ? callout->sound : NULL,
                                   .to = callout->is_private ? about : 0,
                                   .about = about,
                                   .seconds = SHOWN_TICKS * ONE_TICK});
}

/* A spree is one life's, so a rocket that outlives its wizard adds only to a multi-kill. */
static struct callout count_kill(const rkt_kill_event *kill) {
    struct run *run = rkt_player_state(kill->world, kill->killer);
    const uint32_t now = rkt_tick(kill->world);
    run->in_one_breath = now - run->last_kill_at <= BREATH_TICKS ? run->in_one_breath + 1 : 1;
    run->last_kill_at = now;
    if (!rkt_wizard_of(kill->world, kill->killer)) {
        return multi_kill(kill, run);
    }
    run->in_this_life++;
    return greater(multi_kill(kill, run), spree(kill, run));
}

static void hear_of_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    struct callout best = {0};
    if (kill->victim) {
        struct run *ended = rkt_player_state(world, kill->victim);
        best = spree_ended(kill, ended->in_this_life);
        ended->in_this_life = 0;
    }
    if (kill->killer && !rkt_are_allies(world, kill->killer, kill->victim)) {
        best = greater(best, chain(kill, rkt_match_state(world)));
        best = kill->victim ? greater(best, count_kill(kill)) : best;
    }
    call_out(world, &best, kill->killer ? kill->killer : kill->victim);
}

void add_callouts(rkt_mod *mod) {
    static const char *const ICONS[] = {"icon-skull", "icon-crown", "icon-haunt", "icon-volatile"};
    static const char *const SOUNDS[] = {"callout-double", "callout-multi", "callout-spree",
                                         "callout-ended", "callout-chain"};
    rkt_on_kill(rkt_find_kind(mod, "wizard"), hear_of_kill, NULL);
    for (size_t i = 0; i < sizeof ICONS / sizeof *ICONS; i++) {
        rkt_add_sprite(mod, ICONS[i]);
    }
    for (size_t i = 0; i < sizeof SOUNDS / sizeof *SOUNDS; i++) {
        rkt_add_sound(mod, SOUNDS[i]);
    }
}
