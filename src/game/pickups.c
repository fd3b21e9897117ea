#include "pickups.h"

#include "damage.h"
#include "game_state.h"

static const float POTION_HEALTH = 50;

/* False if the wizard has no use for it. */
static bool try_to_take(struct game *game, struct actor *wizard, const struct actor *pickup) {
    if (pickup->kind == &game->kinds.health) {
        return wizard->look.health < wizard->look.max_health &&
               damage_heal(game, wizard, POTION_HEALTH, pickup->id) > 0;
    }
    const rkt_kind *item = game->catalogue.by_name[pickup->item];
    return item && inventory_take(game, wizard->origin.credit.player, item);
}

static void on_wizard_at_pickup(const rkt_contact *contact, void *user) {
    struct game *game = user;
    if (rkt_alive(contact->world, contact->a) && rkt_alive(contact->world, contact->b) &&
        try_to_take(game, actor_of(contact->world, contact->a),
                    actor_of(contact->world, contact->b))) {
        rkt_kill(contact->world, contact->b, game->causes.taken, contact->a);
    }
}

rkt_name pickups_choose(struct game *game, const rkt_kind *pickup, int number) {
    const struct catalogue *catalogue = &game->catalogue;
    const bool runes = pickup == &game->kinds.rune_pickup;
    const rkt_name *names = runes ? catalogue->runes : catalogue->weapons;
    rkt_name choices[MAX_WEAPONS + MAX_RUNES];
    int count = 0;
    for (int i = 0; i < (runes ? MAX_RUNES : catalogue->weapon_count); i++) {
        if (names[i] && catalogue->by_name[names[i]] != inventory_sidearm(game)) {
            choices[count++] = names[i];
        }
    }
    if (game->loadout.fixed || count == 0 || (runes && game->mode->offers_runes)) {
        return 0;
    }
    if (game->mode->is_armoury) {
        return runes && number < count ? choices[number] : 0;
    }
    return choices[game_random_below(game, count)];
}

void pickups_fill(struct game *game, struct actor *pickup, rkt_name item) {
    pickup->item = item;
    pickup->look.label = item;
    pickup->look.held = game->catalogue.by_name[item]->icon;
}

void pickups_refresh(struct game *game) {
    for (size_t i = 0; i < game->actors.body_count; i++) {
        struct actor *actor = game->actors.bodies[i];
        const rkt_kind *item = game->catalogue.by_name[actor->item];
        if (item && (item->role == ROLE_WEAPON || item->role == ROLE_RUNE)) {
            pickups_fill(game, actor, actor->item);
        } else if (actor->item) {
            rkt_remove(game->scene.world, actor->id);
        }
    }
}

static void add_pickup(struct game *game, rkt_kind *kind, const char *name, const char *sprite,
                       const char *sound, uint32_t glow) {
    struct scene *scene = &game->scene;
    *kind = (rkt_kind){
        .name = rkt_intern(scene->world, name),
        .layer = RKT_PICKUP,
        .size = {14, 14},
        .look = {.figure = FIGURE_HOVERING, .sprite = scene_sprite(scene, sprite), .glow = glow},
    };
    kinds_add_own(game, kind);
    scene_add_death_style(scene, kind->name, NULL, "sparkle", sound);
}

void pickups_install(struct game *game) {
    add_pickup(game, &game->kinds.health, "health", "health", "sparkle", 0x40C050);
    add_pickup(game, &game->kinds.weapon_pickup, "weapon-pickup", "weapon-halo", "weapon-pickup",
               0xB08030);
    add_pickup(game, &game->kinds.rune_pickup, "rune-pickup", "rune-halo", "rune-pickup", 0x9048D0);
    game->swap_sound = scene_sound(&game->scene, "weapon-swap");

    /* Stay as well, for a wizard who arrives unhurt and is hit while standing on a potion. */
    rkt_on_begin(game->scene.world, "wizard-pickup", on_wizard_at_pickup, game);
    rkt_on_stay(game->scene.world, "wizard-pickup", on_wizard_at_pickup, game);
    LABEL_CALLBACK(&game->scene, on_wizard_at_pickup);
}
