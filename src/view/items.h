/* Reading the HUD's items: what the mods have asked to be shown, as plain data in the scene.
 *
 * Each type is painted by the part of the view where it belongs: counters, bars and lines by the
 * top bar, banners by banners.c, and whatever has a place in the arena by markers.c. */
#ifndef ITEMS_H
#define ITEMS_H

#include "colours.h"
#include "viewers.h"

/* A spectator sees only what is for everybody. */
static inline bool item_is_seen(const struct hud_item *item, const struct viewers *viewers) {
    return item->to == NO_PLAYER || viewers_include(viewers, item->to);
}

/* On a shared screen, an item that is for one player has to say which. */
static inline bool item_needs_a_name(const struct hud_item *item, const struct viewers *viewers) {
    return item->to != NO_PLAYER && viewers->count > 1;
}

/* Its own, or that of the player whom it is about, or else `usual`. */
uint32_t item_colour(const struct match_record *match, const struct hud_item *item, uint32_t usual);

/* The one banner that there is room for, or NULL. */
const struct hud_item *items_banner(const struct match_record *match,
                                    const struct viewers *viewers);

/* Why a player has no wizard, or NULL if nobody has said. */
const struct hud_item *items_waiting(const struct match_record *match, int player);

/* Whether an entity is billed as a boss is: with an icon on its marker, and a bar at the top. */
bool items_bill_as_boss(const struct match_record *match, const struct viewers *viewers, rkt_id id);

/* Whether there is a bar at the top of the screen, such as a boss's. */
bool items_have_a_top_bar(const struct match_record *match, const struct viewers *viewers);

#endif
