/* A match on the screen: its session, its view, the people who play in it and the inspector. */
#ifndef SHOWING_H
#define SHOWING_H

#include "arena_watch.h"
#include "inspector.h"
#include "pacer.h"
#include "rumble.h"
#include "session.h"
#include "settings.h"
#include "steering.h"

/* What every match that is shown shares with the rest of the program. */
struct theatre {
    struct mixer mixer;
    struct settings settings;
    struct seats seats;
};

struct showing {
    struct theatre *theatre;
    struct options options;
    struct session session;
    struct view *view;
    struct arena_watch arena_watch; /* of no files, except on the range */
    struct view_controls controls;
    struct inspector *inspector; /* NULL while it is closed */
    struct steering steering[MAX_SEATS];
    struct rumble rumble;
    struct pacer pacer;
    uint32_t hints_until; /* the tick */
    int newest_seat;      /* whom the hints are for */
    bool awaits_rematch;  /* one has been asked for, and begins with the next tick */
    bool assisted;        /* it has had mods, free runes or the inspector, so sets no record */
};

/* Starts a match, with a player for each seat unless it is only to be watched. The options' texts
 * must outlive it. On failure `*showing` is NULL. */
enum exit_status showing_open(struct showing **showing, struct theatre *theatre,
                              const struct options *options, struct problem *problem);

/* NULL is harmless. */
void showing_close(struct showing *showing);

int showing_people(const struct showing *showing);

/* Gives a player to each seat that has been taken since it began. */
void showing_admit(struct showing *showing);

void showing_toggle_inspector(struct showing *showing);
void showing_reload_mods(struct showing *showing, double now);

/* Runs the ticks that are due after that many seconds, but no more than `most`. Returns how many.
 */
uint32_t showing_advance(struct showing *showing, double seconds, uint32_t most);

/* Runs that many at once. */
void showing_skip(struct showing *showing, int ticks);

void showing_paint(struct showing *showing, enum dressing dressing);

#endif
