#include "pickups.h"

#include "game_state.h"

enum {
    POTION_HEALTH = 50
};

static void on_wizard_at_pickup(const rkt_contact *contact, void *user) {
    struct game *game = user;
    struct thing *wizard = thing_of(contact->world, contact->a);
    const int healed = min_int(POTION_HEALTH, wizard->look.max_health - wizard->look.health);
    if (healed == 0 || !rkt_kill(contact->world, contact->b, game->causes.taken, contact->a)) {
        return;
    }
    wizard->look.health += healed;
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_HEAL,
                                               .id = contact->a,
                                               .source = contact->b,
                                               .position = rkt_position(contact->world, contact->a),
                                               .amount = healed,
                                               .player = wizard->credit.player});
}

void pickups_install(struct game *game) {
    struct scene *scene = &game->scene;
    game->kinds.health = (struct kind){
        .name = rkt_intern(scene->world, "health"),
        .layer = RKT_PICKUP,
        .size = {12, 12},
        .look = {.figure = FIGURE_HOVERING,
                 .sprite = scene_sprite(scene, "health"),
                 .glow = 0x40C050},
    };
    scene_add_death_style(scene, game->kinds.health.name, NULL, "sparkle", "sparkle");

    /* Stay as well, for a wizard who arrives unhurt and is hit while standing on it. */
    rkt_on_begin(scene->world, "wizard-pickup", on_wizard_at_pickup, game);
    rkt_on_stay(scene->world, "wizard-pickup", on_wizard_at_pickup, game);
}
