#include "results.h"

#include <string.h>

#include "honours.h"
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
    REMARKABLE_SCORE = 3,   /* a win by less is no clean sweep, nor a close thing */
    HIGHEST_TOP = 66,       /* with room for the verdict... */
    CROWDED_TOP = 32,       /* ...or for a smaller one... */
    PODIUM_TOP = 76,        /* ...or for the winners beside it, who are... */
    ROOMY_PODIUM_TOP = 112, /* ...larger if they can be */
    BOTTOM = 308,           /* above the menu, or a server's chat */
    COUNTDOWN_Y = CANVAS_HEIGHT - LINE - 2,
    RUNE_STRIP_HEIGHT = 21,
    RUNE_STEP = 14,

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

/* Such as "15 to 0, a clean sweep"; or "" if the scores aren't what decided it. */
static struct line margin_of(const struct match_record *match) {
    int order[MAX_PLAYERS];
    int best = 0;
    int next = 0;
    match_standings(match, order);
    if (match->winning_team != NO_TEAM) {
        best = match->team_scores[match->winning_team];
        next = match->team_scores[1 - match->winning_team];
    } else if (match->mode.sides == RKT_FREE_FOR_ALL && match->player_count > 1 &&
               match->winner == order[0]) {
        best = match->players[order[0]].score;
        next = match->players[order[1]].score;
    }
    if (best <= next) {
        return line_of("%s", "");
    }
    const char *remark = best - next == 1 ? ", by a whisker" : ", a clean sweep";
    const bool is_remarkable = best >= REMARKABLE_SCORE && (best - next == 1 || next <= 0);
    return line_of("%d to %d%s", best, next, is_remarkable ? remark : "");
}

/* What goes over the rest: a mod's banner or else who has won, and under that the smaller print. */
struct heading {
    struct line verdict;
    uint32_t colour;
    struct line small_print[2];
    int small_lines;
    struct podium podium; /* beside it; empty if it has a better place */
};

static struct heading heading_of(const struct stage *stage, const char *footnote) {
    const struct match_record *match = &stage->scene->match;
    const struct hud_item *banner = items_banner(match, stage->viewers);
    struct heading heading = {banner ? widget_item_text(stage, banner) : verdict_of(stage),
                              .colour = banner ? item_colour(match, banner, YELLOW) : YELLOW};
    const struct line lines[] = {banner ? line_of("%s", banner->detail) : margin_of(match),
                                 line_of("%s", footnote)};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].text[0]) {
            heading.small_print[heading.small_lines++] = lines[i];
        }
    }
    return heading;
}

static void paint_heading(const struct stage *stage, const struct heading *heading, int bottom) {
    const int tall = bottom - GAP;
    const int beside = podium_width(&heading->podium, tall);
    const int room = WIDTH - beside;
    const int verdict_width = max_int(1, font_width(&stage->art->font, heading->verdict.text));
    const int small_top = bottom - 3 - heading->small_lines * LINE - (beside > 0 ? tall / 8 : 0);
    const int size =
        clamp_int(min_int((small_top - 5) / FONT_HEIGHT, room / verdict_width), 1, VERDICT_SIZE);
    int width = size * verdict_width;
    for (int i = 0; i < heading->small_lines; i++) {
        width = max_int(width, font_width(&stage->art->font, heading->small_print[i].text));
    }
    const int left = (CANVAS_WIDTH - beside - min_int(width, room)) / 2;
    const int middle = (CANVAS_WIDTH + beside) / 2;
    podium_paint(stage, &heading->podium,
                 (struct rect){left - GAP, bottom - GAP - tall, beside, tall});
    stage_write(stage, (struct point){middle, small_top - 3 - size * FONT_HEIGHT},
                (struct pen){heading->colour, ALIGN_CENTRE, .size = size}, heading->verdict.text);
    for (int i = 0; i < heading->small_lines; i++) {
        stage_write(stage, (struct point){middle, small_top + i * LINE},
                    (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                    widget_fit(stage, room, heading->small_print[i].text).text);
    }
}

/* ---- The route and the facts ---- */

struct item_list {
    const struct hud_item *items[MAX_HUD_ITEMS];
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

/* The viewers'. For a spectator, that of whoever they follow, or else the leader's. But none if
 * there isn't a rune among them. */
static struct viewers books_to_show(const struct stage *stage, int followed, bool even_if_empty) {
    const struct match_record *match = &stage->scene->match;
    struct viewers books = *stage->viewers;
    if (books.count == 0 && match->player_count > 0) {
        int order[MAX_PLAYERS];
        match_standings(match, order);
        books = (struct viewers){{followed != NO_PLAYER ? followed : order[0]}, 1};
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

/* Where there is no room for the books, a row of each one's runes. */
static void paint_rune_strip(const struct stage *stage, const struct viewers *books, int top) {
    const struct match_record *match = &stage->scene->match;
    const int most = (WIDTH / books->count - 2 * GAP) / RUNE_STEP - 1;
    for (int i = 0; i < books->count; i++) {
        const struct player_record *player = &match->players[books->players[i]];
        const int shown = min_int(player->rune_count, most);
        const int width = (shown + 1) * RUNE_STEP + 2 * GAP;
        const int left = MARGIN + WIDTH * (2 * i + 1) / (2 * books->count) - width / 2;
        const struct point hat = {left + GAP + RUNE_STEP / 2, top + RUNE_STRIP_HEIGHT / 2};
        widget_plate(stage, (struct rect){left, top, width, RUNE_STRIP_HEIGHT});
        widget_hat(stage, hat, books->players[i]);
        for (int rune = 0; rune < shown; rune++) {
            widget_rune(stage, &player->runes[rune],
                        (struct point){hat.x + (rune + 1) * RUNE_STEP + 1, hat.y - 1});
        }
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
    bool has_honours;
};

/* Those who made a journey together have no use for a table of who did best. */
static bool was_journey(const struct stage *stage) {
    return items_of(stage, RKT_STEP).count > 0 && stage->scene->match.mode.sides == RKT_COOPERATIVE;
}

static struct page plan_page(const struct stage *stage, int room, bool has_honours, int followed) {
    const struct match_record *match = &stage->scene->match;
    struct page page = {items_of(stage, RKT_STEP), .facts = items_of(stage, RKT_FACT),
                        .has_honours = has_honours};
    const bool is_journey = was_journey(stage);
    const int scores_height = has_honours ? honours_height(stage) : scoreboard_height(match);
    page.books = books_to_show(stage, followed, is_journey);
    page.route_height = page.route.count > 0 ? ROUTE_HEIGHT + GAP : 0;
    page.scores_height = is_journey ? 0 : scores_height + GAP;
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
    if (page.books.count > 0 && page.books_height == 0 &&
        room - page.strip_height >= RUNE_STRIP_HEIGHT) {
        page.books_height = RUNE_STRIP_HEIGHT;
    }
    return page;
}

static void paint_page(const struct stage *stage, const struct page *page, int y) {
    if (page->route_height > 0) {
        paint_route(stage, &page->route, y);
    }
    y += page->route_height;
    if (page->has_honours) {
        honours_paint(stage, y);
    } else if (page->scores_height > 0) {
        scoreboard_paint(stage, (struct rect){0, y, CANVAS_WIDTH, page->scores_height - GAP});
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
    if (page->books_height == RUNE_STRIP_HEIGHT) {
        paint_rune_strip(stage, &page->books, y);
    } else if (page->books_height > 0) {
        paint_books(stage, &page->books, books);
    }
}

static int height_of(const struct page *page) {
    return page->route_height + page->scores_height + page->strip_height +
           (page->books_height > 0 ? page->books_height : -GAP);
}

/* At a server's results the page moves up, to leave the bottom of the screen for chat. */
int results_paint(const struct stage *stage, const char *footnote, bool is_plain, int followed) {
    const struct match_record *match = &stage->scene->match;
    const bool is_over = match->phase == MATCH_OVER;
    const bool counts_down = is_over && match->phase_ends != UINT32_MAX;
    const bool has_honours = is_over && !is_plain && !was_journey(stage);
    const struct podium podium = has_honours ? podium_of(match) : (struct podium){.count = 0};
    struct heading heading = heading_of(stage, footnote);
    int highest = is_over ? CROWDED_TOP + heading.small_lines * LINE : MARGIN;
    int usual = HIGHEST_TOP;
    if (podium.count > 0 && !honours_have_the_podium(match)) {
        heading.podium = podium;
        highest = max_int(highest, min_int(PODIUM_TOP, BOTTOM - honours_height(stage)));
        usual = ROOMY_PODIUM_TOP;
    }
    const struct page page = plan_page(stage, BOTTOM - highest, has_honours, followed);
    const int height = height_of(&page);
    const int centred = (CANVAS_HEIGHT - height) / 2 + (heading.podium.count > 0 ? usual / 3 : 10);
    const int wanted = counts_down ? usual : centred;
    const int top = max_int(highest, min_int(max_int(wanted, usual), BOTTOM - height));

    widget_dim(stage, page.route.count > 0 || has_honours ? 205 : 160);
    podium_paint_confetti(stage, &podium);
    if (is_over) {
        paint_heading(stage, &heading, top);
    }
    paint_page(stage, &page, top);
    if (!counts_down) {
        return 0;
    }
    stage_write(stage, (struct point){CANVAS_WIDTH - MARGIN, COUNTDOWN_Y},
                (struct pen){.colour = SILVER, .align = ALIGN_RIGHT},
                line_of("Continuing in %u", stage_seconds_left(stage)).text);
    return top + height + GAP;
}
