#include "graves.h"

#include "game_state.h"
#include "match.h"
#include "wizards.h"

static const float GRAVE_SIZE = 24;
static const float REVIVAL_SECONDS = 2;  /* for one friend; two take half as long */
static const float REVIVED_SHARE = 0.5F; /* of their health */

void grave_dig(struct game *game, int player, rkt_vec position) {
    /* Nobody could stand by a grave that was down a pit or in lava. */
    if (terrain_under(game_terrain(game), position) != 0) {
        position = wizard_safe_spawn_point(game, player);
    }
    const struct origin origin = plain_origin(&game->kinds.grave, (struct credit){player, 0});
    const struct actor *grave = actor_spawn(
        game, &(struct spawn){.kind = &game->kinds.grave, .position = position, .origin = &origin});
    game->scene.match.players[player].grave = grave ? grave->id : 0;
}

void grave_raise(struct game *game, int player, float share) {
    rkt_world *world = game->scene.world;
    struct player_record *record = &game->scene.match.players[player];
    if (rkt_kill(world, record->grave, game->causes.taken, 0)) {
        wizard_spawn(game, player, rkt_position(world, record->grave), share);
    }
    record->grave = 0;
    record->revival = 0;
    if (!record->wizard) {
        match_bring_in(game, player);
    }
}

/* Whose it is, or NO_PLAYER once it has been opened. In these callbacks `a` is the grave. */
static int buried_in(const struct game *game, rkt_id grave) {
    for (int i = 0; i < game->scene.match.player_count; i++) {
        if (game->scene.match.players[i].grave == grave) {
            return i;
        }
    }
    return NO_PLAYER;
}

static void kneel(const rkt_contact *contact, void *user) {
    (void)user;
    actor_of(contact->world, contact->a)->mourners++;
}

static void pray(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const int player = buried_in(game, contact->a);
    if (player == NO_PLAYER) {
        return;
    }
    struct player_record *record = &game->scene.match.players[player];
    record->revival += SECONDS_PER_TICK / REVIVAL_SECONDS;
    if (record->revival >= 1) {
        grave_raise(game, player, REVIVED_SHARE);
    }
}

static void leave(const rkt_contact *contact, void *user) {
    struct game *game = user;
    const int player = buried_in(game, contact->a);
    if (--actor_of(contact->world, contact->a)->mourners == 0 && player != NO_PLAYER) {
        game->scene.match.players[player].revival = 0;
    }
}

void graves_install(struct game *game) {
    struct scene *scene = &game->scene;
    rkt_kind *grave = &game->kinds.grave;
    *grave = (rkt_kind){
        .name = rkt_intern(scene->world, "grave"),
        .layer = RKT_PICKUP,
        .size = {GRAVE_SIZE, GRAVE_SIZE},
        .look = {.figure = FIGURE_STANDING, .sprite = scene_sprite(scene, "grave")},
    };
    kinds_add_own(game, grave);
    scene_add_death_style(scene, grave->name, NULL, "grave-rise", "revive");
    rkt_on_touch(grave, RKT_BEGIN, kneel, NULL);
    rkt_on_touch(grave, RKT_STAY, pray, game);
    rkt_on_touch(grave, RKT_END, leave, game);
    LABEL_CALLBACK(scene, kneel);
    LABEL_CALLBACK(scene, pray);
    LABEL_CALLBACK(scene, leave);
}
