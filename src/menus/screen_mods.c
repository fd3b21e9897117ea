/* Choosing the mods of the match that is being set up. */
#include "screens.h"

enum {
    COLUMNS = 3,
    WIDTH = 170
};

enum request screen_mods(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    const int rows = (setup->mod_count + COLUMNS - 1) / COLUMNS;
    const struct rect inside = screen_frame(
        menu, "Mods", (struct point){COLUMNS * (WIDTH + 4) + 20, rows * MENU_ROW_STEP + 104});
    const struct rect about = {inside.x, inside.y + rows * MENU_ROW_STEP + 6, inside.width,
                               2 * FONT_HEIGHT};
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        const struct rect area = {inside.x + i % COLUMNS * (WIDTH + 4),
                                  inside.y + i / COLUMNS * MENU_ROW_STEP, WIDTH, MENU_ROW};
        const bool native = mod->folder.language == MOD_C;
        const struct item_state state = menu_item(menu, area, NULL);
        mod->chosen ^= state.pressed;
        widget_bar(menu->stage, (struct rect){area.x + 7, area.y + 5, 7, 7}, 0, GREEN);
        if (mod->chosen) {
            stage_icon(menu->stage, ART_TICK, (struct point){area.x + 11, area.y + 7});
        }
        stage_write(menu->stage, (struct point){area.x + 22, area.y + 2},
                    (struct pen){.colour = state.focused ? YELLOW : WHITE},
                    line_of("%.20s", mod->folder.name.text).text);
        stage_write(menu->stage, (struct point){area.x + WIDTH - 7, area.y + 2},
                    (struct pen){.colour = GREY, .align = ALIGN_RIGHT}, native ? "C" : "Lua");
        if (state.focused) {
            const int used = widget_paragraph(menu->stage, about,
                                              (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                                              mod->description);
            widget_headline(menu->stage, about.y + used + 4, 1, ORANGE,
                            native ? "A C mod must be built with make, and can do anything on your "
                                     "computer. Be sure that you trust it."
                                   : "");
        }
    }
    screen_back_button(
        menus,
        (struct rect){inside.x + WIDTH + 4, inside.y + inside.height - MENU_ROW, WIDTH, MENU_ROW},
        "Done");
    return REQUEST_NONE;
}
