/* Setting up a match, and choosing its mods. */
#include <limits.h>
#include <string.h>

#include "host.h"
#include "screens.h"

enum {
    COLUMN_WIDTH = 252,
    SEAT_HEIGHT = 40,
    USUAL_ROWS = 7,
    TEAM_ROWS = 2, /* more than those */
    MOD_COLUMNS = 3,
    MOD_WIDTH = 170
};

static const struct {
    const char *name;
    enum art_id icon;
} DEVICES[] = {[DEVICE_KEYBOARD] = {"Keyboard", ART_KEYBOARD},
               [DEVICE_GAMEPAD] = {"Pad", ART_GAMEPAD},
               [DEVICE_TOUCH] = {"Touch", ART_LEFT_STICK}};

static const int SCORE_LIMITS[] = {1, 2, 3, 5, 7, 10, 15, 20, 30, 50, HIGHEST_SCORE_LIMIT};

static const char *const SKILL_HELP[SKILL_COUNT + 1] = {
    "Slow to react, and a poor shot. Start here", "A fair fight", "Quick, accurate and hard to hit",
    "You have been warned", "Some of each level"};

/* A page fetches the other arenas, and the example mods with them, after the title is up. */
static bool is_fetching(const struct menus *menus) {
    char arenas[PATH_BYTES];
    struct problem too_long;
    return files_path(arenas, &too_long, "%s/arenas", menus->setup.assets) &&
           host_is_fetching(arenas);
}

enum request screen_fetching(struct menus *menus, struct menu *menu) {
    const struct rect inside =
        screen_frame(menu, "One Moment", (struct point){300, 2 * MENU_ROW + 40});
    widget_paragraph(menu->stage, inside, (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                     "The arenas are still being downloaded.");
    screen_back_button(
        menus, (struct rect){inside.x, inside.y + inside.height - MENU_ROW, inside.width, MENU_ROW},
        "Back");
    if (!is_fetching(menus)) {
        menus_pop(menus);
        screen_open_setup(menus, menus->awaits_setup);
    }
    return REQUEST_NONE;
}

void screen_open_setup(struct menus *menus, struct device device) {
    if (is_fetching(menus)) {
        menus->awaits_setup = device;
        menus_push(menus, SCREEN_FETCHING);
        return;
    }
    if (menus->seats->count == 1 && !menus->seats->all[0].claimed) {
        seats_join(menus->seats, device);
    }
    setup_restock(&menus->setup);
    menus->setup.hosting = false;
    menus_push(menus, SCREEN_SETUP);
    if (menus->setup_file.saved) {
        setup_list_modes(&menus->setup);
    } else {
        setup_file_load(&menus->setup_file, &menus->setup, menus_warn, menus);
    }
}

static void add_mode_and_arena(struct setup *setup, struct menu *menu) {
    const struct listed_mode *mode = setup_mode(setup);
    menu_choice(menu, (struct choice){"Mode", &setup->mode, (int)setup->modes.count,
                                      screen_mode_title(mode->name).text, mode->description});
    if (strcmp(mode->arena.text, setup_mode(setup)->arena.text) != 0) {
        setup_choose_usual_arena(setup);
    }
    if (menu_choice(menu, (struct choice){"Arena", &setup->arena, (int)setup->arenas.count,
                                          setup->arena_title, NULL})) {
        setup_load_preview(setup);
    }
}

static void add_bots(struct setup *setup, struct menu *menu) {
    int bots = setup_bots(setup);
    const bool are_allies = setup_mode(setup)->sides == RKT_COOPERATIVE;
    if (menu_choice(menu, (struct choice){"Bots", &bots, MAX_BOTS + 1,
                                          bots ? line_of("%d", bots).text : "None",
                                          are_allies ? "They fight on your side" : NULL})) {
        setup_wishes(setup)->bots = bots;
    }
    menu_choice(menu, (struct choice){"Bot level", &setup->skill, SKILL_COUNT + 1,
                                      setup->skill == SKILL_COUNT
                                          ? "Mixed"
                                          : line_capitalised(SKILLS[setup->skill].name).text,
                                      SKILL_HELP[setup->skill]});
}

/* A mode's own limit may be any number, so it gets a place of its own among the usual `steps`,
 * unless it is one of them. True if `*limit` has been changed. */
static bool choose_limit(struct menu *menu, struct choice choice, const int *steps, int own) {
    const int limit = *choice.value;
    int higher = own > limit ? own : INT_MAX;
    int lower = own < limit ? own : 0;
    for (int i = 0; i < choice.count; i++) {
        higher = steps[i] > limit ? min_int(higher, steps[i]) : higher;
        lower = steps[i] < limit ? max_int(lower, steps[i]) : lower;
    }
    const int neighbours[] = {lower > 0 ? lower : max_int(own, steps[choice.count - 1]), limit,
                              higher < INT_MAX ? higher : min_int(own, steps[0])};
    int place = 1;
    const bool changed =
        menu_choice(menu, (struct choice){choice.label, &place, COUNT_OF(neighbours), choice.shown,
                                          choice.help});
    *choice.value = neighbours[place];
    return changed;
}

static void add_score_limit(struct menu *menu, const struct listed_mode *mode,
                            struct mode_wishes *wishes) {
    int limit = wishes->score_limit ? wishes->score_limit : mode->score_limit;
    const struct line label =
        line_of("%s to win", mode->score_name[0] ? mode->score_name : "Score");
    if (choose_limit(menu,
                     (struct choice){label.text, &limit, COUNT_OF(SCORE_LIMITS),
                                     line_of("%d", limit).text, NULL},
                     SCORE_LIMITS, mode->score_limit)) {
        wishes->score_limit = limit == mode->score_limit ? 0 : limit;
    }
}

static void add_time_limit(struct menu *menu, const struct listed_mode *mode,
                           struct mode_wishes *wishes) {
    int steps[LONGEST_MINUTES];
    for (int i = 0; i < LONGEST_MINUTES; i++) {
        steps[i] = (i + 1) * 60;
    }
    int seconds = wishes->minutes ? wishes->minutes * 60 : mode->seconds;
    const struct line shown = seconds % 60
                                  ? line_of("%d seconds", seconds)
                                  : line_of("%d minute%s", seconds / 60, seconds > 60 ? "s" : "");
    if (choose_limit(menu,
                     (struct choice){"Time limit", &seconds, LONGEST_MINUTES, shown.text,
                                     "When time is up, the leader wins"},
                     steps, mode->seconds)) {
        wishes->minutes = seconds == mode->seconds ? 0 : seconds / 60;
    }
}

static void add_limits(struct setup *setup, struct menu *menu) {
    const struct listed_mode *mode = setup_mode(setup);
    if (mode->score_limit > 0) {
        add_score_limit(menu, mode, setup_wishes(setup));
    }
    if (mode->seconds > 0) {
        add_time_limit(menu, mode, setup_wishes(setup));
    }
    if (mode->sides == RKT_TEAMS) {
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
    screen_paint_emblem(stage, &setup_mode(setup)->icon,
                        (struct point){corner.x + 4, corner.y + 10});

    const int below = corner.y + preview.height + 4;
    const struct pen pen = {.colour = SILVER, .align = ALIGN_CENTRE};
    const int used =
        widget_paragraph(stage, (struct rect){area.x, below, area.width, 3 * FONT_HEIGHT}, pen,
                         setup->arena_description.text);
    const struct best *best = bests_find(menus->bests, setup->arenas.items[setup->arena].name.text,
                                         menus->seats->count + setup_bots(setup));
    if (strcmp(setup_mode(setup)->name, WAVES_MODE) == 0) {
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
    const bool teams = setup_mode(setup)->sides == RKT_TEAMS;
    const struct robe robe = robe_in(teams ? team : seat_colour(menus->settings, index));
    const enum device_type device = seat->input.device.type;
    sheet_paint(stage->canvas,
                &stage->art->own[teams && team == 1 ? ART_HORNED_IDLE : ART_WIZARD_IDLE],
                (int)(menus->menu.frame / 10), (struct point){area.x + 15, area.y + 25},
                &(struct brush){.robe = &robe});
    stage_write(stage, (struct point){area.x + 29, area.y + 6},
                (struct pen){.colour = robe.shades[3]},
                widget_fit(stage, area.width - 32, seat_name(menus->settings, index).text).text);
    stage_icon(stage, DEVICES[device].icon, (struct point){area.x + 36, area.y + 27});
    stage_write(stage, (struct point){area.x + 47, area.y + 20},
                (struct pen){.colour = seat->unplugged ? RED : SILVER},
                seat->unplugged ? "Unplugged" : DEVICES[device].name);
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

static void add_mods_button(struct menus *menus, struct menu *menu) {
    int chosen = 0;
    int broken = 0;
    for (int i = 0; i < menus->setup.mod_count; i++) {
        chosen += menus->setup.mods[i].chosen;
        broken += menus->setup.mods[i].fault.text[0] != '\0';
    }
    struct line label = chosen ? line_of("Mods: %d on", chosen) : line_of("Mods: none");
    if (broken) {
        label = line_of("Mods: %d on, %d broken", chosen, broken);
    }
    if (menu_button(menu, menu_row(menu), label.text,
                    broken ? "Mend it or switch it off. Select this to see what is wrong"
                           : "More weapons, runes, monsters and modes")) {
        menus_push(menus, SCREEN_MODS);
    }
}

enum request screen_setup(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    if (setup->modes.count == 0) {
        menus_pop(menus);
        menus_tell(menus, "There isn't enough memory to set up a match.");
        return REQUEST_NONE;
    }
    const struct rect inside =
        screen_frame(menu, setup->hosting ? "Host a Match" : "Set Up a Match",
                     (struct point){548, menu->is_for_fingers ? SCREEN_ROOM + 24 : 280});
    const int rows = USUAL_ROWS + (setup_mode(setup)->sides == RKT_TEAMS ? TEAM_ROWS : 0);
    menu_fit_rows(menu, rows + 1, inside.height - SEAT_HEIGHT - 6);
    const struct rect last = screen_last_row(menu, inside, inside.x, COLUMN_WIDTH);
    menu_column(menu, (struct point){inside.x, inside.y}, COLUMN_WIDTH);
    add_mode_and_arena(setup, menu);
    add_bots(setup, menu);
    add_limits(setup, menu);
    add_mods_button(menus, menu);
    const bool start =
        menu_button(menu, last, menus->seats->count ? "Start the Match" : "Watch the Bots", NULL);
    image_fill(menu->stage->canvas,
               (struct rect){inside.x + 1, last.y + 1, COLUMN_WIDTH - 2, last.height - 2},
               with_alpha(GREEN, 56));
    screen_back_button(
        menus, screen_last_row(menu, inside, inside.x + inside.width - COLUMN_WIDTH, COLUMN_WIDTH),
        "Back");
    add_seats(menus, menu,
              (struct rect){inside.x, last.y - SEAT_HEIGHT - 6, inside.width, SEAT_HEIGHT});
    paint_arena(menus, menu->stage,
                (struct rect){inside.x + inside.width - COLUMN_WIDTH, inside.y, COLUMN_WIDTH,
                              last.y - SEAT_HEIGHT - 8 - inside.y});
    return start ? REQUEST_START : REQUEST_NONE;
}

static void paint_mod(const struct stage *stage, const struct mod_choice *mod, struct rect area,
                      bool focused) {
    const bool is_broken = mod->fault.text[0];
    const char *language = mod->folder.language == MOD_C ? "C" : "Lua";
    const int y = menu_text_top(area);
    widget_bar(stage, (struct rect){area.x + 7, y + 3, 7, 7}, 0, GREEN);
    if (mod->chosen) {
        stage_icon(stage, ART_TICK, (struct point){area.x + 11, y + 5});
    }
    stage_write(stage, (struct point){area.x + 22, y},
                (struct pen){.colour = focused ? YELLOW : WHITE},
                line_start(mod->folder.name.text, 20).text);
    stage_write(stage, (struct point){area.x + area.width - 7, y},
                (struct pen){.colour = is_broken ? RED : GREY, .align = ALIGN_RIGHT},
                is_broken ? "Broken" : language);
}

static void describe_mod(const struct stage *stage, const struct mod_choice *mod,
                         struct rect area) {
    if (mod->fault.text[0]) {
        widget_paragraph(stage, area, (struct pen){.colour = ORANGE}, mod->fault.text);
        return;
    }
    area.height = 2 * FONT_HEIGHT;
    const int used = widget_paragraph(
        stage, area, (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, mod->description);
    if (mod->folder.language == MOD_C) {
        area.y += used + 2;
        widget_paragraph(
            stage, area, (struct pen){.colour = ORANGE, .align = ALIGN_CENTRE},
            "A C mod must be built with make. It runs as soon as it is ticked, and can "
            "do anything on your computer. Be sure that you trust it.");
    }
}

enum request screen_mods(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    const int rows = (setup->mod_count + MOD_COLUMNS - 1) / MOD_COLUMNS;
    const int step = menu_fit_rows(menu, rows + 1, SCREEN_ROOM - 6 * FONT_HEIGHT);
    const struct rect inside = screen_frame(
        menu, "Mods", (struct point){MOD_COLUMNS * (MOD_WIDTH + 4) + 20, (rows + 1) * step + 97});
    const struct rect about = {inside.x, inside.y + rows * step + 6, inside.width, 4 * FONT_HEIGHT};
    for (int i = 0; i < setup->mod_count; i++) {
        struct mod_choice *mod = &setup->mods[i];
        const struct rect area = {inside.x + i % MOD_COLUMNS * (MOD_WIDTH + 4),
                                  inside.y + i / MOD_COLUMNS * step, MOD_WIDTH,
                                  step - MENU_ROW_GAP};
        const struct item_state state = menu_item(menu, area, NULL);
        if (state.pressed) {
            mod->chosen = !mod->chosen;
            setup_list_modes(setup);
        }
        paint_mod(menu->stage, mod, area, state.focused);
        if (state.focused) {
            describe_mod(menu->stage, mod, about);
        }
    }
    struct rect button = screen_last_row(menu, inside, inside.x + MOD_WIDTH + 4, MOD_WIDTH);
    screen_back_button(menus, button, "Done");
    button.x += MOD_WIDTH + 4;
    if (setup->settings.count > 0 &&
        menu_button(menu, button, "Mod Settings", "For the mods that are ticked")) {
        menus_push(menus, SCREEN_MOD_SETTINGS);
    }
    return REQUEST_NONE;
}
