/* The music as SDL2_mixer decodes it. A loop goes straight from the last sample to the first, so a
 * jump there is a click, and padding from the encoder is a stumble. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "array.h"
#include "scalar.h"
#include "testing.h"

enum {
    RATE = 44100,
    CHANNELS = 2,
    MILLISECOND = RATE / 1000,
    SILENCE = 100 /* 50 dB under the loudest that a sample can be */
};

static const char *const FILES[] = {
    ASSETS "/music/title.ogg", ASSETS "/music/battle.ogg",  ASSETS "/music/survival.ogg",
    ASSETS "/music/crypt.ogg", ASSETS "/music/library.ogg", ASSETS "/music/forge.ogg",
    ASSETS "/music/roof.ogg",  ASSETS "/music/boss.ogg",    ASSETS "/music/ending.ogg"};
static Mix_Chunk *pieces[COUNT_OF(FILES)];

static int decode_all(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "dummy", true);
    assert_int_equal(Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, CHANNELS, 1024, NULL, 0), 0);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        pieces[i] = Mix_LoadWAV(FILES[i]);
        assert_non_null(pieces[i]);
    }
    return 0;
}

static int free_all(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Mix_FreeChunk(pieces[i]);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    return 0;
}

static int length_of(const Mix_Chunk *piece) {
    return (int)(piece->alen / (CHANNELS * sizeof(Sint16)));
}

/* Before the start comes the end. */
static int sample_at(const Mix_Chunk *piece, int at, int channel) {
    const Sint16 *samples = (const void *)piece->abuf;
    return samples[(at + length_of(piece)) % length_of(piece) * CHANNELS + channel];
}

static int step_to(const Mix_Chunk *piece, int at, int channel) {
    return abs(sample_at(piece, at, channel) - sample_at(piece, at - 1, channel));
}

static int peak_of(const Mix_Chunk *piece, int start, int length) {
    int peak = 0;
    for (int at = start; at < start + length; at++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            peak = max_int(peak, abs(sample_at(piece, at, channel)));
        }
    }
    return peak;
}

TEST(the_seam_is_no_bigger_a_step_than_its_neighbours) {
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            int biggest = 0;
            for (int away = 1; away <= MILLISECOND; away++) {
                biggest = max_int(biggest, step_to(pieces[i], away, channel));
                biggest = max_int(biggest, step_to(pieces[i], -away, channel));
            }
            assert_in_range(step_to(pieces[i], 0, channel), 0, biggest);
        }
    }
}

TEST(there_is_no_gap_of_silence_at_the_seam) {
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        for (int at = -RATE / 4; at < RATE / 4; at += MILLISECOND) {
            assert_in_range(peak_of(pieces[i], at, 2 * MILLISECOND), SILENCE, INT16_MAX);
        }
    }
}

TEST(each_piece_lasts_about_a_minute_and_leaves_room_for_the_effects) {
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        assert_in_range(length_of(pieces[i]), 45 * RATE, 90 * RATE);
        assert_in_range(peak_of(pieces[i], 0, length_of(pieces[i])), INT16_MAX / 4,
                        INT16_MAX * 3 / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seam_is_no_bigger_a_step_than_its_neighbours),
        cmocka_unit_test(there_is_no_gap_of_silence_at_the_seam),
        cmocka_unit_test(each_piece_lasts_about_a_minute_and_leaves_room_for_the_effects),
    };
    return cmocka_run_group_tests(tests, decode_all, free_all);
}
