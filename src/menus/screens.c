/* Runs the screen that is on top, and paints the help and the hints beneath it. */
#include "screens.h"

enum {
    HELP_Y = 320,
    LOW_HELP_Y = 342, /* fingers need no hints, and their menus are taller */
    HINTS_Y = CANVAS_HEIGHT - 25
};

static screen_fn *const SCREENS[] = {
    [SCREEN_TITLE] = screen_title,         [SCREEN_FETCHING] = screen_fetching,
    [SCREEN_SETUP] = screen_setup,         [SCREEN_MODS] = screen_mods,
    [SCREEN_HELP] = screen_help,           [SCREEN_BOOK] = screen_book,
    [SCREEN_SETTINGS] = screen_settings,   [SCREEN_TYPING] = screen_typing,
    [SCREEN_CHAT] = screen_chat,           [SCREEN_HOST] = screen_host,
    [SCREEN_JOIN] = screen_join,           [SCREEN_JOINING] = screen_joining,
    [SCREEN_REPLAYS] = screen_replays,     [SCREEN_PLAYBACK] = screen_playback,
    [SCREEN_CONTROLS] = screen_controls,   [SCREEN_PAUSE] = screen_pause,
    [SCREEN_SPELLBOOK] = screen_spellbook, [SCREEN_RESULTS] = screen_results,
    [SCREEN_MESSAGE] = screen_message,     [SCREEN_MOD_SETTINGS] = screen_mod_settings,
    [SCREEN_LOBBY] = screen_lobby,         [SCREEN_INVITATION] = screen_invitation,
    [SCREEN_GUESTS] = screen_guests,       [SCREEN_VARIANTS] = screen_variants,
};

static struct prompts hints_for(const struct menus *menus, enum screen screen) {
    const bool gamepad = menus->last_used == DEVICE_GAMEPAD;
    struct prompts hints = {.count = 0};
    prompts_add(&hints, gamepad ? "A" : "Enter", "Select");
    if (screen == SCREEN_CONTROLS || screen == SCREEN_TYPING) {
        prompts_add(&hints, gamepad ? "X" : "Backspace", "Erase");
    }
    if (screen == SCREEN_SETUP && gamepad && !menus_have_lobby(menus)) {
        prompts_add(&hints, "Start", "Join or leave");
    }
    if ((screen == SCREEN_TITLE || screen == SCREEN_JOIN) && SDL_NumJoysticks() > 0) {
        prompts_add(&hints, "Start", "Join the party");
    }
    if (screen != SCREEN_TITLE && screen != SCREEN_RESULTS) {
        prompts_add(&hints, gamepad ? "B" : "Esc", "Back");
    }
    return hints;
}

static void paint_footer(const struct menus *menus, enum screen screen) {
    const struct menu *menu = &menus->menu;
    if (screen == SCREEN_LOBBY) {
        return; /* it has a place of its own for both */
    }
    if (menu->help) {
        widget_caption(menu->stage, menu->is_for_fingers ? LOW_HELP_Y : HELP_Y, SILVER, menu->help);
    }
    if (menus->rebinding) {
        return; /* the next press is for binding, whatever it usually means */
    }
    if (screen == SCREEN_CHAT || screen == SCREEN_PLAYBACK) {
        return; /* these have hints of their own */
    }
    if (guard_is_up(&menus->guard)) {
        /* Whoever has paused isn't held up, on that screen or any that it leads to. */
        if (guard_awaits_quiet(&menus->guard) && menus->stack[0].screen != SCREEN_PAUSE) {
            widget_caption(menu->stage, HINTS_Y, YELLOW, "Stop firing to go on");
        }
        return;
    }
    if (menu->is_for_fingers) {
        return;
    }
    const struct prompts hints = hints_for(menus, screen);
    prompts_paint(menu->stage, HINTS_Y, &hints);
}

static bool is_motion(struct press press) {
    return press.type == PRESS_POINT || press.type == PRESS_DRAG;
}

/* Whoever was running when a menu opened is still holding the stick, and doesn't mean to scroll. */
static struct press without_stale_repeat(struct menus *menus, struct press press) {
    if (press.repeated && !menus->takes_repeats) {
        press.type = PRESS_NONE;
    } else if (press.type != PRESS_NONE && !is_motion(press)) {
        menus->takes_repeats = true;
    }
    return press;
}

enum request menus_run(struct menus *menus, const struct stage *stage, struct press press) {
    struct menu *menu = &menus->menu;
    const enum screen screen = menus_top(menus);
    if (!SCREENS[screen]) {
        return REQUEST_NONE;
    }
    const int level = menus->depth - 1;
    menu_begin(menu, stage, without_stale_repeat(menus, press));
    menu->focus = menus->stack[level].focus;
    const enum request request = SCREENS[screen](menus, menu);
    if (menu_take(menu, PRESS_BACK)) {
        menu->sound = SOUND_MENU_BACK;
        menus_pop(menus);
    }
    menu_end(menu);
    menus->stack[level].focus = menu->focus;
    paint_footer(menus, screen);
    /* Only once a press is over, or the buttons would move from under it. */
    if (press.type != PRESS_NONE && !is_motion(press)) {
        menu->is_for_fingers = press.device.type == DEVICE_TOUCH;
    }
    if (menus->last_used == DEVICE_KEYBOARD && menu->count > 0) {
        stage_icon(stage, ART_POINTER, point_at(press.pointer));
    }
    return request;
}
