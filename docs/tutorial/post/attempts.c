/* Two ways to send a death that look right, and aren't. */
#include "post.h"

static bool is_in(const struct photo *photo, uint32_t serial) {
    for (int i = 0; i < photo->count; i++) {
        if (photo->serials[i] == serial) {
            return true;
        }
    }
    return false;
}

int deaths_between(const struct photo *before, const struct photo *after) {
    int deaths = 0;
    for (int i = 0; i < before->count; i++) {
        deaths += !is_in(after, before->serials[i]);
    }
    return deaths;
}

void hear_everything(struct audience *audience, const struct bulletin *bulletin) {
    for (int i = 0; i < TICKS_IN_A_PACKET; i++) {
        audience->explosions += bulletin->deaths[i];
    }
}
