/* The mixer, playing into a file by way of SDL's disk driver. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "mixer.h"
#include "testing.h"

enum {
    TONE_FRAMES = 120 * 44100, /* so long that no voice comes free by itself during a test */
    CROWD = 100,
    LOUD = 20000
};

struct stereo {
    int16_t left, right;
};

/* As loud as can be on the left and half that on the right, a balance that clipping would upset. */
static struct stereo tone[TONE_FRAMES];
static Mix_Chunk crowd_chunk, alarm_chunk;
static struct sound crowd_sound, alarm_sound;
static struct mixer mixer;
static char recording[64];

static struct sound sound_of(Mix_Chunk *chunk) {
    *chunk = (Mix_Chunk){.abuf = (Uint8 *)tone, .alen = sizeof tone, .volume = MIX_MAX_VOLUME};
    return (struct sound){.recorded = chunk};
}

static int set_up(void **state) {
    (void)state;
    for (int i = 0; i < TONE_FRAMES; i++) {
        tone[i] = (struct stereo){INT16_MAX, INT16_MAX / 2};
    }
    crowd_sound = sound_of(&crowd_chunk);
    alarm_sound = sound_of(&alarm_chunk);

    snprintf(recording, sizeof recording, "/tmp/rocketmancer-mix-XXXXXX");
    close(mkstemp(recording));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", recording, 1);
    struct problem problem;
    return mixer_open(&mixer, &problem) ? 0 : -1;
}

static int tear_down(void **state) {
    (void)state;
    mixer_close(&mixer);
    SDL_Quit();
    return remove(recording);
}

static void play_crowd(uint32_t first_tick) {
    for (uint32_t i = 0; i < CROWD; i++) {
        mixer_play(&mixer, &crowd_sound, (struct playing){.tick = first_tick + i, .volume = 1});
    }
}

static void play_alarm(uint32_t tick) {
    mixer_play(&mixer, &alarm_sound,
               (struct playing){.tick = tick, .volume = 1, .important = true});
}

static int voices_of(const Mix_Chunk *chunk) {
    int count = 0;
    for (int i = 0; i < MIXER_VOICES; i++) {
        count += mixer.voices[i].is_busy && mixer.voices[i].recorded == chunk;
    }
    return count;
}

/* Waits for the audio thread if it has not got that far. */
static struct stereo next_frame(FILE *file) {
    struct stereo frame = {0};
    for (int tries = 0; fread(&frame, sizeof frame, 1, file) != 1; tries++) {
        assert_true(tries < 6000);
        clearerr(file);
        SDL_Delay(10);
    }
    return frame;
}

TEST(a_crowd_of_sounds_is_loud_and_never_clips) {
    play_crowd(0);
    assert_int_equal(voices_of(&crowd_chunk), MIXER_VOICES);
    FILE *file = fopen(recording, "rb");
    assert_non_null(file);
    for (int frames = 0, loud_frames = 0; loud_frames < 10000; frames++) {
        const struct stereo frame = next_frame(file);
        assert_true(frames < TONE_FRAMES);
        assert_in_range(frame.left, 0, INT16_MAX - 1);
        assert_true(abs(frame.left - 2 * frame.right) < INT16_MAX / 100);
        loud_frames += frame.left > LOUD;
    }
    fclose(file);
}

TEST(an_important_sound_takes_a_voice_from_a_crowd) {
    play_crowd(0);
    play_alarm(CROWD);
    assert_int_equal(voices_of(&alarm_chunk), 1);
}

TEST(a_crowd_never_takes_the_voice_of_an_important_sound) {
    play_alarm(0);
    play_crowd(1);
    assert_int_equal(voices_of(&alarm_chunk), 1);
}

TEST(copies_of_a_sound_in_one_tick_share_a_voice) {
    for (int i = 0; i < CROWD; i++) {
        mixer_play(&mixer, &crowd_sound, (struct playing){.tick = 7, .volume = 1});
    }
    assert_int_equal(voices_of(&crowd_chunk), 1);
}

TEST(a_sound_is_heard_to_its_end_on_its_own_side_and_then_frees_its_voice) {
    enum {
        FRAMES = 3000
    };
    alarm_chunk.alen = FRAMES * sizeof tone[0];
    mixer_play(&mixer, &alarm_sound, (struct playing){.volume = 1, .pan = -1, .important = true});
    FILE *file = fopen(recording, "rb");
    assert_non_null(file);
    int heard = 0;
    for (struct stereo frame = {0}; heard == 0 || frame.left > 0; heard += frame.left > LOUD) {
        frame = next_frame(file);
        assert_int_equal(frame.right, 0);
    }
    fclose(file);
    assert_in_range(heard, FRAMES - 1, FRAMES);
    assert_int_equal(voices_of(&alarm_chunk), 0);
}

#define WITH_A_MIXER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_MIXER(a_crowd_of_sounds_is_loud_and_never_clips),
        WITH_A_MIXER(an_important_sound_takes_a_voice_from_a_crowd),
        WITH_A_MIXER(a_crowd_never_takes_the_voice_of_an_important_sound),
        WITH_A_MIXER(copies_of_a_sound_in_one_tick_share_a_voice),
        WITH_A_MIXER(a_sound_is_heard_to_its_end_on_its_own_side_and_then_frees_its_voice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
