/* Choosing a replay, and the bar along the bottom of one. */
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "kept_replays.h"
#include "replay.h"
#include "screens.h"

enum {
    LEFT = 8,
    WIDTH = CANVAS_WIDTH - 2 * LEFT,
    TIMELINE_Y = 314,
    BUTTONS_Y = TIMELINE_Y + MENU_ROW + 3,
    CLOCK_WIDTH = 84,
    JUMP_TICKS = 5 * TICKS_PER_SECOND,
    HIDING_FRAMES = 240
};

const double PLAYBACK_SPEEDS[SPEED_COUNT] = {0.1, 0.25, 0.5, 1, 2, 4, 8};

static const struct rect TRACK = {LEFT + 8, TIMELINE_Y + 6, WIDTH - CLOCK_WIDTH - 16, 5};

/* ---- The list of kept replays ---- */

static void list_page(struct menus *menus) {
    struct replay_choices *replays = &menus->replays;
    const struct listing listing = kept_replays_list();
    const int total = (int)listing.names.count;
    replays->page_count = (total + REPLAYS_ON_A_PAGE - 1) / REPLAYS_ON_A_PAGE;
    replays->count = 0;
    const bool has_folder = kept_replays_folder(replays->folder, &menus->message);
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
    const int step = menu_fit_rows(menu, rows + 1, SCREEN_ROOM - 2 * FONT_HEIGHT);
    const struct rect inside =
        screen_frame(menu, "Replays", (struct point){440, (rows + 1) * step + 52});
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
        stage_write(menu->stage, (struct point){row.x + 8, menu_text_top(row)},
                    (struct pen){.colour = state.focused ? YELLOW : WHITE},
                    line_start(replays->listed[i].name.text, 50).text);
        stage_write(menu->stage, (struct point){row.x + row.width - 8, menu_text_top(row)},
                    (struct pen){.colour = SILVER, .align = ALIGN_RIGHT},
                    playback_clock(replays->listed[i].ticks).text);
        replays->chosen = state.pressed ? i : replays->chosen;
        request = state.pressed ? REQUEST_REPLAY : request;
    }
    struct problem note;
    if (host_is_a_page()) {
        problem_set(&note,
                    "This browser keeps your last %d matches. To download one, press Files "
                    "at the title.",
                    REPLAYS_KEPT);
    } else {
        problem_set(&note, "Your last %d matches are saved in %s", REPLAYS_KEPT, replays->folder);
    }
    widget_paragraph(
        menu->stage,
        (struct rect){inside.x, inside.y + rows * step + 2, inside.width, 2 * FONT_HEIGHT},
        (struct pen){.colour = SILVER, .align = ALIGN_CENTRE}, note.text);
    screen_back_button(menus, screen_last_row(menu, inside, inside.x, inside.width), "Back");
    return request;
}

/* ---- The bar ---- */

struct line playback_clock(uint32_t ticks) {
    const uint32_t seconds = ticks / TICKS_PER_SECOND;
    return line_of("%u:%02u", seconds / 60, seconds % 60);
}

static void seek_to(struct playback *playback, double tick) {
    playback->wants_seek = true;
    playback->seek_to = (uint32_t)fmin(fmax(tick, playback->first_tick), playback->last_tick);
}

static float share_of(const struct playback *playback, uint32_t tick) {
    return (float)(tick - playback->first_tick) /
           max_float(1, (float)(playback->last_tick - playback->first_tick));
}

static void toggle_pause(struct playback *playback, uint32_t now) {
    const bool over = now >= playback->last_tick;
    playback->paused = !playback->paused && !over;
    if (over) {
        seek_to(playback, playback->first_tick);
    }
}

static void step(struct playback *playback, uint32_t now, int way) {
    playback->paused = true;
    if (way > 0) {
        playback->steps++;
    } else {
        seek_to(playback, now - 1.0);
    }
}

static void paint_timeline(const struct playback *playback, const struct stage *stage) {
    const float share = share_of(playback, stage->tick);
    widget_bar(stage, TRACK, share, GOLD);
    for (size_t i = 0; i < playback->kill_count && playback->kills[i] <= playback->last_tick; i++) {
        image_fill(stage->canvas,
                   (struct rect){TRACK.x + round_int(share_of(playback, playback->kills[i]) *
                                                     (float)(TRACK.width - 1)),
                                 TRACK.y - 3, 1, TRACK.height + 3},
                   RED);
    }
    image_fill(stage->canvas,
               (struct rect){TRACK.x + round_int(share * (float)TRACK.width) - 1, TRACK.y - 3, 3,
                             TRACK.height + 6},
               WHITE);
    stage_write(stage, (struct point){LEFT + WIDTH - 8, TIMELINE_Y + 2},
                (struct pen){.colour = WHITE, .align = ALIGN_RIGHT},
                line_of("%s / %s", playback_clock(stage->tick - playback->first_tick).text,
                        playback_clock(playback->last_tick - playback->first_tick).text)
                    .text);
}

static void add_timeline(struct playback *playback, struct menu *menu) {
    const uint32_t now = menu->stage->tick;
    const struct rect area = {LEFT, TIMELINE_Y, WIDTH, MENU_ROW};
    const bool focused = menu_backing(menu, area, NULL);
    if (menu_take_drag(menu, area)) {
        const double share = (double)(menu->press.pointer.x - (float)TRACK.x) / TRACK.width;
        seek_to(playback,
                playback->first_tick + share * (playback->last_tick - playback->first_tick));
        menu->sound = NO_SOUND;
    } else if (focused && menu_take(menu, PRESS_CONFIRM)) {
        toggle_pause(playback, now);
    } else if (focused && (menu->press.type == PRESS_LEFT || menu->press.type == PRESS_RIGHT)) {
        seek_to(playback,
                (double)now + (menu->press.type == PRESS_LEFT ? -JUMP_TICKS : JUMP_TICKS));
        menu->press.type = PRESS_NONE;
    }
    paint_timeline(playback, menu->stage);
}

/* Signs go by what was typed, since each layout has them on other keys, and some behind Shift. */
static bool is_sign(const struct menu *menu, const char *signs) {
    const char *text = menu->press.text;
    return menu->press.type == PRESS_TEXT && text[0] && strchr(signs, text[0]);
}

static bool is_letter(const struct menu *menu, char letter) {
    return menu->press.type != PRESS_NONE && menu->press.letter == letter;
}

static bool is_space(const struct menu *menu) {
    return menu->press.type != PRESS_NONE &&
           control_equals(menu->press.control, (struct control){CONTROL_KEY, SDL_SCANCODE_SPACE});
}

/* Each button is the next along, and has a key as well. */
static bool add_button(struct menu *menu, int width, const char *label, bool by_key) {
    const struct rect area = {menu->next_row.x, BUTTONS_Y, width,
                              menu->is_for_fingers ? CANVAS_HEIGHT - BUTTONS_Y - 1 : MENU_ROW};
    menu->next_row.x += width + 2;
    return menu_button(menu, area, label, NULL) || by_key;
}

/* A finger has no use for the name of the key. */
static struct line with_key(const struct menu *menu, const char *label, const char *key) {
    return menu->is_for_fingers ? line_of("%s", label) : line_of("%s (%s)", label, key);
}

static void add_follow_button(struct playback *playback, struct menu *menu) {
    const struct match_record *match = &menu->stage->scene->match;
    const int player = match_find_ticket(match, playback->followed);
    if (add_button(menu, 160,
                   line_of("%s: %s", with_key(menu, "Follow", "F").text,
                           player == NO_PLAYER ? "the leader" : match->players[player].name)
                       .text,
                   is_letter(menu, 'f'))) {
        playback->followed =
            player + 1 < match->player_count ? match->players[player + 1].ticket : 0;
    }
}

static void add_buttons(struct playback *playback, struct menu *menu) {
    const uint32_t now = menu->stage->tick;
    menu->next_row.x = LEFT;
    if (add_button(menu, 84,
                   with_key(menu, playback->paused || now >= playback->last_tick ? "Play" : "Pause",
                            "Space")
                       .text,
                   is_space(menu))) {
        toggle_pause(playback, now);
    }
    if (add_button(menu, 74, with_key(menu, "Tick back", ",").text, is_sign(menu, ","))) {
        step(playback, now, -1);
    }
    if (add_button(menu, 64, with_key(menu, "Tick on", ".").text, is_sign(menu, "."))) {
        step(playback, now, 1);
    }
    playback->speed -= add_button(menu, 62, with_key(menu, "Slower", "-").text, is_sign(menu, "-"));
    stage_write(menu->stage, (struct point){menu->next_row.x + 24, BUTTONS_Y + 2},
                (struct pen){.colour = YELLOW, .align = ALIGN_CENTRE},
                line_of("x %g", PLAYBACK_SPEEDS[max_int(0, playback->speed)]).text);
    menu->next_row.x += 50;
    playback->speed +=
        add_button(menu, 62, with_key(menu, "Faster", "+").text, is_sign(menu, "+="));
    playback->speed = clamp_int(playback->speed, 0, SPEED_COUNT - 1);
    add_follow_button(playback, menu);
}

enum request screen_playback(struct menus *menus, struct menu *menu) {
    struct playback *playback = menus->playback;
    const bool playing = !playback->paused && menu->stage->tick < playback->last_tick;
    playback->idle_frames =
        menu->press.type == PRESS_NONE && playing ? playback->idle_frames + 1 : 0;
    if (playback->idle_frames > HIDING_FRAMES || playback->is_hidden) {
        return REQUEST_NONE;
    }
    image_fill(menu->stage->canvas, (struct rect){0, TIMELINE_Y - 5, CANVAS_WIDTH, CANVAS_HEIGHT},
               with_alpha(INK, 190));
    add_timeline(playback, menu);
    add_buttons(playback, menu);
    return add_button(menu, 56, "Leave", false) || menu_take(menu, PRESS_BACK) ? REQUEST_TITLE
                                                                               : REQUEST_NONE;
}
