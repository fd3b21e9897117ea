/* The list command: a name, a tab and a description on each line. */
#include "commands.h"

#include <SDL.h>
#include <stdlib.h>

#include "arena_files.h"
#include "catalogue.h"
#include "mod_art.h"
#include "mod_paths.h"
#include "session.h"
#include "text.h"

/* `note` may be NULL. */
static void print_line(const char *name, const char *description, const char *note) {
    console_put_safely(name, stdout);
    putchar('\t');
    console_put_safely(description && *description ? description : "No description", stdout);
    if (note && *note) {
        fputs(" (", stdout);
        console_put_safely(note, stdout);
        putchar(')');
    }
    putchar('\n');
}

static struct line note_on(enum item_type type, const struct item *item) {
    if (type == ITEM_RUNE) {
        struct line note = line_of("%s%s%s", RARITY_NAMES[catalogue_rarity(item)],
                                   item->moment ? ", " : "", MOMENT_NAMES[item->moment]);
        SDL_strlwr(note.text);
        return note;
    }
    if (type == ITEM_WIZARD) {
        return line_of("starts with %s", *item->weapon ? item->weapon : DEFAULT_STARTER);
    }
    return catalogue_recipe(item);
}

static void list_items(const struct game *game, enum item_type type) {
    struct item item;
    for (int i = 0; game_item(game, type, i, &item); i++) {
        print_line(item.name, item.description, note_on(type, &item).text);
    }
}

static void list_monsters(const struct game *game) {
    struct item item;
    for (int i = 0; game_item(game, ITEM_KIND, i, &item); i++) {
        if (item.def->walks || catalogue_is_monster(&item)) {
            print_line(item.name, item.description, NULL);
        }
    }
}

static void list_modes(const struct game *game) {
    for (int i = 0; game_mode_at(game, i); i++) {
        print_line(game_mode_at(game, i)->name, game_mode_at(game, i)->description, NULL);
    }
}

/* A broken one has its fault in place of a description. */
static void list_arenas(const char *assets) {
    const listed_arenas all = arena_files_list(assets);
    for (size_t i = 0; i < all.count; i++) {
        const struct listed_arena *each = &all.items[i];
        struct arena arena;
        struct problem fault;
        if (arena_load_file(each->path, &arena, &fault)) {
            print_line(each->name.text, arena.description, each->is_players ? "yours" : NULL);
            arena_free(&arena);
        } else {
            print_line(each->name.text, fault.text, "broken");
        }
    }
    free(all.items);
}

/* The game's own, which any mod can name. */
static void list_art(const char *assets, enum art_type type) {
    const struct medium *medium = art_medium(type);
    char folder[PATH_BYTES];
    struct problem description;
    if (!files_path(folder, &description, "%s/%s", assets, medium->folder)) {
        return;
    }
    const struct listing listing = files_list(folder, medium->endings[0]);
    for (size_t i = 0; i < listing.names.count; i++) {
        const char *name = listing.names.items[i].text;
        if (art_describe_the_games(assets, type, name, &description)) {
            print_line(name, description.text, NULL);
        }
    }
    free(listing.names.items);
}

static void print_mod(const struct mod_folder *folder, const char *standing) {
    char description[256];
    char note[64];
    mod_folder_describe(folder, description, sizeof description);
    snprintf(note, sizeof note, "%s%s%s, %s", folder->manifest.version,
             folder->manifest.version[0] ? ", " : "", folder->language == MOD_C ? "C" : "Lua",
             standing);
    print_line(folder->name.text, description, note);
}

static const char *standing_of(const struct mod_folder *folder) {
    return mod_paths_is_enabled(folder) ? "enabled" : "disabled";
}

static void list_folder(const struct mod_set *loaded, const char *parent, bool is_players) {
    const struct listing listing = files_list(parent, "");
    for (size_t i = 0; i < listing.names.count; i++) {
        struct mod_folder folder;
        struct problem no_mod;
        if (mod_folder_open_in(&folder, parent, listing.names.items[i].text, &no_mod) &&
            !mod_set_includes(loaded, &folder)) {
            print_mod(&folder, is_players ? standing_of(&folder) : "example");
        }
    }
    free(listing.names.items);
}

static void list_mods(const struct mod_set *loaded) {
    for (int i = 0; i < loaded->count; i++) {
        print_mod(&loaded->list[i]->folder, "loaded");
    }
    char parent[PATH_BYTES];
    struct problem no_folder;
    if (mod_paths_examples(loaded->assets, parent, &no_folder)) {
        list_folder(loaded, parent, false);
    }
    if (mod_paths_players(parent, &no_folder)) {
        list_folder(loaded, parent, true);
    }
}

enum topic {
    WEAPONS,
    RUNES,
    WIZARDS,
    MONSTERS,
    MODES,
    ARENAS,
    MODS,
    SPRITES,
    SOUNDS,
    MUSIC,
    TOPIC_COUNT
};

static const char *const TOPICS[TOPIC_COUNT] = {
    [WEAPONS] = "weapons", [RUNES] = "runes",   [WIZARDS] = "wizards", [MONSTERS] = "monsters",
    [MODES] = "modes",     [ARENAS] = "arenas", [MODS] = "mods",       [SPRITES] = "sprites",
    [SOUNDS] = "sounds",   [MUSIC] = "music"};

static bool find_topic(const char *typed, enum topic *topic, struct problem *problem) {
    problem_set(problem, "there is no list of \"%s\"; choose from:", typed);
    for (*topic = 0; *topic < TOPIC_COUNT; ++*topic) {
        if (text_is(typed, TOPICS[*topic])) {
            return true;
        }
        problem_append(problem, " %s", TOPICS[*topic]);
    }
    return false;
}

static void list_topic(const struct session *session, enum topic topic) {
    if (topic == WEAPONS || topic == RUNES) {
        list_items(session->game, topic == WEAPONS ? ITEM_WEAPON : ITEM_RUNE);
    } else if (topic == WIZARDS) {
        list_items(session->game, ITEM_WIZARD);
    } else if (topic == MONSTERS) {
        list_monsters(session->game);
    } else if (topic == MODES) {
        list_modes(session->game);
    } else if (topic == MODS) {
        list_mods(&session->mods);
    } else if (topic == ARENAS) {
        list_arenas(session->assets);
    } else if (topic == MUSIC) {
        list_art(session->assets, ART_MUSIC);
    } else {
        list_art(session->assets, topic == SPRITES ? ART_SPRITE : ART_SOUND);
    }
}

enum exit_status list_run(const struct options *options, struct problem *problem) {
    enum topic topic = WEAPONS;
    if (!find_topic(options->operand, &topic, problem)) {
        return EXIT_BAD_COMMAND;
    }
    /* Only running a mod can tell what it adds. For the other lists, we let it lie. */
    struct options wanted = *options;
    wanted.loads_enabled_mods = topic == WEAPONS || topic == RUNES || topic == WIZARDS ||
                                topic == MONSTERS || topic == MODES;
    struct session session;
    const bool listed = session_open_catalogue(&session, &wanted, problem);
    if (listed) {
        list_topic(&session, topic);
    }
    session_close(&session);
    return listed ? EXIT_DONE : EXIT_BAD_FILE;
}
