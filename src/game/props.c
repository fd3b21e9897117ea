#include "props.h"

#include "game_state.h"

enum {
    CRATE_HEALTH = 70,
    BARREL_HEALTH = 20,
    DUMMY_HEALTH = 200,
    BARREL_FUSE_TICKS = 8 /* so that the eye can follow a chain */
};

/* Boxes that only touch make no contact. So a prop blocks with a slightly smaller box than its
 * own, and a wizard who is stopped by it overlaps it, which gives a "wizard-prop" begin. */
static const float SKIN = 0.25F;

static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world, &(rkt_blast_def){.source = death->id,
                                             .radius = BARREL_BLAST_RADIUS,
                                             .damage = 75,
                                             .knockback = 380});
}

void props_install(struct game *game) {
    struct scene *scene = &game->scene;
    game->kinds.crate = (rkt_kind){
        .name = rkt_intern(scene->world, "crate"),
        .layer = RKT_PROP,
        .size = {16, 16},
        .look = {.figure = FIGURE_STANDING,
                 .sprite = scene_sprite(scene, "crate"),
                 .damaged_sprite = scene_sprite(scene, "crate-damaged"),
                 .max_health = CRATE_HEALTH},
        .hurt_sound = scene_sound(scene, "knock"),
    };
    scene_add_death_style(scene, game->kinds.crate.name, NULL, "crate-splinters",
                          "crate-splinters");

    game->kinds.barrel = (rkt_kind){
        .name = rkt_intern(scene->world, "barrel"),
        .layer = RKT_PROP,
        .size = {12, 14},
        .look = {.figure = FIGURE_STANDING,
                 .sprite = scene_sprite(scene, "barrel"),
                 .damaged_sprite = scene_sprite(scene, "barrel-damaged"),
                 .max_health = BARREL_HEALTH},
        .icon = scene_sprite(scene, "icon-barrel"),
        .hurt_sound = game->kinds.crate.hurt_sound,
        .fuse_ticks = BARREL_FUSE_TICKS,
    };
    scene_add_death_style(scene, game->kinds.barrel.name, NULL, "barrel-burst", "barrel-burst");
    kinds_add_own(game, &game->kinds.crate);
    kinds_add_own(game, &game->kinds.barrel);
    rkt_on_die(&game->kinds.barrel, explode, NULL);
    LABEL_CALLBACK(scene, explode);

    game->kinds.dummy = (rkt_kind){
        .name = rkt_intern(scene->world, "dummy"),
        .layer = RKT_MONSTER,
        .size = {WIZARD_SIZE, WIZARD_SIZE},
        .look = {.figure = FIGURE_STANDING,
                 .sprite = scene_sprite(scene, "dummy"),
                 .max_health = DUMMY_HEALTH},
        .hurt_sound = game->kinds.crate.hurt_sound,
    };
    kinds_add_own(game, &game->kinds.dummy);
    scene_add_death_style(scene, game->kinds.dummy.name, NULL, "dummy-burst", "dummy-burst");
}

rkt_box props_solid_part(rkt_box box) {
    const rkt_vec skin = {SKIN, SKIN};
    return (rkt_box){rkt_add(box.min, skin), rkt_sub(box.max, skin)};
}

void props_list_solids(struct game *game) {
    game->solids.count = 0;
    for (size_t i = 0; i < game->actors.body_count; i++) {
        const struct actor *actor = game->actors.bodies[i];
        if (actor->kind->layer == RKT_PROP && rkt_alive(game->scene.world, actor->id)) {
            (void)ARRAY_PUSH(&game->solids,
                             props_solid_part(rkt_bounds(game->scene.world, actor->id)));
        }
    }
}
