/* host.h for a game that is installed, with all of its files. */
#include "host.h"

bool host_is_a_page(void) {
    return false;
}

bool host_is_fetching(const char *path) {
    (void)path;
    return false;
}

bool host_is_for_fingers(void) {
    return false;
}

/* Here SDL_StartTextInput brings up whatever keyboard there is. */
/* NOLINTNEXTLINE(readability-non-const-parameter): a page writes to it */
bool host_show_text_box(const char *title, char *text, size_t size) {
    (void)title;
    (void)text;
    (void)size;
    return false;
}

void host_close_text_box(void) {
}
