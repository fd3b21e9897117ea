/* Whatever unpacking lets through must be safe for the view. These put extreme numbers in the words
 * of a real match, and leave it to the sanitizers to object. */
#include <string.h>

#include "random.h"
#include "studio.h"
#include "view.h"

enum {
    ROUNDS = 150,
    TRIES = 60, /* at spoiling a row */
    TICKS_WATCHED = 4,
    USED_HEADER_WORDS = 27, /* before the texts */
    USED_HUD_WORDS = 15,
    OFFER_WORD = 321
};

static int32_t extreme(struct random_stream *random) {
    static const int32_t EDGES[] = {0,  1,   2,   3,       4,       9,        20,
                                    63, 255, 512, 1 << 24, 1 << 30, INT32_MAX};
    const int32_t edge = EDGES[random_int(random, 0, (int)COUNT_OF(EDGES) - 1)];
    return random_int(random, 0, 3) == 0 ? -edge : edge;
}

static rkt_id id_in(const void *mirror, uint32_t serial) {
    return mirror_id_of(mirror, serial);
}

static struct name_map name_map_of(const struct mirror *mirror) {
    return (struct name_map){mirror->names, mirror->name_count, id_in, mirror};
}

/* Each of these keeps only the changes that unpacking accepts. */
static void spoil_entity(struct mirror *mirror, struct random_stream *random, int32_t *words) {
    const struct name_map name_map = name_map_of(mirror);
    for (int tries = random_int(random, 0, TRIES / 4); tries > 0; tries--) {
        int32_t *word = &words[random_int(random, 0, ENTITY_WORDS - 1)];
        const int32_t old = *word;
        *word = extreme(random);
        *word = unpack_entity_state(&(struct entity_state){0}, words, &name_map) ? *word : old;
    }
}

static void spoil_match(struct mirror *mirror, struct random_stream *random) {
    static struct match_record match;
    const struct name_map name_map = name_map_of(mirror);
    const int reaches[] = {USED_HEADER_WORDS, 40, 30, MATCH_WORDS / 8};
    const int starts[] = {0, HEADER_WORDS, HEADER_WORDS + OFFER_WORD, 0};
    for (int i = 0; i < TRIES; i++) {
        int32_t *word =
            &mirror->snapshot.match[starts[i % 4] + random_int(random, 0, reaches[i % 4])];
        const int32_t old = *word;
        *word = extreme(random);
        *word = unpack_match(&match, mirror->snapshot.match, &name_map) ? *word : old;
    }
}

static void spoil_hud(struct mirror *mirror, struct random_stream *random) {
    static struct match_record match;
    const struct name_map name_map = name_map_of(mirror);
    struct hud_words *hud = &mirror->snapshot.hud;
    memset(hud, 0, sizeof *hud);
    for (int type = 0; type <= RKT_WAITING; type++) {
        int32_t *words = hud->items[hud->count++];
        words[0] = type;
        for (int tries = random_int(random, 0, TRIES / 2); tries > 0; tries--) {
            int32_t *word = &words[random_int(random, 1, USED_HUD_WORDS - 1)];
            const int32_t old = *word;
            *word = extreme(random);
            *word = unpack_hud(&match, hud, &name_map) ? *word : old;
        }
    }
}

static void send_spoilt_cue(struct mirror *mirror, struct random_stream *random, int32_t type) {
    const struct name_map name_map = name_map_of(mirror);
    int32_t words[CUE_WORDS] = {type};
    struct cue cue;
    for (int tries = random_int(random, 0, TRIES); tries > 0; tries--) {
        int32_t *word = &words[random_int(random, 1, CUE_WORDS - 1)];
        const int32_t old = *word;
        *word = extreme(random);
        *word = unpack_cue(&cue, words, &name_map) ? *word : old;
    }
    if (unpack_cue(&cue, words, &name_map)) {
        cue.text = "";
        scene_send_cue(&mirror->scene, &cue);
    }
}

/* One entity changes under the view's eyes, and then may die. */
static void meddle(struct mirror *mirror, struct random_stream *random) {
    struct snapshot_entity *entity =
        &mirror->snapshot.entities
             .items[random_int(random, 0, (int)mirror->snapshot.entities.count - 1)];
    spoil_entity(mirror, random, entity->words);
    if (random_int(random, 0, 1)) {
        rkt_kill(mirror->scene.world, entity->id, 0,
                 mirror_id_of(mirror, (uint32_t)extreme(random)));
    }
}

static void watch(struct mirror *mirror, struct view *view, struct random_stream *random) {
    static const uint8_t EMPTY_FRAME[] = {0};
    const struct view_controls controls = {.wants_scores = random_int(random, 0, 3) == 0};
    const bool plays = mirror->scene.match.player_count > 0 && random_int(random, 0, 2) > 0;
    view_set_viewers(view, (struct viewers){.count = plays});
    for (int tick = 0; tick < TICKS_WATCHED; tick++) {
        view_update(view, &controls);
        for (int32_t type = 0; type <= CUE_KILL; type++) {
            send_spoilt_cue(mirror, random, type);
        }
        meddle(mirror, random);
        mirror_play(mirror, reader_of(EMPTY_FRAME, sizeof EMPTY_FRAME));
    }
    view_update(view, &controls);
    view_paint(view, &controls, 0.5F);
}

TEST(the_view_survives_all_that_unpacking_lets_through) {
    static struct mixer silence;
    struct random_stream random = {1};
    struct problem problem;
    struct session *session = studio_open((const char *[]){"rocketmancer", "sim", NULL});
    struct mirror *mirror = studio_join(session, NULL);
    struct view *view = view_create(&mirror->scene, &silence, ASSETS, &problem);
    assert_non_null(view);
    struct writer keyframe = {0};
    for (int round = 0; round < ROUNDS; round++) {
        for (int tick = 0; tick < TICKS_WATCHED; tick++) {
            session_step(session);
        }
        writer_clear(&keyframe);
        snapshot_write_keyframe(&session->outputs.encoder.sent, &keyframe);
        assert_true(snapshot_read_keyframe(&mirror->snapshot, writer_bytes(&keyframe)));
        for (size_t i = 0; i < mirror->snapshot.entities.count && round % 3 != 0; i++) {
            spoil_entity(mirror, &random, mirror->snapshot.entities.items[i].words);
        }
        if (round % 3 != 1) {
            spoil_match(mirror, &random);
        }
        spoil_hud(mirror, &random);
        view_cut(view);
        mirror_cut(mirror);
        watch(mirror, view, &random);
    }
    free(keyframe.bytes.items);
    view_destroy(view);
    mirror_destroy(mirror);
    studio_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_survives_all_that_unpacking_lets_through)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
