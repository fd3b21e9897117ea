/* Every fifth skull, and no other, is worth ten points more. */
#include "check.h"

int main(void) {
    for (int sent = 3; sent <= 4; sent++) {
        game_start(&game);
        game.skulls_sent = sent;
        play(1, WAIT);
        struct entity *skull = &game.world.entities[game.world.count - 1];
        skull->health = 0;
        world_kill(skull);
        CHECK_EQUAL(game.score, sent == 4 ? 11 : 1);
    }
    return 0;
}
