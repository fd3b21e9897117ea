#include "setup_file.h"

#include <string.h>

#include "json_file.h"
#include "text.h"

enum {
    MOST_REMEMBERED_MODES = 1024
};

static const struct json_file_kind SETUP_FILE = {
    .name = SETUP_FILE_NAME, .version = 1, .list = "mods"};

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

/* ---- Loading. Each reader leaves the value as it is unless the item is good ---- */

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

static void read_wishes(const struct reading *reading, const cJSON *own,
                        struct mode_wishes *wishes) {
    read_number(reading, cJSON_GetObjectItem(own, "bots"), 0, MAX_BOTS, &wishes->bots);
    read_number(reading, cJSON_GetObjectItem(own, "score_limit"), 1, HIGHEST_SCORE_LIMIT,
                &wishes->score_limit);
    read_number(reading, cJSON_GetObjectItem(own, "minutes"), 1, LONGEST_MINUTES, &wishes->minutes);
}

/* A file may have one time limit outside "modes", which is for the two that then had any. */
static void read_shared_minutes(const struct reading *reading, const cJSON *root,
                                struct setup *setup) {
    static const char *const MODES[] = {"deathmatch", "teams"};
    int minutes = 0;
    read_number(reading, cJSON_GetObjectItem(root, "minutes"), 1, LONGEST_MINUTES, &minutes);
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        struct mode_wishes *wishes = setup_wishes_for(setup, MODES[i]);
        if (wishes) {
            wishes->minutes = minutes;
        }
    }
}

/* Those of mods that are switched off are read too, ready for when they are ticked. */
static void read_modes(const struct reading *reading, const cJSON *root, struct setup *setup) {
    read_shared_minutes(reading, root, setup);
    const cJSON *modes = read_object(reading, cJSON_GetObjectItem(root, "modes"));
    int count = 0;
    for (const cJSON *own = modes ? modes->child : NULL; own && count++ < MOST_REMEMBERED_MODES;
         own = own->next) {
        struct mode_wishes *wishes = setup_wishes_for(setup, own->string);
        if (wishes) {
            read_wishes(reading, read_object(reading, own), wishes);
        }
    }
    setup_choose_mode(setup, read_name(reading, cJSON_GetObjectItem(root, "mode")));
}

/* A C mod must be named exactly, since another's name may differ only in letter case. */
static bool names_mod(const char *name, const struct mod_choice *mod) {
    const char *own = mod->folder.entry.text;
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

static bool is_list_of_names(const cJSON *list, int most) {
    bool is_good = cJSON_IsArray(list) && cJSON_GetArraySize(list) <= most;
    for (const cJSON *name = is_good ? list->child : NULL; name; name = name->next) {
        is_good = is_good && cJSON_IsString(name);
    }
    return is_good;
}

static void read_variants(const struct reading *reading, const cJSON *root,
                          struct chosen_variants *chosen) {
    const cJSON *runes = cJSON_GetObjectItem(root, "runes");
    *chosen = (struct chosen_variants){
        .weapon = line_of("%s", read_name(reading, cJSON_GetObjectItem(root, "weapon")))};
    if (is_good(reading, runes, is_list_of_names(runes, MAX_REPEATS),
                line_of("a list of up to %d names", MAX_REPEATS).text)) {
        for (const cJSON *rune = runes->child; rune; rune = rune->next) {
            chosen->runes[chosen->rune_count++] = line_of("%s", rune->valuestring);
        }
    }
}

static void read_setup(const struct reading *reading, const cJSON *root, struct setup *setup) {
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(root, SETUP_FILE.list)) {
        read_mod(reading, entry, setup);
    }
    setup_list_modes(setup);
    read_modes(reading, root, setup);
    if (!setup_choose_arena(setup, read_name(reading, cJSON_GetObjectItem(root, "arena")))) {
        setup_choose_usual_arena(setup);
    }
    const char *chosen = read_name(reading, cJSON_GetObjectItem(root, "skill"));
    for (int skill = 0; skill <= SKILL_COUNT; skill++) {
        setup->skill = text_is(chosen, skill_name(skill)) ? skill : setup->skill;
    }
    setup->friendly_fire =
        read_switch(reading, cJSON_GetObjectItem(root, "friendly_fire"), setup->friendly_fire);
    setup->opposed = read_switch(reading, cJSON_GetObjectItem(root, "opposed"), setup->opposed);
    read_variants(reading, root, &setup->variants.chosen);
}

/* ---- Saving ---- */

/* Only those that differ from `mod enable`, so that the command still decides for the rest. */
static void write_mods(cJSON *list, const struct setup *setup) {
    for (int i = 0; list && i < setup->mod_count; i++) {
        const struct mod_choice *mod = &setup->mods[i];
        if (mod->chosen != mod->is_enabled) {
            cJSON *entry = cJSON_CreateObject();
            cJSON_AddStringToObject(entry, "name", mod->folder.entry.text);
            cJSON_AddStringToObject(entry, "sort", mod_sort(mod));
            cJSON_AddBoolToObject(entry, "on", mod->chosen);
            cJSON_AddItemToArray(list, entry);
        }
    }
}

/* Only what has been asked for, so that a mod can still change its own defaults. */
static void write_wishes(cJSON *modes, const struct mode_wishes *wishes) {
    if (wishes->bots == BOTS_TO_SUIT && wishes->score_limit == 0 && wishes->minutes == 0) {
        return;
    }
    cJSON *own = cJSON_AddObjectToObject(modes, wishes->mode);
    if (wishes->bots != BOTS_TO_SUIT) {
        cJSON_AddNumberToObject(own, "bots", wishes->bots);
    }
    if (wishes->score_limit > 0) {
        cJSON_AddNumberToObject(own, "score_limit", wishes->score_limit);
    }
    if (wishes->minutes > 0) {
        cJSON_AddNumberToObject(own, "minutes", wishes->minutes);
    }
}

static void write_variants(cJSON *root, const struct chosen_variants *chosen) {
    cJSON_AddStringToObject(root, "weapon", chosen->weapon.text);
    cJSON *runes = cJSON_AddArrayToObject(root, "runes");
    for (int i = 0; runes && i < chosen->rune_count; i++) {
        cJSON_AddItemToArray(runes, cJSON_CreateString(chosen->runes[i].text));
    }
}

static cJSON *json_of(const struct setup *setup) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "mode", setup_mode(setup)->name);
    if (setup->arenas.count > 0) {
        cJSON_AddStringToObject(root, "arena", setup->arenas.items[setup->arena].name.text);
    }
    cJSON_AddStringToObject(root, "skill", skill_name(setup->skill));
    cJSON_AddBoolToObject(root, "friendly_fire", setup->friendly_fire);
    cJSON_AddBoolToObject(root, "opposed", setup->opposed);
    write_variants(root, &setup->variants.chosen);
    cJSON *modes = cJSON_AddObjectToObject(root, "modes");
    for (size_t i = 0; i < setup->wishes.count; i++) {
        write_wishes(modes, &setup->wishes.items[i]);
    }
    write_mods(cJSON_AddArrayToObject(root, SETUP_FILE.list), setup);
    return root;
}

/* A limit that is back at its default is no longer written, and mustn't stay as it was. */
static void copy_removals(cJSON *stored, const cJSON *before, const cJSON *now) {
    const cJSON *old = NULL;
    cJSON_ArrayForEach(old, before) {
        const cJSON *item = cJSON_GetObjectItem(now, old->string);
        if (cJSON_IsObject(old)) {
            copy_removals(cJSON_GetObjectItem(stored, old->string), old, item);
        } else if (!item) {
            cJSON_DeleteItemFromObject(stored, old->string);
        }
    }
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
        copy_removals(stored, before, now);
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

static bool has_own_ticks(const struct setup *setup) {
    for (int i = 0; i < setup->mod_count; i++) {
        if (setup->mods[i].chosen != setup->mods[i].is_enabled) {
            return true;
        }
    }
    return false;
}

void setup_file_load(struct setup_file *file, struct setup *setup, warning_fn *warn, void *user) {
    const bool has_dropped_mod = has_own_ticks(setup);
    char path[PATH_BYTES];
    struct problem problem;
    cJSON *root = json_file_path(&SETUP_FILE, path, &problem)
                      ? json_file_read(&SETUP_FILE, path, &problem)
                      : NULL;
    if (root) {
        read_setup(&(struct reading){path, warn, user}, root, setup);
    } else {
        setup_list_modes(setup);
        warn_unsaved(file, &problem, warn, user);
    }
    cJSON_Delete(root);
    file->saved = setup->modes.count > 0 ? json_of(setup) : NULL;
    if (has_dropped_mod) { /* its tick has yet to be saved */
        cJSON_DeleteItemFromObject(file->saved, SETUP_FILE.list);
    }
}

void setup_file_save(struct setup_file *file, const struct setup *setup, warning_fn *warn,
                     void *user) {
    if (!file->saved || setup->modes.count == 0) {
        return;
    }
    cJSON *now = json_of(setup);
    /* A missing arena means the mode's usual one, so a new mode is saved along with its arena. */
    if (!text_is(cJSON_GetStringValue(cJSON_GetObjectItem(file->saved, "mode")),
                 setup_mode(setup)->name)) {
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
