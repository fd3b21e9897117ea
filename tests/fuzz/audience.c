#include "audience.h"

#include "cell.h"
#include "fuzz.h"
#include "screens.h"
#include "view.h"

static struct mirror *mirror;
static struct view *view;
static bool has_left_the_cell, has_no_tiles; /* after an input has changed the arena */

static void open_audience(void) {
    static struct mixer silence;
    struct problem problem;
    struct cell_match cell = {.options = cell_options("deathmatch")};
    cell_open(&cell);
    mirror = mirror_create(writer_bytes(&cell.session.outputs.bundle), cell_art_check(), &problem);
    view = mirror ? view_create(&mirror->scene, &silence, ASSETS, &problem) : NULL;
    insist(view != NULL, &problem);
    session_close(&cell.session);
}

struct mirror *audience_begin(void) {
    if (mirror && (has_left_the_cell || mirror_take_new_arena(mirror))) {
        view_destroy(view);
        mirror_destroy(mirror);
        mirror = NULL;
        has_left_the_cell = has_no_tiles = false;
    }
    if (!mirror) {
        open_audience();
    }
    mirror->filter = NULL;
    view_set_viewers(view, (struct viewers){.count = 0});
    view_cut(view);
    return mirror;
}

void audience_update(uint32_t ticket) {
    struct problem problem;
    if (mirror_take_new_arena(mirror)) {
        has_left_the_cell = true;
        has_no_tiles = !view_load_new_tiles(view, &problem) || !view_load_new_art(view, &problem);
    }
    if (has_no_tiles) {
        return;
    }
    const int player = match_find_ticket(&mirror->scene.match, ticket);
    view_set_viewers(view, (struct viewers){{player}, player != NO_PLAYER});
    view_update(view, &(struct view_controls){.overlay = OVERLAY_PLAY});
}

/* A guest's lobby is a screen of the menus, and not the view's. Enter is pressed in it. */
static void run_lobby(const struct stage *stage) {
    static struct settings settings;
    static struct seats seats;
    static struct console console;
    static struct menus menus;
    if (!menus.settings) {
        settings = settings_default();
        seats_reset(&seats);
        menus.settings = &settings;
        menus.seats = &seats;
        menus.console = &console;
        menus.source = SOURCE_GUEST;
        setup_init(&menus.setup, ASSETS);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        menus.players[seat] =
            seat < stage->viewers->count ? stage->viewers->players[seat] : NO_PLAYER;
    }
    screen_open_lobby(&menus);
    menus_run(&menus, stage, (struct press){.type = PRESS_CONFIRM});
    menus_show(&menus, SCREEN_NONE);
}

void audience_paint(bool wants_scores) {
    if (has_no_tiles) {
        return;
    }
    view_paint(view, &(struct view_controls){.wants_scores = wants_scores}, 0.5F);
    if (mirror->scene.match.phase == MATCH_LOBBY) {
        run_lobby(view_stage(view));
    }
    view_picture(view);
}
