/* Named events reach their callbacks, and a hash table finds them cheaply. */
#include "check.h"

CLAIM("A hit on a dummy counts in Hits, and not in Score") {
    HINT("Does rules_start give \"rocket-dummy\" a pointer to game->hits?");
    game_start(&game);
    shoot(60);
    EXPECT("Hits, after one rocket through two dummies,", game.hits, 2);
    EXPECT("Score", game.score, 0);
}

CLAIM("The same callback counts a hit on a skull in Score, because its user data differs") {
    HINT("Does rules_start give \"rocket-skull\" a pointer to game->score?");
    game_start(&game);
    put(&SKULL, 200, 128);
    shoot(20);
    EXPECT("Score", game.score, 1);
    EXPECT("Hits", game.hits, 0);
}

CLAIM("A skull with no health left is cleared away") {
    HINT("Does game_tick call rules_tick, and does that test for health <= 0?");
    game_start(&game);
    struct entity *skull = put(&SKULL, 200, 128);
    play(1, WAIT);
    skull->health = 0;
    play(1, WAIT);
    EXPECT_THAT(!skull->alive, "the skull was still alive");
}

CLAIM("A callback gets its entities in the order of its name, whichever was spawned first") {
    HINT("Does events_announce try the pair both ways round?");
    for (int order = 0; order < 2; order++) {
        memset(&game, 0, sizeof game);
        rules_start(&game);
        put(order ? &SKULL : &WIZARD, 100, 128);
        put(order ? &WIZARD : &SKULL, 100, 128);
        game_step(&game);
        EXPECT("the bitten wizard's health", game.world.entities[order].health, 40);
        EXPECT("the number of skulls after the bite", living(&SKULL), 0);
    }
}

CLAIM("A potion heals the wizard, and is used up") {
    HINT("Is drink registered as \"wizard-potion\", spelt just so?");
    game_start(&game);
    game.wizard->health = 10;
    play(40, (struct command){.move = {0, 1}});
    EXPECT("the wizard's health", game.wizard->health, 50);
    EXPECT("the number of potions", living(&POTION), 0);
}

CLAIM("The hash table finds forty names in forty comparisons") {
    HINT("Does events_slot start at first_slot(name)? Are its two big numbers right?");
    EXPECT("the number of comparisons", cost_of_forty_names(), 40);
}

CLAIM("Two names that hash to one slot are both kept") {
    HINT("Does events_slot go on to the next slot when the names differ?");
    rules_start(&game);
    EXPECT("the slot of skull-wizard",
           events_slot(&game.events, "skull-wizard") - game.events.slots, 10);
    EXPECT("the slot of wizard-potion",
           events_slot(&game.events, "wizard-potion") - game.events.slots, 11);
}
