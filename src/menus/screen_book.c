/* The Book of what the player has met. Its entries are the game's items, so it names none. */
#include <stdlib.h>

#include "catalogue.h"
#include "screens.h"
#include "session.h"
#include "spellbook_page.h"

enum {
    COLUMNS = 9,
    ROWS = 5,
    ON_A_PAGE = COLUMNS * ROWS,
    CELL = 39, /* from one to the next */
    BAR_HEIGHT = 24,
    PLATE_HEIGHT = 68, /* of the large picture */
    BUTTON_WIDTH = 86
};

static const uint32_t SHADE = 0xFF46425FU; /* of a silhouette */

static const struct {
    const char *title;
    enum item_type type;
} CHAPTERS[] = {{"Monsters", ITEM_KIND},
                {"Runes", ITEM_RUNE},
                {"Weapons", ITEM_WEAPON},
                {"Wizards", ITEM_WIZARD}};

struct entry {
    enum item_type type;
    struct item item;
    struct acquaintance known;
};

/* The match behind the title has no mods, so it lacks their items and their pictures. */
struct modded_book {
    struct session catalogue;
    struct art art;
};

/* False past the last. */
static bool find_entry(const struct menus *menus, int chapter, int number, struct entry *entry) {
    const struct game *game = menus->modded_book ? menus->modded_book->catalogue.game : menus->game;
    entry->type = CHAPTERS[chapter].type;
    for (int i = 0; game_item(game, entry->type, i, &entry->item); i++) {
        if ((entry->type != ITEM_KIND || catalogue_is_monster(&entry->item)) && number-- == 0) {
            entry->known = progress_of(&menus->progress, entry->item.name);
            return true;
        }
    }
    return false;
}

static bool is_revealed(const struct entry *entry) {
    return entry->known.is_met && !entry->known.is_locked;
}

/* ---- Pictures ---- */

static int times_that_fit(const struct sheet *sheet, struct rect area) {
    return sheet ? min_int(area.width / max_int(1, sheet->ink.width),
                           area.height / max_int(1, sheet->ink.height))
                 : 0;
}

/* A monster's is its sprite. Any that is too big for the area gives way to its icon. */
static const struct sheet *picture_of(const struct stage *stage, const struct entry *entry,
                                      struct rect area) {
    const char *sprite = entry->item.def->sprite;
    const rkt_name large = entry->type == ITEM_KIND && sprite && *sprite
                               ? rkt_intern(stage->scene->world, sprite)
                               : entry->item.art;
    const struct sheet *sheet = art_sprite(stage->art, large);
    return times_that_fit(sheet, area) > 0 ? sheet : art_sprite(stage->art, entry->item.icon);
}

/* At the largest whole size that fits, up to `most`. One that is still hidden is a silhouette. */
static void paint_picture(const struct stage *stage, const struct entry *entry, struct rect area,
                          int most) {
    const struct sheet *sheet = picture_of(stage, entry, area);
    const int times = min_int(most, times_that_fit(sheet, area));
    if (times == 0) {
        return;
    }
    const struct rect ink = sheet->ink;
    const struct point middle = {area.x + (area.width - ink.width * times) / 2 - ink.x * times,
                                 area.y + (area.height - ink.height * times) / 2 - ink.y * times};
    sheet_paint_enlarged(stage->canvas, sheet, times, middle,
                         &(struct brush){.silhouette = is_revealed(entry) ? 0 : SHADE});
    if (!is_revealed(entry)) {
        stage_write(
            stage, (struct point){area.x + area.width / 2, menu_text_top(area) + 1},
            (struct pen){.colour = entry->known.is_locked ? GOLD : GREY, .align = ALIGN_CENTRE},
            "?");
    }
}

/* ---- The entry that has the focus ---- */

/* Writes at the top of the area, which is then what is left of it. */
static void write_on(const struct stage *stage, struct rect *area, uint32_t colour,
                     const char *text) {
    if (*text) {
        const int used =
            2 + widget_paragraph(stage, *area,
                                 (struct pen){.colour = colour, .align = ALIGN_CENTRE}, text);
        area->y += used;
        area->height -= used;
    }
}

static void write_facts(const struct stage *stage, const struct entry *entry, struct rect area) {
    const struct item *item = &entry->item;
    write_on(stage, &area, screen_item_colour(entry->type, item),
             screen_short_title(item->name).text);
    write_on(stage, &area, entry->type == ITEM_RUNE ? moment_colour(item->moment) : SILVER,
             screen_item_note(entry->type, item).text);
    write_on(stage, &area, WHITE, item->description);
    for (int level = 0; entry->type == ITEM_RUNE && level < RKT_MAX_LEVEL; level++) {
        if (item->levels[level]) {
            write_on(stage, &area, SILVER, line_of("%d: %s", level + 1, item->levels[level]).text);
        }
    }
}

static void paint_entry(const struct stage *stage, const struct entry *entry, struct rect area) {
    const struct rect plate = {area.x, area.y, area.width, PLATE_HEIGHT};
    struct rect words = {area.x, plate.y + plate.height + 4, area.width,
                         area.height - plate.height - 4};
    image_fill(stage->canvas, plate, with_alpha(SLATE, 150));
    paint_picture(stage, entry, plate, 4);
    if (is_revealed(entry)) {
        write_facts(stage, entry, words);
    } else if (entry->known.is_locked) {
        write_on(stage, &words, GOLD, "Locked");
        write_on(stage, &words, WHITE, entry->known.deed);
    } else {
        write_on(stage, &words, SILVER, "Not met yet");
        write_on(stage, &words, WHITE,
                 catalogue_recipe(&entry->item).text[0]
                     ? "A weapon and a rune at level 3 fuse into this."
                     : "Keep climbing.");
    }
}

/* ---- The chapters, their pages, and the screen ---- */

static int count_entries(const struct menus *menus, int chapter, bool only_revealed) {
    int count = 0;
    struct entry entry;
    for (int i = 0; find_entry(menus, chapter, i, &entry); i++) {
        count += !only_revealed || is_revealed(&entry);
    }
    return count;
}

static void add_tabs(struct menus *menus, struct menu *menu, struct rect bar) {
    struct bookmark *mark = &menus->bookmark;
    const int width = (bar.width + MENU_ROW_GAP) / (int)COUNT_OF(CHAPTERS);
    for (int i = 0; i < (int)COUNT_OF(CHAPTERS); i++) {
        const struct rect area = {bar.x + i * width, bar.y, width - MENU_ROW_GAP, bar.height};
        const struct line label =
            line_of("%s  %d of %d", CHAPTERS[i].title, count_entries(menus, i, true),
                    count_entries(menus, i, false));
        if (menu_button(menu, area, label.text, NULL) && i != mark->chapter) {
            *mark = (struct bookmark){.chapter = i};
        }
        if (i == mark->chapter) {
            image_outline(menu->stage->canvas, area, GOLD);
        }
    }
}

static void add_cells(struct menus *menus, const struct stage *stage, struct point corner) {
    struct bookmark *mark = &menus->bookmark;
    const int first = mark->entry / ON_A_PAGE * ON_A_PAGE;
    struct entry entry;
    for (int i = 0; i < ON_A_PAGE && find_entry(menus, mark->chapter, first + i, &entry); i++) {
        const struct rect cell = {corner.x + i % COLUMNS * CELL, corner.y + i / COLUMNS * CELL,
                                  CELL - 1, CELL - 1};
        if (menu_item(&menus->menu, cell, NULL).focused) {
            mark->entry = first + i;
        }
        paint_picture(stage, &entry, (struct rect){cell.x + 2, cell.y + 2, 34, 34}, 2);
    }
}

static void add_foot(struct menus *menus, struct menu *menu, struct rect bar) {
    struct bookmark *mark = &menus->bookmark;
    const struct progress *progress = &menus->progress;
    const int pages = (count_entries(menus, mark->chapter, false) + ON_A_PAGE - 1) / ON_A_PAGE;
    const int page = mark->entry / ON_A_PAGE;
    struct rect button = {bar.x, bar.y, BUTTON_WIDTH, bar.height};
    screen_back_button(menus, button, "Back");
    button.x += BUTTON_WIDTH + MENU_ROW_GAP;
    if (pages > 1 &&
        menu_button(menu, button, line_of("Page %d of %d", page + 1, pages).text, NULL)) {
        mark->entry = (page + 1) % pages * ON_A_PAGE;
    }
    stage_write(menu->stage, (struct point){bar.x + bar.width, menu_text_top(bar)},
                (struct pen){.colour = YELLOW, .align = ALIGN_RIGHT},
                line_of("Climbs: %d      Wins: %d      Most rooms: %d", progress->runs,
                        progress->wins, progress->best_rooms)
                    .text);
}

void screen_close_book(struct menus *menus) {
    if (menus->modded_book) {
        art_free(&menus->modded_book->art);
        session_close(&menus->modded_book->catalogue);
        free(menus->modded_book);
        menus->modded_book = NULL;
    }
}

static bool load_mods(struct menus *menus, struct problem *problem) {
    struct options options = options_default();
    options.is_quiet = true;
    screen_refresh_setup(menus, menus_warn, menus);
    setup_lend_mods(&menus->setup, &options);
    struct modded_book *book = calloc(1, sizeof *book);
    if (!book) {
        return problem_set(problem, "out of memory");
    }
    menus->modded_book = book;
    struct session *catalogue = &book->catalogue;
    const bool loaded = session_open_catalogue(catalogue, &options, problem) &&
                        (catalogue->mods.count == 0 ||
                         art_load(&book->art, catalogue->assets, catalogue->scene, problem));
    if (!loaded || catalogue->mods.count == 0) {
        screen_close_book(menus);
    }
    return loaded;
}

void screen_open_book(struct menus *menus) {
    const bool is_at_title = menus_top(menus) == SCREEN_TITLE;
    struct problem problem;
    screen_close_book(menus);
    menus->bookmark = (struct bookmark){0};
    menus_push(menus, SCREEN_BOOK);
    if (is_at_title && !load_mods(menus, &problem)) {
        menus_tell(menus, problem.text);
    }
    if (!progress_load(&menus->progress, &problem)) {
        menus_tell(menus, problem.text);
    }
}

/* The cells come last, so that turning a page doesn't renumber the button that turned it. */
enum request screen_book(struct menus *menus, struct menu *menu) {
    const struct rect inside = screen_frame(menu, "The Book", (struct point){604, 284});
    const int top = inside.y + BAR_HEIGHT + 7;
    add_tabs(menus, menu, (struct rect){inside.x, inside.y, inside.width, BAR_HEIGHT});
    add_foot(
        menus, menu,
        (struct rect){inside.x, inside.y + inside.height - BAR_HEIGHT, inside.width, BAR_HEIGHT});

    struct stage stage = *menu->stage;
    if (menus->modded_book) {
        stage.art = &menus->modded_book->art;
        stage.scene = menus->modded_book->catalogue.scene;
    }
    add_cells(menus, &stage, (struct point){inside.x, top});

    const int left = COLUMNS * CELL + 8;
    struct entry entry;
    if (find_entry(menus, menus->bookmark.chapter, menus->bookmark.entry, &entry)) {
        paint_entry(&stage, &entry,
                    (struct rect){inside.x + left, top, inside.width - left, ROWS * CELL + 8});
    }
    return REQUEST_NONE;
}
