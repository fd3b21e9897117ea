/* Your answers to chapter 13's exercises. `./run exercises 13` copies blank.c to mine.c, and tests
 * that. Take out each (void) line as you come to use its argument. */
#include "post.h"

/* Exercise 1: once only. */
bool hear_once(struct audience *audience, const struct bulletin *bulletin) {
    hear_everything(audience, bulletin);
    return true;
}

/* Exercise 2: read a real frame. */
int deaths_in_frame(const struct snapshot *snapshot, const char *kind) {
    (void)snapshot;
    (void)kind;
    return 0;
}
