/* What happens when one thing hits another. */
#include "game.h"

static void hurt(struct entity *victim, int damage) {
    victim->health -= damage;
    if (victim->health <= 0) {
        world_kill(victim);
    }
}

static void strike(struct entity *weapon, struct entity *victim, void *user) {
    int *hits = user;
    (*hits)++;
    play_sound("knock");
    hurt(victim, weapon->kind->damage);
}

static void bite(struct entity *skull, struct entity *wizard, void *user) {
    (void)user;
    play_sound("hurt");
    hurt(wizard, skull->kind->damage);
    world_kill(skull);
}

static void drink(struct entity *wizard, struct entity *potion, void *user) {
    (void)user;
    wizard->health = wizard->kind->health;
    world_kill(potion);
}

static void shatter(struct entity *lance, struct entity *victim, void *user) {
    (void)user;
    lance->box.centre = path_point(lance, time_of_impact(lance, victim));
    world_kill(lance);
}

enum {
    BURN_TICKS = 30
};

static void burn(struct entity *fire, struct entity *victim, void *user) {
    const struct game *game = user;
    if (game->tick % BURN_TICKS == 0) {
        play_sound("sizzle");
        hurt(victim, fire->kind->damage);
    }
}

static void step_on(struct entity *plate, struct entity *weight, void *user) {
    (void)weight;
    (void)user;
    play_sound("menu-select");
    plate->load++;
}

static void step_off(struct entity *plate, struct entity *weight, void *user) {
    (void)weight;
    (void)user;
    play_sound("menu-back");
    plate->load--;
}

void rules_start(struct game *game) {
    events_on(&game->events, "rocket-dummy", strike, &game->hits);
    events_on(&game->events, "rocket-skull", strike, &game->hits);
    events_on(&game->events, "skull-wizard", bite, NULL);
    events_on(&game->events, "wizard-potion", drink, NULL);
    events_on(&game->events, "rocket-barrel", strike, &game->hits);
    events_on(&game->events, "blast-barrel", strike, &game->hits);
    events_on(&game->events, "blast-skull", strike, &game->hits);
    events_on(&game->events, "blast-wizard", strike, &game->hits);
    events_on(&game->events, "lance-dummy", strike, &game->hits);
    events_on(&game->events, "lance-skull", strike, &game->hits);
    events_on(&game->events, "lance-barrel", strike, &game->hits);
    events_on(&game->events, "lance-dummy", shatter, NULL);
    events_on(&game->events, "lance-skull", shatter, NULL);
    events_on(&game->events, "lance-barrel", shatter, NULL);
    events_on(&game->events, "fire-wizard:stay", burn, game);
    events_on(&game->events, "fire-skull:stay", burn, game);
    events_on(&game->events, "plate-wizard", step_on, NULL);
    events_on(&game->events, "plate-barrel", step_on, NULL);
    events_on(&game->events, "plate-wizard:end", step_off, NULL);
    events_on(&game->events, "plate-barrel:end", step_off, NULL);
}

/* A blast's health is the number of ticks that it has left. */
void rules_tick(struct game *game) {
    for (int i = 0; i < game->world.count; i++) {
        struct entity *entity = &game->world.entities[i];
        if (entity->alive && entity->kind == &BLAST) {
            hurt(entity, 1);
        }
    }
}
