/* The settings, and the table of keys and buttons. */
#include "labels.h"
#include "screens.h"

enum {
    SETTINGS_ROWS = 11,
    CELL_WIDTH = 84,
    CELLS_ACROSS = BINDABLE_DEVICES * CONTROLS_PER_ACTION
};

/* ---- The settings ---- */

static void paint_portrait(const struct menus *menus, const struct stage *stage,
                           struct point middle) {
    enum {
        SIDE = 32,
        TIMES = 3
    };
    uint32_t pixels[SIDE * SIDE] = {0};
    const struct image small = {pixels, SIDE, SIDE, SIDE, COVERAGE_BLENDED};
    const struct robe robe = robe_in(menus->settings->colour);
    sheet_paint(small, &stage->art->own[ART_WIZARD_WALK], (int)(menus->menu.frame / 6),
                (struct point){SIDE / 2, SIDE * 5 / 8}, &(struct brush){.robe = &robe});
    for (int i = 0; i < SIDE * SIDE; i++) {
        image_fill(stage->canvas,
                   (struct rect){middle.x + (i % SIDE - SIDE / 2) * TIMES,
                                 middle.y + (i / SIDE - SIDE / 2) * TIMES, TIMES, TIMES},
                   pixels[i]);
    }
    stage_write(stage, (struct point){middle.x, middle.y + 48},
                (struct pen){.colour = robe.shades[3], .align = ALIGN_CENTRE},
                menus->settings->name);
}

enum request screen_settings(struct menus *menus, struct menu *menu) {
    struct settings *settings = menus->settings;
    const int step = menu_fit_rows(menu, SETTINGS_ROWS, SCREEN_ROOM);
    const struct rect inside =
        screen_frame(menu, "Settings", (struct point){420, SETTINGS_ROWS * step + 22});
    paint_portrait(menus, menu->stage, (struct point){inside.x + inside.width - 60, inside.y + 80});
    menu_column(menu, (struct point){inside.x, inside.y}, 270);
    if (menu_button(menu, menu_row(menu), line_of("Name: %s", settings->name).text,
                    "Changes when you start a new match")) {
        screen_open_typing(menus, SCREEN_TYPING,
                           (struct typing){.title = "Your Name",
                                           .text = settings->name,
                                           .size = MAX_NAME_BYTES + 1,
                                           .most_characters = MAX_NAME_CHARACTERS,
                                           .if_empty = DEFAULT_NAME});
    }
    menu_choice(menu, (struct choice){"Colour", &settings->colour, COLOUR_CHOICES,
                                      line_capitalised(COLOUR_NAMES[settings->colour]).text,
                                      "Your robe's colour, from your next new match. Teams wear "
                                      "their own"});
    menu_slider(menu, "Volume", &settings->volumes[VOLUME_MASTER], NULL);
    menu_slider(menu, "Music", &settings->volumes[VOLUME_MUSIC], NULL);
    menu_slider(menu, "Sound effects", &settings->volumes[VOLUME_EFFECTS], NULL);
    menu_switch(menu, "Fullscreen", &settings->fullscreen,
                menu->is_for_fingers ? NULL : "F11 or Alt+Enter does this at any time");
    menu_slider(menu, "Screen shake", &settings->shake, NULL);
    menu_slider(menu, "Flashes", &settings->flashes,
                "How brightly explosions, shots and hits flash");
    menu_switch(menu, "Rumble", &settings->rumble, "Shakes your pad when you fire or get hit");
    if (menu_button(menu, menu_row(menu), "Keys and Buttons", NULL)) {
        menus_push(menus, SCREEN_CONTROLS);
    }
    screen_back_button(menus, menu_row(menu), "Back");
    return REQUEST_NONE;
}

/* ---- The table of keys and buttons, and rebinding them ---- */

/* Where a cell of the table is in the bindings. */
struct binding_place {
    enum device_type device;
    enum action action;
    int slot;
};

static struct binding_place place_of(int cell) {
    return (struct binding_place){(enum device_type)(cell % CELLS_ACROSS / CONTROLS_PER_ACTION),
                                  (enum action)(cell / CELLS_ACROSS), cell % CONTROLS_PER_ACTION};
}

/* Taking a control from another action is a swap, which is easy to miss in so big a table. */
static struct line describe_swap(const struct bindings *bindings, struct binding_place place,
                                 struct control control) {
    for (enum action other = 0; other < ACTION_COUNT; other++) {
        for (int slot = 0; other != place.action && slot < CONTROLS_PER_ACTION; slot++) {
            if (control_equals(bindings->controls[place.device][other][slot], control)) {
                return line_of("That belonged to %s, so the two have been swapped",
                               line_capitalised(ACTION_NAMES[other]).text);
            }
        }
    }
    return line_of("%s", "");
}

/* Any press from another sort of device, or of a key that can't be bound, calls it off. */
static void capture(struct menus *menus, struct menu *menu) {
    const struct binding_place place = place_of(menus->rebinding - 1);
    const struct press press = menu->press;
    menu->press.type = PRESS_NONE;
    const bool is_tap = press.type == PRESS_CLICK && press.device.type == DEVICE_TOUCH;
    if (press.type == PRESS_NONE || (press.control.type == CONTROL_NONE && !is_tap) ||
        press.repeated) {
        return;
    }
    const bool suits = press.device.type == place.device && !control_is_reserved(press.control);
    if (suits) {
        menus->rebound = describe_swap(&menus->settings->bindings, place, press.control);
        bindings_assign(&menus->settings->bindings, place.device, place.action, place.slot,
                        press.control);
    }
    menu->sound = suits ? SOUND_MENU_SELECT : SOUND_MENU_BACK;
    menus->rebinding = 0;
}

static void add_cell(struct menus *menus, struct menu *menu, int cell, struct rect area) {
    struct bindings *bindings = &menus->settings->bindings;
    const struct binding_place place = place_of(cell);
    const struct item_state state =
        menu_item(menu, area, "The sticks always move and aim, and the wheel always swaps");
    if (state.pressed) {
        menus->rebinding = cell + 1;
    } else if (state.focused && menu_take(menu, PRESS_ERASE)) {
        bindings_assign(bindings, place.device, place.action, place.slot,
                        (struct control){CONTROL_NONE, 0});
    }
    const struct control control = bindings->controls[place.device][place.action][place.slot];
    const struct glyph glyph = label_control(control);
    if (menus->rebinding == cell + 1) {
        stage_write(
            menu->stage, (struct point){area.x + area.width / 2, area.y + 3},
            (struct pen){.colour = menu->frame / 20 % 2 ? YELLOW : WHITE, .align = ALIGN_CENTRE},
            "Press one");
        menu->help = place.device == DEVICE_GAMEPAD
                         ? "Press a button or a trigger, or Start to cancel"
                         : "Press a key or a mouse button, or Esc to cancel";
        if (menu->is_for_fingers) {
            menu->help = "Press a key or a button, or tap to cancel";
        }
    } else if (control.type != CONTROL_NONE) {
        glyph_paint(menu->stage,
                    (struct point){area.x + (area.width - glyph_width(menu->stage, &glyph)) / 2,
                                   area.y + 2},
                    &glyph);
    }
}

enum request screen_controls(struct menus *menus, struct menu *menu) {
    enum {
        LABEL_WIDTH = 56,
        STEP = MENU_ROW + 4
    };
    const struct rect inside =
        screen_frame(menu, "Keys and Buttons",
                     (struct point){LABEL_WIDTH + CELLS_ACROSS * CELL_WIDTH + 30,
                                    (ACTION_COUNT + 2) * STEP + 22});
    if (menus->rebinding) {
        capture(menus, menu);
    } else if (menu->press.control.type != CONTROL_NONE) {
        menus->rebound.text[0] = '\0';
    }
    for (int device = 0; device < BINDABLE_DEVICES; device++) {
        const int middle = inside.x + LABEL_WIDTH + (2 * device + 1) * CELL_WIDTH + 8 * device;
        stage_write(menu->stage, (struct point){middle, inside.y},
                    (struct pen){.colour = GOLD, .align = ALIGN_CENTRE},
                    device == DEVICE_GAMEPAD ? "Pad" : "Keyboard and mouse");
    }
    for (int cell = 0; cell < ACTION_COUNT * CELLS_ACROSS; cell++) {
        const struct binding_place place = place_of(cell);
        const int y = inside.y + 16 + (int)place.action * STEP;
        if (cell % CELLS_ACROSS == 0) {
            stage_write(menu->stage, (struct point){inside.x + 4, y + 3},
                        (struct pen){.colour = WHITE},
                        line_capitalised(ACTION_NAMES[place.action]).text);
        }
        add_cell(menus, menu, cell,
                 (struct rect){inside.x + LABEL_WIDTH + cell % CELLS_ACROSS * CELL_WIDTH +
                                   8 * (int)place.device,
                               y, CELL_WIDTH - 2, STEP - 2});
    }
    const struct rect left = {inside.x + LABEL_WIDTH, inside.y + inside.height - MENU_ROW,
                              2 * CELL_WIDTH - 2, MENU_ROW};
    screen_back_button(menus, left, "Back");
    if (menu_button(menu, (struct rect){left.x + left.width + 10, left.y, left.width, MENU_ROW},
                    "Reset All", NULL)) {
        menus->settings->bindings = bindings_default();
    }
    if (menus->rebound.text[0]) {
        menu->help = menus->rebound.text;
    }
    return REQUEST_NONE;
}
