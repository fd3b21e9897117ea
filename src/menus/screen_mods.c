/* Choosing the mods of a match. */
#include "screens.h"

enum {
    MOD_COLUMNS = 3,
    MOD_WIDTH = 170
};

static void paint_mod(const struct stage *stage, const struct mod_choice *mod, struct rect area,
                      bool focused) {
    const bool is_broken = mod->fault.text[0];
    const char *language = mod->folder.language == MOD_C ? "C" : "Lua";
    const int y = menu_text_top(area);
    widget_bar(stage, (struct rect){area.x + 7, y + 3, 7, 7}, 0, GREEN);
    if (mod->chosen) {
        stage_icon(stage, ART_TICK, (struct point){area.x + 11, y + 5});
    }
    stage_write(stage, (struct point){area.x + 22, y},
                (struct pen){.colour = focused ? YELLOW : WHITE},
                line_start(mod->folder.name.text, 20).text);
    stage_write(stage, (struct point){area.x + area.width - 7, y},
                (struct pen){.colour = is_broken ? RED : GREY, .align = ALIGN_RIGHT},
                is_broken ? "Broken" : language);
}

static void describe_mod(const struct stage *stage, const struct mod_choice *mod,
                         struct rect area) {
    if (mod->fault.text[0]) {
        widget_paragraph(stage, area, (struct pen){.colour = ORANGE}, mod->fault.text);
        return;
    }
    area.height = 2 * FONT_HEIGHT;
    const int used = widget_paragraph(
        stage, area, (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, mod->description);
    if (mod->folder.language == MOD_C) {
        area.y += used + 2;
        widget_paragraph(
            stage, area, (struct pen){.colour = ORANGE, .align = ALIGN_CENTRE},
            "A C mod must be built with make. It runs as soon as it is ticked, and can "
            "do anything on your computer. Be sure that you trust it.");
    }
}

enum request screen_mods(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    const int rows = (setup->mod_count + MOD_COLUMNS - 1) / MOD_COLUMNS;
    const int step = menu_fit_rows(menu, rows + 1, SCREEN_ROOM - 6 * FONT_HEIGHT);
    const struct rect inside = screen_frame(
        menu, "Mods", (struct point){MOD_COLUMNS * (MOD_WIDTH + 4) + 20, (rows + 1) * step + 97});
    const struct rect about = {inside.x, inside.y + rows * step + 6, inside.width, 4 * FONT_HEIGHT};
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        const struct rect area = {inside.x + i % MOD_COLUMNS * (MOD_WIDTH + 4),
                                  inside.y + i / MOD_COLUMNS * step, MOD_WIDTH,
                                  step - MENU_ROW_GAP};
        const struct item_state state = menu_item(menu, area, NULL);
        if (state.pressed) {
            mod->chosen = !mod->chosen;
            setup_list_modes(setup);
        }
        paint_mod(menu->stage, mod, area, state.focused);
        if (state.focused) {
            describe_mod(menu->stage, mod, about);
        }
    }
    struct rect button = screen_last_row(menu, inside, inside.x + MOD_WIDTH + 4, MOD_WIDTH);
    screen_back_button(menus, button, "Done");
    button.x += MOD_WIDTH + 4;
    if (setup->settings.count > 0 &&
        menu_button(menu, button, "Mod Settings", "For the mods that are ticked")) {
        menus_push(menus, SCREEN_MOD_SETTINGS);
    }
    return REQUEST_NONE;
}
