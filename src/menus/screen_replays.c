/* Choosing one of the replays that have been kept. */
#include <stdlib.h>

#include "replay.h"
#include "replay_shelf.h"
#include "screens.h"

static void list_page(struct menus *menus) {
    struct replay_choices *replays = &menus->replays;
    const struct listing listing = replay_shelf_list();
    const int total = (int)listing.names.count;
    replays->page_count = (total + REPLAYS_ON_A_PAGE - 1) / REPLAYS_ON_A_PAGE;
    replays->count = 0;
    const bool has_folder = replay_shelf_folder(replays->folder, &menus->message);
    for (int i = total - 1 - replays->page * REPLAYS_ON_A_PAGE;
         has_folder && i >= 0 && replays->count < REPLAYS_ON_A_PAGE; i--) {
        struct replay_choice choice = {.name = listing.names.items[i]};
        if (files_path(choice.path, &menus->message, "%s/%s" REPLAY_ENDING, replays->folder,
                       choice.name.text)) {
            choice.ticks = replay_measure(choice.path, &choice.ticks) ? choice.ticks : 0;
            replays->listed[replays->count++] = choice;
        }
    }
    free(listing.names.items);
}

void screen_open_replays(struct menus *menus) {
    menus->replays.page = 0;
    list_page(menus);
    menus_push(menus, SCREEN_REPLAYS);
}

enum request screen_replays(struct menus *menus, struct menu *menu) {
    struct replay_choices *replays = &menus->replays;
    const bool has_pages = replays->page_count > 1;
    const int rows = has_pages ? REPLAYS_ON_A_PAGE + 1 : replays->count;
    const struct rect inside =
        screen_frame(menu, "Replays", (struct point){440, (rows + 1) * MENU_ROW_STEP + 52});
    enum request request = REQUEST_NONE;
    menu_column(menu, (struct point){inside.x, inside.y}, inside.width);
    if (has_pages &&
        menu_choice(
            menu, (struct choice){"Page", &replays->page, replays->page_count,
                                  line_of("%d of %d", replays->page + 1, replays->page_count).text,
                                  NULL})) {
        list_page(menus);
    }
    for (int i = 0; i < replays->count; i++) {
        const struct rect row = menu_row(menu);
        const struct item_state state = menu_item(menu, row, NULL);
        stage_write(menu->stage, (struct point){row.x + 8, row.y + 2},
                    (struct pen){.colour = state.focused ? YELLOW : WHITE},
                    line_of("%.50s", replays->listed[i].name.text).text);
        stage_write(menu->stage, (struct point){row.x + row.width - 8, row.y + 2},
                    (struct pen){.colour = SILVER, .align = ALIGN_RIGHT},
                    playback_clock(replays->listed[i].ticks).text);
        replays->chosen = state.pressed ? i : replays->chosen;
        request = state.pressed ? REQUEST_REPLAY : request;
    }
    struct problem note;
    problem_set(&note, "Your last %d matches are kept, as long as this folder can be written: %s",
                REPLAYS_KEPT, replays->folder);
    widget_paragraph(
        menu->stage,
        (struct rect){inside.x, inside.y + rows * MENU_ROW_STEP + 2, inside.width, 2 * FONT_HEIGHT},
        (struct pen){.colour = SILVER, .align = ALIGN_CENTRE}, note.text);
    screen_back_button(
        menus, (struct rect){inside.x, inside.y + inside.height - MENU_ROW, inside.width, MENU_ROW},
        "Back");
    return request;
}
