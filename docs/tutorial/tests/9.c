/* Layers, the sweep, and the three phases of a contact. */
#include "check.h"

/* A shot that will move so many pixels in each tick. */
static struct entity *launch(const struct kind *kind, struct vec from, struct vec move) {
    struct entity *shot = put(kind, from.x, from.y);
    shot->velocity = vec_scale(move, TICKS_PER_SECOND);
    return shot;
}

/* When a lance meets a dummy at (100, 100), in hundredths of its move. A miss is 100. */
static long impact(struct vec from, struct vec move) {
    const struct entity lance = {.from = from, .box = {vec_add(from, move), {4, 4}}};
    const struct entity dummy = {.from = {100, 100}, .box = {{100, 100}, {8, 8}}};
    return lroundf(100 * time_of_impact(&lance, &dummy));
}

CLAIM("Wisps are never tested against wisps") {
    HINT("Does test_pair ask can_meet? Does can_meet use & between a mask and a layer?");
    wisps_start(&game, 200);
    game_step(&game);
    EXPECT("the number of box tests", game.overlaps.box_tests, 0);
}

CLAIM("Kinds that have a callback can meet, whichever comes first") {
    HINT("Look at the layers and masks in kinds.c.");
    const struct kind *meetings[][2] = {{&WIZARD, &SKULL}, {&WIZARD, &POTION}, {&WIZARD, &FIRE},
                                        {&WIZARD, &PLATE}, {&BLAST, &WIZARD},  {&BLAST, &BARREL},
                                        {&ROCKET, &DUMMY}, {&ROCKET, &WISP},   {&LANCE, &SKULL},
                                        {&LANCE, &WISP},   {&FIRE, &SKULL},    {&PLATE, &BARREL}};
    for (size_t i = 0; i < sizeof meetings / sizeof meetings[0]; i++) {
        const struct kind *a = meetings[i][0];
        const struct kind *b = meetings[i][1];
        EXPECT_THAT(can_meet(a, b) && can_meet(b, a), "a %s can't meet a %s", a->name, b->name);
    }
}

CLAIM("The time of impact is the same from all four sides") {
    HINT("In overlap_times, enter is the lesser of the two times.");
    EXPECT("the time from the left, in hundredths", impact(vec(82, 100), vec(60, 0)), 10);
    EXPECT("the time from the right, in hundredths", impact(vec(118, 100), vec(-60, 0)), 10);
    EXPECT("the time from above, in hundredths", impact(vec(100, 82), vec(0, 60)), 10);
    EXPECT("the time from below, in hundredths", impact(vec(100, 118), vec(0, -60)), 10);
}

CLAIM("A shot hits only if it is in both slabs at once") {
    HINT("Take the later of the two entries, and the earlier of the two exits.");
    EXPECT("a slanting hit's time, in hundredths", impact(vec(70, 76), vec(60, 60)), 30);
    EXPECT_THAT(impact(vec(50, 100), vec(60, 60)) == 100, "a shot that passed the corner hit");
    HINT("Boxes that only touch don't overlap: use < and not <=.");
    EXPECT_THAT(impact(vec(70, 112), vec(60, 0)) == 100, "a shot that slid along the edge hit");
    EXPECT_THAT(impact(vec(58, 82), vec(60, 60)) == 100, "a shot that grazed the corner hit");
}

CLAIM("Only this move counts") {
    HINT("overlap_times must cut its span down to between 0 and 1.");
    EXPECT_THAT(impact(vec(120, 100), vec(60, 0)) == 100, "a dummy behind the shot was hit");
    EXPECT_THAT(impact(vec(20, 100), vec(60, 0)) == 100, "a dummy out of reach was hit");
    EXPECT("the time of a shot that starts inside", impact(vec(100, 100), vec(60, 0)), 0);
    EXPECT("the time of a shot that rests inside", impact(vec(100, 100), vec(0, 0)), 0);
}

CLAIM("A rocket hurts a dummy once, at any speed") {
    HINT("Does world_move set `from`? Does test_pair leave alone whatever flies?");
    for (int pixels = 4; pixels <= 400; pixels *= 10) {
        memset(&game, 0, sizeof game);
        rules_start(&game);
        const struct entity *dummy = put(&DUMMY, 160, 128);
        launch(&ROCKET, vec(100, 128), vec((float)pixels, 0));
        play(30, WAIT);
        EXPECT("the dummy's health", dummy->health, 90);
    }
}

CLAIM("A lance hurts only the nearer of two dummies, and shatters where it touched") {
    HINT("Does game_step sort the pairs? Does sweep_shot keep the time?");
    rules_start(&game);
    const struct entity *behind = put(&DUMMY, 302, 128);
    const struct entity *in_front = put(&DUMMY, 278, 128);
    const struct entity *lance = launch(&LANCE, vec(260, 128), vec(60, 0));
    game_step(&game);
    EXPECT("the near dummy's health", in_front->health, 75);
    EXPECT("the far dummy's health", behind->health, 100);
    HINT("Does shatter move the lance back, and then kill it?");
    EXPECT("the number of lances left", living(&LANCE), 0);
    EXPECT("the lance's last x", lroundf(lance->box.centre.x), 266);
}

CLAIM("A wall stops a lance, but only after it has hit what stands in front") {
    HINT("Does world_move use arena_fly? Is world_crash_into_walls called after the begins?");
    rules_start(&game);
    const struct entity *in_front = put(&DUMMY, 166, 80);
    const struct entity *behind = put(&DUMMY, 240, 80);
    launch(&LANCE, vec(140, 80), vec(120, 0));
    game_step(&game);
    EXPECT("the health of the dummy in front of the pillar", in_front->health, 75);
    launch(&LANCE, vec(200, 128), vec(40, -48));
    game_step(&game);
    EXPECT("the health of the dummy behind the pillar", behind->health, 100);
    EXPECT("the number of lances left", living(&LANCE), 0);
}

CLAIM("A fire takes two hearts a second, for as long as you stay") {
    HINT("Does game_step announce the stays? Is burn registered for \"fire-wizard:stay\"?");
    rules_start(&game);
    put(&FIRE, 100, 128);
    struct entity *wizard = put(&WIZARD, 100, 128);
    play(TICKS_PER_SECOND, WAIT);
    EXPECT("the wizard's health after a second", wizard->health, 30);
    wizard->box.centre.x = 200;
    play(TICKS_PER_SECOND, WAIT);
    EXPECT("the wizard's health a second after leaving", wizard->health, 30);
}

CLAIM("A plate counts what is on it, as things leave and die") {
    HINT("Does game_step announce the ends? Is step_off registered for both kinds?");
    rules_start(&game);
    const struct entity *plate = put(&PLATE, 100, 128);
    struct entity *wizard = put(&WIZARD, 110, 128);
    put(&BARREL, 90, 128);
    play(3, WAIT);
    EXPECT("the load with a wizard and a barrel", plate->load, 2);
    wizard->box.centre.x = 200;
    play(3, WAIT);
    EXPECT("the load when the wizard has left", plate->load, 1);
    HINT("Does game_step call contacts_end_the_dead? Is the check for life out of events.c?");
    launch(&LANCE, vec(50, 128), vec(60, 0));
    game_step(&game);
    EXPECT("the load in the tick of the barrel's death", plate->load, 0);
    play(3, WAIT);
    EXPECT("the load a little later", plate->load, 0);
}

CLAIM("A contact that never began never ends") {
    HINT("Does announce call contacts_forget for a begin that it skips?");
    rules_start(&game);
    const struct entity *plate = put(&PLATE, 100, 128);
    put(&BARREL, 100, 128);
    launch(&LANCE, vec(50, 128), vec(60, 0));
    play(3, WAIT);
    EXPECT("the number of barrels left", living(&BARREL), 0);
    EXPECT("the plate's load", plate->load, 0);
}
