/* Choosing one of the replays that have been kept. */
#include <stdlib.h>

#include "replay.h"
#include "replay_shelf.h"
#include "screens.h"

void screen_open_replays(struct menus *menus) {
    struct replay_choices *replays = &menus->replays;
    const struct listing listing = replay_shelf_list();
    replays->count = 0;
    const bool has_folder = replay_shelf_folder(replays->folder, &menus->message);
    for (size_t i = listing.names.count; has_folder && i > 0 && replays->count < MAX_LISTED_REPLAYS;
         i--) {
        struct replay_choice *choice = &replays->all[replays->count];
        choice->name = listing.names.items[i - 1];
        replays->count += files_path(choice->path, &menus->message, "%s/%s" REPLAY_ENDING,
                                     replays->folder, choice->name.text);
        choice->ticks = replay_measure(choice->path, &choice->ticks) ? choice->ticks : 0;
    }
    free(listing.names.items);
    menus_push(menus, SCREEN_REPLAYS);
}

enum request screen_replays(struct menus *menus, struct menu *menu) {
    struct replay_choices *replays = &menus->replays;
    const struct rect inside = screen_frame(
        menu, "Replays", (struct point){440, (replays->count + 1) * MENU_ROW_STEP + 52});
    enum request request = REQUEST_NONE;
    menu_column(menu, (struct point){inside.x, inside.y}, inside.width);
    for (int i = 0; i < replays->count; i++) {
        const struct rect row = menu_row(menu);
        const struct item_state state = menu_item(menu, row, NULL);
        stage_write(menu->stage, (struct point){row.x + 8, row.y + 2},
                    (struct pen){.colour = state.focused ? YELLOW : WHITE},
                    line_of("%.50s", replays->all[i].name.text).text);
        stage_write(menu->stage, (struct point){row.x + row.width - 8, row.y + 2},
                    (struct pen){.colour = SILVER, .align = ALIGN_RIGHT},
                    playback_clock(replays->all[i].ticks).text);
        replays->chosen = state.pressed ? i : replays->chosen;
        request = state.pressed ? REQUEST_REPLAY : request;
    }
    struct problem note;
    problem_set(&note, "Your last %d matches are kept, as long as this folder can be written: %s",
                REPLAYS_KEPT, replays->folder);
    widget_paragraph(menu->stage,
                     (struct rect){inside.x, menu->next_row.y + 2, inside.width, 2 * FONT_HEIGHT},
                     (struct pen){.colour = SILVER, .align = ALIGN_CENTRE}, note.text);
    screen_back_button(
        menus, (struct rect){inside.x, inside.y + inside.height - MENU_ROW, inside.width, MENU_ROW},
        "Back");
    return request;
}
