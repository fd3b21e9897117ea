#include "mod_saves.h"

#include "mod_data.h"
#include "store_file.h"

enum {
    TICKS_BETWEEN_WRITES = 2 * TICKS_PER_SECOND
};

static void warn(struct game *game, const struct mod_data *data, const char *what,
                 const struct problem *cause) {
    struct problem line;
    problem_set(&line, "warning: mod %s: %s: %s", data->mod, what, cause->text);
    scene_notify(game_scene(game), true, line.text);
}

static void read_data(struct mod_data *data, void *game) {
    struct problem cause;
    if (!store_file_read(MOD_SETTINGS_FOLDER, data->mod, &data->settings, &cause)) {
        warn(game, data, "playing with its usual settings", &cause);
    }
    if (!store_file_read(MOD_SAVES_FOLDER, data->mod, &data->saved, &cause) ||
        !store_apply(&data->written, &data->written, &data->saved, &cause)) {
        warn(game, data, "playing without its saved data", &cause);
    }
}

void mod_saves_open(struct mod_saves *saves, struct game *game) {
    *saves = (struct mod_saves){.game = game};
    game_read_mod_data_by(game, read_data, game);
}

static uint32_t now(const struct mod_saves *saves) {
    return rkt_tick(game_scene(saves->game)->world);
}

void mod_saves_write(struct mod_saves *saves) {
    if (!saves->has_played) {
        return;
    }
    for (struct mod_data *data = game_mod_data(saves->game); data; data = data->next) {
        if (!data->has_changed) {
            continue;
        }
        struct problem cause;
        saves->next_write_tick = now(saves) + TICKS_BETWEEN_WRITES;
        /* After a failure it still counts as changed, and so is tried again. */
        data->has_changed =
            !store_file_update(MOD_SAVES_FOLDER, data->mod, &data->written, &data->saved, &cause) ||
            !store_apply(&data->written, &data->written, &data->saved, &cause);
        if (data->has_changed && !saves->has_warned) {
            saves->has_warned = true;
            warn(saves->game, data, "its data isn't being saved", &cause);
        }
    }
}

void mod_saves_after_tick(struct mod_saves *saves) {
    saves->has_played = saves->game != NULL;
    if (saves->has_played && now(saves) >= saves->next_write_tick) {
        mod_saves_write(saves);
    }
}
