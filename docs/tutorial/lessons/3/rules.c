/* What happens when one thing hits another. */
#include "game.h"

void rules_hit(struct game *game, struct entity *a, struct entity *b) {
    if (a->kind == &ROCKET && b->kind == &DUMMY) {
        b->health -= a->kind->damage;
        game->hits++;
        play_sound("knock");
    }
}
