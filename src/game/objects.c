/* The arena as mods see it: its objects, which they hear of by class, and its ground. */
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "match.h"

enum {
    MOST_POOLS = 1024, /* of lava, and of pit */
    MAX_LISTENERS_PER_MOD = 256,
    MAX_SHORTCUTS = 4096
};

static const struct {
    const char *type;
    enum ground ground;
} POOLS[] = {{"lava", GROUND_LAVA}, {"pit", GROUND_PIT}};

/* ---- Listing them ---- */

/* How many tiles of this ground lie in a row from here, or zero unless the row starts here. */
static int run_length(const struct terrain *terrain, int x, int y, unsigned ground) {
    int length = 0;
    if (!(terrain_at(terrain, (struct tile_xy){x - 1, y}) & ground)) {
        while (terrain_at(terrain, (struct tile_xy){x + length, y}) & ground) {
            length++;
        }
    }
    return length;
}

static bool add_pool(struct game *game, const char *type, rkt_box box) {
    const struct known_object pool = {
        .object = {.type = type, .name = "", .position = rkt_box_centre(box), .bounds = box}};
    return ARRAY_PUSH(&game->objects, pool);
}

/* A pool is a stack of equal runs, so that a plain one is a single box. With thousands, every tick
 * would pay for them all, so then one covers the whole arena. */
static bool add_pools(struct game *game, const char *type, unsigned ground) {
    const struct terrain *terrain = game_terrain(game);
    const size_t first = game->objects.count;
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            const int length = run_length(terrain, x, y, ground);
            if (length == 0 || run_length(terrain, x, y - 1, ground) == length) {
                continue;
            }
            if (game->objects.count - first == MOST_POOLS) {
                game->objects.count = first;
                return add_pool(game, type, (rkt_box){{0, 0}, arena_size(game->scene.arena)});
            }
            struct tile_xy last = {x + length - 1, y};
            while (run_length(terrain, x, last.y + 1, ground) == length) {
                last.y++;
            }
            const rkt_box box = {terrain_tile_box(terrain, (struct tile_xy){x, y}).min,
                                 terrain_tile_box(terrain, last).max};
            if (!add_pool(game, type, box)) {
                return false;
            }
        }
    }
    return true;
}

static int by_class_and_number(const void *a, const void *b) {
    const rkt_object *x = a;
    const rkt_object *y = b;
    const int order = strcmp(x->type, y->type);
    return order ? order : (x->number > y->number) - (x->number < y->number);
}

bool objects_survey(struct game *game) {
    const struct arena *arena = game->scene.arena;
    bool listed = true;
    game->objects.count = 0;
    for (size_t i = 0; listed && i < arena->objects.count; i++) {
        const struct arena_object *source = &arena->objects.items[i];
        const struct known_object known = {{.type = source->type,
                                            .name = source->name ? source->name : "",
                                            .position = source->position,
                                            .bounds = source->bounds,
                                            .target = source->target,
                                            .outline = source->outline,
                                            .corners = source->corners},
                                           source};
        listed = ARRAY_PUSH(&game->objects, known);
    }
    for (size_t i = 0; listed && i < COUNT_OF(POOLS); i++) {
        listed = add_pools(game, POOLS[i].type, POOLS[i].ground);
    }

    /* They are numbered once to keep their order through the sort, and again within each class. */
    struct known_object *all = game->objects.items;
    for (size_t i = 0; i < game->objects.count; i++) {
        all[i].object.world = game->scene.world;
        all[i].object.number = (int)i;
    }
    if (game->objects.count > 0) {
        qsort(all, game->objects.count, sizeof *all, by_class_and_number);
    }
    for (size_t i = 0; i < game->objects.count; i++) {
        const bool follows = i > 0 && strcmp(all[i].object.type, all[i - 1].object.type) == 0;
        all[i].object.number = follows ? all[i - 1].object.number + 1 : 0;
    }
    return listed;
}

/* As the loader spells a class. */
static struct line class_of(const char *typed) {
    struct line type = line_of("%s", typed ? typed : "");
    text_lower(type.text);
    for (char *gap = type.text; (gap = strpbrk(gap, " _"));) {
        *gap = '-';
    }
    return type;
}

static const struct known_object *find(const struct game *game, const char *type, int number) {
    const rkt_object wanted = {.type = type, .number = number};
    return game->objects.count == 0 ? NULL
                                    : bsearch(&wanted, game->objects.items, game->objects.count,
                                              sizeof *game->objects.items, by_class_and_number);
}

const rkt_object *rkt_find_object(rkt_world *world, const char *type, int number) {
    const struct known_object *found = find(game_of(world), class_of(type).text, number);
    return found ? &found->object : NULL;
}

/* ---- Telling of them ---- */

/* A callback that is still to run, such as an on-die, may have been given one of the last lay-out's
 * objects. There may be thousands of both, so this goes through the callbacks only once. */
static void cancel_users_of_told(struct game *game, const struct object_listener *listener) {
    struct callback_pool *pool = world_callbacks(game->scene.world);
    const size_t bytes = listener->told_count * sizeof *listener->told;
    for (size_t i = 1; bytes > 0 && i < pool->entries.count; i++) {
        if ((uintptr_t)pool->entries.items[i].user - (uintptr_t)listener->told < bytes) {
            callbacks_cancel(pool, pool->entries.items[i].token);
        }
    }
}

/* The listeners may move while a callback runs, so this one is known by its index. */
static void announce_to(rkt_mod *mod, size_t index) {
    struct game *game = mod->game;
    const struct object_listener listener = mod->object_listeners.items[index];
    const struct known_object *first = find(game, listener.type, 0);
    size_t count = 0;
    while (find(game, listener.type, (int)count)) {
        count++;
    }
    cancel_users_of_told(game, &listener);
    rkt_object *told = listener.told;
    if (count != listener.told_count) {
        free(told);
        told = count ? calloc(count, sizeof *told) : NULL;
    }
    mod->object_listeners.items[index].told = told;
    mod->object_listeners.items[index].told_count = told ? count : 0;
    for (size_t i = 0; told && i < count; i++) {
        struct callback_loop loop =
            callbacks_loop(world_callbacks(game->scene.world), listener.callback, "on_object");
        while (callbacks_next(&loop)) {
            told[i] = first[i].object;
            told[i].user = loop.user;
            game->call_site.file = NULL;
            ((rkt_object_fn *)loop.fn)(&told[i], loop.user);
        }
    }
}

void objects_announce(rkt_mod *mod) {
    const size_t count = mod->in_play ? mod->object_listeners.count : 0;
    for (size_t i = 0; i < count; i++) {
        announce_to(mod, i);
    }
}

void objects_withdraw(rkt_mod *mod) {
    while (mod->object_listeners.count > 0) {
        struct object_listener *listener =
            &mod->object_listeners.items[--mod->object_listeners.count];
        callbacks_clear(world_callbacks(rkt_mod_world(mod)), &listener->callback);
        free(listener->told);
    }
}

bool rkt_on_object(rkt_mod *mod, const char *type, rkt_object_fn *fn, void *user) {
    struct game *game = mod->game;
    struct object_listener listener = {0};
    if (!fn || !type || !*type || strlen(type) >= sizeof listener.type) {
        return mod_fail(game, mod, "on_object needs a callback, and a class of up to %d bytes",
                        RKT_MAX_NAME_LENGTH);
    }
    memcpy(listener.type, class_of(type).text, strlen(type));
    const struct caller outer = game_act_as(game, &mod->self);
    const rkt_token token = callbacks_add(world_callbacks(game->scene.world), &listener.callback, 0,
                                          (any_fn *)fn, user);
    game_resume(game, outer);
    if (!token || mod->object_listeners.count == MAX_LISTENERS_PER_MOD ||
        !ARRAY_PUSH(&mod->object_listeners, listener)) {
        callbacks_clear(world_callbacks(game->scene.world), &listener.callback);
        return mod_fail(game, mod, "a mod can listen for at most %d classes",
                        MAX_LISTENERS_PER_MOD);
    }
    mod_note_registration(game, token, 0, line_of("on_object of %s", listener.type).text);
    return true;
}

const char *const *game_object_classes(struct game *game) {
    static const char *const NONE[] = {NULL};
    game->classes.count = 0;
    for (const rkt_mod *mod = game->mods; mod; mod = mod->next) {
        for (size_t i = 0; mod->in_play && i < mod->object_listeners.count; i++) {
            const char *type = mod->object_listeners.items[i].type;
            bool is_new = true;
            for (size_t j = 0; is_new && j < game->classes.count; j++) {
                is_new = strcmp(game->classes.items[j], type) != 0;
            }
            if (is_new) {
                (void)ARRAY_PUSH(&game->classes, type);
            }
        }
    }
    return ARRAY_PUSH(&game->classes, NULL) ? game->classes.items : NONE;
}

static const struct arena_object *source_of(const rkt_object *object) {
    const struct known_object *known =
        object ? find(game_of(object->world), object->type, object->number) : NULL;
    return known ? known->source : NULL;
}

const char *rkt_property(const rkt_object *object, const char *name) {
    const struct arena_object *source = source_of(object);
    return source && name ? arena_property(source, name) : "";
}

bool game_object_property(const rkt_object *object, int index, const char **name,
                          const char **value) {
    const struct arena_object *source = source_of(object);
    if (!source || index < 0 || index >= source->property_count) {
        return false;
    }
    *name = source->properties[index].name;
    *value = source->properties[index].value;
    return true;
}

void rkt_warn_of_object(const rkt_object *object, const char *text) {
    const struct arena_object *source = source_of(object);
    if (object) {
        struct problem line;
        problem_set(&line, "%s: warning: %s", source && source->place ? source->place : "the arena",
                    text ? text : "");
        mod_show_once(game_of(object->world), line.text);
    }
}

/* ---- The ground ---- */

rkt_vec rkt_arena_size(const rkt_world *world) {
    return arena_size(game_of(world)->scene.arena);
}

rkt_vec rkt_tile_size(const rkt_world *world) {
    return game_terrain(game_of(world))->tile_size;
}

static bool is_in_arena(const rkt_world *world, rkt_vec position) {
    const rkt_vec size = rkt_arena_size(world);
    return position.x >= 0 && position.y >= 0 && position.x < size.x && position.y < size.y;
}

rkt_ground rkt_ground_at(const rkt_world *world, rkt_vec position) {
    const unsigned ground = is_in_arena(world, position)
                                ? terrain_under(game_terrain(game_of(world)), position)
                                : GROUND_WALL;
    if (ground & GROUND_WALL) {
        return RKT_SOLID;
    }
    if (ground & GROUND_PIT) {
        return RKT_PIT;
    }
    return ground & GROUND_LAVA ? RKT_LAVA : RKT_FLOOR;
}

bool rkt_is_clear(rkt_world *world, rkt_vec from, rkt_vec to, float width) {
    return is_in_arena(world, from) && is_in_arena(world, to) &&
           terrain_is_clear(game_terrain(game_of(world)), from, to,
                            clamp_float(width, WALL_GAP, 512));
}

rkt_vec rkt_find_space(const rkt_world *world, rkt_vec position) {
    if (!is_in_arena(world, position)) {
        return rkt_xy(0, 0);
    }
    const struct terrain *terrain = game_terrain(game_of(world));
    const rkt_vec room = movement_clear_of_walls(terrain, position);
    const rkt_box wizard = rkt_box_around(room, rkt_xy(WIZARD_SIZE / 2, WIZARD_SIZE / 2));
    return terrain_in_box(terrain, wizard) & GROUND_WALL ? rkt_xy(0, 0) : room;
}

float rkt_walking_distance(rkt_world *world, rkt_vec from, rkt_vec to) {
    const struct journey journey = {.from = from, .to = to, .through_props = true};
    struct path path;
    return is_in_arena(world, from) && is_in_arena(world, to) && game_of(world)->ways.cells &&
                   navigation_find(&game_of(world)->navigation, &journey, &path)
               ? path.length
               : (float)RKT_MAX_DISTANCE;
}

void rkt_add_shortcut(rkt_world *world, rkt_id id, rkt_vec to, bool leaps) {
    struct game *game = game_of(world);
    const rkt_box box = rkt_bounds(world, id);
    const struct shortcut shortcut = {.id = id,
                                      .position = rkt_position(world, id),
                                      .size = min_float(box.max.x - box.min.x, 512),
                                      .to = to};
    if (!rkt_alive(world, id)) {
        return;
    }
    if (!is_in_arena(world, to) || !is_in_arena(world, shortcut.position)) {
        mod_warn(game, "a shortcut must start and end in the arena");
    } else if (game->ways.shortcuts.count == MAX_SHORTCUTS ||
               !walkways_add_shortcut(&game->ways, shortcut, leaps)) {
        mod_warn_of_limit(game, "the bots can know of %d shortcuts", MAX_SHORTCUTS);
    }
}

void rkt_change_arena(rkt_world *world, const char *name) {
    struct game *game = game_of(world);
    struct problem undeclared;
    const rkt_kind *room =
        kinds_find(game, mod_running(world), name, ROLE_BIT(ROLE_ARENA), &undeclared);
    name = room ? kind_name_for(NULL, room) : name; /* which may be "mod/name" */
    if (!name || !*name || strlen(name) >= sizeof game->wanted_arena ||
        (!room && strpbrk(name, "/\\"))) {
        game_blame_mod(world, false,
                       "change_arena takes a name, as list arenas gives it, and no path");
        return;
    }
    memcpy(game->wanted_arena, name, strlen(name) + 1);
    game->wants_arena = true;
}

const char *game_take_wanted_arena(struct game *game) {
    const bool wants = game->wants_arena;
    game->wants_arena = false;
    return wants ? game->wanted_arena : NULL;
}
