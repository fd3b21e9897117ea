/* The match that is being set up: what there is to choose from, and what has been chosen. */
#ifndef SETUP_H
#define SETUP_H

#include "arena_shelves.h"
#include "game.h"
#include "image.h"
#include "mod_folder.h"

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

    shelved_arenas arenas;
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

#endif
