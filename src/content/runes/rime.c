/* Rime shows both halves of damage: an observer that chills, and modifiers that ask who is
 * chilled. The status is the frost shard's, so either can feed the other. */
#include "rune.h"

enum {
    MOST_CHILLED = 64 /* by one death */
};

static const float SPREADS_A_SECOND = 2;
static const float SPREAD_RADIUS = 56;
static const float SECONDS_PER_LEVEL = 1;
static const float BONUS_PER_LEVEL = 0.15F;

static void chill(const rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target)) {
        const float seconds = SECONDS_PER_LEVEL * rune_level_on(harm->world, harm->source);
        rkt_apply_status(harm->world, harm->target, "chilled", seconds, harm->source);
    }
}

static void bite(rkt_harm *harm, void *user) {
    (void)user;
    if (rkt_is_enemy(harm->world, harm->source, harm->target) &&
        rkt_has_status(harm->world, harm->target, "chilled")) {
        harm->amount *= 1 + BONUS_PER_LEVEL * rune_level_on(harm->world, harm->source);
    }
}

/* A shot is as numb as whoever fired it. An elite's rime doesn't blunt a wizard's weapon. */
static void numb(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    if (rkt_layer_of(world, harm->target) == RKT_WIZARD &&
        rkt_is_enemy(world, harm->source, harm->target) &&
        (rkt_has_status(world, harm->source, "chilled") ||
         rkt_has_status(world, rkt_owner(world, harm->source), "chilled"))) {
        harm->amount *= 1 - BONUS_PER_LEVEL * rune_level_on(world, harm->target);
    }
}

/* The dead pass the cold on, so a crowd slows from its front. */
static void spread(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    if (!is_listeners_kill(kill) || !rune_keeps_pace(world, kill->listener, SPREADS_A_SECOND)) {
        return;
    }
    const rkt_query around = {
        .from = kill->listener, .position = kill->position, .radius = SPREAD_RADIUS};
    rkt_id near[MOST_CHILLED];
    const int count = rkt_find(world, &around, near, MOST_CHILLED);
    for (int i = 0; i < count; i++) {
        rkt_apply_status(world, near[i], "chilled",
                         SECONDS_PER_LEVEL * rune_level_on(world, kill->listener), kill->listener);
    }
    rkt_effect(world, &(rkt_effect_def){.position = kill->position, .sprite = "flurry-ring"});
}

void add_rime(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "rime",
        .description = "Your hits chill, and kills spread it. The chilled take more and deal less.",
        .tags = "elite",
        .levels = {"For 1 s, by 15%", "For 2 s, by 30%", "For 3 s, by 45%"},
    };
    rkt_kind *rime = rune_add(mod, def);
    rkt_on_damaged(rime, chill, NULL);
    rkt_on_modify_damage(rime, bite, NULL);
    rkt_on_hurt(rime, numb, NULL);
    rkt_on_kill(rime, spread, NULL);
    rkt_add_sprite(mod, "flurry-ring");
}
