/* The settings of the mods that are chosen, a page at a time. Each change is saved at once. */
#include <stdlib.h>

#include "screens.h"
#include "store_file.h"

enum {
    WIDTH = 460,
    SETTINGS_ON_A_PAGE = 10,
    BUTTON_WIDTH = 170
};

/* Some of the set-up's settings, all of one mod. */
struct page {
    size_t first, count;
};

/* Past the last page, the count is zero. */
static struct page page_at(const struct setup *setup, int number) {
    const struct listed_setting *all = setup->settings.items;
    struct page page = {0};
    for (int i = 0; i <= number; i++) {
        page = (struct page){page.first + page.count, 0};
        while (page.count < SETTINGS_ON_A_PAGE && page.first + page.count < setup->settings.count &&
               all[page.first + page.count].mod == all[page.first].mod) {
            page.count++;
        }
    }
    return page;
}

/* As the game knows it, which may be less than all of a long folder's name. */
static struct line mod_of(const struct setup *setup, const struct listed_setting *listed) {
    return line_of("%.*s", MAX_KEY_BYTES, setup->mods[listed->mod].folder.name.text);
}

/* The usual value is stored as nothing, so that it can follow a later version of the mod. */
static void change(struct menus *menus, struct listed_setting *listed, double value) {
    struct mod_setting *setting = &listed->setting;
    const struct stored wanted = value == setting->initial ? (struct stored){.type = STORED_NOTHING}
                                                           : mod_setting_stored(setting, value);
    struct store before = {0};
    struct store after = {0};
    struct problem cause;
    if (store_set(&before, setting->name, mod_setting_stored(setting, setting->value), &cause) &&
        store_set(&after, setting->name, wanted, &cause) &&
        store_file_update(MOD_SETTINGS_FOLDER, mod_of(&menus->setup, listed).text, &before, &after,
                          &cause)) {
        setting->value = value;
    } else {
        struct problem line;
        problem_set(&line, "The setting couldn't be changed: %s", cause.text);
        menus_tell(menus, line.text);
    }
    store_free(&before);
    store_free(&after);
}

/* The number after so many steps. It goes by way of text, so that three times 0.1 is 0.3. */
static double number_at(const struct mod_setting *setting, int steps) {
    const double number = setting->min + steps * setting->step;
    const double tidy = strtod(line_of("%.9f", number).text, NULL) + 0.0; /* never -0 */
    return fmax(setting->min, fmin(tidy, setting->max));
}

static int steps_to(const struct mod_setting *setting, double number) {
    return (int)ceil((number - setting->min) / setting->step - 1e-6);
}

/* Gives the value that the player leaves it at. */
static double add_setting(struct menu *menu, const struct mod_setting *setting) {
    const char *help = setting->description[0] ? setting->description : NULL;
    if (setting->choice_count > 0) {
        int index = (int)setting->value;
        menu_choice(menu, (struct choice){setting->title, &index, setting->choice_count,
                                          setting->choices[index], help});
        return index;
    }
    if (setting->step > 0) {
        int steps = steps_to(setting, setting->value);
        const bool changed = menu_choice(
            menu, (struct choice){setting->title, &steps, steps_to(setting, setting->max) + 1,
                                  line_of("%.10g", setting->value).text, help});
        return changed ? number_at(setting, steps) : setting->value;
    }
    bool on = setting->value != 0;
    menu_switch(menu, setting->title, &on, help);
    return on;
}

/* True if any of its settings has changed. */
static bool add_page(struct menus *menus, struct page page, struct rect reset_area) {
    struct listed_setting *listed = &menus->setup.settings.items[page.first];
    double values[SETTINGS_ON_A_PAGE];
    for (size_t i = 0; i < page.count; i++) {
        values[i] = add_setting(&menus->menu, &listed[i].setting);
    }
    const bool resets =
        menu_button(&menus->menu, reset_area, "Defaults", "Reset this mod's settings");
    bool changed = false;
    for (size_t i = 0; i < page.count; i++) {
        const double value = resets ? listed[i].setting.initial : values[i];
        if (resets || value != listed[i].setting.value) {
            change(menus, &listed[i], value);
            changed = true;
        }
    }
    return changed;
}

enum request screen_mod_settings(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    int pages = 0;
    int rows = 0;
    for (; page_at(setup, pages).count > 0; pages++) {
        rows = max_int(rows, (int)page_at(setup, pages).count);
    }
    if (pages == 0) {
        menus_pop(menus);
        return REQUEST_NONE;
    }
    setup->settings_page = min_int(setup->settings_page, pages - 1);
    const struct page page = page_at(setup, setup->settings_page);
    const int step = menu_fit_rows(menu, rows + 2, SCREEN_ROOM - FONT_HEIGHT);
    const struct rect inside =
        screen_frame(menu, "Mod Settings", (struct point){WIDTH + 24, (rows + 2) * step + 36});
    const struct line label = pages > 1
                                  ? line_of("Mod (page %d of %d)", setup->settings_page + 1, pages)
                                  : line_of("Mod");
    menu_column(menu, (struct point){inside.x, inside.y}, WIDTH);
    menu_choice(menu, (struct choice){label.text, &setup->settings_page, pages,
                                      mod_of(setup, &setup->settings.items[page.first]).text,
                                      "Choose which mod to adjust"});
    menu_column(menu, (struct point){inside.x, inside.y + step + 6}, WIDTH);
    struct rect button =
        screen_last_row(menu, inside, inside.x + WIDTH / 2 - BUTTON_WIDTH - 2, BUTTON_WIDTH);
    if (add_page(menus, page, button)) {
        setup_list_modes(setup); /* a mod's modes, and its other settings, may depend on it */
    }
    button.x += BUTTON_WIDTH + 4;
    screen_back_button(menus, button, "Done");
    return REQUEST_NONE;
}
