/* What differs between a game that is installed on a desktop (desktop.c) and one that runs in a web
 * page (web.c). */
#ifndef HOST_H
#define HOST_H

#include <stdbool.h>
#include <stddef.h>

/* In a page there is no command line, and no folder that the player could open. */
bool host_is_a_page(void);

/* A page starts the game before all of its files have been downloaded. Such a file can be listed,
 * but is empty. This says whether the file, or any in the folder, is still to come, and if so asks
 * for it to come next. It never waits. */
bool host_is_fetching(const char *path);

/* Whether it is known to be a phone or a tablet, before anything has been touched. */
bool host_is_for_fingers(void);

/* A phone's browser brings up its keyboard only for a text box of the page's. Show that in each
 * frame that it is wanted, and it edits `text`. True when the player has finished. */
bool host_show_text_box(const char *title, char *text, size_t size);
void host_close_text_box(void);

#endif
