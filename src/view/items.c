#include "items.h"

uint32_t item_colour(const struct match_record *match, const struct hud_item *item,
                     uint32_t usual) {
    if (item->colour) {
        return with_alpha(item->colour, 255);
    }
    return item->about == NO_PLAYER ? usual : player_text_colour(match, item->about);
}

/* One that is for the sole viewer hides one that is for everybody. On a shared screen it is the
 * other way round, since "The round is yours" would be true of only one of them. */
static bool suits_the_screen(const struct hud_item *banner, const struct viewers *viewers) {
    return banner->to == viewers_sole(viewers);
}

static bool outranks(const struct hud_item *banner, const struct hud_item *other,
                     const struct viewers *viewers) {
    if (suits_the_screen(banner, viewers) != suits_the_screen(other, viewers)) {
        return suits_the_screen(banner, viewers);
    }
    return banner->since >= other->since;
}

const struct hud_item *items_banner(const struct match_record *match,
                                    const struct viewers *viewers) {
    const struct hud_item *best = NULL;
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        if (item->type == RKT_BANNER && item_is_seen(item, viewers) &&
            (!best || outranks(item, best, viewers))) {
            best = item;
        }
    }
    return best;
}

const struct hud_item *items_waiting(const struct match_record *match, int player) {
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        const int whose = item->about == NO_PLAYER ? item->to : item->about;
        if (item->type == RKT_WAITING && (whose == player || whose == NO_PLAYER)) {
            return item;
        }
    }
    return NULL;
}

bool items_have_a_top_bar(const struct match_record *match, const struct viewers *viewers) {
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        if (item->type == RKT_BAR && !item->entity && item_is_seen(item, viewers)) {
            return true;
        }
    }
    return false;
}

bool items_bill_as_boss(const struct match_record *match, const struct viewers *viewers,
                        rkt_id id) {
    bool has_badge = false;
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        has_badge |= item->type == RKT_MARKER && item->entity == id && item->icon &&
                     item_is_seen(item, viewers);
    }
    return has_badge && items_have_a_top_bar(match, viewers);
}
