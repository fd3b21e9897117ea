/* The game's half of the workshop: requests go in by a file, and reports come out as JSON. */
#include <stdlib.h>
#include <string.h>

#include "modding.h"
#include "sofa.h"

#define ZAP "local zap = rkt.add_weapon { name = 'zap', damage = 1, cooldown = 0.1 }\n"
#define RACE "rkt.add_mode { name = 'race' }\n"

static struct program *program;
static char reports[1 << 16];

static void ask(const char *request) {
    memset(reports, 0, sizeof reports);
    rewind(program->workshop.out);
    write_file("request.json", line_of("{\"workshop\": 1, %s}", request).text);
    frames(1);
    assert_true(platform_is_missing("request.json"));
}

/* Most of its ticks go unpainted, which is far quicker. */
static void play_a_second(void) {
    match_screen_skip(program->match_screen, TICKS_PER_SECOND);
    frames(1);
}

static void edit(const char *source) {
    write_file("mine/mod.lua", source);
    ask("\"reload\": true");
}

static void start(const char *match_name, const char *source) {
    struct problem problem;
    program = sofa_start((const char *const[]){"rocketmancer", "play", "--mode", "range",
                                               "--workshop", "request.json", NULL});
    program->workshop.out = fmemopen(reports, sizeof reports - 1, "w");
    assert_true(files_make_folders("mine", &problem));
    write_file("mine/mod.lua", source);
    ask(line_of("\"match\": \"%s\", \"folder\": \"mine\"", match_name).text);
}

static int leave(void **state) {
    FILE *out = program->workshop.out;
    const int status = sofa_leave(state);
    fclose(out);
    return status;
}

static void assert_reported(const char *text) {
    if (!strstr(reports, text)) {
        fail_msg("%s isn't in:\n%s", text, reports);
    }
}

static const char *held_by(int player) {
    return rkt_weapon_name(world(), match()->players[player].wizard);
}

static void the_autopilot_fires_until_the_visitor_takes_over(void **state) {
    (void)state;
    start("range", ZAP "rkt.on_hit(zap, function(hit)\n"
                       "  rkt.later(0, function() print('hit', {1}) end)\n"
                       "end)\n");
    assert_reported("{\"name\":\"on_hit\",\"line\":2,\"calls\":0}");
    play_a_second();
    assert_reported("{\"workshop\":\"print\",\"text\":\"hit {1}\"}");
    assert_reported("{\"name\":\"later\",\"line\":3,\"calls\":");
    assert_true(workshop_is_silent(program));

    edit(ZAP "rkt.on_fire(zap, function() end)");
    ask("\"playing\": true");
    const char *counts = strstr(reports, "{\"name\":\"on_fire\"");
    const struct line before = line_of("%.*s", (int)strcspn(counts, "\n"), counts);
    play_a_second();
    ask("\"playing\": true");
    assert_reported(before.text);
    assert_false(workshop_is_silent(program));
}

static void a_mistake_has_its_line_and_the_last_good_version_plays_on(void **state) {
    (void)state;
    start("range", "\nrkt.add_weapon {{");
    assert_reported("{\"workshop\":\"error\",\"line\":2,\"text\":\"unexpected symbol");
    assert_reported("\"loaded\":false");

    edit(ZAP "rkt.on_fire(zap, function()\nwhile true do end\nend)");
    assert_reported("\"loaded\":true");
    play_a_second();
    assert_reported("\"line\":3,\"text\":\"a callback ran for more than");
    assert_reported("{\"name\":\"on_fire\",\"line\":2,\"calls\":1}");

    edit("\n\n\nrkt.add_weapon { nmae = 'zip' }");
    assert_reported("\"line\":4,\"text\":\"kind_def has no field \\\"nmae\\\"");
    assert_string_equal(held_by(0), "zap");

    edit("rkt.add_weapon { name = 'zip' } rkt.add_rune { name = 'red' }");
    edit("rkt.add_weapon { name = 'zip' } rkt.add_rune { name = 'red' }");
    assert_string_equal(held_by(0), "zip");
    assert_int_equal(rkt_carried(world(), wizard_in_seat(0), "red"), 1);
}

static void bots_fight_with_the_weapon_and_then_in_the_mode(void **state) {
    (void)state;
    start("bots", ZAP);
    assert_reported("\"mode\":\"deathmatch\",\"own_mode\":\"\"");
    assert_true(match()->players[0].bot);
    assert_string_equal(held_by(1), "zap");

    edit(RACE);
    assert_reported("\"loaded\":true,\"mode\":\"race\",\"own_mode\":\"race\"");
    edit("rkt.add_mode { name = 'lost', arena = 'nowhere' }");
    assert_reported("no such arena");
    edit(RACE);
    assert_reported("\"loaded\":true,\"mode\":\"race\"");

    program->workshop.loads = 1000; /* as after an hour of typing, when it needs a new match */
    edit(RACE);
    assert_reported("\"loaded\":true,\"mode\":\"race\"");
    assert_int_equal(program->workshop.loads, 1);
}

static void reports_are_utf8_whatever_the_mod_says(void **state) {
    (void)state;
    start("range", "print(('é'):sub(1, 1), 'é') error('a\\255')");
    assert_reported("\"text\":\"? é\"");
    assert_reported("\"text\":\"a?");
    assert_int_equal(utf8_text_length(reports, strlen(reports)), strlen(reports));
}

static void there_is_no_pause_button_to_touch(void **state) {
    (void)state;
    start("range", ZAP);
    program_drop_fingers(program);
    const SDL_TouchFingerEvent finger = {.type = SDL_FINGERDOWN};
    const struct press press = touch_handle(&program->front_end.touch, TOUCH_FIGHTING, &finger,
                                            touch_place_of(TOUCH_PAUSE));
    assert_int_equal(press.type, PRESS_OTHER);
    assert_true(program->front_end.touch.fingers[TOUCH_MOVE].is_down);
}

TEST(only_play_takes_the_flag) {
    assert_complained(RUN_GAME("replay", "a.rkt", "--workshop", "r.json"), 2, "is not for replay");
    assert_complained(RUN_GAME("join", "127.0.0.1", "--workshop=r.json"), 2, "is not for join");
}

#define IN_THE_WORKSHOP(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_WORKSHOP(the_autopilot_fires_until_the_visitor_takes_over),
        IN_THE_WORKSHOP(a_mistake_has_its_line_and_the_last_good_version_plays_on),
        IN_THE_WORKSHOP(bots_fight_with_the_weapon_and_then_in_the_mode),
        IN_THE_WORKSHOP(reports_are_utf8_whatever_the_mod_says),
        IN_THE_WORKSHOP(there_is_no_pause_button_to_touch),
        IN_SCRATCH(only_play_takes_the_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
