/* Loading a square map from memory, and setting up all that a match on it needs: the rules, the
 * bots' navigation and the tile pictures. It has three layers of CSV, and no spawns, so that they
 * have to be picked. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena_files.h"
#include "benchmarks.h"
#include "bots.h"
#include "files.h"
#include "game_state.h"
#include "measure.h"
#include "tiles.h"

struct big_map {
    char *text;
    size_t size;
    char assets[PATH_BYTES];
};

static void write_layer(FILE *out, const char *name, int side, int every) {
    fprintf(out, "<layer name='%s'><data encoding='csv'>", name);
    for (int i = 0; i < side * side; i++) {
        const bool is_filled = i % side % every == 0 && i / side % every == 0;
        fprintf(out, "%s%d", i ? "," : "", is_filled ? 1 + i % 200 : 0);
    }
    fputs("</data></layer>\n", out);
}

static bool write_map(struct big_map *map, int side, struct problem *problem) {
    FILE *out = open_memstream(&map->text, &map->size);
    if (!out) {
        return problem_set(problem, "out of memory");
    }
    fprintf(out, "<map width='%d' height='%d' tilewidth='16' tileheight='16'>\n", side, side);
    fputs("<tileset firstgid='1' source='crypt.tsx'/>\n", out);
    write_layer(out, "floor", side, 1);
    write_layer(out, "walls", side, 7);
    write_layer(out, "lava", side, 11);
    fputs("</map>\n", out);
    return fclose(out) == 0 || problem_set(problem, "out of memory");
}

static bool read_map(void *user, const char *name, struct bytes *contents,
                     struct problem *problem) {
    const struct big_map *map = user;
    if (strcmp(name, "big.tmx") == 0) {
        *contents = (struct bytes){(unsigned char *)map->text, map->size};
        return true;
    }
    char path[PATH_BYTES];
    return files_path(path, problem, "%s/arenas/%s", map->assets, name) &&
           files_read(path, contents, problem);
}

bool bench_load(const struct bench_settings *settings, struct problem *problem) {
    struct big_map map = {0};
    if (!files_find_assets(map.assets, problem) || !write_map(&map, (int)settings->side, problem)) {
        return false;
    }
    const double start = measure_milliseconds();
    const struct arena_source source = {.map = "big.tmx", .read = read_map, .user = &map};
    struct arena arena;
    struct tiles tiles = {0};
    if (!tmx_load(&source, &arena, problem)) {
        return false;
    }
    struct game *game = game_create(&arena, &(struct game_rules){.seed = settings->seed});
    struct bots *bots = game ? bots_create(game, settings->seed) : NULL;
    const bool ready = bots && walkways_create(&game->ways, &arena, game) && bots_reload_arena(bots)
                           ? tiles_load(&tiles, &arena, problem)
                           : problem_set(problem, "out of memory");
    if (ready) {
        cJSON *result = cJSON_CreateObject();
        cJSON_AddNumberToObject(result, "load_ms", measure_milliseconds() - start);
        cJSON_AddNumberToObject(result, "peak_mb", measure_peak_bytes() / 1e6);
        measure_print(result);
    }
    tiles_free(&tiles);
    bots_destroy(bots);
    game_destroy(game);
    arena_free(&arena);
    return ready;
}
