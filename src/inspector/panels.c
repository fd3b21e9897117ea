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
    PANELS_BOTTOM = PANELS_TOP + (LOG_ROWS + 1) * ROW + 2 * PADDING
};

static const int TOOL_WIDTHS[TOOL_COUNT] = {50, 40, 66, 100, 132, 90, 80, 40};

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
        return (struct tool_face){{"Tick"}, false};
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
            line_of("Cells: %s", cells == NO_CELLS ? "none" : LAYER_STYLES[cells].name), false};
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

/* The key to the colours, and then the timings. */
static void paint_status(const struct inspector *inspector) {
    const struct stage *stage = inspector->stage;
    struct point at = {PADDING, TOOLBAR_HEIGHT};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        write_plain(stage, at, LAYER_STYLES[layer].colour, LAYER_STYLES[layer].name);
        at.x += font_width(&stage->art->font, LAYER_STYLES[layer].name) + 6;
    }
    const double *times = inspector->milliseconds;
    stage_write(stage, (struct point){CANVAS_WIDTH - PADDING, at.y},
                (struct pen){.colour = SILVER, .align = ALIGN_RIGHT, .bare = true},
                line_of("tick %u   ms: moves %.2f, contacts and deaths %.2f, view %.2f",
                        stage->tick, times[TIMING_RULES], times[TIMING_CONTACTS],
                        times[TIMING_VIEW])
                    .text);
}

static void paint_grid_note(const struct inspector *inspector) {
    const int layer = inspector->cells_shown;
    const struct grid_plan grid = world_grid(inspector->stage->scene->world, layer);
    const struct line note =
        grid.boxes == 0 ? line_of("No %s is in the grid", LAYER_STYLES[layer].name)
                        : line_of("Grid of %ss: %u filed in cells of %.0f x %.0f%s",
                                  LAYER_STYLES[layer].name, grid.boxes, (double)grid.cell_size.x,
                                  (double)grid.cell_size.y, grid.sorted ? "" : ", too few to sort");
    stage_write(inspector->stage, (struct point){CANVAS_WIDTH / 2, CANVAS_HEIGHT - 18},
                (struct pen){.colour = LAYER_STYLES[layer].colour, .align = ALIGN_CENTRE},
                note.text);
}

static void paint_log(const struct inspector *inspector) {
    static const uint32_t COLOURS[] = {
        [LINE_BEGIN] = GREEN,    [LINE_END] = RED,       [LINE_FIRE] = YELLOW,
        [LINE_DEATH] = VIOLET,   [LINE_ROUTINE] = WHITE, [LINE_PARTIES] = GREY,
        [LINE_CALLBACK] = WHITE, [LINE_DAMAGE] = ORANGE, [LINE_RESULT] = BLUE};
    const struct stage *stage = inspector->stage;
    const struct entity_panel *entity_panel = &inspector->entity_panel;
    const struct rect panel = panels_log_area(inspector);
    const struct log_line *lines[LOG_ROWS];
    const int count =
        chain_log_latest(&inspector->log, entity_panel->id, inspector->scrolled, lines, LOG_ROWS);

    paint_backing(stage, panel);
    write_row(stage, panel, (struct point){panel.x + PADDING, panel.y + 1}, GOLD,
              entity_panel->id ? line_of("Log of %s", entity_panel->lines[0].text.text).text
                               : "Log (click on any box)",
              inspector->scrolled ? line_of("%d back", inspector->scrolled).text : "");
    for (int row = 0; row < count; row++) {
        const struct log_line *line = lines[row];
        const bool heading = line_is_heading(line);
        const int y = panel.y + PADDING + (row + 1) * ROW;
        if (row > 0 && line->tick != lines[row - 1]->tick) {
            image_fill(stage->canvas, (struct rect){panel.x, y + 2, panel.width, 1}, SLATE);
        }
        write_row(stage, panel, (struct point){panel.x + PADDING + (heading ? 0 : INDENT), y},
                  COLOURS[line->type], line->text.text,
                  heading && !line->note.text[0] ? line_of("%u", line->tick).text
                                                 : line->note.text);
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
    if (inspector->cells_shown != NO_CELLS) {
        paint_grid_note(inspector);
    }
    if (inspector->entity_panel.id) {
        paint_entity_panel(inspector);
    }
}
