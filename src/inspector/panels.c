#include "panels.h"

#include "internals.h"

enum {
    ROW = 10,
    PADDING = 4,
    INDENT = 6,
    TOOLBAR_HEIGHT = 15,
    PANELS_TOP = 2 * TOOLBAR_HEIGHT - 1,
    LOG_WIDTH = 196,
    ENTITY_PANEL_WIDTH = 190,
    FILTER_HEIGHT = 15,
    LOG_TOP = PANELS_TOP + 2 * FILTER_HEIGHT, /* under two rows of filters */
    PANELS_BOTTOM = LOG_TOP + (LOG_ROWS + 1) * ROW + 2 * PADDING
};

static const struct {
    const char *label;
    uint32_t colour;
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_HITS] = {"Hits", GREEN},           [TOPIC_DEATHS] = {"Deaths", VIOLET},
    [TOPIC_CALLBACKS] = {"Callbacks", WHITE}, [TOPIC_SHOTS] = {"Shots", YELLOW},
    [TOPIC_TOUCHES] = {"Touches", GREEN},     [TOPIC_ENDS] = {"Ends", RED},
    [TOPIC_OTHER] = {"Other", SILVER}};

static const int TOOL_WIDTHS[TOOL_COUNT] = {50, 44, 66, 100, 132, 86, 80, 40};

struct rect panels_tool_area(enum tool tool) {
    int x = 42; /* after the note of the key that closes it */
    for (enum tool before = 0; before < tool; before++) {
        x += TOOL_WIDTHS[before];
    }
    return (struct rect){x, 1, TOOL_WIDTHS[tool] - 2, TOOLBAR_HEIGHT - 2};
}

struct rect panels_log_area(const struct inspector *inspector) {
    return (struct rect){CANVAS_WIDTH - LOG_WIDTH, PANELS_TOP, inspector->shows_log ? LOG_WIDTH : 0,
                         PANELS_BOTTOM - PANELS_TOP};
}

struct rect panels_filter_area(enum topic topic) {
    const bool is_above = topic < TOPIC_SHOTS;
    const int width = LOG_WIDTH / (is_above ? TOPIC_SHOTS : TOPIC_COUNT - TOPIC_SHOTS);
    const int column = is_above ? (int)topic : (int)topic - TOPIC_SHOTS;
    return (struct rect){CANVAS_WIDTH - LOG_WIDTH + column * width + 1,
                         PANELS_TOP + (is_above ? 1 : 1 + FILTER_HEIGHT), width - 2,
                         FILTER_HEIGHT - 2};
}

/* At the top, unless it would hide the very thing that it is about. */
struct rect panels_entity_panel_area(const struct inspector *inspector) {
    const struct entity_panel *entity_panel = &inspector->entity_panel;
    const int height =
        entity_panel->id ? (entity_panel->count + (entity_panel->left_out > 0)) * ROW + 2 * PADDING
                         : 0;
    const struct point at = stage_point(inspector->stage, entity_panel->position);
    const bool in_the_way = at.x < ENTITY_PANEL_WIDTH && at.y < CANVAS_HEIGHT / 2;
    return (struct rect){0, in_the_way ? PANELS_BOTTOM - height : PANELS_TOP, ENTITY_PANEL_WIDTH,
                         height};
}

static void write_plain(const struct stage *stage, struct point at, uint32_t colour,
                        const char *text) {
    stage_write(stage, at, (struct pen){.colour = colour, .bare = true}, text);
}

/* The note goes on the right, and the text is cut off where it would run into it. */
static void write_row(const struct stage *stage, struct rect panel, struct point at,
                      uint32_t colour, const char *text, const char *note) {
    const int right = panel.x + panel.width - PADDING;
    const int note_width = min_int(font_width(&stage->art->font, note), panel.width / 2);
    const struct image room = image_part(
        stage->canvas, (struct rect){at.x, at.y, right - note_width - 2 - at.x, FONT_HEIGHT});
    const struct image margin =
        image_part(stage->canvas, (struct rect){right - note_width, at.y, note_width, FONT_HEIGHT});
    font_write(room, &stage->art->font, (struct point){0, 0},
               (struct pen){.colour = colour, .bare = true}, text);
    font_write(margin, &stage->art->font, (struct point){0, 0},
               (struct pen){.colour = GREY, .bare = true}, note);
}

static void paint_backing(const struct stage *stage, struct rect area) {
    image_fill(stage->canvas, area, with_alpha(INK, 222));
}

struct tool_face {
    struct line label;
    bool lit;
};

static struct tool_face face_of(const struct inspector *inspector, enum tool tool) {
    const int cells = inspector->cells_shown;
    switch (tool) {
    case TOOL_PAUSE:
        return (struct tool_face){{"Pause"}, inspector->paused};
    case TOOL_STEP:
        return (struct tool_face){{"Step"}, false};
    case TOOL_SLOW:
        return inspector->slowness == 1
                   ? (struct tool_face){{"Slow"}, false}
                   : (struct tool_face){line_of("Slow 1/%d", inspector->slowness), true};
    case TOOL_DEATH:
        return (struct tool_face){{"Pause on death"}, inspector->awaits_death};
    case TOOL_ONCE:
        return (struct tool_face){
            line_of("Once per contact: %s", inspector->once_per_contact ? "on" : "OFF"),
            !inspector->once_per_contact};
    case TOOL_CELLS:
        return (struct tool_face){
            line_of("Grid: %s", cells == NO_CELLS ? "off" : LAYER_STYLES[cells].name),
            cells != NO_CELLS};
    case TOOL_PATHS:
        return (struct tool_face){{"Bots' paths"}, inspector->shows_paths};
    default:
        return (struct tool_face){{"Log"}, inspector->shows_log};
    }
}

static void paint_toolbar(const struct inspector *inspector) {
    const struct stage *stage = inspector->stage;
    write_plain(stage, (struct point){PADDING, 1}, GOLD, "F1");
    write_plain(stage, (struct point){PADDING + 13, 1}, SILVER, "Exit");
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        const struct rect area = panels_tool_area(tool);
        const struct tool_face face = face_of(inspector, tool);
        image_fill(stage->canvas, area, face.lit ? GOLD : SLATE);
        write_plain(stage, (struct point){area.x + 3, area.y}, face.lit ? SLATE : GOLD,
                    line_of("F%d", tool + 2).text);
        write_plain(stage, (struct point){area.x + 17, area.y}, face.lit ? INK : WHITE,
                    face.label.text);
    }
}

/* The key to the colours, and then the tick. The timings go with the grid: both are about speed. */
static void paint_status(const struct inspector *inspector) {
    const struct stage *stage = inspector->stage;
    struct point at = {PADDING, TOOLBAR_HEIGHT};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        write_plain(stage, at, LAYER_STYLES[layer].colour, LAYER_STYLES[layer].name);
        at.x += font_width(&stage->art->font, LAYER_STYLES[layer].name) + 6;
    }
    const double *times = inspector->milliseconds;
    const struct line status =
        inspector->cells_shown == NO_CELLS
            ? line_of("tick %u", stage->tick)
            : line_of("ms: moves %.2f, contacts and deaths %.2f, view %.2f   tick %u",
                      times[TIMING_RULES], times[TIMING_CONTACTS], times[TIMING_VIEW], stage->tick);
    stage_write(stage, (struct point){CANVAS_WIDTH - PADDING, at.y},
                (struct pen){.colour = SILVER, .align = ALIGN_RIGHT, .bare = true}, status.text);
}

static struct line describe_grid(const struct inspector *inspector) {
    const char *layer = LAYER_STYLES[inspector->cells_shown].name;
    const struct grid_plan grid =
        world_grid(inspector->stage->scene->world, inspector->cells_shown);
    if (grid.boxes == 0) {
        return line_of("No %s is in the grid just now.", layer);
    }
    return line_of("The %s grid has cells of %.0f x %.0f, and holds %u%s.", layer,
                   (double)grid.cell_size.x, (double)grid.cell_size.y, grid.boxes,
                   grid.sorted ? "" : ": too few to sort");
}

/* Two lines that say what is being shown, and what to try next. */
static void paint_explanation(const struct inspector *inspector) {
    const char *first = "Every box can collide. A hit counts once, when two boxes first meet.";
    struct line second = {"Fire at something and watch the log, or click on a box to follow it."};
    if (!inspector->once_per_contact) {
        first = "Once per contact is off, so each tick of an overlap is a new hit.";
        second = line_of("This is the bug that contacts cure. F6 cures it again.");
    } else if (inspector->cells_shown != NO_CELLS) {
        first = "The broad phase files boxes in a grid, and compares only neighbours.";
        second = describe_grid(inspector);
    } else if (inspector->paused) {
        first = "Paused. F3 runs one tick, which is a sixtieth of a second.";
        second = line_of("Click on a box to see who listens to it. F2 plays on.");
    } else if (inspector->awaits_death) {
        second = line_of("The game will pause in the tick of the next death.");
    }
    const struct stage *stage = inspector->stage;
    const struct rect panel = {178, CANVAS_HEIGHT - 2 * ROW - 3 * PADDING, 394,
                               2 * ROW + 2 * PADDING};
    const int middle = panel.x + panel.width / 2;
    paint_backing(stage, panel);
    stage_write(stage, (struct point){middle, panel.y + 1},
                (struct pen){.colour = WHITE, .align = ALIGN_CENTRE, .bare = true}, first);
    stage_write(stage, (struct point){middle, panel.y + PADDING + ROW},
                (struct pen){.colour = SILVER, .align = ALIGN_CENTRE, .bare = true}, second.text);
}

static void paint_filters(const struct inspector *inspector) {
    for (enum topic topic = 0; topic < TOPIC_COUNT; topic++) {
        const struct rect area = panels_filter_area(topic);
        const bool is_on = inspector->filter.shows[topic];
        image_fill(inspector->stage->canvas, area, is_on ? TOPICS[topic].colour : SLATE);
        stage_write(
            inspector->stage, (struct point){area.x + area.width / 2, area.y},
            (struct pen){.colour = is_on ? INK : SILVER, .align = ALIGN_CENTRE, .bare = true},
            TOPICS[topic].label);
    }
}

static void paint_log_line(const struct stage *stage, struct rect panel, int y,
                           const struct log_line *line) {
    static const uint32_t COLOURS[] = {
        [LINE_EVENT] = GREY, [LINE_CALLBACK] = WHITE, [LINE_DAMAGE] = ORANGE, [LINE_RESULT] = BLUE};
    if (line->type != LINE_HEADING) {
        write_row(stage, panel, (struct point){panel.x + PADDING + INDENT, y}, COLOURS[line->type],
                  line->text.text, line->note.text);
        return;
    }
    write_row(stage, panel, (struct point){panel.x + PADDING, y}, TOPICS[line->topic].colour,
              line->text.text,
              line->note.text[0] ? line->note.text : line_of("%u", line->tick).text);
}

static void paint_log(const struct inspector *inspector) {
    const struct stage *stage = inspector->stage;
    const struct entity_panel *entity_panel = &inspector->entity_panel;
    const struct rect panel = panels_log_area(inspector);
    const struct log_line *lines[LOG_ROWS];
    const int count =
        chain_log_latest(&inspector->log, &inspector->filter, inspector->scrolled, lines, LOG_ROWS);

    paint_backing(stage, panel);
    paint_filters(inspector);
    write_row(stage, panel, (struct point){panel.x + PADDING, LOG_TOP + 1}, GOLD,
              entity_panel->id ? line_of("Only %s", entity_panel->lines[0].text.text).text
                               : "What happened",
              inspector->scrolled ? line_of("%d back", inspector->scrolled).text : "tick");
    if (count == 0) {
        write_plain(stage, (struct point){panel.x + PADDING, LOG_TOP + PADDING + ROW}, GREY,
                    "Nothing yet");
    }
    for (int row = 0; row < count; row++) {
        const int y = LOG_TOP + PADDING + (row + 1) * ROW;
        if (row > 0 && lines[row]->tick != lines[row - 1]->tick) {
            image_fill(stage->canvas, (struct rect){panel.x, y + 2, panel.width, 1}, SLATE);
        }
        paint_log_line(stage, panel, y, lines[row]);
    }
}

static void paint_entity_panel(const struct inspector *inspector) {
    const struct stage *stage = inspector->stage;
    const struct entity_panel *entity_panel = &inspector->entity_panel;
    const struct rect panel = panels_entity_panel_area(inspector);
    paint_backing(stage, panel);
    write_row(stage, panel, (struct point){PADDING, panel.y + 1}, entity_panel->colour,
              entity_panel->lines[0].text.text,
              entity_panel->gone ? "has gone" : entity_panel->lines[0].note.text);
    for (int row = 1; row < entity_panel->count; row++) {
        const struct entity_panel_line *line = &entity_panel->lines[row];
        write_row(
            stage, panel,
            (struct point){PADDING + (line->is_heading ? 0 : INDENT), panel.y + 1 + row * ROW},
            line->is_heading ? GOLD : WHITE, line->text.text, line->note.text);
    }
    if (entity_panel->left_out) {
        write_plain(stage, (struct point){PADDING, panel.y + 1 + entity_panel->count * ROW}, GREY,
                    line_of("and %d more", entity_panel->left_out).text);
    }
}

void panels_paint(const struct inspector *inspector) {
    paint_backing(inspector->stage, (struct rect){0, 0, CANVAS_WIDTH, PANELS_TOP - 1});
    paint_toolbar(inspector);
    paint_status(inspector);
    if (inspector->shows_log) {
        paint_log(inspector);
    }
    paint_explanation(inspector);
    if (inspector->entity_panel.id) {
        paint_entity_panel(inspector);
    }
}
