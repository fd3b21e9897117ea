/* The match record and its HUD items come through a stream whole, cheaply, and only in range. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "encoder.h"
#include "random.h"
#include "testing.h"

enum {
    NAMES = 5
};

/* A scene with no game in it, and a reader of its frames. */
static struct wire_bench {
    struct scene scene;
    struct encoder encoder;
    struct snapshot snapshot;
    struct match_record seen;
    struct random_stream random;
} bench;

static struct match_record *const match = &bench.scene.match;

static rkt_id no_entity(const void *user, uint32_t serial) {
    (void)user, (void)serial;
    return 0;
}

static const rkt_name SAME_NAMES[NAMES + 1] = {0, 1, 2, 3, 4, 5};
static const struct name_map NAME_MAP = {SAME_NAMES, NAMES, no_entity, NULL};

static int open_bench(void **state) {
    (void)state;
    memset(&bench, 0, sizeof bench);
    bench.scene.world = rkt_world_create(NULL);
    encoder_start(&bench.encoder, &bench.scene);
    return 0;
}

static int close_bench(void **state) {
    (void)state;
    encoder_stop(&bench.encoder);
    snapshot_free(&bench.snapshot);
    scene_free(&bench.scene);
    return 0;
}

static bool unpack(void) {
    memset(&bench.seen, 0, sizeof bench.seen);
    return unpack_match(&bench.seen, bench.snapshot.match, &NAME_MAP) &&
           unpack_hud(&bench.seen, &bench.snapshot.hud, &NAME_MAP);
}

/* Returns the size of the frame. */
static size_t send_frame(void) {
    assert_true(encoder_write_frame(&bench.encoder));
    assert_true(snapshot_read_frame(&bench.snapshot, writer_bytes(&bench.encoder.frame)));
    assert_true(unpack());
    return bench.encoder.frame.bytes.count;
}

static int any(int most) {
    return random_int(&bench.random, 0, most);
}

/* As often as long as it can be as not. */
static void any_text(char *text, size_t size) {
    memset(text, 0, size);
    for (int i = any(1) ? (int)size - 1 : any((int)size - 1); i > 0; i--) {
        text[i - 1] = (char)('a' + any(25));
    }
}

/* Its floats are all whole numbers of the stream's steps. */
static void any_item(struct hud_item *item) {
    memset(item, 0, sizeof *item);
    item->type = (rkt_hud_type)any(RKT_CALLOUT);
    item->to = any(MAX_PLAYERS) - 1;
    item->about = any(MAX_PLAYERS) - 1;
    any_text(item->text, sizeof item->text);
    any_text(item->detail, sizeof item->detail);
    item->icon = (rkt_name)any(NAMES);
    item->sound = (rkt_name)any(NAMES);
    item->value = (float)any(64) / 64;
    item->colour = (uint32_t)any(0xFFFFFF);
    item->position = rkt_xy((float)any(9999) / 8, (float)-any(9999));
    item->radius = (float)any(999) / 4;
    item->since = (uint32_t)any(1 << 30);
    item->until = item->since + (uint32_t)any(999);
}

static void any_offer(struct offer *offer) {
    offer->count = any(RKT_MAX_CARDS);
    offer->since = (uint32_t)any(9999);
    offer->until = UINT32_MAX;
    any_text(offer->title, sizeof offer->title);
    for (struct card *card = offer->cards; card < offer->cards + offer->count; card++) {
        any_text(card->title, sizeof card->title);
        any_text(card->description, sizeof card->description);
        any_text(card->note, sizeof card->note);
        card->icon = (rkt_name)any(NAMES);
        card->colour = (uint32_t)any(0xFFFFFF);
        card->is_locked = any(1);
        card->frame = (uint32_t)any(0xFFFFFF);
        any_text(card->moment, sizeof card->moment);
        any_text(card->numbers, sizeof card->numbers);
        any_text(card->change, sizeof card->change);
    }
}

static void any_player(struct player_record *player) {
    any_text(player->name, sizeof player->name);
    any_text(player->skill, sizeof player->skill);
    player->look = (rkt_name)any(NAMES);
    player->is_ready = any(1);
    player->career = (struct career){any(99), any(99), any(99)};
    player->vote = any(MAX_CANDIDATES);
    player->is_away = any(1);
    player->weapon_count = any(1) ? MAX_WEAPONS : any(3);
    for (int i = 0; i < player->weapon_count; i++) {
        player->weapons[i] = (struct weapon_slot){(rkt_name)any(NAMES), 1, any(99) - 1};
    }
    player->rune_count = any(1) ? MAX_RUNES : any(3);
    for (int i = 0; i < player->rune_count; i++) {
        player->runes[i] = (struct rune_slot){.name = (rkt_name)any(NAMES),
                                              .icon = 2,
                                              .level = 1 + any(8),
                                              .moment = (enum moment)any(MOMENT_ALWAYS),
                                              .fired = any(9999),
                                              .damage = any(9999)};
    }
    player->spell = (struct recharge){(uint32_t)any(99), (uint32_t)any(99)};
    player->sort = (rkt_name)any(NAMES);
    player->spell_icon = (rkt_name)any(NAMES);
    player->shots = (struct shot_counts){any(99), any(99), any(99), any(9999)};
    any_offer(&player->offer);
}

static void any_lobby(struct lobby_record *lobby) {
    lobby->candidate_count = any(MAX_CANDIDATES);
    for (int i = 0; i < lobby->candidate_count; i++) {
        any_text(lobby->candidates[i].arena, TEXT_BYTES);
        any_text(lobby->candidates[i].mode, TEXT_BYTES);
    }
    lobby->leading = any(MAX_CANDIDATES - 1);
    lobby->is_closing = any(1);
    lobby->has_host = any(1);
    lobby->has_one_wizard = any(1);
    lobby->seconds = any(9999);
    any_text(lobby->variants, sizeof lobby->variants);
}

static void any_match(void) {
    memset(match, 0, sizeof *match);
    any_text(match->mode.name, sizeof match->mode.name);
    any_text(match->mode.description, sizeof match->mode.description);
    any_text(match->mode.score_name, sizeof match->mode.score_name);
    any_text(match->mode.music, sizeof match->mode.music);
    match->mode.own_music = (rkt_name)any(NAMES);
    match->mode.sides = (rkt_sides)any(RKT_COOPERATIVE);
    match->mode.is_practice = any(1);
    match->phase = (enum match_phase)any(MATCH_LOBBY);
    if (match->phase == MATCH_LOBBY) {
        any_lobby(&match->lobby);
    }
    match->arena_number = (uint32_t)any(99);
    match->has_safe_area = any(1);
    match->safe.max = rkt_xy((float)any(999), (float)any(999));
    match->player_count = any(MAX_PLAYERS);
    for (int i = 0; i < match->player_count; i++) {
        any_player(&match->players[i]);
    }
    match->hud_count = any(MAX_HUD_ITEMS);
    for (int i = 0; i < match->hud_count; i++) {
        any_item(&match->hud[i]);
    }
}

TEST(any_record_comes_through_a_frame_and_a_keyframe_unchanged) {
    struct writer keyframe = {0};
    for (int trial = 0; trial < 40; trial++) {
        any_match();
        send_frame();
        assert_memory_equal(&bench.seen, match, sizeof *match);
        writer_clear(&keyframe);
        snapshot_write_keyframe(&bench.encoder.sent, &keyframe);
        assert_true(snapshot_read_keyframe(&bench.snapshot, writer_bytes(&keyframe)) && unpack());
        assert_memory_equal(&bench.seen, match, sizeof *match);
    }
    free(keyframe.bytes.items);
}

static void insert_item(int place) {
    memmove(&match->hud[place + 1], &match->hud[place],
            (size_t)(match->hud_count++ - place) * sizeof *match->hud);
    memset(&match->hud[place], 0, sizeof *match->hud);
}

static void remove_item(int place) {
    memmove(&match->hud[place], &match->hud[place + 1],
            (size_t)(--match->hud_count - place) * sizeof *match->hud);
}

TEST(items_that_come_go_change_and_repeat_in_any_order_come_through) {
    for (int trial = 0; trial < 400; trial++) {
        for (int edits = any(4); edits > 0; edits--) {
            const int place = any(match->hud_count);
            if (match->hud_count < MAX_HUD_ITEMS && (place == match->hud_count || any(1))) {
                insert_item(place);
                any_item(&match->hud[place]);
            } else if (place < match->hud_count && any(1)) {
                remove_item(place);
            } else if (place < match->hud_count) {
                memmove(&match->hud[place], &match->hud[any(match->hud_count - 1)],
                        sizeof *match->hud);
                match->hud[place].since += (uint32_t)any(1);
            }
        }
        send_frame();
        assert_int_equal(bench.seen.hud_count, match->hud_count);
        assert_memory_equal(bench.seen.hud, match->hud,
                            (size_t)match->hud_count * sizeof *match->hud);
    }
}

static void fill_hud(int count) {
    match->hud_count = count;
    for (int i = 0; i < count; i++) {
        any_item(&match->hud[i]);
    }
    send_frame();
}

TEST(an_item_that_stays_costs_nothing_and_any_number_move_for_a_few_bytes) {
    fill_hud(MAX_HUD_ITEMS - 1);
    assert_int_equal(send_frame(), 1);
    insert_item(0);
    assert_in_range(send_frame(), 1, 12);
    remove_item(0);
    assert_in_range(send_frame(), 1, 7);
    remove_item(30);
    assert_in_range(send_frame(), 1, 7);
}

static void assert_next_frame(const char *bytes, size_t size) {
    assert_int_equal(send_frame(), size);
    assert_memory_equal(bench.encoder.frame.bytes.items, bytes, size);
}

TEST(the_hud_is_sent_as_in_the_manuals_examples) {
    fill_hud(4);
    remove_item(0);
    assert_next_frame("\x80\x01\x03\x01\x02\x00\x00", 7);
    remove_item(2);
    match->hud[1].value = 1;
    send_frame();
    match->hud[1].value -= 1.0F / 32;
    assert_next_frame("\x80\x01\x02\x02\x02\x06\x3F\x00\x00", 9);
}

TEST(what_a_mod_puts_out_of_range_is_brought_into_it) {
    match->hud_count = 2;
    match->hud[0] = (struct hud_item){
        .value = NAN, .radius = INFINITY, .position = {NAN, -INFINITY}, .colour = 0xFF102030};
    match->hud[1] = (struct hud_item){.value = 7, .radius = -1, .text = "a\x1B[2J\xE2\x82"};
    send_frame();
    const struct hud_item *seen = bench.seen.hud;
    assert_true(seen[0].value >= 0 && seen[0].value <= 1 && seen[0].radius == 16384);
    assert_true(isfinite(seen[0].position.x) && isfinite(seen[0].position.y));
    assert_int_equal(seen[0].colour, 0x102030);
    assert_true(seen[1].value == 1 && seen[1].radius == 0);
    assert_string_equal(seen[1].text, "a?[2J??");
}

/* `most` is let through, and neither one more nor a negative number is. */
static void assert_limit(int32_t *word, int32_t most) {
    const int32_t old = *word;
    *word = most;
    assert_true(unpack());
    *word = most + 1;
    assert_false(unpack());
    *word = -1;
    assert_false(unpack());
    *word = old;
}

/* The words are numbered as docs/stream.md has them. */
TEST(each_count_index_and_float_has_its_limit_where_it_is_read) {
    match->player_count = 1;
    match->players[0].offer.count = RKT_MAX_CARDS;
    fill_hud(1);
    int32_t *header = bench.snapshot.match;
    assert_limit(&header[0], MATCH_LOBBY);
    assert_limit(&header[7], MAX_PLAYERS);
    assert_limit(&header[16], MAX_PLAYERS);
    assert_limit(&header[25], RKT_COOPERATIVE);
    int32_t *player = header + HEADER_WORDS;
    assert_limit(&player[16], NAMES);
    assert_limit(&player[17], 1);
    assert_limit(&player[30], MAX_WEAPONS);
    assert_limit(&player[224], MAX_RUNES);
    assert_limit(&player[321], RKT_MAX_CARDS);
    assert_limit(&player[340 + 3 * 60], NAMES);
    assert_limit(&player[340 + 3 * 60 + 1], 0xFFFFFF);
    int32_t *item = bench.snapshot.hud.items[0];
    assert_limit(&item[0], RKT_CALLOUT);
    assert_limit(&item[1], MAX_PLAYERS);
    assert_limit(&item[2], MAX_PLAYERS);
    assert_limit(&item[3], NAMES);
    assert_limit(&item[5], 1024);
    assert_limit(&item[10], 4 * 16384);
}

TEST(a_text_with_no_end_is_cut_and_spare_words_are_ignored) {
    fill_hud(1);
    memset(&bench.snapshot.hud.items[0][13], 'x', (HUD_WORDS - 13) * sizeof(int32_t));
    memset(&bench.snapshot.match[27], 'x', (HEADER_WORDS - 27) * sizeof(int32_t));
    bench.snapshot.match[83] = 0; /* the one name among them */
    assert_true(unpack());
    assert_int_equal(strlen(bench.seen.hud[0].text), RKT_MAX_TEXT);
    assert_int_equal(strlen(bench.seen.hud[0].detail), RKT_MAX_DETAIL);
    assert_int_equal(strlen(bench.seen.mode.music), NOTE_BYTES - 1);
}

TEST(a_list_of_items_that_is_too_long_or_copies_what_is_not_there_is_refused) {
    static const struct {
        const char *bytes;
        size_t size;
    } BAD[] = {
        {"\x80\x01\x41\x00", 4},                     /* 65 items */
        {"\x80\x01\x02\x00", 4},                     /* two copied from a list of one */
        {"\x80\x01\x01\x01\x02\x00\x00", 7},         /* no such model */
        {"\x80\x01\x01\x02\x01\x00\x00", 7},         /* a step past the end */
        {"\x80\x01\x01\x01\x01\x41\x02\x00\x00", 9}, /* word 64 */
        {"\x80\x01\x01\x01\x01\x00", 6},             /* cut short */
    };
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        bench.snapshot.hud.count = 1;
        assert_true(snapshot_read_frame(&bench.snapshot, reader_of("\x80\x01\x01\x00", 4)));
        assert_false(snapshot_read_frame(&bench.snapshot, reader_of(BAD[i].bytes, BAD[i].size)));
    }
}

/* Returns the size of its frame. */
static size_t send_description(int number) {
    char text[MAX_CUE_TEXT];
    snprintf(text, sizeof text, "A description that is far longer than a cue, number %d", number);
    scene_send_cue(&bench.scene, &(struct cue){.type = CUE_EQUIP, .text = text});
    const size_t size = send_frame();
    assert_string_equal(bench.snapshot.cues.items[0].text, text);
    return size;
}

TEST(a_description_is_sent_once_and_those_past_the_last_model_still_come_whole) {
    for (int number = 0; number < MAX_MODELS + 2; number++) {
        assert_true(send_description(number) > 50);
        assert_true((send_description(number) < 12) == (number < MAX_MODELS));
    }
}

#define ON_THE_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_BENCH(any_record_comes_through_a_frame_and_a_keyframe_unchanged),
        ON_THE_BENCH(items_that_come_go_change_and_repeat_in_any_order_come_through),
        ON_THE_BENCH(an_item_that_stays_costs_nothing_and_any_number_move_for_a_few_bytes),
        ON_THE_BENCH(the_hud_is_sent_as_in_the_manuals_examples),
        ON_THE_BENCH(what_a_mod_puts_out_of_range_is_brought_into_it),
        ON_THE_BENCH(each_count_index_and_float_has_its_limit_where_it_is_read),
        ON_THE_BENCH(a_text_with_no_end_is_cut_and_spare_words_are_ignored),
        ON_THE_BENCH(a_list_of_items_that_is_too_long_or_copies_what_is_not_there_is_refused),
        ON_THE_BENCH(a_description_is_sent_once_and_those_past_the_last_model_still_come_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
