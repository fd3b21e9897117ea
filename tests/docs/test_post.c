/* What chapter 13 says of its two attempts, its exercises and the real inbox. */
#include <stdlib.h>

#include "bout.h"
#include "encoder.h"
#include "inbox.h"
#include "post.h"

enum {
    DEATH_TICK = 7
};

/* It hears only of what is spawned from now on. */
static struct encoder *open_encoder(struct bout *bout) {
    struct encoder *encoder = calloc(1, sizeof *encoder);
    assert_non_null(encoder);
    encoder_start(encoder, &bout->game->scene);
    assert_true(encoder_write_frame(encoder));
    return encoder;
}

static void close_encoder(struct encoder *encoder) {
    encoder_stop(encoder);
    free(encoder);
}

static struct photo photo_of(const struct snapshot *snapshot) {
    struct photo photo = {.count = 0};
    for (size_t i = 0; i < snapshot->entities.count; i++) {
        if (!snapshot->entities.items[i].gone) {
            photo.serials[photo.count++] = snapshot->entities.items[i].serial;
        }
    }
    return photo;
}

struct tally {
    int by_photos, by_frames;
};

static struct tally watch_a_dart(struct bout *bout) {
    const rkt_weapon *dart = add_dart(bout, 600);
    struct encoder *encoder = open_encoder(bout);
    struct tally tally = {0, 0};
    struct photo before = photo_of(&encoder->sent);
    const rkt_id shot = launch(bout, 0, dart, position(bout, 0), EAST);
    const char *kind = rkt_name_text(bout->world, rkt_kind_of(bout->world, shot));
    for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
        play(bout, 1);
        assert_true(encoder_write_frame(encoder));
        tally.by_frames += deaths_in_frame(&encoder->sent, kind);
        assert_int_equal(deaths_in_frame(&encoder->sent, "wizard"), 0);
        if (tick % TICKS_BETWEEN_PACKETS == 0) {
            const struct photo after = photo_of(&encoder->sent);
            tally.by_photos += deaths_between(&before, &after);
            before = after;
        }
    }
    close_encoder(encoder);
    return tally;
}

BOUT_TEST(photos_notice_the_death_of_a_shot_that_flies_far, "0.........#") {
    const struct tally tally = watch_a_dart(bout);
    assert_int_equal(tally.by_photos, 1);
    assert_int_equal(tally.by_frames, 1);
}

BOUT_TEST(photos_miss_a_shot_at_a_near_wall_and_frames_do_not, "0#") {
    const struct tally tally = watch_a_dart(bout);
    assert_int_equal(tally.by_photos, 0);
    assert_int_equal(tally.by_frames, 1);
}

BOUT_TEST(a_removal_is_not_counted_as_a_death, "0.........#") {
    struct encoder *encoder = open_encoder(bout);
    rkt_remove(bout->world, launch(bout, 0, bout->rocket, position(bout, 0), EAST));
    play(bout, 1);
    assert_true(encoder_write_frame(encoder));
    assert_int_equal(encoder->sent.departures.count, 1);
    assert_int_equal(deaths_in_frame(&encoder->sent, "rocket"), 0);
    close_encoder(encoder);
}

/* The first three tell of the one death. */
static struct bulletin bulletin_numbered(uint32_t number) {
    struct bulletin bulletin = {.first_tick = number * TICKS_BETWEEN_PACKETS};
    if (bulletin.first_tick <= DEATH_TICK) {
        bulletin.deaths[DEATH_TICK - bulletin.first_tick] = 1;
    }
    return bulletin;
}

TEST(hearing_everything_plays_one_death_three_times) {
    struct audience audience = {0};
    for (uint32_t number = 0; number < 5; number++) {
        const struct bulletin bulletin = bulletin_numbered(number);
        hear_everything(&audience, &bulletin);
    }
    assert_int_equal(audience.explosions, 3);
}

TEST(hearing_once_plays_it_once_in_any_order) {
    static const uint32_t ARRIVALS[] = {0, 2, 2, 1, 0, 5};
    struct audience audience = {0};
    for (size_t i = 0; i < COUNT_OF(ARRIVALS); i++) {
        const struct bulletin bulletin = bulletin_numbered(ARRIVALS[i]);
        assert_true(hear_once(&audience, &bulletin));
    }
    assert_int_equal(audience.explosions, 1);
}

TEST(three_bulletins_lost_in_a_row_leave_a_gap_and_two_do_not) {
    const struct bulletin first = bulletin_numbered(0);
    const struct bulletin after_two = bulletin_numbered(3);
    const struct bulletin after_three = bulletin_numbered(4);
    struct audience audience = {0};
    assert_true(hear_once(&audience, &first));
    assert_false(hear_once(&audience, &after_three));
    assert_true(hear_once(&audience, &after_two));
}

TEST(the_inbox_gives_out_each_frame_once_and_in_order) {
    static const uint8_t ARRIVALS[] = {1, 3, 3, 4, 1, 2, 2};
    static const uint32_t WHOLE_UNTIL[] = {1, 1, 1, 1, 1, 4, 4};
    struct inbox *inbox = calloc(1, sizeof *inbox);
    assert_non_null(inbox);
    inbox_start(inbox, 0);
    for (size_t i = 0; i < COUNT_OF(ARRIVALS); i++) {
        assert_true(inbox_put(inbox, ARRIVALS[i], reader_of(&ARRIVALS[i], 1)));
        assert_int_equal(inbox->whole_until, WHOLE_UNTIL[i]);
    }
    for (int tick = 1; tick <= 4; tick++) {
        assert_int_equal(inbox_frames_due(inbox), 1);
        assert_int_equal(*inbox_take(inbox).at, tick);
    }
    assert_int_equal(inbox_frames_due(inbox), 0);
    inbox_free(inbox);
    free(inbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(photos_notice_the_death_of_a_shot_that_flies_far),
        cmocka_unit_test(photos_miss_a_shot_at_a_near_wall_and_frames_do_not),
        cmocka_unit_test(a_removal_is_not_counted_as_a_death),
        cmocka_unit_test(hearing_everything_plays_one_death_three_times),
        cmocka_unit_test(hearing_once_plays_it_once_in_any_order),
        cmocka_unit_test(three_bulletins_lost_in_a_row_leave_a_gap_and_two_do_not),
        cmocka_unit_test(the_inbox_gives_out_each_frame_once_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
