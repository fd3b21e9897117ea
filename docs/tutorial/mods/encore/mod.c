/* Your victims fire your weapon as they die. */
#include <rocketmancer/mod.h>

static const float POWER = 0.5F;

struct mark {
    const char *weapon;
    int shots;
};

static void take_a_bow(const rkt_death *death, void *user) {
    (void)user;
    const struct mark *mark = rkt_state(death->world, death->id);
    rkt_child_def shot = {.parent = death->id, .kind = mark->weapon, .power = POWER};
    shot.angle = 2 * RKT_PI * rkt_random(death->world);
    for (int i = 0; i < mark->shots; i++) {
        rkt_spawn_child(death->world, &shot);
        shot.angle += 2 * RKT_PI / (float)mark->shots;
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
