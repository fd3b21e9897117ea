/* A mod that is dropped on the window. It is used where it lies, so nothing is copied or replaced.
 */
#include "program.h"
#include "screens.h"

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
    if (menus_top(menus) == SCREEN_MESSAGE) {
        menus_pop(menus);
    }
    if (menus_top(menus) == SCREEN_TITLE) {
        screen_open_setup(menus, (struct device){.type = DEVICE_KEYBOARD});
    }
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
static bool take(struct program *program, const char *path, struct problem *problem) {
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

void program_take_drop(struct program *program, const char *path) {
    struct problem problem;
    if (!take(program, path, &problem)) {
        program_warn(problem.text, program);
    }
}
