/* The screens that are only a few buttons: the title, the pause, the results and a message. */
#include "hosting.h"
#include "labels.h"
#include "screens.h"

enum {
    BUTTON_WIDTH = 150,
    LEFT = (CANVAS_WIDTH - BUTTON_WIDTH) / 2,
    TITLE_X = 146,
    RESULTS_Y = 312,
    MESSAGE_WIDTH = 540,
    TALLEST_MESSAGE = 18 * FONT_HEIGHT
};

/* Dark on the left, for the buttons, and clear on the right, for the match. */
static void paint_curtain(const struct stage *stage) {
    for (int x = 0; x < 2 * TITLE_X + 80; x += 2) {
        const float alpha = 205 * clamp_float((float)(2 * TITLE_X + 80 - x) / 170, 0, 1);
        image_fill(stage->canvas, (struct rect){x, 0, 2, CANVAS_HEIGHT},
                   with_alpha(INK, (uint32_t)alpha));
    }
}

/* `top` is the middle of its top edge. */
static void paint_logo(const struct stage *stage, struct point top) {
    image_paint(stage->canvas, stage->art->logo,
                (struct point){top.x - stage->art->logo.width / 2, top.y});
}

static void add_help_and_settings(struct menus *menus, struct menu *menu) {
    if (menu_button(menu, menu_row(menu), "How to Play",
                    "The controls, the modes, the weapons and the runes")) {
        menus_push(menus, SCREEN_HELP);
    }
    if (menu_button(menu, menu_row(menu), "Settings",
                    "Your name and colour, sound, picture and controls")) {
        menus_push(menus, SCREEN_SETTINGS);
    }
}

static void add_network_and_replays(struct menus *menus, struct menu *menu) {
    if (menu_button(menu, menu_row(menu), "Host", "Play with friends at other computers")) {
        menus_push(menus, SCREEN_HOST);
    }
    if (menu_button(menu, menu_row(menu), "Join", "A match that a friend or a server is hosting")) {
        menus_push(menus, SCREEN_JOIN);
        menus->network.recent = addresses_load(menus_warn, menus);
    }
    if (menu_button(menu, menu_row(menu), "Replays", "Watch your last few matches again")) {
        screen_open_replays(menus);
    }
}

enum request screen_title(struct menus *menus, struct menu *menu) {
    paint_curtain(menu->stage);
    paint_logo(menu->stage,
               (struct point){TITLE_X, 34 + round_int(2 * sinf((float)menu->frame / 40))});
    stage_write(menu->stage, (struct point){TITLE_X, 112},
                (struct pen){.colour = SILVER, .align = ALIGN_CENTRE},
                "Wizards with rocket launchers");
    menu_take(menu, PRESS_BACK); /* there is nothing behind the title */

    menu_column(menu, (struct point){TITLE_X - BUTTON_WIDTH / 2, 144}, BUTTON_WIDTH);
    const bool quick = menu_button(menu, menu_row(menu), "Quick Play",
                                   "Straight into a deathmatch against bots") ||
                       menu_take(menu, PRESS_START);
    if (menu_button(menu, menu_row(menu), "Set Up a Match",
                    "Five modes, and up to four people at this screen")) {
        screen_open_setup(menus, menu->press.device);
    }
    add_network_and_replays(menus, menu);
    add_help_and_settings(menus, menu);
    if (menu_button(menu, menu_row(menu), "Quit", NULL)) {
        return REQUEST_QUIT;
    }
    return quick ? REQUEST_QUICK_PLAY : REQUEST_NONE;
}

static struct line pause_subtitle(const struct menus *menus, const struct stage *stage) {
    for (int i = 0; i < menus->seats->count && i < stage->viewers->count; i++) {
        if (menus->seats->all[i].unplugged) {
            return line_of(
                "The pad of %s is unplugged. Plug it in again, or press Start on another.",
                stage->scene->match.players[stage->viewers->players[i]].name);
        }
    }
    if (menus->source != SOURCE_LOCAL) {
        return line_of("The match goes on without you.");
    }
    return line_of("%s", menus->seats->count > 0 && menus->seats->count < MAX_SEATS
                             ? "A friend can join in by pressing Start on a pad."
                             : "");
}

static void paint_controls(const struct menus *menus, const struct stage *stage) {
    const struct bindings *bindings = &menus->settings->bindings;
    struct prompts prompts = stage->viewers->count > 0 ? label_basics(bindings, menus->last_used)
                                                       : label_watching(bindings);
    if (menus->source != SOURCE_LOCAL) {
        label_add_chat(&prompts, bindings, menus->last_used);
    }
    prompts_paint(stage, 292, &prompts);
}

enum request screen_pause(struct menus *menus, struct menu *menu) {
    widget_dim(menu->stage, 170);
    paint_logo(menu->stage, (struct point){CANVAS_WIDTH / 2, 20});
    widget_headline(menu->stage, 96, 2, WHITE,
                    menus->source == SOURCE_LOCAL ? "Paused" : "Not Paused");
    widget_headline(menu->stage, 123, 1, GOLD, pause_subtitle(menus, menu->stage).text);
    paint_controls(menus, menu->stage);

    menu_column(menu, (struct point){LEFT, 140}, BUTTON_WIDTH);
    if (menu_button(menu, menu_row(menu), "Resume", NULL) || menu_take(menu, PRESS_START)) {
        menus_pop(menus);
    }
    enum request request = REQUEST_NONE;
    if (menus->source != SOURCE_LOCAL && menu_button(menu, menu_row(menu), "Chat", NULL)) {
        menus_pop(menus);
        screen_open_chat(menus, menu->press.device.type);
    }
    if (menus->source != SOURCE_GUEST &&
        menu_button(menu, menu_row(menu), "Restart", "The same match, from the beginning")) {
        request = REQUEST_REMATCH;
    }
    if (menu->stage->viewers->count > 1 &&
        menu_button(menu, menu_row(menu), "Drop Out",
                    "Whoever presses this leaves, or whoever is unplugged. The others play on")) {
        request = REQUEST_DROP_OUT;
    }
    add_help_and_settings(menus, menu);
    const char *warning =
        menus->source == SOURCE_HOST ? "You are the host, so this ends it for everybody" : NULL;
    if (menu_button(menu, menu_row(menu), "Leave the Match",
                    warning ? warning : "Back to the title")) {
        request = REQUEST_TITLE;
    }
    if (menu_button(menu, menu_row(menu), "Quit", warning)) {
        request = REQUEST_QUIT;
    }
    return request;
}

/* The view has painted the scores. These are the ways on from them, once they can be taken. */
enum request screen_results(struct menus *menus, struct menu *menu) {
    static const struct {
        const char *label;
        enum request request;
    } WAYS[] = {{"Rematch", REQUEST_REMATCH},
                {"Change the Match", REQUEST_SETUP},
                {"Title", REQUEST_TITLE}};
    enum request request = menu_take(menu, PRESS_START) ? REQUEST_REMATCH : REQUEST_NONE;
    for (int i = 0; !guard_is_up(&menus->guard) && i < (int)COUNT_OF(WAYS); i++) {
        const struct rect area = {LEFT + (i - 1) * (BUTTON_WIDTH + 4), RESULTS_Y, BUTTON_WIDTH,
                                  MENU_ROW};
        request = menu_button(menu, area, WAYS[i].label, NULL) ? WAYS[i].request : request;
    }
    return menu_take(menu, PRESS_BACK) ? REQUEST_TITLE : request;
}

enum request screen_message(struct menus *menus, struct menu *menu) {
    const int height = min_int(
        TALLEST_MESSAGE, widget_paragraph_height(menu->stage, MESSAGE_WIDTH, menus->message.text));
    const struct rect inside = screen_frame(
        menu, "Something is amiss", (struct point){MESSAGE_WIDTH + 24, height + MENU_ROW + 36});
    widget_paragraph(menu->stage, (struct rect){inside.x, inside.y, MESSAGE_WIDTH, height},
                     (struct pen){.colour = WHITE}, menus->message.text);
    screen_back_button(
        menus, (struct rect){LEFT, inside.y + inside.height - MENU_ROW, BUTTON_WIDTH, MENU_ROW},
        "Back");
    return REQUEST_NONE;
}

/* How to play. The weapons and runes are those of the game on show, so a mod's are among them. */

enum {
    ITEMS_ON_A_PAGE = 12,
    ITEM_ROW = 18,
    FIXED_PAGES = 2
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
    {ART_KEYBOARD, "A number key picks that weapon. Past the tenth, hold Shift as well."},
    {ART_KEYBOARD, "In a local match F1 opens the inspector, which shows how the game works."},
};

static const struct tip GAMEPAD_TIP = {
    ART_GAMEPAD, "Friends join by pressing Start on a pad, even in the middle of a match."};

/* A guest has no game to list the items of, and no seat for a friend. */
static const struct tip GUEST_TIP = {
    ART_KEYBOARD, "On the title screen, How to Play also lists the weapons and the runes."};

static void paint_tip(const struct stage *stage, struct rect page, int row, struct tip tip) {
    const int y = page.y + 74 + row * 20;
    stage_icon(stage, tip.icon, (struct point){page.x + 16, y + 7});
    stage_write(stage, (struct point){page.x + 32, y}, (struct pen){.colour = WHITE}, tip.text);
}

static void paint_basics(const struct menus *menus, const struct stage *stage, struct rect page) {
    for (enum device_type device = 0; device < DEVICE_TYPES; device++) {
        const struct prompts basics = label_basics(&menus->settings->bindings, device);
        prompts_paint(stage, page.y + 4 + 28 * (int)device, &basics);
    }
    for (int i = 0; i < (int)COUNT_OF(TIPS); i++) {
        paint_tip(stage, page, i, TIPS[i]);
    }
    paint_tip(stage, page, COUNT_OF(TIPS), menus->source == SOURCE_GUEST ? GUEST_TIP : GAMEPAD_TIP);
}

static void paint_modes(const struct stage *stage, struct rect page) {
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        const int y = page.y + 6 + (int)mode * 41;
        stage_icon(stage, (enum art_id)(ART_DEATHMATCH + (int)mode),
                   (struct point){page.x + 70, y + 16});
        stage_write(stage, (struct point){page.x + 98, y + 2}, (struct pen){.colour = YELLOW},
                    line_capitalised(game_mode_info(mode)->name).text);
        stage_write(stage, (struct point){page.x + 98, y + 16}, (struct pen){.colour = WHITE},
                    game_mode_info(mode)->description);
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
                    line_capitalised(line_of("%.14s", item.name).text).text);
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

enum request screen_help(struct menus *menus, struct menu *menu) {
    const struct rect inside = screen_frame(menu, "How to Play", (struct point){580, 284});
    const struct rect page = {inside.x, inside.y + MENU_ROW + 5, inside.width,
                              ITEMS_ON_A_PAGE * ITEM_ROW};
    const int first_rune_page = FIXED_PAGES + pages_of(menus->game, ITEM_WEAPON);
    const int pages = first_rune_page + pages_of(menus->game, ITEM_RUNE);
    const int shown = menus->help_page % pages;
    const char *title = shown >= first_rune_page ? "Runes" : "Weapons";
    if (shown == 0) {
        title = "The basics";
        paint_basics(menus, menu->stage, page);
    } else if (shown == 1) {
        title = "Modes";
        paint_modes(menu->stage, page);
    } else if (shown < first_rune_page) {
        paint_items(menus, menu->stage, page, ITEM_WEAPON, (shown - FIXED_PAGES) * ITEMS_ON_A_PAGE);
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
