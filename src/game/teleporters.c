/* A teleporter moves a wizard or a flying shot to its target at once, and leaves its velocity as it
 * was. Two that are each other's targets make a pair, and share a colour. */
#include "game_state.h"
#include "pads.h"

static const struct {
    const char *sprite;
    uint32_t glow;
} COLOURS[] = {{"teleporter-blue", 0x3080E0},
               {"teleporter-gold", 0xC09030},
               {"teleporter-green", 0x40B050},
               {"teleporter-white", 0x9898B0}};

static const float PARTNER_PIXELS = 24; /* one that is this near the target is the other end */

static void flash(struct scene *scene, rkt_vec position, uint32_t glow, bool aloud) {
    scene_send_cue(scene, &(struct cue){.type = CUE_EFFECT,
                                        .name = rkt_intern(scene->world, "teleport-flash"),
                                        .sound = aloud ? rkt_intern(scene->world, "teleport") : 0,
                                        .position = position,
                                        .player = NO_PLAYER,
                                        .glow = glow});
}

static void on_meets_teleporter(const rkt_contact *contact, void *user) {
    struct game *game = user;
    struct actor *traveller = actor_of(contact->world, contact->a);
    const struct actor *teleporter = actor_of(contact->world, contact->b);
    const bool is_wizard = traveller->kind->layer == RKT_WIZARD;
    const bool can_travel = is_wizard ? !movement_is_leaping(&traveller->wizard.motion)
                                      : traveller->look.figure == FIGURE_FLYING;
    /* Its contact with the far end begins in the tick after it arrives, and mustn't count. */
    const bool just_arrived =
        traveller->teleported_at && contact->tick == traveller->teleported_at + 1;
    if (teleporter->kind != &game->kinds.teleporter || !can_travel || just_arrived) {
        return;
    }
    traveller->teleported_at = contact->tick;
    rkt_teleport(contact->world, contact->a, teleporter->target);
    flash(&game->scene, rkt_position(contact->world, contact->b), teleporter->look.glow, is_wizard);
    flash(&game->scene, teleporter->target, teleporter->look.glow, is_wizard);
}

void teleporters_install(struct game *game) {
    struct scene *scene = &game->scene;
    game->kinds.teleporter = (rkt_kind){.name = rkt_intern(scene->world, "teleporter"),
                                        .layer = RKT_HAZARD,
                                        .size = {PAD_SIZE, PAD_SIZE},
                                        .look = {.figure = FIGURE_FLAT}};
    kinds_add_own(game, &game->kinds.teleporter);
    for (size_t i = 0; i < COUNT_OF(COLOURS); i++) {
        scene_sprite(scene, COLOURS[i].sprite);
    }
    scene_sprite(scene, "teleport-flash");
    scene_sound(scene, "teleport");

    rkt_on_begin(scene->world, "shot-hazard", on_meets_teleporter, game);
    rkt_on_begin(scene->world, "wizard-hazard", on_meets_teleporter, game);
    LABEL_CALLBACK(scene, on_meets_teleporter);
}

/* That of its other end, if that has been placed, and otherwise the one after the last new one. */
static struct look choose_look(struct game *game, const struct placement *place) {
    rkt_world *world = game->scene.world;
    size_t colour = 0;
    rkt_name next = rkt_intern(world, COLOURS[colour].sprite);
    for (size_t i = 0; i < game->actors.body_count; i++) {
        const struct actor *other = game->actors.bodies[i];
        if (other->kind != &game->kinds.teleporter || !rkt_alive(world, other->id)) {
            continue;
        }
        if (rkt_distance(rkt_position(world, other->id), place->target) < PARTNER_PIXELS) {
            return other->look;
        }
        if (other->look.sprite == next) {
            colour = (colour + 1) % COUNT_OF(COLOURS);
            next = rkt_intern(world, COLOURS[colour].sprite);
        }
    }
    return (struct look){.sprite = next, .glow = COLOURS[colour].glow};
}

void teleporter_place(struct game *game, const struct placement *place) {
    const struct look look = choose_look(game, place);
    struct actor *teleporter = actor_spawn(
        game, &(struct spawn){.kind = &game->kinds.teleporter, .position = place->position});
    if (teleporter) {
        teleporter->target = movement_destination(game_terrain(game), place);
        teleporter->look.sprite = look.sprite;
        teleporter->look.glow = look.glow;
    }
}
