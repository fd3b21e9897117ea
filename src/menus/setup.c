#include "setup.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "catalogue.h"
#include "host.h"
#include "mod_paths.h"
#include "png.h"
#include "preview.h"
#include "random.h"
#include "session_arenas.h"

static const struct point PREVIEW_ROOM = {236, 132};

void setup_init(struct setup *setup, const char *assets) {
    *setup = (struct setup){.assets = assets, .skill = USUAL_SKILL};
}

static void forget_modes(struct setup *setup) {
    for (size_t i = 0; i < setup->modes.count; i++) {
        sheet_free(&setup->modes.items[i].icon);
    }
    setup->modes.count = 0;
    setup->mode = 0;
}

static void forget_wizards(struct setup *setup) {
    for (size_t i = 0; i < setup->wizards.count; i++) {
        sheet_free(&setup->wizards.items[i].sprite);
    }
    setup->wizards.count = 0;
}

void setup_free(struct setup *setup) {
    variants_forget(&setup->variants);
    forget_wizards(setup);
    free(setup->wizards.items);
    forget_modes(setup);
    free(setup->modes.items);
    free(setup->wishes.items);
    free(setup->settings.items);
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
    const struct listed_arena *choice = &setup->arenas.items[setup->arena];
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
    const bool has_its_own =
        setup->modes.count > 0 && setup_choose_arena(setup, setup_mode(setup)->arena.text);
    if (!has_its_own && !setup_choose_arena(setup, DEFAULT_ARENA)) {
        setup->arena = 0;
        setup_load_preview(setup);
    }
}

bool setup_is_fetching(const struct setup *setup) {
    char arenas[PATH_BYTES];
    struct problem too_long;
    return files_path(arenas, &too_long, "%s/arenas", setup->assets) && host_is_fetching(arenas);
}

const char *setup_deal_arena(struct setup *setup, const struct game *game, uint64_t seed) {
    if (setup_is_fetching(setup)) {
        return NULL;
    }
    const listed_arenas all = arena_files_list(setup->assets);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const struct listed_arena each = all.items[i];
        if (!each.is_players && !catalogue_is_for_practice(game, each.name.text) &&
            strcmp(each.path, setup->dealt.path) != 0) {
            all.items[count++] = each;
        }
    }
    if (count > 0) {
        setup->dealt = all.items[random_int(&(struct random_stream){seed}, 0, (int)count - 1)];
    }
    free(all.items);
    return count > 0 ? setup->dealt.path : NULL;
}

static void list_arenas(struct setup *setup) {
    const struct file_name before =
        setup->arenas.count ? setup->arenas.items[setup->arena].name : (struct file_name){""};
    free(setup->arenas.items);
    setup->arenas = arena_files_list(setup->assets);
    if (!setup_choose_arena(setup, before.text)) {
        setup_choose_usual_arena(setup);
    }
}

static bool is_listed(const struct setup *setup, const char *name) {
    for (int i = 0; i < setup->mod_count; i++) {
        if (strcmp(setup->mods[i].folder.entry.text, name) == 0) {
            return true;
        }
    }
    return false;
}

static void list_mods(struct setup *setup, const char *parent, bool players) {
    const struct listing listing = files_list(parent, "");
    for (size_t i = 0; i < listing.names.count && setup->mod_count < MAX_LISTED_MODS; i++) {
        struct mod_choice *mod = &setup->mods[setup->mod_count];
        struct problem no_mod;
        if (!is_listed(setup, listing.names.items[i].text) &&
            mod_folder_open_in(&mod->folder, parent, listing.names.items[i].text, &no_mod)) {
            mod_folder_describe(&mod->folder, mod->description, sizeof mod->description);
            mod->is_example = !players;
            mod->is_enabled = players && mod_paths_is_enabled(&mod->folder);
            mod->chosen = mod->is_enabled;
            setup->mod_count++;
        }
    }
    free(listing.names.items);
}

/* False if it has gone. One in another language counts as another mod, since ticking a Lua mod was
 * no leave to run native code. */
static bool read_again(struct mod_choice *mod) {
    struct mod_folder fresh;
    struct problem told_on_loading;
    if (mod_folder_open(&fresh, mod->folder.path, &told_on_loading)) {
        if (fresh.language != mod->folder.language) {
            return false;
        }
        fresh.entry = mod->folder.entry;
        mod->folder = fresh;
    }
    mod_folder_describe(&mod->folder, mod->description, sizeof mod->description);
    return platform_exists(mod->folder.path);
}

static void refresh_mods(struct setup *setup) {
    const int before = setup->mod_count;
    setup->mod_count = 0;
    for (int i = 0; i < before; i++) {
        struct mod_choice mod = setup->mods[i];
        if (read_again(&mod)) {
            setup->mods[setup->mod_count++] = mod;
        }
    }
    if (setup->mod_count < before && setup->modes.count > 0) {
        setup_list_modes(setup); /* a mod's modes and settings go with it */
    }
}

struct mod_choice *setup_add_mod(struct setup *setup, const struct mod_folder *folder,
                                 struct problem *problem) {
    setup_restock(setup);
    int place = 0;
    while (place < setup->mod_count &&
           strcmp(setup->mods[place].folder.real_path, folder->real_path) != 0) {
        place++;
    }
    if (place == MAX_LISTED_MODS) {
        problem_set(problem, "the menus can list at most %d mods", MAX_LISTED_MODS);
        return NULL;
    }
    for (int i = 0; i < setup->mod_count; i++) {
        setup->mods[i].chosen &= strcmp(setup->mods[i].folder.name.text, folder->name.text) != 0;
    }
    struct mod_choice *mod = &setup->mods[place];
    if (place == setup->mod_count) {
        *mod = (struct mod_choice){.folder = *folder};
        mod_folder_describe(folder, mod->description, sizeof mod->description);
        setup->mod_count++;
    }
    mod->chosen = true;
    return mod;
}

void setup_restock(struct setup *setup) {
    list_arenas(setup);
    refresh_mods(setup);
    char parent[PATH_BYTES];
    struct problem no_folder;
    if (mod_paths_players(parent, &no_folder)) {
        list_mods(setup, parent, true);
    }
    if (mod_paths_examples(setup->assets, parent, &no_folder)) {
        list_mods(setup, parent, false);
    }
}

void setup_lend_mods(const struct setup *setup, struct options *options) {
    options->loads_enabled_mods = true;
    for (int i = 0; i < setup->mod_count; i++) {
        const struct mod_choice *mod = &setup->mods[i];
        if (mod->chosen && !mod->is_enabled && !mod->fault.text[0]) {
            options->mods.values[options->mods.count++] = mod->folder.path;
        }
    }
}

const struct listed_mode *setup_mode(const struct setup *setup) {
    return &setup->modes.items[setup->mode];
}

struct mode_wishes *setup_wishes(const struct setup *setup) {
    return &setup->wishes.items[setup_mode(setup)->wishes];
}

int setup_bots(const struct setup *setup) {
    const int wished = setup_wishes(setup)->bots;
    return wished == BOTS_TO_SUIT ? setup_mode(setup)->bots : wished;
}

struct mode_wishes *setup_wishes_for(struct setup *setup, const char *mode) {
    for (size_t i = 0; i < setup->wishes.count; i++) {
        if (text_is(mode, setup->wishes.items[i].mode)) {
            return &setup->wishes.items[i];
        }
    }
    struct mode_wishes none = {.bots = BOTS_TO_SUIT};
    SDL_utf8strlcpy(none.mode, mode, sizeof none.mode);
    return ARRAY_PUSH(&setup->wishes, none) ? &setup->wishes.items[setup->wishes.count - 1] : NULL;
}

bool setup_choose_mode(struct setup *setup, const char *name) {
    for (size_t i = 0; i < setup->modes.count; i++) {
        if (text_is(name, setup->modes.items[i].name)) {
            setup->mode = (int)i;
            return true;
        }
    }
    return false;
}

/* Teams come out even with one person, and a long wait after a death is shorter with few. */
static int usual_bots(const rkt_mode_def *mode) {
    if (session_suits_one(mode)) {
        return 0;
    }
    if (mode->sides == RKT_TEAMS) {
        return 7;
    }
    return mode->one_life ? 3 : 5;
}

static bool decode_sprite(const struct session *catalogue, const char *name, struct image *strip,
                          struct sprite_frames *frames) {
    const struct scene *scene = catalogue->scene;
    struct problem unheard; /* starting the match will say */
    for (size_t i = 0; i < scene->art.count; i++) {
        const struct art_entry *entry = &scene->art.items[i];
        if (entry->type == ART_SPRITE && entry->bytes.data &&
            strcmp(rkt_name_text(scene->world, entry->name), name) == 0) {
            *frames = entry->frames;
            return image_decode(entry->bytes, name, strip, &unheard);
        }
    }
    return png_load_sprite(catalogue->assets, name, strip, &unheard);
}

/* The match behind the menu may not have the mod, so its view can't be asked for the picture. */
static struct sheet load_icon(const struct session *catalogue, const char *name) {
    struct sheet icon = {0};
    struct image strip;
    struct sprite_frames frames = {0};
    if (name && *name && decode_sprite(catalogue, name, &strip, &frames) &&
        !sheet_cut(&icon, strip, &frames)) {
        sheet_free(&icon);
        return (struct sheet){0};
    }
    return icon;
}

static void list_mode(struct setup *setup, const struct session *catalogue,
                      const rkt_mode_def *def) {
    const struct mode_wishes *wishes = setup_wishes_for(setup, def->name);
    if (!wishes) {
        return;
    }
    /* Practice has no end while a person is playing, so its limits aren't worth showing. */
    struct listed_mode mode = {.sides = def->sides,
                               .has_rooms = catalogue_has_rooms(catalogue->game, def),
                               .is_run = catalogue_is_run(catalogue->game, def),
                               .bots = usual_bots(def),
                               .score_limit = def->is_practice ? 0 : def->score_limit,
                               .seconds = def->is_practice ? 0 : (int)ceilf(def->time_limit),
                               .icon = load_icon(catalogue, def->icon),
                               .wishes = (size_t)(wishes - setup->wishes.items)};
    SDL_utf8strlcpy(mode.name, def->name, sizeof mode.name);
    SDL_utf8strlcpy(mode.description, def->description, sizeof mode.description);
    SDL_utf8strlcpy(mode.score_name, def->score_name, sizeof mode.score_name);
    SDL_utf8strlcpy(mode.arena.text, session_usual_arena(def), sizeof mode.arena.text);
    if (!ARRAY_PUSH(&setup->modes, mode)) {
        sheet_free(&mode.icon);
    }
}

static void list_wizards(struct setup *setup, const struct session *catalogue) {
    forget_wizards(setup);
    struct item item;
    for (int i = 0; game_item(catalogue->game, ITEM_WIZARD, i, &item); i++) {
        struct listed_wizard wizard = {.sprite = load_icon(catalogue, item.def->sprite)};
        SDL_utf8strlcpy(wizard.name, item.name, sizeof wizard.name);
        SDL_utf8strlcpy(wizard.help,
                        line_of("Starts with %s. %s", *item.weapon ? item.weapon : DEFAULT_STARTER,
                                item.description)
                            .text,
                        sizeof wizard.help);
        if (!ARRAY_PUSH(&setup->wizards, wizard)) {
            sheet_free(&wizard.sprite);
        }
    }
}

static void list_variants(listed_variants *list, const struct session *catalogue,
                          enum item_type type) {
    struct item item;
    for (int i = 0; game_item(catalogue->game, type, i, &item); i++) {
        const char *icon = item.icon ? rkt_name_text(catalogue->scene->world, item.icon) : NULL;
        struct listed_variant variant = {.type = type, .icon = load_icon(catalogue, icon)};
        SDL_utf8strlcpy(variant.name, item.name, sizeof variant.name);
        SDL_utf8strlcpy(variant.description, item.description, sizeof variant.description);
        if (!ARRAY_PUSH(list, variant)) {
            sheet_free(&variant.icon);
        }
    }
}

/* All are added before any is loaded, since one may depend on another that is listed later. */
static void run_chosen_mods(struct setup *setup, struct session *catalogue) {
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        if (!mod->chosen || mod_set_add(&catalogue->mods, &mod->folder, &mod->fault)) {
            mod->fault.text[0] = '\0';
        }
    }
    struct problem first;
    mod_set_load_waiting(&catalogue->mods, catalogue->mods.count, &first);
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        if (mod->chosen && !mod->fault.text[0]) {
            mod->fault = problem_of(mod_set_fault(&catalogue->mods, &mod->folder));
        }
    }
}

static void list_settings(struct setup *setup, const struct session *catalogue) {
    setup->settings.count = 0;
    for (int i = 0; i < setup->mod_count; i++) {
        const struct mod_folder *folder = &setup->mods[i].folder;
        const rkt_mod *mod = mod_set_find(&catalogue->mods, folder->name.text);
        for (int j = 0;
             mod && mod_set_includes(&catalogue->mods, folder) && game_mod_setting(mod, j); j++) {
            const struct listed_setting listed = {i, *game_mod_setting(mod, j)};
            (void)ARRAY_PUSH(&setup->settings, listed);
        }
    }
}

void setup_list_modes(struct setup *setup) {
    const struct line before =
        line_of("%s", setup->modes.count > 0 ? setup_mode(setup)->name : DEFAULT_MODE);
    struct options options = options_default();
    options.is_quiet = true;
    options.keeps_mod_data = true;
    struct session catalogue;
    struct problem no_memory;
    if (session_open_catalogue(&catalogue, &options, &no_memory)) {
        run_chosen_mods(setup, &catalogue);
        list_settings(setup, &catalogue);
        list_wizards(setup, &catalogue);
        variants_forget(&setup->variants);
        list_variants(&setup->variants.weapons, &catalogue, ITEM_WEAPON);
        list_variants(&setup->variants.runes, &catalogue, ITEM_RUNE);
        forget_modes(setup);
        for (int i = 0; game_mode_at(catalogue.game, i); i++) {
            list_mode(setup, &catalogue, game_mode_at(catalogue.game, i));
        }
    }
    session_close(&catalogue);
    if (!setup_choose_mode(setup, before.text)) {
        setup_choose_mode(setup, DEFAULT_MODE);
        setup_choose_usual_arena(setup);
    }
}
