/* A mod's sprites and sounds. Its own go into the scene as "mod/name", so that two mods can each
 * have a "bolt". To the rules they are only names and bytes. */
#include <stdlib.h>

#include "game_state.h"
#include "suggest.h"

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
