/* No slip on the command line, and no failure to start, costs anybody a file. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "array.h"
#include "process.h"
#include "scratch.h"
#include "text.h"

#define DATA ".local/share/rocketmancer"
#define AUTOMATIC DATA "/replays/2020-01-01 10.00.00-1 teams (auto).rkt"

/* The shell gets the game as $0. */
static struct outcome shell(const char *script) {
    return run(WORDS("sh", "-c", script, PROGRAM));
}

/* To a program, a limit on the size of its files is like a disk that is nearly full. */
#define WITH_LITTLE_ROOM(arguments) shell("ulimit -f 1; exec \"$0\" " arguments)

/* The name of all that is in the folder, and a sum of each file's bytes. */
static struct outcome inventory(void) {
    return shell("(find . ! -name '*.txt'; find . ! -name '*.txt' -type f -exec cksum {} +) | sort "
                 "| cksum");
}

#define ASSERT_HARMLESS(command, status, cause)                 \
    do {                                                        \
        const struct outcome before = inventory();              \
        assert_complained(command, status, cause);              \
        assert_string_equal(inventory().output, before.output); \
    } while (false)

#define ASSERT_REFUSED(cause, ...) ASSERT_HARMLESS(RUN_GAME(__VA_ARGS__), 2, cause)

static void assert_not_traced_over(const char *path, const char *cause) {
    ASSERT_REFUSED(cause, "sim", "--ticks=1", "--trace", path);
}

/* A map with a tileset, a template, and an image layer that is hidden. */
static void write_map(const char *folder) {
    assert_succeeded(run(WORDS("mkdir", "-p", folder)));
    assert_int_equal(chdir(folder), 0);
    copy_file(ASSETS "/arenas/crypt.png", "tiles.png");
    copy_file(ASSETS "/sprites/rocket.png", "sketch.png");
    write_file("tiles.tsx", "<tileset name='t' tilewidth='16' tileheight='16'>"
                            "<image source='tiles.png'/></tileset>");
    write_file("spawn.tx", "<template><object type='spawn'/></template>");
    write_file("map.tmx",
               "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
               "<tileset firstgid='1' source='tiles.tsx'/>"
               "<layer width='2' height='2'><data encoding='csv'>1,1,1,1</data></layer>"
               "<imagelayer visible='0'><image source='sketch.png'/></imagelayer>"
               "<objectgroup><object template='spawn.tx' x='16' y='16'/></objectgroup></map>");
    assert_int_equal(chdir(scratch_folder()), 0);
}

TEST(no_file_of_a_map_is_written_over_by_any_of_its_names) {
    static const char *const NAMES[] = {"a/map.tmx",        "a/tiles.tsx",  "a/spawn.tx", "soft",
                                        "a/../a/tiles.png", "a/sketch.png", "hard"};
    write_map("a");
    assert_int_equal(symlink("a/tiles.png", "soft"), 0);
    assert_int_equal(link("a/tiles.png", "hard"), 0);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        ASSERT_REFUSED("would overwrite a/", "arena", "render", "a/map.tmx", "--out", NAMES[i]);
    }
    ASSERT_REFUSED("a/tiles.png", "sim", "--arena=a/map.tmx", "--ticks=1", "--record=hard");
    ASSERT_REFUSED("a/tiles.png", "play", "--arena=a/map.tmx", "--ticks=1", "--screenshot=soft");
}

TEST(a_replay_is_not_written_over_while_it_is_shown) {
    assert_succeeded(RUN_GAME("sim", "--ticks=1", "--record=a.rkt"));
    ASSERT_REFUSED("the replay", "replay", "a.rkt", "--ticks=1", "--trace=a.rkt");
    ASSERT_REFUSED("the replay", "replay", "a.rkt", "--ticks=1", "--screenshot=./a.rkt");
}

TEST(two_outputs_are_never_one_file_even_before_it_exists) {
    assert_int_equal(symlink("x", "to-x"), 0);
    assert_int_equal(symlink(".", "here"), 0);
    ASSERT_REFUSED("the same file", "sim", "--ticks=1", "--record=x", "--trace=x");
    ASSERT_REFUSED("the same file", "sim", "--ticks=1", "--record=here/to-x", "--trace=x");
    ASSERT_REFUSED("the same file", "play", "--ticks=1", "--screenshot=x", "--record=to-x");
    ASSERT_REFUSED("the same file", "--ticks=1", "--screenshot=x", "--config=x");
}

TEST(a_mod_is_not_written_over_but_may_have_a_trace_beside_it) {
    assert_succeeded(RUN_GAME("mod", "new", "zap"));
    assert_succeeded(shell("mkdir zap/sprites && echo art > zap/sprites/unused.png"));
    ASSERT_REFUSED("a mod", "sim", "--mod=zap", "--ticks=1", "--trace=zap/mod.lua");
    ASSERT_REFUSED("a mod", "sim", "--mod=zap", "--ticks=1", "--trace=zap/sprites/unused.png");
    write_file("zap/trace", "earlier");
    assert_succeeded(RUN_GAME("sim", "--mod=zap", "--ticks=1", "--trace=zap/trace"));
}

TEST(the_games_assets_are_not_written_over) {
    copy_assets("copy");
    setenv("ROCKETMANCER_ASSETS", "copy", 1);
    assert_int_equal(link("copy/music/title.ogg", "hard"), 0);
    assert_not_traced_over("copy/sprites/font.png", "part of the game");
    assert_not_traced_over("hard", "part of the game");
}

TEST(what_the_player_has_stored_is_not_written_over) {
    write_map(DATA "/arenas");
    assert_succeeded(shell("mkdir -p .config/rocketmancer " DATA "/replays " DATA "/mods/zap"));
    write_file(DATA "/bests.json", "{}");
    write_file(DATA "/mods/zap/mod.lua", "-- mine");
    write_file(DATA "/replays/best.rkt", "mine");
    write_file(AUTOMATIC, "mine");
    assert_not_traced_over(".config/rocketmancer/settings.ini", "your settings");
    assert_not_traced_over(DATA "/bests.json", "keeps for you");
    assert_not_traced_over(DATA "/servers.json", "keeps for you");
    assert_not_traced_over(DATA "/mods/zap/mod.lua", "a mod");
    assert_not_traced_over(DATA "/arenas/tiles.png", "a map");
    assert_not_traced_over(DATA "/replays/best.rkt", "a kept replay");
    const char *const automatic = AUTOMATIC;
    ASSERT_REFUSED("a kept replay", "sim", "--ticks=1", "--record", automatic);

    write_file(DATA "/arenas/preview.png", "earlier");
    assert_succeeded(shell("cd " DATA "/arenas && \"$0\" arena render map.tmx --out preview.png"));
    assert_succeeded(shell("\"$0\" sim --ticks=1 --record=" DATA "/replays/best.rkt"));
}

TEST(one_output_that_cannot_be_written_leaves_the_others_alone) {
    write_file("old", "earlier");
    ASSERT_HARMLESS(RUN_GAME("sim", "--ticks=1", "--trace=old", "--record=no/x"), 1, "no/x");
    ASSERT_HARMLESS(RUN_GAME("sim", "--ticks=1", "--trace=.", "--record=old"), 1, "the trace");
    ASSERT_HARMLESS(RUN_GAME("sim", "--ticks=1", "--trace=new", "--record=/dev/full"), 1, "full");
    ASSERT_HARMLESS(WITH_LITTLE_ROOM("sim --ticks=1 --trace=new --record=old"), 1, "the replay");
    ASSERT_HARMLESS(WITH_LITTLE_ROOM("arena render '" ASSETS "/arenas/crypt.tmx' --out old"), 1,
                    "the picture");
}

/* These have no --ticks, so they would never end if the match began. */
TEST(a_screenshot_that_cannot_be_saved_is_told_before_the_match) {
    ASSERT_HARMLESS(RUN_GAME("play", "--trace=new", "--screenshot=no/x.png"), 1, "no/x.png");
    ASSERT_HARMLESS(RUN_GAME("--screenshot=."), 1, "can't save the picture");
}

TEST(a_command_that_fails_late_in_starting_touches_nothing) {
    write_file("old", "earlier");
    write_file("bad.rkt", "not a replay");
    assert_succeeded(RUN_GAME("sim", "--ticks=1", "--record=a.rkt"));
    ASSERT_HARMLESS(RUN_GAME("replay", "bad.rkt", "--trace=old"), 1, "bad.rkt");
    copy_assets("copy");
    setenv("ROCKETMANCER_ASSETS", "copy", 1);
    write_file("copy/sprites/burnt.png", "");
    ASSERT_HARMLESS(RUN_GAME("play", "--trace=old", "--record=new"), 1, "burnt.png");
    ASSERT_HARMLESS(RUN_GAME("replay", "a.rkt", "--trace=old"), 1, "burnt.png");
}

static bool is_serving(int *port) {
    char *said = read_file("server.txt", NULL);
    const char *number = strstr(said, "port ");
    *port = number && strchr(number, '\n') ? (int)strtol(number + strlen("port "), NULL, 10) : 0;
    free(said);
    return *port != 0;
}

TEST(a_second_server_leaves_the_files_of_the_first_alone) {
    int port = 0;
    write_file("server.txt", "");
    write_file("old", "earlier");
    const pid_t first = process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0",
                                            "--ticks=3600", "--trace=t", "--record=r"),
                                      "server.txt", "server-errors.txt");
    WAIT_UNTIL(is_serving(&port));
    kill(first, SIGSTOP);
    assert_int_equal(waitpid(first, NULL, WUNTRACED), first);
    const struct line taken = line_of("--port=%d", port);
    ASSERT_HARMLESS(RUN_GAME("serve", "--bind=127.0.0.1", taken.text, "--trace=t", "--record=r"), 1,
                    "can't listen");
    ASSERT_HARMLESS(
        RUN_GAME("serve", "--bind=127.0.0.1", taken.text, "--trace=old", "--record=new"), 1,
        "can't listen");
    ASSERT_HARMLESS(RUN_GAME("serve", "--bind=127.0.0.1", "--port=0", "--ticks=1", "--record=r"), 1,
                    "another game");
    kill(first, SIGCONT);

    const struct line address = line_of("127.0.0.1:%d", port);
    assert_int_equal(RUN_GAME("join", address.text, "--ticks=2", "--trace=old").status, 0);
    assert_succeeded(shell("head -n 1 old | grep -q '\"event\":\"match\".*\"crypt\"'"));
    assert_succeeded(shell("sed -n 2p old | grep -q '\"event\":\"spawn\"'"));
    kill(first, SIGTERM);
    assert_int_equal(process_wait(first), 0);
}

TEST(earlier_outputs_devices_and_pipes_can_be_written) {
    assert_succeeded(shell("\"$0\" sim --ticks=9 --trace=t --record=r > summary"));
    assert_succeeded(
        shell("seq 99999 | tee t2 > r2; \"$0\" sim --ticks=9 --trace=t2 --record=r2 && "
              "cmp t t2 && cmp r r2"));
    assert_succeeded(RUN_GAME("sim", "--ticks=9", "--trace=/dev/null", "--record=/dev/null"));
    assert_succeeded(shell("mkfifo pipe; \"$0\" sim --ticks=9 --record=pipe & cmp pipe r && wait"));
    assert_succeeded(shell("cat t summary > both; \"$0\" sim --ticks=9 --trace=/dev/stdout | "
                           "cmp - both"));
    assert_succeeded(shell("cp t log; \"$0\" sim --ticks=9 --trace=/dev/stdout >> log; "
                           "cat t both | cmp - log"));
}

TEST(a_new_mod_that_fails_halfway_leaves_nothing_in_the_way) {
    ASSERT_HARMLESS(WITH_LITTLE_ROOM("mod new deep/down/zap"), 1, "deep/down/zap/mod.lua");
    assert_int_equal(mkdir("zap", 0700), 0);
    ASSERT_HARMLESS(WITH_LITTLE_ROOM("mod new zap --lang c"), 1, "zap/mod.c");

    copy_assets("copy");
    assert_succeeded(shell("cp -r '" ASSETS "/templates' '" ASSETS "/lua' copy && "
                           "rm copy/templates/lua/luarc.json"));
    setenv("ROCKETMANCER_ASSETS", "copy", 1);
    ASSERT_HARMLESS(RUN_GAME("mod", "new", "zap"), 1, "luarc.json");
    unsetenv("ROCKETMANCER_ASSETS");
    assert_succeeded(RUN_GAME("mod", "new", "zap"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(no_file_of_a_map_is_written_over_by_any_of_its_names),
        IN_SCRATCH(a_replay_is_not_written_over_while_it_is_shown),
        IN_SCRATCH(two_outputs_are_never_one_file_even_before_it_exists),
        IN_SCRATCH(a_mod_is_not_written_over_but_may_have_a_trace_beside_it),
        IN_SCRATCH(the_games_assets_are_not_written_over),
        IN_SCRATCH(what_the_player_has_stored_is_not_written_over),
        IN_SCRATCH(one_output_that_cannot_be_written_leaves_the_others_alone),
        IN_SCRATCH(a_screenshot_that_cannot_be_saved_is_told_before_the_match),
        IN_SCRATCH(a_command_that_fails_late_in_starting_touches_nothing),
        IN_SCRATCH(a_second_server_leaves_the_files_of_the_first_alone),
        IN_SCRATCH(earlier_outputs_devices_and_pipes_can_be_written),
        IN_SCRATCH(a_new_mod_that_fails_halfway_leaves_nothing_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
