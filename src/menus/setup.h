/* The match that is being set up: what there is to choose from, and what has been chosen. */
#ifndef SETUP_H
#define SETUP_H

#include <cJSON.h>

#include "arena_files.h"
#include "game.h"
#include "image.h"
#include "mod_folder.h"
#include "problem.h"

enum {
    MAX_LISTED_MODS = 24,
    HIGHEST_SCORE_LIMIT = 100,
    LONGEST_MINUTES = 20
};

struct mod_choice {
    struct mod_folder folder;
    char description[256];
    bool is_example; /* it came with the game */
    bool is_enabled; /* by `mod enable`, so it starts out chosen */
    bool chosen;
};

struct setup {
    int mode; /* an enum game_mode */
    int arena;
    int bots[MODE_COUNT]; /* a number that suits one mode doesn't suit another */
    int score_limits[MODE_COUNT];
    int minutes;
    int skill; /* one of SKILLS, or SKILL_COUNT for a mixture */
    bool friendly_fire;
    bool hosting;
    int opposed; /* 1 if, in teams, people are dealt to both */

    listed_arenas arenas;
    struct mod_choice mods[MAX_LISTED_MODS];
    int mod_count;

    /* The chosen arena. If it is bad, there is no preview and the description says why. */
    char arena_title[64];
    struct problem arena_description;
    struct image preview;
};

void setup_init(struct setup *setup);
void setup_free(struct setup *setup);

/* Looks afresh for arenas and mods, keeping what was chosen. */
void setup_restock(struct setup *setup, const char *assets);

/* Call when `arena` has changed. */
void setup_load_preview(struct setup *setup);

/* Picks the arena of that name. False if there is none. */
bool setup_choose_arena(struct setup *setup, const char *name);

/* Picks the one that suits the mode. */
void setup_choose_usual_arena(struct setup *setup);

/* Remembers the set-up from one run of the game to the next, in setup.json.
 *
 * Modes, arenas and mods come and go, so each is kept by its name, and one that is no longer there
 * leaves the usual choice. Saving alters only what the player has changed. docs/settings.md
 * describes the file. */

/* It starts out zeroed. */
struct setup_file {
    cJSON *saved; /* the set-up as last loaded or saved; NULL until it is loaded */
    bool warned;  /* that changes aren't being kept */
};

/* Call once the set-up has its arenas and mods. Only the first call does anything. */
void setup_file_load(struct setup_file *file, struct setup *setup, warning_fn *warn, void *user);

/* Does nothing if nothing has changed, and warns only the first time that it fails. */
void setup_file_save(struct setup_file *file, const struct setup *setup, warning_fn *warn,
                     void *user);

void setup_file_close(struct setup_file *file);

#endif
