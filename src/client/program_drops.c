/* A mod, a replay or a map that is dropped on the window. It is used where it lies, so nothing is
 * copied or replaced. A page has put it among the player's own files first. */
#include <stdlib.h>
#include <string.h>

#include "kept_replays.h"
#include "mod_files.h"
#include "mod_paths.h"
#include "mod_zip.h"
#include "program.h"
#include "screens.h"

/* A file that is dropped at the title leads on to the set-up. */
static void go_to_setup(struct menus *menus) {
    if (menus_top(menus) == SCREEN_MESSAGE) {
        menus_pop(menus);
    }
    if (menus_top(menus) == SCREEN_TITLE) {
        screen_open_setup(menus, (struct device){.type = DEVICE_KEYBOARD});
    }
}

/* ---- A mod ---- */

static bool open_dropped(const char *path, struct mod_folder *folder, struct problem *problem) {
    /* A slip of the mouse must never run native code. */
    return mod_folder_open(folder, path, problem) &&
           (folder->language == MOD_LUA ||
            problem_set(problem,
                        "%s is a C mod, which can do anything that you can. If you trust "
                        "it, load it with --mod.",
                        folder->name.text));
}

/* With the focus on it, the Mods screen says what it is, or what is wrong with it. */
static void show_among_mods(struct menus *menus, const struct mod_choice *mod) {
    go_to_setup(menus);
    if (menus_top(menus) == SCREEN_SETUP) {
        menus_push(menus, SCREEN_MODS);
    }
    if (menus->setup_file.saved) {
        setup_list_modes(&menus->setup);
    }
    if (menus_top(menus) == SCREEN_MODS) {
        menus->stack[menus->depth - 1].focus = (int)(mod - menus->setup.mods);
    }
}

/* In a match that is running here, it then loads as if it had just been saved. */
static bool take_mod(struct program *program, const char *path, struct problem *problem) {
    struct match_screen *match_screen = program->match_screen;
    struct mod_folder folder;
    const struct mod_choice *mod = open_dropped(path, &folder, problem)
                                       ? setup_add_mod(&program->menus.setup, &folder, problem)
                                       : NULL;
    if (!mod) {
        return false;
    }
    if (program->is_backdrop) {
        show_among_mods(&program->menus, mod);
        return true;
    }
    if (match_screen->source == SOURCE_LOCAL) {
        return mod_set_add(&match_screen->session.mods, &folder, problem);
    }
    struct problem news;
    problem_set(&news, "mod %s: switched on for the next match that you set up", folder.name.text);
    view_notify(match_screen->view, false, news.text);
    return true;
}

/* ---- Trying a mod out ---- */

/* Loading reads only some of the files, and a zip's checksums are checked as each is read. */
static bool is_undamaged(const struct mod_folder *folder, struct problem *problem) {
    struct listing paths = {0};
    struct mod_files *files = mod_files_open(folder, NULL, problem);
    bool read = files && mod_files_list(files, "", &paths, problem);
    for (size_t i = 0; read && i < paths.names.count; i++) {
        struct bytes contents = {0};
        read = mod_files_read(files, paths.names.items[i].text, MAX_UNPACKED_MEGABYTES, &contents,
                              problem);
        free(contents.data);
    }
    free(paths.names.items);
    mod_files_close(files);
    return read;
}

/* The list grows as we go, so what those need is added in turn. */
static void add_dependencies(struct mod_set *mods) {
    for (int i = 0; i < mods->count; i++) {
        const struct manifest *manifest = &mods->list[i]->folder.manifest;
        for (int j = 0; j < manifest->dependency_count; j++) {
            struct mod_folder other;
            struct problem told_on_loading;
            if (mod_paths_find(mods->assets, manifest->dependencies[j].name, &other,
                               &told_on_loading) &&
                other.language == MOD_LUA) {
                mod_set_add(mods, &other, &told_on_loading);
            }
        }
    }
}

/* It runs in a game of its own, which keeps nothing that it saves. */
static bool can_load(const struct mod_folder *folder, struct problem *problem) {
    struct options options = options_default();
    options.is_quiet = true;
    struct session trial;
    bool loaded = session_open_catalogue(&trial, &options, problem) &&
                  mod_set_add(&trial.mods, folder, problem);
    if (loaded) {
        add_dependencies(&trial.mods);
        loaded = mod_set_load_waiting(&trial.mods, 1, problem);
    }
    session_close(&trial);
    return loaded;
}

/* ---- A map ---- */

/* The menus offer only the maps that are in the folders of arenas. */
static bool is_listed(const char *assets, const struct listed_arena *file) {
    struct listed_arena of_that_name;
    struct problem none;
    return arena_files_find(assets, file->name.text, &of_that_name, &none) &&
           files_are_same(of_that_name.path, file->path);
}

static bool take_map(struct program *program, const char *path, struct problem *problem) {
    struct menus *menus = &program->menus;
    struct listed_arena file;
    struct arena arena;
    if (!arena_files_find(program->assets, path, &file, problem) ||
        !arena_load_file(file.path, &arena, problem)) {
        return false;
    }
    arena_free(&arena);
    if (!is_listed(program->assets, &file)) {
        return problem_set(problem, "%s isn't in your folder of arenas. Play it with --arena.",
                           files_name_of(path));
    }
    if (program->is_backdrop) {
        go_to_setup(menus);
    }
    setup_restock(&menus->setup);
    setup_choose_arena(&menus->setup, file.name.text);
    if (menus_top(menus) != SCREEN_SETUP) {
        struct problem news;
        problem_set(&news, "arena %s: added to those that you can set up", file.name.text);
        view_notify(program->match_screen->view, false, news.text);
    }
    return true;
}

/* ---- Telling them apart ---- */

static bool has_ending(const char *path, const char *ending) {
    return !platform_is_folder(path) && text_is(strrchr(path, '.'), ending);
}

/* Showing it would end the match, which others may be in. */
static bool take_replay(struct program *program, const char *path) {
    const enum source source = program->match_screen->source;
    if (source == SOURCE_HOST || source == SOURCE_GUEST) {
        program_warn("leave the network match before you watch a replay", program);
        return false;
    }
    return program_show_replay_file(program, path);
}

bool program_take_drop(struct program *program, const char *path) {
    if (has_ending(path, REPLAY_ENDING)) {
        return take_replay(program, path);
    }
    const bool is_map =
        has_ending(path, ".tmx") || has_ending(path, ".tmj") || has_ending(path, ".json");
    struct problem problem;
    const bool taken = (is_map ? take_map : take_mod)(program, path, &problem);
    if (!taken) {
        program_warn(problem.text, program);
    }
    return taken;
}

bool program_take_replacement(struct program *program, const char *path) {
    struct mod_folder folder;
    struct problem problem;
    if (has_ending(path, ".zip") &&
        !(open_dropped(path, &folder, &problem) && is_undamaged(&folder, &problem) &&
          can_load(&folder, &problem))) {
        problem_add_to_first_line(&problem, " (keeping the one that you had)");
        program_warn(problem.text, program);
        return false;
    }
    return program_take_drop(program, path);
}
