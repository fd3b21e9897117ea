/* The screens that are only a few buttons: the title, the pause and its spellbook, the results and
 * a message. */
#include <string.h>

#include "labels.h"
#include "screens.h"
#include "spellbook_page.h"
#include "transport.h"

enum {
    BUTTON_WIDTH = 150,
    LEFT = (CANVAS_WIDTH - BUTTON_WIDTH) / 2,
    TITLE_X = 146,
    FINGER_BUTTON_WIDTH = 136,
    FINGER_ROWS = 5,
    FINGER_ROWS_HEIGHT = 170,
    LEADING_EXTRA = 9, /* by which the title's first button is taller */
    PARTY_BUTTON_WIDTH = 112,
    PARTY_X = 470,
    PARTY_Y = 286,
    WAY_WIDTH = 132,
    SPELLBOOK_MARGIN = 16,
    SPELLBOOK_BOTTOM = 306,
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

/* Starts the buttons of the title or the pause, from the middle of their top edge. They are one
 * column, or for fingers two columns of taller ones. */
static void begin_buttons(struct menu *menu, struct point top) {
    menu_fit_rows(menu, FINGER_ROWS, FINGER_ROWS_HEIGHT);
    if (menu->is_for_fingers) {
        menu_column(menu, (struct point){top.x - FINGER_BUTTON_WIDTH - 1, top.y},
                    FINGER_BUTTON_WIDTH);
    } else {
        menu_column(menu, (struct point){top.x - BUTTON_WIDTH / 2, top.y}, BUTTON_WIDTH);
    }
}

static bool add_button(struct menu *menu, const char *label, const char *help) {
    if (menu->is_for_fingers && menu->count == FINGER_ROWS) {
        menu->next_row.x += FINGER_BUTTON_WIDTH + MENU_ROW_GAP;
        menu->next_row.y -= FINGER_ROWS * menu->row_step;
    }
    return menu_button(menu, menu_row(menu), label, help);
}

static void add_help_and_settings(struct menus *menus, struct menu *menu) {
    if (add_button(menu, "How to Play", "Controls, modes, wizards, weapons and runes")) {
        menus_push(menus, SCREEN_HELP);
    }
    if (add_button(menu, "Settings", "Your name and colour, sound, picture and controls")) {
        menus_push(menus, SCREEN_SETTINGS);
    }
}

static void add_network_and_replays(struct menus *menus, struct menu *menu) {
    struct problem lack;
    if (add_button(menu, "Host", "Play with friends at other computers")) {
        screen_open_host(menus);
    }
    if (add_button(menu, "Join", "Play in a friend's match, or on a server")) {
        if (transport_can_join(&lack)) {
            menus_push(menus, SCREEN_JOIN);
            menus->network.recent = addresses_load(menus_warn, menus);
        } else {
            menus_tell(menus, lack.text);
        }
    }
    if (add_button(menu, "Replays", "Watch your last few matches again")) {
        screen_open_replays(menus);
    }
}

static bool add_climb_button(const struct menus *menus, struct menu *menu) {
    const bool has_run = menus->progress.has_run;
    const struct line label =
        line_of("%s the %s", has_run ? "Continue" : "Climb", screen_short_title(RUN_MODE).text);
    struct rect area = menu_row(menu);
    if (!menu->is_for_fingers) {
        area.height += LEADING_EXTRA - MENU_ROW_GAP;
        menu->next_row.y += LEADING_EXTRA;
    }
    const bool pressed =
        menu_button(menu, area, label.text,
                    has_run ? "Pick up your climb where you left it, or start a new one"
                            : "Fight your way to the top, alone or with friends, and build a "
                              "spellbook as you go");
    image_fill(menu->stage->canvas,
               (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
               with_alpha(GOLD, 48));
    return pressed;
}

/* To the right of the first row, where it is out of the way of Up and Down. */
static void add_party_button(struct menus *menus, struct menu *menu) {
    struct rect area = menu->areas[0];
    area.x = menu->next_row.x + menu->next_row.width + MENU_ROW_GAP;
    area.width = PARTY_BUTTON_WIDTH;
    if (menu_button(menu, area, "Friends and Bots",
                    "Choose who climbs with you. A friend with a pad can just press Start")) {
        menus->wanted_mode = RUN_MODE;
        screen_open_setup(menus, menu->press.device);
    }
}

static bool seat_or_unseat(struct menus *menus, struct menu *menu) {
    struct seats *seats = menus->seats;
    const int seat = menus_party_size(menus) > 0 ? seats_find(seats, menu->press.device) : -1;
    if (seat >= 0 && menu_take(menu, PRESS_BACK)) {
        seats_leave(seats, seat);
        menu->sound = SOUND_MENU_BACK;
        if (seats->count == 0) {
            seats_reset(seats);
        }
    }
    const bool starts = menu_take(menu, PRESS_START);
    if (starts && seat < 0) {
        if (menus_party_size(menus) == 0) {
            seats_reset(seats);
        }
        menus->has_party = true;
        menu->sound = seats_join(seats, menu->press.device) >= 0 ? SOUND_JOIN : NO_SOUND;
    }
    return starts && seat >= 0;
}

static void paint_party(const struct menus *menus, struct point middle, const char *hint) {
    const struct stage *stage = menus->menu.stage;
    const int size = menus_party_size(menus);
    if (size == 0) {
        return;
    }
    const int half = max_int(68, font_width(&stage->art->font, hint) / 2 + 14);
    widget_panel(stage, (struct rect){middle.x - half, middle.y - 42, 2 * half, 70});
    const struct pen pen = {.colour = YELLOW, .align = ALIGN_CENTRE};
    stage_write(stage, (struct point){middle.x, middle.y - 36}, pen, "Your party");
    for (int seat = 0; seat < size; seat++) {
        const struct robe robe = robe_in(seat_colour(menus->settings, seat));
        sheet_paint(stage->canvas, &stage->art->own[ART_WIZARD_IDLE], (int)(menus->menu.frame / 10),
                    (struct point){middle.x + 15 * (2 * seat + 1 - size), middle.y - 4},
                    &(struct brush){.robe = &robe});
    }
    stage_write(stage, (struct point){middle.x, middle.y + 9},
                (struct pen){.colour = SILVER, .align = ALIGN_CENTRE}, hint);
}

bool screen_gather_party(struct menus *menus, struct point middle, const char *hint) {
    const bool sets_off = seat_or_unseat(menus, &menus->menu);
    paint_party(menus, middle, hint);
    return sets_off;
}

enum request screen_title(struct menus *menus, struct menu *menu) {
    screen_close_book(menus);
    paint_curtain(menu->stage);
    paint_logo(menu->stage,
               (struct point){TITLE_X, 16 + round_int(2 * sinf((float)menu->frame / 40))});
    stage_write(menu->stage, (struct point){TITLE_X, 92},
                (struct pen){.colour = SILVER, .align = ALIGN_CENTRE},
                "Wizards with rocket launchers");
    const bool sets_off =
        screen_gather_party(menus, (struct point){PARTY_X, PARTY_Y}, "Start to climb, B to leave");
    menu_take(menu, PRESS_BACK); /* there is nothing behind the title */

    enum request request = REQUEST_NONE;
    begin_buttons(menu, (struct point){TITLE_X, 114});
    if (add_climb_button(menus, menu) || sets_off) {
        request = screen_ask_to_climb(menus, menu->press.device);
    }
    if (add_button(menu, "Quick Play", "Straight into a " DEFAULT_MODE " against bots")) {
        request = REQUEST_QUICK_PLAY;
    }
    if (add_button(menu, "Set Up a Match",
                   "Pick a mode, an arena, wizards, bots and mods, for up to four players")) {
        menus->wanted_mode = NULL;
        screen_open_setup(menus, menu->press.device);
    }
    add_network_and_replays(menus, menu);
    if (add_button(menu, "The Book", "Everything you have met, and how to unlock the rest")) {
        screen_open_book(menus);
    }
    add_help_and_settings(menus, menu);
    if (add_button(menu, "Quit", NULL)) {
        request = REQUEST_QUIT;
    }
    add_party_button(menus, menu);
    return request;
}

static bool is_run(const struct stage *stage) {
    return strcmp(stage->scene->match.mode.name, RUN_MODE) == 0;
}

static struct line pause_subtitle(const struct menus *menus, const struct stage *stage) {
    for (int i = 0; i < menus->seats->count && i < stage->viewers->count; i++) {
        if (menus->seats->all[i].unplugged) {
            return line_of("%s has lost their pad. Plug it back in, or press Start on another.",
                           stage->scene->match.players[stage->viewers->players[i]].name);
        }
    }
    if (menus_have_lobby(menus)) {
        return line_of("%s", "");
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
                                                       : label_watching(bindings, menus->last_used);
    if (!stage->scene->match.mode.score_name[0]) {
        label_spellbook(&prompts);
    }
    if (menus->source != SOURCE_LOCAL) {
        label_add_chat(&prompts, bindings, menus->last_used);
    }
    prompts_paint(stage, 292, &prompts);
}

/* It opens at the page of whoever asked. */
static void open_spellbook(struct menus *menus, struct device device) {
    menus->spellbook_page = max_int(0, seats_find(menus->seats, device));
    menus_push(menus, SCREEN_SPELLBOOK);
}

/* A lobby has both of these itself. The host's two share a row, since the column is full. */
static void add_chat_and_guests(struct menus *menus, struct menu *menu) {
    const bool shares_row = menus->source == SOURCE_HOST && !menu->is_for_fingers;
    const struct rect row = menu->next_row;
    menu->next_row.width = shares_row ? row.width / 2 - 1 : row.width;
    if (add_button(menu, "Chat", NULL)) {
        menus_pop(menus);
        screen_open_chat(menus, menu->press.device.type);
    }
    if (shares_row) {
        menu->next_row.x += row.width - menu->next_row.width;
        menu->next_row.y = row.y;
    }
    if (menus->source == SOURCE_HOST &&
        add_button(menu, "Guests", "Invite more friends, or remove somebody")) {
        screen_open_guests(menus);
    }
    menu->next_row = (struct rect){row.x, menu->next_row.y, row.width, row.height};
}

static enum request add_way_to_start_again(const struct menus *menus, struct menu *menu) {
    if (menus->source == SOURCE_HOST && !menus_have_lobby(menus) &&
        add_button(menu, "Back to the Lobby", "End this match, and keep everybody for the next")) {
        return REQUEST_LOBBY;
    }
    if (menus->source == SOURCE_LOCAL && !is_run(menu->stage) &&
        add_button(menu, "Restart", "Start this match again")) {
        return REQUEST_REMATCH;
    }
    return REQUEST_NONE;
}

static const char *pause_title(const struct menus *menus) {
    if (menus_have_lobby(menus)) {
        return "In the Lobby";
    }
    return menus->source == SOURCE_LOCAL ? "Paused" : "Not Paused";
}

enum request screen_pause(struct menus *menus, struct menu *menu) {
    widget_dim(menu->stage, 170);
    paint_logo(menu->stage, (struct point){CANVAS_WIDTH / 2, 4});
    widget_headline(menu->stage, 76, 2, WHITE, pause_title(menus));
    widget_headline(menu->stage, 101, 1, GOLD, pause_subtitle(menus, menu->stage).text);
    paint_controls(menus, menu->stage);

    begin_buttons(menu, (struct point){CANVAS_WIDTH / 2, 118});
    if (add_button(menu, "Resume", NULL) || menu_take(menu, PRESS_START)) {
        menus_pop(menus);
    }
    if (menus->source != SOURCE_LOCAL && !menus_have_lobby(menus)) {
        add_chat_and_guests(menus, menu);
    }
    enum request request = add_way_to_start_again(menus, menu);
    if (menu->stage->viewers->count > 1 &&
        add_button(menu, "Drop Out",
                   "Leave, or drop an unplugged player. The others keep playing")) {
        request = REQUEST_DROP_OUT;
    }
    if (menu->is_for_fingers && menus->source == SOURCE_LOCAL && /* which have no F1 */
        add_button(menu, menus->is_inspecting ? "Close Inspector" : "Inspector",
                   "See how the game works")) {
        menus_pop(menus);
        request = REQUEST_INSPECTOR;
    }
    if (menu->stage->scene->match.player_count > 0 && !menus_have_lobby(menus) &&
        add_button(menu, "Spellbook", "Your runes: when each fires, and the damage it has done")) {
        open_spellbook(menus, menu->press.device);
    }
    add_help_and_settings(menus, menu);
    const char *warning =
        menus->source == SOURCE_HOST ? "You are the host, so this ends it for everybody" : NULL;
    if (add_button(menu, is_run(menu->stage) ? "Leave the Climb" : "Leave the Match",
                   warning ? warning : "Back to the title")) {
        request = REQUEST_TITLE;
    }
    if (add_button(menu, "Quit", warning)) {
        request = REQUEST_QUIT;
    }
    return request;
}

/* The people at the screen come first, and then everybody else. */
static int player_on_page(const struct stage *stage, int page) {
    if (page < stage->viewers->count) {
        return stage->viewers->players[page];
    }
    int player = -1;
    for (int left = page - stage->viewers->count; left >= 0;) {
        left -= !viewers_include(stage->viewers, ++player);
    }
    return player;
}

enum request screen_spellbook(struct menus *menus, struct menu *menu) {
    const struct match_record *match = &menu->stage->scene->match;
    const int step = menu_fit_rows(menu, 1, 30);
    const int top = SPELLBOOK_BOTTOM + 4;
    widget_dim(menu->stage, 170);
    menu_column(menu, (struct point){SPELLBOOK_MARGIN, top}, 240);
    if (match->player_count > 0) {
        menus->spellbook_page %= match->player_count; /* somebody may have left */
        const int player = player_on_page(menu->stage, menus->spellbook_page);
        const int width = CANVAS_WIDTH - 2 * SPELLBOOK_MARGIN;
        const int height = clamp_int(spellbook_page_height(&match->players[player], width),
                                     SPELLBOOK_LEAST_HEIGHT, SPELLBOOK_BOTTOM - SPELLBOOK_MARGIN);
        spellbook_page_paint(menu->stage,
                             (struct rect){SPELLBOOK_MARGIN,
                                           (SPELLBOOK_BOTTOM + SPELLBOOK_MARGIN - height) / 2,
                                           width, height},
                             player);
        if (match->player_count > 1) {
            menu_choice(menu,
                        (struct choice){"Spellbook of", &menus->spellbook_page, match->player_count,
                                        match->players[player].name, NULL});
        }
    }
    screen_back_button(menus,
                       (struct rect){CANVAS_WIDTH - SPELLBOOK_MARGIN - BUTTON_WIDTH, top,
                                     BUTTON_WIDTH, step - MENU_ROW_GAP},
                       "Back");
    return REQUEST_NONE;
}

/* One of a row of buttons. The area moves along to the next. */
static bool add_way(struct menu *menu, struct rect *area, const char *label) {
    const bool pressed = menu_button(menu, *area, label, NULL);
    area->x += WAY_WIDTH;
    return pressed;
}

/* The view has painted the scores. These are the ways on from them, once they can be taken. */
enum request screen_results(struct menus *menus, struct menu *menu) {
    enum request request = menu_take(menu, PRESS_START) ? REQUEST_REMATCH : REQUEST_NONE;
    if (!guard_is_up(&menus->guard)) {
        const bool was_run = is_run(menu->stage);
        const int ways = was_run ? 4 : 3;
        struct rect way = {(CANVAS_WIDTH - ways * WAY_WIDTH) / 2 + 2, RESULTS_Y, WAY_WIDTH - 4,
                           menu_fit_rows(menu, 1, CANVAS_HEIGHT - RESULTS_Y) - MENU_ROW_GAP};
        if (add_way(menu, &way, was_run ? "Climb Again" : "Rematch")) {
            request = REQUEST_REMATCH;
        }
        if (add_way(menu, &way, was_run ? "Change the Party" : "Change the Match")) {
            menus->wanted_mode = was_run ? RUN_MODE : NULL;
            request = REQUEST_SETUP;
        }
        if (was_run && add_way(menu, &way, "The Book")) {
            screen_open_book(menus);
        }
        if (add_way(menu, &way, "Title")) {
            request = REQUEST_TITLE;
        }
    }
    return menu_take(menu, PRESS_BACK) ? REQUEST_TITLE : request;
}

enum request screen_message(struct menus *menus, struct menu *menu) {
    const int height = min_int(
        TALLEST_MESSAGE, widget_paragraph_height(menu->stage, MESSAGE_WIDTH, menus->message.text));
    const int step = menu_fit_rows(menu, 1, SCREEN_ROOM - height);
    const struct rect inside = screen_frame(menu, "Something Went Wrong",
                                            (struct point){MESSAGE_WIDTH + 24, height + step + 34});
    widget_paragraph(menu->stage, (struct rect){inside.x, inside.y, MESSAGE_WIDTH, height},
                     (struct pen){.colour = WHITE}, menus->message.text);
    screen_back_button(menus, screen_last_row(menu, inside, LEFT, BUTTON_WIDTH), "Back");
    return REQUEST_NONE;
}
