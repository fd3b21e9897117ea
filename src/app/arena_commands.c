/* `arena check` and `arena render`: the tools for someone who is drawing a map. */
#include "commands.h"

#include <stdlib.h>

#include "arena_files.h"
#include "console.h"
#include "output_files.h"
#include "png.h"
#include "preview.h"
#include "reach.h"
#include "tiles.h"

static const char *const PLACEMENT_NAMES[PLACEMENT_TYPES] = {
    [PLACE_SPAWN] = "spawn",          [PLACE_BARREL] = "barrel",
    [PLACE_CRATE] = "crate",          [PLACE_PICKUP] = "health pickup",
    [PLACE_WEAPON] = "weapon pickup", [PLACE_RUNE] = "rune pickup",
    [PLACE_DUMMY] = "dummy",          [PLACE_TELEPORTER] = "teleporter",
    [PLACE_JUMP_PAD] = "jump pad"};

static void print_finding(const char *place, const char *kind, const char *text) {
    console_put_safely(place, stdout);
    printf(": %s: ", kind);
    console_put_safely(text, stdout);
    putchar('\n');
}

static int count_ground(const struct terrain *terrain, enum ground ground) {
    int count = 0;
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        count += (terrain->tiles[i] & ground) != 0;
    }
    return count;
}

static void print_contents(const char *path, const struct arena *arena) {
    const struct terrain *terrain = &arena->terrain;
    console_put_safely(*arena->title ? arena->title : path, stdout);
    printf("\n  size: %d x %d tiles of %d x %d pixels\n", terrain->width, terrain->height,
           (int)terrain->tile_size.x, (int)terrain->tile_size.y);
    printf("  layers: %zu, images: %zu, files: %zu\n", arena->scenery.layers.count,
           arena->scenery.images.count, arena->files.count);
    printf("  tiles of wall: %d, of lava: %d, of pit: %d\n", count_ground(terrain, GROUND_WALL),
           count_ground(terrain, GROUND_LAVA), count_ground(terrain, GROUND_PIT));
    for (enum placement_type type = 0; type < PLACEMENT_TYPES; type++) {
        if (arena_count(arena, type) > 0) {
            printf("  %s: %d\n", PLACEMENT_NAMES[type], arena_count(arena, type));
        }
    }
}

/* These two give the number of warnings. */
static int print_notes(const struct arena *arena) {
    int warnings = 0;
    for (size_t i = 0; i < arena->notes.count; i++) {
        const struct arena_note *note = &arena->notes.items[i];
        print_finding(note->place, note->is_warning ? "warning" : "note", note->text);
        warnings += note->is_warning;
    }
    return warnings;
}

static int print_strandings(const char *path, const struct arena *arena, const bool *reached) {
    int warnings = 0;
    for (size_t i = 0; i < arena->placements.count; i++) {
        const struct placement *each = &arena->placements.items[i];
        const bool is_prop =
            each->type == PLACE_BARREL || each->type == PLACE_CRATE || each->type == PLACE_DUMMY;
        if (!reached[i] && !is_prop) {
            const rkt_vec at = rkt_add(each->position, arena->origin);
            const struct line text =
                line_of("the %s at %d, %d %s", PLACEMENT_NAMES[each->type], round_int(at.x),
                        round_int(at.y),
                        each->type == PLACE_SPAWN ? "is over a pit, or has no room for a wizard"
                                                  : "can't be reached from any spawn");
            print_finding(path, "warning", text.text);
            warnings++;
        }
    }
    return warnings;
}

static bool report(const char *path, const struct arena *arena, struct problem *problem) {
    bool *reached = reach_placements(arena);
    if (!reached) {
        return problem_set(problem, "out of memory");
    }
    print_contents(path, arena);
    int warnings = print_notes(arena);
    warnings += print_strandings(path, arena, reached);
    printf("It can be played, and has %d warning%s.\n", warnings, warnings == 1 ? "" : "s");
    free(reached);
    return true;
}

enum exit_status arena_check_run(const struct options *options, struct problem *problem) {
    struct arena arena;
    struct tiles tiles = {0}; /* only decoding an image can show that it is whole */
    const bool done = arena_load_file(options->operand, &arena, problem) &&
                      tiles_load(&tiles, &arena, problem) &&
                      report(options->operand, &arena, problem);
    tiles_free(&tiles);
    arena_free(&arena);
    return done ? EXIT_DONE : EXIT_BAD_FILE;
}

enum exit_status arena_render_run(const struct options *options, struct problem *problem) {
    if (!options->out) {
        problem_set(problem, "arena render takes --out PNG");
        return EXIT_BAD_COMMAND;
    }
    struct arena arena;
    struct image picture = {0};
    enum exit_status status = EXIT_BAD_FILE;
    if (arena_load_picture_file(options->operand, &arena, problem)) {
        if (!output_files_spare_arena(options, options->operand, &arena, problem)) {
            status = EXIT_BAD_COMMAND;
        } else if (preview_full_size(&arena, &picture, problem) &&
                   png_save(picture, options->out, problem)) {
            status = EXIT_DONE;
        }
    }
    free(picture.pixels);
    arena_free(&arena);
    return status;
}
