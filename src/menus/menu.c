#include "menu.h"

#include "text.h"
#include "widgets.h"

enum {
    INSET = 8,
    SLIDER_STEP = 10,
    FIGURE_WIDTH = 32,
    SIDEWAYS_COST = 4,
    WRAPPING_COST = 16 * CANVAS_WIDTH /* more than any item ahead can cost */
};

void menu_begin(struct menu *menu, const struct stage *stage, struct press press) {
    menu->stage = stage;
    menu->press = press;
    menu->frame++;
    menu->count = 0;
    menu->help = NULL;
    menu->sound = NO_SOUND;
    if (press.type != PRESS_DRAG && press.type != PRESS_NONE) {
        menu->dragged = -1;
    }
}

bool menu_take(struct menu *menu, enum press_type type) {
    const bool taken = menu->press.type == type;
    if (taken) {
        menu->press.type = PRESS_NONE;
    }
    return taken;
}

static struct rect transposed(struct rect area) {
    return (struct rect){area.y, area.x, area.height, area.width};
}

/* How far down (or with a `way` of -1, up) one item is from another. Being off to one side counts
 * as further, and being behind as much further, which is how the focus wraps round. */
static int distance_along(struct rect from, struct rect to, int way) {
    const int ahead = way * (to.y - from.y);
    const int aside =
        max_int(0, max_int(to.x - (from.x + from.width) + 1, from.x - (to.x + to.width) + 1));
    const bool level = to.y < from.y + from.height && from.y < to.y + to.height;
    if (level) {
        return INT32_MAX;
    }
    return ahead + SIDEWAYS_COST * aside + (ahead < 0 ? WRAPPING_COST : 0);
}

static void move_focus(struct menu *menu, bool sideways, int way) {
    const struct rect from = menu->areas[menu->focus];
    int least = INT32_MAX;
    for (int i = 0; i < menu->count; i++) {
        const int distance = sideways
                                 ? distance_along(transposed(from), transposed(menu->areas[i]), way)
                                 : distance_along(from, menu->areas[i], way);
        if (distance < least) {
            least = distance;
            menu->focus = i;
            menu->sound = SOUND_MENU_MOVE;
        }
    }
}

void menu_end(struct menu *menu) {
    const enum press_type type = menu->press.type;
    menu->focus = clamp_int(menu->focus, 0, max_int(0, menu->count - 1));
    if (menu->count > 0 && type >= PRESS_UP && type <= PRESS_RIGHT) {
        move_focus(menu, type >= PRESS_LEFT, type == PRESS_UP || type == PRESS_LEFT ? -1 : 1);
    }
}

void menu_column(struct menu *menu, struct point corner, int width) {
    menu->next_row = (struct rect){corner.x, corner.y, width, MENU_ROW};
}

struct rect menu_row(struct menu *menu) {
    const struct rect row = menu->next_row;
    menu->next_row.y += MENU_ROW_STEP;
    return row;
}

/* Leaves the press where it is, for the item to make what it likes of. */
static bool add_item(struct menu *menu, struct rect area, const char *help) {
    const int index = min_int(menu->count, MAX_MENU_ITEMS - 1);
    const bool by_mouse = menu->press.type == PRESS_POINT || menu->press.type == PRESS_CLICK;
    menu->areas[index] = area;
    menu->count = index + 1;
    if (by_mouse && menu->focus != index && rect_holds(area, point_at(menu->press.pointer))) {
        menu->focus = index;
        menu->sound = SOUND_MENU_MOVE;
    }
    const bool focused = menu->focus == index;
    menu->help = focused ? help : menu->help;
    sheet_paint_panel(menu->stage->canvas,
                      &menu->stage->art->own[focused ? ART_BUTTON_LIT : ART_BUTTON], area);
    return focused;
}

static bool take_click(struct menu *menu, struct rect area) {
    return rect_holds(area, point_at(menu->press.pointer)) && menu_take(menu, PRESS_CLICK);
}

struct item_state menu_item(struct menu *menu, struct rect area, const char *help) {
    const bool focused = add_item(menu, area, help);
    const bool pressed = focused && (menu_take(menu, PRESS_CONFIRM) || take_click(menu, area));
    menu->sound = pressed ? SOUND_MENU_SELECT : menu->sound;
    return (struct item_state){focused, pressed};
}

static void write_label(const struct menu *menu, struct rect area, bool focused, enum align align,
                        const char *label) {
    const struct point at = {align == ALIGN_LEFT ? area.x + INSET : area.x + area.width / 2,
                             area.y + (area.height - FONT_HEIGHT - 1) / 2};
    stage_write(menu->stage, at, (struct pen){.colour = focused ? YELLOW : WHITE, .align = align},
                label);
}

bool menu_button(struct menu *menu, struct rect area, const char *label, const char *help) {
    const struct item_state state = menu_item(menu, area, help);
    const bool roomy = area.width > font_width(&menu->stage->art->font, label) + 48;
    write_label(menu, area, state.focused, ALIGN_CENTRE, label);
    if (state.focused && roomy) {
        sheet_paint(menu->stage->canvas, &menu->stage->art->own[ART_CURSOR], (int)(menu->frame / 5),
                    (struct point){area.x + 14, area.y + area.height / 2}, NULL);
    }
    return state.pressed;
}

/* The right-hand part of a row, where its value goes. */
static struct rect value_area(struct rect row) {
    const int width = row.width * 11 / 20;
    return (struct rect){row.x + row.width - width, row.y, width, row.height};
}

bool menu_choice(struct menu *menu, struct choice choice) {
    const struct rect row = menu_row(menu);
    const struct rect value = value_area(row);
    const bool focused = add_item(menu, row, choice.help);
    int step = 0;
    if (focused &&
        (menu_take(menu, PRESS_LEFT) ||
         take_click(menu, (struct rect){value.x - 4, value.y, value.width / 3, value.height}))) {
        step = -1;
    } else if (focused && (menu_take(menu, PRESS_RIGHT) || menu_take(menu, PRESS_CONFIRM) ||
                           take_click(menu, row))) {
        step = 1;
    }
    write_label(menu, row, focused, ALIGN_LEFT, choice.label);
    write_label(menu, value, focused, ALIGN_CENTRE, choice.shown);
    const struct sheet *arrow = &menu->stage->art->own[ART_ARROW];
    const uint32_t fade = focused ? 0 : 150;
    sheet_paint(menu->stage->canvas, arrow, 0, (struct point){value.x + 4, row.y + row.height / 2},
                &(struct brush){.mirrored = true, .fade = fade});
    sheet_paint(menu->stage->canvas, arrow, 0,
                (struct point){value.x + value.width - INSET, row.y + row.height / 2},
                &(struct brush){.fade = fade});
    if (step != 0 && choice.count > 0) {
        *choice.value = (*choice.value + step + choice.count) % choice.count;
        menu->sound = SOUND_MENU_MOVE;
    }
    return step != 0;
}

bool menu_switch(struct menu *menu, const char *label, bool *on, const char *help) {
    int value = *on;
    const bool changed =
        menu_choice(menu, (struct choice){label, &value, 2, *on ? "On" : "Off", help});
    *on = value;
    return changed;
}

bool menu_slider(struct menu *menu, const char *label, int *percent, const char *help) {
    const struct rect row = menu_row(menu);
    const struct rect bar = {value_area(row).x + 4, row.y + 6,
                             value_area(row).width - FIGURE_WIDTH - INSET, 5};
    const bool focused = add_item(menu, row, help);
    const int before = *percent;
    if (focused &&
        take_click(menu, (struct rect){bar.x - INSET, row.y, bar.width + 2 * INSET, row.height})) {
        menu->dragged = menu->focus;
        menu->press.type = PRESS_DRAG;
    }
    if (focused && menu->dragged == menu->focus && menu_take(menu, PRESS_DRAG)) {
        *percent = 5 * round_int((menu->press.pointer.x - (float)bar.x) * 20 / (float)bar.width);
    } else if (focused) {
        *percent += SLIDER_STEP * (menu_take(menu, PRESS_RIGHT) - menu_take(menu, PRESS_LEFT));
    }
    *percent = clamp_int(*percent, 0, 100);
    write_label(menu, row, focused, ALIGN_LEFT, label);
    widget_bar(menu->stage, bar, (float)*percent / 100, focused ? GOLD : SILVER);
    stage_write(menu->stage, (struct point){row.x + row.width - 6, row.y + 2},
                (struct pen){.colour = focused ? YELLOW : WHITE, .align = ALIGN_RIGHT},
                *percent ? line_of("%d%%", *percent).text : "Off");
    menu->sound = *percent != before ? SOUND_MENU_MOVE : menu->sound;
    return *percent != before;
}
