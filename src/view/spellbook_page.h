/* A player's build, painted as the chain that it is. A shot is fired, flies, hits and dies, and
 * each rune hangs on the link where its callback runs. Under the chain are the runes that listen to
 * the wizard instead. */
#ifndef SPELLBOOK_PAGE_H
#define SPELLBOOK_PAGE_H

#include "stage.h"

enum {
    SPELLBOOK_LEAST_HEIGHT = 98 /* in which every link has a row */
};

/* On a panel that fills the area. The less room each rune has, the less is said of it. */
void spellbook_page_paint(const struct stage *stage, struct rect area, int player);

/* The height at which a page of that width says all that it can. */
int spellbook_page_height(const struct player_record *player, int width);

/* That of the link on which it hangs. Cards label their moments in it too. */
uint32_t moment_colour(enum moment moment);

#endif
