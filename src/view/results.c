#include "results.h"

#include <string.h>

#include "items.h"
#include "scoreboard.h"
#include "spellbook_page.h"
#include "widgets.h"

enum {
    LINE = 14,
    GAP = 4,
    MARGIN = 8,
    WIDTH = CANVAS_WIDTH - 2 * MARGIN,
    VERDICT_SIZE = 3,
    HIGHEST_TOP = 62, /* with room for the verdict... */
    CROWDED_TOP = 46, /* ...or for a smaller one */
    BOTTOM = 308,     /* above the menu */

    STOP_SIDE = 18,
    WIDEST_STOP_STEP = 28,
    ROUTE_HEIGHT = STOP_SIDE + FONT_HEIGHT + 2,

    FACT_ROW = 15,
    FACTS_IN_A_ROW = 4,
    FACT_COLUMN_WIDTH = 150,
    FACT_COLUMN_ROW = 27,
    PANEL_PADDING = 9,
    LONE_BOOK_WIDTH = 440
};

/* ---- The verdict ---- */

static struct line verdict_of(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    if (match->winning_team != NO_TEAM) {
        return line_of("%s team wins!", TEAM_NAMES[match->winning_team]);
    }
    const bool together = match->mode.sides == RKT_COOPERATIVE;
    if (together && !match_winners_name(match)) {
        return line_of("Game over");
    }
    if ((together || stage->viewers->count == 1) && viewers_have_won(stage->viewers, match)) {
        return line_of("You win!");
    }
    const char *winner = match_winners_name(match);
    return winner ? line_of("%s wins!", winner) : line_of("A draw!");
}

/* Over the rest: a mod's banner or else who has won, and under that the smaller print. */
static void paint_verdict(const struct stage *stage, int bottom, const char *footnote) {
    const struct match_record *match = &stage->scene->match;
    const struct hud_item *banner = items_banner(match, stage->viewers);
    const struct line verdict = banner ? widget_item_text(stage, banner) : verdict_of(stage);
    const char *const small_print[] = {footnote, banner ? banner->detail : ""};
    int y = bottom - 3;
    for (size_t i = 0; i < COUNT_OF(small_print); i++) {
        y -= *small_print[i] ? LINE : 0;
        widget_headline(stage, y, 1, WHITE,
                        widget_fit(stage, CANVAS_WIDTH - 8, small_print[i]).text);
    }
    const int room = max_int(1, (y - 5) / FONT_HEIGHT);
    const int size = widget_size_to_fit(stage, min_int(VERDICT_SIZE, room), verdict.text);
    widget_headline(stage, y - 5 - size * FONT_HEIGHT, size,
                    banner ? item_colour(match, banner, YELLOW) : YELLOW, verdict.text);
}

/* ---- The route and the facts ---- */

struct item_list {
    const struct hud_item *items[RKT_MAX_HUD_ITEMS];
    int count;
};

static struct item_list items_of(const struct stage *stage, rkt_hud_type type) {
    const struct match_record *match = &stage->scene->match;
    struct item_list list = {.count = 0};
    for (int i = 0; i < match->hud_count; i++) {
        if (match->hud[i].type == type && item_is_seen(&match->hud[i], stage->viewers)) {
            list.items[list.count++] = &match->hud[i];
        }
    }
    return list;
}

/* How many stops from that one on have the same text, such as the name of their floor. */
static int stretch_from(const struct item_list *route, int first) {
    int end = first + 1;
    while (end < route->count && strcmp(route->items[end]->text, route->items[first]->text) == 0) {
        end++;
    }
    return end - first;
}

/* Stops on a line, and under each stretch of them its text, if that fits. */
static void paint_route(const struct stage *stage, const struct item_list *route, int top) {
    const int step = min_int(WIDEST_STOP_STEP, (WIDTH - STOP_SIDE) / max_int(1, route->count - 1));
    const int length = (route->count - 1) * step;
    const int first_x = (CANVAS_WIDTH - length) / 2;
    const int y = top + STOP_SIDE / 2;
    image_fill(stage->canvas, (struct rect){first_x, y - 1, length, 2}, GREY);
    for (int i = 0; i < route->count; i++) {
        const uint32_t colour = item_colour(&stage->scene->match, route->items[i], GREY);
        const int x = first_x + i * step;
        widget_frame(stage, (struct rect){x - STOP_SIDE / 2, top, STOP_SIDE, STOP_SIDE}, colour,
                     colour_mix(INK, colour, 50));
        widget_icon(stage, route->items[i]->icon, (struct point){x, y});
    }
    for (int i = 0; i < route->count; i += stretch_from(route, i)) {
        const int stops = stretch_from(route, i);
        const char *text = route->items[i]->text;
        const struct rect under = {first_x + i * step - STOP_SIDE / 2, top + STOP_SIDE + 2,
                                   (stops - 1) * step + STOP_SIDE, FONT_HEIGHT};
        const int width = font_width(&stage->art->font, text);
        const int rule = (under.width - width) / 2 - GAP;
        if (*text && width <= under.width + step - GAP) {
            image_fill(stage->canvas, (struct rect){under.x, under.y + 6, rule, 1}, SLATE);
            image_fill(stage->canvas,
                       (struct rect){under.x + under.width - rule, under.y + 6, rule, 1}, SLATE);
            stage_write(stage, (struct point){under.x + under.width / 2, under.y},
                        (struct pen){.colour = SILVER, .align = ALIGN_CENTRE}, text);
        }
    }
}

/* Its detail is under its text if the cell is tall enough, and otherwise after it. */
static void paint_fact(const struct stage *stage, const struct hud_item *fact, struct rect cell) {
    const bool is_tall = cell.height > FACT_ROW;
    const int left = cell.x + 17;
    const int right = cell.x + cell.width;
    const struct line text = widget_fit(stage, right - left, widget_item_text(stage, fact).text);
    const struct point detail =
        is_tall ? (struct point){left, cell.y + FONT_HEIGHT - 1}
                : (struct point){left + font_width(&stage->art->font, text.text) + 6, cell.y};
    widget_icon(stage, fact->icon, (struct point){cell.x + 6, cell.y + (is_tall ? 12 : 7)});
    stage_write(stage, (struct point){left, cell.y}, (struct pen){.colour = GREY}, text.text);
    if (detail.x < right - FONT_HEIGHT) {
        stage_write(stage, detail,
                    (struct pen){.colour = item_colour(&stage->scene->match, fact, WHITE)},
                    widget_fit(stage, right - detail.x, fact->detail).text);
    }
}

static int fact_column_height(const struct item_list *facts) {
    return facts->count * FACT_COLUMN_ROW + 2 * PANEL_PADDING - GAP;
}

static void paint_fact_column(const struct stage *stage, const struct item_list *facts,
                              struct rect area) {
    widget_panel(stage, area);
    for (int i = 0; i < facts->count; i++) {
        paint_fact(stage, facts->items[i],
                   (struct rect){area.x + PANEL_PADDING,
                                 area.y + PANEL_PADDING - 1 + i * FACT_COLUMN_ROW,
                                 area.width - 2 * PANEL_PADDING, FACT_COLUMN_ROW});
    }
}

static int facts_in_a_row(const struct item_list *facts) {
    return clamp_int(facts->count, 1, FACTS_IN_A_ROW);
}

static int fact_strip_height(const struct item_list *facts) {
    const int rows = (facts->count + facts_in_a_row(facts) - 1) / facts_in_a_row(facts);
    return rows > 0 ? rows * FACT_ROW + GAP : 0;
}

/* As many rows of it as end above the menu. */
static void paint_fact_strip(const struct stage *stage, const struct item_list *facts, int top) {
    const int across = facts_in_a_row(facts);
    const int width = (WIDTH - 2 * GAP) / across;
    const int height = min_int(fact_strip_height(facts), BOTTOM - top);
    widget_frame(stage, (struct rect){MARGIN, top, WIDTH, height}, SLATE,
                 colour_mix(INK, SLATE, 70));
    for (int i = 0; i < facts->count && (i / across + 1) * FACT_ROW < height; i++) {
        paint_fact(stage, facts->items[i],
                   (struct rect){MARGIN + GAP + i % across * width, top + 2 + i / across * FACT_ROW,
                                 width - GAP, FACT_ROW});
    }
}

/* ---- The spellbooks ---- */

/* The viewers', or for a spectator the leader's; but none if there isn't a rune among them. */
static struct viewers books_to_show(const struct stage *stage, bool even_if_empty) {
    const struct match_record *match = &stage->scene->match;
    struct viewers books = *stage->viewers;
    if (books.count == 0 && match->player_count > 0) {
        int order[MAX_PLAYERS];
        match_standings(match, order);
        books = (struct viewers){{order[0]}, 1};
    }
    bool has_runes = false;
    for (int i = 0; i < books.count; i++) {
        has_runes = has_runes || match->players[books.players[i]].rune_count > 0;
    }
    return has_runes || even_if_empty ? books : (struct viewers){.count = 0};
}

/* Two abreast, unless there is only the height for one row. */
static int books_abreast(const struct viewers *books, int height) {
    return height >= 2 * SPELLBOOK_LEAST_HEIGHT ? min_int(books->count, 2) : books->count;
}

/* No more than they need, and zero if there isn't room for them. */
static int books_height(const struct stage *stage, const struct viewers *books, int width,
                        int room) {
    if (books->count == 0 || room < SPELLBOOK_LEAST_HEIGHT) {
        return 0;
    }
    const int abreast = books_abreast(books, room);
    int tallest = 0;
    for (int i = 0; i < books->count; i++) {
        tallest =
            max_int(tallest, spellbook_page_height(&stage->scene->match.players[books->players[i]],
                                                   (width + GAP) / abreast - GAP));
    }
    return min_int(room, books->count > abreast ? 2 * tallest + GAP : tallest);
}

static void paint_books(const struct stage *stage, const struct viewers *books, struct rect area) {
    const int abreast = books_abreast(books, area.height);
    const struct point step = {(area.width + GAP) / abreast,
                               (area.height + GAP) / (books->count > abreast ? 2 : 1)};
    for (int i = 0; i < books->count; i++) {
        spellbook_page_paint(stage,
                             (struct rect){area.x + i % abreast * step.x,
                                           area.y + i / abreast * step.y, step.x - GAP,
                                           step.y - GAP},
                             books->players[i]);
    }
}

/* ---- Sharing out the page ---- */

/* Each part has its height, with the gap under it, or zero if it is left out. */
struct page {
    struct item_list route, facts;
    struct viewers books;
    int route_height, scores_height, strip_height, books_height;
    bool has_fact_column; /* beside the one book, in place of a strip over them all */
    int books_width;
};

/* Those who made a journey together have no use for a table of who did best. */
static struct page plan_page(const struct stage *stage, int room) {
    const struct match_record *match = &stage->scene->match;
    struct page page = {items_of(stage, RKT_STEP), .facts = items_of(stage, RKT_FACT)};
    const bool is_journey = page.route.count > 0 && match->mode.sides == RKT_COOPERATIVE;
    page.books = books_to_show(stage, is_journey);
    page.route_height = page.route.count > 0 ? ROUTE_HEIGHT + GAP : 0;
    page.scores_height = is_journey ? 0 : scoreboard_height(match) + GAP;
    room -= page.route_height + page.scores_height;

    page.has_fact_column = page.facts.count > 0 && page.books.count == 1 &&
                           max_int(fact_column_height(&page.facts), SPELLBOOK_LEAST_HEIGHT) <= room;
    if (page.has_fact_column) {
        page.books_width = WIDTH - FACT_COLUMN_WIDTH - GAP;
        page.books_height = max_int(fact_column_height(&page.facts),
                                    books_height(stage, &page.books, page.books_width, room));
        return page;
    }
    page.strip_height = page.facts.count > 0 ? fact_strip_height(&page.facts) + GAP : 0;
    page.books_width = page.books.count == 1 && !is_journey ? LONE_BOOK_WIDTH : WIDTH;
    page.books_height =
        books_height(stage, &page.books, page.books_width, room - page.strip_height);
    return page;
}

static void paint_page(const struct stage *stage, const struct page *page, int y) {
    if (page->route_height > 0) {
        paint_route(stage, &page->route, y);
    }
    y += page->route_height;
    if (page->scores_height > 0) {
        scoreboard_paint(stage, y);
    }
    y += page->scores_height;
    if (page->strip_height > 0) {
        paint_fact_strip(stage, &page->facts, y);
    }
    y += page->strip_height;
    struct rect books = {(CANVAS_WIDTH - page->books_width) / 2, y, page->books_width,
                         page->books_height};
    if (page->has_fact_column) {
        paint_fact_column(stage, &page->facts,
                          (struct rect){MARGIN, y, FACT_COLUMN_WIDTH, page->books_height});
        books.x = MARGIN + FACT_COLUMN_WIDTH + GAP;
    }
    if (page->books_height > 0) {
        paint_books(stage, &page->books, books);
    }
}

/* At a server's results the page moves up, to leave the bottom of the screen for chat. */
int results_paint(const struct stage *stage, const char *footnote) {
    const struct match_record *match = &stage->scene->match;
    const bool is_over = match->phase == MATCH_OVER;
    const bool counts_down = is_over && match->phase_ends != UINT32_MAX;
    const int highest = is_over ? CROWDED_TOP + (*footnote ? LINE : 0) : MARGIN;
    const int lowest = counts_down ? BOTTOM - 2 * LINE : BOTTOM;
    const struct page page = plan_page(stage, lowest - highest);
    const int height = page.route_height + page.scores_height + page.strip_height +
                       (page.books_height > 0 ? page.books_height : -GAP);
    const int wanted = counts_down ? HIGHEST_TOP : (CANVAS_HEIGHT - height) / 2 + 10;
    const int top = max_int(highest, min_int(wanted, lowest - height));

    widget_dim(stage, page.route.count > 0 ? 205 : 160);
    paint_page(stage, &page, top);
    if (is_over) {
        paint_verdict(stage, top, footnote);
    }
    if (!counts_down) {
        return 0;
    }
    widget_headline(stage, top + height + 3, 1, SILVER,
                    line_of("The next match starts in %u", stage_seconds_left(stage)).text);
    return top + height + FONT_HEIGHT + 6;
}
