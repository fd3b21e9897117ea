/* How a mod changes the look and the sound of things. */
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "screen.h"

/* As a mod does that puts `file` in place of a piece of art. With NULL it gives the art back. */
static void replace(enum art_type type, const char *name, const char *file) {
    struct problem problem;
    struct art_entry entry = {.type = type, .name = rkt_intern(screen.scene.world, name)};
    assert_true(!file || files_read(file, &entry.bytes, &problem));
    assert_true(scene_add_art(&screen.scene, entry));
    assert_true(view_load_new_art(screen.view, &problem));
    mixer_stop_sounds(&screen.mixer); /* so that the first voice is free */
}

static int sounds_in_this_tick(void) {
    int count = 0;
    for (int voice = 0; voice < MIXER_VOICES; voice++) {
        count += screen.mixer.voices[voice].how.tick == rkt_tick(screen.scene.world);
    }
    return count;
}

/* How many sounds begin in these ticks. It goes by what the mixer notes of each, and not by what is
 * still playing, which would depend on the speed of the machine. */
static int sounds_in(int ticks) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        pass_ticks(1);
        count += sounds_in_this_tick();
    }
    return count;
}

static Uint32 length_of(const char *file) {
    Mix_Chunk *chunk = Mix_LoadWAV(file);
    const Uint32 length = chunk->alen;
    Mix_FreeChunk(chunk);
    return length;
}

/* The length of the latest sound on the first voice, which is the first to be used. */
static Uint32 length_heard(void) {
    return screen.mixer.voices[0].recorded->alen;
}

TEST(a_tint_multiplies_the_colours_of_any_figure) {
    static const enum figure FIGURES[] = {FIGURE_WIZARD, FIGURE_CREATURE, FIGURE_STANDING,
                                          FIGURE_FLAT,   FIGURE_HOVERING, FIGURE_FLYING};
    const struct look crate = {.sprite = sprite_called("crate"), .player = BOB};
    struct look *look = look_to_change(place_figure(crate, rkt_xy(-100, 0)));
    pass_ticks(10);
    for (size_t i = 0; i < COUNT_OF(FIGURES); i++) {
        const struct rect heart = {218, 176, 4, 4};
        look->figure = FIGURES[i];
        look->tint = 0xFFFFFF;
        const uint64_t white = picture_hash();
        look->tint = 0;
        assert_int_equal(picture_hash(), white);
        const uint32_t plain = image_row(view_stage(screen.view)->canvas, heart.y)[heart.x];
        look->tint = 0x00FF00;
        assert_true(count_pixels(heart, plain & 0xFF00FF00) > 0);
    }
}

TEST(a_wizard_wears_the_sprite_that_it_is_given) {
    const uint64_t usual = picture_hash();
    look_to_change(MATCH.players[BOB].wizard)->sprite = sprite_called("wizard-idle");
    assert_int_equal(picture_hash(), usual);
    look_to_change(MATCH.players[BOB].wizard)->sprite = sprite_called("imp");
    assert_int_not_equal(picture_hash(), usual);
}

TEST(a_mod_can_replace_one_of_the_views_own_sprites_and_give_it_back) {
    const uint64_t usual = picture_hash();
    replace(ART_SPRITE, "wizard-idle", ASSETS "/sprites/imp.png");
    assert_int_not_equal(picture_hash(), usual);
    replace(ART_SPRITE, "wizard-idle", NULL);
    assert_int_equal(picture_hash(), usual);
}

TEST(a_mod_can_replace_one_of_the_views_own_sounds_and_give_it_back) {
    replace(ART_SOUND, "fight", ASSETS "/sounds/victory.wav");
    begin_phase(MATCH_PLAYING, 0);
    assert_int_equal(length_heard(), length_of(ASSETS "/sounds/victory.wav"));
    replace(ART_SOUND, "fight", NULL);
    begin_phase(MATCH_PLAYING, 0);
    assert_int_equal(length_heard(), length_of(ASSETS "/sounds/fight.wav"));
}

TEST(the_games_own_sound_is_decoded_once_it_is_played_and_a_mods_at_once) {
    struct problem problem;
    struct bytes file;
    struct sound own = {0};
    struct sound mods = {0};
    assert_true(files_read(ASSETS "/sounds/wave.wav", &file, &problem));
    assert_true(mixer_load(&screen.mixer, &mods, ASSETS, "horn", file, &problem));
    assert_true(mixer_load(&screen.mixer, &own, ASSETS, "wave", (struct bytes){0}, &problem));
    assert_non_null(mods.recorded);
    assert_null(own.recorded);
    mixer_play(&screen.mixer, &own, (struct playing){.tick = 1, .volume = 1});
    assert_memory_equal(own.recorded->abuf, mods.recorded->abuf, mods.recorded->alen);
    mixer_unload(&screen.mixer, &own);
    mixer_unload(&screen.mixer, &mods);
    free(file.data);
}

TEST(a_sound_that_has_gone_by_the_time_it_is_played_is_named_once) {
    struct sound gone = {.is_put_off = true, .assets = ASSETS, .name = "gone"};
    mixer_play(&screen.mixer, &gone, (struct playing){.tick = 1, .volume = 1});
    assert_non_null(strstr(screen.mixer.late_problem.text, "gone.wav: the sound is missing"));
    pass_ticks(1);
    mixer_play(&screen.mixer, &gone, (struct playing){.tick = 2, .volume = 1});
    assert_string_equal(screen.mixer.late_problem.text, "");
}

static struct hud_item *add_noisy_banner(uint32_t since) {
    struct hud_item *banner = add_item(RKT_BANNER, "Behold", "");
    replace(ART_SOUND, "wave", NULL);
    for (int voice = 0; voice < MIXER_VOICES; voice++) {
        screen.mixer.voices[voice].how.tick = 0; /* of earlier tests */
    }
    banner->sound = rkt_intern(screen.scene.world, "wave");
    banner->since = since;
    banner->until = since + 10 * TICKS_PER_SECOND;
    return banner;
}

TEST(an_items_sound_is_heard_once_and_in_place_of_the_phases) {
    add_noisy_banner(rkt_tick(screen.scene.world) + 1);
    begin_phase(MATCH_PLAYING, 0);
    assert_int_equal(sounds_in_this_tick(), 1);
    assert_int_equal(sounds_in(20), 0);
    assert_int_equal(length_heard(), length_of(ASSETS "/sounds/wave.wav"));
}

TEST(an_item_is_silent_if_it_is_somebody_elses_or_was_shown_long_ago) {
    add_noisy_banner(1);
    add_noisy_banner(rkt_tick(screen.scene.world))->to = BOB;
    assert_int_equal(sounds_in(2), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_SCREEN(a_tint_multiplies_the_colours_of_any_figure),
        ON_A_SCREEN(a_wizard_wears_the_sprite_that_it_is_given),
        ON_A_SCREEN(a_mod_can_replace_one_of_the_views_own_sprites_and_give_it_back),
        ON_A_SCREEN(a_mod_can_replace_one_of_the_views_own_sounds_and_give_it_back),
        ON_A_SCREEN(the_games_own_sound_is_decoded_once_it_is_played_and_a_mods_at_once),
        ON_A_SCREEN(a_sound_that_has_gone_by_the_time_it_is_played_is_named_once),
        ON_A_SCREEN(an_items_sound_is_heard_once_and_in_place_of_the_phases),
        ON_A_SCREEN(an_item_is_silent_if_it_is_somebody_elses_or_was_shown_long_ago),
    };
    struct problem problem;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (!mixer_open(&screen.mixer, &problem)) {
        return 1;
    }
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    mixer_close(&screen.mixer);
    return failed;
}
