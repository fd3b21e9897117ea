/* A mod's art as people make it, and as it then is at a guest's end. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "aseprite.h"
#include "files.h"
#include "picture.h"
#include "process.h"
#include "scratch.h"
#include "sheet.h"
#include "sound_file.h"
#include "studio.h"

#define TEXT(literal) ((struct bytes){(unsigned char[]){literal}, sizeof(literal) - 1})
#define FORMAT "fmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x44\xAC\0\0\x02\0\x10\0"
#define SAMPLES "\x01\x02\x03\x04\x05\x06\x07\x08"

/* Pictures are written as text, with a letter for each colour and a dot for none. */
static const char KNIGHT[] = "abcmn#"
                             "def###"
                             "uvw###"
                             "xyz###";

static struct problem problem;
static struct session *host;
static struct mirror *guest;

static struct bytes png_of(const char *letters, int width) {
    const size_t count = strlen(letters);
    const struct picture picture = {calloc(count, 4), width, (int)count / width};
    for (size_t i = 0; i < count; i++) {
        picture.rgba[4 * i + 2] = (unsigned char)letters[i];
        picture.rgba[4 * i + 3] = letters[i] == '.' ? 0 : 255;
    }
    struct bytes png;
    assert_true(picture_encode_png(picture, &png, &problem));
    free(picture.rgba);
    return png;
}

static struct line letters_of(struct image image) {
    struct line line = {0};
    for (int i = 0; i < image.width * image.height; i++) {
        const uint32_t colour = image_row(image, i / image.width)[i % image.width];
        line.text[i] = (char)(colour >> 24 ? colour & 255 : '.');
    }
    return line;
}

static void write_png(const char *path, const char *letters, int width) {
    const struct bytes png = png_of(letters, width);
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(png.data, 1, png.size, file), png.size);
    fclose(file);
    free(png.data);
}

static void write_mod(const char *source) {
    mkdir("zap", 0700);
    mkdir("zap/sprites", 0700);
    mkdir("zap/sounds", 0700);
    mkdir("zap/music", 0700);
    write_file("zap/mod.lua", source);
    write_png("zap/sprites/knight.png", KNIGHT, 6);
    copy_file(TEST_ART "/knight.json", "zap/sprites/knight.json");
    write_png("zap/sprites/arrow.png", "abcdef", 3);
    write_png("zap/sprites/strip.png", "abcdefgh", 4);
    write_png("zap/sprites/wide.png", "abcdefgh", 4);
    write_file("zap/sprites/wide.json", "\xEF\xBB\xBF{\"frames\": 1}\r\n");
    copy_file(TEST_ART "/tone.ogg", "zap/sounds/pew.ogg");
    copy_file(TEST_ART "/tone.ogg", "zap/music/a-march-with-a-long-name.ogg");
}

static void join(const char *mode) {
    host = studio_open(WORDS("game", "sim", "--bots=0", "--mod=./zap", "--mode", mode));
    guest = studio_join(host, NULL);
}

static void leave(void) {
    mirror_destroy(guest);
    studio_close(host);
}

static const struct art_entry *guests(const char *name) {
    for (size_t i = 0; i < guest->scene.art.count; i++) {
        const struct art_entry *entry = &guest->scene.art.items[i];
        if (text_is(rkt_name_text(guest->scene.world, entry->name), line_of("zap/%s", name).text)) {
            return entry;
        }
    }
    fail_msg("there is no art called %s", name);
    return NULL;
}

static struct sheet sheet_of(struct bytes png, const struct sprite_frames *frames) {
    struct image strip;
    struct sheet sheet;
    assert_true(image_decode(png, "sprite", &strip, &problem));
    assert_true(sheet_cut(&sheet, strip, frames));
    return sheet;
}

static void assert_frames(struct sheet sheet, const char *expected) {
    struct problem all = {0};
    for (int i = 0; i < sheet.frame_count; i++) {
        problem_append(&all, "%s%s", i ? " " : "", letters_of(sheet_frame_image(&sheet, i)).text);
    }
    assert_string_equal(all.text, expected);
    sheet_free(&sheet);
}

static struct sheet guests_sheet(const char *name) {
    return sheet_of(guests(name)->bytes, &guests(name)->frames);
}

TEST(a_guest_gets_each_sort_of_sprite_as_the_frames_that_play) {
    static const char *const CUTS[][2] = {
        {"arrow", "abcdef"},
        {"strip", "abef cdgh"},
        {"wide", "abcdefgh"},
        {"knight", "abcdef ....mn uvwxyz"},
        {"knight:walk", "....mn uvwxyz"},
        {"knight:back", "uvwxyz ....mn abcdef"},
        {"knight:sway", "abcdef ....mn uvwxyz ....mn"},
        {"knight:yaws", "uvwxyz ....mn abcdef ....mn"},
        {"knight:fall", "abcdef ....mn abcdef ....mn"},
        {"knight:nod", "abcdef ....mn abcdef"},
        {"knight:still", "uvwxyz"},
    };
    struct problem source = {0};
    for (size_t i = 0; i < COUNT_OF(CUTS); i++) {
        problem_append(&source, "rkt.add_sprite('%s')", CUTS[i][0]);
    }
    write_mod(source.text);
    join("deathmatch");
    for (size_t i = 0; i < COUNT_OF(CUTS); i++) {
        assert_frames(guests_sheet(CUTS[i][0]), CUTS[i][1]);
    }
    leave();
}

/* The frame that shows in each tick. */
static void assert_timing(const char *name, uint32_t ticks, const char *expected) {
    struct sheet sheet = guests_sheet(name);
    struct line seen = {0};
    for (uint32_t age = 0; age < strlen(expected); age++) {
        seen.text[age] = (char)('0' + sheet_frame_at(&sheet, age, TICKS_PER_FRAME));
    }
    assert_string_equal(seen.text, expected);
    assert_int_equal(sheet_ticks(&sheet), ticks);
    sheet_free(&sheet);
}

TEST(each_frame_lasts_as_long_as_it_did_in_aseprite) {
    write_mod("rkt.add_sprite('knight') rkt.add_sprite('knight:nod') rkt.add_sprite('strip')");
    join("deathmatch");
    assert_timing("knight", 27, "0000001112222222222222222220000001");
    assert_timing("knight:nod", 15, "0000001112222222222222222222222222");
    assert_timing("strip", 6, "0001110001");
    leave();
}

static bool cut_knight(const char *json, const char *tag, struct cut_sheet *cut) {
    const struct bytes png = png_of(KNIGHT, 6);
    const struct bytes text = {(unsigned char *)strdup(json), strlen(json)};
    const bool made = aseprite_cut(text, png, tag, cut, &problem);
    free(text.data);
    free(png.data);
    return made;
}

TEST(frames_may_be_an_array_and_padded_or_on_their_side) {
    struct cut_sheet cut;
    assert_true(cut_knight(
        "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 2}, \"rotated\": true},"
        "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 3}, \"sourceSize\": {\"w\": 3, \"h\": "
        "2},"
        "\"spriteSourceSize\": {\"x\": 2, \"y\": 0, \"w\": 1, \"h\": 1}}]}",
        NULL, &cut));
    assert_frames(sheet_of(cut.png, &cut.frames), "bevadu ..e...");
    free(cut.png.data);
}

TEST(a_hash_goes_by_its_numbers_unless_its_keys_differ_in_more_than_that) {
#define AT(x) "{\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 1, \"h\": 1}}"
    static const char *const HASHES[][2] = {
        {"{\"frames\": {\"k2 10.ase\": " AT(0) ", \"k2 9.ase\": " AT(1) "}}", "b a"},
        {"{\"frames\": {\"walk 1\": " AT(0) ", \"idle 0\": " AT(1) "}}", "a b"},
    };
    for (size_t i = 0; i < COUNT_OF(HASHES); i++) {
        struct cut_sheet cut;
        assert_true(cut_knight(HASHES[i][0], NULL, &cut));
        assert_frames(sheet_of(cut.png, &cut.frames), HASHES[i][1]);
        free(cut.png.data);
    }
}

TEST(a_sheet_that_cannot_be_cut_names_the_cause) {
#define ONE "\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}]"
#define TAGGED(rest) "{" ONE ", \"meta\": {\"frameTags\": [{\"name\": \"a\", " rest "}]}}"
    static const char *const BAD[][3] = {
        {"{\n\"frames\": 1\n,}", NULL, "line 3 isn't valid JSON"},
        {"{\"frames\": 257}", NULL, "from 1 to 256"},
        {"{\"frames\": []}", NULL, "no frames"},
        {"{\"frames\": [{\"frame\": {\"x\": 5, \"y\": 0, \"w\": 2, \"h\": 1}}]}", NULL, "runs off"},
        {"{" ONE ", \"meta\": {\"size\": {\"w\": 9, \"h\": 4}}}", NULL, "export both again"},
        {TAGGED("\"from\": 0, \"to\": 0"), "b", "no tag \"b\"; it has \"a\""},
        {TAGGED("\"from\": 0, \"to\": 1"), "a", "tag \"a\": \"to\" must be"},
        {TAGGED("\"from\": 0, \"to\": 0, \"direction\": \"up\""), "a", "no direction \"up\""},
    };
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        struct cut_sheet cut;
        assert_false(cut_knight(BAD[i][0], BAD[i][1], &cut));
        assert_non_null(strstr(problem.text, BAD[i][2]));
    }
}

TEST(a_long_picture_keeps_its_ends_when_it_turns) {
    const struct bytes png = png_of("abcdefghij", 5);
    struct sheet sheet = sheet_of(png, NULL);
    const struct image canvas = image_create(2, 7);
    assert_true(sheet_turn(&sheet));
    sheet_paint_turned(canvas, &sheet, 0, RKT_PI / 2, (struct point){1, 3}, NULL);
    int painted = 0;
    for (int y = 0; y < canvas.height; y++) {
        painted += image_row(canvas, y)[0] || image_row(canvas, y)[1];
    }
    assert_int_equal(painted, 5);
    free(canvas.pixels);
    sheet_free(&sheet);
    free(png.data);
}

TEST(a_wav_from_a_pipe_is_whole_and_one_cut_short_is_not) {
    static const char BARE[] = "RIFF\x2C\0\0\0WAVE" FORMAT "data\x08\0\0\0" SAMPLES;
    const struct bytes piped[] = {
        TEXT("RIFF\xFF\xFF\xFF\xFFWAVE" FORMAT "LIST\x04\0\0\0INFOdata\xFF\xFF\xFF\xFF" SAMPLES),
        TEXT("RIFF\x24\xF0\xFF\x7FWAVE" FORMAT "data\0\xF0\xFF\x7F" SAMPLES),
        TEXT("RIFF\x24\0\0\0WAVE" FORMAT "data\0\0\0\0" SAMPLES),
    };
    struct recording sound;
    for (size_t i = 0; i < COUNT_OF(piped); i++) {
        assert_true(sound_file_read(piped[i], &sound, &problem));
        assert_int_equal(sound.file.size, sizeof BARE - 1);
        assert_memory_equal(sound.file.data, BARE, sound.file.size);
        free(sound.file.data);
    }
    assert_false(sound_file_read(TEXT("RIFF\x34\0\0\0WAVE" FORMAT "data\x10\0\0\0" SAMPLES), &sound,
                                 &problem));
    assert_non_null(strstr(problem.text, "damaged"));
}

/* It is stereo, of 16 bits, but says that a frame has two bytes. */
TEST(half_a_frame_at_the_end_of_a_wav_is_dropped_so_that_a_guest_can_read_it) {
    const struct bytes odd = TEXT("RIFF\x2E\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x22\x56\0\0\x88\x58\1\0"
                                  "\2\0\x10\0data\x0A\0\0\0" SAMPLES "\1\1");
    struct recording sound;
    struct recording again;
    assert_true(sound_file_read(odd, &sound, &problem));
    assert_int_equal(sound.file.size, 44 + 8);
    assert_true(sound_file_read(sound.file, &again, &problem));
    free(sound.file.data);
    free(again.file.data);
}

static void assert_is_no_sound(struct bytes file, const char *cause) {
    struct recording sound;
    assert_false(sound_file_read(file, &sound, &problem));
    assert_non_null(strstr(problem.text, cause));
    free(sound.file.data);
}

TEST(an_ogg_that_is_cut_damaged_or_too_long_is_refused) {
    struct bytes ogg;
    assert_true(files_read(ASSETS "/music/title.ogg", &ogg, &problem));
    assert_is_no_sound(ogg, "from 0 to 10 seconds");
    assert_is_no_sound((struct bytes){ogg.data, 20000}, "part of it is missing");
    ogg.data[10000] ^= 1;
    assert_is_no_sound(ogg, "part of it is missing");
    assert_is_no_sound(TEXT("ID3\x04"), "neither a WAV nor an Ogg");
    free(ogg.data);
}

TEST(a_guest_gets_oggs_and_a_modes_music_without_their_comments) {
    write_mod("rkt.add_sound('pew') rkt.add_mode{name='parade', music='a-march-with-a-long-name'}");
    join("parade");
    const struct art_entry *music = guests("a-march-with-a-long-name");
    assert_int_equal(guest->scene.match.mode.own_music, music->name);

    const struct bytes sound = guests("pew")->bytes;
    const int16_t *samples = (const void *)(sound.data + 44);
    assert_int_equal(sound.size, 44 + 11025 * sizeof *samples);
    assert_in_range(samples[5012], 11000, 13000); /* a crest of the tone */
    struct recording decoded;
    assert_true(sound_file_read(music->bytes, &decoded, &problem));
    assert_int_equal(decoded.file.size, sound.size);
    assert_memory_equal(decoded.file.data, sound.data, sound.size);

    byte_array plain = {0};
    assert_true(wire_decompress(writer_bytes(&host->outputs.bundle), MAX_BUNDLE_BYTES, &plain));
    assert_null(memmem(plain.items, plain.count, "=shh", 4));
    assert_null(memmem(plain.items, plain.count, "Xiph", 4));
    free(plain.items);
    free(decoded.file.data);
    leave();
}

TEST(mod_check_says_how_it_cut_each_sprite_and_what_is_unused) {
    write_mod("for _, name in ipairs{'knight', 'strip', 'WIDE'} do rkt.add_sprite(name) end");
    write_png("zap/sprites/rocket.png", "a", 1);
    write_png("zap/stray.png", "a", 1);
    write_file("zap/README.md", "Zaps.");
    const struct outcome outcome = RUN_GAME("mod", "check", "zap");
    assert_succeeded(outcome);
    assert_non_null(strstr(
        outcome.output,
        "sprite knight: 3 frames of 3 x 2, lasting 450 ms; \"knight:TAG\" plays one of \"Walk\" "
        "\"back\" \"sway\" \"yaws\" \"fall\" \"nod\" \"still\"\n"
        "sprite strip: a strip of 2 frames of 2 x 2; if it is one picture, put {\"frames\": 1} in "
        "strip.json\n"
        "sprite WIDE: one picture of 4 x 2\n"
        "unused: music/a-march-with-a-long-name.ogg\n"
        "unused: sounds/pew.ogg\n"
        "unused: sprites/arrow.png; to change the game's own \"arrow\", call replace_sprite\n"
        "unused: sprites/rocket.png; to change the game's own \"rocket\", call replace_sprite\n"
        "unused: stray.png\n"
        "mod zap: no mistakes"));
}

TEST(the_games_own_art_is_listed) {
    assert_non_null(strstr(RUN_GAME("list", "sprites").output, "\ncrate\tone picture of "));
    assert_non_null(strstr(RUN_GAME("list", "sounds").output, "\nexplosion\t"));
    assert_non_null(strstr(RUN_GAME("list", "music").output, "battle\t64.00 seconds\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_guest_gets_each_sort_of_sprite_as_the_frames_that_play),
        IN_SCRATCH(each_frame_lasts_as_long_as_it_did_in_aseprite),
        cmocka_unit_test(frames_may_be_an_array_and_padded_or_on_their_side),
        cmocka_unit_test(a_hash_goes_by_its_numbers_unless_its_keys_differ_in_more_than_that),
        cmocka_unit_test(a_sheet_that_cannot_be_cut_names_the_cause),
        cmocka_unit_test(a_long_picture_keeps_its_ends_when_it_turns),
        cmocka_unit_test(half_a_frame_at_the_end_of_a_wav_is_dropped_so_that_a_guest_can_read_it),
        cmocka_unit_test(a_wav_from_a_pipe_is_whole_and_one_cut_short_is_not),
        cmocka_unit_test(an_ogg_that_is_cut_damaged_or_too_long_is_refused),
        IN_SCRATCH(a_guest_gets_oggs_and_a_modes_music_without_their_comments),
        IN_SCRATCH(mod_check_says_how_it_cut_each_sprite_and_what_is_unused),
        IN_SCRATCH(the_games_own_art_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
