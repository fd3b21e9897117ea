#include "setup.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "arena_file.h"
#include "preview.h"
#include "shelves.h"
#include "skills.h"
#include "text.h"

static const struct point PREVIEW_ROOM = {236, 132};

void setup_init(struct setup *setup) {
    *setup = (struct setup){
        .bots = {[MODE_DEATHMATCH] = 5, [MODE_TEAMS] = 7, [MODE_ROUNDS] = 3},
        .minutes = (int)game_mode_info(MODE_DEATHMATCH)->time_limit / 60,
        .skill = USUAL_SKILL,
    };
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        setup->score_limits[mode] = game_mode_info(mode)->score_limit;
    }
}

void setup_free(struct setup *setup) {
    free(setup->arenas.items);
    free(setup->preview.pixels);
}

void setup_load_preview(struct setup *setup) {
    free(setup->preview.pixels);
    setup->preview = (struct image){0};
    if (setup->arenas.count == 0) {
        problem_set(&setup->arena_description, "There are no arenas.");
        return;
    }
    const struct shelved_arena *choice = &setup->arenas.items[setup->arena];
    struct arena arena;
    SDL_utf8strlcpy(setup->arena_title, choice->name.text, sizeof setup->arena_title);
    if (!arena_load_file(choice->path, &arena, &setup->arena_description)) {
        return;
    }
    if (preview_make(&arena, PREVIEW_ROOM, &setup->preview, &setup->arena_description)) {
        SDL_utf8strlcpy(setup->arena_title, arena.title, sizeof setup->arena_title);
        setup->arena_description = problem_of(arena.description);
    } else {
        free(setup->preview.pixels);
        setup->preview = (struct image){0};
    }
    arena_free(&arena);
}

bool setup_choose_arena(struct setup *setup, const char *name) {
    bool found = false;
    for (size_t i = 0; i < setup->arenas.count; i++) {
        const char *own = setup->arenas.items[i].name.text;
        /* Two files may differ only in letter case, and then the exact one is meant. */
        if (strcmp(name, own) == 0 || (!found && text_is(name, own))) {
            setup->arena = (int)i;
            found = true;
        }
    }
    if (found) {
        setup_load_preview(setup);
    }
    return found;
}

void setup_choose_usual_arena(struct setup *setup) {
    if (!setup_choose_arena(setup, setup->mode == MODE_RANGE ? "range" : "crypt")) {
        setup->arena = 0;
        setup_load_preview(setup);
    }
}

static void list_arenas(struct setup *setup, const char *assets) {
    const struct file_name before =
        setup->arenas.count ? setup->arenas.items[setup->arena].name : (struct file_name){""};
    free(setup->arenas.items);
    setup->arenas = arena_shelves_list(assets);
    if (!setup_choose_arena(setup, before.text)) {
        setup_choose_usual_arena(setup);
    }
}

static bool is_listed(const struct setup *setup, const char *name) {
    for (int i = 0; i < setup->mod_count; i++) {
        if (strcmp(setup->mods[i].folder.name.text, name) == 0) {
            return true;
        }
    }
    return false;
}

static void list_mods(struct setup *setup, const char *shelf, bool players) {
    const struct listing listing = files_list(shelf, "");
    for (size_t i = 0; i < listing.names.count && setup->mod_count < MAX_LISTED_MODS; i++) {
        struct mod_choice *mod = &setup->mods[setup->mod_count];
        struct problem no_mod;
        if (!is_listed(setup, listing.names.items[i].text) &&
            mod_folder_open_in(&mod->folder, shelf, listing.names.items[i].text, &no_mod)) {
            mod_folder_describe(&mod->folder, mod->description, sizeof mod->description);
            mod->is_example = !players;
            mod->is_enabled = players && shelves_is_enabled(&mod->folder);
            mod->chosen = mod->is_enabled;
            setup->mod_count++;
        }
    }
    free(listing.names.items);
}

void setup_restock(struct setup *setup, const char *assets) {
    list_arenas(setup, assets);
    char shelf[PATH_BYTES];
    struct problem no_shelf;
    if (shelves_players(shelf, &no_shelf)) {
        list_mods(setup, shelf, true);
    }
    if (shelves_examples(assets, shelf, &no_shelf)) {
        list_mods(setup, shelf, false);
    }
}
