/* How to play. The modes, weapons and runes are those of the game on show, so a mod's are among
 * them. */
#include "hosting.h"
#include "labels.h"
#include "screens.h"

enum {
    ITEMS_ON_A_PAGE = 12,
    ITEM_ROW = 18,
    MODES_ON_A_PAGE = 5,
    MODE_ROW = 41
};

struct tip {
    enum art_id icon;
    const char *text;
};

static const struct tip TIPS[] = {
    {ART_SKULL, "Two good rockets kill. If a wizard won't stand still, aim at the wall or the "
                "barrel beside them."},
    {ART_DASH, "A dash gets you out of a rocket's way, and over a pit."},
    {ART_HEART, "Your own blasts do half damage, but throw you just as far. Walls stop a blast."},
    {ART_CROWN,
     "Gold pickups are weapons. Violet ones are runes, which change whatever you fire, and stack."},
};

static const struct tip KEYBOARD_TIPS[] = {
    {ART_KEYBOARD, "A number key picks that weapon. Past the tenth, hold Shift as well."},
    {ART_KEYBOARD, "In a local match F1 opens the inspector, which shows how the game works."},
};

static const struct tip TOUCH_TIPS[COUNT_OF(KEYBOARD_TIPS)] = {
    {ART_LEFT_STICK,
     "A stick appears wherever a thumb lands. Dash, Spell and Swap are the round buttons."},
    {ART_CROWN,
     "Hold the crown for the scores. The button beside it pauses, and leads to the inspector."},
};

static const struct tip GAMEPAD_TIP = {
    ART_GAMEPAD, "Friends join by pressing Start on a pad, even in the middle of a match."};

/* A guest has no game to list the items of, and no seat for a friend. */
static const struct tip GUEST_TIP = {
    ART_KEYBOARD,
    "On the title screen, How to Play also lists the modes, the weapons and the runes."};

static void paint_tip(const struct stage *stage, struct rect page, int row, struct tip tip) {
    const int y = page.y + 74 + row * 20;
    stage_icon(stage, tip.icon, (struct point){page.x + 16, y + 7});
    stage_write(stage, (struct point){page.x + 32, y}, (struct pen){.colour = WHITE}, tip.text);
}

static void paint_basics(const struct menus *menus, const struct stage *stage, struct rect page) {
    const bool by_touch = menus->menu.is_for_fingers;
    const enum device_type devices[] = {by_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD, DEVICE_GAMEPAD};
    for (int i = 0; i < (int)COUNT_OF(devices); i++) {
        const struct prompts basics = label_basics(&menus->settings->bindings, devices[i]);
        prompts_paint(stage, page.y + 4 + 28 * i, &basics);
    }
    int row = 0;
    for (size_t i = 0; i < COUNT_OF(TIPS); i++) {
        paint_tip(stage, page, row++, TIPS[i]);
    }
    for (size_t i = 0; i < COUNT_OF(KEYBOARD_TIPS); i++) {
        paint_tip(stage, page, row++, by_touch ? TOUCH_TIPS[i] : KEYBOARD_TIPS[i]);
    }
    paint_tip(stage, page, row, menus->source == SOURCE_GUEST ? GUEST_TIP : GAMEPAD_TIP);
}

static void paint_mode(const struct stage *stage, struct rect row, const char *name,
                       const char *description) {
    stage_write(stage, (struct point){row.x + 98, row.y + 2}, (struct pen){.colour = YELLOW},
                screen_mode_title(name).text);
    widget_paragraph(stage, (struct rect){row.x + 98, row.y + 16, row.width - 98, 2 * FONT_HEIGHT},
                     (struct pen){.colour = WHITE}, description);
}

/* A guest knows only of the mode that is being played. */
static void paint_modes(const struct game *game, const struct stage *stage, struct rect page,
                        int first) {
    struct rect row = {page.x, page.y + 6, page.width, MODE_ROW};
    if (!game) {
        paint_mode(stage, row, stage->scene->match.mode.name, stage->scene->match.mode.description);
        return;
    }
    for (int i = first; i < first + MODES_ON_A_PAGE && game_mode_at(game, i); i++) {
        const rkt_mode_def *mode = game_mode_at(game, i);
        const rkt_name icon =
            mode->icon && *mode->icon ? rkt_intern(stage->scene->world, mode->icon) : 0;
        screen_paint_emblem(stage, stage->art->named[icon], (struct point){row.x + 70, row.y + 16});
        paint_mode(stage, row, mode->name, mode->description);
        row.y += MODE_ROW;
    }
}

static void paint_items(const struct menus *menus, const struct stage *stage, struct rect page,
                        enum item_type type, int first) {
    struct item item;
    for (int row = 0; row < ITEMS_ON_A_PAGE && game_item(menus->game, type, first + row, &item);
         row++) {
        const int y = page.y + row * ITEM_ROW;
        image_fill(stage->canvas, (struct rect){page.x, y, page.width, ITEM_ROW - 1},
                   with_alpha(SLATE, row % 2 ? 50 : 130));
        widget_icon(stage, item.icon, (struct point){page.x + 16, y + 8});
        stage_write(stage, (struct point){page.x + 32, y + 2},
                    (struct pen){.colour = type == ITEM_RUNE ? VIOLET : YELLOW},
                    line_capitalised(line_start(item.name, 14).text).text);
        widget_paragraph(stage, (struct rect){page.x + 120, y + 2, page.width - 124, FONT_HEIGHT},
                         (struct pen){.colour = WHITE}, item.description);
    }
}

static int pages_of(const struct game *game, enum item_type type) {
    struct item item;
    int pages = game ? 1 : 0;
    while (game && game_item(game, type, pages * ITEMS_ON_A_PAGE, &item)) {
        pages++;
    }
    return pages;
}

static int pages_of_modes(const struct game *game) {
    int pages = 1;
    while (game && game_mode_at(game, pages * MODES_ON_A_PAGE)) {
        pages++;
    }
    return pages;
}

enum request screen_help(struct menus *menus, struct menu *menu) {
    const struct rect inside = screen_frame(menu, "How to Play", (struct point){580, 284});
    const struct rect page = {inside.x, inside.y + MENU_ROW + 5, inside.width,
                              ITEMS_ON_A_PAGE * ITEM_ROW};
    const int first_weapon_page = 1 + pages_of_modes(menus->game);
    const int first_rune_page = first_weapon_page + pages_of(menus->game, ITEM_WEAPON);
    const int pages = first_rune_page + pages_of(menus->game, ITEM_RUNE);
    const int shown = menus->help_page % pages;
    const char *title = shown >= first_rune_page ? "Runes" : "Weapons";
    if (shown == 0) {
        title = "The basics";
        paint_basics(menus, menu->stage, page);
    } else if (shown < first_weapon_page) {
        title = "Modes";
        paint_modes(menus->game, menu->stage, page, (shown - 1) * MODES_ON_A_PAGE);
    } else if (shown < first_rune_page) {
        paint_items(menus, menu->stage, page, ITEM_WEAPON,
                    (shown - first_weapon_page) * ITEMS_ON_A_PAGE);
    } else {
        paint_items(menus, menu->stage, page, ITEM_RUNE,
                    (shown - first_rune_page) * ITEMS_ON_A_PAGE);
    }
    menu_column(menu, (struct point){CANVAS_WIDTH / 2 - 120, inside.y}, 240);
    menu_choice(menu, (struct choice){line_of("Page %d of %d", shown + 1, pages).text,
                                      &menus->help_page, pages, title, NULL});
    screen_back_button(
        menus,
        (struct rect){CANVAS_WIDTH / 2 - 75, inside.y + inside.height - MENU_ROW, 150, MENU_ROW},
        "Back");
    return REQUEST_NONE;
}
