/* Sends each event to whoever it is for: the program itself, the inspector, a menu or a seat. */
#include "program.h"
#include "screens.h"

static void track_pointer(struct program *program, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        program->pointer =
            window_to_canvas(&program->window, (struct point){event->motion.x, event->motion.y});
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        program->pointer =
            window_to_canvas(&program->window, (struct point){event->button.x, event->button.y});
    }
}

void program_guard_screen(struct program *program) {
    program->menus.guard = guard_raised(true);
    program->paused_by = NO_DEVICE;
}

/* To everybody else at the screen it comes unasked, and they are still firing. */
static void pause_match(struct program *program, struct device asker) {
    if (program->menus.depth > 0) {
        return;
    }
    menus_show(&program->menus, SCREEN_PAUSE);
    view_sound(program->match_screen->view, SOUND_PAUSE);
    if (match_screen_people(program->match_screen) > 1) {
        program->menus.guard = guard_raised(false);
        program->paused_by = asker;
    }
}

/* A run of so many ticks may have nobody there to resume it, and has to end. */
static bool may_pause_unasked(const struct program *program) {
    return match_screen_people(program->match_screen) > 0 && !program->options->has_ticks &&
           !program->options->workshop;
}

/* Whoever leaves an open inspector has gone to read about it, and needs it to stay in view. */
static void lose_focus(struct program *program) {
    const struct match_screen *match_screen = program->match_screen;
    if (!may_pause_unasked(program) || match_screen->source != SOURCE_LOCAL ||
        program->menus.depth > 0) {
        return;
    }
    if (match_screen->inspector) {
        inspector_pause(match_screen->inspector);
    } else {
        pause_match(program, NO_DEVICE);
    }
}

/* True if the event is used up. */
static bool handle_for_program(struct program *program, const SDL_Event *event) {
    program->quit |= event->type == SDL_QUIT;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        program_drop_fingers(program);
        lose_focus(program);
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE) {
            program_take_drop(program, event->drop.file);
        }
        SDL_free(event->drop.file);
        return true;
    }
    if (event->type != SDL_KEYDOWN || event->key.repeat) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    if (key.scancode == SDL_SCANCODE_F11 || (enter && key.mod & KMOD_ALT)) {
        program->front_end.settings.fullscreen = !program->front_end.settings.fullscreen;
        return true;
    }
    if (key.scancode == SDL_SCANCODE_F1 && program->menus.depth == 0) {
        match_screen_toggle_inspector(program->match_screen);
        return true;
    }
    return false;
}

/* A seat that has no device already has its player. Any other needs a new one. */
static bool has_room(const struct program *program) {
    return seats_first_vacant(&program->front_end.seats) < program->front_end.seats.count ||
           match_screen_has_room(program->match_screen);
}

static bool is_chat_key(const struct program *program, const struct press *press) {
    return program->match_screen->source != SOURCE_LOCAL &&
           control_equals(press->control, (struct control){CONTROL_KEY, CHAT_KEY}) &&
           bindings_leave_chat_key(&program->front_end.settings.bindings);
}

/* In a lobby any device steers a sole seat, without claiming it. When a second person turns up, it
 * belongs to the one who has been steering. */
static void settle_sole_seat(struct program *program, struct device newcomer) {
    struct seats *seats = &program->front_end.seats;
    const struct lobby_menu *lobby = &program->menus.lobby;
    if (menus_have_lobby(&program->menus) && seats->count == 1 && !seats->all[0].claimed) {
        seats_join(seats, lobby->has_been_used ? lobby->used_by : newcomer);
    }
}

/* A device with no seat gets one by pressing Start or Enter. So does one that takes over from a
 * gamepad that was unplugged. True if it has. */
static bool try_joining(struct program *program, const struct press *press) {
    struct seats *seats = &program->front_end.seats;
    const bool in_menu = program->menus.depth > 0;
    const bool asks = press->type == PRESS_START || (press->type == PRESS_CONFIRM && !in_menu &&
                                                     press->device.type == DEVICE_KEYBOARD);
    if (!asks || match_screen_people(program->match_screen) == 0) {
        return false;
    }
    settle_sole_seat(program, press->device);
    if (!has_room(program) || seats_find(seats, press->device) >= 0 ||
        seats_join(seats, press->device) < 0) {
        return false;
    }
    match_screen_admit(program->match_screen);
    view_sound(program->match_screen->view, SOUND_JOIN);
    return true;
}

/* Whether the guard keeps the press from the menu. One that gets past it, such as Enter, shows that
 * the fight is over for whoever made it. */
static bool is_guarded_against(struct program *program, const struct press *press) {
    struct guard *guard = &program->menus.guard;
    if (!guard_is_up(guard) || press->type == PRESS_POINT ||
        device_equals(press->device, program->paused_by)) {
        return false;
    }
    const enum action action = bindings_action_of(&program->front_end.settings.bindings,
                                                  press->device.type, press->control);
    const bool is_deliberate =
        action == ACTION_COUNT &&
        (press->type == PRESS_CONFIRM || press->type == PRESS_BACK || press->type == PRESS_START);
    guard_update(guard, 0, action == ACTION_FIRE || action == ACTION_DASH);
    if (!guard_allows(guard, !is_deliberate)) {
        return true;
    }
    *guard = (struct guard){0};
    return false;
}

/* A key that is being held must not repeat faster than the menu can follow. */
static void queue_for_menu(struct program *program, const struct press *press) {
    struct press *last = &program->waiting[max_int(0, program->waiting_count - 1)];
    const bool is_motion = press->type == PRESS_POINT || press->type == PRESS_DRAG;
    if (is_motion && program->waiting_count > 0 && last->type == press->type) {
        *last = *press;
    } else if (!press->repeated || program->waiting_count == 0) {
        program->waiting[program->waiting_count++] = *press;
    }
}

static void handle_press(struct program *program, const struct press *press) {
    struct match_screen *match_screen = program->match_screen;
    const int seat = seats_find(&program->front_end.seats, press->device);
    program->menus.last_used = press->device.type;
    const bool is_uncovered =
        program->menus.depth == 0 || menus_top(&program->menus) == SCREEN_PLAYBACK;
    if ((is_uncovered && slow_motion_take_press(&match_screen->slow_motion, press)) ||
        try_joining(program, press)) {
        return;
    }
    if (program->menus.depth > 0) {
        if (!is_guarded_against(program, press)) {
            queue_for_menu(program, press);
        }
    } else if (press->type == PRESS_START ||
               (press->type == PRESS_BACK && press->device.type != DEVICE_GAMEPAD)) {
        pause_match(program, press->device);
    } else if (is_chat_key(program, press)) {
        screen_open_chat(&program->menus, DEVICE_KEYBOARD);
    } else if (seat >= 0) {
        steering_press(&match_screen->steering[seat], &program->front_end.settings.bindings, press);
    }
}

static struct press read_press(struct program *program, const SDL_Event *event) {
    struct device device;
    if (event_device(event, &device) && device.type == DEVICE_TOUCH) {
        return program_take_finger(program, &event->tfinger);
    }
    struct press press = presses_read(&program->presses, &program->front_end.settings.bindings,
                                      event, pacer_seconds_now());
    press.pointer = program->pointer;
    return press;
}

static void handle(struct program *program, const SDL_Event *event) {
    struct front_end *front_end = &program->front_end;
    struct inspector *inspector =
        program->menus.depth == 0 ? program->match_screen->inspector : NULL;
    track_pointer(program, event);
    if (handle_for_program(program, event) ||
        (inspector && inspector_handle(inspector, event, program->pointer))) {
        return;
    }

    if (seats_handle(&front_end->seats, &front_end->settings.bindings, event,
                     program->menus.depth > 0) &&
        may_pause_unasked(program)) {
        pause_match(program, NO_DEVICE);
    }
    input_handle(&front_end->onlooker, &front_end->settings.bindings, event);
    const struct press press = read_press(program, event);
    if (press.type != PRESS_NONE) {
        handle_press(program, &press);
    }
}

void program_take_events(struct program *program) {
    if (program->menus.depth == 0) {
        program->waiting_count = 0;
    }
    /* When the menu's queue is full, the rest wait in SDL's, so that no press is ever lost. */
    SDL_Event event;
    while (program->waiting_count < MAX_WAITING_PRESSES && SDL_PollEvent(&event)) {
        if (!event_is_ghost_mouse(&event)) {
            handle(program, &event);
        }
    }
    program_follow_touch(program);
}
