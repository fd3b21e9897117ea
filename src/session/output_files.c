#include "output_files.h"

#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "files.h"
#include "json_file.h"
#include "kept_replays.h"
#include "mod_paths.h"
#include "store_file.h"

enum {
    MAX_OUTPUTS = 5,
    MAX_FOLDERS = 256 /* in one search, since links can lead round in a circle */
};

struct output {
    const char *flag, *path;
};

/* Those that were asked for, apart from devices. */
struct output_files {
    struct output all[MAX_OUTPUTS];
    int count;
};

static struct output_files outputs_of(const struct options *options) {
    /* The settings are among them, since the game saves what the player changes. */
    const struct output flags[MAX_OUTPUTS] = {{"--record", options->record},
                                              {"--trace", options->trace},
                                              {"--screenshot", options->screenshot},
                                              {"--out", options->out},
                                              {"--config", options->config}};
    struct output_files outputs = {0};
    for (int i = 0; i < MAX_OUTPUTS; i++) {
        if (flags[i].path && platform_facts(flags[i].path).type != ENTRY_DEVICE) {
            outputs.all[outputs.count++] = flags[i];
        }
    }
    return outputs;
}

/* Each of the spare functions fails if an output would overwrite what it is given. `what` says to
 * the user why that matters. */
static bool spare(const struct output_files *outputs, const char *path, const char *what,
                  struct problem *problem) {
    for (int i = 0; i < outputs->count; i++) {
        const struct output *output = &outputs->all[i];
        if (files_are_same(output->path, path)) {
            return problem_set(problem, "%s %s would overwrite %s, %s; choose another file",
                               output->flag, output->path, path, what);
        }
    }
    return true;
}

static bool spare_in(const struct output_files *outputs, const char *folder, const char *name,
                     const char *what, struct problem *problem) {
    char path[PATH_BYTES];
    return !files_path(path, problem, "%s/%s", folder, name) || spare(outputs, path, what, problem);
}

struct folder_path {
    char text[PATH_BYTES];
};

/* Every file in one of the parent's folders, however deep. */
static bool spare_tree(const struct output_files *outputs, const char *parent, const char *name,
                       const char *what, struct problem *problem) {
    ARRAY(struct folder_path) queue = {0};
    struct folder_path next;
    bool spared = !files_path(next.text, problem, "%s/%s", parent, name) ||
                  ARRAY_PUSH(&queue, next) || problem_set(problem, "out of memory");
    for (size_t done = 0; spared && done < queue.count && done < MAX_FOLDERS; done++) {
        const struct listing listing = files_list(queue.items[done].text, "");
        for (size_t i = 0; spared && i < listing.names.count; i++) {
            if (files_path(next.text, problem, "%s/%s", queue.items[done].text,
                           listing.names.items[i].text)) {
                spared = platform_is_folder(next.text)
                             ? ARRAY_PUSH(&queue, next) || problem_set(problem, "out of memory")
                             : spare(outputs, next.text, what, problem);
            }
        }
        free(listing.names.items);
    }
    free(queue.items);
    return spared;
}

static bool spare_arena(const struct output_files *outputs, const char *map,
                        const struct arena *arena, struct problem *problem) {
    char folder[PATH_BYTES];
    files_folder_of(map, folder);
    bool spared = spare(outputs, map, "which is a map", problem);
    for (size_t i = 0; spared && i < arena->files.count; i++) {
        const char *name = arena->files.items[i].name;
        const char *what = "which a map uses";
        spared = name[0] == '/' ? spare(outputs, name, what, problem)
                                : spare_in(outputs, folder, name, what, problem);
    }
    return spared;
}

/* Not the whole folder, which is a natural place for its author to keep a trace. */
static bool spare_mod(const struct output_files *outputs, const char *folder,
                      struct problem *problem) {
    static const char *const FILES[] = {"mod.lua", "mod.json", "mod.c",      "mod.so",
                                        "mod.dll", "Makefile", ".luarc.json"};
    const char *what = "which is part of a mod";
    bool spared =
        (platform_is_folder(folder) || spare(outputs, folder, "which is a mod", problem)) &&
        spare_tree(outputs, folder, "sprites", what, problem) &&
        spare_tree(outputs, folder, "sounds", what, problem);
    for (size_t i = 0; spared && i < COUNT_OF(FILES); i++) {
        spared = spare_in(outputs, folder, FILES[i], what, problem);
    }
    return spared;
}

static bool spare_mods_in(const struct output_files *outputs, const char *parent,
                          struct problem *problem) {
    const struct listing mods = files_list(parent, "");
    bool spared = true;
    for (size_t i = 0; spared && i < mods.names.count; i++) {
        char folder[PATH_BYTES];
        spared = !files_path(folder, problem, "%s/%s", parent, mods.names.items[i].text) ||
                 spare_mod(outputs, folder, problem);
    }
    free(mods.names.items);
    return spared;
}

static bool spare_assets(const struct output_files *outputs, const char *assets,
                         struct problem *problem) {
    char examples[PATH_BYTES];
    const struct listing folders = files_list(assets, "");
    bool spared =
        !mod_paths_examples(assets, examples, problem) || spare_mods_in(outputs, examples, problem);
    for (size_t i = 0; spared && i < folders.names.count; i++) {
        const char *name = folders.names.items[i].text;
        spared = strcmp(name, files_name_of(examples)) == 0 ||
                 spare_tree(outputs, assets, name, "which is part of the game", problem);
    }
    free(folders.names.items);
    return spared;
}

/* Only loading a map can tell its tileset from a picture that was once rendered beside it. */
static bool spare_players_arenas(const struct output_files *outputs, const char *assets,
                                 struct problem *problem) {
    const listed_arenas maps = arena_files_list(assets);
    bool spared = true;
    for (size_t i = 0; spared && i < maps.count; i++) {
        if (maps.items[i].is_players) {
            struct arena arena;
            struct problem broken; /* and then only the map itself is known */
            arena_load_picture_file(maps.items[i].path, &arena, &broken);
            spared = spare_arena(outputs, maps.items[i].path, &arena, problem);
            arena_free(&arena);
        }
    }
    free(maps.items);
    return spared;
}

static struct output_files without(const struct output_files *outputs, const char *flag) {
    struct output_files rest = {0};
    for (int i = 0; i < outputs->count; i++) {
        if (strcmp(outputs->all[i].flag, flag) != 0) {
            rest.all[rest.count++] = outputs->all[i];
        }
    }
    return rest;
}

/* One that the player has named may be an earlier --record, and so may be recorded again. */
static bool spare_replays(const struct output_files *outputs, struct problem *problem) {
    const struct output_files others = without(outputs, "--record");
    const struct listing replays = kept_replays_list();
    bool spared = true;
    for (size_t i = 0; spared && i < replays.names.count; i++) {
        const char *name = replays.names.items[i].text;
        char path[PATH_BYTES];
        spared = !kept_replays_path(name, path, problem) ||
                 spare(kept_replays_is_automatic(name) ? outputs : &others, path,
                       "which is a kept replay", problem);
    }
    free(replays.names.items);
    return spared;
}

static bool spare_mod_data(const struct output_files *outputs, const char *name,
                           struct problem *problem) {
    char folder[PATH_BYTES];
    if (!files_players_own(name, folder, problem)) {
        return true;
    }
    const struct listing files = files_list(folder, "");
    bool spared = true;
    for (size_t i = 0; spared && i < files.names.count; i++) {
        spared = spare_in(outputs, folder, files.names.items[i].text,
                          "which the game keeps for a mod", problem);
    }
    free(files.names.items);
    return spared;
}

/* With no home folder there are no such paths, and nothing to lose. */
static bool spare_stored(const struct output_files *outputs, struct problem *problem) {
    static const char *const FILES[] = {BESTS_FILE_NAME, ADDRESSES_FILE_NAME, SETUP_FILE_NAME};
    const struct output_files others = without(outputs, "--config");
    char path[PATH_BYTES];
    bool spared = !files_players_settings(path, problem) ||
                  spare(&others, path, "which holds your settings", problem);
    spared = spared && spare_mod_data(outputs, MOD_SETTINGS_FOLDER, problem) &&
             spare_mod_data(outputs, MOD_SAVES_FOLDER, problem);
    for (size_t i = 0; spared && i < COUNT_OF(FILES); i++) {
        spared = !files_players_own(FILES[i], path, problem) ||
                 spare(outputs, path, "which the game keeps for you", problem);
    }
    return spared && spare_replays(outputs, problem) &&
           (!mod_paths_players(path, problem) || spare_mods_in(outputs, path, problem));
}

static bool are_distinct(const struct output_files *outputs, struct problem *problem) {
    for (int i = 0; i < outputs->count; i++) {
        for (int j = i + 1; j < outputs->count; j++) {
            const struct output *a = &outputs->all[i];
            const struct output *b = &outputs->all[j];
            if (files_are_same(a->path, b->path)) {
                return problem_set(problem, "%s %s and %s %s are the same file; choose another",
                                   a->flag, a->path, b->flag, b->path);
            }
        }
    }
    return true;
}

bool output_files_check(const struct options *options, struct problem *problem) {
    const struct output_files outputs = outputs_of(options);
    if (outputs.count == 0) {
        return true;
    }
    char assets[PATH_BYTES];
    return are_distinct(&outputs, problem) &&
           (options->subcommand != SUBCOMMAND_REPLAY ||
            spare(&outputs, options->operand, "which is the replay to be shown", problem)) &&
           spare_stored(&outputs, problem) &&
           (!files_find_assets(assets, problem) ||
            (spare_assets(&outputs, assets, problem) &&
             spare_players_arenas(&outputs, assets, problem)));
}

bool output_files_spare_arena(const struct options *options, const char *map,
                              const struct arena *arena, struct problem *problem) {
    const struct output_files outputs = outputs_of(options);
    return spare_arena(&outputs, map, arena, problem);
}

bool output_files_spare_mods(const struct options *options, const struct mod_set *mods,
                             struct problem *problem) {
    const struct output_files outputs = outputs_of(options);
    bool spared = true;
    for (int i = 0; spared && outputs.count > 0 && i < mods->count; i++) {
        const struct loaded_mod *mod = mods->list[i];
        spared = spare_mod(&outputs, mod->folder.path, problem);
        /* These include art that it has looked for and not found, and would load if it appeared. */
        for (size_t j = 0; spared && j < mod->watch.files.count; j++) {
            spared = spare(&outputs, mod->watch.files.items[j].path, "which a mod reads", problem);
        }
    }
    return spared;
}

bool output_files_try(const struct options *options, size_t replay_size, struct problem *problem) {
    return (!options->trace || saving_try(options->trace, 1, "write the trace", problem)) &&
           (!options->record ||
            saving_try(options->record, replay_size, "write the replay", problem)) &&
           (!options->screenshot ||
            saving_try(options->screenshot, 1, "save the picture", problem));
}
