#include "setup.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "bots.h"
#include "files.h"
#include "json_file.h"
#include "mod_folder.h"
#include "preview.h"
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
    if (!setup_choose_arena(setup, setup->mode == MODE_RANGE ? "range" : "crypt")) {
        setup->arena = 0;
        setup_load_preview(setup);
    }
}

static void list_arenas(struct setup *setup, const char *assets) {
    const struct file_name before =
        setup->arenas.count ? setup->arenas.items[setup->arena].name : (struct file_name){""};
    free(setup->arenas.items);
    setup->arenas = arena_files_list(assets);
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

void setup_restock(struct setup *setup, const char *assets) {
    list_arenas(setup, assets);
    char parent[PATH_BYTES];
    struct problem no_folder;
    if (mod_paths_players(parent, &no_folder)) {
        list_mods(setup, parent, true);
    }
    if (mod_paths_examples(assets, parent, &no_folder)) {
        list_mods(setup, parent, false);
    }
}

static const struct json_file_kind SETUP_FILE = {
    .name = SETUP_FILE_NAME, .version = 1, .list = "mods"};

static const char *mode_name(int mode) {
    return game_mode_info((enum game_mode)mode)->name;
}

static const char *skill_name(int skill) {
    return skill == SKILL_COUNT ? "mixed" : SKILLS[skill].name;
}

/* A C mod can do anything, so a tick is never passed on to one from another mod of that name. */
static const char *mod_sort(const struct mod_choice *mod) {
    if (mod->folder.language == MOD_LUA) {
        return "lua";
    }
    return mod->is_example ? "example c" : "c";
}

/* Loading. Each reader leaves the value as it is unless the item is good. */

struct reading {
    const char *path;
    warning_fn *warn;
    void *user;
};

/* An item that is missing is no mistake. */
static bool is_good(const struct reading *reading, const cJSON *item, bool holds,
                    const char *wanted) {
    if (item && !holds) {
        struct problem problem;
        problem_set(&problem, "%s: \"%s\" is ignored, since it isn't %s", reading->path,
                    item->string, wanted);
        reading->warn(problem.text, reading->user);
    }
    return item && holds;
}

static void read_number(const struct reading *reading, const cJSON *item, int least, int most,
                        int *value) {
    const double number = cJSON_GetNumberValue(item);
    if (is_good(reading, item, number >= least && number <= most && number == (int)number,
                line_of("a whole number from %d to %d", least, most).text)) {
        *value = (int)number;
    }
}

static bool read_switch(const struct reading *reading, const cJSON *item, bool otherwise) {
    return is_good(reading, item, cJSON_IsBool(item), "true or false") ? cJSON_IsTrue(item)
                                                                       : otherwise;
}

static const char *read_name(const struct reading *reading, const cJSON *item) {
    return is_good(reading, item, cJSON_IsString(item), "a name") ? item->valuestring : "";
}

static const cJSON *read_object(const struct reading *reading, const cJSON *item) {
    return is_good(reading, item, cJSON_IsObject(item), "an object") ? item : NULL;
}

static void read_modes(const struct reading *reading, const cJSON *root, struct setup *setup) {
    const char *chosen = read_name(reading, cJSON_GetObjectItem(root, "mode"));
    const cJSON *modes = read_object(reading, cJSON_GetObjectItem(root, "modes"));
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const cJSON *own = read_object(reading, cJSON_GetObjectItem(modes, mode_name(mode)));
        setup->mode = text_is(chosen, mode_name(mode)) ? mode : setup->mode;
        read_number(reading, cJSON_GetObjectItem(own, "bots"), 0, MAX_BOTS, &setup->bots[mode]);
        read_number(reading, cJSON_GetObjectItem(own, "score_limit"), 1, HIGHEST_SCORE_LIMIT,
                    &setup->score_limits[mode]);
    }
}

/* A C mod must be named exactly, since another's name may differ only in letter case. */
static bool names_mod(const char *name, const struct mod_choice *mod) {
    const char *own = mod->folder.name.text;
    return mod->folder.language == MOD_C ? strcmp(name, own) == 0 : text_is(name, own);
}

static void read_mod(const struct reading *reading, const cJSON *entry, struct setup *setup) {
    const char *name = read_name(reading, cJSON_GetObjectItem(entry, "name"));
    const char *sort = read_name(reading, cJSON_GetObjectItem(entry, "sort"));
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        if (names_mod(name, mod) && text_is(sort, mod_sort(mod))) {
            mod->chosen = read_switch(reading, cJSON_GetObjectItem(entry, "on"), mod->chosen);
        }
    }
}

static void read_setup(const struct reading *reading, const cJSON *root, struct setup *setup) {
    read_modes(reading, root, setup);
    if (!setup_choose_arena(setup, read_name(reading, cJSON_GetObjectItem(root, "arena")))) {
        setup_choose_usual_arena(setup);
    }
    const char *chosen = read_name(reading, cJSON_GetObjectItem(root, "skill"));
    for (int skill = 0; skill <= SKILL_COUNT; skill++) {
        setup->skill = text_is(chosen, skill_name(skill)) ? skill : setup->skill;
    }
    read_number(reading, cJSON_GetObjectItem(root, "minutes"), 1, LONGEST_MINUTES, &setup->minutes);
    setup->friendly_fire =
        read_switch(reading, cJSON_GetObjectItem(root, "friendly_fire"), setup->friendly_fire);
    setup->opposed = read_switch(reading, cJSON_GetObjectItem(root, "opposed"), setup->opposed);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(root, SETUP_FILE.list)) {
        read_mod(reading, entry, setup);
    }
}

/* Saving. */

/* Only those that differ from `mod enable`, so that the command still decides for the rest. */
static void write_mods(cJSON *list, const struct setup *setup) {
    for (int i = 0; list && i < setup->mod_count; i++) {
        const struct mod_choice *mod = &setup->mods[i];
        if (mod->chosen != mod->is_enabled) {
            cJSON *entry = cJSON_CreateObject();
            cJSON_AddStringToObject(entry, "name", mod->folder.name.text);
            cJSON_AddStringToObject(entry, "sort", mod_sort(mod));
            cJSON_AddBoolToObject(entry, "on", mod->chosen);
            cJSON_AddItemToArray(list, entry);
        }
    }
}

static cJSON *json_of(const struct setup *setup) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "mode", mode_name(setup->mode));
    if (setup->arenas.count > 0) {
        cJSON_AddStringToObject(root, "arena", setup->arenas.items[setup->arena].name.text);
    }
    cJSON_AddStringToObject(root, "skill", skill_name(setup->skill));
    cJSON_AddNumberToObject(root, "minutes", setup->minutes);
    cJSON_AddBoolToObject(root, "friendly_fire", setup->friendly_fire);
    cJSON_AddBoolToObject(root, "opposed", setup->opposed);
    cJSON *modes = cJSON_AddObjectToObject(root, "modes");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        cJSON *own = cJSON_AddObjectToObject(modes, mode_name(mode));
        cJSON_AddNumberToObject(own, "bots", setup->bots[mode]);
        cJSON_AddNumberToObject(own, "score_limit", setup->score_limits[mode]);
    }
    write_mods(cJSON_AddArrayToObject(root, SETUP_FILE.list), setup);
    return root;
}

/* Makes in `stored` the changes that lead from `before` to `now`, and no others. It recurses only
 * as deep as the objects of json_of. */
static void copy_changes(cJSON *stored, const cJSON *before, const cJSON *now) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, now) {
        const cJSON *old = cJSON_GetObjectItem(before, item->string);
        if (cJSON_Compare(old, item, true)) {
            continue;
        }
        if (!cJSON_IsObject(item) || !cJSON_IsObject(cJSON_GetObjectItem(stored, item->string))) {
            cJSON_DeleteItemFromObject(stored, item->string);
            cJSON_AddItemToObject(stored, item->string, cJSON_Duplicate(item, cJSON_IsArray(item)));
        }
        if (cJSON_IsObject(item)) {
            copy_changes(cJSON_GetObjectItem(stored, item->string), old, item);
        }
    }
}

static bool save_changes(const cJSON *before, const cJSON *now, struct problem *problem) {
    char path[PATH_BYTES];
    if (!json_file_path(&SETUP_FILE, path, problem)) {
        return false;
    }
    int lock = 0;
    cJSON *stored =
        saving_begin(path, &lock, problem) ? json_file_read(&SETUP_FILE, path, problem) : NULL;
    if (stored) {
        copy_changes(stored, before, now);
    }
    const bool saved = stored && json_file_write(path, stored, problem);
    saving_end(lock);
    cJSON_Delete(stored);
    return saved;
}

static void warn_unsaved(struct setup_file *file, struct problem *problem, warning_fn *warn,
                         void *user) {
    if (!file->warned) {
        file->warned = true;
        problem_append(problem, " (the set-up won't be remembered)");
        warn(problem->text, user);
    }
}

void setup_file_load(struct setup_file *file, struct setup *setup, warning_fn *warn, void *user) {
    if (file->saved) {
        return;
    }
    char path[PATH_BYTES];
    struct problem problem;
    cJSON *root = json_file_path(&SETUP_FILE, path, &problem)
                      ? json_file_read(&SETUP_FILE, path, &problem)
                      : NULL;
    if (root) {
        read_setup(&(struct reading){path, warn, user}, root, setup);
    } else {
        warn_unsaved(file, &problem, warn, user);
    }
    cJSON_Delete(root);
    file->saved = json_of(setup);
}

void setup_file_save(struct setup_file *file, const struct setup *setup, warning_fn *warn,
                     void *user) {
    if (!file->saved) {
        return;
    }
    cJSON *now = json_of(setup);
    /* A missing arena means the mode's usual one, so a new mode is saved along with its arena. */
    if (!text_is(cJSON_GetStringValue(cJSON_GetObjectItem(file->saved, "mode")),
                 mode_name(setup->mode))) {
        cJSON_DeleteItemFromObject(file->saved, "arena");
    }
    struct problem problem;
    if (cJSON_Compare(file->saved, now, true) || save_changes(file->saved, now, &problem)) {
        cJSON_Delete(file->saved);
        file->saved = now;
    } else {
        cJSON_Delete(now);
        warn_unsaved(file, &problem, warn, user);
    }
}

void setup_file_close(struct setup_file *file) {
    cJSON_Delete(file->saved);
    file->saved = NULL;
}
