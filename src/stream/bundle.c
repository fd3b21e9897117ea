#include "bundle.h"

#include <stdlib.h>
#include <string.h>

#include "arena_file.h"
#include "squeeze.h"

enum {
    MAX_FILES = 16384,
    NAME_BYTES = sizeof((struct arena_file){0}.name)
};

static void write_plain(const struct scene *scene, struct writer *plain) {
    put_number(plain, (uint32_t)scene->arena->files.count);
    for (size_t i = 0; i < scene->arena->files.count; i++) {
        const struct arena_file *file = &scene->arena->files.items[i];
        put_text(plain, file->name, NAME_BYTES - 1);
        put_block(plain, file->bytes.data, file->bytes.size);
    }
    put_number(plain, (uint32_t)scene->art.count);
    for (size_t i = 0; i < scene->art.count; i++) {
        const struct art_entry *entry = &scene->art.items[i];
        put_number(plain, entry->type);
        put_number(plain, entry->turns);
        put_text(plain, rkt_name_text(scene->world, entry->name), RKT_MAX_NAME_LENGTH);
        put_block(plain, entry->bytes.data, entry->bytes.size);
    }
}

bool bundle_pack(const struct scene *scene, struct writer *packed, struct problem *problem) {
    struct writer plain = {0};
    write_plain(scene, &plain);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    const bool fits = ZSTD_compressBound(plain.bytes.count) <= MAX_BUNDLE_BYTES;
    const bool made = fits && squeeze(context, &plain, packed);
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

/* With a zero after it, as if it had come from files_read. */
static bool copy_of(struct reader block, struct bytes *copy) {
    *copy = (struct bytes){malloc(reader_left(&block) + 1), reader_left(&block)};
    if (copy->data) {
        memcpy(copy->data, block.at, copy->size);
        copy->data[copy->size] = 0;
    }
    return copy->data != NULL;
}

/* The loader's only way to a file. `user` is a reader of the list of them. */
static bool read_bundled(void *user, const char *name, struct bytes *contents,
                         struct problem *problem) {
    struct reader files = *(const struct reader *)user;
    for (uint32_t left = get_number(&files, MAX_FILES); left > 0; left--) {
        const struct reader listed = get_block(&files, NAME_BYTES - 1);
        const struct reader block = get_block(&files, MAX_BUNDLE_BYTES);
        if (reader_left(&listed) == strlen(name) && memcmp(listed.at, name, strlen(name)) == 0) {
            return copy_of(block, contents) || problem_set(problem, "out of memory");
        }
    }
    return problem_set(problem, "%s: it wasn't sent with the map", name);
}

static bool unpack_arena(struct reader *plain, struct arena *arena, struct problem *problem) {
    struct reader files = *plain;
    char map[NAME_BYTES] = "";
    const uint32_t count = get_number(plain, MAX_FILES);
    for (uint32_t i = 0; i < count && !plain->failed; i++) {
        const struct reader name = get_block(plain, NAME_BYTES - 1);
        get_block(plain, MAX_BUNDLE_BYTES);
        if (i == 0 && !name.failed) {
            memcpy(map, name.at, reader_left(&name));
        }
    }
    if (!reader_require(plain, count > 0)) {
        return problem_set(problem, "the list of the arena's files is damaged");
    }
    return tmx_load(&(struct arena_source){.folder = "",
                                           .map = map,
                                           .read = read_bundled,
                                           .measure = arena_measure_image,
                                           .user = &files},
                    arena, problem);
}

static bool unpack_art(struct reader *plain, struct art_judge judge, struct scene *scene,
                       struct problem *problem) {
    char name[RKT_MAX_NAME_LENGTH + 1];
    struct art_entry entry = {.type = (enum art_type)get_number(plain, ART_SOUND)};
    entry.turns = get_number(plain, 1);
    get_text(plain, name, sizeof name);
    const struct reader block = get_block(plain, MAX_BUNDLE_BYTES);
    entry.name = plain->failed ? 0 : rkt_intern(scene->world, name);
    if (!entry.name || (reader_left(&block) > 0 && !copy_of(block, &entry.bytes))) {
        return problem_set(problem, "the list of art is damaged");
    }
    const enum art_verdict verdict = judge.fn(name, &entry, judge.user, problem);
    if (verdict != ART_GOOD) {
        free(entry.bytes.data);
        return verdict == ART_MISSING;
    }
    return scene_add_art(scene, entry) || problem_set(problem, "out of memory");
}

bool bundle_unpack(struct reader packed, struct art_judge judge, struct arena *arena,
                   struct scene *scene, struct problem *problem) {
    byte_array bytes = {0};
    bool good = unsqueeze(packed, MAX_BUNDLE_BYTES, &bytes) ||
                problem_set(problem, "the arena and the art are damaged, or over %d MB",
                            MAX_BUNDLE_MEGABYTES);
    struct reader plain = reader_of(bytes.items, bytes.count);
    good = good && unpack_arena(&plain, arena, problem);
    for (uint32_t left = get_number(&plain, 2 * RKT_MAX_NAMES); good && left > 0; left--) {
        good = unpack_art(&plain, judge, scene, problem);
    }
    good = good && (reader_finish(&plain) || problem_set(problem, "the list of art is damaged"));
    free(bytes.items);
    return good;
}
