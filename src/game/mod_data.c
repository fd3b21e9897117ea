#include "mod_data.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game_state.h"

/* ---- Other mods ---- */

static rkt_mod *mod_in_play(const struct game *game, const char *name) {
    rkt_mod *found = NULL;
    for (rkt_mod *mod = game->mods; mod && name; mod = mod->next) {
        /* Two names may differ only in letter case, and then the exact one is meant. */
        if (mod->in_play && !mod->is_builtin &&
            (strcmp(name, mod->name) == 0 || (!found && text_is(name, mod->name)))) {
            found = mod;
        }
    }
    return found;
}

bool rkt_has_mod(rkt_world *world, const char *name) {
    return mod_in_play(game_of(world), name) != NULL;
}

void game_set_exports(rkt_mod *mod, void *exports) {
    mod->exports = exports;
}

void game_call_mod(rkt_world *world, const char *name, void (*fn)(void *exports, void *user),
                   void *user) {
    struct game *game = game_of(world);
    rkt_mod *mod = mod_in_play(game, name);
    if (!mod || !action_enter(game)) {
        return;
    }
    const bool mistaken = game->timers.mistaken; /* its mistake mustn't stop the caller's timer */
    const struct caller outer = game_act_as(game, &mod->self);
    fn(mod->exports, user);
    game_resume(game, outer);
    game->timers.mistaken = mistaken;
    action_leave(game);
}

/* ---- Saved data ---- */

void game_read_mod_data_by(struct game *game, mod_data_read_fn *read, void *user) {
    game->read_mod_data = read;
    game->mod_data_user = user;
}

struct mod_data *game_mod_data(const struct game *game) {
    return game->mod_data;
}

void mod_data_free(struct game *game) {
    while (game->mod_data) {
        struct mod_data *data = game->mod_data;
        game->mod_data = data->next;
        store_free(&data->settings);
        store_free(&data->saved);
        store_free(&data->written);
        free(data);
    }
}

/* NULL for no mod, or if memory runs out. */
static struct mod_data *data_of(const rkt_mod *mod) {
    if (!mod) {
        return NULL;
    }
    struct game *game = mod->game;
    for (struct mod_data *data = game->mod_data; data; data = data->next) {
        if (strcmp(data->mod, mod->name) == 0) {
            return data;
        }
    }
    struct mod_data *data = calloc(1, sizeof *data);
    if (data) {
        snprintf(data->mod, sizeof data->mod, "%s", mod->name);
        data->next = game->mod_data;
        game->mod_data = data;
    }
    if (data && game->read_mod_data) {
        game->read_mod_data(data, game->mod_data_user);
    }
    return data;
}

struct stored game_saved(rkt_world *world, const char *key) {
    const struct mod_data *data = data_of(mod_running(world));
    return data && key ? store_get(&data->saved, key) : (struct stored){.type = STORED_NOTHING};
}

bool game_save(rkt_world *world, const char *key, struct stored value) {
    struct mod_data *data = data_of(mod_running(world));
    struct problem cause = problem_of("there is nowhere to save it");
    const bool is_same = stored_equal(game_saved(world, key), value);
    if (!data || !store_set(&data->saved, key ? key : "", value, &cause)) {
        return game_blame_mod(world, false, cause.text);
    }
    data->has_changed |= !is_same;
    return true;
}

bool rkt_save_number(rkt_world *world, const char *key, double number) {
    return game_save(world, key, (struct stored){.type = STORED_NUMBER, .number = number});
}

bool rkt_save_text(rkt_world *world, const char *key, const char *text) {
    return game_save(world, key,
                     (struct stored){.type = text ? STORED_TEXT : STORED_NOTHING, .text = text});
}

double rkt_saved_number(rkt_world *world, const char *key, double otherwise) {
    const struct stored value = game_saved(world, key);
    return value.type == STORED_NUMBER ? value.number : otherwise;
}

const char *rkt_saved_text(rkt_world *world, const char *key, const char *otherwise) {
    const struct stored value = game_saved(world, key);
    return value.type == STORED_TEXT ? value.text : otherwise;
}

/* ---- Settings ---- */

const struct mod_setting *game_mod_setting(const rkt_mod *mod, int index) {
    return (size_t)index < mod->settings.count ? &mod->settings.items[index] : NULL;
}

struct stored mod_setting_stored(const struct mod_setting *setting, double value) {
    if (setting->choice_count > 0) {
        return (struct stored){.type = STORED_TEXT, .text = setting->choices[(int)value]};
    }
    return (struct stored){.type = setting->step > 0 ? STORED_NUMBER : STORED_BOOLEAN,
                           .number = value};
}

static int choice_named(const struct mod_setting *setting, const char *text) {
    for (int i = 0; i < setting->choice_count; i++) {
        if (text_is(text, setting->choices[i])) {
            return i;
        }
    }
    return -1;
}

static bool can_be(const struct mod_setting *setting, double value) {
    return value >= setting->min && value <= setting->max &&
           (setting->step > 0 || value == floor(value));
}

/* What the player chose may have been for another version of the mod, and no longer fit. */
static double value_from(struct game *game, const struct mod_setting *setting,
                         struct stored stored) {
    if (stored.type == STORED_NOTHING) {
        return setting->initial;
    }
    const double value =
        stored.type == STORED_TEXT ? choice_named(setting, stored.text) : stored.number;
    if (can_be(setting, value) && mod_setting_stored(setting, value).type == stored.type) {
        return value;
    }
    mod_warn(game,
             "what was remembered for \"%s\" no longer fits, so it has its default; choose again "
             "under Mod Settings",
             setting->name);
    return setting->initial;
}

static bool take_choices(struct mod_setting *setting, const char *const *choices,
                         struct problem *problem) {
    for (; *choices; choices++) {
        if (setting->choice_count == MAX_SETTING_CHOICES) {
            return problem_set(problem, "it can have at most %d choices", MAX_SETTING_CHOICES);
        }
        if (!**choices || strlen(*choices) >= SETTING_LABEL_BYTES) {
            return problem_set(problem, "a choice must have from 1 to %d bytes",
                               SETTING_LABEL_BYTES - 1);
        }
        if (choice_named(setting, *choices) >= 0) {
            return problem_set(problem, "\"%s\" is among its choices twice", *choices);
        }
        snprintf(setting->choices[setting->choice_count++], SETTING_LABEL_BYTES, "%s", *choices);
    }
    setting->max = setting->choice_count - 1;
    return setting->choice_count > 0 || problem_set(problem, "its list of choices is empty");
}

static bool take_range(struct mod_setting *setting, const rkt_setting_def *def,
                       struct problem *problem) {
    setting->min = def->min;
    setting->max = def->max;
    setting->step = def->step != 0 ? def->step : 1;
    if (!(def->min < def->max && is_in_range(rkt_xy((float)def->min, (float)def->max)))) {
        return problem_set(problem, "min must be less than max, and both within %g of zero",
                           (double)LARGEST_FIGURE);
    }
    const double steps = (def->max - def->min) / setting->step;
    return (steps > 0.999 && steps <= MAX_SETTING_STEPS) ||
           problem_set(problem, "its step must go from min to max in 1 to %d steps",
                       MAX_SETTING_STEPS);
}

static bool take_values(struct mod_setting *setting, const rkt_setting_def *def,
                        struct problem *problem) {
    const bool is_number = def->min != 0 || def->max != 0 || def->step != 0;
    if (def->choices && is_number) {
        return problem_set(problem, "it can have choices or a range, but not both");
    }
    setting->max = 1;
    if ((def->choices && !take_choices(setting, def->choices, problem)) ||
        (is_number && !take_range(setting, def, problem))) {
        return false;
    }
    return can_be(setting, def->default_value) ||
           problem_set(problem, "it can't start at %g, since it goes from %g to %g",
                       def->default_value, setting->min, setting->max);
}

static bool has_room_for(const rkt_mod *mod, const char *name, struct problem *problem) {
    if (mod->in_play) {
        return problem_set(problem, "it must be declared while the mod loads");
    }
    if (!name[0] || strlen(name) > MAX_KEY_BYTES) {
        return problem_set(problem, "it needs a name, of up to %d bytes", MAX_KEY_BYTES);
    }
    for (size_t i = 0; i < mod->settings.count; i++) {
        if (strcmp(name, mod->settings.items[i].name) == 0) {
            return problem_set(problem, "it has been declared already");
        }
    }
    return mod->settings.count < MAX_MOD_SETTINGS ||
           problem_set(problem, "a mod can have at most %d settings", MAX_MOD_SETTINGS);
}

double rkt_setting(rkt_mod *mod, const rkt_setting_def *def) {
    const char *name = def && def->name ? def->name : "";
    struct mod_setting setting = {0};
    struct problem cause = problem_of("it has no definition");
    if (!def || !has_room_for(mod, name, &cause) || !take_values(&setting, def, &cause)) {
        mod_fail(mod->game, mod, "the setting \"%.64s\": %s", name, cause.text);
        return 0;
    }
    snprintf(setting.name, sizeof setting.name, "%s", name);
    mod_copy_text(mod->game, setting.title, sizeof setting.title,
                  def->title ? def->title : line_capitalised(name).text);
    mod_copy_text(mod->game, setting.description, sizeof setting.description, def->description);
    const struct mod_data *data = data_of(mod);
    setting.initial = def->default_value;
    setting.value = data ? value_from(mod->game, &setting, store_get(&data->settings, name))
                         : def->default_value;
    if (!data || !ARRAY_PUSH(&mod->settings, setting)) {
        mod_fail(mod->game, mod, "out of memory");
    }
    return setting.value;
}
