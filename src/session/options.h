/* What a run has been asked to do, by the command line or by the menus. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdint.h>

#include "bots.h"
#include "game.h"
#include "mod_folder.h"
#include "templates.h"
#include "text.h"

/* The only content that the program knows by name. */
#define DEFAULT_MODE "deathmatch"
#define DEFAULT_ARENA "crypt"
#define DEFAULT_SIDEARM "wand"
#define DEFAULT_STARTER "rocket"
#define RUN_MODE "tower"      /* which the title leads with, and whose saved data fills the Book */
#define PRACTICE_MODE "range" /* where `mod new` suggests trying a weapon or a rune... */
#define WAVES_MODE "survival" /* ...or a monster. It is also the one that has best results */

enum subcommand {
    SUBCOMMAND_TITLE,
    SUBCOMMAND_PLAY,
    SUBCOMMAND_JOIN,
    SUBCOMMAND_REPLAY,
    SUBCOMMAND_SERVE,
    SUBCOMMAND_SIM,
    SUBCOMMAND_LIST,
    SUBCOMMAND_MOD_NEW,
    SUBCOMMAND_MOD_CHECK,
    SUBCOMMAND_MOD_PACK,
    SUBCOMMAND_MOD_ENABLE,
    SUBCOMMAND_MOD_DISABLE,
    SUBCOMMAND_ARENA_CHECK,
    SUBCOMMAND_ARENA_RENDER,
    SUBCOMMAND_HELP,
    SUBCOMMAND_VERSION
};

enum exit_status {
    EXIT_DONE = 0,
    EXIT_BAD_FILE = 1, /* or anything else that is wrong with the machine */
    EXIT_BAD_COMMAND = 2
};

enum {
    MAX_REPEATS = 32,
    BOTS_TO_SUIT = -1 /* as many as suit the mode */
};

/* The values of a flag that may be given more than once. */
struct repeats {
    const char *values[MAX_REPEATS];
    int count;
};

/* The texts point into argv. */
struct options {
    enum subcommand subcommand;
    const char *program; /* as it was called */
    const char *operand; /* the DIR, NAME or list that the subcommand is about */
    const char *mode;
    const char *arena; /* NULL for the mode's own, or else the default */
    bool may_move_on;  /* that wasn't typed, and is only where to start */
    const char *weapon;
    const char *wizard; /* everyone's; for join, only one's own */
    struct repeats runes;
    struct repeats mods;
    bool loads_enabled_mods;
    bool keeps_mod_data; /* mods get their settings and saved data from the player's files */
    bool is_quiet;       /* notices aren't printed, since the caller has a listener of its own */
    enum mod_language language;
    enum mod_template template;
    const char *trace;
    const char *screenshot;
    const char *config;
    const char *out;
    const char *record;
    const char *workshop; /* the file in which the workshop's page leaves its requests */

    const char *bind, *proxy, *password, *name;
    int port;
    struct repeats origins;  /* of other sites, whose pages may join */
    struct repeats rotation; /* ARENA or ARENA:MODE, for each match after the first */
    bool serves;
    bool opens_in_lobby; /* a server does anyway, if it has a host or no bots */
    bool keeps_replays;

    int score_limit, minutes; /* zero for the mode's own */
    bool friendly_fire;
    int first_round; /* or wave; zero for the first */
    int people;      /* at the screen; they are the first players */
    struct line names[MAX_SEATS];
    bool opposed; /* in teams people are dealt to both, and not all put on the first */
    int bots;     /* or BOTS_TO_SUIT */
    const struct skill *skills[MAX_BOTS];
    int skill_count;
    uint32_t ticks;
    uint64_t seed;
    bool has_ticks, has_seed;
    bool spectate;
    bool unthrottled;
    bool walls;
    bool inspect;
};

struct options options_default(void);

#endif
