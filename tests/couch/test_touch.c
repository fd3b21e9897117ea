/* Playing with fingers, on a screen that is wider than the picture, as a phone's is. */
#include "cards.h"
#include "sofa.h"

enum {
    MARGIN = 100, /* of the window, to each side of the canvas */
    WIDTH = CANVAS_WIDTH + 2 * MARGIN,
    LEFT_THUMB = 1,
    RIGHT_THUMB,
    FOREFINGER
};

static const char FIELD[] =
    "<map width='60' height='40' tilewidth='16' tileheight='16'><objectgroup>"
    "<object type='spawn' x='300' y='300'/><object type='spawn' x='700' y='300'/>"
    "</objectgroup></map>";

static struct program *program;

static void start(const char *const *words) {
    write_file("field.tmx", FIELD);
    program = sofa_start(words);
    SDL_SetWindowSize(program->window.handle, WIDTH, CANVAS_HEIGHT);
    frames(1);
}

static void play(const char *mode, const char *bots) {
    start(WORDS("game", "play", "--arena=field.tmx", "--mode", mode, "--bots", bots));
    skip_countdown();
}

static void finger(Uint32 type, int id, rkt_vec on_canvas) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .touchId = 1,
                                           .fingerId = id,
                                           .x = (on_canvas.x + MARGIN) / WIDTH,
                                           .y = on_canvas.y / CANVAS_HEIGHT}});
}

static void push_stick(int id, rkt_vec from, rkt_vec by) {
    finger(SDL_FINGERDOWN, id, from);
    finger(SDL_FINGERMOTION, id, rkt_add(from, by));
}

/* With the click that SDL makes up to go with it. */
static void tap(rkt_vec at) {
    SDL_Event ghost = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)at.x + MARGIN,
                                  .y = (int)at.y}};
    SDL_PushEvent(&ghost);
    finger(SDL_FINGERDOWN, FOREFINGER, at);
    ghost.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&ghost);
    finger(SDL_FINGERUP, FOREFINGER, at);
    frames(3);
}

static rkt_vec middle_of(struct rect area) {
    return rkt_xy((float)area.x + (float)area.width / 2, (float)area.y + (float)area.height / 2);
}

static rkt_vec item(int index) {
    const struct menu *menu = &program->menus.menu;
    return middle_of(menu->areas[index < 0 ? menu->count + index : index]);
}

static struct command last_command(void) {
    return program->match_screen->steering[0].last;
}

static void assert_is_idle(void) {
    const struct command command = last_command();
    assert_true(rkt_length(command.move) == 0);
    assert_false(command.fire || command.dash || command.spell);
}

TEST(two_thumbs_beside_the_picture_move_and_fire_while_a_third_finger_works_the_buttons) {
    play("range", "0");
    push_stick(LEFT_THUMB, rkt_xy(-60, 250), rkt_xy(40, 0));
    push_stick(RIGHT_THUMB, rkt_xy(CANVAS_WIDTH + 60, 250), rkt_xy(0, -30));
    finger(SDL_FINGERDOWN, FOREFINGER, touch_place_of(TOUCH_SPELL));
    frames(3);
    assert_true(rkt_velocity(world(), wizard_in_seat(0)).x > 0);
    assert_float_equal(last_command().move.x, 1, 0.01);
    assert_float_equal(rkt_polar(rkt_facing(world(), wizard_in_seat(0)), 1).y, -1, 0.05);
    assert_true(match()->players[0].reload.until > rkt_tick(world()));
    assert_true(last_command().spell);

    finger(SDL_FINGERUP, FOREFINGER, touch_place_of(TOUCH_SPELL));
    const int held = match()->players[0].held;
    tap(touch_place_of(TOUCH_SWAP));
    assert_int_equal(match()->players[0].held, held + 1);
    tap(touch_place_of(TOUCH_DASH));
    assert_true(match()->players[0].dash.until > rkt_tick(world()));
    finger(SDL_FINGERDOWN, FOREFINGER, touch_place_of(TOUCH_SCORES));
    frames(1);
    assert_true(program->match_screen->controls.wants_scores);
    assert_true(last_command().fire);
    assert_false(program->window.holds_pointer);
}

TEST(a_thumb_keeps_its_stick_wherever_it_strays_and_until_the_focus_is_lost) {
    play("range", "0");
    const rkt_vec dash = touch_place_of(TOUCH_DASH);
    push_stick(LEFT_THUMB, rkt_xy(100, dash.y), rkt_xy(dash.x - 100, 0));
    tap(rkt_xy(200, 300));
    assert_float_equal(last_command().move.x, 1, 0.01);
    assert_false(last_command().dash || last_command().fire);
    finger(SDL_FINGERMOTION, LEFT_THUMB, rkt_xy(dash.x - 80, dash.y));
    frames(1);
    assert_float_equal(last_command().move.x, -1, 0.01);

    /* A flick that is over between two ticks. */
    push_stick(RIGHT_THUMB, rkt_xy(500, 250), rkt_xy(0, 30));
    finger(SDL_FINGERUP, RIGHT_THUMB, rkt_xy(500, 280));
    frames(1);
    assert_true(last_command().fire);
    assert_float_equal(rkt_polar(last_command().aim, 1).y, 1, 0.01);

    push_stick(RIGHT_THUMB, rkt_xy(500, 250), rkt_xy(0, 30));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    frames(1);
    assert_int_equal(screen(), SCREEN_PAUSE);
    tap(item(0));
    finger(SDL_FINGERMOTION, LEFT_THUMB, rkt_xy(0, 0));
    frames(1);
    assert_int_equal(screen(), SCREEN_NONE);
    assert_is_idle();

    tap_key(SDL_SCANCODE_D); /* and the same player may go back to the keys */
    assert_int_equal(program->front_end.seats.count, 1);
    assert_int_equal(program->front_end.seats.all[0].input.device.type, DEVICE_KEYBOARD);
}

TEST(a_card_is_taken_by_a_tap_and_by_nothing_else) {
    play("rounds", "1");
    tap(rkt_xy(500, 300));
    rkt_kill(world(), wizard_in_seat(0), 0, 0);
    const struct stage *stage = view_stage(program->match_screen->view);
    while (cards_area(stage, 0, 0).width == 0) {
        match_screen_skip(program->match_screen, 1);
    }
    const struct player_record *player = &match()->players[0];
    const struct card last = player->offer.cards[2];
    tap(middle_of(cards_area(stage, 0, 0))); /* before it can have been read */
    match_screen_skip(program->match_screen, TICKS_PER_SECOND);
    push_stick(RIGHT_THUMB, middle_of(cards_area(stage, 0, 2)), rkt_xy(-30, 0));
    finger(SDL_FINGERUP, RIGHT_THUMB, middle_of(cards_area(stage, 0, 2)));
    frames(2);
    assert_int_equal(player->offer.count, 3);
    tap(middle_of(cards_area(stage, 0, 2)));
    assert_has_only_rune(player, &last);
}

TEST(a_menu_acts_as_a_finger_lifts_and_its_rows_grow_to_suit) {
    start(WORDS("game"));
    finger(SDL_FINGERDOWN, FOREFINGER, item(0));
    frames(2);
    assert_int_equal(screen(), SCREEN_TITLE);
    finger(SDL_FINGERMOTION, FOREFINGER, item(TITLE_SETTINGS));
    finger(SDL_FINGERUP, FOREFINGER, item(TITLE_SETTINGS));
    frames(3);
    assert_int_equal(screen(), SCREEN_SETTINGS);
    assert_true(program->menus.menu.areas[0].height > MENU_ROW);

    const struct settings *settings = &program->front_end.settings;
    const int colour = settings->colour;
    tap(rkt_add(item(1), rkt_xy(145, 0))); /* just past the end of the row */
    assert_int_equal(settings->colour, colour + 1);

    /* A slider keeps its finger, which then doesn't press what it is lifted from. */
    const rkt_vec on_back = rkt_sub(item(-1), rkt_xy(100, 0));
    push_stick(FOREFINGER, rkt_add(item(2), rkt_xy(40, 0)), rkt_sub(on_back, item(2)));
    finger(SDL_FINGERUP, FOREFINGER, on_back);
    frames(4);
    assert_int_equal(settings->volumes[VOLUME_MASTER], 0);
    assert_int_equal(screen(), SCREEN_SETTINGS);

    /* With no keys to press, a tap must be able to call off a rebinding. */
    tap(item(-2));
    tap(item(0));
    assert_int_equal(program->menus.rebinding, 1);
    tap(item(0));
    assert_int_equal(program->menus.rebinding, 0);
    tap(item(-2));
    assert_int_equal(screen(), SCREEN_SETTINGS);
}

TEST(the_pause_leads_to_the_inspector_and_a_thumb_from_the_fight_chooses_nothing) {
    play("range", "0");
    push_stick(RIGHT_THUMB, rkt_xy(500, 250), rkt_xy(0, 30));
    frames(1);
    tap(touch_place_of(TOUCH_PAUSE));
    finger(SDL_FINGERUP, RIGHT_THUMB, item(-1));
    frames(2);
    assert_int_equal(screen(), SCREEN_PAUSE);
    assert_false(program->quit);
    tap(item(2));
    assert_non_null(program->match_screen->inspector);
    assert_is_idle();
    tap(rkt_xy(15, 20));
    assert_null(program->match_screen->inspector);
}

TEST(a_finger_drags_along_a_replay) {
    assert_succeeded(RUN_GAME("sim", "--arena=ossuary", "--ticks=120", "--record=short.rkt"));
    start(WORDS("game", "replay", "short.rkt"));
    const struct playback *playback = &program->match_screen->replay_viewer.playback;
    tap(item(1));
    assert_true(playback->paused);
    push_stick(FOREFINGER, item(0), rkt_xy(-400, 25));
    finger(SDL_FINGERUP, FOREFINGER, item(1));
    frames(4);
    assert_int_equal(rkt_tick(world()), playback->first_tick);
    assert_true(playback->paused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(
            two_thumbs_beside_the_picture_move_and_fire_while_a_third_finger_works_the_buttons),
        ON_THE_SOFA(a_thumb_keeps_its_stick_wherever_it_strays_and_until_the_focus_is_lost),
        ON_THE_SOFA(a_card_is_taken_by_a_tap_and_by_nothing_else),
        ON_THE_SOFA(a_menu_acts_as_a_finger_lifts_and_its_rows_grow_to_suit),
        ON_THE_SOFA(the_pause_leads_to_the_inspector_and_a_thumb_from_the_fight_chooses_nothing),
        ON_THE_SOFA(a_finger_drags_along_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
