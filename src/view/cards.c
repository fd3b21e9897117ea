#include "cards.h"

#include "card_face.h"
#include "clearing.h"
#include "hud.h"
#include "text.h"
#include "widgets.h"

enum {
    GAP = 7,
    WIDEST_TALL = 168,
    WIDEST_COMPACT = 204,
    WIDEST_TILE = 100,
    WIDEST_HAND = CANVAS_WIDTH / 2 - 12, /* of tiles */
    HEADING = 14,
    LARGE_HEADING = 30,

    TOP = 50,             /* under the band */
    BOTTOM = 332,         /* above the hints */
    BOTTOM_IN_PLAY = 316, /* above the vitals... */
    NAMES_HEIGHT = 13,    /* ...which on a shared screen have names over them */
    TALL_RISE = 18,       /* from the middle of that room, to be clear of the vitals */
    TALLEST_IN_PLAY = 124,
    TALLEST_TILES_IN_PLAY = 170,
    FADING = 70 /* out of 255: they must still be easy to read */
};

/* Where one viewer's cards go, and in what form. */
struct hand {
    struct card_face face; /* what its cards have in common */
    struct rect first;     /* the rest follow to the right */
    int step;
    struct rect caption; /* under tiles: the most room that there is for it */
};

static const struct offer *offer_of(const struct stage *stage, int viewer) {
    return &stage->scene->match.players[stage->viewers->players[viewer]].offer;
}

static bool is_in_play(const struct stage *stage) {
    return stage->scene->match.phase == MATCH_PLAYING;
}

static bool is_on_show(const struct stage *stage, const struct offer *offer) {
    const struct match_record *match = &stage->scene->match;
    const bool too_soon = match->phase == MATCH_INTERVAL && offer->since >= match->phase_began &&
                          rkt_tick(stage->scene->world) - match->phase_began < CARDS_DELAY_TICKS;
    return offer->count > 0 && match->phase != MATCH_OVER && !too_soon;
}

static bool lasts_for_ever(const struct offer *offer) {
    return offer->until - offer->since >= ticks_in(RKT_FOREVER);
}

/* ---- Laying them out ---- */

/* The tallest that any of the cards needs. */
static int height_needed(const struct stage *stage, const struct offer *offer,
                         struct card_face face, int width) {
    int height = 0;
    for (int i = 0; i < offer->count; i++) {
        face.card = &offer->cards[i];
        height = max_int(height, card_face_height(stage, face, width));
    }
    return height;
}

/* A row in the middle of `room`, at its top, as tall as its words need. */
static struct hand spread(const struct stage *stage, int viewer, enum card_form form,
                          struct rect room) {
    static const int WIDEST[] = {
        [CARD_TALL] = WIDEST_TALL, [CARD_COMPACT] = WIDEST_COMPACT, [CARD_TILE] = WIDEST_TILE};
    const struct offer *offer = offer_of(stage, viewer);
    const int gap = form == CARD_TILE ? GAP / 2 : GAP;
    const int width = min_int(WIDEST[form], (room.width + gap) / offer->count - gap);
    struct card_face face = {
        .form = form, .player = stage->viewers->players[viewer], .title_size = 2};
    for (int i = 0; i < offer->count; i++) {
        face.title_size =
            card_face_fits_large_title(stage, &offer->cards[i], width) ? face.title_size : 1;
    }
    const int left = room.x + (room.width - offer->count * (width + gap) + gap) / 2;
    return (struct hand){
        face, {left, room.y, width, height_needed(stage, offer, face, width)}, .step = width + gap};
}

/* Between those heights, with room for its heading. */
static struct hand row_of(const struct stage *stage, int viewer, enum card_form form, int top,
                          int bottom) {
    const int heading = form == CARD_TALL ? LARGE_HEADING : HEADING;
    struct hand hand =
        spread(stage, viewer, form, (struct rect){GAP, top + heading, CANVAS_WIDTH - 2 * GAP, 0});
    hand.first.height = min_int(hand.first.height, bottom - hand.first.y);
    const int spare = bottom - hand.first.y - hand.first.height;
    hand.first.y += is_in_play(stage) ? spare : spare / 2;
    return hand;
}

static struct hand tiles_in(const struct stage *stage, int viewer, struct rect room) {
    const int width = min_int(room.width - GAP, WIDEST_HAND);
    const struct rect inside = {room.x + (room.width - width) / 2, room.y + HEADING, width, 0};
    struct hand hand = spread(stage, viewer, CARD_TILE, inside);
    const int most = room.height - HEADING - CARD_TILE_HEIGHT - GAP / 2;
    const int height =
        min_int(most, height_needed(stage, offer_of(stage, viewer),
                                    (struct card_face){.form = CARD_CAPTION}, width));
    hand.first.y += is_in_play(stage) ? most - height : 0;
    hand.caption =
        (struct rect){inside.x, hand.first.y + CARD_TILE_HEIGHT + GAP / 2, width, height};
    return hand;
}

/* A question with no clock that nobody else has is one for the whole party, and gets the screen. */
static bool is_for_the_party(const struct stage *stage, int viewer) {
    int offers = 0;
    for (int i = 0; i < stage->viewers->count; i++) {
        offers += offer_of(stage, i)->count > 0;
    }
    return offers == 1 && lasts_for_ever(offer_of(stage, viewer));
}

/* Each viewer keeps their place, so that nothing moves when somebody else has chosen. In play the
 * fight must still be seen, so the cards are small, and each hand is over its owner's vitals. */
static struct hand hand_of(const struct stage *stage, int viewer) {
    const int viewers = stage->viewers->count;
    const int half = (BOTTOM - TOP) / 2;
    if (is_in_play(stage) && viewers == 1) {
        return row_of(stage, viewer, CARD_COMPACT, BOTTOM_IN_PLAY - TALLEST_IN_PLAY - HEADING,
                      BOTTOM_IN_PLAY);
    }
    if (is_in_play(stage)) {
        const int width = CANVAS_WIDTH / viewers;
        return tiles_in(stage, viewer,
                        (struct rect){viewer * width,
                                      BOTTOM_IN_PLAY - NAMES_HEIGHT - TALLEST_TILES_IN_PLAY, width,
                                      TALLEST_TILES_IN_PLAY});
    }
    if (viewers == 1 || is_for_the_party(stage, viewer)) {
        struct hand hand = row_of(stage, viewer, CARD_TALL, TOP, BOTTOM);
        hand.first.y = max_int(TOP + LARGE_HEADING, hand.first.y - TALL_RISE);
        return hand;
    }
    if (viewers == 2) {
        return row_of(stage, viewer, CARD_COMPACT, TOP + viewer * half,
                      TOP + (viewer + 1) * half - 2);
    }
    return tiles_in(stage, viewer,
                    (struct rect){viewer % 2 * CANVAS_WIDTH / 2, TOP + viewer / 2 * half,
                                  CANVAS_WIDTH / 2, half});
}

static struct rect area_in(const struct hand *hand, int card) {
    struct rect area = hand->first;
    area.x += card * hand->step;
    return area;
}

struct rect cards_area(const struct stage *stage, int viewer, int card) {
    const struct offer *offer = offer_of(stage, viewer);
    if (!is_on_show(stage, offer) || card >= offer->count) {
        return (struct rect){0};
    }
    const struct hand hand = hand_of(stage, viewer);
    return area_in(&hand, card);
}

bool cards_are_on_show(const struct stage *stage, int viewer) {
    return is_on_show(stage, offer_of(stage, viewer));
}

bool cards_are_tiles(const struct stage *stage, int viewer) {
    return cards_are_on_show(stage, viewer) && hand_of(stage, viewer).face.form == CARD_TILE;
}

/* ---- Painting them ---- */

/* In play the room isn't dimmed, and may have words of its own there. */
static void paint_heading_plate(const struct stage *stage, struct point foot, const char *text) {
    const int half = font_width(&stage->art->font, text) / 2 + 5;
    if (is_in_play(stage)) {
        widget_frame(stage, (struct rect){foot.x - half, foot.y - HEADING - 1, 2 * half, HEADING},
                     INK, INK);
    }
}

static void paint_heading(const struct stage *stage, const struct hand *hand, struct rect row) {
    const struct match_record *match = &stage->scene->match;
    const struct player_record *player = &match->players[hand->face.player];
    const char *title = player->offer.title[0] ? player->offer.title : "Choose a card";
    const int middle = row.x + row.width / 2;
    if (stage->viewers->count > 1) {
        const int room = hand->face.form == CARD_TILE ? hand->caption.width : CANVAS_WIDTH;
        const struct line text =
            widget_fit(stage, room, line_of("%s: %s", player->name, title).text);
        paint_heading_plate(stage, (struct point){middle, row.y}, text.text);
        stage_write(stage, (struct point){middle, row.y - HEADING},
                    (struct pen){.colour = player_text_colour(match, hand->face.player),
                                 .align = ALIGN_CENTRE},
                    text.text);
    } else if (hand->face.form == CARD_TALL) {
        widget_headline(stage, row.y - LARGE_HEADING, widget_size_to_fit(stage, 2, title), WHITE,
                        title);
    } else {
        paint_heading_plate(stage, (struct point){middle, row.y}, title);
        widget_headline(stage, row.y - HEADING, 1, WHITE, title);
    }
}

/* An interval counts itself down. At any other time, only this says how long there is to choose. */
static void paint_time_left(const struct stage *stage, const struct offer *offer,
                            struct point middle) {
    if (stage->scene->match.phase != MATCH_INTERVAL && offer->until > offer->since &&
        !lasts_for_ever(offer)) {
        widget_bar(stage, (struct rect){middle.x - 40, middle.y, 80, 2},
                   1 - stage_age(stage, offer->since) / (float)(offer->until - offer->since), GOLD);
    }
}

static void paint_hand(const struct stage *stage, int viewer, int cursor, bool can_choose) {
    const struct offer *offer = offer_of(stage, viewer);
    const struct hand hand = hand_of(stage, viewer);
    struct rect row = hand.first;
    row.width += (offer->count - 1) * hand.step;
    paint_heading(stage, &hand, row);
    struct card_face face = hand.face;
    for (int i = 0; i < offer->count; i++) {
        face.card = &offer->cards[i];
        face.is_lit = can_choose && i == cursor && !face.card->is_locked;
        card_face_paint(stage, face, area_in(&hand, i));
        if (!can_choose) {
            image_fill(stage->canvas, area_in(&hand, i), with_alpha(INK, FADING));
        }
    }
    if (face.form == CARD_TILE) {
        row = hand.caption;
        face.card = &offer->cards[clamp_int(cursor, 0, offer->count - 1)];
        face.form = CARD_CAPTION;
        face.is_lit = can_choose;
        card_face_paint(stage, face, row);
    }
    paint_time_left(stage, offer, (struct point){row.x + row.width / 2, row.y + row.height});
    const struct rect whole = {row.x, hand.first.y, row.width, row.y + row.height - hand.first.y};
    if (stage->clearing->has_danger) { /* in a shop, the card matters more than who is under it */
        clearing_apply(stage, rect_grown(whole, 2), CLEARS_A_LITTLE);
    }
}

void cards_paint(const struct stage *stage, const int cursors[MAX_SEATS],
                 const bool can_choose[MAX_SEATS]) {
    bool needs_dimming = !is_in_play(stage);
    for (int viewer = 0; viewer < stage->viewers->count; viewer++) {
        if (!cards_are_on_show(stage, viewer)) {
            continue;
        }
        if (needs_dimming) {
            widget_dim(stage, 150);
            needs_dimming = false;
            if (stage->viewers->count == 1) {
                vitals_paint(stage); /* what they have already is half of any choice */
            }
        }
        paint_hand(stage, viewer, cursors[viewer], can_choose[viewer]);
    }
}
