/* What happens when one thing hits another. */
#include "game.h"

static void hurt(struct entity *victim, int damage) {
    victim->health -= damage;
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

void rules_start(struct game *game) {
    events_on(&game->events, "rocket-dummy", strike, &game->hits);
    events_on(&game->events, "rocket-skull", strike, &game->score);
    events_on(&game->events, "skull-wizard", bite, NULL);
    events_on(&game->events, "wizard-potion", drink, NULL);
}

/* Looks through everybody, on every tick, in case one has run out of health. */
void rules_tick(struct game *game) {
    for (int i = 0; i < game->world.count; i++) {
        struct entity *entity = &game->world.entities[i];
        const bool mortal = entity->kind == &SKULL || entity->kind == &DUMMY;
        if (entity->alive && mortal && entity->health <= 0) {
            play_sound(entity->kind == &SKULL ? "skull-burst" : "dummy-burst");
            world_kill(entity);
        }
    }
}
