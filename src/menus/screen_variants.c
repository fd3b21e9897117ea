/* The variants of a match: one weapon for everybody, and runes to start with. */
#include "screens.h"

enum {
    COLUMNS = 18,
    CELL = 29,
    WEAPON_ROWS = 2,
    RUNE_ROWS = 3,
    HEADING = FONT_HEIGHT + 4
};

/* The weapons or the runes, in so many rows. */
struct shelf {
    const listed_variants *variants;
    int *page;
    int rows;
};

/* `level` is zero for one that isn't chosen. */
static void paint_variant(const struct stage *stage, const struct listed_variant *variant,
                          struct rect area, int level) {
    const struct sheet *icon =
        variant->icon.frame_count > 0 ? &variant->icon : &stage->art->own[ART_SPELL];
    const struct rect inside = rect_grown(area, -1);
    if (level > 0) {
        widget_frame(stage, area, GREEN, colour_mix(GREEN, INK, 60));
    }
    sheet_paint_enlarged(image_part(stage->canvas, inside), icon,
                         2 * icon->frame_width <= inside.width ? 2 : 1,
                         (struct point){inside.width / 2, inside.height / 2},
                         &(struct brush){.fade = level > 0 ? 0 : 100});
    if (level > 0 && variant->type == ITEM_RUNE) {
        const struct rect badge = {area.x + area.width - 9, area.y + area.height - 11, 9, 11};
        image_fill(stage->canvas, badge, GREEN);
        widget_number(stage, (struct point){badge.x + 5, badge.y - 1},
                      (struct pen){.colour = INK, .align = ALIGN_CENTRE, .bare = true}, level);
    } else if (level > 0) {
        stage_icon(stage, ART_TICK, (struct point){area.x + CELL - 7, area.y + CELL - 7});
    }
}

static struct rect cell_at(struct point corner, int place) {
    return (struct rect){corner.x + place % COLUMNS * CELL, corner.y + place / COLUMNS * CELL,
                         CELL - 1, CELL - 1};
}

/* Returns the one that has the focus, if any. Mods may bring more than fit, and then the last cell
 * turns the page. */
static const struct listed_variant *add_shelf(struct menus *menus, struct shelf shelf,
                                              struct point corner) {
    struct menu *menu = &menus->menu;
    const int count = (int)shelf.variants->count;
    const int cells = shelf.rows * COLUMNS;
    const int on_a_page = count > cells ? cells - 1 : cells;
    if (count > cells && menu_button(menu, cell_at(corner, on_a_page), "More", NULL)) {
        ++*shelf.page;
    }
    *shelf.page = *shelf.page * on_a_page < count ? *shelf.page : 0;
    const struct listed_variant *focused = NULL;
    for (int i = 0; i < on_a_page && *shelf.page * on_a_page + i < count; i++) {
        const struct listed_variant *variant = &shelf.variants->items[*shelf.page * on_a_page + i];
        const struct item_state state = menu_item(menu, cell_at(corner, i), NULL);
        if (state.pressed && !variants_step(&menus->setup.variants, variant)) {
            menus_tell(
                menus,
                line_of("A match can start with %d levels of runes in all.", MAX_REPEATS).text);
        }
        paint_variant(menu->stage, variant, cell_at(corner, i),
                      variants_level(&menus->setup.variants, variant));
        focused = state.focused ? variant : focused;
    }
    return focused;
}

enum request screen_variants(struct menus *menus, struct menu *menu) {
    struct variants *variants = &menus->setup.variants;
    const struct stage *stage = menu->stage;
    const struct rect inside =
        screen_frame(menu, "Variants", (struct point){COLUMNS * CELL + 23, SCREEN_ROOM + 16});
    const int runes_y = inside.y + HEADING + WEAPON_ROWS * CELL + 4;
    const int about_y = runes_y + HEADING + RUNE_ROWS * CELL + 2;
    const struct pen heading = {.colour = SILVER};
    stage_write(stage, (struct point){inside.x, inside.y}, heading,
                "One weapon for everybody, which never runs out");
    stage_write(stage, (struct point){inside.x, runes_y}, heading,
                "Runes for everybody to start with. Select one again for its next level");
    const struct listed_variant *weapon =
        add_shelf(menus, (struct shelf){&variants->weapons, &menus->weapons_page, WEAPON_ROWS},
                  (struct point){inside.x, inside.y + HEADING});
    const struct listed_variant *rune =
        add_shelf(menus, (struct shelf){&variants->runes, &menus->runes_page, RUNE_ROWS},
                  (struct point){inside.x, runes_y + HEADING});
    const struct listed_variant *focused = weapon ? weapon : rune;
    if (focused) {
        stage_write(stage, (struct point){inside.x, about_y}, (struct pen){.colour = YELLOW},
                    widget_title(focused->name).text);
        widget_paragraph(
            stage, (struct rect){inside.x, about_y + FONT_HEIGHT, inside.width, 2 * FONT_HEIGHT},
            (struct pen){.colour = WHITE}, focused->description);
    }
    menu_fit_rows(menu, 1, CELL);
    const int half = inside.width / 2;
    screen_back_button(menus, screen_last_row(menu, inside, inside.x, half - 2), "Done");
    if (menu_button(menu, screen_last_row(menu, inside, inside.x + half + 2, half - 2), "Clear",
                    "The usual weapons, and no extra runes")) {
        variants->chosen = (struct chosen_variants){.rune_count = 0};
    }
    return REQUEST_NONE;
}
