#include "inventory.h"

#include "game_state.h"

enum {
    CARRIED_WEAPONS = 4, /* with the sidearm */
    CARRIED_LOADS = 2    /* of one weapon's ammunition */
};

static struct player_record *record_of(struct game *game, int player) {
    return &game->scene.match.players[player];
}

static const rkt_kind *weapon_named(const struct game *game, rkt_name name) {
    const rkt_kind *kind = game->catalogue.by_name[name];
    return kind && kind->role == ROLE_WEAPON ? kind : NULL;
}

const rkt_kind *inventory_sidearm(const struct game *game) {
    const rkt_kind *chosen = weapon_named(game, game->loadout.sidearm);
    return chosen ? chosen : weapon_named(game, game->catalogue.weapons[0]);
}

const rkt_kind *inventory_held(const struct game *game, int player) {
    const struct player_record *record = &game->scene.match.players[player];
    return record->weapon_count > 0 ? weapon_named(game, record->weapons[record->held].name) : NULL;
}

static void hold(struct game *game, int player, int slot) {
    record_of(game, player)->held = slot;
    const rkt_kind *weapon = inventory_held(game, player);
    struct actor *wizard = actor_of(game->scene.world, record_of(game, player)->wizard);
    if (wizard) {
        wizard->look.held = weapon ? weapon->held : 0;
    }
}

static int slot_of_weapon(const struct player_record *record, rkt_name name) {
    int slot = 0;
    while (slot < record->weapon_count && record->weapons[slot].name != name) {
        slot++;
    }
    return slot;
}

static void add_if_lacking(struct player_record *record, const rkt_kind *weapon, int ammo) {
    if (weapon && slot_of_weapon(record, weapon->name) == record->weapon_count &&
        record->weapon_count < MAX_WEAPONS) {
        record->held = record->weapon_count;
        record->weapons[record->weapon_count++] =
            (struct weapon_slot){weapon->name, weapon->icon, ammo};
    }
}

static void drop(struct player_record *record, int slot) {
    record->weapon_count--;
    for (int i = slot; i < record->weapon_count; i++) {
        record->weapons[i] = record->weapons[i + 1];
    }
    record->held =
        max_int(0, min_int(record->held - (record->held > slot), record->weapon_count - 1));
}

/* It goes in the first slot, and what was in hand stays there. */
static void add_sidearm(struct player_record *record, const rkt_kind *sidearm) {
    const rkt_name in_hand = record->weapon_count > 0 ? record->weapons[record->held].name : 0;
    if (slot_of_weapon(record, sidearm->name) < record->weapon_count) {
        drop(record, slot_of_weapon(record, sidearm->name));
    }
    for (int slot = record->weapon_count++; slot > 0; slot--) {
        record->weapons[slot] = record->weapons[slot - 1];
    }
    record->weapons[0] = (struct weapon_slot){sidearm->name, sidearm->icon, ENDLESS};
    record->held = in_hand ? slot_of_weapon(record, in_hand) : 0;
}

/* What nobody can be without. On the range that is every weapon, and the one in hand is the newest
 * that a mod has added, or else the starter. */
static void add_essentials(struct game *game, struct player_record *record) {
    const rkt_kind *sidearm = inventory_sidearm(game);
    if (sidearm && (record->weapon_count == 0 || record->weapons[0].ammo != ENDLESS)) {
        add_sidearm(record, sidearm);
    }
    for (int i = 0;
         game->mode->is_armoury && !game->loadout.fixed && i < game->catalogue.weapon_count; i++) {
        const rkt_kind *weapon = weapon_named(game, game->catalogue.weapons[i]);
        const int held = record->held;
        add_if_lacking(record, weapon, ENDLESS);
        if (weapon->mod->is_builtin && weapon->name != game->loadout.starter) {
            record->held = held;
        }
    }
}

static void refresh_runes(struct game *game, struct player_record *record) {
    for (int i = 0; i < MAX_RUNES; i++) {
        const rkt_kind *rune = game->catalogue.by_name[game->catalogue.runes[i]];
        const int kept = rune && record->runes[i].name == rune->name ? record->runes[i].level : 0;
        record->runes[i] = rune ? (struct rune_slot){rune->name, rune->icon,
                                                     max_int(kept, game->loadout.runes.levels[i])}
                                : (struct rune_slot){0};
    }
}

void inventory_drop_runes(struct game *game, int player) {
    for (int i = 0; i < MAX_RUNES; i++) {
        record_of(game, player)->runes[i].level = 0;
    }
}

void inventory_reset(struct game *game, int player) {
    struct player_record *record = record_of(game, player);
    const rkt_kind *starter =
        game->loadout.fixed ? NULL : weapon_named(game, game->loadout.starter);
    if (!game->mode->is_armoury) {
        record->weapon_count = 0;
    }
    if (!game->mode->is_armoury && !game->mode->offers_runes) {
        inventory_drop_runes(game, player);
    }
    add_essentials(game, record);
    add_if_lacking(record, starter, starter ? starter->ammo : 0);
    refresh_runes(game, record);
    hold(game, player, record->held);
}

void inventory_refresh(struct game *game) {
    for (int i = 0; i < MAX_RUNES; i++) {
        if (!game->catalogue.runes[i]) {
            game->loadout.runes.levels[i] = 0;
        }
    }
    for (int player = 0; game->scene.match.number > 0 && player < game->scene.match.player_count;
         player++) {
        struct player_record *record = record_of(game, player);
        for (int slot = record->weapon_count - 1; slot >= 0; slot--) {
            const rkt_kind *weapon = weapon_named(game, record->weapons[slot].name);
            if (weapon) {
                record->weapons[slot].icon = weapon->icon;
            } else {
                drop(record, slot);
            }
        }
        add_essentials(game, record);
        refresh_runes(game, record);
        hold(game, player, record->held);
    }
}

static void announce(struct game *game, int player, const rkt_kind *item, rkt_name sound,
                     bool describe) {
    const rkt_id wizard = record_of(game, player)->wizard;
    scene_send_cue(&game->scene, &(struct cue){.type = CUE_EQUIP,
                                               .id = wizard,
                                               .name = item->name,
                                               .sound = sound,
                                               .position = rkt_position(game->scene.world, wizard),
                                               .player = player,
                                               .text = describe ? item->description : ""});
}

void inventory_swap(struct game *game, int player, int step) {
    const struct player_record *record = record_of(game, player);
    const int count = record->weapon_count;
    if (count > 1 && step != 0) {
        hold(game, player, (record->held + step % count + count) % count);
        announce(game, player, inventory_held(game, player), game->swap_sound,
                 game->mode->is_armoury);
    }
}

void inventory_spend_ammo(struct game *game, int player) {
    struct player_record *record = record_of(game, player);
    int *ammo = &record->weapons[record->held].ammo;
    if (*ammo != ENDLESS && --*ammo == 0) {
        drop(record, record->held);
        hold(game, player, record->weapon_count - 1);
        announce(game, player, inventory_held(game, player), game->swap_sound, false);
    }
}

static bool take_weapon(struct game *game, int player, const rkt_kind *weapon) {
    struct player_record *record = record_of(game, player);
    const int slot = slot_of_weapon(record, weapon->name);
    if (slot < record->weapon_count) {
        int *ammo = &record->weapons[slot].ammo;
        if (*ammo == ENDLESS || *ammo >= CARRIED_LOADS * weapon->ammo) {
            return false;
        }
        *ammo = min_int(*ammo + weapon->ammo, CARRIED_LOADS * weapon->ammo);
        hold(game, player, slot);
        return true;
    }
    if (record->weapon_count >= CARRIED_WEAPONS) {
        drop(record, 1); /* the one that has been carried longest, after the sidearm */
    }
    add_if_lacking(record, weapon, weapon->ammo);
    hold(game, player, record->held);
    return true;
}

void inventory_resupply(struct game *game, int player) {
    const rkt_kind *starter = weapon_named(game, game->loadout.starter);
    if (starter && !game->loadout.fixed) {
        take_weapon(game, player, starter);
    }
}

/* On the range, one more than the most goes back to none, so that any mix can be tried. */
static bool take_rune(struct game *game, int player, const rkt_kind *rune) {
    for (int i = 0; i < MAX_RUNES; i++) {
        struct rune_slot *slot = &record_of(game, player)->runes[i];
        if (slot->name == rune->name && (slot->level < RKT_MAX_LEVEL || game->mode->is_armoury)) {
            slot->level = (slot->level + 1) % (RKT_MAX_LEVEL + 1);
            return true;
        }
    }
    return false;
}

bool inventory_take(struct game *game, int player, const rkt_kind *item) {
    const bool taken =
        item->role == ROLE_RUNE ? take_rune(game, player, item) : take_weapon(game, player, item);
    if (taken) {
        announce(game, player, item, 0, true);
    }
    return taken;
}

struct origin inventory_origin(const struct game *game, const struct actor *wizard,
                               const rkt_kind *weapon) {
    struct origin origin = plain_origin(weapon, wizard->origin.credit);
    origin.weapon = weapon->name;
    for (int i = 0; i < MAX_RUNES; i++) {
        origin.runes.levels[i] =
            (uint8_t)game->scene.match.players[origin.credit.player].runes[i].level;
        origin.runes.present |= (uint32_t)(origin.runes.levels[i] > 0) << i;
    }
    return origin;
}

/* What everybody starts with, as the program chooses it through game.h. */

void game_set_loadout(struct game *game, const char *sidearm, const char *starter) {
    game->loadout.sidearm = rkt_intern(game->scene.world, sidearm);
    game->loadout.starter = rkt_intern(game->scene.world, starter);
}

static bool add_choices(const struct game *game, enum item_type type, struct problem *problem) {
    struct item item;
    problem_append(problem, " (choose from:");
    for (int i = 0; game_item(game, type, i, &item); i++) {
        problem_append(problem, " %s", item.name);
    }
    problem_append(problem, ")");
    return false;
}

bool game_choose_weapon(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *weapon = kinds_find(game, NULL, name, ROLE_BIT(ROLE_WEAPON), problem);
    if (!weapon) {
        return add_choices(game, ITEM_WEAPON, problem);
    }
    game->loadout.sidearm = weapon->name;
    game->loadout.fixed = true;
    for (int player = 0; player < game->scene.match.player_count; player++) {
        game->scene.match.players[player].weapon_count = 0;
    }
    inventory_refresh(game);
    return true;
}

bool game_give_rune(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *rune = kinds_find(game, NULL, name, ROLE_BIT(ROLE_RUNE), problem);
    if (!rune) {
        return add_choices(game, ITEM_RUNE, problem);
    }
    for (int i = 0; i < MAX_RUNES; i++) {
        if (game->catalogue.runes[i] == rune->name &&
            game->loadout.runes.levels[i] < RKT_MAX_LEVEL) {
            game->loadout.runes.levels[i]++;
        }
    }
    inventory_refresh(game);
    return true;
}
