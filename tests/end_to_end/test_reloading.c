/* Changing a mod under a running match. Each version's shots call out its name as they fly, so
 * standard error tells which version is in play, and that it has shots in the air. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "desktop.h"
#include "modding.h"
#include "scratch.h"
#include "sight.h"

#define LUA_VERSION(word)                                                          \
    "local zap = rkt.add_weapon{name = 'zap', speed = 30, sprite = 'shot-bolt'}\n" \
    "rkt.on_spawn(zap, function(id)\n"                                             \
    "    rkt.after(id, 0.1, function() rkt.print('" word "') end)\n"               \
    "    rkt.inject_on_die(id, function() end)\n"                                  \
    "end)\n"

#define C_VERSION(word)                                                                  \
    "static void call(rkt_world *w, rkt_id id, void *u) { rkt_print(w, \"" word "\"); }" \
    "static void die(const rkt_death *death, void *u) {}"                                \
    "static void spawn(rkt_world *w, rkt_id id, void *u) {"                              \
    "    rkt_after(w, id, 0.1F, call, u);"                                               \
    "    rkt_after(w, id, 1, call, u);"                                                  \
    "    rkt_inject_on_die(w, id, die, u);"                                              \
    "}"                                                                                  \
    "void rkt_mod_init(rkt_mod *mod) {"                                                  \
    "    rkt_weapon_def def = {.name = \"zap\", .speed = 30};"                           \
    "    rkt_on_spawn(rkt_add_weapon(mod, &def), spawn, NULL);"                          \
    "}"

static pid_t game;
static size_t heard; /* bytes of standard error */

/* The range has no countdown to paint, and in so small an arena the bots fire at once. */
static void start_match(void) {
    heard = 0;
    write_file("said.txt", "");
    game = process_start(WORDS(PROGRAM, "play", "--spectate", "--unthrottled", "--mode=range",
                               "--arena=ossuary", "--bots=4", "--mod=zap", "--weapon=zap"),
                         "summary.txt", "said.txt");
}

static bool hears(const char *part) {
    char *said = read_file("said.txt", NULL);
    const char *found = strstr(said + heard, part);
    heard = found ? (size_t)(found - said) + strlen(part) : heard;
    free(said);
    return found != NULL;
}

static void wait_to_hear(const char *part) {
    WAIT_UNTIL(hears(part));
}

static void end_match(void) {
    kill(game, SIGTERM); /* which SDL turns into a request to quit */
    assert_int_equal(process_wait(game), 0);
}

TEST(saving_a_lua_mod_swaps_it_with_its_shots_in_flight) {
    write_lua_mod("zap", LUA_VERSION("one"));
    start_match();
    wait_to_hear("zap: one");
    write_lua_mod("zap", LUA_VERSION("two"));
    wait_to_hear("mod zap: reloaded");
    wait_to_hear("zap: two");
    end_match();
    assert_false(hears("zap: one"));
}

TEST(rebuilding_a_c_mod_swaps_it_with_its_shots_in_flight) {
    write_c_mod("zap", C_VERSION("one"));
    start_match();
    wait_to_hear("zap: one");
    write_c_mod("zap", C_VERSION("two"));
    wait_to_hear("mod zap: reloaded");
    wait_to_hear("zap: two");
    write_c_mod("zap", C_VERSION("three"));
    wait_to_hear("zap: three");
    end_match();
    assert_false(hears("zap: two"));
}

TEST(a_script_that_is_broken_empty_or_away_leaves_the_last_good_version) {
    write_lua_mod("zap", LUA_VERSION("one"));
    start_match();
    wait_to_hear("zap: one");
    write_lua_mod("zap", LUA_VERSION("bad") "error('oops')");
    wait_to_hear("zap/mod.lua:6: oops");
    wait_to_hear("zap: one");
    write_lua_mod("zap", "");
    wait_to_hear("the file is empty");
    assert_int_equal(rename("zap/mod.lua", "zap/mod.lua~"), 0);
    wait_to_hear("No such file");
    wait_to_hear("zap: one");
    write_file("zap/new", LUA_VERSION("two"));
    assert_int_equal(rename("zap/new", "zap/mod.lua"), 0);
    wait_to_hear("zap: two");
    end_match();
}

TEST(a_library_that_is_half_written_waits_for_its_other_half) {
    write_c_mod("zap", C_VERSION("one"));
    write_c_mod("next", C_VERSION("two"));
    start_match();
    wait_to_hear("zap: one");
    assert_int_equal(truncate("zap/mod.so", 5000), 0);
    wait_to_hear("half written");
    wait_to_hear("zap: one");
    copy_file("next/mod.so", "zap/mod.so");
    wait_to_hear("zap: two");
    end_match();
}

TEST(saving_art_reloads_the_mod) {
    write_lua_mod("zap", LUA_VERSION("one"));
    start_match();
    wait_to_hear("zap: one");
    copy_asset("sprites/rocket.png", "zap/sprites/shot-bolt.png");
    wait_to_hear("mod zap: reloaded");
    write_file("zap/sprites/shot-bolt.png", "scribble");
    wait_to_hear("shot-bolt.png: this is not a PNG");
    wait_to_hear("zap: one");
    end_match();
}

TEST(a_version_may_drop_the_weapon_that_everyone_holds) {
    write_lua_mod("zap", LUA_VERSION("one"));
    start_match();
    wait_to_hear("zap: one");
    write_lua_mod("zap", "rkt.on_fire(rkt.find_kind('wand'), function() rkt.print('wand') end)");
    wait_to_hear("zap: wand");
    write_lua_mod("zap", LUA_VERSION("two"));
    wait_to_hear("mod zap: reloaded");
    end_match();
}

TEST(the_screen_tells_of_a_mod_from_the_start_and_while_paused) {
    write_lua_mod("zap", "rkt.print('hello')");
    desktop_start_game(WORDS(PROGRAM, "play", "--mode=range", "--mod=zap"));
    XDOTOOL("key", "Escape");
    WAIT_UNTIL(shows_text(desktop_capture(), "zap: hello"));
    write_lua_mod("zap", "error('oops')");
    WAIT_UNTIL(shows_text(desktop_capture(), "oops"));
    write_lua_mod("zap", "-- Mended.");
    WAIT_UNTIL(shows_text(desktop_capture(), "mod zap: reloaded"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(saving_a_lua_mod_swaps_it_with_its_shots_in_flight),
        IN_SCRATCH(rebuilding_a_c_mod_swaps_it_with_its_shots_in_flight),
        IN_SCRATCH(a_script_that_is_broken_empty_or_away_leaves_the_last_good_version),
        IN_SCRATCH(a_library_that_is_half_written_waits_for_its_other_half),
        IN_SCRATCH(saving_art_reloads_the_mod),
        IN_SCRATCH(a_version_may_drop_the_weapon_that_everyone_holds),
        ON_A_DESKTOP(the_screen_tells_of_a_mod_from_the_start_and_while_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
