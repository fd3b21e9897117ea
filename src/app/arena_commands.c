/* `arena check` and `arena render`: the tools for someone who is drawing a map.
 *
 * Only the callbacks know what an object becomes. So the check lays the arena out in a real game,
 * with no players, and looks at what appears. */
#include "commands.h"

#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "loose_path.h"
#include "output_files.h"
#include "png.h"
#include "preview.h"
#include "reach.h"
#include "session.h"
#include "tiles.h"

enum {
    MOST_NOTICES = 200
};

struct check {
    const char *path;
    struct session session;
    ARRAY(struct problem) notices; /* what the callbacks had to say of their objects */
    ARRAY(struct line) contents;   /* a name for each thing that is placed */
    ARRAY(struct landmark) landmarks;
    ARRAY(struct line) landmark_names;
    bool lacks_memory;
};

static void keep_notice(const struct cue *cue, void *user) {
    struct check *check = user;
    if (cue->type == CUE_NOTICE && cue->is_error && check->notices.count < MOST_NOTICES) {
        check->lacks_memory |= !ARRAY_PUSH(&check->notices, problem_of(cue->text));
    }
}

/* "magic-door" becomes "magic door". */
static struct line in_words(const char *name) {
    struct line words = line_of("%s", name);
    for (char *dash = strchr(words.text, '-'); dash; dash = strchr(dash, '-')) {
        *dash = ' ';
    }
    return words;
}

static struct line name_of_entity(const rkt_world *world, rkt_id id) {
    const struct line name = in_words(rkt_name_text(world, rkt_kind_of(world, id)));
    const bool is_pickup = actor_of(world, id)->kind->layer == RKT_PICKUP;
    return is_pickup && !strstr(name.text, "pickup") ? line_of("%.100s pickup", name.text) : name;
}

static void add_landmark(struct check *check, struct line name, struct landmark landmark) {
    check->lacks_memory |=
        !ARRAY_PUSH(&check->landmark_names, name) || !ARRAY_PUSH(&check->landmarks, landmark);
}

/* The spawn points, the pickups and the shortcuts. */
static void find_landmarks(struct check *check) {
    const struct game *game = check->session.game;
    const struct arena *arena = &check->session.arena;
    const rkt_world *world = game->scene.world;
    for (size_t i = 0; i < arena->spawns.count; i++) {
        add_landmark(check, in_words(SPAWN_CLASS),
                     (struct landmark){.position = arena->spawns.items[i].position});
    }
    for (size_t i = 0; i < game->actors.live_count; i++) {
        const struct actor *actor = game->actors.live[i];
        if (actor->kind->layer == RKT_PICKUP && rkt_alive(world, actor->id)) {
            add_landmark(check, name_of_entity(world, actor->id),
                         (struct landmark){.position = rkt_position(world, actor->id)});
        }
    }
    for (size_t i = 0; i < game->ways.shortcuts.count; i++) {
        const struct shortcut *each = &game->ways.shortcuts.items[i];
        if (rkt_alive(world, each->id)) {
            add_landmark(check, name_of_entity(world, each->id),
                         (struct landmark){
                             .position = each->position, .is_shortcut = true, .target = each->to});
        }
    }
}

/* The search passes over the spawn points, since a prop may stand on one. */
static bool is_landmark(const struct check *check, const struct arena_object *object) {
    for (size_t i = check->session.arena.spawns.count; i < check->landmarks.count; i++) {
        if (rkt_distance(check->landmarks.items[i].position, object->position) < WALL_GAP) {
            return true;
        }
    }
    return strcmp(object->type, SPAWN_CLASS) == 0;
}

/* A landmark goes by the name of what it has become, and any other object by its class. */
static void list_contents(struct check *check) {
    const struct arena *arena = &check->session.arena;
    const char *const *classes = game_object_classes(check->session.game);
    for (size_t i = 0; i < check->landmark_names.count; i++) {
        check->lacks_memory |= !ARRAY_PUSH(&check->contents, check->landmark_names.items[i]);
    }
    for (size_t i = 0; i < arena->objects.count; i++) {
        const struct arena_object *each = &arena->objects.items[i];
        if (text_is_among(each->type, classes) && !is_landmark(check, each)) {
            check->lacks_memory |= !ARRAY_PUSH(&check->contents, in_words(each->type));
        }
    }
}

static bool survey(struct check *check, struct problem *problem) {
    scene_on_cue(check->session.scene, keep_notice, check);
    if (!game_start(check->session.game)) {
        return problem_set(problem, "out of memory");
    }
    find_landmarks(check);
    list_contents(check);
    return (!check->lacks_memory &&
            reach_check(&check->session.arena, check->landmarks.items, check->landmarks.count)) ||
           problem_set(problem, "out of memory");
}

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

/* Those that have pieces of wall, and aren't wall all over. */
static int count_partly_walled(const struct terrain *terrain) {
    int count = 0;
    for (int i = 0; i < terrain->width * terrain->height; i++) {
        count += terrain_first_piece(
                     terrain, (struct tile_xy){i % terrain->width, i / terrain->width}) != NULL;
    }
    return count;
}

static void print_ground(const char *path, const struct arena *arena) {
    const struct terrain *terrain = &arena->terrain;
    console_put_safely(*arena->title ? arena->title : path, stdout);
    printf("\n  size: %d x %d tiles of %d x %d pixels\n", terrain->width, terrain->height,
           (int)terrain->tile_size.x, (int)terrain->tile_size.y);
    printf("  layers: %zu, images: %zu, files: %zu\n", arena->scenery.layers.count,
           arena->scenery.images.count, arena->files.count);
    printf("  tiles of wall: %d, of lava: %d, of pit: %d\n", count_ground(terrain, GROUND_WALL),
           count_ground(terrain, GROUND_LAVA), count_ground(terrain, GROUND_PIT));
    if (count_partly_walled(terrain) > 0) {
        printf("  tiles that are partly wall: %d\n", count_partly_walled(terrain));
    }
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(((const struct line *)a)->text, ((const struct line *)b)->text);
}

/* Sorting brings the same names together. There is always at least a spawn. */
static void print_counts(struct line *names, size_t count) {
    qsort(names, count, sizeof *names, compare_lines);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_lines(&names[first], &names[end]) == 0) {
            end++;
        }
        console_put_safely(line_of("  %.100s: %zu", names[first].text, end - first).text, stdout);
        putchar('\n');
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

static int print_strandings(const struct check *check) {
    int warnings = 0;
    for (size_t i = 0; i < check->landmarks.count; i++) {
        if (!check->landmarks.items[i].is_reached) {
            const char *name = check->landmark_names.items[i].text;
            const rkt_vec at =
                rkt_add(check->landmarks.items[i].position, check->session.arena.origin);
            const struct line text = line_of(
                "the %.50s at %d, %d %s", name, round_int(at.x), round_int(at.y),
                strcmp(name, SPAWN_CLASS) == 0 ? "is over a pit, or has no room for a wizard"
                                               : "can't be reached from any spawn");
            print_finding(check->path, "warning", text.text);
            warnings++;
        }
    }
    return warnings;
}

static void report(struct check *check) {
    print_ground(check->path, &check->session.arena);
    print_counts(check->contents.items, check->contents.count);
    int warnings = print_notes(&check->session.arena);
    for (size_t i = 0; i < check->notices.count; i++) {
        console_put_safely(check->notices.items[i].text, stdout);
        putchar('\n');
        warnings++;
    }
    const struct terrain *terrain = &check->session.arena.terrain;
    if (count_ground(terrain, GROUND_WALL) + count_partly_walled(terrain) == 0) {
        print_finding(check->path, "warning",
                      "the map has no walls but its edge; name a layer \"walls\", or give tiles "
                      "the property solid");
        warnings++;
    }
    warnings += print_strandings(check);
    printf("It can be played, and has %d warning%s.\n", warnings, warnings == 1 ? "" : "s");
}

/* Only decoding an image can show that it is whole. */
static bool check_images(const struct arena *arena, struct problem *problem) {
    struct tiles tiles = {0};
    const bool are_whole = tiles_load(&tiles, arena, problem);
    tiles_free(&tiles);
    return are_whole;
}

enum exit_status arena_check_run(const struct options *options, struct problem *problem) {
    struct options quiet = *options;
    quiet.is_quiet = true;
    char path[PATH_BYTES];
    struct check check = {.path = path};
    struct session *session = &check.session;
    const bool done = session_open_catalogue(session, &quiet, problem) &&
                      loose_path_find("", options->operand, path, problem) &&
                      game_choose_mode(session->game, DEFAULT_MODE, problem) &&
                      arena_load_file_for(check.path, game_object_classes(session->game),
                                          &session->arena, problem) &&
                      check_images(&session->arena, problem) && survey(&check, problem);
    if (done) {
        report(&check);
    }
    session_close(session);
    free(check.notices.items);
    free(check.contents.items);
    free(check.landmarks.items);
    free(check.landmark_names.items);
    return done ? EXIT_DONE : EXIT_BAD_FILE;
}

/* A barrel is no wall even if its tile is solid, so to find the walls we need the game's classes.
 */
static bool load_to_render(const struct options *options, const char *path, struct arena *arena,
                           struct problem *problem) {
    if (!options->walls) {
        return arena_load_picture_file(path, arena, problem);
    }
    struct options quiet = *options;
    quiet.is_quiet = true;
    struct session session = {0};
    const bool loaded =
        session_open_catalogue(&session, &quiet, problem) &&
        game_choose_mode(session.game, DEFAULT_MODE, problem) &&
        arena_load_file_for(path, game_object_classes(session.game), arena, problem);
    session_close(&session);
    /* A map with nowhere to stand is just the one whose walls are worth seeing. */
    return loaded || arena_load_picture_file(path, arena, problem);
}

static bool render(const struct options *options, const struct arena *arena, struct image *picture,
                   struct problem *problem) {
    if (!preview_full_size(arena, picture, problem)) {
        return false;
    }
    if (options->walls) {
        tiles_paint_walls(
            &(struct stage){.canvas = *picture, .scene = &(struct scene){.arena = arena}});
    }
    return png_save(*picture, options->out, problem);
}

enum exit_status arena_render_run(const struct options *options, struct problem *problem) {
    if (!options->out) {
        problem_set(problem, "arena render takes --out PNG");
        return EXIT_BAD_COMMAND;
    }
    struct arena arena;
    struct image picture = {0};
    enum exit_status status = EXIT_BAD_FILE;
    char path[PATH_BYTES];
    if (loose_path_find("", options->operand, path, problem) &&
        load_to_render(options, path, &arena, problem)) {
        if (!output_files_spare_arena(options, path, &arena, problem)) {
            status = EXIT_BAD_COMMAND;
        } else if (render(options, &arena, &picture, problem)) {
            status = EXIT_DONE;
        }
    }
    free(picture.pixels);
    arena_free(&arena);
    return status;
}
