/* The stack of screens, and the frame that most of them have. The screens call this file, and
 * screens.c calls them. */
#include "screens.h"
#include "widgets.h"

enum {
    BORDER = 12,
    MIDDLE_Y = 174,
    EMBLEM_SIDE = 40
};

enum screen menus_top(const struct menus *menus) {
    return menus->depth > 0 ? menus->stack[menus->depth - 1].screen : SCREEN_NONE;
}

void menus_push(struct menus *menus, enum screen screen) {
    menus->depth = min_int(menus->depth + 1, DEEPEST_SCREENS);
    menus->stack[menus->depth - 1].screen = screen;
    menus->stack[menus->depth - 1].focus = 0;
}

void menus_pop(struct menus *menus) {
    menus->depth = max_int(0, menus->depth - 1);
    menus->rebinding = 0;
    menus->guard = (struct guard){0};
}

void menus_show(struct menus *menus, enum screen screen) {
    menus->depth = menus->rebinding = 0;
    menus->takes_repeats = false;
    menus->menu.is_for_fingers = menus->last_used == DEVICE_TOUCH;
    menus->guard = (struct guard){0};
    if (screen != SCREEN_NONE) {
        menus_push(menus, screen);
    }
}

void menus_tell(struct menus *menus, const char *text) {
    if (menus_top(menus) == SCREEN_MESSAGE) {
        problem_append(&menus->message, "\n%s", text);
    } else {
        menus->message = problem_of(text);
        menus_push(menus, SCREEN_MESSAGE);
    }
}

void menus_warn(const char *text, void *menus) {
    menus_tell(menus, text);
}

struct rect screen_frame(const struct menu *menu, const char *title, struct point size) {
    const struct rect panel = {(CANVAS_WIDTH - size.x) / 2, MIDDLE_Y - size.y / 2, size.x, size.y};
    widget_dim(menu->stage, 165);
    widget_headline(menu->stage, panel.y - 28, 2, YELLOW, title);
    widget_panel(menu->stage, panel);
    return (struct rect){panel.x + BORDER, panel.y + BORDER, panel.width - 2 * BORDER,
                         panel.height - 2 * BORDER};
}

struct rect screen_last_row(const struct menu *menu, struct rect inside, int x, int width) {
    const int height = menu->row_step - MENU_ROW_GAP;
    return (struct rect){x, inside.y + inside.height - height, width, height};
}

void screen_back_button(struct menus *menus, struct rect area, const char *label) {
    if (menu_button(&menus->menu, area, label, NULL)) {
        menus->menu.press.type = PRESS_BACK;
    }
}

struct line screen_mode_title(const char *name) {
    struct line title = line_capitalised(line_start(name, 20).text);
    for (char *next = title.text; *next; next++) {
        if (*next == '-' || *next == '_') {
            *next = ' ';
        }
    }
    return title;
}

void screen_paint_emblem(const struct stage *stage, const struct sheet *icon, struct point middle) {
    const int half = EMBLEM_SIDE / 2;
    const struct rect area = {middle.x - half, middle.y - half, EMBLEM_SIDE, EMBLEM_SIDE};
    if (icon && icon->frame_count > 0) {
        sheet_paint(image_part(stage->canvas, area), icon, 0, (struct point){half, half}, NULL);
    }
}
