/* Lines of text for the player: what mods print, what went wrong with them, and what has just been
 * picked up. */
#ifndef NOTICES_H
#define NOTICES_H

#include "stage.h"

enum {
    NOTICE_LINES = 8,
    NOTICE_BYTES = 400
};

struct notice {
    char text[NOTICE_BYTES];
    uint32_t tick;
    bool is_error;
};

struct notices {
    struct scene *scene;
    const struct viewers *viewers;
    struct notice lines[NOTICE_LINES]; /* oldest first */
    int count;
    struct notice item_name, item_description;
};

void notices_start(struct notices *notices, struct scene *scene, const struct viewers *viewers);
void notices_stop(struct notices *notices);
void notices_forget(struct notices *notices);
void notices_add(struct notices *notices, bool is_error, const char *text);
/* For when they have been mended. */
void notices_drop_errors(struct notices *notices);

/* They go under `clear_from`, if that isn't zero, and otherwise near the top left. */
void notices_paint(const struct notices *notices, const struct stage *stage, int clear_from);

/* Whether something that has just been picked up is being described, at the foot of the screen. */
bool notices_describe_an_item(const struct notices *notices, const struct stage *stage);

#endif
