/* Hosting, joining and watching a replay as a player does. */
#include <stdlib.h>
#include <string.h>

#include "addresses.h"
#include "hall.h"
#include "kept_replays.h"
#include "sight.h"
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
    WAIT_UNTIL(both_run() && screen() == SCREEN_LOBBY && match()->player_count > 0);
    tap_key(SDL_SCANCODE_RETURN);
    WAIT_UNTIL(both_run() && screen() == SCREEN_NONE && match()->players[0].wizard);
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

static void tap_item(const struct program *program, int item) {
    const struct rect area = program->menus.menu.areas[item];
    SDL_Event event = {.tfinger = {.type = SDL_FINGERDOWN,
                                   .touchId = 1,
                                   .x = (float)(area.x + area.width - 5) / CANVAS_WIDTH,
                                   .y = (float)(area.y + 5) / CANVAS_HEIGHT}};
    SDL_PushEvent(&event);
    event.type = SDL_FINGERUP;
    SDL_PushEvent(&event);
    frames(2);
}

TEST(a_guest_with_only_a_finger_dresses_votes_and_starts_the_match) {
    const struct session *session = HALL_OPEN("--bots=0");
    const struct player_record *guest = &session->scene->match.players[0];
    const struct line address = line_of("127.0.0.1:%d", server_port(session->outputs.server));
    const struct program *program = sofa_start(WORDS("game", "join", address.text));
    WAIT_UNTIL(both_run() && screen() == SCREEN_LOBBY && match()->player_count == 1);
    const struct player_record before = *guest;
    frames(1);
    assert_true(shows_text(program->picture, line_of("http://%s/", address.text).text));
    assert_true(shows_text(program->picture, "For this computer only"));

    tap_item(program, SEAT_WIZARD);
    tap_item(program, SEAT_COLOUR);
    tap_item(program, LOBBY_VOTE + 2);
    WAIT_UNTIL(both_run() && guest->vote == 3);
    assert_int_not_equal(guest->sort, before.sort);
    assert_int_equal(guest->colour, before.colour + 1);
    const struct candidate wanted = match()->lobby.candidates[2];
    assert_non_null(program->menus.lobby.ballot.pictures[2].image.pixels);
    tap_item(program, SEAT_READY);
    WAIT_UNTIL(both_run() && match()->lobby.is_closing);
    assert_string_equal(session->arena.name, wanted.arena);
}

TEST(a_party_joins_together_and_each_steers_only_their_own_wizard) {
    const struct session *session = HALL_OPEN("--bots=0", "--mode=teams");
    const struct player_record *players = session->scene->match.players;
    addresses_remember(line_of("127.0.0.1:%d", server_port(session->outputs.server)).text,
                       refuse_warning, NULL);
    sofa_start(WORDS("game"));
    SDL_Joystick *pads[] = {plug_in_gamepad(0), plug_in_gamepad(1)};
    click_item(TITLE_JOIN);
    tap_button(pads[0], SDL_CONTROLLER_BUTTON_START);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_START);
    tap_button(pads[0], SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(both_run() && screen() == SCREEN_LOBBY && match()->player_count == 2);
    const int teams[] = {players[0].team, players[1].team};

    tap_button(pads[1], SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap_button(pads[0], SDL_CONTROLLER_BUTTON_A);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_A);
    WAIT_UNTIL(both_run() && players[1].team != teams[1]);
    assert_int_equal(players[0].team, teams[0]);
    assert_true(players[0].is_ready);
    assert_false(players[1].is_ready);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_START);
    WAIT_UNTIL(both_run() && match()->lobby.is_closing);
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

static struct program *host;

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
    assert_int_equal(screen(), SCREEN_LOBBY);
    host = program;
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

static void ignore_frame(const struct snapshot *snapshot, struct reader frame, void *user) {
    (void)snapshot;
    (void)frame;
    (void)user;
}

static bool has_failed(struct client *client) {
    frames(1);
    client_listen(client);
    client_tick(client, UINT32_MAX, ignore_frame, NULL);
    return client->stage == CLIENT_FAILED;
}

TEST(the_host_changes_the_match_cuts_it_short_and_removes_a_guest) {
    struct client *ann = call_host(host_from_menus("deathmatch", false));
    struct setup *setup = &host->menus.setup;
    click_item(LOBBY_CHANGE);
    assert_true(setup_choose_mode(setup, "teams") && setup_choose_arena(setup, "ossuary"));
    setup_wishes(setup)->bots = 2;
    setup->variants.chosen = (struct chosen_variants){{"lance"}, {{"seek"}, {"seek"}}, 2};
    frames(1);
    click_item(host->menus.menu.count - 2);
    assert_int_equal(screen(), SCREEN_LOBBY);
    assert_true(shows_text(host->picture, "Only lance. Start with seek 2."));
    assert_string_equal(match()->mode.name, "teams");
    assert_int_equal(match()->player_count, 4);
    assert_string_equal(host->match_screen->session.arena.name, "ossuary");

    leave_lobby();
    assert_true(host->match_screen->assisted);
    tap_key(SDL_SCANCODE_ESCAPE);
    click_item(2); /* Guests */
    click_item(0);
    assert_int_not_equal(match_find_ticket(match(), ann->seats[0].ticket), NO_PLAYER);
    click_item(0);
    WAIT_UNTIL(has_failed(ann));
    assert_int_equal(ann->disconnect_reason, DISCONNECT_REMOVED);
    client_close(ann);

    tap_key(SDL_SCANCODE_ESCAPE);
    click_item(3); /* Back to the Lobby */
    assert_int_equal(screen(), SCREEN_LOBBY);
    assert_int_equal(match()->players[0].career.wins, 0);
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
    assert_int_equal(program->match_screen->replay_viewer.playback.followed,
                     match()->players[0].ticket);
    tap_key(SDL_SCANCODE_F);
    assert_int_equal(program->match_screen->replay_viewer.playback.followed,
                     match()->players[1].ticket);
}

static int count_pixels(struct image picture, uint32_t colour) {
    int count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            count += image_row(picture, y)[x] == colour;
        }
    }
    return count;
}

TEST(the_replay_of_an_evening_shows_who_was_ready_in_its_lobby) {
    struct session *session = HALL_OPEN("--bots=2", "--lobby", "--record=evening.rkt");
    hall_visit((struct hello){.name = "Ann"});
    hall_visit((struct hello){.name = "Bob"});
    hall_beat(5);
    game_grant_wish(session->game, 0, (struct wish){WISH_READY, 1});
    hall_beat(5);
    struct problem problem;
    assert_true(recordings_close(&session->outputs.recordings, &problem));

    const struct program *program = sofa_start(WORDS("game", "replay", "evening.rkt"));
    frames(1);
    const int before = count_pixels(program->picture, GREEN);
    WAIT_UNTIL((frames(1), match()->players[0].is_ready));
    assert_int_equal(match()->phase, MATCH_LOBBY);
    assert_true(count_pixels(program->picture, GREEN) > before + 200);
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
        cmocka_unit_test_setup_teardown(
            a_guest_with_only_a_finger_dresses_votes_and_starts_the_match, scratch_enter,
            leave_both),
        cmocka_unit_test_setup_teardown(
            a_party_joins_together_and_each_steers_only_their_own_wizard, scratch_enter,
            leave_both),
        ON_THE_SOFA(the_host_changes_the_match_cuts_it_short_and_removes_a_guest),
        ON_THE_SOFA(a_broken_list_of_servers_is_explained_on_the_way_to_joining),
        ON_THE_SOFA(a_player_hosts_and_a_bot_makes_room),
        ON_THE_SOFA(a_guest_joins_the_hosts_team_unless_people_are_on_both),
        ON_THE_SOFA(people_who_are_all_on_one_team_stay_so_and_keep_their_opponents),
        ON_THE_SOFA(the_last_match_can_be_paused_stepped_sought_hurried_and_followed),
        cmocka_unit_test_setup_teardown(the_replay_of_an_evening_shows_who_was_ready_in_its_lobby,
                                        scratch_enter, leave_both),
        ON_THE_SOFA(every_replay_in_the_folder_is_on_some_page),
        IN_SCRATCH(only_the_last_few_are_kept_and_a_renamed_one_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
