#include "kinds.h"

#include <string.h>

#include "game_state.h"
#include "problem.h"
#include "text.h"

void kinds_add_own(struct game *game, rkt_kind *kind) {
    kind->mod = game_mod(game);
    kinds_publish(game, kind);
}

static int place_of(const rkt_name *names, int count, rkt_name name) {
    int place = 0;
    while (place < count && names[place] != name) {
        place++;
    }
    return place;
}

void kinds_publish(struct game *game, rkt_kind *kind) {
    struct catalogue *catalogue = &game->catalogue;
    catalogue->by_name[kind->name] = kind;
    if (kind->role == ROLE_WEAPON) {
        const int place = place_of(catalogue->weapons, catalogue->weapon_count, kind->name);
        if (place == catalogue->weapon_count && place < MAX_WEAPONS) {
            catalogue->weapons[catalogue->weapon_count++] = kind->name;
        }
    } else if (kind->role == ROLE_RUNE &&
               place_of(catalogue->runes, MAX_RUNES, kind->name) == MAX_RUNES) {
        const int gap = place_of(catalogue->runes, MAX_RUNES, 0);
        if (gap < MAX_RUNES) {
            catalogue->runes[gap] = kind->name;
        }
    }
}

static bool is_in_play(const struct catalogue *catalogue, rkt_name name, enum role role) {
    return catalogue->by_name[name] && catalogue->by_name[name]->role == role;
}

void kinds_forget_missing(struct game *game) {
    struct catalogue *catalogue = &game->catalogue;
    int kept = 0;
    for (int i = 0; i < catalogue->weapon_count; i++) {
        if (is_in_play(catalogue, catalogue->weapons[i], ROLE_WEAPON)) {
            catalogue->weapons[kept++] = catalogue->weapons[i];
        }
    }
    catalogue->weapon_count = kept;
    for (int i = 0; i < MAX_RUNES; i++) {
        if (!is_in_play(catalogue, catalogue->runes[i], ROLE_RUNE)) {
            catalogue->runes[i] = 0;
        }
    }
}

static const char *noun_for(unsigned roles) {
    if (roles == ROLE_BIT(ROLE_WEAPON) || roles == ROLE_BIT(ROLE_RUNE)) {
        return roles == ROLE_BIT(ROLE_RUNE) ? "rune" : "weapon";
    }
    return roles == ROLE_BIT(ROLE_STATUS) ? "status" : "kind";
}

static rkt_kind *kind_named(struct game *game, const rkt_mod *mod, rkt_name name) {
    for (rkt_kind *own = mod && !mod->in_play ? mod->kinds : NULL; own; own = own->next_in_mod) {
        if (own->name == name) {
            return own;
        }
    }
    /* A new version mustn't lean on the one that it is about to replace. */
    rkt_kind *kind = game->catalogue.by_name[name];
    return kind && mod && kind->mod == mod->replaces ? NULL : kind;
}

rkt_kind *kinds_find(struct game *game, const rkt_mod *mod, const char *name, unsigned roles,
                     struct problem *problem) {
    name = name ? name : "";
    rkt_kind *kind = kind_named(game, mod, world_find_name(game->scene.world, name));
    if (kind && roles & ROLE_BIT(kind->role)) {
        return kind;
    }
    struct suggestion suggestion = suggest_for(name);
    for (rkt_name each = 1; each <= RKT_MAX_NAMES; each++) {
        kind = kind_named(game, mod, each);
        const char *text = rkt_name_text(game->scene.world, each);
        if (kind && roles & ROLE_BIT(kind->role)) {
            if (text_is(name, text)) {
                return kind;
            }
            suggest_offer(&suggestion, text);
        }
    }
    problem_set(problem, "unknown %s \"%s\"", noun_for(roles), name);
    suggest_append(&suggestion, problem);
    return NULL;
}

rkt_name kinds_running(const struct game *game) {
    const rkt_kind *owner = world_running_owner(game->scene.world);
    if (!owner) {
        return 0;
    }
    return owner->stands_for ? owner->stands_for : owner->name;
}

int kinds_running_rune(const struct game *game) {
    const rkt_kind *owner = world_running_owner(game->scene.world);
    return owner && owner->role == ROLE_RUNE
               ? place_of(game->catalogue.runes, MAX_RUNES, kinds_running(game))
               : NO_RUNE;
}

bool game_item(const struct game *game, enum item_type type, int index, struct item *item) {
    const struct catalogue *catalogue = &game->catalogue;
    const rkt_name *names = type == ITEM_WEAPON ? catalogue->weapons : catalogue->runes;
    const int count = type == ITEM_WEAPON ? catalogue->weapon_count : MAX_RUNES;
    for (int i = 0; i < count; i++) {
        if (names[i] && index-- == 0) {
            const rkt_kind *kind = catalogue->by_name[names[i]];
            *item = (struct item){rkt_name_text(game->scene.world, kind->name), kind->description,
                                  kind->icon, kind->mod};
            return true;
        }
    }
    return false;
}

/* A name can go stale as an id can: Echo may be about to fire a weapon whose mod has just gone. */
static bool left_with_another_mod(const struct game *game, const rkt_mod *mod, const char *text) {
    const rkt_name name = world_find_name(game->scene.world, text ? text : "");
    for (const rkt_mod *each = game->mods; each && !game->catalogue.by_name[name];
         each = each->next) {
        for (const rkt_kind *kind = each->kinds; kind; kind = kind->next_in_mod) {
            if (kind->name == name && strcmp(each->name, mod->name) != 0) {
                return true;
            }
        }
    }
    return false;
}

const rkt_kind *game_find_kind(struct game *game, const char *name, unsigned roles) {
    rkt_mod *mod = mod_running(game->scene.world);
    struct problem problem;
    const rkt_kind *kind = kinds_find(game, mod, name, roles, &problem);
    if (!kind && !(mod && left_with_another_mod(game, mod, name))) {
        mod_fail(game, mod, "%s", problem.text);
    }
    return kind;
}
