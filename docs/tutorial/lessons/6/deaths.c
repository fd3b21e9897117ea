/* What else follows from a death: a sound, a point, a blast, or the end of the game. */
#include "game.h"

enum {
    POINTS_PER_POTION = 15,
    POINTS_PER_BARREL = 4
};

static void cry_out(const struct entity *corpse, void *user) {
    (void)user;
    play_sound(corpse->kind->death);
}

static void reward(const struct entity *corpse, void *user) {
    struct game *game = user;
    if (corpse->health > 0) {
        return; /* it died of biting you, which earns nothing */
    }
    game->score++;
    if (game->score % POINTS_PER_POTION == 0) {
        world_spawn(&game->world, &POTION, corpse->box.centre);
    } else if (game->score % POINTS_PER_BARREL == 0) {
        world_spawn(&game->world, &BARREL, corpse->box.centre);
    }
}

static void explode(const struct entity *corpse, void *world) {
    world_spawn(world, &BLAST, corpse->box.centre);
}

static void lose(const struct entity *corpse, void *user) {
    (void)corpse;
    struct game *game = user;
    game->wizard = NULL;
}

static void inject_consequences(struct entity *entity, void *user) {
    struct game *game = user;
    if (entity->kind->death) {
        inject_on_die(entity, cry_out, NULL);
    }
    if (entity->kind == &SKULL) {
        inject_on_die(entity, reward, game);
    } else if (entity->kind == &BARREL) {
        inject_on_die(entity, explode, &game->world);
    } else if (entity->kind == &WIZARD) {
        inject_on_die(entity, lose, game);
    }
}

void deaths_start(struct game *game) {
    world_on_spawn(&game->world, inject_consequences, game);
}
