/* Several people at one screen, with SDL's virtual joysticks for pads. */
#include "cards.h"
#include "random.h"
#include "sofa.h"

static const char FIELD[] =
    "<map width='200' height='120' tilewidth='16' tileheight='16'><objectgroup>"
    "<object type='spawn' x='200' y='200'/><object type='spawn' x='400' y='200'/>"
    "<object type='spawn' x='200' y='400'/><object type='spawn' x='400' "
    "y='400'/></objectgroup></map>";

static struct program *field;

static struct program *enter_field(const char *mode) {
    write_file("field.tmx", FIELD);
    field = sofa_start(WORDS("game", "play", "--arena=field.tmx", "--bots=0", "--mode", mode));
    skip_countdown();
    return field;
}

static SDL_Joystick *join_with_pad(int make) {
    SDL_Joystick *pad = plug_in_gamepad(make);
    tap_button(pad, SDL_CONTROLLER_BUTTON_X); /* if nobody is playing yet, any touch will do */
    if (seats_find(&field->front_end.seats,
                   (struct device){DEVICE_GAMEPAD, SDL_JoystickInstanceID(pad)}) < 0) {
        tap_button(pad, SDL_CONTROLLER_BUTTON_START);
    }
    frames(2);
    return pad;
}

static rkt_vec velocity_in_seat(int seat) {
    return rkt_velocity(world(), wizard_in_seat(seat));
}

TEST(the_first_device_touched_is_player_one_and_four_can_join) {
    struct program *program = enter_field("deathmatch");
    join_with_pad(0);
    assert_int_equal(match()->player_count, 1);
    tap_key(SDL_SCANCODE_RETURN);
    tap_button(plug_in_gamepad(1), SDL_CONTROLLER_BUTTON_START);
    join_with_pad(2);
    assert_int_equal(screen(), SCREEN_NONE);
    join_with_pad(3);
    assert_int_equal(match()->player_count, MAX_SEATS);
    assert_int_equal(program->front_end.seats.all[1].input.device.type, DEVICE_KEYBOARD);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(rkt_alive(world(), wizard_in_seat(seat)));
    }
}

TEST(each_pad_moves_aims_and_fires_its_own_wizard) {
    enter_field("deathmatch");
    join_with_pad(0);
    SDL_Joystick *second = join_with_pad(1);
    tilt(second, SDL_CONTROLLER_AXIS_LEFTX, 1);
    tilt(second, SDL_CONTROLLER_AXIS_RIGHTY, -1);
    tilt(second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    tilt(second, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    frames(8);
    assert_float_equal(velocity_in_seat(1).x, 110, 1);
    assert_float_equal(rkt_length(velocity_in_seat(0)), 0, 0.01F);
    assert_float_equal(rkt_facing(world(), wizard_in_seat(1)), -RKT_PI / 2, 0.15F);
    assert_int_equal(match()->players[0].reload.until, 0);
    assert_true(match()->players[1].reload.until > 0);
}

TEST(a_stick_has_a_round_dead_zone_and_speed_rises_with_tilt) {
    enter_field("deathmatch");
    SDL_Joystick *pad = join_with_pad(0);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.17F);
    frames(10);
    assert_float_equal(rkt_length(velocity_in_seat(0)), 0, 0.01F);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 0.52F);
    frames(10);
    assert_float_equal(rkt_length(velocity_in_seat(0)), 55, 3);
    assert_float_equal(velocity_in_seat(0).x / velocity_in_seat(0).y, 0.17F / 0.52F, 0.01F);
}

TEST(a_sticks_aim_is_eased_toward_an_enemy_that_it_nearly_points_at) {
    enter_field("deathmatch");
    SDL_Joystick *pad = join_with_pad(0);
    join_with_pad(1);
    rkt_teleport(world(), wizard_in_seat(0), rkt_xy(100, 100));
    rkt_teleport(world(), wizard_in_seat(1), rkt_xy(250, 115));
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    frames(2);
    assert_float_equal(rkt_facing(world(), wizard_in_seat(0)), 0.05F, 0.02F);
    rkt_teleport(world(), wizard_in_seat(1), rkt_xy(250, 160));
    frames(2);
    assert_float_equal(rkt_facing(world(), wizard_in_seat(0)), 0, 0.001F);
}

TEST(a_pad_that_is_unplugged_and_plugged_in_again_has_the_same_player) {
    enter_field("deathmatch");
    SDL_Joystick *first = join_with_pad(0);
    SDL_Joystick *second = join_with_pad(1);
    tilt(first, SDL_CONTROLLER_AXIS_LEFTY, 1);
    unplug_gamepad(first);
    assert_int_equal(screen(), SCREEN_PAUSE);
    unplug_gamepad(second);

    second = plug_in_gamepad(1); /* the other way round */
    plug_in_gamepad(0);
    tap_button(second, SDL_CONTROLLER_BUTTON_START);
    tilt(second, SDL_CONTROLLER_AXIS_LEFTX, -1);
    frames(10);
    assert_int_equal(match()->player_count, 2);
    assert_float_equal(velocity_in_seat(1).x, -110, 1);
    assert_float_equal(rkt_length(velocity_in_seat(0)), 0, 0.01F);
}

TEST(another_pad_can_take_over_from_one_that_has_gone) {
    enter_field("deathmatch");
    unplug_gamepad(join_with_pad(0));
    SDL_Joystick *spare = plug_in_gamepad(1);
    tap_button(spare, SDL_CONTROLLER_BUTTON_START);
    tap_button(spare, SDL_CONTROLLER_BUTTON_START);
    tilt(spare, SDL_CONTROLLER_AXIS_LEFTX, 1);
    frames(10);
    assert_int_equal(match()->player_count, 1);
    assert_float_equal(velocity_in_seat(0).x, 110, 1);
}

TEST(a_pad_can_take_over_even_in_a_match_that_is_full) {
    field = sofa_start(WORDS("game", "play", "--bots=16"));
    SDL_Joystick *last = NULL;
    for (int make = 0; make < MAX_SEATS; make++) {
        last = join_with_pad(make);
    }
    assert_int_equal(match()->player_count, MAX_PLAYERS);
    unplug_gamepad(last);
    tap_button(plug_in_gamepad(MAX_SEATS), SDL_CONTROLLER_BUTTON_START);
    assert_false(field->front_end.seats.all[MAX_SEATS - 1].unplugged);
}

TEST(somebody_can_drop_out_and_the_others_keep_their_wizards) {
    struct program *program = enter_field("deathmatch");
    SDL_Joystick *first = join_with_pad(0);
    SDL_Joystick *second = join_with_pad(1);
    const rkt_id stays = wizard_in_seat(1);
    tap_button(first, SDL_CONTROLLER_BUTTON_START);
    tap_button(first, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_button(first, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_button(first, SDL_CONTROLLER_BUTTON_A);
    tilt(second, SDL_CONTROLLER_AXIS_LEFTX, 1);
    frames(10);
    assert_int_equal(match()->player_count + match_screen_people(program->match_screen), 2);
    assert_int_equal(wizard_in_seat(0), stays);
    assert_float_equal(velocity_in_seat(0).x, 110, 1);
}

TEST(only_the_pad_of_the_wizard_who_is_hurt_rumbles_unless_that_is_switched_off) {
    struct program *program = enter_field("deathmatch");
    join_with_pad(0);
    join_with_pad(1);
    match_screen_skip(program->match_screen, 100); /* until the shields are down */
    const rkt_damage_def blow = {.target = wizard_in_seat(1), .amount = 30};
    rkt_damage(world(), &blow);
    assert_true(rumble_felt(1) > 20000);
    assert_int_equal(rumble_felt(0), 0);
    program->front_end.settings.rumble = false;
    rkt_damage(world(), &(rkt_damage_def){.target = wizard_in_seat(0), .amount = 30});
    assert_int_equal(rumble_felt(0), 0);
}

/* Its own pane is the whole picture, or a half or a quarter of it. */
static void assert_on_screen(const struct view *view, int seat, int seats) {
    const rkt_vec at = rkt_position(world(), wizard_in_seat(seat));
    const bool split =
        view_to_world(view, 0, rkt_xy(0, 0)).x != view_to_world(view, 1, rkt_xy(0, 0)).x ||
        view_to_world(view, 0, rkt_xy(0, 0)).y != view_to_world(view, 1, rkt_xy(0, 0)).y;
    const rkt_vec size = {CANVAS_WIDTH / (split ? 2.0F : 1),
                          CANVAS_HEIGHT / (split && seats > 2 ? 2.0F : 1)};
    const int row = seat / 2;
    const rkt_vec corner =
        split ? rkt_xy((float)(seat % 2) * size.x, (float)row * size.y) : rkt_xy(0, 0);
    const rkt_box seen = {view_to_world(view, seat, corner),
                          view_to_world(view, seat, rkt_add(corner, size))};
    assert_true(at.x > seen.min.x + 12 && at.x < seen.max.x - 12 && at.y > seen.min.y + 12 &&
                at.y < seen.max.y - 12);
}

TEST(nobody_is_ever_off_the_screen_however_far_apart_they_go) {
    struct program *program = enter_field("deathmatch");
    struct random_stream random = {6};
    join_with_pad(0);
    int wide_frames = 0;
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        join_with_pad(seats);
        for (int step = 0; step < 24; step++) {
            const float spread = step % 12 < 6 ? 500 : 1800;
            rkt_teleport(world(), wizard_in_seat(step % seats),
                         rkt_xy(random_float(&random, 20, 1.7F * spread),
                                random_float(&random, 20, spread)));
            frames(1);
            wide_frames += program->picture.width > CANVAS_WIDTH;
            for (int seat = 0; seat < seats; seat++) {
                assert_on_screen(program->match_screen->view, seat, seats);
            }
        }
    }
    assert_true(wide_frames > 24);
}

TEST(the_loser_of_a_round_chooses_a_rune_with_the_stick) {
    struct program *program = enter_field("rounds");
    join_with_pad(0);
    SDL_Joystick *pad = join_with_pad(1);
    game_rematch(program->match_screen->session.game);
    frames(1);
    skip_countdown();
    rkt_kill(world(), wizard_in_seat(1), 0, 0);
    while (cards_area(view_stage(program->match_screen->view), 1, 0).width == 0) {
        match_screen_skip(program->match_screen, 1);
    }
    match_screen_skip(program->match_screen, 2 * TICKS_PER_SECOND); /* to read them */
    assert_int_equal(match()->players[1].offer.count, 3);
    const struct card second = match()->players[1].offer.cards[1];
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    assert_has_only_rune(&match()->players[1], &second);
}

TEST(a_pad_that_joins_late_is_on_the_same_team_though_that_is_the_bigger) {
    sofa_start(WORDS("game", "play", "--mode=teams", "--bots=2"));
    tap_key(SDL_SCANCODE_W); /* so that the pad isn't taken for the first player's */
    tap_button(plug_in_gamepad(1), SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(match()->player_count, 4);
    assert_int_equal(match()->players[3].team, match()->players[0].team);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(the_first_device_touched_is_player_one_and_four_can_join),
        ON_THE_SOFA(each_pad_moves_aims_and_fires_its_own_wizard),
        ON_THE_SOFA(a_stick_has_a_round_dead_zone_and_speed_rises_with_tilt),
        ON_THE_SOFA(a_sticks_aim_is_eased_toward_an_enemy_that_it_nearly_points_at),
        ON_THE_SOFA(a_pad_that_is_unplugged_and_plugged_in_again_has_the_same_player),
        ON_THE_SOFA(another_pad_can_take_over_from_one_that_has_gone),
        ON_THE_SOFA(a_pad_can_take_over_even_in_a_match_that_is_full),
        ON_THE_SOFA(somebody_can_drop_out_and_the_others_keep_their_wizards),
        ON_THE_SOFA(only_the_pad_of_the_wizard_who_is_hurt_rumbles_unless_that_is_switched_off),
        ON_THE_SOFA(nobody_is_ever_off_the_screen_however_far_apart_they_go),
        ON_THE_SOFA(the_loser_of_a_round_chooses_a_rune_with_the_stick),
        ON_THE_SOFA(a_pad_that_joins_late_is_on_the_same_team_though_that_is_the_bigger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
