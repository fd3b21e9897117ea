#include "inspector.h"

#include <stdlib.h>

#include "game_state.h"
#include "internals.h"
#include "panels.h"
#include "tiles.h"

enum {
    SLOWER_BY = 4,
    SLOWEST = 16,
    LINES_PER_NOTCH = 3,
    DIMMING = 105 /* of the match, out of 255, so that the marks stand out */
};

/* Each timing moves this share of the way to the latest reading, or it would be a blur. */
static const double TIMING_EAGERNESS = 0.05;

static void note_time(struct inspector *inspector, enum timing timing, double seconds) {
    double *shown = &inspector->milliseconds[timing];
    *shown += (seconds * 1000 - *shown) * TIMING_EAGERNESS;
}

static void end_lap(struct inspector *inspector, enum timing timing) {
    const uint64_t now = SDL_GetPerformanceCounter();
    note_time(inspector, timing,
              (double)(now - inspector->lap_began) / (double)SDL_GetPerformanceFrequency());
    inspector->lap_began = now;
}

/* The last tick callback: all that is left of the tick is contacts and deaths. */
static void on_moved(rkt_world *world, void *user) {
    (void)world;
    end_lap(user, TIMING_RULES);
}

static void show_topics_before(struct inspector *inspector, enum topic end) {
    for (enum topic topic = 0; topic < TOPIC_COUNT; topic++) {
        inspector->filter.shows[topic] = topic < end;
    }
    inspector->shows_log = true;
    inspector->scrolled = 0;
}

/* From hits and deaths, to their callbacks too, to everything, to no log, and round again. */
static void show_more_log(struct inspector *inspector) {
    const bool *shows = inspector->filter.shows;
    if (!inspector->shows_log) {
        show_topics_before(inspector, TOPIC_CALLBACKS);
    } else if (!shows[TOPIC_CALLBACKS]) {
        show_topics_before(inspector, TOPIC_CALLBACKS + 1);
    } else if (!shows[TOPIC_OTHER]) {
        show_topics_before(inspector, TOPIC_COUNT);
    } else {
        inspector->shows_log = false;
    }
}

struct inspector *inspector_open(struct game *game, const struct bots *bots,
                                 const struct stage *stage) {
    struct inspector *inspector = calloc(1, sizeof *inspector);
    if (!inspector) {
        return NULL;
    }
    inspector->game = game;
    inspector->bots = bots;
    inspector->stage = stage;
    inspector->slowness = 1;
    inspector->once_per_contact = true;
    inspector->cells_shown = NO_CELLS;
    show_topics_before(inspector, TOPIC_CALLBACKS);
    chain_log_start(&inspector->log, game);
    marks_start(&inspector->marks, game);
    rkt_watch_ticks(game->scene.world, on_moved, inspector);
    return inspector;
}

void inspector_close(struct inspector *inspector) {
    if (!inspector) {
        return;
    }
    world_repeat_begins(inspector->game->scene.world, false);
    scene_forget(&inspector->game->scene, inspector);
    marks_stop(&inspector->marks);
    chain_log_stop(&inspector->log);
    free(inspector);
}

static void use_tool(struct inspector *inspector, enum tool tool) {
    switch (tool) {
    case TOOL_PAUSE:
        inspector->paused = !inspector->paused;
        break;
    case TOOL_STEP:
        inspector->paused = true;
        inspector->steps_wanted++;
        break;
    case TOOL_SLOW:
        inspector->slowness = inspector->slowness < SLOWEST ? inspector->slowness * SLOWER_BY : 1;
        break;
    case TOOL_DEATH:
        inspector->awaits_death = !inspector->awaits_death;
        inspector->paused = inspector->paused && !inspector->awaits_death;
        break;
    case TOOL_ONCE:
        inspector->once_per_contact = !inspector->once_per_contact;
        world_repeat_begins(inspector->game->scene.world, !inspector->once_per_contact);
        break;
    case TOOL_CELLS:
        inspector->cells_shown = (inspector->cells_shown + 1) % (NO_CELLS + 1);
        break;
    case TOOL_PATHS:
        inspector->shows_paths = !inspector->shows_paths;
        break;
    default:
        show_more_log(inspector);
    }
}

static void scroll(struct inspector *inspector, int back) {
    const struct log_line *lines[LOG_ROWS];
    const int wanted = max_int(0, inspector->scrolled + back);
    const int shown =
        chain_log_latest(&inspector->log, &inspector->filter, wanted, lines, LOG_ROWS);
    inspector->scrolled = max_int(0, wanted - (LOG_ROWS - shown));
}

static bool handle_key(struct inspector *inspector, const SDL_KeyboardEvent *key) {
    const SDL_Scancode code = key->keysym.scancode;
    const int tool = (int)code - SDL_SCANCODE_F2;
    if (code == SDL_SCANCODE_PAGEUP || code == SDL_SCANCODE_PAGEDOWN) {
        scroll(inspector, code == SDL_SCANCODE_PAGEUP ? LOG_ROWS - 1 : 1 - LOG_ROWS);
        return true;
    }
    if (code == SDL_SCANCODE_F10) {
        inspector->shows_walls ^= !key->repeat;
        return true;
    }
    if (tool < 0 || tool >= TOOL_COUNT) {
        return false;
    }
    if (!key->repeat || tool == TOOL_STEP) {
        use_tool(inspector, (enum tool)tool);
    }
    return true;
}

static void select_entity(struct inspector *inspector, rkt_id id) {
    inspector->entity_panel.id = id;
    inspector->filter.about = id;
    inspector->scrolled = 0;
    entity_panel_update(&inspector->entity_panel, inspector->game, &inspector->log);
}

/* In a running match a click on the arena is a shot as well, so a miss keeps the selection. */
static bool handle_click(struct inspector *inspector, struct point at) {
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (rect_holds(panels_tool_area(tool), at)) {
            use_tool(inspector, tool);
            return true;
        }
    }
    for (enum topic topic = 0; inspector->shows_log && topic < TOPIC_COUNT; topic++) {
        if (rect_holds(panels_filter_area(topic), at)) {
            inspector->filter.shows[topic] = !inspector->filter.shows[topic];
            inspector->scrolled = 0;
            return true;
        }
    }
    if (rect_holds(panels_entity_panel_area(inspector), at)) {
        select_entity(inspector, 0);
        return true;
    }
    if (rect_holds(panels_log_area(inspector), at)) {
        return false;
    }
    const struct point origin = inspector->stage->origin;
    const rkt_id id = marks_entity_at(&inspector->marks,
                                      rkt_xy((float)(origin.x + at.x), (float)(origin.y + at.y)));
    if (id || inspector->paused) {
        select_entity(inspector, id);
    }
    return inspector->paused && id;
}

bool inspector_handle(struct inspector *inspector, const SDL_Event *event, rkt_vec pointer) {
    const struct point at = point_at(pointer);
    if (event->type == SDL_KEYDOWN) {
        return handle_key(inspector, &event->key);
    }
    if (event->type == SDL_MOUSEWHEEL && rect_holds(panels_log_area(inspector), at)) {
        scroll(inspector, clamp_int(event->wheel.y, -1, 1) * LINES_PER_NOTCH);
        return true;
    }
    return event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
           handle_click(inspector, at);
}

/* The toolbar is thinner than a finger, so the line under it counts too. */
bool inspector_tap(struct inspector *inspector, rkt_vec finger) {
    const struct rect first_tool = panels_tool_area(0);
    struct point at = point_at(finger);
    if (at.y < panels_log_area(inspector).y) {
        if (at.x < first_tool.x) {
            return true;
        }
        at.y = first_tool.y;
    }
    handle_click(inspector, at);
    return false;
}

void inspector_pause(struct inspector *inspector) {
    inspector->paused = true;
}

bool inspector_allows_tick(struct inspector *inspector) {
    if (inspector->steps_wanted > 0) {
        inspector->steps_wanted--;
        return true;
    }
    if (inspector->paused || ++inspector->ticks_due < inspector->slowness) {
        return false;
    }
    inspector->ticks_due = 0;
    return true;
}

void inspector_before_tick(struct inspector *inspector) {
    inspector->deaths_before = rkt_world_stats(inspector->game->scene.world).deaths;
    inspector->lap_began = SDL_GetPerformanceCounter();
}

void inspector_after_tick(struct inspector *inspector) {
    end_lap(inspector, TIMING_CONTACTS);
    struct entity_panel *entity_panel = &inspector->entity_panel;
    const bool had_somebody = entity_panel->id && !entity_panel->gone;
    entity_panel_update(entity_panel, inspector->game, &inspector->log);

    const bool anybody_died =
        rkt_world_stats(inspector->game->scene.world).deaths > inspector->deaths_before;
    if (inspector->awaits_death && anybody_died && (!had_somebody || entity_panel->gone)) {
        inspector->awaits_death = false;
        inspector->paused = true;
    }
    inspector->scrolled = 0;
}

void inspector_paint(struct inspector *inspector, double view_seconds) {
    note_time(inspector, TIMING_VIEW, view_seconds);
    image_fill(inspector->stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
               with_alpha(INK, DIMMING));
    if (inspector->shows_walls) {
        tiles_paint_walls(inspector->stage);
    }
    if (inspector->cells_shown != NO_CELLS) {
        marks_paint_cells(inspector->stage, (rkt_layer)inspector->cells_shown);
    }
    if (inspector->shows_paths) {
        marks_paint_paths(inspector->stage, inspector->bots);
    }
    marks_paint(&inspector->marks, inspector->stage, inspector->entity_panel.id);
    panels_paint(inspector);
}
