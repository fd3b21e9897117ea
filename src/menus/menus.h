/* The screens, and how the player gets from one to another. They change the settings, the seats and
 * the set-up; for anything more they hand a request to the program. */
#ifndef MENUS_H
#define MENUS_H

#include "addresses.h"
#include "bests.h"
#include "invitation.h"
#include "lobby_menu.h"
#include "menu.h"
#include "playback.h"
#include "presses.h"
#include "progress.h"
#include "protocol.h"
#include "replay_summary.h"
#include "seats.h"
#include "settings.h"
#include "setup_file.h"

enum screen {
    SCREEN_NONE,
    SCREEN_TITLE,
    SCREEN_FETCHING,
    SCREEN_SETUP,
    SCREEN_VARIANTS,
    SCREEN_MODS,
    SCREEN_MOD_SETTINGS,
    SCREEN_HELP,
    SCREEN_BOOK,
    SCREEN_SETTINGS,
    SCREEN_TYPING,
    SCREEN_CHAT,
    SCREEN_HOST,
    SCREEN_JOIN,
    SCREEN_JOINING,
    SCREEN_LOBBY,
    SCREEN_INVITATION,
    SCREEN_GUESTS,
    SCREEN_REPLAYS,
    SCREEN_PLAYBACK,
    SCREEN_CONTROLS,
    SCREEN_PAUSE,
    SCREEN_SPELLBOOK,
    SCREEN_RESULTS,
    SCREEN_MESSAGE
};

enum request {
    REQUEST_NONE,
    REQUEST_CLIMB, /* a run of RUN_MODE */
    REQUEST_QUICK_PLAY,
    REQUEST_START, /* the match that has been set up */
    REQUEST_REMATCH,
    REQUEST_SETUP, /* leave this match, to set up another */
    REQUEST_JOIN,
    REQUEST_WISH,   /* the lobby's */
    REQUEST_CHANGE, /* the lobby's next match, to the one that has been set up */
    REQUEST_BEGIN,  /* that match, whoever isn't ready */
    REQUEST_LOBBY,  /* end the match that is on, for everybody */
    REQUEST_REMOVE, /* the guest who has been singled out */
    REQUEST_REPLAY,
    REQUEST_SAY,       /* what has been typed */
    REQUEST_DROP_OUT,  /* for the device that asked */
    REQUEST_INSPECTOR, /* open it, or close it */
    REQUEST_TITLE,
    REQUEST_QUIT
};

enum {
    DEEPEST_SCREENS = 8,
    REPLAYS_ON_A_PAGE = 10
};

/* What the match on show is, to the people at this screen. */
enum source {
    SOURCE_LOCAL,
    SOURCE_HOST,
    SOURCE_GUEST,
    SOURCE_REPLAY
};

/* A line of text that is being asked for. */
struct typing {
    const char *title;
    char *text; /* that it starts from and is kept in; may be NULL */
    size_t size, most_characters;
    const char *if_empty; /* may be NULL */
    enum request when_done;
    bool is_done; /* as if its Done had been pressed */
};

struct network_choices {
    char port[6];
    char password[MAX_PASSWORD_BYTES + 1];
    char address[ADDRESS_BYTES];
    bool spectates;
    struct addresses recent;
    float progress;          /* of joining, from 0 to 1 */
    const char *bind;        /* as --bind gave it, or NULL */
    struct line own_address; /* at which this computer would host */

    /* Of the network match that is on show. */
    struct invitation invitation;
    struct qr_code qr_code;
    bool is_copied; /* since the invitation's screen was opened */
    bool has_password;
    uint32_t singled_out; /* the ticket of a guest whom one more press removes; or zero */
};

struct replay_choice {
    struct file_name name;
    char path[PATH_BYTES];
    struct replay_summary summary;
};

struct replay_choices {
    char folder[PATH_BYTES];
    struct replay_choice listed[REPLAYS_ON_A_PAGE]; /* the latest first */
    int count, chosen;
    int summarised; /* how many of them have been, so far */
    struct line help;
    int page, page_count;
};

/* Where the Book is open. */
struct bookmark {
    int chapter, entry;
};

struct menus {
    /* The program fills these in. */
    struct settings *settings;
    struct seats *seats;
    const struct bests *bests;
    const struct game *game; /* the one on show, for its items; NULL if it is elsewhere */
    enum source source;
    bool is_inspecting;
    struct playback *playback;     /* of the replay on show */
    const struct console *console; /* its latest notices, which a lobby shows as its chat */
    int players[MAX_SEATS];        /* of the seats; NO_PLAYER for one that has none */
    bool is_guest[MAX_PLAYERS];    /* whom the host may remove */

    struct menu menu;
    struct {
        enum screen screen;
        int focus;
    } stack[DEEPEST_SCREENS];
    int depth;
    bool takes_repeats; /* not until there has been a fresh press since the match was left */
    bool has_party;     /* somebody has taken a seat at the title, or to join a server */
    enum device_type last_used; /* so that the hints are for the device in hand */
    struct guard guard;         /* over a screen that has interrupted a fight */
    struct device asker;        /* who asked for the set-up or a run, which may have to wait... */
    enum request awaited;       /* ...for files: REQUEST_SETUP or REQUEST_CLIMB */
    struct progress progress;
    struct bookmark bookmark;
    struct modded_book *modded_book; /* while the Book is open at the title, if there are mods */
    const char *wanted_mode;         /* for the set-up to open at next time; or NULL for the last */
    struct setup setup;
    struct setup_file setup_file;
    struct problem message;
    int help_page, spellbook_page;
    int weapons_page, runes_page; /* of the variants */
    struct lobby_menu lobby;
    struct network_choices network;
    struct replay_choices replays;
    struct typing typing;
    char typed[ADDRESS_BYTES];
    int rebinding;       /* the cell of the controls that awaits a press, from 1; or zero */
    struct line rebound; /* what else the latest rebinding changed, if anything */
};

/* Paints the top screen, and lets it act on the press. */
enum request menus_run(struct menus *menus, const struct stage *stage, struct press press);

enum screen menus_top(const struct menus *menus);
void menus_push(struct menus *menus, enum screen screen);
void menus_pop(struct menus *menus);

/* Closes them all, and opens this one unless it is SCREEN_NONE. */
void menus_show(struct menus *menus, enum screen screen);

/* Opens a screen beneath all that are open, and closes the one that is. */
void menus_slip_under(struct menus *menus, enum screen screen);
void menus_pull_out(struct menus *menus);

/* Whether a lobby is open, on top or not. */
bool menus_have_lobby(const struct menus *menus);

/* On a screen of its own, over whatever is open. */
void menus_tell(struct menus *menus, const char *text);

/* The same, as a warning_fn. */
void menus_warn(const char *text, void *menus);

/* How many are waiting at the title. A lone seat that is left from a match is no party. */
int menus_party_size(const struct menus *menus);

/* Whether a line of text is being typed. */
bool menus_are_typing(const struct menus *menus);

/* True if that was typing, which is then used up. Unlike other presses it needs no frame of its
 * own, so it is never left behind by fast fingers. */
bool menus_type(struct menus *menus, const struct press *press);

/* Replaces all that has been typed, with as much of `text` as is allowed. It may change `text`. */
void menus_retype(struct menus *menus, char *text);

#endif
