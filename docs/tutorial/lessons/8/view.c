/* Draws the game, and changes nothing. */
#include "game.h"

static void draw_entity(const struct entity *entity, int tick) {
    const struct kind *kind = entity->kind;
    const struct vec at = entity->box.centre;
    const float heading = vec_angle(entity->velocity);
    if (kind->flies) {
        draw_sprite_turned(kind->sprite, tick / TICKS_PER_FRAME, at, heading);
    } else if (kind == &WISP) {
        draw_glint(at);
    } else if (kind->sprite) {
        draw_sprite_facing(kind->sprite, tick / TICKS_PER_FRAME, at, heading);
    }
    if (kind->sprite && entity->health < kind->health) {
        draw_bar(vec_add(at, vec(0, -20)), entity->health, kind->health);
    }
}

static void draw_boxes(const struct world *world) {
    for (int i = 0; i < world->count; i++) {
        const struct entity *entity = &world->entities[i];
        if (entity->alive) {
            draw_outline(entity->box.centre, entity->box.half, GREEN);
        }
    }
}

void game_draw(const struct game *game) {
    const bool show_boxes = key_held(KEY_BOXES);
    arena_draw();
    for (int i = 0; i < game->world.count; i++) {
        const struct entity *entity = &game->world.entities[i];
        if (entity->alive) {
            draw_entity(entity, game->tick);
        }
    }
    if (game->wizard) {
        draw_wizard(game->wizard->box.centre, game->command, game->tick);
    }
    sprites_draw(&game->sprites);
    if (show_boxes) {
        draw_boxes(&game->world);
    }
    draw_hud(game);
}
