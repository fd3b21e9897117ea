/* The player's own maps: finding them by name, and reloading them on the range. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game_state.h"
#include "sofa.h"

#define SHELF ".local/share/rocketmancer/arenas"

enum {
    SETUP_ARENA = 1
};

static const char BROKEN[] = "<?xml version='1.0'?>\n\n<map width='wide'/>\n";
static const char OPEN_ROW[] = "0,0,0,0,0,0,0,0";

static struct program *program;

static void write_tileset(const char *path) {
    write_file(path, "<tileset name='set' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                     "<image source='set.png' width='16' height='16'/></tileset>");
}

static void make_shelf(const char *folder) {
    struct problem problem;
    assert_true(files_make_folders(folder, &problem));
    write_tileset(line_of("%s/set.tsx", folder).text);
    copy_file(ASSETS "/sprites/crate.png", line_of("%s/set.png", folder).text);
}

/* One row of eight tiles, with a spawn point in the first. */
static void write_map(const char *path, const char *walls, const char *objects) {
    char text[1024];
    snprintf(text, sizeof text,
             "<map orientation='orthogonal' width='8' height='1' tilewidth='16' tileheight='16'>"
             "<tileset firstgid='1' source='set.tsx'/>"
             "<layer name='walls' width='8' height='1'><data encoding='csv'>%s</data></layer>"
             "<objectgroup><object type='spawn' x='8' y='8'/>%s</objectgroup></map>",
             walls, objects);
    write_file(path, text);
}

static void assert_finds(const char *typed, const char *path_ending) {
    struct listed_arena found;
    struct problem problem;
    assert_true(arena_files_find(ASSETS, typed, &found, &problem));
    assert_non_null(strstr(found.path, path_ending));
}

TEST(a_map_in_the_players_folder_is_known_by_its_name) {
    make_shelf(SHELF);
    make_shelf(SHELF "/attic");
    write_map(SHELF "/Cellar.TMX", OPEN_ROW, "");
    write_map(SHELF "/draft.2.tmx", OPEN_ROW, "");
    write_map(SHELF "/attic/attic.tmx", OPEN_ROW, "");
    assert_finds("cellar", SHELF "/Cellar.TMX");
    assert_finds("draft.2", SHELF "/draft.2.tmx");
    program = sofa_start(WORDS("game", "play", "--arena=attic", "--bots=0"));
    assert_int_equal(program->match_screen->session.arena.terrain.width, 8);

    struct listed_arena found;
    struct problem problem;
    assert_false(arena_files_find(ASSETS, "atic", &found, &problem));
    assert_non_null(strstr(problem.text, "did you mean \"attic\""));
}

TEST(a_broken_copy_of_the_crypt_spoils_nothing_and_says_what_is_wrong_when_chosen) {
    make_shelf(SHELF);
    write_file(SHELF "/crypt.tmx", BROKEN);
    write_map(SHELF "/den.tmx", OPEN_ROW, "");
    assert_finds("crypt", ASSETS "/arenas/crypt.tmx");
    program = sofa_start(WORDS("game"));
    click_item(TITLE_SETUP);
    const struct setup *setup = &program->menus.setup;
    for (size_t i = 0; strcmp(setup->arenas.items[setup->arena].name.text, "my-crypt") != 0; i++) {
        assert_true(i < setup->arenas.count);
        click_item(SETUP_ARENA);
    }
    assert_non_null(strstr(setup->arena_description.text, "crypt.tmx:3"));
    program_grant(program, REQUEST_START);
    assert_int_equal(screen(), SCREEN_MESSAGE);
    assert_non_null(strstr(program->menus.message.text, "crypt.tmx:3"));

    tap_key(SDL_SCANCODE_ESCAPE);
    click_item(SETUP_ARENA);
    program_grant(program, REQUEST_START);
    assert_string_equal(program->match_screen->session.arena_file.name.text, "den");
}

static void open_map(const char *mode, const char *flag) {
    make_shelf("maps");
    write_map("maps/row.tmx", OPEN_ROW, "");
    program = sofa_start(WORDS("game", "play", mode, "--arena=maps/row.tmx", "--bots=0", flag));
    rkt_teleport(world(), wizard_in_seat(0), rkt_xy(72, 8));
    frames(1);
}

/* A save counts once it has stood still from one look to the next. */
static void notice_the_save(void) {
    for (int i = 0; i < 2; i++) {
        program->match_screen->arena_watch.next_look_at = 0;
        frames(1);
    }
}

static int count_of(const char *kind) {
    const struct actor_pool *actors = &program->match_screen->session.game->actors;
    int count = 0;
    for (size_t i = 0; i < actors->live_count; i++) {
        count += strcmp(rkt_kind_name(world(), actors->live[i]->id), kind) == 0;
    }
    return count;
}

static const struct kept_notice *last_notice(void) {
    const struct console *console = &program->match_screen->session.console;
    assert_true(console->count > 0);
    return &console->latest[console->count - 1];
}

static float player_x(void) {
    return rkt_position(world(), wizard_in_seat(0)).x;
}

TEST(a_saved_map_reloads_while_paused_and_the_player_stays_put) {
    open_map("--mode=range", NULL);
    const rkt_id wizard = wizard_in_seat(0);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    write_map("maps/row.tmx", OPEN_ROW, "<object type='crate' x='120' y='8'/>");
    notice_the_save();
    assert_int_equal(count_of("crate"), 1);
    write_map("maps/row.tmx", OPEN_ROW, "<object type='barrel' x='120' y='8'/>");
    notice_the_save();
    assert_int_equal(count_of("crate"), 0);
    assert_int_equal(count_of("barrel"), 1);
    assert_int_equal(screen(), SCREEN_PAUSE);
    assert_int_equal(wizard_in_seat(0), wizard);
    assert_float_equal(player_x(), 72, 0);
}

TEST(a_player_who_has_been_walled_in_goes_to_a_spawn_point) {
    open_map("--mode=range", NULL);
    write_map("maps/row.tmx", "0,0,0,0,1,0,0,0 ", "");
    notice_the_save();
    assert_float_equal(player_x(), 8, 0);
}

TEST(a_bad_save_is_reported_once_and_keeps_the_old_map) {
    open_map("--mode=range", NULL);
    write_file("maps/row.tmx", BROKEN);
    notice_the_save();
    notice_the_save();
    assert_int_equal(program->match_screen->session.console.count, 1);
    assert_true(last_notice()->is_error);
    assert_non_null(strstr(last_notice()->text, "row.tmx:3"));
    assert_float_equal(player_x(), 72, 0);

    write_map("maps/row.tmx", OPEN_ROW, "<object type='crate' x='120' y='8'/>");
    notice_the_save();
    assert_int_equal(count_of("crate"), 1);
}

TEST(saving_a_tileset_an_image_or_a_new_template_reloads_the_map) {
    open_map("--mode=range", NULL);
    write_file("maps/set.tsx", "<tileset");
    notice_the_save();
    assert_non_null(strstr(last_notice()->text, "set.tsx"));
    write_tileset("maps/set.tsx");
    assert_int_equal(truncate("maps/set.png", 60), 0);
    notice_the_save();
    assert_non_null(strstr(last_notice()->text, "set.png"));
    copy_file(ASSETS "/sprites/crate.png", "maps/set.png");
    notice_the_save();
    assert_false(last_notice()->is_error);

    write_file("maps/prop.tx", "<template><object type='crate'/></template>");
    write_map("maps/row.tmx", OPEN_ROW, "<object template='prop.tx' x='120' y='8'/>");
    notice_the_save();
    write_file("maps/prop.tx", "<template><object type='barrel'/></template>");
    notice_the_save();
    assert_int_equal(count_of("barrel"), 1);
}

TEST(a_reload_carries_on_the_trace) {
    open_map("--mode=range", "--trace=trace.jsonl");
    frames(20);
    write_map("maps/row.tmx", OPEN_ROW, "<object type='crate' x='120' y='8'/>");
    notice_the_save();
    char *trace = read_file("trace.jsonl", NULL);
    assert_non_null(strstr(trace, "{\"tick\":0,\"event\":\"spawn\",\"id\":1,\"kind\":\"wizard\""));
    assert_non_null(strstr(trace, "\"event\":\"spawn\",\"id\":2,\"kind\":\"crate\""));
    assert_true(strtol(strrchr(trace, '{') + strlen("{\"tick\":"), NULL, 10) >= 20);
    free(trace);
}

TEST(a_reload_does_not_overrun_the_ticks_that_were_asked_for) {
    open_map("--mode=range", "--ticks=6");
    write_map("maps/row.tmx", OPEN_ROW, "<object type='crate' x='120' y='8'/>");
    notice_the_save();
    assert_int_equal(count_of("crate"), 1);
    assert_true(program->quit);
    assert_int_equal(rkt_tick(world()), 6);
}

TEST(only_the_range_reloads_its_map) {
    open_map("--mode=deathmatch", NULL);
    write_map("maps/row.tmx", OPEN_ROW, "<object type='crate' x='120' y='8'/>");
    notice_the_save();
    assert_int_equal(count_of("crate"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_map_in_the_players_folder_is_known_by_its_name),
        ON_THE_SOFA(a_broken_copy_of_the_crypt_spoils_nothing_and_says_what_is_wrong_when_chosen),
        ON_THE_SOFA(a_saved_map_reloads_while_paused_and_the_player_stays_put),
        ON_THE_SOFA(a_player_who_has_been_walled_in_goes_to_a_spawn_point),
        ON_THE_SOFA(a_bad_save_is_reported_once_and_keeps_the_old_map),
        ON_THE_SOFA(saving_a_tileset_an_image_or_a_new_template_reloads_the_map),
        ON_THE_SOFA(a_reload_carries_on_the_trace),
        ON_THE_SOFA(a_reload_does_not_overrun_the_ticks_that_were_asked_for),
        ON_THE_SOFA(only_the_range_reloads_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
