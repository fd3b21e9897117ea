#include "rumble.h"

void rumble_on_cue(const struct cue *cue, void *user) {
    const struct rumble *rumble = user;
    for (int i = 0; *rumble->wanted && i < rumble->viewers->count; i++) {
        const int player = rumble->viewers->players[i];
        const bool own = cue->id == rumble->scene->match.players[player].wizard;
        if (cue->type == CUE_KILL && cue->victim == player) {
            seat_rumble(&rumble->seats->all[i], 1, 350);
        } else if (cue->type == CUE_DAMAGE && own) {
            seat_rumble(&rumble->seats->all[i], min_float(1, 0.4F + (float)cue->amount / 100), 160);
        } else if (cue->type == CUE_FIRE && own) {
            seat_rumble(&rumble->seats->all[i], 0.25F, 60);
        }
    }
}
