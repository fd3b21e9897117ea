/* A mod's sprites, sounds and music. Its own go into the scene as "mod/name", so that two mods can
 * each have a "bolt". To the rules they are only names and bytes. */
#include <stdlib.h>
#include <string.h>

#include "game_state.h"

enum {
    MAX_ART_PER_MOD = 256
};

static const char *const NOUNS[] = {
    [ART_SPRITE] = "sprite", [ART_SOUND] = "sound", [ART_MUSIC] = "music"};

static struct mod_art *added_art(const rkt_mod *mod, enum art_type type, const char *name) {
    const rkt_name own_name = world_find_name(rkt_mod_world(mod), name);
    for (size_t i = 0; i < mod->art.count; i++) {
        if (mod->art.items[i].own_name == own_name && mod->art.items[i].entry.type == type) {
            return &mod->art.items[i];
        }
    }
    return NULL;
}

/* Zero unless the scene has it. */
static rkt_name listed_name(const struct game *game, enum art_type type, const char *text) {
    const rkt_name name = world_find_name(game->scene.world, text);
    for (size_t i = 0; i < game->scene.art.count; i++) {
        if (game->scene.art.items[i].name == name && game->scene.art.items[i].type == type) {
            return name;
        }
    }
    return 0;
}

static struct mod_art *fetch_art(rkt_mod *mod, enum art_type type, const char *name) {
    struct mod_art art = {.entry = {.type = type, .fresh = true}};
    struct problem problem;
    if (mod->art.count == MAX_ART_PER_MOD) {
        mod_fail(mod->game, mod, "a mod can have at most %d sprites and sounds", MAX_ART_PER_MOD);
        return NULL;
    }
    if (mod->host.find_art && !mod->host.find_art(mod->host.data, name, &art.entry, &problem)) {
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
    /* Another mod's, as rkt_definition names it. */
    if (strchr(name, '/') && listed_name(mod->game, type, name)) {
        return listed_name(mod->game, type, name);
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
    mod = mod ? mod : game->own_mod;
    if (!name || !*name) {
        *found = 0;
        return true;
    }
    const struct mod_art *art = added_art(mod, type, name);
    *found = art ? art->entry.name : listed_name(game, type, name);
    if (*found) {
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
    mod_art_publish(mod->game);
    return added;
}

bool rkt_add_sprite(rkt_mod *mod, const char *name) {
    return add_for_effects(mod, ART_SPRITE, name);
}

bool rkt_add_sound(rkt_mod *mod, const char *name) {
    return add_for_effects(mod, ART_SOUND, name);
}

bool rkt_add_music(rkt_mod *mod, const char *name) {
    return add_for_effects(mod, ART_MUSIC, name);
}

static bool replace(rkt_mod *mod, enum art_type type, const char *name) {
    name = name ? name : "";
    struct art_entry entry = {.type = type, .name = listed_name(mod->game, type, name)};
    struct problem problem;
    if (!entry.name || strchr(name, '/')) {
        struct suggestion suggestion = suggest_for(name);
        for (size_t i = 0; i < mod->game->scene.art.count; i++) {
            if (mod->game->scene.art.items[i].type == type) {
                suggest_offer(&suggestion, rkt_name_text(rkt_mod_world(mod),
                                                         mod->game->scene.art.items[i].name));
            }
        }
        problem_set(&problem, "no weapon, prop or monster of the game has the %s \"%s\"",
                    NOUNS[type], suggestion.typed);
        suggest_append(&suggestion, &problem);
        return mod_fail(mod->game, mod, "%s", problem.text);
    }
    if (mod->host.find_art && !mod->host.find_art(mod->host.data, name, &entry, &problem)) {
        return mod_fail(mod->game, mod, "%s", problem.text);
    }
    if (!entry.bytes.data) {
        return mod_fail(mod->game, mod, "this mod has no %s \"%s\" in its folder", NOUNS[type],
                        name);
    }
    entry.fresh = true;
    if (mod->replacements.count == MAX_ART_PER_MOD || !ARRAY_PUSH(&mod->replacements, entry)) {
        free(entry.bytes.data);
        return mod_fail(mod->game, mod, "a mod can replace at most %d sprites and sounds",
                        MAX_ART_PER_MOD);
    }
    mod_art_publish(mod->game);
    return true;
}

bool rkt_replace_sprite(rkt_mod *mod, const char *name) {
    return replace(mod, ART_SPRITE, name);
}

bool rkt_replace_sound(rkt_mod *mod, const char *name) {
    return replace(mod, ART_SOUND, name);
}

/* Hands the scene whatever it hasn't had yet. True if there was any. */
static bool publish_new(rkt_mod *mod) {
    bool any = false;
    for (size_t i = 0; i < mod->art.count; i++) {
        struct art_entry *entry = &mod->art.items[i].entry;
        if (entry->fresh) {
            scene_add_art(&mod->game->scene, *entry);
            *entry =
                (struct art_entry){.type = entry->type, .name = entry->name, .turns = entry->turns};
            any = true;
        }
    }
    return any;
}

/* The scene takes over the bytes that it is given, and these may be needed again. */
static void publish_replacement(struct scene *scene, struct art_entry entry) {
    unsigned char *copy = malloc(entry.bytes.size);
    if (copy) {
        entry.bytes.data = memcpy(copy, entry.bytes.data, entry.bytes.size);
        scene_add_art(scene, entry);
    }
}

/* To list one of the game's own is to put it back as it was, so replacements go after all that. */
void mod_art_publish(struct game *game) {
    bool again = false;
    for (rkt_mod *mod = game->mods; mod; mod = mod->next) {
        again = (mod->in_play && publish_new(mod)) || again;
    }
    for (rkt_mod *mod = game->mods; mod; mod = mod->next) {
        for (size_t i = 0; mod->in_play && i < mod->replacements.count; i++) {
            again = again || mod->replacements.items[i].fresh;
            if (again) {
                publish_replacement(&game->scene, mod->replacements.items[i]);
            }
            mod->replacements.items[i].fresh = false;
        }
    }
}

void mod_art_withdraw(rkt_mod *mod) {
    for (size_t i = 0; i < mod->art.count; i++) {
        free(mod->art.items[i].entry.bytes.data);
    }
    for (size_t i = 0; i < mod->replacements.count; i++) {
        const struct art_entry *entry = &mod->replacements.items[i];
        if (mod->in_play) {
            scene_add_art(&mod->game->scene,
                          (struct art_entry){.type = entry->type, .name = entry->name});
        }
        free(entry->bytes.data);
    }
    /* This one may have hidden another mod's. */
    for (rkt_mod *other = mod->game->mods; mod->replacements.count > 0 && other;
         other = other->next) {
        for (size_t i = 0; i < other->replacements.count; i++) {
            other->replacements.items[i].fresh = true;
        }
    }
    mod->art.count = mod->replacements.count = 0;
}
