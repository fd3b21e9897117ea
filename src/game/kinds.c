#include "kinds.h"

#include <stdlib.h>
#include <string.h>

#include "game_state.h"

static bool append(kind_list *list, rkt_kind *kind) {
    return ARRAY_PUSH(list, kind); /* NOLINT(bugprone-sizeof-expression): the items are pointers */
}

enum {
    LONGEST_LIST = 40 /* of choices, in a message */
};

void kinds_free(struct catalogue *catalogue) {
    free((void *)catalogue->by_number.items);
    for (int role = 0; role < ROLE_COUNT; role++) {
        free((void *)catalogue->by_role[role].items);
    }
}

kind_number kinds_choose_number(struct game *game, const rkt_kind *kind) {
    const rkt_mod *before = kind->mod->replaces;
    for (const rkt_kind *old = before ? before->kinds : NULL; old; old = old->next_in_mod) {
        if (old->name == kind->name && old->role == kind->role) {
            return old->number;
        }
    }
    kind_list *numbered = &game->catalogue.by_number;
    const bool has_room = numbered->count < UINT16_MAX &&
                          (numbered->count > 0 || append(numbered, NULL)) && /* for zero */
                          append(numbered, NULL);
    return has_room ? (kind_number)(numbered->count - 1) : 0;
}

static void enter(struct catalogue *catalogue, rkt_kind *kind) {
    rkt_kind **last = &catalogue->by_name[kind->name];
    while (*last) {
        last = &(*last)->namesake;
    }
    *last = kind;
    kind->namesake = NULL;
    /* A mode may have the name of its mod's weapon, and is then the first's namesake anyway. */
    if (!catalogue->by_name[kind->full_name]) {
        catalogue->by_name[kind->full_name] = kind;
    }
    catalogue->by_number.items[kind->number] = kind;
}

void kinds_rebuild_catalogue(struct game *game) {
    struct catalogue *catalogue = &game->catalogue;
    for (size_t i = 0; i < catalogue->by_number.count; i++) {
        const rkt_kind *kind = catalogue->by_number.items[i];
        if (kind) {
            catalogue->by_name[kind->name] = catalogue->by_name[kind->full_name] = NULL;
            catalogue->by_number.items[i] = NULL;
        }
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        catalogue->by_role[role].count = 0;
    }
    for (const rkt_mod *mod = game->mods; mod; mod = mod->next) {
        for (rkt_kind *kind = mod->kinds; mod->in_play && kind; kind = kind->next_in_mod) {
            enter(catalogue, kind);
        }
    }
    /* The numbers are in the order that they were added, even to a mod that was loaded earlier. */
    for (size_t i = 0; i < catalogue->by_number.count; i++) {
        rkt_kind *kind = catalogue->by_number.items[i];
        if (kind) {
            (void)append(&catalogue->by_role[kind->role], kind);
        }
    }
}

static rkt_name name_or_none(rkt_world *world, const char *text) {
    return text && *text ? rkt_intern(world, text) : 0;
}

void kind_digest(rkt_kind *kind) {
    static const enum figure FIGURES[] = {
        [RKT_FLYING] = FIGURE_FLYING,     [RKT_FLAT] = FIGURE_FLAT,
        [RKT_STANDING] = FIGURE_STANDING, [RKT_WALKING] = FIGURE_CREATURE,
        [RKT_HOVERING] = FIGURE_HOVERING, [RKT_UNSEEN] = FIGURE_UNSEEN};
    rkt_world *world = rkt_mod_world(kind->mod);
    const rkt_kind_def *def = &kind->def;
    kind->layer = def->layer;
    kind->size = rkt_xy(def->size, def->height > 0 ? def->height : def->size);
    kind->look = (struct look){
        .figure = def->layer == RKT_WIZARD ? FIGURE_WIZARD : FIGURES[def->pose],
        .sprite = name_or_none(world, def->sprite),
        .deaths = kind->mod->is_builtin ? 0 : kind->full_name,
        .damaged_sprite = name_or_none(world, def->damaged_sprite),
        .trail = name_or_none(world, def->trail),
        .glow = def->glow & 0xFFFFFFU,
        .is_shot = def->layer == RKT_SHOT,
        .max_health = (int)ceilf(def->health),
    };
    kind->cooldown_ticks = ticks_in(max_float(def->cooldown, SECONDS_PER_TICK));
    kind->cause = name_or_none(world, def->cause);
    kind->icon = name_or_none(world, def->icon);
    kind->held = name_or_none(world, def->held);
    kind->sound = name_or_none(world, def->sound);
    kind->hurt_sound = name_or_none(world, def->hurt_sound);
    kind->hit_sound = name_or_none(world, def->hit_sound);
}

/* The higher, the likelier that `mod` means this one. */
static int closeness(const rkt_mod *mod, const rkt_kind *kind) {
    if (kind->mod == mod) {
        return 3;
    }
    return kind->mod->is_builtin == (mod && mod->is_builtin) ? 2 : 1;
}

static rkt_kind *kind_named(struct game *game, const rkt_mod *mod, rkt_name name, unsigned roles) {
    for (rkt_kind *own = mod && !mod->in_play ? mod->kinds : NULL; own; own = own->next_in_mod) {
        if ((own->name == name || own->full_name == name) && roles & ROLE_BIT(own->role)) {
            return own;
        }
    }
    rkt_kind *best = NULL;
    for (rkt_kind *kind = game->catalogue.by_name[name]; kind; kind = kind->namesake) {
        /* A new version mustn't lean on the one that it is about to replace. */
        const bool fits = (kind->name == name || kind->full_name == name) &&
                          roles & ROLE_BIT(kind->role) && !(mod && kind->mod == mod->replaces);
        if (fits && (!best || closeness(mod, kind) > closeness(mod, best))) {
            best = kind;
        }
    }
    return best;
}

static const char *noun_for(unsigned roles) {
    static const char *const NOUNS[ROLE_COUNT] = {
        [ROLE_WEAPON] = "weapon", [ROLE_RUNE] = "rune",     [ROLE_STATUS] = "status",
        [ROLE_MODE] = "mode",     [ROLE_WIZARD] = "wizard", [ROLE_ARENA] = "arena"};
    for (int role = ROLE_WEAPON; role < ROLE_COUNT; role++) {
        if (roles == ROLE_BIT(role)) {
            return NOUNS[role];
        }
    }
    return roles == (ROLE_BIT(ROLE_WEAPON) | ROLE_BIT(ROLE_RUNE)) ? "weapon or rune" : "kind";
}

rkt_kind *kinds_find(struct game *game, const rkt_mod *mod, const char *name, unsigned roles,
                     struct problem *problem) {
    name = name ? name : "";
    rkt_kind *kind = kind_named(game, mod, world_find_name(game->scene.world, name), roles);
    if (kind) {
        return kind;
    }
    struct suggestion suggestion = suggest_for(name);
    for (rkt_name each = 1; each <= RKT_MAX_NAMES; each++) {
        kind = kind_named(game, mod, each, roles);
        if (kind && text_is(name, rkt_name_text(game->scene.world, each))) {
            return kind;
        }
        if (kind) {
            suggest_offer(&suggestion, rkt_name_text(game->scene.world, each));
        }
    }
    problem_set(problem, "unknown %s \"%s\"", noun_for(roles), name);
    suggest_append(&suggestion, problem);
    return NULL;
}

/* A name can go stale as an id can: a timer may be about to fire a weapon whose mod has just gone.
 */
static bool left_with_another_mod(const struct game *game, const rkt_mod *mod, const char *text) {
    const rkt_name name = world_find_name(game->scene.world, text ? text : "");
    for (const rkt_mod *each = game->mods; each && !game->catalogue.by_name[name];
         each = each->next) {
        for (const rkt_kind *kind = each->kinds; kind; kind = kind->next_in_mod) {
            if ((kind->name == name || kind->full_name == name) &&
                (mod->is_builtin || strcmp(each->name, mod->name) != 0)) {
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

const char *kind_name_for(const rkt_mod *mod, const rkt_kind *kind) {
    struct game *game = kind->mod->game;
    const unsigned roles = kind->role == ROLE_MODE ? ROLE_BIT(ROLE_MODE) : ANY_ROLE;
    const bool is_alone = game->catalogue.by_name[kind->name] == kind && !kind->namesake;
    const bool is_meant =
        (is_alone && mod && mod->in_play) || kind_named(game, mod, kind->name, roles) == kind;
    return rkt_name_text(game->scene.world, is_meant ? kind->name : kind->full_name);
}

const rkt_kind *kinds_choose(struct game *game, const char *name, enum role role,
                             struct problem *problem) {
    const rkt_kind *kind = kinds_find(game, NULL, name, ROLE_BIT(role), problem);
    const kind_list *all = &game->catalogue.by_role[role];
    if (!kind) {
        problem_append(problem, " (choose from:");
        for (size_t i = 0; i < all->count && i < LONGEST_LIST; i++) {
            problem_append(problem, " %s", kind_name_for(NULL, all->items[i]));
        }
        problem_append(problem, all->count > LONGEST_LIST ? " and more)" : ")");
    }
    return kind;
}

static const rkt_kind *kind_at(const struct game *game, enum role role, int index) {
    const kind_list *all = &game->catalogue.by_role[role];
    return index >= 0 && (size_t)index < all->count ? all->items[index] : NULL;
}

bool game_item(const struct game *game, enum item_type type, int index, struct item *item) {
    static const enum role ROLES[] = {[ITEM_WEAPON] = ROLE_WEAPON,
                                      [ITEM_RUNE] = ROLE_RUNE,
                                      [ITEM_KIND] = ROLE_ENTITY,
                                      [ITEM_WIZARD] = ROLE_WIZARD,
                                      [ITEM_ARENA] = ROLE_ARENA};
    const rkt_kind *kind = kind_at(game, ROLES[type], index);
    if (kind) {
        *item = (struct item){.name = kind_name_for(NULL, kind),
                              .description = kind->def.description ? kind->def.description : "",
                              .def = &kind->def,
                              .icon = kind->icon,
                              .art = kind->art ? name_or_none(game->scene.world, kind->art)
                                               : kind->icon,
                              .weapon = kind->weapon ? kind->weapon : "",
                              .levels = kind->levels,
                              .moment = spellbook_moment(kind),
                              .mod = kind->mod};
    }
    return kind != NULL;
}

bool kind_has_tag(const rkt_kind *kind, const char *tag) {
    for (const char *word = kind->def.tags; word && tag && *word;) {
        word += strspn(word, TAG_GAPS);
        const size_t length = strcspn(word, TAG_GAPS);
        char copy[DETAIL_BYTES] = "";
        if (length > 0 && length == strlen(tag) && text_is(memcpy(copy, word, length), tag)) {
            return true;
        }
        word += length;
    }
    return false;
}

bool rkt_has_tag(rkt_world *world, const char *kind, const char *tag) {
    const rkt_kind *found = game_find_kind(game_of(world), kind, ANY_ROLE);
    return found && kind_has_tag(found, tag);
}

const rkt_mode_def *game_mode_at(const struct game *game, int index) {
    rkt_kind *const *modes = game->catalogue.by_role[ROLE_MODE].items;
    if (!kind_at(game, ROLE_MODE, index)) {
        return NULL;
    }
    modes[index]->mode.name = kind_name_for(NULL, modes[index]);
    return &modes[index]->mode;
}

const char *rkt_list(rkt_world *world, rkt_sort sort, int index) {
    static const enum role ROLES[] = {[RKT_WEAPONS] = ROLE_WEAPON,
                                      [RKT_RUNES] = ROLE_RUNE,
                                      [RKT_KINDS] = ROLE_ENTITY,
                                      [RKT_WIZARDS] = ROLE_WIZARD,
                                      [RKT_ARENAS] = ROLE_ARENA};
    const rkt_kind *kind =
        (unsigned)sort < COUNT_OF(ROLES) ? kind_at(game_of(world), ROLES[sort], index) : NULL;
    return kind ? kind_name_for(mod_running(world), kind) : NULL;
}
