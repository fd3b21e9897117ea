/* What only a guest in a browser needs: the page's form for joining by a link, and a way back to
 * the same place after a reload. site/play/join.js is the form. */
#ifndef WEB_JOIN_H
#define WEB_JOIN_H

#include "program.h"

struct web_join {
    bool has_begun;
    bool is_asking;    /* the form is up, in place of the title's menu */
    struct token kept; /* as the tab has it, while we are a guest */
};

/* Call after each frame. */
void web_join_follow(struct web_join *join, struct program *program);

#endif
