/* A hit counts once. */
#include "check.h"

CLAIM("One rocket hurts each dummy once") {
    HINT("Does game_step loop over contacts.begun, and does contacts_update remember `now`?");
    game_start(&game);
    shoot(90);
    EXPECT("the first dummy's health", game.world.entities[1].health, 90);
    EXPECT("the second dummy's health", game.world.entities[2].health, 90);
    EXPECT("the number of hits", game.hits, 2);
}

CLAIM("Two rockets inside one dummy hurt once each") {
    HINT("Does same_pair compare both entities?");
    game_start(&game);
    put(&ROCKET, 248, 128);
    play(1, WAIT);
    put(&ROCKET, 252, 128);
    play(120, WAIT);
    EXPECT("the number of hits", game.hits, 2);
}

CLAIM("Leaving and coming back is a new hit") {
    HINT("Does contacts_update replace the last list with the new one on every tick?");
    game_start(&game);
    struct entity *rocket = put(&ROCKET, 250, 128);
    play(5, WAIT);
    rocket->box.centre.x = 200;
    play(5, WAIT);
    rocket->box.centre.x = 250;
    play(5, WAIT);
    EXPECT("the number of hits", game.hits, 2);
}
