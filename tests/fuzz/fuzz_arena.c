/* Feeds the loader a map of any bytes. A zero byte ends the map, and whatever follows it is the
 * contents of every other file that the map asks for, and of its project. But every .png measures
 * 64 x 64. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "reach.h"
#include "tmx.h"

struct input {
    const uint8_t *data;
    size_t size;
};

static bool read_input(void *user, const char *name, struct bytes *contents,
                       struct problem *problem) {
    static const char HEADER[] = "P5 64 64 255\n"; /* the loader reads no further */
    static const struct input IMAGE = {(const uint8_t *)HEADER, sizeof HEADER - 1};
    const bool is_image = strstr(name, ".png") != NULL;
    const struct input *input = is_image ? &IMAGE : user;
    const uint8_t *zero = memchr(input->data, 0, input->size);
    const size_t map_size = zero ? (size_t)(zero - input->data) : input->size;
    const bool is_first = is_image || strcmp(name, "map.tmx") == 0;
    const size_t start = is_first ? 0 : map_size + (zero != NULL);
    contents->size = is_first ? map_size : input->size - start;
    contents->data = malloc(contents->size + 1);
    if (!contents->data) {
        return problem_set(problem, "out of memory");
    }
    memcpy(contents->data, input->data + start, contents->size);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct input input = {data, size};
    static const char *const CLASSES[] = {"barrel", "pickup", "teleporter", NULL};
    struct file_name project = {"map.tiled-project"};
    const struct listing projects = {{&project, 1, 1}};
    const struct arena_source source = {"", "map.tmx", read_input, &input, CLASSES, &projects};
    struct arena arena;
    struct problem problem;
    if (tmx_load(&source, &arena, &problem)) {
        const struct arena_object *first = &arena.objects.items[0];
        struct landmark landmark = {first->position, true, first->target, false};
        reach_check(&arena, &landmark, 1);
        arena_free(&arena);
    }
    return 0;
}
