/* Telling the players things, and asking them to choose.
 *
 * A mod never draws. It describes what to show on the HUD (the heads-up display), as plain data. So
 * guests and replays can show it too, without having the mod. */
#ifndef ROCKETMANCER_HUD_H
#define ROCKETMANCER_HUD_H

#include "players.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RKT_MAX_TEXT = 63,    /* bytes, of a text or a title */
    RKT_MAX_DETAIL = 127, /* and of a detail or a description */
    RKT_MAX_CARDS = 4
};

typedef enum rkt_hud_type {
    RKT_LINE,    /* `text`, small, near the top */
    RKT_COUNTER, /* `icon`, `text` and `detail` on the plate at the top, in place of the clock */
    RKT_BAR,     /* `value` and `text`: under that plate, or over `entity` if there is one */
    RKT_BANNER,  /* `text`, large, with `detail`. Out of play it heads the screen, or the results */
    RKT_MARKER,  /* all of those at `entity` or `position`, or an arrow to there if it's off screen
                  */
    RKT_ZONE, /* a circle of `radius` on the floor at `position`, its rim lit as far as `value` */
    RKT_WAITING, /* why `about` has no wizard: `text` for them, `detail` in short for their vitals.
                   Their camera follows `entity`, unless an ally is still fighting */
    RKT_FACT,    /* `icon`, `text` and `detail`, as a row of the results */
    RKT_STEP,    /* `icon`, `text` and `colour`, as one stop of a route on the results */
    RKT_AWARD,   /* on the results: its `icon` and title `text`, won by `about` for `detail` */
    RKT_CALLOUT  /* `icon`, `text` and `detail`, to one side, in play. Only the newest is seen */
} rkt_hud_type;

#define RKT_FOREVER 100000.0F /* seconds */

typedef struct rkt_hud_def {
    rkt_hud_type type;
    const char *text;
    const char *detail;
    const char *icon;
    const char *sound; /* heard once, by all who see it, if it has `seconds` */
    float value;       /* from 0 to 1 */
    uint32_t colour;   /* 0xRRGGBB; default: that of `about`, or the usual for its type */
    rkt_player to; /* default: everybody. On their own screen a banner to one hides one to all */
    rkt_player about;
    rkt_id entity;
    rkt_vec position;
    float radius;
    float seconds; /* default: this tick only, so show it from a tick callback */
    uint64_t reserved[4];
} rkt_hud_def;

typedef struct rkt_card {
    const char *name; /* what the callback is told */
    const char *title;
    const char *description;
    const char *icon;
    const char *note;    /* in the corner, such as a level or a price; up to 15 bytes */
    uint32_t colour;     /* of the note */
    float worth;         /* a bot takes the card with the most */
    bool is_locked;      /* it is shown, but can't be chosen */
    const char *moment;  /* over the title, such as "On hit"; up to 15 bytes */
    const char *numbers; /* a line under the description... */
    const char *change;  /* ...and a dimmer one under that */
    uint32_t frame;      /* the colour of its border */
    uint64_t reserved[4];
} rkt_card;

typedef struct rkt_offer_def {
    rkt_player player;
    const char *title;
    rkt_card cards[RKT_MAX_CARDS]; /* up to the first that has no name */
    float seconds; /* then they get the one that is lit; default 12, and at most RKT_FOREVER */
    uint64_t reserved[4];
} rkt_offer_def;

typedef struct rkt_choice {
    rkt_world *world;
    rkt_player player;
    const char *card;
} rkt_choice;

typedef void rkt_choice_fn(const rkt_choice *choice, void *user);

/* Puts an item on the HUD. One that has `seconds` goes early if the match's stage changes. */
void rkt_show(rkt_world *world, const rkt_hud_def *def);

/* Deals a player some cards, and calls back once with their choice. It takes the place of any offer
 * that they have, and the end of the match withdraws it. */
bool rkt_offer(rkt_world *world, const rkt_offer_def *def, rkt_choice_fn *fn, void *user);

bool rkt_is_choosing(const rkt_world *world, rkt_player player);

/* The card that would give this player a weapon, a sort of wizard or the next level of a rune, with
 * its art and its numbers. The texts last as long as the world. */
rkt_card rkt_card_for(rkt_world *world, rkt_player player, const char *item);

/* Plays this music in place of the mode's, until the next match. Add it with rkt_add_music
 * first. */
void rkt_set_music(rkt_world *world, const char *name);

/* Adds a key to the JSON summary that sim prints, or changes its value. There can be 16. */
void rkt_report(rkt_world *world, const char *key, double number);
void rkt_report_flag(rkt_world *world, const char *key, bool flag);

#ifdef __cplusplus
}
#endif
#endif
