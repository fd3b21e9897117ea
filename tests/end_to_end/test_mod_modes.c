/* A mod's mode on the command line, and the arenas that it asks for. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "modding.h"
#include "reports.h"
#include "scratch.h"

#define PLAY_TOUR(...) RUN_GAME("sim", "--mod=tour", "--mode=tour", "--bots=2", __VA_ARGS__)
#define DEN ".local/share/rocketmancer/arenas/den.tmx"

static const char MAP[] =
    "<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'>"
    "<objectgroup><object type='spawn' x='24' y='24'/></objectgroup></map>";

/* A mode that does something in each tick of play, of which `tick` counts from 1. */
static void write_tour(const char *fields, const char *action) {
    char source[512];
    snprintf(source, sizeof source,
             "local tick = 0\n"
             "rkt.on_tick(rkt.add_mode{name = 'tour', is_practice = true, %s}, function()\n"
             "    tick = tick + 1\n"
             "    %s\n"
             "end)",
             fields, action);
    write_lua_mod("tour", source);
}

static void write_den(void) {
    assert_succeeded(run(WORDS("mkdir", "-p", ".local/share/rocketmancer/arenas")));
    write_file(DEN, MAP);
}

static void assert_visited(const char *arenas) {
    char visited[256] = "";
    cJSON *trace = read_trace();
    for (const cJSON *line = trace->child; line; line = line->next) {
        if (has(line, "event", "match")) {
            const size_t length = strlen(visited);
            snprintf(visited + length, sizeof visited - length, "%s;", text_in(line, "arena"));
            assert_string_equal(text_in(line, "mode"), "tour");
        }
    }
    cJSON_Delete(trace);
    assert_string_equal(visited, arenas);
}

TEST(an_unknown_mode_is_told_the_choices_a_mods_among_them) {
    write_tour("", "");
    assert_complained(RUN_GAME("sim", "--mode=tour"), 2, "deathmatch teams");
    setenv("SDL_VIDEODRIVER", "none-such", 1);
    assert_complained(RUN_GAME("play", "--mod=tour", "--mode=detour"), 2, " tour");
}

TEST(a_mode_is_played_in_its_own_arena_unless_another_is_chosen) {
    write_tour("arena = 'forge'", "");
    assert_succeeded(PLAY_TOUR("--ticks=1", "--trace", TRACE));
    assert_visited("forge;");
    assert_succeeded(PLAY_TOUR("--ticks=1", "--trace", TRACE, "--arena=library"));
    assert_visited("library;");
}

TEST(a_person_has_no_bots_by_default_in_a_cooperative_mode) {
    write_lua_mod("team", "rkt.add_mode{name = 'team', sides = 'cooperative'}");
    cJSON *summary = summary_of(RUN_GAME("play", "--mod=team", "--mode=team", "--ticks=1"));
    assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(summary, "players")), 1);
    cJSON_Delete(summary);
}

TEST(a_mode_moves_the_match_to_any_listed_arena) {
    write_den();
    write_tour("", "if tick == 5 then rkt.change_arena('Den') end\n"
                   "if tick == 10 then rkt.change_arena('forge') end");
    assert_succeeded(PLAY_TOUR("--ticks=20", "--trace", TRACE));
    assert_visited("crypt;den;forge;");
    assert_complained(PLAY_TOUR("--ticks=20", "--trace", DEN), 2, "which is a map");
}

TEST(a_mods_arena_is_never_a_file_that_is_not_listed) {
    write_file("secret.tmx", MAP);
    write_tour("", "if tick == 5 then rkt.change_arena('./secret.tmx') end");
    assert_says(PLAY_TOUR("--ticks=20", "--trace", TRACE).errors, "tour/mod.lua:4");
    assert_visited("crypt;");
    write_tour("", "if tick == 5 then rkt.change_arena('secret') end");
    assert_complained(PLAY_TOUR("--ticks=20", "--trace", TRACE), 0, "the match stays in crypt");
    assert_visited("crypt;");
    write_tour("arena = './secret.tmx'", "");
    assert_complained(PLAY_TOUR("--ticks=20"), 1, "no path");
    write_tour("arena = 'secret'", "");
    assert_complained(PLAY_TOUR("--ticks=20"), 1, "no such arena");
}

TEST(a_broken_arena_is_explained_and_the_match_plays_on) {
    write_den();
    write_file(DEN, "\n<map width='wide'/>");
    write_tour("", "if tick == 5 then rkt.change_arena('den') end");
    assert_complained(PLAY_TOUR("--ticks=20", "--trace", TRACE), 0, "den.tmx:2");
    assert_visited("crypt;");
}

TEST(changes_of_arena_in_every_tick_are_spaced_out) {
    write_den();
    write_tour("", "rkt.change_arena('den')");
    assert_succeeded(PLAY_TOUR("--ticks=150", "--trace", TRACE));
    assert_visited("crypt;den;den;den;den;den;den;"); /* four at once, and then one a second */
}

/* Pickups that have nothing to give are waiting on timers by then. */
TEST(the_arena_can_change_before_the_first_tick) {
    write_lua_mod("tour", "local mode = rkt.add_mode{name = 'tour', keeps_runes = true}\n"
                          "rkt.on_stage(mode, function() rkt.change_arena('forge') end)");
    assert_succeeded(PLAY_TOUR("--ticks=30", "--trace", TRACE));
    assert_visited("crypt;forge;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_unknown_mode_is_told_the_choices_a_mods_among_them),
        IN_SCRATCH(a_mode_is_played_in_its_own_arena_unless_another_is_chosen),
        IN_SCRATCH(a_person_has_no_bots_by_default_in_a_cooperative_mode),
        IN_SCRATCH(a_mode_moves_the_match_to_any_listed_arena),
        IN_SCRATCH(a_mods_arena_is_never_a_file_that_is_not_listed),
        IN_SCRATCH(a_broken_arena_is_explained_and_the_match_plays_on),
        IN_SCRATCH(changes_of_arena_in_every_tick_are_spaced_out),
        IN_SCRATCH(the_arena_can_change_before_the_first_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
