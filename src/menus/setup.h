/* The match that is being set up: what there is to choose from, and what has been chosen. */
#ifndef SETUP_H
#define SETUP_H

#include "arena_files.h"
#include "mod_data.h"
#include "options.h"
#include "sheet.h"
#include "variants.h"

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
    struct problem fault; /* why it failed to load, when it was chosen; or empty */
};

/* A setting of a mod that is chosen. */
struct listed_setting {
    int mod; /* its place among those of the set-up */
    struct mod_setting setting;
};

/* A mode of the game's, or of a mod that is chosen. */
struct listed_mode {
    char name[TEXT_BYTES];
    char description[DETAIL_BYTES];
    char score_name[NOTE_BYTES];
    struct file_name arena; /* its usual one */
    rkt_sides sides;
    bool has_rooms; /* of its own, so that there is no arena to choose */
    bool is_run;    /* through those, by a small party who choose their wizards as it begins */
    int bots, score_limit, seconds; /* its defaults; it has no limit that is zero here */
    struct sheet icon;              /* of no frames if it has none */
    size_t wishes;                  /* its place among those of the set-up */
};

/* A sort of wizard of the game's, or of a mod that is chosen. */
struct listed_wizard {
    char name[TEXT_BYTES];
    char help[2 * DETAIL_BYTES];
    struct sheet sprite; /* of no frames if it has the usual one */
};

/* What the player has asked for in one mode, since a number that suits one doesn't suit another.
 * They outlast its mod being switched off. */
struct mode_wishes {
    char mode[TEXT_BYTES];
    int bots;                 /* or BOTS_TO_SUIT */
    int score_limit, minutes; /* zero for the mode's own */
};

struct setup {
    const char *assets;
    int mode, arena; /* their places in the lists below */
    ARRAY(struct mode_wishes) wishes;
    int skill; /* one of SKILLS, or SKILL_COUNT for a mixture */
    bool friendly_fire;
    bool hosting;
    int opposed; /* 1 if, in teams, people are dealt to both */
    struct variants variants;

    ARRAY(struct listed_mode) modes;
    ARRAY(struct listed_wizard) wizards;
    listed_arenas arenas;
    struct mod_choice mods[MAX_LISTED_MODS];
    int mod_count;
    ARRAY(struct listed_setting) settings;
    int settings_page;

    /* The chosen arena. If it is bad, there is no preview and the description says why. */
    char arena_title[64];
    struct problem arena_description;
    struct image preview;

    struct listed_arena dealt; /* to the latest Quick Play */
};

/* `assets` must outlive it. */
void setup_init(struct setup *setup, const char *assets);
void setup_free(struct setup *setup);

/* Looks afresh for arenas and mods, keeping what was chosen if it is still there. */
void setup_restock(struct setup *setup);

/* Lists and chooses a mod from anywhere, in place of any of its name. NULL if there is no room. */
struct mod_choice *setup_add_mod(struct setup *setup, const struct mod_folder *folder,
                                 struct problem *problem);

/* Runs the chosen mods, to learn their modes, items, settings and faults. The chosen mode stays if
 * it is still there. If memory runs out there may be no modes, and then nothing below may be
 * called. */
void setup_list_modes(struct setup *setup);

/* Asks for the mods of whatever is started from the title: those that are enabled, and those that
 * are chosen and work. The options point into the set-up. */
void setup_lend_mods(const struct setup *setup, struct options *options);

/* The chosen mode, what has been asked for in it, and how many bots that comes to. */
const struct listed_mode *setup_mode(const struct setup *setup);
struct mode_wishes *setup_wishes(const struct setup *setup);
int setup_bots(const struct setup *setup);

/* The wishes for any mode, which are added if need be. NULL if memory runs out. */
struct mode_wishes *setup_wishes_for(struct setup *setup, const char *mode);

/* Picks the mode of that name, and leaves the arena as it is. False if there is none. */
bool setup_choose_mode(struct setup *setup, const char *name);

/* Call when `arena` has changed. */
void setup_load_preview(struct setup *setup);

/* Picks the arena of that name. False if there is none. */
bool setup_choose_arena(struct setup *setup, const char *name);

/* Picks the one that suits the mode. */
void setup_choose_usual_arena(struct setup *setup);

/* The path of one of the game's own arenas, other than the last that was dealt and those that are
 * for practice; or NULL for the default. It lasts until the next call. */
const char *setup_deal_arena(struct setup *setup, const struct game *game, uint64_t seed);

/* A page fetches the other arenas, and the example mods with them, after the title is up. */
bool setup_is_fetching(const struct setup *setup);

#endif
