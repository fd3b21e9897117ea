/* How to play. The modes, wizards, weapons and runes are those of the game on show, so a mod's are
 * among them. */
#include "hosting.h"
#include "labels.h"
#include "screens.h"
#include "spellbook_page.h"

enum {
    ITEMS_ON_A_PAGE = 8,
    ITEM_ROW = 27,
    NAME_WIDTH = 128,
    MODES_ON_A_PAGE = 6,
    MODE_ROW = 36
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
    {ART_CROWN, "Each wizard has a spell. A rune at level 3 can fuse with a weapon: see Weapons."},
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

/* A guest has no game to list the items of. */
static const struct tip GUEST_TIP = {
    ART_KEYBOARD,
    "On the title screen, How to Play also lists the modes, wizards, weapons and runes."};

static void paint_tip(const struct stage *stage, struct rect page, int row, struct tip tip) {
    const int y = page.y + 64 + row * 19;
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
    stage_write(stage, (struct point){row.x + 48, row.y + 5}, (struct pen){.colour = YELLOW},
                screen_short_title(name).text);
    widget_paragraph(stage, (struct rect){row.x + 148, row.y + 5, row.width - 148, 2 * FONT_HEIGHT},
                     (struct pen){.colour = WHITE}, description);
}

/* A guest knows only of the mode that is being played. */
static void paint_modes(const struct game *game, const struct stage *stage, struct rect page,
                        int first) {
    struct rect row = {page.x, page.y, page.width, MODE_ROW};
    if (!game) {
        paint_mode(stage, row, stage->scene->match.mode.name, stage->scene->match.mode.description);
        return;
    }
    for (int i = first; i < first + MODES_ON_A_PAGE && game_mode_at(game, i); i++) {
        const rkt_mode_def *mode = game_mode_at(game, i);
        const rkt_name icon =
            mode->icon && *mode->icon ? rkt_intern(stage->scene->world, mode->icon) : 0;
        screen_paint_emblem(stage, art_sprite(stage->art, icon),
                            (struct point){row.x + 22, row.y + 17});
        paint_mode(stage, row, mode->name, mode->description);
        row.y += MODE_ROW;
    }
}

static void paint_item(const struct stage *stage, struct rect row, enum item_type type,
                       const struct item *item) {
    const struct line note = screen_item_note(type, item);
    const struct rect words = {row.x + 32 + NAME_WIDTH, row.y + 1, row.width - 36 - NAME_WIDTH,
                               2 * FONT_HEIGHT};
    const int spare = words.height - widget_paragraph_height(stage, words.width, item->description);
    widget_icon(stage, item->icon, (struct point){row.x + 16, row.y + row.height / 2});
    stage_write(stage, (struct point){row.x + 32, words.y + (note.text[0] ? 0 : FONT_HEIGHT / 2)},
                (struct pen){.colour = screen_item_colour(type, item)},
                widget_fit(stage, NAME_WIDTH - 4, screen_short_title(item->name).text).text);
    stage_write(stage, (struct point){row.x + 32, words.y + FONT_HEIGHT},
                (struct pen){.colour = type == ITEM_RUNE ? moment_colour(item->moment) : SILVER},
                widget_fit(stage, NAME_WIDTH - 4, note.text).text);
    widget_paragraph(
        stage, (struct rect){words.x, words.y + max_int(0, spare) / 2, words.width, words.height},
        (struct pen){.colour = WHITE}, item->description);
}

static void paint_items(const struct menus *menus, const struct stage *stage, struct rect page,
                        enum item_type type, int first) {
    struct item item;
    for (int i = 0; i < ITEMS_ON_A_PAGE && game_item(menus->game, type, first + i, &item); i++) {
        const struct rect row = {page.x, page.y + i * ITEM_ROW, page.width, ITEM_ROW - 1};
        image_fill(stage->canvas, row, with_alpha(SLATE, i % 2 ? 50 : 130));
        paint_item(stage, row, type, &item);
    }
}

/* ---- The pages, which are in chapters ---- */

enum chapter {
    BASICS,
    MODES,
    WIZARDS,
    WEAPONS,
    RUNES,
    CHAPTER_COUNT
};

static const char *const CHAPTER_TITLES[CHAPTER_COUNT] = {"The basics", "Modes", "Wizards",
                                                          "Weapons", "Runes"};

static const enum item_type CHAPTER_ITEMS[CHAPTER_COUNT] = {
    [WIZARDS] = ITEM_WIZARD, [WEAPONS] = ITEM_WEAPON, [RUNES] = ITEM_RUNE};

static int pages_in(const struct game *game, enum chapter chapter) {
    struct item item;
    int pages = chapter <= MODES;
    while (game && chapter == MODES && game_mode_at(game, pages * MODES_ON_A_PAGE)) {
        pages++;
    }
    while (game && chapter > MODES &&
           game_item(game, CHAPTER_ITEMS[chapter], pages * ITEMS_ON_A_PAGE, &item)) {
        pages++;
    }
    return pages;
}

/* `firsts` has the first page of each chapter, and then the count of them all. */
static void add_chapter_buttons(struct menus *menus, struct rect row, const int *firsts,
                                enum chapter open) {
    for (enum chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        if (firsts[chapter] == firsts[chapter + 1]) {
            continue;
        }
        if (menu_button(&menus->menu, row, CHAPTER_TITLES[chapter], NULL)) {
            /* Each further press turns a page of it. */
            const bool turns = chapter == open && menus->help_page + 1 < firsts[chapter + 1];
            menus->help_page = turns ? menus->help_page + 1 : firsts[chapter];
        }
        if (chapter == open) {
            image_outline(menus->menu.stage->canvas, row, GOLD);
        }
        row.x += row.width + MENU_ROW_GAP;
    }
}

enum request screen_help(struct menus *menus, struct menu *menu) {
    const struct rect inside = screen_frame(menu, "How to Play", (struct point){580, 284});
    const struct rect page = {inside.x, inside.y + MENU_ROW + 5, inside.width,
                              ITEMS_ON_A_PAGE * ITEM_ROW};
    int firsts[CHAPTER_COUNT + 1] = {0};
    for (enum chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        firsts[chapter + 1] = firsts[chapter] + pages_in(menus->game, chapter);
    }
    const int pages = firsts[CHAPTER_COUNT];
    menus->help_page %= max_int(1, pages);
    enum chapter open = BASICS;
    while (open < RUNES && menus->help_page >= firsts[open + 1]) {
        open++;
    }
    const int leaf = menus->help_page - firsts[open];
    if (open == BASICS) {
        paint_basics(menus, menu->stage, page);
    } else if (open == MODES) {
        paint_modes(menus->game, menu->stage, page, leaf * MODES_ON_A_PAGE);
    } else {
        paint_items(menus, menu->stage, page, CHAPTER_ITEMS[open], leaf * ITEMS_ON_A_PAGE);
    }

    menu_column(menu, (struct point){CANVAS_WIDTH / 2 - 120, inside.y}, 240);
    menu_choice(menu, (struct choice){line_of("Page %d of %d", menus->help_page + 1, pages).text,
                                      &menus->help_page, pages, CHAPTER_TITLES[open], NULL});
    const int width = inside.width / (CHAPTER_COUNT + 1) - MENU_ROW_GAP;
    const int foot = inside.y + inside.height - MENU_ROW;
    screen_back_button(menus, (struct rect){inside.x + inside.width - width, foot, width, MENU_ROW},
                       "Back");
    add_chapter_buttons(menus, (struct rect){inside.x, foot, width, MENU_ROW}, firsts, open);
    return REQUEST_NONE;
}
