#include "mod_set.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "crash.h"
#include "host.h"
#include "lua_mod.h"
#include "mod_art.h"
#include "mod_paths.h"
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
    struct crash_witness witness; /* for a C mod */
    struct mod_files *files;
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
    /* It lives on, nameless, for as long as it is open. Windows refuses, and there it is deleted as
     * it is closed. */
    remove(copy);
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

static bool find_art(void *data, const char *name, struct art_entry *entry,
                     struct problem *problem) {
    struct mod_version *version = data;
    return art_finder_find(&version->art, name, entry, problem);
}

static void locate_in_script(void *data, char *place, size_t size) {
    const struct mod_version *version = data;
    lua_mod_locate(version->script, place, size);
}

static void trace_script(void *data, struct problem *fault) {
    const struct mod_version *version = data;
    lua_mod_trace(version->script, fault);
}

static bool read_required(void *files, const char *file, struct bytes *contents,
                          struct problem *problem) {
    return mod_files_read(files, file, MAX_SCRIPT_MEGABYTES, contents, problem);
}

static void run_script(rkt_mod *mod) {
    const struct mod_version *version = game_running_host(rkt_mod_world(mod));
    lua_mod_set_reader(version->script, read_required, version->files);
    lua_mod_run(version->script, mod);
}

static bool read_script(struct mod_version *version, const char *path, struct problem *problem) {
    struct bytes source;
    if (!mod_files_read(version->files, "mod.lua", MAX_SCRIPT_MEGABYTES, &source, problem)) {
        return false;
    }
    /* An empty script is good Lua, but far more likely an editor caught in the act of saving. */
    version->script = source.size > 0 ? lua_mod_create(path, source) : NULL;
    free(source.data);
    return version->script || problem_set(problem, "%s: %s", path,
                                          source.size > 0 ? "out of memory" : "the file is empty");
}

/* A C mod shares our memory, so nothing can be saved once it has crashed. But its author can be
 * told where to look. */
static void testify(const char *cause, void *user) {
    const struct mod_version *version = user;
    const char *what = "its library's start-up code";
    const char *place = "";
    if (version->handle ? game_mod_is_running(version->handle, &what, &place)
                        : !version->native.init) {
        crash_say((const char *const[]){"rocketmancer: mod ", version->art.folder->name.text, ": ",
                                        place, *place ? ": " : "", "crashed in ", what, ": ", cause,
                                        NULL});
    }
}

static bool read_library(struct mod_version *version, const char *path, struct problem *problem) {
    const char *folder = version->art.folder->path;
    if (host_is_a_page()) {
        return problem_set(problem, NO_C_MODS_IN_A_PAGE);
    }
    if (!mod_files_has(version->files, CONVENTIONS.mod_library)) {
        return problem_set(problem, "%s isn't built yet; run: make -C \"%s\"", path, folder);
    }
    struct bytes contents;
    if (!files_read(path, &contents, problem)) {
        return false;
    }
    struct problem cause;
    version->witness = (struct crash_witness){.testify = testify, .user = version};
    crash_add_witness(&version->witness);
    const bool opened = c_mod_open(&version->native, folder, contents, &cause);
    free(contents.data);
    return opened || problem_set(problem, "%s: %s", path, cause.text);
}

static bool read_code(struct mod_version *version, struct problem *problem) {
    const struct mod_folder *folder = version->art.folder;
    const bool is_lua = folder->language == MOD_LUA;
    char path[PATH_BYTES];
    struct problem cause;
    version->files = version->art.files = mod_files_open(folder, version->art.watch, &cause);
    const bool read =
        version->files &&
        files_path(path, &cause, "%s/%s", folder->path,
                   is_lua ? "mod.lua" : CONVENTIONS.mod_library) &&
        (is_lua ? read_script(version, path, &cause) : read_library(version, path, &cause));
    return read || problem_set(problem, "mod %s: %s", folder->name.text, cause.text);
}

static bool run_init(struct mod_version *version, struct game *game, rkt_mod *replaces,
                     struct problem *problem) {
    const char *name = version->art.folder->name.text;
    const struct mod_host host = {.data = version,
                                  .find_art = find_art,
                                  .locate = version->script ? locate_in_script : NULL,
                                  .trace = version->script ? trace_script : NULL};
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
    crash_remove_witness(&version->witness);
    platform_close_library(version->native.library);
    mod_files_close(version->files);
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

bool mod_set_add(struct mod_set *mods, const struct mod_folder *folder, struct problem *problem) {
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
    mod->is_waiting = true;
    mods->list[mods->count++] = mod;
    return true;
}

static void warn_of_going_without(const struct mod_set *mods, const char *name, const char *cause) {
    struct problem warning;
    problem_set(&warning, "warning: playing without %s: %s", name, cause);
    scene_notify(game_scene(mods->game), true, warning.text);
}

void mod_set_add_enabled(struct mod_set *mods) {
    const struct listing enabled = mod_paths_list_enabled();
    for (size_t i = 0; i < enabled.names.count; i++) {
        const char *entry = enabled.names.items[i].text;
        struct mod_folder folder;
        struct problem cause;
        const bool added =
            mod_paths_open_enabled(entry, &folder, &cause) &&
            (mod_named(mods, folder.name.text) || mod_set_add(mods, &folder, &cause));
        if (!added && !mod_named(mods, entry)) {
            warn_of_going_without(mods, entry, cause.text);
        }
    }
    free(enabled.names.items);
}

/* The order depends on every mod.json, so they are all read before any code runs. */
static void read_manifest(const struct mod_set *mods, struct loaded_mod *mod) {
    struct mod_folder fresh = mod->folder;
    struct problem cause;
    watch_clear(&mod->watch);
    struct mod_files *files = mod_files_open(&mod->folder, &mod->watch, &cause);
    bool read = files && mod_folder_read_manifest(&fresh, files, &cause);
    mod_files_close(files);
    if (read && strcmp(fresh.name.text, mod->folder.name.text) != 0 &&
        (mod->version || mod_named(mods, fresh.name.text))) {
        read = problem_set(&cause, "it can't take the name \"%s\" in this match", fresh.name.text);
    }
    if (read) {
        mod->folder = fresh;
        mod->fault.text[0] = '\0';
    } else {
        problem_set(&mod->fault, "mod %s: %s", mod->folder.name.text, cause.text);
    }
}

static void read_waiting_manifests(const struct mod_set *mods) {
    for (int i = 0; i < mods->count; i++) {
        if (mods->list[i]->is_waiting) {
            read_manifest(mods, mods->list[i]);
        }
    }
}

static struct load_order order_of(const struct mod_set *mods) {
    struct load_order order = {.count = mods->count};
    for (int i = 0; i < mods->count; i++) {
        order.mods[i] = &mods->list[i]->folder;
    }
    load_order_sort(&order);
    return order;
}

/* False, with a fault, if the mod is left as it was. */
static bool take_turn(struct mod_set *mods, int place) {
    struct loaded_mod *mod = mods->list[place];
    mod_bits working = 0;
    for (int i = 0; i < mods->count; i++) {
        working |= mods->list[i]->version ? mod_bit(i) : 0;
    }
    mod->is_waiting = false;
    mod->has_been_tried = true;
    if (mod->fault.text[0]) {
        return false;
    }
    struct problem cause;
    const struct load_order order = order_of(mods);
    if (!load_order_check(&order, place, working, &cause)) {
        return problem_set(&mod->fault, "mod %s: %s", mod->folder.name.text, cause.text);
    }
    return load_new_version(mods, mod, &cause) || problem_set(&mod->fault, "%s", cause.text);
}

/* The first fault in the order of loading is the likeliest cause of the others. */
bool mod_set_load_waiting(struct mod_set *mods, int required, struct problem *problem) {
    read_waiting_manifests(mods);
    const struct load_order order = order_of(mods);
    bool loaded = true;
    mod_bits needed = 0;
    for (int i = 0; i < required; i++) {
        needed |= mod_bit(i) | order.needs[i];
    }
    for (int turn = 0; turn < order.count; turn++) {
        const int place = order.turns[turn];
        const struct loaded_mod *mod = mods->list[place];
        if (!mod->is_waiting || take_turn(mods, place) || !loaded) {
            continue;
        }
        if (needed & mod_bit(place)) {
            loaded = problem_set(problem, "%s", mod->fault.text);
        } else {
            warn_of_going_without(mods, mod->folder.name.text, mod->fault.text);
        }
    }
    return loaded;
}

static bool reload(struct mod_set *mods, int place) {
    const struct loaded_mod *mod = mods->list[place];
    const bool is_first = !mod->has_been_tried;
    const bool reloaded = take_turn(mods, place);
    struct problem news = mod->fault;
    if (reloaded) {
        problem_set(&news, "mod %s: %s", mod->folder.name.text, is_first ? "loaded" : "reloaded");
    } else if (mod->version) {
        problem_add_to_first_line(&news, " (keeping the last good version)");
    }
    scene_notify(game_scene(mods->game), !reloaded, news.text);
    return reloaded;
}

/* A mod may have kept what another told it while it loaded, so it follows that one in reloading. */
static bool reload_waiting(struct mod_set *mods) {
    read_waiting_manifests(mods);
    const struct load_order order = order_of(mods);
    mod_bits reloaded = 0;
    for (int turn = 0; turn < order.count; turn++) {
        const int place = order.turns[turn];
        struct loaded_mod *mod = mods->list[place];
        if (!mod->is_waiting && (order.follows[place] & reloaded)) {
            mod->is_waiting = true;
            read_manifest(mods, mod);
        }
        reloaded |= mod->is_waiting && reload(mods, place) ? mod_bit(place) : 0;
    }
    return reloaded != 0;
}

bool mod_set_reload_saved(struct mod_set *mods, double seconds_now) {
    if (seconds_now < mods->next_look_at) {
        return false;
    }
    mods->next_look_at = seconds_now + SECONDS_BETWEEN_LOOKS;
    bool is_any_waiting = false;
    for (int i = 0; i < mods->count; i++) {
        mods->list[i]->is_waiting |= watch_look(&mods->list[i]->watch);
        is_any_waiting |= mods->list[i]->is_waiting;
    }
    return is_any_waiting && reload_waiting(mods);
}

const char *mod_set_fault(const struct mod_set *mods, const struct mod_folder *folder) {
    for (int i = 0; i < mods->count; i++) {
        if (strcmp(mods->list[i]->folder.real_path, folder->real_path) == 0) {
            return mods->list[i]->fault.text;
        }
    }
    return "";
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
