#include "mod_set.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lua_mod.h"
#include "mod_art.h"
#include "platform.h"

enum {
    MAX_SCRIPT_MEGABYTES = 1
};

static const double SECONDS_BETWEEN_LOOKS = 0.1;

struct c_mod {
    void *library;
    void (*init)(rkt_mod *mod);
};

/* One reading of a mod's folder: its code, loaded and run. Each reload makes a new version. */
struct mod_version {
    struct lua_mod *script; /* NULL for a C mod */
    struct c_mod native;
    struct art_finder art;
    rkt_mod *handle;
};

static bool check_version(void *library, struct problem *problem) {
    const int *version = platform_find_symbol(library, "rkt_mod_api_version");
    return !version || *version <= RKT_API_VERSION ||
           problem_set(problem,
                       "it was built for a newer API, version %d, and this game has version %d; "
                       "rebuild the mod or update the game",
                       *version, RKT_API_VERSION);
}

static void *open_copy_in(const char *folder, struct bytes contents, struct problem *problem) {
    char copy[PATH_BYTES];
    if (!platform_write_unique(folder, contents.data, contents.size, copy, problem)) {
        return NULL;
    }
    void *library = platform_open_library(copy, BIND_NOW, problem);
    if (!library) {
        /* If it calls functions that we lack because it is newer, that is the thing to say. */
        struct problem unheard;
        void *unbound = platform_open_library(copy, BIND_LAZILY, &unheard);
        if (unbound) {
            check_version(unbound, problem);
            platform_close_library(unbound);
        }
    }
    remove(copy); /* it lives on, nameless, for as long as it is open */
    return library;
}

/* Some machines forbid running code from the temporary folder, and then the mod's own may do. */
static void *open_copy(const char *mod_folder, struct bytes contents, struct problem *problem) {
    struct problem unheard;
    void *library = open_copy_in(platform_temporary_folder(), contents, problem);
    return library ? library : open_copy_in(mod_folder, contents, &unheard);
}

/* We never open mod.so itself. The system would hand back the version that it already has under
 * that name, and rewriting a file that is in use would change our code as it ran. So we open a copy
 * of its contents with a name of its own, and two versions can be loaded side by side. */
static bool c_mod_open(struct c_mod *mod, const char *folder, struct bytes contents,
                       struct problem *problem) {
    *mod = (struct c_mod){0};
    if (!platform_is_whole_library(contents.data, contents.size)) {
        return problem_set(problem, "it is half written, or is no library for this machine");
    }
    mod->library = open_copy(folder, contents, problem);
    if (!mod->library || !check_version(mod->library, problem)) {
        return false;
    }
    /* C has no cast from a pointer to data to a pointer to a function. */
    void *init = platform_find_symbol(mod->library, "rkt_mod_init");
    memcpy(&mod->init, &init, sizeof init);
    return init || problem_set(problem, "it has no function rkt_mod_init");
}

static bool find_art(void *data, enum art_type type, const char *name, struct bytes *bytes,
                     struct problem *problem) {
    struct mod_version *version = data;
    return art_finder_find(&version->art, type, name, bytes, problem);
}

static void locate_in_script(void *data, char *place, size_t size) {
    const struct mod_version *version = data;
    lua_mod_locate(version->script, place, size);
}

static void run_script(rkt_mod *mod) {
    const struct mod_version *version = game_running_host(rkt_mod_world(mod));
    lua_mod_run(version->script, mod);
}

static bool read_script(struct mod_version *version, const char *path, struct problem *problem) {
    struct bytes source;
    if (!files_read_at_most(path, MAX_SCRIPT_MEGABYTES, &source, problem)) {
        return false;
    }
    /* An empty script is good Lua, but far more likely an editor caught in the act of saving. */
    version->script = source.size > 0 ? lua_mod_create(path, source) : NULL;
    free(source.data);
    return version->script || problem_set(problem, "%s: %s", path,
                                          source.size > 0 ? "out of memory" : "the file is empty");
}

static bool read_library(struct mod_version *version, const char *path, struct problem *problem) {
    const char *folder = version->art.folder->path;
    if (!platform_exists(path)) {
        return problem_set(problem, "%s isn't built yet; run: make -C \"%s\"", path, folder);
    }
    struct bytes contents;
    if (!files_read(path, &contents, problem)) {
        return false;
    }
    struct problem cause;
    const bool opened = c_mod_open(&version->native, folder, contents, &cause);
    free(contents.data);
    return opened || problem_set(problem, "%s: %s", path, cause.text);
}

static bool read_code(struct mod_version *version, struct problem *problem) {
    const struct mod_folder *folder = version->art.folder;
    const bool is_lua = folder->language == MOD_LUA;
    char path[PATH_BYTES];
    struct problem cause;
    const bool read =
        files_path(path, &cause, "%s/%s", folder->path, is_lua ? "mod.lua" : "mod.so") &&
        watch_add(version->art.watch, path, &cause) &&
        (is_lua ? read_script(version, path, &cause) : read_library(version, path, &cause));
    return read || problem_set(problem, "mod %s: %s", folder->name.text, cause.text);
}

static bool run_init(struct mod_version *version, struct game *game, rkt_mod *replaces,
                     struct problem *problem) {
    const char *name = version->art.folder->name.text;
    const struct mod_host host = {
        .data = version, .find_art = find_art, .locate = version->script ? locate_in_script : NULL};
    version->handle = game_open_mod(game, name, &host, replaces);
    if (!version->handle) {
        return problem_set(problem, "mod %s: out of memory", name);
    }
    if (!game_run_mod(version->handle, version->script ? run_script : version->native.init,
                      problem)) {
        game_close_mod(version->handle);
        return false;
    }
    return true;
}

/* Unloads the code, so the game must have closed the handle by now. NULL is harmless. */
static void mod_version_free(struct mod_version *version) {
    if (!version) {
        return;
    }
    lua_mod_destroy(version->script);
    platform_close_library(version->native.library);
    free(version);
}

/* Loads the mod and runs its init, but leaves it to the caller to commit. Whether or not that
 * works, the watch is left with the files that it depended on. NULL on failure. */
static struct mod_version *mod_version_load(struct game *game, struct art_finder art,
                                            rkt_mod *replaces, struct problem *problem) {
    struct mod_version *version = calloc(1, sizeof *version);
    if (!version) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    version->art = art;
    watch_clear(art.watch);
    if (!read_code(version, problem) || !run_init(version, game, replaces, problem)) {
        mod_version_free(version);
        return NULL;
    }
    return version;
}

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
    const struct listing enabled = mod_paths_list_enabled();
    for (size_t i = 0; i < enabled.names.count; i++) {
        const char *name = enabled.names.items[i].text;
        struct mod_folder folder;
        struct problem cause;
        if (!mod_named(mods, name) && !(mod_paths_open_enabled(name, &folder, &cause) &&
                                        mod_set_load(mods, &folder, &cause))) {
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
