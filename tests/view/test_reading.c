/* Whatever the build, you can always find yourself, your enemies and what will hurt you. */
#include <stdlib.h>

#include "screen.h"
#include "sprite_manager.h"

static const struct rect LEADERS = {5, 5, 112, 32};

static rkt_vec position_of(int player) {
    return rkt_position(screen.scene.world, MATCH.players[player].wizard);
}

/* A square of the canvas, round a spot that is this far from Ann. */
static struct rect around(rkt_vec from_ann, int reach) {
    picture_hash();
    const struct point at =
        stage_point(view_stage(screen.view), rkt_add(position_of(ANN), from_ann));
    return rect_grown((struct rect){at.x, at.y, 0, 0}, reach);
}

static rkt_id place(enum figure figure, const char *sprite, int player, rkt_vec from_ann) {
    const bool is_creature = figure == FIGURE_CREATURE;
    return place_figure((struct look){.figure = figure,
                                      .sprite = sprite_called(sprite),
                                      .player = player,
                                      .is_shot = !is_creature,
                                      .health = is_creature ? 20 : 0,
                                      .max_health = is_creature ? 20 : 0},
                        from_ann);
}

static void hurt(rkt_id id, int amount) {
    scene_send_cue(&screen.scene, &(struct cue){.type = CUE_DAMAGE,
                                                .id = id,
                                                .position = rkt_position(screen.scene.world, id),
                                                .amount = amount,
                                                .player = ANN});
}

/* Many of Ann's shots die at once in that spot. */
static void explode(int count, rkt_vec from_ann) {
    const rkt_name kind = rkt_intern(screen.scene.world, "bomb");
    scene_set_death_style(
        &screen.scene, (struct death_style){.kind = kind, .animation = sprite_called("explosion")});
    for (int i = 0; i < count; i++) {
        const rkt_id id = place_figure(
            (struct look){.figure = FIGURE_FLYING, .is_shot = true, .player = ANN, .deaths = kind},
            from_ann);
        rkt_kill(screen.scene.world, id, 0, 0);
    }
}

/* How many of a sprite's solid pixels are on the canvas as they were drawn, in percent. */
static int percent_seen(rkt_id id) {
    picture_hash();
    const struct stage *stage = view_stage(screen.view);
    const struct sheet *sheet = art_sprite(stage->art, look_to_change(id)->sprite);
    const struct point at = stage_point(stage, rkt_position(screen.scene.world, id));
    int best = 0;
    for (int frame = 0; frame < sheet->frame_count; frame++) {
        int solid = 0;
        int seen = 0;
        const struct image drawn = sheet_frame_image(sheet, frame);
        const struct point corner = {at.x - drawn.width / 2, at.y - drawn.height / 2};
        for (int y = 0; y < drawn.height; y++) {
            for (int x = 0; x < drawn.width; x++) {
                const uint32_t colour = image_row(drawn, y)[x];
                solid += colour >> 24 == 255;
                seen += image_row(stage->canvas, corner.y + y)[corner.x + x] == colour;
            }
        }
        best = max_int(best, 100 * seen / max_int(1, solid));
    }
    return best;
}

TEST(no_heap_of_your_own_fire_hides_an_enemy_a_warning_or_an_enemys_shot) {
    const rkt_vec spots[] = {{-100, 0}, {-100, 60}, {-160, 0}};
    const rkt_id dangers[] = {place(FIGURE_CREATURE, "imp", NO_PLAYER, spots[0]),
                              place(FIGURE_FLAT, "mark-charge", NO_PLAYER, spots[1]),
                              place(FIGURE_FLYING, "shot-hex", NO_PLAYER, spots[2])};
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        for (int heap = 0; heap < 4; heap++) {
            place(FIGURE_FLAT, "vortex", ANN, spots[i]);
            place(FIGURE_FLYING, "rocket", ANN, spots[i]);
        }
        explode(4, spots[i]);
    }
    pass_ticks(8);
    for (size_t i = 0; i < COUNT_OF(dangers); i++) {
        assert_int_equal(percent_seen(dangers[i]), 100);
    }
}

TEST(your_own_vortices_stop_thickening_as_they_pile_up) {
    for (int i = 0; i < 6; i++) {
        place(FIGURE_FLAT, "vortex", ANN, rkt_xy(-150, 0));
    }
    const uint64_t six = picture_hash();
    for (int i = 0; i < 20; i++) {
        place(FIGURE_FLAT, "vortex", ANN, rkt_xy(-150, 0));
    }
    assert_int_equal(picture_hash(), six);
}

TEST(a_screenful_of_your_own_fireballs_is_mostly_faint) {
    explode(1, rkt_xy(-100, 0));
    pass_ticks(5);
    const int one = count_pixels(WHOLE_CANVAS, WHITE);
    assert_true(one > 600);
    pass_ticks(TICKS_PER_SECOND);
    for (int i = 0; i < 32; i++) {
        explode(1, rkt_xy((float)(i % 8 * 70 - 245), (float)(i / 8 % 4 * 70 - 105)));
    }
    pass_ticks(5);
    assert_in_range(count_pixels(WHOLE_CANVAS, WHITE), one, 8 * one);
}

TEST(a_monster_under_steady_fire_is_itself_most_of_the_time) {
    const rkt_id imp = place(FIGURE_CREATURE, "imp", NO_PLAYER, rkt_xy(-100, 0));
    pass_ticks(10);
    int flashing = 0;
    for (int tick = 0; tick < 24; tick++) {
        hurt(imp, 1);
        pass_ticks(1);
        flashing += percent_seen(imp) < 10;
    }
    assert_in_range(flashing, 3, 6);
}

TEST(only_the_rim_of_a_boss_flashes) {
    const rkt_id lich = place(FIGURE_CREATURE, "lich", NO_PLAYER, rkt_xy(-100, 0));
    pass_ticks(30);
    const struct rect area = around(rkt_xy(-100, 0), 40);
    const int white = count_pixels(area, WHITE);
    hurt(lich, 1);
    assert_true(percent_seen(lich) > 85); /* the rest is under the spark and the figure */
    assert_true(count_pixels(area, WHITE) > white + 100);
}

static void blast_and_settle(rkt_vec from_ann) {
    scene_send_cue(&screen.scene, &(struct cue){.type = CUE_BLAST,
                                                .position = rkt_add(position_of(ANN), from_ann),
                                                .amount = 10,
                                                .player = ANN});
    pass_ticks(2 * TICKS_PER_SECOND);
}

static uint32_t colour_at(rkt_vec from_ann) {
    const struct rect spot = around(from_ann, 0);
    return image_row(view_stage(screen.view)->canvas, spot.y)[spot.x];
}

TEST(blasts_on_one_spot_scorch_it_only_once) {
    const rkt_vec spot = {-20, 20}; /* in Ann's light */
    const uint32_t clean = colour_at(spot);
    blast_and_settle(spot);
    const uint32_t scorched = colour_at(spot);
    assert_int_not_equal(scorched, clean);
    blast_and_settle(spot);
    assert_int_equal(colour_at(spot), scorched);
}

TEST(the_hud_clears_for_a_new_warning_but_not_for_what_just_lies_there) {
    const rkt_vec corner = {60 - CANVAS_WIDTH / 2.0F, 20 - CANVAS_HEIGHT / 2.0F};
    look_to_change(place(FIGURE_FLAT, "tower-door", NO_PLAYER, corner))->is_shot = false;
    assert_false(shows_text("Ann", YELLOW, 1));
    pass_ticks(3 * TICKS_PER_SECOND);
    assert_true(shows_text("Ann", YELLOW, 1));
}

TEST(a_banner_is_smaller_under_a_bosss_bar) {
    add_item(RKT_BANNER, "Red hot", "");
    assert_true(shows_text("Red hot", YELLOW, 5));
    add_item(RKT_BAR, "The boss", "");
    assert_true(shows_text("Red hot", YELLOW, 3));
}

TEST(hints_that_move_out_of_your_way_cover_no_line_and_no_banner) {
    const rkt_vec foot = {position_of(ANN).x, (float)screen.scene.arena->terrain.height * 16 - 30};
    MATCH.players[ANN].weapon_count = 18; /* so there is no gap between the vitals */
    rkt_teleport(screen.scene.world, MATCH.players[ANN].wizard, foot);
    pass_ticks(3 * TICKS_PER_SECOND);
    assert_true(around(rkt_xy(0, 0), 0).y > 280);
    prompts_add(&screen.controls.hints, "Space", "Dash out of the way");
    prompts_add(&screen.controls.hints, "E", "Spell");
    add_item(RKT_COUNTER, "Room 1", "");
    add_item(RKT_LINE, "Hexer", "");
    add_item(RKT_LINE, "Keeps its distance.", "");
    assert_true(shows_text("Keeps its distance.", WHITE, 1));
    assert_true(shows_text("Dash out", WHITE, 1));
    add_item(RKT_BANNER, "THE CRYPT", "The only way is up.");
    assert_true(shows_text("THE CRYPT", YELLOW, 5) && shows_text("The only way is up.", WHITE, 1));
    assert_true(shows_text("Keeps its distance.", WHITE, 1) && shows_text("Dash out", WHITE, 1));
}

TEST(hints_keep_off_the_room_when_they_fit_between_the_vitals) {
    const struct rect room = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT - 40};
    const int white = count_pixels(room, WHITE);
    prompts_add(&screen.controls.hints, "Space", "Dash");
    prompts_add(&screen.controls.hints, "E", "Spell");
    assert_true(shows_text("Dash", WHITE, 1) && shows_text("Spell", WHITE, 1));
    assert_int_equal(count_pixels(room, WHITE), white);
}

TEST(with_no_scores_to_list_a_counter_takes_the_corner) {
    const struct rect middle = {CANVAS_WIDTH / 2 - 40, 0, 80, 24};
    add_item(RKT_COUNTER, "Room 1", "");
    assert_true(count_pixels(middle, WHITE) > 0);
    MATCH.mode.sides = RKT_COOPERATIVE;
    assert_int_equal(count_pixels(middle, WHITE), 0);
    assert_true(count_pixels(LEADERS, WHITE) > 0);
}

TEST(cards_fade_for_you_only_while_an_enemy_is_in_sight) {
    MATCH.mode.sides = RKT_COOPERATIVE;
    MATCH.players[ANN].offer = (struct offer){.count = 1, .cards = {{.title = "Seek"}}};
    screen.controls.can_choose[0] = true;
    const rkt_vec foot = {position_of(ANN).x, (float)screen.scene.arena->terrain.height * 16 - 50};
    rkt_teleport(screen.scene.world, MATCH.players[ANN].wizard, foot);
    pass_ticks(3 * TICKS_PER_SECOND);
    assert_true(shows_text("Seek", YELLOW, 1));
    place(FIGURE_CREATURE, "imp", NO_PLAYER, rkt_xy(0, foot.y / 2 - 200));
    assert_false(shows_text("Seek", YELLOW, 1));
}

TEST(an_effect_that_is_drawn_in_a_robes_colours_is_never_left_magenta) {
    scene_send_cue(&screen.scene,
                   &(struct cue){.type = CUE_EFFECT,
                                 .name = sprite_called("summon"),
                                 .position = rkt_add(position_of(ANN), rkt_xy(-90, 0)),
                                 .player = BOB});
    pass_ticks(10);
    assert_int_equal(count_pixels(WHOLE_CANVAS, 0xFFFF00FF), 0);
    assert_true(count_pixels(around(rkt_xy(-90, 0), 30), robe_of(&MATCH, BOB).shades[3]) > 0);
}

TEST(a_sort_of_wizard_dies_as_itself_if_it_has_the_animation) {
    const rkt_name witch = sprite_called("witch-idle");
    const rkt_name burnt = sprite_called("burnt");
    const rkt_name kind = rkt_intern(screen.scene.world, "wizard");
    scene_set_death_style(&screen.scene, (struct death_style){.kind = kind, .animation = burnt});
    const struct look look = {
        .figure = FIGURE_WIZARD, .sprite = witch, .deaths = kind, .player = BOB};
    const uint32_t ice = 0xFFB3F0FF; /* her crown's */
    sprite_called("witch-burnt");
    rkt_kill(screen.scene.world, place_figure(look, rkt_xy(-200, 0)), 0, 0);
    pass_ticks(4);
    assert_true(count_pixels(around(rkt_xy(-200, 0), 24), ice) > 0);
    const rkt_name fallen = sprite_called("fallen");
    assert_int_equal(art_death_of(view_stage(screen.view)->art, witch, fallen), fallen);
}

TEST(the_second_team_dies_in_its_horned_hood) {
    const rkt_name kind = rkt_intern(screen.scene.world, "wizard");
    scene_set_death_style(&screen.scene,
                          (struct death_style){.kind = kind, .animation = sprite_called("fallen")});
    const struct look look = {.figure = FIGURE_WIZARD, .deaths = kind, .player = BOB};
    const rkt_name horned = sprite_called("wizard-horned-fallen");
    struct sprite_manager manager;
    sprite_manager_start(&manager, &screen.scene, view_stage(screen.view)->art);
    for (int team = 0; team < TEAM_COUNT; team++) {
        screen.scene.match.players[BOB].team = team;
        rkt_kill(screen.scene.world, place_figure(look, rkt_xy(-200, 0)), 0, 0);
        pass_ticks(1);
        assert_int_equal(manager.deaths.count, team + 1);
        assert_int_equal(manager.deaths.items[team].sheet == art_sprite(manager.art, horned),
                         team == 1);
    }
    sprite_manager_stop(&manager);
}

TEST(a_horde_that_is_all_hit_at_once_does_not_turn_white) {
    rkt_id imps[50];
    for (int i = 0; i < 50; i++) {
        imps[i] = place(FIGURE_CREATURE, "imp", NO_PLAYER,
                        rkt_xy((float)(i % 10 * 24 - 280), (float)(i / 10 % 5 * 24 - 40)));
    }
    pass_ticks(1); /* they are new, which flashes as a hit does */
    assert_int_equal(percent_seen(imps[22]), 100);
}

TEST(hits_beyond_a_few_are_added_to_the_figures_that_are_showing) {
    for (int i = 0; i < 10; i++) {
        hurt(place(FIGURE_CREATURE, "imp", NO_PLAYER, rkt_xy((float)(i * 30 - 250), 90)), 100);
    }
    hurt(place(FIGURE_CREATURE, "imp", NO_PLAYER, rkt_xy(-250, 120)), 23);
    hurt(MATCH.players[ANN].wizard, 77);
    pass_ticks(2);
    assert_true(shows_text("123", WHITE, 1) && shows_text("77", WHITE, 1));
}

/* How far the picture strays, at most, while that player's blasts keep coming. */
static int shake_from(int player) {
    pass_ticks(TICKS_PER_SECOND);
    int most = 0;
    for (int tick = 0; tick < 60; tick++) {
        scene_send_cue(&screen.scene, &(struct cue){.type = CUE_BLAST,
                                                    .position = position_of(ANN),
                                                    .amount = 30,
                                                    .player = player});
        pass_ticks(1);
        most = tick < 54 ? 0 : max_int(most, abs(around(rkt_xy(0, 0), 0).x - CANVAS_WIDTH / 2));
    }
    return most;
}

TEST(your_own_steady_blasts_stop_shaking_the_screen_but_an_enemys_do_not) {
    assert_int_equal(shake_from(ANN), 0);
    assert_true(shake_from(BOB) >= 4);
}

TEST(your_own_wizard_is_marked_and_stays_in_front_of_everything) {
    const struct rect ann = around(rkt_xy(0, -8), 24);
    const uint32_t light = robe_of(&MATCH, ANN).shades[3];
    const int marked = count_pixels(ann, light);
    for (int i = 0; i < 6; i++) {
        place(FIGURE_CREATURE, "golem", NO_PLAYER, rkt_xy((float)(i * 6 - 15), 8));
    }
    explode(3, rkt_xy(0, 0));
    pass_ticks(8);
    assert_true(count_pixels(ann, light) >= marked * 9 / 10);
    seat((struct viewers){{BOB}, 1});
    assert_true(count_pixels(ann, light) < marked / 2);
}

TEST(a_name_gives_way_to_you_and_to_an_enemy) {
    const uint32_t colour = player_text_colour(&MATCH, BOB);
    assert_true(shows_text("Bob", colour, 1));
    const rkt_id imp = place(FIGURE_CREATURE, "imp", NO_PLAYER, rkt_xy(120, -26));
    assert_false(shows_text("Bob", colour, 1));
    rkt_remove(screen.scene.world, imp);
    rkt_teleport(screen.scene.world, MATCH.players[BOB].wizard,
                 rkt_add(position_of(ANN), rkt_xy(4, 0)));
    pass_ticks(2);
    assert_false(shows_text("Bob", colour, 1));
}

TEST(of_two_names_on_one_spot_one_is_read_whole) {
    seat((struct viewers){.count = 0});
    rkt_teleport(screen.scene.world, MATCH.players[BOB].wizard,
                 rkt_add(position_of(ANN), rkt_xy(6, 0)));
    pass_ticks(2);
    assert_true(shows_text("Ann", player_text_colour(&MATCH, ANN), 1));
    assert_false(shows_text("Bob", player_text_colour(&MATCH, BOB), 1));
}

TEST(the_hud_clears_for_an_enemy_but_not_for_your_own_shots) {
    const rkt_vec corner = {60 - CANVAS_WIDTH / 2.0F, 20 - CANVAS_HEIGHT / 2.0F};
    const int names = count_pixels(LEADERS, YELLOW);
    assert_true(names > 0);
    place(FIGURE_FLYING, "shot-frost", ANN, rkt_add(corner, rkt_xy(25, 0)));
    assert_int_equal(count_pixels(LEADERS, YELLOW), names);
    const rkt_id imp = place(FIGURE_CREATURE, "imp", NO_PLAYER, corner);
    pass_ticks(8);
    assert_int_equal(percent_seen(imp), 100);
    assert_false(shows_text("Ann", YELLOW, 1));
}

TEST(a_wizard_with_sprites_of_its_own_walks_in_its_walking_one) {
    const rkt_id bob = MATCH.players[BOB].wizard;
    look_to_change(bob)->sprite = sprite_called("witch-idle");
    const uint64_t standing = picture_hash();
    rkt_set_velocity(screen.scene.world, bob, rkt_xy(100, 0));
    const uint64_t gliding = picture_hash();
    sprite_called("witch-walk");
    assert_int_not_equal(picture_hash(), gliding);
    rkt_set_velocity(screen.scene.world, bob, rkt_xy(0, 0));
    assert_int_equal(picture_hash(), standing);
}

TEST(the_spells_gauge_fills_as_it_recharges) {
    const struct rect corner = {0, CANVAS_HEIGHT - 40, 200, 40};
    const uint32_t now = rkt_tick(screen.scene.world);
    assert_int_equal(count_pixels(corner, VIOLET), 0);
    MATCH.players[ANN].sort = rkt_intern(screen.scene.world, "witch");
    const int ready = count_pixels(corner, VIOLET);
    MATCH.players[ANN].spell = (struct recharge){now - 30, now + 30};
    assert_in_range(count_pixels(corner, VIOLET), 1, ready / 2);
}

TEST(a_new_room_opens_from_the_wizard_with_the_camera_already_there) {
    struct problem problem;
    const struct rect edge = {0, 100, 40, 100};
    rkt_teleport(screen.scene.world, MATCH.players[ANN].wizard,
                 rkt_add(position_of(ANN), rkt_xy(200, 0)));
    assert_true(view_load_new_tiles(screen.view, &problem));
    pass_ticks(1);
    assert_int_equal(around(rkt_xy(0, 0), 0).x, CANVAS_WIDTH / 2);
    assert_int_equal(count_pixels(edge, INK), edge.width * edge.height);
    pass_ticks(TICKS_PER_SECOND / 2);
    assert_int_equal(count_pixels(edge, INK), 0);
}

TEST(a_sheet_is_decoded_only_once_it_is_wanted) {
    struct art *art = view_stage(screen.view)->art;
    int decoded = 0;
    for (size_t i = 0; i < COUNT_OF(art->named); i++) {
        decoded += art->named[i] != NULL;
    }
    assert_in_range(decoded, 0, 20);
    assert_true(art_sprite(art, sprite_called("lich-death"))->frame_count > 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(no_heap_of_your_own_fire_hides_an_enemy_a_warning_or_an_enemys_shot),
        ON_A_SCREEN(your_own_vortices_stop_thickening_as_they_pile_up),
        ON_A_SCREEN(a_screenful_of_your_own_fireballs_is_mostly_faint),
        ON_A_SCREEN(a_monster_under_steady_fire_is_itself_most_of_the_time),
        ON_A_SCREEN(only_the_rim_of_a_boss_flashes),
        ON_A_SCREEN(blasts_on_one_spot_scorch_it_only_once),
        ON_A_SCREEN(the_hud_clears_for_a_new_warning_but_not_for_what_just_lies_there),
        ON_A_SCREEN(a_banner_is_smaller_under_a_bosss_bar),
        ON_A_SCREEN(hints_that_move_out_of_your_way_cover_no_line_and_no_banner),
        ON_A_SCREEN(hints_keep_off_the_room_when_they_fit_between_the_vitals),
        ON_A_SCREEN(with_no_scores_to_list_a_counter_takes_the_corner),
        ON_A_SCREEN(cards_fade_for_you_only_while_an_enemy_is_in_sight),
        ON_A_SCREEN(an_effect_that_is_drawn_in_a_robes_colours_is_never_left_magenta),
        ON_A_SCREEN(a_sort_of_wizard_dies_as_itself_if_it_has_the_animation),
        ON_A_SCREEN(the_second_team_dies_in_its_horned_hood),
        ON_A_SCREEN(a_horde_that_is_all_hit_at_once_does_not_turn_white),
        ON_A_SCREEN(hits_beyond_a_few_are_added_to_the_figures_that_are_showing),
        ON_A_SCREEN(your_own_steady_blasts_stop_shaking_the_screen_but_an_enemys_do_not),
        ON_A_SCREEN(your_own_wizard_is_marked_and_stays_in_front_of_everything),
        ON_A_SCREEN(a_name_gives_way_to_you_and_to_an_enemy),
        ON_A_SCREEN(of_two_names_on_one_spot_one_is_read_whole),
        ON_A_SCREEN(the_hud_clears_for_an_enemy_but_not_for_your_own_shots),
        ON_A_SCREEN(a_wizard_with_sprites_of_its_own_walks_in_its_walking_one),
        ON_A_SCREEN(the_spells_gauge_fills_as_it_recharges),
        ON_A_SCREEN(a_new_room_opens_from_the_wizard_with_the_camera_already_there),
        ON_A_SCREEN(a_sheet_is_decoded_only_once_it_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
