/* What the whole program sounds like, as SDL's disk driver records it. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "sofa.h"

enum {
    BYTES_A_SECOND = 44100 * 2 * 2,
    EXCERPT_BYTES = 256
};

static const char RECORDING[] = "mix.raw";

static struct program *start_recording(const char *volumes, const char *const *words) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", RECORDING, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    write_file("settings.ini", line_of("[sound]\n%s\n", volumes).text);
    return sofa_start(words);
}

static off_t recorded_bytes(void) {
    struct stat about;
    assert_int_equal(stat(RECORDING, &about), 0);
    return about.st_size;
}

/* Seconds of sound, however long the audio thread takes over them. */
static void record_for(int seconds) {
    const off_t wanted = recorded_bytes() + (off_t)seconds * BYTES_A_SECOND;
    while (recorded_bytes() < wanted) {
        SDL_Delay(5);
    }
}

/* The loudest sample since the program started, with a match to be heard behind the title. */
static int peak_with(const char *volumes) {
    const struct program *program =
        start_recording(volumes, WORDS("game", "--config=settings.ini"));
    view_sound(program->match_screen->view, SOUND_JOIN);
    record_for(2);
    sofa_stop();

    size_t size = 0;
    int16_t *samples = (void *)read_file(RECORDING, &size);
    int peak = 0;
    for (size_t i = 0; i < size / sizeof *samples; i++) {
        peak = max_int(peak, abs(samples[i]));
    }
    free(samples);
    return peak;
}

TEST(the_music_volume_turns_the_music_down_to_silence) {
    const int full = peak_with("effects = 0\nmusic = 100");
    assert_in_range(peak_with("effects = 0\nmusic = 10"), 1, full / 3);
    assert_int_equal(peak_with("effects = 0\nmusic = 0"), 0);
}

TEST(the_effects_volume_turns_the_effects_down) {
    const int full = peak_with("music = 0\neffects = 100");
    assert_in_range(peak_with("music = 0\neffects = 10"), 1, full / 3);
}

TEST(the_master_volume_turns_both_down_to_silence_from_the_first_moment) {
    const int full = peak_with("master = 100");
    assert_in_range(peak_with("master = 10"), 1, full / 3);
    assert_int_equal(peak_with("master = 0"), 0);
}

/* Whether the recording holds a moment from a second into that theme, when its fade is over. */
static bool has_played(const char *theme) {
    char path[PATH_BYTES];
    SDL_snprintf(path, sizeof path, "%s/music/%s.ogg", ASSETS, theme);
    Mix_Chunk *decoded = Mix_LoadWAV(path);
    assert_non_null(decoded);
    size_t size = 0;
    char *recording = read_file(RECORDING, &size);
    const bool found =
        memmem(recording, size, decoded->abuf + BYTES_A_SECOND, EXCERPT_BYTES) != NULL;
    free(recording);
    Mix_FreeChunk(decoded);
    return found;
}

TEST(the_title_theme_gives_way_to_the_battle_theme) {
    start_recording("effects = 0\nmusic = 100", WORDS("game", "--config=settings.ini"));
    record_for(2);
    assert_true(has_played("title"));
    assert_false(has_played("battle"));
    tap_key(SDL_SCANCODE_DOWN); /* to Quick Play */
    tap_key(SDL_SCANCODE_RETURN);
    record_for(2);
    assert_true(has_played("battle"));
}

TEST(survival_has_a_theme_of_its_own) {
    start_recording("effects = 0\nmusic = 100",
                    WORDS("game", "play", "--mode=survival", "--config=settings.ini"));
    record_for(2);
    assert_true(has_played("survival"));
}

TEST(a_mode_can_change_to_any_of_the_games_pieces) {
    mkdir("smithy", 0700);
    write_file("smithy/mod.lua", "rkt.add_music('forge')\n"
                                 "local mode = rkt.add_mode{name='shift', music='crypt'}\n"
                                 "rkt.on_tick(mode, function() rkt.set_music('forge') end)");
    start_recording("effects = 0\nmusic = 100", WORDS("game", "play", "--mod=./smithy",
                                                      "--mode=shift", "--config=settings.ini"));
    record_for(2);
    assert_true(has_played("forge"));
}

TEST(a_mods_mode_plays_the_music_that_the_mod_brings) {
    mkdir("zap", 0700);
    mkdir("zap/music", 0700);
    copy_file(ASSETS "/music/survival.ogg", "zap/music/march.ogg");
    write_file("zap/mod.lua", "rkt.add_mode{name='parade', music='march'}");
    start_recording("effects = 0\nmusic = 100",
                    WORDS("game", "play", "--mod=./zap", "--mode=parade", "--config=settings.ini"));
    record_for(2);
    assert_true(has_played("survival"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(the_music_volume_turns_the_music_down_to_silence),
        ON_THE_SOFA(the_effects_volume_turns_the_effects_down),
        ON_THE_SOFA(the_master_volume_turns_both_down_to_silence_from_the_first_moment),
        ON_THE_SOFA(the_title_theme_gives_way_to_the_battle_theme),
        ON_THE_SOFA(survival_has_a_theme_of_its_own),
        ON_THE_SOFA(a_mode_can_change_to_any_of_the_games_pieces),
        ON_THE_SOFA(a_mods_mode_plays_the_music_that_the_mod_brings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
