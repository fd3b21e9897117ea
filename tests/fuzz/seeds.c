/* Writes good inputs for the fuzzers to start from, out of real matches in every mode. Each goes in
 * the folder of the current one that has its target's name. */
#include <string.h>

#include "addresses.h"
#include "bests.h"
#include "cell.h"
#include "fuzz.h"
#include "game_state.h"
#include "home.h"
#include "link.h"
#include "pieces.h"
#include "settings.h"
#include "wire.h"

enum {
    CLIPS = 6, /* from each match */
    CLIP_TICKS = 24,
    TICKS_BETWEEN_CLIPS = 200,
    FIRST_LOBBY_SEED = 100
};

static const char *const MODES[] = {"deathmatch", "teams", "capture", "rounds",
                                    "survival",   "range", "tower"};

/* Frees the seed. */
static void save(struct writer *seed, const char *target, uint32_t number) {
    struct problem problem;
    const struct line path = line_of("%s/seed-%u", target, number);
    problem_set(&problem, "can't write %s", path.text);
    FILE *file = fopen(path.text, "wb");
    insist(file && fwrite(seed->bytes.items, 1, seed->bytes.count, file) == seed->bytes.count &&
               fclose(file) == 0,
           &problem);
    free(seed->bytes.items);
}

static void next_packet(struct writer *seed, enum message_type type) {
    if (seed->bytes.count > 0) {
        pieces_put_mark(seed);
    }
    put_number(seed, type);
}

static void put_frame_packet(struct writer *seed, const struct session *session) {
    const struct encoder *encoder = &session->outputs.encoder;
    const rkt_id id = session->scene->match.players[0].wizard;
    const struct actor *wizard = actor_of(session->scene->world, id);
    struct report report = {.ticket = session->scene->match.players[0].ticket,
                            .newest_command = encoder->sent.tick + 2};
    if (wizard) {
        report.own = (struct own_state){.wizard = (uint32_t)rkt_serial(id),
                                        .position = rkt_position(session->scene->world, id),
                                        .motion = wizard->walker.motion,
                                        .pace = 1,
                                        .cooldown_ticks = 10};
    }
    next_packet(seed, MESSAGE_FRAMES);
    put_number(seed, encoder->sent.tick);
    put_number(seed, 1);
    report_write(seed, &report);
    put_number(seed, 1);
    put_block(seed, encoder->frame.bytes.items, encoder->frame.bytes.count);
}

static void put_keyframe_packet(struct writer *seed, const struct session *session) {
    next_packet(seed, MESSAGE_KEYFRAME);
    put_number(seed, 1);
    put_number(seed, session->scene->match.players[0].ticket);
    snapshot_write_keyframe(&session->outputs.encoder.sent, seed);
}

static void save_clip(struct session *session, uint32_t number) {
    const struct encoder *encoder = &session->outputs.encoder;
    struct writer frames = {0};
    struct writer packets = {0};
    snapshot_write_keyframe(&encoder->sent, &frames);
    put_keyframe_packet(&packets, session);
    next_packet(&packets, MESSAGE_SEAT);
    put_number(&packets, number % 2 ? session->scene->match.players[1].ticket : 0);
    for (int tick = 0; tick < CLIP_TICKS; tick++) {
        session_step(session);
        pieces_put_mark(&frames);
        put_bytes(&frames, encoder->frame.bytes.items, encoder->frame.bytes.count);
        put_frame_packet(&packets, session);
    }
    save(&frames, "snapshot", number);
    save(&packets, "client", number);
}

static void save_match(uint32_t mode) {
    struct cell_match cell = {.options = cell_options(MODES[mode])};
    cell_open(&cell);
    for (uint32_t clip = 0; clip < CLIPS; clip++) {
        for (int tick = 0; tick < TICKS_BETWEEN_CLIPS; tick++) {
            session_step(&cell.session);
        }
        save_clip(&cell.session, mode * CLIPS + clip);
    }
    session_close(&cell.session);
}

/* With a vote cast and somebody away: first open, and then in its last seconds. */
static void save_lobby(const char *mode, uint32_t number) {
    struct cell_match cell = {.options = cell_options(mode)};
    cell.options.serves = true;
    cell.options.bind = "127.0.0.1";
    cell.options.port = 0;
    cell.options.spectate = false;
    cell.options.people = 2;
    cell.options.names[1] = line_of("Friend");
    cell.options.weapon = DEFAULT_STARTER;
    cell_open(&cell);
    game_grant_wish(cell.session.game, 0, (struct wish){WISH_VOTE, 1});
    cell.session.scene->match.players[1].is_away = true;
    save_clip(&cell.session, number);
    game_grant_wish(cell.session.game, 0, (struct wish){WISH_READY, 1});
    save_clip(&cell.session, number + 1);
    session_close(&cell.session);
}

static void save_version_1_bundle(const struct arena *arena) {
    struct writer plain = {0};
    put_number(&plain, (uint32_t)arena->files.count);
    for (size_t i = 0; i < arena->files.count; i++) {
        const struct arena_file *file = &arena->files.items[i];
        put_text(&plain, file->name, sizeof file->name);
        put_block(&plain, file->bytes.data, file->bytes.size);
    }
    put_number(&plain, 0); /* of art */
    save(&plain, "bundle", 1);
}

/* Uncompressed, and with a mod's sprites and sound in it. */
static void save_bundle(void) {
    struct cell_match cell = {.options = cell_options("deathmatch")};
    cell.options.mods = (struct repeats){{"sticky"}, 1};
    cell_open(&cell);
    struct writer plain = {0};
    insist(
        wire_decompress(writer_bytes(&cell.session.outputs.bundle), MAX_BUNDLE_BYTES, &plain.bytes),
        NULL);
    save(&plain, "bundle", 0);
    save_version_1_bundle(&cell.session.arena);
    session_close(&cell.session);
}

/* A client that is playing is sent its own arena again, and the first frame in that. */
static void save_arena_change(struct session *session, uint32_t number) {
    const struct writer *bundle = &session->outputs.bundle;
    struct writer packets = {0};
    put_keyframe_packet(&packets, session);
    session_step(session);
    next_packet(&packets, MESSAGE_ARENA);
    put_number(&packets, (uint32_t)bundle->bytes.count);
    put_number(&packets, session->outputs.encoder.sent.tick);
    next_packet(&packets, MESSAGE_PART);
    put_block(&packets, bundle->bytes.items, bundle->bytes.count);
    put_frame_packet(&packets, session);
    save(&packets, "client", number);
}

/* A client that is playing is welcomed again, and goes on from a later keyframe. */
static void save_return(struct session *session, uint32_t number) {
    const struct writer *bundle = &session->outputs.bundle;
    const struct token token = {.secret = {1}};
    struct writer packets = {0};
    put_keyframe_packet(&packets, session);
    session_step(session);
    next_packet(&packets, MESSAGE_WELCOME);
    put_number(&packets, (uint32_t)bundle->bytes.count);
    put_bytes(&packets, &token, sizeof token);
    next_packet(&packets, MESSAGE_PART);
    put_block(&packets, bundle->bytes.items, bundle->bytes.count);
    put_keyframe_packet(&packets, session);
    session_step(session);
    put_frame_packet(&packets, session);
    save(&packets, "client", number);
}

/* A replay with an owner, a gap and two arenas, and the packets that bring a client that arena. */
static void save_files(void) {
    struct cell_match cell = {.options = cell_options("deathmatch")};
    cell.options.record = "replay/seed-0";
    cell_open(&cell);
    for (int tick = 0; tick < CHUNK_TICKS * 3 / 2; tick++) {
        session_step(&cell.session);
    }
    const struct writer *bundle = &cell.session.outputs.bundle;
    struct recorder *recorder = &cell.session.outputs.recordings.asked;
    FILE *file = recorder->file;
    recorder_set_owner(recorder, cell.session.scene->match.players[0].ticket);
    recorder->file = NULL; /* so that it misses a tick */
    session_step(&cell.session);
    recorder->file = file;
    recorder_cut(recorder, &cell.session.outputs.encoder.sent);
    recorder_change_arena(recorder, writer_bytes(bundle));
    save_arena_change(&cell.session, COUNT_OF(MODES) * CLIPS + 1);
    struct writer packets = {0};
    const struct token token = {.secret = {1}};
    next_packet(&packets, MESSAGE_WELCOME);
    put_number(&packets, (uint32_t)bundle->bytes.count);
    put_bytes(&packets, &token, sizeof token);
    next_packet(&packets, MESSAGE_PART);
    put_block(&packets, bundle->bytes.items, bundle->bytes.count);
    save(&packets, "client", COUNT_OF(MODES) * CLIPS);
    save_return(&cell.session, COUNT_OF(MODES) * CLIPS + 2);
    session_close(&cell.session);
}

static void put_arrival(struct writer *packets, bool spectator) {
    next_packet(packets, MESSAGE_HELLO);
    hello_write(packets, &(struct hello){.name = "Guest", .spectator = spectator});
    next_packet(packets, MESSAGE_FETCH);
    next_packet(packets, MESSAGE_READY);
}

/* fuzz_commands.c says what stands for a ticket, and for a line that drops. */
static void save_party(void) {
    struct writer packets = {0};
    put_arrival(&packets, false);
    next_packet(&packets, MESSAGE_ADD_SEAT);
    person_write(&packets, &(struct person){.name = "Friend"});
    for (int type = 0; type < WISH_COUNT; type++) {
        next_packet(&packets, MESSAGE_WISH);
        put_number(&packets, 1);
        wish_write(&packets, (struct wish){(enum wish_type)type, 1});
    }
    put_arrival(&packets, false);
    next_packet(&packets, MESSAGE_DROP_SEAT);
    put_number(&packets, 0);
    save(&packets, "commands", 2);
}

static void save_guest(bool spectator) {
    struct writer packets = {0};
    put_arrival(&packets, spectator);
    next_packet(&packets, MESSAGE_CHAT);
    put_text(&packets, "Good luck", MAX_CHAT_BYTES);
    for (uint32_t tick = 4; tick < CLIP_TICKS; tick++) {
        const struct command_batch batch = {
            .frames_until = tick - 1,
            .newest_tick = tick + 2,
            .count = 2,
            .commands = {{.move = {1, 0}, .fire = true, .choice = 1},
                         {.spell = true, .dash = true, .swap = 1}}};
        next_packet(&packets, MESSAGE_COMMANDS);
        batch_write(&packets, &batch);
    }
    save(&packets, "commands", spectator);
}

/* Moves a file that the game has written into the seed, as its next piece. */
static void take_file(struct writer *seed, const char *path) {
    struct problem problem;
    struct bytes file;
    insist(files_read(path, &file, &problem), &problem);
    put_bytes(seed, file.data, file.size);
    pieces_put_mark(seed);
    free(file.data);
    remove(path);
}

static void refuse_warning(const char *text, void *user) {
    (void)user;
    const struct problem problem = problem_of(text);
    insist(false, &problem);
}

static void take_settings(struct writer *seed, const char *name, SDL_Scancode fire) {
    struct settings_file file;
    struct settings settings;
    settings_load(&file, home_path("settings.ini").text, &settings, refuse_warning, NULL);
    snprintf(settings.name, sizeof settings.name, "%s", name);
    bindings_assign(&settings.bindings, DEVICE_KEYBOARD, ACTION_FIRE, 0,
                    (struct control){CONTROL_KEY, (int)fire});
    settings_save(&file, &settings, refuse_warning, NULL);
    take_file(seed, file.path);
}

/* Looking up the names of keys is slow, so the fuzzer gets further with a file that has few. */
static void take_short_settings(struct writer *seed, const char *text) {
    put_bytes(seed, text, strlen(text));
    pieces_put_mark(seed);
}

/* The player's files, as the game saves them. */
static void save_profile(bool whole) {
    const struct line servers = home_path("servers.json");
    struct writer seed = {0};
    if (whole) {
        take_settings(&seed, "Merlin", SDL_SCANCODE_W);
        take_settings(&seed, "Zo\u00EB; #1", SDL_SCANCODE_COMMA);
    } else {
        take_short_settings(&seed, "[player]\nname = Merlin ; me\n[pad]\nfire = A, B\n");
        take_short_settings(&seed, "[sound]\nmusic = 5\n[pad]\ndash = B\n");
    }

    struct bests bests;
    bests_load(&bests, refuse_warning, NULL);
    bests_submit(&bests, &(struct best){"crypt", 1, 7, 80, "Merlin"}, refuse_warning, NULL);
    bests_submit(&bests, &(struct best){"forge", 2, 3, 25, "Morgan"}, refuse_warning, NULL);
    take_file(&seed, bests.path);
    bests_free(&bests);

    addresses_remember("localhost", refuse_warning, NULL);
    addresses_remember("127.0.0.1:7448", refuse_warning, NULL);
    take_file(&seed, servers.text);
    save(&seed, "settings", whole);
}

int main(void) {
    for (uint32_t mode = 0; mode < COUNT_OF(MODES); mode++) {
        save_match(mode);
    }
    save_lobby("deathmatch", FIRST_LOBBY_SEED);
    save_lobby("teams", FIRST_LOBBY_SEED + 2);
    save_bundle();
    save_files();
    save_guest(false);
    save_guest(true);
    save_party();
    save_profile(false);
    save_profile(true);
    return 0;
}
