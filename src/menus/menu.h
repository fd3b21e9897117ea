/* Buttons, choices and sliders that work alike by mouse, keyboard, gamepad and touch.
 *
 * There is no tree of widgets. A screen is a function that runs once a frame, and each call in it
 * both paints an item and says what the player has done to it:
 *
 *     if (menu_button(menu, menu_row(menu), "Resume", NULL)) { ... }
 *
 * All that lasts from frame to frame is the number of the item that has the focus. */
#ifndef MENU_H
#define MENU_H

#include "presses.h"
#include "sounds.h"

enum {
    MAX_MENU_ITEMS = 128,
    MENU_ROW = 17,
    MENU_ROW_GAP = 2,
    MENU_ROW_STEP = MENU_ROW + MENU_ROW_GAP, /* from one row to the next */
    NO_SOUND = SOUND_COUNT
};

struct menu {
    const struct stage *stage;
    struct press press; /* this frame's, until an item uses it up */
    uint32_t frame;
    int focus;
    int dragged;         /* the slider that the mouse or a finger went down on, or -1 */
    bool is_for_fingers; /* so rows are as tall as there is room for */
    int row_step;
    struct rect areas[MAX_MENU_ITEMS];
    int count;
    struct rect next_row;
    const char *help; /* of the item that has the focus */
    int sound;        /* an enum sound_id, or NO_SOUND */
};

struct item_state {
    bool focused;
    bool pressed;
};

void menu_begin(struct menu *menu, const struct stage *stage, struct press press);

/* A direction that no item has used moves the focus to the nearest item that way. */
void menu_end(struct menu *menu);

/* Whether that is this frame's press. If so it is used up. */
bool menu_take(struct menu *menu, enum press_type type);

/* Sets the step from one row to the next, for the rest of this frame, and returns it. It is
 * MENU_ROW_STEP, or for fingers as much more as lets that many rows fit in `height`. */
int menu_fit_rows(struct menu *menu, int rows, int height);

/* Starts a column, of which menu_row then gives one row after another. */
void menu_column(struct menu *menu, struct point corner, int width);
struct rect menu_row(struct menu *menu);

/* Where a line of text goes, to be half-way down an item. */
static inline int menu_text_top(struct rect area) {
    return area.y + (area.height - FONT_HEIGHT - 1) / 2;
}

/* A bare item, which paints only its backing. `help` may be NULL, and must last the frame. */
struct item_state menu_item(struct menu *menu, struct rect area, const char *help);

/* The same, but it leaves the press for the caller to make what it likes of. True if it has the
 * focus. */
bool menu_backing(struct menu *menu, struct rect area, const char *help);

/* Passes over the numbers of that many items, which can't be reached in this frame. Those that
 * follow keep theirs. */
void menu_skip(struct menu *menu, int items);

/* Whether the focus is on one of those. */
bool menu_is_skipped(const struct menu *menu);

/* Call straight after menu_backing. True if the mouse or a finger that went down in that part
 * of the item is now at a new place, which may be anywhere. */
bool menu_take_drag(struct menu *menu, struct rect grip);

/* These are true when the item has been pressed or changed. */
bool menu_button(struct menu *menu, struct rect area, const char *label, const char *help);
bool menu_switch(struct menu *menu, const char *label, bool *on, const char *help);
bool menu_slider(struct menu *menu, const char *label, int *percent, const char *help);

/* One of the values from 0 up to `count`, of which the present one reads as `shown`. */
struct choice {
    const char *label;
    int *value;
    int count;
    const char *shown;
    const char *help;
};

bool menu_choice(struct menu *menu, struct choice choice);

#endif
