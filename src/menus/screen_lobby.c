/* The lobby of a network match. It changes nothing itself: a press becomes a wish, and what the
 * server makes of that comes back in the match's record. */
#include <string.h>

#include "labels.h"
#include "roster.h"
#include "screens.h"

enum {
    GAP = 2,
    CANDIDATE_STEP = 110,
    BUTTONS_Y = 315,
    BUTTON_HEIGHT = 25,
    HELP_Y = 344,
    GUARD_GRACE_TICKS = 2 * TICKS_PER_SECOND /* by then it is down, unless somebody is firing */
};

static const uint32_t READY_GREEN = 0xFF3F9E45;

static const struct rect HEADER = {6, 3, 438, 38};
static const struct rect ROSTER = {6, 43, 438, 134};
static const struct rect BALLOT = {6, 194, 438, 81};
static const struct rect INVITATION = {450, 5, 184, 163};
static const struct rect CHAT = {450, 171, 184, 104};
static const struct rect SEATS = {6, 279, 628, 33};

static const struct match_record *match_of(const struct menus *menus) {
    return &menus->menu.stage->scene->match;
}

/* NULL for a seat that is empty, or that the server has yet to answer for. */
static const struct player_record *player_in(const struct menus *menus, int seat) {
    return seat == NO_SEAT || menus->players[seat] == NO_PLAYER
               ? NULL
               : &match_of(menus)->players[menus->players[seat]];
}

/* ---- What is next, and when ---- */

/* Returns where the next may go. */
static int paint_rule(const struct stage *stage, int x, enum art_id icon, const char *text) {
    const int y = HEADER.y + 25;
    const struct line shown = widget_fit(stage, HEADER.x + HEADER.width - x - 15, text);
    stage_icon(stage, icon, (struct point){x + 6, y + 6});
    stage_write(stage, (struct point){x + 15, y}, (struct pen){.colour = WHITE}, shown.text);
    return x + font_width(&stage->art->font, shown.text) + 27;
}

static void paint_next_match(const struct menus *menus, const struct stage *stage) {
    const struct match_record *match = match_of(menus);
    const struct lobby_record *lobby = &match->lobby;
    int x = HEADER.x;
    for (size_t i = 0; i < menus->setup.modes.count; i++) {
        const struct listed_mode *mode = &menus->setup.modes.items[i];
        if (text_is(match->mode.name, mode->name) && mode->icon.frame_count > 0) {
            screen_paint_emblem(stage, &mode->icon, (struct point){HEADER.x + 17, HEADER.y + 19});
            x = HEADER.x + 39;
        }
    }
    stage_write(stage, (struct point){x, HEADER.y}, (struct pen){.colour = YELLOW, .size = 2},
                screen_short_title(match->mode.name).text);
    if (match->score_limit > 0 && !match->mode.is_practice) {
        x = paint_rule(stage, x, ART_CROWN, line_of("First to %d", match->score_limit).text);
    }
    if (lobby->seconds > 0 && !match->mode.is_practice) {
        x = paint_rule(stage, x, ART_CLOCK,
                       line_of("%d:%02d", lobby->seconds / 60, lobby->seconds % 60).text);
    }
    if (lobby->variants[0]) {
        paint_rule(stage, x, ART_SPELL, lobby->variants);
    }
}

static void paint_readiness(struct menus *menus, struct menu *menu) {
    const struct match_record *match = match_of(menus);
    int people = 0;
    int ready = 0;
    for (int i = 0; i < match->player_count; i++) {
        const bool counts = !match->players[i].bot && !match->players[i].is_away;
        people += counts;
        ready += counts && match->players[i].is_ready;
    }
    menu->sound = people > menus->lobby.people && menus->lobby.people ? SOUND_JOIN : menu->sound;
    menus->lobby.people = people;
    if (match->lobby.is_closing) {
        return;
    }
    struct point at = {HEADER.x + HEADER.width, HEADER.y};
    stage_write(menu->stage, at,
                (struct pen){.colour = ready ? GREEN : SILVER, .align = ALIGN_RIGHT},
                people ? line_of("%d of %d ready", ready, people).text : "Waiting for players");
    if (match->phase_ends != UINT32_MAX) {
        at.y += FONT_HEIGHT;
        stage_write(menu->stage, at, (struct pen){.colour = GOLD, .align = ALIGN_RIGHT},
                    line_of("Starts in %u s", stage_seconds_left(menu->stage)).text);
    }
}

/* In place of the seats' buttons, which it is too late for. */
static void paint_countdown(struct menus *menus, struct menu *menu) {
    const uint32_t seconds = stage_seconds_left(menu->stage);
    const char *arena = menus->lobby.ballot.pictures[match_of(menus)->lobby.leading].title;
    widget_frame(menu->stage, SEATS, GOLD, colour_mix(GOLD, INK, 205));
    widget_headline(menu->stage, SEATS.y + 4, 2, YELLOW,
                    line_of("%s in %u", widget_fit(menu->stage, 260, arena).text, seconds).text);
    menu->sound = seconds != menus->lobby.seconds && seconds > 0 ? SOUND_COUNTDOWN : menu->sound;
    menus->lobby.seconds = seconds;
}

/* ---- The cursors ---- */

/* Somebody who is alone at the screen may use whatever device they like. */
static int seat_of(const struct menus *menus, struct device device) {
    const int seat = menus->seats->count == 1 ? 0 : seats_find(menus->seats, device);
    return seat >= 0 && player_in(menus, seat) ? seat : NO_SEAT;
}

static int first_item_of(int seat) {
    return seat == NO_SEAT ? LOBBY_MENU : seat * SEAT_ITEM_COUNT + SEAT_READY;
}

static void lend_focus(struct menus *menus, struct menu *menu) {
    struct lobby_menu *lobby = &menus->lobby;
    lobby->cursors[lobby->seat] = menu->focus;
    if (menu->press.type != PRESS_NONE) {
        lobby->seat = seat_of(menus, menu->press.device);
    } else if (!player_in(menus, lobby->seat)) { /* a guest's is missing for its first moment */
        lobby->seat = seat_of(menus, NO_DEVICE);
    }
    if (menu->press.type != PRESS_NONE && menu->press.type != PRESS_POINT) {
        lobby->has_been_used = true;
        lobby->used_by = menu->press.device;
    }
    menu->focus = lobby->cursors[lobby->seat];
}

/* With several people at the screen, each has an outline in their colour. */
static void paint_cursors(const struct menus *menus, struct rect area) {
    const struct menu *menu = &menus->menu;
    for (int seat = 0; seat < MAX_SEATS && player_in(menus, 1); seat++) {
        const int cursor = seat == menus->lobby.seat ? menu->focus : menus->lobby.cursors[seat];
        if (player_in(menus, seat) && cursor == menu->count - 1) {
            const uint32_t colour = robe_in(player_in(menus, seat)->colour).shades[3];
            image_outline(menu->stage->canvas, area, colour);
            area = rect_grown(area, -1);
            image_outline(menu->stage->canvas, area, colour);
        }
    }
}

static bool add_button(struct menus *menus, struct rect area, const char *label, const char *help) {
    const bool pressed = menu_button(&menus->menu, area, label, help);
    paint_cursors(menus, area);
    return pressed;
}

static enum request wish_for(struct menus *menus, enum wish_type type, int value) {
    menus->lobby.wish = (struct wish){type, value};
    return REQUEST_WISH;
}

/* ---- Each seat's own buttons ---- */

/* Only its own seat can press it. Returns 1 for that, or -1 for Erase or a click on its left. */
static int add_seat_button(struct menus *menus, int seat, struct rect area, const char *help) {
    struct menu *menu = &menus->menu;
    int step = 0;
    if (seat == menus->lobby.seat) {
        const bool is_on_left = menu->press.type == PRESS_CLICK &&
                                menu->press.pointer.x < (float)area.x + (float)area.width / 3;
        const struct item_state state = menu_item(menu, area, help);
        step =
            state.pressed ? 1 - 2 * is_on_left : -(state.focused && menu_take(menu, PRESS_ERASE));
    } else {
        menu_skip(menu, 1);
        sheet_paint_panel(menu->stage->canvas, &menu->stage->art->own[ART_BUTTON], area);
    }
    paint_cursors(menus, area);
    return step;
}

static void write_between_arrows(const struct stage *stage, struct rect area, uint32_t colour,
                                 const char *text) {
    const int y = area.y + area.height / 2;
    const int inset = area.width > 100 ? 12 : 6;
    sheet_paint(stage->canvas, &stage->art->own[ART_ARROW], 0, (struct point){area.x + inset, y},
                &(struct brush){.mirrored = true});
    stage_icon(stage, ART_ARROW, (struct point){area.x + area.width - inset, y});
    stage_write(stage, (struct point){area.x + area.width / 2, menu_text_top(area)},
                (struct pen){.colour = colour, .align = ALIGN_CENTRE},
                widget_fit(stage, area.width - 2 * inset - 6, text).text);
}

static enum request add_ready(struct menus *menus, int seat, struct rect area) {
    const struct stage *stage = menus->menu.stage;
    const struct player_record *player = player_in(menus, seat);
    const int step = add_seat_button(menus, seat, area, "The match starts when everybody is ready");
    const char *state = player->is_ready ? "Ready!" : "Ready?";
    const struct line label =
        player_in(menus, 1) ? line_of("%s: %s", widget_fit(stage, 90, player->name).text, state)
                            : line_of("%s", player->is_ready ? "Ready!" : "I'm Ready");
    image_fill(stage->canvas, rect_grown(area, -2),
               colour_mix(READY_GREEN, INK, player->is_ready ? 20 : 130));
    stage_write(stage, (struct point){area.x + area.width / 2, menu_text_top(area)},
                (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, label.text);
    if (player->is_ready) {
        stage_icon(stage, ART_TICK, (struct point){area.x + 11, area.y + area.height / 2});
    }
    const bool starts = seat == menus->lobby.seat && menu_take(&menus->menu, PRESS_START);
    return step || starts ? wish_for(menus, WISH_READY, !player->is_ready) : REQUEST_NONE;
}

static enum request add_wizard(struct menus *menus, int seat, struct rect area) {
    const struct stage *stage = menus->menu.stage;
    const rkt_name sort = player_in(menus, seat)->sort;
    if (match_of(menus)->lobby.has_one_wizard || !sort) {
        menu_skip(&menus->menu, 1);
        return REQUEST_NONE;
    }
    const char *name = rkt_name_text(stage->scene->world, sort);
    const char *help = "Each wizard has a weapon and a spell of their own";
    for (size_t i = 0; i < menus->setup.wizards.count; i++) {
        const struct listed_wizard *known = &menus->setup.wizards.items[i];
        help = text_is(name, known->name) ? known->help : help;
    }
    const int step = add_seat_button(menus, seat, area, help);
    write_between_arrows(stage, area, WHITE, screen_short_title(name).text);
    return step ? wish_for(menus, WISH_WIZARD, step) : REQUEST_NONE;
}

/* A team's colour takes the place of one's own, so there is only ever one of the two to choose. */
static enum request add_colour_or_team(struct menus *menus, int seat, struct rect area) {
    const int team = player_in(menus, seat)->team;
    const uint32_t colour = player_text_colour(match_of(menus), menus->players[seat]);
    const int step = add_seat_button(menus, seat, area,
                                     team == NO_TEAM ? "The colour of your robe"
                                                     : "Change sides. The bots even them out");
    const struct line label =
        team == NO_TEAM ? line_of("Colour")
                        : line_of("%s%s", TEAM_NAMES[team], player_in(menus, 1) ? "" : " team");
    image_fill(menus->menu.stage->canvas, rect_grown(area, -2), with_alpha(colour, 56));
    write_between_arrows(menus->menu.stage, area, colour, label.text);
    if (step == 0) {
        return REQUEST_NONE;
    }
    return team == NO_TEAM ? wish_for(menus, WISH_COLOUR, step) : wish_for(menus, WISH_TEAM, !team);
}

static enum request either(enum request first, enum request second) {
    return first != REQUEST_NONE ? first : second;
}

/* One person has a row of three. Several have a block each, with Ready above the other two. */
static enum request add_seat(struct menus *menus, int seat, int seats) {
    const int width = (SEATS.width + 2 * GAP) / max_int(seats, seats > 1 ? 2 : 3);
    const int half = (SEATS.height - 1) / 2;
    struct rect ready = {SEATS.x + 2 * width, SEATS.y, SEATS.width - 2 * width, SEATS.height};
    struct rect wizard = {SEATS.x, SEATS.y, width - 2 * GAP, SEATS.height};
    struct rect colour = {SEATS.x + width, SEATS.y, width - 2 * GAP, SEATS.height};
    if (seats > 1) {
        ready = (struct rect){SEATS.x + seat * width, SEATS.y, width - 2 * GAP, half};
        wizard = (struct rect){ready.x, SEATS.y + half + 1, ready.width * 3 / 5, half};
        colour = (struct rect){wizard.x + wizard.width + 1, wizard.y,
                               ready.width - wizard.width - 1, half};
    }
    enum request request = add_ready(menus, seat, ready);
    request = either(request, add_wizard(menus, seat, wizard));
    return either(request, add_colour_or_team(menus, seat, colour));
}

static enum request add_seats(struct menus *menus, struct menu *menu) {
    enum request request = REQUEST_NONE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (player_in(menus, seat) && !match_of(menus)->lobby.is_closing) {
            request = either(request, add_seat(menus, seat, menus->seats->count));
        } else {
            menu_skip(menu, SEAT_ITEM_COUNT);
        }
    }
    if (match_of(menus)->lobby.is_closing) {
        paint_countdown(menus, menu);
    } else if (!player_in(menus, 0)) {
        widget_headline(menu->stage, menu_text_top(SEATS), 1, SILVER, "You are watching");
    }
    return request;
}

/* ---- The vote ---- */

static void paint_sole_candidate(const struct menus *menus, const struct stage *stage) {
    const struct rect card = {BALLOT.x, BALLOT.y, CANDIDATE_STEP - GAP, BALLOT.height};
    widget_plate(stage, BALLOT);
    ballot_paint_candidate(&menus->lobby.ballot, stage, 0, card);
    widget_paragraph(stage,
                     (struct rect){card.x + CANDIDATE_STEP + 8, card.y + 8,
                                   BALLOT.width - CANDIDATE_STEP - 16, card.height - 16},
                     (struct pen){.colour = SILVER}, match_of(menus)->mode.description);
}

static enum request add_ballot(struct menus *menus, struct menu *menu) {
    const struct lobby_record *lobby = &match_of(menus)->lobby;
    const struct player_record *voter = player_in(menus, menus->lobby.seat);
    const int count = lobby->candidate_count > 1 ? lobby->candidate_count : 0;
    enum request request = REQUEST_NONE;
    stage_write(menu->stage, (struct point){BALLOT.x + 1, BALLOT.y - FONT_HEIGHT - 2},
                (struct pen){.colour = SILVER}, count ? "Vote for the arena" : "The arena");
    if (lobby->candidate_count == 1) {
        paint_sole_candidate(menus, menu->stage);
    }
    for (int i = 0; i < count; i++) {
        const struct rect area = {BALLOT.x + i * CANDIDATE_STEP, BALLOT.y, CANDIDATE_STEP - GAP,
                                  BALLOT.height};
        if (menu_item(menu, area, "The most votes win, and a tie goes to the left").pressed &&
            voter) {
            request = wish_for(menus, WISH_VOTE, voter->vote == i + 1 ? 0 : i + 1);
        }
        ballot_paint_candidate(&menus->lobby.ballot, menu->stage, i, area);
        paint_cursors(menus, area);
    }
    menu_skip(menu, MAX_CANDIDATES - count);
    return request;
}

/* ---- The invitation and the chat ---- */

/* A whole panel that can be pressed. */
static bool add_panel(struct menus *menus, struct rect area, const char *help) {
    const struct item_state state = menu_item(&menus->menu, area, help);
    widget_panel(menus->menu.stage, area);
    if (state.focused) {
        image_outline(menus->menu.stage->canvas, rect_grown(area, -1), YELLOW);
        image_outline(menus->menu.stage->canvas, rect_grown(area, -2), GOLD);
    }
    paint_cursors(menus, area);
    return state.pressed;
}

/* A line of chat is "<NAME> TEXT". Its speaker may have left since. */
static uint32_t colour_of_line(const struct match_record *match, const struct kept_notice *line) {
    for (int i = 0; i < match->player_count; i++) {
        const struct line start = line_of("<%s> ", match->players[i].name);
        if (strncmp(line->text, start.text, strlen(start.text)) == 0) {
            return colour_mix(player_text_colour(match, i), WHITE, 80);
        }
    }
    return line->is_error ? ORANGE : GREY;
}

struct rect screen_lobby_chat_box(void) {
    return (struct rect){CHAT.x + 5, CHAT.y + CHAT.height - 24, CHAT.width - 10, 19};
}

/* From the latest upward, for as long as whole ones fit. */
static void paint_chat(const struct menus *menus, const struct stage *stage) {
    const struct rect box = screen_lobby_chat_box();
    const int top = CHAT.y + 4;
    int y = box.y - 1;
    for (int i = menus->console->count - 1; i >= 0; i--) {
        const struct kept_notice *line = &menus->console->latest[i];
        const int height = widget_paragraph_height(stage, box.width - 8, line->text);
        if (y - height < top && i < menus->console->count - 1) {
            break;
        }
        const int from = max_int(top, y - height);
        widget_paragraph(stage, (struct rect){box.x + 4, from, box.width - 8, y - from},
                         (struct pen){.colour = colour_of_line(match_of(menus), line)}, line->text);
        y = from;
    }
    widget_frame(stage, box, SLATE, INK);
    if (menus_top(menus) != SCREEN_CHAT) {
        stage_write(stage, (struct point){box.x + 5, box.y + 3}, (struct pen){.colour = GREY},
                    "Say something");
    }
}

static bool offers_chat_key(const struct menus *menus) {
    return bindings_leave_chat_key(&menus->settings->bindings);
}

static void add_invitation_and_chat(struct menus *menus, struct menu *menu) {
    if (add_panel(menus, INVITATION, "Show it large enough for a phone across the room")) {
        screen_open_invitation(menus);
    }
    screen_paint_invitation(menus, rect_grown(INVITATION, -5));
    const bool by_key =
        control_equals(menu->press.control, (struct control){CONTROL_KEY, CHAT_KEY}) &&
        offers_chat_key(menus) && menu_take(menu, PRESS_OTHER);
    if (add_panel(menus, CHAT, "Chat with everybody here") || by_key) {
        screen_open_chat(menus, menu->press.device.type);
    }
    paint_chat(menus, menu->stage);
}

/* ---- The buttons along the bottom ---- */

static struct rect button_at(int x, int width) {
    return (struct rect){x, BUTTONS_Y, width, BUTTON_HEIGHT};
}

static enum request add_hosts_buttons(struct menus *menus, struct menu *menu) {
    if (!screen_has_guests(menus)) {
        menu_skip(menu, 1);
    } else if (add_button(menus, button_at(70, 104), "Remove a Guest", NULL)) {
        screen_open_guests(menus);
    }
    enum request request = REQUEST_NONE;
    if (add_button(menus, button_at(450, 108), "Change the Match",
                   "The mode, the arena, the bots, the limits and the variants")) {
        screen_open_change(menus);
        /* Or the others could start the match in the meantime. */
        request = player_in(menus, menus->lobby.seat) ? wish_for(menus, WISH_READY, 0) : request;
    }
    if (add_button(menus, button_at(560, 74), "Start Now",
                   "Don't wait for the others to be ready")) {
        request = REQUEST_BEGIN;
    }
    return request;
}

static void paint_hints(const struct menus *menus, const struct menu *menu) {
    if (menu->help) {
        widget_headline(menu->stage, HELP_Y, 1, SILVER,
                        widget_fit(menu->stage, SEATS.width, menu->help).text);
    }
    struct prompts hints = {.count = 0};
    const uint32_t open_for = menu->stage->tick - match_of(menus)->phase_began;
    if (guard_is_up(&menus->guard) && open_for > GUARD_GRACE_TICKS) {
        hints = (struct prompts){{{.action = "Stop firing to go on"}}, 1};
    } else if (menus_top(menus) == SCREEN_CHAT) {
        prompts_add(&hints, "Enter", "Send");
        prompts_add(&hints, "Esc", "Cancel");
    } else if (menus->last_used == DEVICE_GAMEPAD) {
        prompts_add(&hints, "A", "Select");
        prompts_add(&hints, "Start", "Ready, or join");
    } else if (menus->last_used == DEVICE_KEYBOARD) {
        prompts_add(&hints, "Enter", "Select");
        label_add_chat(&hints, &menus->settings->bindings, DEVICE_KEYBOARD);
    }
    prompts_paint(menu->stage, BUTTONS_Y + 1, &hints);
}

/* ---- The screen ---- */

enum request screen_lobby(struct menus *menus, struct menu *menu) {
    const struct match_record *match = match_of(menus);
    if (!setup_is_fetching(&menus->setup)) {
        ballot_update(&menus->lobby.ballot, menu->stage->scene, menus->setup.assets);
    }
    lend_focus(menus, menu);
    widget_dim(menu->stage, 190);
    paint_next_match(menus, menu->stage);
    paint_readiness(menus, menu);
    roster_paint(menu->stage, ROSTER, menu->frame);

    enum request request = add_seats(menus, menu);
    request = either(request, add_ballot(menus, menu));
    add_invitation_and_chat(menus, menu);
    if (add_button(menus, button_at(SEATS.x, 62), "Menu", "Settings, how to play, and leaving") ||
        menu_take(menu, PRESS_BACK)) {
        menus_push(menus, SCREEN_PAUSE);
    }
    if (menus->source == SOURCE_HOST && !match->lobby.is_closing) {
        request = either(request, add_hosts_buttons(menus, menu));
    }
    if (!match->lobby.is_closing && (menu->focus >= menu->count || menu_is_skipped(menu))) {
        menu->focus =
            first_item_of(player_in(menus, menus->lobby.seat) ? menus->lobby.seat : NO_SEAT);
    }
    paint_hints(menus, menu);
    return request;
}

void screen_paint_lobby(struct menus *menus) {
    const struct menu above = menus->menu;
    menu_begin(&menus->menu, above.stage, (struct press){.type = PRESS_NONE});
    menus->menu.focus = menus->stack[0].focus;
    screen_lobby(menus, &menus->menu);
    const int sound = menus->menu.sound;
    menus->menu = above;
    menus->menu.sound = sound;
}

/* ---- Coming and going ---- */

void screen_open_lobby(struct menus *menus) {
    ballot_free(&menus->lobby.ballot);
    menus->lobby = (struct lobby_menu){.seat = 0};
    for (int seat = 0; seat <= NO_SEAT; seat++) {
        menus->lobby.cursors[seat] = first_item_of(seat);
    }
    /* A guest knows only the names of the mode and the wizards. The set-up has the rest. */
    if (menus->setup.modes.count == 0) {
        setup_list_modes(&menus->setup);
    }
    if (menus->depth == 0) {
        menus_show(menus, SCREEN_LOBBY);
    } else {
        menus_slip_under(menus, SCREEN_LOBBY);
    }
}

/* What is being typed or set is left open, but not what belongs to the lobby. */
void screen_close_lobby(struct menus *menus) {
    ballot_free(&menus->lobby.ballot);
    const enum screen above = menus->depth > 1 ? menus->stack[1].screen : SCREEN_NONE;
    if (above == SCREEN_NONE || above == SCREEN_SETUP || above == SCREEN_INVITATION) {
        menus_show(menus, SCREEN_NONE);
    } else {
        menus_pull_out(menus);
    }
}
