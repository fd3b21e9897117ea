/* All six scenes come out right, and so does what the scenes don't show. */
#include "bites.h"
#include "check.h"

CLAIM("A rocket hits the barrel that its victim drops") {
    HINT("Does world_spawn hand out ids, and does same_pair compare them?");
    EXPECT("the number of hits", bite_run(0), 2);
}

CLAIM("A newcomer in a dead entity's slot begins a contact of its own") {
    HINT("Does world_spawn hand out ids, and does same_pair compare them?");
    rules_start(&game);
    put(&ROCKET, 100, 128);
    for (int tick = 0; tick < 2; tick++) {
        put(&SKULL, 100, 128);
        game_step(&game);
    }
    EXPECT("the number of skulls hit", game.hits, 2);
}

CLAIM("A skull that one rocket has just killed isn't hit by another") {
    HINT("Does events_announce check that both entities are alive?");
    EXPECT("the score", bite_run(1), 1);
    rules_start(&game);
    put(&ROCKET, 100, 122);
    put(&SKULL, 100, 128);
    put(&ROCKET, 100, 134);
    put(&ROCKET, 100, 128);
    game_step(&game);
    EXPECT("the number of hits", game.hits, 1);
}

CLAIM("A dead entity's slot stays empty until the end of the step, and no longer") {
    HINT("Does world_kill set just_died, and does free_slot look at it?");
    struct entity *skull = put(&SKULL, 100, 128);
    world_kill(skull);
    EXPECT_THAT(put(&SKULL, 100, 128) != skull, "a new skull took the slot at once");
    HINT("Does game_step call world_free_the_dead?");
    game_step(&game);
    EXPECT_THAT(put(&SKULL, 100, 128) == skull, "the slot was never used again");
}

CLAIM("Killing the dead does nothing") {
    HINT("Does world_kill return at once if the entity isn't alive?");
    EXPECT("the score for two skulls", bite_run(2), 2);
}

CLAIM("A second listener doesn't replace the first") {
    HINT("Does events_on add to the list, and does call_event call all of it?");
    EXPECT("the score", bite_run(3), 1);
}

CLAIM("A fast rocket skips neither a dummy nor a wall") {
    HINT("Does game_step cut the tick into substeps, and does substep use its seconds?");
    EXPECT("the number of hits", bite_run(4), 1);
    put(&ROCKET, 140, 80)->velocity = vec(100 * TICKS_PER_SECOND, 0);
    game_step(&game);
    EXPECT("the number of rockets beyond the wall", living(&ROCKET), 0);
}

CLAIM("A pair is the same contact either way round") {
    HINT("Does is_among look for the swapped pair too?");
    EXPECT("the number of hits", bite_run(5), 1);
}
