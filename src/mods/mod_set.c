#include "mod_set.h"

#include <stdlib.h>
#include <string.h>

#include "lua_mod.h"
#include "mod_version.h"
#include "shelves.h"

static const double SECONDS_BETWEEN_LOOKS = 0.1;

static struct loaded_mod *mod_named(const struct mod_set *mods, const char *name) {
    for (int i = 0; i < mods->count; i++) {
        if (strcmp(mods->list[i]->folder.name.text, name) == 0) {
            return mods->list[i];
        }
    }
    return NULL;
}

static bool load_new_version(struct mod_set *mods, struct loaded_mod *mod,
                             struct problem *problem) {
    const struct art_finder art = {
        .folder = &mod->folder, .assets = mods->assets, .watch = &mod->watch};
    struct mod_version *old = mod->version;
    struct mod_version *fresh =
        mod_version_load(mods->game, art, old ? old->handle : NULL, problem);
    if (!fresh) {
        return false;
    }
    game_commit_mod(fresh->handle); /* after which nothing points into the old code */
    mod_version_free(old);
    mod->version = fresh;
    return true;
}

bool mod_set_load(struct mod_set *mods, const struct mod_folder *folder, struct problem *problem) {
    const struct loaded_mod *namesake = mod_named(mods, folder->name.text);
    if (namesake) {
        return mod_set_includes(mods, folder) ||
               problem_set(problem, "mod %s: %s has the same name as %s, which is loaded already",
                           folder->name.text, folder->path, namesake->folder.path);
    }
    if (mods->count == MAX_LOADED_MODS) {
        return problem_set(problem, "mod %s: there can be at most %d mods", folder->name.text,
                           MAX_LOADED_MODS);
    }
    struct loaded_mod *mod = calloc(1, sizeof *mod);
    if (!mod) {
        return problem_set(problem, "out of memory");
    }
    mod->folder = *folder;
    mods->list[mods->count++] = mod;
    return load_new_version(mods, mod, problem);
}

void mod_set_load_enabled(struct mod_set *mods) {
    const struct listing enabled = shelves_list_enabled();
    for (size_t i = 0; i < enabled.names.count; i++) {
        const char *name = enabled.names.items[i].text;
        struct mod_folder folder;
        struct problem cause;
        if (!mod_named(mods, name) &&
            !(shelves_open_enabled(name, &folder, &cause) && mod_set_load(mods, &folder, &cause))) {
            struct problem warning;
            problem_set(&warning, "warning: playing without %s: %s", name, cause.text);
            scene_notify(game_scene(mods->game), true, warning.text);
        }
    }
    free(enabled.names.items);
}

static bool reload(struct mod_set *mods, struct loaded_mod *mod) {
    struct problem news;
    const bool reloaded = load_new_version(mods, mod, &news);
    if (reloaded) {
        problem_set(&news, "mod %s: reloaded", mod->folder.name.text);
    } else if (mod->version) {
        problem_append(&news, " (keeping the last good version)");
    }
    scene_notify(game_scene(mods->game), !reloaded, news.text);
    return reloaded;
}

bool mod_set_reload_saved(struct mod_set *mods, double seconds_now) {
    if (seconds_now < mods->next_look_at) {
        return false;
    }
    mods->next_look_at = seconds_now + SECONDS_BETWEEN_LOOKS;
    bool reloaded = false;
    for (int i = 0; i < mods->count; i++) {
        if (watch_look(&mods->list[i]->watch) && reload(mods, mods->list[i])) {
            reloaded = true;
        }
    }
    return reloaded;
}

void mod_set_tidy(struct mod_set *mods) {
    for (int i = 0; i < mods->count; i++) {
        const struct mod_version *version = mods->list[i]->version;
        if (version && version->script) {
            lua_mod_tidy(version->script);
        }
    }
}

const rkt_mod *mod_set_find(const struct mod_set *mods, const char *name) {
    const struct loaded_mod *mod = mod_named(mods, name);
    return mod && mod->version ? mod->version->handle : NULL;
}

bool mod_set_includes(const struct mod_set *mods, const struct mod_folder *folder) {
    const struct loaded_mod *mod = mod_named(mods, folder->name.text);
    return mod && strcmp(mod->folder.real_path, folder->real_path) == 0;
}

void mod_set_close(struct mod_set *mods) {
    while (mods->count > 0) {
        struct loaded_mod *mod = mods->list[--mods->count];
        if (mod->version) {
            game_close_mod(mod->version->handle);
        }
        mod_version_free(mod->version);
        watch_free(&mod->watch);
        free(mod);
    }
}
