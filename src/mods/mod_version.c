#include "mod_version.h"

#include <stdlib.h>

#include "lua_mod.h"

enum {
    MAX_SCRIPT_MEGABYTES = 1
};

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

struct mod_version *mod_version_load(struct game *game, struct art_finder art, rkt_mod *replaces,
                                     struct problem *problem) {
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

void mod_version_free(struct mod_version *version) {
    if (!version) {
        return;
    }
    lua_mod_destroy(version->script);
    c_mod_close(&version->native);
    free(version);
}
