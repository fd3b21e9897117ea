#include "bundle.h"

#include <stdlib.h>
#include <string.h>

#include "arena_wire.h"
#include "picture.h"
#include "sound_file.h"
#include "version_1.h"

enum {
    ART_TURNS = 1,
    ART_HAS_FRAMES = 2
};

/* A mod's sprite, made anew from only its pixels. The modder's own file may also hold their name,
 * their folders, a thumbnail, or what they rubbed out. */
static bool make_sprite(struct bytes file, struct bytes *png, struct problem *problem) {
    struct picture picture;
    if (!picture_decode(file, &picture, problem)) {
        return false;
    }
    for (int i = 0; i < picture.width * picture.height; i++) {
        unsigned char *pixel = picture.rgba + (size_t)i * PICTURE_PIXEL_BYTES;
        if (pixel[3] == 0) { /* an eraser leaves the colour where it was */
            memset(pixel, 0, PICTURE_PIXEL_BYTES);
        }
    }
    const bool made = picture_encode_png(picture, png, problem);
    free(picture.rgba);
    return made;
}

/* The caller frees the data, even if this fails. */
static bool bare_art_make(const struct art_entry *entry, struct bytes *bare,
                          struct problem *problem) {
    if (entry->type == ART_SPRITE) {
        return make_sprite(entry->bytes, bare, problem);
    }
    struct recording recording;
    const bool made = (entry->type == ART_MUSIC ? music_file_read : sound_file_read)(
        entry->bytes, &recording, problem);
    *bare = recording.file;
    return made;
}

static void write_frames(struct writer *plain, const struct sprite_frames *frames) {
    put_number(plain, (uint32_t)frames->count);
    put_number(plain, frames->holds);
    for (int i = 0; i < frames->count; i++) {
        put_number(plain, frames->milliseconds[i]);
    }
}

static void read_frames(struct reader *plain, struct sprite_frames *frames) {
    frames->count = (int)get_number(plain, MAX_SPRITE_FRAMES);
    frames->holds = get_number(plain, 1);
    for (int i = 0; i < frames->count; i++) {
        frames->milliseconds[i] = (uint16_t)get_number(plain, UINT16_MAX);
        reader_require(plain, (frames->milliseconds[i] == 0) == (frames->milliseconds[0] == 0));
    }
}

static bool write_art(const struct scene *scene, const struct art_entry *entry,
                      struct writer *plain, struct problem *problem) {
    const char *name = rkt_name_text(scene->world, entry->name);
    struct bytes bare = {0};
    struct problem cause;
    const bool made = entry->bytes.size == 0 || bare_art_make(entry, &bare, &cause);
    put_number(plain, entry->type);
    put_number(plain,
               (entry->turns ? ART_TURNS : 0U) | (entry->frames.count ? ART_HAS_FRAMES : 0U));
    put_text(plain, name, RKT_MAX_NAME_LENGTH);
    put_block(plain, bare.data, bare.size);
    if (entry->frames.count) {
        write_frames(plain, &entry->frames);
    }
    free(bare.data);
    return made || problem_set(problem, "%s: %s", name, cause.text);
}

static bool write_plain(const struct scene *scene, struct writer *plain, struct problem *problem) {
    bool written = arena_write(plain, scene->arena, problem);
    put_number(plain, (uint32_t)scene->art.count);
    for (size_t i = 0; written && i < scene->art.count; i++) {
        written = write_art(scene, &scene->art.items[i], plain, problem);
    }
    return written;
}

bool bundle_pack(const struct scene *scene, struct writer *packed, struct problem *problem) {
    struct writer plain = {0};
    if (!write_plain(scene, &plain, problem)) {
        free(plain.bytes.items);
        return false;
    }
    ZSTD_CCtx *context = ZSTD_createCCtx();
    const bool fits = ZSTD_compressBound(plain.bytes.count) <= MAX_BUNDLE_BYTES;
    const bool made = fits && wire_compress(context, &plain, packed);
    ZSTD_freeCCtx(context);
    free(plain.bytes.items);
    if (!fits) {
        return problem_set(
            problem,
            "the arena and the mods' art come to over %d MB, which is too much to send or record",
            MAX_BUNDLE_MEGABYTES);
    }
    return made || problem_set(problem, "out of memory");
}

bool bundle_copy_block(struct reader block, struct bytes *copy) {
    *copy = (struct bytes){malloc(reader_left(&block) + 1), reader_left(&block)};
    if (copy->data) {
        memcpy(copy->data, block.at, copy->size);
        copy->data[copy->size] = 0;
    }
    return copy->data != NULL;
}

static bool is_listed(const struct scene *scene, const struct art_entry *entry) {
    for (size_t i = 0; i < scene->art.count; i++) {
        if (scene->art.items[i].type == entry->type && scene->art.items[i].name == entry->name) {
            return true;
        }
    }
    return false;
}

static bool unpack_art(struct reader *plain, struct art_check check, struct scene *scene,
                       struct problem *problem) {
    char name[RKT_MAX_NAME_LENGTH + 1];
    struct art_entry entry = {.type = (enum art_type)get_number(plain, ART_MUSIC)};
    const uint32_t flags = get_number(plain, ART_TURNS | ART_HAS_FRAMES);
    entry.turns = flags & ART_TURNS;
    get_text(plain, name, sizeof name);
    const struct reader block = get_block(plain, MAX_BUNDLE_BYTES);
    if (flags & ART_HAS_FRAMES) {
        reader_require(plain, entry.type == ART_SPRITE && reader_left(&block) > 0);
        read_frames(plain, &entry.frames);
    }
    entry.name = plain->failed ? 0 : rkt_intern(scene->world, name);
    if (is_listed(scene, &entry)) {
        return true; /* it came with an earlier arena, and has been checked and counted */
    }
    if (!entry.name || (reader_left(&block) > 0 && !bundle_copy_block(block, &entry.bytes))) {
        return problem_set(problem, "the list of art is damaged");
    }
    const enum art_verdict verdict = check.fn(name, &entry, check.user, problem);
    if (verdict != ART_GOOD) {
        free(entry.bytes.data);
        return verdict == ART_MISSING;
    }
    return scene_add_art(scene, entry) || problem_set(problem, "out of memory");
}

bool bundle_unpack(int version, struct reader packed, struct art_check check, struct arena *arena,
                   struct scene *scene, struct problem *problem) {
    byte_array bytes = {0};
    bool good = wire_decompress(packed, MAX_BUNDLE_BYTES, &bytes) ||
                problem_set(problem, "the arena and the art are damaged, or over %d MB",
                            MAX_BUNDLE_MEGABYTES);
    struct reader plain = reader_of(bytes.items, bytes.count);
    good = good && (version == 1 ? version_1_read_arena : arena_read)(&plain, arena, problem);
    for (uint32_t left = get_number(&plain, 2 * RKT_MAX_NAMES); good && left > 0; left--) {
        good = unpack_art(&plain, check, scene, problem);
    }
    good = good && (reader_finish(&plain) || problem_set(problem, "the list of art is damaged"));
    free(bytes.items);
    return good;
}
