/* A bundle holds all that can be seen and heard, and nothing else of the host's files. */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "arena_files.h"
#include "arena_wire.h"
#include "process.h"
#include "random.h"
#include "scratch.h"
#include "studio.h"
#include "tiles.h"
#include "visible.h"
#include "wire.h"

/* All that must stay at home is this word, or has these bytes for its colour. */
#define SECRET "shh"

enum {
    SIDE = 16,
    FLOOR = 1 /* the ids of sheet.png are 1 opaque, 2 holed, 3 misty and 4 secret */
};

static void write_bytes(const char *path, const void *bytes, size_t size, const char *mode) {
    FILE *file = fopen(path, mode);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

/* One square for each letter: opaque, holed, misty or secret. The holes have the secret under them,
 * and so have a text chunk and the end of the file. */
static void write_png(const char *path, const char *squares, int side) {
    const int width = side * (int)strlen(squares);
    struct picture picture = {malloc((size_t)(width * side) * 4), width, side};
    for (int i = 0; i < width * side; i++) {
        const char square = squares[i % width / side];
        const bool hole = square == 'h' && i % 3 == 0;
        const uint8_t alpha = square == 'm' ? 128 : 255;
        const uint8_t plain[] = {(uint8_t)(i * 7), (uint8_t)(i / width * 13), 200, alpha};
        memcpy(picture.rgba + 4L * i,
               hole            ? SECRET
               : square == 's' ? SECRET "\xFF"
                               : (const char *)plain,
               4);
    }
    struct bytes png;
    struct problem problem;
    assert_true(picture_encode_png(picture, &png, &problem));
    const uint8_t text[] = "\0\0\0\x0AtEXtAuthor\0" SECRET;
    const uint32_t checksum = SDL_SwapBE32((uint32_t)crc32(0, text + 4, sizeof text - 5));
    write_bytes(path, png.data, png.size - 12, "wb");
    write_bytes(path, text, sizeof text - 1, "ab");
    write_bytes(path, &checksum, sizeof checksum, "ab");
    write_bytes(path, png.data + png.size - 12, 12, "ab");
    write_bytes(path, SECRET, strlen(SECRET), "ab");
    free(png.data);
    free(picture.rgba);
}

static void write_images(void) {
    write_png("sheet.png", "ohms", SIDE);
    write_png("big.png", "ohm", 24);
    write_png("cloth.png", "o", 4 * SIDE);
    write_png(SECRET ".png", "s", 2 * SIDE);
}

/* Of 4 x 4 cells. */
static void write_map(const char *contents) {
    FILE *file = fopen("map.tmx", "w");
    fprintf(file,
            "<map width='4' height='4' tilewidth='16' tileheight='16'><!-- " SECRET " -->"
            "<properties><property name='title' value='The Pantry'/>"
            "<property name='description' value='" SECRET "'/></properties>"
            "<tileset firstgid='1' name='" SECRET "' tilewidth='16' tileheight='16'>"
            "<image source='%s/sheet.png'/></tileset>%s<objectgroup name='" SECRET "'>"
            "<object type='spawn' name='" SECRET "' x='24' y='24'/></objectgroup></map>",
            scratch_folder(), contents);
    fclose(file);
}

static bool holds(const void *bytes, size_t size, const char *text) {
    return memmem(bytes, size, text, strlen(text)) != NULL;
}

static bool picture_has_secret(struct bytes file) {
    struct picture picture;
    struct problem problem;
    assert_true(picture_decode(file, &picture, &problem));
    const bool has = holds(picture.rgba, (size_t)(picture.width * picture.height) * 4, SECRET);
    free(picture.rgba);
    return has;
}

struct pair {
    struct arena host, guest;
    struct writer sent;
};

static struct pair send_map(const char *path) {
    struct pair pair = {0};
    struct problem problem;
    if (!arena_load_file(path, &pair.host, &problem) ||
        !arena_write(&pair.sent, &pair.host, &problem)) {
        fail_msg("%s", problem.text);
    }
    struct reader reader = writer_bytes(&pair.sent);
    assert_true(arena_read(&reader, &pair.guest, &problem) && reader_finish(&reader));
    return pair;
}

static void pair_free(struct pair *pair) {
    arena_free(&pair->host);
    arena_free(&pair->guest);
    free(pair->sent.bytes.items);
}

/* The whole arena and a border, lit, at two moments, one below the other. */
static struct image paint(const struct arena *arena) {
    static struct lights lights;
    const int border = 48;
    const struct point size = {min_int((int)arena_size(arena).x + 2 * border, WIDE_WIDTH),
                               min_int((int)arena_size(arena).y + 2 * border, WIDE_HEIGHT)};
    const struct image both = image_create(size.x, 2 * size.y);
    const struct scene scene = {.arena = arena};
    struct tiles tiles = {0};
    struct problem problem;
    assert_true(tiles_load(&tiles, arena, &problem));
    for (int moment = 0; moment < 2; moment++) {
        const struct stage stage = {
            .canvas = image_part(both, (struct rect){0, moment * size.y, size.x, size.y}),
            .scene = &scene,
            .origin = {-border, -border},
            .tick = (uint32_t)moment * 9};
        lights_clear(&lights, stage.canvas);
        tiles_paint(&tiles, &stage, &lights);
        lights_apply(&lights, stage.canvas);
    }
    tiles_free(&tiles);
    return both;
}

static void assert_same_to_both(const struct pair *pair) {
    const struct terrain *terrain = &pair->host.terrain;
    const struct image host = paint(&pair->host);
    const struct image guest = paint(&pair->guest);
    assert_true(memcmp(host.pixels, guest.pixels, (size_t)(host.width * host.height) * 4) == 0);
    assert_memory_equal(terrain->tiles, pair->guest.terrain.tiles,
                        (size_t)(terrain->width * terrain->height));
    assert_string_equal(pair->host.title, pair->guest.title);
    free(host.pixels);
    free(guest.pixels);
}

static bool gives_secret_away(const char *contents) {
    write_map(contents);
    struct pair pair = send_map("map.tmx");
    assert_same_to_both(&pair);
    assert_false(holds(pair.sent.bytes.items, pair.sent.bytes.count, scratch_folder()));
    bool given = holds(pair.sent.bytes.items, pair.sent.bytes.count, SECRET);
    for (size_t i = 0; i < pair.guest.scenery.images.count; i++) {
        given = given || picture_has_secret(pair.guest.scenery.images.items[i].bytes);
    }
    pair_free(&pair);
    return given;
}

#define ALL(id) id "," id "," id "," id
#define LAYER(attributes, id) \
    "<layer " attributes "><data encoding='csv'>" ALL(ALL(id)) "</data></layer>"
#define SKETCH(attributes) \
    "<imagelayer " attributes "><image source='" SECRET ".png'/></imagelayer>"
#define OBJECT(attributes) "<objectgroup><object gid='4' " attributes "/></objectgroup>"

TEST(what_is_never_drawn_is_never_sent) {
    static const char *const MAPS[] = {
        "",
        LAYER("", "1"), /* the secret is an unused tile beside this one */
        LAYER("", "2"), /* and is under this one's holes */
        SKETCH("visible='0'"),
        SKETCH("opacity='0'"),
        SKETCH("opacity='0' repeatx='1'"),
        SKETCH("offsetx='2000'"),
        "<group visible='0'>" SKETCH("") "</group>",
        SKETCH("offsetx='5' offsety='7'") LAYER("", "1"),
        SKETCH("") "<imagelayer><image source='cloth.png'/></imagelayer>",
        "<imagelayer><image source='" SECRET ".png' trans='736868'/></imagelayer>",
        "<tileset firstgid='9' tilewidth='8' tileheight='8'><image source='" SECRET
        ".png'/></tileset>",
        LAYER("visible='0' name='walls' offsetx='64'", "4"),
        LAYER("tintcolor='#00ffffff'", "4"),
        LAYER("", "4") LAYER("", "1"),
        OBJECT("x='8' y='40' visible='0'"),
        OBJECT("x='8' y='-900'"),
        OBJECT("x='24' y='40' rotation='30'") LAYER("", "1"),
    };
    write_images();
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        if (gives_secret_away(MAPS[i])) {
            fail_msg("the secret was sent with: %s", MAPS[i]);
        }
    }
}

TEST(what_shows_through_or_round_an_edge_is_sent) {
    static const char *const MAPS[] = {
        SKETCH("") LAYER("", "2"),
        SKETCH("") LAYER("", "3"),
        SKETCH("") LAYER("opacity='0.9'", "1"),
        SKETCH("") LAYER("offsetx='1'", "1"),
        SKETCH("offsetx='-1'") LAYER("", "1"),
        SKETCH("offsetx='-640' offsety='-360'"),
        LAYER("", "1") OBJECT("x='8' y='40'"),
    };
    _Static_assert(SEEN_PAST_THE_SIDES > WIDE_WIDTH / 2 && SEEN_ABOVE_AND_BELOW > WIDE_HEIGHT / 2,
                   "the view is wider than what is sent");
    write_images();
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        assert_true(gives_secret_away(MAPS[i]));
    }
}

static uint32_t random_id(struct random_stream *random) {
    const uint32_t flips = random_int(random, 0, 2) ? 0 : (uint32_t)random_int(random, 0, 7) << 29;
    return flips | (uint32_t)random_int(random, 1, 16);
}

static void write_random_layer(FILE *map, struct random_stream *random) {
    static const char *const ODDITIES[] = {"",
                                           "",
                                           "",
                                           "",
                                           "visible='0'",
                                           "opacity='0.5'",
                                           "opacity='0'",
                                           "offsetx='16'",
                                           "offsetx='-3.5' offsety='5'",
                                           "tintcolor='#ff8040'",
                                           "repeatx='1' offsety='9'"};
    const char *oddity = ODDITIES[random_int(random, 0, COUNT_OF(ODDITIES) - 1)];
    const int type = random_int(random, 0, 4);
    if (type == 0) {
        fprintf(map, "<imagelayer %s><image source='%s.png'/></imagelayer>", oddity,
                random_int(random, 0, 1) ? "cloth" : "big");
    } else if (type == 1) {
        fprintf(map, "<objectgroup %s>", oddity);
        for (int i = 0; i < 3; i++) {
            fprintf(map, "<object gid='%u' x='%d.5' y='%d' width='%d' rotation='%d'/>",
                    random_id(random), random_int(random, -9, 64), random_int(random, 0, 70),
                    random_int(random, 4, 30),
                    random_int(random, 0, 1) * random_int(random, 0, 359));
        }
        fprintf(map, "</objectgroup>");
    } else {
        fprintf(map, "<layer %s><data>", oddity);
        for (int i = 0; i < 16; i++) {
            const uint32_t usual = type == 2 ? 0 : FLOOR;
            fprintf(map, "<tile gid='%u'/>", random_int(random, 0, 3) ? usual : random_id(random));
        }
        fprintf(map, "</data></layer>");
    }
}

static void write_random_map(struct random_stream *random) {
    char *contents = NULL;
    size_t size = 0;
    FILE *map = open_memstream(&contents, &size);
    fputs("<tileset firstgid='5' tilewidth='16' tileheight='16'><image source='sheet.png'/>"
          "<tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='1' "
          "duration='100'/></animation></tile>"
          "<tile id='3'><properties><property name='light' "
          "value='#ffff8040'/></properties></tile></tileset>"
          "<tileset firstgid='9' tilewidth='24' tileheight='12'><tileoffset x='-5' y='3'/><image "
          "source='big.png'/></tileset>"
          "<tileset firstgid='15' tilewidth='12' tileheight='24' tilerendersize='grid' "
          "fillmode='preserve-aspect-fit'><image source='big.png'/></tileset>",
          map);
    for (int i = 0; i < 5; i++) {
        write_random_layer(map, random);
    }
    fclose(map);
    write_map(contents);
    free(contents);
}

TEST(a_guest_sees_the_hosts_picture_of_any_map) {
    struct random_stream random = {7};
    write_images();
    for (int trial = 0; trial < 150; trial++) {
        write_random_map(&random);
        struct pair pair = send_map("map.tmx");
        assert_same_to_both(&pair);
        pair_free(&pair);
    }
}

TEST(a_guest_sees_the_hosts_picture_of_the_games_own_arenas) {
    static const char *const NAMES[] = {"crypt", "forge", "library"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        struct pair pair = send_map(line_of(ASSETS "/arenas/%s.tmx", NAMES[i]).text);
        assert_same_to_both(&pair);
        pair_free(&pair);
    }
}

TEST(a_damaged_arena_is_refused_or_is_safe_to_paint) {
    struct random_stream random = {8};
    int refused = 0;
    write_images();
    for (int trial = 0; trial < 300; trial++) {
        write_random_map(&random);
        struct pair pair = send_map("map.tmx");
        byte_array *sent = &pair.sent.bytes;
        /* The images have checksums, so it is what follows them that is worth damaging. */
        sent->items[sent->count - (size_t)random_int(&random, 1, min_int(250, (int)sent->count))] =
            (uint8_t)random_bits(&random);
        struct reader reader = writer_bytes(&pair.sent);
        struct arena arena = {0};
        struct problem problem;
        if (arena_read(&reader, &arena, &problem)) {
            free(paint(&arena).pixels);
        } else {
            refused++;
        }
        arena_free(&arena);
        pair_free(&pair);
    }
    assert_in_range(refused, 50, 280);
}

static const struct art_entry *art_named(const struct scene *scene, const char *name) {
    for (size_t i = 0; i < scene->art.count; i++) {
        if (strcmp(rkt_name_text(scene->world, scene->art.items[i].name), name) == 0) {
            return &scene->art.items[i];
        }
    }
    fail_msg("there is no art called %s", name);
    return NULL;
}

TEST(a_mods_art_goes_without_its_metadata_and_only_if_it_is_named) {
#define FORMAT "fmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x44\xAC\0\0\x02\0\x10\0"
#define SAMPLES "data\x08\0\0\0\x01\x02\x03\x04\x05\x06\x07\x08"
    static const char TAGGED[] =
        "RIFF\x44\0\0\0WAVE" FORMAT "LIST\x10\0\0\0INFOIART\x04\0\0\0" SECRET "\0" SAMPLES;
    static const char BARE[] = "RIFF\x2C\0\0\0WAVE" FORMAT SAMPLES;
    mkdir("zap", 0700);
    mkdir("zap/sprites", 0700);
    mkdir("zap/sounds", 0700);
    write_file("zap/mod.lua", "rkt.add_sprite('bolt') rkt.add_sound('hum') -- " SECRET);
    write_png("zap/sprites/bolt.png", "h", SIDE);
    write_png("zap/sprites/" SECRET ".png", "s", SIDE);
    write_bytes("zap/sounds/hum.wav", TAGGED, sizeof TAGGED - 1, "wb");
    write_images();
    write_map("");
    struct session *session =
        studio_open(WORDS("game", "sim", "--bots=0", "--arena=map.tmx", "--mod=./zap"));
    struct mirror *mirror = studio_join(session, NULL);

    byte_array plain = {0};
    assert_true(wire_decompress(writer_bytes(&session->outputs.bundle), MAX_BUNDLE_BYTES, &plain));
    assert_false(holds(plain.items, plain.count, SECRET));
    const struct bytes sound = art_named(&mirror->scene, "zap/hum")->bytes;
    assert_int_equal(sound.size, sizeof BARE - 1);
    assert_memory_equal(sound.data, BARE, sound.size);

    struct picture own;
    struct picture sent;
    struct problem problem;
    assert_false(picture_has_secret(art_named(&mirror->scene, "zap/bolt")->bytes));
    assert_true(picture_decode(art_named(session->scene, "zap/bolt")->bytes, &own, &problem));
    assert_true(picture_decode(art_named(&mirror->scene, "zap/bolt")->bytes, &sent, &problem));
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_memory_equal(sent.rgba + 4L * i,
                            i % 3 == 0 ? (const uint8_t *)"\0\0\0" : own.rgba + 4L * i, 4);
    }
    free(own.rgba);
    free(sent.rgba);
    free(plain.items);
    mirror_destroy(mirror);
    studio_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(what_is_never_drawn_is_never_sent),
        IN_SCRATCH(what_shows_through_or_round_an_edge_is_sent),
        IN_SCRATCH(a_guest_sees_the_hosts_picture_of_any_map),
        cmocka_unit_test(a_guest_sees_the_hosts_picture_of_the_games_own_arenas),
        IN_SCRATCH(a_damaged_arena_is_refused_or_is_safe_to_paint),
        IN_SCRATCH(a_mods_art_goes_without_its_metadata_and_only_if_it_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
