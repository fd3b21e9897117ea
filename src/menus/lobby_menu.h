/* What the lobby's screen keeps from one frame to the next. Each person at the screen has a cursor
 * of their own. The menu has only one focus, which is lent to whoever pressed last. */
#ifndef LOBBY_MENU_H
#define LOBBY_MENU_H

#include "ballot.h"
#include "console.h"
#include "input.h"

/* Of each seat. */
enum seat_item {
    SEAT_READY,
    SEAT_WIZARD,
    SEAT_COLOUR, /* or in teams, the team */
    SEAT_ITEM_COUNT
};

/* An item has the same number whichever others there are, so no cursor jumps when they change. */
enum lobby_item {
    LOBBY_VOTE = MAX_SEATS * SEAT_ITEM_COUNT, /* the seats' come first */
    LOBBY_INVITATION = LOBBY_VOTE + MAX_CANDIDATES,
    LOBBY_CHAT,
    LOBBY_MENU,
    LOBBY_REMOVE,
    LOBBY_CHANGE,
    LOBBY_START
};

enum {
    NO_SEAT = MAX_SEATS /* the cursor of any device that has none */
};

/* It starts out zeroed. */
struct lobby_menu {
    int seat; /* whose cursor has the focus */
    int cursors[MAX_SEATS + 1];
    struct wish wish; /* that seat's, for REQUEST_WISH */
    bool has_been_used;
    struct device used_by; /* most lately */
    struct ballot ballot;
    int people;       /* at the last frame, so that a newcomer is heard... */
    uint32_t seconds; /* ...and each second of the countdown */
};

#endif
