/* Your victims fire your weapon as they die.
 * Exercise 3: each shot is aimed at one of the nearest enemies. */
#include <rocketmancer/mod.h>

static const float POWER = 0.5F;

struct mark {
    const char *weapon;
    int shots;
};

static void take_a_bow(const rkt_death *death, void *user) {
    (void)user;
    const struct mark *mark = rkt_state(death->world, death->id);
    const rkt_query near = {.from = death->killer, .position = death->position};
    rkt_id enemies[2 + RKT_MAX_LEVEL];
    const int found = rkt_find(death->world, &near, enemies, mark->shots);

    rkt_child_def shot = {.parent = death->id, .kind = mark->weapon, .power = POWER};
    for (int i = 0; i < found; i++) {
        shot.angle = rkt_angle(rkt_sub(rkt_position(death->world, enemies[i]), death->position));
        rkt_spawn_child(death->world, &shot);
    }
}

static void mark_victim(const rkt_harm *harm, void *user) {
    (void)user;
    if (!rkt_is_enemy(harm->world, harm->source, harm->target)) {
        return;
    }
    struct mark *mark = rkt_state(harm->world, harm->target);
    if (mark->weapon == NULL) {
        rkt_inject_on_die(harm->world, harm->target, take_a_bow, NULL);
    }
    mark->weapon = rkt_weapon_name(harm->world, harm->source);
    mark->shots = 2 + rkt_level(harm->world, harm->source);
}

void rkt_mod_init(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "encore",
        .description = "Your victims fire your weapon as they die.",
    };
    rkt_on_damaged(rkt_add_rune(mod, &def), mark_victim, NULL);
}
