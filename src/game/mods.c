/* The life of a mod: opened, run, committed and closed. */
#include "mods.h"

#include <stdio.h>
#include <stdlib.h>

#include "credit.h"
#include "game_state.h"
#include "inventory.h"
#include "pickups.h"
#include "problem.h"

rkt_mod *game_open_mod(struct game *game, const char *name, const struct mod_host *host,
                       rkt_mod *replaces) {
    rkt_mod *mod = calloc(1, sizeof *mod);
    if (!mod) {
        return NULL;
    }
    mod->game = game;
    mod->host = host ? *host : (struct mod_host){0};
    mod->replaces = replaces;
    mod->self.mod = mod;
    snprintf(mod->name, sizeof mod->name, "%s", name);
    rkt_mod **end = &game->mods;
    while (*end) {
        end = &(*end)->next;
    }
    *end = mod;
    return mod;
}

bool game_run_mod(rkt_mod *mod, void (*init)(rkt_mod *mod), struct problem *problem) {
    rkt_world *world = mod->game->scene.world;
    const uint64_t refusals = rkt_world_stats(world).refusals;
    const struct caller outer = game_act_as(mod->game, &mod->self);
    init(mod);
    if (mod->faults == 0 && rkt_world_stats(world).refusals > refusals) {
        const struct problem cause = problem_of(rkt_error(world)); /* from a call to the core */
        mod->game->call_site.file = NULL;
        mod_fail(mod->game, mod, "%s", cause.text);
    }
    game_resume(mod->game, outer);
    *problem = mod->first_fault;
    return mod->faults == 0;
}

void mod_publish(rkt_mod *mod) {
    if (!mod->in_play) {
        return;
    }
    struct scene *scene = &mod->game->scene;
    for (size_t i = 0; i < mod->art.count; i++) {
        struct art_entry *entry = &mod->art.items[i].entry;
        if (entry->fresh) {
            scene_add_art(scene, *entry);
            entry->bytes = (struct bytes){0};
            entry->fresh = false;
        }
    }
    for (size_t i = 0; i < mod->deaths.count; i++) {
        scene_set_death_style(scene, mod->deaths.items[i]);
    }
    for (rkt_kind *kind = mod->kinds; kind; kind = kind->next_in_mod) {
        kinds_publish(mod->game, kind);
    }
    collisions_publish(mod);
}

static void remove_entities(struct game *game, const rkt_mod *mod) {
    for (size_t i = 0; i < game->actors.live_count; i++) {
        struct actor *actor = game->actors.live[i];
        if (actor->kind->mod == mod || actor->origin.kind->mod == mod) {
            rkt_remove(game->scene.world, actor->id);
        }
        statuses_drop(actor, mod);
        states_drop(&game->states, &actor->states, mod);
    }
}

static void prune_hooks(struct game *game) {
    for (size_t name = 1; name < COUNT_OF(game->catalogue.by_name); name++) {
        for (int hook = 0; game->catalogue.by_name[name] && hook < HOOK_COUNT; hook++) {
            callbacks_prune(world_callbacks(game->scene.world),
                            &game->catalogue.by_name[name]->hooks[hook]);
        }
    }
}

/* What other mods have added to a kind passes to its new version. */
static void hand_over_hooks(const rkt_kind *old, rkt_kind *heir) {
    rkt_world *world = rkt_mod_world(old->mod);
    struct callback_pool *pool = world_callbacks(world);
    for (int hook = 0; hook < HOOK_COUNT; hook++) {
        struct callback_loop loop = callbacks_loop(pool, old->hooks[hook], NULL);
        while (callbacks_next(&loop)) {
            /* The loop runs as each entry's owner, so the copy has the same one. */
            if (mod_running(world) != old->mod) {
                callbacks_add(pool, &heir->hooks[hook], 0, loop.fn, loop.user);
            }
        }
    }
}

static void withdraw(rkt_mod *mod) {
    struct game *game = mod->game;
    struct callback_pool *pool = world_callbacks(game->scene.world);
    remove_entities(game, mod);
    timers_drop(&game->timers, mod);
    callbacks_cancel_owner(pool, &mod->self);
    for (const rkt_kind *each = mod->stand_ins; each; each = each->next_in_mod) {
        callbacks_cancel_owner(pool, each);
    }
    for (rkt_kind *kind = mod->kinds; kind; kind = kind->next_in_mod) {
        callbacks_cancel_owner(pool, kind);
        for (int hook = 0; hook < HOOK_COUNT; hook++) {
            callbacks_clear(pool, &kind->hooks[hook]);
        }
        if (game->catalogue.by_name[kind->name] == kind) {
            game->catalogue.by_name[kind->name] = NULL;
        }
    }
    prune_hooks(game);
    collisions_withdraw(mod);
    for (size_t i = 0; i < mod->art.count; i++) {
        free(mod->art.items[i].entry.bytes.data);
    }
    mod->art.count = 0;
    mod->in_play = false;
    mod->host = (struct mod_host){0};
    game->call_site.file = NULL; /* it points into the library */
}

/* A mod that has gone may have hidden an older one's deaths, or held a place that another wants. */
static void publish_afresh(struct game *game) {
    game->scene.death_styles.count = 0;
    for (rkt_mod *mod = game->mods; mod; mod = mod->next) {
        mod_publish(mod);
    }
}

static void refresh(struct game *game) {
    kinds_forget_missing(game);
    origins_forget_missing_runes(game);
    publish_afresh(game);
    inventory_refresh(game);
    pickups_refresh(game);
}

void game_commit_mod(rkt_mod *mod) {
    for (rkt_kind *kind = mod->kinds; kind; kind = kind->next_in_mod) {
        const rkt_kind *old = mod->game->catalogue.by_name[kind->name];
        if (old && old->mod == mod->replaces) {
            hand_over_hooks(old, kind);
        }
    }
    if (mod->replaces) {
        withdraw(mod->replaces);
    }
    mod->replaces = NULL;
    mod->in_play = true;
    mod_publish(mod);
    refresh(mod->game);
}

void game_close_mod(rkt_mod *mod) {
    withdraw(mod);
    refresh(mod->game);
}

bool game_add_builtin(struct game *game, const char *name, void (*init)(rkt_mod *mod),
                      struct problem *problem) {
    rkt_mod *mod = game_open_mod(game, name, NULL, NULL);
    if (!mod) {
        return problem_set(problem, "out of memory");
    }
    mod->is_builtin = true;
    if (!game_run_mod(mod, init, problem)) {
        game_close_mod(mod);
        return false;
    }
    game_commit_mod(mod);
    return true;
}

static void free_kinds(rkt_kind *list) {
    while (list) {
        rkt_kind *next = list->next_in_mod;
        free(list);
        list = next;
    }
}

void mods_free(struct game *game) {
    while (game->mods) {
        rkt_mod *mod = game->mods;
        game->mods = mod->next;
        free_kinds(mod->kinds);
        free_kinds(mod->stand_ins);
        for (size_t i = 0; i < mod->art.count; i++) {
            free(mod->art.items[i].entry.bytes.data);
        }
        free(mod->art.items);
        free(mod->deaths.items);
        free(mod->events.items);
        free(mod->registrations.items);
        free(mod);
    }
}

rkt_mod *mod_running(const rkt_world *world) {
    const rkt_kind *owner = world_running_owner(world);
    return owner ? owner->mod : NULL;
}

void *game_running_host(const rkt_world *world) {
    const rkt_mod *mod = mod_running(world);
    return mod ? mod->host.data : NULL;
}

rkt_world *rkt_mod_world(const rkt_mod *mod) {
    return mod->game->scene.world;
}

/* A mod's sprites and sounds. Its own go into the scene as "mod/name", so that two mods can each
 * have a "bolt". To the rules they are only names and bytes. */

enum {
    MAX_ART_PER_MOD = 256
};

static const char *const NOUNS[] = {[ART_SPRITE] = "sprite", [ART_SOUND] = "sound"};

static struct mod_art *added_art(const rkt_mod *mod, enum art_type type, const char *name) {
    const rkt_name own_name = world_find_name(rkt_mod_world(mod), name);
    for (size_t i = 0; i < mod->art.count; i++) {
        if (mod->art.items[i].own_name == own_name && mod->art.items[i].entry.type == type) {
            return &mod->art.items[i];
        }
    }
    return NULL;
}

static struct mod_art *fetch_art(rkt_mod *mod, enum art_type type, const char *name) {
    struct mod_art art = {.entry = {.type = type, .fresh = true}};
    struct problem problem;
    if (mod->art.count == MAX_ART_PER_MOD) {
        mod_fail(mod->game, mod, "a mod can have at most %d sprites and sounds", MAX_ART_PER_MOD);
        return NULL;
    }
    if (mod->host.find_art &&
        !mod->host.find_art(mod->host.data, type, name, &art.entry.bytes, &problem)) {
        mod_fail(mod->game, mod, "%s", problem.text);
        return NULL;
    }
    problem_set(&problem, "%s/%s", mod->name, name);
    art.own_name = rkt_intern(rkt_mod_world(mod), name);
    art.entry.name =
        art.entry.bytes.data ? rkt_intern(rkt_mod_world(mod), problem.text) : art.own_name;
    if (!art.entry.name || !ARRAY_PUSH(&mod->art, art)) {
        free(art.entry.bytes.data);
        mod_fail(mod->game, mod, "no room for the %s \"%s\", whose name may be too long",
                 NOUNS[type], name);
        return NULL;
    }
    return &mod->art.items[mod->art.count - 1];
}

rkt_name mod_add_art(rkt_mod *mod, enum art_type type, const char *name, bool turns) {
    if (!name || !*name) {
        return 0;
    }
    struct mod_art *art = added_art(mod, type, name);
    art = art ? art : fetch_art(mod, type, name);
    if (!art) {
        return 0;
    }
    art->entry.turns |= turns;
    return art->entry.name;
}

bool mod_find_art(struct game *game, enum art_type type, const char *name, rkt_name *found) {
    rkt_mod *mod = mod_running(game->scene.world);
    mod = mod ? mod : game_mod(game);
    if (!name || !*name) {
        *found = 0;
        return true;
    }
    const struct mod_art *art = added_art(mod, type, name);
    if (art) {
        *found = art->entry.name;
        return true;
    }
    struct suggestion suggestion = suggest_for(name);
    for (size_t i = 0; i < mod->art.count; i++) {
        if (mod->art.items[i].entry.type == type) {
            suggest_offer(&suggestion,
                          rkt_name_text(game->scene.world, mod->art.items[i].own_name));
        }
    }
    struct problem problem;
    problem_set(&problem, "the %s \"%s\" hasn't been added with add_%s", NOUNS[type], name,
                NOUNS[type]);
    suggest_append(&suggestion, &problem);
    return mod_fail(game, mod, "%s", problem.text);
}

static bool add_for_effects(rkt_mod *mod, enum art_type type, const char *name) {
    if (!name || !*name) {
        return mod_warn(mod->game, "add_%s needs a name", NOUNS[type]);
    }
    /* An effect may lay a sprite along a beam, so these are all made ready to turn. */
    const bool added = mod_add_art(mod, type, name, type == ART_SPRITE) != 0;
    mod_publish(mod);
    return added;
}

bool rkt_add_sprite(rkt_mod *mod, const char *name) {
    return add_for_effects(mod, ART_SPRITE, name);
}

bool rkt_add_sound(rkt_mod *mod, const char *name) {
    return add_for_effects(mod, ART_SOUND, name);
}
