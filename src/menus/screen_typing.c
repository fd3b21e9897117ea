/* Typing a line of text: on a keyboard, or by picking letters with a gamepad, a mouse or a finger.
 */
#include <string.h>

#include "screens.h"
#include "unicode.h"

enum {
    WIDTH = 420,
    ACROSS = 18,
    ROWS = 5, /* of letters and buttons */
    STEP = 22,
    FINGER_STEP = 33,
    CHAT_Y = 244,
    CHAT_X_AT_RESULTS = 3,
    CHAT_Y_AT_RESULTS = CANVAS_HEIGHT - 22
};

void screen_open_typing(struct menus *menus, enum screen screen, struct typing typing) {
    menus->typing = typing;
    SDL_strlcpy(menus->typed, typing.text ? typing.text : "", sizeof menus->typed);
    menus_push(menus, screen);
}

/* An input method may send anything, as the clipboard may hold anything. A tab or a broken letter
 * would make a name that can't be saved. What is too long is cut, between two characters. */
static void type_text(struct menus *menus, char *text) {
    wire_clean_text(text);
    char *typed = menus->typed;
    const size_t length = strlen(typed);
    const size_t spaces_in_front = length == 0 ? strspn(text, " ") : 0;
    unicode_copy(typed + length, menus->typing.size - length, text + spaces_in_front);
    while (unicode_count(typed) > menus->typing.most_characters) {
        typed[unicode_last_start(typed)] = '\0';
    }
}

/* Several lines become one, with a space between each and the next. */
static void paste(struct menus *menus) {
    static const char BREAKS[] = "\r\n\t";
    char *text = SDL_GetClipboardText();
    size_t length = 0;
    for (const char *from = text + strspn(text, BREAKS); *from;) {
        const size_t breaks = strspn(from, BREAKS);
        if (breaks == 0) {
            text[length++] = *from++;
        } else if (from[breaks]) {
            text[length++] = ' ';
        }
        from += breaks;
    }
    text[length] = '\0';
    type_text(menus, text);
    SDL_free(text);
}

bool menus_are_typing(const struct menus *menus) {
    return menus_top(menus) == SCREEN_TYPING || menus_top(menus) == SCREEN_CHAT;
}

bool menus_type(struct menus *menus, const struct press *press) {
    if (!menus_are_typing(menus)) {
        return false;
    }
    struct line text = line_of("%s", press->text);
    switch (press->type) {
    case PRESS_TEXT:
        type_text(menus, text.text);
        return true;
    case PRESS_PASTE:
        paste(menus);
        return true;
    case PRESS_ERASE:
        menus->typed[unicode_last_start(menus->typed)] = '\0';
        return true;
    default:
        /* A letter's key comes before its text. Here W is a letter too, and no arrow. */
        return press->type == PRESS_OTHER || press->by_binding;
    }
}

void menus_retype(struct menus *menus, char *text) {
    menus->typed[0] = '\0';
    type_text(menus, text);
}

/* If it is too long for the box, it is the end that shows. */
static void paint_typed(const struct menus *menus, struct rect box) {
    const struct stage *stage = menus->menu.stage;
    const struct image inside =
        image_part(stage->canvas, (struct rect){box.x + 5, box.y, box.width - 10, box.height});
    const int width = font_width(&stage->art->font, menus->typed);
    const int left = min_int(0, inside.width - 4 - width);
    widget_plate(stage, box);
    font_write(inside, &stage->art->font, (struct point){left, 3}, (struct pen){.colour = WHITE},
               menus->typed);
    image_fill(inside, (struct rect){left + width + 2, 4, 1, 11},
               menus->menu.frame / 30 % 2 ? INK : GOLD);
}

static void add_letters(struct menus *menus, struct menu *menu, struct point corner, int step) {
    static const char LETTERS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.:-_'!?,/ ";
    for (int i = 0; LETTERS[i]; i++) {
        char letter[] = {LETTERS[i], '\0'};
        if (menu_button(menu,
                        (struct rect){corner.x + i % ACROSS * step,
                                      corner.y + i / ACROSS * menu->row_step, step - 2,
                                      menu->row_step - MENU_ROW_GAP},
                        letter, NULL)) {
            type_text(menus, letter);
        }
    }
}

/* The window may close at any moment, so the text that is being edited is always fit for use. */
static void hand_over(const struct menus *menus) {
    const struct typing *typing = &menus->typing;
    size_t length = strlen(menus->typed);
    while (length > 0 && menus->typed[length - 1] == ' ') {
        length--;
    }
    if (typing->text) {
        SDL_strlcpy(typing->text, length > 0 || !typing->if_empty ? menus->typed : typing->if_empty,
                    length > 0 ? length + 1 : typing->size);
    }
}

enum request screen_typing(struct menus *menus, struct menu *menu) {
    const int step = menu_fit_rows(menu, ROWS, SCREEN_ROOM - 2 * MENU_ROW);
    const int letter_step = menu->is_for_fingers ? FINGER_STEP : STEP;
    const struct rect inside = screen_frame(
        menu, menus->typing.title, (struct point){ACROSS * letter_step + 24, ROWS * step + 55});
    const struct rect erase = screen_last_row(menu, inside, inside.x, inside.width / 2 - 3);
    const bool done =
        menu_button(menu,
                    (struct rect){erase.x + erase.width + 4, erase.y, erase.width, erase.height},
                    "Done", NULL) ||
        menus->typing.is_done;
    if (menu_button(menu, erase, "Erase", NULL)) {
        menus->typed[unicode_last_start(menus->typed)] = '\0';
    }
    add_letters(menus, menu, (struct point){inside.x, inside.y + 26}, letter_step);
    menu->help = "Type it, or pick its letters";
    paint_typed(menus, (struct rect){inside.x, inside.y, inside.width - 2, 19});
    hand_over(menus);
    if (done) {
        menus_pop(menus);
    }
    return done && menus->typed[0] ? menus->typing.when_done : REQUEST_NONE;
}

/* At the results it is under the chat, and clear of their countdown. */
static void paint_chat_line(const struct menus *menus, const struct stage *stage) {
    const struct rect box = stage->scene->match.phase == MATCH_OVER
                                ? (struct rect){CHAT_X_AT_RESULTS, CHAT_Y_AT_RESULTS, WIDTH, 19}
                                : (struct rect){(CANVAS_WIDTH - WIDTH) / 2, CHAT_Y, WIDTH, 19};
    paint_typed(menus, box);
    if (!menus->typed[0]) {
        stage_write(stage, (struct point){box.x + WIDTH / 2, box.y + 3},
                    (struct pen){.colour = SILVER, .align = ALIGN_CENTRE},
                    "Enter sends, Esc cancels");
    }
}

/* Only a line, so that the match, its results or the lobby can still be seen. */
enum request screen_chat(struct menus *menus, struct menu *menu) {
    if (menus_have_lobby(menus)) {
        screen_paint_lobby(menus);
        paint_typed(menus, screen_lobby_chat_box());
    } else {
        paint_chat_line(menus, menu->stage);
    }
    const bool done = menu_take(menu, PRESS_CONFIRM);
    if (done) {
        menus_pop(menus);
    }
    return done && menus->typed[0] ? REQUEST_SAY : REQUEST_NONE;
}

void screen_open_chat(struct menus *menus, enum device_type device) {
    screen_open_typing(menus, device == DEVICE_KEYBOARD ? SCREEN_CHAT : SCREEN_TYPING,
                       (struct typing){.title = "Chat",
                                       .size = MAX_CHAT_BYTES + 1,
                                       .most_characters = MAX_CHAT_BYTES,
                                       .when_done = REQUEST_SAY});
}
