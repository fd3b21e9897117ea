/* Ties the touch controls to the match on show: which of them there are, and whose they are. */
#include "cards.h"
#include "host.h"
#include "program.h"

/* NULL if the touch screen has no wizard. */
static const struct player_record *player_of_touch(const struct program *program) {
    const struct stage *stage = view_stage(program->match_screen->view);
    const struct seats *seats = &program->front_end.seats;
    for (int i = 0; i < stage->viewers->count && i < seats->count; i++) {
        if (seats->all[i].input.device.type == DEVICE_TOUCH) {
            const bool is_choosing =
                stage->scene->match.phase != MATCH_PLAYING && cards_are_on_show(stage, i);
            return is_choosing ? NULL : &stage->scene->match.players[stage->viewers->players[i]];
        }
    }
    return NULL;
}

static enum touch_layout layout_now(const struct program *program) {
    const struct match_screen *match_screen = program->match_screen;
    if (program->menus.depth > 0 || program->is_backdrop) {
        return TOUCH_MENU;
    }
    const bool is_fighting = player_of_touch(program) && !match_screen->inspector &&
                             match_screen->session.scene->match.phase != MATCH_OVER;
    return is_fighting ? TOUCH_FIGHTING : TOUCH_ONLOOKING;
}

static void drive_input(struct front_end *front_end) {
    const int seat = seats_find(&front_end->seats, TOUCH_SCREEN);
    touch_drive(&front_end->touch,
                seat >= 0 ? &front_end->seats.all[seat].input : &front_end->onlooker);
}

/* SDL gives a finger's place as fractions of the window. */
static rkt_vec place_on_canvas(const struct window *window, const SDL_TouchFingerEvent *finger) {
    struct point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return window_to_canvas(window, (struct point){round_int(finger->x * (float)size.x),
                                                   round_int(finger->y * (float)size.y)});
}

struct press program_take_finger(struct program *program, const SDL_TouchFingerEvent *finger) {
    struct match_screen *match_screen = program->match_screen;
    const struct press press = touch_handle(&program->front_end.touch, layout_now(program), finger,
                                            place_on_canvas(&program->window, finger));
    drive_input(&program->front_end);
    if (press.type == PRESS_CLICK && program->menus.depth == 0 && match_screen->inspector &&
        inspector_tap(match_screen->inspector, press.pointer)) {
        match_screen_toggle_inspector(match_screen);
    }
    return press;
}

void program_drop_fingers(struct program *program) {
    struct touch *touch = &program->front_end.touch;
    *touch = (struct touch){.has_no_pause = touch->has_no_pause};
    drive_input(&program->front_end);
}

void program_follow_touch(struct program *program) {
    struct menus *menus = &program->menus;
    program->front_end.touch.has_no_pause = program->options->workshop != NULL;
    seats_expect(&program->front_end.seats, menus->last_used);
    program->front_end.onlookers_device =
        menus->last_used == DEVICE_TOUCH ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    if (menus_top(menus) != SCREEN_TYPING || !menus->menu.is_for_fingers) {
        host_close_text_box();
        return;
    }
    char text[sizeof menus->typed];
    SDL_strlcpy(text, menus->typed, sizeof text);
    menus->typing.is_done = host_show_text_box(menus->typing.title, text, sizeof text);
    menus_retype(menus, text);
}

void program_paint_touch(struct program *program) {
    const bool has_seat = seats_find(&program->front_end.seats, TOUCH_SCREEN) >= 0;
    if (has_seat || program->menus.last_used == DEVICE_TOUCH) {
        touch_paint(&program->front_end.touch, layout_now(program),
                    view_stage(program->match_screen->view), player_of_touch(program));
    }
}
