/* Choosing a replay, and the bar along the bottom of one. */
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "kept_replays.h"
#include "roster.h"
#include "screens.h"

enum {
    LIST_WIDTH = 600,
    HEADINGS_HEIGHT = FONT_HEIGHT + 3,

    LEFT = 8,
    WIDTH = CANVAS_WIDTH - 2 * LEFT,
    TIMELINE_Y = 314,
    BUTTONS_Y = TIMELINE_Y + MENU_ROW + 3,
    CLOCK_WIDTH = 84,
    JUMP_TICKS = 5 * TICKS_PER_SECOND,
    HIDING_FRAMES = 240
};

const double PLAYBACK_SPEEDS[SPEED_COUNT] = {0.1, 0.25, 0.5, 1, 2, 4, 8};

static const struct rect ROSTER = {101, 100, 438, 134};
static const struct rect TRACK = {LEFT + 8, TIMELINE_Y + 6, WIDTH - CLOCK_WIDTH - 16, 5};

/* ---- The list of kept replays ---- */

static void list_page(struct menus *menus) {
    struct replay_choices *replays = &menus->replays;
    const struct listing listing = kept_replays_list();
    const int total = (int)listing.names.count;
    replays->page_count = (total + REPLAYS_ON_A_PAGE - 1) / REPLAYS_ON_A_PAGE;
    replays->count = replays->summarised = 0;
    const bool has_folder = kept_replays_folder(replays->folder, &menus->message);
    for (int i = total - 1 - replays->page * REPLAYS_ON_A_PAGE;
         has_folder && i >= 0 && replays->count < REPLAYS_ON_A_PAGE; i--) {
        struct replay_choice choice = {.name = listing.names.items[i]};
        if (files_path(choice.path, &menus->message, "%s/%s" REPLAY_ENDING, replays->folder,
                       choice.name.text)) {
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

enum column {
    COLUMN_MODE,
    COLUMN_ARENA,
    COLUMN_WINNER,
    COLUMN_LENGTH,
    COLUMN_WHEN,
    COLUMN_COUNT
};

static const struct {
    const char *heading;
    int left, width;
    enum align align;
} COLUMNS[COLUMN_COUNT] = {{"Mode", 8, 96, ALIGN_LEFT},
                           {"Arena", 110, 118, ALIGN_LEFT},
                           {"Winner", 234, 160, ALIGN_LEFT},
                           {"Length", 396, 44, ALIGN_RIGHT},
                           {"When", 456, 118, ALIGN_LEFT}};

static void paint_cell(const struct stage *stage, struct rect row, enum column column,
                       uint32_t colour, const char *text) {
    const int indent = COLUMNS[column].align == ALIGN_RIGHT ? COLUMNS[column].width : 0;
    stage_write(stage, (struct point){row.x + COLUMNS[column].left + indent, menu_text_top(row)},
                (struct pen){.colour = colour, .align = COLUMNS[column].align},
                widget_fit(stage, COLUMNS[column].width, text).text);
}

static struct line outcome_of(const struct replay_summary *summary) {
    static const char *const WORDS[] = {
        [OUTCOME_UNREADABLE] = "",           [OUTCOME_NOT_BEGUN] = "Only the lobby",
        [OUTCOME_UNFINISHED] = "Unfinished", [OUTCOME_DRAW] = "A draw",
        [OUTCOME_ALL_WON] = "The wizards",   [OUTCOME_ALL_LOST] = "The monsters"};
    if (summary->outcome == OUTCOME_TEAM_WON) {
        return line_of("%s team", TEAM_NAMES[summary->colour]);
    }
    if (summary->wins > 0) {
        return line_of("%s, %d win%s", summary->winner, summary->wins,
                       summary->wins == 1 ? "" : "s");
    }
    const bool has_own_words = summary->outcome == OUTCOME_PLAYER_WON ||
                               (summary->outcome == OUTCOME_ALL_LOST && summary->winner[0]);
    return line_of("%s", has_own_words ? summary->winner : WORDS[summary->outcome]);
}

static uint32_t outcome_colour(const struct replay_summary *summary) {
    if (summary->colour >= 0) {
        return robe_in(summary->colour).shades[3];
    }
    return summary->outcome == OUTCOME_ALL_WON ? GOLD : GREY;
}

/* The name that the game gives a file begins "2031-03-14 21.05". One that the player has given it
 * says more than any date. */
static struct line when_of(const char *name) {
    return kept_replays_is_automatic(name) ? line_of("%.13s:%.2s", name, name + 14)
                                           : line_of("%s", name);
}

static void paint_choice(const struct stage *stage, struct rect row,
                         const struct replay_choice *choice, uint32_t colour) {
    const struct replay_summary *summary = &choice->summary;
    if (summary->outcome == OUTCOME_UNREADABLE) {
        paint_cell(stage, row, COLUMN_MODE, GREY, "Can't be read");
        return;
    }
    paint_cell(stage, row, COLUMN_MODE, colour,
               (summary->matches > 1 ? line_of("%d matches", summary->matches)
                                     : screen_short_title(summary->mode))
                   .text);
    paint_cell(stage, row, COLUMN_ARENA, colour, summary->arena[0] ? summary->arena : "Untitled");
    paint_cell(stage, row, COLUMN_WINNER, outcome_colour(summary), outcome_of(summary).text);
    paint_cell(stage, row, COLUMN_LENGTH, summary->was_cut ? ORANGE : SILVER,
               playback_clock(summary->ticks).text);
}

/* True if it has been pressed. Its help is the name of its file. */
static bool add_choice(struct replay_choices *replays, struct menu *menu, int index) {
    const struct replay_choice *choice = &replays->listed[index];
    const bool is_summarised = index < replays->summarised;
    const struct rect row = menu_row(menu);
    const struct item_state state = menu_item(menu, row, replays->help.text);
    if (state.focused) {
        replays->help = line_of("%s" REPLAY_ENDING "%s",
                                widget_fit(menu->stage, LIST_WIDTH - 100, choice->name.text).text,
                                choice->summary.was_cut ? " (cut short)" : "");
    }
    if (is_summarised) {
        paint_choice(menu->stage, row, choice, state.focused ? YELLOW : WHITE);
    }
    paint_cell(menu->stage, row, COLUMN_WHEN, SILVER, when_of(choice->name.text).text);
    return state.pressed;
}

static void paint_where_kept(const struct stage *stage, struct rect area, const char *folder) {
    struct problem note;
    if (host_is_a_page()) {
        problem_set(&note,
                    "This browser keeps your last %d matches. To download one, press Files "
                    "at the title.",
                    REPLAYS_KEPT);
    } else {
        problem_set(&note, "Your last %d matches are saved in %s", REPLAYS_KEPT, folder);
    }
    widget_paragraph(stage, area, (struct pen){.colour = SILVER, .align = ALIGN_CENTRE}, note.text);
}

static void add_page_choice(struct menus *menus, struct menu *menu) {
    struct replay_choices *replays = &menus->replays;
    const struct line page = line_of("%d of %d", replays->page + 1, replays->page_count);
    if (menu_choice(
            menu, (struct choice){"Page", &replays->page, replays->page_count, page.text, NULL})) {
        list_page(menus);
    }
}

/* It reads one file in each frame, so that turning a page never keeps the player waiting. */
enum request screen_replays(struct menus *menus, struct menu *menu) {
    struct replay_choices *replays = &menus->replays;
    if (replays->summarised < replays->count) {
        struct replay_choice *next = &replays->listed[replays->summarised++];
        next->summary = replay_summarise(next->path);
    }
    const bool has_pages = replays->page_count > 1;
    const int rows = has_pages ? REPLAYS_ON_A_PAGE + 1 : replays->count;
    const int words = HEADINGS_HEIGHT + 2 * FONT_HEIGHT;
    const int step = menu_fit_rows(menu, rows + 1, SCREEN_ROOM - words);
    const struct rect inside =
        screen_frame(menu, "Replays", (struct point){LIST_WIDTH, (rows + 1) * step + words + 22});
    enum request request = REQUEST_NONE;
    menu_column(menu, (struct point){inside.x, inside.y}, inside.width);
    if (has_pages) {
        add_page_choice(menus, menu);
    }
    for (enum column column = 0; replays->count > 0 && column < COLUMN_COUNT; column++) {
        paint_cell(menu->stage, (struct rect){inside.x, menu->next_row.y, 0, HEADINGS_HEIGHT},
                   column, GOLD, COLUMNS[column].heading);
    }
    menu->next_row.y += HEADINGS_HEIGHT;
    for (int i = 0; i < replays->count; i++) {
        if (add_choice(replays, menu, i)) {
            replays->chosen = i;
            request = REQUEST_REPLAY;
        }
    }
    paint_where_kept(menu->stage,
                     (struct rect){inside.x, inside.y + HEADINGS_HEIGHT + rows * step, inside.width,
                                   2 * FONT_HEIGHT},
                     replays->folder);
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

/* Between an evening's matches the arena is empty, so this shows who is waiting, and for what. */
static void paint_lobby(const struct menu *menu) {
    const struct stage *stage = menu->stage;
    const struct line mode = screen_short_title(stage->scene->match.mode.name);
    widget_dim(stage, 120);
    widget_headline(stage, ROSTER.y - 48, 2, YELLOW, "In the Lobby");
    widget_headline(stage, ROSTER.y - 20, 1, WHITE, line_of("Next: %s", mode.text).text);
    roster_paint(stage, ROSTER, menu->frame);
}

enum request screen_playback(struct menus *menus, struct menu *menu) {
    if (menu->stage->scene->match.phase == MATCH_LOBBY) {
        paint_lobby(menu);
    }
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
