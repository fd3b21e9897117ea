/* One function for each screen, and what they have in common. */
#ifndef SCREENS_H
#define SCREENS_H

#include "hosting.h"
#include "menus.h"
#include "text.h"
#include "widgets.h"

enum {
    SCREEN_ROOM = 264 /* the height of the inside of the tallest frame */
};

typedef enum request screen_fn(struct menus *menus, struct menu *menu);

screen_fn screen_title, screen_pause, screen_spellbook, screen_results, screen_message;
screen_fn screen_fetching, screen_setup, screen_variants, screen_mods, screen_mod_settings;
screen_fn screen_help, screen_book;
screen_fn screen_settings, screen_controls;
screen_fn screen_typing, screen_chat;
screen_fn screen_host, screen_join, screen_joining, screen_replays, screen_playback;
screen_fn screen_lobby, screen_invitation, screen_guests;

/* Dims the match, and paints a panel of that size with a title over it. Returns its inside. */
struct rect screen_frame(const struct menu *menu, const char *title, struct point size);

/* Part of a row along the bottom of that. */
struct rect screen_last_row(const struct menu *menu, struct rect inside, int x, int width);

/* The button that closes a screen, as Escape and B do too. */
void screen_back_button(struct menus *menus, struct rect area, const char *label);

/* "king-of-the-hill" reads "King of the hill". One that is too long for a row is cut. */
struct line screen_short_title(const char *name);

/* The colour of an item's name, and a few words for under it, which may be none. */
uint32_t screen_item_colour(enum item_type type, const struct item *item);
struct line screen_item_note(enum item_type type, const struct item *item);

/* A mode's icon, which may be NULL or empty. One that is too big is cropped. */
void screen_paint_emblem(const struct stage *stage, const struct sheet *icon, struct point middle);

/* Looks afresh for arenas and mods, and the first time recalls what was chosen before. */
void screen_refresh_setup(struct menus *menus, warning_fn *warn, void *user);

/* Opens the set-up, with a seat for the device that asked if nobody has one. In a page it may have
 * to wait for the arenas first. */
void screen_open_setup(struct menus *menus, struct device device);

/* The same screen, over a host's lobby, for its next match. */
void screen_open_change(struct menus *menus);

/* Start gives a pad a seat, and Back gives it up, which uses up that press. True if one that has a
 * seat presses Start. The party is painted round that point. */
bool screen_gather_party(struct menus *menus, struct point middle, const char *hint);

/* REQUEST_CLIMB, unless that has to wait likewise. */
enum request screen_ask_to_climb(struct menus *menus, struct device device);

/* A row in which to choose the first seat's wizard, if the game on show has any. */
void screen_add_wizard_choice(struct menus *menus);

/* At the title the Book loads the player's mods for itself, and keeps them until it is closed. */
void screen_open_book(struct menus *menus);
void screen_close_book(struct menus *menus);

/* The lobby is at the bottom of the stack for as long as the match is in one. */
void screen_open_lobby(struct menus *menus);
void screen_close_lobby(struct menus *menus);

/* For the chat's line to be typed over, in that box. */
void screen_paint_lobby(struct menus *menus);
struct rect screen_lobby_chat_box(void);

void screen_open_host(struct menus *menus);
void screen_open_invitation(struct menus *menus);
void screen_set_invitation(struct menus *menus, struct invitation invitation);
void screen_paint_invitation(const struct menus *menus, struct rect room);

/* Whether there is anybody whom the host could remove. */
bool screen_has_guests(const struct menus *menus);
void screen_open_guests(struct menus *menus);

void screen_open_typing(struct menus *menus, enum screen screen, struct typing typing);
void screen_open_chat(struct menus *menus, enum device_type device);
void screen_open_replays(struct menus *menus);

#endif
