/* A match on the screen: its session, its view, the people who play in it and the inspector.
 *
 * Its ticks come from one source: a game that is running here, a server, or a replay. */
#ifndef MATCH_SCREEN_H
#define MATCH_SCREEN_H

#include "arena_reload.h"
#include "art_check.h"
#include "client.h"
#include "inspector.h"
#include "menus.h"
#include "pacer.h"
#include "replay_viewer.h"
#include "seats.h"
#include "session.h"
#include "settings.h"
#include "slow_motion.h"
#include "steering.h"
#include "touch.h"

/* What every match that is shown shares with the rest of the program. */
struct front_end {
    struct mixer mixer;
    struct settings settings;
    struct seats seats;
    struct touch touch;
    struct input onlooker; /* the keyboard or the touch screen, for somebody who is only watching */
    enum device_type onlookers_device; /* which of those two is in hand */
    struct art_budget art_budget;
};

struct match_screen {
    struct front_end *front_end;
    struct options options;
    enum source source;
    struct session session;
    struct client *client;              /* only for a guest */
    struct replay_viewer replay_viewer; /* only for a replay */
    uint32_t tickets[MAX_SEATS];        /* of the players of the seats */
    int people;
    struct view *view;
    struct slow_motion slow_motion;
    struct arena_watch arena_watch; /* of no files, except in a practice mode */
    struct view_controls controls;
    struct inspector *inspector; /* NULL while it is closed */
    struct steering steering[MAX_SEATS];
    const struct command *autopilot; /* if set, it takes the place of the people's commands */
    struct rumble rumble;
    struct pacer pacer;
    uint32_t hints_until;   /* the tick */
    int patience;           /* for how many more ticks they can be kept up */
    int newest_seat;        /* whom the hints are for */
    bool was_returning;     /* a guest's line was down, when it last looked */
    bool awaits_rematch;    /* one has been asked for, and begins with the next tick */
    bool assisted;          /* it has had mods, free runes or the inspector, so sets no record */
    uint32_t arena_number;  /* of the game here, when the view last loaded its tiles */
    bool is_broken;         /* it can't go on in a new arena... */
    struct problem problem; /* ...for this reason */
};

/* Starts a match, with a player for each seat unless it is only to be watched. The options' texts
 * must outlive it. On failure `*screen` is NULL. */
enum exit_status match_screen_open(struct match_screen **screen, struct front_end *front_end,
                                   const struct options *options, struct problem *problem);

/* These two are NULL on failure. The first takes over a client that has loaded, whatever happens,
 * and has nothing to show until match_screen_arrive. */
struct match_screen *match_screen_open_guest(struct front_end *front_end,
                                             const struct options *options, struct client *client,
                                             struct problem *problem);
struct match_screen *match_screen_open_replay(struct front_end *front_end,
                                              const struct options *options,
                                              struct problem *problem);

/* Call once the client is playing. */
bool match_screen_arrive(struct match_screen *screen, struct problem *problem);

/* NULL is harmless. */
void match_screen_close(struct match_screen *screen);

void match_screen_toggle_inspector(struct match_screen *screen);
void match_screen_reload_mods(struct match_screen *screen, double now);

/* Runs the ticks that are due after that many seconds, up to `most`. Returns how many. */
uint32_t match_screen_advance(struct match_screen *screen, double seconds, uint32_t most);

/* Runs that many at once. */
void match_screen_skip(struct match_screen *screen, int ticks);

/* ---- match_painting.c ---- */

void match_screen_paint(struct match_screen *screen, enum overlay overlay);

/* While a guest's line is down, says so over whatever has been painted, menus too. */
void match_screen_paint_line(struct match_screen *screen);

/* ---- match_people.c ---- */

int match_screen_people(const struct match_screen *screen);

/* NO_PLAYER if that seat has none, or none yet. */
int match_screen_player(const struct match_screen *screen, int seat);

/* Whether one more person may ask for a seat. */
bool match_screen_has_room(const struct match_screen *screen);

/* Gives a player to each seat that has been taken since it began. A guest's come a round trip
 * later; if the server is full, the seat is given up instead. */
void match_screen_admit(struct match_screen *screen);

/* Any but the last. */
void match_screen_dismiss(struct match_screen *screen, int seat);

/* Chat. */
void match_screen_say(struct match_screen *screen, const char *text);

/* In a lobby. Whatever comes of it shows in the match's record. */
void match_screen_wish(struct match_screen *screen, int seat, struct wish wish);

/* For a host. Everybody at that player's screen goes, and is told so. */
bool match_screen_can_remove(const struct match_screen *screen, int player);
void match_screen_remove_guest(struct match_screen *screen, int player);

#endif
