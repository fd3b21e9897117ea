/* Setting up a match. */
#include <limits.h>
#include <string.h>

#include "screens.h"

enum {
    COLUMN_WIDTH = 252,
    VARIANTS_WIDTH = 110,
    SEAT_HEIGHT = 40,
    LEAVE_WIDTH = 26, /* of the part of a seat that gives it up */
    USUAL_ROWS = 7,
    TEAM_ROWS = 2 /* more than those */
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

enum request screen_fetching(struct menus *menus, struct menu *menu) {
    const struct rect inside =
        screen_frame(menu, "One Moment", (struct point){300, 2 * MENU_ROW + 40});
    widget_paragraph(menu->stage, inside, (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                     "The arenas are still being downloaded.");
    screen_back_button(
        menus, (struct rect){inside.x, inside.y + inside.height - MENU_ROW, inside.width, MENU_ROW},
        "Back");
    if (setup_is_fetching(&menus->setup)) {
        return REQUEST_NONE;
    }
    menus_pop(menus);
    if (menus->awaited == REQUEST_CLIMB) {
        return REQUEST_CLIMB;
    }
    screen_open_setup(menus, menus->asker);
    return REQUEST_NONE;
}

/* True if the request has to wait for the arenas, and is then made again once they have come. */
static bool waits(struct menus *menus, enum request request, struct device device) {
    menus->asker = device;
    menus->awaited = request;
    const bool is_fetching = setup_is_fetching(&menus->setup);
    if (is_fetching) {
        menus_push(menus, SCREEN_FETCHING);
    }
    return is_fetching;
}

enum request screen_ask_to_climb(struct menus *menus, struct device device) {
    return waits(menus, REQUEST_CLIMB, device) ? REQUEST_NONE : REQUEST_CLIMB;
}

void screen_refresh_setup(struct menus *menus, warning_fn *warn, void *user) {
    if (setup_is_fetching(&menus->setup)) {
        return; /* what was chosen last time would seem to have gone */
    }
    setup_restock(&menus->setup);
    if (menus->setup_file.saved) {
        setup_list_modes(&menus->setup);
    } else {
        setup_file_load(&menus->setup_file, &menus->setup, warn, user);
    }
}

void screen_open_setup(struct menus *menus, struct device device) {
    if (waits(menus, REQUEST_SETUP, device)) {
        return;
    }
    if ((menus->seats->count == 1 && !menus->seats->all[0].claimed) ||
        (menus->has_party && seats_find(menus->seats, device) < 0)) {
        seats_join(menus->seats, device);
    }
    menus->setup.hosting = false;
    menus_push(menus, SCREEN_SETUP);
    screen_refresh_setup(menus, menus_warn, menus);
    if (menus->wanted_mode) {
        setup_choose_mode(&menus->setup, menus->wanted_mode);
        menus->wanted_mode = NULL;
    }
}

/* It starts from the match that would be played now, which a vote may have chosen. */
void screen_open_change(struct menus *menus) {
    const struct match_record *match = &menus->menu.stage->scene->match;
    setup_choose_mode(&menus->setup, match->mode.name);
    setup_choose_arena(&menus->setup, match->lobby.candidates[match->lobby.leading].arena);
    menus_push(menus, SCREEN_SETUP);
}

static void add_mode_and_arena(struct setup *setup, struct menu *menu) {
    const struct listed_mode *mode = setup_mode(setup);
    menu_choice(menu, (struct choice){"Mode", &setup->mode, (int)setup->modes.count,
                                      screen_short_title(mode->name).text, mode->description});
    if (strcmp(mode->arena.text, setup_mode(setup)->arena.text) != 0) {
        setup_choose_usual_arena(setup);
    }
    if (!setup_mode(setup)->has_rooms &&
        menu_choice(menu, (struct choice){"Arena", &setup->arena, (int)setup->arenas.count,
                                          setup->arena_title, NULL})) {
        setup_load_preview(setup);
    }
}

/* A party has room for as many as a couch does, and somebody must be in it. */
static void add_companions(struct setup *setup, struct menu *menu, int people) {
    const int fewest = people == 0;
    int more = clamp_int(setup_bots(setup), fewest, MAX_SEATS - people) - fewest;
    const int bots = fewest + more;
    menu_choice(menu,
                (struct choice){"Companions", &more, MAX_SEATS - people - fewest + 1,
                                bots ? line_of("%d bot%s", bots, bots > 1 ? "s" : "").text : "None",
                                "Bots who climb with you, from now on, in a party of up to four"});
    if (fewest + more != setup_bots(setup)) {
        setup_wishes(setup)->bots = fewest + more;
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
}

static void add_bot_level(struct setup *setup, struct menu *menu) {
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
                    "Your shots can hurt your teammates");
        menu_choice(menu, (struct choice){"People", &setup->opposed, 2,
                                          setup->opposed ? "On both teams" : "All on one team",
                                          "Play together against the bots, or against each other"});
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

/* In place of the arena, for a mode that has its own rooms. */
static void paint_mode(const struct menus *menus, const struct stage *stage, struct rect area) {
    const struct listed_mode *mode = setup_mode(&menus->setup);
    const struct progress *progress = &menus->progress;
    const int middle = area.x + area.width / 2;
    screen_paint_emblem(stage, &mode->icon, (struct point){middle, area.y + 28});
    const int used =
        widget_paragraph(stage, (struct rect){area.x, area.y + 56, area.width, 5 * FONT_HEIGHT},
                         (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, mode->description);
    if (strcmp(mode->name, RUN_MODE) == 0 && progress->runs > 0) {
        stage_write(
            stage, (struct point){middle, area.y + 64 + used},
            (struct pen){.colour = YELLOW, .align = ALIGN_CENTRE},
            line_of("Wins: %d      Most rooms: %d", progress->wins, progress->best_rooms).text);
    }
}

/* ---- The seats ---- */

static void toggle_seat(struct seats *seats, struct menu *menu) {
    const int seat = seats_find(seats, menu->press.device);
    if (seat >= 0) {
        seats_leave(seats, seat);
        menu->sound = SOUND_MENU_BACK;
    } else if (seats_join(seats, menu->press.device) >= 0) {
        menu->sound = SOUND_JOIN;
    }
}

/* NULL if there is nothing to choose. */
static const struct listed_wizard *wizard_in_seat(const struct menus *menus, int seat) {
    const struct setup *setup = &menus->setup;
    if (setup_mode(setup)->is_run || setup->wizards.count == 0 || seat >= menus->seats->count) {
        return NULL;
    }
    for (size_t i = 0; i < setup->wizards.count; i++) {
        if (text_is(menus->settings->wizards[seat], setup->wizards.items[i].name)) {
            return &setup->wizards.items[i];
        }
    }
    return &setup->wizards.items[0];
}

static void paint_seat(const struct menus *menus, const struct stage *stage, int index,
                       struct rect area) {
    const struct setup *setup = &menus->setup;
    const struct seat *seat = &menus->seats->all[index];
    const struct listed_wizard *wizard = wizard_in_seat(menus, index);
    const int team = setup->opposed ? index % TEAM_COUNT : 0;
    const bool teams = setup_mode(setup)->sides == RKT_TEAMS;
    const struct robe robe = robe_in(teams ? team : seat_colour(menus->settings, index));
    const struct sheet *usual =
        &stage->art->own[teams && team == 1 ? ART_HORNED_IDLE : ART_WIZARD_IDLE];
    sheet_paint(image_part(stage->canvas, area),
                wizard && wizard->sprite.frame_count > 0 ? &wizard->sprite : usual,
                (int)(menus->menu.frame / 10), (struct point){15, 24},
                &(struct brush){.robe = &robe});

    const int room = area.width - LEAVE_WIDTH - 30;
    const struct line below = wizard ? screen_short_title(wizard->name)
                                     : line_of("%s", DEVICES[seat->input.device.type].name);
    stage_write(stage, (struct point){area.x + 28, area.y + 6},
                (struct pen){.colour = robe.shades[3]},
                widget_fit(stage, room, seat_name(menus->settings, index).text).text);
    stage_write(stage, (struct point){area.x + 28, area.y + 20},
                (struct pen){.colour = seat->unplugged ? RED : SILVER},
                seat->unplugged ? "Unplugged" : widget_fit(stage, room, below.text).text);
    stage_icon(stage, DEVICES[seat->input.device.type].icon,
               (struct point){area.x + area.width - LEAVE_WIDTH / 2, area.y + area.height / 2});
}

/* The greater part of a seat that is taken, where a press brings the next wizard. */
static void add_wizard_button(struct menus *menus, struct menu *menu, int seat, struct rect area) {
    const struct setup *setup = &menus->setup;
    const struct listed_wizard *wizard = wizard_in_seat(menus, seat);
    if (!wizard) {
        return;
    }
    area.width -= LEAVE_WIDTH + 1;
    if (menu_item(menu, area, wizard->help).pressed) {
        const size_t next = (size_t)(wizard - setup->wizards.items + 1) % setup->wizards.count;
        SDL_strlcpy(menus->settings->wizards[seat], setup->wizards.items[next].name, TEXT_BYTES);
    }
    stage_icon(menu->stage, ART_ARROW, (struct point){area.x + area.width - 7, area.y + 12});
}

static void add_seats(struct menus *menus, struct menu *menu, struct rect strip) {
    const int width = (strip.width + 4) / MAX_SEATS;
    struct rect areas[MAX_SEATS];
    for (int i = 0; i < MAX_SEATS; i++) {
        areas[i] = (struct rect){strip.x + i * width, strip.y, width - 4, strip.height};
        const int left = wizard_in_seat(menus, i) ? areas[i].width - LEAVE_WIDTH : 0;
        if (menu_item(
                menu,
                (struct rect){areas[i].x + left, strip.y, areas[i].width - left, strip.height},
                "Join or leave. On a pad, just press Start. If nobody joins, you watch the bots")
                .pressed) {
            toggle_seat(menus->seats, menu);
        }
    }
    for (int i = 0; i < MAX_SEATS; i++) {
        add_wizard_button(menus, menu, i, areas[i]);
        if (i < menus->seats->count) {
            paint_seat(menus, menu->stage, i, areas[i]);
        } else {
            stage_write(menu->stage, (struct point){areas[i].x + areas[i].width / 2, strip.y + 13},
                        (struct pen){.colour = GREY, .align = ALIGN_CENTRE}, "Press Start to join");
        }
    }
    if (menu_take(menu, PRESS_START)) {
        toggle_seat(menus->seats, menu);
    }
}

/* ---- The screen ---- */

static void add_variants_button(struct menus *menus, struct menu *menu, struct rect area) {
    const int count = variants_count(&menus->setup.variants);
    if (menu_button(menu, area, count ? line_of("Variants: %d on", count).text : "Variants: none",
                    "One weapon for everybody, and runes to start with")) {
        menus_push(menus, SCREEN_VARIANTS);
    }
    if (count > 0) { /* they are remembered, and may have been chosen long ago */
        image_fill(menu->stage->canvas, rect_grown(area, -1), with_alpha(GOLD, 48));
    }
}

static void add_mods_button(struct menus *menus, struct menu *menu, struct rect area) {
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
    if (menu_button(menu, area, label.text,
                    broken ? "Select this to see what is wrong, or to switch it off"
                           : "More weapons, runes, monsters and modes")) {
        menus_push(menus, SCREEN_MODS);
    }
}

/* They share a row. A run has no variants, and a server keeps the mods that it started with. */
static void add_variants_and_mods(struct menus *menus, struct menu *menu) {
    const bool has_variants = !setup_mode(&menus->setup)->is_run;
    const bool has_mods = !menus_have_lobby(menus);
    struct rect row = menu_row(menu);
    if (has_variants) {
        const int width = has_mods ? VARIANTS_WIDTH : row.width;
        add_variants_button(menus, menu, (struct rect){row.x, row.y, width, row.height});
        row.x += width + MENU_ROW_GAP;
        row.width -= width + MENU_ROW_GAP;
    }
    if (has_mods) {
        add_mods_button(menus, menu, row);
    }
}

static const char *title_of(const struct menus *menus) {
    if (menus_have_lobby(menus)) {
        return "Change the Match";
    }
    return menus->setup.hosting ? "Host a Match" : "Set Up a Match";
}

static const char *start_label_of(const struct menus *menus) {
    if (menus_have_lobby(menus)) {
        return "Play This Next";
    }
    if (menus->setup.hosting) {
        return "Open the Lobby";
    }
    if (menus->seats->count == 0) {
        return "Watch the Bots";
    }
    return setup_mode(&menus->setup)->is_run ? "Start the Climb" : "Start the Match";
}

enum request screen_setup(struct menus *menus, struct menu *menu) {
    struct setup *setup = &menus->setup;
    if (setup->modes.count == 0) {
        menus_pop(menus);
        menus_tell(menus, "There isn't enough memory to set up a match.");
        return REQUEST_NONE;
    }
    const struct rect inside = screen_frame(
        menu, title_of(menus), (struct point){548, menu->is_for_fingers ? SCREEN_ROOM + 24 : 280});
    const int rows = USUAL_ROWS + (setup_mode(setup)->sides == RKT_TEAMS ? TEAM_ROWS : 0);
    menu_fit_rows(menu, rows + 1, inside.height - SEAT_HEIGHT - 6);
    const struct rect last = screen_last_row(menu, inside, inside.x, COLUMN_WIDTH);
    menu_column(menu, (struct point){inside.x, inside.y}, COLUMN_WIDTH);
    add_mode_and_arena(setup, menu);
    const bool is_run = setup_mode(setup)->is_run;
    if (is_run) {
        add_companions(setup, menu, menus->seats->count);
    } else {
        add_bots(setup, menu);
    }
    add_bot_level(setup, menu);
    add_limits(setup, menu);
    add_variants_and_mods(menus, menu);
    const bool start = menu_button(menu, last, start_label_of(menus), NULL);
    image_fill(menu->stage->canvas,
               (struct rect){inside.x + 1, last.y + 1, COLUMN_WIDTH - 2, last.height - 2},
               with_alpha(GREEN, 56));
    screen_back_button(
        menus, screen_last_row(menu, inside, inside.x + inside.width - COLUMN_WIDTH, COLUMN_WIDTH),
        "Back");
    if (!menus_have_lobby(menus)) { /* where people choose for themselves */
        add_seats(menus, menu,
                  (struct rect){inside.x, last.y - SEAT_HEIGHT - 6, inside.width, SEAT_HEIGHT});
    }
    const struct rect beside = {inside.x + inside.width - COLUMN_WIDTH, inside.y, COLUMN_WIDTH,
                                last.y - SEAT_HEIGHT - 8 - inside.y};
    if (setup_mode(setup)->has_rooms) {
        paint_mode(menus, menu->stage, beside);
    } else {
        paint_arena(menus, menu->stage, beside);
    }
    if (!start) {
        return REQUEST_NONE;
    }
    return menus_have_lobby(menus) ? REQUEST_CHANGE : REQUEST_START;
}
