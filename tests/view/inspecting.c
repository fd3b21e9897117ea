#include "inspecting.h"

#include <stdlib.h>
#include <string.h>

#include "testing.h"

struct session session;
static struct mixer silent;
struct view *view;
static struct view_controls controls;
struct inspector *inspector;

void open_inspector(void) {
    inspector = inspector_open(session.game, session.bots, view_stage(view));
    assert_non_null(inspector);
}

void start(const char *mode, const char *weapon, int bots) {
    struct options options = options_default();
    options.mode = mode;
    options.arena = strcmp(mode, "range") == 0 ? "range" : "crypt";
    options.weapon = weapon;
    options.bots = bots;
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    struct problem problem;
    assert_int_equal(session_open(&session, &options, &problem), EXIT_DONE);
    view = view_create(session.scene, &silent, ASSETS, &problem);
    assert_non_null(view);
    view_set_viewers(view, (struct viewers){{FIRST_PERSON}, 1});
    game_start(session.game);
    open_inspector();
}

void finish(void) {
    inspector_close(inspector);
    view_destroy(view);
    session_close(&session);
}

int offer_ticks(int ticks) {
    const uint32_t before = rkt_tick(session.scene->world);
    for (int i = 0; i < ticks; i++) {
        if (inspector_allows_tick(inspector)) {
            inspector_before_tick(inspector);
            session_step(&session);
            inspector_after_tick(inspector);
            view_update(view, &controls);
        }
    }
    view_paint(view, &controls, 1);
    inspector_paint(inspector, 0);
    return (int)(rkt_tick(session.scene->world) - before);
}

void press(SDL_Scancode key) {
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}};
    assert_true(inspector_handle(inspector, &event, rkt_xy(0, 0)));
}

void click(struct point at) {
    const SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}};
    inspector_handle(inspector, &event, rkt_xy((float)at.x, (float)at.y));
}

rkt_id nearest_dummy(void) {
    const rkt_id wizard = session.scene->match.players[FIRST_PERSON].wizard;
    return rkt_nearest(session.scene->world, &(rkt_query){.from = wizard});
}

/* The dummies stand in a row, due east. */
void fire_at_the_dummies(void) {
    offer_ticks(2);
    game_command(session.game, FIRST_PERSON, (struct command){.fire = true});
    offer_ticks(1);
    game_command(session.game, FIRST_PERSON, (struct command){.fire = false});
}

int logged(int from, const char *text, const char *note) {
    for (int i = from; i < (int)inspector->log.written; i++) {
        const struct log_line *line = &inspector->log.lines[i];
        if (strstr(line->text.text, text) && strstr(line->note.text, note)) {
            return i;
        }
    }
    return -1;
}
