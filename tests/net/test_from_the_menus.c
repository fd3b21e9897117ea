/* Hosting, joining and watching a replay as a player does. */
#include <stdlib.h>
#include <string.h>

#include "addresses.h"
#include "hall.h"
#include "kept_replays.h"
#include "sofa.h"

static void type(const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    frames(2);
    tap_key(SDL_SCANCODE_RETURN);
}

static int leave_both(void **state) {
    sofa_stop();
    return hall_close(state);
}

static bool both_run(void) {
    hall_beat(1);
    frames(1);
    return true;
}

static void refuse_warning(const char *text, void *user) {
    (void)user;
    fail_msg("%s", text);
}

TEST(a_player_joins_chats_and_has_the_address_remembered) {
    const struct session *session = HALL_OPEN("--bots=3", "--arena=ossuary");
    const struct line address = line_of("127.0.0.1:%d", server_port(session->outputs.server));
    const struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    struct program *program = sofa_start(WORDS("game"));
    click_item(TITLE_JOIN);
    click_item(0);
    type(address.text);
    assert_int_equal(screen(), SCREEN_JOINING);
    WAIT_UNTIL(both_run() && screen() != SCREEN_JOINING);
    assert_int_equal(program->match_screen->source, SOURCE_GUEST);
    assert_string_equal(addresses_load(refuse_warning, NULL).all[0], address.text);

    tap_key(CHAT_KEY);
    type("good luck");
    WAIT_UNTIL(both_run() && strstr(ann->last_notice, "> good luck"));
}

TEST(a_guest_picks_a_weapon_by_its_number) {
    const struct session *session = HALL_OPEN("--bots=0", "--mode=range");
    sofa_start(
        WORDS("game", "join", line_of("127.0.0.1:%d", server_port(session->outputs.server)).text));
    WAIT_UNTIL(both_run() && screen() != SCREEN_JOINING && match()->player_count > 0);
    tap_key(SDL_SCANCODE_7);
    WAIT_UNTIL(both_run() && match()->players[0].held == 6);
}

TEST(a_guest_is_the_wizard_that_they_chose_if_the_server_has_it) {
    const struct session *session = HALL_OPEN("--bots=0");
    hall_visit((struct hello){.name = "Ann", .wizard = "no-such-wizard"});
    write_file("settings.ini", "[player]\nwizard = Witch\n");
    sofa_start(WORDS("game", "join", "--config=settings.ini",
                     line_of("127.0.0.1:%d", server_port(session->outputs.server)).text));
    WAIT_UNTIL(both_run() && screen() != SCREEN_JOINING && match()->player_count == 2);
    assert_string_equal(rkt_name_text(world(), match()->players[0].sort), "rocketeer");
    assert_string_equal(rkt_name_text(world(), match()->players[1].sort), "witch");
}

TEST(a_broken_list_of_servers_is_explained_on_the_way_to_joining) {
    addresses_remember("tower", refuse_warning, NULL);
    char path[PATH_BYTES];
    struct problem problem;
    assert_true(files_players_own("servers.json", path, &problem));
    write_file(path, "tower");
    const struct program *program = sofa_start(WORDS("game"));
    click_item(TITLE_JOIN);
    assert_int_equal(screen(), SCREEN_MESSAGE);
    assert_non_null(strstr(program->menus.message.text, "servers.json:1: this isn't JSON"));
    tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(screen(), SCREEN_JOIN);
}

static struct server *host_from_menus(const char *mode, bool opposed) {
    struct program *program = sofa_start(WORDS("game", "--bind=127.0.0.1", "--port=0"));
    setup_list_modes(&program->menus.setup);
    assert_true(setup_choose_mode(&program->menus.setup, mode));
    program->menus.setup.opposed = opposed;
    click_item(TITLE_HOST);
    click_item(0);
    click_item(start_button());
    struct server *server = program->match_screen->session.outputs.server;
    assert_non_null(server);
    return server;
}

static struct client *call_host(const struct server *server) {
    struct client *client = client_open(line_of("127.0.0.1:%d", server_port(server)).text,
                                        &(struct hello){.name = "Ann"}, studio_art_check());
    while (client->stage < CLIENT_PLAYING) {
        frames(1);
        client_listen(client);
        if (client->stage == CLIENT_LOADED) {
            client_enter(client);
        }
    }
    assert_int_equal(client->stage, CLIENT_PLAYING);
    return client;
}

/* Ann joins, and what the host has of her is returned once she has gone again. */
static struct player_record visit_host(const struct server *server) {
    const int places = match()->player_count;
    struct client *client = call_host(server);
    assert_int_equal(match()->player_count, places);
    const struct player_record ann =
        match()->players[match_find_ticket(match(), client->seats[0].ticket)];
    client_close(client);
    return ann;
}

TEST(a_player_hosts_and_a_bot_makes_room) {
    const struct server *server = host_from_menus("deathmatch", false);
    tap_key(SDL_SCANCODE_ESCAPE); /* which mustn't pause a match that others are in */
    const struct player_record ann = visit_host(server);
    assert_string_equal(ann.name, "Ann");
    assert_string_not_equal(match()->players[0].name, "You");
}

TEST(a_guest_joins_the_hosts_team_unless_people_are_on_both) {
    assert_int_equal(visit_host(host_from_menus("teams", false)).team, 0);
    assert_int_equal(match()->players[0].team, 0);
    sofa_stop();
    assert_int_equal(visit_host(host_from_menus("teams", true)).team, 1);
}

TEST(people_who_are_all_on_one_team_stay_so_and_keep_their_opponents) {
    struct program *program = sofa_start(WORDS("game", "--bind=127.0.0.1", "--port=0"));
    program->menus.setup.hosting = true;
    setup_list_modes(&program->menus.setup);
    assert_true(setup_choose_mode(&program->menus.setup, "teams"));
    setup_wishes(&program->menus.setup)->bots = 1;
    program_grant(program, REQUEST_START);
    struct client *client = call_host(program->match_screen->session.outputs.server);
    assert_int_equal(match()->player_count, 3);
    for (int i = 0; i < match()->player_count; i++) {
        assert_int_equal(match()->players[i].team, match()->players[i].bot ? 1 : 0);
    }
    client_close(client);
}

TEST(the_last_match_can_be_paused_stepped_sought_hurried_and_followed) {
    struct program *program = sofa_start(WORDS("game"));
    click_item(TITLE_QUICK_PLAY);
    match_screen_skip(program->match_screen, 20 * TICKS_PER_SECOND);
    program_grant(program, REQUEST_TITLE);
    frames(2);
    click_item(TITLE_REPLAYS);
    assert_int_equal(program->menus.replays.count, 1);
    click_item(0);
    assert_int_equal(screen(), SCREEN_PLAYBACK);

    tap_key(SDL_SCANCODE_SPACE);
    const uint32_t paused_at = rkt_tick(world());
    tap_key(SDL_SCANCODE_PERIOD);
    assert_int_equal(rkt_tick(world()), paused_at + 1);
    tap_key(SDL_SCANCODE_COMMA);
    assert_int_equal(rkt_tick(world()), paused_at);
    click_at((struct point){278, 322}); /* half way along the timeline */
    assert_in_range(rkt_tick(world()), 9 * TICKS_PER_SECOND, 11 * TICKS_PER_SECOND);

    for (int i = 0; i < SPEED_COUNT; i++) {
        tap_key(SDL_SCANCODE_EQUALS);
    }
    tap_key(SDL_SCANCODE_SPACE);
    const uint32_t from = rkt_tick(world());
    frames(10);
    assert_in_range(rkt_tick(world()) - from, 79, 81);
    tap_key(SDL_SCANCODE_F);
    assert_int_equal(program->match_screen->replay_viewer.playback.followed,
                     match()->players[0].ticket);
}

TEST(every_replay_in_the_folder_is_on_some_page) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    struct problem problem;
    assert_true(kept_replays_folder(folder, &problem) && files_make_folders(folder, &problem));
    for (int i = 0; i <= REPLAYS_ON_A_PAGE; i++) {
        assert_true(files_path(path, &problem, "%s/best %02d.rkt", folder, i));
        write_file(path, "");
    }
    const struct replay_choices *replays = &sofa_start(WORDS("game"))->menus.replays;
    click_item(TITLE_REPLAYS);
    assert_int_equal(replays->count, REPLAYS_ON_A_PAGE);
    assert_string_equal(replays->listed[0].name.text, "best 10");
    tap_key(SDL_SCANCODE_RIGHT);
    assert_int_equal(replays->count, 1);
    assert_string_equal(replays->listed[0].name.text, "best 00");
}

TEST(only_the_last_few_are_kept_and_a_renamed_one_stays) {
    char path[PATH_BYTES];
    struct problem problem;
    for (int i = 0; i < REPLAYS_KEPT + 3; i++) {
        assert_true(kept_replays_new_path(i % 2 ? "teams" : "rounds", path, &problem));
        write_file(path, "");
    }
    assert_true(kept_replays_folder(path, &problem));
    assert_true(SDL_strlcat(path, "/0 my best.rkt", sizeof path) < sizeof path);
    write_file(path, "");
    kept_replays_tidy();
    const struct listing listing = kept_replays_list();
    assert_int_equal(listing.names.count, REPLAYS_KEPT + 1);
    assert_string_equal(listing.names.items[0].text, "0 my best");
    free(listing.names.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_player_joins_chats_and_has_the_address_remembered,
                                        scratch_enter, leave_both),
        cmocka_unit_test_setup_teardown(a_guest_picks_a_weapon_by_its_number, scratch_enter,
                                        leave_both),
        cmocka_unit_test_setup_teardown(a_guest_is_the_wizard_that_they_chose_if_the_server_has_it,
                                        scratch_enter, leave_both),
        ON_THE_SOFA(a_broken_list_of_servers_is_explained_on_the_way_to_joining),
        ON_THE_SOFA(a_player_hosts_and_a_bot_makes_room),
        ON_THE_SOFA(a_guest_joins_the_hosts_team_unless_people_are_on_both),
        ON_THE_SOFA(people_who_are_all_on_one_team_stay_so_and_keep_their_opponents),
        ON_THE_SOFA(the_last_match_can_be_paused_stepped_sought_hurried_and_followed),
        ON_THE_SOFA(every_replay_in_the_folder_is_on_some_page),
        IN_SCRATCH(only_the_last_few_are_kept_and_a_renamed_one_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
