/* Playing for real: keys and mouse go in through X, and the trace and the screen tell the result.
 */
#include <rocketmancer/geometry.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "desktop.h"
#include "png.h"
#include "reports.h"
#include "scratch.h"
#include "sight.h"

/* The room is smaller than the canvas, so the camera holds it still in the middle. */
static const char ROOM[] = "<map width='30' height='16' tilewidth='16' tileheight='16'>"
                           "<objectgroup>"
                           "<object type='spawn' x='240' y='128'/>"
                           "<object type='crate' x='140' y='128'/>"
                           "</objectgroup>"
                           "</map>";
static const struct point ROOM_CORNER = {(CANVAS_WIDTH - 480) / 2, (CANVAS_HEIGHT - 256) / 2};
static const struct point START = {240, 128};
static const struct point CRATE = {140, 128};
static const struct point EAST_WALL = {480, 128};

static const char KEY_IN_PLACE_OF_W[] = "25"; /* an X keycode */

static void enter_room_in(const char *mode) {
    write_file("room.tmx", ROOM);
    desktop_start_game(WORDS(PROGRAM, "play", "--arena=room.tmx", "--bots=0", "--weapon=rocket",
                             "--mode", mode, "--trace", TRACE));
}

/* The range has no countdown to wait through. */
static void enter_room(void) {
    enter_room_in("range");
}

static struct point on_canvas(struct point in_room) {
    return (struct point){ROOM_CORNER.x + in_room.x, ROOM_CORNER.y + in_room.y};
}

static void hold_fire_at_pixel(struct point on_screen) {
    char x[16];
    char y[16];
    snprintf(x, sizeof x, "%d", on_screen.x);
    snprintf(y, sizeof y, "%d", on_screen.y);
    XDOTOOL("mousemove", x, y, "mousedown", "1");
}

static void hold_fire_at(struct point in_room) {
    hold_fire_at_pixel(on_canvas(in_room));
}

/* What the trace has so far of one event, with some key that has some text. */
struct happenings {
    int count;
    rkt_vec first, last; /* where */
};

static struct happenings traced(const char *event, const char *key, const char *text) {
    struct happenings found = {0};
    cJSON *trace = read_trace();
    for (const cJSON *line = trace->child; line; line = line->next) {
        if (has(line, "event", event) && has(line, key, text)) {
            found.last = rkt_xy((float)number_in(line, "x"), (float)number_in(line, "y"));
            found.first = found.count++ ? found.first : found.last;
        }
    }
    cJSON_Delete(trace);
    return found;
}

/* A shot tells where the wizard stood. */
static struct happenings shots(void) {
    return traced("fire", "weapon", "rocket");
}

static struct happenings deaths(const char *kind) {
    return traced("die", "kind", kind);
}

static void assert_first_rocket_lands_at(struct point in_room) {
    WAIT_UNTIL(deaths("rocket").count > 0);
    assert_float_equal(deaths("rocket").first.x, (float)in_room.x, 8);
    assert_float_equal(deaths("rocket").first.y, (float)in_room.y, 8);
}

static void assert_key_in_place_of_w_moves_up(void) {
    XDOTOOL("keydown", KEY_IN_PLACE_OF_W);
    hold_fire_at(EAST_WALL);
    WAIT_UNTIL(shots().count > 0 && shots().last.y < (float)START.y - 20);
    assert_float_equal(shots().last.x, (float)START.x, 1);
}

static void wait_for_pause_screen(void) {
    WAIT_UNTIL(desktop_shows("Resume"));
}

static void press(const char *key) {
    XDOTOOL("key", key);
}

static void assert_key_label(const char *shown, const char *not_shown) {
    press("Escape");
    wait_for_pause_screen();
    WAIT_UNTIL(desktop_shows(shown));
    assert_false(desktop_shows(not_shown));
}

TEST(w_moves_the_wizard_up) {
    enter_room();
    assert_key_in_place_of_w_moves_up();
    assert_key_label("W", "Z");
}

TEST(on_azerty_the_key_in_place_of_w_moves_up_and_is_labelled_z) {
    assert_succeeded(run(WORDS("setxkbmap", "fr")));
    enter_room();
    assert_key_in_place_of_w_moves_up();
    assert_key_label("Z", "W");
}

TEST(a_rocket_flies_to_the_cursor) {
    const struct point on_north_wall = {340, 0};
    enter_room();
    hold_fire_at(on_north_wall);
    assert_first_rocket_lands_at(on_north_wall);
}

TEST(a_rocket_flies_to_the_cursor_in_a_resized_and_letterboxed_window) {
    const struct point on_south_wall = {150, 256};
    const struct point target = on_canvas(on_south_wall);
    enter_room();
    XDOTOOL("windowsize", desktop_window(), "1400", "900");
    hold_fire_at_pixel((struct point){60 + 2 * target.x, 90 + 2 * target.y});
    assert_first_rocket_lands_at(on_south_wall);
}

TEST(escape_stops_the_match_until_it_is_pressed_again) {
    enter_room();
    hold_fire_at(EAST_WALL);
    WAIT_UNTIL(shots().count > 0);
    press("Escape");
    wait_for_pause_screen();

    const int before = shots().count;
    sleep_milliseconds(1000); /* more than a reload; a slow machine can't make this fail */
    assert_int_equal(shots().count, before);
    press("Escape");
    WAIT_UNTIL(shots().count > before);
}

TEST(losing_focus_pauses_and_lets_go_of_the_keys) {
    enter_room();
    XDOTOOL("keydown", "s", "windowfocus", "0");
    wait_for_pause_screen();
    XDOTOOL("keyup", "s", "windowfocus", "--sync", desktop_window());
    press("Escape");
    WAIT_UNTIL(!desktop_shows("Resume")); /* or a slow game takes the click for the menu's */
    hold_fire_at(EAST_WALL);
    WAIT_UNTIL(shots().count > 1);
    assert_float_equal(shots().last.y, shots().first.y, 20);
}

static bool pointer_can_leave(void) {
    const struct outcome moved =
        run(WORDS("xdotool", "mousemove", "900", "100", "getmouselocation"));
    return strstr(moved.output, "x:900 ") != NULL;
}

TEST(the_pointer_stays_in_the_window_until_the_match_is_paused) {
    enter_room();
    WAIT_UNTIL(!pointer_can_leave());
    press("Escape");
    WAIT_UNTIL(pointer_can_leave());
}

TEST(f1_opens_the_inspector_and_a_click_shows_who_listens_to_a_crate) {
    enter_room();
    press("F1");
    WAIT_UNTIL(desktop_shows("Pause on death"));
    press("F2");
    hold_fire_at(CRATE);
    WAIT_UNTIL(desktop_shows("sprite_manager.c"));
    press("F1");
    WAIT_UNTIL(!desktop_shows("Pause on death"));
}

static size_t samples_mixed(void) {
    size_t bytes = 0;
    free(read_file("mix.raw", &bytes));
    return bytes / sizeof(int16_t);
}

static bool is_loud_after(size_t first_sample) {
    size_t bytes = 0;
    int16_t *samples = (void *)read_file("mix.raw", &bytes);
    bool loud = false;
    for (size_t i = first_sample; i < bytes / sizeof *samples; i++) {
        loud |= abs(samples[i]) > 2000;
    }
    free(samples);
    return loud;
}

/* Notes the frame of the crate's death that is on the screen, and says how many have been seen. A
 * busy machine can miss them, so if another rocket has landed since, the match is restarted. */
static int watch_crate(struct image strip, bool seen[]) {
    const int frame = frame_shown(desktop_capture(), strip, on_canvas(CRATE));
    if (frame >= 0) {
        seen[frame] = true;
    }
    const bool broken = deaths("crate").count == traced("spawn", "kind", "crate").count;
    if (broken && deaths("rocket").last.x < (float)CRATE.x - 40) {
        XDOTOOL("key", "Escape", "Down", "Return");
        WAIT_UNTIL(deaths("rocket").last.x > (float)CRATE.x - 40);
    }
    int count = 0;
    for (int i = 0; i < strip.width / strip.height; i++) {
        count += seen[i];
    }
    return count;
}

TEST(a_crate_that_is_shot_is_seen_and_heard_to_splinter) {
    struct image strip = {0};
    struct problem problem;
    assert_true(png_load_sprite(ASSETS, "crate-splinters", &strip, &problem));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "mix.raw", 1);
    enter_room_in("deathmatch");
    assert_int_equal(frame_shown(desktop_capture(), strip, on_canvas(CRATE)), -1);

    bool seen[64] = {false};
    hold_fire_at((struct point){0, CRATE.y});
    WAIT_UNTIL(deaths("crate").count > 0);
    const size_t time_of_death = samples_mixed();
    WAIT_UNTIL(watch_crate(strip, seen) >= 3);
    WAIT_UNTIL(is_loud_after(time_of_death));
    free(strip.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_DESKTOP(w_moves_the_wizard_up),
        ON_A_DESKTOP(on_azerty_the_key_in_place_of_w_moves_up_and_is_labelled_z),
        ON_A_DESKTOP(a_rocket_flies_to_the_cursor),
        ON_A_DESKTOP(a_rocket_flies_to_the_cursor_in_a_resized_and_letterboxed_window),
        ON_A_DESKTOP(escape_stops_the_match_until_it_is_pressed_again),
        ON_A_DESKTOP(losing_focus_pauses_and_lets_go_of_the_keys),
        ON_A_DESKTOP(the_pointer_stays_in_the_window_until_the_match_is_paused),
        ON_A_DESKTOP(f1_opens_the_inspector_and_a_click_shows_who_listens_to_a_crate),
        ON_A_DESKTOP(a_crate_that_is_shot_is_seen_and_heard_to_splinter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
