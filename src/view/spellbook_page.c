#include "spellbook_page.h"

#include "widgets.h"

enum {
    PADDING = 9,
    TIGHT_PADDING = 4, /* on a page that is too small for a panel's ornaments: */
    TIGHT_WIDTH = 200,
    TIGHT_HEIGHT = 150,
    TITLE_HEIGHT = 15,
    LINK_WIDTH = 58,
    LINK_GAP = 7, /* from a link to its first rune */
    ARROW_HEIGHT = 4,
    WIDEST_GAP = 10, /* from a link to the next */

    /* A rune's cell has two lines if there is room, and otherwise one. */
    TALL_ROW = 27,
    TALL_CELL_WIDTH = 112,
    WIDEST_CELL = 170,
    LOW_ROW = 15,
    ICON_WIDTH = 17,
    DAMAGE_WIDTH = 24,
    COUNT_WIDTH = 28,
    NAME_WIDTH = 34
};

enum link {
    LINK_FIRE,
    LINK_FLY,
    LINK_HIT,
    LINK_DIE,
    LINK_WIZARD,
    LINK_UNKNOWN, /* a replay from 1.0.0 doesn't say when a rune acts */
    LINK_COUNT
};

static const struct {
    const char *name;
    uint32_t colour;
} LINKS[LINK_COUNT] = {
    [LINK_FIRE] = {"Fire", GOLD},      [LINK_FLY] = {"Fly", BLUE},
    [LINK_HIT] = {"Hit", RED},         [LINK_DIE] = {"Die", VIOLET},
    [LINK_WIZARD] = {"Wizard", GREEN}, [LINK_UNKNOWN] = {"Runes", GREY},
};

static enum link link_of(enum moment moment) {
    switch (moment) {
    case MOMENT_NONE:
        return LINK_UNKNOWN;
    case MOMENT_FIRE:
    case MOMENT_SPAWN:
        return LINK_FIRE;
    case MOMENT_FLIGHT:
    case MOMENT_TOUCH:
    case MOMENT_WALL:
        return LINK_FLY;
    case MOMENT_HIT:
        return LINK_HIT;
    case MOMENT_DIE:
        return LINK_DIE;
    default:
        return LINK_WIZARD;
    }
}

uint32_t moment_colour(enum moment moment) {
    return LINKS[link_of(moment)].colour;
}

/* ---- Fitting the runes to the page ---- */

struct grid {
    int columns, cell_width, row_height;
};

static int runes_on(const struct player_record *player, enum link link) {
    int count = 0;
    for (int i = 0; i < player->rune_count; i++) {
        count += link_of(player->runes[i].moment) == link;
    }
    return count;
}

/* Fire, hit and die are there even when they are bare, unless nothing is known of the chain. */
static int rows_of(const struct player_record *player, enum link link, int columns) {
    const bool has_chain =
        player->rune_count == 0 || runes_on(player, LINK_UNKNOWN) < player->rune_count;
    const bool is_kept = has_chain && (link == LINK_FIRE || link == LINK_HIT || link == LINK_DIE);
    return max_int(is_kept, (runes_on(player, link) + columns - 1) / columns);
}

static int height_of(const struct player_record *player, struct grid grid, int gap) {
    int height = -gap;
    for (enum link link = 0; link < LINK_COUNT; link++) {
        const int rows = rows_of(player, link, grid.columns);
        height += rows > 0 ? rows * grid.row_height + gap : 0;
    }
    return height;
}

static struct grid tall_grid(int width) {
    const int columns = max_int(1, width / TALL_CELL_WIDTH);
    return (struct grid){columns, min_int(width / columns, WIDEST_CELL), TALL_ROW};
}

/* The roomiest that fits, or else one of bare icons. */
static struct grid grid_to_fit(const struct player_record *player, struct point room) {
    struct grid grid =
        room.x >= TALL_CELL_WIDTH ? tall_grid(room.x) : (struct grid){1, room.x, LOW_ROW};
    for (int columns = max_int(1, room.x / WIDEST_CELL);
         height_of(player, grid, 0) > room.y && room.x / columns >= ICON_WIDTH; columns++) {
        grid = (struct grid){columns, room.x / columns, LOW_ROW};
    }
    return grid;
}

int spellbook_page_height(const struct player_record *player, int width) {
    const struct grid grid = tall_grid(width - 2 * PADDING - LINK_WIDTH - LINK_GAP);
    return 2 * PADDING + TITLE_HEIGHT + height_of(player, grid, WIDEST_GAP);
}

/* ---- Painting it ---- */

/* In four characters at most. */
static struct line short_number(int number) {
    if (number < 1000) {
        return line_of("%d", number);
    }
    const bool is_millions = number >= 1000000;
    const int tenths = number / (is_millions ? 100000 : 100);
    const char unit = is_millions ? 'M' : 'k';
    return tenths < 100 ? line_of("%d.%d%c", tenths / 10, tenths % 10, unit)
                        : line_of("%d%c", tenths / 10, unit);
}

static void write_right(const struct stage *stage, struct point at, uint32_t colour,
                        const char *text) {
    stage_write(stage, at, (struct pen){.colour = colour, .align = ALIGN_RIGHT}, text);
}

static void write_name(const struct stage *stage, struct point at, int width,
                       const struct rune_slot *rune) {
    const struct line name = widget_title(rkt_name_text(stage->scene->world, rune->name));
    stage_write(stage, at, (struct pen){.colour = WHITE}, widget_fit(stage, width, name.text).text);
}

/* Its name and its damage, and under those its moment and how often that came. */
static void write_two_lines(const struct stage *stage, struct rect text,
                            const struct rune_slot *rune) {
    const int right = text.x + text.width;
    write_name(stage, (struct point){text.x, text.y},
               text.width - (rune->damage ? DAMAGE_WIDTH : 0), rune);
    if (rune->damage > 0) {
        write_right(stage, (struct point){right, text.y}, YELLOW, short_number(rune->damage).text);
    }
    const struct line when = rune->moment == MOMENT_NONE
                                 ? line_of("Level %d", rune->level)
                                 : line_of("%s", MOMENT_NAMES[rune->moment]);
    stage_write(stage, (struct point){text.x, text.y + FONT_HEIGHT},
                (struct pen){.colour = colour_mix(moment_colour(rune->moment), SILVER, 110)},
                when.text);
    if (rune->moment != MOMENT_NONE && rune->moment != MOMENT_ALWAYS) {
        write_right(stage, (struct point){right, text.y + FONT_HEIGHT}, SILVER,
                    line_of("×%s", short_number(rune->fired).text).text);
    }
}

/* From the right, as far as there is room: its damage, how often it fired, and its name. */
static void write_one_line(const struct stage *stage, struct rect text,
                           const struct rune_slot *rune) {
    int room = text.width;
    if (rune->damage > 0 && room >= DAMAGE_WIDTH - 5) {
        write_right(stage, (struct point){text.x + room, text.y}, YELLOW,
                    short_number(rune->damage).text);
        room -= DAMAGE_WIDTH;
    }
    if (rune->fired > 0 && rune->moment != MOMENT_ALWAYS && room >= COUNT_WIDTH - 4) {
        write_right(stage, (struct point){text.x + room, text.y}, SILVER,
                    line_of("×%s", short_number(rune->fired).text).text);
        room -= COUNT_WIDTH;
    }
    if (text.width >= DAMAGE_WIDTH + COUNT_WIDTH + NAME_WIDTH) {
        write_name(stage, (struct point){text.x, text.y}, room, rune);
    }
}

/* The cell is lit as far as `share`, so that the runes that did the work stand out. */
static void paint_rune(const struct stage *stage, struct rect cell, const struct rune_slot *rune,
                       float share) {
    const uint32_t colour = moment_colour(rune->moment);
    const bool is_tall = cell.height > LOW_ROW;
    image_fill(stage->canvas, cell, colour_mix(SLATE, INK, 50));
    image_fill(stage->canvas,
               (struct rect){cell.x, cell.y, round_int((float)cell.width * share), cell.height},
               with_alpha(colour, 64));
    widget_rune(stage, rune, (struct point){cell.x + 8, cell.y + (is_tall ? 11 : 6)});
    const struct rect text = {cell.x + ICON_WIDTH, cell.y, cell.width - ICON_WIDTH - 2, 0};
    if (is_tall) {
        write_two_lines(stage, text, rune);
    } else {
        write_one_line(stage, text, rune);
    }
}

static void paint_runes(const struct stage *stage, struct point corner, struct grid grid,
                        const struct player_record *player, enum link link) {
    int most_damage = 1;
    for (int i = 0; i < player->rune_count; i++) {
        most_damage = max_int(most_damage, player->runes[i].damage);
    }
    int place = 0;
    for (int i = 0; i < player->rune_count; i++) {
        const struct rune_slot *rune = &player->runes[i];
        if (link_of(rune->moment) == link) {
            const struct rect cell = {corner.x + place % grid.columns * grid.cell_width,
                                      corner.y + place / grid.columns * grid.row_height,
                                      grid.cell_width - 2, grid.row_height - 1};
            paint_rune(stage, cell, rune, (float)max_int(0, rune->damage) / (float)most_damage);
            place++;
        }
    }
    if (place == 0) {
        stage_write(stage, (struct point){corner.x + 2, corner.y + grid.row_height / 2 - 7},
                    (struct pen){.colour = colour_mix(GREY, INK, 70)}, "No runes");
    }
}

/* How often a shot of theirs has come to that link. Zero if nobody counts that. */
static int count_at(const struct player_record *player, enum link link) {
    const int counts[LINK_COUNT] = {[LINK_FIRE] = player->shots.volleys,
                                    [LINK_HIT] = player->shots.hits,
                                    [LINK_DIE] = player->shots.deaths};
    return counts[link];
}

static void paint_link(const struct stage *stage, struct rect box, enum link link, int count) {
    const struct robe shades = robe_round(LINKS[link].colour);
    const struct line times =
        count > 0 ? line_of("×%s", short_number(count).text) : line_of("%s", "");
    const int middle = box.y + box.height / 2;
    image_fill(stage->canvas, (struct rect){box.x + box.width, middle, LINK_GAP, 1},
               shades.shades[1]);
    widget_frame(stage, box, shades.shades[2], colour_mix(shades.shades[0], INK, 90));
    if (box.height > LOW_ROW) {
        const struct pen pen = {.colour = WHITE, .align = ALIGN_CENTRE};
        const struct point at = {box.x + box.width / 2, count > 0 ? box.y + 1 : middle - 7};
        stage_write(stage, at, pen, LINKS[link].name);
        stage_write(stage, (struct point){at.x, at.y + FONT_HEIGHT - 1},
                    (struct pen){.colour = shades.shades[3], .align = ALIGN_CENTRE}, times.text);
    } else {
        stage_write(stage, (struct point){box.x + 4, box.y}, (struct pen){.colour = WHITE},
                    LINKS[link].name);
        write_right(stage, (struct point){box.x + box.width - 3, box.y}, shades.shades[3],
                    times.text);
    }
}

/* From the bottom of one link to the top of the next. */
static void paint_arrow(const struct stage *stage, int x, int from, int to) {
    image_fill(stage->canvas, (struct rect){x - 1, from, 2, to - from}, SILVER);
    for (int row = 1; row <= ARROW_HEIGHT && to - from > ARROW_HEIGHT; row++) {
        image_fill(stage->canvas, (struct rect){x - row, to - row, 2 * row, 1}, SILVER);
    }
}

static void paint_chain(const struct stage *stage, struct rect area,
                        const struct player_record *player) {
    const int indent = LINK_WIDTH + LINK_GAP;
    const struct grid grid = grid_to_fit(player, (struct point){area.width - indent, area.height});
    int gap = WIDEST_GAP;
    while (gap > 0 && height_of(player, grid, gap) > area.height) {
        gap--;
    }
    int y = area.y;
    int last_bottom = y;
    for (enum link link = 0; link < LINK_COUNT; link++) {
        const int rows = rows_of(player, link, grid.columns);
        if (rows == 0) {
            continue;
        }
        /* On a crowded page a link is made lower, to leave room for the arrow. */
        const int height = gap >= ARROW_HEIGHT ? grid.row_height - 1 : LOW_ROW - 1;
        const struct rect box = {area.x, y + (grid.row_height - 1 - height) / 2, LINK_WIDTH,
                                 height};
        if (link > LINK_FIRE && link <= LINK_DIE) {
            paint_arrow(stage, area.x + LINK_WIDTH / 2, last_bottom, box.y);
        }
        paint_link(stage, box, link, count_at(player, link));
        paint_runes(stage, (struct point){area.x + indent, y}, grid, player, link);
        last_bottom = box.y + box.height;
        y += rows * grid.row_height + gap;
    }
}

/* The total is in the colour of each rune's damage, and so says what those figures are. */
static void paint_title(const struct stage *stage, struct rect row, int player) {
    const struct match_record *match = &stage->scene->match;
    const struct player_record *record = &match->players[player];
    const struct line damage = record->shots.damage > 0
                                   ? line_of("%s damage", short_number(record->shots.damage).text)
                                   : line_of("%s", "");
    const struct weapon_slot *weapon = &record->weapons[record->held];
    const struct line title = viewers_sole(stage->viewers) == player ? line_of("Your spellbook")
                                                                     : line_of("%s", record->name);
    const int room = row.width - font_width(&stage->art->font, damage.text) - 40;
    const struct line shown = widget_fit(stage, room, title.text);
    const int weapon_x = row.x + 16 + font_width(&stage->art->font, shown.text) + 14;
    widget_hat(stage, (struct point){row.x + 6, row.y + 6}, player);
    stage_write(stage, (struct point){row.x + 16, row.y},
                (struct pen){.colour = player_text_colour(match, player)}, shown.text);
    if (record->weapon_count > 0 && weapon->name) {
        const struct line name = widget_title(rkt_name_text(stage->scene->world, weapon->name));
        widget_icon(stage, weapon->icon, (struct point){weapon_x, row.y + 6});
        if (weapon_x + font_width(&stage->art->font, name.text) < row.x + room + 26) {
            stage_write(stage, (struct point){weapon_x + 10, row.y}, (struct pen){.colour = SILVER},
                        name.text);
        }
    }
    write_right(stage, (struct point){row.x + row.width - 2, row.y}, YELLOW, damage.text);
}

void spellbook_page_paint(const struct stage *stage, struct rect area, int player) {
    const struct player_record *record = &stage->scene->match.players[player];
    const bool is_tight =
        area.width < TIGHT_WIDTH ||
        area.height < min_int(TIGHT_HEIGHT, spellbook_page_height(record, area.width));
    if (is_tight) {
        widget_frame(stage, area, SLATE, colour_mix(INK, SLATE, 70));
    } else {
        widget_panel(stage, area);
    }
    /* The stage is cut down to the page, so that whatever doesn't fit is left out. */
    struct stage page = *stage;
    page.canvas = image_part(stage->canvas, rect_grown(area, -2));
    const int padding = is_tight ? TIGHT_PADDING : PADDING;
    const struct rect inside = {padding - 2, padding - 2, area.width - 2 * padding,
                                area.height - 2 * padding};
    paint_title(&page, (struct rect){inside.x, inside.y - 1, inside.width, TITLE_HEIGHT}, player);
    paint_chain(&page,
                (struct rect){inside.x, inside.y + TITLE_HEIGHT, inside.width,
                              inside.height - TITLE_HEIGHT},
                record);
}
