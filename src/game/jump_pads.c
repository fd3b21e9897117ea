/* A jump pad throws a wizard to its target, over lava, pits and props. The callback only starts the
 * leap: the flight itself is part of how a wizard moves, and is in movement.c. */
#include "game_state.h"
#include "pads.h"

static const uint32_t GLOW = 0x60A040;

static void on_steps_on_jump_pad(const rkt_contact *contact, void *user) {
    struct game *game = user;
    struct motion *motion = &actor_of(contact->world, contact->a)->wizard.motion;
    const struct actor *pad = actor_of(contact->world, contact->b);
    if (pad->kind != &game->kinds.jump_pad || movement_is_leaping(motion)) {
        return;
    }
    movement_leap(motion, rkt_position(contact->world, contact->a), pad->target);
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_EFFECT,
                                               .name = rkt_intern(contact->world, "jump-gust"),
                                               .sound = rkt_intern(contact->world, "jump"),
                                               .position = rkt_position(contact->world, pad->id),
                                               .player = NO_PLAYER,
                                               .glow = GLOW});
}

void jump_pads_install(struct game *game) {
    struct scene *scene = &game->scene;
    game->kinds.jump_pad = (rkt_kind){
        .name = rkt_intern(scene->world, "jump-pad"),
        .layer = RKT_HAZARD,
        .size = {PAD_SIZE, PAD_SIZE},
        .look = {.figure = FIGURE_FLAT, .sprite = scene_sprite(scene, "jump-pad"), .glow = GLOW},
    };
    kinds_add_own(game, &game->kinds.jump_pad);
    scene_sprite(scene, "jump-gust");
    scene_sound(scene, "jump");
    rkt_on_begin(scene->world, "wizard-hazard", on_steps_on_jump_pad, game);
    LABEL_CALLBACK(scene, on_steps_on_jump_pad);
}

void jump_pad_place(struct game *game, const struct placement *place) {
    struct actor *pad = actor_spawn(
        game, &(struct spawn){.kind = &game->kinds.jump_pad, .position = place->position});
    if (pad) {
        pad->target = movement_destination(game_terrain(game), place);
    }
}
