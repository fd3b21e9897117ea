/* The settings. */
#include "screens.h"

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
    const struct rect inside =
        screen_frame(menu, "Settings", (struct point){420, 11 * MENU_ROW_STEP + 22});
    paint_portrait(menus, menu->stage, (struct point){inside.x + inside.width - 60, inside.y + 80});
    menu_column(menu, (struct point){inside.x, inside.y}, 270);
    if (menu_button(menu, menu_row(menu), line_of("Name: %s", settings->name).text,
                    "A match that is on keeps the old one, and so do its rematches")) {
        screen_open_typing(menus, SCREEN_TYPING,
                           (struct typing){.title = "Your Name",
                                           .text = settings->name,
                                           .size = sizeof settings->name,
                                           .most_characters = MAX_NAME_CHARACTERS,
                                           .if_empty = DEFAULT_NAME});
    }
    menu_choice(menu, (struct choice){"Colour", &settings->colour, COLOUR_CHOICES,
                                      line_capitalised(COLOUR_NAMES[settings->colour]).text,
                                      "Of your robe, except in teams. A match that is on keeps the "
                                      "old one, and so do its rematches"});
    menu_slider(menu, "Volume", &settings->volumes[VOLUME_MASTER], NULL);
    menu_slider(menu, "Music", &settings->volumes[VOLUME_MUSIC], NULL);
    menu_slider(menu, "Sound effects", &settings->volumes[VOLUME_EFFECTS], NULL);
    menu_switch(menu, "Fullscreen", &settings->fullscreen,
                "F11 or Alt+Enter does this at any time");
    menu_slider(menu, "Screen shake", &settings->shake, NULL);
    menu_slider(menu, "Flashes", &settings->flashes, "Of explosions, muzzles and hits");
    menu_switch(menu, "Rumble", &settings->rumble, "For pads");
    if (menu_button(menu, menu_row(menu), "Keys and Buttons", NULL)) {
        menus_push(menus, SCREEN_CONTROLS);
    }
    screen_back_button(menus, menu_row(menu), "Back");
    return REQUEST_NONE;
}
