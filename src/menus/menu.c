#include "menu.h"

#include "text.h"
#include "widgets.h"

enum {
    INSET = 8,
    SLIDER_STEP = 10,
    FIGURE_WIDTH = 32,
    TALLEST_ROW_STEP = 38,
    FINGER_REACH = 16, /* a finger that is this near an item, and on no other, is on it */
    SIDEWAYS_COST = 4,
    WRAPPING_COST = 16 * CANVAS_WIDTH /* more than any item ahead can cost */
};

static bool is_by_finger(const struct press *press) {
    return press->device.type == DEVICE_TOUCH && press->type >= PRESS_POINT &&
           press->type <= PRESS_CLICK;
}

/* The nearest point of the last frame's items, if there is one in reach. */
static rkt_vec snap_to_items(const struct menu *menu, rkt_vec finger) {
    rkt_vec nearest = finger;
    float least = FINGER_REACH;
    for (int i = 0; i < menu->count; i++) {
        const struct rect area = menu->areas[i];
        const rkt_vec inside =
            rkt_xy(clamp_float(finger.x, (float)area.x, (float)(area.x + area.width - 1)),
                   clamp_float(finger.y, (float)area.y, (float)(area.y + area.height - 1)));
        if (area.width > 0 && rkt_distance(finger, inside) < least) {
            least = rkt_distance(finger, inside);
            nearest = inside;
        }
    }
    return nearest;
}

void menu_begin(struct menu *menu, const struct stage *stage, struct press press) {
    if (is_by_finger(&press)) {
        press.pointer = snap_to_items(menu, press.pointer);
        /* Letting go of a slider is no click on whatever the finger has strayed to. */
        press.type = press.type == PRESS_CLICK && menu->dragged >= 0 ? PRESS_OTHER : press.type;
    }
    menu->stage = stage;
    menu->press = press;
    menu->frame++;
    menu->count = 0;
    menu->row_step = MENU_ROW_STEP;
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
        if (menu->areas[i].width > 0 && distance < least) {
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

int menu_fit_rows(struct menu *menu, int rows, int height) {
    menu->row_step = menu->is_for_fingers
                         ? clamp_int(height / max_int(1, rows), MENU_ROW_STEP, TALLEST_ROW_STEP)
                         : MENU_ROW_STEP;
    return menu->row_step;
}

void menu_column(struct menu *menu, struct point corner, int width) {
    menu->next_row = (struct rect){corner.x, corner.y, width, menu->row_step - MENU_ROW_GAP};
}

struct rect menu_row(struct menu *menu) {
    const struct rect row = menu->next_row;
    menu->next_row.y += menu->row_step;
    return row;
}

bool menu_backing(struct menu *menu, struct rect area, const char *help) {
    const int index = min_int(menu->count, MAX_MENU_ITEMS - 1);
    const bool points = menu->press.type == PRESS_POINT || menu->press.type == PRESS_CLICK ||
                        (is_by_finger(&menu->press) && menu->dragged < 0);
    menu->areas[index] = area;
    menu->count = index + 1;
    if (points && menu->focus != index && rect_holds(area, point_at(menu->press.pointer))) {
        menu->focus = index;
        menu->sound = SOUND_MENU_MOVE;
    }
    const bool focused = menu->focus == index;
    menu->help = focused ? help : menu->help;
    sheet_paint_panel(menu->stage->canvas,
                      &menu->stage->art->own[focused ? ART_BUTTON_LIT : ART_BUTTON], area);
    return focused;
}

void menu_skip(struct menu *menu, int items) {
    for (int i = 0; i < items && menu->count < MAX_MENU_ITEMS; i++) {
        menu->areas[menu->count++] = (struct rect){0};
    }
}

bool menu_is_skipped(const struct menu *menu) {
    return menu->areas[menu->focus].width == 0;
}

static bool take_click(struct menu *menu, struct rect area) {
    return rect_holds(area, point_at(menu->press.pointer)) && menu_take(menu, PRESS_CLICK);
}

bool menu_take_drag(struct menu *menu, struct rect grip) {
    const int item = menu->count - 1;
    const enum press_type going_down = is_by_finger(&menu->press) ? PRESS_POINT : PRESS_CLICK;
    if (rect_holds(grip, point_at(menu->press.pointer)) && menu_take(menu, going_down)) {
        menu->dragged = item;
        return true;
    }
    return menu->dragged == item && menu_take(menu, PRESS_DRAG);
}

struct item_state menu_item(struct menu *menu, struct rect area, const char *help) {
    const bool focused = menu_backing(menu, area, help);
    const bool pressed = focused && (menu_take(menu, PRESS_CONFIRM) || take_click(menu, area));
    menu->sound = pressed ? SOUND_MENU_SELECT : menu->sound;
    return (struct item_state){focused, pressed};
}

static void write_label(const struct menu *menu, struct rect area, bool focused, enum align align,
                        const char *label) {
    const struct point at = {align == ALIGN_LEFT ? area.x + INSET : area.x + area.width / 2,
                             menu_text_top(area)};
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
    const bool focused = menu_backing(menu, row, choice.help);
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
    const struct rect bar = {value_area(row).x + 4, row.y + (row.height - 5) / 2,
                             value_area(row).width - FIGURE_WIDTH - INSET, 5};
    const bool focused = menu_backing(menu, row, help);
    const int before = *percent;
    if (menu_take_drag(menu,
                       (struct rect){bar.x - INSET, row.y, bar.width + 2 * INSET, row.height})) {
        *percent = 5 * round_int((menu->press.pointer.x - (float)bar.x) * 20 / (float)bar.width);
    } else if (focused) {
        *percent += SLIDER_STEP * (menu_take(menu, PRESS_RIGHT) - menu_take(menu, PRESS_LEFT));
    }
    *percent = clamp_int(*percent, 0, 100);
    write_label(menu, row, focused, ALIGN_LEFT, label);
    widget_bar(menu->stage, bar, (float)*percent / 100, focused ? GOLD : SILVER);
    stage_write(menu->stage, (struct point){row.x + row.width - 6, menu_text_top(row)},
                (struct pen){.colour = focused ? YELLOW : WHITE, .align = ALIGN_RIGHT},
                *percent ? line_of("%d%%", *percent).text : "Off");
    menu->sound = *percent != before ? SOUND_MENU_MOVE : menu->sound;
    return *percent != before;
}
