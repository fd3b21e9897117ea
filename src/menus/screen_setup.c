/* Setting up a match. */
#include "bots.h"
#include "screens.h"

enum {
    COLUMN_WIDTH = 252,
    SEAT_HEIGHT = 40
};

static const int SCORE_LIMITS[] = {1, 2, 3, 5, 7, 10, 15, 20, 30, 50, HIGHEST_SCORE_LIMIT};

static const char *const SKILL_HELP[SKILL_COUNT + 1] = {
    "Slow to react, and a poor shot. Start here", "A fair fight", "Quick, accurate and hard to hit",
    "You have been warned", "Some of each level"};

void screen_open_setup(struct menus *menus, struct device device) {
    if (menus->seats->count == 1 && !menus->seats->all[0].claimed) {
        seats_join(menus->seats, device);
    }
    setup_restock(&menus->setup, menus->assets);
    menus->setup.hosting = false;
    menus_push(menus, SCREEN_SETUP);
    setup_file_load(&menus->setup_file, &menus->setup, menus_warn, menus);
}

static void add_mode_and_arena(struct setup *setup, struct menu *menu) {
    const struct mode_info *mode = game_mode_info((enum game_mode)setup->mode);
    const bool was_range = setup->mode == MODE_RANGE;
    menu_choice(menu, (struct choice){"Mode", &setup->mode, MODE_COUNT,
                                      line_capitalised(mode->name).text, mode->description});
    if (was_range != (setup->mode == MODE_RANGE)) {
        setup_choose_usual_arena(setup);
    }
    if (menu_choice(menu, (struct choice){"Arena", &setup->arena, (int)setup->arenas.count,
                                          setup->arena_title, NULL})) {
        setup_load_preview(setup);
    }
}

static void add_bots(struct setup *setup, struct menu *menu) {
    int *bots = &setup->bots[setup->mode];
    menu_choice(menu, (struct choice){
                          "Bots", bots, MAX_BOTS + 1, *bots ? line_of("%d", *bots).text : "None",
                          setup->mode == MODE_SURVIVAL ? "They fight on your side" : NULL});
    menu_choice(menu, (struct choice){"Bot level", &setup->skill, SKILL_COUNT + 1,
                                      setup->skill == SKILL_COUNT
                                          ? "Mixed"
                                          : line_capitalised(SKILLS[setup->skill].name).text,
                                      SKILL_HELP[setup->skill]});
}

static void add_limits(struct setup *setup, struct menu *menu) {
    const struct mode_info *mode = game_mode_info((enum game_mode)setup->mode);
    if (mode->score_limit > 0 && setup->mode != MODE_RANGE) {
        int *limit = &setup->score_limits[setup->mode];
        int place = 0;
        while (place < (int)COUNT_OF(SCORE_LIMITS) - 1 && SCORE_LIMITS[place] < *limit) {
            place++;
        }
        menu_choice(menu, (struct choice){
                              setup->mode == MODE_ROUNDS ? "Rounds to win" : "Score to win", &place,
                              COUNT_OF(SCORE_LIMITS), line_of("%d", *limit).text, NULL});
        *limit = SCORE_LIMITS[place];
    }
    if (mode->time_limit > 0 && setup->mode != MODE_RANGE) {
        int place = setup->minutes - 1;
        menu_choice(menu,
                    (struct choice){"Time limit", &place, LONGEST_MINUTES,
                                    line_of("%d minute%s", setup->minutes, place ? "s" : "").text,
                                    "When time is up, the leader wins"});
        setup->minutes = place + 1;
    }
    if (setup->mode == MODE_TEAMS) {
        menu_switch(menu, "Friendly fire", &setup->friendly_fire,
                    "Whether you can hurt your own team");
        menu_choice(menu, (struct choice){"People", &setup->opposed, 2,
                                          setup->opposed ? "On both teams" : "All on one team",
                                          "Where people go, those who join later included"});
    }
}

static void paint_arena(const struct menus *menus, const struct stage *stage, struct rect area) {
    const struct setup *setup = &menus->setup;
    const struct image preview = setup->preview;
    if (!preview.pixels) {
        widget_paragraph(stage, area, (struct pen){.colour = ORANGE},
                         setup->arena_description.text);
        return;
    }
    const struct point corner = {area.x + (area.width - preview.width) / 2, area.y + 2};
    image_paint(stage->canvas, preview, corner);
    image_outline(stage->canvas,
                  (struct rect){corner.x - 1, corner.y - 1, preview.width + 2, preview.height + 2},
                  GOLD);
    stage_icon(stage, (enum art_id)(ART_DEATHMATCH + setup->mode),
               (struct point){corner.x + 4, corner.y + 10});

    const int below = corner.y + preview.height + 4;
    const struct pen pen = {.colour = SILVER, .align = ALIGN_CENTRE};
    const int used =
        widget_paragraph(stage, (struct rect){area.x, below, area.width, 3 * FONT_HEIGHT}, pen,
                         setup->arena_description.text);
    const struct best *best = bests_find(menus->bests, setup->arenas.items[setup->arena].name.text,
                                         menus->seats->count + setup->bots[setup->mode]);
    if (setup->mode == MODE_SURVIVAL) {
        stage_write(stage, (struct point){area.x + area.width / 2, below + used + 2},
                    (struct pen){.colour = YELLOW, .align = ALIGN_CENTRE},
                    best ? line_of("Best: wave %d, by %s", best->wave, best->name).text
                         : "No best result here yet");
    }
}

static void toggle_seat(struct seats *seats, struct menu *menu) {
    const int seat = seats_find(seats, menu->press.device);
    if (seat >= 0) {
        seats_leave(seats, seat);
        menu->sound = SOUND_MENU_BACK;
    } else if (seats_join(seats, menu->press.device) >= 0) {
        menu->sound = SOUND_JOIN;
    }
}

static void paint_seat(const struct menus *menus, const struct stage *stage, int index,
                       struct rect area) {
    const struct setup *setup = &menus->setup;
    const struct seat *seat = &menus->seats->all[index];
    const int team = setup->opposed ? index % TEAM_COUNT : 0;
    const bool teams = setup->mode == MODE_TEAMS;
    const struct robe robe = robe_in(teams ? team : seat_colour(menus->settings, index));
    const bool gamepad = seat->input.device.type == DEVICE_GAMEPAD;
    sheet_paint(stage->canvas,
                &stage->art->own[teams && team == 1 ? ART_HORNED_IDLE : ART_WIZARD_IDLE],
                (int)(menus->menu.frame / 10), (struct point){area.x + 15, area.y + 25},
                &(struct brush){.robe = &robe});
    stage_write(stage, (struct point){area.x + 29, area.y + 6},
                (struct pen){.colour = robe.shades[3]}, seat_name(menus->settings, index).text);
    stage_icon(stage, gamepad ? ART_GAMEPAD : ART_KEYBOARD,
               (struct point){area.x + 36, area.y + 27});
    stage_write(stage, (struct point){area.x + 47, area.y + 20},
                (struct pen){.colour = seat->unplugged ? RED : SILVER},
                seat->unplugged ? "Unplugged" : (gamepad ? "Pad" : "Keyboard"));
}

static void add_seats(struct menus *menus, struct menu *menu, struct rect strip) {
    const int width = (strip.width + 4) / MAX_SEATS;
    for (int i = 0; i < MAX_SEATS; i++) {
        const struct rect area = {strip.x + i * width, strip.y, width - 4, strip.height};
        if (menu_item(menu, area,
                      "Select this to join or leave, or press Start on a pad. With nobody in, you "
                      "watch the bots")
                .pressed) {
            toggle_seat(menus->seats, menu);
        }
        if (i < menus->seats->count) {
            paint_seat(menus, menu->stage, i, area);
        } else {
            stage_write(menu->stage, (struct point){area.x + area.width / 2, area.y + 13},
                        (struct pen){.colour = GREY, .align = ALIGN_CENTRE}, "Press Start to join");
        }
    }
    if (menu_take(menu, PRESS_START)) {
        toggle_seat(menus->seats, menu);
    }
}

enum request screen_setup(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    const struct rect inside = screen_frame(
        menu, setup->hosting ? "Host a Match" : "Set Up a Match", (struct point){548, 280});
    const int last_row = inside.y + inside.height - MENU_ROW;
    menu_column(menu, (struct point){inside.x, inside.y}, COLUMN_WIDTH);
    add_mode_and_arena(setup, menu);
    add_bots(setup, menu);
    add_limits(setup, menu);
    int chosen = 0;
    for (int i = 0; i < setup->mod_count; i++) {
        chosen += setup->mods[i].chosen;
    }
    if (menu_button(menu, menu_row(menu),
                    chosen ? line_of("Mods: %d on", chosen).text : "Mods: none",
                    "More weapons and runes")) {
        menus_push(menus, SCREEN_MODS);
    }
    const bool start =
        menu_button(menu, (struct rect){inside.x, last_row, COLUMN_WIDTH, MENU_ROW},
                    menus->seats->count ? "Start the Match" : "Watch the Bots", NULL);
    image_fill(menu->stage->canvas,
               (struct rect){inside.x + 1, last_row + 1, COLUMN_WIDTH - 2, MENU_ROW - 2},
               with_alpha(GREEN, 56));
    screen_back_button(
        menus,
        (struct rect){inside.x + inside.width - COLUMN_WIDTH, last_row, COLUMN_WIDTH, MENU_ROW},
        "Back");
    add_seats(menus, menu,
              (struct rect){inside.x, last_row - SEAT_HEIGHT - 6, inside.width, SEAT_HEIGHT});
    paint_arena(menus, menu->stage,
                (struct rect){inside.x + inside.width - COLUMN_WIDTH, inside.y, COLUMN_WIDTH,
                              last_row - SEAT_HEIGHT - 8 - inside.y});
    return start ? REQUEST_START : REQUEST_NONE;
}

/* Choosing the mods of the match that is being set up. */

enum {
    COLUMNS = 3,
    WIDTH = 170
};

enum request screen_mods(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    const int rows = (setup->mod_count + COLUMNS - 1) / COLUMNS;
    const struct rect inside = screen_frame(
        menu, "Mods", (struct point){COLUMNS * (WIDTH + 4) + 20, rows * MENU_ROW_STEP + 104});
    const struct rect about = {inside.x, inside.y + rows * MENU_ROW_STEP + 6, inside.width,
                               2 * FONT_HEIGHT};
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        const struct rect area = {inside.x + i % COLUMNS * (WIDTH + 4),
                                  inside.y + i / COLUMNS * MENU_ROW_STEP, WIDTH, MENU_ROW};
        const bool native = mod->folder.language == MOD_C;
        const struct item_state state = menu_item(menu, area, NULL);
        mod->chosen ^= state.pressed;
        widget_bar(menu->stage, (struct rect){area.x + 7, area.y + 5, 7, 7}, 0, GREEN);
        if (mod->chosen) {
            stage_icon(menu->stage, ART_TICK, (struct point){area.x + 11, area.y + 7});
        }
        stage_write(menu->stage, (struct point){area.x + 22, area.y + 2},
                    (struct pen){.colour = state.focused ? YELLOW : WHITE},
                    line_of("%.20s", mod->folder.name.text).text);
        stage_write(menu->stage, (struct point){area.x + WIDTH - 7, area.y + 2},
                    (struct pen){.colour = GREY, .align = ALIGN_RIGHT}, native ? "C" : "Lua");
        if (state.focused) {
            const int used = widget_paragraph(menu->stage, about,
                                              (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                                              mod->description);
            widget_headline(menu->stage, about.y + used + 4, 1, ORANGE,
                            native ? "A C mod must be built with make, and can do anything on your "
                                     "computer. Be sure that you trust it."
                                   : "");
        }
    }
    screen_back_button(
        menus,
        (struct rect){inside.x + WIDTH + 4, inside.y + inside.height - MENU_ROW, WIDTH, MENU_ROW},
        "Done");
    return REQUEST_NONE;
}
