/* The stack of screens, and the frame that most of them have. The screens call this file, and
 * screens.c calls them. */
#include "catalogue.h"
#include "screens.h"
#include "widgets.h"

enum {
    BORDER = 12,
    MIDDLE_Y = 174,
    EMBLEM_SIDE = 40,
    SHORT_TITLE_CHARACTERS = 20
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

void menus_slip_under(struct menus *menus, enum screen screen) {
    menus->depth = min_int(menus->depth + 1, DEEPEST_SCREENS);
    SDL_memmove(menus->stack + 1, menus->stack, sizeof menus->stack - sizeof *menus->stack);
    menus->stack[0].screen = screen;
    menus->stack[0].focus = 0;
}

void menus_pull_out(struct menus *menus) {
    menus->depth--;
    SDL_memmove(menus->stack, menus->stack + 1, sizeof menus->stack - sizeof *menus->stack);
}

bool menus_have_lobby(const struct menus *menus) {
    return menus->depth > 0 && menus->stack[0].screen == SCREEN_LOBBY;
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

int menus_party_size(const struct menus *menus) {
    int size = 0;
    for (int i = 0; i < menus->seats->count; i++) {
        size += menus->seats->all[i].claimed && !menus->seats->all[i].unplugged;
    }
    return size > 1 || menus->has_party ? size : 0;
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

struct line screen_short_title(const char *name) {
    return widget_title(line_start(name, SHORT_TITLE_CHARACTERS).text);
}

uint32_t screen_item_colour(enum item_type type, const struct item *item) {
    static const uint32_t RARITY_COLOURS[RARITY_COUNT] = {VIOLET, GOLD, RED};
    return type == ITEM_RUNE ? RARITY_COLOURS[catalogue_rarity(item)] : YELLOW;
}

struct line screen_item_note(enum item_type type, const struct item *item) {
    if (type == ITEM_RUNE) {
        const enum rarity rarity = catalogue_rarity(item);
        return rarity == RARITY_COMMON
                   ? line_of("%s", MOMENT_NAMES[item->moment])
                   : line_of("%s, %s", MOMENT_NAMES[item->moment], RARITY_NAMES[rarity]);
    }
    if (type == ITEM_WIZARD) {
        return line_of("Starts with %s", *item->weapon ? item->weapon : DEFAULT_STARTER);
    }
    if (type == ITEM_KIND) {
        return line_of("%.0f health", (double)item->def->health);
    }
    return line_capitalised(catalogue_recipe(item).text);
}

void screen_add_wizard_choice(struct menus *menus) {
    char *chosen = menus->settings->wizards[0];
    struct item item;
    int count = 0;
    int place = 0;
    for (; menus->game && game_item(menus->game, ITEM_WIZARD, count, &item); count++) {
        place = text_is(chosen, item.name) ? count : place;
    }
    if (count > 0 && game_item(menus->game, ITEM_WIZARD, place, &item) &&
        menu_choice(&menus->menu,
                    (struct choice){"Wizard", &place, count, screen_short_title(item.name).text,
                                    item.description}) &&
        game_item(menus->game, ITEM_WIZARD, place, &item)) {
        SDL_utf8strlcpy(chosen, item.name, TEXT_BYTES);
    }
}

void screen_paint_emblem(const struct stage *stage, const struct sheet *icon, struct point middle) {
    const int half = EMBLEM_SIDE / 2;
    const struct rect area = {middle.x - half, middle.y - half, EMBLEM_SIDE, EMBLEM_SIDE};
    if (icon && icon->frame_count > 0) {
        sheet_paint(image_part(stage->canvas, area), icon, 0, (struct point){half, half}, NULL);
    }
}
