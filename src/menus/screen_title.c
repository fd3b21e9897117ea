/* The screens that are only a few buttons: the title, the pause, the results and a message. */
#include "labels.h"
#include "screens.h"
#include "transport.h"

enum {
    BUTTON_WIDTH = 150,
    LEFT = (CANVAS_WIDTH - BUTTON_WIDTH) / 2,
    TITLE_X = 146,
    FINGER_BUTTON_WIDTH = 136,
    FINGER_ROWS = 4,
    FINGER_ROWS_HEIGHT = 148,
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
    if (add_button(menu, "How to Play", "The controls, the modes, the weapons and the runes")) {
        menus_push(menus, SCREEN_HELP);
    }
    if (add_button(menu, "Settings", "Your name and colour, sound, picture and controls")) {
        menus_push(menus, SCREEN_SETTINGS);
    }
}

static void add_network_and_replays(struct menus *menus, struct menu *menu) {
    struct problem lack;
    if (add_button(menu, "Host", "Play with friends at other computers")) {
        if (transport_can_host(&lack)) {
            menus_push(menus, SCREEN_HOST);
        } else {
            menus_tell(menus, lack.text);
        }
    }
    if (add_button(menu, "Join", "A match that a friend or a server is hosting")) {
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

enum request screen_title(struct menus *menus, struct menu *menu) {
    paint_curtain(menu->stage);
    paint_logo(menu->stage,
               (struct point){TITLE_X, 34 + round_int(2 * sinf((float)menu->frame / 40))});
    stage_write(menu->stage, (struct point){TITLE_X, 112},
                (struct pen){.colour = SILVER, .align = ALIGN_CENTRE},
                "Wizards with rocket launchers");
    menu_take(menu, PRESS_BACK); /* there is nothing behind the title */

    begin_buttons(menu, (struct point){TITLE_X, 144});
    const bool quick =
        add_button(menu, "Quick Play", "Straight into a " DEFAULT_MODE " against bots") ||
        menu_take(menu, PRESS_START);
    if (add_button(menu, "Set Up a Match",
                   "Any mode, arena and mods, for up to four people at this screen")) {
        screen_open_setup(menus, menu->press.device);
    }
    add_network_and_replays(menus, menu);
    add_help_and_settings(menus, menu);
    if (add_button(menu, "Quit", NULL)) {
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
    if (stage->viewers->count == 0 && menus->last_used == DEVICE_TOUCH) {
        return;
    }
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

    begin_buttons(menu, (struct point){CANVAS_WIDTH / 2, 140});
    if (add_button(menu, "Resume", NULL) || menu_take(menu, PRESS_START)) {
        menus_pop(menus);
    }
    enum request request = REQUEST_NONE;
    if (menus->source != SOURCE_LOCAL && add_button(menu, "Chat", NULL)) {
        menus_pop(menus);
        screen_open_chat(menus, menu->press.device.type);
    }
    if (menus->source != SOURCE_GUEST &&
        add_button(menu, "Restart", "The same match, from the beginning")) {
        request = REQUEST_REMATCH;
    }
    if (menu->stage->viewers->count > 1 &&
        add_button(menu, "Drop Out",
                   "Whoever presses this leaves, or whoever is unplugged. The others play on")) {
        request = REQUEST_DROP_OUT;
    }
    if (menu->is_for_fingers && menus->source == SOURCE_LOCAL && /* which have no F1 */
        add_button(menu, menus->is_inspecting ? "Close Inspector" : "Inspector",
                   "It shows how the game works")) {
        menus_pop(menus);
        request = REQUEST_INSPECTOR;
    }
    add_help_and_settings(menus, menu);
    const char *warning =
        menus->source == SOURCE_HOST ? "You are the host, so this ends it for everybody" : NULL;
    if (add_button(menu, "Leave the Match", warning ? warning : "Back to the title")) {
        request = REQUEST_TITLE;
    }
    if (add_button(menu, "Quit", warning)) {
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
    const int step = menu_fit_rows(menu, 1, CANVAS_HEIGHT - RESULTS_Y);
    for (int i = 0; !guard_is_up(&menus->guard) && i < (int)COUNT_OF(WAYS); i++) {
        const struct rect area = {LEFT + (i - 1) * (BUTTON_WIDTH + 4), RESULTS_Y, BUTTON_WIDTH,
                                  step - MENU_ROW_GAP};
        request = menu_button(menu, area, WAYS[i].label, NULL) ? WAYS[i].request : request;
    }
    return menu_take(menu, PRESS_BACK) ? REQUEST_TITLE : request;
}

enum request screen_message(struct menus *menus, struct menu *menu) {
    const int height = min_int(
        TALLEST_MESSAGE, widget_paragraph_height(menu->stage, MESSAGE_WIDTH, menus->message.text));
    const int step = menu_fit_rows(menu, 1, SCREEN_ROOM - height);
    const struct rect inside = screen_frame(menu, "Something is amiss",
                                            (struct point){MESSAGE_WIDTH + 24, height + step + 34});
    widget_paragraph(menu->stage, (struct rect){inside.x, inside.y, MESSAGE_WIDTH, height},
                     (struct pen){.colour = WHITE}, menus->message.text);
    screen_back_button(menus, screen_last_row(menu, inside, LEFT, BUTTON_WIDTH), "Back");
    return REQUEST_NONE;
}
