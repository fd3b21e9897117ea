/* Nobody calls the sprite manager to report a death. It asks each entity, at birth, to do so. */
#include "sprites.h"

static void start_animation(const struct entity *corpse, void *user) {
    struct sprites *sprites = user;
    /* Going round and round the array, we always overwrite the oldest. */
    sprites->animations[sprites->started++ % MAX_ANIMATIONS] =
        (struct animation){.sprite = corpse->kind->death, .at = corpse->box.centre};
}

static void inject_animation(struct entity *entity, void *sprites) {
    if (entity->kind->death) {
        inject_on_die(entity, start_animation, sprites);
    }
}

void sprites_start(struct sprites *sprites, struct world *world) {
    world_on_spawn(world, inject_animation, sprites);
}

void sprites_tick(struct sprites *sprites) {
    for (int i = 0; i < MAX_ANIMATIONS; i++) {
        sprites->animations[i].age++;
    }
}

void sprites_draw(const struct sprites *sprites) {
    for (int i = 0; i < MAX_ANIMATIONS; i++) {
        const struct animation *animation = &sprites->animations[i];
        const int frame = animation->age / TICKS_PER_FRAME;
        if (animation->sprite && frame < sprite_frames(animation->sprite)) {
            draw_sprite(animation->sprite, frame, animation->at);
        }
    }
}
