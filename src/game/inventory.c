#include "inventory.h"

#include <string.h>

#include "game_state.h"
#include "hooks.h"

enum {
    CARRIED_WEAPONS = 4, /* with the sidearm; a pickup drops the oldest to keep to this */
    CARRIED_LOADS = 2,   /* of one weapon's ammunition */
    MOST_AMMO = 9999
};

static const unsigned ITEMS = ROLE_BIT(ROLE_WEAPON) | ROLE_BIT(ROLE_RUNE);

static struct player_record *record_of(struct game *game, int player) {
    return &game->scene.match.players[player];
}

/* ---- Runes ---- */

bool runes_set(struct runes *runes, kind_number rune, int level) {
    size_t place = 0;
    while (place < runes->count && runes->numbers[place] < rune) {
        place++;
    }
    const bool has_it = place < runes->count && runes->numbers[place] == rune;
    if (has_it != (level > 0)) {
        if (!has_it && runes->count == MAX_RUNES) {
            return false;
        }
        /* Those after it move one place, to close its gap or to open one. */
        const size_t from = place + has_it;
        const size_t to = place + !has_it;
        memmove(&runes->numbers[to], &runes->numbers[from],
                (runes->count - from) * sizeof *runes->numbers);
        memmove(&runes->levels[to], &runes->levels[from], runes->count - from);
        runes->count = (uint8_t)(runes->count + to - from);
    }
    if (level > 0) {
        runes->numbers[place] = rune;
        runes->levels[place] = (uint8_t)min_int(level, RKT_MAX_LEVEL);
    }
    return true;
}

static void forget_missing_runes(const struct game *game, struct runes *runes) {
    for (int i = runes->count - 1; i >= 0; i--) {
        if (!game_kind(game, runes->numbers[i])) {
            runes_set(runes, runes->numbers[i], 0);
        }
    }
}

/* Copies them to the record, for the view. */
static void show_runes(struct game *game, int player) {
    const struct runes *runes = &game->players[player].runes;
    struct player_record *record = record_of(game, player);
    memset(record->runes, 0, sizeof record->runes);
    record->rune_count = runes->count;
    for (int i = 0; i < runes->count; i++) {
        const rkt_kind *rune = game_kind(game, runes->numbers[i]);
        record->runes[i] = (struct rune_slot){.name = rune->name,
                                              .icon = rune->icon,
                                              .level = runes->levels[i],
                                              .moment = spellbook_moment(rune)};
    }
    spellbook_show(game, player);
}

static bool set_rune(struct game *game, int player, const rkt_kind *rune, int level) {
    const bool fits = runes_set(&game->players[player].runes, rune->number, level);
    show_runes(game, player);
    return fits;
}

void inventory_drop_runes(struct game *game, int player) {
    game->players[player].runes = game->loadout.runes;
    show_runes(game, player);
}

/* ---- Weapons ---- */

const rkt_kind *inventory_sidearm(const struct game *game) {
    const rkt_kind *chosen = game_kind(game, game->loadout.sidearm);
    const kind_list *all = &game->catalogue.by_role[ROLE_WEAPON];
    return chosen || all->count == 0 ? chosen : all->items[0];
}

const rkt_kind *inventory_weapon(const struct game *game, int player, int slot) {
    const bool is_filled = slot < game->scene.match.players[player].weapon_count;
    return is_filled ? game_kind(game, game->players[player].weapons[slot]) : NULL;
}

const rkt_kind *inventory_held(const struct game *game, int player) {
    return inventory_weapon(game, player, game->scene.match.players[player].held);
}

static void hold(struct game *game, int player, int slot) {
    record_of(game, player)->held = max_int(0, slot);
    const rkt_kind *weapon = inventory_held(game, player);
    struct actor *wizard = actor_of(game->scene.world, record_of(game, player)->wizard);
    if (wizard) {
        wizard->look.held = weapon ? weapon->held : 0;
    }
}

/* The count of their weapons if it isn't among them. */
static int slot_of_weapon(struct game *game, int player, const rkt_kind *weapon) {
    int slot = 0;
    while (slot < record_of(game, player)->weapon_count &&
           game->players[player].weapons[slot] != weapon->number) {
        slot++;
    }
    return slot;
}

static bool has_weapon(struct game *game, int player, const rkt_kind *weapon) {
    return slot_of_weapon(game, player, weapon) < record_of(game, player)->weapon_count;
}

/* Moves the slots from `from` on so that they start at `to`. What is in hand stays there. */
static void shift_slots(struct game *game, int player, int from, int to) {
    struct player_record *record = record_of(game, player);
    kind_number *numbers = game->players[player].weapons;
    const size_t count = (size_t)(record->weapon_count - from);
    memmove(&record->weapons[to], &record->weapons[from], count * sizeof *record->weapons);
    memmove(&numbers[to], &numbers[from], count * sizeof *numbers);
    record->weapon_count += to - from;
    record->held += record->held >= from ? to - from : 0;
    record->held = clamp_int(record->held, 0, max_int(0, record->weapon_count - 1));
}

static void drop(struct game *game, int player, int slot) {
    shift_slots(game, player, slot + 1, slot);
}

static bool insert(struct game *game, int player, int slot, const rkt_kind *weapon, int ammo) {
    if (record_of(game, player)->weapon_count == MAX_WEAPONS) {
        return false;
    }
    const int held = record_of(game, player)->held;
    const bool at_end = slot == record_of(game, player)->weapon_count;
    shift_slots(game, player, slot, slot + 1);
    record_of(game, player)->held = at_end ? held : record_of(game, player)->held;
    record_of(game, player)->weapons[slot] = (struct weapon_slot){weapon->name, weapon->icon, ammo};
    game->players[player].weapons[slot] = weapon->number;
    return true;
}

/* It goes in the last slot, and in hand. */
static bool add_weapon(struct game *game, int player, const rkt_kind *weapon, int ammo) {
    const int slot = record_of(game, player)->weapon_count;
    const bool added = insert(game, player, slot, weapon, ammo);
    if (added) {
        hold(game, player, slot);
    }
    return added;
}

static void add_sidearm(struct game *game, int player) {
    const rkt_kind *sidearm = inventory_sidearm(game);
    const bool was_in_hand = sidearm == inventory_held(game, player);
    if (sidearm && has_weapon(game, player, sidearm)) {
        drop(game, player, slot_of_weapon(game, player, sidearm));
    }
    if (sidearm && insert(game, player, 0, sidearm, ENDLESS) && was_in_hand) {
        hold(game, player, 0);
    }
}

/* In practice a player has every weapon, or the newest if there are too many. The one in hand is
 * the newest that a mod has added, or else the starter. */
static void add_every_weapon(struct game *game, int player) {
    const kind_list *all = &game->catalogue.by_role[ROLE_WEAPON];
    for (size_t i = all->count < MAX_WEAPONS ? 0 : all->count - MAX_WEAPONS + 1; i < all->count;
         i++) {
        const rkt_kind *weapon = all->items[i];
        const int held = record_of(game, player)->held;
        if (!has_weapon(game, player, weapon) &&
            !(weapon->mod->is_builtin && kind_has_tag(weapon, "special")) &&
            add_weapon(game, player, weapon, ENDLESS) && weapon->mod->is_builtin &&
            weapon->number != game->loadout.starter) {
            hold(game, player, held);
        }
    }
}

/* ---- Whole inventories ---- */

static const rkt_kind *starter_of(struct game *game, int player) {
    const rkt_kind *sort = player_sort(game, player);
    struct problem gone;
    const rkt_kind *own = sort && sort->weapon ? kinds_find(game, sort->mod, sort->weapon,
                                                            ROLE_BIT(ROLE_WEAPON), &gone)
                                               : NULL;
    if (game->loadout.fixed) {
        return NULL;
    }
    return own ? own : game_kind(game, game->loadout.starter);
}

void inventory_reset(struct game *game, int player) {
    struct player_record *record = record_of(game, player);
    const rkt_kind *starter = starter_of(game, player);
    if (!game->mode.is_practice) {
        record->weapon_count = record->held = 0;
    }
    if (!game->mode.is_practice && !game->mode.keeps_runes) {
        inventory_drop_runes(game, player);
    }
    if (record->weapon_count == 0) {
        add_sidearm(game, player);
    }
    if (game->mode.is_practice && !game->loadout.fixed) {
        add_every_weapon(game, player);
    }
    if (starter && !has_weapon(game, player, starter)) {
        add_weapon(game, player, starter, starter->def.ammo);
    }
}

static void refresh_one(struct game *game, int player) {
    struct player_record *record = record_of(game, player);
    bool lost_sidearm = record->weapon_count == 0;
    for (int slot = record->weapon_count - 1; slot >= 0; slot--) {
        const rkt_kind *weapon = inventory_weapon(game, player, slot);
        if (weapon) {
            record->weapons[slot].icon = weapon->icon;
        } else {
            lost_sidearm = lost_sidearm || slot == 0;
            drop(game, player, slot);
        }
    }
    if (lost_sidearm) {
        add_sidearm(game, player);
    }
    if (game->mode.is_practice && !game->loadout.fixed) {
        add_every_weapon(game, player);
    }
    hold(game, player, record->held);

    struct runes *runes = &game->players[player].runes;
    forget_missing_runes(game, runes);
    for (int i = 0; i < game->loadout.runes.count; i++) {
        const kind_number rune = game->loadout.runes.numbers[i];
        runes_set(runes, rune, max_int(runes_level(runes, rune), game->loadout.runes.levels[i]));
    }
    show_runes(game, player);
}

void inventory_refresh(struct game *game) {
    forget_missing_runes(game, &game->loadout.runes);
    for (int player = 0; game_has_started(game) && player < game->scene.match.player_count;
         player++) {
        refresh_one(game, player);
    }
}

static void announce(struct game *game, int player, const rkt_kind *item, rkt_name sound,
                     bool describe) {
    const rkt_id wizard = record_of(game, player)->wizard;
    if (item) {
        const char *text = describe && item->def.description ? item->def.description : "";
        scene_send_cue(&game->scene,
                       &(struct cue){.type = CUE_EQUIP,
                                     .id = wizard,
                                     .name = item->name,
                                     .sound = sound,
                                     .position = rkt_position(game->scene.world, wizard),
                                     .player = player,
                                     .text = text});
    }
}

void inventory_swap(struct game *game, int player, int step) {
    const struct player_record *record = record_of(game, player);
    const int count = record->weapon_count;
    if (count > 1 && step != 0) {
        hold(game, player, (record->held + step % count + count) % count);
        announce(game, player, inventory_held(game, player), game->swap_sound,
                 game->mode.is_practice);
    }
}

void inventory_spend_ammo(struct game *game, int player) {
    struct player_record *record = record_of(game, player);
    int *ammo = &record->weapons[record->held].ammo;
    if (record->weapon_count > 0 && *ammo != ENDLESS && --*ammo == 0) {
        drop(game, player, record->held);
        hold(game, player, record->weapon_count - 1);
        announce(game, player, inventory_held(game, player), game->swap_sound, false);
    }
}

static bool take_weapon(struct game *game, int player, const rkt_kind *weapon) {
    struct player_record *record = record_of(game, player);
    if (has_weapon(game, player, weapon)) {
        const int slot = slot_of_weapon(game, player, weapon);
        int *ammo = &record->weapons[slot].ammo;
        if (*ammo == ENDLESS || *ammo >= CARRIED_LOADS * weapon->def.ammo) {
            return false;
        }
        *ammo = min_int(*ammo + weapon->def.ammo, CARRIED_LOADS * weapon->def.ammo);
        hold(game, player, slot);
        return true;
    }
    if (record->weapon_count >= CARRIED_WEAPONS) {
        drop(game, player, 1); /* the one that has been carried longest, after the sidearm */
    }
    return add_weapon(game, player, weapon, weapon->def.ammo);
}

bool inventory_take(struct game *game, int player, const rkt_kind *item) {
    const int level = runes_level(&game->players[player].runes, item->number);
    const bool taken = item->role == ROLE_RUNE
                           ? level < RKT_MAX_LEVEL && set_rune(game, player, item, level + 1)
                           : take_weapon(game, player, item);
    if (taken) {
        announce(game, player, item, 0, true);
        rkt_gift gift = {game->scene.world, game_ticket(game, player), item->def.name};
        hooks_run_player(game, player, HOOK_GIFT, &gift);
    }
    return taken;
}

struct origin inventory_origin(const struct game *game, const struct actor *wizard,
                               const rkt_kind *weapon) {
    struct origin origin = plain_origin(weapon, wizard->origin.credit);
    origin.weapon = weapon->name;
    origin.runes = game->players[origin.credit.player].runes;
    return origin;
}

/* ---- For mods ---- */

static const rkt_kind *item_to_hand_out(struct game *game, const char *name) {
    const rkt_kind *kind = game_find_kind(game, name, ITEMS);
    if (kind && !kind->mod->in_play) {
        mod_warn(game, "\"%s\" can't be handed out until its mod has loaded; see later", name);
        return NULL;
    }
    return kind;
}

const char *rkt_starting_weapon(rkt_world *world, rkt_player player) {
    const rkt_kind *starter = starter_of(game_of(world), game_find_player(game_of(world), player));
    return starter ? kind_name_for(mod_running(world), starter) : "";
}

bool rkt_give(rkt_world *world, rkt_player player, const char *item) {
    struct game *game = game_of(world);
    const rkt_kind *kind = item_to_hand_out(game, item);
    const int index = game_find_player(game, player);
    if (!kind || index == NO_PLAYER || !action_enter(game)) {
        return false;
    }
    const bool taken = inventory_take(game, index, kind);
    action_leave(game);
    return taken;
}

int rkt_carried(rkt_world *world, rkt_player player, const char *item) {
    struct game *game = game_of(world);
    const rkt_kind *kind = game_find_kind(game, item, ITEMS);
    const int index = game_find_player(game, player);
    if (!kind || index == NO_PLAYER) {
        return 0;
    }
    return has_weapon(game, index, kind)
               ? record_of(game, index)->weapons[slot_of_weapon(game, index, kind)].ammo
               : runes_level(&game->players[index].runes, kind->number);
}

void rkt_set_carried(rkt_world *world, rkt_player player, const char *item, int count) {
    struct game *game = game_of(world);
    const rkt_kind *kind = item_to_hand_out(game, item);
    const int index = game_find_player(game, player);
    if (!kind || index == NO_PLAYER) {
        return;
    }
    const bool is_rune = kind->role == ROLE_RUNE;
    bool fits = true;
    if (count < (is_rune ? 0 : ENDLESS) || count > (is_rune ? RKT_MAX_LEVEL : MOST_AMMO)) {
        mod_warn(game, "a rune's level is from 0 to %d, and ammunition is ENDLESS or from 0 to %d",
                 RKT_MAX_LEVEL, MOST_AMMO);
    } else if (is_rune) {
        fits = set_rune(game, index, kind, count);
    } else if (!has_weapon(game, index, kind)) {
        fits = count == 0 || add_weapon(game, index, kind, count);
    } else if (count == 0) {
        drop(game, index, slot_of_weapon(game, index, kind));
        hold(game, index, record_of(game, index)->held);
    } else {
        record_of(game, index)->weapons[slot_of_weapon(game, index, kind)].ammo = count;
    }
    if (!fits) {
        mod_warn(game, "a player can carry %d weapons and %d runes", MAX_WEAPONS, MAX_RUNES);
    }
}

/* ---- For the program ---- */

static kind_number number_of_builtin(struct game *game, const char *name) {
    struct problem missing;
    const rkt_kind *weapon = kinds_find(game, game->own_mod, name, ROLE_BIT(ROLE_WEAPON), &missing);
    return weapon ? weapon->number : 0;
}

void game_set_loadout(struct game *game, const char *sidearm, const char *starter) {
    game->loadout = (struct loadout){.sidearm = number_of_builtin(game, sidearm),
                                     .starter = number_of_builtin(game, starter)};
}

bool game_choose_weapon(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *weapon = kinds_choose(game, name, ROLE_WEAPON, problem);
    if (!weapon) {
        return false;
    }
    game->loadout.sidearm = weapon->number;
    game->loadout.fixed = true;
    for (int player = 0; player < game->scene.match.player_count; player++) {
        record_of(game, player)->weapon_count = record_of(game, player)->held = 0;
    }
    inventory_refresh(game);
    return true;
}

bool game_give_rune(struct game *game, const char *name, struct problem *problem) {
    const rkt_kind *rune = kinds_choose(game, name, ROLE_RUNE, problem);
    struct runes *runes = &game->loadout.runes;
    if (!rune) {
        return false;
    }
    if (!runes_set(runes, rune->number, runes_level(runes, rune->number) + 1)) {
        return problem_set(problem, "a wizard can carry %d runes", MAX_RUNES);
    }
    inventory_refresh(game);
    return true;
}
